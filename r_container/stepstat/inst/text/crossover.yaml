method:
  en: "The crossover trial was analysed by analysis of variance, with fixed effects for subject, period and treatment."
  zh: "交叉试验采用方差分析，以受试者、阶段和处理为固定效应。"
  cites: [hills1979]
method_ratio:
  en: "The outcome was analysed as its logarithm. Average bioequivalence required the 90% confidence interval of the ratio of geometric means to lie within 0.80 to 1.25."
  zh: "结局经对数转换后分析。几何均数比的 90% 置信区间落在 0.80～1.25 内，即判为平均生物等效。"
method_carry_over:
  en: "Carry-over was examined by comparing subjects' totals between the two sequences with Student's t test."
  zh: "以两样本 t 检验比较两种顺序的受试者两阶段之和，考察残留效应。"
  topic: checks
subjects:
  en: "They came from {count} subjects, each measured in at least two periods."
  zh: "这些记录来自 {count} 名至少在两个阶段有测量值的受试者。"
one_period: {en: from subjects with only one complete period, zh: 该受试者只有一个阶段的完整数据}
table: {en: "Differences between treatments in {outcome}", zh: "{outcome} 的处理间差值"}
note:
  en: "Treatments are compared within subjects, allowing for period."
  zh: "处理间的比较在受试者内进行，并校正了阶段效应。"
ratio_table: {en: "Ratios of geometric means of {outcome}", zh: "{outcome} 的几何均数比"}
ratio: {en: Ratio of geometric means, zh: 几何均数比}
ratio_result:
  en: "The ratio of geometric means of {outcome}, {first} to {second}, was {ratio} (90% CI {range}). {verdict}"
  zh: "{first} 与 {second} 的 {outcome} 几何均数比为 {ratio}（90% CI {range}）。{verdict}"
within:
  en: "The interval lay within 0.80 to 1.25, which meets the criterion for average bioequivalence."
  zh: "该区间落在 0.80～1.25 内，符合平均生物等效的标准。"
outside:
  en: "The interval did not lie within 0.80 to 1.25, so average bioequivalence was not shown."
  zh: "该区间未完全落在 0.80～1.25 内，未能证明平均生物等效。"
cv: {en: "The within-subject coefficient of variation was {cv}.", zh: "个体内变异系数为 {cv}。"}
anova: {en: "Analysis of variance of {outcome}", zh: "{outcome} 的交叉设计方差分析"}
anova_note:
  en: "Each effect is adjusted for the other two (type III sums of squares), on the scale that was analysed. Subjects include the effect of sequence."
  zh: "各效应均校正了另外两个效应（III 型平方和），按分析所用的尺度计算。受试者效应中包含顺序效应。"
source: {en: Source, zh: 变异来源}
ss: {en: Sum of squares, zh: 平方和}
df: {en: df, zh: 自由度}
ms: {en: Mean square, zh: 均方}
source_subject: {en: Subjects, zh: 受试者}
source_period: {en: Period, zh: 阶段}
source_treatment: {en: Treatment, zh: 处理}
source_error: {en: Error, zh: 误差}
cells: {en: "Observed mean {outcome}, by period and treatment", zh: "各阶段、各处理的 {outcome} 实测均数"}
carry_over_tested:
  en: "The test for unequal carry-over gave {p}. It has little power, so only an adequate washout rules carry-over out."
  zh: "残留效应的检验 {p}。该检验的效能较低，排除残留效应仍须依靠足够的洗脱期。"
carry_over_untested:
  en: "No carry-over between periods was assumed, and this was not tested."
  zh: "分析假定各阶段之间没有残留效应，该假定未作检验。"
carry_over:
  en: "Subjects' totals differed between the sequences ({p}). That may be carry-over, which would bias the comparison, or a chance imbalance. Review the washout, and report a comparison of the first period beside this one."
  zh: "两种顺序的受试者两阶段之和不同（{p}），可能是残留效应（会使比较产生偏倚），也可能是偶然的不均衡。请核查洗脱期，并同时报告仅用第一阶段数据的比较。"
one_sequence:
  en: "Treatment cannot be told apart from {column} or from the subjects. A crossover needs subjects who took the treatments in different orders. With one order, use a paired t test; with one treatment each, compare independent groups."
  zh: "处理效应无法与 {column} 或受试者的效应区分。交叉设计要求受试者以不同顺序接受各处理。若只有一种顺序，请用配对 t 检验；若每人只接受一种处理，请按独立样本比较。"
no_error:
  en: "Too little variation is left within subjects to estimate the error. Check the outcome, the filter and the missing values."
  zh: "受试者内的剩余变异太少，无法估计误差。请检查结局变量、筛选条件和缺失值。"
not_positive:
  en: "Bioequivalence takes logarithms, and {column} has {count} value(s) of zero or less. Give the values on their original scale, and correct or exclude those rows."
  zh: "生物等效性分析需要取对数，而 {column} 有 {count} 个取值不大于零。请使用原始尺度的数值，并更正或排除这些记录。"
too_many:
  en: "This analysis takes at most {most} subjects, and there are {count}. Use a linear mixed model with treatment and period as predictors."
  zh: "本分析最多支持 {most} 名受试者，现有 {count} 名。请改用线性混合效应模型，以处理和阶段为自变量。"
