family: causal
name: {en: Interrupted time series, zh: 中断时间序列分析}
summary:
  en: The change in level and in trend of a series after an intervention, from one row for each period.
  zh: 估计干预后时间序列的水平变化和趋势变化，每个时期一行数据。
counts: false
rows_are: periods
roles:
  outcome: {help: {en: "A measurement, a rate or a count for each period.", zh: 每个时期的测量值、率或事件数。}}
  period: {}
  person_time: {excludes: [distribution=normal], label: {en: Population or person-time, zh: 人口数或人时}}
options:
  first_period: {}
  distribution:
    type: choice
    choices: [normal, poisson]
    choice_labels:
      normal: {en: measurements or rates, zh: 测量值或率}
      poisson: {en: counts of events, zh: 事件数}
    label: {en: The outcome holds, zh: 结局的类型}
    help: {en: "Left out, it holds counts where a population is given.", zh: 不指定时，若给出人口数则按事件数处理。}
  season:
    type: integer
    at_least: 2
    at_most: 366
    label: {en: "Periods in a seasonal cycle, such as 12 months", zh: 一个季节周期包含的时期数（如 12 个月）}
  lag:
    type: integer
    at_least: 0
    at_most: 52
    label: {en: Lag of Newey-West standard errors, zh: Newey-West 标准误的滞后阶数}
    help: {en: "Left out, measurements have AR(1) errors and counts are quasi-Poisson.", zh: 不指定时，测量值采用 AR(1) 误差，事件数采用准 Poisson 模型。}
assumptions:
  - {en: "Without the intervention, the earlier straight trend would have continued.", zh: 若无干预，此前的线性趋势会延续下去。}
  - {en: Nothing else changed at the same time., zh: 同期没有发生其他变化。}
example: {outcome: prescribing, period: month, first_period: "25"}
example_table: monthly_series
tested_against: statsmodels OLS, GLS and GLM; the restricted likelihood, in NumPy
asked:
  names: >-
    interrupted time series analysis, itsa, 中断时间序列, 间断时间序列, 间断时间序列分析,
    断点时间序列
  covers: [ST_LINEAR, ST_POISSON, ST_THRESHOLD]
  gives: [trend, rate_ratio]
