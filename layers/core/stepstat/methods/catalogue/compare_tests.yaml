family: diagnose
name: {en: Paired comparison of two diagnostic tests, zh: 两种诊断试验的配对比较}
summary:
  en: The differences in sensitivity, specificity and predictive values of two yes-or-no tests done in the same people.
  zh: 比较同一批受试者接受的两种二分类诊断试验的灵敏度、特异度和预测值。
roles:
  outcome: {use: category, label: {en: Reference standard, zh: 参考标准（金标准）}}
  tests:
    use: category
    many: true
    least: 2
    most: 2
    label: {en: Two tests (first minus second), zh: 两种试验（前者减后者）}
    help: {en: "Both need the same codes. Cut a numeric test first, or compare ROC curves.", zh: 两列的编码须一致。数值型试验请先按截断值分类，或改为比较 ROC 曲线。}
options:
  event: {required: true}
  positive: {type: event, of: [tests], required: true, label: {en: Positive test result, zh: 试验的阳性水平}}
assumptions:
  - {en: Everyone had both tests and the reference standard., zh: 每位受试者均接受了两种试验和参考标准。}
  - {en: Each test was read without knowing the other results., zh: 判读每种试验时不知道其他结果。}
guards: [independent_rows]
example: {outcome: cancer, tests: [mri, ultrasound]}
example_table: two_tests
tested_against: statsmodels mcnemar and cluster-robust OLS; Tango's score equation, in SciPy
asked:
  names: >-
    compare two diagnostic tests, comparison of two diagnostic tests, paired diagnostic tests, paired diagnostic accuracy,
    比较两种诊断试验, 两种诊断试验的比较, 配对诊断试验, 两种诊断方法比较
  covers: [ST_DIAGNOSTIC, ST_MCNEMAR]
  gives: [agree, paired, screen]
