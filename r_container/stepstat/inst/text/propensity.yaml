# Propensity-score matching and weighting.
method_score:
  en: "Propensity scores were estimated by logistic regression of the treatment on the main effects of the confounders."
  zh: "以处理分组为因变量、各混杂因素（主效应）为自变量拟合 Logistic 回归，估计倾向性评分。"
  cites: [rosenbaum1983]
method_matching:
  en: "Nearest-neighbour matching (1:{ratio}, without replacement, from the highest score down) used a caliper of {caliper} standard deviations of the logit of the score, and estimated the average effect in the matched treated."
  zh: "按评分从高到低作 1∶{ratio} 不放回最近邻匹配，卡钳值为评分 logit 值标准差的 {caliper} 倍，估计匹配成功的处理组的平均效应。"
  cites: [austin2011]
method_sets:
  en: "Controls were weighted inversely to their number in the matched set, which could be incomplete."
  zh: "各匹配集的对照数可不足额，对照按其所在匹配集内对照数的倒数加权。"
method_ATE:
  en: "Stabilised, untruncated inverse probability of treatment weights were used to estimate the average effect in the whole sample."
  zh: "采用逆概率处理加权（稳定化权重，未截尾）估计全部样本的平均处理效应。"
  cites: [austin2015]
method_ATT:
  en: "Controls were weighted by the odds of their propensity score, without truncation, to estimate the average effect in the treated."
  zh: "对照组按倾向性评分的比值加权（未截尾），估计处理组的平均处理效应。"
  cites: [austin2015]
method_ATO:
  en: "Overlap weights (one minus the propensity score for the treated, and the score for controls) were used to estimate the average effect in those who were likely to receive either treatment."
  zh: "采用重叠加权（处理组权重为 1 减倾向性评分，对照组权重为倾向性评分），估计两种处理都较可能接受的人群的平均处理效应。"
  cites: [li2018]
method_linear:
  en: "After matching or weighting, mean differences came from a linear model with the treatment as its only term."
  zh: "匹配或加权后，用仅含处理分组的线性模型估计均数差。"
method_logistic:
  en: "After matching or weighting, marginal risk differences, risk ratios and odds ratios came from the risks in the two groups."
  zh: "匹配或加权后，由两组的发生率计算边际率差、相对危险度和比值比。"
method_cox:
  en: "After matching or weighting, marginal hazard ratios came from a Cox model with the treatment as its only term."
  zh: "匹配或加权后，用仅含处理分组的 Cox 模型估计边际风险比。"
  cites: [cox1972]
variance_matching:
  en: "After matching, standard errors were robust and clustered on the matched sets."
  zh: "匹配后的标准误为以匹配集为聚类单位的稳健标准误。"
variance_weighting:
  en: "After weighting, standard errors were robust and treated the weights as known."
  zh: "加权后的标准误为稳健标准误，权重视为已知。"
method_curves_matching:
  en: "Kaplan–Meier curves in the matched sample were compared by the log-rank test stratified by matched set."
  zh: "匹配后样本的 Kaplan-Meier 曲线用按匹配集分层的 log-rank 检验比较。"
  cites: [kaplan1958]
method_curves_weights:
  en: "Weighted Kaplan–Meier curves were compared by the robust score test of a weighted Cox model."
  zh: "加权 Kaplan-Meier 曲线用加权 Cox 模型的稳健得分检验比较。"
  cites: [kaplan1958]
method_balance:
  en: "Balance was assessed by absolute standardised mean differences, with values above 0.1 taken as imbalance."
  zh: "用标准化均数差的绝对值评价组间均衡性，大于 0.1 视为不均衡。"
  cites: [austin2009]

matched:
  en: "Matching retained {kept} treated participants and {controls} controls, and left {lost_treated} and {lost_control} unmatched, respectively."
  zh: "匹配后处理组保留 {kept} 例，对照组保留 {controls} 例，分别有 {lost_treated} 例和 {lost_control} 例未能匹配。"
unmeasured:
  en: "A propensity score balances only the confounders in its model, and these must have been measured before treatment. Unmeasured confounding may remain, so the estimate is an adjusted association."
  zh: "倾向性评分只能均衡纳入模型的混杂因素，且这些因素须在处理之前测得。未测量的混杂仍可能存在，因此结果应解释为校正后的关联。"

in_matching: {en: in the matched sample, zh: 在匹配后的样本中}
in_ATE: {en: "in the weighted sample", zh: "在加权后的样本中"}
in_ATT: {en: "in the sample weighted to the treated", zh: "在按处理组加权的样本中"}
in_ATO: {en: "in the overlap-weighted sample", zh: "在重叠加权后的样本中"}
curves_sets:
  en: "Controls are weighted by their matched set; numbers at risk are unweighted."
  zh: "对照按所在匹配集加权，风险人数为未加权值。"
before: {en: Before, zh: 校正前}
after_matching: {en: "After matching", zh: "匹配后"}
after_weighting: {en: "After weighting", zh: "加权后"}
column: {en: "{stage}: {what}", zh: "{stage}：{what}"}
quantity: {en: "Measure", zh: "指标"}
mean: {en: "Mean {outcome}", zh: "{outcome} 的均数"}
risk: {en: "Risk, %", zh: "发生率（%）"}
note_linear: {en: "CI, confidence interval.", zh: "CI：置信区间。"}
note_logistic:
  en: "The risk difference is in percentage points. RR, risk ratio; OR, odds ratio; CI, confidence interval."
  zh: "率差的单位为百分点。RR：相对危险度；OR：比值比；CI：置信区间。"
note_cox: {en: "HR, hazard ratio; CI, confidence interval.", zh: "HR：风险比；CI：置信区间。"}
balance_matching:
  en: "Characteristics before and after propensity-score matching"
  zh: "倾向性评分匹配前后两组特征的比较"
balance_weighting:
  en: "Characteristics before and after propensity-score weighting"
  zh: "倾向性评分加权前后两组特征的比较"
balance_note:
  en: "Values are mean (SD) or n (%). SD, standard deviation; SMD, absolute standardised mean difference, with one value for all categories of a variable."
  zh: "数值为均数（标准差）或例数（%）。SMD：标准化均数差的绝对值，多分类变量的各类别合并计算。"

overlap:
  en: "Propensity scores lay outside the range common to both groups for {outside} of the treated and {others} of the controls."
  zh: "倾向性评分落在两组共同范围之外者，处理组有 {outside} 例，对照组有 {others} 例。"
weights:
  en: "The effective sample size was {effective} for the treated and {others} for the controls, and the largest weight was {largest} times its group's mean."
  zh: "处理组和对照组的有效样本量分别为 {effective} 和 {others}，最大权重为所在组平均权重的 {largest} 倍。"
test_periods:
  en: a robust Wald test of the hazard ratio before and after the median event time
  zh: 比较中位事件时间前后风险比的稳健 Wald 检验

imbalance:
  en: "Standardised mean differences remained above 0.1 for {columns}, so some confounding may remain. Add squared or product terms, try a narrower caliper or the other approach, or compare with a regression that adjusts for them."
  zh: "{columns} 的标准化均数差仍大于 0.1，可能存在残余混杂。可加入平方项或乘积项、缩小卡钳值、改用另一种方法（匹配或加权），或与校正这些变量的回归结果对照。"
poor_overlap:
  en: "The groups overlapped poorly: over a tenth of the target population had no counterpart in the other group. {statement} Restrict the analysis to patients who could have had either treatment."
  zh: "两组的重叠较差，目标人群中超过十分之一在另一组没有可比的对象。{statement}建议将分析限定于两种处理都有可能接受的患者。"
extreme_weights:
  en: "A few observations had extreme weights, so the weighted estimate may be unstable and its interval too narrow. {statement} Use matching, or restrict the analysis to patients who could have had either treatment."
  zh: "少数观测的权重过大，加权估计值可能不稳定，置信区间可能偏窄。{statement}建议改用匹配，或将分析限定于两种处理都有可能接受的患者。"
many_unmatched:
  en: "No match was found for {share} of the treated, so the estimate applies to those who were matched. Weighting keeps everyone."
  zh: "处理组中有 {share} 未能匹配，估计值仅适用于匹配成功者。改用加权可保留全部观测。"
effect_not_estimable:
  en: "An effect could not be estimated, as happens when a group has no events or only events. Report the outcome in each group, and check that the outcome does not follow from the group."
  zh: "部分效应指标无法估计（如某组没有事件或全部发生事件）。请报告各组的结局，并核实结局是否由分组本身决定。"
few_events:
  en: "One group had fewer than 10 events or non-events, so the confidence intervals may be too narrow. Report the counts, and treat the estimate as exploratory."
  zh: "有一组的事件数或非事件数不足 10，置信区间可能偏窄。请同时报告例数，并将结果视为探索性结果。"

matching_is_att:
  en: "Nearest-neighbour matching estimates the effect in the treated (ATT), not the ATE. Choose weighting, or leave the estimand out."
  zh: "最近邻匹配估计的是处理组的平均效应（ATT），不能估计 ATE。请改用加权，或不指定估计目标。"
no_positivity:
  en: "Some values of {columns} occur in only one group, so those rows have no counterpart and no usable score. Merge sparse levels, filter out those rows, or remove a variable that defines the treatment."
  zh: "{columns} 的某些取值只出现在一组中，这些观测没有可比的对象，无法得到可用的评分。请合并例数过少的水平、排除这些行，或去掉用于定义处理的变量。"
constant_score:
  en: "Every row has the same score, because the groups are already exactly alike on these confounders. Compare the groups directly."
  zh: "两组在这些混杂因素上已完全一致，各行的评分相同，无需匹配。请直接比较两组。"
few_matches:
  en: "Fewer than 5 treated rows found a match within the caliper. Widen the caliper, use fewer confounders, or check that the groups overlap."
  zh: "在卡钳值范围内匹配成功的处理组观测不足 5 例。请放宽卡钳值、减少混杂因素，或检查两组是否有重叠。"
method_hazards:
  en: "After matching or weighting, proportional hazards were tested by comparing the hazard ratios before and after the median event time."
  zh: "匹配或加权后，通过比较中位事件时间前后的风险比检验比例风险假定。"
  topic: checks
before_matching: {en: "Before matching", zh: "匹配前"}
before_weighting: {en: "Before weighting", zh: "加权前"}
table_matching:
  en: "{outcome} in {first} and {second}, before and after propensity-score matching"
  zh: "倾向性评分匹配前后 {first} 与 {second} 的 {outcome} 比较"
table_weighting:
  en: "{outcome} in {first} and {second}, before and after propensity-score weighting"
  zh: "倾向性评分加权前后 {first} 与 {second} 的 {outcome} 比较"
note:
  en: "Estimates compare {first} with {second}. The propensity score included {columns}."
  zh: "各估计值均为 {first} 与 {second} 相比。倾向性评分模型纳入 {columns}。"
note_matching: {en: "Intervals allow for the matched sets.", zh: "置信区间考虑了匹配集内的相关性。"}
note_ATE:
  en: "Weights standardise both groups to the whole sample; counts are unweighted."
  zh: "两组均加权至全部样本，例数为未加权值。"
note_ATT:
  en: "Weights standardise the controls to the treated; counts are unweighted."
  zh: "对照组加权至处理组，例数为未加权值。"
note_ATO:
  en: "Overlap weights favour those who were likely to receive either treatment; counts are unweighted."
  zh: "重叠权重侧重于两种处理都较可能接受者，例数为未加权值。"
balance_weighted:
  en: "Values after adjustment are weighted, but the group sizes in the headings are not."
  zh: "校正后的数值经加权，表头的例数为未加权值。"
largest_matching:
  en: "After matching, the largest standardised mean difference was {smd}, for {column}."
  zh: "匹配后各混杂因素的标准化均数差最大为 {smd}（{column}）。"
largest_weighting:
  en: "After weighting, the largest standardised mean difference was {smd}, for {column}."
  zh: "加权后各混杂因素的标准化均数差最大为 {smd}（{column}）。"
square: {en: "{column} squared", zh: "{column} 的平方"}
use_squares: {en: "Add the square of {columns} to the score", zh: "在评分模型中加入 {columns} 的平方项"}
use_time: {en: "Also give survival at time {time}", zh: "同时给出时间 {time} 的生存率"}
