family: models
name: {en: Multinomial logistic regression, zh: 多分类 Logistic 回归}
summary:
  en: Odds ratios for each level of an unordered outcome against a reference level.
  zh: 给出无序多分类结局各水平相对于参照水平的比值比。
roles:
  outcome: {use: category, reference: true}
  predictors: {}
takes: [per, quantiles]
assumptions:
  - {en: "Rows are independent, and each falls in one level.", zh: 各行相互独立，且只属于一个水平。}
  - {en: The rarest level has about 10 rows or more for each parameter., zh: 例数最少的水平，每个参数约有 10 例以上。}
guards: [events_per_parameter, independent_rows, near_copies]
tested_against: "statsmodels"
example: {outcome: subtype, predictors: [arm, age]}
asked:
  names: >-
    multinomial, multinomial logistic, polytomous, 多分类logistic, 无序多分类logistic,
    多项logistic
  covers: [ST_LOGISTIC]
  gives: [odds]
