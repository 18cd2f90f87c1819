family: describe
name: {en: Descriptive statistics, zh: 描述性统计}
summary:
  en: Summarises each variable in full, with intervals for means and proportions, a check of normality, histograms and bar charts.
  zh: 全面描述各变量，给出均值和率的置信区间、正态性检验、直方图和条形图。
roles:
  variables: {varies: false}
  group: {required: false}
options:
  levels: {contrast: false, least: 1}
takes: [survey]
guards: [independent_rows]
tested_against: "SciPy"
example: {variables: [age, creatinine, subtype, response], group: arm}
asked:
  gives: [ranked]
  siblings: [ST_MISSING]
