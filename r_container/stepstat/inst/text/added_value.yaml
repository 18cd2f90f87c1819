method_logistic:
  en: "The value of adding {added} to a logistic model with {base} was tested by the likelihood-ratio test, with both models fitted to the same participants."
  zh: "在含 {base} 的 Logistic 模型中加入 {added}，两个模型用同一批研究对象拟合，以似然比检验评价其增量价值。"
  cites: [pepe2013]
method_cox:
  en: "The value of adding {added} to a Cox model with {base} was tested by the likelihood-ratio test, with both models fitted to the same participants."
  zh: "在含 {base} 的 Cox 模型中加入 {added}，两个模型用同一批研究对象拟合，以似然比检验评价其增量价值。"
  cites: [cox1972, pepe2013]
measures_logistic:
  en: "The gain was described by the change in the area under the receiver operating characteristic curve (AUC, with DeLong's method), the net reclassification improvement (NRI) and the integrated discrimination improvement (IDI)."
  zh: "以受试者工作特征曲线下面积（AUC，DeLong 法）的变化、净重分类改善（NRI）和综合判别改善（IDI）描述改善的程度。"
  cites: [delong1988, pencina2008, pencina2011]
measures_cox:
  en: "The gain was described by the change in Harrell's C and, with inverse Kaplan-Meier weights for censoring, by the change in the time-dependent area under the receiver operating characteristic curve (AUC), the net reclassification improvement (NRI) and the integrated discrimination improvement (IDI)."
  zh: "以 Harrell C 指数的变化，以及按 Kaplan-Meier 未删失概率的倒数加权的时间依赖受试者工作特征曲线下面积（AUC）的变化、净重分类改善（NRI）和综合判别改善（IDI）描述改善的程度。"
  cites: [blanche2013, pencina2008, pencina2011]
method_bootstrap:
  en: "Both models were refitted in {count} bootstrap resamples, to correct each measure for optimism and to give the standard errors of the NRI and IDI."
  zh: "在 {count} 次 Bootstrap 重抽样中重新拟合两个模型，以校正各指标的乐观偏倚，并求得 NRI 和 IDI 的标准误。"
  cites: [harrell1996]

contrast: {en: "adding {added}", zh: "加入 {added}"}
improved:
  en: "Adding {added} to {base} improved the fit of the model for {event} (likelihood-ratio χ² = {chi2}, df = {df}, {p})."
  zh: "在 {base} 的基础上加入 {added}，改善了 {event} 模型的拟合（似然比 χ² = {chi2}，df = {df}，{p}）。"
not_shown:
  en: "There was no clear evidence that adding {added} to {base} improved the model for {event} (likelihood-ratio χ² = {chi2}, df = {df}, {p})."
  zh: "尚无明确证据表明在 {base} 的基础上加入 {added} 能改善 {event} 的模型（似然比 χ² = {chi2}，df = {df}，{p}）。"
change:
  en: "{measure} went from {old} to {new}, a difference of {difference}; corrected for optimism, it went from {old_corrected} to {new_corrected}."
  zh: "{measure} 由 {old} 变为 {new}，差值为 {difference}；校正乐观偏倚后由 {old_corrected} 变为 {new_corrected}。"
delong: {en: "DeLong's {p}", zh: "DeLong 检验 {p}"}
harrell: {en: "Harrell's C", zh: Harrell C 指数}
area: {en: The AUC, zh: AUC}
area_at: {en: "The AUC at {when}", zh: "{when} 时的 AUC"}
reclassified:
  en: "The continuous NRI was {nri} and the IDI {idi}; corrected, they were {nri_corrected} and {idi_corrected}."
  zh: "连续型 NRI 为 {nri}，IDI 为 {idi}；校正后分别为 {nri_corrected} 和 {idi_corrected}。"
one_test:
  en: "The likelihood-ratio test is the test of added value. Between nested models, a test of the AUC misses real gains, and the intervals of the NRI and IDI are unreliable near zero. Use them for the size of the gain."
  zh: "是否具有增量价值应以似然比检验为准。对于嵌套模型，AUC 的检验容易漏掉真实的改善，NRI 和 IDI 的置信区间在接近零时也不可靠，这些指标只用于描述改善的程度。"
same_ranks:
  en: "The change in AUC has no variance, as when adding {added} leaves the patients in the same order, so it has no interval. Rely on the likelihood-ratio test."
  zh: "AUC 之差的方差为零（如加入 {added} 后患者的排序不变），无法计算置信区间。请以似然比检验为准。"

title: {en: "Added value of {added} in predicting {event}", zh: "{added} 对预测 {event} 的增量价值"}
figure: {en: "ROC curves for {event}, without and with {added}", zh: "加入 {added} 前后预测 {event} 的 ROC 曲线"}
legend: {en: "{model}: AUC {area} (corrected, {after})", zh: "{model}：AUC {area}（校正后 {after}）"}
old: {en: Base model, zh: 基础模型}
new: {en: Extended model, zh: 扩展模型}
models:
  en: "The base model has {base}. The extended model adds {added}."
  zh: "基础模型含 {base}，扩展模型另加入 {added}。"
apparent: {en: Apparent (95% CI), zh: 表观值（95% CI）}
corrected: {en: Corrected for optimism, zh: 校正乐观偏倚后}
c_old: {en: "Harrell's C, base model", zh: 基础模型的 C 指数}
c_new: {en: "Harrell's C, extended model", zh: 扩展模型的 C 指数}
c_diff: {en: Difference in C, zh: C 指数之差}
auc_old: {en: "AUC, base model", zh: 基础模型的 AUC}
auc_new: {en: "AUC, extended model", zh: 扩展模型的 AUC}
auc_diff: {en: Difference in AUC, zh: AUC 之差}
nri: {en: Continuous NRI, zh: 连续型 NRI}
nri_categorical: {en: Categorical NRI, zh: 分类 NRI}
nri_events: &with {en: With the event, zh: 发生事件者}
nri_nonevents: &without {en: Without the event, zh: 未发生事件者}
nri_categorical_events: *with
nri_categorical_nonevents: *without
among_events: *with
among_nonevents: *without
idi: {en: IDI, zh: IDI}
note:
  en: "NRI, net reclassification improvement: the sum of its two parts, from −2 to 2, and not a share of patients. IDI, integrated discrimination improvement."
  zh: "NRI：净重分类改善，为其两部分之和，取值 −2 至 2，并非患者的比例。IDI：综合判别改善。"
parted: {en: "The risk categories part at {at}.", zh: "风险分类的界值为 {at}。"}
curves_corrected: {en: Both are corrected for optimism., zh: 两者均已校正乐观偏倚。}
band: {en: "{low} to < {high}", zh: "{low} 至 < {high}"}
moved_to: {en: "Extended model {band}", zh: "扩展模型 {band}"}
moves_title: {en: "Reclassification of risk on adding {added}", zh: "加入 {added} 后的风险重分类"}
