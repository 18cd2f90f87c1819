family: compare
name: {en: Jonckheere-Terpstra test, zh: Jonckheere-Terpstra 检验}
summary:
  en: Tests by ranks whether a number or a grade rises or falls across ordered groups, such as doses.
  zh: 用秩检验数值或等级是否随有序分组（如剂量）升高或降低。
roles:
  outcome: {use: any}
  group: {reference: false}
options:
  levels:
    contrast: false
    least: 3
    most: 20
    label: {en: "Levels, from lowest to highest", zh: 各水平（由低到高）}
assumptions:
  - {en: Each row is a different subject., zh: 每行来自不同的受试者。}
  - {en: The order of the groups was fixed in advance., zh: 各组的顺序已事先确定。}
guards: [independent_rows]
example: {outcome: marker, group: dose}
tested_against: SciPy kendalltau and permutation_test
asked:
  names: jonckheere, jonckheere's, jonckheere terpstra, j t检验, jt检验
  covers: [ST_TREND]
  gives: [ranked, trend]
  questions: [Jonckheere-Terpstra test of marker by dose, 按dose分组对marker做Jonckheere-Terpstra检验]
