# A clause begins in lower case, and Chinese has no spaces: phrasing.py sets both.
sentence: {en: "{clause}.", zh: "{clause}。"}
comma: {en: "{first}, {second}", zh: "{first}、{second}"}
and: {en: "{first} and {second}", zh: "{first}和{second}"}
or: {en: "{first} or {second}", zh: "{first}或{second}"}
and_apart: {en: "{first}, and {second}", zh: "{first}以及{second}"}
also: {en: "{first} and {second}", zh: "{first}且{second}"}
or_also: {en: "{first}, and {second}", zh: "{first}，以及{second}"}
comma_clause: {en: "{first}, {second}", zh: "{first}，{second}"}
and_clause: {en: "{first} and {second}", zh: "{first}，{second}"}
semicolon: {en: "{first}; {second}", zh: "{first}；{second}"}
bracketed: {en: "{value} ({inside})", zh: "{value}（{inside}）"}
was: {en: was, zh: ""}
were: {en: were, zh: 均}

# An estimate's numbers
interval: {en: "95% CI {low} to {high}", zh: "95% CI {low}～{high}"}
with_unit: {en: "{value} {unit}", zh: "{value} {unit}"}
points: {en: "{value} percentage points", zh: "{value}个百分点"}
not_reached: {en: not reached, zh: 未达到}
value_per: {en: "{value} {per}", zh: "{value}（{per}）"}
named: {en: "{name} {value}", zh: "{name}为{value}"}
equals: {en: "{name} {value}", zh: "{name} = {value}"}
equals_per: {en: "{equals} {per}", zh: "{per}，{equals}"}
name_per: {en: "{name} {per}", zh: "{name}（{per}）"}
adjusted: {en: "adjusted {name}", zh: "校正{name}"}
summary_standardised: {en: "standardised risk of {outcome}", zh: "{outcome}标准化发生率"}
weighted: {en: "weighted {name}", zh: "加权{name}"}
paired: {en: "paired {name}", zh: "配对{name}"}
p_trend: {en: "P for trend {relation}{p}", zh: "趋势检验 P {relation}{p}"}
p_interaction: {en: "P for interaction {relation}{p}", zh: "交互作用 P {relation}{p}"}
p_nonlinearity: {en: "P for non-linearity {relation}{p}", zh: "非线性检验 P {relation}{p}"}

# Who, and under what
in: {en: "in {who}", zh: "{who}"}
among: {en: "among {who}", zh: "{who}"}
within: {en: "in {who}", zh: "在{who}中"}
among_all: {en: "among {who}", zh: "在{who}中"}
those: {en: "those {tail}", zh: "{tail}"}
at: {en: "at {state}", zh: "{state}时"}
given: {en: "with {state}", zh: "{state}"}
for: {en: "for {state}", zh: "{state}"}
versus: {en: "{level} compared with {reference}", zh: "{level}与{reference}相比"}
with_label: {en: "{label}: {numbers}", zh: "{label}：{numbers}"}
against: {en: "vs {reference}", zh: "以{reference}为参照"}
vs: {en: "{level} vs {reference}", zh: "{level}对{reference}"}
for_subject: {en: "for {subject}", zh: "{subject}"}
rather_than: {en: "{event} rather than {other}", zh: "{event}（以{other}为参照）"}
more_aging: {en: "older {noun}", zh: "{noun}较大"}
more_lateness: {en: "later {noun}", zh: "{noun}较晚"}
more_duration: {en: "longer {noun}", zh: "{noun}较长"}
more_any: {en: "higher {noun}", zh: "{noun}较高"}
any_level: {en: "any level of {noun}", zh: "{noun}各水平"}
after_adjusting: {en: "after adjustment for {columns}", zh: "校正{columns}后"}
after_adjusting_many: {en: after multivariable adjustment, zh: 多因素校正后}
unadjusted: {en: without adjustment, zh: 未校正时}
in_whole_sample: {en: "in the whole sample, without adjustment", zh: 全部样本未校正时}
in_multivariable: {en: in the multivariable model, zh: 多因素分析显示}
in_univariable: {en: in univariable analyses, zh: 单因素分析显示}
in_pairs: {en: in pairwise comparisons, zh: 两两比较}
showed: {en: "{what}", zh: "{what}显示"}
observations: {en: observations, zh: 观测}
records: {en: records, zh: 记录}
counted: {en: "{n} {who}", zh: "{n}例{who}"}
size: {en: "the analysis included {n}", zh: "共{n}纳入分析"}
size_with_cases:
  en: "the analysis included {n}, of whom {events} were cases"
  zh: "共{n}纳入分析，其中病例{events}例"
size_with_events:
  en: "the analysis included {n}, with {events} events"
  zh: "共{n}纳入分析，发生结局事件{events}例"

# Each group's numbers
occurred: {en: "{outcome} occurred in {counts}", zh: "{counts}"}
present: {en: "{outcome} was present in {counts}", zh: "{counts}"}
events_seen: {en: "{outcome} occurred in {counts}", zh: "随访期间，{counts}"}
# The English for these is put together in summaries.py.
count: {en: "", zh: "{group}{n}例中{events}例发生{outcome}"}
count_share: {en: "", zh: "{group}{quantity}为{share}（{events}/{n}）"}
out_of: {en: "{events} of {n}", zh: "{events}/{n}"}
group_size: {en: "n = {n}", zh: "{n}例"}
sd: {en: "SD {sd}", zh: "标准差{sd}"}
quartiles: {en: "IQR {q1} to {q3}", zh: "四分位数间距{q1}～{q3}"}
rate_per: {en: "{value} {per}", zh: "{per}{value}"}
value_at: {en: "{value} {place}", zh: "{place}为{value}"}
first_value:
  en: "the {quantity} was {value} {place}"
  zh: "{place}{quantity}为{value}"
only_value: {en: "the {quantity} was {value}", zh: "{quantity}为{value}"}
value_at_unreached: {en: "not reached {place}", zh: "{place}尚未达到"}
first_value_unreached: {en: "the {quantity} was not reached {place}", zh: "{place}{quantity}尚未达到"}
only_value_unreached: {en: "the {quantity} was not reached", zh: "{quantity}尚未达到"}
# Chinese journals give the verdict of a comparison in words.
compared_yes: {en: "{clause}", zh: "{clause}，差异有统计学意义"}
compared_no: {en: "{clause}", zh: "{clause}，差异无统计学意义"}
compared_trend_yes: {en: "{clause}", zh: "{clause}，趋势有统计学意义"}
compared_trend_no: {en: "{clause}", zh: "{clause}，趋势无统计学意义"}
none_reached: {en: "the {quantity} was not reached in any group", zh: "各组均未达到{quantity}"}
mean_of: {en: "mean {noun}", zh: "{noun}均数"}
mean_value_of: {en: "mean value of {noun}", zh: "{noun}均数"}
median_of: {en: "median {noun}", zh: "{noun}中位数"}
median_value_of: {en: "median value of {noun}", zh: "{noun}中位数"}
summary_mean: {en: mean, zh: 均数}
summary_median: {en: median, zh: 中位数}
summary_share: {en: proportion, zh: 比例}
summary_paired: {en: "proportion with {outcome}", zh: "{outcome}的比例"}
summary_risk: {en: "risk of {outcome}", zh: "{outcome}发生率"}
summary_prevalence: {en: "prevalence of {outcome}", zh: "{outcome}比例"}
summary_people: {en: "proportion of {outcome}", zh: "{outcome}的比例"}
summary_rate: {en: "rate of {outcome}", zh: "{outcome}发生率"}
summary_events: {en: "number with {outcome}", zh: "{outcome}例数"}
summary_follow_up: {en: median follow-up, zh: 中位随访时间}
summary_median_survival: {en: "median time to {outcome}", zh: "至{outcome}的中位时间"}
summary_median_survival_of_death: {en: median survival, zh: 中位生存时间}
summary_survival: {en: "probability of remaining free of {outcome}", zh: "无{outcome}生存率"}
summary_survival_of_death: {en: probability of survival, zh: 生存率}
summary_incidence: {en: "cumulative incidence of {outcome}", zh: "{outcome}累积发生率"}
summary_rmst: {en: "restricted mean time free of {outcome}", zh: "限制平均无{outcome}生存时间"}
summary_rmst_of_death: {en: restricted mean survival time, zh: 限制平均生存时间}
at_time: {en: "{name} at {at}", zh: "{at}{name}"}
up_to: {en: "{name} up to {at}", zh: "{at}内的{name}"}

# What an effect shows
higher: {en: higher, zh: 高}
lower: {en: lower, zh: 低}
positive: {en: positive, zh: 正}
negative: {en: negative, zh: 负}
verdict_yes: {en: was statistically significant, zh: 有统计学意义}
verdict_no: {en: was not statistically significant, zh: 无统计学意义}
quantity_odds: {en: "the odds of {outcome}", zh: "{outcome}的比值"}
change_odds: {en: "{way} odds of {outcome}", zh: "{outcome}的比值较{way}"}
quantity_grade: {en: "the odds of a higher category of {outcome}", zh: "{outcome}处于更高等级的比值"}
change_grade: {en: "{way} odds of a higher category of {outcome}", zh: "{outcome}处于更高等级的比值较{way}"}
quantity_hazard: {en: "the hazard of {outcome}", zh: "{outcome}风险"}
change_hazard: {en: "a {way} hazard of {outcome}", zh: "{outcome}风险较{way}"}
quantity_incidence: {en: "the cumulative incidence of {outcome}", zh: "{outcome}累积发生率"}
change_incidence: {en: "a {way} cumulative incidence of {outcome}", zh: "{outcome}累积发生率较{way}"}
quantity_rate: {en: "the rate of {outcome}", zh: "{outcome}发生率"}
change_rate: {en: "a {way} rate of {outcome}", zh: "{outcome}发生率较{way}"}
quantity_risk: {en: "the risk of {outcome}", zh: "{outcome}风险"}
change_risk: {en: "a {way} risk of {outcome}", zh: "{outcome}风险较{way}"}
quantity_prevalence: {en: "the prevalence of {outcome}", zh: "{outcome}比例"}
change_prevalence: {en: "a {way} prevalence of {outcome}", zh: "{outcome}比例较{way}"}
quantity_mean: {en: "the {mean}", zh: "{mean}"}
change_mean: {en: "a {way} {mean}", zh: "{mean}较{way}"}
quantity_median: {en: "the median {outcome}", zh: "{outcome}中位数"}
change_median: {en: "a {way} median {outcome}", zh: "{outcome}中位数较{way}"}
quantity_values: {en: "{outcome}", zh: "{outcome}"}
change_values: {en: "{way} values of {outcome}", zh: "{outcome}较{way}"}
quantity_onset: {en: "the median time to {outcome}", zh: "至{outcome}的中位时间"}
change_onset: {en: "a {way} median time to {outcome}", zh: "至{outcome}的中位时间较{way}"}
quantity_time: {en: "the mean time free of {outcome}", zh: "平均无{outcome}时间"}
change_time: {en: "a {way} mean time free of {outcome}", zh: "平均无{outcome}时间较{way}"}
clear_level: {en: "{level} had {change} than {reference}", zh: "{level}{quantity}{way}于{reference}"}
clear_number: {en: "{factor} {was} associated with {change}", zh: "{factor}者{change}"}
clear_pair:
  en: "there were {way} values of {outcome} {first} than {second}"
  zh: "{first}的{quantity}{way}于{second}"
clear_columns: {en: "values were {way} {first} than {second}", zh: "{first}{way}于{second}"}
clear_correlation:
  en: "there was a {sign} correlation between {exposure} and {outcome}"
  zh: "{exposure}与{outcome}呈{sign}相关"
clear_factors: {en: "{factors} {was} associated with {change}", zh: "{factors}{was}与{change}相关"}
unclear_level:
  en: "the difference in {quantity} between {level} and {reference} was not statistically significant"
  zh: "{level}与{reference}{quantity}的差异无统计学意义"
unclear_number:
  en: "the association between {exposure} and {outcome} was not statistically significant"
  zh: "{exposure}与{outcome}的关联无统计学意义"
unclear_pair:
  en: "the difference in {quantity} {first} and {second} was not statistically significant"
  zh: "{first}与{second}的{quantity}差异无统计学意义"
unclear_columns:
  en: "the difference between {outcome} and {versus} was not statistically significant"
  zh: "{outcome}与{versus}的差异无统计学意义"
unclear_correlation:
  en: "the correlation between {exposure} and {outcome} was not statistically significant"
  zh: "{exposure}与{outcome}的相关性无统计学意义"
unclear_factors:
  en: "there was no statistically significant association of {factors} with {outcome}"
  zh: "{factors}与{outcome}的关联{all}无统计学意义"
any_of: {en: "{first} or {second}", zh: "{first}和{second}"}
stated_reri:
  en: "on the additive scale, the relative excess risk due to interaction between {state} and {modifier} was {value}"
  zh: "在相加尺度上，{state}与{modifier}的交互作用超额相对危险度（RERI）为{value}"
stated_threshold:
  en: "the threshold of {exposure} that fitted the data best was {value}"
  zh: "与数据拟合最佳的{exposure}阈值为{value}"
e_value: {en: "the E-value was {value}", zh: "E 值为{value}"}
e_values:
  en: "the E-value was {value} for the estimate and {limit} for the confidence limit nearer to no association"
  zh: "点估计的 E 值为{value}，置信区间近无效值一端的 E 值为{limit}"

# One measure in several places: what it is of, and what Chinese says ahead of that
series_level: {en: "{name} {of} {outcome} in {level} compared with {reference}", zh: "{outcome}的{name}"}
series_level_lead: {en: "{clause}", zh: "{level}与{reference}相比，{clause}"}
series_levels: {en: "{name} {of} {outcome}, compared with {baseline},", zh: "{outcome}的{name}"}
series_levels_lead: {en: "{clause}", zh: "以{baseline}为参照，{clause}"}
series_number:
  en: "{name} for the association of {exposure} with {outcome}"
  zh: "{exposure}与{outcome}关联的{name}"
series_pair: {en: "{name} {of} {outcome} ({first} compared with {second})", zh: "{outcome}的{name}"}
series_pair_lead: {en: "{clause}", zh: "{first}与{second}相比，{clause}"}
series_columns: {en: "{name} between {outcome} and {versus}", zh: "{outcome}与{versus}的{name}"}
series_correlation: {en: "{name} between {exposure} and {outcome}", zh: "{exposure}与{outcome}的{name}"}
series_earlier: {en: "{name}", zh: "{name}"}
of_amount: {en: in, zh: ""}
of_event: {en: for, zh: ""}

# Tests
test_value: {en: "this result {verdict}", zh: "该结果{verdict}"}
test_curves: {en: "the difference between the survival curves {verdict}", zh: "各组生存曲线的差异{verdict}"}
test_incidence_curves:
  en: "the difference between the cumulative incidence curves {verdict}"
  zh: "各组累积发生率曲线的差异{verdict}"
test_pair:
  en: "the difference between {outcome} and {versus} {verdict}"
  zh: "{outcome}与{versus}的差异{verdict}"
test_association:
  en: "the association between {exposure} and {outcome} {verdict}"
  zh: "{exposure}与{outcome}的关联{verdict}"
test_trend:
  en: "the trend in {outcome} across the levels of {exposure} {verdict}"
  zh: "{outcome}随{exposure}变化的趋势{verdict}"
test_interaction:
  en: "the interaction between {exposure} and {modifier} {verdict}"
  zh: "{exposure}与{modifier}的交互作用{verdict}"
test_nonlinearity:
  en: "the departure from linearity in the association of {exposure} with {outcome} {verdict}"
  zh: "{exposure}与{outcome}关联的非线性成分{verdict}"
test_threshold: {en: "the change of slope at the threshold {verdict}", zh: "阈值两侧斜率的差异{verdict}"}
test_periods: {en: "the difference between the periods {verdict}", zh: "各时段之间的差异{verdict}"}
no_interaction:
  en: "there was no statistically significant interaction of {exposure} with {columns}"
  zh: "{exposure}与{columns}的交互作用{all}无统计学意义"

# Beside the main analysis
other_method: {en: a sensitivity analysis, zh: 敏感性分析}
other_method_yes:
  en: "in {which}, by contrast, the result was statistically significant"
  zh: "而在{which}中，该结果有统计学意义"
other_method_no:
  en: "in {which}, however, the result was not statistically significant"
  zh: "但在{which}中，该结果无统计学意义"
agreement_same:
  en: this result agreed with the main analysis in direction and in statistical significance
  zh: 该结果的方向和统计学意义与主要分析一致
agreement_all:
  en: each of these results led to the same conclusion as in the main analysis
  zh: 各项结果的结论均与主要分析一致
agreement_both_clear:
  en: "as in the main analysis, the result was statistically significant"
  zh: 与主要分析一致，该结果有统计学意义
agreement_both_unclear:
  en: "as in the main analysis, the result was not statistically significant"
  zh: 与主要分析一致，该结果无统计学意义
agreement_lost:
  en: "unlike that of the main analysis, this result was not statistically significant"
  zh: 与主要分析不同，该结果无统计学意义
agreement_gained:
  en: "unlike that of the main analysis, this result was statistically significant"
  zh: 与主要分析不同，该结果有统计学意义
agreement_opposed:
  en: this result was in the opposite direction to that of the main analysis
  zh: 该结果的方向与主要分析相反

# What was asked
time_to: {en: "time to {outcome}", zh: "{outcome}风险"}
frequency_of: {en: "the frequency of {outcome}", zh: "{outcome}的比例"}
asked_groups: {en: "we compared {outcome} between {first} and {second}", zh: "比较{first}与{second}的{outcome}"}
asked_columns: {en: "we compared {columns} within pairs", zh: "对{columns}进行配对比较"}
asked_one: {en: "we assessed the association of {exposures} with {outcome}", zh: "分析{exposures}与{outcome}的关联"}
asked_several:
  en: "we assessed the associations of {exposures} with {outcome}"
  zh: "分析{exposures}与{outcome}的关联"
asked_within: {en: "according to {columns}", zh: "按{columns}进行亚组分析"}
asked_mutually: {en: each adjusted for the others, zh: 各因素相互校正}
asked_variant: {en: "using {variants}", zh: "采用{variants}"}
in_variant: {en: "in an analysis with {variants}", zh: "采用{variants}"}
with_variant: {en: "{setting}, with {variants}", zh: "采用{variants}，{setting}"}
in_landmark: {en: "in a landmark analysis at {time}", zh: "在以{time}为界标的分析中"}
asked_landmark: {en: "in a landmark analysis at {time}", zh: "以{time}为界标进行界标分析"}
variant_imputation: {en: multiple imputation of missing values, zh: 多重插补}
variant_firth: {en: "Firth's penalised likelihood", zh: "Firth 惩罚似然法"}
variant_strata: {en: "stratification by {columns}", zh: "按{columns}分层的分析"}
variant_entry: {en: allowance for late entry, zh: 考虑延迟进入的分析}
variant_cluster: {en: cluster-robust standard errors, zh: 聚类稳健标准误}
variant_exposed_from: {en: a time-dependent exposure, zh: 时依暴露模型}
asked_adjusted: {en: "with adjustment for {columns}", zh: "校正{columns}"}
asked_matching: {en: "after propensity-score matching on {columns}", zh: "按{columns}进行倾向性评分匹配"}
asked_overlap: {en: "after overlap weighting for {columns}", zh: "按{columns}进行重叠加权"}
asked_weighting: {en: "after propensity-score weighting for {columns}", zh: "按{columns}进行倾向性评分加权"}
same_covariates: {en: the same covariates, zh: 上述协变量}

# Who was studied
cohort_whole: {en: "the study included {n}", zh: "共纳入{n}"}
cohort_after:
  en: "of {start}, we excluded {reasons}, leaving {left}"
  zh: "初始共{start}，排除{reasons}，最终纳入{left}例"
cohort_excluded: {en: "{count} ({reason})", zh: "{count}例（{reason}）"}
cohort_unknown_excluded:
  en: "{count} (not known whether “{reason}” applied)"
  zh: "{count}例（无法判断是否“{reason}”）"
cohort_analysed: {en: "the primary analysis included {n}", zh: "主要分析纳入{n}"}
studies: {en: studies, zh: 研究}
periods: {en: periods, zh: 时期}
counted_of_periods: {en: "{n} {who}", zh: "{n}个{who}"}
counted_of_studies: {en: "{n} {who}", zh: "{n}项{who}"}
cohort_whole_of_studies: {en: "the review included {n}", zh: "共纳入{n}"}
cohort_after_of_studies:
  en: "of {start}, we excluded {reasons}, leaving {left}"
  zh: "初始共{start}，排除{reasons}，最终纳入{left}项"
cohort_excluded_of_studies: {en: "{count} ({reason})", zh: "{count}项（{reason}）"}
cohort_unknown_excluded_of_studies:
  en: "{count} (not known whether “{reason}” applied)"
  zh: "{count}项（无法判断是否“{reason}”）"
cohort_duplicates_of_studies: {en: "{count} (duplicate records)", zh: "{count}项（重复记录）"}
cohort_duplicates: {en: "{count} (duplicate records)", zh: "{count}例（重复记录）"}

# A calculation
defined_derived: {en: "{name} was defined as {formula}", zh: "{name}定义为{formula}"}
defined_cut: {en: "{name} was defined by {column}: {groups}", zh: "{name}按{column}划分：{groups}"}
defined_cut_itself: {en: "{name} was grouped as {groups}", zh: "{name}分为{groups}"}
range_under: {en: "<{value}", zh: "<{value}"}
range_to: {en: "≤{value}", zh: "≤{value}"}
range_from: {en: "≥{value}", zh: "≥{value}"}
range_over: {en: ">{value}", zh: ">{value}"}
range_between: {en: "{low} to {high}", zh: "{low}且{high}"}
formula_flag: {en: "yes for {who}, and otherwise no", zh: "{who}为“是”，其余为“否”"}
formula_indicator: {en: "1 for {who}, and otherwise 0", zh: "{who}为 1，其余为 0"}
formula_choice: {en: "{yes} for {who}, and otherwise {no}", zh: "{who}为{yes}，其余为{no}"}
formula_where: {en: "those for whom {condition}", zh: "满足{condition}者"}
formula_missing: {en: missing, zh: 缺失}
formula_both: {en: "{first} and {second}", zh: "{first}且{second}"}
formula_either: {en: "{first} or {second}", zh: "{first}或{second}"}
formula_not: {en: "not {first}", zh: "不满足{first}"}
formula_%in%: {en: "{first} is one of {second}", zh: "{first}属于{second}"}
formula_c: {en: "{all}", zh: "{all}"}
formula_is.na: {en: "{first} is missing", zh: "{first}缺失"}
formula_as.numeric: {en: "{first}", zh: "{first}"}
formula_as.Date: {en: "{first}", zh: "{first}"}
formula_log: {en: "the natural logarithm of {first}", zh: "{first}的自然对数"}
formula_log2: {en: "the base-2 logarithm of {first}", zh: "{first}以 2 为底的对数"}
formula_log10: {en: "the base-10 logarithm of {first}", zh: "{first}以 10 为底的对数"}
formula_log1p: {en: "the natural logarithm of ({first} + 1)", zh: "（{first} + 1）的自然对数"}
formula_sqrt: {en: "the square root of {first}", zh: "{first}的平方根"}
formula_abs: {en: "the absolute value of {first}", zh: "{first}的绝对值"}
formula_floor: {en: "{first} rounded down", zh: "{first}向下取整"}
formula_ceiling: {en: "{first} rounded up", zh: "{first}向上取整"}
formula_pmin: {en: "the least of {all}", zh: "{all}中的最小值"}
formula_pmax: {en: "the greatest of {all}", zh: "{all}中的最大值"}
formula_mean: {en: "the mean of {first}", zh: "{first}的均数"}
formula_median: {en: "the median of {first}", zh: "{first}的中位数"}
formula_sd: {en: "the SD of {first}", zh: "{first}的标准差"}
formula_days_between: {en: "the days from {first} to {second}", zh: "{first}至{second}的天数"}
formula_years_between: {en: "the years from {first} to {second}", zh: "{first}至{second}的年数"}

# A subset. In English these follow a word such as "patients".
subset_meeting: {en: "who met the condition “{condition}”", zh: "符合“{condition}”者"}
subset_known: {en: "with data on {noun}", zh: "{noun}资料完整者"}
subset_missing: {en: "with no data on {noun}", zh: "{noun}资料缺失者"}
subset_other_than: {en: "other than {groups}", zh: "除{groups}以外的研究对象"}
subset_age_over: {en: "older than {value}", zh: "年龄 > {value}者"}
subset_age_from: {en: "aged {value} or older", zh: "年龄 ≥ {value}者"}
subset_age_under: {en: "younger than {value}", zh: "年龄 < {value}者"}
subset_age_to: {en: "aged {value} or younger", zh: "年龄 ≤ {value}者"}
subset_age_of: {en: "aged {value}", zh: "年龄为{value}者"}
subset_age_not: {en: "not aged {value}", zh: "年龄不为{value}者"}
subset_value_over: {en: "with {noun} above {value}", zh: "{noun} > {value}者"}
subset_value_from: {en: "with {noun} of at least {value}", zh: "{noun} ≥ {value}者"}
subset_value_under: {en: "with {noun} below {value}", zh: "{noun} < {value}者"}
subset_value_to: {en: "with {noun} of at most {value}", zh: "{noun} ≤ {value}者"}
subset_value_of: {en: "with {noun} of {value}", zh: "{noun}为{value}者"}
subset_value_not: {en: "with {noun} other than {value}", zh: "{noun}不为{value}者"}
subset_only: {en: "these results apply only to {who}", zh: "以下结果仅针对{who}"}
subset_both: {en: "{who} {tails}", zh: "{tails}的{who}"}
subset_who_were: {en: "who were {who}", zh: "{who}"}
subset_those: {en: "those {tail}", zh: "{tail}"}
subset_state: {en: "with {state}", zh: "{state}者"}

# How to read them
about_interaction:
  en: Only the test of interaction says whether an association differs between subgroups. Their separate intervals do not.
  zh: 关联在各亚组间是否不同，应以交互作用检验为准，不能凭各亚组的置信区间判断。
about_e_value:
  en: An E-value is the least risk ratio that an unmeasured confounder would need, with both the exposure and the outcome, to explain an association away.
  zh: E 值是指：未测量的混杂因素与暴露、结局的关联（以 RR 计）至少要达到多强，才能完全解释所见的关联。
about_disagreement:
  en: An interval and its test disagree here, as they come from different methods, so the evidence is not firm.
  zh: 此处置信区间与假设检验的方法不同，结论不一致，因此证据并不稳固。
sensitivity_differs:
  en: "“{step}” disagrees with the main result for {subject}: {value}, against {primary} in the main analysis. The finding depends on the method, so report both."
  zh: "“{step}”与主要分析的结论不一致（{subject}）：该分析的{value}，而主要分析的{primary}。结论取决于所用方法，请同时报告两者。"
about_screen:
  en: The predictors were chosen on these same data, so the model's P values and intervals are optimistic.
  zh: 自变量是用同一份数据筛选的，因此模型的 P 值和置信区间偏于乐观。
about_unclear:
  en: A result that is not significant neither shows a difference or association nor rules one out.
  zh: 无统计学意义的结果既不能说明存在差异或关联，也不能将其排除。
about_adjusted:
  en: “Adjusted” means that the other variables in the analysis are held constant.
  zh: “校正”指分析中的其他变量保持不变。
see_tables: {en: The findings are in the report's tables., zh: 分析结果见报告中的表格。}
no_result:
  en: The main analysis did not complete, so there is no result to interpret.
  zh: 主要分析未完成，没有可供解读的结果。
no_estimate:
  en: "The final model does not include {columns}, so it has no estimate for that."
  zh: "最终模型未纳入{columns}，因此没有相应的估计值。"

# Answers
significant: {en: "At the 0.05 level, this is statistically significant.", zh: 按 0.05 的检验水准，该结果有统计学意义。}
not_significant: {en: "At the 0.05 level, this is not statistically significant.", zh: 按 0.05 的检验水准，该结果无统计学意义。}
partly_significant:
  en: At the 0.05 level, some of these results are statistically significant and some are not.
  zh: 按 0.05 的检验水准，部分结果有统计学意义，部分没有。
how_to_judge:
  en: Judge each of these results by its own interval or P value.
  zh: 请根据各项结果的置信区间或 P 值分别判断。
width:
  en: An interval is wide when there are few participants or events, when values vary a lot, or when predictors overlap. More data narrows it; a change of method seldom does.
  zh: 例数或事件数少、数据变异大或自变量彼此相关时，置信区间就会较宽。增加数据可使区间变窄，更换方法通常不能。
cause:
  en: These results show association. Whether they show cause depends on the design, above all on randomisation, which a data file cannot confirm.
  zh: 这些结果反映的是关联。能否推断因果取决于研究设计，尤其是有无随机分组，而这无法从数据文件中核实。
caution: {en: "Caution: {text}", zh: "注意：{text}"}
clinical:
  en: Statistical significance is not clinical importance. Compare the size of the estimate, and both ends of its interval, with the smallest difference that would matter to patients.
  zh: 有统计学意义不等于有临床意义。请将估计值及其置信区间的两端，与对患者有意义的最小差异相比较。

# Limitations and recommendations
no_warnings: {en: The checks in this run raised no warning., zh: 本次分析的各项检查均未发出警示。}
unfinished: {en: "Part of the plan did not complete: {steps}.", zh: "部分步骤未完成：{steps}。"}
complete_cases:
  en: Rows with missing values were left out, which can bias the results if they differ from the rest.
  zh: 有缺失值的记录已被排除；若这些记录与其余记录不同，结果可能有偏倚。
post_hoc:
  en: This analysis is post hoc, changed after its results were seen, so its P values and intervals are exploratory.
  zh: 本次为事后分析，是在看到结果后修改的，其 P 值和置信区间属探索性结果。
design:
  en: A data file does not tell how participants were selected, assigned and measured, and an association alone does not show cause.
  zh: 数据文件无法反映研究对象的选择、分组和测量方式；仅凭关联不能推断因果。
heed_warnings: {en: Deal with each warning before quoting a result., zh: 引用结果前，请逐条处理各项警示。}
confirm: {en: Confirm these findings in new data., zh: 请在新的数据中验证这些发现。}
report_intervals:
  en: Report each estimate with its interval, whatever its P value.
  zh: 无论 P 值大小，都应报告估计值及其置信区间。

# Why a model's text was not used
fell_back:
  en: "Rules wrote this text, not the language model. {why}"
  zh: "这段文字由规则生成，未采用语言模型的内容。{why}"
sensitive:
  en: The analysis uses a column that may identify people, so the model was not asked to word it.
  zh: 本次分析用到了可能识别个人身份的列，因此未请模型撰写这段文字。
left_out:
  en: "Sentences of the model's that were left out, because the results do not confirm them: {count}."
  zh: 模型写的 {count} 句话未能由分析结果确认，已略去。
no_result_cited:
  en: The model's text cited none of the results.
  zh: 模型的文字没有引用任何分析结果。

# Why a sentence is rejected. The model reads these, to write it again.
unknown_slot:
  en: It refers to a result that was not offered. A slot must be copied exactly.
  zh: 它引用了未提供的结果。占位符须原样照抄。
no_slot:
  en: Each sentence of a paper's results must hold a slot, and none may call a result robust or consistent.
  zh: 论文结果部分的每句话都须含有占位符，且不得称结果稳健或一致。
own_number:
  en: It holds a number of the model's own. A statistic can come only from a slot.
  zh: 它含有模型自行写出的数字。统计量只能来自占位符。
misplaced_slot:
  en: A sentence slot must stand alone, and a value slot in brackets after its claim.
  zh: 整句占位符须单独成句，数值占位符须放在相应论断之后的括号内。
wrong_result:
  en: No estimate is of the groups, outcome, measure and adjustment that it names, or it cites another one.
  zh: 没有哪项估计值与它所说的组别、结局、指标和校正方式相符，或它引用了另一项估计值。
wrong_subset:
  en: It speaks of other people than those whom the analysis included.
  zh: 它所说的人群与分析实际纳入的人群不同。
wrong_direction:
  en: The results do not confirm its direction. It must name the group and the outcome, with "higher" or "lower".
  zh: 分析结果无法确认它所述的方向。须写明组别和结局，并用“高于”或“低于”表述。
wrong_significance:
  en: The results do not confirm what it says of significance.
  zh: 分析结果无法确认它对统计学意义的表述。
said_no_difference:
  en: It claims that there is no difference, which a test cannot show.
  zh: 它声称不存在差异，而假设检验无法得出这一结论。
said_trend:
  en: It presents an inconclusive result as a tendency.
  zh: 它把不确定的结果说成了某种倾向。
said_cause:
  en: It describes an association as a cause.
  zh: 它把关联说成了因果关系。
said_done:
  en: It says that the model ran or changed something, which only the user's approval does.
  zh: 它声称模型已运行或更改了某项内容，而这只有经用户确认才会发生。
said_agreement:
  en: It calls the result robust, though a sensitivity analysis disagrees.
  zh: 它称结果稳健，但敏感性分析与之并不一致。
wrong_language:
  en: It is not in the language that was asked for.
  zh: 它未使用所要求的语言。
