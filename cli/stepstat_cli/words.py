"""The terminal's own words. All others come from the stack, in both languages."""

from typing import Any

WORDS = {
    "read": (
        "Read {file_name}: {rows} rows, {columns} columns.",
        "已读取 {file_name}：{rows} 行，{columns} 列。",
    ),
    "session_deleted": ("Deleted session {id}.", "已删除会话 {id}。"),
    "session_exported": (
        "Saved {file}. It holds the patients' data.",
        "已保存 {file}。其中含有患者数据。",
    ),
    "session_imported": ("Imported as session {id}.", "已导入为会话 {id}。"),
    "sessions_header": (
        "Session|Started|Title|File|Size|Last analysis",
        "会话|开始时间|标题|文件|规模|最近的分析",
    ),
    "session_renamed": ("Renamed session {id}.", "已重命名会话 {id}。"),
    "sessions_empty": ("There are no sessions yet.", "尚无会话。"),
    "findings_header": ("Table|Row|ID|Column|Value|Problem", "数据表|行号|编号|列|现有值|疑问"),
    "findings": (
        "Queries found: {total}. Shown: {shown}.",
        "共发现 {total} 条疑问，已显示 {shown} 条。",
    ),
    "runs_header": ("Run|Analysis|Status|Out of date because", "运行编号|分析|状态|需要更新的原因"),
    "no_run_to_edit": (
        "There is no such run to edit. `stepstat runs {session}` lists them.",
        "没有可修改的该次分析。可用 `stepstat runs {session}` 查看。",
    ),
    "edit_one": (
        "An edit takes the spec of one analysis, and not of a study.",
        "修改时请提供单项分析的设定，而不是整项研究。",
    ),
    "no_method": (
        "There is no method {words}. `stepstat methods` lists them.",
        "没有找到方法 {words}。可用 `stepstat methods` 列出全部方法。",
    ),
    "method_missing": (
        "Stepstat does not have this method: {method}. The nearest that it has: {nearest}.",
        "Stepstat 暂无此方法：{method}。最接近的有：{nearest}。",
    ),
    "reword": ("Or ask in other words: ", "或换一种说法："),
    "difference": ("Changed from the earlier plan:", "与之前方案的不同："),
    "quotes": ("How your message was read:", "对您这句话的理解："),
    "left_out": ("In your message, but not in this plan:", "您提到了、但本方案未包含："),
    "spec_so_far": (
        "The spec so far. Finish it and give it as a spec; `stepstat methods {method}` helps:",
        "目前的分析设定如下。补全后可作为设定提交，参见 `stepstat methods {method}`：",
    ),
    "runs_empty": ("Nothing has been run yet.", "尚未运行任何分析。"),
    "run_running": ("running", "运行中"),
    "run_waiting": ("waiting", "等待回答"),
    "run_completed": ("completed", "已完成"),
    "run_failed": ("failed", "未完成"),
    "run_cancelled": ("cancelled", "已取消"),
    "refresh_next": (
        "To bring them up to date: stepstat refresh {session}",
        "如需更新，请运行：stepstat refresh {session}",
    ),
    "manuscript": ("The manuscript is {file}", "稿件：{file}"),
    "manuscript_stale": (
        "The manuscript marks these analyses as out of date or incomplete: {analyses}. "
        "To run them again: stepstat manuscript {session} --update",
        "稿件已注明以下分析需要更新或未完成：{analyses}。"
        "如需重新运行：stepstat manuscript {session} --update",
    ),
    "analysis_failed": (
        "An analysis did not complete, and the manuscript says so. {why}",
        "有分析未能完成，稿件中已予说明。{why}",
    ),
    "nothing_to_write": (
        "This session has no completed analysis to write up.",
        "此会话中没有已完成的分析可供撰写。",
    ),
    "numbers_changed": (
        "Numbers that changed since the last build: {count}",
        "与上一版相比有变化的数字：{count} 处",
    ),
    "more_changes": (
        "  … and {count} more, which --json lists.",
        "  ……另有 {count} 处，可用 --json 列出。",
    ),
    "concerns": ("A statistical reviewer may raise:", "统计审稿人可能提出的问题："),
    "concern_next": (
        "To apply one: stepstat manuscript {session} --remedy NUMBER",
        "如需采用，请运行：stepstat manuscript {session} --remedy 编号",
    ),
    "no_such_concern": (
        "The latest build offers no remedy {number}.",
        "最新的稿件没有第 {number} 项调整建议。",
    ),
    "remedy_alone": (
        "Give --remedy by itself, since other changes would renumber the remedies.",
        "请单独使用 --remedy，其他更改会使建议重新编号。",
    ),
    "drafted": (
        "\n{heading}, by the rules:\n{by_rules}\n\nThe model's draft:\n{draft}\n\n"
        "To use the draft: stepstat manuscript {session} --approve {section}",
        "\n{heading}，规则生成的文字：\n{by_rules}\n\n模型的草稿：\n{draft}\n\n"
        "采用草稿：stepstat manuscript {session} --approve {section}",
    ),
    "no_draft": (
        "There is no draft of {section}. Ask for one with --draft {section}.",
        "{section} 没有草稿。可用 --draft {section} 请模型起草。",
    ),
    "not_worded": (
        "The manuscript has no model's text for {section}.",
        "稿件中没有模型为 {section} 撰写的文字。",
    ),
    "unlabelled": (
        "These columns are printed by their raw names or codes. Label them in the code book: "
        "{columns}",
        "以下各列以原始列名或编码印出，请在编码表中为其添加标签：{columns}",
    ),
    "audit_header": ("When|Who|What|Session|Run|Subject", "时间|用户|操作|会话|分析|对象"),
    "audit_empty": ("Nothing has been recorded yet.", "尚无记录。"),
    "plan": ("Plan: {title}", "分析方案：{title}"),
    "complete_rows": (
        "{rows_complete} of {rows} rows are complete.",
        "共 {rows} 行，其中 {rows_complete} 行数据完整。",
    ),
    "only_rows": ("Only the rows where {filter}", "仅纳入满足条件的行：{filter}"),
    "chat_rules": (
        "No language model is set up, so the answers come from rules. `stepstat model set` sets "
        "one up. End with Ctrl-D.",
        "未设置语言模型，回答来自规则；可用 `stepstat model set` 设置。按 Ctrl-D 结束。",
    ),
    "no_model": (
        "No language model is set up, so Stepstat runs on rules. See `stepstat model set --help`.",
        "未设置语言模型，Stepstat 按规则运行。设置方法见 `stepstat model set --help`。",
    ),
    "model_in_use": ("The model is {model} at {base_url}.", "所用模型：{model}（{base_url}）。"),
    "model_by_environment": (
        "The STEPSTAT_LLM_* variables set it, and they win over a saved model.",
        "它由环境变量 STEPSTAT_LLM_* 指定，环境变量优先于已保存的模型。",
    ),
    "model_by_operator": (
        "Only the operator of this installation can set the model.",
        "只有本系统的管理员才能设置模型。",
    ),
    "key_prompt": ("Key (it is not shown): ", "密钥（输入时不显示）："),
    "chat_model": ("The model is {model}. End with Ctrl-D.", "所用模型：{model}。按 Ctrl-D 结束。"),
    "chat_prompt": ("\n> ", "\n> "),
    "by_model": ("[model] {text}", "[模型] {text}"),
    "chat_tick": (
        "Enter to go on; names to add; -name to remove (comma-separated).",
        "回车继续；输入变量名以加入；输入 -变量名 以去除（用逗号分隔）。",
    ),
    "checkpoint": (" (you confirm its variables first)", "（先由您确认变量）"),
    "progress": ("  {done} of {total} resamples", "  已完成 {done}/{total} 次重抽样"),
    "step": ("Step {number} of {count}: {title}", "第 {number}/{count} 步：{title}"),
    "skipped": ("Skipped step {number}: {title}. {why}", "已跳过第 {number} 步：{title}。{why}"),
    "draft_by_coder": (
        "\nThe model's code for step {number}:",
        "\n模型为第 {number} 步编写的代码：",
    ),
    "draft_by_fixer": ("\nThe model's repair of step {number}:", "\n模型对第 {number} 步的修复："),
    "draft_by_user": ("\nYour code for step {number}:", "\n您为第 {number} 步编写的代码："),
    "step_error": ("Step {number} failed: {why}", "第 {number} 步出错：{why}"),
    "not_vetted": (" (written by a model; not vetted)", "（由模型编写，未经验证）"),
    "yes_or_no": ("[y/n] ", "[y/n] "),
    "choose": ("Your choice: ", "请选择："),
    "adjust": (
        "Enter to go on; names to add; -name to remove (comma-separated): ",
        "回车继续；输入变量名以加入；输入 -变量名 以去除（用逗号分隔）：",
    ),
    "not_an_option": ("“{typed}” is not one of: {choices}.", "“{typed}”不在选项中：{choices}。"),
    "answer_next": ("Run the command again with: {flag}", "请重新运行命令，并加上：{flag}"),
    "remedies": ("Remedies:", "调整建议："),
    "remedy_next": (
        "To apply one: stepstat remedy {session} NUMBER{flags}",
        "如需采用，请运行：stepstat remedy {session} 序号{flags}",
    ),
    "chat_remedy": ("To apply one, type #NUMBER.", "如需采用，请输入 #序号。"),
    "no_remedy": ("This session has no remedy {number}.", "此会话没有第 {number} 条调整建议。"),
    "declined": ("The plan was not approved, so nothing ran.", "方案未获批准，未执行任何分析。"),
    "cancelled": ("The run was cancelled.", "分析已取消。"),
    "structure": (
        "Structure: {structure}. Missing cells: {missing:.1%}.",
        "数据结构：{structure}。缺失单元格：{missing:.1%}。",
    ),
    "cross-sectional": ("one row for each subject", "每名受试者一行"),
    "longitudinal": ("subjects followed over time", "纵向随访"),
    "repeated-measures": ("repeated measurements", "重复测量"),
    "unknown": ("not clear", "不明确"),
    "profile_header": ("Column|Kind|Missing|Values", "列|类型|缺失|取值"),
    "number": ("number", "数值"),
    "category": ("category", "分类"),
    "date": ("date", "日期"),
    "id": ("ID", "编号"),
    "text": ("text", "文本"),
    "empty": ("empty", "空列"),
    "sensitive": ("may identify a person; never sent to a model", "可能识别个人，不会发送给模型"),
    "spread": (
        "median {median:.6g}, from {min:.6g} to {max:.6g}",
        "中位数 {median:.6g}，范围 {min:.6g}～{max:.6g}",
    ),
    "outliers": ("; {count} far out", "；{count} 个离群值"),
    "undecided": ("undecided: see the question below", "待确认，见下方问题"),
    "rows_are_counts": (
        "Each row stands for as many people as “{column}” says. The figures below count rows.",
        "每一行代表的人数由“{column}”给出。以下数字按行计数。",
    ),
    "distinct": ("{unique} different values", "{unique} 个不同取值"),
    "cleaning": ("\nWhat was done to the file:", "\n对文件所作的整理："),
    "questions": (
        "\nAn analysis that uses these columns will ask:",
        "\n分析用到以下各列时将询问：",
    ),
    "required": ("  * required", "  * 必填"),
    "layouts": ("Give one of: {layouts}", "给出其中一组即可：{layouts}"),
    "patient_data": (
        "{folder} holds patient data, row by row. Share it only as you would the original file.",
        "{folder} 含逐行的患者数据，请按原始数据的保密要求保管和分享。",
    ),
    "reproduced": (
        "Reproduced: every fact agrees with results.json (facts: {facts}; steps: {steps}).",
        "重现成功：{steps} 个步骤的 {facts} 项数值均与 results.json 一致。",
    ),
    "manuscript_agrees": (
        "Each of the {numbers} statistics in the manuscript is its fact as printed.",
        "稿件中的 {numbers} 处统计数值均与重现结果一致。",
    ),
    "misprinted": (
        "{name}: {printed} in the manuscript, {now} now",
        "{name}：稿件中为 {printed}，本次为 {now}",
    ),
    "file_changed": (
        "{name} is missing or has changed since it was built, so its numbers cannot be confirmed.",
        "{name} 缺失或在生成后已被改动，无法确认其中的数值。",
    ),
    "not_reproduced": (
        "Not reproduced. Facts that differ: {count}.",
        "未能重现。不一致的数值：{count} 项。",
    ),
    "fact_differs": (
        "{name}: {recorded} in results.json, {reproduced} now",
        "{name}：results.json 中为 {recorded}，本次为 {reproduced}",
    ),
    "fact_absent": ("absent", "无此项"),
    "fact_present": ("present", "有此项"),
    "fact_null": ("not estimable", "无法估计"),
    "data_differs": (
        "data/data.parquet is missing or changed: its SHA-256 is not the one in results.json.",
        "data/data.parquet 缺失或已被改动：其 SHA-256 与 results.json 中的记录不符。",
    ),
    "script_stopped": ("analysis.R stopped: {why}", "analysis.R 中途停止：{why}"),
    "script_review": (
        "This machine cannot confine R, so the folder's code could read or change your files. "
        "Read analysis.R and R/ first. Run it? [y/n] ",
        "本机无法隔离 R，该文件夹中的代码可以读取或修改您的文件。"
        "请先阅读 analysis.R 和 R/。是否运行？[y/n] ",
    ),
    "script_declined": ("You chose not to run the script.", "您选择不运行该脚本。"),
    "call": (
        "Call {number}: prompt {prompt}, version {prompt_version}, to {model} at {base_url} ({at})",
        "第 {number} 次调用：提示词 {prompt} 第 {prompt_version} 版，"
        "发往 {base_url} 的 {model}（{at}）",
    ),
    "call_totals": (
        "Calls: {calls}. Tokens: {total_tokens} "
        "({prompt_tokens} sent, {completion_tokens} received).",
        "共调用 {calls} 次，使用 {total_tokens} 个 token"
        "（发送 {prompt_tokens}，接收 {completion_tokens}）。",
    ),
    "uncounted_calls": (
        "The provider gave no token count for {uncounted_calls} of the calls.",
        "其中 {uncounted_calls} 次调用，服务商未返回 token 数。",
    ),
    "nothing_sent": ("This session has sent nothing to a model.", "此会话未向模型发送任何内容。"),
    "release_ask": (
        "May the model see the text above? Only if it shows no single patient's values. [y/n] ",
        "是否允许模型查看以上内容？请先确认其中没有任何一位患者的个人数据。[y/n] ",
    ),
    "release_yes": (
        "The output of {step} is released to the model.",
        "已同意将 {step} 的输出发送给模型。",
    ),
    "release_no": ("The output of {step} is kept from the model.", "{step} 的输出不会发送给模型。"),
    "release_none": (
        "That run has no written step with output.",
        "该次分析没有产生输出的模型编写步骤。",
    ),
    "release_unseen": (
        "--answer cannot release output that you have not seen. Answer at the keyboard.",
        "不能用 --answer 同意发送尚未查看的输出，请在终端中回答。",
    ),
    "prompt_header": ("Prompt|Version|From|Saved", "提示词|版本|来源|保存时间"),
    "prompt_release": ("release", "内置"),
    "prompt_edit": ("edit", "用户修改"),
    "prompt_active": (
        "Version {version} of {name} is active.",
        "提示词 {name} 当前使用第 {version} 版。",
    ),
    "prompt_unreadable": (
        "Cannot read {file} as UTF-8 text. Check its name and its encoding.",
        "无法按 UTF-8 文本读取 {file}。请检查文件名和编码。",
    ),
    "no_editor": (
        "No editor is set. Set EDITOR, or name a file that holds the new text.",
        "未设置编辑器。请设置 EDITOR，或指定存有新内容的文件。",
    ),
    "editor_failed": (
        "The editor ({editor}) failed, so nothing was saved. Check VISUAL and EDITOR.",
        "编辑器（{editor}）运行失败，未作保存。请检查 VISUAL 和 EDITOR。",
    ),
    "storage_full": (
        "The disk is full or cannot be written to. Free some space and try again.",
        "磁盘已满或无法写入。请释放空间后重试。",
    ),
    "storage_damaged": (
        "The stored file is missing or damaged. Restore a backup, or run the analysis again.",
        "存储的文件已丢失或损坏。请从备份恢复，或重新运行分析。",
    ),
    "report": ("The report is in {folder}", "报告已保存到 {folder}"),
}


def word(language: str, key: str, /, **values: object) -> str:
    return WORDS[key][language == "zh"].format(**values)


def in_language(value: Any, language: str) -> Any:
    """The stack's JSON, with each text in one language."""
    if isinstance(value, list):
        return [in_language(each, language) for each in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == {"en", "zh"}:
        return value[language]
    return {key: in_language(each, language) for key, each in value.items()}
