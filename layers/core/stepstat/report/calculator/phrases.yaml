title: {en: "Risk calculator: {event}", zh: "风险计算器：{event}"}
with_unit: {en: "{label} ({unit})", zh: "{label}（{unit}）"}
range: {en: "The model’s range: {low} to {high}", zh: "模型适用范围：{low}～{high}"}
choose: {en: Choose…, zh: 请选择…}
clear: {en: Clear, zh: 清空}
predicted: {en: Predicted risk, zh: 预测风险}
by: {en: "By {time}", zh: "{time}内"}
time: {en: Time, zh: 时间}
choose_time: {en: Choose a time…, zh: 选择时间…}
no_unit: {en: "time {number}", zh: "时间 {number} "}
hours: {en: "{number} hours", zh: "{number} 小时"}
days: {en: "{number} days", zh: "{number} 天"}
weeks: {en: "{number} weeks", zh: "{number} 周"}
months: {en: "{number} months", zh: "{number} 个月"}
years: {en: "{number} years", zh: "{number} 年"}
not_number: {en: "Type a number alone, with a point for decimals.", zh: 请只输入数字，小数点用“.”。}
outside: {en: This is outside the model’s range. Check the value and its unit., zh: 超出模型适用范围，请核对数值和单位。}
incomplete: {en: Fill in every field to see the risk., zh: 填写全部项目后显示风险。}
extrapolated:
  en: A value is outside the range that the model was developed on, so this risk may be far wrong.
  zh: 有数值超出了建模数据的范围，此风险可能有很大偏差。
needs_script: {en: Open this file in a browser that has JavaScript turned on., zh: 请用已启用 JavaScript 的浏览器打开本文件。}
logistic: {en: logistic, zh: Logistic}
cox: {en: Cox, zh: Cox}
about:
  en: "The risk comes from a {family} regression model, saved by Stepstat on {date}. Read how well it predicts in the study’s report, and validate it in patients like yours before it guides their care."
  zh: "风险由 {family} 回归模型算得，该模型由 Stepstat 于 {date} 保存。其预测性能见研究报告；用于指导诊疗之前，应先在同类患者中验证。"
privacy:
  en: This file holds the model and no patient’s record. It works offline, and neither keeps nor sends what you type.
  zh: 本文件只含模型，不含任何患者的记录；可离线使用，不保存也不发送所输入的内容。
