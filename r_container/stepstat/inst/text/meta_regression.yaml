method:
  en: "The {scale} was regressed on {predictors} in a mixed-effects meta-regression, with the residual between-study variance (τ²) estimated by {tau2}."
  zh: "以{scale}为因变量、{predictors} 为自变量作混合效应 Meta 回归，残余的研究间方差（τ²）用 {tau2}估计。"
result:
  en: "In a meta-regression of {k} studies, the {scale} differed by {found}."
  zh: "对 {k} 项研究作 Meta 回归，{scale}的变化：{found}。"
change: {en: "{estimate} (95% CI {range}; {p}) {term}", zh: "{term}为 {estimate}（95% CI {range}，{p}）"}
per: {en: "per {unit} of {column}", zh: "{column} 每增加 1 {unit} 时"}
unit: {en: "unit", zh: "个单位"}
between: {en: "for {column} {versus}", zh: "{column} 中 {versus}"}
joint_f:
  en: "The joint test of the predictors gave F({df}, {left}) = {statistic} ({p})."
  zh: "自变量的联合检验 F({df}, {left}) = {statistic}（{p}）。"
joint_chi2:
  en: "The joint test of the predictors gave χ² = {statistic} (df = {df}; {p})."
  zh: "自变量的联合检验 χ² = {statistic}（df = {df}，{p}）。"
residual:
  en: "For residual heterogeneity, I² was {i2} and τ² was {tau2} (Q = {q}, df = {df}; {p})."
  zh: "残余异质性 I² = {i2}，τ² = {tau2}（Q = {q}，df = {df}，{p}）。"
explained:
  en: "The model accounted for {r2} of the between-study variance."
  zh: "模型解释了研究间方差的 {r2}。"

title: {en: "meta-regression of the {scale}", zh: "{scale}的 Meta 回归"}
coefficient: {en: "Coefficient (95% CI)", zh: "回归系数（95% CI）"}
ratio: {en: "Ratio of {measure}s (95% CI)", zh: "{measure}之比（95% CI）"}
intercept: {en: "Intercept", zh: "截距"}
figure: {en: "the studies’ {scale} against {column}", zh: "各研究{scale}与 {column} 的关系"}
key:
  en: "Each circle is a study, with an area that follows its weight. The line is the meta-regression, with its 95% confidence band."
  zh: "每个圆为一项研究，面积与权重相应。直线为 Meta 回归线，阴影为 95% 置信带。"

ecological:
  en: "These are associations between studies. They may be confounded by other differences, and need not hold between patients."
  zh: "以上为研究层面的关联，可能受研究间其他差异的混杂，未必适用于患者个体。"
few_per_term:
  en: "There were fewer than 10 studies for each coefficient, so chance findings are likely. Use fewer predictors, and report the analysis as exploratory."
  zh: "平均每个回归系数不足 10 项研究，容易出现偶然结果。请减少自变量，并作为探索性分析报告。"
too_many_terms:
  en: "{k} studies are too few for {terms} coefficients and an intercept. Use fewer predictors, or merge levels."
  zh: "{k} 项研究不足以估计 {terms} 个回归系数及截距。请减少自变量或合并水平。"
collinear:
  en: "One predictor follows from the others in these studies. Remove one of them."
  zh: "在这些研究中，有一个自变量可由其他自变量推出。请去掉其中之一。"
constant:
  en: "{column} is the same in all the analysed studies. Remove it."
  zh: "{column} 在纳入分析的研究中取值相同。请将其去掉。"
exact_fit:
  en: "The predictors give every study’s effect exactly, so there is no error to estimate. Check that none was calculated from the effect."
  zh: "自变量恰好决定了每项研究的效应量，无法估计误差。请核实自变量是否由效应量换算而来。"
