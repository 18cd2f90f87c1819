rows:
  en: "The cohort has gone from {then} rows to {now}."
  zh: "队列由 {then} 行变为 {now} 行。"
flow:
  en: The steps that decide who is in the cohort have changed.
  zh: 决定队列纳入对象的步骤已改变。
events: {en: The table of events has changed., zh: 事件表已改变。}
counts:
  en: The column that says how many people a row stands for has changed.
  zh: 表示每行代表多少人的列已改变。
rows_in_question:
  en: A question about the cohort's rows is open.
  zh: 关于队列的行，仍有问题尚未回答。
gone: {en: "The cohort no longer has {columns}.", zh: "队列中已没有 {columns}。"}
in_question: {en: "A question about {columns} is open.", zh: "关于 {columns}，仍有问题尚未回答。"}
values: {en: "The values of {columns} have changed.", zh: "{columns} 的取值已改变。"}
meaning:
  en: "The label, unit, type or levels of {columns} have changed."
  zh: "{columns} 的标签、单位、类型或水平已改变。"
event: {en: "The event of {columns} has changed.", zh: "{columns} 的事件水平已改变。"}
reference:
  en: "The reference level of {columns} has changed."
  zh: "{columns} 的参照水平已改变。"
own_steps_fail:
  en: The analysis's own preparation no longer applies to the study.
  zh: 该分析自带的数据准备步骤已不适用于当前研究。
other_table:
  en: "The table {table} has changed in what the model was applied to."
  zh: "表 {table} 中应用模型所用的数据已改变。"
