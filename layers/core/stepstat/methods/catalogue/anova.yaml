family: compare
name: {en: One-way ANOVA, zh: 单因素方差分析}
summary:
  en: Compares the means of several independent groups, with Tukey's pairs and Welch's F.
  zh: 比较多个独立组的均值，给出 Tukey 两两比较和 Welch F 检验。
roles:
  outcome: {}
  group: {}
options:
  levels: {contrast: false, most: 20}
  equal_variances:
    excludes: [survey]
    type: boolean
    default: true
    label: {en: Assume equal variances, zh: 假定方差齐}
takes: [survey]
inputs: [primary]
assumptions:
  - {en: Each row is a different subject., zh: 每行来自不同的受试者。}
  - {en: "The outcome is roughly normal in each group, or the groups are large.", zh: 各组结局近似正态，或样本量较大。}
  - {en: "The groups have equal variances, unless Welch's variant is chosen.", zh: 各组方差齐（选用 Welch 法时除外）。}
guards: [independent_rows]
tested_against: "Public data, by SciPy or statsmodels"
example: {outcome: bp8, group: site}
asked:
  names: >-
    anova, one way anova, analysis of variance, one way analysis of variance, tukey, tukey's,
    方差分析, 单因素方差分析, 单因素anova
  siblings: [ST_RM_ANOVA, ST_ANCOVA]
