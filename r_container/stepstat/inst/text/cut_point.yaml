method:
  en: "The cut-point of {marker} was chosen in the data to maximise the chi-square statistic, with at least {share} of participants on each side."
  zh: "{marker} 的切点由本数据选出，取卡方统计量最大者，且两侧各不少于研究对象的 {share}。"
  cites: [miller1982]
method_survival:
  en: "The cut-point of {marker} was chosen in the data to maximise the standardised log-rank statistic, with at least {share} of participants on each side."
  zh: "{marker} 的切点由本数据选出，取标准化 log-rank 统计量最大者，且两侧各不少于研究对象的 {share}。"
  cites: [lausen1992]
method_p:
  en: "The P value was corrected by repeating the search in {permutations} permutations, and the effect was corrected for optimism by repeating it in {resamples} bootstrap resamples."
  zh: "在 {permutations} 次置换中重复搜索以校正 P 值，并在 {resamples} 次 Bootstrap 重抽样中重复搜索以校正效应的乐观偏倚。"
result:
  en: "The cut-point of {marker} that best separated the risk of {event} in these data was {cut} ({p}, corrected for the search); the middle 95% of the cut-points chosen in resamples ran from {range}."
  zh: "在本数据中，最能区分 {event} 风险的 {marker} 切点为 {cut}（校正搜索后 {p}）；重抽样所选切点的中间 95% 范围为 {range}。"
effect:
  en: "For {marker} above the cut-point against the rest, the {measure} for {event} was {corrected} after correction for optimism ({apparent} before)."
  zh: "{marker} 高于切点者与其余人相比，{event} 的 {measure} 经乐观偏倚校正后为 {corrected}（校正前为 {apparent}）。"
search:
  en: "Cut-points tried: {count}. The largest standardised statistic was {z}. Taken alone it would give {p}, which ignores the search and should not be reported."
  zh: "共尝试 {count} 个切点，最大的标准化统计量为 {z}。若单独检验则 {p}，该值未考虑搜索过程，不应报告。"
or: {en: odds ratio, zh: OR}
hr: {en: hazard ratio, zh: HR}
contrast: {en: "{marker} {high} against {low}", zh: "{marker} {high} 对比 {low}"}
title: {en: "{event} on each side of the cut-point of {marker}", zh: "{marker} 切点两侧 {event} 的发生情况"}
reference: {en: Reference, zh: 参照}
corrected: {en: "{measure} corrected for optimism", zh: "校正乐观偏倚后的 {measure}"}
chosen: {en: "The cut-point was chosen in these data, which exaggerates the difference.", zh: 切点由本数据选出，组间差异因此偏大。}
note:
  en: "The interval treats it as fixed, and so is no test. The ratios are not adjusted for other variables."
  zh: "置信区间将切点视为固定值，不能用作检验。比值未校正其他变量。"
caption: {en: "Corrected {p}", zh: "校正后 {p}"}
figure: {en: "The search for a cut-point of {marker}", zh: "{marker} 切点的搜索过程"}
y_title: {en: Standardised statistic, zh: 标准化统计量}
figure_note:
  en: "The point marks the cut-point chosen. Above the dashed line, the P value corrected for the search is under 0.05."
  zh: "圆点为所选切点。高于虚线时，校正搜索后的 P 值小于 0.05。"
no_cut:
  en: "No cut-point of {marker} can be tested with {share} of the rows on each side: too many share one value, or the outcome does not vary. Allow a smaller group, or compare its values as categories."
  zh: "{marker} 没有可检验且两侧各占 {share} 以上的切点：取值相同的行过多，或结局没有变异。请减小最小组的比例，或将其作为分类变量比较。"
found_in_data:
  en: "A best cut-point exists even where risk changes smoothly, so it is no evidence of a threshold, and cutting loses information. Look at a spline of the marker, and confirm the cut-point in other patients before using it."
  zh: "即使风险平滑变化也总能找到“最佳”切点，故它不能证明存在阈值，且二分会损失信息。请查看该指标的样条曲线，并在其他患者中验证后再使用此切点。"
no_evidence:
  en: "Once the search is allowed for, chance could explain the difference at this cut-point of {marker}. Do not use it to define groups."
  zh: "考虑搜索过程后，{marker} 在此切点两侧的差异可由偶然性解释。请勿据此分组。"
no_ratio:
  en: "One side of the cut-point has too few people with or without the event to estimate a corrected ratio. Require a larger smallest group, and check that the marker does not define the outcome."
  zh: "切点一侧发生或未发生事件的人数过少，无法估计校正后的比值。请增大最小组的比例，并核实该指标是否参与了结局的定义。"
