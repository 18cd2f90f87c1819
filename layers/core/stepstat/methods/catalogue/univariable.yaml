family: models
name: {en: Univariable screen, zh: 单因素筛选}
summary:
  en: Fits one logistic, linear or Cox model for each predictor, by the kind of outcome.
  zh: 按结局类型，对每个自变量分别拟合 logistic、线性或 Cox 模型。
roles:
  outcome: {use: outcome}
  predictors: {}
  time: {required: false}
options:
  event: {required: true}
  threshold: {}
assumptions:
  - {en: Rows are independent., zh: 各行相互独立。}
guards: [independent_rows, near_copies]
tested_against: "statsmodels"
example: {outcome: response, predictors: [age, site]}
asked:
  names: >-
    one at a time, one by one, on its own, individually, 逐个, 逐一, univariable, univariate,
    单因素, 单变量
  gives: [hazard, odds, survival, screen]
  settings:
    threshold: p, p value, p值
  covers: [ST_LOGISTIC, ST_LINEAR, ST_COX]
