levene_median: {en: "Levene's test about the medians", zh: "以中位数为中心的 Levene 检验"}
levene_mean: {en: "Levene's test about the means", zh: "以均数为中心的 Levene 检验"}
bartlett: {en: "Bartlett's test", zh: "Bartlett 检验"}
f: {en: "F test", zh: "F 检验"}
contrast: {en: "Equality of variances", zh: "方差齐性"}
method_levene_median:
  en: "Variances were compared by Levene's test about the medians (the Brown-Forsythe test)."
  zh: "方差的比较采用以中位数为中心的 Levene 检验（Brown-Forsythe 检验）。"
  topic: comparison
  cites: [brown1974]
method_levene_mean:
  en: "Variances were compared by Levene's test about the means."
  zh: "方差的比较采用以均数为中心的 Levene 检验。"
  topic: comparison
method_bartlett:
  en: "Variances were compared by Bartlett's test."
  zh: "方差的比较采用 Bartlett 检验。"
  topic: comparison
method_f:
  en: "Two variances were compared by the two-sided F test."
  zh: "两方差的比较采用双侧 F 检验。"
  topic: comparison
method_intervals:
  en: "Confidence intervals for standard deviations and for a ratio of variances assumed normal distributions."
  zh: "标准差和方差比的置信区间按正态分布假定计算。"
  topic: comparison
result: {en: "The standard deviation of {outcome} was {sds}.", zh: "{outcome} 的标准差：{sds}。"}
differ: {en: "The variances differed ({test}, {p}).", zh: "各组方差不齐（{test}，{p}）。"}
alike:
  en: "The variances did not differ significantly ({test}, {p})."
  zh: "各组方差的差异无统计学意义（{test}，{p}）。"
ratio:
  en: "The ratio of the variance in {first} to that in {second} was {ratio}."
  zh: "{first} 与 {second} 的方差之比为 {ratio}。"
tests_title: {en: "Tests of equal variances of {outcome}", zh: "{outcome} 的方差齐性检验"}
tests_note:
  en: "The first row is the reported test. The statistic is χ² for Bartlett's test and F for the others. The t test in SPSS prints Levene's test about the means."
  zh: "第一行为所报告的检验。Bartlett 检验的统计量为 χ²，其余为 F。SPSS 的 t 检验输出的是以均数为中心的 Levene 检验。"
statistic: {en: "Statistic", zh: "统计量"}
variance: {en: "Variance", zh: "方差"}
sd_ci: {en: "Standard deviation (95% CI)", zh: "标准差（95% CI）"}
check:
  en: "Within the groups, skewness was {skewness} and excess kurtosis {kurtosis}."
  zh: "组内偏度为 {skewness}，超值峰度为 {kurtosis}。"
not_normal:
  en: "The values departed from normal, which makes the intervals, Bartlett's test and the F test unreliable at any sample size. Rely on Levene's test about the medians."
  zh: "数据偏离正态，此时无论样本量多大，置信区间、Bartlett 检验和 F 检验均不可靠。请以中位数为中心的 Levene 检验为准。"
use_median: {en: "Use Levene's test about the medians", zh: "改用以中位数为中心的 Levene 检验"}
constant_group:
  en: "Values did not vary within {groups}, so there is no variance to compare. Check the column, or compare other levels."
  zh: "{groups} 的取值全部相同，没有可比较的方差。请核对该列，或改比较其他水平。"
two_groups_only:
  en: "The F test compares two groups. Name two levels, or choose Levene's or Bartlett's test."
  zh: "F 检验只能比较两组。请指定两个水平，或改用 Levene 检验、Bartlett 检验。"
same_distances:
  en: "In each group every value is equally far from the centre, so Levene's test cannot be computed. Compare the column as a category."
  zh: "每组内各数值与中心的距离都相同，无法进行 Levene 检验。请将该列作为分类变量比较。"
