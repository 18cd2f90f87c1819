step_of: {en: "{analysis}: {step}", zh: "{analysis}：{step}"}
with_detail: {en: "{text} {detail}", zh: "{text}{detail}"}
with_n: {en: "{n} in “{analysis}”", zh: "“{analysis}”{n} 例"}
of_plan: {en: "“{analysis}”: {message}", zh: "“{analysis}”：{message}"}

stale:
  en: "“{analysis}” is out of date, so its numbers are not those of the study as it stands. {why}"
  zh: "“{analysis}”已过期，其结果与研究的现状不符。{why}"
failed:
  en: "“{analysis}” did not finish, so the manuscript lacks its result."
  zh: "“{analysis}”未能完成，稿件中缺少其结果。"
partial:
  en: "Part of “{analysis}” did not finish: {steps}."
  zh: "“{analysis}”有部分步骤未完成：{steps}。"
no_primary:
  en: "No analysis is marked as primary. A reviewer will ask which result the study stands on. Give that analysis the role “primary”."
  zh: "尚未指定主要分析。审稿人会问研究结论以哪项结果为准，请将该项分析设为“主要分析”。"
several_primary:
  en: "{count} analyses are marked as primary: {analyses}. Keep one, or say in the Methods whether all must succeed and how the significance level was shared among them."
  zh: "有 {count} 项分析被设为主要分析：{analyses}。请只保留一项，或在方法部分说明是否要求各项均成立，以及检验水准如何分配。"
changed_after_results:
  en: "“{analysis}” was changed after its result had been seen. The manuscript discloses this. Give the reason, and add the earlier version as a sensitivity analysis."
  zh: "“{analysis}”是在看到结果后修改的，稿件中已如实披露。请说明修改理由，并将修改前的分析作为敏感性分析一并报告。"
changed_though_prespecified:
  en: "“{analysis}” is marked as prespecified, but it was changed after its result had been seen. Check it against your protocol, and give the reason for the change."
  zh: "“{analysis}”标为预先设定，但它是在看到结果后修改的。请与研究方案核对，并说明修改理由。"
unadjusted:
  en: "The primary analysis, “{analysis}”, adjusts for nothing. The groups of an observational study were not randomised, so confounding may explain the result."
  zh: "主要分析“{analysis}”未校正任何因素。观察性研究未经随机分组，结果可能由混杂所致。"
many_comparisons:
  en: "The analyses that are not marked as exploratory test {count} hypotheses, with no allowance for their number. Some may be significant by chance. Name the exposure of each model, mark the lesser analyses as exploratory, or state this as a limitation."
  zh: "未标为探索性的分析共检验了 {count} 个假设，且未作多重性校正，其中一些可能仅因偶然而有统计学意义。请指明各模型的暴露因素，将次要的分析标为探索性，或在局限性中说明。"
baseline_p_values:
  en: "“{analysis}” tests baseline differences between randomised groups. Any such difference is due to chance, and journals ask for these P values to be removed."
  zh: "“{analysis}”对随机分组的基线差异作了检验。此类差异只能来自偶然，期刊通常要求删去这些 P 值。"
written:
  en: "“{analysis}” comes from code that was written for it, and not from a vetted method. Have a statistician read the code."
  zh: "“{analysis}”使用的是专门编写的代码，而非经过验证的方法，请统计师审阅该代码。"
missing:
  en: "“{analysis}” leaves out {lost} of {total} ({share}) for missing values. A reviewer will ask whether those who remain are typical."
  zh: "“{analysis}”因数据缺失排除了 {total} 例中的 {lost} 例（{share}）。审稿人会问纳入分析者是否仍有代表性。"
denominators:
  en: "Missing values give the analyses different denominators: {counts}. Their results may differ because their people do."
  zh: "由于数据缺失，各项分析的例数不同：{counts}。结果之间的差别可能来自分析人群的不同。"
threshold:
  en: "“{analysis}” found its threshold in these data. The change of slope at a threshold that was searched for is overstated, and needs confirming in other data."
  zh: "“{analysis}”的阈值由本数据搜索得出，阈值两侧的差别会被高估，需在其他数据中验证。"
selection:
  en: "“{analysis}” chose its variables by their P values in these data. Its estimates are too large and its intervals too narrow. Reviewers prefer a model whose variables were chosen beforehand."
  zh: "“{analysis}”按本数据中的 P 值筛选变量，效应会被高估，置信区间偏窄。审稿人更认可事先确定变量的模型。"
cutoff:
  en: "“{analysis}” found its cut-off in these data, so the sensitivity and specificity there are optimistic. Call it exploratory, or use a cut-off that was fixed beforehand."
  zh: "“{analysis}”的截断值由本数据得出，相应的灵敏度和特异度偏高。请注明为探索性结果，或改用事先确定的截断值。"
horizon:
  en: "“{analysis}” took its time horizon from these data. State a horizon that has a clinical meaning."
  zh: "“{analysis}”的截止时间取自本数据，请指定一个有临床意义的时间。"
unvalidated:
  en: "The model of “{analysis}” has no validation that repeats its development. A reviewer will ask for its discrimination and calibration, corrected for optimism."
  zh: "“{analysis}”的模型尚未经过重复其建模过程的验证。审稿人会要求提供校正乐观度后的区分度和校准度。"
internal_only:
  en: "The model of “{analysis}” was validated only in the population that it came from. Validate it in another centre or period, or state that this is needed before it is used."
  zh: "“{analysis}”的模型仅在其来源人群中作了验证。请在其他中心或时期的患者中验证，或说明应用前仍需外部验证。"
unsized:
  en: "Nothing shows that the sample of “{analysis}” is large enough for its candidate predictors."
  zh: "尚未说明“{analysis}”的样本量对其候选预测变量而言是否足够。"

few_events:
  en: "“{analysis}” rests on too few events."
  zh: "“{analysis}”的事件数过少。"
few_rows:
  en: "“{analysis}” rests on too small a sample."
  zh: "“{analysis}”的样本量过小。"
no_solution:
  en: "The model of “{analysis}” could not be estimated in full."
  zh: "“{analysis}”的模型未能完整估计。"
proportional_hazards:
  en: "The hazards in “{analysis}” are not proportional, so one hazard ratio is an average over follow-up."
  zh: "“{analysis}”不满足比例风险假定，单一的风险比只是随访期内的平均值。"
assumption:
  en: "The data go against an assumption of “{analysis}”."
  zh: "数据不满足“{analysis}”的某项前提假定。"
unchecked:
  en: "An assumption of “{analysis}” could not be checked."
  zh: "“{analysis}”有一项前提假定未能检验。"
imbalance:
  en: "The groups of “{analysis}” may not be comparable."
  zh: "“{analysis}”的各组可能不具可比性。"
disagreement:
  en: "The conclusion of “{analysis}” depends on the method."
  zh: "“{analysis}”的结论随分析方法而不同。"
caution:
  en: "“{analysis}” came with a caution."
  zh: "“{analysis}”的结果附有警示。"

run_as_study: {en: Run it as a whole prediction study, zh: 改为完整的预测模型研究}
impute_in_model: {en: Impute the missing predictors, zh: 对缺失的预测变量作多重插补}
run_again: {en: Run it again, zh: 重新运行}
no_p_values: {en: Remove the P values, zh: 删去 P 值}
adjust: {en: "Add a model adjusted for {columns}", zh: "增加校正{columns}的模型"}
impute: {en: Add multiple imputation as a sensitivity analysis, zh: 增加多重插补作为敏感性分析}
describe_missing: {en: Add a description of the missing data, zh: 增加对缺失数据的描述}
common_sample:
  en: "Repeat “{analysis}” in those whom “{other}” analysed"
  zh: "在“{other}”的分析人群中重复“{analysis}”"
use_spline: {en: "Add a spline, which assumes no threshold", zh: 增加不预设阈值的样条分析}
use_all_candidates: {en: Add the model with every candidate, zh: 增加纳入全部候选变量的模型}
use_method: {en: "Use this method: {method}", zh: "改用{method}"}
edit_firth: {en: Use Firth’s penalised likelihood, zh: 采用 Firth 惩罚似然法}
edit_split_at: {en: Estimate an effect for each period, zh: 分时段估计效应}
edit_strata: {en: Stratify by the variable, zh: 按该变量分层}
edit_splines: {en: Fit a spline, zh: 改用样条拟合}
edit_quantiles: {en: Use quartiles, zh: 按四分位数分组}
edit_robust: {en: Use robust standard errors, zh: 采用稳健标准误}
edit_distribution: {en: Use another distribution, zh: 改用其他分布}
edit_predictors: {en: Fit fewer variables, zh: 减少自变量}
edit_derived: {en: Transform or regroup the variable, zh: 对变量作变换或重新分组}
