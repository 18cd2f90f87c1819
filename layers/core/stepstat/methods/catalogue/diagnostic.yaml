family: diagnose
name: {en: Diagnostic accuracy, zh: 诊断试验评价}
summary:
  en: Sensitivity, specificity, predictive values and likelihood ratios of a test against a reference standard.
  zh: 对照参考标准，给出诊断试验的灵敏度、特异度、预测值和似然比。
roles:
  outcome: {use: category, label: {en: Reference standard, zh: 参考标准（金标准）}}
  test: {use: outcome, label: {en: Index test, zh: 待评价试验}}
options:
  event: {required: true}
  positive: {type: event, of: [test], label: {en: Positive test result, zh: 试验的阳性水平}}
  cutoff:
    type: number
    label: {en: "Cut-off of a numeric test, itself positive", zh: 数值型试验的截断值（等于该值为阳性）}
  direction:
    type: choice
    choices: [higher, lower]
    default: higher
    label: {en: Side of the cut-off that is positive, zh: 截断值哪一侧为阳性}
  prevalence:
    type: number
    above: 0
    below: 1
    label: {en: Prevalence for predictive values, zh: 用于计算预测值的患病率}
  conf_type:
    type: choice
    choices: [wilson, exact]
    default: wilson
    label: {en: Intervals of proportions, zh: 比例的置信区间算法}
assumptions:
  - {en: The reference standard is correct and does not use the test., zh: 参考标准准确，且不依赖待评价试验。}
  - {en: Any cut-off was fixed in advance., zh: 截断值为事先确定。}
guards: [independent_rows]
tested_against: "statsmodels"
example: {outcome: response, test: rapid_test, prevalence: 0.1}
asked:
  names: >-
    how sensitive, sensitivity, specificity, ppv, npv, predictive value, diagnostic accuracy,
    likelihood ratios of, positive likelihood ratio, negative likelihood ratio, true positive rate,
    true negative rate, 似然比, 阳性似然比, 阴性似然比, 真阳性率, 真阴性率,
    灵敏度, 敏感度, 敏感性, 特异度, 特异性, 阳性预测值, 阴性预测值,
    诊断准确性
  gives: [agree, screen]
  settings:
    cutoff: cut off, cutoff, cut point, threshold, 截断值, 界值, 切点, 阈值, 临界值
