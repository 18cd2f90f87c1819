family: compare
name: {en: Factorial ANOVA, zh: 析因设计方差分析}
summary:
  en: Compares means across two or three factors, with their interactions, simple effects and marginal means. Without interactions it analyses a randomised block design.
  zh: 分析两个或三个因素对均值的影响，给出交互作用、单独效应和边际均数；不含交互项时即随机区组设计的方差分析。
roles:
  outcome: {}
  predictors:
    use: category
    least: 2
    most: 3
    required_unless: []
    label: {en: "Factors, the treatment first", zh: 各因素（处理因素在前）}
options:
  interactions:
    type: boolean
    default: true
    label: {en: Include the interactions, zh: 纳入交互项}
    help: {en: Turn it off for a randomised block design., zh: 随机区组设计请关闭此项。}
assumptions:
  - {en: Each row is a different subject., zh: 每行来自不同的受试者。}
  - {en: "The residuals are roughly normal, with equal variances.", zh: 残差近似正态且方差齐。}
guards: [independent_rows]
example: {outcome: bp8, predictors: [arm, site]}
tested_against: statsmodels anova_lm and OLS contrasts
asked:
  names: >-
    two way anova, 2 way anova, three way anova, two factor anova, two way analysis of variance,
    factorial analysis of variance, 双因素方差分析, 两因素方差分析, 三因素方差分析, 多因素方差分析, 析因方差分析,
    析因设计的方差分析, 析因分析
  jobs: simple effect, simple main effect, 简单效应, 单独效应
  covers: [ST_ANOVA]
  variants:
    - {key: interactions, value: false, implies: ST_FACTORIAL_ANOVA, words: "randomised block anova, randomized block anova, main effects only, 随机区组方差分析, 随机区组设计方差分析, 随机区组设计的方差分析"}
  questions: [Two-way ANOVA of bp8 by arm and site, "以bp8为因变量，arm和site为自变量做双因素方差分析"]
