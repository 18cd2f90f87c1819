unseen_level:
  en: "The model has no coefficient for {unseen} of {column} (rows: {count}). It knows {known}. Recode those rows to a level that it knows, or leave them out."
  zh: "模型中没有 {column} 的水平 {unseen} 的系数（涉及 {count} 行），已有的水平为 {known}。请把这些行重新编码为已有的水平，或将其排除。"
absent_predictor:
  en: "The model needs {columns}, which these data lack."
  zh: "模型需要 {columns}，但数据中没有。"
no_horizon:
  en: "A Cox model gives the risk by a stated time. Give that time (survival_at)."
  zh: "Cox 模型给出的是某一时间点之前的风险。请指定该时间点（survival_at）。"
no_baseline:
  en: "The model has no baseline survival at time {at}, only at {times}. Choose from those times, or add the baseline survival."
  zh: "模型没有时间 {at} 的基线生存率，只有时间 {times} 的。请从这些时间点中选择，或补充基线生存率。"
past_baseline:
  en: "Time {at} is past the follow-up on which the model was developed. It gives risks up to time {last}. Choose an earlier time, and check its unit."
  zh: "时间 {at} 超出了建模数据的随访期，模型只能给出时间 {last} 以内的风险。请选择较早的时间点，并核对时间单位。"
past_follow_up:
  en: "No risk can be predicted for {at}, because the longest follow-up ends at {last}. Choose an earlier time, and check its unit."
  zh: "最长随访止于 {last}，无法预测 {at} 的风险。请选择较早的时间点，并核对时间单位。"
too_few_events:
  en: "There are too few {unit} to develop a prediction model: {count}, where at least {least} are needed even for one predictor. Collect more data, or describe the outcome without a model."
  zh: "{unit}过少，无法建立预测模型：仅有 {count} 例，而即使只有一个预测变量也至少需要 {least} 例。请收集更多数据，或只作描述。"
too_many_candidates:
  en: "The candidates have more parameters ({parameters}) than there are {unit} ({count}), so the model would only fit noise. Choose fewer on clinical grounds, or use the LASSO or ridge regression."
  zh: "候选变量的参数（{parameters} 个）多于{unit}（{count} 例），模型只会拟合噪声。请按临床依据减少候选变量，或改用 LASSO 或岭回归。"
few_events:
  en: "There are {count} {unit} for {parameters} candidate parameters, fewer than 10 for each. The model is likely to be overfitted and to differ in another sample, and selection or a penalty does not cure that. Choose fewer candidates on clinical grounds, or collect more data."
  zh: "{parameters} 个候选参数仅对应 {count} 例{unit}，平均每个参数不足 10 例。模型很可能过拟合，换一批样本就会不同，变量筛选或惩罚也不能消除这一问题。建议按临床依据减少候选变量，或收集更多数据。"
nothing_to_penalise:
  en: "A penalised model needs at least two parameters, and a predictor that is not forced in. Add candidates, or fit the model without a penalty."
  zh: "惩罚回归至少需要两个参数，且须有未被强制纳入的变量。请增加候选变量，或不加惩罚直接拟合。"
no_model:
  en: "The model did not converge: the predictors together part those with the event from the rest almost exactly. Use fewer predictors, merge rare levels, or use a larger penalty."
  zh: "模型未收敛：这些变量合在一起几乎把发生与未发生事件者完全分开。请减少变量、合并例数少的水平，或加大惩罚。"
leaks_outcome:
  en: "The outcome, {event}, can be read without error from {columns}. Such a column is part of the outcome's definition or was recorded after it, and would not be known when a prediction is made. Leave it out."
  zh: "由 {columns} 即可毫无误差地判断结局（{event}）。这类变量多是结局定义的一部分，或在结局之后才记录，作预测时无从得知。请将其去掉。"
leaks_follow_up:
  en: "The follow-up time is largely repeated in {columns}. It would not be known when a prediction is made, and gives the outcome away. Leave it out."
  zh: "{columns} 与随访时间大体重复。作预测时无从得知，且会泄露结局。请将其去掉。"
leaks_by_gaps:
  en: "Blanks in {columns} match the outcome, {event}, almost exactly, so the values were probably recorded after it. Leave out what would not be known when a prediction is made."
  zh: "{columns} 是否空白与结局（{event}）几乎完全一致，很可能是在结局之后才记录的。请去掉作预测时无从得知的变量。"
may_leak:
  en: "The outcome, {event}, follows almost exactly from {column} alone (AUC {area}). If that is part of the outcome's definition or was recorded after it, leave it out: the model would look far better than it is."
  zh: "仅凭 {column} 就几乎可以确定结局（{event}；AUC 为 {area}）。若它是结局定义的一部分，或在结局之后才记录，请将其去掉，否则模型的表现会被严重高估。"
method_logistic:
  en: "A logistic regression model for {event} was developed from {columns}."
  zh: "以 {columns} 为候选变量，建立预测 {event} 的 Logistic 回归模型。"
method_cox:
  en: "A Cox model for {event} was developed from {columns}, with {ties}'s method for ties."
  zh: "以 {columns} 为候选变量，建立预测 {event} 的 Cox 模型，结用 {ties} 法处理。"
  cites: [cox1972]
method_spline:
  en: "A restricted cubic spline was used for {column}, with knots at {knots}."
  zh: "{column} 以限制性立方样条纳入，节点位于 {knots}。"
  cites: [harrell2015]
method_prespecified:
  en: "All predictors were kept, with no selection."
  zh: "全部变量均纳入模型，未作筛选。"
likelihood: {en: the likelihood-ratio statistic, zh: 似然比统计量}
pooled_wald: {en: the Wald statistic pooled over the imputed data sets, zh: 各插补数据集合并后的 Wald 统计量}
method_aic:
  en: "Predictors were removed one at a time by backward selection on Akaike's information criterion, using {test}."
  zh: "按赤池信息准则向后逐个剔除变量，依据为{test}。"
method_p:
  en: "Predictors were removed one at a time by backward selection until each had P at or below {p}, using {test}."
  zh: "向后逐个剔除变量，直至各变量的 P 值均不大于 {p}，依据为{test}。"
method_lasso:
  en: "Coefficients were estimated with the LASSO penalty on standardised predictors, and are reported on their own scale."
  zh: "对标准化后的变量施加 LASSO 惩罚以估计系数，系数按原始尺度报告。"
  cites: [tibshirani1996]
method_ridge:
  en: "Coefficients were estimated with the ridge penalty on standardised predictors, and are reported on their own scale."
  zh: "对标准化后的变量施加岭惩罚以估计系数，系数按原始尺度报告。"
method_elastic_net:
  en: "Coefficients were estimated with the elastic net penalty (α = {alpha}) on standardised predictors, and are reported on their own scale."
  zh: "对标准化后的变量施加弹性网惩罚（α = {alpha}）以估计系数，系数按原始尺度报告。"
  cites: [zou2005]
method_minimum:
  en: "The penalty λ was that with the lowest deviance in 10-fold cross-validation."
  zh: "惩罚参数 λ 取 10 折交叉验证中偏差最小者。"
method_one_se:
  en: "The penalty λ was the largest with a deviance within one standard error of the lowest in 10-fold cross-validation."
  zh: "惩罚参数 λ 取 10 折交叉验证中偏差不超过最小值加一个标准误的最大值。"
method_fixed:
  en: "The penalty was fixed at λ = {lambda}."
  zh: "惩罚参数固定为 λ = {lambda}。"
method_forced:
  en: "Selection always kept {columns}."
  zh: "筛选时始终保留 {columns}。"
method_unpenalised:
  en: "No penalty was applied to {columns}."
  zh: "对 {columns} 不施加惩罚。"
method_shrinkage:
  en: "Coefficients were multiplied by the heuristic shrinkage factor of the model with all candidates, and the baseline risk was then estimated again."
  zh: "各系数乘以含全部候选变量的模型的启发式收缩因子，再重新估计基线风险。"
  cites: [vanhouwelingen1990]
method_pooled:
  en: "Values were imputed for {count} participants, and coefficients were pooled by Rubin's rules. Outcomes were not imputed."
  zh: "共对 {count} 例作了插补，系数按 Rubin 法则合并。结局不作插补。"
  cites: [rubin1987]
  topic: missing
method_stacked:
  en: "Values were imputed for {count} participants. One penalised model was fitted to the stacked data sets, with each participant's copies in the same fold. Outcomes were not imputed."
  zh: "共对 {count} 例作了插补。将各插补数据集堆叠后拟合一个惩罚回归模型，同一对象的各份记录分在同一折。结局不作插补。"
  topic: missing
