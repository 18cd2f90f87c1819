family: describe
name: {en: Reference interval, zh: 参考区间的建立}
summary:
  en: The range that holds 95% of healthy people's values, with confidence intervals for its limits, overall or by group.
  zh: 估计涵盖 95% 健康人测量值的参考区间及其上下限的置信区间，可分组估计。
roles:
  outcome: {label: {en: Measurement, zh: 测量指标}}
  group: {required: false, reference: false, label: {en: A separate interval for each, zh: 分组估计}}
options:
  limits_from:
    type: choice
    choices: [percentiles, normal, log_normal]
    default: percentiles
    choice_labels:
      percentiles: {en: percentiles (non-parametric), zh: 百分位数法}
      normal: {en: the normal distribution, zh: 正态分布法}
      log_normal: {en: the log-normal distribution, zh: 对数正态分布法}
    label: {en: Limits from, zh: 估计方法}
  sides:
    type: choice
    choices: [both, upper, lower]
    default: both
    choice_labels:
      both: {en: both limits, zh: 双侧}
      upper: {en: an upper limit only, zh: 单侧上限}
      lower: {en: a lower limit only, zh: 单侧下限}
    label: {en: Limits, zh: 单侧或双侧}
  coverage: {type: number, default: 0.95, at_least: 0.8, at_most: 0.999, label: {en: Share of people within it, zh: 涵盖的比例}}
assumptions:
  - {en: "The rows are healthy people, like those for whom it will be used.", zh: 各行为健康个体，且能代表区间的适用人群。}
  - {en: Each row is a different person., zh: 每行为不同的受试者。}
guards: [independent_rows]
example: {outcome: bp0}
tested_against: NumPy quantile, SciPy, and the ranks in CLSI EP28
asked:
  # Alone, "reference range" and 参考区间 more often mean a laboratory's, to compare values with.
  names: >-
    reference interval, reference limits for, reference range for, establish a reference range, 的参考区间, 建立参考区间,
    估计参考区间, 计算参考区间, 制定参考区间, 的参考值范围, 医学参考值范围
  jobs: reference range, 参考区间, 参考值范围
  questions:
    - Reference interval for bp0
    - bp0的参考区间
  variants:
    - {key: sides, value: upper, implies: ST_REFERENCE_INTERVAL, words: "upper reference limit for, 的参考上限, 单侧上限"}
    - {key: sides, value: lower, implies: ST_REFERENCE_INTERVAL, words: "lower reference limit for, 的参考下限, 单侧下限"}
    - {key: limits_from, value: percentiles, words: 百分位数法}
    - {key: limits_from, value: normal, words: 正态分布法}
    - {key: limits_from, value: log_normal, words: 对数正态分布法}
