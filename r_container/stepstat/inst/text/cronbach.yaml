method:
  en: "Internal consistency was measured by Cronbach's alpha, with Feldt's confidence interval, among participants who answered every item. Items were assessed by their corrected item-total correlations and by alpha with the item deleted."
  zh: "内部一致性采用 Cronbach α 系数评价，置信区间采用 Feldt 法，仅纳入全部条目均作答者。条目分析采用校正的条目-总分相关系数和删除该条目后的 α 系数。"
  topic: comparison
  cites: [cronbach1951, feldt1965]
result:
  en: "Cronbach's alpha for the {count} items was {alpha}."
  zh: "全部 {count} 个条目的 Cronbach α 系数为 {alpha}。"
of_subscale: {en: "{alpha} for subscale {number}", zh: "分量表 {number} 为 {alpha}"}
result_subscales: {en: "It was {parts}.", zh: "{parts}。"}
whole: {en: All items, zh: 全部条目}
title: {en: Internal consistency, zh: 内部一致性}
scale: {en: Scale, zh: 量表}
count: {en: Items, zh: 条目数}
alpha: {en: Cronbach's alpha (95% CI), zh: Cronbach α（95% CI）}
standardised: {en: Standardised alpha, zh: 标准化 α}
mean_r: {en: Mean inter-item correlation, zh: 条目间平均相关系数}
total: {en: "Total score, mean (SD)", zh: 总分均数（标准差）}
floor: {en: At the lowest score, zh: 得最低分者}
ceiling: {en: At the highest score, zh: 得最高分者}
members: {en: "{name}: {columns}.", zh: "{name}：{columns}。"}
items_title: {en: Item analysis, zh: 条目分析}
score: {en: Mean (SD), zh: 均数（标准差）}
rest: {en: Corrected item-total correlation, zh: 校正的条目-总分相关系数}
without: {en: Alpha if deleted, zh: 删除后的 α}
items_note:
  en: Each item is correlated with the sum of the other items of its scale, after any reversal.
  zh: 各条目（反向计分后）与所在量表其余条目之和求相关。
assumed:
  en: "Alpha assumes that the items measure one trait equally well. It rises with the number of items, and does not show that there is only one trait."
  zh: "α 系数假定各条目同等程度地测量同一特质。它随条目数增加而升高，不能证明量表是单维的。"
weak_items:
  en: "The corrected item-total correlation was below 0.3 for {columns}. Review the wording and scoring of such items."
  zh: "{columns} 的校正条目-总分相关系数低于 0.3。请检查这些条目的表述和计分。"
no_total:
  en: "Some items ran against the scale as a whole, though not against their own subscale, so alpha for all items means little. Report the subscales separately."
  zh: "部分条目与所在分量表方向一致，但与整个量表方向相反，全部条目的 α 系数意义不大。请分别报告各分量表。"
unlike_items:
  en: "The items' standard deviations differed more than threefold, so a few items dominate alpha. Check for a total score or a code for missing among them, or report the standardised alpha."
  zh: "各条目的标准差相差 3 倍以上，α 系数主要由少数条目决定。请检查是否混入总分或缺失值编码，或报告标准化 α。"
repeated_items:
  en: "Some items can be calculated exactly from the others, which may inflate alpha. Leave out any total score or repeated column, and have more participants than items."
  zh: "部分条目可由其他条目完全算出，可能使 α 系数偏高。请去掉总分或重复的列，并保证例数多于条目数。"
few_rows:
  en: "With fewer than 30 participants, alpha is imprecise. Judge it by its lower confidence limit."
  zh: "不足 30 例，α 系数的估计不够精确。请依据置信区间下限判断。"
constant_total:
  en: "The items cancel out, so that everyone has the same total and alpha is undefined. Reverse the items that are worded the other way, and leave out repeated ones."
  zh: "条目得分相互抵消，所有人的总分相同，α 系数无定义。请将反向条目反向计分，并去掉重复的条目。"
