family: causal
name: {en: Doubly robust estimation, zh: 双重稳健估计}
summary:
  en: The average effect of a treatment, from a propensity score and an outcome model of which only one need be right (AIPW).
  zh: 结合倾向性评分与结局模型估计平均处理效应（AIPW），两个模型中有一个正确即可。
roles:
  outcome: {use: outcome}
  group: {}
  predictors: {label: {en: Confounders, zh: 混杂因素}}
options:
  event: {required: true}
  levels: {most: 2, label: {en: "Treated level, then control level", zh: 处理组水平和对照组水平（按此顺序）}}
takes: [splines, e_value]
assumptions:
  - {en: "Every confounder is included, and was measured before treatment.", zh: 已纳入全部混杂因素，且均在处理前测得。}
  - {en: Each patient could have had either treatment., zh: 每位患者都有可能接受任一种处理。}
  - {en: The model of the treatment or that of the outcome is right., zh: 处理模型和结局模型中至少有一个正确。}
guards: [events_per_parameter, independent_rows, near_copies]
example: {outcome: response, group: arm, predictors: [age, sex]}
tested_against: statsmodels TreatmentEffect; stacked estimating equations, in NumPy
asked:
  names: >-
    doubly robust, double robust, aipw, aiptw, augmented inverse probability weighting, augmented ipw,
    双重稳健, 双稳健, 双稳健估计, 增强逆概率加权
  covers: [ST_PROPENSITY, ST_LOGISTIC, ST_LINEAR]
  gives: [risk_ratio, timeless]
  questions:
    - Doubly robust comparison of response by arm, adjusted for age and sex
    - 用双重稳健估计比较arm两组的response，校正age和sex
