# The win ratio.
method:
  en: "The unmatched win ratio compared each participant in one group with each in the other, over the follow-up that they shared, in this order: {order}. Its confidence interval and test used the large-sample variance of two-sample U-statistics, on the log scale."
  zh: "采用非匹配胜率比法，在共同随访期内将两组研究对象逐对比较，顺序为：{order}。置信区间和检验在对数尺度上采用两样本 U 统计量的大样本方差。"
  topic: comparison
  cites: [pocock2012, bebu2016]
method_missing:
  en: "A pair that the events left undecided stayed tied if either measurement was missing."
  zh: "按事件未能分出胜负且任一方测量值缺失的对子记为平局。"
  topic: comparison
time_to: {en: "time to {event}", zh: "至 {event} 的时间"}
higher: {en: "higher {column}", zh: "{column} 较高"}
lower: {en: "lower {column}", zh: "{column} 较低"}
by_at_least: {en: "{label}, by at least {least}", zh: "{label}（至少相差 {least}）"}
without_score:
  en: "{column} was missing for {count} of them, who were compared on the events alone."
  zh: "其中 {count} 例的 {column} 缺失，仅按事件进行比较。"
result:
  en: "On the ranked outcomes of {outcomes}, {first} won {wins} and lost {losses} of the pairs with {second} (win ratio {ratio}, 95% CI {range}; {p})."
  zh: "按 {outcomes} 依次比较，{first} 在与 {second} 的全部对子中胜 {wins}、负 {losses}（胜率比 {ratio}，95% CI {range}；{p}）。"
pairs_title: {en: "Pairs won and lost by {first}", zh: "{first} 的胜负对子数"}
tier: {en: "Outcome, in order", zh: 结局（按顺序）}
wins: {en: "Wins, n (%)", zh: 胜，对（%）}
losses: {en: "Losses, n (%)", zh: 负，对（%）}
ties: {en: "Still tied, n (%)", zh: 仍为平局，对（%）}
pairs_note: {en: "Percentages are of all {pairs} pairs.", zh: "百分比的分母为全部 {pairs} 对。"}
title: {en: "Win statistics for {first} against {second}", zh: "{first} 相对于 {second} 的胜率指标"}
estimate: {en: Estimate, zh: 估计值}
ratio: {en: Win ratio, zh: 胜率比}
odds: {en: Win odds, zh: 胜率优势}
benefit: {en: "Net benefit, percentage points", zh: 净获益，百分点}
note:
  en: "The win ratio is wins over losses. The win odds counts a tie as half of each. The net benefit is the share won minus the share lost, with the interval that the win odds implies."
  zh: "胜率比为胜数除以负数；胜率优势将平局各计一半；净获益为胜的比例减负的比例，其置信区间由胜率优势的区间换算。"
reading:
  en: "A win ratio above 1 favours the first group, provided that the events are harmful. It depends on the length of follow-up, so report that with it."
  zh: "在各事件均为不良事件的前提下，胜率比大于 1 表示第一组较优。胜率比与随访长短有关，请同时报告随访时间。"
few_events:
  en: "Fewer than 10 participants in a group had an event or a measurement, so the interval may be too narrow. Report the counts, and treat the result as descriptive."
  zh: "有一组中发生事件或有测量值者不足 10 例，置信区间可能偏窄。请报告例数，并将结果视为描述性的。"
one_sided:
  en: "One of the groups won no pair, so the win ratio has no finite estimate. Check the events and the filter, or report the events in each group."
  zh: "有一组未在任何对子中获胜，胜率比没有有限的估计值。请检查事件水平和筛选条件，或直接报告各组的事件数。"
too_many_pairs:
  en: "The groups make more than 100 million pairs, too many to compare. Use Cox regression for the time to the first event."
  zh: "两组构成的对子超过 1 亿，无法逐对比较。请改用 Cox 回归分析至首次事件的时间。"
