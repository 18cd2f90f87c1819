method:
  en: "The average treatment effect in the whole sample was estimated by augmented inverse probability weighting, with untruncated weights from a logistic model of the treatment, and a separate {family} of the outcome in each group on the same confounders."
  zh: "用增强逆概率加权法（AIPW）估计全部样本的平均处理效应：权重由处理分组的 Logistic 模型得到，未作截尾；结局模型为各组分别拟合的 {family}，混杂因素与前者相同。"
  cites: [lunceford2004]
method_variance:
  en: "Wald intervals used sandwich standard errors that allowed for the estimation of both models."
  zh: "Wald 置信区间采用夹心标准误，并考虑了两个模型参数估计的不确定性。"
table: {en: "Doubly robust estimates of {outcome} by {exposure}", zh: "不同 {exposure} 下 {outcome} 的双重稳健估计"}
risk: {en: "Risk in {group}, %", zh: "{group} 的风险（%）"}
mean: {en: "Mean in {group}", zh: "{group} 的均数"}
rd: {en: "Risk difference ({contrast}), percentage points", zh: "率差（{contrast}，百分点）"}
rr: {en: "Risk ratio ({contrast})", zh: "相对危险度（{contrast}）"}
mean_diff: {en: "Mean difference ({contrast})", zh: "均数差（{contrast}）"}
note:
  en: "Estimates are standardised to the whole sample; counts are as observed."
  zh: "估计值按全部样本标准化，例数为实际观察值。"
no_group_model:
  en: "The outcome cannot be modelled in {group}: it does not vary there, or the confounders determine it or each other. Use fewer confounders, or propensity weighting alone."
  zh: "无法在 {group} 中拟合结局模型：该组结局没有变异、被混杂因素完全决定，或混杂因素之间完全共线。请减少混杂因素，或只用倾向性评分加权。"
impossible_risk:
  en: "Extreme weights put an estimated risk outside 0 to 100%. Restrict the analysis to patients who could have had either treatment, or use matching."
  zh: "权重过大，使估计的风险超出 0～100%。请将分析限定于两种处理都有可能接受的患者，或改用匹配。"
small_group_model:
  en: "One group had only {count} events, non-events or rows for the {parameters} parameters of its outcome model, so the interval may be too narrow. Use fewer confounders, or compare with propensity weighting."
  zh: "有一组的事件数、非事件数或例数仅为 {count}，而其结局模型有 {parameters} 个参数，置信区间可能偏窄。建议减少混杂因素，或与倾向性评分加权的结果对照。"
