family: associate
name: {en: Kendall's tau, zh: Kendall 相关分析}
summary:
  en: Measures how often two numbers or ordered categories rank people in the same order, or each pair among several.
  zh: 用 tau-b 系数衡量两个数值变量或有序分类变量排序的一致程度；多个变量时给出相关矩阵。
roles:
  variables: {least: 2, most: 20}
assumptions:
  - {en: Each row is a different participant., zh: 每行为不同的受试者。}
  - {en: The relation does not change direction., zh: 两变量的关系是单调的。}
guards: [independent_rows]
example: {variables: [age, bp0]}
tested_against: SciPy kendalltau
asked:
  names: >-
    kendall, kendall's, kendall tau, kendall tau b, kendall's tau b, kendall correlation, kendall's correlation,
    kendall's rank correlation, kendall rank correlation, tau b, 肯德尔, 肯德尔相关, kendall相关, kendall等级相关, 肯德尔等级相关
  gives: [ranked, paired, trend]
  questions: ["Kendall's tau between age and bp0", age 与 bp0 的肯德尔相关]
