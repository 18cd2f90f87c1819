# The words in figures, and their legends.

# Curves over follow-up
km_title: {en: "Kaplan–Meier curves of the time to {event}", zh: "以 {event} 为终点的 Kaplan-Meier 曲线"}
km_title_by:
  en: "Kaplan–Meier curves of the time to {event}, by {group}"
  zh: "按 {group} 分组、以 {event} 为终点的 Kaplan-Meier 曲线"
adjusted_title_by:
  en: "Adjusted curves of the time to {event}, by {group}"
  zh: "按 {group} 分组、以 {event} 为终点的校正生存曲线"
incidence_title: {en: "Cumulative incidence of {event}", zh: "{event} 的累积发生率曲线"}
incidence_title_by:
  en: "Cumulative incidence of {event}, by {group}"
  zh: "按 {group} 分组的 {event} 累积发生率曲线"
rmst_title:
  en: "Kaplan–Meier curves and restricted mean time to {event}"
  zh: "以 {event} 为终点的 Kaplan-Meier 曲线与限制性平均生存时间"
within: {en: "{title}, {population}", zh: "{title}（{population}）"}
# A pattern. Labels need not be in the report's language.
death:
  en: &death "^((all-cause |overall )?(death|mortality)( from any cause)?|(全因)?死亡)$"
  zh: *death
survival: {en: Survival (%), zh: 生存率（%）}
event_free: {en: Event-free (%), zh: 无事件生存率（%）}
incidence: {en: Cumulative incidence (%), zh: 累积发生率（%）}
since_landmark: {en: "{axis} since the landmark", zh: "界标时点后的{axis}"}
at_risk: {en: Number at risk, zh: 风险人数}
weighted_at_risk: {en: Weighted number at risk, zh: 加权风险人数}
hazard_ratio: {en: Hazard ratio, zh: HR}
adjusted_hazard_ratio: {en: Adjusted hazard ratio, zh: 校正 HR}
interval: {en: "{value} (95% CI {low} to {high})", zh: "{value}（95% CI {low}～{high}）"}
named_ratio: {en: "{name} {ratio}", zh: "{name} = {ratio}"}
of_group: {en: "{group}: {ratio}", zh: "{group}：{ratio}"}
gray: {en: "Gray’s test {p}", zh: "Gray 检验 {p}"}
ratio_note:
  en: "The hazard ratio is for {first} as compared with {second}."
  zh: "风险比（HR）为 {first} 与 {second} 相比。"
ratios_note:
  en: "The hazard ratios are as compared with {second}."
  zh: "各风险比（HR）均以 {second} 为参照。"
bands: {en: Shaded bands are pointwise 95% confidence intervals., zh: 阴影为逐点 95% 置信区间。}
censored: {en: Tick marks show censored observations., zh: 曲线上的短竖线表示删失。}
incidence_note:
  en: Those at risk have had no event of any kind.
  zh: 风险人数指尚未发生任何事件且仍在随访的人数。
rmst_note:
  en: "The shaded area under each curve, up to {tau}, is its restricted mean; the areas overlap."
  zh: "各曲线下方截至 {tau} 的阴影面积即其限制性平均生存时间，各组的阴影相互重叠。"

# Forest plots
log_axis: {en: "{measure} (log scale)", zh: "{measure}（对数刻度）"}
lower_or: {en: Lower odds, zh: 比值较低}
higher_or: {en: Higher odds, zh: 比值较高}
lower_hr: &lower_hazard {en: Lower hazard, zh: 风险较低}
higher_hr: &higher_hazard {en: Higher hazard, zh: 风险较高}
lower_tr: {en: Shorter time, zh: 时间较短}
higher_tr: {en: Longer time, zh: 时间较长}
lower_shr: *lower_hazard
higher_shr: *higher_hazard
lower_rr: {en: Lower risk, zh: 风险较低}
higher_rr: {en: Higher risk, zh: 风险较高}
lower_fold: {en: Lower, zh: 较低}
higher_fold: {en: Higher, zh: 较高}
lower_irr: {en: Lower rate, zh: 发生率较低}
higher_irr: {en: Higher rate, zh: 发生率较高}
lower_coef: {en: Lower, zh: 较低}
higher_coef: {en: Higher, zh: 较高}
forest_key:
  en: Filled squares are estimates and horizontal lines their 95% confidence intervals. The dashed line marks no association.
  zh: 实心方块为点估计值，横线为其 95% 置信区间，虚线表示无关联。
forest_arrows: {en: An arrow marks an interval that runs beyond the axis., zh: 箭头表示区间超出坐标轴范围。}
forest_too_long:
  en: A forest plot of this many rows would not fit a page. The table has every estimate.
  zh: 行数过多，森林图无法在一页内显示；全部估计值见表。

# Dose and response
dose_response_note:
  en: The band is the pointwise 95% confidence interval, the dot is the reference, and the ticks on the axis show where the values lie. The curve runs from the 1st to the 99th percentile.
  zh: 阴影为逐点 95% 置信区间，圆点为参照值，横轴上的短线表示观测值的分布。曲线范围为第 1 至第 99 百分位数。
log_y: {en: The vertical axis is logarithmic., zh: 纵轴为对数刻度。}

# Numbers in groups
distribution: {en: "Distribution of {outcome}", zh: "{outcome} 的分布"}
boxes:
  en: Boxes show the median and quartiles; whiskers reach the furthest value within 1.5 interquartile ranges.
  zh: 箱体表示中位数和四分位数，须线延伸至 1.5 倍四分位距以内的最远值。
dots: {en: Each dot is one observation., zh: 每个点为一个观测值。}
joined: {en: Each line joins one participant’s values., zh: 每条线连接同一受试者的测量值。}
no_dots: {en: Values beyond the whiskers are not drawn., zh: 须线以外的值未绘出。}
diamonds: {en: Diamonds mark means., zh: 菱形表示均值。}
reference_line: {en: The dashed line is the reference value., zh: 虚线为参考值。}
means_title: {en: "Mean {outcome}, by {group}", zh: "按 {group} 分组的 {outcome} 均值"}
means_note:
  en: Points are means and bars their 95% confidence intervals.
  zh: 圆点为均值，竖线为其 95% 置信区间。
weighted_means: {en: "Weighted mean {outcome}", zh: "{outcome} 的加权均值"}
weighted_medians: {en: "Weighted median {outcome}", zh: "{outcome} 的加权中位数"}
quartiles_note:
  en: Points are medians, and bars reach the quartiles.
  zh: 圆点为中位数，竖线两端为四分位数。
adjusted_means_note:
  en: Lines are the 95% confidence intervals of each mean; their overlap is not a test of the difference.
  zh: 横线为各均值的 95% 置信区间；区间是否重叠不能代替差值的检验。

# Proportions and descriptions
risk_title: {en: "Proportion with {event}", zh: "{event} 的比例"}
risk_axis: {en: "Proportion with {event} (%)", zh: "{event} 的比例（%）"}
wilson: {en: Lines are Wilson 95% confidence intervals., zh: 横线为 Wilson 法 95% 置信区间。}
weighted_intervals:
  en: Percentages are weighted, and lines are their 95% confidence intervals.
  zh: 百分比均经加权，横线为其 95% 置信区间。
share_axis: {en: Share of the group (%), zh: 组内构成比（%）}
count: {en: Number, zh: 例数}
percent: {en: Percentage, zh: 百分比（%）}
weighted_percent: {en: Weighted percentage, zh: 加权百分比（%）}
level_of: {en: "{column}: {level}", zh: "{column}：{level}"}
histograms: {en: Distribution of the continuous variables, zh: 连续变量的分布}
bars: {en: Distribution of the categorical variables, zh: 分类变量的构成}
overlaid: {en: "The groups are overlaid, not stacked.", zh: 各组为重叠显示，并非堆叠。}
first_only:
  en: Only the first variables fit in the figure; the table has them all.
  zh: 图中仅显示排在前面的变量，全部变量见表。
patterns_title: {en: Patterns of missing values, zh: 缺失模式}
patterns_axis: {en: Pattern and its number of records, zh: 缺失模式及其例数}
patterns_note:
  en: Each column is a pattern. Beside each variable is its share of missing values; complete variables are left out.
  zh: 每一列为一种缺失模式。变量名后为其缺失比例；无缺失的变量未列出。
missing: {en: Missing, zh: 缺失}
known: {en: Known, zh: 有值}

# Checks of a model
residual_title: {en: "Residuals of the model of {outcome}", zh: "{outcome} 模型的残差图"}
residual_note:
  en: Where the model’s assumptions hold, the residuals form an even band against the fitted values (left) and follow the dashed line against the normal quantiles (right).
  zh: 模型假设成立时，左图各点呈宽度均匀的带状分布，右图各点沿虚线排列。
by_rank: {en: Residuals at evenly spaced ranks are shown., zh: 各点按秩次等距抽取显示。}
residual_axis: {en: Standardised residual, zh: 标准化残差}
fitted_axis: {en: Fitted value, zh: 拟合值}
quantile_axis: {en: Normal quantile, zh: 正态分位数}
balance_matching: {en: Balance of the confounders before and after matching, zh: 匹配前后混杂因素的均衡性}
balance_weighting: {en: Balance of the confounders before and after weighting, zh: 加权前后混杂因素的均衡性}
balance_note:
  en: The dashed lines mark standardised mean differences of 0 and 0.1.
  zh: 虚线表示标准化均数差为 0 和 0.1。
smd_axis: {en: Absolute standardised mean difference, zh: 标准化均数差的绝对值}
overlap_title: {en: Distribution of the propensity score in each group, zh: 两组倾向性评分的分布}
score_axis: {en: Propensity score, zh: 倾向性评分}
before_matching: {en: Before matching, zh: 匹配前}
after_matching: {en: After matching, zh: 匹配后}
before_weighting: {en: Before weighting, zh: 加权前}
after_weighting: {en: After weighting, zh: 加权后}

# Accuracy, agreement and correlation
roc_title: {en: "Receiver operating characteristic curves for {event}", zh: "判别 {event} 的 ROC 曲线"}
roc_note:
  en: A circle marks the cut-off with the largest Youden index. The dashed line is chance. AUC, area under the curve.
  zh: 圆圈为约登指数最大的截断点，虚线为机会线。AUC：曲线下面积。
roc_legend: {en: "{marker} (AUC {area})", zh: "{marker}（AUC {area}）"}
roc_x: {en: 100 − specificity (%), zh: 100 − 特异度（%）}
roc_y: {en: Sensitivity (%), zh: 灵敏度（%）}
calibration_title: {en: "Calibration of the predicted risk of {event}", zh: "{event} 预测概率的校准图"}
calibration_note:
  en: Points are groups of similar predicted risk, with Wilson 95% confidence intervals. The dashed line is perfect calibration.
  zh: 各点为按预测概率划分的组，竖线为 Wilson 法 95% 置信区间，虚线表示完全校准。
calibration_curves:
  en: Smoothing is by lowess, from the 1st to the 99th percentile of predicted risk.
  zh: 曲线经 lowess 平滑，范围为预测概率的第 1 至第 99 百分位数。
calibration_note_survival:
  en: Points are groups of similar predicted risk, with their Kaplan-Meier risks and 95% confidence intervals. The dashed line is perfect calibration.
  zh: 各点为按预测概率划分的组，纵坐标为 Kaplan-Meier 法估计的发生率，竖线为 95% 置信区间，虚线表示完全校准。
calibration_curves_survival:
  en: Smoothing is by a Cox model with a spline of three knots, from the 1st to the 99th percentile of predicted risk.
  zh: 曲线由含 3 个节点样条的 Cox 模型平滑，范围为预测概率的第 1 至第 99 百分位数。
curve_held_out: {en: Smoothed risk in rows left out, zh: 留出样本实际发生率的平滑曲线}
calibration_x: {en: Predicted risk (%), zh: 预测概率（%）}
calibration_y: {en: Observed risk (%), zh: 实际发生率（%）}
curve_apparent: {en: Apparent, zh: 表观值}
curve_corrected: {en: Corrected for optimism, zh: 乐观度校正值}
curve_smooth: {en: Smoothed observed risk, zh: 实际发生率的平滑曲线}
agreement_title: {en: "Bland–Altman plot of {pair}", zh: "Bland-Altman 图：{pair}"}
agreement_note:
  en: The solid line is the bias and the dashed lines are the limits of agreement. Bands are their 95% confidence intervals.
  zh: 实线为偏倚，虚线为一致性界限，色带为各自的 95% 置信区间。
agreement_x: {en: Mean of the two measurements, zh: 两次测量的均值}
thinned: {en: Overlapping points are drawn once., zh: 相互重叠的点只绘制一次。}
scatter_title: {en: "Scatter plot of {pair}", zh: "{pair} 的散点图"}
fitted_line:
  en: The line is the least-squares fit and the band its 95% confidence interval.
  zh: 直线为最小二乘拟合线，阴影为其 95% 置信区间。
binned: {en: Shading gives the number of observations in each square., zh: 颜色深浅表示各方格内的例数。}
coded:
  en: "The levels of {columns} are drawn as numbers, in their order."
  zh: "{columns} 的各水平按其顺序以数字表示。"

# Design
power_title: {en: Power by sample size, zh: 检验效能随样本量的变化}
power_note:
  en: The point marks the size in the table. The other inputs are held fixed.
  zh: 圆点为表中的样本量，其余参数保持不变。
power: {en: Power (%), zh: 检验效能（%）}
pairs: {en: Pairs enrolled, zh: 入组对数}
enrolled: {en: Total enrolled, zh: 入组总例数}
margin: {en: "Margin {bound}", zh: "界值 {bound}"}
margin_note:
  en: The point is the difference and the line its 95% confidence interval. In the shaded area the new treatment is worse by more than the margin.
  zh: 圆点为差值，横线为其 95% 置信区间。阴影区域表示新疗法的劣势超过界值。
