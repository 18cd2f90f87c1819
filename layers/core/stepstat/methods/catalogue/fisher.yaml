family: counts
name: {en: Fisher's exact test, zh: Fisher 确切概率法}
summary:
  en: Compares a categorical outcome between groups, however small the counts. A 2x2 table also gives the risk difference, risk ratio and odds ratio.
  zh: 比较各组分类结局的分布，适用于频数较小的情形；四格表另给出率差、相对危险度和比值比。
roles:
  outcome: {use: category}
  group: {}
options:
  levels: {}
  event: {}
assumptions:
  - {en: Each row is a different participant., zh: 每行为不同的受试者。}
guards: [independent_rows]
tested_against: "Public data, by SciPy or statsmodels"
example: {outcome: subtype, event: basal, group: arm}
asked:
  names: >-
    fisher, fisher's, fisher exact, fisher's exact, exact test, 确切概率, 精确概率, 精确检验,
    费舍尔, 确切检验
  gives: [odds, risk_ratio, timeless]
