# Weighted log-rank tests.
log_rank: {en: log-rank test, zh: log-rank 检验}
gehan: {en: Gehan–Breslow test, zh: Gehan-Breslow 检验}
tarone_ware: {en: Tarone–Ware test, zh: Tarone-Ware 检验}
peto: {en: Peto–Peto test, zh: Peto-Peto 检验}
fleming_harrington: {en: "Fleming–Harrington G({rho}, {gamma}) test", zh: "Fleming-Harrington G({rho}, {gamma}) 检验"}
method_gehan:
  en: "Curves were compared with the {test} (generalised Wilcoxon), which weights each event time by the number at risk."
  zh: "生存曲线的比较采用 {test}（广义 Wilcoxon 检验），以各事件时点的风险人数为权重。"
  topic: comparison
  cites: [gehan1965]
method_tarone_ware:
  en: "Curves were compared with the {test}, which weights each event time by the square root of the number at risk."
  zh: "生存曲线的比较采用 {test}，以各事件时点风险人数的平方根为权重。"
  topic: comparison
  cites: [tarone1977]
method_peto:
  en: "Curves were compared with the {test}, which weights each event time by a pooled estimate of survival."
  zh: "生存曲线的比较采用 {test}，以各事件时点的合并生存率估计值为权重。"
  topic: comparison
  cites: [peto1972]
method_fleming_harrington:
  en: "Curves were compared with the {test}, whose weights come from the pooled Kaplan–Meier estimate just before each event time."
  zh: "生存曲线的比较采用 {test}，权重由各事件时点之前的合并 Kaplan-Meier 估计值算得。"
  topic: comparison
  cites: [harrington1982]
method_strata:
  en: "The weighted test was stratified by {columns}, with weights found within each stratum."
  zh: "加权检验按 {columns} 分层，权重在各层内计算。"
  topic: comparison
title: {en: "Tests of equal curves of the time to {event}", zh: "以 {event} 为终点的生存曲线的比较"}
test: {en: Test, zh: 检验方法}
note:
  en: "The first row is the chosen test. The others are for comparison, and no P value is corrected for a choice among them."
  zh: "第一行为所选检验，其余仅供对照。各 P 值均未对在多种检验之间的挑选作校正。"
caption: {en: "{test}, {p}", zh: "{test} {p}"}
tests_disagree:
  en: "The unweighted log-rank test gave another verdict ({p}). Report both, and say whether the weights were chosen before the curves were seen."
  zh: "不加权的 log-rank 检验结论不同（{p}）。请同时报告两者，并说明权重是否在看到生存曲线之前确定。"
not_comparable:
  en: "The groups of {column} cannot be compared, because no weighted event occurred while two of them were at risk. Check the filter, the strata and the follow-up times."
  zh: "{column} 的各组无法比较：在至少两组同时处于风险中时，没有发生权重大于零的事件。请检查筛选条件、分层变量和随访时间。"
