family: meta
name: {en: Meta-regression, zh: Meta 回归}
summary:
  en: Relates the effects of studies to their characteristics, such as dose or year, with a bubble plot.
  zh: 分析各研究的效应量与剂量、年份等研究特征的关系，并绘制气泡图。
rows_are: studies
counts: false
roles:
  study: {}
  year: {}
  treated: {like: treated_arm}
  control: {like: control_arm}
  effect: {like: reported_effect}
  proportion: {like: study_proportion}
  predictors: {label: {en: Characteristics of the studies, zh: 研究特征}}
one_of: [[treated, control], [effect], [proportion]]
options:
  measure: {like: effect_measure}
takes: [random_effects]
assumptions:
  - {en: "Each row is one study, and no two share participants.", zh: 每行为一项研究，各研究的对象互不重叠。}
  - {en: There are about 10 studies for each coefficient., zh: 每个回归系数约有 10 项研究。}
example_table: studies
example:
  study: study
  treated: {events: treated_events, "n": treated_total}
  control: {events: control_events, "n": control_total}
  measure: RR
  predictors: [dose]
tested_against: statsmodels WLS, with REML by SciPy
asked:
  names: meta regression, metaregression, meta回归
  covers: [ST_META, ST_MIXED]
  gives: [odds, risk_ratio, hazard, rate_ratio]
