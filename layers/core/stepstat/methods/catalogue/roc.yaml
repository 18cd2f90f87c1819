family: diagnose
name: {en: ROC analysis, zh: ROC 曲线分析}
summary:
  en: ROC curves, the AUC and the Youden cut-off for one or more markers, with DeLong's comparison.
  zh: 绘制一个或多个指标的 ROC 曲线，给出 AUC 和约登指数最佳截断值，并用 DeLong 检验比较。
roles:
  outcome: {use: category}
  predictors: {use: number, reference: false, most: 8, label: {en: Markers, zh: 待评价指标}}
options:
  event: {required: true}
  direction:
    type: choice
    choices: [higher, lower]
    default: higher
    label: {en: Values that indicate the event, zh: 提示事件的取值方向}
assumptions:
  - {en: The direction is fixed before looking at the data., zh: 方向在查看数据之前确定。}
  - {en: The reference standard is correct and does not use the marker., zh: 参考标准准确，且不依赖待评价指标。}
guards: [independent_rows, near_copies]
tested_against: "Public data, by SciPy or statsmodels"
example: {outcome: response, predictors: [marker, second_marker]}
asked:
  names: >-
    roc, auc, auroc, area under the curve, area under the roc curve, youden, receiver
    operating characteristic, best cut off, optimal cut off, best cutoff, optimal cutoff,
    best threshold, optimal threshold, delong, 曲线下面积, 约登, 最佳截断值, 最佳切点, 最佳界值, 最佳临界值, 最佳阈值,
    受试者工作特征, c statistic, best cut point, optimal cut point, cut off best, 最佳cut off
  covers: [ST_DIAGNOSTIC]
  gives: [ranked, paired, screen, cutoff]
  variants:
    - {key: direction, value: lower, words: "lower values, low values, lower levels, lower is worse, 越低越, 越小越, 越低, 低值提示, 越小风险越高, 越低风险越高"}
    - {key: direction, value: higher, words: "higher values, high values, higher is worse, 越高越危险, 越高越可能, 高值提示"}
