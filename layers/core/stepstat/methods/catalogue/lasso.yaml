family: predict
name: {en: LASSO regression, zh: LASSO 回归}
summary:
  en: A logistic or Cox model with the LASSO, elastic net or ridge penalty, its coefficient path and its cross-validation.
  zh: 带 LASSO、弹性网或岭惩罚的 Logistic 或 Cox 模型，附系数路径图和交叉验证曲线。
counts: false
roles:
  outcome: {use: category}
  time: {required: false}
  predictors: {}
options:
  event: {required: true}
  time_unit: {}
  survival_at: {}
  lambda: {needs: []}
  lambda_rule: {needs: []}
  alpha:
    type: number
    at_least: 0
    at_most: 1
    label: {en: Kind of penalty (alpha), zh: 惩罚的类型（alpha）}
    help:
      en: 1 is the LASSO, which is usual. 0 is ridge regression, and between them is the elastic net.
      zh: 默认为 1，即 LASSO；0 为岭回归；介于两者之间为弹性网。
    told:
      en: "Alpha is {value}, where 1 is the LASSO, 0 is ridge regression, and between them is the elastic net."
      zh: "alpha 为 {value}（1 为 LASSO，0 为岭回归，其间为弹性网）。"
takes: [force, splines, imputations, ties]
assumptions:
  - {en: Every predictor is known at the time of prediction., zh: 各预测变量在作预测时均已可知。}
  - {en: The aim is prediction. A predictor that is left out may still matter., zh: 目的是预测。未入选的变量未必与结局无关。}
  - {en: Rows are independent., zh: 各行相互独立。}
guards: [events_per_parameter, independent_rows, near_copies]
random: true
tested_against: "statsmodels"
example: {outcome: response, predictors: [arm, age, bmi, marker]}
asked:
  names: lasso, glmnet, 套索, 套索回归
  covers: [ST_LOGISTIC, ST_COX]
  gives: [odds, hazard, survival, screen]
  variants:
    - {key: alpha, value: 0, implies: ST_LASSO, words: "ridge regression, ridge penalty, ridge, 岭回归"}
    - {key: alpha, value: 0.5, implies: ST_LASSO, words: "elastic net, 弹性网, 弹性网络"}
    - {key: lambda_rule, value: one_se, words: "lambda.1se, 1se, one standard error rule"}
    - {key: lambda_rule, value: minimum, words: "lambda.min"}
  questions:
    - LASSO logistic regression of response on arm, age, bmi and marker
    - 以 response 为结局，对 arm、age、bmi、marker 做 LASSO 回归
glossary:
  lasso:
    names: [lasso, 套索]
    en: >-
      The LASSO pulls a regression's coefficients towards zero, and sets the weakest to exactly zero. It suits
      prediction from many candidates. Its choice of predictors can differ in another sample, and it gives no P values.
    zh: LASSO 把回归系数向零压缩，并把最弱的系数压为零，适合从较多候选变量中建立预测模型。换一批样本，入选的变量可能不同；它也不给出 P 值。
