about:
  en: "The analyses as plain R calls on the prepared data, with no function of Stepstat's. From this folder, run: Rscript models.R. Each package stops at its own tolerance, so a last digit may differ from the report's. For the exact reproduction of every number and figure, and for how the data were prepared, see analysis.R."
  zh: "本脚本用常规 R 语句在整理后的数据上完成各项分析，不依赖 Stepstat 的任何函数。请在本文件夹中运行 Rscript models.R。各软件包按其默认精度收敛，末位数字可能与报告略有出入。全部数值和图形的精确重现及数据整理过程见 analysis.R。"
subset:
  en: "These data hold only the subset: {subset}."
  zh: "本数据只含以下亚组：{subset}。"
unfinished:
  en: "Left out, because it did not complete."
  zh: "该步骤未完成，故未列入。"
no_equivalent:
  en: "No plain call does this. See {folder}analysis.R."
  zh: "此项没有对应的常规语句，见 {folder}analysis.R。"
missed_visits:
  en: "geepack's own unstructured correlation fails where visits were missed. See analysis.R."
  zh: "存在缺访时，geepack 自带的无结构相关无法使用，见 analysis.R。"
domain:
  en: "The design has the whole sample, and the analysed rows are a domain of it."
  zh: "抽样设计基于全部样本，纳入分析者作为其中的子总体。"
landmark:
  en: "Those still at risk at the landmark, with the clock restarted."
  zh: "保留界标时点仍在随访者，并从该时点重新计时。"
exposed_from:
  en: "A new interval of follow-up starts when an exposure does."
  zh: "暴露开始时另起一个随访区间。"
split_at:
  en: "One effect for each period of follow-up."
  zh: "各随访时段分别估计效应。"
fine_gray:
  en: "0 is censored, 1 the event and 2 a competing event, after which a row stays at risk with a weight."
  zh: "0 为删失，1 为目标事件，2 为竞争事件；发生竞争事件者加权后仍留在风险集中。"
jackknife:
  en: "The clusters are few, so the jackknife over them gives the covariance."
  zh: "整群数较少，故用逐群剔除的刀切法估计协方差。"
korn_graubard:
  en: "Korn and Graubard's adjustment, where the model uses up the design's degrees of freedom."
  zh: "模型用尽抽样设计的自由度时，采用 Korn-Graubard 校正。"
interaction:
  en: "The test of the interaction."
  zh: "交互作用的检验。"
imputation:
  en: "The imputation knows the outcome. Rubin's rules pool the fits."
  zh: "插补模型包含结局；各数据集的结果按 Rubin 法则合并。"
spline_tests:
  en: "P for the association, and P for non-linearity."
  zh: "总体关联的 P 值和非线性的 P 值。"
spline_points:
  en: "Some values of the exposure against its reference value."
  zh: "暴露的若干取值与参照值相比。"
turning_point:
  en: "The search for this point, its interval and its corrected P value are in analysis.R."
  zh: "该转折点的搜索过程、置信区间及校正后的 P 值见 analysis.R。"
cut_point:
  en: "The search for this cut-point, and the P value and ratio corrected for it, are in analysis.R."
  zh: "该切点的搜索过程，以及据此校正的 P 值和比值，见 analysis.R。"
shuffle:
  en: "Sorted and then shuffled, so that the file's order breaks no ties."
  zh: "先排序再随机打乱，使匹配结果不受文件行序的影响。"
three_measures:
  en: "The risk difference, the risk ratio and the odds ratio."
  zh: "依次为风险差、RR 和 OR。"
score_test:
  en: "With late entry, the log-rank test is this score test."
  zh: "存在延迟进入时，log-rank 检验即此得分检验。"
adjusted_curves:
  en: "The standardised curves are in analysis.R."
  zh: "标准化生存曲线见 analysis.R。"
against_first:
  en: "Each group minus the first."
  zh: "各组减去第一组。"
shift:
  en: "R's search for the shift is approximate. The report has the exact median and its limits."
  zh: "R 对位置差的求解是近似的，报告中为精确的中位数及其置信限。"
margin_test:
  en: "The test against the margin is in analysis.R."
  zh: "针对非劣效界值的检验见 analysis.R。"
accuracy:
  en: "Sensitivity, and then specificity."
  zh: "依次为灵敏度和特异度。"
other_pairs:
  en: "The comparisons of pairs are in analysis.R."
  zh: "两两比较见 analysis.R。"
other_intervals:
  en: "The other intervals are in analysis.R."
  zh: "其余置信区间见 analysis.R。"
other_measures:
  en: "The other measures are in analysis.R."
  zh: "其余指标见 analysis.R。"
other_summaries:
  en: "The rest of the table is in analysis.R."
  zh: "表中其余内容见 analysis.R。"
additive:
  en: "Interaction on the additive scale is in analysis.R."
  zh: "相加交互作用见 analysis.R。"
crude_effects:
  en: "The crude effects are in analysis.R."
  zh: "未校正的效应见 analysis.R。"
other_spline_tests:
  en: "The tests of each spline are in analysis.R."
  zh: "各样条项的检验见 analysis.R。"
other_period_tests:
  en: "The test of a change between periods is in analysis.R."
  zh: "时段间效应差异的检验见 analysis.R。"
