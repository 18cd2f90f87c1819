family: predict
name: {en: Decision curve analysis, zh: 决策曲线分析}
summary:
  en: The net benefit of acting on a logistic or Cox model, corrected by the bootstrap, or on given risks, against treating all or none.
  zh: 比较依据 Logistic 或 Cox 模型（经 Bootstrap 校正）或已有的预测概率进行干预，与全部干预、均不干预的净获益。
roles:
  outcome: {use: category}
  predictors: {}
  risks:
    use: number
    many: true
    most: 6
    label: {en: Predicted probabilities of the event, zh: 事件的预测概率}
    words: predicted risk, predicted probability, 预测概率, 预测风险
  time: {required: false}
one_of: [[predictors], [risks]]
options:
  event: {required: true}
  survival_at: {required: true}
  time_unit: {}
  thresholds:
    type: numbers
    above: 0
    below: 1
    label: {en: "Risk thresholds for the table, such as 0.1 and 0.2", zh: 表中列出的风险阈值（如 0.1、0.2）}
  resamples:
    type: integer
    of: [predictors]
    at_least: 20
    at_most: 2000
    section: {en: More options, zh: 更多选项}
    label:
      en: Bootstrap resamples (200, or fewer above 5000 rows)
      zh: Bootstrap 重抽样次数（默认 200 次，超过 5000 行时酌减）
takes: [development]
assumptions:
  - {en: Given risks come from a model developed on other patients., zh: 已有的预测概率来自用其他患者建立的模型。}
  - {en: "The event is as common here as where the model will be used, so this is no case-control sample.", zh: 本数据的事件发生率与模型的应用场景相同，即不是病例对照样本。}
guards: [events_per_parameter, independent_rows, near_copies]
random: true
tested_against: "statsmodels and the formula"
example: {outcome: response, predictors: [arm, age, marker], thresholds: [0.2, 0.5], resamples: 40}
asked:
  names: decision curve, dca, net benefit, 决策曲线, 净获益, 临床决策曲线
  covers: [ST_LOGISTIC, ST_COX]
  gives: [survival]
