method:
  en: "Sensitivity and specificity were pooled in a bivariate random-effects model with binomial errors, fitted by maximum likelihood (Laplace approximation) with no continuity correction. Likelihood ratios, the diagnostic odds ratio and the summary ROC curve were derived from it, with Wald and delta-method intervals."
  zh: "采用二项分布的双变量随机效应模型合并灵敏度和特异度，以最大似然法（Laplace 近似）拟合，不作连续性校正。似然比、诊断比值比和 SROC 曲线均由该模型导出，置信区间用 Wald 法和 delta 法计算。"
  cites: [reitsma2005, chu2006]
method_deeks:
  en: "Small-study effects were examined with Deeks’ test."
  zh: "小样本效应用 Deeks 检验评价。"
  cites: [deeks2005]
result:
  en: "{across}, the summary sensitivity was {sensitivity} and the summary specificity {specificity}. The positive likelihood ratio was {lr_positive}, the negative likelihood ratio {lr_negative}, and the diagnostic odds ratio {dor}."
  zh: "{across}，合并灵敏度为 {sensitivity}，合并特异度为 {specificity}。阳性似然比为 {lr_positive}，阴性似然比为 {lr_negative}，诊断比值比为 {dor}。"

title: {en: "summary accuracy", zh: "诊断准确性的合并结果"}
value: {en: "Estimate (95% CI)", zh: "估计值（95% CI）"}
sensitivity: {en: "sensitivity", zh: "灵敏度"}
specificity: {en: "specificity", zh: "特异度"}
lr_positive: {en: "positive likelihood ratio", zh: "阳性似然比"}
lr_negative: {en: "negative likelihood ratio", zh: "阴性似然比"}
dor: {en: "diagnostic odds ratio", zh: "诊断比值比"}
sd_sensitivity: {en: "between-study SD of logit sensitivity", zh: "灵敏度 logit 值的研究间标准差"}
sd_specificity: {en: "between-study SD of logit specificity", zh: "特异度 logit 值的研究间标准差"}
correlation: {en: "correlation of the two logits", zh: "两个 logit 值的相关系数"}
auc: {en: "area under the summary ROC curve", zh: "SROC 曲线下面积"}
auc_note:
  en: "The area is under the whole Rutter-Gatsonis curve, including the part beyond the studies’ range."
  zh: "面积按整条 Rutter-Gatsonis 曲线计算，包括超出各研究范围的外推部分。"
no_curve:
  en: "There is no summary ROC curve, because sensitivity or specificity varied no more than chance would give."
  zh: "灵敏度或特异度的研究间变异未超出抽样误差，故无 SROC 曲线。"
counts_sensitivity: {en: "TP/(TP+FN)", zh: "真阳性/患病者"}
counts_specificity: {en: "TN/(TN+FP)", zh: "真阴性/未患病者"}
figure: {en: "summary ROC plot", zh: "SROC 图"}
key:
  en: "Each circle is a study, with an area that follows its size. The diamond is the summary point, inside its 95% confidence region (dashed) and prediction region (dotted)."
  zh: "每个圆为一项研究，面积与样本量相应。菱形为合并点，虚线为 95% 置信域，点线为 95% 预测域。"
key_curve:
  en: "The solid line is the summary ROC curve over the studies’ range."
  zh: "实线为各研究范围内的 SROC 曲线。"

deeks:
  en: "Deeks’ test of funnel plot asymmetry gave {p}."
  zh: "Deeks 漏斗图不对称性检验 {p}。"
threshold:
  en: "The summary point assumes that the studies used a similar threshold. Where they did not, read the curve."
  zh: "合并点的前提是各研究的诊断阈值相近；阈值不同时，请以曲线为准。"
small_study_effects:
  en: "Accuracy differed with the size of the study (Deeks’ P below 0.10), so the summary may be biased. Search for unpublished studies."
  zh: "准确性随研究规模而不同（Deeks 检验 P 小于 0.10），合并结果可能有偏倚。请查找未发表的研究。"
boundary:
  en: "A between-study variance was estimated as zero, or the correlation as ±1, as often happens with few studies. Report the summary point, and treat the curve and the prediction region as uncertain."
  zh: "研究间方差估计为零或相关系数估计为 ±1，研究较少时常出现这种情况。请以合并点为主，曲线和预测域仅供参考。"
non_convergence:
  en: "The bivariate model may not have converged. Compare it with separate meta-analyses of the two proportions."
  zh: "双变量模型可能未收敛。请与分别合并两个率的结果对照。"
one_sided:
  en: "There is nobody with the disease, or nobody without it, in {studies}. Correct the counts, or leave the study out."
  zh: "{studies} 没有患病者或没有未患病者。请更正频数，或排除该研究。"
perfect:
  en: "Sensitivity or specificity is 0% or 100% in every study, so the bivariate model cannot be fitted. Pool the other one as a single proportion."
  zh: "每项研究的灵敏度或特异度均为 0% 或 100%，无法拟合双变量模型。请将另一指标作为单组率合并。"
