method_binary:
  en: "The minimum sample size for developing the model was calculated by Riley's criteria, which limit the shrinkage of the coefficients and the optimism in R², and require a precise estimate of the overall risk."
  zh: "按 Riley 准则估算建模所需的最小样本量，即限制回归系数的收缩程度和 R² 的乐观度，并要求总体风险的估计足够精确。"
  topic: description
  cites: [riley2019, riley2020]
method_survival:
  en: "The minimum sample size for developing the model was calculated by Riley's criteria, which limit the shrinkage of the coefficients and the optimism in R². The precision of the overall risk was checked under a constant event rate."
  zh: "按 Riley 准则估算建模所需的最小样本量，即限制回归系数的收缩程度和 R² 的乐观度，并在事件率恒定的假定下核查总体风险的估计精度。"
  topic: description
  cites: [riley2019, riley2020]
converted_binary:
  en: "The expected C statistic was converted to a Cox-Snell R² by simulating a normal linear predictor."
  zh: "通过模拟服从正态分布的线性预测值，将预期 C 统计量换算为 Cox-Snell R²。"
  topic: description
  cites: [riley2021]
converted_survival:
  en: "The expected C statistic was converted to an approximate Cox-Snell R² by way of Royston's D."
  zh: "经 Royston D 统计量，将预期 C 统计量近似换算为 Cox-Snell R²。"
  topic: description
  cites: [riley2019]

parameter: {en: "{parameters} candidate parameter", zh: "候选参数为 {parameters} 个"}
parameters: {en: "{parameters} candidate parameters", zh: "候选参数为 {parameters} 个"}
frequency_binary: {en: "an outcome proportion of {share}", zh: "结局发生比例为 {share}"}
frequency_survival:
  en: "an event rate of {rate} per {per}, a mean follow-up of {follow_up}"
  zh: "事件率为每{per} {rate}、平均随访 {follow_up}"
per_unit: {en: person per unit of time, zh: 人每单位时间}
per_hours: {en: person-hour, zh: 人时}
per_days: {en: person-day, zh: 人日}
per_weeks: {en: person-week, zh: 人周}
per_months: {en: person-month, zh: 人月}
per_years: {en: person-year, zh: 人年}
expected_c: {en: "C statistic of {expected}", zh: "C 统计量为 {expected}"}
expected_cox_snell: {en: "Cox-Snell R² of {expected}", zh: "Cox-Snell R² 为 {expected}"}
expected_nagelkerke: {en: "Nagelkerke R² of {expected}", zh: "Nagelkerke R² 为 {expected}"}
result:
  en: "With {candidates}, {frequency} and an expected {performance}, developing the model needs at least {needed} participants with {needed_events} events."
  zh: "{candidates}、{frequency}、预期 {performance} 时，建模至少需要 {needed} 例，其中事件 {needed_events} 例。"
enough:
  en: "The {n} participants with {events} events meet this minimum."
  zh: "现有 {n} 例（事件 {events} 例），达到这一要求。"
not_enough:
  en: "The {n} participants with {events} events fall short of this minimum."
  zh: "现有 {n} 例（事件 {events} 例），未达到这一要求。"
precision:
  en: "At the minimum size, the overall risk by {at} would be estimated as {risk}."
  zh: "在最小样本量下，{at} 内总体风险的估计值将为 {risk}。"
usual:
  en: "No expected performance was given, so the model is assumed to explain a modest share of the variation. If an earlier model for this outcome reports a C statistic or an R², give it: a stronger model needs fewer participants."
  zh: "未给出预期性能，故假定模型只能解释较小比例的变异。若同一结局的既往模型报告了 C 统计量或 R²，请填入；模型越强，所需例数越少。"

title: {en: Minimum sample size for developing the model, zh: 建模所需的最小样本量}
criterion: {en: Criterion, zh: 准则}
people: {en: Participants, zh: 例数}
events: {en: Events, zh: 事件数}
row_shrinkage: {en: "Expected shrinkage factor of at least {target}", zh: "预期收缩因子不低于 {target}"}
row_optimism: {en: Optimism in Nagelkerke R² of at most 0.05, zh: Nagelkerke R² 的乐观度不超过 0.05}
row_risk: {en: Overall risk within 5 percentage points, zh: 总体风险的误差不超过 5 个百分点}
row_minimum: {en: Minimum that meets these criteria, zh: 同时满足以上准则的最小值}
row_data: {en: These data, zh: 现有数据}
note:
  en: "The calculation uses a Cox-Snell R² of {r2}. The minimum amounts to {per_parameter} events per parameter. It is for a regression model; a random forest or boosting usually needs far more."
  zh: "计算所用的 Cox-Snell R² 为 {r2}。最小样本量相当于每个参数 {per_parameter} 个事件。该结果适用于回归模型；随机森林和梯度提升通常需要多得多的样本。"

below_minimum:
  en: "The model is likely to be overfitted: it needs {needed} participants and there are {n}. The number of candidate parameters that they support is {supported}, against {parameters} proposed. Drop candidates on clinical grounds, without looking at the outcome, or collect more data. Penalisation does not make up for too small a sample."
  zh: "模型很可能过拟合：需要 {needed} 例，现有 {n} 例，只能支持 {supported} 个候选参数，而拟纳入 {parameters} 个。请依据临床知识（不要参考结局）删减候选变量，或收集更多数据。惩罚回归不能弥补样本量的不足。"
imprecise_risk:
  en: "Even the overall risk cannot be estimated within 5 percentage points from {n} participants. That needs {needed}, however few the predictors. Collect more data, or report the model as preliminary."
  zh: "{n} 例不足以将总体风险的误差控制在 5 个百分点以内；无论预测变量多么少，都需要 {needed} 例。请收集更多数据，或说明该模型仅为初步结果。"
wide_risk:
  en: "To estimate the overall risk by {at} within 5 percentage points, {precise} participants are needed, which is more than the criteria for overfitting ask. Aim for this larger number."
  zh: "要将 {at} 内总体风险的误差控制在 5 个百分点以内，需要 {precise} 例，多于控制过拟合所需的例数。请以这一较大的例数为准。"
no_parameters:
  en: "Give the candidate `predictors`, or their number of `parameters`."
  zh: "请给出候选预测变量 `predictors`，或其参数个数 `parameters`。"
no_frequency:
  en: "Say how common the outcome is. Give `prevalence` for a yes-or-no outcome, `event_rate` and `mean_follow_up` for a time to an event, or the `outcome` column of your data."
  zh: "请说明结局的发生频率：二分类结局给出 `prevalence`，生存结局给出 `event_rate` 和 `mean_follow_up`，或者指定数据中的结局列 `outcome`。"
rate_too_high:
  en: "`event_rate` times `mean_follow_up` is more than one event per person. Give both in the same unit of time, and the rate per person: 6.5 per 100 person-years is 0.065."
  zh: "`event_rate` 与 `mean_follow_up` 之积超过每人 1 个事件。请使用相同的时间单位，并按每人给出事件率，如每 100 人年 6.5 应填 0.065。"
past_follow_up:
  en: "No one was followed beyond {last}, so risk cannot be predicted at a later time. Give `survival_at` in the unit of the follow-up time, and within it."
  zh: "最长随访时间为 {last}，无法预测此后的风险。请按随访时间的单位给出 `survival_at`，且不要超出随访范围。"
too_weak:
  en: "The outcome is so rare, or the expected performance so low, that the Cox-Snell R² rounds to zero. Check the figures, or give `r2_cox_snell` itself."
  zh: "结局过于罕见或预期性能过低，Cox-Snell R² 舍入后为 0。请核对参数，或直接给出 `r2_cox_snell`。"
too_strong:
  en: "The expected performance is too high. With an outcome this common, the Cox-Snell R² must be below {most}, and below `target_shrinkage`. If the figure is Nagelkerke's R², give it as `r2_nagelkerke`."
  zh: "预期性能过高。按该结局的发生频率，Cox-Snell R² 须小于 {most}，且小于 `target_shrinkage`。若所填为 Nagelkerke R²，请改用 `r2_nagelkerke`。"
c_too_high:
  en: "The expected C statistic is too near 1 to be converted to an R². Give a more cautious value, or an R²."
  zh: "预期 C 统计量过于接近 1，无法换算为 R²。请给出更保守的取值，或直接给出 R²。"
