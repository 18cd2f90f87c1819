family: counts
name: {en: McNemar's test, zh: McNemar 检验}
summary:
  en: Compares a yes-or-no outcome within pairs, such as before and after, with the difference in proportions.
  zh: 比较配对设计（如治疗前后）的二分类结局，并给出配对率差。
roles:
  outcome: {use: category, varies: false}
  group: {}
  subject: {}
  paired: {use: category}
one_of: [[outcome, group, subject], [paired]]
options:
  levels: {most: 2}
  event: {required: true, of: [outcome, paired]}
assumptions:
  - {en: Pairs are independent of one another., zh: 各对之间相互独立。}
tested_against: "Public data, by SciPy or statsmodels"
example:
  stack: {columns: {pain_before: 0, pain_after: 1}, values_to: pain, times_to: visit}
  outcome: pain
  group: visit
  subject: id
asked:
  names: mcnemar, mcnemar's, 配对卡方, 麦克尼马尔
  covers: [ST_CHI_SQUARE]
  gives: [odds, risk_ratio, agree]
