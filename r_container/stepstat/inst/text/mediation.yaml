method:
  en: "Mediation was analysed with {first} for the mediator and {second} for the outcome, fitted to the same participants with the same covariates."
  zh: "中介分析中，中介变量用 {first} 建模，结局用 {second} 建模，两个模型的研究对象和协变量相同。"
method_product:
  en: "The indirect effect was the product of the coefficients."
  zh: "间接效应用系数乘积法估计。"
  cites: [baron1986]
method_formula:
  en: "Natural indirect and direct effects were differences in the mean outcome, from the mediation formula, averaged over the sample and over the two values of the exposure that were compared (for a measurement, from its mean upwards)."
  zh: "按中介公式估计自然间接效应和自然直接效应，以结局均值之差表示，并对全部样本和所比较的两个暴露水平（连续型暴露自其均值起算）取平均。"
  cites: [imai2010]
method_additive: {en: "The exposure and the mediator were assumed not to interact.", zh: "假定暴露与中介变量无交互作用。"}
method_interacting: {en: "The outcome model included the interaction of the exposure and the mediator.", zh: "结局模型纳入暴露与中介变量的交互项。"}
method_bootstrap:
  en: "Confidence intervals came from the percentile bootstrap with {count} resamples."
  zh: "置信区间用百分位 Bootstrap 法估计（重抽样 {count} 次）。"
method_sobel:
  en: "Its confidence interval and P value used the first-order Sobel standard error."
  zh: "间接效应的置信区间和 P 值基于一阶 Sobel 标准误。"
  cites: [sobel1982]
method_t:
  en: "The direct and total effects had the t intervals of the linear models with and without the mediator."
  zh: "直接效应和总效应的置信区间分别取自含与不含中介变量的线性模型（t 分布）。"
result:
  en: "For {term}, the indirect effect on {outcome} through {mediator}, as a {scale}, was {indirect}; the direct effect was {direct} and the total effect {total}."
  zh: "以{scale}表示，{term} 经 {mediator} 对 {outcome} 的间接效应为 {indirect}，直接效应为 {direct}，总效应为 {total}。"
result_share: {en: "The proportion mediated was {share}.", zh: "中介比例为 {share}。"}
table: {en: "Mediation by {mediator} of the association of {exposure} with {outcome}", zh: "{mediator} 在 {exposure} 与 {outcome} 关联中的中介效应"}
note: {en: "Effects are for {term}.", zh: "各效应均针对 {term}。"}
row_indirect: {en: "Indirect effect through {mediator}", zh: "经 {mediator} 的间接效应"}
row_direct: {en: Direct effect, zh: 直接效应}
row_total: {en: Total effect, zh: 总效应}
row_proportion: {en: Proportion mediated, zh: 中介比例}
arrow_direct: {en: "Direct effect: {value}", zh: "直接效应：{value}"}
arrow_indirect: {en: "Indirect effect: {value}", zh: "间接效应：{value}"}
figure_note:
  en: "Brackets hold 95% confidence intervals. The upper arrows show coefficients (β) or odds ratios (OR). Each effect is a {scale}."
  zh: "括号内为 95% 置信区间。上方箭头为回归系数（β）或比值比（OR），直接效应和间接效应以{scale}表示。"
untestable:
  en: "These effects are causal only if the exposure preceded the mediator, the mediator preceded the outcome, and nothing unmeasured confounds them. Randomising the exposure does not ensure this for the mediator."
  zh: "只有当暴露先于中介变量、中介变量先于结局且不存在未测量的混杂时，上述效应才可作因果解释。即使暴露经随机分配，中介变量与结局之间仍可能存在混杂。"
lost: {en: "The models could not be fitted in {count} resamples, which were left out.", zh: "有 {count} 次重抽样无法拟合模型，未计入。"}
interaction: {en: "The Wald test of interaction between the exposure and the mediator gave {p}.", zh: "暴露与中介变量交互作用的 Wald 检验：{p}。"}
interaction_untested: {en: "The interaction between the exposure and the mediator could not be tested.", zh: "无法检验暴露与中介变量的交互作用。"}
mediator_interacts:
  en: "The mediator's effect differed by the exposure ({p}), which the model did not allow for. Include their interaction."
  zh: "中介变量的效应随暴露而不同（{p}），而模型未考虑这一点。建议纳入二者的交互项。"
unclear_total:
  en: "The interval of the total effect included zero, so the proportion mediated is unstable and has no interval. Report the indirect effect itself."
  zh: "总效应的置信区间包含 0，中介比例不稳定，故不给出其置信区间。建议直接报告间接效应。"
opposite_effects:
  en: "The indirect and direct effects had opposite signs, so no proportion mediated is given. Report the two effects."
  zh: "间接效应与直接效应方向相反，故不给出中介比例。请分别报告两种效应。"
sobel_is_linear:
  en: "The Sobel interval needs a numeric mediator and a numeric outcome. Use the bootstrap."
  zh: "Sobel 法要求中介变量和结局均为连续变量。请改用 Bootstrap 法。"
unstable:
  en: "The models could not be fitted in over 5% of the resamples. Use fewer covariates, or an exposure and a mediator with no rare level."
  zh: "超过 5% 的重抽样无法拟合模型。请减少协变量，或改用没有罕见水平的暴露和中介变量。"
use_bootstrap: {en: Use the bootstrap, zh: 改用 Bootstrap 法}
use_interaction: {en: Include the interaction, zh: 纳入交互项}
