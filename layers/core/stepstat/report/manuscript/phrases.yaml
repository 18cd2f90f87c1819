# Sections
abstract: {en: Abstract, zh: 摘要}
abstract_results: {en: Results, zh: 结果}
participants: {en: Participants, zh: 一般资料}
sensitivity_analyses: {en: Sensitivity analyses, zh: 敏感性分析}
adverse_events: {en: Adverse events, zh: 不良事件}
tables: {en: Tables, zh: 表格}
figures: {en: Figures, zh: 插图}
supplement: {en: Supplementary material, zh: 补充材料}
data_preparation: {en: Preparation of the data, zh: 数据整理}
missing_data: {en: Missing data, zh: 缺失数据}
further_results: {en: Further results and checks, zh: 补充结果与模型检验}
log_section: {en: All analyses that were run, zh: 全部分析记录}
by_exposure: {en: "{outcome}, by {exposure}", zh: "{exposure}与{outcome}"}
in_subgroups: {en: "{outcome} in subgroups", zh: "{outcome}的亚组分析"}
factors_of: {en: "Factors associated with {outcome}", zh: "{outcome}的相关因素"}
prediction_of: {en: "A model to predict {outcome}", zh: "{outcome}的预测模型"}
in_subset: {en: "{what} {subset}", zh: "{what}（{subset}）"}

# Tables and figures
supplementary_figure: {en: "Figure S", zh: "附图 "}
study_flow: {en: Flow of participants through the study, zh: 研究对象筛选流程图}
study_flow_of_periods: {en: Periods in the series, zh: 时期纳入流程图}
participants_of_periods: {en: The series, zh: 时间序列概况}
study_flow_of_studies: {en: Selection of studies, zh: 文献筛选流程图}
participants_of_studies: {en: Included studies, zh: 纳入研究}
missing_title_of_studies: {en: Studies left out of each analysis, zh: 各项分析排除的研究}
see_missing_of_studies:
  en: "{exhibit} gives the numbers of studies left out of each analysis."
  zh: "各项分析排除的研究数见{exhibit}。"
subset_note: {en: "Results are {subset}.", zh: "分析范围：{subset}。"}
panel: {en: "({letter}) {title}.", zh: "{letter}：{title}。"}
panel_note: {en: "({letters}) {note}", zh: "{letters}：{note}"}
see_preparation:
  en: "{exhibit} gives each step by which the data were prepared."
  zh: "数据整理的各个步骤见{exhibit}。"
see_missing:
  en: "{exhibit} gives the numbers left out of each analysis."
  zh: "各项分析排除的例数见{exhibit}。"
see_log: {en: The supplement lists every analysis that was run., zh: 全部分析记录见补充材料。}
see_baseline: {en: "Their characteristics are shown in {exhibit}.", zh: "基线特征见{exhibit}。"}
see_baseline_too:
  en: "The characteristics of those in this analysis are shown in {exhibit}."
  zh: "本项分析对象的基线特征见{exhibit}。"
see_further: {en: "Further results and checks are in {exhibits}.", zh: "其他结果及模型检验见{exhibits}。"}
through: {en: "{first} to {last}", zh: "{first}～{last}"}
see_results: {en: "{what}: see {exhibit}.", zh: "{what}的结果见{exhibit}。"}
in_sensitivity: {en: "{name}.", zh: "{name}："}

# Several outcomes
outcomes_title: {en: "Outcomes, by {exposure}", zh: "{exposure}与各结局的关系"}
outcome: {en: Outcome, zh: 结局}
estimate: {en: estimate, zh: 效应值}
crude_heading: {en: "Unadjusted {measure} (95% CI)", zh: "未校正 {measure}（95% CI）"}
adjusted_heading: {en: "Adjusted {measure} (95% CI)", zh: "校正 {measure}（95% CI）"}
p_heading: {en: P value, zh: P 值}
cell_risk: {en: "{events}/{n} ({value})", zh: "{events}/{n}（{value}）"}
cell_events: {en: "{value}/{n}", zh: "{value}/{n}"}
cell_mean: {en: "{value} ({sd})", zh: "{value}±{sd}"}
cell_median: {en: "{value} [{q1} to {q3}]", zh: "{value}［{q1}～{q3}］"}
cell_weighted: {en: "{value} ({low} to {high})", zh: "{value}（{low}～{high}）"}
cell_adjusted: {en: "{value} ({low} to {high}); n = {n}", zh: "{value}（{low}～{high}）；{n} 例"}
cell_named: {en: "{name} {cell}", zh: "{name} {cell}"}
outcomes_contrast: {en: "Comparison: {contrast}.", zh: "效应值的比较对象：{contrast}。"}
are_risk: {en: "Binary outcomes are events/total (%).", zh: "二分类结局以事件数/总例数（%）表示。"}
are_events: {en: "Outcomes over time are the number of events/total.", zh: "生存结局以事件数/总例数表示。"}
are_mean: {en: "Means have their standard deviation in parentheses.", zh: "计量资料以均数±标准差表示。"}
are_median:
  en: "Medians have their interquartile range in square brackets."
  zh: "方括号前为中位数，括号内为四分位数。"
are_weighted: {en: "Survey-weighted values have their 95% CI in parentheses.", zh: "抽样加权值后的括号内为 95% CI。"}
are_adjusted: {en: "Adjusted means have their 95% CI in parentheses.", zh: "校正均数后的括号内为 95% CI。"}
adjusted_for: {en: "Models were adjusted for {covariates}.", zh: "校正因素为{covariates}。"}
adjusted_each: {en: "{outcomes}: adjusted for {covariates}.", zh: "{outcomes}：校正{covariates}。"}
ci_is: {en: "CI, confidence interval.", zh: "CI 为置信区间。"}

# Status
not_ready: {en: "Not ready to submit:", zh: "尚不能投稿："}
stale:
  en: "The results under “{name}” are out of date. {why} Update the manuscript."
  zh: "“{name}”的结果已过期。{why}请更新稿件。"
unfinished_step:
  en: "“{name}” lacks a step ({step}): {why}"
  zh: "“{name}”有步骤未完成（{step}）：{why}"
not_run: {en: "“{name}” has no results. {why}", zh: "“{name}”没有结果。{why}"}
changed_after:
  en: "The analysis {names} was run in its present form after earlier results had been seen."
  zh: "{names}的分析方案是在看到此前结果后确定的。"
all_changed_after:
  en: "The analyses {names} were run in their present form after earlier results had been seen."
  zh: "{names}的分析方案均是在看到此前结果后确定的。"
every_changed_after:
  en: All analyses were run in their present form after earlier results had been seen.
  zh: 各项分析的方案均是在看到此前结果后确定的。
quoted: {en: "“{text}”", zh: "“{text}”"}

# The supplement
cleaning_lead: {en: "These changes were made as the data were read:", zh: "读入数据时作了以下处理："}
analysis: {en: Analysis, zh: 分析}
who_was_analysed: {en: Numbers included and left out, zh: 纳入与排除情况}
missing_title: {en: Participants left out of each analysis, zh: 各项分析排除的研究对象}
missing_note: {en: Analyses that are not listed left nobody out., zh: 未列出的分析没有排除研究对象。}
log_title: {en: "Every analysis that was run on the study, in order", zh: 本研究运行过的全部分析（按时间排序）}
log_note: {en: Times are in UTC., zh: 时间为协调世界时（UTC）。}
log_date: {en: Date, zh: 时间}
log_status: {en: Status, zh: 状态}
log_use: {en: Reported under, zh: 报告位置}
log_unused: {en: Not reported, zh: 未报告}
log_what: {en: "{title}. {about}", zh: "{title}。{about}"}
log_changed:
  en: "{use}. It was changed after a result had been seen."
  zh: "{use}。该分析在看到结果后作过修改。"
checks_of: {en: "Checks ({what}).", zh: "模型检验（{what}）："}
made_with:
  en: "The analyses were run with Stepstat, which also drafted the text from their results by fixed rules."
  zh: "各项分析由 Stepstat 运行，文字由其依据固定规则根据分析结果生成。"
sections_by_model:
  en: "The language model {model} worded the results in these sections, which the authors approved: {sections}. It wrote none of their statistics."
  zh: "以下部分的结果文字由语言模型 {model} 撰写，并经作者确认：{sections}。其中的统计量均非模型所写。"
prose_lapsed:
  en: "The rules' text stands here, because the present results do not confirm this sentence of the model's: “{sentence}”"
  zh: "此处已改用规则生成的文字，因为模型写的这句话无法由当前结果确认：“{sentence}”"
nothing_to_draft:
  en: This section has no estimate for a model to word.
  zh: 这一部分没有可供模型撰写的估计值。
no_model_to_draft:
  en: No language model is set up any more, so there is no draft.
  zh: 当前未设置语言模型，因此没有草稿。
draft_withheld:
  en: The analysis uses a column that may identify people, so the model was not asked to word it.
  zh: 该分析用到了可能识别个人身份的列，因此未请模型撰写。
draft_unusable:
  en: The results confirmed none of the model's sentences, so there is no draft. You can ask again.
  zh: 模型写的句子均未能由分析结果确认，因此没有草稿。可以再试一次。
seeds: {en: "The random seed was {seeds}.", zh: "随机种子为 {seeds}。"}
data_hash: {en: "SHA-256 of the data file: {hash}", zh: "数据文件的 SHA-256：{hash}"}

# The checklist
checklist_title: {en: "The statistical items of {guideline}", zh: "{guideline} 的统计学条目"}
checklist_about:
  en: "The items are in our own words. Copy their places into the form that the journal asks for."
  zh: "各条目为转述，非原文。请将对应位置填入期刊要求的表格。"
checklist_item: {en: Item, zh: 条目}
checklist_asks: {en: What it asks for, zh: 要求}
checklist_where: {en: Where it is met, zh: 对应位置}
for_author: {en: For the author to write, zh: 待作者撰写}
