family: survival
name: {en: Cox regression, zh: Cox 回归}
summary:
  en: Crude and adjusted hazard ratios, with the proportional-hazards check.
  zh: 给出粗风险比和校正风险比，并检验比例风险假定。
roles:
  time: {}
  outcome: {use: category}
  predictors: {}
options:
  event: {required: true}
  time_unit: {}
  ties: {default: efron, of: []}
takes: [model_terms, strata, cluster, entry, exposed_from, split_at, landmark, survey, e_value]
inputs: [screen]
assumptions:
  - {en: Hazards are proportional over time., zh: 风险比不随时间变化。}
  - {en: Censoring is unrelated to prognosis., zh: 删失与预后无关。}
  - {en: There are about 10 events or more for each parameter., zh: 每个参数约有 10 个以上事件。}
guards: [events_per_parameter, independent_rows, near_copies]
tested_against: "Public data, by SciPy or statsmodels"
example: {time: followup, outcome: died, predictors: [arm, age], time_unit: months}
asked:
  names: cox, proportional hazards, 比例风险
  gives: [hazard, survival]
  variants:
    - {key: ties, value: breslow, words: "breslow"}
    - {key: ties, value: efron, words: "efron"}
  siblings: [ST_SUBGROUP]
