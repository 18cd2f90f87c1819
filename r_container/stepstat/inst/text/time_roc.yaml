method:
  en: "Discrimination at each time was measured by the area under the time-dependent receiver operating characteristic (ROC) curve, with cumulative cases, dynamic controls and inverse Kaplan-Meier weights for censoring; confidence intervals came from the influence function."
  zh: "各时间点的区分能力以时间依赖受试者工作特征（ROC）曲线下面积评价，采用累积病例、动态对照的定义，以 Kaplan-Meier 法估计的未删失概率的倒数加权；置信区间由影响函数求得。"
  topic: comparison
  cites: [uno2007, blanche2013]
method_comparison:
  en: "Time-dependent areas were compared in the same participants with a paired Wald test."
  zh: "同一批研究对象中时间依赖曲线下面积的比较采用配对 Wald 检验。"
  topic: comparison
  cites: [blanche2013]
result:
  en: "The time-dependent area under the ROC curve for {marker}, with {direction} values indicating {event}, was {areas}."
  zh: "以 {marker} {direction}提示 {event}，时间依赖 ROC 曲线下面积在 {areas}。"
at: {en: "{area} at {when}", zh: "{when} 时为 {area}"}
difference:
  en: "At {when}, the difference in area ({pair}) was {difference}, with {p}."
  zh: "{when} 时曲线下面积之差（{pair}）为 {difference}，{p}。"
title: {en: "Time-dependent discrimination of {event}", zh: "各时间点对 {event} 的区分能力"}
figure: {en: "Time-dependent ROC curves of {markers} for {event}", zh: "{markers} 预测 {event} 的时间依赖 ROC 曲线"}
cases: {en: Cases, zh: 病例数}
controls: {en: Controls, zh: 对照数}
note:
  en: "Cases had the event by the stated time, and controls were followed past it. Both are weighted to stand for those censored earlier."
  zh: "病例为该时间点及之前发生事件者，对照为随访超过该时间点者。两者均经加权，以代表此前删失者。"
comparison_title: {en: Paired comparison of time-dependent AUCs, zh: 时间依赖 AUC 的配对比较}
comparison_note:
  en: "Holm's adjustment is over the pairs at each time. The intervals are not adjusted."
  zh: "Holm 校正针对同一时间点的各对比较。置信区间未作校正。"
assumes:
  en: "The weights assume that censoring is unrelated to the marker and to prognosis. A score that was built on these patients looks better here than it will in others."
  zh: "加权的前提是删失与该指标及预后均无关。若评分由本数据建立，此处的表现会优于其在其他患者中的表现。"
auc_below_half:
  en: "The AUC of {marker} averages under one half: in these data {direction} values go with a lower risk of {event}. The direction was not reversed. Check the event level; if the opposite direction was expected beforehand, run again with it."
  zh: "{marker} 的 AUC 平均低于 0.5：在本数据中，取值{direction}者发生 {event} 的风险反而较低。本分析未自动反转方向。请核对事件水平；若事先预期的方向相反，请改变方向后重新分析。"
no_interval:
  en: "The AUC of {marker} at {when} has no variance, as when a marker separates cases from controls completely, so it has no interval. Check that the marker was measured at the start of follow-up."
  zh: "{marker} 在 {when} 时的 AUC 方差为零（如该指标可将病例与对照完全分开），无法计算置信区间。请核实该指标是否在随访开始时测得。"
