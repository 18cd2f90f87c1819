family: flow
name: {en: Complex survey study, zh: 复杂抽样调查研究}
summary:
  en: For NHANES and the like. A weighted Table 1, the prevalence, an exposure's crude and adjusted effect, and its curve or its subgroups.
  zh: 适用于 NHANES 等数据：加权基线表、患病率、暴露校正前后的效应，以及剂量-反应曲线或亚组分析。
counts: false
roles:
  outcome: {use: outcome}
  time: {required: false}
  group: {taken_from: [predictors], label: {en: Exposure in groups, zh: 分类暴露变量}}
  exposure: {like: numeric_exposure, term: true, taken_from: [predictors], label: {en: Numeric exposure, zh: 连续暴露变量}}
  predictors: {required: false, label: {en: Covariates to adjust for, zh: 校正的协变量}}
  subgroups: {required: false, shared: true, needs: [group]}
  variables: {like: characteristics}
  survey: {required: true}
one_of: [[group], [exposure]]
options:
  event: {required: true}
  levels: {}
takes: [per, quantiles]
guards: [events_per_parameter, near_copies]
steps:
  - name: describe
    tool: ST_TABLE_ONE
    when: [group]
    takes: {variables: [variables, predictors, subgroups]}
    critical: false
  - name: describe
    tool: ST_TABLE_ONE
    when: [event]
    unless: [time]
    takes: {variables: [exposure, variables, predictors], group: [outcome]}
    critical: false
  - name: describe
    tool: ST_TABLE_ONE
    takes: {variables: [exposure, variables, predictors, outcome]}
    critical: false
  - name: prevalence
    tool: ST_PROPORTION
    title: {en: Weighted prevalence, zh: 加权患病率}
    when: [event]
    unless: [time]
    critical: false
  - name: model
    goal: adjust
    takes: {exposure: [exposure, group]}
  - name: curve
    tool: ST_SPLINE
    when: [exposure]
    critical: false
  - name: subgroups
    tool: ST_SUBGROUP
    when: [subgroups]
    critical: false
example:
  outcome: hypertension
  group: smoking
  predictors: [age, sex]
  subgroups: [sex]
  survey: {weights: weight, strata: stratum, cluster: psu}
example_table: health_survey
asked:
  names: >-
    complex survey analysis, full survey analysis, nhanes analysis, nhanes paper, 复杂抽样分析, 复杂抽样调查分析,
    nhanes分析
  covers: [ST_TABLE_ONE, ST_PROPORTION, ST_LOGISTIC, ST_LINEAR, ST_COX, ST_SUBGROUP, ST_SPLINE]
  gives: [odds, hazard, survival, trend, table]
