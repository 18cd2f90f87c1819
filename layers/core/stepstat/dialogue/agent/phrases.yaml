too_many_rounds:
  en: The model took too many steps without reaching an answer.
  zh: 模型尝试多次仍未得出答复。
no_plan:
  en: The model proposed no analysis for this request. Reword it, or give a spec.
  zh: 模型没有针对此请求提出分析方案。请换一种说法，或直接提供分析设定。
not_done:
  en: "Nothing was proposed for these parts of your message: {words}."
  zh: "您的消息中以下内容尚未处理：{words}。"
other_rows:
  en: "The results above are not limited to: {words}. Ask for that analysis to see its own result."
  zh: "以上结果并未限定于：{words}。如需该人群的结果，请另行提出分析。"
models_question: {en: The language model asks this., zh: 此问题由语言模型提出。}
read_by_model:
  en: A language model proposed this plan. Check that it is what you meant.
  zh: 本方案由语言模型提出，请核对是否符合您的本意。

# The parts of a card
own_choices: {en: "The model's own choices, which you did not ask for:", zh: 以下是模型自行作出的选择，并非出自您的原话：}
item: {en: "- {text}", zh: "- {text}"}
detail: {en: "   - {text}", zh: "   - {text}"}
numbered: {en: "{number}. {text}", zh: "{number}. {text}"}
part: {en: "{label}: {value}", zh: "{label}：{value}"}
pair: {en: "{name} = {value}", zh: "{name} = {value}"}
group: {en: "({items})", zh: "（{items}）"}
"on": {en: "yes", zh: 是}
"off": {en: "no", zh: 否}
removed: {en: removed, zh: 去掉}
value_higher: {en: higher, zh: 越高}
value_lower: {en: lower, zh: 越低}
value_hours: {en: hours, zh: 小时}
value_days: {en: days, zh: 天}
value_weeks: {en: weeks, zh: 周}
value_months: {en: months, zh: 月}
value_years: {en: years, zh: 年}
value_number: {en: number, zh: 数值}
value_category: {en: category, zh: 分类}
value_date: {en: date, zh: 日期}
value_id: {en: identifier, zh: 编号}
value_text: {en: text, zh: 文本}
against:
  en: "{column}: the reference, which the others are compared with, is {level}."
  zh: "{column}：以 {level} 为参照，其余各组与之比较。"
key_method: {en: Method, zh: 方法}
key_filter: {en: Only, zh: 仅限}
key_derived: {en: New columns, zh: 新增列}
key_prepare: {en: Preparation for this analysis, zh: 本分析的数据整理}
key_stack: {en: Columns stacked, zh: 宽表转长表}
key_counts: {en: Number of people in each row, zh: 每行代表的人数}
key_categorical: {en: Read as categories, zh: 按分类变量处理}
key_reference: {en: Reference, zh: 参照}
key_task: {en: Task, zh: 任务}
key_steps: {en: Steps, zh: 步骤}
approve_analyses:
  en: Run these analyses and add them to the manuscript?
  zh: 是否运行这些分析并加入论文稿？
takes_place:
  en: It takes the earlier version's place in the manuscript.
  zh: 它将取代论文稿中原先的版本。
earlier_stays:
  en: The manuscript keeps the earlier version.
  zh: 论文稿中仍保留原先的版本。
role_is: {en: "Role: {role}", zh: "定位：{role}"}
primary: {en: primary, zh: 主要分析}
secondary: {en: secondary, zh: 次要分析}
sensitivity: {en: sensitivity, zh: 敏感性分析}
exploratory: {en: exploratory, zh: 探索性分析}

# A change of the study
approve_edit: {en: "Make this change to the study?", zh: 是否对研究作此更改？}
changed: {en: The study has been changed., zh: 研究已更改。}
not_changed: {en: The study stays as it was., zh: 研究保持不变。}
study_changed:
  en: The study was changed elsewhere meanwhile. Check it, and ask again.
  zh: 研究在此期间已在别处被更改。请检查后重新提问。
cohort_becomes:
  en: "Rows in the cohort: {before} now, and {rows} after this."
  zh: "队列的行数：现为 {before}，更改后为 {rows}。"
step: {en: "Step {number}", zh: "第 {number} 步"}
step_removed: {en: "Remove the step: {step}", zh: "删除步骤：{step}"}
start_from: {en: "Start the cohort from {table}", zh: "以 {table} 为队列的起始表"}
undo: {en: Take back the last change, zh: 撤销上一次更改}
code_book: {en: The code book's entries, zh: 变量字典的条目}
check_codes:
  en: The model has seen no row. Check what each code means against your own records, since a wrong one turns a result over.
  zh: 模型没有看过任何一行数据。请对照您的记录核对各编码的含义，编码有误会使结果的方向相反。
entry_label: {en: "label “{value}”", zh: "标签“{value}”"}
entry_unit: {en: "unit {value}", zh: "单位 {value}"}
entry_type: {en: "type {value}", zh: "类型 {value}"}
entry_levels: {en: "levels ({value})", zh: "水平（{value}）"}
entry_order: {en: "order ({value})", zh: "顺序（{value}）"}
entry_reference: {en: "the reference is {value}", zh: "参照为 {value}"}
entry_event: {en: "the event is {value}", zh: "事件为 {value}"}
entry_missing: {en: "missing ({value})", zh: "视为缺失（{value}）"}

# The manuscript
approve_manuscript: {en: "Build the manuscript like this?", zh: 是否按此生成论文稿？}
drafting:
  en: The model is drafting results only, and no background, methods or conclusion. Read it under Manuscript, Wording, where you can approve it. Nothing enters the manuscript until you do.
  zh: 模型正在起草，仅限结果部分，不含背景、方法和结论。请在“论文稿”的“文字起草”中阅读并决定是否采用；在您确认之前，论文稿不会改变。
brought_up_to_date:
  en: Any of them that is out of date, or in another language, is run again first.
  zh: 其中已过期或语言不一致的分析将先重新运行。
statistical_half:
  en: It holds the statistical Methods and the Results. The Introduction and the Discussion are yours to write.
  zh: 论文稿包含统计方法和结果；引言和讨论需由您撰写。
prespecified: {en: prespecified, zh: 预先设定}
taken_out: {en: "Take out: {title}", zh: "移除：{title}"}
paper_analyses: {en: The analyses and their roles, zh: 纳入的分析及其定位}
paper_title: {en: Title, zh: 题目}
paper_design: {en: Design, zh: 研究设计}
paper_language: {en: Language, zh: 语言}
paper_style: {en: Style, zh: 格式}
paper_participants: {en: Word for the participants, zh: 研究对象的称谓}
paper_dpi: {en: Resolution of the figures, zh: 图的分辨率}
paper_exhibits: {en: Tables and figures, zh: 图表}

# Choices that a model made, and that the user must settle
guess_level:
  en: "{what}: which value of {column} is it?"
  zh: "{what}：是 {column} 的哪个取值？"
guess_reference:
  en: "Which level of {column} is the reference, that the others are compared with?"
  zh: "以 {column} 的哪个水平为参照？"
guess_choice: {en: "{column}. {what}: which is it?", zh: "{column}（{what}）：请选择。"}
guess_matters:
  en: The wrong choice turns the result over, so the language model's guess is not used.
  zh: 选错会使结果的方向相反，因此不采用语言模型的猜测。
guess_confirm:
  en: "The language model read your question as “{what}: {value}”. Is that right?"
  zh: "语言模型把您的问题理解为“{what}：{value}”。是否正确？"
guess_rows: {en: Only these rows, zh: 仅纳入这些行}
guess_yes: {en: "Yes", zh: 正确}
guess_no: {en: "No", zh: 不正确}
guess_refused:
  en: "Nothing was planned. Ask again and spell out “{what}”, or set it in the form."
  zh: "未生成方案。请重新提问并写明“{what}”，或在表单中设定。"
