# Generalised additive models.
name_linear: {en: a Gaussian additive model, zh: 正态广义相加模型}
name_logistic: {en: a logistic additive model, zh: Logistic 广义相加模型}
method:
  en: "The relation was estimated by {name}, with penalised cubic regression splines (10 knots) of {columns} and smoothness chosen by restricted maximum likelihood. Intervals were from the Bayesian covariance matrix, and tests of the smooths were approximate."
  zh: "采用 {name} 分析，{columns} 以惩罚三次回归样条（10 个节点）纳入，光滑参数由限制性最大似然法选择。置信区间基于贝叶斯协方差矩阵，光滑项的检验为近似检验。"
note: {en: "The reference is {reference}.", zh: "参照值为 {reference}。"}
table: {en: "Association of {exposure} with {outcome} at selected percentiles", zh: "{exposure} 在各百分位数处与 {outcome} 的关联"}
figure: {en: "Smoothed relation of {exposure} with {outcome}", zh: "{exposure} 与 {outcome} 关系的平滑曲线"}
subtitle: {en: "Effective df {edf}; overall {p}", zh: "有效自由度 {edf}；总体关联 {p}"}
contrast: {en: "{exposure} of {value} against {reference}", zh: "{exposure} 为 {value} 对比 {reference}"}
estimates:
  en: "Compared with {exposure} of {reference}, the {measure} for {outcome} was {values}."
  zh: "以 {exposure} 为 {reference} 作参照，{outcome} 的 {measure}：{values}。"
estimates_adjusted:
  en: "Compared with {exposure} of {reference}, the adjusted {measure} for {outcome} was {values}."
  zh: "以 {exposure} 为 {reference} 作参照，{outcome} 的校正 {measure}：{values}。"
smooths: {en: "Smooth terms in the model of {outcome}", zh: "{outcome} 模型中的光滑项"}
edf: {en: Effective df, zh: 有效自由度}
smooths_note:
  en: An effective df of 1 is a straight line. The P value tests for any association, and not for non-linearity.
  zh: 有效自由度为 1 即为直线。P 值检验的是有无关联，而非是否非线性。
fit:
  en: "The model explained {explained} of the deviance. Its AIC was {aic}, against {straight} with straight lines."
  zh: "模型解释了 {explained} 的偏差。其 AIC 为 {aic}，各变量按直线纳入时为 {straight}。"
reading:
  en: The curve crosses the line of no association at the reference value by construction, so that value is not a threshold. For a test of non-linearity, use a restricted cubic spline.
  zh: 曲线必然在参照值处穿过无关联线，因此该值并非阈值。如需检验非线性，请使用限制性立方样条。
little_information:
  en: There were fewer than 10 events or observations for each effective parameter, so the curve is unstable. Use fewer covariates, or treat it as exploratory.
  zh: 每个有效参数对应的事件数或观测数不足 10，曲线不稳定。请减少协变量，或将其视为探索性结果。
basis_used_up:
  en: "The smooth of {columns} used nearly all the flexibility allowed, so it may miss sharp changes. Check for a step or extreme values, and consider taking its logarithm."
  zh: "{columns} 的光滑项几乎用尽了允许的自由度，可能未能反映急剧的变化。请检查是否存在跳跃或极端值，并考虑取对数。"
few_values:
  en: "{columns} has too few different values for a smooth curve, which needs at least 10. Use a restricted cubic spline, or enter it in a regression as a number or a category."
  zh: "{columns} 的不同取值过少，而平滑曲线至少需要 10 个。请改用限制性立方样条，或将其作为数值或分类变量纳入回归。"
no_curve:
  en: The model has no finite estimate, as when a predictor or part of its range predicts the outcome perfectly. Use fewer covariates, and check that none defines the outcome.
  zh: 模型没有有限的估计值，常见于某自变量或其部分取值能完全预测结局。请减少协变量，并确认没有变量是结局定义的一部分。
