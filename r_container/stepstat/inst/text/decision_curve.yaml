method:
  en: "Net benefit was corrected for optimism by repeating the model's development in {count} bootstrap resamples."
  zh: "在 {count} 次 Bootstrap 重抽样中重复建模过程，以校正净获益的乐观偏倚。"
  cites: [harrell1996]
corrected: {en: "Model, corrected for optimism", zh: 模型（校正乐观偏倚后）}
apparent: {en: "Model, apparent", zh: 模型（表观）}
model: {en: "the model, corrected for optimism,", zh: 模型（校正乐观偏倚后）}
threshold: {en: "at a risk threshold of {threshold}", zh: "风险阈值为 {threshold}"}
at:
  en: "{benefit} at a threshold of {threshold} (treating all, {all})"
  zh: "阈值 {threshold} 时为 {benefit}（全部干预为 {all}）"
result:
  en: "For {event}, the net benefit of {name} was {benefits}."
  zh: "以 {name} 预测 {event} 的净获益：{benefits}。"
reading:
  en: "A model helps at the thresholds where its curve is above both treating all and treating none. Choose the thresholds from the harms of treatment and of a missed event, not from the curve."
  zh: "模型的曲线同时高于全部干预和均不干预时，该模型在相应阈值下才有用。阈值应依据干预的危害和漏诊的后果确定，而不应根据曲线挑选。"
given:
  en: "The risks were taken as they stand. If they come from a model fitted to these patients, the net benefit is optimistic: give its predictors instead."
  zh: "预测概率按原值使用。若其来自用本数据拟合的模型，净获益会偏于乐观，请改为指定该模型的自变量。"
one_time:
  en: "A column of risks is for one time. Give only the time that it predicts."
  zh: "一列预测概率只对应一个时间点。请只给出其所预测的那个时间点。"
not_probability:
  en: "{column} has values outside 0 to 1, so it is not a probability. Divide a percentage by 100, or give a score or a marker as a predictor."
  zh: "{column} 含有 0 至 1 以外的取值，不是概率。百分数请先除以 100；评分或指标请作为自变量。"
refitted_risk:
  en: "{column} lies between 0 and 1, and was used as a predictor in a new model. If it already is a predicted risk, judge it as it stands."
  zh: "{column} 的取值在 0 至 1 之间，本分析将其作为自变量重新建模。若它本身就是预测概率，请直接按原值评价。"
as_given: {en: Take it as a predicted risk, zh: 将其作为预测概率}
