family: compare
name: {en: Non-inferiority test, zh: 非劣效检验}
summary:
  en: Sets the difference in means or proportions, new treatment minus standard, or their hazard ratio, against a margin fixed in advance.
  zh: 将新疗法与标准疗法的均值差、率差或风险比同预先设定的非劣效界值比较。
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
      en: "Margin: the largest acceptable loss, in the outcome's unit, as a proportion or as a hazard ratio"
      zh: 非劣效界值（可接受的最大差距，以结局的单位、比例或风险比表示）
  direction:
    type: choice
    required: true
    choices: [higher, lower]
    label: {en: "Whether a higher or a lower mean, proportion or hazard is better", zh: 均值、率或风险是越高越好还是越低越好}
  ci:
    type: choice
    choices: [score, wald]
    default: score
    label: {en: Kind of interval for a difference in proportions, zh: 率差置信区间的算法}
assumptions:
  - {en: Each row is a different participant., zh: 每行为不同的受试者。}
  - {en: The margin was fixed before the data were seen., zh: 界值在看到数据之前已确定。}
guards: [independent_rows]
tested_against: "statsmodels"
example: {outcome: response, group: arm, margin: 0.1, direction: higher}
asked:
  names: >-
    no worse than, not worse than, not inferior, 不差于, non inferiority, non inferior,
    noninferiority, noninferior, 非劣效, 非劣效性, 非劣于, 不劣于, 非劣
  gives: [risk_ratio, hazard, survival]
  settings:
    margin: margin, 界值
  variants:
    - {key: direction, value: lower, words: "lower is better, shorter is better, less is better, smaller is better, 越低越好, 越小越好"}
    - {key: direction, value: higher, words: "higher is better, longer is better, more is better, 越高越好, 越大越好"}
