family: compare
name: {en: Kruskal-Wallis test, zh: Kruskal-Wallis 检验}
summary:
  en: Compares several independent groups by ranks, with Dunn's pairwise tests.
  zh: 用秩比较多个独立组，并作 Dunn 两两比较。
roles:
  outcome: {use: any}
  group: {}
options:
  levels: {contrast: false, most: 20}
  adjustment:
    type: choice
    choices: [holm, bonferroni]
    default: holm
    label: {en: Adjustment of pairwise P values, zh: 两两比较的 P 值校正方法}
takes: [survey]
inputs: [primary]
assumptions:
  - {en: Each row is a different subject., zh: 每行来自不同的受试者。}
  - {en: A shift describes the groups well only if their distributions have a similar shape., zh: 各组分布形状相近时，位置差才能概括组间差异。}
guards: [independent_rows]
tested_against: "Public data, by SciPy or statsmodels"
example: {outcome: creatinine, group: site}
asked:
  names: kruskal, kruskal wallis, kruskal wallis h, k w, h检验, kruskal wallis秩和
  covers: [FLOW_COMPARE]
  gives: [ranked]
  variants:
    - {key: adjustment, value: bonferroni, words: "bonferroni, bonferroni校正"}
    - {key: adjustment, value: holm, words: "holm, holm校正"}
