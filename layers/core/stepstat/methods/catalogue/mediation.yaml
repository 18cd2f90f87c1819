family: causal
name: {en: Mediation analysis, zh: 中介分析}
summary:
  en: Divides an exposure's effect into the part that passes through one mediator and the rest.
  zh: 把暴露的总效应分解为经由一个中介变量的间接效应和其余的直接效应。
roles:
  outcome: {use: outcome}
  exposure:
    required: true
    section: null
    taken_from: [predictors]
    help: {en: A number or two groups., zh: 数值变量或二分类变量。}
  mediator:
    use: outcome
    term: true
    reference: true
    taken_from: [predictors]
    label: {en: Mediator, zh: 中介变量}
    help: {en: "A number or a yes-or-no state, measured after the exposure and before the outcome.", zh: 数值变量或二分类变量，在暴露之后、结局之前测得。}
    words: mediator, mediating variable, mediated by, mediated through, 中介变量, 中介因素
  predictors: {required: false, label: {en: Covariates, zh: 协变量}}
options:
  event: {required: true}
  ci:
    type: choice
    choices: [bootstrap, sobel]
    default: bootstrap
    choice_labels:
      bootstrap: {en: percentile bootstrap, zh: 百分位 Bootstrap 法}
      sobel: {en: Sobel (linear models only), zh: Sobel 法（仅限线性模型）}
    label: {en: Interval of the indirect effect, zh: 间接效应置信区间的算法}
  resamples:
    type: integer
    default: 1000
    at_least: 100
    at_most: 10000
    excludes: [ci=sobel]
    label: {en: Bootstrap resamples, zh: Bootstrap 重抽样次数}
  interacting:
    type: boolean
    excludes: [ci=sobel]
    label: {en: Let the exposure and the mediator interact, zh: 纳入暴露与中介变量的交互作用}
takes: [per]
random: true
assumptions:
  - {en: "The exposure came before the mediator, and the mediator before the outcome.", zh: 暴露先于中介变量，中介变量先于结局。}
  - {en: "The covariates include every common cause of any two of them, and the exposure affects none of these.", zh: 协变量包含三者中任意两者的全部共同原因，且这些协变量不受暴露影响。}
guards: [events_per_parameter, independent_rows, near_copies]
example: {outcome: bp8, exposure: arm, mediator: bp4, predictors: [bp0]}
tested_against: statsmodels OLS and Logit, with the mediation formula in NumPy; the JOBS II data
asked:
  names: >-
    mediation, causal mediation, causal mediation analysis, mediation effect, mediating effect, indirect effect,
    proportion mediated, 中介效应, 中介效应分析, 中介作用, 间接效应
  covers: [ST_LINEAR, ST_LOGISTIC]
  gives: [timeless]
  variants:
    - {key: ci, value: sobel, implies: ST_MEDIATION, words: "sobel, sobel test, sobel检验"}
  questions:
    - Mediation analysis with outcome bp8, exposure arm and mediator bp4, adjusted for bp0
    - 中介分析：结局bp8，暴露arm，中介变量bp4，校正bp0
glossary:
  mediation:
    names: [indirect effect, direct effect, proportion mediated, 间接效应, 直接效应, 中介比例]
    en: The indirect effect is the part of an exposure's effect that passes through a mediator, and the direct effect is the rest. The proportion mediated is the indirect effect divided by their sum.
    zh: 间接效应是暴露经由中介变量产生的那部分效应，直接效应是其余部分；中介比例为间接效应占二者之和的比例。
