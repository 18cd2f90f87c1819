method_cohort:
  en: "The attributable fraction compared the cases observed with those that the logistic model predicted if everyone were unexposed."
  zh: "将实际病例数与 Logistic 模型预测的无人暴露时的病例数相比较，计算归因分值。"
  cites: [greenland1993]
method_case_control:
  en: "The attributable fraction was computed from the exposure of the cases and the model's odds ratios, which stood for risk ratios."
  zh: "以模型的比值比近似相对危险度，结合病例的暴露分布计算归因分值。"
  cites: [greenland1993]
method_interval:
  en: "Its confidence interval was formed on the scale of log(1 − fraction), with a linearised standard error that allowed for the sampling of exposure and covariates."
  zh: "其置信区间在 log(1 − 归因分值) 尺度上计算，标准误用线性化法估计，并考虑了暴露和协变量的抽样误差。"
paf: {en: Population attributable fraction, zh: 人群归因分值}
exposed_fraction: {en: Attributable fraction among the exposed, zh: 暴露者的归因分值}
cases_exposed: {en: Share of cases who were exposed, zh: 病例中暴露者的比例}
odds: {en: "Odds ratio, {term}", zh: "比值比（{term}）"}
result:
  en: "The population attributable fraction of {outcome} for {exposure}, taking {unexposed} as unexposed, was {value}; among the exposed the fraction was {exposed}."
  zh: "以 {unexposed} 为非暴露，{exposure} 对 {outcome} 的人群归因分值为 {value}，暴露者的归因分值为 {exposed}。"
table: {en: "Fraction of {outcome} attributable to {exposure}", zh: "{exposure} 对 {outcome} 的归因分值"}
note: {en: "Everyone else is compared with {unexposed}.", zh: "以 {unexposed} 为非暴露。"}
untestable:
  en: "An attributable fraction counts preventable cases only if the exposure is a cause and nothing unmeasured confounds it. Fractions for different exposures do not add up."
  zh: "只有当暴露确为病因且不存在未测量的混杂时，归因分值才表示可预防的病例比例。不同暴露的归因分值不能相加。"
negative_fraction:
  en: "The fraction is negative: the model expects more cases without the exposure. If the reference level is not the unexposed one, change it."
  zh: "归因分值为负，即模型预计无暴露时病例反而更多。若参照水平并非非暴露水平，请更改参照水平。"
