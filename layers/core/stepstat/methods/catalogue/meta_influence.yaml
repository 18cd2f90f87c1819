family: meta
name: {en: Leave-one-out and cumulative meta-analysis, zh: 逐一剔除与累积 Meta 分析}
summary:
  en: Repeats a meta-analysis without each study in turn and, given their years, as the studies accumulated.
  zh: 逐一剔除各研究后重复 Meta 分析；指定年份时，另按时间顺序作累积 Meta 分析。
rows_are: studies
counts: false
roles:
  study: {}
  year: {}
  treated: {like: treated_arm}
  control: {like: control_arm}
  effect: {like: reported_effect}
  proportion: {like: study_proportion}
one_of: [[treated, control], [effect], [proportion]]
options:
  measure: {like: effect_measure}
  transform: {like: proportion_transform}
  pooling: {}
takes: [random_effects]
assumptions:
  - {en: "Each row is one study, and no two share participants.", zh: 每行为一项研究，各研究的对象互不重叠。}
example_table: studies
example:
  study: study
  treated: {events: treated_events, "n": treated_total}
  control: {events: control_events, "n": control_total}
  measure: RR
  year: year
tested_against: statsmodels WLS, with REML by SciPy
asked:
  names: >-
    leave one out meta analysis, leave one study out, cumulative meta analysis, 累积meta分析,
    逐一剔除研究, meta分析的敏感性分析
  covers: [ST_META]
  gives: [odds, risk_ratio, hazard, rate_ratio]
