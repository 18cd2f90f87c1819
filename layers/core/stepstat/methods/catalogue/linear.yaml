family: models
name: {en: Linear regression, zh: 线性回归}
summary:
  en: Crude and adjusted differences in the mean of a numeric outcome.
  zh: 给出连续结局均值的粗差值和校正差值。
roles:
  outcome: {}
  predictors: {}
options:
  robust:
    type: boolean
    excludes: [cluster, survey]
    label: {en: Robust errors for unequal variances, zh: 异方差稳健标准误}
takes: [model_terms, cluster, survey]
inputs: [screen]
assumptions:
  - {en: Rows are independent., zh: 各行相互独立。}
  - {en: The mean is linear in each numeric predictor., zh: 结局均值与连续自变量呈线性关系。}
  - {en: Residuals have constant variance and are roughly normal., zh: 残差方差齐且近似正态。}
guards: [events_per_parameter, independent_rows, near_copies]
tested_against: "Public data, by SciPy or statsmodels"
example: {outcome: bp8, predictors: [arm, bp0, site]}
asked:
  names: linear regression, linear model, least squares, ols, 线性回归, 直线回归, 线性模型
  gives: [trend]
  siblings: [ST_SUBGROUP]
  variants:
    - {key: robust, value: true, words: "heteroscedasticity robust, robust standard error, robust se, robust error, 异方差稳健, 稳健标准误"}
