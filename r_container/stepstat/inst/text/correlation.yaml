# Pearson's, Spearman's and Kendall's correlations.
pearson: {en: Pearson's correlation coefficient, zh: Pearson 相关系数}
spearman: {en: Spearman's rank correlation coefficient, zh: Spearman 秩相关系数}
kendall: {en: Kendall's tau-b, zh: Kendall tau-b 相关系数}
test_pearson: {en: Pearson's correlation, zh: Pearson 相关分析}
test_spearman: {en: Spearman's correlation, zh: Spearman 秩相关分析}
method_pearson:
  en: "Linear association was measured by Pearson's correlation coefficient, with confidence intervals from Fisher's z transformation."
  zh: "线性相关采用 Pearson 相关系数分析，置信区间基于 Fisher z 变换。"
  topic: comparison
method_spearman:
  en: "Monotonic association was measured by Spearman's rank correlation coefficient, with Bonett-Wright confidence intervals."
  zh: "等级相关采用 Spearman 秩相关系数分析，置信区间采用 Bonett-Wright 法。"
  topic: comparison
  cites: [bonett2000]
method_matrix:
  en: "In correlation matrices, each pair used all participants with both values, and P values were adjusted by Holm's method."
  zh: "相关矩阵中，每对变量使用两者均无缺失的全部研究对象，P 值采用 Holm 法校正。"
  topic: comparison
  cites: [holm1979]
title: {en: "{name} between {pair}", zh: "{pair} 的 {name}"}
pair: {en: Variables, zh: 变量}
coefficient_ci: {en: Coefficient (95% CI), zh: 相关系数（95% CI）}
matrix_title: {en: "{name} for each pair of variables", zh: "各变量两两之间的 {name}"}
matrix_result:
  en: "Correlations were significant after Holm adjustment for {clear} of the {pairs} pairs of variables. {name} was largest in size between {pair}, at {estimate}."
  zh: "{pairs} 对变量中，{clear} 对的相关性经 Holm 法校正后有统计学意义；{name}绝对值最大的是 {pair}，为 {estimate}。"
matrix_note:
  en: "Confidence intervals are not adjusted for multiple comparisons."
  zh: "置信区间未作多重比较校正。"
tests_disagree:
  en: "In a sensitivity analysis, {name} disagreed in direction or significance for {pairs}. Report both, and analyse such a pair by itself to see its scatter plot."
  zh: "敏感性分析中，{pairs} 的 {name}在方向或统计学意义上与主要分析不一致。请同时报告两者，并单独分析这些变量对以查看散点图。"
matrix_check:
  en: A matrix does not show curves or outliers. Analyse an important pair by itself to get its scatter plot and checks.
  zh: 相关矩阵不能显示曲线关系和离群值。请对重要的变量对单独分析，以获得散点图和假定检查。
no_pair: {en: with fewer than two of the variables, zh: 有数值的变量不足两个}

skew_of: {en: "{skew} for {column}", zh: "{column} 为 {skew}"}
check_shape:
  en: "Skewness was {skews}. Spearman's coefficient, which resists outliers, was {rho}."
  zh: "偏度：{skews}。不易受离群值影响的 Spearman 秩相关系数为 {rho}。"
check_curve_pearson:
  en: "A squared term, added to test for a curve, gave {p}."
  zh: "加入二次项以检验曲线关系：{p}。"
check_curve_spearman:
  en: "A squared term in the ranks, added to test for a bend, gave {p}."
  zh: "加入秩次的二次项以检验曲线关系：{p}。"
skewed:
  en: "Skewness or outliers may have affected Pearson's coefficient; Spearman's was {rho}. Look at the scatter plot, and report both."
  zh: "偏态或离群值可能影响 Pearson 相关系数，Spearman 秩相关系数为 {rho}。请查看散点图，并同时报告两者。"
skewed_columns:
  en: "Absolute skewness exceeded 1 for {columns}, which may affect Pearson's coefficient. Confirm those pairs with Spearman's."
  zh: "{columns} 的偏度绝对值大于 1，可能影响 Pearson 相关系数。请用 Spearman 秩相关加以验证。"
curved:
  en: "The relation was curved ({p}), so a single coefficient describes it poorly. Look at the scatter plot, and consider a regression with a spline."
  zh: "两变量呈曲线关系（{p}），单一的相关系数不足以描述。请查看散点图，并考虑样条回归。"
perfect:
  en: The correlation is perfect, so its interval and approximate P value mean little. Check whether one variable was calculated from the other.
  zh: 两变量完全相关，其置信区间和近似 P 值参考价值有限。请核对其中一个是否由另一个计算而来。
exact:
  en: "With fewer than 10 participants, the P value is exact and the confidence interval rough. The t approximation gives {p}."
  zh: "因不足 10 例，P 值采用精确法，置信区间较粗略。t 近似法 {p}。"
few_rows:
  en: "With fewer than 10 participants and tied values, the P value and confidence interval are rough. Report the coefficient as descriptive."
  zh: "不足 10 例且存在相同值，P 值和置信区间仅为粗略近似。请将相关系数作为描述性结果报告。"
ranked_by_code:
  en: "The categories of {column} were ranked in the order of their codes. Check that the codes run from lowest to highest; if they have no order, compare the groups instead."
  zh: "{column} 的各类别按其编码顺序排秩。请确认编码由低到高排列；若各类别无序，请改作组间比较。"
lost_pairs:
  en: "For {count} of the pairs of variables, too few complete or varying values were available for a coefficient. Check their missing values."
  zh: "有 {count} 对变量的完整数据太少或没有变异，无法计算相关系数。请检查其缺失值。"
no_pairs:
  en: No pair of these variables has 4 complete rows in which both vary. Check the filter and the missing values.
  zh: 没有任何一对变量具有至少 4 行完整且有变异的数据。请检查筛选条件和缺失值。
constant:
  en: "There is no variation in {columns} among the complete rows, so there is no correlation to estimate. Check the filter and the missing values."
  zh: "完整数据中 {columns} 没有变异，无法估计相关系数。请检查筛选条件和缺失值。"
unordered:
  en: "The levels of {column} have no known order, so they cannot be ranked. Declare their order or recode them as numbers."
  zh: "{column} 的水平没有已知的顺序，无法排秩。请指定其顺序，或将其重新编码为数字。"
