# The actuarial life table.
method:
  en: "Survival was estimated by the actuarial (life-table) method in intervals of {width}, with log-transformed Greenwood confidence intervals. Those withdrawn in an interval counted as at risk for half of it, and medians and their limits were interpolated linearly."
  zh: "生存率采用寿命表法估计，区间宽度为 {width}，置信区间采用对数变换的 Greenwood 法。区间内的删失者按半数计入有效例数，中位时间及其置信限由线性内插求得。"
  topic: comparison
  cites: [cutler1958]
method_test:
  en: "The groups' life tables were compared with the log-rank test, on the times as recorded."
  zh: "各组寿命表的比较采用 log-rank 检验，按原始记录的时间计算。"
  topic: comparison
  cites: [mantel1966]
title: {en: "Life table of the time to {event}", zh: "以 {event} 为终点的寿命表"}
title_of: {en: "{title}: {group}", zh: "{title}：{group}"}
interval: {en: Interval, zh: 区间}
span: {en: "{start} to <{end}", zh: "{start}～<{end}"}
entering: {en: Entering, zh: 期初例数}
withdrawn: {en: Withdrawn, zh: 删失数}
exposed: {en: Effective number, zh: 有效例数}
events: {en: Events, zh: 事件数}
dying: {en: "Risk in interval, %", zh: 区间事件概率，%}
left: {en: "Event-free at end, % (95% CI)", zh: 期末累积生存率，%（95% CI）}
hazard: {en: Hazard, zh: 风险率}
note:
  en: "The hazard is per unit of time, at the middle of the interval. The last interval ends after the longest recorded time, so its estimates are the least certain."
  zh: "风险率为区间中点处每单位时间的风险。最后一个区间的终点晚于最长的记录时间，其估计值最不可靠。"
figure: {en: "Actuarial curves of the time to {event}", zh: "以 {event} 为终点的寿命表法生存曲线"}
figure_note: {en: "Each step is at the end of an interval.", zh: "曲线在各区间的终点处下降。"}
too_many_intervals:
  en: "This width gives more than {most} intervals. Give a wider one, in the unit of the follow-up time."
  zh: "按此宽度划分的区间超过 {most} 个。请加大宽度（单位同随访时间）。"
usual_width: {en: Choose the width from the data, zh: 由数据确定区间宽度}
