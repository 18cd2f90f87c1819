family: repeated
name: {en: Crossover trial analysis, zh: 交叉设计方差分析}
summary:
  en: Compares treatments that each subject took in turn, allowing for period. It can also assess bioequivalence.
  zh: 比较每名受试者先后接受的几种处理，并校正阶段效应；也可评价生物等效性。
counts: false
roles:
  outcome: {}
  group: {label: {en: Treatment taken in that period, zh: 该阶段接受的处理}}
  period:
    use: category
    label: {en: Period, zh: 试验阶段}
    help: {en: "Which of the trial’s periods the row is from, such as 1 or 2.", zh: 该行属于试验的第几阶段，如 1 或 2。}
    words: period variable, 阶段变量
  subject: {}
options:
  levels: {most: 8}
  bioequivalence:
    type: boolean
    default: false
    label: {en: Assess bioequivalence, zh: 评价生物等效性}
    help:
      en: Gives the ratio of geometric means, with its 90% interval against 0.80 to 1.25. Give the outcome without taking logarithms.
      zh: 给出几何均数比及其 90% 置信区间，并与 0.80～1.25 比较。结局请用未取对数的原始值。
assumptions:
  - {en: A treatment's effect does not carry over into the next period., zh: 处理的效应不会残留到下一阶段。}
  - {en: The order of treatments was assigned at random., zh: 处理的顺序是随机分配的。}
  - {en: "Errors within subjects are independent and roughly normal, with equal variance.", zh: 受试者内的误差相互独立、方差相等且近似正态。}
example_table: crossover
example: {outcome: flow, group: treatment, period: period, subject: id}
tested_against: statsmodels OLS and anova_lm
asked:
  names: >-
    crossover anova, cross over anova, crossover analysis, cross over analysis, 交叉试验分析,
    交叉设计的方差分析, 交叉设计资料的方差分析, 交叉试验方差分析
  jobs: crossover, cross over, carry over, washout, 交叉设计, 交叉试验, 洗脱期
  covers: [ST_ANOVA]
  gives: [paired]
  variants:
    - {key: bioequivalence, value: true, implies: ST_CROSSOVER, words: "bioequivalence, bioequivalent, 生物等效, 生物等效性"}
  questions:
    - Crossover ANOVA of flow by treatment, period variable period, subject id
