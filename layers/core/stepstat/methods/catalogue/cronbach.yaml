family: measure
name: {en: Cronbach's alpha, zh: Cronbach α 系数}
summary:
  en: The internal consistency of a scale and its subscales, with an analysis of each item.
  zh: 评价量表及各分量表的内部一致性，并作条目分析。
roles:
  variables: {like: items, least: 2}
takes: [subscales, reverse, scored]
assumptions:
  - {en: Each row is a different participant., zh: 每行为不同的受试者。}
  - {en: The items measure one trait and are scored in one direction., zh: 各条目测量同一特质，且计分方向一致。}
guards: [independent_rows]
example: {variables: [q1, q2, q3, q4]}
example_table: questionnaire
tested_against: statsmodels two-way ANOVA (Hoyt's form)
asked:
  names: >-
    cronbach, cronbach's, cronbach alpha, coefficient alpha, internal consistency, item analysis, item total correlation,
    kr 20, cronbach α, cronbach's α, 克朗巴赫, 克隆巴赫, 克朗巴赫系数, 内部一致性, 内部一致性信度, 条目分析
  gives: [agree]
  questions: ["Cronbach's alpha of q1, q2, q3 and q4", q1、q2、q3、q4 的内部一致性]
