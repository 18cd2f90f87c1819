family: rates
name: {en: Standardised incidence or mortality ratio, zh: 标化发病比或标化死亡比}
summary:
  en: Observed over expected events (SIR or SMR), by indirect standardisation to a reference population.
  zh: 按参照人群作间接标准化，计算实际事件数与期望事件数之比（SIR 或 SMR）。
roles:
  outcome: {use: category, varies: false}
  cases: {}
  expected:
    use: number
    varies: false
    label: {en: Expected events, zh: 期望事件数}
    words: expected, 期望, 期望数, 预期
  reference_rate:
    use: number
    varies: false
    label: {en: Rate in the reference population, zh: 参照人群的率}
    help:
      en: The rate for each row's age, sex and period, in the person-time's unit unless you choose another.
      zh: 与该行的年龄、性别和时期相对应的率，除非另行指定，其时间单位与人时相同。
    words: reference rate, 参照率, 标准率
  person_time: {required: true}
  group: {required: false, reference: false}
one_of:
  - [cases, expected]
  - [cases, reference_rate, person_time]
  - [outcome, expected]
  - [outcome, reference_rate, person_time]
options:
  event: {required: true}
  levels: {contrast: false, least: 1}
  rate_per:
    required: true
    needs: [reference_rate]
    label: {en: "The reference rates are per, such as 100000", zh: 参照率的比例基数（如 100000）}
  rate_unit:
    type: choice
    choices: [days, weeks, months, years]
    needs: [reference_rate]
    label: {en: Unit of time of the reference rates, zh: 参照率的时间单位}
  ratio:
    type: choice
    choices: [sir, smr]
    default: sir
    choice_labels:
      sir: {en: Standardised incidence ratio (SIR), zh: 标化发病比（SIR）}
      smr: {en: Standardised mortality ratio (SMR), zh: 标化死亡比（SMR）}
    label: {en: Name of the ratio, zh: 指标名称}
counts: false
assumptions:
  - {en: Events are independent., zh: 各事件相互独立。}
  - {en: The reference rates are known without error., zh: 参照率没有抽样误差。}
example_table: registry
example: {cases: deaths, expected: expected, group: region, ratio: smr}
tested_against: statsmodels' exact Poisson intervals and tests
asked:
  names: >-
    standardised incidence ratio, standardized incidence ratio, indirect standardisation, indirect
    standardization, 标化发病比, 标准化发病比, 间接标准化, 间接标化
  jobs: sir, smr, observed to expected
  variants:
    - key: ratio
      value: smr
      implies: ST_STANDARDISED_RATIO
      words: smr, standardised mortality ratio, standardized mortality ratio, 标化死亡比, 标准化死亡比
