family: meta
name: {en: Meta-analysis, zh: Meta 分析}
summary:
  en: Pools risk ratios, odds ratios, differences or reported effects across studies, with a forest plot, heterogeneity and subgroups.
  zh: 合并各研究的相对危险度、比值比、差值或原文报告的效应量，给出森林图、异质性和亚组分析。
rows_are: studies
counts: false
roles:
  study: {}
  year: {}
  treated: {like: treated_arm}
  control: {like: control_arm}
  effect: {like: reported_effect}
  subgroups: {like: study_subgroups}
one_of: [[treated, control], [effect]]
options:
  measure: {like: effect_measure}
  pooling: {}
takes: [random_effects]
assumptions:
  - {en: "Each row is one study, and no two share participants.", zh: 每行为一项研究，各研究的对象互不重叠。}
  - {en: The studies ask the same question., zh: 各研究的问题相同。}
example_table: studies
example:
  study: study
  treated: {events: treated_events, "n": treated_total}
  control: {events: control_events, "n": control_total}
  measure: RR
  subgroups: [setting]
tested_against: statsmodels combine_effects and StratifiedTable; REML by SciPy
asked:
  names: >-
    meta analysis, meta analyses, meta analyse, meta analyze, metaanalysis, meta分析, 荟萃分析,
    合并效应量
  covers: [ST_MIXED, ST_SUBGROUP, ST_MANTEL_HAENSZEL, ST_COCHRAN_Q]
  gives: [odds, risk_ratio, hazard, rate_ratio]
  variants:
    - {key: tau2, value: DL, implies: ST_META, words: "dersimonian laird, dersimonian and laird"}
    - {key: tau2, value: PM, implies: ST_META, words: "paule mandel"}
    - {key: hartung_knapp, value: false, words: "without hartung knapp, no hartung knapp"}
glossary:
  i_squared:
    names: [I-squared, I², 异质性指数]
    en: I² is the share of the variation between studies' results that is due to real differences and not to chance. It does not say how large those differences are, which the prediction interval does.
    zh: I² 是各研究结果的变异中由真实差异（而非抽样误差）所致的比例。它不反映差异的大小，后者应看预测区间。
