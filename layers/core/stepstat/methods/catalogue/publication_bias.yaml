family: meta
name: {en: Publication bias, zh: 发表偏倚}
summary:
  en: A funnel plot, Egger's, Begg's and Peters' tests, and trim and fill.
  zh: 漏斗图、Egger 检验、Begg 检验、Peters 检验及剪补法。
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
  - {en: "There are at least 10 studies, of different sizes.", zh: 至少有 10 项规模不同的研究。}
example_table: studies
example:
  study: study
  treated: {events: treated_events, "n": treated_total}
  control: {events: control_events, "n": control_total}
  measure: RR
tested_against: statsmodels OLS and WLS, SciPy kendalltau; trim and fill in NumPy
asked:
  names: >-
    funnel plot, egger, egger test, begg, begg test, peters test, trim and fill, small study effects,
    漏斗图, egger检验, begg检验, 剪补法, 发表偏移
  gives: [odds, risk_ratio, hazard, rate_ratio]
