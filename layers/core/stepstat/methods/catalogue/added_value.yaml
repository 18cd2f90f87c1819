family: predict
name: {en: Added value of a marker (NRI and IDI), zh: 标志物的增量价值（NRI 和 IDI）}
summary:
  en: Whether new predictors improve a logistic or Cox model, by the likelihood-ratio test, with the change in AUC, the NRI and the IDI.
  zh: 用似然比检验判断新变量能否改善 Logistic 或 Cox 模型，并给出 AUC 的变化、NRI 和 IDI。
roles:
  outcome: {use: category}
  predictors: {label: {en: Predictors of the base model, zh: 基础模型的自变量}}
  added:
    use: any
    many: true
    reference: true
    term: true
    taken_from: [predictors]
    label: {en: Predictors to add, zh: 新加入的变量}
    words: of adding, does adding, addition of, new marker, 新增, 新加入, 再加入, 新标志物
  time: {required: false}
options:
  event: {required: true}
  survival_at: {required: true}
  time_unit: {}
  thresholds:
    type: numbers
    above: 0
    below: 1
    label: {en: "Risk thresholds, such as 0.1 and 0.2", zh: 风险阈值（如 0.1、0.2）}
    help:
      en: The risks at which care would change. They add the categorical NRI and a decision curve.
      zh: 达到该风险即会改变处理方式。填写后另给出分类 NRI 和决策曲线。
  resamples:
    type: integer
    at_least: 20
    at_most: 2000
    section: {en: More options, zh: 更多选项}
    label:
      en: Bootstrap resamples (200, or fewer above 5000 rows)
      zh: Bootstrap 重抽样次数（默认 200 次，超过 5000 行时酌减）
takes: [splines, ties]
assumptions:
  - {en: Neither set of predictors was selected on these data., zh: 两组自变量都不是由本数据筛选而来。}
  - {en: Any censoring is unrelated to the predictors and to prognosis., zh: 如有删失，其与自变量及预后均无关。}
guards: [events_per_parameter, independent_rows, near_copies]
random: true
tested_against: "statsmodels"
example: {outcome: response, predictors: [arm, age], added: [marker], thresholds: [0.2, 0.5], resamples: 40}
asked:
  names: >-
    added value, incremental value, nri, continuous nri, idi, net reclassification, net reclassification
    improvement, net reclassification index, integrated discrimination, integrated discrimination
    improvement, 增量价值, 净重分类, 净重新分类, 综合判别改善
  covers: [ST_LOGISTIC, ST_COX, ST_ROC]
  gives: [survival, paired]
