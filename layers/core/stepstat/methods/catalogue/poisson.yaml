family: models
name: {en: Poisson regression, zh: Poisson 回归}
summary:
  en: Crude and adjusted rate ratios for counts, checked for overdispersion; risk ratios for a binary outcome.
  zh: 给出计数结局的粗发生率比和校正发生率比，并检查过度离散；二分类结局则给出相对危险度。
roles:
  outcome: {use: outcome}
  predictors: {}
  person_time: {}
options:
  event: {}
  distribution:
    type: choice
    choices: [poisson, quasi_poisson, negative_binomial]
    default: poisson
    label: {en: Distribution of the counts, zh: 计数的分布}
takes: [model_terms, cluster, survey, e_value]
assumptions:
  - {en: Rows are independent., zh: 各行相互独立。}
  - {en: The log rate is linear in each numeric predictor., zh: 发生率的对数与连续自变量呈线性关系。}
  - {en: "The variance equals the mean, or is corrected where it is larger.", zh: 方差等于均值；若大于均值则予以校正。}
guards: [events_per_parameter, independent_rows, near_copies]
tested_against: "Public data, by SciPy or statsmodels"
example: {outcome: visits, predictors: [arm, age], person_time: followup}
asked:
  names: poisson, modified poisson, 修正泊松, 改良poisson, 泊松
  jobs: >-
    rate ratio, incidence rate, event rate, person years, person time, recurrent events,
    次数, 人年, 发病密度
  gives: [ranked, risk_ratio, rate_ratio]
  variants:
    - {key: distribution, value: negative_binomial, implies: ST_POISSON, words: "negative binomial, 负二项"}
    - {key: distribution, value: quasi_poisson, implies: ST_POISSON, words: "quasi poisson, quasipoisson, 准泊松, 拟泊松"}
