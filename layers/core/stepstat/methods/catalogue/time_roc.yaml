family: predict
name: {en: Time-dependent ROC, zh: 时间依赖 ROC}
summary:
  en: How well each marker or score tells who has the event by stated times, weighted for censoring, with paired comparisons.
  zh: 评价各指标或评分对指定时间点内是否发生事件的区分能力（按删失加权），并作配对比较。
roles:
  time: {}
  outcome: {use: category}
  predictors: {use: number, reference: false, most: 8, label: {en: Markers, zh: 待评价指标}}
options:
  event: {required: true}
  survival_at: {required: true}
  time_unit: {}
  direction:
    type: choice
    choices: [higher, lower]
    default: higher
    label: {en: Values that indicate the event, zh: 提示事件的取值方向}
assumptions:
  - {en: Censoring is unrelated to the marker and to prognosis., zh: 删失与该指标及预后均无关。}
  - {en: "Each marker was measured at the start of follow-up, and is judged alone.", zh: 各指标均在随访开始时测得，并分别单独评价。}
  - {en: A score was not built on these patients., zh: 评分不是由本数据建立的。}
guards: [independent_rows, near_copies]
tested_against: "The formula, in NumPy; riskRegression"
example: {time: followup, outcome: died, predictors: [age], time_unit: months, survival_at: [12, 24]}
asked:
  names: >-
    time dependent roc, time dependent auc, timeroc, time roc, survival roc, 时间依赖roc, 时间依赖性roc,
    时依roc, 时间依赖auc, 时间依赖的roc
  covers: [ST_ROC]
  gives: [survival, ranked, paired]
  questions:
    - Time-dependent ROC of age for died at 12 and 24 months. followup is in months.
    - age预测died的时间依赖ROC，12个月和24个月，followup单位是月
