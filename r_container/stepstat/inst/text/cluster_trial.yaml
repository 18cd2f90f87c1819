method_means:
  en: "Individual outcomes were analysed by a linear mixed model with a random intercept for each cluster, fitted by restricted maximum likelihood."
  zh: "个体水平的结局采用含群组随机截距的线性混合效应模型分析，以限制性最大似然法估计。"
  cites: [laird1982]
method_odds:
  en: "Individual outcomes were analysed by logistic regression with a random intercept for each cluster, fitted by adaptive quadrature with 25 points, which gives a cluster-specific odds ratio."
  zh: "个体水平的结局采用含群组随机截距的 Logistic 回归分析，以 25 点自适应求积法估计，所得为群组特异的比值比。"
method:
  en: "The comparison of arms used the t distribution, with the number of clusters less the number of cluster-level coefficients as its degrees of freedom (the between-within method). Unweighted cluster means were also compared by Student's t test. The intracluster correlation came from a linear mixed model with the same terms."
  zh: "组间比较采用 t 分布，自由度为群组数减去群组水平的系数个数（between-within 法）。另以两样本 t 检验比较各群组的均数（不加权）。群内相关系数由含相同自变量的线性混合效应模型估计。"
arms_table: {en: "Clusters, participants and {outcome} in each arm", zh: "各组的群组数、例数及 {outcome}"}
clusters: {en: Clusters, zh: 群组数}
sizes: {en: Cluster sizes, zh: 群组规模}
table: {en: "Comparison of the arms for {outcome}, allowing for clusters", zh: "考虑整群设计后 {outcome} 的组间比较"}
analysis: {en: Analysis, zh: 分析方法}
effect: {en: Estimate (95% CI), zh: 估计值（95% CI）}
model_mean_diff: {en: "Mixed model: mean difference", zh: "混合效应模型：均数差"}
model_or: {en: "Mixed model: odds ratio", zh: "混合效应模型：比值比"}
summary_mean_diff: {en: "Cluster means: difference", zh: "群组水平分析：均数差"}
summary_rd: {en: "Cluster proportions: risk difference", zh: "群组水平分析：率差"}
summary_name: {en: the cluster-level analysis, zh: 群组水平分析}
note:
  en: "Estimates compare {first} with {second}. The cluster-level analysis is unadjusted and weights clusters equally. The mixed model's estimates are from individual outcomes. {adjusted}"
  zh: "估计值为 {first} 与 {second} 的比较。群组水平分析未作校正，各群组等权。混合效应模型基于个体水平的结局。{adjusted}"
axis_mean: {en: "each cluster's mean {outcome}", zh: "各群组的 {outcome} 均数"}
axis_share: {en: "each cluster's percentage with {outcome}", zh: "各群组 {outcome} 的百分比"}
correlation:
  en: "The intracluster correlation was {icc}, which for these cluster sizes is a design effect of {effect}."
  zh: "群内相关系数为 {icc}；按实际的群组规模，设计效应为 {effect}。"
too_few:
  en: "Each arm needs at least 2 values of {column}: with one, the treatment cannot be told apart from the cluster. Check the cluster column, or describe the arms without a test."
  zh: "每组至少需要 2 个 {column}：只有一个群组时，处理效应与群组效应无法区分。请检查群组变量，或只作描述而不作检验。"
no_clusters:
  en: "Each value of {column} has one row. Name the column of the unit that was randomised or, if each row is a cluster's summary, use a t test."
  zh: "{column} 的每个取值只有一行。请指定随机分配单位所在的列；若每行已是一个群组的汇总值，请改用 t 检验。"
no_df:
  en: "There are too few clusters for the covariates that describe whole clusters. Leave some of those out."
  zh: "群组数太少，不足以校正这些群组水平的协变量。请去掉部分此类协变量。"
no_solution:
  en: "The mixed model did not converge. Use fewer covariates, or use GEE."
  zh: "混合效应模型未收敛。请减少协变量，或改用广义估计方程。"
few_clusters:
  en: "An arm had fewer than five clusters, so the variation between clusters is poorly estimated and chance imbalance is likely. Give most weight to the cluster-level analysis."
  zh: "有的组不足 5 个群组，群组间变异的估计很不精确，且容易出现偶然的不均衡。建议以群组水平分析为主。"
