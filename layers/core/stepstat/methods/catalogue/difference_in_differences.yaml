family: causal
name: {en: Difference in differences, zh: 双重差分}
summary:
  en: Compares the change after an intervention with the change in a control group, and tests whether their earlier trends were parallel.
  zh: 比较干预组与对照组在干预前后的变化，并检验干预前两组的趋势是否平行。
counts: false
roles:
  outcome: {use: outcome}
  group: {help: {en: "Who received the intervention, marked in the rows before it too.", zh: 是否属于干预组；干预前的行也须同样标记。}}
  period: {}
  predictors: {required: false, label: {en: Covariates, zh: 协变量}}
options:
  event: {required: true}
  levels: {most: 2, label: {en: "Treated level, then control level", zh: 干预组水平和对照组水平（按此顺序）}}
  first_period: {}
takes: [cluster]
assumptions:
  - {en: "Without the intervention, both groups would have changed by the same amount.", zh: 若无干预，两组的变化幅度相同（平行趋势）。}
  - {en: "It began at one time for all the treated, and did not reach the controls.", zh: 干预组同时开始接受干预，且对照组不受影响。}
guards: [independent_rows, near_copies]
example: {outcome: stay, group: programme, period: year, first_period: "2019", cluster: hospital}
example_table: hospital_years
tested_against: statsmodels OLS with robust errors
asked:
  names: >-
    difference in difference, differences in differences, diff in diff,
    controlled before and after, 双重差分法, 双重差分模型, 倍差法, did模型, did分析
  covers: [ST_LINEAR]
  gives: [paired, repeated, trend, timeless]
