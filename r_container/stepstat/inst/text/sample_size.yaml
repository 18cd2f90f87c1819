method_two_means:
  en: "Power was calculated for a two-sided, two-sample t test with equal variances, from the non-central t distribution."
  zh: "按双侧两样本 t 检验（方差相等），用非中心 t 分布计算检验效能。"
  topic: description
method_paired_means:
  en: "Power was calculated for a two-sided paired t test, from the non-central t distribution."
  zh: "按双侧配对 t 检验，用非中心 t 分布计算检验效能。"
  topic: description
method_two_proportions:
  en: "Power was calculated for a two-sided Pearson χ² test of two proportions, by the normal approximation with the variance pooled under the null hypothesis and no continuity correction."
  zh: "按两个率比较的双侧 Pearson χ² 检验，用正态近似法计算检验效能（零假设下用合并方差，不作连续性校正）。"
  topic: description
method_correlation:
  en: "Power was calculated for a two-sided test of Pearson's correlation against zero, by Fisher's z transformation with a small-sample correction."
  zh: "按 Pearson 相关系数是否为 0 的双侧检验，用 Fisher z 变换（含小样本校正）计算检验效能。"
  topic: description
method_survival:
  en: "Power was calculated for a two-sided log-rank test, by Schoenfeld's formula."
  zh: "按双侧 log-rank 检验，用 Schoenfeld 公式计算检验效能。"
  topic: description
  cites: [schoenfeld1983]
method_several_means:
  en: "Power was calculated for the F test of a one-way analysis of variance with equal groups, from the non-central F distribution."
  zh: "按各组例数相等的单因素方差分析 F 检验，用非中心 F 分布计算检验效能。"
  topic: description
method_repeated_means:
  en: "Power was calculated for a two-sided t test of each participant's mean over the measurements, under compound symmetry, from the non-central t distribution."
  zh: "按各受试者多次测量均值的双侧 t 检验（复合对称结构），用非中心 t 分布计算检验效能。"
  topic: description
method_crossover:
  en: "Power was calculated for a two-sided t test of treatment in a 2×2 crossover, allowing for period, from the non-central t distribution."
  zh: "按 2×2 交叉设计中校正阶段效应后的双侧 t 检验，用非中心 t 分布计算检验效能。"
  topic: description
method_bioequivalence:
  en: "Exact power was calculated for two one-sided t tests of log-transformed values in a 2×2 crossover."
  zh: "按 2×2 交叉设计中对数值的双单侧 t 检验，计算精确检验效能。"
  topic: description
method_paired_proportions:
  en: "Power was calculated for a two-sided McNemar test, by Connor's normal approximation without continuity correction."
  zh: "按双侧 McNemar 检验，用 Connor 正态近似法计算检验效能（不作连续性校正）。"
  topic: description
method_two_rates:
  en: "Power was calculated for a two-sided Wald test of the log rate ratio in a Poisson or negative binomial model, with the variance at the expected rates."
  zh: "按 Poisson 或负二项模型中对数率比的双侧 Wald 检验计算检验效能，方差按预期的发病密度计算。"
  topic: description
method_auc:
  en: "Power was calculated for a two-sided test of the area under the ROC curve against 0.5, with Obuchowski's binormal variance."
  zh: "按 ROC 曲线下面积是否为 0.5 的双侧检验，用 Obuchowski 双正态方差计算检验效能。"
  topic: description
method_general:
  en: "Power was calculated for {test}, {basis}."
  zh: "按{test}计算检验效能，{basis}。"
  topic: description
method_clusters:
  en: "The variance was multiplied by the design effect, 1 + ((1 + CV²)m − 1) × ICC, where m is the mean number analysed in a cluster and CV the coefficient of variation of the clusters' sizes."
  zh: "方差乘以设计效应 1 + ((1 + CV²)m − 1) × ICC，其中 m 为平均每群纳入分析的例数，CV 为各群例数的变异系数。"
  topic: description
method_one_proportion:
  en: "Precision was calculated for the Wald interval of a proportion, in a simple random sample of a large population."
  zh: "按大总体的简单随机抽样，用率的 Wald 置信区间计算精度。"
  topic: description
method_one_mean:
  en: "Precision was calculated for the t interval of a mean, at the expected standard deviation."
  zh: "按预期的标准差，用均数的 t 置信区间计算精度。"
  topic: description
method_diagnostic:
  en: "Precision was calculated by Buderer's method, for the wider of the Wald intervals of sensitivity and specificity at the expected prevalence."
  zh: "采用 Buderer 法，按预期患病率下灵敏度和特异度的 Wald 置信区间中较宽者计算精度。"
  topic: description
method_kappa:
  en: "Precision was calculated for the kappa of two raters and two categories, with Bloch and Kraemer's large-sample variance."
  zh: "按两位评价者、二分类的 Kappa 值，用 Bloch-Kraemer 大样本方差计算精度。"
  topic: description
method_icc:
  en: "Precision was calculated for the intraclass correlation of a single measurement, by Bonett's approximation."
  zh: "按单次测量的组内相关系数，用 Bonett 近似法计算精度。"
  topic: description
method_limits_of_agreement:
  en: "Precision was calculated for each 95% limit of agreement, with Bland and Altman's approximate standard error."
  zh: "按 Bland-Altman 近似标准误，计算 95% 一致性界限上下限的精度。"
  topic: description
  cites: [bland1999]
test_difference: {en: "a two-sided test", zh: "双侧检验"}
test_non_inferiority: {en: "a one-sided test of non-inferiority", zh: "单侧非劣效检验"}
test_equivalence: {en: "two one-sided tests of equivalence", zh: "双单侧等效性检验"}
by_two_means: {en: "by the two-sample t test with equal variances", zh: "采用方差相等的两样本 t 检验"}
by_paired_means: {en: "by the paired t test", zh: "采用配对 t 检验"}
by_repeated_means:
  en: "by the t test of each participant's mean over the measurements, under compound symmetry"
  zh: "采用各受试者多次测量均值的 t 检验（复合对称结构）"
by_crossover: {en: "by the t test of a 2×2 crossover, allowing for period", zh: "采用 2×2 交叉设计中校正阶段效应的 t 检验"}
by_two_proportions:
  en: "by the normal approximation for a difference in proportions, with unpooled variance and no continuity correction"
  zh: "采用率差的正态近似法（非合并方差，不作连续性校正）"
by_survival: {en: "by Schoenfeld's approximation for the log hazard ratio", zh: "采用对数风险比的 Schoenfeld 近似法"}
by_two_rates:
  en: "by the Wald test of the log rate ratio in a Poisson or negative binomial model, with the variance at the expected rates"
  zh: "采用 Poisson 或负二项模型中对数率比的 Wald 检验，方差按预期的发病密度计算"
by_two_means_clustered:
  en: "by a t test of means with two degrees of freedom fewer than there are clusters"
  zh: "采用均数的 t 检验，自由度为群数减 2"
by_two_proportions_clustered:
  en: "by a t test of the difference in proportions, with unpooled variance and two degrees of freedom fewer than there are clusters"
  zh: "采用率差的 t 检验（非合并方差），自由度为群数减 2"
effect_two_means:
  en: "a difference in means of {difference} with a standard deviation of {sd}"
  zh: "均数之差 {difference}（标准差 {sd}）"
effect_paired_means:
  en: "a mean paired difference of {difference}, where the differences have a standard deviation of {sd}"
  zh: "配对差值的均数 {difference}（差值的标准差 {sd}）"
effect_two_proportions:
  en: "a proportion of {proportion_1} in group 1 against {proportion_2} in group 2"
  zh: "两组率的差异（第 1 组 {proportion_1}，第 2 组 {proportion_2}）"
effect_correlation: {en: "a correlation of {correlation}", zh: "相关系数 {correlation}"}
effect_survival:
  en: "a hazard ratio of {hazard_ratio} for group 1 against group 2, where {event_probability} of all participants have the event"
  zh: "第 1 组相对第 2 组的风险比 {hazard_ratio}（全部受试者中 {event_probability} 发生事件）"
effect_several_means:
  en: "group means of {means} with a standard deviation of {sd}"
  zh: "各组均数的差异（均数为 {means}，标准差 {sd}）"
effect_repeated_means:
  en: "a difference in means of {difference} averaged over {measurements} measurements, with a standard deviation of {sd} and a correlation between measurements of {within_correlation}"
  zh: "各次测量平均的均数之差 {difference}（测量 {measurements} 次，标准差 {sd}，各次测量间相关系数 {within_correlation}）"
effect_crossover:
  en: "a difference between treatments of {difference} with a within-subject standard deviation of {sd_within}"
  zh: "两种处理之差 {difference}（个体内标准差 {sd_within}）"
effect_bioequivalence:
  en: "a ratio of geometric means of {mean_ratio} and a within-subject coefficient of variation of {cv}"
  zh: "几何均数比 {mean_ratio}（个体内变异系数 {cv}）"
effect_paired_proportions:
  en: "{first_only} of pairs positive on the first measurement only against {second_only} on the second only"
  zh: "配对率的差异（仅第一种测量阳性 {first_only}，仅第二种阳性 {second_only}）"
effect_two_rates:
  en: "{rate_1} events per person-year in group 1 against {rate_2} in group 2 (years of follow-up, {years}; dispersion, {dispersion})"
  zh: "两组发病密度的差异（第 1 组每人年 {rate_1}，第 2 组 {rate_2}；随访 {years} 年，离散参数 {dispersion}）"
effect_auc: {en: "an area under the ROC curve of {auc}", zh: "曲线下面积 {auc}"}
effect_one_proportion: {en: "a proportion of about {prevalence}", zh: "约为 {prevalence} 的率"}
effect_one_mean: {en: "a mean whose standard deviation between people is {sd}", zh: "均数（标准差 {sd}）"}
effect_diagnostic:
  en: "both a sensitivity of about {sensitivity} and a specificity of about {specificity}, at a prevalence of {prevalence},"
  zh: "灵敏度和特异度（预期分别为 {sensitivity} 和 {specificity}，患病率 {prevalence}）"
effect_kappa:
  en: "a kappa of about {kappa}, with {prevalence} rated positive,"
  zh: "约为 {kappa} 的 Kappa 值（阳性比例 {prevalence}）"
effect_icc:
  en: "an intraclass correlation of about {icc} from {measurements} measurements of each participant"
  zh: "约为 {icc} 的组内相关系数（每人测量 {measurements} 次）"
effect_limits_of_agreement:
  en: "each limit of agreement, where the differences have a standard deviation of {sd},"
  zh: "一致性界限的上下限（差值的标准差 {sd}）"
aim_higher:
  en: "non-inferiority with a margin of {margin}, where higher is better"
  zh: "非劣效（界值 {margin}，越高越好）"
aim_lower:
  en: "non-inferiority with a margin of {margin}, where lower is better"
  zh: "非劣效（界值 {margin}，越低越好）"
aim_equivalence: {en: "equivalence with margins of {margin}, one on each side", zh: "等效（两侧界值 {margin}）"}
aim_bioequivalence: {en: "bioequivalence within 80% to 125%", zh: "生物等效（80%～125%）"}
as_ratio: {en: "{limits} for the ratio", zh: "为比值 {limits}"}
size_sequences:
  en: "{total} participants ({first} in one sequence and {second} in the other)"
  zh: "{total} 例（两种顺序分别为 {first} 例和 {second} 例）"
size_each: {en: "{total} participants ({first} in each group)", zh: "{total} 例（每组 {first} 例）"}
size_cases:
  en: "{total} participants ({first} with the condition and {second} without)"
  zh: "{total} 例（患病者 {first} 例，未患病者 {second} 例）"
size_groups:
  en: "{total} participants ({first} in group 1 and {second} in group 2)"
  zh: "{total} 例（第 1 组 {first} 例，第 2 组 {second} 例）"
size_pairs: {en: "{total} pairs", zh: "{total} 对"}
size_people: {en: "{total} participants", zh: "{total} 例"}
result_size:
  en: "To detect {effect}, with {power} power at a two-sided α of {alpha}, {analysed} are needed for analysis."
  zh: "取双侧 α = {alpha}、检验效能 {power}，要检出{effect}，需要 {analysed}纳入分析。"
result_power:
  en: "At a two-sided α of {alpha}, an analysis of {analysed} has {achieved} power to detect {effect}."
  zh: "取双侧 α = {alpha}，{analysed}纳入分析时，检出{effect}的检验效能为 {achieved}。"
result_size_margin:
  en: "The aim is to show {aim}. Assuming {effect}, {analysed} are needed for analysis, for {power} power at a one-sided α of {one_sided_alpha}."
  zh: "研究拟证明{aim}。假定真实情况为{effect}，取单侧 α = {one_sided_alpha}、检验效能 {power}，需要 {analysed}纳入分析。"
result_power_margin:
  en: "The aim is to show {aim}. Assuming {effect}, an analysis of {analysed} has {achieved} power at a one-sided α of {one_sided_alpha}."
  zh: "研究拟证明{aim}。假定真实情况为{effect}，取单侧 α = {one_sided_alpha}，{analysed}纳入分析时的检验效能为 {achieved}。"
result_precise:
  en: "To estimate {effect} to within ±{half_width} with {confidence} confidence, {analysed} are needed for analysis."
  zh: "要以 {confidence} 的置信度、±{half_width} 的容许误差估计{effect}，需要 {analysed}纳入分析。"
result_precision:
  en: "An analysis of {analysed} estimates {effect} to within ±{reached} with {confidence} confidence."
  zh: "{analysed}纳入分析时，以 {confidence} 的置信度估计{effect}的误差为 ±{reached}。"
clusters:
  en: "This is {first} clusters in group 1 and {second} in group 2, with {size} enrolled in each on average. An intraclass correlation of {icc} gives a design effect of {effect}."
  zh: "即第 1 组 {first} 个群、第 2 组 {second} 个群，平均每群入组 {size} 例。组内相关系数为 {icc} 时，设计效应为 {effect}。"
events_needed: {en: "This requires {events} events.", zh: "所需事件数为 {events}。"}
events_expected: {en: "About {events} events are expected.", zh: "预计约发生 {events} 个事件。"}
to_enrol:
  en: "Allowing for {dropout} dropout, {enrolled} must be enrolled."
  zh: "按脱落率 {dropout} 计，需入组 {enrolled}。"
after_dropout:
  en: "This allows for {dropout} dropout from the {enrolled} enrolled."
  zh: "此结果已按入组 {enrolled}、脱落率 {dropout} 扣除脱落者。"

title: {en: Assumptions and sample size, zh: 参数设定与样本量}
item: {en: Item, zh: 项目}
value: {en: Value, zh: 数值}
row_difference: {en: Difference to detect, zh: 拟检出的差值}
row_sd: {en: Standard deviation within a group, zh: 组内标准差}
row_sd_paired: {en: Standard deviation of the differences, zh: 差值的标准差}
row_proportion_1: {en: Proportion in group 1, zh: 第 1 组的率}
row_proportion_2: {en: Proportion in group 2, zh: 第 2 组的率}
row_correlation: {en: Correlation to detect, zh: 拟检出的相关系数}
row_hazard_ratio: {en: "Hazard ratio, group 1 against group 2", zh: 风险比（第 1 组比第 2 组）}
row_event_probability: {en: Share of all participants with the event, zh: 全部受试者中发生事件的比例}
row_expected: {en: "Expected difference", zh: "预期的差值"}
row_means: {en: "Means of the groups", zh: "各组均数"}
row_sd_within: {en: "Within-subject standard deviation", zh: "个体内标准差"}
row_cv: {en: "Within-subject coefficient of variation", zh: "个体内变异系数"}
row_mean_ratio: {en: "Ratio of geometric means", zh: "几何均数比"}
row_measurements: {en: "Measurements of each participant", zh: "每位受试者的测量次数"}
row_within_correlation: {en: "Correlation between measurements", zh: "各次测量间的相关系数"}
row_first_only: {en: "Pairs positive on the first only", zh: "仅第一种测量阳性的比例"}
row_second_only: {en: "Pairs positive on the second only", zh: "仅第二种测量阳性的比例"}
row_rate_1: {en: "Events per person-year in group 1", zh: "第 1 组每人年的事件数"}
row_rate_2: {en: "Events per person-year in group 2", zh: "第 2 组每人年的事件数"}
row_years: {en: "Years of follow-up", zh: "随访年数"}
row_dispersion: {en: "Negative binomial dispersion", zh: "负二项离散参数"}
row_auc: {en: "Area under the curve", zh: "曲线下面积"}
row_sensitivity: {en: "Sensitivity", zh: "灵敏度"}
row_specificity: {en: "Specificity", zh: "特异度"}
row_prevalence: {en: "Prevalence, or share positive", zh: "患病率或阳性比例"}
row_kappa: {en: "Kappa", zh: "Kappa 值"}
row_icc: {en: "Intraclass correlation", zh: "组内相关系数"}
row_margin: {en: "Margin", zh: "界值"}
row_cluster_size: {en: "Mean number enrolled in a cluster", zh: "平均每群入组例数"}
row_cluster_cv: {en: "Coefficient of variation of cluster sizes", zh: "各群例数的变异系数"}
row_half_width: {en: "Target half-width of the interval", zh: "容许误差"}
row_reached: {en: "Half-width at this size", zh: "该样本量下的误差"}
row_one_sided_alpha: {en: "One-sided α", zh: "单侧 α"}
row_alpha: {en: Two-sided α, zh: 双侧 α}
row_power: {en: Target power, zh: 目标检验效能}
row_ratio: {en: "Allocation ratio, group 1 to group 2", zh: 分配比（第 1 组比第 2 组）}
row_dropout: {en: Dropout, zh: 脱落率}
row_analysed: {en: Analysed, zh: 纳入分析}
row_enrolled: {en: Enrolled, zh: 入组}
row_events: {en: Events, zh: 事件数}
row_achieved: {en: Power at this size, zh: 该样本量下的检验效能}

assumes_two_means:
  en: "The outcome is assumed to be roughly normal, with the same standard deviation in both groups."
  zh: "假定结局近似服从正态分布，且两组标准差相同。"
assumes_paired_means:
  en: "The differences are assumed to be roughly normal. The standard deviation must be that of the differences, not of the measurements."
  zh: "假定差值近似服从正态分布。所填标准差须为差值的标准差，而不是测量值的标准差。"
assumes_two_proportions:
  en: "Fisher's exact test or a continuity correction would need a somewhat larger sample."
  zh: "若采用 Fisher 确切检验或连续性校正，所需样本量会略大。"
assumes_correlation:
  en: "The two variables are assumed to be jointly normal."
  zh: "假定两变量服从二元正态分布。"
assumes_survival:
  en: "Hazards are assumed to be proportional. Power depends on the events, so follow-up must last until they have occurred."
  zh: "假定满足比例风险。检验效能取决于事件数，随访须持续到观察到足够的事件。"
assumes_several_means:
  en: "The outcome is assumed to be roughly normal, with one standard deviation. The power is for the overall test; pairwise comparisons need more."
  zh: "假定结局近似正态且各组标准差相同。该效能针对总体检验，两两比较需要更多例数。"
assumes_repeated_means:
  en: "The effect is the difference averaged over the visits, not a difference in slopes or at the last visit. Those who drop out are counted as giving no data."
  zh: "所检验的是各次访视平均的组间差，而不是斜率之差或末次访视的差。脱落者按不提供任何数据计。"
assumes_crossover:
  en: "No effect is assumed to carry over into the second period."
  zh: "假定没有延滞效应。"
assumes_bioequivalence:
  en: "Values are assumed to be log-normal, with no carry-over. The limits are not scaled for a highly variable drug, and a regulator may set a minimum size."
  zh: "假定数据服从对数正态分布且无延滞效应。未对高变异药物放宽界限；监管机构可能另有最低例数要求。"
assumes_paired_proportions:
  en: "The exact test or a continuity correction would need a somewhat larger sample."
  zh: "若采用确切检验或连续性校正，所需样本量会略大。"
assumes_two_rates:
  en: "Rates are assumed to be constant, and follow-up equal. Events that recur in the same people usually need a dispersion above 0."
  zh: "假定发病密度恒定且随访时间相同。同一人可反复发生的事件，离散参数通常大于 0。"
assumes_auc:
  en: "The test is against chance. To estimate accuracy well, plan for the precision of sensitivity and specificity."
  zh: "该检验仅与随机猜测比较。若要准确估计诊断效能，请按灵敏度和特异度的精度估算。"
assumes:
  en: "The calculation is for one comparison, without interim analyses. Cite the source of each input in the protocol."
  zh: "本计算针对单次比较，未考虑期中分析。请在研究方案中注明各参数的依据。"
assumes_precision:
  en: "This is the width to expect if the inputs are right; the observed interval will be wider about half the time. Participants are assumed to be sampled independently. Cite the source of each input in the protocol."
  zh: "这是参数准确时的预期宽度，实际区间约有一半的可能更宽。假定各受试者为独立抽样。请在研究方案中注明各参数的依据。"
not_post_hoc:
  en: "Power should rest on an effect that matters clinically. Power computed from a study's own observed effect adds nothing to its P value; report the confidence interval instead."
  zh: "检验效能应依据有临床意义的效应计算。用研究自身观察到的效应反算效能，并不比 P 值提供更多信息，此时应报告置信区间。"

small_counts:
  en: "Fewer than 5 events or non-events are expected in a group, so the normal approximation is rough. Plan a larger study, or have a statistician calculate the exact power."
  zh: "某组的预期事件数或非事件数不足 5，正态近似不够准确。请扩大样本量，或请统计师计算确切的检验效能。"
rough_interval:
  en: "Fewer than 5 participants are expected in one of the categories, so the normal approximation is rough. Plan a narrower interval or a larger study."
  zh: "某一类别的预期例数不足 5，正态近似不够准确。请减小容许误差或扩大样本量。"
few_clusters:
  en: "With fewer than 5 clusters in a group, chance imbalance is likely and the approximation is rough. Plan more clusters, even if they are smaller."
  zh: "某组不足 5 个群，容易出现组间不均衡，近似计算也不够准确。请增加群数，即使每群例数减少。"
no_precision:
  en: "Give `half_width` to get the sample size, or `n` to get the precision."
  zh: "求样本量请给出 `half_width`，求精度请给出 `n`。"
too_wide:
  en: "`half_width` must be under 0.5 here. For 5 percentage points, give 0.05."
  zh: "此处 `half_width` 须小于 0.5。5 个百分点请填 0.05。"
margin_is_ratio:
  en: "For hazards and rates, give `margin` as a ratio above 1, such as 1.3. Its reciprocal is used on the other side."
  zh: "风险比和发病密度比的 `margin` 须为大于 1 的比值，如 1.3；另一侧取其倒数。"
margin_is_share:
  en: "For proportions, `margin` must be under 1. For 10 percentage points, give 0.1."
  zh: "率差的 `margin` 须小于 1。10 个百分点请填 0.1。"
beyond_margin:
  en: "The expected effect is at or beyond the margin, so no sample can show that it is within it. Check the margin, the order of the groups and which direction is better."
  zh: "预期效应已达到或超出界值，任何样本量都无法证明其在界值之内。请检查界值、两组的顺序和获益的方向。"
over_all_pairs:
  en: "`first_only` and `second_only` add up to more than all the pairs. Give the shares of discordant pairs, not the two overall proportions."
  zh: "`first_only` 与 `second_only` 之和超过了全部配对。请填写两类不一致配对的比例，而不是两个总阳性率。"
uneven:
  en: "`n` must divide into equal groups or whole clusters. Give a multiple of {multiple}."
  zh: "`n` 须能分成相等的组或完整的群。请取 {multiple} 的倍数。"
size_and_power:
  en: "Both `n` and `power` were given. Give `power` to get the sample size, or `n` to get the power."
  zh: "`n` 和 `power` 不能同时给出。求样本量请给出 `power`，求检验效能请给出 `n`。"
power_below_alpha:
  en: "`power` must exceed α. The usual values are 0.8 or 0.9, and 0.05."
  zh: "`power` 必须大于 α。通常前者取 0.8 或 0.9，后者取 0.05。"
no_effect:
  en: "The inputs describe no effect, which no sample can detect. Give the smallest effect that would matter clinically."
  zh: "所给参数表示没有效应，任何样本量都无法检出。请给出有临床意义的最小效应。"
too_small:
  en: "After dropout, `n` leaves too few to analyse. Give a larger `n`: it is the total enrolled, not the number in each group."
  zh: "扣除脱落后，`n` 所剩例数太少。请增大 `n`；它是入组总例数，而不是每组例数。"
too_large:
  en: "The effect is so small that it needs over 100 million participants. Check the inputs and their units."
  zh: "效应过小，所需样本量超过 1 亿例。请检查各参数及其单位。"
