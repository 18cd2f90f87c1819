family: counts
name: {en: Bowker and Stuart-Maxwell tests, zh: Bowker 检验与 Stuart-Maxwell 检验}
summary:
  en: Extends McNemar's test to paired outcomes with three or more categories, with tests of symmetry and of marginal homogeneity.
  zh: McNemar 检验在配对多分类资料上的推广，包括对称性检验和边际齐性检验。
roles:
  outcome: {use: category, varies: false}
  group: {label: {en: Time or condition, zh: 时间点或测量条件}}
  subject: {}
  paired: {use: category}
one_of: [[outcome, group, subject], [paired]]
options:
  levels: {contrast: false, most: 2}
  symmetry_test:
    type: choice
    choices: [bowker, stuart_maxwell]
    choice_labels:
      bowker: {en: Symmetry (Bowker), zh: 对称性（Bowker）}
      stuart_maxwell: {en: Marginal homogeneity (Stuart-Maxwell), zh: 边际齐性（Stuart-Maxwell）}
    default: bowker
    label: {en: Test to report, zh: 所报告的检验}
assumptions:
  - {en: Pairs are independent of one another., zh: 各对之间相互独立。}
  - {en: Both measurements use the same categories., zh: 两次测量使用同一套类别。}
example: {paired: [grade, second_grade]}
tested_against: statsmodels SquareTable
asked:
  names: bowker, bowker's, mcnemar bowker, test of symmetry, symmetry test, 对称性检验
  covers: [ST_MCNEMAR, ST_CHI_SQUARE]
  gives: [paired]
  variants:
    - {key: symmetry_test, value: stuart_maxwell, implies: ST_SYMMETRY, words: "stuart maxwell, marginal homogeneity, 边际齐性, 边缘齐性, 边际同质性"}
  questions: ["Bowker's test of grade and second_grade", 对grade和second_grade做McNemar-Bowker检验]
