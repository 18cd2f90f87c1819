family: associate
name: {en: Partial correlation, zh: 偏相关分析}
summary:
  en: The correlation of two numbers with other variables held constant, beside the unadjusted one.
  zh: 控制其他变量后两个数值变量的相关系数，并与未校正的结果对照。
roles:
  variables: {use: number, least: 2, most: 2}
  predictors: {reference: false, label: {en: Covariates to hold constant, zh: 控制变量}}
options:
  coefficient:
    type: choice
    choices: [pearson, spearman]
    default: pearson
    choice_labels:
      pearson: {en: Pearson (values), zh: Pearson（原始值）}
      spearman: {en: Spearman (ranks), zh: Spearman（秩次）}
    label: {en: Coefficient, zh: 相关系数}
assumptions:
  - {en: Each row is a different participant., zh: 每行为不同的受试者。}
  - {en: "The relations, of the values or of their ranks, are straight lines.", zh: 各变量（或其秩次）之间呈直线关系。}
guards: [independent_rows]
example: {variables: [bp0, bp4], predictors: [age, bmi]}
tested_against: statsmodels OLS
asked:
  names: partial pearson correlation, pearson partial correlation, 偏相关, 偏相关系数
  gives: [paired, trend]
  variants:
    - key: coefficient
      value: spearman
      implies: ST_PARTIAL_CORRELATION
      words: partial spearman, spearman partial, spearman's partial, partial rank correlation, spearman偏相关, 偏秩相关
  questions: ["Partial correlation between bp0 and bp4, controlling for age and bmi"]
