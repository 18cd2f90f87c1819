family: design
name: {en: Regression with multiple imputation, zh: 多重插补回归}
summary:
  en: Imputes missing predictors, and shows the pooled regression beside the complete-case one.
  zh: 对缺失的自变量作多重插补，并列给出合并后的回归结果和完整病例分析结果。
counts: false
roles:
  outcome: {use: outcome}
  predictors: {}
  auxiliary:
    use: any
    many: true
    required: false
    label: {en: Auxiliary variables for the imputation only, zh: 仅用于插补的辅助变量}
  time: {required: false}
  person_time: {needs: [family=poisson, family=negative_binomial]}
options:
  event: {required: true, excludes: [family=ordinal]}
  family:
    type: choice
    choices: [poisson, negative_binomial, ordinal]
    choice_labels:
      poisson: {en: Poisson regression, zh: Poisson 回归}
      negative_binomial: {en: negative binomial regression, zh: 负二项回归}
      ordinal: {en: ordinal logistic regression, zh: 有序 Logistic 回归}
    excludes: [time]
    label: {en: Another kind of regression, zh: 其他回归类型}
    help:
      en: "Left out, it is linear, logistic or Cox regression, by the outcome."
      zh: 不指定时，按结局采用线性、Logistic 或 Cox 回归。
    told: {en: "The model is {value}.", zh: "模型为{value}。"}
  order: {like: grades, needs: [family=ordinal]}
  imputations: {of: [], help: null}
imputes: true
takes: [model_terms, strata, cluster, entry, exposed_from, split_at, landmark, survey, e_value]
assumptions:
  - {en: "Values are missing at random, given the other variables.", zh: 给定其他变量后，数据为随机缺失。}
  - {en: Rows are independent., zh: 各行相互独立。}
guards: [independent_rows, near_copies]
random: true
tested_against: "mice for pooling; statsmodels for complete cases only"
example: {outcome: response, predictors: [creatinine, arm, site], auxiliary: [age]}
asked:
  names: multiple imputation, multiply impute, impute, imputation, 多重插补, 多重填补, 插补
  jobs: >-
    missing covariates, missing data, missing values, missingness, complete case, 缺失
  settings:
    imputations: imputations, imputed data sets, imputed datasets, 次插补, 个插补数据集, 插补次数
  covers: [ST_LOGISTIC, ST_LINEAR, ST_COX]
  gives: [missing, hazard, odds, survival]
