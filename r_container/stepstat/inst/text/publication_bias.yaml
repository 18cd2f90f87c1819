method:
  en: "Small-study effects were examined with a funnel plot, Egger’s regression of the standardised effect on precision, Begg’s rank correlation (normal approximation, no continuity correction), and trim and fill (L0 estimator)."
  zh: "小样本效应用漏斗图、Egger 回归（标准化效应对精度回归）、Begg 秩相关检验（正态近似，不作连续性校正）及剪补法（L0 估计量）评价。"
  cites: [egger1997, begg1994, duval2000]
method_reweighted:
  en: "For the funnel plot and trim and fill, studies were pooled with inverse-variance weights, after adding 0.5 to the cells of any study with an empty one."
  zh: "漏斗图和剪补法以倒方差法合并各研究，有格子为零的研究各格加 0.5。"
method_peters:
  en: "Peters’ test regressed the effect on the inverse of the sample size."
  zh: "Peters 检验以效应量对样本量的倒数作回归。"
  cites: [peters2006]
result:
  en: "For funnel plot asymmetry, Egger’s intercept was {egger}, and Begg’s test gave {begg}."
  zh: "漏斗图不对称性的 Egger 回归截距为 {egger}，Begg 检验 {begg}。"
with_p: {en: "{estimate} (95% CI {range}; {p})", zh: "{estimate}（95% CI {range}，{p}）"}
filled:
  en: "Trim and fill added {count} studies, which took the pooled {measure} from {before} to {after}."
  zh: "剪补法补入 {count} 项研究后，合并{measure}由 {before} 变为 {after}。"
filled_one:
  en: "Trim and fill added {count} study, which took the pooled {measure} from {before} to {after}."
  zh: "剪补法补入 {count} 项研究后，合并{measure}由 {before} 变为 {after}。"
none_filled: {en: "Trim and fill added no study.", zh: "剪补法未补入研究。"}

title: {en: "tests of funnel plot asymmetry", zh: "漏斗图不对称性检验"}
test: {en: "Test", zh: "检验"}
egger: {en: "Egger, intercept (95% CI)", zh: "Egger 检验，截距（95% CI）"}
begg: {en: "Begg, Kendall’s τ", zh: "Begg 检验，Kendall τ"}
peters: {en: "Peters, t", zh: "Peters 检验，t"}
fill_title: {en: "trim and fill", zh: "剪补法"}
observed: {en: "As observed", zh: "实际纳入的研究"}
with_filled: {en: "With {count} added", zh: "补入 {count} 项后"}
funnel: {en: "funnel plot", zh: "漏斗图"}
se: {en: "standard error", zh: "标准误"}
key:
  en: "Each solid point is a study. The vertical line is their pooled estimate, and the triangle would hold 95% of them without bias or heterogeneity."
  zh: "每个实心点为一项研究，竖线为其合并值。若无偏倚和异质性，95% 的研究应落在三角形内。"
key_filled: {en: "Open points were added by trim and fill.", zh: "空心点为剪补法补入的研究。"}

meaning:
  en: "Asymmetry may come from publication bias, but also from heterogeneity, weaker methods in small studies, or chance. Trim and fill is a sensitivity analysis, not a corrected estimate."
  zh: "不对称可能源于发表偏倚，也可能源于异质性、小型研究的方法学缺陷或机遇。剪补法属于敏感性分析，其结果并非校正后的真值。"
tied:
  en: "The standard error of this measure depends on its size, so Egger’s test can find asymmetry where there is no bias."
  zh: "该指标的标准误与其大小相关，即使没有偏倚，Egger 检验也可能提示不对称。"
underpowered:
  en: "With fewer than 10 studies, tests of asymmetry have little power. Do not take a large P value as evidence against publication bias."
  zh: "研究少于 10 项，不对称性检验的效能很低。P 值较大不能说明没有发表偏倚。"
small_study_effects:
  en: "Smaller studies gave different results from larger ones (Egger’s P below 0.10), so the pooled estimate may be biased. Search for unpublished studies, and compare the larger studies alone."
  zh: "小型研究与大型研究的结果不同（Egger 检验 P 小于 0.10），合并值可能有偏倚。请查找未发表的研究，并与仅纳入大型研究的结果对照。"
not_filled:
  en: "Trim and fill did not converge, and is not reported. Judge asymmetry from the plot and the tests."
  zh: "剪补法未收敛，故未报告。请依据漏斗图和检验结果判断。"
same_precision:
  en: "All studies have the same standard error, so small and large ones cannot be compared. Check the columns."
  zh: "各研究的标准误相同，无法比较大型与小型研究。请核对所选的列。"
no_scatter:
  en: "The studies’ effects have no scatter, so asymmetry cannot be tested. Check the columns."
  zh: "各研究的效应量没有离散，无法检验不对称性。请核对所选的列。"
