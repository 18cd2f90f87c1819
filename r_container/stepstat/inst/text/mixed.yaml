name: {en: "mixed-effects linear regression", zh: "线性混合效应模型"}
result_intercept:
  en: "Given the predictors, the standard deviation of {outcome} was {between} between subjects and {within} within subjects (intraclass correlation {icc})."
  zh: "给定自变量后，{outcome} 的受试者间标准差为 {between}，受试者内标准差为 {within}（组内相关系数 {icc}）。"
result_slope:
  en: "Subjects' own slopes of {outcome} on {slope} had a standard deviation of {sd}. The residual standard deviation was {within}, and the intraclass correlation at the mean of {slope} was {icc}."
  zh: "各受试者 {outcome} 随 {slope} 变化的斜率，其标准差为 {sd}。残差标准差为 {within}；{slope} 取均值时的组内相关系数为 {icc}。"
table: {en: "Random effects in the model for {outcome}", zh: "{outcome} 模型的随机效应"}
component: {en: Component, zh: 成分}
estimate: {en: Estimate, zh: 估计值}
sd_intercept: {en: SD of subjects' intercepts, zh: 随机截距的标准差}
sd_slope: {en: "SD of subjects' slopes of {slope}", zh: "{slope} 随机斜率的标准差"}
sd_residual: {en: Residual SD, zh: 残差标准差}
correlation: {en: Correlation of intercept and slope, zh: 截距与斜率的相关系数}
icc: {en: Intraclass correlation, zh: 组内相关系数（ICC）}
slope_note:
  en: "The intercept is where {slope} is zero or at its reference level. The intraclass correlation changes with {slope}, and is given at its mean."
  zh: "截距对应 {slope} 取 0 或参照水平。组内相关系数随 {slope} 而变，表中为其取均值时的值。"
likelihood:
  en: "SD, standard deviation. Log-likelihood ({estimation}) {loglik}; AIC {aic}."
  zh: "对数似然（{estimation}）为 {loglik}，AIC 为 {aic}。"
sound:
  en: "The fit converged and was not singular."
  zh: "模型收敛，且无奇异拟合。"
assumed:
  en: "Random effects were assumed to be normal, and missed measurements to be missing at random."
  zh: "模型假定随机效应服从正态分布，且缺失的测量为随机缺失。"
singular_fit:
  en: "The mixed model was singular: a random effect had an estimated variance of zero, or the intercept and slope were perfectly correlated. Do not interpret the random effects. Drop the random slope if there is one; otherwise the estimates equal those of ordinary regression."
  zh: "混合效应模型出现奇异拟合，即某个随机效应的方差估计为零，或截距与斜率完全相关。随机效应不宜解读。若含随机斜率，建议去掉；若不含，估计值与普通回归相同。"
few_subjects:
  en: "With only {count} subjects, the variation between them is poorly estimated. Treat the random effects as rough, or enter the subject as a categorical predictor in a linear regression."
  zh: "受试者仅 {count} 名，受试者间变异的估计很不精确。随机效应仅供参考；也可将受试者作为分类自变量作线性回归。"
slope_category:
  en: "A random slope needs a number or a category of two levels, and {column} has more levels. Treat it as a number, or leave out the random slope."
  zh: "随机斜率要求数值变量或二分类变量，而 {column} 有更多水平。请将其按数值处理，或去掉随机斜率。"
slope_unsupported:
  en: "A random slope needs {column} to vary within subjects, with more than two rows for each on average. Leave out the random slope, or choose a column such as time."
  zh: "随机斜率要求 {column} 在受试者内有变化，且平均每名受试者多于两行。请去掉随机斜率，或改用时间等变量。"
no_slope: {en: Leave out the random slope, zh: 去掉随机斜率}
binary_outcome:
  en: "{column} has only two values, and a linear mixed model is for measurements. Use logistic GEE."
  zh: "{column} 只有两个取值，而线性混合模型适用于连续型结局。请改用 Logistic 广义估计方程。"
intercept_note:
  en: "The intercept is where {slope} is zero or at its reference level."
  zh: "截距对应 {slope} 取 0 或参照水平。"
sd_nested_in: {en: "SD of the intercepts for {nested_in}", zh: "{nested_in} 随机截距的标准差"}
sd_crossed_with: {en: "SD of the intercepts for {crossed_with}", zh: "{crossed_with} 随机截距的标准差"}
icc_nested_in:
  en: "Intraclass correlation of different subjects with the same {nested_in}"
  zh: "同一 {nested_in} 内不同受试者的组内相关系数"
part: {en: "{label}, {value}", zh: "{label}为 {value}"}
result_parts:
  en: "Given the predictors, the variation was as follows: {parts}."
  zh: "给定自变量后，{parts}。"
scale_or: {en: "Standard deviations are on the scale of log odds.", zh: "标准差为对数比值尺度上的值。"}
scale_irr: {en: "Standard deviations are on the scale of log rates.", zh: "标准差为对数发生率尺度上的值。"}
latent:
  en: "Intraclass correlations are on the latent scale, whose residual variance is π²/3."
  zh: "组内相关系数按潜变量尺度计算，其残差方差为 π²/3。"
groups: {en: "There were {count} values of {column}.", zh: "{column} 共有 {count} 个取值。"}
no_group: {en: "Leave out the random effect of {column}", zh: "去掉 {column} 的随机效应"}
too_few_groups:
  en: "A random effect needs at least 3 groups, and {column} has {count}. Enter it as a categorical predictor, and give each subject an ID of their own."
  zh: "随机效应至少需要 3 个组，而 {column} 只有 {count} 个。请将其作为分类自变量纳入，并确保每名受试者的编号唯一。"
same_groups:
  en: "{column} divides the rows just as another random effect does, or has one row for each value, so its variance cannot be told apart. Leave it out."
  zh: "{column} 对各行的划分与另一随机效应相同，或每个取值只有一行，其方差无法区分。请去掉该变量。"
few_groups:
  en: "With only {count} values of {column}, the variation between them is poorly estimated. Treat it as rough, or enter {column} as a categorical predictor."
  zh: "{column} 仅有 {count} 个取值，其间变异的估计很不精确，仅供参考；也可将 {column} 作为分类自变量纳入。"
singular_groups:
  en: "The mixed model was singular: a random effect had an estimated variance of zero, or the intercept and slope were perfectly correlated. Do not interpret that random effect. Leave it out, unless the design calls for it."
  zh: "混合效应模型出现奇异拟合，即某个随机效应的方差估计为零，或截距与斜率完全相关。该随机效应不宜解读；若非研究设计所需，建议去掉。"
separation:
  en: "Some values of {columns} predict the outcome perfectly, as when a level has no events, so the model has no finite solution. Merge sparse levels, or leave that predictor out."
  zh: "{columns} 的某些取值可完全预测结局（如某一水平没有事件），模型没有有限解。请合并例数过少的水平，或去掉该变量。"
constant_within:
  en: "{outcome} never differs between rows with the same {column}, so their variation has no finite estimate. Analyse one row for each."
  zh: "{column} 相同的各行，其 {outcome} 完全一致，随机效应的方差没有有限的估计值。请改为每个单位一行进行分析。"
