# Shared
labelled: {en: "{label}: {text}", zh: "{label}：{text}"}
comma: {en: ", ", zh: "、"}
and: {en: "{first} and {last}", zh: "{first}、{last}"}
aside: {en: "{text} ({aside})", zh: "{text}（{aside}）"}
subtitle: {en: "Statistical analysis report, {date}", zh: "统计分析报告，{date}"}
caution: {en: "Caution:", zh: "注意："}
note: {en: "Note:", zh: "说明："}
table: {en: "Table ", zh: "表 "}
supplementary_table: {en: "Table S", zh: "附表 "}
figure: {en: "Figure ", zh: "图 "}
caption_gap: {en: ". ", zh: "　"}

# A run that did not complete
incomplete: {en: "Incomplete report:", zh: "报告不完整："}
run_failed:
  en: "The run stopped before its end, so this report covers only the steps that completed. The cause is under “Steps not completed”."
  zh: "分析中途停止，本报告仅包含已完成的步骤。原因见“未完成的步骤”。"
run_cancelled:
  en: "The run was cancelled, so this report covers only the steps that completed. Run the analysis again for the rest."
  zh: "分析已取消，本报告仅包含已完成的步骤。如需其余结果，请重新运行分析。"

# Question and design
design: {en: Question and design, zh: 研究问题与设计}
question: {en: "Question: {question}", zh: "研究问题：{question}"}
subset: {en: "Subset: {subset}", zh: "分析子集：{subset}"}
subset_only:
  en: "These results are only for {subset} ({kept} of {all})."
  zh: "以下结果仅针对{subset}（{all} 例中的 {kept} 例）。"
with_event: {en: "{column} (event: {event})", zh: "{column}（事件：{event}）"}
with_levels: {en: "{column} ({levels})", zh: "{column}（{levels}）"}
analyses: {en: "Analyses: {steps}", zh: "分析内容：{steps}"}
post_hoc:
  en: "Status: post hoc. This analysis was changed after its results were seen, as follows."
  zh: "分析性质：事后分析。本项分析在看到其结果之后作了如下更改。"
post_hoc_unspecified:
  en: "Status: post hoc. These analyses were requested after earlier results on these data had been seen."
  zh: "分析性质：事后分析。本次分析是在看到该数据的先前结果之后提出的。"
post_hoc_step: {en: "{title} (post hoc)", zh: "{title}（事后分析）"}
earlier_runs: {en: "Earlier runs in this session:", zh: "本次会话中此前运行的分析："}
earlier_run:
  en: "{what} ({status}; {at}; run {run})"
  zh: "{what}（{status}；{at}；运行编号 {run}）"
earlier_post_hoc_run:
  en: "{what} (post hoc; {status}; {at}; run {run})"
  zh: "{what}（事后分析；{status}；{at}；运行编号 {run}）"
was_completed: {en: completed, zh: 已完成}
was_cancelled: {en: cancelled, zh: 已取消}
was_failed: {en: did not complete, zh: 未完成}

# Summary
summary: {en: Summary, zh: 摘要}
see_results: {en: "The findings are given under “Results”.", zh: "分析结果详见“结果”部分。"}
no_main_result:
  en: "The main analysis did not complete, so there is no answer to the question."
  zh: "主要分析未完成，尚无法回答研究问题。"
one_warning:
  en: "This run raised a warning. Read it under “Limitations” before quoting any result."
  zh: "本次分析有 1 条警示，引用结果前请先阅读“局限性”。"
warnings:
  en: "This run raised {count} warnings. Read them under “Limitations” before quoting any result."
  zh: "本次分析有 {count} 条警示，引用结果前请先阅读“局限性”。"
some_unfinished:
  en: "Part of the plan did not complete ({steps}). The cause is under “Steps not completed”."
  zh: "部分步骤未完成（{steps}），原因见“未完成的步骤”。"

# Data
data: {en: Data, zh: 数据}
prepared_from:
  en: "The cohort was made from the file {file} by these steps, in this order."
  zh: "研究队列由 {file} 按以下步骤依次整理而成。"
numbered: {en: "Step {number}. {text}", zh: "第 {number} 步：{text}"}
rows_read: {en: "The file {file} had {rows} rows of data.", zh: "从 {file} 读入 {rows} 行数据。"}
stacked:
  en: "The columns {columns} were stacked into {values}, giving {rows} rows."
  zh: "将 {columns}由宽格式转为长格式，合并为 {values}，得到 {rows} 行。"
stacked_column: {en: "{column} ({times} {time})", zh: "{column}（{times} {time}）"}
derived:
  en: "The variable “{column}” was defined as {expression}."
  zh: "衍生变量“{column}”定义为：{expression}。"
filtered:
  en: "The analysis was restricted to {who}, which kept {rows} rows and excluded {excluded}."
  zh: "分析仅限于{who}，保留 {rows} 行，排除 {excluded} 行。"
domain:
  en: "The excluded rows kept their place in the survey design, so the subset was analysed as a domain."
  zh: "被排除的行仍保留在抽样设计中，即该子集按子总体（domain）分析。"
counted:
  en: "Each row stands for the number of people in {column}, {people} in all."
  zh: "每行代表的人数由 {column} 给出，共 {people} 人。"
filtered_people:
  en: "The analysis was restricted to {who}, which kept {rows} people and excluded {excluded}."
  zh: "分析仅限于{who}，保留 {rows} 人，排除 {excluded} 人。"
variables_title: {en: Variables used and their missing values, zh: 所用变量及其缺失情况}
variables_note:
  en: "Missing values are counted in the prepared data. Each analysis states the rows that it used."
  zh: "缺失数按整理后的数据统计。各项分析实际纳入的行数见相应结果。"
variable: {en: Variable, zh: 变量}
kind: {en: Type, zh: 类型}
coding: {en: Levels or unit, zh: 水平或单位}
missing: {en: "Missing, n", zh: 缺失数}
with_name: {en: "{label} ({name})", zh: "{label}（{name}）"}
reference_level: {en: "{level} (reference)", zh: "{level}（参照）"}
coded_level: {en: "{label} [code {code}]", zh: "{label}［编码 {code}］"}
kind_number: {en: Numeric, zh: 数值}
kind_category: {en: Categorical, zh: 分类}
kind_ordered: {en: Ordinal, zh: 有序分类}
kind_date: {en: Date, zh: 日期}
kind_id: {en: Identifier, zh: 标识}
kind_text: {en: Text, zh: 文本}
kind_empty: {en: Empty, zh: 空列}
cleaning: {en: Cleaning, zh: 数据清理}
decision: {en: Analysis decisions, zh: 分析设定}
left_out: {en: Left out of the analysis, zh: 未纳入分析的内容}

# The flow diagram
flow_title: {en: Flow of records through the analysis, zh: 研究对象纳入流程图}
flow_note:
  en: "The counts start from the data file, and are those of the main analyses. Each analysis states its own under “Results”."
  zh: "计数自数据文件起算，图中为主要分析的纳入情况。各项分析的例数见“结果”部分。"
flow_not_drawn:
  en: "The flow diagram could not be drawn. Each analysis states its counts under “Results”."
  zh: "未能绘制纳入流程图。各项分析的例数见“结果”部分。"
flow_count: {en: "{what} (n = {count})", zh: "{what}（n = {count}）"}
flow_read: {en: Rows in the data file, zh: 数据文件中的记录}
flow_read_people: {en: People counted in the data file, zh: 数据文件所代表的人数}
flow_remaining: {en: Remaining, zh: 排除后剩余}
flow_duplicates: {en: Duplicate rows, zh: 重复记录}
flow_unknown: {en: "Could not be judged: {reason} (n = {count})", zh: "无法判断：{reason}（n = {count}）"}
flow_unknown_kept:
  en: "Could not be judged, and not excluded for it: {reason} (n = {count})"
  zh: "无法判断、未因此排除：{reason}（n = {count}）"
flow_after_join: {en: "Rows after joining {table}", zh: "合并 {table} 后的记录"}
flow_after_append: {en: "Rows after appending {table}", zh: "追加 {table} 后的记录"}
flow_after_stack: {en: Rows after stacking the measurements, zh: 转为长格式后的记录}
flow_after_spread: {en: Rows after spreading the measurements, zh: 转为宽格式后的记录}
flow_stacked: {en: Rows after stacking the measurements, zh: 转为长格式后的记录}
flow_people: {en: People counted in those rows, zh: 上述记录代表的人数}
flow_excluded: {en: Excluded, zh: 排除}
flow_filter: {en: "Not among {who}", zh: "不属于{who}"}
flow_kept: {en: Met the condition, zh: 符合条件}
flow_subjects: {en: Subjects in those rows, zh: 上述记录对应的受试者}
flow_reason: {en: "{count} {reason}", zh: "{count} 例：{reason}"}
flow_to_match: {en: Available for matching, zh: 可供匹配}
flow_no_match: {en: left without a match, zh: 未能匹配}
flow_analysed: {en: Analysed, zh: 纳入分析}
flow_development: {en: Development cohort, zh: 建模队列}
flow_validation: {en: Validation cohort, zh: 验证队列}
flow_unplaced: {en: "In neither cohort, for missing data", zh: 因数据缺失无法归入任一队列}
flow_incomplete: {en: with missing data, zh: 数据缺失}
flow_events: {en: "Events: {count}", zh: "事件数：{count}"}
flow_by_code: {en: As counted by code that is not vetted, zh: 由未经验证的代码计数}

# Where the rows are studies
subset_only_of_studies:
  en: "These results are only for {subset} ({kept} of {all})."
  zh: "以下结果仅针对{subset}（{all} 项研究中的 {kept} 项）。"
flow_title_of_periods: {en: Periods in the analysis, zh: 时期纳入流程图}
flow_title_of_studies: {en: Flow of studies through the analysis, zh: 研究纳入流程图}
flow_note_of_studies:
  en: "The counts start from the data file, and are those of the main analyses. Each analysis states its own under “Results”."
  zh: "计数自数据文件起算，图中为主要分析的纳入情况。各项分析的研究数见“结果”部分。"
flow_read_of_studies: {en: Studies in the data file, zh: 数据文件中的研究}
flow_analysed_of_studies: {en: Studies analysed, zh: 纳入分析的研究}
flow_reason_of_studies: {en: "{count} {reason}", zh: "{count} 项：{reason}"}
complete_case_of_studies:
  en: "Each analysis included the studies that reported all the values it needed."
  zh: "各项分析均仅纳入报告了所需全部数值的研究。"
unchecked_of_studies:
  en: "How the studies were found, and their risk of bias, cannot be checked from a data file. Describe the search and the assessment in the manuscript."
  zh: "文献的检索方式和各研究的偏倚风险无法从数据文件中核实，请在论文中说明检索与评价方法。"

# Methods and results
methods: {en: Statistical methods, zh: 统计学方法}
as_primary: {en: primary analysis, zh: 主要分析}
as_secondary: {en: secondary analysis, zh: 次要分析}
as_sensitivity: {en: sensitivity analysis, zh: 敏感性分析}
as_exploratory: {en: exploratory analysis, zh: 探索性分析}
as_analysis: {en: analysis, zh: 分析}
as_prespecified: {en: "prespecified {role}", zh: "预先设定的{role}"}
complete_case:
  en: "Each analysis included the participants who had complete data for its variables."
  zh: "各项分析均仅纳入相关变量无缺失的研究对象。"
none_missing:
  en: "No analysis lost a participant to missing data."
  zh: "各项分析均无因数据缺失而排除的研究对象。"
complete_case_otherwise:
  en: "Otherwise, each analysis included the participants who had complete data for its variables."
  zh: "其余分析均仅纳入相关变量无缺失的研究对象。"
two_sided: {en: "P values are two-sided.", zh: "P 值均为双侧。"}
two_sided_otherwise: {en: "P values are two-sided unless stated otherwise.", zh: "除另有说明外，P 值均为双侧。"}
not_adjusted:
  en: "No adjustment was made for the number of analyses."
  zh: "各项分析之间未作多重性校正。"
software: {en: "Analyses were done in R {version}.{cited}", zh: "统计分析使用 R {version}{cited} 完成。"}
software_with_package:
  en: "Analyses were done in R {version},{cited} with the package {packages}"
  zh: "统计分析使用 R {version}{cited} 及 {packages}程序包完成。"
software_with_packages:
  en: "Analyses were done in R {version},{cited} with the packages {packages}"
  zh: "统计分析使用 R {version}{cited} 及 {packages}程序包完成。"
references: {en: References, zh: 参考文献}
results: {en: Results, zh: 结果}

unfinished: {en: Steps not completed, zh: 未完成的步骤}
step_refused:
  en: "the method does not suit these data. {message}"
  zh: "该方法不适用于当前数据。{message}"
step_failed:
  en: "it stopped with an error. Run it again, and if the error returns, show a statistician this message: {message}"
  zh: "运行出错。请重新运行；如再次出错，请将以下信息交给统计师：{message}"
step_explained:
  en: "it stopped with an error. {explanation} For a statistician: {message}"
  zh: "运行出错。{explanation}供统计师参考：{message}"
step_skipped:
  en: "skipped, and the run went on without it: {why}"
  zh: "已跳过，其余步骤照常进行。{why}"
step_needs:
  en: "skipped, because it needs a step that did not complete ({steps})."
  zh: "所依赖的步骤（{steps}）未完成，已跳过。"
step_cancelled: {en: "the run was cancelled before it completed.", zh: "该步骤完成前分析已取消。"}
step_not_reached: {en: "the run stopped before it completed.", zh: "该步骤完成前分析已停止。"}

# Conclusion
conclusion: {en: Conclusion, zh: 结论}
worded_by_model:
  en: "A language model worded this section. Every number in it was filled in from the results above. Read it against them before quoting it."
  zh: "本节文字由语言模型撰写，其中的数字均由程序从上述结果中填入。引用前请对照结果核读。"
model_limitations: {en: "Points to bear in mind:", zh: "需注意的问题："}
recommendations: {en: "Recommendations:", zh: "建议："}

# Limitations
limitations: {en: Limitations, zh: 局限性}
no_warnings: {en: "The checks in this run raised no warning.", zh: "本次分析的各项检查均未发出警示。"}
complete_cases:
  en: "Rows with missing values were left out of the analyses that needed those values. This can bias the results if those rows differ from the rest."
  zh: "各项分析排除了所需变量有缺失的记录。若这些记录与其余记录存在系统差异，结果可能有偏倚。"
post_hoc_limit:
  en: "The analyses are post hoc, and their P values and intervals do not allow for the earlier looks at the data. Report them as exploratory."
  zh: "本次为事后分析，P 值和置信区间未校正此前对数据的多次分析，应作为探索性结果报告。"
unchecked:
  en: "How participants were selected, assigned and measured cannot be checked from a data file. Describe the study design in the manuscript: an association alone does not show cause."
  zh: "研究对象的选择、分组和测量方式无法从数据文件中核实，请在论文中说明研究设计；仅凭关联不能推断因果。"

# Reproducibility
reproducibility: {en: Reproducibility, zh: 可重复性}
by_rules:
  en: "Stepstat wrote this report with fixed rules and vetted R methods. No language model wrote any of its prose or code."
  zh: "本报告由 Stepstat 依据固定规则和经验证的 R 方法生成，文字和代码均未使用语言模型撰写。"
by_model:
  en: "A language model wrote the code and text of these steps, so have a statistician check them: {steps}. Fixed rules and vetted R methods wrote the rest."
  zh: "以下步骤的代码和文字由语言模型撰写，请统计师核对：{steps}。其余内容由固定规则和经验证的 R 方法生成。"
prose_by_model:
  en: "The language model {model} worded the section “Conclusion”, but wrote none of its statistics."
  zh: "“结论”一节的文字由语言模型 {model} 撰写，其中的统计量均非模型所写。"
rest_by_rules:
  en: "Fixed rules and vetted R methods wrote the rest, and all of the code."
  zh: "其余内容及全部代码均由固定规则和经验证的 R 方法生成。"
read_by_model:
  en: "A language model helped to read the question into the plan that the user approved."
  zh: "语言模型协助将研究问题转为分析计划，该计划已经用户确认。"
prompts: {en: "Prompt versions: {prompts}", zh: "提示词版本：{prompts}"}
how_to_reproduce:
  en: "To repeat the analysis, run {command} in this report’s folder. results.json holds every statistic at full precision, and {check} checks each one in the folder DIR."
  zh: "在本报告所在文件夹中运行 {command} 即可重现分析；各统计量的完整精度数值见 results.json，可用 {check} 逐项核对（DIR 为该文件夹）。"
holds_patient_data:
  en: "The folder “data” of this report’s bundle holds patient data, row by row. Share it only as you would the original file."
  zh: "本报告结果包中的 data 文件夹含逐行的患者数据，请按原始数据的保密要求保管和分享。"
bundle_columns: {en: "data.parquet has these columns: {columns}.", zh: "data.parquet 包含以下各列：{columns}。"}
bundle_tables:
  en: "The other Parquet files are the study’s tables as they were read, so they include the people who were excluded. Each has only the columns that the preparation and the analysis read."
  zh: "其余 Parquet 文件是读入后的各张原始表，因此也包含被排除者。每张表只保留数据整理和分析所读取的列。"
bundle_table:
  en: "{file} is the table {table}, with these columns: {columns}."
  zh: "{file} 即表 {table}，包含以下各列：{columns}。"
bundle_renumbered:
  en: "In {file}, these columns only tell rows apart, so serial numbers replace their values: {columns}."
  zh: "{file} 中以下各列仅用于区分和匹配记录，其取值已替换为流水号：{columns}。"
bundle_outside:
  en: "Its last rows are marked in the column “{column}”. The filter excluded them, and they hold only the survey’s weights, strata and clusters."
  zh: "末尾各行在“{column}”列中作了标记：这些行已被筛选条件排除，只含抽样的权重、分层和整群。"
bundle_figures:
  en: "Figures can show single patients’ values too. Look at them before you share the report."
  zh: "图中也可能显示单个患者的数值，分享报告前请先查看。"
upload_hash: {en: "Uploaded file, SHA-256: {hash}", zh: "上传文件 SHA-256：{hash}"}
prepared_hash: {en: "Prepared data, SHA-256: {hash}", zh: "整理后数据 SHA-256：{hash}"}
seed: {en: "Random seed: {seed}", zh: "随机种子：{seed}"}
run: {en: "Run: {run}", zh: "运行编号：{run}"}

# Comments in analysis.R
script_about:
  en: "This script repeats the report's analysis with the code that Stepstat ran. From this folder:"
  zh: "本脚本使用 Stepstat 实际运行的代码重现 report.docx 中的分析。请在本文件夹中运行："
script_needs: {en: "It needs {software}.", zh: "运行环境：{software}。"}
script_folder_r:
  en: "R/           the statistical methods, and the helpers that they share"
  zh: "R/           统计方法及其公用函数"
script_folder_text:
  en: "text/        the sentences that the methods fill in"
  zh: "text/        各方法的文字模板"
script_folder_out:
  en: "reproduced/  written by this script: each step's numbers and figures"
  zh: "reproduced/  由本脚本生成：各步骤的数值和图形"
script_folder_data:
  en: "data/        PATIENT DATA, row by row: share it only as you would the original file"
  zh: "data/        含逐行的患者数据，请按原始数据的保密要求保管和分享"
script_locale:
  en: "Names and labels may be in any language, so R must read them as UTF-8."
  zh: "变量名和标签可能含中文，需使用 UTF-8 编码。"
script_other:
  en: "The rows of the table {table} that the model is applied to. matched_rows() converts their columns."
  zh: "表 {table} 中用于应用模型的行，其各列由 matched_rows() 换算。"
script_prepared:
  en: "data/data.parquet is already prepared, as follows."
  zh: "data/data.parquet 是整理后的数据，整理过程如下。"
script_tables:
  en: "These are the tables as Stepstat read and cleaned them, with only the columns that are used. A category is held as its codes. The functions are in the files R/cohort_*.R."
  zh: "以下是 Stepstat 读入并清洗后的各张表，只含用到的列；分类变量以编码保存。所用函数见 R/cohort_*.R。"
script_counts: {en: "What these steps counted.", zh: "以上各步的计数。"}
script_confirm:
  en: "Stop unless these are the rows that Stepstat analysed."
  zh: "核对所得数据与 Stepstat 分析所用的数据是否一致，不一致则停止。"
script_references:
  en: "Reference levels, which data/columns.json sets: {levels}."
  zh: "参照水平（在 data/columns.json 中设定）：{levels}。"
script_function: {en: "{name}() is in R/{name}.R.", zh: "{name}() 的定义见 R/{name}.R。"}
script_written:
  en: "Not vetted: this code was written for this analysis. Have a statistician read it."
  zh: "未经验证：以下代码为本次分析专门编写，请统计师审阅。"
script_unfinished:
  en: "Left out, because it did not complete: {title}."
  zh: "该步骤未完成，故未列入：{title}。"
written_by_model:
  en: "Not vetted: a language model wrote this step's code, which is in analysis.R. Its task was “{task}”."
  zh: "未经验证：这一步的代码由语言模型编写，见 analysis.R。其任务是“{task}”。"
written_by_user:
  en: "Not vetted: the user edited this step's code, which is in analysis.R. Its task was “{task}”."
  zh: "未经验证：这一步的代码经用户修改，见 analysis.R。其任务是“{task}”。"
repairs: {en: "Repairs after an error: {count}.", zh: "出错后的修复次数：{count}。"}
written_methods:
  en: "These steps used R code written for this analysis, and not a vetted method: {steps}."
  zh: "以下步骤使用了为本次分析编写的 R 代码，而非经过验证的方法：{steps}。"
