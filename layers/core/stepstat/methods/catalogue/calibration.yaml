family: diagnose
name: {en: Prediction model validation, zh: 预测模型验证}
summary:
  en: C statistic, calibration and Brier score of a logistic model, corrected by the bootstrap, or of given risks.
  zh: 给出 Logistic 模型经 Bootstrap 校正的 C 统计量、校准度和 Brier 评分，或直接验证已有的预测概率。
roles:
  outcome: {use: category}
  predictors: {}
  risk: {use: number, label: {en: Predicted probability of the event, zh: 事件的预测概率}}
one_of: [[predictors], [risk]]
options:
  event: {required: true}
  resamples:
    type: integer
    of: [predictors]
    at_least: 20
    at_most: 2000
    label:
      en: Bootstrap resamples (200, or fewer above 5000 rows)
      zh: Bootstrap 重抽样次数（默认 200 次，超过 5000 行时酌减）
assumptions:
  - {en: The predictors were not selected on these data., zh: 自变量不是由本数据筛选而来。}
  - {en: Given risks come from a model developed on other patients., zh: 已有的预测概率来自用其他患者建立的模型。}
guards: [events_per_parameter, independent_rows, near_copies]
random: true
tested_against: "statsmodels for the apparent figures; rms for the corrected ones"
example: {outcome: response, predictors: [arm, age, marker], resamples: 40}
asked:
  names: >-
    calibration, calibrated, hosmer lemeshow, brier, 校准, 校准曲线, 校准度, internal validation,
    内部验证,
    bootstrap内部验证, bootstrap validation, bootstrap internal validation, c指数
  covers: [ST_LOGISTIC]
  gives: [agree]
