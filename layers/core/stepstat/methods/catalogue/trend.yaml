family: counts
name: {en: Cochran-Armitage trend test, zh: Cochran-Armitage 趋势检验}
summary:
  en: Tests whether a proportion rises or falls across ordered groups, such as doses.
  zh: 检验率是否随有序分组（如剂量）升高或降低。
roles:
  outcome: {use: category}
  group: {reference: false}
options:
  event: {required: true}
  levels:
    contrast: false
    least: 3
    label: {en: "Levels, from lowest to highest", zh: 各水平（由低到高）}
  scores:
    type: numbers
    label: {en: "A score for each level, in order", zh: 各水平的赋分（按顺序）}
assumptions:
  - {en: Each row is a different participant., zh: 每行为不同的受试者。}
  - {en: The order and the scores were fixed in advance., zh: 顺序和赋分已事先确定。}
guards: [independent_rows]
tested_against: "SciPy"
example: {outcome: response, group: dose}
asked:
  names: >-
    cochran armitage, trend test, test for trend, chi square for trend, chi square test for trend,
    趋势检验, 趋势卡方, 线性趋势检验
  covers: [ST_CHI_SQUARE]
  gives: [trend]
