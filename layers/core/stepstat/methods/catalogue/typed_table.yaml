family: counts
name: {en: Test of a typed table of counts, zh: 直接输入列联表的检验}
summary:
  en: The χ², Fisher or McNemar test of counts that you type, with the effects of a 2×2 table. It needs no data.
  zh: 对直接输入的频数作 χ²、Fisher 或 McNemar 检验，并给出四格表的效应量，无需数据。
counts: false
options:
  cells:
    type: grid
    required: true
    most: 20
    at_least: 0
    at_most: 1000000
    label: {en: "Counts, without totals", zh: 各格频数（不含合计）}
    help:
      en: A row for each group and a column for each outcome. Of two columns, the first has the event and the second does not.
      zh: 每组一行，每种结局一列。只有两列时，第 1 列为发生事件的例数，第 2 列为未发生的例数。
  row_names: {type: names, most: 20, label: {en: Names of the rows, zh: 各行名称}}
  column_names: {type: names, most: 20, label: {en: Names of the columns, zh: 各列名称}}
  table_test:
    type: choice
    choices: [pearson, yates, fisher, mcnemar]
    default: pearson
    choice_labels:
      pearson: {en: "Pearson's χ²", zh: Pearson χ² 检验}
      yates: {en: "χ² with Yates's correction", zh: 连续性校正 χ² 检验}
      fisher: {en: "Fisher's exact test", zh: Fisher 确切概率法}
      mcnemar: {en: "McNemar's test, for pairs", zh: McNemar 检验（配对四格表）}
    label: {en: Test, zh: 检验方法}
    help:
      en: For pairs, the rows are the first measurement and the columns the second, each with the positive result first.
      zh: 配对资料的行为第一种测量，列为第二种测量，均把阳性放在前面。
assumptions:
  - {en: "Each person, or each pair, is counted in one cell only.", zh: 每个受试者（或每一对）只计入一个格子。}
example: {cells: [[27, 268], [52, 255]], row_names: [Drug, Placebo], column_names: [Relapse, No relapse]}
tested_against: SciPy chi2_contingency and fisher_exact, statsmodels Table2x2 and mcnemar
asked:
  names: >-
    typed table, chi square calculator, chi square from counts, 2x2 table calculator, two by two table calculator,
    四格表计算器, 输入四格表, 输入列联表
  covers: [ST_CHI_SQUARE, ST_FISHER, ST_MCNEMAR]
  variants:
    - {key: table_test, value: pearson, implies: ST_TYPED_TABLE, words: 卡方计算器}
