# The shared frailty model.
name: {en: shared frailty Cox regression, zh: 共享脆弱 Cox 回归}
method:
  en: "The frailty was shared within each {column} ({count} clusters). Its variance had a profile-likelihood interval, and a likelihood-ratio test against an equal mixture of χ² distributions on 0 and 1 degrees of freedom."
  zh: "脆弱项按 {column} 共享（共 {count} 个群）。其方差的置信区间采用轮廓似然法，检验采用似然比检验（参照自由度为 0 和 1 的 χ² 等比例混合分布）。"
method_efron: {en: "The frailty model used Efron's method for ties.", zh: "脆弱模型以 Efron 法处理结。", cites: [efron1977]}
method_breslow: {en: "The frailty model used Breslow's method for ties.", zh: "脆弱模型以 Breslow 法处理结。", cites: [breslow1974]}
note:
  en: "Hazard ratios are conditional on the frailty of the {column}, and their intervals take its variance as known."
  zh: "风险比以 {column} 的脆弱项为条件，其置信区间将脆弱项的方差视为已知。"
variance:
  en: "The variance of the frailty for {column} was {variance} (95% CI {range}; {p}), which corresponds to a Kendall's τ of {tau} within clusters."
  zh: "{column} 脆弱项的方差为 {variance}（95% CI {range}；{p}），相当于群内 Kendall τ 为 {tau}。"
no_variance:
  en: "The variance of the frailty for {column} was estimated as zero, so the hazard ratios are those of ordinary Cox regression. Report the variance's interval with them."
  zh: "{column} 脆弱项的方差估计值为零，风险比与普通 Cox 回归相同。请同时报告该方差的置信区间。"
few_clusters:
  en: "With only {count} clusters, the frailty's variance is poorly estimated and intervals may be too narrow. Compare with Cox regression stratified by the cluster."
  zh: "仅有 {count} 个群，脆弱项的方差估计不可靠，置信区间可能偏窄。建议与按群分层的 Cox 回归比较。"
nothing_shared:
  en: "Each row has its own {column}, so no frailty is shared. Choose the column that groups rows, such as the centre, or use Cox regression."
  zh: "每行的 {column} 各不相同，没有可共享的脆弱项。请选择能把多行归为一群的列（如中心），或改用 Cox 回归。"
