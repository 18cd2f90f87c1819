method:
  en: "The effect of the exposure was estimated by two-stage least squares, instrumented by {instruments}, with any covariates in both stages."
  zh: "以 {instruments} 为工具变量，用两阶段最小二乘法估计暴露的效应，协变量同时进入两个阶段。"
  cites: [angrist1996]
method_robust:
  en: "Standard errors were robust to unequal variances (HC1), with t intervals."
  zh: "采用异方差稳健标准误（HC1）和 t 分布置信区间。"
method_clusters:
  en: "Standard errors were robust to clustering by {column} ({count} clusters; HC1), with t intervals on one degree of freedom fewer than the clusters."
  zh: "采用以 {column} 为聚类单位（共 {count} 个）的稳健标准误（HC1），置信区间按自由度为聚类数减 1 的 t 分布计算。"
method_checks:
  en: "The strength of the instruments was judged by the robust first-stage F statistic, with values under 10 taken as weak."
  zh: "用第一阶段的稳健 F 统计量评价工具变量的强度，小于 10 视为弱工具变量。"
  topic: checks
contrast: {en: "{term}, instrumented by {instruments}", zh: "{term}，以 {instruments} 为工具变量"}
result:
  en: "Instrumented by {instruments}, the {scale} in {outcome} for {term} was {value}."
  zh: "以 {instruments} 为工具变量，{term} 对应的 {outcome} 的{scale}为 {value}。"
table: {en: "Instrumental variable estimate of the effect of {exposure} on {outcome}", zh: "{exposure} 对 {outcome} 效应的工具变量估计"}
estimator: {en: Method, zh: 估计方法}
row: {en: Two-stage least squares, zh: 两阶段最小二乘法}
row_ordinary: {en: "Ordinary least squares, without instruments", zh: 普通最小二乘法（不用工具变量）}
note: {en: "Estimates are for {term}.", zh: "各估计值均针对 {term}。"}
checks:
  en: "The first-stage F statistic was {f}. The Anderson–Rubin test of no effect, which holds for weak instruments too, gave {p}. The Wu–Hausman test of a difference from ordinary least squares gave {hausman}."
  zh: "第一阶段 F 统计量为 {f}。不受弱工具变量影响的 Anderson-Rubin 检验（原假设为无效应）：{p}。与普通最小二乘估计是否不同的 Wu-Hausman 检验：{hausman}。"
sargan: {en: "Sargan's test that the instruments agree gave {p}.", zh: "过度识别的 Sargan 检验：{p}。"}
untestable:
  en: "The data cannot show that the instruments affect the outcome only through the exposure. Where effects vary, the estimate is for those whose exposure the instruments changed, provided that they moved no one the other way."
  zh: "数据无法证明工具变量只通过暴露影响结局。若效应因人而异，在单调性假定下，估计值适用于暴露状态随工具变量改变的人群（依从者）。"
weak_instruments:
  en: "The instruments were weak (first-stage F = {f}), so the estimate is biased and its interval unreliable. Report the Anderson–Rubin test ({p}), or find a stronger instrument."
  zh: "工具变量较弱（第一阶段 F = {f}），估计值有偏，置信区间不可靠。请报告 Anderson-Rubin 检验（{p}），或寻找更强的工具变量。"
instruments_disagree:
  en: "The instruments gave different effects ({p}), so at least one may be invalid. Use each alone, and compare."
  zh: "各工具变量给出的效应不一致（{p}），其中至少一个可能无效。建议分别使用并加以比较。"
few_clusters:
  en: "With fewer than 40 clusters the interval may be too narrow. Treat a P value near 0.05 with caution."
  zh: "聚类不足 40 个，置信区间可能偏窄。对接近 0.05 的 P 值应谨慎解释。"
unrelated:
  en: "The instruments are unrelated to the exposure in these rows, so they say nothing about its effect. Choose another instrument."
  zh: "在这些数据中工具变量与暴露无关，无法据此估计效应。请另选工具变量。"
untestable_instruments:
  en: "There are too many instruments for these rows or clusters. Use fewer, or combine them in one score."
  zh: "相对于现有的观测数或聚类数，工具变量过多。请减少工具变量，或将其合并为一个评分。"
