events:
  en: "There were {count} participants with {event} during follow-up."
  zh: "随访期间发生 {event} 者 {count} 例。"
keep_times: {en: Keep only the times that the data cover, zh: 只保留数据能够支持的时间点}
no_horizon:
  en: "A risk needs a time, such as 5 years. Give one or more times, in the unit of the follow-up."
  zh: "风险须对应一个时间点（如 5 年）。请按随访时间的单位给出一个或多个时间点。"
beyond_follow_up:
  en: "Fewer than two people were followed past {when} without {event}; the longest follow-up is {last}. Choose an earlier time, and check that it is in the unit of the follow-up."
  zh: "随访超过 {when} 且未发生 {event} 者不足两例，最长随访为 {last}。请选择更早的时间点，并核对其单位是否与随访时间一致。"
before_events:
  en: "Fewer than two people had {event} by {when}; the longest follow-up is {last}. Choose a later time, and check that it is in the unit of the follow-up."
  zh: "{when} 内发生 {event} 者不足两例，最长随访为 {last}。请选择更晚的时间点，并核对其单位是否与随访时间一致。"
few_at_horizon:
  en: "At {when}, {cases} people had had the event and {controls} were still followed without it. With fewer than 10 of either, the estimates are unstable and their intervals too narrow. Prefer a time with more of both."
  zh: "至 {when}，已发生事件者 {cases} 例，仍在随访且未发生事件者 {controls} 例。任一方不足 10 例时，估计值不稳定，置信区间偏窄。建议选择两者例数都较多的时间点。"
failed_resamples:
  en: "A model could be fitted in only {used} of {count} resamples, so the correction is uncertain. Merge rare categories or use fewer predictors."
  zh: "{count} 次重抽样中仅 {used} 次能够拟合模型，校正结果不够可靠。请合并例数少的类别，或减少自变量。"
