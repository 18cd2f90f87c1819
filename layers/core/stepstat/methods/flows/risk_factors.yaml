family: flow
name: {en: Risk-factor analysis, zh: 危险因素分析}
summary:
  en: Table 1, a univariable screen, your check of its variables, the multivariable model and sensitivity analyses.
  zh: 基线特征表、单因素筛选、由您确认变量、多因素模型和敏感性分析。
roles:
  outcome: {use: outcome}
  time: {required: false}
  predictors: {required: false, candidates: true}
  force:
    help: null
    label: {en: Predictors that the screen must keep, zh: 强制纳入的变量}
options:
  event: {required: true}
  time_unit: {}
  threshold: {}
guards: [events_per_parameter, independent_rows, near_copies]
steps:
  - name: describe
    tool: ST_TABLE_ONE
    when: [event]
    unless: [time]
    takes: {variables: [predictors], group: [outcome]}
    critical: false
  # Groups by a censored or numeric outcome would mean nothing.
  - name: describe
    tool: ST_TABLE_ONE
    takes: {variables: [predictors, outcome]}
    critical: false
  - name: screen
    tool: ST_UNIVARIABLE
  - name: model
    goal: adjust
    inputs: {screen: screen}
    checkpoint: true
  - name: sensitivity
    tool: ST_SENSITIVITY
    inputs: {primary: model}
    critical: false
example: {outcome: response, predictors: [arm, age, bmi, site], force: [age]}
asked:
  gives: [hazard, odds, survival, screen]
