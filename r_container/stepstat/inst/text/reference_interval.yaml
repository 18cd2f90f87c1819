method_percentiles:
  en: "Reference limits were estimated non-parametrically, as the values of rank p(n + 1), with 90% confidence intervals from binomial ranks (CLSI EP28). No value was removed as an outlier."
  zh: "参考限采用非参数百分位数法估计，取秩次为 p(n + 1) 的值，其 90% 置信区间按二项分布的秩次确定（CLSI EP28）。未剔除离群值。"
  topic: description
method_normal:
  en: "Reference limits were estimated from the mean and standard deviation under a normal distribution, with large-sample 90% confidence intervals. No value was removed as an outlier."
  zh: "参考限采用正态分布法由均数和标准差估计，并给出大样本近似的 90% 置信区间。未剔除离群值。"
  topic: description
method_log_normal:
  en: "Reference limits and their large-sample 90% confidence intervals were estimated from the mean and standard deviation of the logarithms, and transformed back. No value was removed as an outlier."
  zh: "参考限及其大样本近似的 90% 置信区间由对数值的均数和标准差估计，再作反变换。未剔除离群值。"
  topic: description
of: {en: "{what} {who}", zh: "{who} {what}"}
result_both: {en: "The {coverage} reference interval for {what} was {limits}.", zh: "{what} 的 {coverage} 参考区间为 {limits}。"}
result_upper: {en: "The one-sided {coverage} upper reference limit for {what} was {limits}.", zh: "{what} 的单侧 {coverage} 参考上限为 {limits}。"}
result_lower: {en: "The one-sided {coverage} lower reference limit for {what} was {limits}.", zh: "{what} 的单侧 {coverage} 参考下限为 {limits}。"}
intervals:
  en: "The 90% confidence interval was {first} for the lower limit and {second} for the upper."
  zh: "下限的 90% 置信区间为 {first}，上限的为 {second}。"
interval: {en: "Its 90% confidence interval was {first}.", zh: "其 90% 置信区间为 {first}。"}
title: {en: "{outcome}: {coverage} reference limits", zh: "{outcome} 的 {coverage} 参考限"}
median: {en: Median, zh: 中位数}
lower: {en: Lower limit (90% CI), zh: 下限（90% CI）}
upper: {en: Upper limit (90% CI), zh: 上限（90% CI）}
dash: {en: A dash marks an end that too few people were measured to estimate., zh: “—”表示例数不足，该端无法估计。}
figure: {en: "Distribution of {outcome}, with its reference limits", zh: "{outcome} 的分布及参考限"}
figure_note:
  en: Dashed lines are the limits, and bands their 90% confidence intervals where these could be estimated.
  zh: 虚线为参考限，色带为其 90% 置信区间（可估计时）。
outliers:
  en: "{group}: {count} of the values lay over 1.5 interquartile ranges beyond the quartiles. None was removed."
  zh: "{group}：超出四分位数 1.5 倍四分位距的值有 {count} 个，均予保留。"
shape: {en: "The Anderson-Darling test of the assumed distribution gave {p}.", zh: "对所假定分布的 Anderson-Darling 检验 {p}。"}
healthy:
  en: "The limits describe the people analysed. They are reference limits only if those people were healthy, and are no thresholds for diagnosis or treatment."
  zh: "所得界限描述的是纳入分析的人群。仅当其为健康人群时才可作为参考限，且不等同于诊断或治疗界值。"
few_people:
  en: "An interval rests on fewer than the 120 people that CLSI recommends, so its limits are imprecise. Measure more people, or use fewer groups."
  zh: "有的区间所依据的例数少于 CLSI 建议的 120 例，参考限不够精确。请增加例数或减少分组。"
not_normal:
  en: "{group}: the values did not follow the assumed distribution ({p}), so the limits may be wrong. Use percentiles."
  zh: "{group}：数据不符合所假定的分布（{p}），参考限可能有误。请改用百分位数法。"
below_zero:
  en: "A limit or its interval reaches below zero, though no value does. Use percentiles or the log-normal distribution."
  zh: "测量值均非负，而参考限或其置信区间小于 0。请改用百分位数法或对数正态分布法。"
use_percentiles: {en: Use percentiles, zh: 改用百分位数法}
use_normal: {en: Assume a normal distribution, zh: 改用正态分布法}
too_few:
  en: "These limits need at least {least} people, and there are fewer in: {groups}. Measure more people or use fewer groups; a normal distribution needs 20."
  zh: "估计该参考限至少需要 {least} 例，以下例数不足：{groups}。请增加例数或减少分组；正态分布法至少需要 20 例。"
few_values:
  en: "The measurement has fewer than five different values in a group, too few for a reference interval. Describe it as a category."
  zh: "该指标在某组中的不同取值少于 5 个，无法估计参考区间。请按分类变量描述。"
not_positive:
  en: "Some values are zero or below, and have no logarithm. Use percentiles."
  zh: "部分数值不大于 0，无法取对数。请改用百分位数法。"
