method:
  en: "The difference in differences was estimated by linear regression on the group, each period, and a term for the treated group after the intervention."
  zh: "用线性回归估计双重差分，模型包含组别、各时期的固定效应，以及表示干预组处于干预后的交互项。"
  cites: [dimick2014]
method_robust:
  en: "Standard errors were robust to unequal variances ({type}), with rows taken as independent."
  zh: "采用异方差稳健标准误（{type}），各观测视为相互独立。"
method_trends:
  en: "Parallel trends were assessed by a joint Wald test of the group-by-period terms before the intervention."
  zh: "对干预前各时期与组别的交互项作联合 Wald 检验，以评价平行趋势假定。"
  topic: checks
term: {en: treatment after the intervention, zh: 干预组且处于干预后}
row: {en: "Difference in differences, {first} vs {second}", zh: "双重差分（{first} 与 {second} 相比）"}
result:
  en: "The change in {outcome} after the intervention in {first}, less that in {second}, was a {scale} of {value}."
  zh: "{first} 干预前后 {outcome} 的变化减去 {second} 的同期变化，所得{scale}为 {value}。"
table: {en: "{outcome} before and after the intervention, by {exposure}", zh: "不同 {exposure} 干预前后的 {outcome}"}
before: {en: Before, zh: 干预前}
after: {en: After, zh: 干预后}
change: {en: Change, zh: 变化量}
heading: {en: Difference in differences (95% CI), zh: 双重差分（95% CI）}
note_mean:
  en: "The first period after the intervention was {start}. Means and changes are as observed; the difference in differences is from the model."
  zh: "干预后的第一个时期为 {start}。均数和变化量为实际观察值，双重差分来自模型。"
note_risk:
  en: "The first period after the intervention was {start}. Percentages and their changes are as observed; the difference in differences is from the model, in percentage points."
  zh: "干预后的第一个时期为 {start}。发生率（%）及其变化量为实际观察值，双重差分来自模型，单位为百分点。"
axis_risk: {en: "{outcome}, %", zh: "{outcome}（%）"}
figure_note: {en: "Points are the observed values in each period. The dotted line marks the intervention.", zh: "各点为每个时期的观察值，竖虚线为干预开始的时间。"}
periods: {en: "Difference in differences of {outcome} in each period", zh: "各时期 {outcome} 的双重差分（事件研究）"}
periods_note:
  en: "Each is the difference between {first} and {second}, less that in the last period before the intervention."
  zh: "各值为 {first} 与 {second} 之差，再减去干预前最后一个时期的组间差值。"
trends:
  en: "The test of parallel trends before the intervention gave {p}; it cannot show that they would have stayed parallel."
  zh: "干预前平行趋势的检验：{p}；该检验不能证明其后的趋势仍会平行。"
trends_differ:
  en: "The groups' trends already differed before the intervention ({p}), so the estimate may reflect that. Choose a more similar control group, or a shorter span of time."
  zh: "两组的趋势在干预前已不相同（{p}），估计值可能由此造成。建议选择更相近的对照组，或缩短研究时段。"
trends_untested:
  en: "Parallel trends could not be tested, so the estimate rests on assuming them. A test needs two or more earlier periods, at most 41 in all, and enough rows and clusters in each."
  zh: "无法检验平行趋势，估计值依赖于该假定。检验需要干预前至少两个时期、总共不超过 41 个时期，且各时期有足够的观测和聚类。"
no_clusters:
  en: "Rows were taken as independent. If the same hospitals, regions or patients recur over the periods, the interval is too narrow: name them as the cluster."
  zh: "各观测被视为相互独立。若同一医院、地区或患者在多个时期重复出现，置信区间会偏窄，请将其指定为聚类变量。"
few_clusters:
  en: "One group had only {count} clusters, so the interval may be unreliable. Treat the estimate as exploratory."
  zh: "有一组只有 {count} 个聚类，置信区间可能不可靠。请将结果视为探索性结果。"
one_cluster:
  en: "A group lies in a single cluster, so its change cannot be told from chance. Use an interrupted time series, or add clusters."
  zh: "有一组只来自一个聚类，无法判断其变化是否出于偶然。请改用中断时间序列分析，或增加聚类。"
empty_cells:
  en: "Both groups need rows in every period of {column}, with at least two before and two after the intervention. Check the first period, and mark the treated group in its earlier rows too. Treatment that starts at different times is not supported."
  zh: "两组在 {column} 的每个时期都须有数据，且干预前后各至少两行。请核对干预后的第一个时期，并确认干预组在干预前的行也已标记为干预组。不支持分批开始的干预。"
