no_such_style:
  en: 'There is no style "{style}". Choose one of: {styles}.'
  zh: "没有“{style}”这种格式。可选：{styles}。"
id_twice:
  en: 'Two analyses have the ID "{id}". Give each its own.'
  zh: "有两项分析的编号都是“{id}”，请各用不同的编号。"
run_twice:
  en: "Analysis {number} repeats the run of an earlier one. A run can stand in the manuscript once."
  zh: "第 {number} 项分析与前面某项是同一次运行。每次运行在稿件中只能出现一次。"
unknown_run:
  en: "Analysis {number} names a run that this session does not have."
  zh: "第 {number} 项分析所指的运行不在此会话中。"
run_not_ended:
  en: "Analysis {number} is still running. Add it once it has ended."
  zh: "第 {number} 项分析仍在运行，请在其结束后再加入。"
no_analyses:
  en: The manuscript has no analysis yet. Choose at least one.
  zh: 稿件中还没有分析，请至少选择一项。
too_many_analyses:
  en: "A manuscript holds at most {most} analyses. Take one out first."
  zh: "稿件最多包含 {most} 项分析，请先移除一项。"
no_such_concern:
  en: The latest build offers no such remedy, or its analysis has changed since. Build the manuscript again.
  zh: 最新的稿件没有这项调整建议，或相应的分析此后已有改动。请重新生成稿件。
not_built:
  en: The manuscript has not been built yet.
  zh: 稿件尚未生成。
no_such_file:
  en: The manuscript has no such file.
  zh: 稿件没有这个文件。
other_language:
  en: It was run in another language than the manuscript's.
  zh: 该分析运行时所用的语言与稿件不同。
r_is_busy:
  en: R was too busy to draw the figures, so the manuscript was not built. Try again in a few minutes.
  zh: R 当前繁忙，未能绘图，稿件未生成。请过几分钟重试。
not_drawn:
  en: R could not draw a figure, so the manuscript was not built. Take back the latest change to a figure, or leave that figure out.
  zh: R 未能绘制某张图，稿件未生成。请撤销最近对图所作的更改，或不使用该图。
no_model:
  en: A draft needs a language model, and none is set up. Set one up under Language model at the top of the page, or with `stepstat model set`.
  zh: 起草文字需要语言模型，目前尚未设置。请在页面顶部的“语言模型”中设置，或运行 `stepstat model set`。
no_such_section:
  en: "A model cannot word that section. Choose one of: {sections}."
  zh: "模型不能撰写这一部分。可选：{sections}。"
too_many_drafts:
  en: "{most} drafts are waiting. Approve or discard one first."
  zh: "已有 {most} 份草稿待处理，请先采用或放弃其中一份。"
no_data:
  en: Upload a data file first.
  zh: 请先上传数据文件。
