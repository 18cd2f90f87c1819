family: survival
name: {en: Shared frailty model, zh: 共享脆弱模型}
summary:
  en: Cox regression with a random effect for each centre, family or patient. Gives hazard ratios within clusters, and how much the clusters differ.
  zh: 为每个中心、家庭或患者设随机效应的 Cox 回归，给出群内的风险比及各群之间的差异程度。
counts: false
roles:
  time: {}
  outcome: {use: category}
  predictors: {}
  subject:
    design: true
    label: {en: Cluster that shares a frailty, zh: 共享脆弱项的群}
    help:
      en: Rows that share an unmeasured risk, such as one hospital's patients or one patient's eyes.
      zh: 标明哪些行具有共同的未测量风险，如同一医院的患者、同一患者的双眼。
options:
  event: {required: true}
  time_unit: {}
  ties: {default: efron, of: []}
takes: [model_terms, strata, entry, split_at]
assumptions:
  - {en: "Within a cluster, hazards are proportional over time.", zh: 同一群内的风险比不随时间变化。}
  - {en: The frailties follow a gamma distribution and are unrelated to the predictors., zh: 脆弱项服从 gamma 分布，且与自变量无关。}
  - {en: Censoring is unrelated to prognosis., zh: 删失与预后无关。}
guards: [events_per_parameter, near_copies]
example: {time: followup, outcome: died, predictors: [arm, age], subject: centre, time_unit: months}
example_table: centres_followed
tested_against: the marginal likelihood, maximised in SciPy
asked:
  names: >-
    frailty model, shared frailty, gamma frailty, frailty cox, random effects cox, mixed effects cox,
    脆弱模型, 共享脆弱, 脆弱性模型, 随机效应cox
  covers: [ST_COX]
  gives: [hazard, survival]
  questions:
    - Shared frailty model of died on arm and age, clustered by centre. followup is in months.
