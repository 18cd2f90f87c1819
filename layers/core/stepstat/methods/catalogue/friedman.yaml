family: compare
name: {en: Friedman test, zh: Friedman 检验}
summary:
  en: Compares three or more measurements of the same subjects by ranks, with Kendall's W.
  zh: 用秩比较同一受试者的三次及以上测量，并给出 Kendall 协调系数。
roles:
  outcome: {use: any}
  group: {label: {en: Time or condition, zh: 时间点或测量条件}}
  subject: {}
  paired:
    use: any
    least: 3
    most: 20
    label: {en: "Repeated columns, in order", zh: 重复测量的各列（按顺序）}
one_of: [[outcome, group, subject], [paired]]
options:
  levels: {contrast: false, least: 3, most: 20}
  adjustment:
    type: choice
    choices: [holm, bonferroni]
    default: holm
    label: {en: Adjustment of pairwise P values, zh: 两两比较的 P 值校正方法}
inputs: [primary]
assumptions:
  - {en: Subjects are independent of one another., zh: 受试者之间相互独立。}
  - {en: Subjects with a missing measurement are like those without., zh: 有测量缺失的受试者与数据完整者无系统差异。}
tested_against: "SciPy"
example:
  stack: {columns: {bp0: 0, bp4: 4, bp8: 8}, values_to: bp, times_to: week}
  outcome: bp
  group: week
  subject: id
asked:
  names: friedman, friedman's, 弗里德曼
  covers: [FLOW_COMPARE]
  gives: [ranked, trend]
