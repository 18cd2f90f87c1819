family: compare
name: {en: Equivalence test, zh: 等效性检验}
summary:
  en: Two one-sided tests (TOST) of whether a difference in means or proportions, or a hazard ratio, lies within margins fixed in advance.
  zh: 用双单侧检验（TOST）判断均值差、率差或风险比是否位于预先设定的等效界值之内。
roles:
  outcome: {use: outcome, varies: false}
  group: {}
  time:
    required: false
    help:
      en: Give it to compare hazards. The margin is then a hazard ratio, such as 1.3.
      zh: 填写后将比较风险，此时界值为风险比（如 1.3）。
options:
  levels:
    most: 2
    label: {en: "The new treatment, then the standard", zh: 新疗法和标准疗法（按此顺序）}
  event: {required: true}
  margin:
    type: number
    required: true
    above: 0
    label:
      en: "Margin: the largest unimportant difference either way, in the outcome's unit, as a proportion or as a hazard ratio"
      zh: 等效界值（两个方向上可接受的最大差距，以结局的单位、比例或风险比表示）
  alpha:
    type: number
    default: 0.05
    at_least: 0.005
    at_most: 0.1
    label: {en: Level of each one-sided test, zh: 每个单侧检验的检验水准}
    help:
      en: 0.05 sets the 90% interval against the margins, and 0.025 the 95% interval.
      zh: 取 0.05 时以 90% 置信区间与界值比较，取 0.025 时用 95% 置信区间。
  ci:
    type: choice
    choices: [score, wald]
    default: score
    label: {en: Kind of interval for a difference in proportions, zh: 率差置信区间的算法}
assumptions:
  - {en: Each row is a different participant., zh: 每行为不同的受试者。}
  - {en: The margin was fixed before the data were seen., zh: 界值在看到数据之前已确定。}
guards: [independent_rows]
example: {outcome: bp8, group: arm, margin: 10}
tested_against: statsmodels ttost_ind, test_proportions_2indep and PHReg
asked:
  names: equivalence test, equivalence trial, equivalence analysis, test of equivalence, tost, two one sided tests, 等效性检验, 等效检验, 等效性试验, 双单侧检验
  gives: [risk_ratio, hazard, survival]
  settings:
    margin: margin, 界值
  questions:
    - Equivalence test of bp8 by arm, margin 10
