shapiro: {en: "Shapiro-Wilk test", zh: "Shapiro-Wilk 检验"}
lilliefors: {en: "Lilliefors test", zh: "Lilliefors 检验"}
contrast: {en: "Normality", zh: "正态性"}
method:
  en: "Normality was assessed with Q-Q plots and the Shapiro-Wilk test or, above 5000 values, the Kolmogorov-Smirnov test with Lilliefors's correction."
  zh: "正态性采用 Q-Q 图和 Shapiro-Wilk 检验评估；多于 5000 个数值时采用 Lilliefors 校正的 Kolmogorov-Smirnov 检验。"
  topic: checks
  cites: [shapiro1965, lilliefors1967]
in_group: {en: "{name} {where}", zh: "{where} 的 {name}"}
tested: {en: "{name} ({test}, {p})", zh: "{name}（{test}，{p}）"}
departs: {en: "The distribution departed from normal for {sets}.", zh: "以下数据偏离正态分布：{sets}。"}
no_evidence:
  en: "There was no statistically significant departure from normality for {sets}."
  zh: "以下数据尚不能认为偏离正态分布：{sets}。"
title: {en: "Tests of normality", zh: "正态性检验"}
skewness: {en: "Skewness", zh: "偏度"}
kurtosis: {en: "Excess kurtosis", zh: "超值峰度"}
note:
  en: "Each row uses all the values that it has. The Shapiro-Wilk test takes up to 5000 values. The Kolmogorov-Smirnov test needs 5, and its P has Lilliefors's correction; SPSS prints any above 0.2 as 0.200. Skewness and kurtosis are moment coefficients, without the small-sample adjustment of SPSS and SAS."
  zh: "各行使用其全部非缺失值。Shapiro-Wilk 检验至多用于 5000 个数值。Kolmogorov-Smirnov 检验至少需要 5 个，其 P 值经 Lilliefors 校正；大于 0.2 者 SPSS 显示为 0.200。偏度和峰度为矩估计，未作 SPSS 和 SAS 所用的小样本校正。"
check:
  en: "A small sample can hide a marked departure, and a large one makes a slight departure significant. Judge its size from the Q-Q plot."
  zh: "小样本可能检不出明显的偏离，大样本则会使轻微的偏离也有统计学意义。偏离程度请结合 Q-Q 图判断。"
observed: {en: "Observed value", zh: "观测值"}
figure: {en: "Normal Q-Q plots", zh: "正态 Q-Q 图"}
figure_note:
  en: "The dashed line is a normal distribution with the same mean and standard deviation."
  zh: "虚线为均数和标准差与之相同的正态分布。"
thinned: {en: "Large samples are shown at evenly spaced ranks.", zh: "大样本按秩次等距抽取显示。"}
nothing_to_test:
  en: "A test of normality needs at least three values that are not all the same. Check the columns, the filter and the missing values."
  zh: "正态性检验至少需要 3 个不全相同的数值。请检查所选列、筛选条件和缺失值。"
untested:
  en: "Normality could not be tested for {labels}, with fewer than three values or no variation. Check the missing values."
  zh: "{labels} 的数值不足 3 个或全部相同，无法检验正态性。请检查缺失值。"
too_many:
  en: "One analysis tests at most {most} combinations of a variable and a group. Choose fewer variables or levels."
  zh: "一次分析最多检验 {most} 个变量与组别的组合。请减少变量或水平。"
