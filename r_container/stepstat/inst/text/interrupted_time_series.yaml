method:
  en: "The interrupted time series was analysed by segmented regression, with a change in level at the first period after the intervention and a change in slope from then on, and t intervals on the residual degrees of freedom."
  zh: "用分段回归作中断时间序列分析，估计干预后第一个时期的水平变化和此后的斜率变化；置信区间按残差自由度的 t 分布计算。"
  cites: [bernal2017]
method_autoregressive:
  en: "The model was linear with first-order autoregressive errors, fitted by restricted maximum likelihood."
  zh: "采用误差为一阶自回归的线性模型，以限制性最大似然法（REML）拟合。"
method_least_squares: {en: "The model was fitted by ordinary least squares.", zh: "模型以普通最小二乘法拟合。"}
method_poisson: {en: "Counts were modelled by quasi-Poisson regression.", zh: "事件数用准 Poisson 回归建模。"}
method_lag:
  en: "Newey–West standard errors with a lag of {lag} and a small-sample correction allowed for autocorrelation."
  zh: "用滞后 {lag} 阶、经小样本校正的 Newey-West 标准误处理自相关。"
  cites: [newey1987]
method_season:
  en: "A seasonal cycle of {season} periods was modelled by {count} Fourier terms."
  zh: "用 {count} 个傅里叶项校正周期为 {season} 个时期的季节性。"
level_change: {en: Change in level at the intervention, zh: 干预时的水平变化}
slope_change: {en: "Change in slope, per period", zh: 斜率变化（每个时期）}
slope_before: {en: "Slope before, per period", zh: 干预前的斜率（每个时期）}
slope_after: {en: "Slope after, per period", zh: 干预后的斜率（每个时期）}
last_difference: {en: "Last period, against the earlier trend continued", zh: 末期与原趋势外推值相比}
heading_difference: {en: Difference (95% CI), zh: 差值（95% CI）}
heading_ratio: {en: Rate ratio (95% CI), zh: 率比（95% CI）}
result_difference:
  en: "At the intervention, the level of {outcome_unit} changed by {level}, and its slope by {slope} per period."
  zh: "干预时 {outcome_unit} 的水平变化为 {level}，每个时期的斜率变化为 {slope}。"
result_ratio:
  en: "At the intervention, the rate ratio for the change in level of {outcome} was {level}, and that for the change in slope was {slope} per period."
  zh: "干预时 {outcome} 水平变化的率比为 {level}，每个时期斜率变化的率比为 {slope}。"
table: {en: "Interrupted time series of {outcome}", zh: "{outcome} 的中断时间序列分析"}
note:
  en: "There were {before} periods before the intervention and {after} after it, the first of which was {start}."
  zh: "干预前有 {before} 个时期，干预后有 {after} 个时期，干预后的第一个时期为 {start}。"
axis_rate: {en: "{outcome} per {per} {size}", zh: "{outcome}（每 {per} {size}）"}
figure_note:
  en: "Points are observed and solid lines fitted. The dashed line continues the earlier trend, and the dotted line marks the intervention."
  zh: "各点为观察值，实线为拟合值，虚线为原趋势的外推，竖线为干预开始的时间。"
rho: {en: "The autocorrelation of the errors was estimated at {rho}.", zh: "误差的自相关系数估计为 {rho}。"}
ljung_box: {en: "The Ljung–Box test of the residuals up to lag {lags} gave {p}.", zh: "残差的 Ljung-Box 检验（至滞后 {lags} 阶）：{p}。"}
untestable:
  en: "With no control series, anything else that changed at the same time is part of the estimate."
  zh: "由于没有对照序列，同期发生的其他变化也包含在估计值之中。"
autocorrelation:
  en: "The residuals were autocorrelated ({p}), so the intervals may be too narrow. Give the length of any seasonal cycle, and compare with Newey–West standard errors."
  zh: "残差存在自相关（{p}），置信区间可能偏窄。如有季节性请指定其周期，并与 Newey-West 标准误的结果对照。"
short_series:
  en: "There were fewer than 12 periods before or after the intervention, so the intervals may be too narrow. Use a longer series if there is one."
  zh: "干预前或干预后不足 12 个时期，置信区间可能偏窄。如有可能，请使用更长的序列。"
repeated_periods:
  en: "A period of {column} has several rows. Summarise the data to one row for each period, or keep one series with a filter."
  zh: "{column} 的同一时期有多行数据。请先汇总为每个时期一行，或通过筛选只保留一个序列。"
uneven_periods:
  en: "The periods in {column} are unevenly spaced, or over a fifth are missing. Use dates, or number the periods 1, 2, 3 and so on."
  zh: "{column} 的各时期间隔不等，或缺失超过五分之一。请改用日期，或将各时期依次编号为 1、2、3……"
few_periods:
  en: "At least 4 periods are needed before the intervention and 4 after it. Check the first period after it."
  zh: "干预前后各至少需要 4 个时期。请核对干预后的第一个时期。"
few_cycles:
  en: "Seasonality needs at least two full cycles and 16 periods. Leave it out, or use a longer series."
  zh: "校正季节性至少需要两个完整周期和 16 个时期。请取消季节性校正，或使用更长的序列。"
no_lag:
  en: "Newey–West standard errors need a series without gaps that is at least three times as long as the lag. Shorten the lag, or leave it out."
  zh: "Newey-West 标准误要求序列没有缺口，且长度至少为滞后阶数的三倍。请减小或不指定滞后阶数。"
no_fit:
  en: "The model could not be fitted, as when almost no events occur before or after the intervention. Use longer periods, such as quarters."
  zh: "无法拟合模型（如干预前或干预后几乎没有事件）。请改用更长的时期，如按季度汇总。"
no_newey_west: {en: Leave out the lag, zh: 不指定滞后阶数}
no_season: {en: Leave out seasonality, zh: 不校正季节性}
use_newey_west: {en: Use Newey–West standard errors, zh: 改用 Newey-West 标准误}
