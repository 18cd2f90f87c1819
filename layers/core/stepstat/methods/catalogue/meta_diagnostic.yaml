family: meta
name: {en: Meta-analysis of diagnostic accuracy, zh: 诊断试验的 Meta 分析}
summary:
  en: Pools sensitivity and specificity in the bivariate model, with likelihood ratios and a summary ROC curve.
  zh: 用双变量模型合并灵敏度和特异度，给出似然比和 SROC 曲线。
rows_are: studies
counts: false
roles:
  study: {}
  year: {}
  tp: {use: number, varies: false, label: {en: True positives, zh: 真阳性数}}
  fp: {use: number, varies: false, label: {en: False positives, zh: 假阳性数}}
  fn: {use: number, varies: false, label: {en: False negatives, zh: 假阴性数}}
  tn: {use: number, varies: false, label: {en: True negatives, zh: 真阴性数}}
assumptions:
  - {en: "Each row is one study, and no two share participants.", zh: 每行为一项研究，各研究的对象互不重叠。}
  - {en: "There are at least 4 studies, each with one threshold.", zh: 至少有 4 项研究，每项只取一个阈值。}
example_table: studies
example: {study: study, tp: true_positive, fp: false_positive, fn: false_negative, tn: true_negative}
tested_against: the bivariate model's likelihood, in SciPy
asked:
  names: >-
    diagnostic meta analysis, diagnostic accuracy meta analysis, bivariate meta analysis, sroc,
    sroc curve, summary roc, summary roc curve, hsroc, 诊断性meta分析, 诊断meta分析, 诊断试验meta分析,
    sroc曲线
  covers: [ST_META, ST_MIXED, ST_DIAGNOSTIC, ST_ROC]
