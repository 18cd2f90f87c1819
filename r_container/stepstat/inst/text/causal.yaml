# Words that the methods for causal questions share.
effect: {en: Effect, zh: 效应}
scale_mean: {en: mean difference, zh: 均数差}
scale_risk: {en: risk difference, zh: 率差}
heading_mean: {en: Mean difference (95% CI), zh: 均数差（95% CI）}
heading_risk: {en: "Risk difference, percentage points (95% CI)", zh: 率差（百分点，95% CI）}
estimate: {en: Estimate (95% CI), zh: 估计值（95% CI）}
points: {en: "{value} percentage points", zh: "{value} 个百分点"}
tested: {en: "{estimate} (95% CI {range}; {p})", zh: "{estimate}（95% CI {range}，{p}）"}
probability:
  en: "The outcome's probability was modelled as linear, so that effects are risk differences."
  zh: "对结局的发生概率采用线性模型，效应以率差表示。"
many_levels:
  en: "{column} has {count} levels, and this analysis takes a number or two levels. Merge its levels, or keep two with a filter."
  zh: "{column} 有 {count} 个水平，而本分析只接受数值变量或二分类变量。请合并水平，或通过筛选只保留两个水平。"
no_model:
  en: "The model has no usable estimate for {column}, as when one of its groups has no events or lies in one cluster. Merge sparse levels, or use fewer covariates."
  zh: "模型无法给出 {column} 的可用估计值（如其某一组没有事件，或只来自一个聚类）。请合并例数过少的水平，或减少协变量。"
unordered_periods:
  en: "The order of the periods in {column} is not known. Use numbers or dates, or give its levels an order in the code book."
  zh: "无法确定 {column} 各时期的先后顺序。请改用数字或日期，或在变量字典中指定各水平的顺序。"
start_absent:
  en: "No complete row is from the period {start}. Check the missing values, or choose the first period that has data after the intervention."
  zh: "时期 {start} 没有完整数据。请检查缺失值，或改选干预后第一个有数据的时期。"
