# Standardised incidence and mortality ratios.
sir: {en: standardised incidence ratio, zh: 标化发病比}
smr: {en: standardised mortality ratio, zh: 标化死亡比}
method:
  en: "The {name} ({short}) was calculated as observed over expected events, with an exact Poisson confidence interval and test (twice the smaller tail). Expected events were treated as free of error."
  zh: "{name}（{short}）为实际事件数与期望事件数之比，置信区间和检验采用 Poisson 确切法（P 值取较小单侧概率的 2 倍），期望事件数视为无误差。"
  topic: comparison
  cites: [garwood1936]
method_expected:
  en: Expected events were the sum of person-time multiplied by the corresponding rate in the reference population.
  zh: 期望事件数为人时数与参照人群相应发生率的乘积之和。
  topic: comparison
title: {en: "{name} for {outcome}", zh: "{outcome} 的 {name}"}
observed: {en: Observed, zh: 实际数}
expected: {en: Expected, zh: 期望数}
heading: {en: "{short} (95% CI)", zh: "{short}（95% CI）"}
note:
  en: "{short}, {name}, which is 1 where events are as frequent as in the reference population."
  zh: "{short}：{name}，与参照人群水平相同时为 1。"
line: {en: Lines are exact 95% confidence intervals., zh: 横线为确切法 95% 置信区间。}
overall:
  en: "For {outcome}, {observed} events were observed and {expected} were expected, a {name} of {ratio}."
  zh: "{outcome} 的实际数为 {observed}，期望数为 {expected}，{name}为 {ratio}。"
groups: {en: "The {short} was {ratios}.", zh: "各组的 {short}：{ratios}。"}
equal:
  en: "The test of heterogeneity between the groups' ratios gave χ² = {chi2} on {df} df ({p})."
  zh: "各组标化比的异质性检验：χ² = {chi2}，自由度为 {df}，{p}。"
check_units:
  en: Observed and expected events differ more than twentyfold. Check that the reference rates and the person-time are in the same unit of time, and what number the rates are per.
  zh: 实际数与期望数相差 20 倍以上。请核对参照率与人时的时间单位是否一致，以及参照率的比例基数。
no_rate_unit:
  en: "The person-time in {column} is in {unit}. Say which unit of time the reference rates are for."
  zh: "{column} 的单位为{unit}。请说明参照率所用的时间单位。"
no_time_unit:
  en: "The unit of {column} is not known, so it cannot be converted. State it in the code book, or give the rates in the same unit as that column."
  zh: "{column} 的单位不明，无法换算。请在编码表中注明，或使参照率与该列的时间单位相同。"
rates_per: {en: "The reference rates are for {unit}", zh: "参照率按{unit}计"}
