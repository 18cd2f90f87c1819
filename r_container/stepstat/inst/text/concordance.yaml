method:
  en: "Agreement was measured by Lin's concordance correlation coefficient, with a confidence interval from Fisher's z transformation."
  zh: "一致性采用 Lin 一致性相关系数评价，置信区间基于 Fisher z 变换。"
  topic: comparison
  cites: [lin1989]
result:
  en: "The concordance correlation coefficient between {pair} was {ccc}, the product of a Pearson correlation of {r} and a bias correction factor of {accuracy}."
  zh: "{pair} 的一致性相关系数为 {ccc}，其中 Pearson 相关系数为 {r}，偏倚校正因子为 {accuracy}。"
title: {en: "Concordance between {pair}", zh: "{pair} 的一致性"}
row_ccc: {en: Concordance correlation coefficient, zh: 一致性相关系数}
row_r: {en: Pearson correlation (precision), zh: Pearson 相关系数（精密度）}
row_accuracy: {en: Bias correction factor (accuracy), zh: 偏倚校正因子（准确度）}
row_shift: {en: Location shift, zh: 位置偏移}
row_ratio: {en: Scale shift, zh: 尺度偏移}
note:
  en: "The location shift is the mean of {first} minus that of {second}, in standard deviations. The scale shift is the ratio of their standard deviations."
  zh: "位置偏移为 {first} 与 {second} 的均数之差，以标准差为单位；尺度偏移为两者的标准差之比。"
range:
  en: "The coefficient rises with the range of the samples. Limits of agreement give the disagreement in the measurement's own unit."
  zh: "该系数随样本取值范围的扩大而升高。一致性界限可按测量单位给出差异的大小。"
no_error:
  en: "The points lie exactly on a line, so there is no interval. Check that one column was not copied or calculated from the other."
  zh: "各点完全位于一条直线上，无法给出置信区间。请核实其中一列是否由另一列复制或换算而来。"
few_pairs:
  en: "With fewer than 30 pairs the coefficient is imprecise. Judge agreement by its lower confidence limit."
  zh: "不足 30 对，该系数的估计不够精确。请依据置信区间下限判断一致性。"
