family: measure
name: {en: Confirmatory factor analysis, zh: 验证性因子分析}
summary:
  en: Tests whether items fit their stated subscales, with indices of fit, loadings, composite reliability and variance extracted.
  zh: 检验条目是否符合预设的维度结构，给出拟合指数、载荷、组合信度和平均方差提取量。
roles:
  variables: {like: items}
  subscales:
    help: {en: "The items of each factor. Left empty, all items share one.", zh: 各因子包含的条目。留空即为单因子模型。}
options:
  estimator:
    type: choice
    choices: [ml, mlr, wlsmv]
    default: ml
    choice_labels:
      ml: {en: maximum likelihood, zh: 极大似然法}
      mlr: {en: robust maximum likelihood (MLR), zh: 稳健极大似然法（MLR）}
      wlsmv: {en: for ordinal items (WLSMV), zh: 有序条目（WLSMV）}
    label: {en: Estimator, zh: 估计方法}
takes: [reverse, scored]
assumptions:
  - {en: Each row is a different participant., zh: 每行为不同的受试者。}
  - {en: The structure was stated before these data were seen., zh: 因子结构在查看本数据之前已确定。}
  - {en: "For maximum likelihood, the items are roughly normal.", zh: 极大似然法要求条目近似正态。}
guards: [independent_rows]
example: {variables: [q1, q2, q3, q4, q5, q6, q7, q8], subscales: [[q1, q2, q3, q4], [q5, q6, q7, q8]]}
example_table: questionnaire
tested_against: the likelihood, maximised in SciPy
asked:
  names: cfa, composite reliability, average variance extracted, 验证性因素分析, 组合信度
