method:
  en: "Sensitivities and specificities were given with Wilson intervals, and compared with McNemar's exact test among participants with and without the condition. Their differences were given with Tango's score intervals."
  zh: "灵敏度和特异度的置信区间采用 Wilson 法；分别在患病者和未患病者中用 McNemar 确切检验比较，差值的置信区间采用 Tango 得分法。"
  topic: comparison
  cites: [wilson1927, mcnemar1947, tango1998]
method_predictive:
  en: "Differences in predictive values were given with Wald tests and intervals, from a robust variance that allows for the pairing."
  zh: "预测值之差采用 Wald 检验和置信区间，其方差为考虑配对的稳健方差。"
  topic: comparison
sensitivity: {en: Sensitivity, zh: 灵敏度}
specificity: {en: Specificity, zh: 特异度}
ppv: {en: Positive predictive value, zh: 阳性预测值}
npv: {en: Negative predictive value, zh: 阴性预测值}
minus: {en: "{first} minus {second}", zh: "{first} 减 {second}"}
result:
  en: "{measure} for {event} was {one} with {first} and {other} with {second}, a difference of {difference}; {p}."
  zh: "{first} 与 {second} 诊断 {event} 的{measure}分别为 {one} 和 {other}，差值为 {difference}，{p}。"
title: {en: "Accuracy for {event}: {pair}", zh: "诊断 {event} 的准确性：{pair}"}
difference: {en: "Difference, percentage points (95% CI)", zh: 差值，百分点（95% CI）}
note:
  en: "Data are n/N; % (95% CI). P values are not adjusted for the four comparisons. Predictive values hold only at this sample's prevalence."
  zh: "表中数据为 n/N；%（95% CI）。P 值未作多重比较校正。预测值仅适用于本样本的患病率。"
figure: {en: Accuracy of the two tests, zh: 两种试验的准确性}
counts_title: {en: Results of the two tests by the reference standard, zh: 两种试验结果与参考标准的交叉表}
positive: {en: Positive, zh: 阳性}
negative: {en: Negative, zh: 阴性}
no_event: {en: Without the condition, zh: 未患病}
pooled:
  en: "Every result of {test} other than “{positive}” counted as negative. If some are indeterminate, exclude or recode them."
  zh: "{test} 中“{positive}”以外的结果均计为阴性。若其中有不确定结果，请先排除或重新编码。"
few_cases:
  en: "Fewer than 10 participants had the condition, or fewer than 10 did not, so only a large difference could show. Read the intervals, not the P values."
  zh: "患病者或未患病者不足 10 例，只能发现很大的差异。请以置信区间而非 P 值为准。"
sparse:
  en: "A predictive value rests on fewer than 5 right or wrong results, so the interval and P value of its difference are rough or cannot be given. Rely on sensitivity and specificity."
  zh: "某预测值所依据的正确或错误结果不足 5 例，其差值的置信区间和 P 值不准确或无法给出。请以灵敏度和特异度为准。"
one_result:
  en: "Among the analysed rows, {test} is always or never “{positive}”. Check the positive level, and that both tests have the same codes."
  zh: "纳入分析的行中，{test} 全部为或均不为“{positive}”。请检查阳性水平，并确认两种试验的编码一致。"
identical:
  en: "The two tests agree in every analysed row, so there is nothing to compare. Check that the columns are different tests."
  zh: "两种试验在所有纳入分析的行中结果相同，无法比较。请确认两列是不同的试验。"
