noun_rr: {en: "risk ratio", zh: "相对危险度"}
noun_or: {en: "odds ratio", zh: "比值比"}
noun_hr: {en: "hazard ratio", zh: "风险比"}
noun_irr: {en: "rate ratio", zh: "发生率比"}
noun_rd: {en: "risk difference", zh: "率差"}
noun_mean_diff: {en: "mean difference", zh: "均数差"}
noun_smd: {en: "standardised mean difference", zh: "标准化均数差"}
noun_effect: {en: "effect", zh: "效应量"}
noun_proportion: {en: "proportion", zh: "率"}
scale_log: {en: "log {measure}", zh: "{measure}的对数"}
scale_PLO: {en: "logit of the proportion", zh: "率的 logit 值"}
scale_PFT: {en: "double arcsine of the proportion", zh: "率的双反正弦变换值"}
tau2_REML: {en: "restricted maximum likelihood", zh: "限制性最大似然法"}
tau2_DL: {en: "the DerSimonian-Laird method", zh: "DerSimonian-Laird 法"}
tau2_PM: {en: "the Paule-Mandel method", zh: "Paule-Mandel 法"}
tau2_ML: {en: "maximum likelihood", zh: "最大似然法"}

method_binary:
  en: "Each study’s {scale} was calculated from its counts of events."
  zh: "根据各研究的事件数计算{scale}。"
method_continuous:
  en: "Each study’s mean difference was calculated from its means and standard deviations, without assuming equal variances."
  zh: "根据各研究的均数和标准差计算均数差，不假定方差相等。"
method_SMD:
  en: "Standardised mean differences were calculated as Hedges’ g."
  zh: "标准化均数差采用 Hedges’ g。"
method_effect:
  en: "Each study’s {scale} and its standard error were taken from the reported results."
  zh: "各研究{scale}及其标准误取自原文报告的结果。"
method_PLO:
  en: "Proportions were analysed on the logit scale."
  zh: "率经 logit 变换后进行分析。"
method_PFT:
  en: "Proportions were analysed after the Freeman-Tukey double arcsine transformation, and transformed back with the harmonic mean of the sample sizes."
  zh: "率经 Freeman-Tukey 双反正弦变换后进行分析，并以样本量的调和均数作逆变换。"
method_empty:
  en: "Where a study had an empty cell, 0.5 was added to each of its cells to calculate its effect."
  zh: "某研究有格子为零时，各格加 0.5 后计算该研究的效应量。"
method_empty_rd:
  en: "Where a study had an empty cell, 0.5 was added to each of its cells to calculate its variance."
  zh: "某研究有格子为零时，各格加 0.5 后计算该研究的方差。"
method_random:
  en: "Studies were pooled in a random-effects model with inverse-variance weights, and the between-study variance (τ²) was estimated by {tau2}."
  zh: "采用随机效应模型（倒方差法）合并各研究，研究间方差（τ²）用 {tau2}估计。"
method_common:
  en: "Studies were pooled in a common-effect (fixed-effect) model with inverse-variance weights."
  zh: "采用固定效应模型（倒方差法）合并各研究。"
method_mantel_haenszel:
  en: "Studies were pooled in a common-effect (fixed-effect) model by the Mantel-Haenszel method, from their uncorrected counts."
  zh: "采用固定效应模型（Mantel-Haenszel 法），以未经校正的频数合并各研究。"
method_peto:
  en: "Studies were pooled in a common-effect (fixed-effect) model by Peto’s method."
  zh: "采用固定效应模型（Peto 法）合并各研究。"
method_glmm:
  en: "Studies were pooled in a random-intercept logistic model, fitted by maximum likelihood, with Wald intervals."
  zh: "采用随机截距 logistic 模型合并各研究，以最大似然法拟合，置信区间用 Wald 法计算。"
method_hartung_knapp:
  en: "Intervals and tests used the Hartung-Knapp adjustment and the t distribution."
  zh: "置信区间和检验采用 Hartung-Knapp 校正及 t 分布。"
  cites: [hartung2001]
method_normal:
  en: "Intervals and tests used the normal distribution, without the Hartung-Knapp adjustment."
  zh: "置信区间和检验基于正态分布，未作 Hartung-Knapp 校正。"
method_heterogeneity:
  en: "Heterogeneity was assessed with Cochran’s Q and I²."
  zh: "异质性用 Cochran’s Q 检验和 I² 评价。"
  cites: [higgins2002]
method_heterogeneity_glmm:
  en: "Heterogeneity was assessed with a likelihood-ratio test (Q) and I²."
  zh: "异质性用似然比检验（Q）和 I² 评价。"
  cites: [higgins2002]
method_prediction:
  en: "A 95% prediction interval gave the range of true values to be expected in a new study."
  zh: "以 95% 预测区间表示新研究中真实值的可能范围。"
method_subgroups:
  en: "Each subgroup was pooled separately, and the subgroups were compared by a Q test of their pooled estimates."
  zh: "各亚组分别合并，并对各亚组的合并值作 Q 检验以比较亚组间差异。"

across: {en: "across {k} studies", zh: "共 {k} 项研究"}
across_people:
  en: "across {k} studies with {people} participants"
  zh: "共 {k} 项研究、{people} 例研究对象"
result_binary:
  en: "{across}, the pooled {measure} for the treated groups against the control groups was {estimate} (95% CI {range}; {p})."
  zh: "{across}，试验组与对照组相比，合并{measure}为 {estimate}（95% CI {range}，{p}）。"
result_effect:
  en: "{across}, the pooled {measure} was {estimate} (95% CI {range}; {p})."
  zh: "{across}，合并{measure}为 {estimate}（95% CI {range}，{p}）。"
result_proportion:
  en: "{across}, the pooled proportion was {estimate} (95% CI {range})."
  zh: "{across}，合并率为 {estimate}（95% CI {range}）。"
heterogeneity:
  en: "For heterogeneity, I² was {i2} (Q = {q}, df = {df}; {p})."
  zh: "异质性 I² = {i2}（Q = {q}，df = {df}，{p}）。"
heterogeneity_random:
  en: "For heterogeneity, I² was {i2} and τ² was {tau2} (Q = {q}, df = {df}; {p})."
  zh: "异质性 I² = {i2}，τ² = {tau2}（Q = {q}，df = {df}，{p}）。"
predicted: {en: "The 95% prediction interval was {range}.", zh: "95% 预测区间为 {range}。"}
by_subgroup:
  en: "by {column}, the pooled {measure} was {found}."
  zh: "按 {column} 分亚组，合并{measure}：{found}。"
in_subgroup: {en: "{estimate} for “{level}”", zh: "“{level}”为 {estimate}"}
subgroup_test:
  en: "The test for differences between subgroups gave Q = {q} (df = {df}; {p})."
  zh: "亚组间差异检验 Q = {q}（df = {df}，{p}）。"
unplaced:
  en: "Studies in no subgroup, for lack of a value: {count}."
  zh: "因缺少取值而未归入任何亚组的研究：{count} 项。"
contrast: {en: "treated vs control, pooled", zh: "试验组与对照组比较（合并）"}
pooled: {en: "pooled across studies", zh: "各研究合并"}

study: {en: "Study", zh: "研究"}
k: {en: "Studies", zh: "研究数"}
unnamed: {en: "Study {number}", zh: "研究 {number}"}
weight: {en: "Weight", zh: "权重"}
treated: {en: "Treated", zh: "试验组"}
control: {en: "Control", zh: "对照组"}
counts_binary: {en: "{arm}, events/n", zh: "{arm} 事件数/例数"}
counts_continuous: {en: "{arm}, mean (SD); n", zh: "{arm} 均数±标准差；例数"}
counts_proportion: {en: "Events/n", zh: "事件数/例数"}
with_ci: {en: "{measure} (95% CI)", zh: "{measure}（95% CI）"}
quantity: {en: "Quantity", zh: "指标"}
value: {en: "Value", zh: "数值"}
subtotal: {en: "Subtotal", zh: "小计"}
not_stated: {en: "Not stated", zh: "未报告"}
row_q: {en: "Q (df)", zh: "Q（df）"}
row_q_p: {en: "P value for heterogeneity", zh: "异质性检验 P 值"}
row_tau2: {en: "τ²", zh: "τ²"}
row_i2: {en: "I²", zh: "I²"}
row_i2_percent: {en: "I², %", zh: "I²，%"}
row_i2_q: {en: "I² from Q", zh: "由 Q 算得的 I²"}
row_prediction: {en: "Prediction interval", zh: "预测区间"}
summary_title: {en: "pooled {measure} and heterogeneity", zh: "合并{measure}与异质性"}
summary_note:
  en: "Heterogeneity is that of the {scale}. In a random-effects model, I² is calculated from τ², and the intervals of both are Q-profile intervals. I² from Q is (Q − df)/Q."
  zh: "异质性针对{scale}。随机效应模型的 I² 由 τ² 算得，两者的置信区间用 Q-profile 法计算。由 Q 算得的 I² 为 (Q − df)/Q。"
studies_title: {en: "the {measure} in each study", zh: "各研究的{measure}"}
subgroups_title: {en: "pooled {measure}, by {column}", zh: "按 {column} 分亚组的合并{measure}"}
forest_title: {en: "forest plot of the {measure}", zh: "{measure}的森林图"}
forest_key:
  en: "Squares are the studies’ estimates, sized by any weight shown, and lines are 95% intervals. A diamond spans the interval of a pooled estimate."
  zh: "方块为各研究的估计值（列有权重时，大小与权重相应），横线为 95% 区间，菱形的宽度为合并值的置信区间。"
exact_note:
  en: "Each study’s interval is a Clopper-Pearson interval."
  zh: "各研究的置信区间用 Clopper-Pearson 法计算。"
lower: {en: "Lower", zh: "较低"}
higher: {en: "Higher", zh: "较高"}
lower_treated: {en: "Lower if treated", zh: "试验组较低"}
higher_treated: {en: "Higher if treated", zh: "试验组较高"}

independent:
  en: "Pooling assumes that the studies ask the same question and share no participants. The table cannot show this, nor their risk of bias."
  zh: "合并的前提是各研究的问题相同且研究对象互不重叠。数据表无法反映这一点，也无法反映各研究的偏倚风险。"
uninformative: {en: "with the event in no participant or in all", zh: "两组均无事件或全部发生事件"}
repeated_name:
  en: "Several rows have the same name ({studies}), and were taken for separate studies. Give the year to tell them apart."
  zh: "有多行的研究名称相同（{studies}），已视为不同的研究。可指定年份加以区分。"
repeated_study:
  en: "Several rows seem to come from one study ({studies}). If they share participants, such as a control group, those count twice: merge the rows, or keep one."
  zh: "有多行似乎来自同一研究（{studies}）。若其研究对象重叠（如共用对照组），会被重复计入，请合并这些行或只保留一行。"
uneven_limits:
  en: "The estimate is far from the middle of its interval in {studies}, so the standard error taken from it may be wrong. Check the values and the measure."
  zh: "{studies} 的估计值明显偏离区间中点，由此推算的标准误可能有误。请核对数值和效应指标。"
few_studies:
  en: "With fewer than 5 studies, the between-study variance is poorly estimated. Compare the result with that of a common-effect model."
  zh: "研究少于 5 项，研究间方差的估计不可靠。请与固定效应模型的结果对照。"
studies_differ:
  en: "The studies’ results differed substantially (I² above 50%), so the pooled value is an average that may not hold in a given setting. Read it with the spread between studies, and look for causes by subgroups or meta-regression."
  zh: "研究间异质性较大（I² 大于 50%），合并值只是平均水平，未必适用于具体场合。请结合研究间的离散程度解读，并用亚组分析或 Meta 回归探讨原因。"
not_common:
  en: "The studies’ results differed substantially (I² above 50%), so the common-effect interval is likely too narrow. Use a random-effects model."
  zh: "研究间异质性较大（I² 大于 50%），固定效应模型的置信区间可能过窄。请改用随机效应模型。"
narrow_interval:
  en: "The studies agreed so closely that the Hartung-Knapp interval is narrower than the normal one. Report the normal interval too."
  zh: "各研究结果十分接近，Hartung-Knapp 区间反而窄于正态法区间。请同时报告正态法区间。"
unlike_spread:
  en: "The standard deviations in {studies} differ more than fourfold from the typical one. Check that they are not standard errors, and use the standardised mean difference if the scales differ."
  zh: "{studies} 的标准差与一般水平相差 4 倍以上。请核实是否误填了标准误；若量表不同，请改用标准化均数差。"
rare_events:
  en: "Many studies had an arm with no events, which biases inverse-variance pooling. Compare it with the Mantel-Haenszel method."
  zh: "多项研究有一组无事件，倒方差法会有偏倚。请与 Mantel-Haenszel 法的结果对照。"
extreme_shares:
  en: "Many studies had a proportion of 0% or 100%, which biases inverse-variance pooling. Use the binomial mixed model."
  zh: "多项研究的率为 0% 或 100%，倒方差法会有偏倚。请改用二项混合模型。"
one_subgroup:
  en: "The studies do not differ in {column}, so no subgroups were compared. Choose another column."
  zh: "各研究的 {column} 没有不同，故未作亚组比较。请改用其他列。"
few_in_subgroup:
  en: "A subgroup by {column} had fewer than 3 studies, so its interval and the test between subgroups are unreliable. Consider merging subgroups."
  zh: "按 {column} 划分的亚组中有的不足 3 项研究，其置信区间和亚组间检验不可靠。可考虑合并亚组。"

arm_parts:
  en: "For both arms, give either the events with the total or the non-events, or else the total, mean and standard deviation."
  zh: "请为两组均指定事件数及总例数（或未发生事件数），或均指定例数、均数和标准差。"
effect_parts:
  en: "Give the estimate or its logarithm, with exactly one of: its standard error, its variance, or both 95% limits."
  zh: "请指定效应量或其对数，并从标准误、方差、95% 置信区间上下限三者中恰好指定一种。"
log_of_difference:
  en: "Only a ratio is given as a logarithm. Choose a ratio as the measure, or give the column as the estimate."
  zh: "只有比值类指标才以对数给出。请选择比值类效应指标，或把该列指定为效应量。"
wrong_measure:
  en: "{measure} cannot be calculated from these columns, which give {suited}. Choose one of those, or give each study’s reported estimate."
  zh: "由这些列无法计算 {measure}，只能计算 {suited}。请从中选择，或改为指定各研究报告的效应量。"
needs_counts:
  en: "The Mantel-Haenszel and Peto methods need each arm’s events. Use the common-effect model with inverse-variance weights."
  zh: "Mantel-Haenszel 法和 Peto 法需要两组的事件数。请改用固定效应模型（倒方差法）。"
peto_needs_or:
  en: "Peto’s method pools only odds ratios. Choose the odds ratio, or another model."
  zh: "Peto 法只能合并比值比。请选择比值比，或改用其他模型。"
totals_differ:
  en: "Events and non-events do not add up to the total in {studies}. Correct the values, or the choice of columns."
  zh: "{studies} 的事件数与未发生事件数之和不等于总例数。请更正数值或所选的列。"
not_counts:
  en: "A count is negative or not a whole number in {studies}. Give numbers of people, not percentages."
  zh: "{studies} 的频数为负数或不是整数。请填写人数，而不是百分比。"
too_few_people:
  en: "A group’s size is below {least} in {studies}. Correct it, or leave the study out."
  zh: "{studies} 有一组的例数少于 {least}。请更正，或排除该研究。"
more_events:
  en: "There are more events than participants in {studies}. Check which column holds the events and which the total."
  zh: "{studies} 的事件数多于总例数。请核对哪一列是事件数、哪一列是总例数。"
no_spread:
  en: "A standard deviation, standard error or variance is zero or negative in {studies}. Correct it, or leave it blank to exclude the study."
  zh: "{studies} 的标准差、标准误或方差为零或负数。请更正，或留空以排除该研究。"
ratio_not_positive:
  en: "A ratio or its limit is zero or negative in {studies}. If the column holds logarithms, give it as the logarithm of the estimate."
  zh: "{studies} 的比值或其界限为零或负数。若该列是对数值，请将其指定为效应量的对数。"
outside_limits:
  en: "The estimate does not lie between a lower and a higher limit in {studies}. Check the values and the order of the columns."
  zh: "{studies} 的估计值不在下限与上限之间。请核对数值和各列的顺序。"
all_alike:
  en: "In these studies nobody had the event, or everybody did, so there is nothing to pool. Check the columns, or report the total count."
  zh: "这些研究中无人发生事件或全部发生事件，无法合并。请核对所选的列，或直接报告合计例数。"
cannot_pool:
  en: "Among the studies to be pooled, too few participants had the event, or too few did not, for this method. Use inverse-variance weights, or the risk difference."
  zh: "待合并的研究中发生或未发生事件者太少，无法使用该方法。请改用倒方差法或率差。"
use_measure: {en: "Pool the {measure}", zh: "改为合并{measure}"}
use_common: {en: "Use the common-effect model", zh: "改用固定效应模型"}
use_random: {en: "Use a random-effects model", zh: "改用随机效应模型"}
use_weights: {en: "Use inverse-variance weights", zh: "改用倒方差法"}
use_normal: {en: "Use the normal interval", zh: "改用正态法区间"}
use_mh: {en: "Use the Mantel-Haenszel method", zh: "改用 Mantel-Haenszel 法"}
use_glmm: {en: "Use the binomial mixed model", zh: "改用二项混合模型"}
