family: compare
name: {en: Paired t test, zh: 配对 t 检验}
summary:
  en: Tests the mean difference between two measurements of the same subjects.
  zh: 检验同一受试者两次测量之差的均值。
roles:
  outcome: {}
  group: {}
  subject: {}
  paired: {}
one_of: [[outcome, group, subject], [paired]]
options:
  levels: {most: 2}
inputs: [primary]
assumptions:
  - {en: Subjects are independent of one another., zh: 受试者之间相互独立。}
  - {en: "The differences are roughly normal, or there are many pairs.", zh: 差值近似正态，或样本量较大。}
tested_against: "Public data, by SciPy or statsmodels"
example:
  stack: {columns: {bp0: 0, bp8: 8}, values_to: bp, times_to: week}
  outcome: bp
  group: week
  subject: id
asked:
  names: paired t, paired t test, 配对t检验, 配对样本t检验
  covers: [ST_T_TEST_IND, FLOW_BEFORE_AFTER]
