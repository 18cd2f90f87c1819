family: models
name: {en: Quantile regression, zh: 分位数回归}
summary:
  en: Adjusted differences in the median or other percentiles of a skewed outcome, such as length of stay.
  zh: 估计偏态结局（如住院天数）的中位数或其他百分位数的校正差值。
roles:
  outcome: {if_binary: ST_LOGISTIC}
  predictors: {required_unless: []}
options:
  percentiles:
    type: numbers
    at_least: 1
    at_most: 99
    label: {en: "Percentiles, such as 25, 50 and 75", zh: 百分位数（如 25、50、75）}
    help: {en: "The median, unless you choose. Up to five.", zh: 默认为中位数，至多 5 个。}
    told: {en: "The percentiles modelled are {value}.", zh: "建模的百分位数：{value}。"}
  errors:
    type: choice
    choices: [sandwich, bootstrap]
    default: sandwich
    choice_labels:
      sandwich: {en: Sandwich (Hendricks-Koenker), zh: 夹心估计（Hendricks-Koenker）}
      bootstrap: {en: Bootstrap, zh: Bootstrap 法}
    label: {en: Standard errors, zh: 标准误的算法}
takes: [per, splines]
assumptions:
  - {en: Rows are independent., zh: 各行相互独立。}
  - {en: "The outcome is continuous, and its percentile is linear in each numeric predictor.", zh: 结局为连续变量，其百分位数与连续自变量呈线性关系。}
guards: [events_per_parameter, independent_rows, near_copies]
example: {outcome: bp8, predictors: [arm, bp0]}
tested_against: statsmodels QuantReg, and the sandwich formula in NumPy
asked:
  names: median regression, 中位数回归
  gives: [ranked]
  questions:
    - Quantile regression of bp8 on arm and bp0
    - 以bp8为因变量，arm和bp0为自变量做分位数回归
