the_data: {en: the data, zh: 数据}
the_table: {en: "the table {table}", zh: "表 {table} "}
which_column:
  en: "The model needs {name}. Which column of {place} holds it?"
  zh: "模型需要 {name}。它对应{place}中的哪一列？"
or_derive:
  en: If none does, compute it in the analysis's form, under “Where these rows hold the model's columns”.
  zh: 如果没有对应的列，可在分析表单的“模型各变量在这些数据中的对应列”中用公式计算。
which_unit:
  en: "In which unit does {column} in {place} give the model's {name}? You can also type the number to multiply it by."
  zh: "{place}中的 {column} 对应模型的 {name}，它的单位是什么？也可以输入换算时要乘的倍数。"
units_are:
  en: "The model's unit is {unit}, and this column's is {other}."
  zh: "模型中的单位：{unit}；此列的单位：{other}。"
quartiles_are:
  en: "{units} The middle half of the values is {span} where the model is developed, and {other} here."
  zh: "{units}建模数据中居中的一半取值为 {span}，此列为 {other}。"
range_is:
  en: "{units} The model covers {span}, and the middle half of the values here is {other}."
  zh: "{units}模型的取值范围为 {span}，此列居中的一半取值为 {other}。"
unstated: {en: not stated, zh: 未注明}
same_unit: {en: The same unit as the model's, zh: 与模型的单位相同}
hours: {en: Hours, zh: 小时}
days: {en: Days, zh: 天}
weeks: {en: Weeks, zh: 周}
months: {en: Months, zh: 月}
years: {en: Years, zh: 年}
which_level:
  en: "In {place}, {column} is {level} in {count} rows. Which level of the model's {name} is that?"
  zh: "{place}中有 {count} 行的 {column} 为 {level}。它对应模型中 {name} 的哪个水平？"
level_matters:
  en: The same code can mean different things in two data sets. The model gives no risk for a level that it never saw, so such rows are merged with a level that it has, or left out.
  zh: 同一编码在两份数据中的含义可能不同。模型无法为未见过的水平给出风险，这些行只能并入模型已有的水平，或予以排除。
the_event: {en: The event, zh: 事件}
leave_out: {en: "None: leave these rows out", zh: 都不是：排除这些行}
which_cuts:
  en: "The model's {name} has the levels {levels}, but {column} in {place} is a number. At which values is it cut? Give {count}."
  zh: "模型中 {name} 的水平为 {levels}，而{place}中的 {column} 是数值。应在哪些值处切分？请给出 {count} 个。"
cuts_typed:
  en: "Type them in increasing order and in this column's unit, with commas between."
  zh: 请按此列的单位从小到大输入，用逗号分隔。
which_intervals:
  en: "How do the values of {column} fall into the levels of the model's {name}?"
  zh: "{column} 的取值如何归入模型中 {name} 的各水平？"
another_order: {en: The levels go in another order, zh: 水平的顺序不是这样}
which_lowest:
  en: "Which of these levels of {name} has the lowest values of {column}?"
  zh: "{name} 的这些水平中，哪个对应 {column} 最低的取值？"
no_source:
  en: "There is no column {column} in {place}. Its columns are: {columns}."
  zh: "{place}中没有 {column} 这一列。现有的列：{columns}。"
needs_times:
  en: "The model's {name} is a number, so its match takes “times”, and no levels or cut points."
  zh: "模型中的 {name} 是数值，其对应关系只能用“times”，不能用水平或切点。"
needs_levels:
  en: "The model's {name} and the column {column} are both categories, so their match takes “levels”."
  zh: "模型中的 {name} 与 {column} 列都是分类变量，其对应关系须用“levels”。"
needs_at:
  en: "The model's {name} is a category. Match it with a category's “levels”, or cut a number “at” some points. That does not fit {column}."
  zh: "模型中的 {name} 是分类变量：分类列用“levels”对应，数值列用“at”切分。当前设定不适用于 {column}。"
needs_into:
  en: "The cut points do not make as many groups as {name} has levels. Name each group's level under “into”."
  zh: "切点分出的组数与 {name} 的水平数不同。请在“into”中指定每组的水平。"
not_wanted:
  en: "The model has no column {name} to match. It has: {names}."
  zh: "模型中没有需要对应的 {name}。模型的变量为：{names}。"
nothing_to_match:
  en: "“matching” applies only with a saved model or another table."
  zh: "只有使用已保存的模型或另一张表时，才能设定“matching”。"
one_way:
  en: "Choose one way to validate. These are given: {ways}."
  zh: "请只选择一种验证方式。目前给出了：{ways}。"
repeats_need_folds:
  en: Repeats apply to cross-validation, so give the number of folds too.
  zh: 重复次数只适用于交叉验证，请同时给出折数。
by_has_role:
  en: "{column} is in the model, so its groups cannot also be left out in turn."
  zh: "{column} 已在模型中，不能再按它逐一留出。"
not_a_condition:
  en: "{where} is not a condition that is true or false for each row."
  zh: "{where} 不是对每一行判断真假的条件。"
none_held_out:
  en: "No row meets {where}, so there is nothing to validate on."
  zh: "没有任何行符合 {where}，无法验证。"
all_held_out:
  en: "Every row meets {where}, so none is left to develop the model on."
  zh: "所有行都符合 {where}，没有剩余的行可用于建模。"
cox_needs_time:
  en: This is a Cox model, so name the follow-up time.
  zh: 这是 Cox 模型，请指定随访时间。
logistic_has_time:
  en: This is a logistic model, which takes no follow-up time.
  zh: 这是 Logistic 模型，不使用随访时间。
term_has_role:
  en: "{column} is a term of the model, so it cannot also be the outcome or the time."
  zh: "{column} 是模型中的一项，不能同时作为结局或随访时间。"
time_unit_differs:
  en: "On another table, times are in the model's unit, which is {unit}. Remove “time_unit”, and give the times in that unit."
  zh: "用于另一张表时，时间以模型的单位（{unit}）计。请删除“time_unit”，并按该单位给出时间点。"
not_another_table:
  en: "{table} is not one of the study's further tables ({tables}). Add the file to the study as a table first."
  zh: "{table} 不是研究中的其他表（{tables}）。请先把该文件作为一张表加入研究。"
no_tables: {en: it has none, zh: 目前没有}
table_of_counts:
  en: "Each row of {table} stands for several people. A model needs one row for each."
  zh: "{table} 的每一行代表多个人，而应用模型需要每人一行。"
not_in_steps:
  en: A saved model, held-out rows or another table cannot be a step of a written analysis. Run it as an analysis of its own.
  zh: 已保存的模型、留出的行或另一张表不能用于自定义分析的步骤，请单独运行该分析。
no_such_model:
  en: That analysis of this study has no prediction model.
  zh: 本研究的该项分析没有预测模型。

other_rows:
  en: "The model is applied unchanged to {rows} rows of the table {table}."
  zh: "模型将原样应用于表 {table} 的 {rows} 行。"
saved_model:
  en: "The given {family} model is applied unchanged. Its terms are {terms}."
  zh: "给定的 {family} 模型将原样应用，其变量为 {terms}。"
logistic: {en: logistic, zh: Logistic}
cox: {en: Cox, zh: Cox}
held_out:
  en: "The rows that meet {where} are the ones validated on."
  zh: "符合 {where} 的行用于验证。"
taken: {en: "In {place}, {name} was taken from {source}.", zh: "{place}中，{name} 取自 {source}。"}
time_converted:
  en: "The model's times were divided by {times}, to bring them to the unit of {column}."
  zh: "模型中的时间除以 {times}，换算为 {column} 的单位。"
time_is_role:
  en: The follow-up time is the column named as “time”. Its match takes only “times”.
  zh: 随访时间即“time”所指定的列，其对应关系只能设定“times”。
multiplied:
  en: "In {place}, {name} was taken from {source}, multiplied by {times} to give the model's unit."
  zh: "{place}中，{name} 取自 {source}，乘以 {times} 换算为模型的单位。"
grouped:
  en: "In {place}, {name} was grouped as the model has it ({how})."
  zh: "{place}中，{name} 按模型的水平分组（{how}）。"
recoded: {en: "In {place}, {changes}.", zh: "{place}中，{changes}。"}
counted_as: {en: "{source} {old} was counted as {name} {new}", zh: "{source} 为 {old} 者计为 {name} {new}"}
left_out: {en: "those with {source} {old} were left out", zh: "{source} 为 {old} 者予以排除"}
