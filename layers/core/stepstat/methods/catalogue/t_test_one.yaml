family: compare
name: {en: One-sample t test, zh: 单样本 t 检验}
summary:
  en: Compares a mean with a known reference value.
  zh: 比较样本均值与已知的参考值。
roles:
  outcome: {}
options:
  mu: {type: number, required: true, label: {en: Reference value, zh: 参考值}}
takes: [survey]
assumptions:
  - {en: Each row is a different subject., zh: 每行来自不同的受试者。}
  - {en: "The outcome is roughly normal, or the sample is large.", zh: 结局近似正态，或样本量较大。}
guards: [independent_rows]
tested_against: "SciPy"
example: {outcome: bmi, mu: 25}
asked:
  names: one sample t test, single sample t test, 单样本t检验
  covers: [ST_T_TEST_IND]
