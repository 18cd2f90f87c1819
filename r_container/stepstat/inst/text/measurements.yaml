spread:
  en: "Spearman's correlation between the size of a participant's residual disagreement and their mean was {rho} ({p})."
  zh: "各研究对象测量残差的大小与其均值的 Spearman 相关系数为 {rho}（{p}）。"
independent:
  en: "Each set of measurements was assumed to come from a different participant."
  zh: "假定每组测量值来自不同的研究对象。"
uneven_error:
  en: "The size of the disagreement changed with the level measured ({p}), so one summary does not fit the whole range. If it grows with the level, analyse the logarithms."
  zh: "测量差异的大小随测量水平而变（{p}），单一指标不能代表整个测量范围。若差异随水平增大，请取对数后再分析。"
identity: {en: The dashed line marks equal values., zh: 虚线表示两者相等。}
thinned: {en: Points that would cover one another are drawn once., zh: 相互重叠的点只绘制一次。}
constant:
  en: "There is no variation in {columns} among the complete rows. Check the filter, and include samples across the measuring range."
  zh: "完整数据中 {columns} 没有变异。请检查筛选条件，并纳入覆盖测量范围的样本。"
too_few_pairs:
  en: "This analysis needs at least {least} complete pairs and has {count}. Check the filter and the missing values."
  zh: "本分析至少需要 {least} 对完整数据，现有 {count} 对。请检查筛选条件和缺失值。"
