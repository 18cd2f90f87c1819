family: predict
name: {en: Sample size for a prediction model, zh: 预测模型的样本量}
summary:
  en: The people and events that a logistic or Cox model needs by Riley's criteria, from planned figures or against the data in hand.
  zh: 按 Riley 准则估算建立 Logistic 或 Cox 预测模型所需的例数和事件数，可依据预期参数，也可与现有数据对照。
roles:
  outcome:
    use: category
    required: false
    help:
      en: Leave it empty to plan a study, and give the expected figures instead.
      zh: 若尚在设计阶段，请留空，改填预期参数。
  time: {required: false, needs: [outcome]}
  predictors:
    required: false
    needs: [outcome]
    label: {en: Candidate predictors, zh: 候选预测变量}
options:
  event: {}
  splines: {needs: [predictors]}
  imputations:
    help:
      en: Give a number if missing predictors will be imputed, so that those rows count.
      zh: 若将对缺失的预测变量作多重插补，请填写；这些行也将计入样本量。
  parameters:
    type: integer
    at_least: 1
    at_most: 10000
    excludes: [predictors]
    label: {en: Candidate parameters, zh: 候选参数个数}
    help:
      en: Count all that will be tried, before any selection. A category with 4 levels has 3, and so has a spline with 4 knots.
      zh: 指筛选之前全部候选项的参数。4 个水平的分类变量计 3 个，4 个节点的样条也计 3 个。
  prevalence:
    type: number
    above: 0
    below: 1
    excludes: [outcome, event_rate]
    label: {en: "Share who will have the outcome, between 0 and 1", zh: 预期发生结局的比例（0～1）}
  event_rate:
    type: number
    above: 0
    excludes: [outcome]
    label: {en: "Events per person per unit of time, for a Cox model", zh: 每人每单位时间的事件率（用于 Cox 模型）}
  mean_follow_up:
    type: number
    above: 0
    required: true
    needs: [event_rate]
    label: {en: "Mean follow-up, in the same unit", zh: 平均随访时间（单位相同）}
  survival_at:
    of: []
    needs: [time, event_rate]
    above: 0
    at_least: null
    label: {en: Times at which risk will be predicted, zh: 预测风险的时间点}
  time_unit: {of: [], needs: [time, event_rate]}
  c_statistic:
    type: number
    above: 0.5
    below: 1
    excludes: [r2_cox_snell, r2_nagelkerke]
    label: {en: Expected C statistic, zh: 预期 C 统计量}
    help:
      en: Take it from an earlier model for the same outcome, corrected for optimism. Without this or an R², Nagelkerke's R² is taken as 0.15.
      zh: 请取自同一结局既往模型经乐观度校正后的值。若此项和 R² 均未给出，则取 Nagelkerke R² 为 0.15。
  r2_cox_snell:
    type: number
    above: 0
    below: 1
    excludes: [r2_nagelkerke]
    label: {en: Expected Cox-Snell R², zh: 预期 Cox-Snell R²}
  r2_nagelkerke:
    type: number
    above: 0
    below: 1
    label: {en: Expected Nagelkerke R², zh: 预期 Nagelkerke R²}
  target_shrinkage:
    type: number
    default: 0.9
    at_least: 0.5
    below: 1
    label: {en: Shrinkage factor to aim for, zh: 目标收缩因子}
assumptions:
  - {en: "The expected performance comes from earlier work, not from a model fitted to these data.", zh: 预期性能取自既往研究，而不是本数据拟合的模型。}
  - {en: "Every candidate is counted, whether or not it is kept.", zh: 全部候选变量均已计入，不论最终是否保留。}
guards: [independent_rows]
tested_against: "pmsampsize; the formula for the overall risk"
example: {outcome: response, predictors: [age, site, marker]}
asked:
  names: >-
    riley, riley criteria, pmsampsize, sample size for a prediction model, prediction model sample size,
    sample size to develop a prediction model, how many patients do i need to develop a prediction model,
    how many patients do i need for a prediction model, 预测模型的样本量, 预测模型样本量, riley准则, 预测模型需要多少例
  covers: [ST_SAMPLE_SIZE, ST_LOGISTIC, ST_COX]
  gives: [survival]
  settings:
    parameters: parameters, candidate parameters, predictor parameters, 候选参数, 参数个数
    prevalence: prevalence, outcome proportion, 患病率, 结局比例
    c_statistic: c statistic, c统计量
  questions:
    - Sample size for a prediction model of response from age, site and marker
    - 预测模型的样本量：结局response，自变量age、site、marker
