family: flow
name: {en: Validation of a scale, zh: 量表信效度评价}
summary:
  en: Internal consistency with item analysis, the factor structure, test-retest reliability and correlations with other measures.
  zh: 内部一致性与条目分析、因子结构、重测信度，以及与其他测量工具的相关性。
roles:
  variables: {like: items}
  subscales:
    help:
      en: Stated subscales are tested by confirmatory factor analysis. Left empty, the structure is explored.
      zh: 指定分量表时作验证性因子分析，留空则作探索性因子分析。
  reverse: {}
  retest:
    use: number
    many: true
    least: 2
    most: 2
    required: false
    described: true
    label: {en: Score at the first and at the second test, zh: 初测和重测的得分}
  criteria:
    use: number
    many: true
    least: 2
    most: 10
    required: false
    described: true
    label: {en: "The scale's score, and measures to correlate it with", zh: 量表得分及效标}
  characteristics: {}
options:
  scored: {}
guards: [independent_rows]
headed_by_name: true
steps:
  - name: describe
    tool: ST_TABLE_ONE
    when: [characteristics]
    takes: {variables: [characteristics]}
    critical: false
  - name: consistency
    tool: ST_CRONBACH
  - name: structure
    tool: ST_CONFIRMATORY_FACTORS
    when: [subscales]
    critical: false
  - name: structure
    tool: ST_FACTOR_ANALYSIS
    critical: false
  - name: retest
    tool: ST_ICC
    when: [retest]
    title: {en: Test-retest reliability, zh: 重测信度}
    takes: {variables: [retest]}
    critical: false
  - name: criteria
    tool: ST_SPEARMAN
    when: [criteria]
    title: {en: Correlation with other measures, zh: 效标关联效度}
    takes: {variables: [criteria]}
    critical: false
example:
  variables: [q1, q2, q3, q4, q5, q6, q7, q8]
  subscales: [[q1, q2, q3, q4], [q5, q6, q7, q8]]
  scored: {from: 1, to: 5}
  retest: [total, total_again]
  criteria: [total, distress]
  characteristics: [age, sex]
example_table: questionnaire
asked:
  names: >-
    scale validation, questionnaire validation, validate the scale, validate the questionnaire, psychometric properties,
    psychometric evaluation, reliability and validity, 信效度, 信效度分析, 信效度检验, 信度和效度, 量表验证
  covers: [ST_CRONBACH, ST_FACTOR_ANALYSIS]
  gives: [agree]
