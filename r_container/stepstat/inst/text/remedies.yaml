# What the button beside a finding says.
ST_MANN_WHITNEY: {en: Use the Mann-Whitney test, zh: 改用 Mann-Whitney U 检验}
ST_WILCOXON: {en: Use the Wilcoxon signed-rank test, zh: 改用 Wilcoxon 符号秩检验}
ST_KRUSKAL: {en: Use the Kruskal-Wallis test, zh: 改用 Kruskal-Wallis 检验}
ST_FISHER: {en: "Use Fisher's exact test", zh: 改用 Fisher 确切概率法}
unequal_variances: {en: Do not assume equal variances, zh: 不假定方差齐}
no_yates: {en: "Leave out Yates's correction", zh: 不做 Yates 校正}
exact_interval: {en: Use the Clopper-Pearson interval, zh: 改用 Clopper-Pearson 置信区间}
ST_FRIEDMAN: {en: Use the Friedman test, zh: 改用 Friedman 检验}
ST_CHI_SQUARE: {en: Compare the groups with no trend assumed, zh: 改用不假定趋势的组间比较}
greenhouse_geisser: {en: Apply the Greenhouse-Geisser correction, zh: 使用 Greenhouse-Geisser 校正}
score_interval: {en: Use the score interval, zh: 改用得分法置信区间}
ST_SPEARMAN: {en: "Use Spearman's correlation", zh: 改用 Spearman 秩相关}
direction_higher: {en: Take higher values to mean the event, zh: 改为数值越高越提示事件}
direction_lower: {en: Take lower values to mean the event, zh: 改为数值越低越提示事件}
twoway: {en: Use the two-way model, zh: 改用双向模型}
absolute_agreement: {en: Measure absolute agreement, zh: 改为评价绝对一致性}
unweighted: {en: Use unweighted kappa, zh: 改用不加权的 Kappa}
longest_horizon: {en: Use the longest horizon that follow-up allows, zh: 改用随访允许的最长时间点}
ST_SPLINE: {en: Fit a curve with a spline, zh: 改用样条拟合曲线}
ST_MULTINOMIAL: {en: Use multinomial regression, zh: 改用多分类 Logistic 回归}
ST_POISSON: {en: Use an ordinary count model, zh: 改用普通的计数模型}
ST_GEE: {en: Use logistic GEE, zh: 改用 Logistic 广义估计方程}
ST_RMST: {en: Compare restricted mean survival times, zh: 改为比较限制性平均生存时间}
ST_CUMULATIVE_INCIDENCE: {en: Use cumulative incidence with competing risks, zh: 改用考虑竞争风险的累积发生率}
times_in_follow_up: {en: Leave out the times beyond follow-up, zh: 去掉超出随访范围的时点}
weighting: {en: Use weighting, zh: 改用加权}
matching: {en: Use matching, zh: 改用匹配}
wider_caliper: {en: Double the caliper, zh: 将卡钳值加倍}
narrower_caliper: {en: Halve the caliper, zh: 将卡钳值减半}
without_columns: {en: "Leave these columns out", zh: "不纳入这些列"}
earlier_horizon: {en: "Use an earlier horizon", zh: "改用较早的截止时点"}
