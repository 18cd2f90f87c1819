# Sentences that the tools for rates share.
method_equal:
  en: "Heterogeneity between groups was tested by Pearson's χ² test of the observed against the expected events."
  zh: "组间异质性采用实际事件数与期望事件数的 Pearson χ² 检验。"
  topic: comparison
pairs_title: {en: "Comparison of the rates of {outcome}", zh: "{outcome} 发生率的组间比较"}
ratio: {en: Rate ratio (95% CI), zh: 率比（95% CI）}
difference: {en: "Rate difference {per} (95% CI)", zh: "率差（{per}，95% CI）"}
not_adjusted:
  en: Intervals and P values are not adjusted for multiple comparisons.
  zh: 置信区间和 P 值未作多重比较校正。
dispersion:
  en: "The Pearson dispersion of the rows' counts (χ²/df, near 1 for Poisson counts) was {dispersion}."
  zh: "各行计数的 Pearson 离散参数（χ²/df，服从 Poisson 分布时接近 1）为 {dispersion}。"
overdispersed_rates:
  en: "The rows' counts varied more than Poisson counts with one rate (Pearson dispersion {dispersion}). If the rows are patients or centres, the intervals are too narrow, and negative binomial regression is the remedy. If they are strata such as age groups, one overall figure hides their differences."
  zh: "各行计数的变异超出同一发生率下 Poisson 分布的范围（Pearson 离散参数 {dispersion}）。若各行为患者或中心，置信区间会偏窄，应改用负二项回归；若各行为年龄组等分层，合计结果会掩盖层间差异。"
few_expected:
  en: Some groups had fewer than five expected events, so the test across groups is approximate. Merge small groups, or rely on the exact intervals.
  zh: 部分组的期望事件数少于 5，多组间的检验只是近似结果。请合并较小的组，或以确切置信区间为准。
fractional_events:
  en: "{column} is not a whole number in {count} of the rows, so it is not a count of events. Choose the column of counts, not of rates."
  zh: "{column} 有 {count} 行不是整数，因此不是事件数。请选择记录事件数的列，而不是率。"
negative_amount:
  en: "{column} is negative in {count} of the rows. Correct or filter out those rows."
  zh: "{column} 有 {count} 行为负值。请更正或排除这些行。"
no_denominator:
  en: "The total of {column} is zero ({groups}), so there is nothing to divide by. Check the column, or leave that group out."
  zh: "{column} 的合计为零（{groups}），无法作为分母。请核对该列，或不纳入该组。"
