result_all:
  en: "A model for {event} was developed in {n} participants with {events} events. Its predictors were {columns}."
  zh: "在 {n} 例（{events} 例发生事件）中建立了预测 {event} 的模型，所用变量为 {columns}。"
result_selected:
  en: "A model for {event} was developed in {n} participants with {events} events. It kept {selected} of {candidates} candidate predictors: {columns}."
  zh: "在 {n} 例（{events} 例发生事件）中建立了预测 {event} 的模型，{candidates} 个候选变量中保留了 {selected} 个：{columns}。"
result_none:
  en: "In {n} participants with {events} events, none of the {candidates} candidate predictors stayed in the model for {event}."
  zh: "在 {n} 例（{events} 例发生事件）中，{candidates} 个候选变量均未能留在预测 {event} 的模型中。"
lambda:
  en: "Cross-validation chose λ = {lambda}."
  zh: "交叉验证选出的 λ 为 {lambda}。"
shrunk:
  en: "The shrinkage factor was {factor}."
  zh: "收缩因子为 {factor}。"
nothing_kept:
  en: "No predictor is left, so the model gives everyone the same risk and is not saved. These candidates carry too little information in a sample of this size, or a fixed penalty is too large."
  zh: "模型中没有留下任何变量，所有人的预测风险相同，故未保存模型。在现有样本量下这些候选变量的信息不足，或所固定的惩罚过大。"
not_validated:
  en: "A model flatters itself on the rows that it was developed on, so its performance is given only by a validation that repeats the whole development."
  zh: "模型在建模数据上的表现偏于乐观，因此其性能只在重复全部建模过程的验证中给出。"
title:
  en: "Coefficients of the prediction model for {event}"
  zh: "预测 {event} 的模型的系数"
predictor: {en: Predictor, zh: 预测变量}
coefficient: {en: Coefficient, zh: 系数}
intercept: {en: Intercept, zh: 截距}
or: {en: Odds ratio, zh: OR}
or_ci: {en: Odds ratio (95% CI), zh: OR（95% CI）}
hr: {en: Hazard ratio, zh: HR}
hr_ci: {en: Hazard ratio (95% CI), zh: HR（95% CI）}
note_logistic:
  en: "Coefficients are log odds, on each predictor's own scale. They serve prediction, and are not causal effects."
  zh: "系数为各变量原始尺度上的对数优势比，仅用于预测，不代表因果效应。"
note_cox:
  en: "Coefficients are log hazard ratios, on each predictor's own scale. They serve prediction, and are not causal effects."
  zh: "系数为各变量原始尺度上的对数风险比，仅用于预测，不代表因果效应。"
note_spline:
  en: "Primes mark the further terms of a restricted cubic spline, which have no meaning one by one."
  zh: "带撇号者为限制性立方样条的其余各项，不能单独解释。"
note_no_limits:
  en: "No confidence intervals are given, because the usual ones do not hold after selection or shrinkage."
  zh: "经筛选或收缩后常规置信区间不再成立，故未给出。"
baseline:
  en: "Survival at a linear predictor of 0 is {values}."
  zh: "线性预测值为 0 时的生存率为 {values}。"
method_stability:
  en: "The whole development was repeated in {count} bootstrap resamples, to count how often each candidate was selected."
  zh: "在 {count} 个 Bootstrap 样本中重复全部建模过程，统计各候选变量的入选频率。"
stability_title: {en: How often each candidate was selected in bootstrap resamples, zh: 各候选变量在 Bootstrap 样本中的入选频率}
stability_note:
  en: "A predictor that is selected in few resamples may well be absent from a model developed in other patients."
  zh: "入选频率低的变量，换一批患者建模时很可能不会入选。"
candidate: {en: Candidate, zh: 候选变量}
in_model: {en: Final model, zh: 最终模型}
share: {en: Resamples that kept it, zh: 入选频率}
forced: {en: Always kept, zh: 强制纳入}
kept: {en: Kept, zh: 保留}
removed: {en: Removed, zh: 剔除}
unstable_selection:
  en: "Fewer than half of the resamples selected {columns}, so the choice of predictors is partly chance. Consider naming the predictors in advance, or ridge regression."
  zh: "{columns} 在不足一半的重抽样中入选，变量的取舍有相当的偶然性。可考虑事先指定变量，或采用岭回归。"
failed_resamples:
  en: "The model could be developed in only {used} of {count} resamples, so it is unstable. Use fewer candidates, or merge rare levels."
  zh: "{count} 次重抽样中只有 {used} 次能够建模，模型不稳定。请减少候选变量，或合并例数少的水平。"
separation:
  en: "For some values of {columns}, everyone or no one had the event. Those coefficients are arbitrary, and give risks near 0 or 1. Merge rare levels, or use ridge regression or the LASSO."
  zh: "在 {columns} 的某些取值下，全部发生或全部未发生事件，相应系数无法确定，预测风险会接近 0 或 1。请合并例数少的水平，或改用岭回归或 LASSO。"
non_proportional_hazards:
  en: "Hazards were not proportional for {columns}, so risks may be too high at some times and too low at others. Check the calibration at each time of interest."
  zh: "{columns} 不满足比例风险假定，预测风险在某些时间点可能偏高，在另一些时间点偏低。请在所关心的各时间点检查校准度。"
log_lambda: {en: "Penalty, ln(λ)", zh: 惩罚参数 ln(λ)}
standardised: {en: Coefficient per standard deviation, zh: 标准化系数}
deviance: {en: Cross-validated deviance, zh: 交叉验证偏差}
nonzero: {en: Coefficients that are not zero, zh: 非零系数的个数}
path_title: {en: Coefficient path, zh: 系数路径图}
path_note:
  en: "Each line is one coefficient. The dashed line is the penalty used. The largest coefficients at that penalty are named, and the others are grey."
  zh: "每条线代表一个系数，虚线为所用的惩罚参数。该处绝对值最大的几个系数标有名称，其余为灰色。"
tuning_title: {en: Cross-validation of the penalty, zh: 惩罚参数的交叉验证曲线}
tuning_note:
  en: "Bars are one standard error. Dashed lines mark the lowest deviance (λ = {minimum}) and the largest penalty within one standard error of it (λ = {one_se})."
  zh: "竖线为一个标准误。虚线分别为偏差最小处（λ = {minimum}）和偏差不超过最小值加一个标准误的最大惩罚（λ = {one_se}）。"
