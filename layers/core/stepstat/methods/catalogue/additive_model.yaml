family: models
name: {en: Generalised additive model, zh: 广义相加模型}
summary:
  en: A smooth curve of a numeric or binary outcome over an exposure, whose flexibility the data choose.
  zh: 拟合连续或二分类结局随暴露变化的平滑曲线，其光滑程度由数据决定。
roles:
  outcome: {use: outcome}
  exposure: {like: numeric_exposure}
  predictors: {required: false, label: {en: Covariates, zh: 协变量}}
  smooth:
    use: number
    many: true
    required: false
    term: true
    within: predictors
    apart_from: [outcome]
    label: {en: Covariates to smooth as well, zh: 同样作平滑的协变量}
options:
  event: {required: true}
  reference_value:
    type: number
    label: {en: Reference value (the median if not given), zh: 参照值（默认为中位数）}
assumptions:
  - {en: Rows are independent., zh: 各行相互独立。}
  - {en: The curve has the same shape at all values of the covariates., zh: 曲线的形状不随协变量变化。}
guards: [independent_rows, near_copies]
example: {outcome: bp8, exposure: bp0, predictors: [arm]}
tested_against: the penalised spline and its REML score, in SciPy
asked:
  names: generalized additive model, gam, 广义加性模型, 广义可加模型, 平滑曲线拟合
  covers: [ST_LOGISTIC, ST_LINEAR]
  gives: [odds, trend]
