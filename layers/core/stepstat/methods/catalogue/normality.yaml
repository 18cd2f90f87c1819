family: describe
name: {en: Normality tests, zh: 正态性检验}
summary:
  en: Checks whether numbers are normally distributed, overall or in each group, by the Shapiro-Wilk and Lilliefors tests and Q-Q plots.
  zh: 用 Shapiro-Wilk 检验、Lilliefors 检验和 Q-Q 图，判断总体或各组的数值是否服从正态分布。
roles:
  variables: {use: number, most: 30, varies: false}
  group: {required: false}
options:
  levels: {contrast: false, least: 1}
assumptions:
  - {en: Each row is a different subject., zh: 每行来自不同的受试者。}
guards: [independent_rows]
example: {variables: [creatinine], group: arm}
tested_against: SciPy shapiro and statsmodels lilliefors
asked:
  names: >-
    test of normality, test for normality, shapiro, shapiro wilk, lilliefors, q q plot, qq plot,
    one sample kolmogorov smirnov, kolmogorov smirnov test for normality, kolmogorov smirnov test of normality,
    正态分布检验, qq图, q q图, 单样本k s, 单样本ks, 夏皮罗
  jobs: normally distributed, 正态分布
  covers: [ST_KOLMOGOROV_SMIRNOV]
  questions: [Shapiro-Wilk test of creatinine by arm, 按arm分组对creatinine做正态性检验]
