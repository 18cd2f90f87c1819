family: rates
name: {en: Annual percentage change, zh: 年度变化百分比}
summary:
  en: The yearly change in a rate (APC), with joinpoints and their average (AAPC) if you ask.
  zh: 估计率的年度变化百分比（APC），并可搜索连接点、计算平均年度变化百分比（AAPC）。
roles:
  year: {use: number, label: {en: Year, zh: 年份}}
  outcome: {label: {en: "Rate, such as an age-standardised one", zh: 率（如年龄标化率）}}
  standard_error:
    use: number
    required: false
    varies: false
    needs: [outcome]
    label: {en: Standard error of the rate, zh: 率的标准误}
  cases: {}
  person_time: {like: population}
  group: {required: false, reference: false}
one_of: [[outcome], [cases, person_time]]
options:
  levels: {contrast: false, least: 1}
  joinpoints:
    type: integer
    at_least: 0
    at_most: 3
    label: {en: Most joinpoints to look for, zh: 连接点个数的上限}
    help: {en: "Left out, one trend is fitted to all the years.", zh: 不指定时对全部年份拟合单一趋势。}
    told: {en: "The trend may bend at up to {value} joinpoints.", zh: "趋势至多可有 {value} 个连接点。"}
counts: false
assumptions:
  - {en: "Within a period, the rate changes by the same percentage each year.", zh: 在同一时段内，率每年按相同的百分比变化。}
  - {en: The errors of different years are independent., zh: 各年份的误差相互独立。}
example_table: registry
example: {year: year, cases: deaths, person_time: population, group: region, joinpoints: 1}
tested_against: statsmodels WLS
asked:
  names: >-
    annual percent change, estimated annual percentage change, average annual percentage change,
    average annual percent change, eapc, aapc, 年度变化百分比, 年变化百分比, 平均年度变化百分比
  gives: [trend]
  variants:
    - {key: joinpoints, value: 3, implies: ST_ANNUAL_CHANGE, words: "joinpoint, joinpoint regression, 连接点回归, 联结点回归"}
