# The annual percentage change.
method_plain:
  en: The annual percentage change was estimated from an unweighted linear regression of the logarithm of the rate on the year, with confidence intervals and tests based on the t distribution.
  zh: 以率的自然对数对年份作不加权线性回归，估计年度变化百分比（APC），置信区间和检验基于 t 分布。
method_errors:
  en: The annual percentage change was estimated from a linear regression of the logarithm of the rate on the year, weighted by the inverse of its variance, with confidence intervals and tests based on the t distribution.
  zh: 以率的自然对数对年份作线性回归（按方差的倒数加权），估计年度变化百分比（APC），置信区间和检验基于 t 分布。
method_counts:
  en: The annual percentage change was estimated from a linear regression of the logarithm of the crude rate on the year, weighted by the number of events, with confidence intervals and tests based on the t distribution.
  zh: 以粗率的自然对数对年份作线性回归（按事件数加权），估计年度变化百分比（APC），置信区间和检验基于 t 分布。
method_joinpoints:
  en: "Joinpoints (at most {most}) were sought among the observed years, with at least two observations between joinpoints and before each end, and chosen by the Bayesian information criterion with three parameters for each (BIC3). Standard errors came from separate lines for the periods, without the joinpoint years. The average annual percentage change weighted the periods' slopes by their length."
  zh: "在观察年份中网格搜索连接点（至多 {most} 个），连接点之间及其与两端之间至少间隔 2 个观测值，按每个连接点计 3 个参数的贝叶斯信息准则（BIC3）选择模型。标准误由去除连接点年份后各时段分别拟合的直线得到。平均年度变化百分比（AAPC）按时段长度对各斜率加权。"
  cites: [kim2000, clegg2009]
rate_of: {en: "the crude rate of {outcome}", zh: "{outcome} 的粗率"}
axis: {en: "Crude rate per 100,000", zh: 粗率（每 10 万）}
title: {en: "Annual percentage change in {outcome}", zh: "{outcome} 的年度变化百分比"}
period: {en: Period, zh: 时段}
heading: {en: Change per year (95% CI), zh: 年度变化百分比（95% CI）}
note:
  en: A negative change is a fall. Each P value tests the change against zero, and does not compare groups or periods.
  zh: 负值表示下降。P 值检验变化是否为零，并非组间或时段间的比较。
average: {en: "{period} (average)", zh: "{period}（平均）"}
from_to: {en: "from {from} to {to}", zh: "{from}～{to} 年"}
in_period: {en: "{estimate} from {from} to {to}", zh: "{from}～{to} 年为 {estimate}"}
result:
  en: "The annual percentage change in {outcome} was {change}."
  zh: "{outcome} 的年度变化百分比在 {change}。"
result_bent:
  en: "The average annual percentage change in {outcome} was {change}. By period, the change per year was {parts}."
  zh: "{outcome} 的平均年度变化百分比在 {change}。各时段的年度变化百分比：{parts}。"
figure: {en: "Trend in {outcome}", zh: "{outcome} 的变化趋势"}
figure_note:
  en: Points are the observed rates, and lines the fitted log-linear trends.
  zh: 点为实际的率，线为拟合的对数线性趋势。
serial:
  en: "{group}: the autocorrelation of successive residuals was {r}."
  zh: "{group}：相邻残差的自相关系数为 {r}。"
curvature:
  en: "The test of a quadratic term in the year gave {p}."
  zh: "年份二次项的检验结果为 {p}。"
use_joinpoints: {en: Look for up to two joinpoints, zh: 搜索至多 2 个连接点}
not_steady:
  en: "The rate did not change at a steady pace ({group}; {p} for curvature), so one percentage describes it poorly. Look for joinpoints."
  zh: "率的变化速度并不恒定（{group}，二次项 {p}），单一的百分比不能很好地描述其趋势。请搜索连接点。"
autocorrelated:
  en: "Successive residuals were correlated ({group}; r = {r}), as with smoothed or modelled rates, so the intervals are too narrow. Allow more joinpoints, or treat the result as descriptive."
  zh: "相邻残差存在相关（{group}，r = {r}），常见于经平滑或模型估计的率，置信区间因此偏窄。请增加连接点，或将结果视为描述性的。"
joinpoints_from_data:
  en: The joinpoints were found in the data, so their years are uncertain and the intervals and P values of the periods are approximate. Read short periods with caution.
  zh: 连接点由数据搜索得到，其年份存在不确定性，各时段的置信区间和 P 值只是近似结果。对较短的时段应谨慎解释。
uneven_rows:
  en: "The years had different numbers of complete rows ({group}), so their rates may cover different people. Check for missing strata."
  zh: "各年份的完整行数不同（{group}），各年的率可能覆盖不同的人群。请检查是否有分层缺失。"
repeated_year:
  en: "Several rows have the same {column} ({group}), and rates cannot be added up. Filter to one series, choose a group, or give events and population instead."
  zh: "有多行的 {column} 相同（{group}），而率不能相加。请筛选出一个序列、指定分组，或改为提供事件数和人口数。"
number_of_years:
  en: "A trend needs 4 to {most} different years, and there are {count} ({group}). Check the column of years, the filter and the missing values."
  zh: "趋势分析需要 4～{most} 个不同的年份，现有 {count} 个（{group}）。请检查年份列、筛选条件和缺失值。"
zero_rate:
  en: "A rate, population or standard error is zero in {years} ({group}), so the logarithm cannot be modelled. Merge groups, or use Poisson regression of the counts on the year."
  zh: "{years} 年的率、人口数或标准误为零（{group}），无法对其对数建模。请合并组别，或以事件数对年份作 Poisson 回归。"
exact_line:
  en: The rates lie exactly on the fitted line, so there is no error to estimate. Check that they were observed, and not interpolated.
  zh: 各率恰好落在拟合线上，无法估计误差。请确认它们是实际观察值，而非插值所得。
