family: models
name: {en: Restricted cubic spline, zh: 限制性立方样条}
summary:
  en: The dose-response curve of a numeric exposure, with a test of non-linearity.
  zh: 绘制数值型暴露与结局的剂量-反应曲线，并检验非线性。
roles:
  outcome: {use: outcome}
  exposure: {like: numeric_exposure}
  predictors: {required: false, label: {en: Covariates, zh: 协变量}}
  time: {required: false}
options:
  event: {required: true}
  knots: {type: integer, default: 4, at_least: 3, at_most: 5, label: {en: Number of knots, zh: 节点数}}
  reference_value:
    type: number
    label: {en: Reference value (the median if not given), zh: 参照值（默认为中位数）}
takes: [splines, strata, cluster, entry, survey]
assumptions:
  - {en: Rows are independent., zh: 各行相互独立。}
  - {en: The curve is smooth and has the same shape at all values of the covariates., zh: 曲线光滑，且形状不随协变量变化。}
guards: [independent_rows, near_copies]
tested_against: "statsmodels"
example: {outcome: response, exposure: age, predictors: [arm]}
asked:
  names: >-
    spline, restricted cubic spline, cubic spline, rcs, non linear, nonlinear, 样条,
    限制性立方样条, 非线性
  covers: [ST_LOGISTIC, ST_LINEAR, ST_COX]
  gives: [hazard, odds, survival, trend]
  settings:
    knots: knot, 节点, 个节点
