method:
  en: "The model was presented as its full equation, as a nomogram, and as a score in which each predictor’s contribution was divided by a constant and rounded to whole points."
  zh: "以完整的回归方程、列线图和整数评分呈现模型；评分由各预测因子的贡献除以同一常数后取整得到。"
  cites: [harrell2015, sullivan2004]
result:
  en: "The risk of {event} can be read from a nomogram of {predictors}, or from a score of 0 to {most} points."
  zh: "根据 {predictors}，可由列线图或 0～{most} 分的评分得到 {event} 的预测风险。"
not_validated:
  en: "A nomogram shows a model, and says nothing of how well it predicts. Validate the model with the same predictors and settings before you report or use it."
  zh: "列线图只是模型的图示，不能说明其预测性能。报告或使用之前，请以相同的预测因子和设置验证该模型。"

points: {en: Points, zh: 分值}
total: {en: Total points, zh: 总分}
predictor: {en: Predictor, zh: 预测因子}
risk: {en: predicted risk, zh: 预测风险}
risk_by: {en: "risk by {time}", zh: "截至 {time} 的风险"}
percent: {en: "{risk} (%)", zh: "{risk}（%）"}
title: {en: "Nomogram for the risk of {event}", zh: "预测 {event} 风险的列线图"}
note:
  en: "Find the patient’s value on each predictor’s scale, and read its points straight above. Add them, find the sum among the total points, and read the risk straight below."
  zh: "在各预测因子的刻度上找到患者的取值，垂直向上读出分值；将分值相加，在总分刻度上找到该值，再垂直向下读出风险。"
note_turns:
  en: "A predictor whose points both rise and fall has a line for each stretch of its values."
  zh: "分值有升有降的预测因子，按取值区间分行绘制。"
too_long:
  en: "The model has more than {most} predictors, too many for a legible nomogram. Use the equation or the calculator."
  zh: "模型的预测因子超过 {most} 个，列线图难以辨读，故未绘制。请使用方程或计算器。"

title_equation: {en: "Equation for the risk of {event}", zh: "{event} 风险的预测方程"}
term: {en: Term, zh: 项}
coefficient: {en: Coefficient, zh: 系数}
intercept: {en: Intercept, zh: 截距}
constant: {en: Constant, zh: 常数项}
baseline: {en: "Baseline survival S at {time}", zh: "基线生存率 S（{time}）"}
formula_logistic: {en: "Risk = 1 / (1 + exp(−LP)).", zh: "风险 = 1 / (1 + exp(−LP))。"}
formula_cox:
  en: "Risk = 1 − S^exp(LP), where S is the baseline survival at that time."
  zh: "风险 = 1 − S^exp(LP)，其中 S 为该时点的基线生存率。"
sum:
  en: "The linear predictor, LP, is the sum of each term times its coefficient, plus any intercept or constant."
  zh: "线性预测值 LP 为各项与其系数的乘积之和，如有截距或常数项则一并加上。"
indicators:
  en: "A level counts as 1 if the patient has it, and as 0 if not. A level that is not listed adds nothing."
  zh: "患者属于某一水平时该项取 1，否则取 0；未列出的水平不计入。"
written: {en: "LP = {sum}.", zh: "LP = {sum}。"}

title_score: {en: "Points score for {event}", zh: "{event} 的风险评分表"}
band: {en: "{from} to {to}", zh: "{from}～{to}"}
note_score:
  en: "Add the points of every predictor. One point is {size} on the linear predictor. These points are not the nomogram’s."
  zh: "将各预测因子的分值相加。每 1 分相当于线性预测值增加 {size}。此处的分值与列线图的分值不通用。"
title_risks: {en: "Predicted risk of {event} for each total of the score", zh: "评分各总分对应的 {event} 预测风险"}
note_risks: {en: "These are the model’s predictions, and not observed risks.", zh: "表中为模型的预测值，并非实际发生率。"}
gap:
  en: "In the development data, the score’s {risk} differed from the model’s by {mean} percentage points on average, and by {most} at most."
  zh: "在建模数据中，就 {risk} 而言，评分与模型平均相差 {mean} 个百分点，最多相差 {most} 个百分点。"
coarse_score:
  en: "The score’s risks differed from the model’s by {mean} percentage points on average. Give the strongest predictor more points, or use the equation or the calculator."
  zh: "评分所得风险与模型的预测值平均相差 {mean} 个百分点。请调高最强预测因子的分值，或改用方程或计算器。"
finer: {en: Use a score with more points, zh: 改用分值更细的评分}

no_terms:
  en: "No predictor is left in the model, so everyone has the same risk and there is nothing to draw. Use no selection, or force in the predictors that are known to matter."
  zh: "模型中没有保留任何预测因子，所有人的风险相同，无法绘制列线图。请不作变量筛选，或强制纳入已知重要的预测因子。"
no_events_yet:
  en: "No event had occurred by {time}, so every predicted risk is zero. Choose a later time."
  zh: "截至 {time} 尚无事件发生，预测风险均为零。请选择更晚的时点。"
