name_binomial: {en: mixed-effects logistic regression, zh: 混合效应 Logistic 回归}
name_poisson: {en: mixed-effects Poisson regression, zh: 混合效应 Poisson 回归}
name_negative_binomial: {en: mixed-effects negative binomial regression, zh: 混合效应负二项回归}
name_ordinal: {en: mixed-effects ordinal logistic regression, zh: 混合效应有序 Logistic 回归}
conditional:
  en: "Estimates are subject-specific: they compare subjects with the same random effects."
  zh: "估计值为个体特异效应，即随机效应相同的个体之间的比较。"
person_time:
  en: "Only a model of counts takes person_time. Choose the Poisson or negative binomial family, or remove it."
  zh: "只有计数结局的模型可使用 person_time。请改用 Poisson 或负二项分布族，或去掉该设置。"
binary:
  en: "{column} is a yes-or-no outcome. Use the binomial family, or give person_time to model a rate."
  zh: "{column} 是二分类结局。请改用二项分布族；若要分析发生率，请指定 person_time。"
use_binomial: {en: Use the binomial family, zh: 改用二项分布族}
many_values:
  en: "{column} has {count} values, and an ordered outcome may have at most 20. Choose the Poisson or negative binomial family for a count, or a linear mixed model for a measurement."
  zh: "{column} 有 {count} 个取值，而有序结局最多 20 个等级。计数结局请改用 Poisson 或负二项分布族，连续结局请改用线性混合效应模型。"
no_quadrature:
  en: "Adaptive quadrature needs a single random intercept, and is not available for the negative binomial family. Use the Laplace approximation."
  zh: "自适应求积法只适用于仅含一个随机截距的模型，且不适用于负二项分布族。请改用 Laplace 近似。"
use_laplace: {en: Use the Laplace approximation, zh: 改用 Laplace 近似}
no_solution:
  en: "The mixed model did not converge. Use fewer random effects or predictors, or use GEE."
  zh: "混合效应模型未收敛。请减少随机效应或自变量，或改用广义估计方程。"
laplace_rough:
  en: "With few rows for each subject and much variation between subjects, the Laplace approximation can bias the estimates. Compare them with a model that has one random intercept and adaptive quadrature."
  zh: "每名受试者的观测较少且个体间变异较大时，Laplace 近似可使估计值产生偏倚。建议与仅含随机截距、采用自适应求积法的模型比较。"
dispersion:
  en: "Given the random effects, the Pearson dispersion was {ratio}."
  zh: "给定随机效应后，Pearson 离散系数为 {ratio}。"
overdispersion:
  en: "The counts varied more than a Poisson mixed model allows (dispersion {ratio}), so the confidence intervals are too narrow. Use the negative binomial family."
  zh: "计数的变异大于 Poisson 混合效应模型的假定（离散系数 {ratio}），置信区间偏窄。请改用负二项分布族。"
use_negative_binomial: {en: Use the negative binomial family, zh: 改用负二项分布族}
theta:
  en: "The negative binomial parameter θ was {theta}; the intervals take it as known."
  zh: "负二项分布的参数 θ 为 {theta}；计算置信区间时将其视为已知。"
proportional:
  en: "Proportional odds were assumed, and not tested."
  zh: "模型假定比例优势成立，该假定未作检验。"
