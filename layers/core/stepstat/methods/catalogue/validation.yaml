family: predict
name: {en: Validation of a prediction model, zh: 预测模型的内部与外部验证}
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
  thresholds:
    type: numbers
    above: 0
    below: 1
    label: {en: "Risk thresholds for net benefit, such as 0.1 and 0.2", zh: 计算净获益的风险阈值（如 0.1、0.2）}
  recalibrate:
    type: choice
    choices: [intercept, slope]
    choice_labels:
      intercept: {en: its intercept or baseline survival, zh: 截距或基线生存率}
      slope: {en: its slope and its intercept or baseline survival, zh: 斜率及截距或基线生存率}
    label: {en: Recalibrate, zh: 再校准}
    help:
      en: After validating the model unchanged in other patients, save a version that is fitted to their risk.
      zh: 先在其他患者中原样验证模型，再保存一个按这些患者的风险调整后的版本。
    told: {en: "The model is then recalibrated, by fitting {value} again.", zh: "随后重新估计{value}，对模型作再校准。"}
takes: [validate, model, matching, development]
inputs: [developed]
assumptions:
  - {en: Every choice that was made on these data is one that the resamples repeat., zh: 依据本数据所作的选择均在重抽样中重复。}
  - {en: A given model was developed on other patients., zh: 已有的模型由其他患者的数据建立。}
  - {en: Censoring is unrelated to prognosis., zh: 删失与预后无关。}
guards: [events_per_parameter, independent_rows, near_copies]
random: true
example: {outcome: response, predictors: [arm, age, marker], validate: {bootstrap: 20}}
asked:
  names: >-
    external validation, externally validate, validation set, validation cohort, training set, cross validation,
    cross validate, recalibrate, recalibration, 外部验证, 验证集, 训练集, 验证队列, 交叉验证, 再校准
  covers: [ST_LOGISTIC, ST_COX, ST_CALIBRATION, ST_DECISION_CURVE]
  gives: [agree]
