family: survival
name: {en: Parametric survival model, zh: 参数生存模型}
summary:
  en: Time ratios from an accelerated failure time model (Weibull, exponential, log-normal or log-logistic), with the four fits compared.
  zh: 用加速失效时间模型（Weibull、指数、对数正态或对数 Logistic 分布）估计时间比，并比较四种分布的拟合情况。
roles:
  time: {}
  outcome: {use: category}
  predictors: {}
options:
  event: {required: true}
  time_unit: {}
  distribution:
    type: choice
    choices: [weibull, exponential, lognormal, loglogistic]
    default: weibull
    choice_labels:
      weibull: {en: Weibull, zh: Weibull 分布}
      exponential: {en: Exponential, zh: 指数分布}
      lognormal: {en: Log-normal, zh: 对数正态分布}
      loglogistic: {en: Log-logistic, zh: 对数 Logistic 分布}
    label: {en: Distribution of the times, zh: 生存时间的分布}
takes: [model_terms]
assumptions:
  - {en: The times follow the chosen distribution., zh: 生存时间服从所选分布。}
  - {en: A predictor stretches or shortens all times by one factor., zh: 自变量使生存时间按同一倍数延长或缩短。}
  - {en: Censoring is unrelated to prognosis., zh: 删失与预后无关。}
guards: [events_per_parameter, independent_rows, near_copies]
example: {time: followup, outcome: died, predictors: [arm, age], time_unit: months}
tested_against: the likelihood, maximised in SciPy
asked:
  names: >-
    parametric survival, accelerated failure time, aft model, aft regression, weibull,
    weibull regression, weibull model, weibull回归, 威布尔回归,
    参数生存, 加速失效, 加速失效时间, 加速失效时间模型, aft模型, 威布尔
  gives: [survival, hazard]
  variants:
    - {key: distribution, value: exponential, implies: ST_PARAMETRIC_SURVIVAL, words: "exponential accelerated failure time, exponential survival model, exponential aft, 指数生存模型"}
    - {key: distribution, value: lognormal, implies: ST_PARAMETRIC_SURVIVAL, words: "log normal accelerated failure time, lognormal accelerated failure time, 对数正态加速失效时间模型, log normal aft, lognormal aft, log normal survival model, lognormal survival model, 对数正态生存模型"}
    - {key: distribution, value: loglogistic, implies: ST_PARAMETRIC_SURVIVAL, words: "log logistic, loglogistic, 对数logistic"}
  questions:
    - Accelerated failure time model of died on arm and age. followup is in months.
glossary:
  time_ratio:
    names: [time ratio, acceleration factor, 时间比, 加速因子]
    en: A time ratio is the factor by which a predictor stretches the time to the event. At 1.5, the median and every other percentile of that time are half as long again.
    zh: 时间比是自变量使事件发生时间延长的倍数。时间比为 1.5 时，中位时间及其他各百分位时间均延长一半。
