family: counts
name: {en: Adverse event table, zh: 不良事件汇总表}
summary:
  en: Counts the people with any event and with each kind, out of the whole cohort, from a second table with one row for each event.
  zh: 根据每行一个事件的另一张表，统计发生任一事件及各类事件的人数，以整个队列为分母。
roles:
  subject: {varies: false}
  group: {required: false}
options:
  table:
    type: table
    required: true
    label: {en: Table of events, zh: 事件表}
    help:
      en: Another table of the study, with one row for each event.
      zh: 研究中的另一张表，每行一个事件。
  term:
    type: table_column
    required: true
    label: {en: Its column that names the event, zh: 事件名称所在的列}
  term_class:
    type: table_column
    label: {en: "Its column with a higher class, such as system organ class", zh: 上级分类所在的列（如系统器官分类）}
  table_subject:
    type: table_column
    label: {en: "Its subject ID, if that has another name", zh: 事件表中的受试者编号（列名不同时填写）}
  where:
    type: condition
    label: {en: Only the events that meet, zh: 只统计符合此条件的事件}
    help:
      en: Such as grade >= 3. Everyone in the cohort stays in the denominator.
      zh: 如 grade >= 3。分母仍为整个队列。
    told: {en: "Only the events that meet {value} are counted.", zh: "只统计符合 {value} 的事件。"}
  levels: {contrast: false, least: 1}
counts: false
assumptions:
  - en: The cohort has one row for each person, and someone with no row in the table of events had none.
    zh: 队列中每人一行；事件表中没有记录者视为未发生事件。
  - en: The groups were observed for about as long, since the percentages take no account of time.
    zh: 各组的观察时间相近，因为百分比不考虑观察时长。
asked:
  names: >-
    adverse event table, adverse events table, table of adverse events, ae table,
    不良事件汇总表, 不良反应汇总表
tested_against: "statsmodels"
example: {subject: id, group: arm, table: events, term: event, term_class: organ}
