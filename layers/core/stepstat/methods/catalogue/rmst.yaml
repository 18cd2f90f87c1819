family: survival
name: {en: Restricted mean survival time, zh: 限制性平均生存时间}
summary:
  en: The mean event-free time up to a horizon, with its difference and ratio between groups. Hazards need not be proportional.
  zh: 估计截止时点之前的平均无事件时间，并给出组间差值和比值，不要求比例风险假定。
roles:
  time: {}
  outcome: {use: category}
  group: {required: false}
options:
  event: {required: true}
  levels: {}
  time_unit: {}
  tau:
    type: number
    of: [time]
    above: 0
    on_time_scale: true
    label:
      en: "Horizon τ, in the unit of the follow-up time (from the data unless given)"
      zh: 截止时点 τ（单位同随访时间；未指定时由数据确定）
assumptions:
  - {en: Censoring is unrelated to prognosis., zh: 删失与预后无关。}
  - {en: The horizon was fixed before the data were seen., zh: 截止时点在看到数据之前已确定。}
guards: [independent_rows]
tested_against: "statsmodels"
example: {time: followup, outcome: died, group: arm, time_unit: months, tau: 24}
asked:
  names: >-
    rmst, rmtl, restricted mean, restricted mean survival, restricted mean survival time,
    restricted mean time lost, 限制性平均生存时间, 限制平均生存时间, 受限平均生存时间, 限制性平均生存期,
    限制性平均损失时间
  gives: [survival]
  settings:
    tau: tau, τ, horizon, time horizon, truncation time, truncated at, 截止时点, 截止时间, 截断时间, 截至
  questions:
    - Compare restricted mean survival time by arm up to 24 months. followup is in months.
    - 2-year RMST by arm. followup is in months.
    - RMST by arm with tau = 2 years. followup is in months.
    - RMST by arm, tau = 24. followup is in months.
    - 比较arm两组2年内的限制性平均生存时间，followup单位是月
glossary:
  rmst:
    names: [restricted mean survival time, restricted mean, RMST, RMTL, 限制性平均生存时间]
    en: Restricted mean survival time (RMST) is the average time free of the event up to a chosen horizon, which is the area under the survival curve. The rest of that period is the restricted mean time lost (RMTL).
    zh: 限制性平均生存时间（RMST）是选定的截止时点之前未发生事件的平均时间，即生存曲线下的面积；该时段的其余部分为限制性平均损失时间（RMTL）。
