# Accelerated failure time models.
name: {en: "{distribution} accelerated failure time regression", zh: "{distribution} 加速失效时间回归"}
weibull: {en: Weibull, zh: Weibull}
exponential: {en: exponential, zh: 指数}
lognormal: {en: log-normal, zh: 对数正态}
loglogistic: {en: log-logistic, zh: 对数 Logistic}
method:
  en: "Times to the event were taken to follow the {distribution} distribution."
  zh: "假定事件发生时间服从 {distribution} 分布。"
method_compared:
  en: "The Weibull, exponential, log-normal and log-logistic distributions were compared by Akaike's information criterion."
  zh: "以赤池信息准则比较 Weibull、指数、对数正态和对数 Logistic 分布的拟合情况。"
  topic: checks
note_hazards:
  en: "HR is the hazard ratio that the same model implies, with an interval by the delta method."
  zh: "HR 为同一模型所对应的风险比，其置信区间采用 delta 法。"
scale: {en: "The scale of the log times was {scale}.", zh: "对数时间的尺度参数为 {scale}。"}
shape:
  en: "The Weibull shape was {shape}; above 1, the hazard rises with time."
  zh: "Weibull 形状参数为 {shape}，大于 1 表示风险随时间升高。"
fits_title: {en: "Fit of each distribution to the time to {outcome}", zh: "各分布对 {outcome} 发生时间的拟合情况"}
distribution: {en: Distribution, zh: 分布}
loglik: {en: Log-likelihood, zh: 对数似然}
fits_note:
  en: "AIC, Akaike's information criterion; BIC, Bayesian information criterion, on the number of rows. Lower is better. A distribution whose fit failed is left out."
  zh: "AIC：赤池信息准则；BIC：贝叶斯信息准则（按行数计算）。数值越小越好。未能拟合的分布未列出。"
better_distribution:
  en: "The {distribution} distribution fitted better, by {gap} points of AIC. Run it as a sensitivity analysis, and compare the fitted with the observed curves."
  zh: "{distribution} 分布的拟合更好，AIC 低 {gap}。建议用该分布作敏感性分析，并比较拟合曲线与实际曲线。"
use: {en: "Use the {distribution} distribution", zh: "改用 {distribution} 分布"}
figure: {en: "Fitted and observed curves of the time to {outcome}", zh: "以 {outcome} 为终点的拟合曲线与实际曲线"}
figure_note:
  en: "Steps are Kaplan–Meier estimates. Dashed lines are the means of the {distribution} model's curves for the same participants."
  zh: "阶梯线为 Kaplan-Meier 估计，虚线为 {distribution} 模型对同一批研究对象的平均拟合曲线。"
time_zero:
  en: "{column} is zero in {count} of the rows, and this model takes the logarithm of time. Record those times more finely (half a day for an event on the first day), or use Cox regression."
  zh: "{column} 有 {count} 行为零，而本模型需对时间取对数。请更精细地记录这些时间（如当天发生的事件记为半天），或改用 Cox 回归。"
