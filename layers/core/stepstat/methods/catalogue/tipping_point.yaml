family: repeated
name: {en: Tipping-point analysis, zh: 缺失数据的临界点分析}
summary:
  en: How much worse or better the missing values of a numeric outcome would have to be to change a trial's conclusion.
  zh: 评估缺失的连续结局需要偏离多少，才会改变试验的结论。
counts: false
random: true
roles:
  outcome: {described: true}
  group: {label: {en: Randomised arm, zh: 随机分组}}
  predictors: {required: false, label: {en: Baseline covariates, zh: 基线协变量}}
  visit: {like: scheduled_visit, required: false, needs: [subject]}
  subject: {required: false, needs: [visit]}
options:
  levels: {most: 2}
  visits: {}
  primary_visit: {}
  imputations:
    default: 200
    at_least: 20
    at_most: 1000
    of: []
    help: {en: More give a steadier tipping point., zh: 次数越多，临界点越稳定。}
assumptions:
  - {en: "The outcome is roughly normal, given the arm and the covariates.", zh: 给定组别和协变量后，结局近似正态。}
  - {en: Every randomised participant has at least one row., zh: 每名随机分组的受试者至少有一行记录。}
guards: [independent_rows]
example_table: visits
example: {outcome: score, group: arm, visit: week, subject: id, predictors: [baseline], imputations: 20}
tested_against: the limit of many imputations, in NumPy
asked:
  names: >-
    tipping point, delta adjustment, delta adjusted, 临界点分析, 翻转点分析, 引爆点分析
  jobs: missing not at random, mnar, 非随机缺失
  covers: [ST_MULTIPLE_IMPUTATION]
  gives: [missing]
