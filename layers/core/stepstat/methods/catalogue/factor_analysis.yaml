family: measure
name: {en: Exploratory factor analysis, zh: 探索性因子分析}
summary:
  en: Finds the traits behind a scale's items, with rotated loadings, the KMO measure and Bartlett's test.
  zh: 探索量表条目背后的公因子，给出旋转后的载荷、KMO 值和 Bartlett 球形检验。
roles:
  variables: {like: items}
options:
  factors: {type: integer, at_least: 1, at_most: 20, label: {en: Number of factors, zh: 因子个数}}
  retain: {}
  extraction:
    type: choice
    choices: [principal_axis, maximum_likelihood]
    default: principal_axis
    choice_labels:
      principal_axis: {en: principal axis factoring, zh: 主轴因子法}
      maximum_likelihood: {en: maximum likelihood, zh: 极大似然法}
    label: {en: Extraction, zh: 提取方法}
    help:
      en: SPSS's Factor command extracts principal components unless told otherwise. For that, use principal component analysis.
      zh: SPSS 的因子分析默认提取主成分。如需相同的结果，请用主成分分析。
  rotation: {default: oblimin}
takes: [reverse, scored]
assumptions:
  - {en: Each row is a different participant., zh: 每行为不同的受试者。}
  - {en: The variables are related by straight lines., zh: 变量间呈直线关系。}
guards: [independent_rows]
example: {variables: [q1, q2, q3, q4, q5, q6, q7, q8]}
example_table: questionnaire
tested_against: statsmodels Factor
asked:
  names: >-
    efa, kmo, kaiser meyer olkin, principal axis factoring,
    做因子分析, 作因子分析, 进行因子分析, 探索性因素分析
  questions: ["Exploratory factor analysis of q1, q2, q3, q4, q5, q6, q7 and q8"]
