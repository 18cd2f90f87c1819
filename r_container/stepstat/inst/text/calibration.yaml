method_external:
  en: "Predicted risks were validated as given, without refitting, with Wald confidence intervals for the calibration slope and intercept."
  zh: "直接验证已有的预测概率，未重新拟合模型；校准斜率和截距的置信区间用 Wald 法计算。"
result_external:
  en: "With {of} as the predicted risk of {event}, {measures}."
  zh: "以 {of} 预测 {event}，{measures}。"

certain_risks:
  en: "Predicted risks of exactly zero or one (n = {count}) have no log odds, and were left out of the slope and intercept only. Supply unrounded risks if you have them."
  zh: "有 {count} 例的预测概率恰为 0 或 1，无法取 logit 值，计算斜率和截距时已将其排除，其他指标不受影响。如有未经舍入的概率，请改用之。"
not_probability:
  en: "{column} has values outside 0 to 1, so it is not a probability. Divide percentages by 100; for a score or a marker, use ROC analysis."
  zh: "{column} 有超出 0～1 的取值，不是概率。若为百分数，请先除以 100；若为评分或标志物，请改用 ROC 分析。"
constant_risk:
  en: "Among rows where {column} lies strictly between 0 and 1, the risks or the outcomes are all the same, so calibration cannot be assessed. Check that it holds predicted probabilities, not predicted classes."
  zh: "在 {column} 严格介于 0 和 1 之间的行中，预测概率或结局全部相同，无法评价校准度。请确认该列是预测概率，而不是预测类别。"
