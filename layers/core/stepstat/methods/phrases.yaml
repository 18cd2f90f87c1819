# Refusals of a spec
no_such_method:
  en: "There is no method “{method}”. Did you mean: {known}?"
  zh: "没有“{method}”这个方法。您是否想用：{known}？"
flow_only:
  en: "{method} runs only as a step of a flow, such as FLOW_RISK_FACTORS."
  zh: "{method} 只能作为分析流程（如 FLOW_RISK_FACTORS）中的一步运行。"
missing_key:
  en: "The spec needs the key “{key}”."
  zh: "分析设定缺少“{key}”。"
why_invalid: {en: it has the wrong form, zh: 格式不对}
why_number: {en: it must be a number, zh: 必须是数字}
why_integer: {en: it must be a whole number, zh: 必须是整数}
why_boolean: {en: it must be true or false, zh: 必须是 true 或 false}
why_text: {en: it must be text, zh: 必须是文本}
why_list: {en: "it must be a list, in square brackets", zh: 必须是列表（用方括号）}
why_object: {en: "it must be an object of names and values, in curly brackets", zh: 必须是由名称和取值组成的对象（用花括号）}
why_greater_than: {en: "it must be above {gt}", zh: "必须大于 {gt}"}
why_greater_than_equal: {en: "it must be at least {ge}", zh: "不能小于 {ge}"}
why_less_than: {en: "it must be below {lt}", zh: "必须小于 {lt}"}
why_less_than_equal: {en: "it must be at most {le}", zh: "不能大于 {le}"}
why_too_short: {en: "it needs at least {min_length} entries", zh: "至少需要 {min_length} 项"}
why_too_long: {en: "it takes at most {max_length} entries", zh: "最多 {max_length} 项"}
why_string_too_short: {en: it may not be empty, zh: 不能为空}
why_string_too_long: {en: "it takes at most {max_length} characters", zh: "最多 {max_length} 个字符"}
why_extra_forbidden: {en: there is no such key, zh: 没有这个键}
why_increasing: {en: each value must be above the one before, zh: 各值必须依次增大}
why_number_or_word: {en: "it must be a number or one of: {choices}", zh: "必须是数字或以下之一：{choices}"}
keys_exclude:
  en: "{method} cannot take “{key}” together with “{other}”. Remove one of them."
  zh: "{method}不能同时使用“{key}”和“{other}”。请删除其中之一。"
column_in_both:
  en: "{column} cannot be under both “{key}” and “{other}”. Remove it from one of them."
  zh: "{column} 不能同时用于“{key}”和“{other}”。请从其中一处删除。"
not_a_term:
  en: "“{key}” names {column}, which is in no model. Add it to the predictors, or remove it here."
  zh: "“{key}”指定了 {column}，但它不在任何模型中。请把它加入自变量，或在此处删除。"
term_is_category:
  en: "“{key}” is for a measurement, and {column} is read as a category. Remove it here, or read it as a number."
  zh: "“{key}”只适用于连续变量，而 {column} 被当作分类变量。请在此处删除，或把它按数值处理。"
name_taken:
  en: "“{key}” makes a new variable, and the data already has a column {column}. Give the new one another name."
  zh: "“{key}”会生成新变量，但数据中已有 {column} 这一列。请为新变量另取名称。"
trend_needs_groups:
  en: "“{key}” scores ordered groups, and the model has none that it can score. Cut a measurement with “quantiles”, or remove “{key}”."
  zh: "“{key}”用于给有序分组赋值，但模型中没有可赋值的分组。请用“quantiles”对连续变量分组，或删除“{key}”。"
nothing: {en: nothing, zh: 无}
part_is: {en: "{part} {value}", zh: "{part} {value}"}
malformed_key:
  en: "The spec's “{key}” is not valid: {why}."
  zh: "分析设定中的“{key}”无效：{why}。"
unknown_key:
  en: "{method} cannot honour {keys}. Remove that from the spec, or choose another method. It takes: {allowed}."
  zh: "{method} 不支持 {keys}。请从分析设定中删除，或改用其他方法。它支持：{allowed}。"
missing_argument:
  en: "{method} needs “{key}” in the spec ({what})."
  zh: "{method}需要在分析设定中给出“{key}”（{what}）。"
needs_one_layout:
  en: "{method} needs exactly one of these sets of keys: {layouts}."
  zh: "{method}需要且只能给出以下其中一组：{layouts}。"
needs_column_names:
  en: "The spec's “{key}” must name columns, as text."
  zh: "分析设定中的“{key}”必须是列名（文本）。"
too_few_columns:
  en: "The spec's “{key}” needs at least {least} columns and has {count}."
  zh: "分析设定中的“{key}”至少需要 {least} 列，现有 {count} 列。"
too_many_columns:
  en: "The spec's “{key}” takes at most {most} and has {count} columns."
  zh: "分析设定中的“{key}”最多 {most} 列，现有 {count} 列。"
column_twice:
  en: "A column can play only one part in an analysis, and the spec names these twice: {columns}."
  zh: "同一列在一次分析中只能担任一个角色，但以下列被重复指定：{columns}。"
counts_unsupported:
  en: "{method} cannot honour “counts”, so it cannot take the rows to stand for the people counted in {column}. It needs a file with one row for each person."
  zh: "{method}不支持“counts”，不能按 {column} 中的频数把一行当作多个人。它需要每人一行的数据。"
counts_with_subject:
  en: "“counts” cannot go with a subject ID: a row cannot be both one subject's and the people counted in {column}. Put the paired measurements in columns of their own, and name them under “paired”."
  zh: "“counts”不能与受试者编号同时使用：一行不能既属于一名受试者，又代表 {column} 中的多个人。请把配对的测量值各放一列，并在“paired”中指定。"
no_such_column:
  en: "The data has no column “{column}”. Its columns are: {columns}."
  zh: "数据中没有“{column}”这一列。现有的列：{columns}。"
no_such_column_close:
  en: "The data has no column “{column}”. Did you mean: {columns}?"
  zh: "数据中没有“{column}”这一列。您是否想用：{columns}？"
option_needs_role:
  en: "“{key}” has no effect unless the spec also gives one of: {roles}."
  zh: "只有同时给出 {roles} 之一时，“{key}”才有作用。"
option_needs_category:
  en: "“{key}” names a level, but {column} is read as a number. List it under “categorical”, or remove “{key}”."
  zh: "“{key}”指定的是水平，但 {column} 被当作数值。请把它列入“categorical”，或删除“{key}”。"
not_a_choice:
  en: "The spec's “{key}” must be one of: {choices}."
  zh: "分析设定中的“{key}”必须是以下之一：{choices}。"
not_a_category_here:
  en: "“categorical” lists {column}, which {method} does not use or must read as a number."
  zh: "“categorical”中列出了 {column}，但{method}没有用到它，或必须把它当作数值。"
no_reference_here:
  en: "“reference” lists {column}, which has no reference level in {method}."
  zh: "“reference”中列出了 {column}，但它在{method}中没有参照水平。"
no_such_level:
  en: "“{level}” is not a level of {column} in the rows analysed. Its levels are: {levels}."
  zh: "在纳入分析的行中，{column} 没有“{level}”这个水平。现有水平：{levels}。"
level_twice:
  en: "The spec's “{key}” names a level twice."
  zh: "分析设定中的“{key}”重复指定了同一水平。"
too_few_levels:
  en: "This method needs at least {least} levels of {column} and has {count}: {levels}."
  zh: "此方法至少需要 {column} 的 {least} 个水平，现有 {count} 个：{levels}。"
too_many_levels:
  en: "This method takes at most {most} levels of {column} and has {count}: {levels}. Choose among them with “{key}”, or use a method for more groups."
  zh: "此方法最多比较 {column} 的 {most} 个水平，现有 {count} 个：{levels}。请用“{key}”从中选择，或改用多组比较的方法。"
reference_against_levels:
  en: "“levels” and “reference” disagree about {column}. Of two levels, the second is the reference."
  zh: "“levels”与“reference”对 {column} 的设定不一致。两个水平中，第二个是参照。"
column_is_empty:
  en: "{column} has no value in the rows analysed. Check the column and the filter."
  zh: "在纳入分析的行中，{column} 没有任何取值。请检查该列和筛选条件。"
one_level:
  en: "{column} has only one value in the rows analysed, so there is nothing to compare. Check the column and the filter."
  zh: "在纳入分析的行中，{column} 只有一个取值，无法比较。请检查该列和筛选条件。"
constant_predictor:
  en: "{column} has only one value in the rows analysed, so its effect cannot be estimated. Remove it from the predictors, or widen the filter."
  zh: "在纳入分析的行中，{column} 只有一个取值，无法估计其效应。请把它从自变量中删除，或放宽筛选条件。"

# Questions
which_event:
  en: "Which value of {column} is the event?"
  zh: "{column} 的哪个取值表示事件发生？"
event_matters:
  en: The wrong choice would turn every estimate upside down. All other values count as no event.
  zh: 选错会使所有估计值的方向颠倒。其余取值均视为未发生事件。
which_level:
  en: "{what}: which value of {column}?"
  zh: "{what}：是 {column} 的哪个取值？"
row_count: {en: "{count} rows", zh: "{count} 行"}

# Decisions
event_is:
  en: "The event is {column} = {level}; every other level is a non-event."
  zh: "事件定义为 {column} = {level}，其余水平均视为未发生事件。"
level_is: {en: "{what}: {column} = {level}.", zh: "{what}：{column} = {level}。"}
levels_compared:
  en: "The levels of {column}, in order: {levels}."
  zh: "{column} 的水平依次为：{levels}。"
with_reference: {en: "{column} (reference: {level})", zh: "{column}（参照：{level}）"}
as_categories: {en: "Read as categories: {columns}.", zh: "按分类变量处理：{columns}。"}
as_numbers: {en: "Read as numbers: {columns}.", zh: "按数值变量处理：{columns}。"}
summary_used:
  en: "{summary} = {value}, from {rows} values in the rows that are kept."
  zh: "{summary} = {value}，由保留的行中的 {rows} 个值算得。"
summary_before_filter:
  en: "{summary} = {value}, from {rows} values before the filter, which depends on it."
  zh: "{summary} = {value}，由筛选前的 {rows} 个值算得（筛选条件要用到它）。"
method_chosen: {en: "{method} was chosen by rule. {why}", zh: "按规则选用{method}。{why}"}
switched_skewed:
  en: The values are clearly skewed, so the rank method is primary.
  zh: 数据明显偏态，因此以秩方法为主要分析。
switched_small_expected:
  en: An expected count is under 5, so the exact test is used.
  zh: 存在小于 5 的期望频数，因此采用精确检验。

# Candidates
too_many_candidates:
  en: "{count} columns could be predictors, and a screen takes at most {most}. Name the candidates that you have in mind."
  zh: "有 {count} 列可作为自变量，而筛选最多接受 {most} 列。请指定候选变量。"
no_candidates:
  en: No other column can serve as a predictor. Name the predictors, or check the data.
  zh: 没有其他可作为自变量的列。请指定自变量，或检查数据。
left_out_near_copy:
  en: "Left out {columns}: it all but determines {outcome}, or is determined by it, so it is a copy of the outcome rather than a risk factor."
  zh: "未纳入 {columns}：它与 {outcome} 几乎可以相互推出，属于结局的另一种表示，而不是危险因素。"
left_out_id: {en: "Left out {columns}: an identifier.", zh: "未纳入 {columns}：属于编号。"}
left_out_date: {en: "Left out {columns}: a date.", zh: "未纳入 {columns}：属于日期。"}
left_out_text: {en: "Left out {columns}: free text.", zh: "未纳入 {columns}：属于自由文本。"}
left_out_empty: {en: "Left out {columns}: no values.", zh: "未纳入 {columns}：没有取值。"}
left_out_constant: {en: "Left out {columns}: only one value.", zh: "未纳入 {columns}：只有一个取值。"}
left_out_many_levels:
  en: "Left out {columns}: too many levels for a predictor."
  zh: "未纳入 {columns}：水平过多，不宜作为自变量。"
left_out_site:
  en: "Left out {columns}: by its name, the code of a centre."
  zh: "未纳入 {columns}：从名称看是研究中心的代码。"
left_out_design:
  en: "Left out {columns}: a weight, stratum or cluster of the sample's design, not a trait of the people."
  zh: "未纳入 {columns}：这是抽样设计的权重、层或群，而不是研究对象的特征。"
left_out_follow_up:
  en: "Left out {columns}: by its name, a follow-up time, which is not known at baseline."
  zh: "未纳入 {columns}：从名称看是随访时间，基线时并不可知。"
left_out_mostly_missing:
  en: "Left out {columns}: missing in more than half of the rows."
  zh: "未纳入 {columns}：缺失超过一半。"

# Warnings
few_events:
  en: "The predictors have {parameters} parameters, and the complete rows have {count} events (or non-events, if fewer). At 10 for each, that supports about {supported}. Estimates may be unstable: consider a shorter list of predictors or a penalised (Firth) fit. Nothing was dropped."
  zh: "自变量共 {parameters} 个参数，而完整数据中只有 {count} 个事件（若非事件更少则按非事件计）。按每个参数 10 个计，约可支持 {supported} 个。估计可能不稳定：可精简自变量或采用 Firth 惩罚估计。未删除任何变量。"
few_rows:
  en: "The predictors have {parameters} parameters, for {count} complete rows. At 10 rows for each, that supports about {supported}. Consider a shorter list of predictors. Nothing was dropped."
  zh: "自变量共 {parameters} 个参数，而完整数据只有 {count} 行。按每个参数 10 行计，约可支持 {supported} 个。建议精简自变量。未删除任何变量。"
small_expected:
  en: An expected count is under 5, so the chi-square approximation is unreliable. Rely on the exact test.
  zh: 存在小于 5 的期望频数，卡方近似不可靠，请以精确检验为准。
repeated_ids:
  en: "{column} looks like a subject ID and repeats: {rows} rows from {subjects} subjects. This method takes rows to be independent. If subjects were measured more than once, use a paired test or a mixed model."
  zh: "{column} 像是受试者编号且有重复：{rows} 行来自 {subjects} 名受试者。此方法假定各行相互独立。若为重复测量，请改用配对检验或混合效应模型。"
design_unsupported:
  en: "This comparison needs {method}, which cannot take “{key}”. Use a regression that does, or remove the key."
  zh: "这项比较需要用{method}，而它不支持“{key}”。请改用支持该设置的回归模型，或删除该设置。"
chosen_for_design:
  en: Some expected counts are small, but no exact test allows for the sample's design. Read its P value with care.
  zh: 部分理论频数较小，但精确检验无法考虑抽样设计。请谨慎解读 P 值。
entry_with_repeats:
  en: "{method} takes “{key}” only with one row for each person, and {column} repeats: {rows} rows from {subjects} subjects. Use Cox regression for rows that are intervals."
  zh: "{method}只有在每人一行时才能使用“{key}”，而 {column} 有重复：{rows} 行来自 {subjects} 名受试者。每行为一个时间区间的数据请用 Cox 回归。"
unweighted:
  en: "The data has what looks like a sampling weight ({columns}), and this analysis does not use it. Its results describe the sample, not the population that was surveyed."
  zh: "数据中有疑似抽样权重的列（{columns}），而本分析没有使用。结果只代表样本，不能代表被调查的总体。"
cannot_weight:
  en: "The data has what looks like a sampling weight ({columns}), and this method cannot use one. Its results describe the sample, not the population that was surveyed."
  zh: "数据中有疑似抽样权重的列（{columns}），而此方法无法加权。结果只代表样本，不能代表被调查的总体。"
binary_outcome:
  en: "{method} is for a measurement, and {column} has only two values. For a yes-or-no outcome use {other} ({code}), which gives odds ratios."
  zh: "{method}适用于连续变量，而 {column} 只有两个取值。二分类结局请改用{other}（{code}），可得到比值比。"
family_binary:
  en: "{column} has an event level, so it is modelled as {family}."
  zh: "{column} 有事件水平，因此按{family}建模。"
family_count:
  en: "{column} looks like a number of events, so it is modelled as {family}."
  zh: "{column} 看起来是事件的次数，因此按{family}建模。"
family_continuous:
  en: "{column} is modelled as {family}."
  zh: "{column} 按{family}建模。"
family_needs_binary:
  en: "“{key}” asks for {family}, and {column} has more than two values. Name its event level, or choose another kind."
  zh: "“{key}”指定为{family}，但 {column} 的取值多于两个。请指定事件水平，或改选其他类型。"
family_needs_count:
  en: "“{key}” asks for {family}, and {column} is not all whole numbers from 0 up. Choose another kind."
  zh: "“{key}”指定为{family}，但 {column} 并非全是非负整数。请改选其他类型。"
use_family: {en: "Model {column} as {family}", zh: "把 {column} 按{family}建模"}
use_method: {en: "Use {method}", zh: "改用{method}"}
use_cluster: {en: "Allow for rows with the same {column}", zh: "按 {column} 聚类校正标准误"}
use_firth: {en: "Use Firth's penalised fit", zh: 改用 Firth 惩罚估计}
use_survey: {en: "Use the survey design: {columns}", zh: "采用复杂抽样设计：{columns}"}
stacked_rows:
  en: Stacking gives each subject several rows, and this method takes rows to be independent. Use a paired test or a mixed model.
  zh: 宽表转长表后每名受试者有多行，而此方法假定各行相互独立。请改用配对检验或混合效应模型。
near_copies:
  en: "{columns} all but determines {outcome}. If it defines the outcome or was measured after it, remove it from the predictors."
  zh: "{columns} 几乎完全决定了 {outcome}。如果它是结局的定义依据或在结局之后测得，请把它从自变量中删除。"

# The decision table
no_rule:
  en: "No rule fits: the goal is {goal}, with {outcome}, {predictor} and {design}. Name a method, or ask a statistician."
  zh: "没有适用的规则：目标为{goal}，{outcome}，{predictor}，{design}。请指定方法，或咨询统计师。"
goal_describe: {en: to describe, zh: 描述}
goal_compare: {en: to compare, zh: 比较}
goal_associate: {en: to measure an association, zh: 分析相关性}
goal_adjust: {en: to adjust, zh: 多因素校正}
goal_screen: {en: to find risk factors, zh: 筛选危险因素}
goal_diagnose: {en: to judge a diagnostic test, zh: 评价诊断试验}
goal_agree: {en: to measure agreement, zh: 评价一致性}
outcome_continuous: {en: a numeric outcome, zh: 结局为连续变量}
outcome_count: {en: a count as the outcome, zh: 结局为计数}
outcome_binary: {en: a yes-or-no outcome, zh: 结局为二分类}
outcome_ordinal: {en: an ordered outcome, zh: 结局为有序分类}
outcome_nominal: {en: an outcome with unordered levels, zh: 结局为无序多分类}
outcome_survival: {en: a time to an event, zh: 结局为生存时间}
outcome_none: {en: no outcome, zh: 无结局变量}
predictor_none: {en: no predictor, zh: 无自变量}
predictor_two_groups: {en: two groups, zh: 两组}
predictor_many_groups: {en: three or more groups, zh: 三组及以上}
predictor_continuous: {en: a numeric predictor, zh: 自变量为连续变量}
predictor_several: {en: a list of predictors, zh: 多个自变量}
design_independent: {en: independent rows, zh: 各行独立}
design_paired: {en: paired data, zh: 配对设计}
design_repeated: {en: repeated measurements, zh: 重复测量设计}

# Plans with written steps
needs_task:
  en: "A CUSTOM spec needs “task”, which says in words what to do, or “steps”."
  zh: "CUSTOM 分析设定需要给出“task”（用文字说明要做什么）或“steps”。"
step_needs_one:
  en: "Step {step} needs exactly one of “task” and “spec”."
  zh: "第 {step} 步需要且只能给出“task”和“spec”中的一个。"
step_depends_on_later:
  en: "The “depends_on” of step {step} may list only the numbers of earlier steps, counted from 1."
  zh: "第 {step} 步的“depends_on”只能列出之前步骤的序号（从 1 开始）。"
step_shapes_data:
  en: "All steps share one set of data. Move {keys} from step {step} to the top of the spec."
  zh: "所有步骤共用同一份数据。请把第 {step} 步的 {keys} 移到分析设定的最外层。"
step_needs_tool:
  en: "Step {step} names {method}, but a step takes a single method, whose code starts with ST_."
  zh: "第 {step} 步指定了 {method}，但每一步只能使用单个方法（代码以 ST_ 开头）。"
steps_differ_in_kind:
  en: "Step {step} and an earlier step read {column} in different ways, such as a number and a category. List it under “categorical”, or give one step a copy made with “derived”."
  zh: "第 {step} 步与之前的步骤对 {column} 的读取方式不同（如一个当作数值，一个当作分类）。请把它列入“categorical”，或用“derived”复制一列供其中一步使用。"
steps_differ_in_reference:
  en: "Step {step} and an earlier step have different reference levels of {column}. Give one under “reference” at the top of the spec, and put it last in any “levels”."
  zh: "第 {step} 步与之前的步骤对 {column} 使用了不同的参照水平。请在分析设定最外层的“reference”中统一指定，并在“levels”中把它放在最后。"
private_column:
  en: "{column} may identify a person, so written code cannot have it. Remove it from the spec."
  zh: "{column} 可能识别出个人，不能提供给模型编写的代码。请从分析设定中删除。"
nothing_for_code:
  en: The data has no column that written code may read.
  zh: 数据中没有可以提供给模型编写的代码的列。
in_step: {en: "Step {step}: {text}", zh: "第 {step} 步：{text}"}
not_vetted:
  en: Steps that a language model writes are not vetted methods. Have a statistician read their code before you rely on the results.
  zh: 由语言模型编写的步骤不是经过验证的方法。采用其结果之前，请让统计师审阅代码。
pseudonyms:
  en: "The values of {columns} are replaced by serial numbers. Rows that shared a value still share one."
  zh: "{columns} 的取值已替换为序号；原来取值相同的行，序号仍然相同。"
withheld_text: {en: "Not given to the code: {columns} (free text).", zh: "未提供给代码：{columns}（自由文本）。"}
withheld_empty: {en: "Not given to the code: {columns} (no values).", zh: "未提供给代码：{columns}（没有取值）。"}
withheld_sensitive:
  en: "Not given to the code: {columns} (may identify a person)."
  zh: "未提供给代码：{columns}（可能识别出个人）。"
withheld_many_levels:
  en: "Not given to the code: {columns} (too many levels)."
  zh: "未提供给代码：{columns}（水平过多）。"
withheld_open_question:
  en: "Not given to the code: {columns} (a question about its values is open; name the column in a task to be asked)."
  zh: "未提供给代码：{columns}（其取值尚有疑问；在任务中写出列名即可回答）。"

# The label of a derived column.
scale_log: {en: "log of {column}", zh: "{column}的对数"}
scale_log2: {en: "log2 of {column}", zh: "{column}的 log2 值"}
scale_log10: {en: "log10 of {column}", zh: "{column}的 log10 值"}
scale_sqrt: {en: "square root of {column}", zh: "{column}的平方根"}
why_term_form: {en: "a term needs one of: a coefficient, knots with coefficients, or levels", zh: 每一项须有且只有以下之一：系数、节点及其系数、各水平的系数}
why_term_levels: {en: "give every level, with 0 for the reference", zh: 请给出全部水平，参照水平的系数为 0}
why_term_spline: {en: "a spline needs 3 or more increasing knots, and one coefficient fewer", zh: 样条须有至少 3 个递增的节点，系数比节点少 1 个}
why_baseline_times: {en: "it needs increasing times, and one survival for each", zh: 时间须递增，且每个时间对应一个生存率}
why_baseline_survival: {en: "survival lies between 0 and 1, and cannot rise with time", zh: 生存率须在 0 与 1 之间，且不能随时间上升}
why_model_logistic: {en: a logistic model needs an intercept and has no baseline survival, zh: Logistic 模型须有截距，且没有基线生存率}
why_model_cox: {en: a Cox model needs a baseline survival, zh: Cox 模型须有基线生存率}
why_model_terms: {en: two terms have the same name, zh: 有两项的名称相同}
why_match_source: {en: "give a column or an expression, and not both", zh: 列与表达式只能给出其一}
why_match_way: {en: "give only one of times, levels and at", zh: times、levels 和 at 只能给出其一}
why_match_cut: {en: into needs one level more than at has cut points, zh: into 的水平数须比 at 的切点数多 1 个}
