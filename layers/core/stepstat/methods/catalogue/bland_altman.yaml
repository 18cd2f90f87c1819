family: associate
name: {en: Bland-Altman agreement, zh: Bland-Altman 一致性分析}
summary:
  en: The bias and limits of agreement between two ways of measuring one quantity, with the plot.
  zh: 给出同一指标两种测量方法之间的偏倚和一致性界限，并绘制 Bland-Altman 图。
roles:
  variables:
    use: number
    least: 2
    most: 2
    varies: false
    label: {en: Two measurements (first minus second), zh: 两种测量（前者减后者）}
  paired: {}
one_of: [[paired], [variables]]
assumptions:
  - {en: Differences are roughly normal and unrelated to the level., zh: 差值近似正态，且与测量水平无关。}
  - {en: Each row is a different subject., zh: 每行为不同的受试者。}
guards: [independent_rows]
tested_against: "SciPy"
example: {paired: [second_marker, marker]}
asked:
  names: bland altman, limits of agreement, 一致性界限, 一致性限
  gives: [paired, repeated, agree]
