# Sentences that the regression methods share.
term: {en: "{variable} ({contrast})", zh: "{variable}（{contrast}）"}
versus: {en: "{level} vs {reference}", zh: "{level} vs {reference}"}
per: {en: "per {size} {unit}", zh: "每增加 {size} {unit}"}
units: {en: units, zh: 个单位}
unit: {en: unit, zh: 个单位}
estimate:
  en: "{estimate} (95% CI {range}; {p})"
  zh: "{estimate}（95% CI {range}，{p}）"
size: {en: "n = {n}", zh: "{n} 例"}
size_events: {en: "n = {n}, with {events} events", zh: "{n} 例，发生事件 {events} 例"}

family_logistic: {en: logistic regression, zh: Logistic 回归}
family_firth: {en: Firth logistic regression, zh: Firth Logistic 回归}
family_linear: {en: linear regression, zh: 线性回归}
family_cox: {en: Cox regression, zh: Cox 回归}
short_or: {en: OR, zh: OR}
short_hr: {en: HR, zh: HR}
short_tr: {en: TR, zh: TR}
long_tr: {en: Time ratio, zh: 时间比}
note_tr:
  en: "TR, time ratio (above 1, the time to the event is longer); CI, confidence interval."
  zh: "TR：时间比（大于 1 表示事件发生得较晚）；CI：置信区间。"
short_fold: {en: GMR, zh: GMR}
long_fold: {en: Ratio of geometric means, zh: 几何均数比}
short_shr: {en: sHR, zh: sHR}
short_irr: {en: IRR, zh: IRR}
short_rr: {en: RR, zh: RR}
short_coef: {en: β, zh: β}
long_or: {en: Odds ratio, zh: 比值比}
long_hr: {en: Hazard ratio, zh: 风险比}
long_shr: {en: Subdistribution hazard ratio, zh: 部分分布风险比}
long_irr: {en: Incidence rate ratio, zh: 发生率比}
long_rr: {en: Risk ratio, zh: 相对危险度}
long_coef: {en: Regression coefficient, zh: 回归系数}

# Methods
coding_logistic:
  en: "In the analysis of {event}, {others} counted as no event."
  zh: "分析 {event} 时，{others} 计为未发生事件。"
coding_cox:
  en: "In the analysis of {event}, follow-up was censored at {others}."
  zh: "分析 {event} 时，{others} 按删失处理。"

# Results
outcome_counts: {en: "{outcome} was {levels}.", zh: "{outcome} 的分布：{levels}。"}
label_data_driven:
  en: "Variables were selected by univariable screening."
  zh: "自变量经单因素分析筛选。"
none_passed:
  en: "No candidate predictor of {outcome} reached P < {threshold} in univariable analysis, so no multivariable model was selected."
  zh: "{outcome} 的单因素分析中没有变量达到 P < {threshold}，故未建立经筛选的多因素模型。"
all_removed:
  en: "Every candidate predictor of {outcome} that reached P < {threshold} was removed by the investigator, so no multivariable model was selected."
  zh: "以 {outcome} 为结局、达到 P < {threshold} 的候选变量均由研究者剔除，因此未建立经筛选的多因素模型。"

# Tables and figures
table: {en: "Multivariable {family} for {outcome}", zh: "{outcome} 的多因素 {family} 结果"}
figure: {en: "Estimates from {family} for {outcome}", zh: "{outcome} 的 {family} 森林图"}
events_of_n: {en: Events/n, zh: 事件数/例数}
heading_plain: {en: "{measure} (95% CI)", zh: "{measure}（95% CI）"}
heading_crude: {en: "Crude {measure} (95% CI)", zh: "未校正 {measure}（95% CI）"}
heading_adjusted: {en: "Adjusted {measure} (95% CI)", zh: "校正后 {measure}（95% CI）"}
not_estimable: {en: Not estimable, zh: 无法估计}
note_or: {en: "OR, odds ratio; CI, confidence interval.", zh: "OR：比值比；CI：置信区间。"}
note_hr: {en: "HR, hazard ratio; CI, confidence interval.", zh: "HR：风险比；CI：置信区间。"}
note_shr:
  en: "sHR, subdistribution hazard ratio; HR, hazard ratio; CI, confidence interval."
  zh: "sHR：部分分布风险比；HR：风险比；CI：置信区间。"
note_irr:
  en: "IRR, incidence rate ratio; CI, confidence interval."
  zh: "IRR：发生率比；CI：置信区间。"
note_rr: {en: "RR, risk ratio; CI, confidence interval.", zh: "RR：相对危险度；CI：置信区间。"}
note_coef:
  en: "β, difference in mean {outcome}; CI, confidence interval."
  zh: "β：{outcome} 的均数差；CI：置信区间。"
note_global:
  en: "The P value beside a variable's name is for all its categories together."
  zh: "变量名所在行的 P 值为该变量的整体检验结果。"
note_not_estimable:
  en: "Not estimable means that the data gave no finite estimate."
  zh: "“无法估计”指得不到有限的估计值。"
intercept_linear: {en: "Intercept: {estimate}.", zh: "截距：{estimate}。"}
intercept_logistic: {en: "Intercept, as log odds: {estimate}.", zh: "截距（对数比值）：{estimate}。"}
intercept_log: {en: "Intercept, on the log scale: {estimate}.", zh: "截距（对数尺度）：{estimate}。"}

# Checks
unit_events: {en: "events", zh: "事件"}
unit_non_events: {en: "non-events", zh: "非事件"}
unit_rows: {en: "observations", zh: "观测"}
information:
  en: "The model had {ratio} {unit} per parameter ({count}/{parameters})."
  zh: "模型中 {unit} 数与参数个数之比为 {ratio}（{count}/{parameters}）。"
converged: {en: "The model converged to finite estimates.", zh: "模型收敛，估计值均为有限值。"}
largest_vif:
  en: "The largest variance inflation factor was {vif}, for {column}."
  zh: "方差膨胀因子最大为 {vif}（{column}）。"
linearity:
  en: "Linearity was assumed, not tested, for {columns}."
  zh: "{columns} 的线性假定未经检验。"
likelihood_ratio:
  en: "Against the model with no predictors, the likelihood-ratio χ² was {chi2} on {df} df ({p})."
  zh: "与不含自变量的模型相比，似然比 χ² = {chi2}（自由度 {df}，{p}）。"
penalised_likelihood_ratio:
  en: "Against the model with no predictors, the penalised likelihood-ratio χ² was {chi2} on {df} df ({p})."
  zh: "与不含自变量的模型相比，惩罚似然比 χ² = {chi2}（自由度 {df}，{p}）。"

residual_shape:
  en: "The residuals had skewness {skewness} and excess kurtosis {kurtosis}."
  zh: "残差的偏度为 {skewness}，超额峰度为 {kurtosis}。"

# Findings
non_normal_residuals:
  en: "The residuals were not normally distributed (skewness {skewness}, excess kurtosis {kurtosis}). In a small sample this makes the intervals unreliable. Check for extreme values, and consider transforming the outcome."
  zh: "残差不服从正态分布（偏度 {skewness}，超额峰度 {kurtosis}）。样本量较小时置信区间因此不可靠。请检查极端值，并考虑对结局作变换。"
few_events:
  en: "The model had only {ratio} {unit} per parameter, so its estimates may be exaggerated and its intervals unreliable. At least 10 are usual, and no predictor was dropped for this reason. {remedy}"
  zh: "模型中 {unit} 数与参数个数之比仅为 {ratio}，估计值可能被夸大，置信区间可能不可靠。该比值通常应不低于 10，本次未因此剔除任何变量。{remedy}"
few_rows:
  en: "The model had only {ratio} observations per parameter, so it may be overfitted. At least 10 are usual, and no predictor was dropped for this reason. {remedy}"
  zh: "模型中观测数与参数个数之比仅为 {ratio}，可能存在过拟合。该比值通常应不低于 10，本次未因此剔除任何变量。{remedy}"
remedy_trim:
  en: "Consider limiting the parameters to {supported}, chosen on clinical grounds; in the order given, that would keep {columns}."
  zh: "可依据临床意义将参数减至 {supported} 个以内；若按给定顺序，可保留 {columns}。"
remedy_more_data:
  en: "Treat the estimates as exploratory, or collect more data."
  zh: "请将结果视为探索性结果，或扩大样本量。"
remedy_firth:
  en: "You can ask for Firth's penalised logistic regression, which gives finite, less biased estimates."
  zh: "可改用 Firth 惩罚 Logistic 回归，以得到有限且偏倚较小的估计值。"
remedy_merge:
  en: "Consider merging sparse levels, and check that no predictor is a consequence of the outcome."
  zh: "可考虑合并例数过少的水平，并核实自变量是否由结局本身决定。"
separation:
  en: "Some estimates were not finite and are not reported, because some values of {columns} predicted the outcome perfectly (separation). {remedy}"
  zh: "{columns} 的某些取值可完全预测结局（数据分离），相应的估计值不是有限值，故未报告。{remedy}"
non_convergence:
  en: "The model with {columns} did not converge, and gave no estimates. Use fewer predictors, merge sparse levels, or check for extreme values."
  zh: "纳入 {columns} 的模型未收敛，未能得到估计值。请减少自变量、合并例数过少的水平，或检查极端值。"
collinearity:
  en: "Collinearity made the estimates for {columns} imprecise (variance inflation factor up to {largest}). Keep one of the overlapping predictors, or combine them."
  zh: "{columns} 存在多重共线性（方差膨胀因子最大为 {largest}），其估计值不够精确。建议在信息重叠的变量中只保留一个，或将其合并。"
unit_too_large:
  en: "The ratio for {columns} is extreme because one unit exceeds the observed range. Give it per standard deviation or per a smaller step; the P value will not change."
  zh: "{columns} 的 1 个单位超过了观测值的全距，故每单位的比值极端。可改为每个标准差或更小步长的效应，P 值不会改变。"
data_driven:
  en: "Because the predictors were selected on the same data, P values may be too small and confidence intervals too narrow. Read this model beside the all-candidates model, and confirm it in new data."
  zh: "由于自变量在同一份数据上筛选，P 值可能偏小，置信区间可能偏窄。请结合全部候选变量模型解读，并在新数据中验证。"
reference_absent:
  en: "The reference category was {used}, because nobody analysed had {planned}. Check the filter and the missing values, or choose another reference."
  zh: "纳入分析者中没有 {planned}，故以 {used} 为参照。请检查筛选条件和缺失值，或另选参照水平。"

# Refusals
not_fitted_at_all:
  en: "The {family} could not be fitted to these data. Use fewer predictors, merge sparse levels, or check for extreme values."
  zh: "现有数据无法拟合 {family}。请减少自变量、合并例数过少的水平，或检查极端值。"
outcome_levels:
  en: "This model needs {least} to {most} levels of {column} in the analysed rows, and there are {count}. With two, use logistic regression; with many, merge levels or treat the outcome as a number."
  zh: "该模型要求 {column} 在纳入分析的数据中有 {least}～{most} 个水平，现有 {count} 个。只有两个水平时请改用 Logistic 回归；水平过多时请合并，或按数值变量分析。"
singular:
  en: "The model is singular: {cause}. {remedy}"
  zh: "模型奇异，无法拟合：{cause}。{remedy}"
cause_constant:
  en: "the analysed rows have only one value of {columns}"
  zh: "{columns} 在纳入分析的数据中只有一个取值"
cause_aliased:
  en: "{columns} carry the same information, since one can be calculated exactly from the rest"
  zh: "{columns} 的信息重复，其中一个可由其余变量精确算出"
remedy_reduced:
  en: "You can fit the reduced model with {columns}."
  zh: "可改为拟合只含 {columns} 的简化模型。"
remedy_other:
  en: "Check the filter, or choose another predictor."
  zh: "请检查筛选条件，或另选自变量。"
too_many_parameters:
  en: "The model needs {parameters} parameters, and at most {most} can be fitted to its {n} complete rows. Use fewer predictors, merge levels, and check that no ID or measurement is treated as a category."
  zh: "模型需要 {parameters} 个参数，而现有 {n} 行完整数据最多只能拟合 {most} 个。请减少自变量或合并水平，并检查是否把编号或测量值当成了分类变量。"
no_predictors:
  en: "A regression needs at least one predictor. Name the columns to include."
  zh: "回归分析至少需要一个自变量。请指定要纳入的变量。"
outcome_as_predictor:
  en: "{columns} cannot be both part of the outcome and a predictor. Remove it from the predictors."
  zh: "{columns} 不能既是结局的一部分又是自变量。请将其从自变量中去掉。"
infinite_values:
  en: "There are infinite values in {columns}, as from the log of zero or a division by zero. Change the calculation or filter out those rows."
  zh: "{columns} 含有无穷大的值（如对零取对数或除以零）。请修改计算方式或排除这些行。"
not_numeric:
  en: "This model needs {column} to be a number, and it is a category. Change its type or choose another method."
  zh: "该模型要求 {column} 为数值变量，但它是分类变量。请修改变量类型或改用其他方法。"
constant_outcome:
  en: "{outcome} has the same value in every analysed row, so there is nothing to model. Check the outcome and the filter."
  zh: "{outcome} 在纳入分析的各行中取值相同，无法建模。请检查结局变量和筛选条件。"
no_events:
  en: "No analysed row has the event {outcome}. Check the event level, the filter and the missing values."
  zh: "纳入分析的数据中没有事件（{outcome}）。请检查事件水平、筛选条件和缺失值。"
all_events:
  en: "Every analysed row has the event {outcome}, so there is no comparison. Check the event level, the filter and the missing values."
  zh: "纳入分析的各行均发生了事件（{outcome}），无从比较。请检查事件水平、筛选条件和缺失值。"
negative_time:
  en: "The follow-up time {column} is negative in {count} of the rows. Check the order of the dates, then correct or filter out those rows."
  zh: "随访时间 {column} 有 {count} 行为负值。请核对日期先后，更正或排除这些行。"
constant_time:
  en: "The follow-up time {column} is the same in every analysed row. Check the column, or use logistic regression."
  zh: "随访时间 {column} 在纳入分析的各行中完全相同。请检查该列，或改用 Logistic 回归。"
perfect_fit:
  en: "The predictors reproduce the outcome exactly, so there is no error to estimate. Remove any predictor that is calculated from the outcome or that defines it."
  zh: "自变量可以精确算出结局，无法估计误差。请去掉由结局算出或用于定义结局的变量。"
per_one: {en: "per {unit}", zh: "每增加 1 {unit}"}
level_count: {en: "{level} in {count} ({share})", zh: "{level} {count} 例（{share}）"}
table_crude:
  en: "Univariable and multivariable {family} for {outcome}"
  zh: "{outcome} 的单因素与多因素 {family} 结果"
table_one: {en: "Association of {exposure} with {outcome}", zh: "{exposure} 与 {outcome} 的关联"}
crude: {en: "Crude", zh: "未校正"}
adjusted: {en: "Adjusted", zh: "校正后"}
note_model: {en: "Estimates are from {family} ({size}).", zh: "采用 {family}（{size}）。"}
note_mutual:
  en: "Adjusted estimates are from one model that includes all the variables shown."
  zh: "校正后的估计值来自同时纳入表中全部变量的模型。"
note_adjusted: {en: "They are adjusted for {columns}.", zh: "校正因素为 {columns}。"}
note_beside_crude: {en: "The adjusted model includes {columns}.", zh: "校正因素为 {columns}。"}
note_unadjusted: {en: "They are not adjusted for other variables.", zh: "未校正其他因素。"}
note_strata: {en: "Baseline hazards are stratified by {columns}.", zh: "基线风险按 {columns} 分层。"}
note_survey:
  en: "Estimates are survey-weighted; counts are unweighted."
  zh: "估计值经抽样加权，例数为未加权值。"
note_mean_diff:
  en: "Differences are in mean {outcome}. CI, confidence interval."
  zh: "均数差为 {outcome} 的均数之差。CI：置信区间。"
