# Words that many methods share.
comma: {en: ", ", zh: "、"}
and: {en: "{first} and {last}", zh: "{first}和{last}"}
range: {en: "{low} to {high}", zh: "{low}～{high}"}
with_interval: {en: "{estimate} (95% CI {range})", zh: "{estimate}（95% CI {range}）"}
with_unit: {en: "{label} ({unit})", zh: "{label}（{unit}）"}

variable: {en: Variable, zh: 变量}
group: {en: Group, zh: 组别}
overall: {en: Overall, zh: 总体}
n: {en: "n", zh: 例数}
events: {en: Events, zh: 事件数}
p: {en: P value, zh: P 值}
reference: {en: Reference, zh: 参照}

time: {en: "Time", zh: "时点"}
time_hours: {en: hours, zh: 小时}
time_days: {en: days, zh: 天}
time_weeks: {en: weeks, zh: 周}
time_months: {en: months, zh: 个月}
time_years: {en: years, zh: 年}
axis_hours: {en: Time (hours), zh: 时间（小时）}
axis_days: {en: Time (days), zh: 时间（天）}
axis_weeks: {en: Time (weeks), zh: 时间（周）}
axis_months: {en: Time (months), zh: 时间（月）}
axis_years: {en: Time (years), zh: 时间（年）}
axis_no_unit: {en: Time (unit not stated), zh: 时间（单位未注明）}
at_time: {en: "time {time}", zh: "时间为 {time}"}
at_risk: {en: Number at risk, zh: 风险人数}

excluded: {en: "We excluded {count} {reason}.", zh: "排除 {count} 例（{reason}）。"}
missing: {en: "with missing data on {columns}", zh: "{columns} 数据缺失"}
other_levels: {en: "in other categories of {column}", zh: "属于 {column} 的其他类别"}

too_few_rows:
  en: "This analysis needs at least {least} complete rows and has {count}. Check the filter and the missing values."
  zh: "本分析至少需要 {least} 行完整数据，现有 {count} 行。请检查筛选条件和缺失值。"
small_group:
  en: "Too few complete rows in {groups}: each group needs at least {least}. Check the filter and the missing values, or compare other levels."
  zh: "{groups} 的完整数据太少：每组至少需要 {least} 行。请检查筛选条件和缺失值，或改比较其他水平。"
too_many_groups:
  en: "{column} has {count} levels, and this analysis can show at most {most} groups. Name the levels to compare, or merge them."
  zh: "{column} 有 {count} 个水平，本分析最多能展示 {most} 组。请指定要比较的水平，或先合并水平。"
single_group:
  en: "All the analysed data were {group}, so no groups were compared. Check the filter and the missing values, or group by another column."
  zh: "纳入分析者均属 {group}，故未作组间比较。请检查筛选条件和缺失值，或改用其他列分组。"
r_warning:
  en: "R gave a warning during this step, so have a statistician check the result: {message}"
  zh: "R 在本步骤中给出了警告，请统计师核对结果：{message}"
different_units:
  en: "The columns are in different units ({units}), so their values cannot be compared. Convert one in a derived column. If the units are the same, give both columns the same unit in the data's settings."
  zh: "各列的单位不同（{units}），数值无法直接比较。请用派生列换算为同一单位；若单位其实相同，请在数据设置中把两列的单位改为一致。"
bracketed: {en: "{value} ({inner})", zh: "{value}（{inner}）"}
sized: {en: "{label} (n = {n})", zh: "{label}（n = {n}）"}
in_unit: {en: "{name}, {unit}", zh: "{name}，{unit}"}
in_group: {en: "in {group}", zh: "{group}"}
among: {en: "among {group}", zh: "{group}"}
versus: {en: "{first} vs {second}", zh: "{first} 与 {second} 比较"}
semicolon: {en: "; ", zh: "；"}
stop: {en: "{text}.", zh: "{text}。"}
mean_sd: {en: "{mean} ({sd})", zh: "{mean}±{sd}"}
quartiles: {en: "{low} to {high}", zh: "{low}，{high}"}
comparison: {en: "Comparison", zh: "比较"}
by: {en: "{outcome}, by {group}", zh: "按 {group} 分组的 {outcome}"}
not_estimable: {en: "not estimable", zh: "无法估计"}
found_in: {en: "{value} {where}", zh: "{where} {value}"}
unit_years: {en: "years", zh: "年"}
unit_months: {en: "months", zh: "月"}
unit_weeks: {en: "weeks", zh: "周"}
unit_days: {en: "days", zh: "天"}
unit_hours: {en: "hours", zh: "小时"}
no_package:
  en: This method needs the R package {package}, which has no build for this kind of computer. It runs on Linux.
  zh: 该方法需要 R 包 {package}，但它没有适用于这类计算机的版本。该方法可在 Linux 上运行。
