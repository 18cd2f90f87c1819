# Directly standardised rates.
who: {en: the WHO world standard population (2000–2025), zh: WHO 世界标准人口（2000～2025 年）}
segi: {en: "Segi's world standard population", zh: Segi 世界标准人口}
europe_2013: {en: the 2013 European standard population, zh: 2013 年欧洲标准人口}
us_2000: {en: the 2000 US standard population, zh: 2000 年美国标准人口}
pooled: {en: the combined population of the groups, zh: 各组合并人口}
own: {en: "the standard population given as {column}", zh: "{column} 所给的标准人口"}
per: {en: "per {per}", zh: "每 {per} 人"}
method:
  en: "Rates were directly standardised for {column} to {standard}, with the gamma confidence intervals of Fay and Feuer."
  zh: "采用直接法按 {column} 进行标准化，标准为 {standard}，置信区间采用 Fay-Feuer gamma 法。"
  topic: description
  cites: [fay1997]
method_truncated:
  en: The standard population was truncated to the ages studied.
  zh: 标准人口只取所研究的年龄范围（截缩率）。
  topic: description
method_pairs:
  en: Standardised rates were compared by their ratio, with a Wald interval and test on the log scale, and by their difference, with a Wald interval.
  zh: 标化率的组间比较给出率比（对数尺度上的 Wald 置信区间和检验）和率差（Wald 置信区间）。
  topic: comparison
title: {en: "Standardised rate of {outcome}", zh: "{outcome} 的标化率"}
crude: {en: "Crude rate {per}", zh: "粗率（{per}）"}
heading: {en: "Standardised rate {per} (95% CI)", zh: "标化率（{per}，95% CI）"}
note:
  en: "Rates are standardised for {column} to {standard}. They can be compared only with rates that use the same standard."
  zh: "按 {column} 标准化，标准为 {standard}。只能与采用同一标准的率相比较。"
result:
  en: "Standardised to {standard}, the rate of {outcome} {per} was {rates}."
  zh: "以 {standard} 为标准，{outcome} 的标化率（{per}）为：{rates}。"
strata_title: {en: "Weights and rates of {outcome} by {column}", zh: "按 {column} 分层的权重和 {outcome} 的率"}
stratum: {en: Stratum, zh: 分层}
weight: {en: Weight, zh: 权重}
strata_note:
  en: "Rates are {per}. Where the order of the groups changes between strata, their comparison depends on the standard."
  zh: "率的基数为{per}。若各组的高低顺序随分层而改变，比较结果将取决于所选的标准。"
few_cases:
  en: "There were fewer than 20 events ({groups}), so the standardised rate is unstable and comparisons with it are approximate. Combine years or groups, or use a standardised incidence or mortality ratio."
  zh: "事件数少于 20（{groups}），标化率不稳定，相关比较只是近似结果。请合并年份或组别，或改用标化发病比、标化死亡比。"
no_standard:
  en: With one group there is nothing to standardise to. Choose a standard population, or give the column that holds one.
  zh: 只有一组时没有可用的合并标准。请选择一个标准人口，或指定记录标准人口的列。
one_stratum:
  en: "Standardisation needs at least two levels of {column} with a weight. Check the filter, the missing values and the standard."
  zh: "标准化至少需要 {column} 的两个水平具有权重。请检查筛选条件、缺失值和标准人口。"
empty_stratum:
  en: "The stratum {stratum} has no population ({group}), so its rate is unknown. Add its row even if it had no events, or merge it with a neighbour."
  zh: "分层 {stratum} 没有人口数（{group}），其率未知。即使没有事件也请补上该行，或与相邻的层合并。"
standard_varies:
  en: "{column} differs between rows with the same {ages}, but a standard has one number for each stratum. Give all those rows the same number. To standardise for sex too, combine it with age in one column."
  zh: "{ages} 相同的行，其 {column} 不一致，而标准人口在每层只能有一个数值。请为这些行填写同一数值；若还要按性别标准化，请将性别与年龄合为一列。"
unread_ages:
  en: "The levels of {column} cannot be matched to the standard population (at {labels}). They must be ranges of years that start at multiples of five and leave no gap or overlap, such as 0-14, 15-44, 45-64 and 65+. Relabel them, filter out any total, or give the standard as a column."
  zh: "{column} 的水平无法与标准人口对应（{labels}）。各年龄组须从 5 的倍数开始，且无间断、不重叠，如 0-14、15-44、45-64、65+。请修改标签、排除合计行，或用一列给出标准人口。"
