# Tobit regression.
name: {en: Tobit regression, zh: Tobit 回归}
normal: {en: normal, zh: 正态}
lognormal: {en: log-normal, zh: 对数正态}
method_normal:
  en: Censored measurements were analysed by Tobit regression with normal errors, by maximum likelihood, with Wald intervals and tests. Its coefficients are differences in the mean of the underlying, uncensored measurement.
  zh: 存在删失的测量值采用 Tobit 回归（正态误差，最大似然估计）分析，置信区间和检验采用 Wald 法。其系数为未删失的潜在测量值的均数差。
  cites: [tobin1958]
method_lognormal:
  en: Censored measurements were analysed by Tobit regression of their logarithms, by maximum likelihood, with Wald intervals and tests. Its estimates are ratios of geometric means of the underlying, uncensored measurement.
  zh: 存在删失的测量值取对数后采用 Tobit 回归（最大似然估计）分析，置信区间和检验采用 Wald 法。其估计值为未删失的潜在测量值的几何均数比。
  cites: [tobin1958]
method_lower:
  en: "Values of {outcome} at or below {limit} were left-censored at that limit."
  zh: "{outcome} 不高于 {limit} 者按在该限值处左删失处理。"
method_upper:
  en: "Values of {outcome} at or above {limit} were right-censored at that limit."
  zh: "{outcome} 不低于 {limit} 者按在该限值处右删失处理。"
censored_lower:
  en: "Of the values, {count} ({share}) were at or below the limit of {limit}."
  zh: "有 {count} 例（{share}）不高于下限 {limit}。"
censored_upper:
  en: "Of the values, {count} ({share}) were at or above the limit of {limit}."
  zh: "有 {count} 例（{share}）不低于上限 {limit}。"
legend_normal:
  en: "β, difference in the mean of uncensored {outcome}; CI, confidence interval."
  zh: "β：未删失的 {outcome} 的均数差；CI：置信区间。"
legend_lognormal:
  en: "GMR, ratio of geometric means of uncensored {outcome}; CI, confidence interval."
  zh: "GMR：未删失的 {outcome} 的几何均数比；CI：置信区间。"
fit: {en: "The residual SD was {sigma}, and the AIC was {aic}.", zh: "残差标准差为 {sigma}，AIC 为 {aic}。"}
fit_logged:
  en: "The residual SD of the natural logarithms was {sigma}, and the AIC was {aic}."
  zh: "自然对数尺度上的残差标准差为 {sigma}，AIC 为 {aic}。"
rival: {en: "With a {name} distribution, the AIC was {aic}.", zh: "采用{name}分布时，AIC 为 {aic}。"}
use: {en: "Use the {name} distribution", zh: "改用{name}分布"}
other_distribution:
  en: "A {name} distribution fitted much better (AIC lower by more than 10). Tobit estimates are biased when the distribution is wrong, so use that one."
  zh: "{name}分布的拟合明显更好（AIC 低 10 以上）。分布假定有误时 Tobit 估计会有偏倚，请改用该分布。"
none_censored:
  en: No value reached a limit, so this is an ordinary regression. Check the limit and its unit.
  zh: 没有任何数值达到限值，结果即为普通回归。请核对限值及其单位。
mostly_censored:
  en: More than half of the values were censored, so the estimates rest heavily on the assumed distribution. Compare with a logistic regression of whether the limit was reached.
  zh: 半数以上的数值删失，估计结果在很大程度上依赖分布假定。请与以是否达到限值为结局的 Logistic 回归比较。
blank_values:
  en: "Rows with no value of {column} were left out. If they were beyond a limit and not missing, that biases the result, so enter the limit in those rows."
  zh: "{column} 无数值的行已被排除。若它们是超出限值而非缺失，结果会有偏倚，请在这些行填入限值。"
no_limits:
  en: Give a lower limit, an upper limit or both, with the lower below the upper.
  zh: 请给出下限、上限或两者，且下限须小于上限。
not_positive:
  en: "A log-normal model needs {column} to be above zero. Give a lower limit above zero, or use the normal distribution."
  zh: "对数正态模型要求 {column} 大于零。请给出大于零的下限，或改用正态分布。"
few_measured:
  en: Too few values lie within the limits to estimate every term, as when a whole category is censored. Check the limits, merge categories, or use logistic regression of whether the limit was reached.
  zh: 限值之内的数值过少（如某一类别全部删失），无法估计所有系数。请核对限值、合并类别，或以是否达到限值为结局作 Logistic 回归。
