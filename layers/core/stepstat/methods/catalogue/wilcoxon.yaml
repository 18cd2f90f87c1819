family: compare
name: {en: Wilcoxon signed-rank test, zh: Wilcoxon 符号秩检验}
summary:
  en: Compares two measurements of the same subjects by ranks, with the Hodges-Lehmann shift.
  zh: 用秩比较同一受试者的两次测量，并给出 Hodges-Lehmann 位置差。
roles:
  outcome: {use: any}
  group: {}
  subject: {}
  paired: {use: any}
one_of: [[outcome, group, subject], [paired]]
options:
  levels: {most: 2}
  continuity:
    type: boolean
    default: true
    label: {en: Continuity correction, zh: 连续性校正}
inputs: [primary]
assumptions:
  - {en: Subjects are independent of one another., zh: 受试者之间相互独立。}
  - {en: The differences are roughly symmetric., zh: 差值的分布大致对称。}
tested_against: "Public data, by SciPy or statsmodels"
example:
  stack: {columns: {bp0: 0, bp8: 8}, values_to: bp, times_to: week}
  outcome: bp
  group: week
  subject: id
asked:
  names: signed rank, wilcoxon signed rank, 符号秩, 符号秩和, wilcoxon符号秩, wilcoxon符号秩和
  covers: [FLOW_COMPARE, FLOW_BEFORE_AFTER]
  gives: [ranked]
