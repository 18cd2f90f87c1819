family: counts
name: {en: Cochran's Q test, zh: Cochran Q 检验}
summary:
  en: Compares a yes-or-no outcome over three or more times, tests or raters in the same subjects, with McNemar's pairs.
  zh: 比较同一受试者在三个及以上时间点、方法或评定者下的二分类结局，并作 McNemar 两两比较。
roles:
  outcome: {use: category, varies: false}
  group: {label: {en: Time or condition, zh: 时间点或测量条件}}
  subject: {}
  paired:
    use: category
    least: 3
    most: 12
    label: {en: "Repeated columns, in order", zh: 重复测量的各列（按顺序）}
one_of: [[outcome, group, subject], [paired]]
options:
  levels: {contrast: false, least: 3, most: 12}
  event: {required: true, of: [outcome, paired]}
  adjustment:
    type: choice
    choices: [holm, bonferroni]
    default: holm
    label: {en: Adjustment of pairwise P values, zh: 两两比较的 P 值校正方法}
assumptions:
  - {en: Subjects are independent of one another., zh: 受试者之间相互独立。}
  - {en: Subjects with a missing measurement are like those without., zh: 有测量缺失的受试者与数据完整者无系统差异。}
example: {paired: [ct, mri, ultrasound]}
example_table: three_scans
tested_against: statsmodels cochrans_q and mcnemar
asked:
  names: cochran q test, cochran's q test, cochran's q检验, 科克伦q检验
  covers: [ST_MCNEMAR]
  gives: [paired, repeated]
  questions: ["Cochran's Q test of ct, mri and ultrasound", 对ct、mri和ultrasound做Cochran Q检验]
