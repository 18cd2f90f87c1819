family: survival
name: {en: Weighted log-rank test, zh: 加权 log-rank 检验}
summary:
  en: Compares survival curves with more weight on early or late events, by the Gehan-Breslow, Tarone-Ware, Peto-Peto or Fleming-Harrington test.
  zh: 用 Gehan-Breslow、Tarone-Ware、Peto-Peto 或 Fleming-Harrington 检验比较生存曲线，对早期或晚期事件赋予更大权重。
roles:
  time: {}
  outcome: {use: category}
  group: {}
options:
  event: {required: true}
  levels: {contrast: false}
  time_unit: {}
  weighting:
    type: choice
    choices: [gehan, tarone_ware, peto, fleming_harrington]
    default: gehan
    choice_labels:
      gehan: {en: Gehan-Breslow (generalised Wilcoxon), zh: Gehan-Breslow（广义 Wilcoxon）}
      tarone_ware: {en: Tarone-Ware, zh: Tarone-Ware}
      peto: {en: Peto-Peto, zh: Peto-Peto}
      fleming_harrington: {en: Fleming-Harrington, zh: Fleming-Harrington}
    label: {en: Weights, zh: 权重}
    help:
      en: The first three stress early events. For a late effect, take Fleming-Harrington with ρ = 0 and γ = 1.
      zh: 前三种侧重早期事件。考察延迟效应时，可选 Fleming-Harrington 并取 ρ = 0、γ = 1。
  rho:
    type: number
    required: true
    at_least: 0
    at_most: 5
    needs: [weighting=fleming_harrington]
    label: {en: "ρ, the stress on early events", zh: ρ（对早期事件的侧重程度）}
  gamma:
    type: number
    required: true
    at_least: 0
    at_most: 5
    needs: [weighting=fleming_harrington]
    label: {en: "γ, the stress on late events", zh: γ（对晚期事件的侧重程度）}
takes: [strata]
assumptions:
  - {en: Censoring is unrelated to prognosis., zh: 删失与预后无关。}
  - {en: The weights were chosen before the curves were seen., zh: 权重在看到生存曲线之前已确定。}
guards: [independent_rows, near_copies]
example: {time: followup, outcome: died, group: arm, time_unit: months}
tested_against: statsmodels survdiff
asked:
  names: >-
    weighted log rank, weighted logrank, gehan, gehan breslow, gehan wilcoxon, gehan breslow wilcoxon,
    generalised wilcoxon, generalized wilcoxon, breslow test, 加权log rank, 加权logrank, 加权对数秩,
    加权时序检验, breslow检验, 广义wilcoxon
  covers: [ST_KAPLAN_MEIER]
  gives: [survival, median_survival]
  settings:
    rho: rho, ρ
    gamma: gamma, γ
  variants:
    - {key: weighting, value: tarone_ware, implies: ST_WEIGHTED_LOG_RANK, words: "tarone ware"}
    - {key: weighting, value: peto, implies: ST_WEIGHTED_LOG_RANK, words: "peto peto, peto prentice"}
    - {key: weighting, value: fleming_harrington, implies: ST_WEIGHTED_LOG_RANK, words: "fleming harrington"}
  questions:
    - Weighted log-rank test of died by arm. followup is in months.
