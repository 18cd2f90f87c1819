# Recurrent events.
name_andersen_gill: {en: Andersen–Gill regression, zh: Andersen-Gill 回归}
name_pwp_total: {en: Prentice–Williams–Peterson total-time regression, zh: PWP 总时间回归}
name_pwp_gap: {en: Prentice–Williams–Peterson gap-time regression, zh: PWP 间隔时间回归}
method_andersen_gill:
  en: "First and later events were analysed together in the Andersen–Gill model with robust variance (the proportional rates model of Lin, Wei, Yang and Ying)."
  zh: "首次及再发事件一并纳入采用稳健方差的 Andersen-Gill 模型（即 Lin-Wei-Yang-Ying 比例率模型）。"
  cites: [andersen1982, lin2000]
method_pwp_total:
  en: "Recurrent events were analysed in the Prentice–Williams–Peterson model, stratified by event number, with time counted from the start of follow-up and one effect for all events."
  zh: "复发事件采用 Prentice-Williams-Peterson（PWP）模型分析，按事件序次分层，时间自随访开始起算，各次事件的效应相同。"
  cites: [prentice1981]
method_pwp_gap:
  en: "Recurrent events were analysed in the Prentice–Williams–Peterson model, stratified by event number, with time counted from the previous event and one effect for all events."
  zh: "复发事件采用 Prentice-Williams-Peterson（PWP）模型分析，按事件序次分层，时间自上一次事件起算，各次事件的效应相同。"
  cites: [prentice1981]
method_mean:
  en: "The mean cumulative number of events was the Nelson–Aalen estimate, with robust log-transformed intervals and no allowance for death as a competing event."
  zh: "平均累积事件数采用 Nelson-Aalen 估计，置信区间为对数变换的稳健区间，未将死亡作为竞争事件处理。"
  topic: description
size: {en: "{events} events in {people} participants", zh: "{people} 例，共发生事件 {events} 次"}
rows:
  en: "These rows held {events} events in {people} participants."
  zh: "这些行来自 {people} 例研究对象，共发生事件 {events} 次。"
count_heading: {en: Events/intervals, zh: 事件数/区间数}
counts_title: {en: "First and later events ({outcome})", zh: "首次及再发事件（{outcome}）"}
any: {en: With an event, zh: 至少 1 次者}
several: {en: With two or more, zh: 至少 2 次者}
time_at_risk: {en: Time at risk, zh: 风险人时}
figure: {en: "Mean cumulative number of events ({outcome})", zh: "平均累积事件数（{outcome}）"}
axis: {en: Events per 100 participants, zh: 每 100 例的事件数}
overlap:
  en: "Intervals overlap for {count} of the participants. Count {entry} and {time} from the start of follow-up, so that each row starts no earlier than the one before it ends, and remove repeated rows."
  zh: "有 {count} 例研究对象的区间相互重叠。{entry} 和 {time} 均应自随访开始起算，使每行的起点不早于上一行的终点，并请删除重复的行。"
negative_start:
  en: "{column} has negative values. Count time from the start of follow-up."
  zh: "{column} 含有负值。请自随访开始起计算时间。"
one_row_each:
  en: "Each {column} has one row, so no event recurs. Give a row for each interval between events, or use Cox regression for a first event and Poisson regression for a count."
  zh: "每个 {column} 只有一行，没有再发事件。请为每两次事件之间的区间各列一行；分析首次事件可用 Cox 回归，分析事件次数可用 Poisson 回归。"
unknown_order:
  en: "{column} is missing in an earlier interval, so the number of a later event is unknown. Fill it in, or use the Andersen–Gill model."
  zh: "较早区间的 {column} 缺失，无法确定其后事件的序次。请补全，或改用 Andersen-Gill 模型。"
ends_at_events:
  en: "Every participant's last row ends in an event. If event-free follow-up was left out, the estimates are biased: add a row from the last event to the end of follow-up, and one for each participant with no event."
  zh: "每例研究对象的最后一行都止于事件。若遗漏了无事件的随访时间，估计值会有偏倚：请补上末次事件至随访结束的一行，并为未发生事件者各补一行。"
