family: associate
name: {en: Spearman's rank correlation, zh: Spearman 秩相关分析}
summary:
  en: Measures how steadily two numbers or ordered categories rise or fall together, or each pair among several.
  zh: 衡量两个数值变量或有序分类变量的单调关联；多个变量时给出相关矩阵。
roles:
  variables: {least: 2, most: 20}
inputs: [primary]
assumptions:
  - {en: Each row is a different participant., zh: 每行为不同的受试者。}
  - {en: The relation does not change direction., zh: 两变量的关系是单调的。}
guards: [independent_rows]
tested_against: "Public data, by SciPy or statsmodels"
example: {variables: [age, creatinine, grade]}
asked:
  names: spearman, spearman's, rank correlation, spearman's rho, 秩相关, 等级相关, 斯皮尔曼
  gives: [ranked, paired, trend]
