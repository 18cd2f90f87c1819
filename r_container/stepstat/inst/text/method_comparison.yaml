passing_bablok: {en: Passing-Bablok regression, zh: Passing-Bablok 回归}
deming: {en: Deming regression, zh: Deming 回归}
method_passing_bablok:
  en: "The two methods were compared by Passing-Bablok regression, with rank-based confidence intervals. Linearity was checked by the cusum test."
  zh: "两种方法的比对采用 Passing-Bablok 回归，置信区间基于秩次，线性采用累积和（cusum）检验。"
  topic: comparison
  cites: [passing1983]
method_deming:
  en: "The two methods were compared by unweighted Deming regression, with a ratio of error variances (reference to new method) of {ratio} and jackknife confidence intervals. Linearity was checked by the cusum test."
  zh: "两种方法的比对采用不加权的 Deming 回归，误差方差之比（参比方法比待评方法）取 {ratio}，置信区间采用刀切法，线性采用累积和（cusum）检验。"
  topic: comparison
  cites: [linnet1993]
"on": {en: "{y} (y) on {x} (x)", zh: "{y}（y）对 {x}（x）"}
result:
  en: "{name} of {y} (y) on {x} (x) gave a slope of {slope} and an intercept of {intercept}."
  zh: "以 {x} 为 x、{y} 为 y 作 {name}，斜率为 {slope}，截距为 {intercept}。"
slope_apart:
  en: "The slope's interval excluded 1, which indicates a proportional difference."
  zh: "斜率的置信区间不含 1，提示存在比例偏差。"
slope_open: {en: "The slope's interval included 1.", zh: "斜率的置信区间包含 1。"}
intercept_apart:
  en: "The intercept's interval excluded 0, which indicates a constant difference."
  zh: "截距的置信区间不含 0，提示存在恒定偏差。"
intercept_open: {en: "The intercept's interval included 0.", zh: "截距的置信区间包含 0。"}
title: {en: "{name} of {y} on {x}", zh: "{y} 对 {x} 的 {name}"}
row_intercept: {en: Intercept, zh: 截距}
row_slope: {en: Slope, zh: 斜率}
row_spread: {en: Standard deviation of the vertical residuals, zh: 纵向残差的标准差}
row_r: {en: Pearson correlation, zh: Pearson 相关系数}
line: {en: "The solid line is the {name}.", zh: "实线为 {name}线。"}
cusum: {en: "The cusum test of linearity gave {p}.", zh: "线性的累积和检验 {p}。"}
note:
  en: "Intervals that include 1 and 0 do not show that the methods agree: compare their limits with the largest acceptable bias."
  zh: "置信区间包含 1 和 0 并不能证明两种方法一致，请将区间端点与可接受的最大偏倚相比较。"
use_deming: {en: Use Deming regression, zh: 改用 Deming 回归}
not_linear:
  en: "The relation between the methods was not a straight line ({p}), so the slope and intercept may mislead. Look at the plot, and compare them over a narrower range."
  zh: "两种方法之间不呈直线关系（{p}），斜率和截距可能产生误导。请查看图形，并在较窄的范围内比对。"
few_pairs:
  en: "With fewer than 40 pairs, a bias that matters can be missed. Measure more samples across the range."
  zh: "不足 40 对，可能无法发现有意义的偏倚。请增加覆盖测量范围的样本。"
both_signs:
  en: "The Passing-Bablok intercept has no valid interval when values lie on both sides of zero. Use Deming regression for one."
  zh: "测量值有正有负时，Passing-Bablok 截距没有有效的置信区间。如需区间，请改用 Deming 回归。"
coarse:
  en: "So many pairs of samples gave the same slope that its interval has no width, which overstates its precision. Use readings with more decimals, or Deming regression."
  zh: "大量样本对的斜率相同，致使置信区间宽度为零，夸大了精确度。请使用小数位更多的读数，或改用 Deming 回归。"
unrelated:
  en: "The two columns do not rise together, or do so only through one sample, so no line relates them. Check that they measure the same quantity."
  zh: "两列并非同向变化，或其关联仅由一个样本造成，无法拟合比对直线。请核实两者测量的是否为同一指标。"
unbounded:
  en: "The samples are too few, too tied or too weakly related to bound the Passing-Bablok slope. Measure more samples across the range, or use Deming regression."
  zh: "样本太少、相同值太多或关联太弱，无法确定 Passing-Bablok 斜率的置信区间。请增加覆盖测量范围的样本，或改用 Deming 回归。"
no_error:
  en: "The points lie exactly on a line, so there is no error to estimate. Check that one column was not copied or calculated from the other."
  zh: "各点完全位于一条直线上，没有可估计的误差。请核实其中一列是否由另一列复制或换算而来。"
too_many:
  en: "Passing-Bablok regression takes at most {most} pairs. Use Deming regression."
  zh: "Passing-Bablok 回归最多可分析 {most} 对数据。请改用 Deming 回归。"
