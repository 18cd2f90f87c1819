method:
  en: "Clinical usefulness was assessed by decision curve analysis, which compares the net benefit of acting at or above each risk threshold with that of treating all or none."
  zh: "采用决策曲线分析评价临床实用性，比较在各风险阈值下（预测风险达到阈值即干预）的净获益与全部干预、均不干预的净获益。"
  cites: [vickers2006]
method_survival:
  en: "Clinical usefulness was assessed by decision curve analysis, which compares the net benefit of acting at or above each risk threshold with that of treating all or none; the risk among those treated was estimated by the Kaplan-Meier method."
  zh: "采用决策曲线分析评价临床实用性，比较在各风险阈值下（预测风险达到阈值即干预）的净获益与全部干预、均不干预的净获益；受干预者的风险用 Kaplan-Meier 法估计。"
  cites: [vickers2006, vickers2008]
by: {en: "{event} by {when}", zh: "{when} 内 {event}"}
all: {en: Treat all, zh: 全部干预}
none: {en: Treat none, zh: 均不干预}
threshold: {en: Risk threshold, zh: 风险阈值}
x: {en: "Risk threshold (%)", zh: 风险阈值（%）}
"y": {en: Net benefit, zh: 净获益}
table: {en: "Net benefit of predicting {event}", zh: "预测 {event} 的净获益"}
figure: {en: "Decision curve for {event}", zh: "{event} 的决策曲线"}
note:
  en: "Net benefit is true positives per person, less false positives weighted by the odds of the threshold. Treating none has a net benefit of zero."
  zh: "净获益为真阳性者所占比例，减去按阈值的比值加权的假阳性者所占比例。均不干预的净获益为零。"
