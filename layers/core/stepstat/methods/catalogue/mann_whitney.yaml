family: compare
name: {en: Mann-Whitney test, zh: Mann-Whitney U 检验}
summary:
  en: Compares two independent groups by ranks, with the Hodges-Lehmann shift.
  zh: 用秩比较两个独立组，并给出 Hodges-Lehmann 位置差。
roles:
  outcome: {use: any}
  group: {}
options:
  levels: {most: 2}
  continuity:
    excludes: [survey]
    type: boolean
    default: true
    label: {en: Continuity correction, zh: 连续性校正}
takes: [survey]
inputs: [primary]
assumptions:
  - {en: Each row is a different subject., zh: 每行来自不同的受试者。}
  - {en: A shift describes the groups well only if their distributions have a similar shape., zh: 各组分布形状相近时，位置差才能概括组间差异。}
guards: [independent_rows]
tested_against: "Public data, by SciPy or statsmodels"
example: {outcome: creatinine, group: arm}
asked:
  names: mann whitney, mann whitney u, u test, wilcoxon mann whitney, u检验, 曼 惠特尼, 曼惠特尼
  covers: [FLOW_COMPARE]
  gives: [ranked]
