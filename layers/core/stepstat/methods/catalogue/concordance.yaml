family: measure
name: {en: Concordance correlation, zh: 一致性相关系数（CCC）}
summary:
  en: Lin's coefficient of how closely two measurements of one quantity follow the line of identity.
  zh: 用 Lin 一致性相关系数评价同一指标的两种测量与等值线的接近程度。
roles:
  variables:
    use: number
    least: 2
    most: 2
    label: {en: Two measurements, zh: 两种测量}
  paired: {label: {en: Two paired columns, zh: 配对的两列}}
one_of: [[variables], [paired]]
assumptions:
  - {en: Each row is a different participant., zh: 每行为不同的受试者。}
  - {en: Both measurements are roughly normal and in one unit., zh: 两种测量近似正态且单位相同。}
guards: [independent_rows]
example: {paired: [marker, second_marker]}
tested_against: the delta method, in NumPy
asked:
  names: >-
    concordance correlation coefficient, lin's concordance, lin's concordance correlation,
    lin's concordance correlation coefficient, lin's ccc, 一致性相关系数, 一致相关系数
  gives: [paired, repeated, agree]
  questions: ["Lin's concordance correlation between marker and second_marker"]
