family: meta
name: {en: Meta-analysis of proportions, zh: 单组率的 Meta 分析}
summary:
  en: Pools a prevalence, or a response rate in one group, across studies, with a forest plot and subgroups.
  zh: 合并各研究的患病率或单组有效率，给出森林图和亚组分析。
rows_are: studies
counts: false
roles:
  study: {}
  year: {}
  proportion: {like: study_proportion}
  subgroups: {like: study_subgroups}
options:
  transform: {like: proportion_transform}
  pooling:
    choices: [random, common]
    choice_labels:
      random: {en: random effects, zh: 随机效应模型}
      common: {en: common (fixed) effect, zh: 固定效应模型}
takes: [random_effects]
assumptions:
  - {en: "Each row is one study, and no two share participants.", zh: 每行为一项研究，各研究的对象互不重叠。}
example_table: studies
example: {study: study, proportion: {events: control_events, "n": control_total}}
tested_against: statsmodels WLS and combine_effects; likelihoods in SciPy
asked:
  names: >-
    meta analysis of prevalence, meta analysis of single proportions, proportional meta analysis,
    single arm meta analysis, prevalence meta analysis, pooled prevalence, 单组率meta分析,
    率的meta分析, 患病率的meta分析, 单臂meta分析
  covers: [ST_META, ST_MIXED, ST_SUBGROUP]
