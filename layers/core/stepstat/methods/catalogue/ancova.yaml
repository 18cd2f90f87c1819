family: compare
name: {en: Analysis of covariance, zh: 协方差分析}
summary:
  en: Group means and their differences, adjusted for covariates such as the baseline value.
  zh: 校正基线值等协变量后，给出各组均值及组间差值。
roles:
  outcome: {}
  group: {}
  predictors: {label: {en: Covariates, zh: 协变量}}
options:
  levels: {}
assumptions:
  - {en: Rows are independent., zh: 各行相互独立。}
  - {en: Each covariate has the same straight-line slope in every group., zh: 协变量与结局呈线性关系，且各组斜率相同。}
  - {en: Covariates are not affected by the group's treatment., zh: 协变量不受分组处理的影响。}
  - {en: Residuals have equal variance and are roughly normal., zh: 残差方差齐且近似正态。}
guards: [independent_rows, near_copies]
tested_against: "statsmodels"
example: {outcome: bp8, group: arm, predictors: [bp0]}
asked:
  names: ancova, analysis of covariance, 协方差分析
  covers: [ST_ANOVA, ST_LINEAR]
  gives: [paired]
