family: associate
name: {en: Kappa agreement, zh: Kappa 一致性分析}
summary:
  en: Cohen's kappa for two raters' categories, or Fleiss's for more, with weights for ordered ones.
  zh: 评价分类评定的一致性：两位评定者用 Cohen Kappa，多位用 Fleiss Kappa，有序分类可加权。
roles:
  variables: {use: category, least: 2, most: 30, varies: false, label: {en: Raters, zh: 各评定者的列}}
  paired: {use: category, label: {en: Two raters, zh: 两位评定者的列}}
one_of: [[variables], [paired]]
options:
  weights:
    type: choice
    choices: [none, linear, quadratic]
    default: none
    label: {en: Weights for ordered categories, zh: 有序分类的权重}
  # It belongs to no one column, and may name grades that no rater used.
  order: {type: levels, label: {en: "The whole scale, lowest first", zh: 完整的类别顺序（由低到高）}}
assumptions:
  - {en: Raters work independently and use the same categories., zh: 各评定者独立评定，且使用同一套类别。}
  - {en: Each row is a different subject., zh: 每行为不同的受试者。}
guards: [independent_rows]
tested_against: "statsmodels"
example: {variables: [grade, second_grade], weights: linear}
asked:
  names: kappa, cohen's kappa, fleiss, κ
  gives: [paired, repeated, agree]
  variants:
    - {key: weights, value: linear, implies: ST_KAPPA, words: "linear weight, linear weighted, linearly weighted, 线性加权, 线性权重"}
    - {key: weights, value: quadratic, implies: ST_KAPPA, words: "quadratic weight, quadratic weighted, quadratically weighted, 二次加权, 平方加权"}
    - {key: weights, value: null, implies: ST_KAPPA, words: "weighted kappa, 加权kappa"}
