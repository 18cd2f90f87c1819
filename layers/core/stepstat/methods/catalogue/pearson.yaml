family: associate
name: {en: Pearson's correlation, zh: Pearson 相关分析}
summary:
  en: Measures the linear association of two numbers, with a scatter plot, or of each pair among several.
  zh: 衡量两个数值变量的线性关联并绘制散点图；多个变量时给出相关矩阵。
roles:
  variables: {use: number, least: 2, most: 20}
inputs: [primary]
assumptions:
  - {en: Each row is a different participant., zh: 每行为不同的受试者。}
  - {en: "The relation is a straight line, without strong skew or outliers.", zh: 两变量呈直线关系，且无明显偏态或离群值。}
guards: [independent_rows]
tested_against: "Public data, by SciPy or statsmodels"
example: {variables: [bp0, bp4]}
asked:
  names: pearson r, pearson's r, pearson, pearson's, linear correlation, 皮尔逊, 直线相关, 线性相关
  gives: [paired, trend]
