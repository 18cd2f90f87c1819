family: survival
name: {en: Recurrent events regression, zh: 复发事件回归}
summary:
  en: Hazard ratios for an event that can happen again, by the Andersen-Gill or Prentice-Williams-Peterson model, with the mean number of events over time.
  zh: 用 Andersen-Gill 或 Prentice-Williams-Peterson 模型估计可反复发生的事件的风险比，并绘制平均累积事件数曲线。
counts: false
roles:
  subject: {design: true}
  entry:
    required: true
    label: {en: Start of the interval, zh: 区间的起点}
    help:
      en: Each row is an interval of one person's follow-up, which ends at an event or when they were last seen.
      zh: 每行为一名研究对象的一段随访，止于一次事件或末次随访。
  time:
    label: {en: End of the interval, zh: 区间的终点}
  outcome: {use: category}
  predictors: {}
options:
  event: {required: true}
  time_unit: {}
  approach:
    type: choice
    choices: [andersen_gill, pwp_total, pwp_gap]
    default: andersen_gill
    choice_labels:
      andersen_gill: {en: Andersen-Gill, zh: Andersen-Gill 模型}
      pwp_total: {en: "Prentice-Williams-Peterson, total time", zh: PWP 总时间模型}
      pwp_gap: {en: "Prentice-Williams-Peterson, gap time", zh: PWP 间隔时间模型}
    label: {en: Model, zh: 模型}
    help:
      en: Andersen-Gill compares overall event rates. The others compare people who have had the same number of events.
      zh: Andersen-Gill 模型比较总的事件发生率，PWP 模型只在既往事件数相同者之间比较。
  ties: {default: efron, of: []}
takes: [model_terms, strata, split_at]
assumptions:
  - {en: The ratio of event rates is constant over time., zh: 事件发生率之比不随时间变化。}
  - {en: "The end of follow-up, by death too, is unrelated to the risk of further events.", zh: 随访终止（包括死亡）与再发风险无关。}
guards: [events_per_parameter, near_copies]
example: {subject: id, entry: start, time: stop, outcome: admitted, predictors: [arm, age]}
example_table: readmissions
tested_against: statsmodels PHReg, and the sandwich in NumPy
asked:
  names: >-
    recurrent event, recurrent events, andersen gill, anderson gill, lwyy, mean cumulative function,
    复发事件, 再发事件, 重复事件
  covers: [ST_COX]
  gives: [hazard, survival, repeated]
  variants:
    - {key: approach, value: pwp_total, implies: ST_RECURRENT_EVENTS, words: "prentice williams peterson, pwp, pwp total time"}
    - {key: approach, value: pwp_gap, implies: ST_RECURRENT_EVENTS, words: "pwp gap time, gap time model, prentice williams peterson gap time, 间隔时间模型"}
