# Cause-specific hazards.
name: {en: cause-specific Cox regression, zh: 原因别 Cox 回归}
method:
  en: "Each cause had its own Cox model with the same variables, in which the other causes were censored."
  zh: "对每种原因分别以相同的自变量拟合 Cox 模型，其他原因按删失处理。"
  cites: [prentice1978]
table: {en: "Cause-specific hazard ratios for the competing event, {outcome}", zh: "竞争事件（{outcome}）的原因别风险比"}
reading:
  en: "A cause-specific HR compares event rates among those still free of every event. The share who have the event depends on the competing events too: for that, use cumulative incidence or Fine–Gray regression."
  zh: "原因别 HR 比较的是尚未发生任何事件者的事件发生速率。最终发生该事件的比例还取决于竞争事件，如需比较，请用累积发生率或 Fine-Gray 回归。"
hazards:
  en: "For {outcome}, the global test of proportional hazards gave {p}."
  zh: "{outcome} 模型比例风险假定的整体检验 {p}。"
competing_hazards:
  en: "Hazards were not proportional for the competing event, {outcome} ({p}), so its hazard ratios are averages over follow-up. Choose it as the event to see which variable is the cause."
  zh: "竞争事件（{outcome}）的模型不满足比例风险假定（{p}），其风险比为整个随访期的平均效应。可将其设为目标事件，查看是哪个变量所致。"
few_competing_events:
  en: "The competing event, {outcome}, occurred {events} times, too few in all or in some category for reliable estimates of its own. Merge rare causes, or use fewer predictors."
  zh: "竞争事件（{outcome}）共 {events} 例，总数或某些类别中的例数过少，其估计值不可靠。请合并少见的原因，或减少自变量。"
not_fitted:
  en: "No model could be fitted for the competing event, {outcome}. Merge rare causes, or use fewer predictors."
  zh: "未能对竞争事件（{outcome}）拟合模型。请合并少见的原因，或减少自变量。"
too_many_causes:
  en: "{column} has more than {most} kinds of event. Merge the rare ones."
  zh: "{column} 的事件超过 {most} 种。请合并少见的种类。"
