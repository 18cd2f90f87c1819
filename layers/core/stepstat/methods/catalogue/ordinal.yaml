family: models
name: {en: Ordinal logistic regression, zh: 有序 Logistic 回归}
summary:
  en: Crude and adjusted odds ratios for a higher grade, with the proportional-odds check.
  zh: 给出结局处于较高等级的粗比值比和校正比值比，并检验比例优势假定。
roles:
  outcome: {use: category}
  predictors: {}
options:
  order: {like: grades}
takes: [model_terms, cluster, survey, e_value]
assumptions:
  - {en: Rows are independent., zh: 各行相互独立。}
  - {en: Each odds ratio is the same at every cut of the outcome., zh: 各比值比在结局的每个切点上相同。}
guards: [independent_rows, near_copies]
tested_against: "statsmodels"
example: {outcome: grade, predictors: [arm, age]}
asked:
  names: >-
    ordinal logistic, ordinal regression, ordered logistic, ordered logit, proportional odds,
    有序logistic, 有序回归, 有序多分类logistic, 比例优势, 等级logistic
  covers: [ST_LOGISTIC]
  gives: [odds]
