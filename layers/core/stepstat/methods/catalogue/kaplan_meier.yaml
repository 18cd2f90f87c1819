family: survival
name: {en: Kaplan-Meier survival, zh: Kaplan-Meier 生存分析}
summary:
  en: Survival curves with numbers at risk, median survival and the log-rank test, which may be stratified. Can add adjusted curves.
  zh: 绘制带风险人数的生存曲线，给出中位生存时间和 log-rank 检验（可分层），也可绘制校正生存曲线。
roles:
  time: {}
  outcome: {use: category}
  group: {required: false}
  strata:
    needs: [group]
    help:
      en: The log-rank test and the hazard ratio compare people only within a stratum, such as a centre.
      zh: log-rank 检验和风险比只在同一层（如同一中心）内比较。
  predictors:
    required: false
    from_flows: false
    needs: [group]
    excludes: [strata, entry]
    label: {en: Adjust the curves for, zh: 校正生存曲线的变量}
    help:
      en: Adds curves in which every group has the same mix of these variables, from a Cox model.
      zh: 用 Cox 模型另绘校正曲线，使各组在这些变量上的构成相同。
options:
  event: {required: true}
  levels: {}
  time_unit: {}
  survival_at: {}
  conf_type:
    type: choice
    choices: [log, log-log]
    default: log
    label: {en: Transform for the intervals, zh: 置信区间的变换方式}
  e_value: {needs: [predictors]}
takes: [entry, landmark]
assumptions:
  - {en: Censoring is unrelated to prognosis., zh: 删失与预后无关。}
guards: [independent_rows, near_copies]
tested_against: "Public data, by SciPy or statsmodels"
example: {time: followup, outcome: died, group: arm, time_unit: months, survival_at: [12]}
asked:
  names: kaplan meier, km, k m, log rank, logrank, survival curve, 生存曲线, 时序检验, 对数秩
  gives: [survival, median_survival]
  variants:
    - {key: conf_type, value: log-log, words: "log log"}
  questions:
    - Kaplan-Meier curves by arm with 1-year survival. followup is in months.
    - 按arm画生存曲线，给出1年生存率，followup单位是月
