family: survival
name: {en: Fine-Gray regression, zh: Fine-Gray 竞争风险回归}
summary:
  en: Subdistribution hazard ratios under competing risks, beside the cause-specific ones.
  zh: 在竞争风险下估计部分分布风险比，并列出原因别风险比。
roles:
  time: {}
  outcome: {use: category}
  predictors: {}
  entry: {excludes: [cluster]}
options:
  event: {required: true}
  censored:
    type: level
    of: [outcome]
    required: true
    label: {en: Censored level (no event of any kind), zh: 删失水平（未发生任何事件）}
  time_unit: {}
takes: [model_terms, strata, cluster, split_at, landmark, e_value]
assumptions:
  - {en: Subdistribution hazards are proportional over time., zh: 部分分布风险比不随时间变化。}
  - {en: Censoring is unrelated to prognosis and to the predictors., zh: 删失与预后及自变量无关。}
guards: [one_row_each, events_per_parameter, independent_rows, near_copies]
tested_against: "The formula, in NumPy"
example: {time: followup, outcome: cause, event: cancer, censored: alive, predictors: [arm, age, site]}
asked:
  names: >-
    fine gray, fine and gray, subdistribution, subdistribution hazard, competing risk regression,
    竞争风险回归, 竞争风险模型, 部分分布风险
  covers: [ST_CUMULATIVE_INCIDENCE, ST_CAUSE_SPECIFIC]
  gives: [hazard, survival]
