family: predict
name: {en: Cut-point with a corrected P value, zh: 最佳切点（校正 P 值）}
summary:
  en: The optimal cut-off of a number for a yes-or-no outcome or for survival, with the P value and the effect corrected for the search.
  zh: 为二分类结局或生存结局寻找连续变量的最佳截断值，并针对搜索过程校正 P 值和效应。
roles:
  outcome: {use: category}
  exposure: {like: numeric_exposure, label: {en: Marker, zh: 待评价指标}}
  time: {required: false}
options:
  event: {required: true}
  time_unit: {}
  smallest_group:
    type: number
    default: 0.1
    at_least: 0.01
    below: 0.5
    label: {en: "Smallest group, as a share of the rows", zh: 最小组占总例数的比例}
assumptions:
  - {en: Rows are independent., zh: 各行相互独立。}
  - {en: Any censoring is unrelated to the marker and to prognosis., zh: 如有删失，其与该指标及预后均无关。}
guards: [independent_rows, near_copies]
tested_against: "statsmodels"
example: {time: followup, outcome: died, exposure: age, time_unit: months}
asked:
  names: >-
    maximally selected, maximally selected rank statistic, maxstat, surv_cutpoint, x tile, minimum p
    value, 最大选择秩统计量, 最大选择检验, 最小p值法
  covers: [ST_ROC, ST_KAPLAN_MEIER]
  gives: [survival, hazard, odds, cutoff, ranked]
  questions:
    - Maximally selected rank statistic of age for died. followup is in months.
    - 用最大选择秩统计量找age对died的最佳截断值，followup单位是月
