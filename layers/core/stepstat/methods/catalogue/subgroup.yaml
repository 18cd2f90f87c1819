family: models
name: {en: Subgroup analysis, zh: 亚组分析}
summary:
  en: Compares two groups overall and within subgroups, with interaction tests and a forest plot.
  zh: 在总体和各亚组中比较两组，给出交互作用检验和森林图。
roles:
  outcome: {use: outcome}
  group: {}
  subgroups: {use: category, many: true, shared: true, label: {en: Subgroup variables, zh: 亚组变量}}
  predictors: {required: false, label: {en: Covariates, zh: 协变量}}
  time: {required: false}
options:
  event: {required: true}
  levels: {most: 2}
takes: [splines, strata, cluster, entry, survey]
assumptions:
  - {en: Rows are independent., zh: 各行相互独立。}
  - {en: Subgroups are defined by what was known before treatment., zh: 亚组按处理前已知的特征划分。}
guards: [independent_rows, near_copies]
tested_against: "statsmodels"
example: {outcome: response, group: arm, subgroups: [sex, site], predictors: [age]}
asked:
  names: >-
    subgroup analysis, subgroup analyses, subgroup forest plot, forest plot of subgroups,
    亚组分析, 亚组森林图, subgroup effect
  jobs: >-
    subgroup, effect by, effect differs, effect varies, effect modification, interaction,
    亚组, 交互作用, 效应修饰
  covers: [ST_LOGISTIC, ST_LINEAR, ST_COX]
  gives: [hazard, odds, survival, agree]
