family: survival
name: {en: Life table, zh: 寿命表}
summary:
  en: Survival and hazard in intervals of follow-up, by the actuarial method. It suits times that are known only to the interval.
  zh: 用寿命表法（精算法）估计各随访区间的生存率和风险率，适用于只知道所在区间的生存时间。
roles:
  time: {}
  outcome: {use: category}
  group: {required: false}
options:
  event: {required: true}
  levels: {contrast: false}
  time_unit: {}
  width:
    type: number
    above: 0
    label:
      en: "Width of the intervals, in the unit of the follow-up time (from the data unless given)"
      zh: 区间宽度（单位同随访时间；未指定时由数据确定）
assumptions:
  - {en: Censoring is unrelated to prognosis., zh: 删失与预后无关。}
  - {en: Those withdrawn in an interval were at risk for half of it., zh: 区间内的删失者平均观察了半个区间。}
guards: [independent_rows]
example: {time: followup, outcome: died, group: arm, time_unit: months}
tested_against: the formulas, in NumPy
asked:
  names: life table, lifetable, actuarial method, actuarial survival, 寿命表, 寿命表法, 生命表, 精算法
  covers: [ST_KAPLAN_MEIER]
  gives: [survival, median_survival]
  questions:
    - Life table of died by arm. followup is in months.
    - 按arm做died的寿命表，followup单位是月
