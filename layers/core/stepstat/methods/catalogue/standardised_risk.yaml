family: models
name: {en: Standardised risks, zh: 标准化风险}
summary:
  en: The adjusted risk in each of two groups, with their difference and ratio, by g-computation.
  zh: 用 g 计算得到两组的校正风险，以及率差和相对危险度。
roles:
  outcome: {use: category}
  group: {}
  predictors: {required: false, label: {en: Covariates, zh: 协变量}}
options:
  event: {required: true}
  levels: {most: 2}
takes: [splines, cluster, survey, e_value]
assumptions:
  - {en: Rows are independent., zh: 各行相互独立。}
  - {en: The logistic model holds in both groups and their covariates overlap., zh: Logistic 模型对两组均成立，且两组的协变量分布有重叠。}
guards: [events_per_parameter, independent_rows, near_copies]
tested_against: "statsmodels"
example: {outcome: response, event: "yes", group: arm, predictors: [age, site]}
asked:
  names: >-
    standardised risk, standardized risk, g computation, marginal standardisation, marginal
    standardization, 标准化风险, g计算, adjusted risk difference
  covers: [ST_LOGISTIC]
  gives: [risk_ratio, timeless]
