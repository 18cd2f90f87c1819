method_logistic:
  en: Risks were computed from the given logistic model, with its intercept and coefficients unchanged.
  zh: 按给定的 Logistic 模型计算风险，其截距和系数保持不变。
method_cox:
  en: Risks were computed from the given Cox model, with its baseline survival and coefficients unchanged.
  zh: 按给定的 Cox 模型计算风险，其基线生存率和系数保持不变。
risk: {en: predicted risk, zh: 预测风险}
risk_by: {en: "predicted risk by {at} {unit}", zh: "{at} {unit}内的预测风险"}
hours: {en: hours, zh: 小时}
days: {en: days, zh: 天}
weeks: {en: weeks, zh: 周}
months: {en: months, zh: 个月}
years: {en: years, zh: 年}
units: {en: units of time, zh: 个时间单位}
result:
  en: "The mean {what} was {mean}, and the median {median} (quartiles {q1} and {q3})."
  zh: "{what}的均数为 {mean}，中位数为 {median}（四分位数 {q1}、{q3}）。"
title: {en: Predicted risks, zh: 预测风险}
what: {en: Risk, zh: 风险}
mean: {en: Mean, zh: 均数}
median: {en: Median, zh: 中位数}
q1: {en: Lower quartile, zh: 下四分位数}
q3: {en: Upper quartile, zh: 上四分位数}
file:
  en: The file predictions.csv has each row's risk, in the order of the data. It is blank where a predictor is missing.
  zh: 逐行的风险见 predictions.csv，顺序与数据一致；预测变量缺失的行留空。
outside:
  en: "Rows whose {column} is outside the model's range of {low} to {high}: {count}. Their risks are extrapolated, so check those values and their unit."
  zh: "有 {count} 行的 {column} 超出模型的取值范围（{low}～{high}），其风险属于外推，请核对这些取值及其单位。"
no_terms:
  en: The model has no predictors, so it gives everyone the same risk. Choose another model.
  zh: 该模型没有预测变量，所有人的风险都相同。请选择其他模型。
no_times:
  en: A logistic model gives one risk, with no time. Remove “survival_at”.
  zh: Logistic 模型给出的风险不涉及时间点，请删除“survival_at”。
