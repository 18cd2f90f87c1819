family: models
name: {en: Logistic regression, zh: Logistic 回归}
summary:
  en: Crude and adjusted odds ratios for a yes-or-no outcome.
  zh: 给出二分类结局的粗比值比和校正比值比。
roles:
  outcome: {use: category}
  predictors: {}
options:
  event: {required: true}
  firth:
    type: boolean
    default: false
    label: {en: "Firth's penalised fit, for few events or separation", zh: Firth 惩罚估计（事件少或完全分离时）}
takes: [model_terms, cluster, survey, e_value]
inputs: [screen]
assumptions:
  - {en: Rows are independent., zh: 各行相互独立。}
  - {en: Each numeric predictor is linear in the log odds., zh: 连续自变量与对数优势呈线性关系。}
  - {en: There are about 10 events or more for each parameter., zh: 每个参数约有 10 个以上事件。}
guards: [events_per_parameter, independent_rows, near_copies]
tested_against: "Public data, by SciPy or statsmodels"
example: {outcome: response, event: "yes", predictors: [arm, age, site]}
asked:
  names: >-
    unconditional logistic, binomial logistic, 非条件logistic, 非条件性logistic,
    非条件逻辑回归, 二项logistic, 逻辑斯蒂, 逻辑斯谛, logistic, logit, 逻辑回归,
    二分类logistic, 二元logistic
  gives: [odds, timeless]
  variants:
    - {key: firth, value: true, implies: ST_LOGISTIC, words: "firth, firth's"}
  siblings: [ST_SUBGROUP, ST_CONDITIONAL_LOGISTIC]
