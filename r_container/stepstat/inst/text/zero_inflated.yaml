# Zero-inflated and hurdle models.
poisson: {en: Poisson, zh: 泊松}
negative_binomial: {en: negative binomial, zh: 负二项}
name_inflated: {en: "zero-inflated {counts} regression", zh: "零膨胀{counts}回归"}
name_hurdle: {en: "{counts} hurdle regression", zh: "{counts} hurdle 回归"}
method_inflated:
  en: "Counts were analysed by {name}, with a logistic part for excess zeros and a log-linear part for the counts of those at risk. Confidence intervals and tests were by the Wald method."
  zh: "计数采用{name}分析：Logistic 部分描述多余的零，对数线性部分描述有发生可能者的计数。置信区间和检验采用 Wald 法。"
  cites: [lambert1992]
method_hurdle:
  en: "Counts were analysed by {name}, with a logistic part for the odds of a zero and a zero-truncated log-linear part for counts above zero. Confidence intervals and tests were by the Wald method."
  zh: "计数采用{name}分析：Logistic 部分描述计数为零的比值，零截断的对数线性部分描述大于零的计数。置信区间和检验采用 Wald 法。"
  cites: [mullahy1986]
method_offset:
  en: The logarithm of person-time was an offset in the count part only.
  zh: 人时的对数仅作为计数部分的偏移量。
part_count: {en: "{outcome} (count part)", zh: "{outcome}（计数部分）"}
part_zero: {en: "{outcome} (zero part)", zh: "{outcome}（零部分）"}
among_inflated: &count_part {en: in the count part of the model, zh: 模型的计数部分}
among_hurdle: *count_part
legend_count_inflated:
  en: IRR, rate ratio among those who are not excess zeros, which is not the ratio of overall means; CI, confidence interval.
  zh: IRR：不属于多余零者的发生率比，并非总体均数之比；CI：置信区间。
legend_count_hurdle:
  en: IRR, rate ratio of the untruncated count, estimated from counts above zero, which is not the ratio of overall means; CI, confidence interval.
  zh: IRR：由大于零的计数估计的未截断计数的发生率比，并非总体均数之比；CI：置信区间。
legend_zero_inflated:
  en: OR, odds ratio of being an excess zero, so above 1 means more zeros; CI, confidence interval.
  zh: OR：属于多余零的比值比，大于 1 表示零更多；CI：置信区间。
legend_zero_hurdle:
  en: OR, odds ratio of a count of zero, so above 1 means more zeros. Software that models a count above zero gives its reciprocal. CI, confidence interval.
  zh: OR：计数为零的比值比，大于 1 表示零更多；以计数大于零为结局的软件给出的是其倒数。CI：置信区间。
for_term: {en: "{estimate} for {term}", zh: "{term} {estimate}"}
result_inflated:
  en: "In the zero part, the odds ratio of being an excess zero was {estimates}."
  zh: "在零部分，属于多余零的 OR 为：{estimates}。"
result_hurdle:
  en: "In the zero part, the odds ratio of a count of zero was {estimates}."
  zh: "在零部分，计数为零的 OR 为：{estimates}。"
fit:
  en: "Of the counts, {zeros} ({share}) were zero. The Pearson dispersion was {dispersion}, and the AIC was {aic}."
  zh: "计数为零者 {zeros} 例（{share}）。Pearson 离散参数为 {dispersion}，AIC 为 {aic}。"
ordinary:
  en: "With the same distribution and no zero part, the AIC was {aic}."
  zh: "采用相同分布而不设零部分时，AIC 为 {aic}。"
use: {en: "Use {counts} counts", zh: "计数部分改用{counts}分布"}
overdispersion:
  en: "The counts varied more than the model allows (Pearson dispersion {dispersion}), so its intervals are too narrow. Use negative binomial counts."
  zh: "计数的变异超出模型的假定（Pearson 离散参数 {dispersion}），置信区间偏窄。请改用负二项分布。"
no_extra_variance:
  en: The counts were not overdispersed, so the negative binomial part reduced to a Poisson one. Use Poisson counts.
  zh: 计数不存在过度离散，负二项部分退化为泊松分布。请改用泊松分布。
one_part_enough:
  en: A model with no zero part had a lower AIC, so the data give little support for two parts. Consider the ordinary count model.
  zh: 不设零部分的模型 AIC 更低，数据不太支持两部分模型。请考虑普通的计数模型。
few_for_parts:
  en: There were fewer than 10 zeros, or counts above zero, for each parameter of a part, so the estimates are unstable. Use fewer predictors, above all in the zero part.
  zh: 每个参数对应的零计数或非零计数不足 10 例，估计不稳定。请减少自变量，尤其是零部分的自变量。
unbounded:
  en: "Some estimates for {columns} were not finite and are not reported, as when a category has no excess zeros or only zeros. Leave it out of that part, or merge sparse levels."
  zh: "{columns} 的部分估计值不是有限值，未予报告，常见于某类别没有多余的零或全部为零。请将其移出相应部分，或合并例数少的水平。"
few_zeros_or_counts:
  en: "This model needs at least five zeros and five counts above 1 in {column}. Use Poisson or negative binomial regression."
  zh: "该模型要求 {column} 至少有 5 个零和 5 个大于 1 的计数。请改用 Poisson 回归或负二项回归。"
no_excess:
  en: There are no more zeros than the count distribution explains, so the zero part cannot be estimated. Use Poisson or negative binomial regression.
  zh: 零的个数并未超出计数分布所能解释的范围，无法估计零部分。请改用 Poisson 回归或负二项回归。
not_identified:
  en: The data cannot tell the two parts of the model apart. Use fewer predictors in the zero part, Poisson counts, a hurdle model, or an ordinary count model.
  zh: 数据不足以区分模型的两个部分。请减少零部分的自变量，或改用泊松分布、hurdle 模型或普通的计数模型。
