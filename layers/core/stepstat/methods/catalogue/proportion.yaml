family: counts
name: {en: Proportion with its interval, zh: 率及其置信区间}
summary:
  en: Estimates a proportion, overall and by group, and can test it against a stated value.
  zh: 估计总体及各组的率，并可与给定值比较。
roles:
  outcome: {use: category, varies: false}
  group: {required: false}
options:
  event: {required: true}
  levels: {contrast: false, least: 1}
  null_proportion:
    type: number
    above: 0
    below: 1
    label: {en: "Proportion to test against, between 0 and 1", zh: 用于比较的给定率（0～1）}
  ci:
    excludes: [survey]
    type: choice
    choices: [wilson, clopper_pearson]
    default: wilson
    label: {en: Kind of interval, zh: 置信区间的算法}
takes: [survey]
assumptions:
  - {en: Each row is a different participant., zh: 每行为不同的受试者。}
guards: [independent_rows]
tested_against: "statsmodels"
example: {outcome: response, group: site, null_proportion: 0.3}
asked:
  names: binomial test, exact binomial test, one sample proportion, 二项检验, 单样本率
  gives: [timeless]
  variants:
    - {key: ci, value: clopper_pearson, words: "clopper pearson, exact interval, exact confidence interval, exact ci"}
    - {key: ci, value: wilson, words: "wilson"}
