family: models
name: {en: Conditional logistic regression, zh: 条件 Logistic 回归}
summary:
  en: Odds ratios from a matched case-control study, comparing each case with its own controls.
  zh: 用于匹配病例对照研究，在各匹配组内比较病例与对照，给出比值比。
counts: false
roles:
  outcome: {use: category}
  predictors: {}
  strata:
    required: true
    needs: []
    label: {en: Matched set, zh: 匹配组编号}
    help:
      en: The column whose value a case shares with its controls.
      zh: 病例与其对照取值相同的那一列。
options:
  event: {required: true}
takes: [model_terms, e_value]
assumptions:
  - {en: Matched sets are independent., zh: 各匹配组相互独立。}
  - {en: Each odds ratio is the same in every set., zh: 比值比在各匹配组中相同。}
guards: [events_per_parameter, near_copies]
tested_against: "statsmodels"
example: {outcome: response, event: "yes", predictors: [arm, age], strata: [site]}
asked:
  names: conditional logistic, clogit, 条件logistic, 条件性logistic, 条件逻辑回归
  covers: [ST_LOGISTIC]
  gives: [paired, odds, timeless]
