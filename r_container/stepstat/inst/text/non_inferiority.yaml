higher: {en: higher, zh: 越高}
lower: {en: lower, zh: 越低}
mean_of: {en: "mean {outcome}", zh: "{outcome} 均数"}
proportion_of: {en: "proportion with {event}", zh: "{event} 发生率"}
method_margin:
  en: "The non-inferiority margin for the {measure} ({better} being better) was {margin}."
  zh: "{measure}（{better}越好）的非劣效界值为 {margin}。"
method:
  en: "Non-inferiority was concluded if the two-sided 95% confidence interval of the difference lay wholly on the favourable side of the margin, equivalent to a one-sided test at the 2.5% level."
  zh: "差值的双侧 95% 置信区间完全位于界值的有利一侧时判定为非劣效，相当于检验水准为 0.025 的单侧检验。"
  topic: comparison
  cites: [piaggio2012]
method_welch:
  en: "The non-inferiority interval and test for means used Welch's method."
  zh: "均数差的非劣效区间和检验采用 Welch 法。"
  topic: comparison
  cites: [welch1947]
method_score:
  en: "The non-inferiority interval and test for proportions used the Miettinen-Nurminen score method."
  zh: "率差的非劣效区间和检验采用 Miettinen-Nurminen 得分法。"
  topic: comparison
  cites: [miettinen1985]
method_wald:
  en: "The non-inferiority interval and test for proportions used the Wald method."
  zh: "率差的非劣效区间和检验采用 Wald 法。"
  topic: comparison
shown:
  en: "The confidence interval excluded the margin of {bound}, so non-inferiority was shown for {new} (one-sided {p})."
  zh: "置信区间不包含界值（{bound}），{new} 的非劣效性成立（单侧 {p}）。"
superior:
  en: "The confidence interval excluded the margin of {bound} and lay wholly on the favourable side of {none}, so non-inferiority was shown for {new} (one-sided {p})."
  zh: "置信区间不包含界值（{bound}）且完全位于 {none} 的有利一侧，{new} 的非劣效性成立（单侧 {p}）。"
within_but_worse:
  en: "The confidence interval excluded the margin of {bound}, so non-inferiority was shown for {new} (one-sided {p}), although the whole interval lay on the unfavourable side of {none}."
  zh: "置信区间不包含界值（{bound}），{new} 的非劣效性成立（单侧 {p}），但区间完全位于 {none} 的不利一侧。"
not_shown:
  en: "The confidence interval included the margin of {bound}, so non-inferiority was not shown for {new} (one-sided {p})."
  zh: "置信区间包含界值（{bound}），未能证明 {new} 的非劣效性（单侧 {p}）。"
inferior:
  en: "The whole confidence interval lay beyond the margin of {bound}, which shows inferiority for {new} (one-sided {p} for non-inferiority)."
  zh: "置信区间完全位于界值（{bound}）的不利一侧，提示 {new} 劣效（非劣效检验单侧 {p}）。"
title: {en: "Non-inferiority analysis of the {measure}", zh: "{measure}的非劣效分析"}
bound: {en: Margin, zh: 非劣效界值}
one_sided: {en: One-sided P value, zh: 单侧 P 值}
mean_cell: {en: "{mean} ({sd}), n = {n}", zh: "{mean}±{sd}，n = {n}"}
note_means: {en: "Data for each group are mean (standard deviation).", zh: "各组数据为均数±标准差。"}
note_risks:
  en: "Data for each group are events/total and percentage (95% Wilson interval). The margin is in percentage points."
  zh: "各组数据为事件数/总例数及百分率（Wilson 法 95% 置信区间）。界值以百分点计。"
note:
  en: "The difference is {new} minus {standard}; {better} is better."
  zh: "差值为 {new} 减 {standard}，{better}越好。"
axis_means: {en: "Difference in means, new minus standard", zh: 均值差（新疗法减标准疗法）}
axis_risks: {en: "Risk difference, new minus standard (percentage points)", zh: 率差（新疗法减标准疗法，百分点）}
populations:
  en: The margin must have been fixed before the data were seen. Run this analysis in both the intention-to-treat and the per-protocol populations, since non-adherence makes treatments look alike.
  zh: 界值须在看到数据之前确定。依从性差会使两种疗法显得相近，请分别在意向性治疗集和符合方案集中进行本分析。
check_skew:
  en: "The larger absolute skewness of the two groups was {skew}. Equal variances are not assumed."
  zh: "两组偏度绝对值的较大者为 {skew}。本方法不要求方差齐。"
check_counts:
  en: "The smallest count of events or non-events in a group was {least}."
  zh: "各组事件数和非事件数中的最小值为 {least}。"
skewed:
  en: "The outcome was skewed (skewness {skew}) for groups of this size, so the confidence interval may be inaccurate. Confirm the result on a transformed scale, with a margin for that scale."
  zh: "就现有样本量而言，结局的偏度较大（{skew}），置信区间可能不准确。请对变量作变换，并用相应尺度的界值加以验证。"
few_events:
  en: "The smallest count of events or non-events was {least}, so the confidence interval is approximate. If a limit is close to the margin, have it confirmed by an exact method."
  zh: "事件数或非事件数最少仅 {least} 例，置信区间为近似值。若置信限接近界值，请用精确方法加以确认。"
wide_margin:
  en: "The margin of {margin} is unusually wide. It is given as a proportion: for half a percentage point, give 0.005."
  zh: "界值（{margin}）明显偏宽。界值应以比例表示：0.5 个百分点应写作 0.005。"
margin_not_proportion:
  en: For a yes-or-no outcome, the margin is a difference in proportions, between 0 and 1. For 10 percentage points, give 0.1.
  zh: 二分类结局的界值是两个比例之差，应介于 0 和 1 之间。10 个百分点请写作 0.1。
no_spread:
  en: "{column} does not vary within the groups, so the difference has no interval. Check the column and the filter."
  zh: "{column} 在各组内没有变异，无法估计差值的置信区间。请检查该列和筛选条件。"
test: {en: one-sided test against the margin, zh: 针对界值的单侧检验}
superiority:
  en: "Claim superiority only if the protocol planned that test."
  zh: "仅当方案预先规定了优效性检验时，方可宣称优效。"
none_0: {en: zero, zh: "0"}
none_1: {en: "1", zh: "1"}

# A time to an event
hazard_of: {en: "hazard of {event}", zh: "{event} 风险"}
method_ratio:
  en: "Non-inferiority was concluded if the two-sided 95% confidence interval of the hazard ratio lay wholly on the favourable side of the margin, equivalent to a one-sided test at the 2.5% level."
  zh: "风险比的双侧 95% 置信区间完全位于界值的有利一侧时判定为非劣效，相当于检验水准为 0.025 的单侧检验。"
  topic: comparison
  cites: [piaggio2012]
method_cox:
  en: "The hazard ratio came from an unadjusted Cox model, with Efron's method for ties and a Wald interval and test."
  zh: "风险比由未校正的 Cox 模型估计，以 Efron 法处理结，置信区间和检验采用 Wald 法。"
  topic: comparison
  cites: [cox1972, efron1977]
method_margin_ratio:
  en: "The non-inferiority margin for the {measure} ({better} being better) was a hazard ratio of {margin}."
  zh: "{measure}（{better}越好）的非劣效界值为风险比 {margin}。"
note_hazards: {en: "Data for each group are events/total. HR, hazard ratio.", zh: "各组数据为事件数/总例数。HR：风险比。"}
note_ratio:
  en: "The ratio is {new} over {standard}; {better} is better."
  zh: "风险比为 {new} 相对于 {standard}，{better}越好。"
axis_hazards: {en: "Hazard ratio, new over standard", zh: 风险比（新疗法相对于标准疗法）}
figure_ratio:
  en: The point is the hazard ratio and the line its 95% confidence interval. In the shaded area the new treatment is worse by more than the margin.
  zh: 圆点为风险比，横线为其 95% 置信区间。阴影区域表示新疗法的劣势超过界值。
margin_not_ratio:
  en: "With a follow-up time, the margin is the worst acceptable hazard ratio, and the direction is about the hazard. For a harmful event, choose “lower” and a margin above 1, such as 1.3. For a good one such as recovery, choose “higher” and a margin below 1."
  zh: "有随访时间时，界值是可接受的最差风险比，方向针对的是风险。不良事件请选“越低越好”，界值应大于 1（如 1.3）；康复等有利事件请选“越高越好”，界值应小于 1。"
wide_ratio:
  en: "A hazard ratio of {margin} is an unusually wide margin. It is the ratio itself: to allow a hazard that is 30% higher, give 1.3."
  zh: "以风险比 {margin} 为界值明显偏宽。界值就是风险比本身：允许风险升高 30% 应写作 1.3。"
no_hazard_ratio:
  en: "The hazard ratio has no finite estimate, as when a group has no events. Leave out the follow-up time to compare proportions, with a margin for their difference."
  zh: "风险比没有有限的估计值（如某组没有发生事件）。可去掉随访时间，改用率差的界值比较两组的率。"
no_event:
  en: "With a follow-up time, {column} must say who had the event. Name its event level, or leave out the time."
  zh: "有随访时间时，{column} 须表示是否发生事件。请指定其事件水平，或去掉随访时间。"
