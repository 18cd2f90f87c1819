family: compare
name: {en: Two-sample t test, zh: 两独立样本 t 检验}
summary:
  en: Compares the means of two independent groups, by Welch's test unless told otherwise.
  zh: 比较两个独立组的均值，默认采用 Welch t 检验。
roles:
  outcome: {}
  group: {}
options:
  levels: {most: 2}
  equal_variances:
    excludes: [survey]
    type: boolean
    default: false
    label: {en: Assume equal variances, zh: 假定方差齐}
takes: [survey]
inputs: [primary]
assumptions:
  - {en: Each row is a different subject., zh: 每行来自不同的受试者。}
  - {en: "The outcome is roughly normal in each group, or the groups are large.", zh: 各组结局近似正态，或样本量较大。}
guards: [independent_rows]
tested_against: "Public data, by SciPy or statsmodels"
example: {outcome: bp8, group: arm}
asked:
  names: t test, ttest, t检验
  siblings: [ST_T_TEST_PAIRED, ST_T_TEST_ONE]
  variants:
    - {key: equal_variances, value: false, implies: ST_T_TEST_IND, words: "welch, unequal variance, variances are unequal, 方差不齐, 方差不等"}
    - {key: equal_variances, value: true, implies: ST_T_TEST_IND, words: "student, equal variance, pooled variance, variances are equal, assume equal variance, assuming equal variance, 方差齐, 方差齐性, 假定方差齐, 假设方差齐, 等方差, 方差相等"}
