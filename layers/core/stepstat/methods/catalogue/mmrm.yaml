family: repeated
name: {en: Mixed model for repeated measures (MMRM), zh: 重复测量混合模型（MMRM）}
summary:
  en: Least-squares means of each group at each visit, and their differences, keeping those who missed visits.
  zh: 给出各组在各次访视的最小二乘均数及组间差值，有访视缺失者也可纳入。
counts: false
roles:
  outcome: {}
  group: {}
  visit: {like: scheduled_visit}
  subject: {}
  predictors: {required: false, label: {en: "Covariates, such as the baseline value", zh: 协变量（如基线值）}}
  by_visit:
    use: any
    many: true
    required: false
    reference: true
    shared: true
    apart_from: [outcome, group, visit, subject]
    label: {en: Covariates with an effect for each visit, zh: 与访视有交互作用的协变量}
    told: {en: "The effect of {value} may differ between visits.", zh: "{value} 的效应可随访视而不同。"}
options:
  levels: {most: 8}
  visits: {}
  primary_visit: {}
  covariance: {}
  degrees_of_freedom: {}
assumptions:
  - {en: "Subjects are independent, and each stays in one group.", zh: 受试者之间相互独立，且各自只属于一个组。}
  - {en: "Residuals are roughly normal, with the same covariance in each group.", zh: 残差近似正态，各组的协方差相同。}
  - {en: Missed measurements are missing at random., zh: 缺失的测量为随机缺失。}
example_table: visits
example: {outcome: score, group: arm, visit: week, subject: id, predictors: [baseline]}
tested_against: the restricted likelihood, in NumPy
asked:
  names: >-
    mmrm, mixed model for repeated measures, mixed model repeated measures, 重复测量混合模型,
    重复测量混合效应模型, 重复测量的混合效应模型
  covers: [ST_MIXED]
  gives: [trend]
  variants:
    - {key: degrees_of_freedom, value: kenward_roger, words: "kenward roger"}
    - {key: covariance, value: unstructured, words: "unstructured covariance, 非结构化协方差, 无结构协方差"}
    - {key: covariance, value: toeplitz, words: "toeplitz"}
    - {key: covariance, value: compound_symmetry, words: "compound symmetry, 复合对称"}
  questions:
    - MMRM of score by arm, visit variable week, subject id, adjusted for baseline
    - 对 score 做重复测量混合模型，分组 arm，访视变量 week，编号 id，校正 baseline
