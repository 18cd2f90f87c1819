family: repeated
name: {en: Generalised linear mixed model, zh: 广义线性混合模型}
summary:
  en: Odds ratios or rate ratios for a yes-or-no, count or graded outcome that is repeated or clustered, with random effects.
  zh: 对重复测量或聚集性的二分类、计数或有序结局，给出含随机效应的比值比或发生率比。
counts: false
roles:
  outcome: {use: outcome}
  predictors: {}
  subject: {}
  random_slope: {}
  nested_in: {}
  crossed_with: {}
  person_time: {excludes: [family=binomial, family=ordinal]}
options:
  event: {}
  family:
    type: choice
    choices: [binomial, poisson, negative_binomial, ordinal]
    choice_labels:
      binomial: {en: "yes or no (binomial; odds ratios)", zh: 二分类（二项分布，给出比值比）}
      poisson: {en: "a count (Poisson; rate ratios)", zh: 计数（Poisson 分布，给出发生率比）}
      negative_binomial: {en: "an overdispersed count (negative binomial; rate ratios)", zh: 过度离散的计数（负二项分布，给出发生率比）}
      ordinal: {en: "ordered grades (proportional odds; odds ratios)", zh: 有序等级（比例优势，给出比值比）}
    by_outcome: {binary: binomial, count: poisson, continuous: ordinal}
    label: {en: Kind of outcome, zh: 结局的类型}
    help: {en: "Left out, it follows from the outcome.", zh: 不指定时按结局自动确定。}
    told: {en: "The outcome is modelled as {value}.", zh: "结局按{value}建模。"}
  order: {like: grades, needs: [family=ordinal]}
  quadrature:
    type: integer
    at_least: 1
    at_most: 100
    label: {en: Points of adaptive quadrature, zh: 自适应求积的节点数}
    help:
      en: 1 is the Laplace approximation. Left out, 25 where the model has one random intercept.
      zh: 取 1 即 Laplace 近似。不指定时，仅含一个随机截距的模型取 25。
    words: quadrature, adaptive quadrature, quadrature points, nagq, 求积节点, 自适应求积
takes: [model_terms]
assumptions:
  - {en: "Subjects are independent, apart from the groups that are named.", zh: 除已指定的分组外，受试者之间相互独立。}
  - {en: Random effects are roughly normal., zh: 随机效应近似正态。}
  - {en: Missed measurements are missing at random., zh: 缺失的测量为随机缺失。}
guards: [events_per_parameter, near_copies]
example_table: visits
example: {outcome: response, predictors: [arm], subject: id}
tested_against: the likelihood, integrated in NumPy
asked:
  names: >-
    glmm, generalised linear mixed, generalized linear mixed, generalized linear mixed model,
    mixed effects logistic, mixed effects logistic regression, mixed logistic, multilevel logistic,
    logistic mixed model, 广义线性混合, 广义线性混合效应模型, 混合效应logistic, 多水平logistic
  covers: [ST_MIXED, ST_LOGISTIC]
  gives: [odds, trend, rate_ratio]
  variants:
    - {key: family, value: poisson, implies: ST_GLMM, words: "mixed effects poisson, poisson mixed model, 混合效应poisson"}
    - {key: family, value: negative_binomial, implies: ST_GLMM, words: "mixed effects negative binomial, negative binomial mixed model, 混合效应负二项"}
    - {key: family, value: ordinal, implies: ST_GLMM, words: "cumulative link mixed model, ordinal mixed model, mixed effects ordinal, clmm, 混合效应有序"}
  questions:
    - GLMM of response on arm, with subject id
