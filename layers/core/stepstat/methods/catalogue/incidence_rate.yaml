family: rates
name: {en: Incidence rate, zh: 发病密度}
summary:
  en: Events per person-time with exact intervals, and the ratio and difference of rates between groups.
  zh: 计算每单位人时的事件数及其确切置信区间，并给出组间的率比和率差。
roles:
  outcome: {use: category, varies: false}
  cases: {}
  person_time: {required: true}
  group: {required: false}
one_of: [[outcome], [cases]]
options:
  event: {required: true}
  levels: {}
  time_unit: {of: [person_time], label: {en: Unit of the person-time column, zh: 人时列的单位}}
  rate_unit:
    type: choice
    choices: [days, weeks, months, years]
    label: {en: Unit of time for the rates, zh: 率的时间单位}
    help: {en: "Person-years, unless you choose.", zh: 默认为人年。}
  rate_per: {}
assumptions:
  - {en: "Events are independent, and the rate is steady over follow-up.", zh: 各事件相互独立，随访期间发生率恒定。}
  - {en: "For a first event, person-time stops when it occurs.", zh: 分析首次事件时，人时计至事件发生为止。}
guards: [independent_rows]
example: {outcome: died, person_time: followup, group: arm, time_unit: months}
tested_against: statsmodels' exact Poisson intervals and tests
asked:
  names: incidence density, person time rate, person years rate, exact poisson interval, 发病密度, 人年发病率, 人时发病率
  jobs: incidence rate, rate difference, person years, person time, 人年, 率差
  gives: [rate_ratio]
