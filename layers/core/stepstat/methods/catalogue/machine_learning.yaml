family: predict
name: {en: Random forest and gradient boosting, zh: 随机森林与梯度提升}
summary:
  en: Compares a random forest and gradient boosting with logistic or Cox regression by cross-validation, and ranks the predictors by importance.
  zh: 用交叉验证比较随机森林、梯度提升与 Logistic 或 Cox 回归，并给出各预测变量的重要性。
counts: false
roles:
  outcome: {use: category}
  time: {required: false}
  predictors: {}
options:
  event: {required: true}
  time_unit: {}
  survival_at: {}
  folds:
    type: integer
    at_least: 2
    at_most: 20
    label:
      en: Folds of cross-validation (10, or 5 above 1000 rows)
      zh: 交叉验证的折数（默认 10，超过 1000 行时为 5）
  repeats:
    type: integer
    default: 1
    at_least: 1
    at_most: 20
    label: {en: Repeats of cross-validation, zh: 交叉验证的重复次数}
    help:
      en: In a small sample, more repeats make the result depend less on the random folds.
      zh: 样本较小时，增加重复次数可减少随机分折对结果的影响。
takes: [development]
assumptions:
  - {en: Every predictor is known at the time of prediction., zh: 各预测变量在作预测时均已可知。}
  - {en: The candidates were not chosen by looking at the outcome in these data., zh: 候选变量不是参照本数据的结局挑选的。}
  - {en: Rows are independent., zh: 各行相互独立。}
guards: [events_per_parameter, independent_rows, near_copies]
random: true
tested_against: "R only: glm on the same folds, and simulated true risks"
example: {outcome: response, predictors: [arm, age, marker], folds: 3}
asked:
  names: >-
    machine learning, random forest, random survival forest, gradient boosting, boosted trees,
    variable importance, feature importance, 机器学习, 随机森林, 随机生存森林, 梯度提升, 变量重要性, 特征重要性
  covers: [ST_LOGISTIC, ST_COX]
  gives: [survival]
  settings:
    folds: folds, 折数
  questions:
    - Random forest of response on arm, age and marker with 3 folds
    - 用随机森林预测response，自变量arm、age、marker，折数3
glossary:
  random_forest:
    names: [random forest, 随机森林]
    en: A random forest averages many decision trees, each grown on a random sample of the patients and predictors. It finds curves and interactions by itself, but needs more data than a regression and gives no equation.
    zh: 随机森林对许多决策树取平均，每棵树用随机抽取的患者和变量建立。它能自行发现非线性关系和交互作用，但比回归需要更多数据，且给不出方程。
  gradient_boosting:
    names: [gradient boosting, 梯度提升]
    en: Gradient boosting adds small decision trees one at a time, each correcting some of the error left by those before it. Cross-validation decides when to stop.
    zh: 梯度提升逐棵加入较小的决策树，每棵树修正之前留下的部分误差，何时停止由交叉验证决定。
