name: {en: a mixed model for repeated measures, zh: 重复测量混合模型}
method_satterthwaite:
  en: "Repeated measurements were analysed by a mixed model for repeated measures (MMRM), with group, visit as a category and their interaction, and {covariance} covariance between visits. It was fitted by restricted maximum likelihood, with Satterthwaite's degrees of freedom."
  zh: "重复测量资料采用重复测量混合模型（MMRM）分析，纳入组别、访视（分类变量）及二者的交互项，访视间采用 {covariance} 协方差结构，以限制性最大似然法估计，自由度用 Satterthwaite 法计算。"
  cites: [satterthwaite1946]
method_kenward_roger:
  en: "Repeated measurements were analysed by a mixed model for repeated measures (MMRM), with group, visit as a category and their interaction, and {covariance} covariance between visits. It was fitted by restricted maximum likelihood, with the first-order Kenward–Roger standard errors and degrees of freedom."
  zh: "重复测量资料采用重复测量混合模型（MMRM）分析，纳入组别、访视（分类变量）及二者的交互项，访视间采用 {covariance} 协方差结构，以限制性最大似然法估计，标准误和自由度用一阶 Kenward-Roger 法校正。"
  cites: [kenward1997]
method_by_visit:
  en: "The effect of {columns} could differ between visits."
  zh: "模型另含 {columns} 与访视的交互项。"
method_means:
  en: "Least-squares means hold numeric covariates at their means over the analysed observations, and weight the levels of a category equally. Comparisons at each visit were not corrected for multiplicity."
  zh: "计算最小二乘均数时，数值协变量取纳入分析的观测的均值，分类协变量的各水平等权。各访视的组间比较未作多重性校正。"
  cites: [searle1980]
covariance_unstructured: {en: an unstructured, zh: 非结构化}
covariance_toeplitz: {en: a Toeplitz, zh: Toeplitz}
covariance_ar1: {en: a first-order autoregressive, zh: 一阶自回归}
covariance_heterogeneous_ar1: {en: a heterogeneous first-order autoregressive, zh: 异方差一阶自回归}
covariance_compound_symmetry: {en: a compound-symmetric, zh: 复合对称}
use_covariance: {en: "Use {covariance} covariance", zh: "改用 {covariance} 协方差结构"}
table:
  en: "Least-squares means of {outcome}, by {group} and {visit}"
  zh: "不同 {group} 各 {visit} 的 {outcome} 最小二乘均数"
mean: {en: Least-squares mean (95% CI), zh: 最小二乘均数（95% CI）}
table_note:
  en: "n is the number measured at that visit. Each difference is from the reference group."
  zh: "例数为该次访视有测量值的人数。差值为该组减参照组。"
figure_note:
  en: "Points are least-squares means, and bars are 95% confidence intervals."
  zh: "点为最小二乘均数，误差线为 95% 置信区间。"
tests: {en: "Type III tests in the model for {outcome}", zh: "{outcome} 模型的 III 型检验"}
effect: {en: Effect, zh: 效应}
df1: {en: Numerator df, zh: 分子自由度}
df2: {en: Denominator df, zh: 分母自由度}
effect_group: {en: "{group}, averaged over visits", zh: "{group}（各访视平均）"}
effect_interaction: {en: "{group} × {visit}", zh: "{group} × {visit}"}
average:
  en: "{contrast}, averaged over visits, was {difference}."
  zh: "{contrast} 在各访视的平均差值为 {difference}。"
covariance_table:
  en: Residual standard deviations and correlations between visits
  zh: 各访视的残差标准差及访视间的相关系数
assumed:
  en: "The fit converged. Missed measurements were assumed to be missing at random."
  zh: "模型收敛。模型假定缺失的测量为随机缺失。"
sparse_visit:
  en: "Each group needs at least 2 measurements at each visit, and one has fewer at {visits}. Leave out those visits, or round the times to the scheduled visits."
  zh: "每组在每次访视至少需要 2 个测量值，而 {visits} 时有的组不足。请去掉这些访视，或将时间归并到计划的访视点。"
by_visit_sparse:
  en: "The effect of {columns} cannot be estimated at every visit. Remove it from by_visit."
  zh: "{columns} 的效应无法在每次访视分别估计。请将其从 by_visit 中去掉。"
no_solution:
  en: "The model did not converge with this covariance between visits. Choose a simpler one, or fewer visits."
  zh: "在该协方差结构下模型未收敛。请改用更简单的结构，或减少访视。"
