family: flow
name: {en: Full meta-analysis, zh: 完整的 Meta 分析}
summary:
  en: The pooled estimate with its forest plot and subgroups, any meta-regression, publication bias, and leaving out each study.
  zh: 合并效应量及森林图、亚组分析、Meta 回归、发表偏倚和逐一剔除的敏感性分析。
rows_are: studies
counts: false
roles:
  study: {}
  year: {}
  treated: {like: treated_arm}
  control: {like: control_arm}
  effect: {like: reported_effect}
  proportion: {like: study_proportion}
  subgroups: {like: study_subgroups}
  predictors: {required: false, described: true, label: {en: Characteristics for a meta-regression, zh: 用于 Meta 回归的研究特征}}
one_of: [[treated, control], [effect], [proportion]]
options:
  measure: {like: effect_measure}
  transform: {like: proportion_transform}
  pooling: {}
takes: [random_effects]
steps:
  - name: pooled
    tool: ST_META_PROPORTION
    when: [proportion]
  - name: pooled
    tool: ST_META
  - name: regression
    tool: ST_META_REGRESSION
    when: [predictors]
    critical: false
  - name: bias
    tool: ST_PUBLICATION_BIAS
    critical: false
  - name: influence
    tool: ST_META_INFLUENCE
    title: {en: Leaving out each study, zh: 逐一剔除各研究}
    sensitivity: true
    critical: false
example_table: studies
example:
  study: study
  treated: {events: treated_events, "n": treated_total}
  control: {events: control_events, "n": control_total}
  measure: RR
  year: year
  subgroups: [setting]
  predictors: [dose]
asked:
  names: complete meta analysis, systematic review, 系统评价, 系统综述
  covers: [
    ST_META, ST_META_PROPORTION, ST_META_REGRESSION, ST_PUBLICATION_BIAS, ST_META_INFLUENCE,
    ST_MIXED, ST_SUBGROUP,
  ]
  gives: [odds, risk_ratio, hazard, rate_ratio]
