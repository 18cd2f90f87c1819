last: {en: "{outcome} was measured {where} for {counts}.", zh: "{where}有 {outcome} 测量值者：{counts}。"}
count: {en: "{count} of {n} {group}", zh: "{group} {n} 例中有 {count}"}
table: {en: "Participants with {outcome} measured at each visit", zh: "各次访视有 {outcome} 测量值的人数"}
note:
  en: "Percentages are of all participants in that arm who have a row in the data."
  zh: "百分比的分母为该组在数据中有记录的全部受试者。"
