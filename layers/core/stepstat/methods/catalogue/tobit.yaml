family: models
name: {en: Tobit regression, zh: Tobit 回归}
summary:
  en: Regression of a measurement that has a limit of detection, a floor or a ceiling.
  zh: 对存在检出限、地板效应或天花板效应的测量值作回归。
roles:
  outcome: {if_binary: ST_LOGISTIC}
  predictors: {required_unless: []}
options:
  lower_limit:
    type: number
    label: {en: Lower limit, zh: 下限}
    help:
      en: Values at or below it are known only to be that low. Give this limit, the upper one or both.
      zh: 不高于此值者按左删失处理。下限和上限至少给出一个。
    told: {en: "Values at or below {value} are censored.", zh: "不高于 {value} 的数值按删失处理。"}
  upper_limit:
    type: number
    label: {en: Upper limit, zh: 上限}
    told: {en: "Values at or above {value} are censored.", zh: "不低于 {value} 的数值按删失处理。"}
  distribution:
    type: choice
    choices: [normal, lognormal]
    default: normal
    choice_labels:
      normal: {en: "Normal, for differences in means", zh: 正态（给出均数差）}
      lognormal: {en: "Log-normal, for ratios of geometric means", zh: 对数正态（给出几何均数比）}
    label: {en: Distribution of the measurement, zh: 测量值的分布}
takes: [per, splines]
assumptions:
  - {en: "Rows are independent, and share the same limits.", zh: 各行相互独立，且限值相同。}
  - {en: "The uncensored values, or their logarithms, have normal residuals with constant variance.", zh: 未删失的数值或其对数的残差服从正态分布且方差齐。}
guards: [events_per_parameter, independent_rows, near_copies]
example: {outcome: marker, predictors: [response, age], lower_limit: 4}
tested_against: the likelihood, maximised in statsmodels
asked:
  names: tobit, tobit model, censored regression, tobit模型, 删失回归
  settings:
    lower_limit: lower limit, detection limit, limit of detection, 下限, 检出限
    upper_limit: upper limit, 上限
  questions:
    - Tobit regression of marker on response and age, lower limit 4
