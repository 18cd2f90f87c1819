family: flow
name: {en: Randomised trial with repeated visits, zh: 多次访视的随机对照试验}
summary:
  en: Follow-up at each visit, Table 1, a mixed model for repeated measures, and a tipping-point analysis of the missing outcomes.
  zh: 各次访视的随访情况、基线表、重复测量混合模型，以及针对缺失结局的临界点分析。
counts: false
roles:
  outcome: {}
  group: {label: {en: Randomised arm, zh: 随机分组}}
  visit: {like: scheduled_visit}
  subject: {}
  predictors: {required: false, label: {en: "Baseline covariates, such as the outcome's baseline value", zh: 基线协变量（如结局的基线值）}}
  variables: {like: characteristics}
options:
  levels: {most: 2}
  visits: {}
  primary_visit: {}
  covariance: {}
  degrees_of_freedom: {}
steps:
  - name: subjects
    tool: ST_RETENTION
    takes: {variables: [variables, predictors]}
    critical: false
  - name: describe
    tool: ST_TABLE_ONE
    takes: {variables: [variables, predictors]}
    sets: {p_values: false}
    inputs: {data: subjects}
    critical: false
  - name: model
    tool: ST_MMRM
  - name: tipping
    tool: ST_TIPPING_POINT
    title: {en: "Sensitivity analysis: tipping point", zh: 敏感性分析：临界点分析}
    sensitivity: true
    critical: false
example_table: visits
example: {outcome: score, group: arm, visit: week, subject: id, predictors: [baseline], variables: [age, sex]}
asked:
  names: longitudinal trial analysis, full longitudinal trial, 纵向试验分析, 完整的纵向试验
  covers: [ST_MMRM, ST_TIPPING_POINT, ST_TABLE_ONE]
  gives: [trend, missing]
