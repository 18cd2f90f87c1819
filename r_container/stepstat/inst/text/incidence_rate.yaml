# Incidence rates.
method:
  en: Incidence rates were calculated as events divided by person-time, with exact Poisson confidence intervals.
  zh: 发病密度以事件数除以人时数计算，置信区间采用 Poisson 确切法。
  topic: description
  cites: [garwood1936]
method_pairs:
  en: Rates were compared by their ratio, with the exact conditional confidence interval and test (twice the smaller tail), and by their difference, with an interval recovered from the exact limits of each rate (MOVER).
  zh: 组间比较给出率比（条件确切置信区间和检验，P 值取较小单侧概率的 2 倍）和率差（置信区间由各率的确切置信限按 MOVER 法合成）。
  topic: comparison
title: {en: "Incidence rate of {outcome}", zh: "{outcome} 的发病密度"}
heading: {en: "Rate {per} (95% CI)", zh: "发生率（{per}，95% CI）"}
units: {en: "units of {column}", zh: "单位人时（{column}）"}
note: {en: Confidence intervals are exact Poisson intervals., zh: 置信区间采用 Poisson 确切法。}
crude: {en: The comparisons are not adjusted for other variables., zh: 未校正其他因素。}
overall:
  en: "Overall, the rate of {outcome} {per} was {rate}, from {events} events in {time} {unit}."
  zh: "共观察 {time} {unit}，发生事件 {events} 次，{outcome} 的总发生率为 {per} {rate}。"
equal:
  en: "The test of equal rates in all groups gave χ² = {chi2} on {df} df ({p})."
  zh: "各组发生率的总体比较：χ² = {chi2}，自由度为 {df}，{p}。"
no_events:
  en: "There were no events ({groups}), so only the upper limit of that rate is informative, and a ratio with it is zero or has no finite value. Report the counts and the limits."
  zh: "没有发生事件（{groups}），其发生率只有置信上限有意义，相应的率比为零或无法得到有限值。请报告事件数和置信限。"
unknown_unit:
  en: "The unit of {column} is not known, so it cannot be converted. Give its unit (time_unit)."
  zh: "{column} 的单位未知，无法换算。请指定其时间单位（time_unit）。"
