family: counts
name: {en: Chi-square test, zh: χ² 检验}
summary:
  en: Compares a categorical outcome between groups. A 2x2 table also gives the risk difference, risk ratio, odds ratio and number needed to treat.
  zh: 比较各组分类结局的分布；四格表另给出率差、相对危险度、比值比和需治疗人数。
roles:
  outcome: {use: category}
  group: {}
options:
  levels: {}
  event: {}
  yates:
    excludes: [survey]
    type: boolean
    default: false
    label: {en: Yates's continuity correction (2x2 only), zh: Yates 连续性校正（仅限四格表）}
takes: [survey]
assumptions:
  - {en: Each row is a different participant., zh: 每行为不同的受试者。}
  - {en: "Every expected count is 5 or more; otherwise the report relies on Fisher's test.", zh: 各期望频数不小于 5，否则以 Fisher 检验为准。}
guards: [small_expected, independent_rows]
tested_against: "Public data, by SciPy or statsmodels"
example: {outcome: response, group: arm}
asked:
  names: >-
    chi square, chisquare, chi2, chisq, χ2, pearson chi square, pearson's chi square, 卡方,
    pearson卡方, pearson χ2, chi squared, chi sq, cross tabulate, crosstab
  gives: [odds, risk_ratio, timeless]
  variants:
    - {key: yates, value: true, implies: ST_CHI_SQUARE, words: "yates, yates', yates's, continuity correction, 连续性校正, 连续校正, yates校正"}
    - {key: yates, value: false, words: "without yates, no yates, without continuity correction, no continuity correction, uncorrected, 不做连续性校正, 不用连续性校正, 不加连续性校正"}
  siblings: [ST_MCNEMAR, ST_MANTEL_HAENSZEL, ST_TREND]
