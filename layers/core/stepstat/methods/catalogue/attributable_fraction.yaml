family: causal
name: {en: Population attributable fraction, zh: 人群归因分值}
summary:
  en: The share of cases that would not occur if no one were exposed, adjusted for confounders.
  zh: 在校正混杂因素后，估计若无人暴露则可避免的病例所占的比例。
roles:
  outcome: {use: category}
  exposure:
    use: category
    required: true
    section: null
    taken_from: [predictors]
    help: {en: Its reference level is the unexposed one., zh: 其参照水平即为非暴露。}
  predictors: {required: false, label: {en: Confounders, zh: 混杂因素}}
options:
  event: {required: true}
  sampling:
    type: choice
    choices: [cohort, case_control]
    required: true
    choice_labels:
      cohort: {en: a cohort or a cross-section, zh: 队列或横断面}
      case_control: {en: unmatched cases and controls, zh: 非匹配的病例对照}
    label: {en: How people were sampled, zh: 研究对象的抽样方式}
    told: {en: "The rows are taken to be {value}.", zh: "数据按{value}处理。"}
takes: [splines, cluster, survey]
assumptions:
  - {en: "The exposure is a cause, and every confounder is included.", zh: 暴露是病因，且已纳入全部混杂因素。}
  - {en: "The sample, or its cases, represents the population. In a case-control study the disease is rare.", zh: 样本（或其中的病例）能代表目标人群；病例对照研究还要求疾病罕见。}
guards: [events_per_parameter, independent_rows, near_copies]
example: {outcome: response, exposure: arm, predictors: [age], sampling: cohort}
tested_against: "statsmodels GLM with the formula, in NumPy; Levin’s formula"
asked:
  names: >-
    attributable fraction, population attributable risk, attributable risk percent, 归因分值, 归因分数,
    人群归因分数, 人群归因危险度, 人群归因危险度百分比, 归因危险度百分比
  covers: [ST_LOGISTIC]
  gives: [odds, timeless]
