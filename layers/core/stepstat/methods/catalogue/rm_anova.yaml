family: compare
name: {en: Repeated-measures ANOVA, zh: 重复测量方差分析}
summary:
  en: Compares means over times or conditions in the same subjects, and optionally between groups.
  zh: 比较同一受试者在多个时间点或条件下的均值，可加入组间因素及交互作用。
roles:
  outcome: {}
  group: {label: {en: Time or condition, zh: 时间点或测量条件}}
  subject: {}
  paired:
    least: 2
    most: 20
    label: {en: "Repeated columns, in order", zh: 重复测量的各列（按顺序）}
  between:
    use: category
    required: false
    reference: true
    label: {en: Between-subject group, zh: 组间因素}
    words: between subjects factor, between subject, 组间因素
one_of: [[outcome, group, subject], [paired]]
options:
  levels: {contrast: false, most: 20}
  greenhouse_geisser:
    type: boolean
    default: true
    label: {en: Greenhouse-Geisser correction, zh: Greenhouse-Geisser 校正}
  adjustment:
    type: choice
    choices: [holm, bonferroni]
    default: holm
    label: {en: Adjustment of pairwise P values, zh: 两两比较的 P 值校正方法}
inputs: [primary]
assumptions:
  - {en: Subjects are independent of one another., zh: 受试者之间相互独立。}
  - {en: The residuals are roughly normal., zh: 残差近似正态。}
  - {en: "Sphericity holds, unless it is corrected for.", zh: 满足球形性（作校正时除外）。}
  - {en: Subjects with a missing measurement are like those without., zh: 有测量缺失的受试者与数据完整者无系统差异。}
tested_against: "SciPy"
example:
  stack: {columns: {bp0: 0, bp4: 4, bp8: 8}, values_to: bp, times_to: week}
  outcome: bp
  group: week
  subject: id
  between: arm
asked:
  names: >-
    repeated measures anova, rm anova, repeated measures analysis of variance, 重复测量方差分析,
    one way repeated measures anova, 单因素重复测量方差分析,
    重复测量的方差分析, 重复测量anova
  covers: [ST_ANOVA]
  gives: [trend]
