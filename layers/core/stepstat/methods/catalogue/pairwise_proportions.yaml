family: counts
name: {en: Pairwise comparison of proportions, zh: 多个率的两两比较}
summary:
  en: Compares the proportions of three or more groups two at a time, or each with a control, with adjusted P values and risk differences.
  zh: 对三组及以上的率作两两比较或与对照组比较（χ² 分割），给出校正后的 P 值和率差。
roles:
  outcome: {use: category}
  group: {}
options:
  event: {required: true}
  levels: {contrast: false, least: 3, most: 12}
  control:
    type: level
    of: [group]
    label: {en: Control group, zh: 对照组}
    help: {en: "Left out, every pair is compared.", zh: 不指定时比较全部两两组合。}
  adjustment:
    type: choice
    choices: [holm, bonferroni]
    default: holm
    label: {en: Adjustment of pairwise P values, zh: 两两比较的 P 值校正方法}
assumptions:
  - {en: Each row is a different subject., zh: 每行来自不同的受试者。}
guards: [independent_rows]
example: {outcome: response, group: dose}
tested_against: SciPy chi2_contingency and fisher_exact; statsmodels multipletests
asked:
  names: pairwise proportions, pairwise chi square, post hoc chi square, 卡方两两比较
  covers: [ST_CHI_SQUARE]
  gives: [timeless]
  variants:
    - {key: adjustment, value: bonferroni, implies: ST_PAIRWISE_PROPORTIONS, words: "卡方分割, 卡方分割法, χ2分割"}
  questions: [Pairwise chi-square tests of response by dose, 按dose分组对response做卡方两两比较]
