family: models
name: {en: Linear mixed model, zh: 线性混合效应模型}
summary:
  en: Differences and slopes in a numeric outcome that is measured repeatedly, with random effects for subjects.
  zh: 对重复测量的连续结局估计差值和斜率，并纳入受试者的随机效应。
counts: false
roles:
  outcome: {if_binary: ST_GEE}
  predictors: {}
  subject: {}
  random_slope: {}
  nested_in: {}
  crossed_with: {}
options:
  estimation:
    type: choice
    choices: [REML, ML]
    default: REML
    label: {en: Estimation, zh: 估计方法}
takes: [model_terms]
assumptions:
  - {en: Subjects are independent., zh: 受试者之间相互独立。}
  - {en: Random effects and residuals are roughly normal., zh: 随机效应和残差近似正态。}
  - {en: Missed measurements are missing at random., zh: 缺失的测量为随机缺失。}
guards: [near_copies]
tested_against: "Public data, by SciPy or statsmodels"
example:
  stack: {columns: {bp0: 0, bp4: 4, bp8: 8}, values_to: bp, times_to: week}
  outcome: bp
  predictors: [arm, week]
  subject: id
  interaction: [arm, week]
asked:
  names: >-
    mixed model, mixed effect, linear mixed, multilevel, lmm, random intercept, random effect,
    own intercept, 混合模型, 混合效应, 线性混合, 混合线性模型, 多水平模型,
    随机截距, 随机效应
  covers: [ST_LINEAR]
  gives: [trend]
  variants:
    - {key: estimation, value: ML, words: "maximum likelihood, 最大似然, 极大似然"}
    - {key: estimation, value: REML, words: "reml, restricted maximum likelihood, 限制性最大似然"}
