# The regressions' sentences for the statistical methods.
linear:
  en: "Differences in means were estimated by linear regression, with confidence intervals and tests based on the t distribution."
  zh: "采用线性回归估计均数差，置信区间和检验均基于 t 分布。"
linear_wald:
  en: "Differences in means were estimated by least-squares linear regression."
  zh: "采用线性回归（最小二乘法）估计均数差。"
ancova:
  en: "Means were compared by analysis of covariance with common slopes. Adjusted (least-squares) means set continuous covariates at their overall means and weighted the categories of other covariates equally."
  zh: "采用协方差分析（各组取共同斜率）比较均数。计算校正均数（最小二乘均数）时，连续协变量取总均数，分类协变量的各类别取相同权重。"
  cites: [searle1980]
logistic:
  en: "Odds ratios were estimated by logistic regression."
  zh: "采用 Logistic 回归估计比值比（OR）。"
firth:
  en: "Odds ratios were estimated by Firth's penalised logistic regression, with confidence intervals and tests from the penalised profile likelihood."
  zh: "采用 Firth 惩罚 Logistic 回归估计比值比（OR），置信区间和检验基于惩罚轮廓似然。"
  cites: [firth1993, heinze2002]
conditional:
  en: "Odds ratios in matched sets were estimated by conditional logistic regression, with the exact likelihood."
  zh: "匹配资料采用条件 Logistic 回归（精确条件似然）估计比值比（OR）。"
  cites: [breslow1980]
ordinal:
  en: "Ordered outcomes were analysed by proportional-odds logistic regression, which gives a common odds ratio."
  zh: "有序结局采用比例优势（累积 logit）模型估计共同比值比。"
  cites: [mccullagh1980]
multinomial:
  en: "Outcomes with unordered categories were analysed by multinomial logistic regression, which compares each category with a reference category."
  zh: "无序多分类结局采用多分类 Logistic 回归，估计各类别相对于参照类别的比值比。"
cox_efron:
  en: "Hazard ratios were estimated by Cox proportional hazards regression, with Efron's method for ties."
  zh: "采用 Cox 比例风险回归估计风险比（HR），相同事件时间用 Efron 法处理。"
  cites: [cox1972, efron1977]
cox_breslow:
  en: "Hazard ratios were estimated by Cox proportional hazards regression, with Breslow's method for ties."
  zh: "采用 Cox 比例风险回归估计风险比（HR），相同事件时间用 Breslow 法处理。"
  cites: [cox1972, breslow1974]
parametric:
  en: "Time ratios were estimated by maximum likelihood in an accelerated failure time model."
  zh: "采用加速失效时间模型，以最大似然法估计时间比。"
  cites: [wei1992]
frailty:
  en: "Hazard ratios were estimated by Cox regression with a shared gamma frailty, fitted by penalised partial likelihood."
  zh: "采用含共享 gamma 脆弱项的 Cox 回归估计风险比，以惩罚偏似然法拟合。"
  cites: [cox1972, therneau2003]
fine_gray:
  en: "Subdistribution hazard ratios were estimated by the Fine–Gray model, with Breslow's method for ties and robust standard errors."
  zh: "采用 Fine-Gray 竞争风险模型估计部分分布风险比（sHR），相同事件时间用 Breslow 法处理，标准误为稳健标准误。"
  cites: [fine1999]
poisson:
  en: "Rate ratios were estimated by Poisson regression."
  zh: "采用 Poisson 回归估计发生率比（IRR）。"
quasi_poisson:
  en: "Rate ratios were estimated by quasi-Poisson regression, which allows for overdispersion."
  zh: "采用允许过度离散的准 Poisson 回归估计发生率比（IRR）。"
  cites: [wedderburn1974]
negative_binomial:
  en: "Rate ratios were estimated by negative binomial regression."
  zh: "采用负二项回归估计发生率比（IRR）。"
modified_poisson_rr:
  en: "Risk ratios were estimated by modified Poisson regression, with robust standard errors."
  zh: "采用修正 Poisson 回归（稳健标准误）估计相对危险度（RR）。"
  cites: [zou2004]
modified_poisson_irr:
  en: "Rate ratios were estimated by Poisson regression, with robust standard errors."
  zh: "采用 Poisson 回归（稳健标准误）估计发生率比（IRR）。"
offset: {en: "The logarithm of person-time was the offset.", zh: "以人时的对数为偏移量。"}
mixed_REML:
  en: "Repeated or clustered measurements were analysed by linear mixed models, fitted by restricted maximum likelihood, with Satterthwaite's degrees of freedom. These use all available measurements and assume that others are missing at random."
  zh: "重复测量或聚集性资料采用线性混合效应模型分析，以限制性最大似然法估计，自由度用 Satterthwaite 法计算；模型纳入全部已有测量值，并假定缺失为随机缺失。"
  cites: [laird1982, satterthwaite1946]
mixed_ML:
  en: "Repeated or clustered measurements were analysed by linear mixed models, fitted by maximum likelihood, with Satterthwaite's degrees of freedom. These use all available measurements and assume that others are missing at random."
  zh: "重复测量或聚集性资料采用线性混合效应模型分析，以最大似然法估计，自由度用 Satterthwaite 法计算；模型纳入全部已有测量值，并假定缺失为随机缺失。"
  cites: [laird1982, satterthwaite1946]
mixed_glm:
  en: "Repeated or clustered outcomes were analysed by generalised linear mixed models with {link}, fitted by maximum likelihood."
  zh: "重复测量或聚集性结局采用广义线性混合模型分析，使用 {link}，以最大似然法估计。"
mixed_negative_binomial:
  en: "Repeated or clustered counts were analysed by negative binomial mixed models with a log link, fitted by maximum likelihood."
  zh: "重复测量或聚集性的计数结局采用负二项混合效应模型分析，使用对数连接函数，以最大似然法估计。"
mixed_ordinal:
  en: "Repeated or clustered ordered outcomes were analysed by proportional-odds mixed models, fitted by maximum likelihood."
  zh: "重复测量或聚集性的有序结局采用比例优势（累积 logit）混合效应模型分析，以最大似然法估计。"
  cites: [mccullagh1980]
quadrature:
  en: "The likelihood was computed by adaptive Gauss–Hermite quadrature with {points} points."
  zh: "似然函数用 {points} 点自适应 Gauss-Hermite 求积法计算。"
laplace: {en: "The likelihood was computed by the Laplace approximation.", zh: "似然函数用 Laplace 近似计算。"}
nested_in:
  en: "Subjects were nested in {column}, which had its own random intercept."
  zh: "个体嵌套于 {column}，模型另含 {column} 的随机截距。"
crossed_with:
  en: "A further random intercept for {column} was crossed with that for subjects."
  zh: "模型另含 {column} 的随机截距，与个体的随机效应交叉。"
intercepts: {en: "Each subject had a random intercept.", zh: "模型含个体的随机截距。"}
slopes:
  en: "Each subject had a random intercept and a correlated random slope for {column}."
  zh: "模型含个体的随机截距和 {column} 的随机斜率，允许二者相关。"
gee_exchangeable:
  en: "Repeated or clustered outcomes were analysed by generalised estimating equations, with {link} and an exchangeable working correlation."
  zh: "重复测量或聚集性资料采用广义估计方程分析，使用 {link}，工作相关矩阵为可交换结构。"
  cites: [liang1986]
gee_independence:
  en: "Repeated or clustered outcomes were analysed by generalised estimating equations, with {link} and an independence working correlation."
  zh: "重复测量或聚集性资料采用广义估计方程分析，使用 {link}，工作相关矩阵为独立结构。"
  cites: [liang1986]
gee_ar1:
  en: "Repeated or clustered outcomes were analysed by generalised estimating equations, with {link} and a first-order autoregressive working correlation over successive visits."
  zh: "重复测量或聚集性资料采用广义估计方程分析，使用 {link}，工作相关矩阵为一阶自回归结构（相邻时点视为等间隔）。"
  cites: [liang1986]
gee_unstructured:
  en: "Repeated or clustered outcomes were analysed by generalised estimating equations, with {link} and an unstructured working correlation."
  zh: "重复测量或聚集性资料采用广义估计方程分析，使用 {link}，工作相关矩阵为无结构。"
  cites: [liang1986]
wald:
  en: "Unless stated otherwise, confidence intervals and P values in regression models were based on Wald statistics."
  zh: "除另有说明外，回归模型的置信区间和 P 值均用 Wald 法计算。"
joint:
  en: "Variables with three or more categories were also tested as a whole."
  zh: "多分类变量另作整体检验。"
unequal_variances:
  en: "Standard errors were robust to unequal variances (HC3, or HC1 where a category had one observation)."
  zh: "标准误采用异方差稳健估计（HC3；某类别仅有 1 例时用 HC1）。"
  cites: [mackinnon1985]
landmark:
  en: "A landmark analysis included only those still at risk after {time}, and counted follow-up from then."
  zh: "界标分析仅纳入随访至 {time} 后仍处于风险中者，并自该时点起计算随访时间。"
  cites: [anderson1983]
entry:
  en: "Time at risk began at entry into observation, which allows for left truncation."
  zh: "风险期自进入观察时起算，以处理左截断。"
exposed:
  en: "Exposure to {columns} was time-varying: follow-up before it began counted as unexposed."
  zh: "{columns} 作为时依协变量纳入，暴露开始前的随访时间计为未暴露。"
  cites: [therneau2000]
exposed_fixed:
  en: "Exposure to {columns} was classified at the landmark."
  zh: "{columns} 的暴露状态按界标时点的情况确定。"
strata: {en: "Baseline hazards were stratified by {columns}.", zh: "基线风险按 {columns} 分层。"}
strata_censoring:
  en: "Baseline hazards and censoring distributions were stratified by {columns}."
  zh: "基线风险和删失分布按 {columns} 分层。"
clusters:
  en: "Observations were clustered by {column} ({count} clusters)."
  zh: "以 {column} 为聚类单位（共 {count} 个）。"
cluster_plain:
  en: "Standard errors allowed for clustering by the sandwich estimator."
  zh: "采用三明治法估计聚类稳健标准误。"
  cites: [liang1986]
cluster_jackknife:
  en: "With fewer than 40 clusters, standard errors came from the leave-one-cluster-out jackknife, and tests had one degree of freedom fewer than the number of clusters."
  zh: "聚类单位少于 40 个时，用逐个剔除的刀切法估计标准误，检验的自由度为聚类单位数减 1。"
cluster_scaled:
  en: "With a small number G of clusters and no jackknife estimate, the sandwich variance was multiplied by G/(G − 1), and tests had G − 1 degrees of freedom."
  zh: "聚类单位数 G 较少且无法使用刀切法时，将三明治方差乘以 G/(G − 1)，检验的自由度为 G − 1。"
survey_df:
  en: "Survey-weighted regressions used t and F distributions with design-based degrees of freedom."
  zh: "抽样加权回归的置信区间和检验基于 t 分布和 F 分布，自由度由抽样设计确定。"
quantiles:
  en: "{column} was divided into {count} groups at its quantiles ({cuts})."
  zh: "{column} 按分位数（{cuts}）分为 {count} 组。"
quantiles_2:
  en: "{column} was dichotomised at its median ({cuts})."
  zh: "{column} 按中位数（{cuts}）分为两组。"
quantiles_3:
  en: "{column} was divided at its tertiles ({cuts})."
  zh: "{column} 按三分位数（{cuts}）分组。"
quantiles_4:
  en: "{column} was divided at its quartiles ({cuts})."
  zh: "{column} 按四分位数（{cuts}）分组。"
quantiles_5:
  en: "{column} was divided at its quintiles ({cuts})."
  zh: "{column} 按五分位数（{cuts}）分组。"
trend_rank:
  en: "Trend was tested by entering the rank of each group as a continuous variable."
  zh: "趋势检验将各组的序号作为连续变量纳入模型。"
trend_median:
  en: "Trend was tested by entering the median of each group as a continuous variable."
  zh: "趋势检验将各组的中位数作为连续变量纳入模型。"
trend_overall:
  en: "Tests for trend left out the variable's interaction and period-specific terms."
  zh: "趋势检验的模型不含该变量的交互项和分时段效应。"
spline:
  en: "{column} entered as a restricted cubic spline with knots at {knots}."
  zh: "{column} 以限制性立方样条纳入，节点为 {knots}。"
  cites: [harrell2015]
split:
  en: "The effect of {column} was estimated separately in periods of follow-up divided at {times}."
  zh: "以 {times} 为界划分随访期，分时段估计 {column} 的效应。"
  cites: [therneau2000]
interaction:
  en: "Interaction was tested by product terms, and effects within levels were derived from the same model."
  zh: "在模型中加入乘积项检验交互作用，并由同一模型估计各水平内的效应。"
reri:
  en: "Additive interaction was assessed by the relative excess risk due to interaction and the attributable proportion, with delta-method confidence intervals."
  zh: "相加交互作用以交互作用超额相对危险度（RERI）和归因比（AP）评价，置信区间用 delta 法计算。"
  cites: [hosmer1992]
unweighted:
  en: "Cut points and standard deviations used as units came from the unweighted sample."
  zh: "切点及作为效应单位的标准差按未加权样本计算。"
observed:
  en: "Cut points and standard deviations used as units came from the observed values."
  zh: "切点及作为效应单位的标准差按实际观测值计算。"
  topic: missing
unselected:
  en: "Unless stated otherwise, covariates were entered without statistical selection."
  zh: "除另有说明外，协变量均直接纳入模型，未经统计筛选。"
screened:
  en: "The choice of predictors for the multivariable model was data-driven: those with P < {threshold} in univariable analysis were entered."
  zh: "将单因素分析中 P < {threshold} 的变量纳入多因素模型，即自变量由数据筛选确定。"
forced:
  en: "The investigators forced {columns} into the model regardless of this criterion."
  zh: "{columns} 未达到该标准，由研究者强制纳入。"
removed:
  en: "The investigators removed {columns} after screening."
  zh: "{columns} 虽达到该标准，但由研究者剔除。"
hazards:
  en: "Proportional hazards were tested with scaled Schoenfeld residuals."
  zh: "比例风险假定用标度化 Schoenfeld 残差检验。"
  cites: [grambsch1994]
  topic: checks
linearity:
  en: "Linearity of continuous variables was tested against restricted cubic splines with three knots."
  zh: "连续变量的线性假定用 3 个节点的限制性立方样条检验。"
  cites: [harrell2015]
  topic: checks
collinearity:
  en: "Collinearity was assessed by variance inflation factors."
  zh: "多重共线性用方差膨胀因子评价。"
  cites: [fox1992]
  topic: checks
e_value:
  en: "Sensitivity to unmeasured confounding was assessed by E-values."
  zh: "用 E 值评价结果对未测量混杂的敏感性。"
  cites: [vanderweele2017]
  topic: checks
e_rare:
  en: "For rare outcomes (under 15%), E-values treated odds and hazard ratios as risk ratios."
  zh: "结局罕见（低于 15%）时，计算 E 值将比值比或风险比视为相对危险度。"
  topic: checks
e_common_or:
  en: "For common outcomes, E-values took the square root of the odds ratio as the risk ratio."
  zh: "结局常见时，计算 E 值以比值比的平方根近似相对危险度。"
  topic: checks
e_common_hr:
  en: "For common outcomes, hazard ratios were converted to approximate risk ratios for their E-values."
  zh: "结局常见时，先将风险比换算为近似的相对危险度再计算 E 值。"
  topic: checks
