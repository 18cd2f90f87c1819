family: design
name: {en: Propensity-score analysis, zh: 倾向性评分分析}
summary:
  en: Compares a treated and a control group after matching or weighting, with balance and overlap checks.
  zh: 经倾向性评分匹配或加权后比较处理组与对照组，并检查均衡性和重叠。
counts: false
roles:
  outcome: {use: outcome}
  group: {}
  predictors: {label: {en: Confounders, zh: 混杂因素}}
  time: {required: false}
options:
  event: {required: true}
  levels: {most: 2, label: {en: "Treated level, then control level", zh: 处理组水平和对照组水平（按此顺序）}}
  approach:
    type: choice
    choices: [matching, weighting, overlap]
    choice_labels:
      matching: {en: Matching, zh: 匹配}
      weighting: {en: Inverse probability weighting, zh: 逆概率加权}
      overlap: {en: Overlap weighting, zh: 重叠加权}
    default: matching
    label: {en: Matching or weighting, zh: 匹配或加权}
  estimand:
    type: choice
    choices: [ATE, ATT]
    excludes: [approach=overlap]
    label: {en: "Estimand (weighting: ATE if not given; matching: always ATT)", zh: 估计目标（加权默认为 ATE，匹配只能为 ATT）}
  caliper:
    type: number
    default: 0.2
    above: 0
    label: {en: "Caliper for matching, in SDs of the logit", zh: 匹配的卡钳值（logit 标准差的倍数）}
  ratio:
    type: integer
    default: 1
    at_least: 1
    at_most: 10
    label: {en: Controls matched to each treated row, zh: 每例处理组匹配的对照数}
takes: [time_unit, survival_at, e_value]
assumptions:
  - {en: "Every confounder is included, and was measured before treatment.", zh: 已纳入全部混杂因素，且均在处理前测得。}
  - {en: Each patient could have had either treatment., zh: 每位患者都有可能接受任一种处理。}
guards: [independent_rows, near_copies]
tested_against: "statsmodels, for weighting"
example: {outcome: response, group: arm, predictors: [age, sex, site]}
asked:
  names: >-
    propensity, propensity match, propensity score, psm, 倾向评分, 倾向性评分, 倾向得分, propensity score matching,
    propensity matching, propensity score matched, 倾向性评分匹配, 倾向评分匹配, 倾向得分匹配
  covers: [ST_LOGISTIC, ST_LINEAR, ST_COX]
  gives: [paired, hazard, odds, survival, risk_ratio]
  variants:
    - {key: ratio, value: 1, words: "1:1, 1比1"}
    - {key: ratio, value: 2, words: "1:2, 1比2"}
    - {key: ratio, value: 3, words: "1:3, 1比3"}
    - {key: ratio, value: 4, words: "1:4, 1比4"}
    - {key: approach, value: weighting, implies: ST_PROPENSITY, words: "iptw, ipw, inverse probability, inverse probability weighting, inverse probability of treatment weighting, propensity score weighting, 逆概率加权, 倾向评分加权, 倾向性评分加权, 逆概率处理加权"}
    - {key: approach, value: overlap, implies: ST_PROPENSITY, words: "overlap weight, overlap weighting, overlap weighted, 重叠加权, 重叠权重"}
  settings:
    caliper: caliper, 卡钳, 卡钳值
