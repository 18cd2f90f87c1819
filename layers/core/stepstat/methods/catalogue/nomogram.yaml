family: predict
name: {en: Nomogram, zh: 列线图}
summary:
  en: A logistic or Cox prediction model for the clinic, as a nomogram, its full equation, a points score with its risks, and a calculator.
  zh: 把 Logistic 或 Cox 预测模型做成便于临床使用的列线图、完整方程、附风险对照的评分表和计算器。
counts: false
roles:
  outcome: {use: category}
  predictors: {}
  time: {required: false}
options:
  event: {required: true}
  survival_at: {}
  time_unit: {}
  score_points:
    type: integer
    default: 10
    at_least: 2
    at_most: 30
    label: {en: Points for the strongest predictor in the score, zh: 评分表中最强预测因子的分值}
    help:
      en: Fewer points are easier to add up. More points keep the score closer to the model.
      zh: 分值越小越便于相加，分值越大评分越接近模型。
takes: [development]
inputs: [developed]
assumptions:
  - {en: The model is validated before it is used., zh: 模型在使用前已经过验证。}
  - {en: Patients are like those that it was developed on., zh: 所用于的患者与建模人群相似。}
guards: [events_per_parameter, independent_rows, near_copies]
random: true
tested_against: "statsmodels"
example: {outcome: response, predictors: [arm, age, marker]}
asked:
  names: >-
    risk calculator, points score, point score, 诺莫图, 诺模图, 风险计算器, 风险评分表
  covers: [ST_LOGISTIC, ST_COX]
  gives: [odds, hazard, survival, screen]
  questions:
    - Draw a nomogram for response from arm, age and marker
    - 用arm、age和marker绘制预测response的列线图
glossary:
  nomogram:
    names: [nomogram, 列线图, 诺莫图]
    en: A nomogram draws a prediction model as scales. Each predictor gives points, and their total gives the patient's risk. It is only as good as the model, which must be validated.
    zh: 列线图把预测模型画成一组刻度：每个预测因子对应一个分值，总分对应患者的风险。其可靠程度取决于模型本身，须经验证。
