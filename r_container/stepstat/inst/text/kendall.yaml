method:
  en: "Monotonic association was measured by Kendall's tau-b. P values were exact for fewer than 50 pairs without ties, and otherwise from the normal approximation corrected for ties but not for continuity. Confidence intervals used Fisher's z transformation with the larger of Fieller's variance and the large-sample variance."
  zh: "等级相关采用 Kendall tau-b 系数分析。不足 50 对且无相同值时采用精确 P 值，否则采用校正相同秩、不作连续性校正的正态近似法。置信区间基于 Fisher z 变换，方差取 Fieller 方差与大样本方差中的较大者。"
  topic: comparison
  cites: [bonett2000]
result:
  en: "Kendall's tau-b between {pair} was {tau} (95% CI {range}; {p})."
  zh: "{pair} 的 Kendall tau-b 相关系数为 {tau}（95% CI {range}，{p}）。"
exact: {en: The P value is exact., zh: P 值采用精确法。}
normal: {en: "The P value is from the normal approximation (z = {z}).", zh: "P 值采用正态近似法（z = {z}）。"}
too_many_rows:
  en: "With this many variables, Kendall's tau takes at most {most} rows. Use Spearman's correlation, which answers the same question."
  zh: "在当前变量个数下，Kendall 相关最多可分析 {most} 行。请改用回答同一问题的 Spearman 秩相关。"
