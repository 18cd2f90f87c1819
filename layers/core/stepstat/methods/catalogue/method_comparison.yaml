family: measure
name: {en: Passing-Bablok and Deming regression, zh: Passing-Bablok 与 Deming 回归}
summary:
  en: The constant and proportional bias of a new method against a reference method, when both have error.
  zh: 在两种方法均有测量误差时，估计待评方法相对于参比方法的恒定偏差和比例偏差。
roles:
  variables:
    use: number
    least: 2
    most: 2
    label: {en: "New method (y), then reference method (x)", zh: 待评方法（y）和参比方法（x）}
  paired: {label: {en: "Paired columns (y, then x)", zh: 配对的两列（先 y 后 x）}}
one_of: [[variables], [paired]]
options:
  regression:
    type: choice
    choices: [passing_bablok, deming]
    default: passing_bablok
    choice_labels:
      passing_bablok: {en: Passing-Bablok, zh: Passing-Bablok 回归}
      deming: {en: Deming, zh: Deming 回归}
    label: {en: Regression, zh: 回归方法}
  error_ratio:
    type: number
    above: 0
    needs: [regression=deming]
    label: {en: Ratio of error variances (reference to new), zh: 误差方差之比（参比方法比待评方法）}
    help:
      en: The square of the ratio of the methods' analytical SDs. Left out, it is 1.
      zh: 即两种方法分析标准差之比的平方。不填则取 1。
assumptions:
  - {en: Each row is a different sample., zh: 每行为不同的样本。}
  - {en: The methods are related by a rising straight line., zh: 两种方法呈正向的直线关系。}
  - {en: "For Deming regression, errors are of constant size.", zh: Deming 回归要求误差大小恒定。}
guards: [independent_rows]
example: {paired: [second_marker, marker]}
tested_against: the formula and total least squares, in NumPy
asked:
  names: passing bablok, passing bablok regression, passing bablok回归, method comparison regression, 方法学比对
  gives: [paired, repeated, agree]
  variants:
    - {key: regression, value: deming, implies: ST_METHOD_COMPARISON, words: "deming, deming regression, deming回归, 戴明回归"}
  questions: [Passing-Bablok regression of second_marker and marker]
