family: compare
name: {en: Adjustment of many P values, zh: 多个 P 值的校正}
summary:
  en: Corrects typed P values for multiple testing, by Holm, Bonferroni or the false discovery rate. It needs no data.
  zh: 对输入的多个 P 值作多重检验校正（Holm、Bonferroni 或错误发现率），无需数据。
counts: false
options:
  p_values:
    type: series
    required: true
    at_least: 0
    at_most: 1
    label: {en: P values, zh: 各 P 值}
    help: {en: "Give every test of the family, with all its decimals.", zh: 请给出同一族的全部检验，并保留全部小数位。}
  test_names: {type: names, label: {en: Names of the tests, zh: 各检验的名称}}
  correction:
    type: choice
    choices: [holm, bonferroni, sidak, hochberg, hommel, bh, by]
    default: holm
    choice_labels:
      holm: {en: Holm, zh: Holm 法}
      bonferroni: {en: Bonferroni, zh: Bonferroni 法}
      sidak: {en: Šidák, zh: Šidák 法}
      hochberg: {en: Hochberg, zh: Hochberg 法}
      hommel: {en: Hommel, zh: Hommel 法}
      bh: {en: Benjamini-Hochberg (false discovery rate), zh: Benjamini-Hochberg 法（错误发现率）}
      by: {en: Benjamini-Yekutieli (false discovery rate), zh: Benjamini-Yekutieli 法（错误发现率）}
    label: {en: Correction, zh: 校正方法}
  alpha: {type: number, default: 0.05, above: 0, below: 0.5, label: {en: Error rate to control, zh: 拟控制的错误率}}
assumptions:
  - {en: "Every test that was done is listed, not only those with a small P.", zh: 已列出所做的全部检验，而不只是 P 值小的。}
example: {p_values: [0.004, 0.012, 0.03, 0.03, 0.41]}
tested_against: statsmodels multipletests
asked:
  names: >-
    adjust these p values, correct these p values, p value adjustment, p value correction, multiple testing correction,
    p值校正, 多重检验校正
  settings:
    p_values: raw p values, 原始p值
  variants:
    - {key: correction, value: bh, implies: ST_ADJUST_P, words: "false discovery rate, fdr correction, benjamini hochberg, 错误发现率, fdr校正"}
    - {key: correction, value: by, implies: ST_ADJUST_P, words: benjamini yekutieli}
