family: models
name: {en: Generalised estimating equations (GEE), zh: 广义估计方程（GEE）}
summary:
  en: Population-averaged differences, odds ratios or rate ratios from repeated or clustered measurements.
  zh: 对重复测量或聚集性数据，给出总体平均的差值、比值比或发生率比。
counts: false
roles:
  outcome: {use: outcome}
  predictors: {}
  subject: {}
  visit:
    use: any
    required: false
    within: predictors
    label: {en: "Predictor that gives the visit, for an ar1 or unstructured correlation", zh: 表示测量时点的自变量（用于 ar1 或 unstructured 结构）}
  person_time: {excludes: [family=gaussian, family=binomial]}
options:
  event: {}
  family:
    type: choice
    choices: [gaussian, binomial, poisson]
    choice_labels:
      gaussian: {en: "a measurement (Gaussian; differences in means)", zh: 连续测量值（正态分布，给出均值差）}
      binomial: {en: "yes or no (binomial; odds ratios)", zh: 二分类（二项分布，给出比值比）}
      poisson: {en: "a count (Poisson; rate ratios)", zh: 计数（Poisson 分布，给出发生率比）}
    by_outcome: {binary: binomial, count: poisson, continuous: gaussian}
    label: {en: Kind of outcome, zh: 结局的类型}
    help: {en: "Left out, it follows from the outcome.", zh: 不指定时按结局自动确定。}
    told: {en: "The outcome is modelled as {value}.", zh: "结局按{value}建模。"}
  correlation:
    type: choice
    choices: [exchangeable, independence, ar1, unstructured]
    default: exchangeable
    label: {en: Working correlation, zh: 工作相关结构}
takes: [model_terms, e_value]
assumptions:
  - {en: There are about 40 or more independent subjects or clusters., zh: 相互独立的受试者或群组约有 40 个以上。}
  - {en: Missed measurements are missing completely at random., zh: 缺失的测量为完全随机缺失。}
guards: [events_per_parameter, near_copies]
tested_against: "statsmodels"
example:
  stack: {columns: {pain_before: 0, pain_after: 1}, values_to: pain, times_to: period}
  outcome: pain
  predictors: [arm, period]
  subject: id
  interaction: [arm, period]
asked:
  names: >-
    population averaged effect, population averaged model, gee, generalised estimating equation,
    generalized estimating equation, 广义估计方程
  covers: [ST_LOGISTIC, ST_LINEAR]
  gives: [odds, trend]
  variants:
    - {key: family, value: gaussian, words: "gaussian, 高斯"}
    - {key: family, value: binomial, words: "binomial, 二项分布"}
    - {key: correlation, value: independence, words: "independence working correlation, independence correlation"}
    - {key: correlation, value: exchangeable, words: "exchangeable, exchangeable correlation, exchangeable working correlation, 可交换, 可交换相关"}
    - {key: correlation, value: ar1, words: "ar1, ar(1), autoregressive, 自回归"}
    - {key: correlation, value: unstructured, words: "unstructured, 非结构化"}
