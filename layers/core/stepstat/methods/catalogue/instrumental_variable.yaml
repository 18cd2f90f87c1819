family: causal
name: {en: Instrumental variable analysis, zh: 工具变量分析}
summary:
  en: An exposure's effect by two-stage least squares, using something that shifts the exposure and nothing else.
  zh: 借助只影响暴露的工具变量，用两阶段最小二乘法估计暴露的效应。
roles:
  outcome: {use: outcome}
  exposure:
    required: true
    section: null
    taken_from: [predictors]
    help: {en: A number or two groups., zh: 数值变量或二分类变量。}
  instruments:
    use: any
    many: true
    term: true
    reference: true
    taken_from: [predictors]
    label: {en: Instruments, zh: 工具变量}
    help: {en: "Such as the randomised arm, a doctor's preference or a genetic score.", zh: 如随机分组、医生的处方偏好或遗传评分。}
    words: instrumented by, 工具变量
  predictors: {required: false, label: {en: Covariates, zh: 协变量}}
options:
  event: {required: true}
takes: [per, cluster]
assumptions:
  - {en: The instruments are clearly related to the exposure., zh: 工具变量与暴露明显相关。}
  - {en: "They affect the outcome only through the exposure, and share no cause with it.", zh: 工具变量只通过暴露影响结局，且与结局没有共同原因。}
guards: [independent_rows, near_copies]
example: {outcome: pressure, exposure: taken, instruments: [offered], predictors: [age]}
example_table: adherence
tested_against: statsmodels IV2SLS and OLS; the sandwich formula, in NumPy
asked:
  names: >-
    instrumental variable, two stage least squares, 2sls, tsls, complier average causal effect,
    one sample mendelian randomisation, 工具变量法, 工具变量回归, 两阶段最小二乘, 两阶段最小二乘法, 单样本孟德尔随机化
  covers: [ST_LINEAR]
  gives: [timeless]
  questions:
    - Two-stage least squares with outcome pressure, exposure taken instrumented by offered, adjusted for age
