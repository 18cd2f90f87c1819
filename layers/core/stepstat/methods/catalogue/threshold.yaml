family: models
name: {en: Threshold effect, zh: 阈值效应分析}
summary:
  en: Finds where the slope of a numeric exposure changes, and gives the effect below and above it.
  zh: 寻找数值型暴露的斜率发生变化的拐点，并给出拐点两侧的效应。
roles:
  outcome: {use: outcome}
  exposure: {like: numeric_exposure, term: true}
  predictors: {required: false, label: {en: Covariates, zh: 协变量}}
  time: {required: false}
options:
  event: {required: true}
takes: [search, per, splines, strata, cluster, entry, survey]
assumptions:
  - {en: Rows are independent., zh: 各行相互独立。}
  - {en: The relation is a straight line on each side of one turning point., zh: 只有一个拐点，其两侧均为直线关系。}
guards: [independent_rows, near_copies]
tested_against: "statsmodels"
example: {outcome: response, exposure: age, predictors: [arm]}
asked:
  names: >-
    threshold effect, two piece linear, piecewise linear, segmented regression, 阈值效应,
    分段线性回归, 两段线性
  covers: [ST_LOGISTIC, ST_LINEAR, ST_COX]
  gives: [hazard, odds, survival, trend]
