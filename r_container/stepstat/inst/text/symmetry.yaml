bowker: {en: "Bowker's test of symmetry", zh: "Bowker 对称性检验"}
stuart_maxwell: {en: "Stuart-Maxwell test", zh: "Stuart-Maxwell 检验"}
method_bowker:
  en: "Paired categories were compared by the McNemar-Bowker test of symmetry, without continuity correction."
  zh: "配对多分类资料的比较采用 McNemar-Bowker 对称性检验，未作连续性校正。"
  topic: comparison
  cites: [bowker1948]
method_stuart_maxwell:
  en: "The distributions of paired categories were compared by the Stuart-Maxwell test of marginal homogeneity."
  zh: "配对多分类资料边际分布的比较采用 Stuart-Maxwell 检验。"
  topic: comparison
  cites: [stuart1955]
method_intervals:
  en: "The difference in each category's share had Tango's score confidence interval."
  zh: "各类别构成比之差的置信区间采用 Tango 得分法。"
  topic: comparison
  cites: [tango1998]
changed:
  en: "The category differed between {first} and {second} in {count} of {n} pairs."
  zh: "{n} 对数据中，{first} 与 {second} 的类别不一致者有 {count} 对。"
bowker_yes:
  en: "These differences ran more often in one direction than in the other (Bowker's χ² = {chi2}, df = {df}; {p})."
  zh: "不一致的方向不对称，差异有统计学意义（Bowker χ² = {chi2}，df = {df}，{p}）。"
bowker_no:
  en: "These differences showed no statistically significant asymmetry (Bowker's χ² = {chi2}, df = {df}; {p})."
  zh: "不一致方向的不对称性无统计学意义（Bowker χ² = {chi2}，df = {df}，{p}）。"
stuart_maxwell_yes:
  en: "The two distributions differed (Stuart-Maxwell χ² = {chi2}, df = {df}; {p})."
  zh: "两者的边际分布不同，差异有统计学意义（Stuart-Maxwell χ² = {chi2}，df = {df}，{p}）。"
stuart_maxwell_no:
  en: "The two distributions did not differ significantly (Stuart-Maxwell χ² = {chi2}, df = {df}; {p})."
  zh: "两者边际分布的差异无统计学意义（Stuart-Maxwell χ² = {chi2}，df = {df}，{p}）。"
tests_title: {en: "Tests of symmetry and of marginal homogeneity", zh: "对称性检验与边际齐性检验"}
tests_note:
  en: "The first row is the reported test. Two mirrored cells that are both empty add no degree of freedom to Bowker's test. Neither test uses the order of the categories, or measures agreement."
  zh: "第一行为所报告的检验。对称位置上均为 0 的两个格子不计入 Bowker 检验的自由度。两种检验均不利用类别的顺序，也不评价一致性。"
counts_title:
  en: "Number of pairs, by {first} (rows) and {second} (columns)"
  zh: "{first}（行）与 {second}（列）的配对频数表"
margins_title: {en: "Share of each category", zh: "各类别的构成比"}
category: {en: "Category", zh: "类别"}
n_percent: {en: "{name}, n (%)", zh: "{name}，例（%）"}
difference: {en: "Difference, percentage points (95% CI)", zh: "差值，百分点（95% CI）"}
margins_note:
  en: "The difference is the first share minus the second. The intervals are not adjusted for their number."
  zh: "差值为前者减后者，置信区间未作多重比较校正。"
few_discordant:
  en: "There were few discordant pairs for a table of this size, so the P values are rough. Merge similar categories or, with two, use McNemar's exact test."
  zh: "相对于表格的大小，不一致的对子较少，P 值不够准确。请合并相近的类别；只有两类时请用 McNemar 精确检验。"
no_discordant:
  en: "No pair is discordant, so there is nothing to test. Check that one measurement is not a copy of the other."
  zh: "没有不一致的对子，无法检验。请核对二者是否互为副本。"
codings_differ:
  en: "{columns} do not code their categories in the same way. Give both columns the same levels."
  zh: "{columns} 对类别的编码不一致。请将两列改为相同的水平。"
lone_levels:
  en: "Only one of the two columns has {levels}. If the other spells a category differently, give both the same levels."
  zh: "{levels} 只出现在其中一列。若是同一类别的不同写法，请将两列改为相同的水平。"
too_many_levels:
  en: "This analysis takes at most {most} categories. Merge them or, for a measurement, use the Wilcoxon signed-rank test."
  zh: "本分析最多处理 {most} 个类别。请合并类别；若为计量资料，请改用 Wilcoxon 符号秩检验。"
