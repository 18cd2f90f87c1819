family: measure
name: {en: Principal component analysis, zh: 主成分分析}
summary:
  en: Reduces many correlated numbers to a few components, with loadings and a scree plot.
  zh: 将多个相关的数值变量概括为少数主成分，给出载荷和碎石图。
roles:
  variables: {use: number, least: 3, most: 100}
options:
  components: {type: integer, at_least: 1, at_most: 20, label: {en: Number of components, zh: 主成分个数}}
  retain: {}
  rotation: {default: none}
assumptions:
  - {en: Each row is a different participant., zh: 每行为不同的受试者。}
  - {en: The variables are related by straight lines., zh: 变量间呈直线关系。}
guards: [independent_rows]
example: {variables: [q1, q2, q3, q4, q5, q6, q7, q8]}
example_table: questionnaire
tested_against: statsmodels PCA and factor rotation
asked:
  names: principal component, principal components analysis, 主成分
  questions: ["Principal component analysis of q1, q2, q3, q4, q5, q6, q7 and q8"]
