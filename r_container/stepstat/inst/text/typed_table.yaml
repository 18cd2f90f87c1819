title: {en: The counts that were given, zh: 输入的频数}
row: {en: Row, zh: 行}
total: {en: Total, zh: 合计}
of_row: {en: "Data are n (% of the row).", zh: 表中数据为例（占该行的百分比）。}
of_pairs: {en: "Data are pairs (% of all pairs).", zh: 表中数据为对数（占全部配对的百分比）。}
tests_title: {en: Tests of the table, zh: 列联表的检验}
effects_title: {en: "{event}: {pair}", zh: "{event}：{pair}"}
figure: {en: The distribution in each row, zh: 各行的构成比}
exact: {en: "{test}, {p}", zh: "{test}，{p}"}
approximate: {en: "{test}, χ² = {chi2}, {p}", zh: "{test}，χ² = {chi2}，{p}"}
result:
  en: "The proportion in “{event}” was {risk_1} for {first} and {risk_2} for {second} ({tested}). The difference was {rd}, the risk ratio {rr} and the odds ratio {or}."
  zh: "“{event}”所占比例，{first} 为 {risk_1}，{second} 为 {risk_2}（{tested}）。率差为 {rd}，相对危险度为 {rr}，比值比为 {or}。"
result_larger:
  en: "For the association between rows and columns, Cramér's V was {v} ({tested}). The test does not use the order of either."
  zh: "行与列之间关联的 Cramér V 为 {v}（{tested}）。该检验未利用行或列的等级顺序。"
result_paired:
  en: "Of {n} pairs, {risk_1} were positive on the first measurement (first row) and {risk_2} on the second (first column), a difference of {rd}; {test}, {p}."
  zh: "{n} 对中，第一种测量（第 1 行）的阳性率为 {risk_1}，第二种测量（第 1 列）为 {risk_2}，率差为 {rd}；{test}，{p}。"
mcnemar_p: {en: "McNemar's test with continuity correction", zh: 连续性校正 McNemar 检验}
mcnemar_uncorrected_p: {en: "McNemar's test without correction", zh: 未校正的 McNemar 检验}
mcnemar_exact_p: {en: "McNemar's exact test", zh: McNemar 确切检验}
method_mcnemar:
  en: "Paired proportions were compared with McNemar's test with continuity correction, or its exact form when fewer than 25 pairs were discordant. Their difference was given with Tango's score interval."
  zh: "配对率的比较采用连续性校正 McNemar 检验，不一致对数少于 25 时采用确切法；率差的置信区间采用 Tango 得分法。"
  topic: comparison
  cites: [mcnemar1947, tango1998]
discordant: {en: "The test rests on the discordant pairs, which numbered {count}.", zh: "该检验依据不一致的配对，共 {count} 对。"}
totals:
  en: "The last row or column equals the sum of the others. If it holds totals, the result is wrong: remove it and run again."
  zh: "最后一行或一列恰等于其余各行或各列之和。若它是合计，则本结果有误，请删去后重新分析。"
ragged:
  en: "The rows differ in length. Give a count for every cell, with 0 for an empty one."
  zh: "各行的格数不一致。请为每一格填写频数，空格填 0。"
too_small:
  en: "A table needs at least two rows and two columns. Give each row separately."
  zh: "列联表至少需要两行两列。请分行输入。"
not_counts:
  en: "A cell is not a whole number. Give counts of people, not percentages."
  zh: "有的格子不是整数。请填写例数，而不是百分比。"
needs_fourfold:
  en: "Yates's correction and McNemar's test need two rows and two columns. Remove any totals, or choose another test."
  zh: "Yates 校正和 McNemar 检验仅适用于四格表。请删去合计，或改选其他检验。"
empty:
  en: "A row or a column holds only zeros. Remove it; two of each must remain for a test."
  zh: "某行或某列全为 0。请将其删去；检验至少需要两行两列。"
all_agree:
  en: "No pair is discordant, so there is no difference to test. Report the counts."
  zh: "没有不一致的配对，无法检验差异。请直接报告频数。"
