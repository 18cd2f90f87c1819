family: compare
name: {en: Test of equal variances, zh: 方差齐性检验}
summary:
  en: Compares the spread of independent groups by Levene's, Bartlett's and the F test, with intervals for the standard deviations.
  zh: 用 Levene 检验、Bartlett 检验和 F 检验比较各独立组的离散程度，并给出标准差的置信区间。
roles:
  outcome: {}
  group: {}
options:
  levels: {contrast: false, most: 20}
  variance_test:
    type: choice
    choices: [levene_median, levene_mean, bartlett, f]
    choice_labels:
      levene_median: {en: "Levene's, about the medians", zh: Levene 检验（中位数）}
      levene_mean: {en: "Levene's, about the means", zh: Levene 检验（均数）}
      bartlett: {en: "Bartlett's", zh: Bartlett 检验}
      f: {en: "F, for two groups", zh: F 检验（两组）}
    default: levene_median
    label: {en: Test to report, zh: 所报告的检验}
assumptions:
  - {en: Each row is a different subject., zh: 每行来自不同的受试者。}
  - {en: "The intervals, Bartlett's test and the F test need a normal outcome in each group.", zh: 置信区间、Bartlett 检验和 F 检验要求各组结局服从正态分布。}
guards: [independent_rows]
example: {outcome: bp8, group: arm}
tested_against: SciPy levene and bartlett
asked:
  names: >-
    levene, levene's, brown forsythe, homogeneity of variance, equality of variance,
    test for equal variances, variance test, 方差齐性检验, 方差齐检验
  variants:
    - {key: variance_test, value: bartlett, implies: ST_VARIANCE, words: "bartlett, bartlett's"}
    - {key: variance_test, value: f, implies: ST_VARIANCE, words: "variance ratio test, f test of variances, f test for variances, f test of equal variances, 方差比检验"}
  questions: ["Levene's test of bp8 by arm", 按arm分组对bp8做方差齐性检验]
