method_full:
  en: "Means were compared by factorial analysis of variance with all interactions and type III sums of squares. Simple effects were tested against the error of the whole model."
  zh: "均数的比较采用含全部交互项的析因设计方差分析（III 型平方和），单独效应以整个模型的误差均方检验。"
  topic: comparison
method_additive:
  en: "Means were compared by analysis of variance with main effects only and type III sums of squares."
  zh: "均数的比较采用只含主效应的方差分析（III 型平方和）。"
  topic: comparison
method_pairs:
  en: "Estimated marginal means, which weight the levels of the other factors equally, were compared in pairs with Bonferroni's adjustment."
  zh: "估计边际均数对其他因素的各水平等权平均，其两两比较以 Bonferroni 法校正。"
  topic: comparison
  cites: [searle1980]
title: {en: "Analysis of variance of {outcome}", zh: "{outcome} 的方差分析"}
source: {en: "Source", zh: "变异来源"}
squares: {en: "Type III sum of squares", zh: "III 型平方和"}
mean_square: {en: "Mean square", zh: "均方"}
eta: {en: "Partial η²", zh: "偏 η²"}
error: {en: "Error", zh: "误差"}
effect_of: {en: "the main effect of {name}", zh: "{name} 的主效应"}
interaction_of: {en: "the {name} interaction", zh: "{name} 的交互作用"}
tested:
  en: "{effect} (F({df1}, {df2}) = {f}; {p})"
  zh: "{effect}（F({df1}, {df2}) = {f}，{p}）"
significant:
  en: "In the analysis of variance of {outcome}, the test was statistically significant for {terms}."
  zh: "{outcome} 的方差分析中，有统计学意义的是：{terms}。"
other:
  en: "For {outcome}, the test was not statistically significant for {terms}."
  zh: "{outcome} 的方差分析中，无统计学意义的是：{terms}。"
pair: {en: "{difference} for {label}", zh: "{label} 为 {difference}"}
pairs:
  en: "The estimated mean difference in {outcome} was {pairs}."
  zh: "{outcome} 的估计均数差：{pairs}。"
title_marginal: {en: "Differences between estimated marginal means", zh: "估计边际均数的两两比较"}
note_marginal:
  en: "Intervals and P values have Bonferroni's adjustment within each factor. A factor with more than 10 levels is left out."
  zh: "置信区间和 P 值在各因素内以 Bonferroni 法校正。多于 10 个水平的因素未列出。"
title_simple:
  en: "Differences by {name}, at each level of the other factors"
  zh: "其他因素各水平下 {name} 的两两比较"
note_simple:
  en: "Intervals and P values have Bonferroni's adjustment within each level of the other factors."
  zh: "置信区间和 P 值在其他因素的每个水平内以 Bonferroni 法校正。"
simple_title: {en: "Simple effects", zh: "单独效应（简单效应）"}
simple_note:
  en: "Each F uses the error of the whole model. P values are not adjusted."
  zh: "各 F 值均使用整个模型的误差均方，P 值未校正。"
factor: {en: "Effect of", zh: "因素"}
within: {en: "Within", zh: "所在水平"}
emmean: {en: "Estimated mean (95% CI)", zh: "估计均数（95% CI）"}
figure_note:
  en: "Points are estimated means, and bars their 95% confidence intervals from the model."
  zh: "点为估计均数，竖线为基于模型的 95% 置信区间。"
interaction:
  en: "The factors interacted, so a main effect averages over effects that differ. Report the simple effects."
  zh: "因素间存在交互作用，主效应只是各不相同的效应的平均。请报告单独效应。"
transform:
  en: "Consider a transformation of the outcome, such as its logarithm."
  zh: "可考虑对结局作变换，如取对数。"
use_additive: {en: "Fit main effects only", zh: "只拟合主效应"}
one_level:
  en: "Only one level of {columns} is left in the complete rows. Check the filter and the missing values, or use one-way analysis of variance."
  zh: "完整数据中 {columns} 只剩一个水平。请检查筛选条件和缺失值，或改用单因素方差分析。"
too_many_levels:
  en: "The factors have more than 200 levels in all. Merge levels, or use a mixed model."
  zh: "各因素的水平合计超过 200 个。请合并水平，或改用混合效应模型。"
too_many_cells:
  en: "The factors form more than {most} combinations. Merge levels, or fit main effects only."
  zh: "各因素的水平组合超过 {most} 个。请合并水平，或只拟合主效应。"
empty_cells:
  en: "A combination of the factors has no complete row, so the interaction cannot be tested in full. Merge levels, or fit main effects only."
  zh: "有的水平组合没有完整数据，无法完整检验交互作用。请合并水平，或只拟合主效应。"
confounded:
  en: "The levels of one factor follow from those of another, so their effects cannot be told apart. Leave one out."
  zh: "一个因素的水平由另一个因素决定，二者的效应无法区分。请去掉其中一个。"
no_replicates:
  en: "There are too few rows to estimate the error. With one row for each combination, as in a randomised block design, fit main effects only."
  zh: "数据太少，无法估计误差。每个水平组合只有一行时（如随机区组设计），请只拟合主效应。"
