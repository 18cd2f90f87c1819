family: survival
name: {en: Cause-specific hazards regression, zh: 原因别风险回归}
summary:
  en: A Cox model for the event of interest and one for each competing event, each with the others censored.
  zh: 对目标事件和每种竞争事件分别拟合 Cox 模型，其余事件按删失处理。
roles:
  time: {}
  outcome: {use: category}
  predictors: {}
options:
  event: {required: true}
  censored:
    type: level
    of: [outcome]
    required: true
    label: {en: Censored level (no event of any kind), zh: 删失水平（未发生任何事件）}
  time_unit: {}
  ties: {default: efron, of: []}
takes: [model_terms, strata, cluster, entry, split_at, landmark, e_value]
assumptions:
  - {en: The hazards of each cause are proportional over time., zh: 各原因别风险比不随时间变化。}
  - {en: Censoring is unrelated to prognosis., zh: 删失与预后无关。}
guards: [events_per_parameter, independent_rows, near_copies]
example: {time: followup, outcome: cause, event: cancer, censored: alive, predictors: [arm, age]}
tested_against: statsmodels PHReg
asked:
  names: >-
    cause specific, cause specific hazard, cause specific hazard ratio,
    cause specific cox, 原因别, 原因别风险, 原因别风险模型, 特定原因风险
  covers: [ST_COX]
  gives: [hazard, survival]
