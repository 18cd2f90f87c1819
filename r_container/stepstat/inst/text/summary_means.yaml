welch: {en: "Welch's t test", zh: Welch t 检验}
student: {en: "Student's t test", zh: Student t 检验}
one: {en: a one-sample t test, zh: 单样本 t 检验}
classic: {en: one-way analysis of variance, zh: 单因素方差分析}
welch_f: {en: "Welch's analysis of variance", zh: Welch 方差分析}
method_t:
  en: "Means were compared by {test}, calculated from sample sizes, means and standard deviations."
  zh: "根据例数、均数和标准差，采用 {test}比较均数。"
  topic: comparison
method_classic:
  en: "Means were compared by one-way analysis of variance with Tukey-Kramer pairwise comparisons, calculated from sample sizes, means and standard deviations."
  zh: "根据各组例数、均数和标准差作单因素方差分析，两两比较采用 Tukey-Kramer 法。"
  topic: comparison
  cites: [kramer1956]
method_welch_f:
  en: "Means were compared by Welch's analysis of variance with Games-Howell pairwise comparisons, calculated from sample sizes, means and standard deviations."
  zh: "根据各组例数、均数和标准差作 Welch 方差分析，两两比较采用 Games-Howell 法。"
  topic: comparison
  cites: [welch1951, games1976]
minus: {en: "{first} minus {second}", zh: "{first} 减 {second}"}
result_t:
  en: "The mean difference, {pair}, was {difference}; t = {t} on {df} degrees of freedom, {p}."
  zh: "均数差（{pair}）为 {difference}，t = {t}，自由度 {df}，{p}。"
result_f:
  en: "Comparing the groups' means by {test} gave F({df1}, {df2}) = {f}, {p}; η² was {eta}."
  zh: "各组均数经 {test}比较，F({df1}, {df2}) = {f}，{p}，η² = {eta}。"
groups_title: {en: The summaries that were given, zh: 输入的汇总数据}
mean: {en: Mean (95% CI), zh: 均数（95% CI）}
sd: {en: Standard deviation, zh: 标准差}
figure: {en: Means with their 95% confidence intervals, zh: 均数及其 95% 置信区间}
t_title: {en: "Mean difference: {pair}", zh: "均数差：{pair}"}
f_title: {en: Analysis of variance, zh: 方差分析}
df1: {en: df between groups, zh: 组间自由度}
df2: {en: df of error, zh: 误差自由度}
difference: {en: Mean difference (95% CI), zh: 均数差（95% CI）}
pairs_title: {en: Pairwise comparisons of means, zh: 均数的两两比较}
pairs_note: {en: Intervals and P values are adjusted for all the pairs., zh: 置信区间和 P 值均已作多重比较校正。}
f_test: {en: "The F test of equal variances gave {p}.", zh: "方差齐性 F 检验 {p}。"}
bartlett: {en: "Bartlett's test of equal variances gave {p}.", zh: "Bartlett 方差齐性检验 {p}。"}
unchecked:
  en: "Normality and outliers cannot be checked from summaries, and their rounding carries into the result."
  zh: "汇总数据无法用于检查正态性和离群值，其舍入误差也会影响结果。"
unequal_variances:
  en: "The groups' variances differed ({p}), and the reported test assumes that they are equal. Use Welch's test."
  zh: "各组方差不齐（{p}），而所报告的检验假定方差齐。请改用 Welch 法。"
use_welch: {en: Do not assume equal variances, zh: 不假定方差齐}
lengths_differ:
  en: "`sizes`, `means` and `sds` differ in length. Give one of each for every group, in the same order."
  zh: "`sizes`、`means` 和 `sds` 的个数不一致。请按相同顺序为每组各给一个。"
not_whole:
  en: "A group's size is not a whole number. Check that sizes and means have not changed places."
  zh: "例数不是整数。请检查例数与均数是否填反。"
one_group:
  en: "Give either one group with `test_value`, or two or more groups without it."
  zh: "单组时须给出 `test_value`；两组及以上时请勿给出。"
one_variance:
  en: "One group has no variances to compare. Remove `equal_variances`."
  zh: "单组不涉及方差齐性。请去掉 `equal_variances`。"
too_small:
  en: "A group of two is too small to compare without assuming equal variances. Assume them, or leave that group out."
  zh: "某组仅 2 例，不假定方差齐时无法作两两比较。请假定方差齐，或去掉该组。"
