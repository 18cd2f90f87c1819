family: predict
name: {en: Validation of a prediction model, zh: 预测模型的验证}
summary:
  en: C statistic, calibration, Brier score and decision curve of a logistic or Cox model, by resampling or in other patients.
  zh: 用重抽样或其他患者的数据，给出 Logistic 或 Cox 模型的 C 统计量、校准度、Brier 评分和决策曲线。
roles:
  outcome: {use: category}
  time: {required: false}
  predictors: {required_unless: [model]}
options:
  event: {required: true}
  time_unit: {}
  survival_at: {}
  thresholds: {}
  recalibrate: {}
takes: [validate, model, matching, development]
inputs: [developed]
assumptions:
  - {en: Every choice that was made on these data is one that the resamples repeat., zh: 依据本数据所作的选择均在重抽样中重复。}
  - {en: A given model was developed on other patients., zh: 已有的模型由其他患者的数据建立。}
  - {en: Censoring is unrelated to prognosis., zh: 删失与预后无关。}
guards: [events_per_parameter, independent_rows, near_copies]
random: true
tested_against: "statsmodels for the apparent figures; rms for the corrected ones"
example: {outcome: response, predictors: [arm, age, marker], validate: {bootstrap: 20}}
asked:
  # The rules cannot tell which rows are for validation, so these words stop them.
  jobs: >-
    validate, validation, training set, optimism, recalibrate, recalibration, 验证, 外部验证, 交叉验证, 验证集, 训练集,
    验证队列, 乐观度, 再校准
  covers: [ST_LOGISTIC, ST_COX, ST_CALIBRATION, ST_DECISION_CURVE]
  gives: [agree]
