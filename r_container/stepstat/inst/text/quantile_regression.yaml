# Quantile regression.
name: {en: quantile regression, zh: 分位数回归}
method:
  en: Differences in the median or other percentiles were estimated by linear quantile regression, with confidence intervals and tests based on the t distribution.
  zh: 采用线性分位数回归估计中位数或其他百分位数的差值，置信区间和检验基于 t 分布。
  cites: [koenker1978]
method_sandwich:
  en: In quantile regression, standard errors were Hendricks–Koenker sandwich estimates with the Hall–Sheather bandwidth, which do not assume equal spread.
  zh: 分位数回归的标准误采用 Hendricks-Koenker 夹心估计（Hall-Sheather 带宽），不假定离散程度相同。
method_bootstrap:
  en: "In quantile regression, standard errors came from {count} bootstrap resamples of the rows."
  zh: "分位数回归的标准误由 {count} 次 Bootstrap 重抽样得到。"
nth: {en: "{n}th", zh: "第 {n}"}
nth1: {en: "{n}st", zh: "第 {n}"}
nth2: {en: "{n}nd", zh: "第 {n}"}
nth3: {en: "{n}rd", zh: "第 {n}"}
percentile: {en: "{nth} percentile", zh: "{nth} 百分位数"}
each: {en: stated percentile, zh: 相应百分位数}
at: {en: "at the {place}", zh: "{place}处"}
legend:
  en: "β, difference in the {place} of {outcome}; CI, confidence interval."
  zh: "β：{outcome} 的{place}之差；CI：置信区间。"
legend_median:
  en: "β, difference in median {outcome}; CI, confidence interval."
  zh: "β：{outcome} 的中位数之差；CI：置信区间。"
table: {en: "Quantile regression for {outcome}", zh: "{outcome} 的分位数回归结果"}
not_compared:
  en: Differences between the percentiles were not tested.
  zh: 未检验各百分位数之间的效应差异。
use_bootstrap: {en: Use bootstrap standard errors, zh: 改用 Bootstrap 标准误}
sparse_tail:
  en: "Fewer than five observations per parameter lay beyond the {places}, so its intervals are unreliable. Choose a percentile nearer the median or fewer predictors, and compare with the bootstrap."
  zh: "{places}之外的观测数不足每个参数 5 个，置信区间不可靠。请选择更接近中位数的百分位数或减少自变量，并与 Bootstrap 法比较。"
tied_outcome:
  en: "Many values of the outcome were tied at the {places}, so its intervals are unreliable. Compare with the bootstrap, or use ordinal regression for a score with few values."
  zh: "结局在{places}处有大量相同值，置信区间不可靠。请与 Bootstrap 法比较；取值较少的评分宜用有序回归。"
not_unique:
  en: "At the {places}, a range of coefficients may fit equally well, as with the median of an even number of values. Other software may give slightly different estimates, so rely on the intervals."
  zh: "在{places}处，可能有一段范围内的系数拟合得同样好（类似偶数个值的中位数）。其他软件的估计值可能略有不同，请以置信区间为准。"
no_errors:
  en: "Standard errors cannot be estimated, because too many values of {column} are tied at this percentile or too few lie beyond it. Choose another percentile, use the bootstrap, or use ordinal regression."
  zh: "{column} 在该百分位数处的相同值过多，或其外侧的观测过少，无法估计标准误。请改选其他百分位数、改用 Bootstrap 法，或改用有序回归。"
many_percentiles:
  en: One table has room for five percentiles. Choose fewer, or run the others as another analysis.
  zh: 一张表至多容纳 5 个百分位数。请减少个数，或另做一次分析。
