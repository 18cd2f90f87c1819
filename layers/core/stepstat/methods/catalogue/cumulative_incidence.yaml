family: survival
name: {en: Cumulative incidence with competing risks, zh: 竞争风险下的累积发生率}
summary:
  en: Cumulative incidence curves of each kind of event, with numbers at risk and Gray's test.
  zh: 绘制各类事件带风险人数的累积发生率曲线，并作 Gray 检验。
roles:
  time: {}
  outcome: {use: category}
  group: {required: false}
options:
  event: {required: true}
  censored:
    type: level
    of: [outcome]
    required: true
    label: {en: Censored level (no event of any kind), zh: 删失水平（未发生任何事件）}
  levels: {contrast: false}
  time_unit: {}
  survival_at: {}
assumptions:
  - {en: Censoring is unrelated to prognosis., zh: 删失与预后无关。}
  - {en: Each row records the first event only., zh: 每行只记录最先发生的事件。}
guards: [independent_rows]
tested_against: "statsmodels"
example:
  {time: followup, outcome: cause, event: cancer, censored: alive, group: arm, time_unit: months, survival_at: [12, 24]}
asked:
  names: >-
    cumulative incidence, competing risk, competing event, gray's test, gray test, aalen johansen,
    累积发生率, 累计发生率, 竞争风险, 竞争事件, gray检验
  gives: [survival]
