pearson: {en: "chi-square test", zh: "χ² 检验"}
fisher: {en: "Fisher's exact test", zh: "Fisher 确切概率法"}
monte_carlo: {en: "Fisher's test by simulation", zh: "Monte Carlo 模拟的 Fisher 检验"}
method_all:
  en: "Each pair of proportions was compared by Pearson's chi-square test without continuity correction, or by Fisher's exact test where an expected count was below 5."
  zh: "率的两两比较采用未作连续性校正的 Pearson χ² 检验，理论频数小于 5 时采用 Fisher 确切概率法。"
  topic: comparison
method_control:
  en: "Each proportion was compared with that of the control by Pearson's chi-square test without continuity correction, or by Fisher's exact test where an expected count was below 5."
  zh: "各组与对照组率的比较采用未作连续性校正的 Pearson χ² 检验，理论频数小于 5 时采用 Fisher 确切概率法。"
  topic: comparison
method_intervals:
  en: "Proportions had Wilson intervals, and their differences Wald intervals, or Miettinen-Nurminen intervals where a count was zero."
  zh: "率的置信区间采用 Wilson 法；率差采用 Wald 法，有频数为 0 时采用 Miettinen-Nurminen 法。"
  topic: comparison
  cites: [wilson1927, miettinen1985]
note:
  en: "P values are adjusted for {count} comparisons by {method}; the intervals are not."
  zh: "P 值已按 {count} 次比较以 {method}校正，置信区间未校正。"
overall: {en: "Across all groups, the result was {p} ({test}).", zh: "各组总体比较 {p}（{test}）。"}
