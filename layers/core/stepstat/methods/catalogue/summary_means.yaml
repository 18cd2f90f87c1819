family: compare
name: {en: t test or ANOVA from summaries, zh: 由汇总数据作 t 检验或方差分析}
summary:
  en: Compares independent groups from their typed sizes, means and standard deviations, as a paper prints them. It needs no data.
  zh: 由输入的各组例数、均数和标准差比较独立样本的均数，无需原始数据。
counts: false
options:
  sizes: {type: series, required: true, most: 20, at_least: 2, at_most: 100000000, label: {en: Size of each group, zh: 各组例数}}
  means: {type: series, required: true, most: 20, above: -1.0e+15, below: 1.0e+15, label: {en: Mean of each group, zh: 各组均数}}
  sds:
    type: series
    required: true
    most: 20
    at_least: 1.0e-15
    below: 1.0e+15
    label: {en: Standard deviation of each group, zh: 各组标准差}
    help: {en: "A standard error times the square root of the size gives it.", zh: 若只有标准误，将其乘以例数的平方根即得。}
  group_names: {type: names, most: 20, label: {en: Names of the groups, zh: 各组名称}}
  test_value:
    type: number
    label: {en: "For one group, the value to compare with", zh: 单组时用于比较的已知值}
    help: {en: "For paired data, give the summaries of the differences, and 0 here.", zh: 配对资料请输入差值的例数、均数和标准差，此处填 0。}
  equal_variances:
    type: boolean
    label: {en: Assume equal variances, zh: 假定方差齐}
    help:
      en: Left out, two groups get Welch's test and more get the classic F test. The other is shown beside it.
      zh: 默认两组用 Welch 检验，多组用经典 F 检验，并同时列出另一种。
assumptions:
  - {en: The groups are different people., zh: 各组为不同的受试者。}
  - {en: "Values are roughly normal, or the groups are large.", zh: 数据近似正态，或各组例数较多。}
example: {sizes: [30, 30], means: [128.4, 135.1], sds: [11.2, 13.5], group_names: [Drug, Placebo]}
tested_against: SciPy ttest_ind_from_stats and tukey_hsd, statsmodels anova_oneway
asked:
  names: >-
    t test from summary statistics, t test from summary data, t test from summaries, anova from summary statistics,
    anova from summary data, summary t test, t test from means and standard deviations, 汇总数据t检验, 汇总数据方差分析,
    已知均数和标准差, 只有均数和标准差
  covers: [ST_T_TEST_IND, ST_T_TEST_ONE, ST_ANOVA]
