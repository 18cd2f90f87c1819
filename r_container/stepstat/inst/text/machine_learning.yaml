logistic: {en: logistic regression, zh: Logistic 回归}
cox: {en: Cox regression, zh: Cox 回归}
forest: {en: random forest, zh: 随机森林}
boosting: {en: gradient boosting, zh: 梯度提升}

method_forest_logistic:
  en: "For comparison, a random forest of {trees} probability trees was grown on all the candidates, with the minimum node size chosen by the out-of-bag Brier score."
  zh: "作为对照，用全部候选变量建立含 {trees} 棵概率树的随机森林，最小节点样本量按袋外 Brier 评分选定。"
  cites: [breiman2001]
method_forest_cox:
  en: "For comparison, a random survival forest of {trees} trees was grown on all the candidates, by log-rank splits at random cut-points, with follow-up grouped at quantiles of the event times and the minimum node size chosen by the out-of-bag C statistic."
  zh: "作为对照，用全部候选变量建立含 {trees} 棵树的随机生存森林：随访时间按事件时间的分位数分段，在随机切点中按 log-rank 统计量分裂，最小节点样本量按袋外 C 统计量选定。"
  cites: [ishwaran2008]
method_boosting_logistic:
  en: "Gradient boosting minimised the binomial deviance at a learning rate of 0.05; an inner three-fold cross-validation chose one or three splits per tree and up to {most} trees."
  zh: "梯度提升以二项偏差为损失函数，学习率为 0.05；每棵树的分裂次数（1 或 3）和树的棵数（至多 {most}）由内层 3 折交叉验证选定。"
  cites: [friedman2001]
method_boosting_cox:
  en: "Gradient boosting maximised Cox's partial likelihood at a learning rate of 0.05, with the baseline set so that the mean predicted risk matched the Kaplan-Meier risk; an inner three-fold cross-validation chose one or three splits per tree and up to {most} trees."
  zh: "梯度提升以 Cox 偏似然为目标函数，学习率为 0.05，基线风险按平均预测概率等于 Kaplan-Meier 估计值确定；每棵树的分裂次数（1 或 3）和树的棵数（至多 {most}）由内层 3 折交叉验证选定。"
  cites: [friedman2001]
method_imputed:
  en: "The forest and the boosted model were fitted to each of the first {sets} imputed data sets, and their predictions were averaged."
  zh: "随机森林和梯度提升在前 {sets} 个插补数据集中分别拟合，预测值取平均。"
  topic: missing
method_folds:
  en: "The three models were compared by {folds}-fold cross-validation on the same folds, stratified by the outcome. All selection and tuning was repeated without the fold to be predicted."
  zh: "三种模型采用同一套按结局分层的 {folds} 折交叉验证进行比较；变量筛选和调参均在去除待预测的一折后重新进行。"
method_repeated:
  en: "The three models were compared by {repeats} repeats of {folds}-fold cross-validation on the same folds, stratified by the outcome. All selection and tuning was repeated without the fold to be predicted."
  zh: "三种模型采用同一套按结局分层的 {folds} 折交叉验证（重复 {repeats} 次）进行比较；变量筛选和调参均在去除待预测的一折后重新进行。"
method_difference:
  en: "C statistics were calculated within folds, and their differences were given paired intervals from the infinitesimal jackknife."
  zh: "C 统计量在各折内计算，其差值的置信区间用配对的无穷小刀切法估计。"
method_importance:
  en: "A predictor's importance was the fall in the C statistic when its values were shuffled in the fold left out."
  zh: "变量重要性定义为在留出的一折中打乱该变量的取值后 C 统计量的下降值。"

result:
  en: "For predicting {event}, the cross-validated C statistic was {regression} with {model}, {forest} with a random forest and {boosting} with gradient boosting."
  zh: "预测 {event} 时，{model} 的交叉验证 C 统计量为 {regression}，随机森林为 {forest}，梯度提升为 {boosting}。"
result_difference:
  en: "The difference from the regression was {forest} for the forest and {boosting} for boosting."
  zh: "与回归模型相比，随机森林的差值为 {forest}，梯度提升的差值为 {boosting}。"
better:
  en: "The interval lay above zero for {models}."
  zh: "{models} 的置信区间高于 0。"
no_better:
  en: "Neither was shown to discriminate better than the regression."
  zh: "两者的区分度均未显示优于回归模型。"
comparators_only:
  en: "The forest and the boosted model are comparators, and are not saved for use in new patients. Where one of them does better, the regression may lack a curve or an interaction, or be overfitted: try splines or a penalty. Cross-validation does not replace validation in other patients."
  zh: "随机森林和梯度提升仅用作对照，不会保存以供新患者使用。若其表现更好，回归模型可能遗漏了非线性关系或交互作用，或存在过拟合，可尝试样条或惩罚回归。交叉验证不能代替在其他患者中的验证。"

title: {en: "Cross-validated performance of three models of {event}", zh: "三种 {event} 预测模型的交叉验证性能"}
difference: {en: Difference in C from the regression, zh: C 统计量与回归模型之差}
reference: {en: Reference, zh: 参照}
note:
  en: "Every value comes from rows that the model had not seen. Brackets hold 95% confidence intervals, which take the fitted models as fixed and so may be too narrow."
  zh: "各值均来自未参与建模的行。括号内为 95% 置信区间；区间将已拟合的模型视为固定，因此可能偏窄。"
event_by: {en: "{event} by {when}", zh: "{when} 内 {event}"}
predicted: {en: Predicted risk, zh: 预测概率}
observed: {en: Observed risk, zh: 实际发生率}
calibration_title:
  en: "Cross-validated calibration of three models of {event}"
  zh: "三种模型预测 {event} 的交叉验证校准曲线"
calibration_note:
  en: "The curves are smoothed. The dashed line is perfect calibration. A model whose risks take very few values has no curve."
  zh: "曲线经过平滑处理，虚线表示完全校准。预测概率取值很少的模型不绘制曲线。"
importance_title: {en: Importance of each predictor, zh: 各预测变量的重要性}
importance_axis: {en: Fall in the C statistic when shuffled, zh: 打乱后 C 统计量的下降值}
importance_note:
  en: "Importance is the fall in the cross-validated C statistic when one predictor is shuffled. It shows what a model relies on, not what causes the outcome. Correlated predictors share it, and a value below zero is chance."
  zh: "重要性为打乱某一预测变量后交叉验证 C 统计量的下降值，反映模型对该变量的依赖程度，并非因果效应。彼此相关的变量会分摊重要性；小于 0 的值由随机波动所致。"
importance_first: {en: Only the most important are drawn., zh: 图中仅显示最重要的变量。}

failed_folds:
  en: "The models are compared on {used} of {count} folds, because one of them could not be fitted in the rest. Use fewer candidates, or merge rare levels."
  zh: "{count} 折中仅有 {used} 折用于比较，其余各折中有模型无法拟合。请减少候选变量，或合并例数很少的水平。"
no_slope:
  en: "A dash marks a measure that could not be estimated, because a model's predictions hardly vary or part the outcomes completely. Check the predictors."
  zh: "“—”表示该指标无法估计，原因是模型的预测值几乎不变，或将结局完全分开。请核查预测变量。"
too_large:
  en: "Tuning a forest and boosting {fits} times on {rows} rows and {columns} columns would take too long. Use fewer `folds`, `repeats` or candidates, leave out `imputations`, or filter the rows."
  zh: "在 {rows} 行、{columns} 列数据上对随机森林和梯度提升调参 {fits} 次，耗时过长。请减少 `folds`、`repeats` 或候选变量，去掉 `imputations`，或筛选部分行。"
