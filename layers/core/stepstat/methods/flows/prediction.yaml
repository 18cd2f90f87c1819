family: flow
name: {en: Prediction model study, zh: 临床预测模型研究}
summary:
  en: Table 1, the sample size, a logistic or Cox model, its validation with calibration and decision curves, a nomogram and a calculator.
  zh: 基线表、样本量、Logistic 或 Cox 模型、含校准曲线和决策曲线的验证，以及列线图和计算器。
counts: false
roles:
  outcome: {use: category}
  time: {required: false}
  predictors: {required: false, candidates: true, label: {en: Candidate predictors, zh: 候选预测变量}}
options:
  event: {required: true}
  time_unit: {}
  survival_at: {}
  thresholds: {}
  recalibrate: {}
  machine_learning:
    type: boolean
    default: false
    label: {en: Compare with a random forest and gradient boosting, zh: 与随机森林和梯度提升比较}
takes: [validate, matching, development]
guards: [events_per_parameter, independent_rows, near_copies]
random: true
edited_whole: true
steps:
  # It hands on the development rows, so that no later step but the last validation sees the others.
  - name: describe
    tool: ST_PREDICTION_COHORTS
  - name: size
    tool: ST_PREDICTION_SAMPLE_SIZE
    title: {en: Sample size, zh: 样本量}
    inputs: {data: describe}
    critical: false
  - name: model
    tool: ST_PREDICTION_MODEL
    title: {en: Development of the model, zh: 模型的建立}
    inputs: {data: describe}
  - name: internal
    tool: ST_VALIDATION
    title: &internal {en: Internal validation, zh: 内部验证}
    unless: [validate.table, validate.where, validate.split]
    inputs: {developed: model}
  - name: internal
    tool: ST_VALIDATION
    title: *internal
    takes: {validate: [], matching: [], recalibrate: []}
    inputs: {data: describe, developed: model}
  - name: apart
    tool: ST_VALIDATION
    title: {en: External validation, zh: 外部验证}
    when: [validate.table]
    inputs: {developed: model}
  - name: apart
    tool: ST_VALIDATION
    title: {en: Validation in the held-out sample, zh: 留出样本中的验证}
    when: [validate.where|validate.split]
    inputs: {developed: model}
  - name: comparators
    tool: ST_MACHINE_LEARNING
    title: {en: Comparison with machine learning, zh: 与机器学习模型的比较}
    when: [machine_learning]
    inputs: {data: describe}
    critical: false
  - name: clinic
    tool: ST_NOMOGRAM
    title: {en: Use in the clinic, zh: 临床应用}
    inputs: {developed: model}
    critical: false
example: {outcome: response, predictors: [arm, age, marker]}
asked:
  names: >-
    prediction model, predictive model, prognostic model, risk prediction model, clinical prediction model, tripod,
    develop and validate a prediction model, build and validate a prediction model,
    预测模型, 临床预测模型, 风险预测模型, 预后模型, 预测模型的构建与验证, 预测模型的建立与验证
  covers: [ST_PREDICTION_MODEL, ST_LASSO, ST_CALIBRATION, ST_DECISION_CURVE, ST_NOMOGRAM, ST_LOGISTIC, ST_COX]
  sets:
    ST_LASSO: {selection: lasso}
  gives: [agree, odds, hazard, survival, screen]
  questions:
    - Develop a prediction model for response from arm, age and marker
    - 用arm、age和marker建立response的预测模型
