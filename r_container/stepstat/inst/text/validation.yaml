method_bootstrap:
  en: "The model was validated internally by the bootstrap ({count} resamples). Its whole development was repeated in each resample, and the mean optimism was subtracted from the apparent performance and from its confidence limits."
  zh: "用 Bootstrap 法（重抽样 {count} 次）作内部验证：在每个重抽样样本中重复建模的全部步骤，并从表观性能及其置信限中扣除平均乐观度。"
  cites: [harrell1996, noma2021]
method_folds:
  en: "The model was validated internally by {folds}-fold cross-validation, stratified by the outcome ({count} fits in all). Its whole development was repeated without each fold. The held-out predictions were judged together, with the C statistic taken over pairs within a fold and the predictions treated as fixed in the confidence intervals."
  zh: "用按结局分层的 {folds} 折交叉验证作内部验证（共拟合 {count} 次）：每次留出一折，重复建模的全部步骤。合并各折的留出预测值评价性能，C 统计量只比较同一折内的对子，计算置信区间时视预测值为固定。"
  cites: [harrell2015]
method_by:
  en: "The model was validated by internal-external cross-validation: each of the {count} levels of {column} was left out in turn, and predicted by a model developed afresh on the rest. The held-out predictions were judged within each level and together, with the C statistic taken over pairs within a level."
  zh: "采用内部-外部交叉验证：依次留出 {column} 的 {count} 个水平，用其余数据重新建模后预测留出部分。分别及合并评价留出预测值的性能，C 统计量只比较同一水平内的对子。"
  cites: [steyerberg2016]
method_where:
  en: "Participants who met the condition ({condition}) were kept out of development, and the model was applied to them unchanged."
  zh: "符合条件（{condition}）者不参与建模，将模型原样应用于这些人进行验证。"
method_split:
  en: "A random {share} of participants, stratified by the outcome, were kept out of development, and the model was applied to them unchanged."
  zh: "按结局分层，随机留出 {share} 的研究对象不参与建模，将模型原样应用于这些人进行验证。"
method_table:
  en: "The model was applied unchanged to a separate data set ({table}) for external validation."
  zh: "将模型原样应用于另一数据集（{table}）作外部验证。"
method_among:
  en: "Validation was confined to participants who met the condition ({condition})."
  zh: "验证限于符合条件（{condition}）者。"
method_imputed:
  en: "Missing predictors of {count} participants in the validation data were imputed in the same way from those data alone, and the measures were pooled by Rubin's rules."
  zh: "验证数据中 {count} 例的预测因子缺失，仅用验证数据以同样方法插补，各指标按 Rubin 法则合并。"
  topic: missing
method_blind:
  en: "For the rows left out, missing predictors were imputed without the outcome, as for a new patient, and the predictions were averaged over the imputations."
  zh: "对留出的数据，缺失的预测因子在不使用结局的情况下插补（与用于新患者时相同），各次插补的预测值取平均。"
  topic: missing
method_given:
  en: "An existing model was validated as given, without refitting."
  zh: "直接验证已有模型，未重新拟合。"
method_binary:
  en: "Discrimination was measured by the C statistic, with DeLong's confidence interval; calibration by the calibration slope, and the intercept with the slope fixed at one; and overall performance by the Brier score."
  zh: "区分度用 C 统计量（DeLong 法置信区间）评价，校准度用校准斜率和截距（斜率固定为一）评价，总体性能用 Brier 评分评价。"
  cites: [delong1988, steyerberg2010]
method_binary_sets:
  en: "Discrimination was measured by the C statistic; calibration by the calibration slope, and the intercept with the slope fixed at one; and overall performance by the Brier score."
  zh: "区分度用 C 统计量评价，校准度用校准斜率和截距（斜率固定为一）评价，总体性能用 Brier 评分评价。"
  cites: [steyerberg2010]
method_survival:
  en: "Harrell's C statistic and the calibration slope were estimated over all follow-up."
  zh: "Harrell C 统计量和校准斜率按全部随访时间估计。"
  cites: [harrell1996]
method_horizons:
  en: "At each horizon, the Kaplan-Meier risk was compared with the mean predicted risk, and the time-dependent AUC and the Brier score were weighted by the inverse probability of censoring."
  zh: "在各预测时点，比较 Kaplan-Meier 法估计的发生率与平均预测概率；时间依赖 AUC 和 Brier 评分采用逆删失概率加权。"
  cites: [mclernon2023]
method_recalibrate_intercept:
  en: "The model was then recalibrated in the validation data by estimating its intercept or baseline survival again."
  zh: "随后在验证数据中重新估计截距或基线生存率，对模型作再校准。"
method_recalibrate_slope:
  en: "The model was then recalibrated in the validation data: every coefficient was multiplied by the calibration slope, and the intercept or baseline survival was estimated again."
  zh: "随后在验证数据中对模型作再校准：各回归系数乘以校准斜率，并重新估计截距或基线生存率。"

sample_development:
  en: "The model was developed in {used} participants, {events} of them with {event}."
  zh: "建模样本共 {used} 例，其中 {event} {events} 例。"
sample_validation:
  en: "It was validated in {used} participants, {events} of them with {event}."
  zh: "验证样本共 {used} 例，其中 {event} {events} 例。"
for_development: {en: "in the development sample", zh: 用于建模}
not_selected: {en: "who did not meet the condition for validation", zh: 不符合验证条件}
unknown_part: {en: "with missing data on the condition for validation", zh: 验证条件所用变量缺失}

result_apparent:
  en: "The model that predicted {event} from {of} had an apparent C statistic of {apparent}."
  zh: "以 {of} 预测 {event} 的模型，表观 C 统计量为 {apparent}。"
result_apparent_known:
  en: "The apparent C statistic was {apparent}."
  zh: "模型的表观 C 统计量为 {apparent}。"
result_external_known: {en: "In the validation cohort, {measures}.", zh: "在验证队列中，{measures}。"}
result_bootstrap: {en: "After correction for optimism, {measures}.", zh: "校正乐观度后，{measures}。"}
result_folds: {en: "On cross-validation, {measures}.", zh: "经交叉验证，{measures}。"}
result_by: {en: "On internal-external cross-validation, {measures}.", zh: "经内部-外部交叉验证，{measures}。"}
result_external:
  en: "When the model that predicted {event} from {of} was applied to the validation data, {measures}."
  zh: "将以 {of} 预测 {event} 的模型应用于验证数据，{measures}。"
result_at: {en: "At {when}, {measures}.", zh: "{when} 时，{measures}。"}
was: {en: "the {measure} was {value}", zh: "{measure} 为 {value}"}
many_predictors: {en: "{count} predictors", zh: "{count} 个预测因子"}
no_predictors: {en: "no predictor", zh: 常数项}
the_model: {en: "the model", zh: 模型}
noun_c_statistic: {en: C statistic, zh: C 统计量}
noun_slope: {en: calibration slope, zh: 校准斜率}
noun_intercept: {en: calibration intercept, zh: 校准截距}
noun_auc: {en: AUC, zh: AUC}
noun_brier: {en: Brier score, zh: Brier 评分}
noun_mean_predicted_risk: {en: mean predicted risk, zh: 平均预测概率}
noun_observed_risk: {en: observed risk, zh: 实际发生率}
noun_observed_expected: {en: ratio of observed to expected risk, zh: 实际与预期发生率之比}
recalibrated_logistic:
  en: "In the recalibrated model, the log odds were {shift} plus {slope} times the original log odds."
  zh: "再校准后，logit 值等于 {shift} 加上原 logit 值的 {slope} 倍。"
recalibrated_cox:
  en: "In the recalibrated model, the linear predictor was {slope} times the original one, and survival where it equalled {centre} was {baseline}."
  zh: "再校准后，线性预测值为原来的 {slope} 倍，其值为 {centre} 时的生存率为：{baseline}。"
baseline_at: {en: "{value} at {when}", zh: "{when} 时 {value}"}
recalibrated_apart:
  en: "The saved model, the calculator and the nomogram are those of the model as developed. To save the recalibrated one, validate the saved model with recalibration. It was fitted to these rows, so it needs its own validation in other patients."
  zh: "保存的模型、计算器和列线图均为再校准之前的模型。如需保存再校准后的模型，请对已保存的模型另作验证并选择再校准。再校准后的模型由这些数据拟合而来，仍需在其他患者中另行验证。"
recalibrated_note:
  en: "The recalibrated model is saved with this result. It was fitted to these rows, so it needs its own validation in other patients."
  zh: "再校准后的模型已随本结果保存。它由这些数据拟合而来，仍需在其他患者中另行验证。"

title_internal: {en: "Internal validation of the model of {event}", zh: "{event} 预测模型的内部验证"}
title_external: {en: "Validation of {of} for {event}", zh: "以 {of} 预测 {event} 的验证结果"}
apparent: {en: Apparent, zh: 表观值}
optimism: {en: Optimism, zh: 乐观度}
c_statistic: {en: C statistic, zh: C 统计量}
slope: {en: Calibration slope, zh: 校准斜率}
intercept: {en: Calibration intercept, zh: 校准截距}
brier: {en: Brier score, zh: Brier 评分}
note:
  en: "Perfect calibration has a slope of 1 and an intercept of 0. The Brier score of a model with no predictors is {brier}."
  zh: "完全校准时斜率为 1，截距为 0。不含预测因子的模型 Brier 评分为 {brier}。"
title_by: {en: "Performance by {column}", zh: "按 {column} 划分的模型性能"}
head_bootstrap: {en: Corrected (95% CI), zh: 校正值（95% CI）}
head_folds: {en: Cross-validated (95% CI), zh: 交叉验证值（95% CI）}
head_by: {en: In the rows left out (95% CI), zh: 留出样本中的值（95% CI）}
auc: {en: AUC, zh: AUC}
mean_predicted_risk: {en: Mean predicted risk, zh: 平均预测概率}
observed_risk: {en: Observed risk, zh: 实际发生率}
observed_expected: {en: Observed/expected risk, zh: 实际与预期发生率之比}
label_at: {en: "{measure} at {when}", zh: "{measure}（{when}）"}
participants: {en: Participants, zh: 例数}
events: {en: Events, zh: 事件数}
model_smooth: {en: Model, zh: 模型}
model_corrected: {en: "Model, corrected for optimism", zh: 模型（校正乐观度后）}
model_held_out: {en: "Model, in rows left out", zh: 模型（留出样本）}
note_survival:
  en: "Perfect calibration has a slope of 1 and a ratio of observed to expected risk of 1."
  zh: "完全校准时斜率为 1，实际与预期发生率之比为 1。"
note_by:
  en: "Brackets hold 95% confidence intervals. A dash marks what too few events, or too short a follow-up, cannot give."
  zh: "括号内为 95% 置信区间。横线表示事件过少或随访过短，无法估计。"
risks_at:
  en: "At {when}, the mean predicted risk was {predicted} and the Kaplan-Meier risk {observed}."
  zh: "{when} 时，平均预测概率为 {predicted}，Kaplan-Meier 法估计的发生率为 {observed}。"
roc_corrected:
  en: "{marker} (apparent AUC {area}, corrected {corrected})"
  zh: "{marker}（表观 AUC {area}，校正后 {corrected}）"
roc_note:
  en: "The dashed line is chance. AUC, area under the curve."
  zh: "虚线为机会线。AUC：曲线下面积。"
apparent_points: {en: "The points are not corrected for optimism.", zh: "各点未校正乐观度。"}

fitted:
  en: "The model could be fitted in {used} of {count} resamples."
  zh: "{count} 次重抽样中有 {used} 次成功拟合模型。"
internal_only:
  en: "Choices that were made on these data before this analysis, such as dropping candidates, are not corrected for. Internal validation does not replace validation in other patients."
  zh: "在本分析之前依据这些数据所作的选择（如剔除候选变量）未得到校正。内部验证不能代替外部验证。"
new_patients:
  en: "No correction for optimism was made. This is a validation only if the risks come from a model developed on other patients."
  zh: "本分析未校正乐观度。只有当预测概率来自用其他患者建立的模型时，才可视为验证。"
chosen_horizon:
  en: "No time was stated, so risks were judged at {when}. State the times that matter to your patients."
  zh: "未指定预测时点，故评价 {when} 时的风险。请指定对患者有意义的时点。"
ranks_only:
  en: "The model has no intercept or baseline survival, so it ranks patients but gives no risks. The slope is the effect of one unit of its score."
  zh: "该模型没有截距或基线生存率，只能对患者排序，不能给出风险。斜率即评分每增加一个单位的效应。"

overfitted:
  en: "The corrected calibration slope of {slope} indicated overfitting, so predictions are likely to be too extreme in new patients. Use fewer predictors or more data, or shrink the coefficients."
  zh: "校正后的校准斜率为 {slope}，提示模型过拟合，用于新患者时预测概率可能过于极端。请减少自变量、扩大样本量，或对回归系数作收缩。"
failed_resamples:
  en: "The model could be fitted in only {used} of {count} resamples, so optimism may be understated. Merge sparse levels or use fewer predictors."
  zh: "{count} 次重抽样中仅 {used} 次成功拟合模型，乐观度可能被低估。请合并例数过少的水平，或减少自变量。"
miscalibrated:
  en: "The predicted risks were miscalibrated: a confidence interval excluded the value that perfect calibration would give. Check that the risks are for this event level, judge the size of the gap from the plot, and consider recalibrating the model."
  zh: "预测概率的校准度欠佳（置信区间不含完全校准时的取值）。请确认预测概率对应的是该事件水平，结合校准图判断偏离程度，并考虑重新校准模型。"
no_slope:
  en: "The predicted risks do not vary, or they separate the outcomes completely, or nearly so, and the calibration slope has no finite estimate. Check that the outcome played no part in the predictions, and validate in a larger sample."
  zh: "预测概率没有变异，或几乎可将两种结局完全分开，校准斜率没有有限的估计值。请核实预测时是否用到了结局信息，并在更大样本中验证。"
small_validation:
  en: "With fewer than 100 events or non-events, calibration was estimated imprecisely. Confirm the result in a larger sample."
  zh: "事件数或非事件数不足 100，校准度的估计不够精确。请在更大样本中进一步验证。"
random_split:
  en: "A random split develops the model on fewer patients and validates it imprecisely, and it is not external validation. The bootstrap uses every row for both."
  zh: "随机拆分既减少了建模样本，验证结果也不够精确，且不属于外部验证。Bootstrap 法可将全部数据同时用于建模和验证。"
use_bootstrap: {en: Validate by the bootstrap, zh: 改用 Bootstrap 法验证}
use_recalibration: {en: Recalibrate the model, zh: 对模型作再校准}

no_model:
  en: "The model has no finite, stable estimates in these data or in most resamples, as when a level has no events, so it cannot be validated. Merge sparse levels, use fewer predictors, or choose a penalised model."
  zh: "模型在原始数据或多数重抽样样本中得不到有限且稳定的估计值（如某一水平没有事件），无法验证。请合并例数过少的水平、减少自变量，或改用惩罚回归。"
not_developed_here:
  en: "Resampling and a random split need a model that is developed here. A saved or published model is validated as it stands: on all rows, on those that meet a condition, or on another table."
  zh: "重抽样和随机拆分只适用于在本分析中建立的模型。已保存或已发表的模型应原样验证：可用全部数据、符合某一条件的行，或另一张表。"
own_rows:
  en: "The model fits these rows exactly as it would if it had been developed on them, so this would be its apparent performance and no validation. Choose other rows or another table, or name its predictors to validate it by the bootstrap."
  zh: "该模型与这些数据的吻合情况表明它正是用这些数据建立的，所得只是表观性能，不能算作验证。请改用其他行或另一张表，或给出其预测因子，用 Bootstrap 法验证。"
empty_part:
  en: "{validation} rows were set aside for validation and {development} were left for development, and each part needs some. Check the condition or the share."
  zh: "留作验证的有 {validation} 行，可用于建模的有 {development} 行，而两部分都不能为空。请检查条件或比例。"
past_follow_up:
  en: "Follow-up ends at {last}, so risks at {times} cannot be judged. Choose an earlier time, and check its unit."
  zh: "随访止于 {last}，无法评价 {times} 时的风险。请选择更早的时点，并核对时间单位。"
before_events:
  en: "No event had happened by {times}, so risks at that time cannot be judged. Choose a later time, and check its unit."
  zh: "截至 {times} 尚无事件发生，无法评价该时点的风险。请选择更晚的时点，并核对时间单位。"
wrong_family:
  en: "A Cox model needs a follow-up time, and a logistic model takes none. Add or remove the follow-up time to suit the model."
  zh: "Cox 模型需要随访时间，Logistic 模型则不需要。请根据模型类型添加或去掉随访时间。"
by_levels:
  en: "To leave out each level of {column} in turn, it needs from 2 to 50 levels and no missing value. It has {count} levels and {missing} missing values. Group it, or filter those rows out."
  zh: "依次留出 {column} 的各水平，要求它有 2～50 个水平且没有缺失值。现有 {count} 个水平、{missing} 个缺失值。请先分组，或筛除这些行。"
by_predictor:
  en: "A model with {column} as a predictor cannot predict for a level of it that was left out. Remove it from the predictors."
  zh: "以 {column} 为预测因子的模型，无法预测被留出的水平。请将它从预测因子中去掉。"
nothing_to_recalibrate:
  en: "Recalibration needs patients who took no part in development. Validate on other rows or another table, or shrink the coefficients instead."
  zh: "再校准需要未参与建模的患者。请用其他行或另一张表验证，或改为对回归系数作收缩。"
cannot_recalibrate:
  en: "The calibration slope is not above zero, or has no finite estimate, so the model cannot be recalibrated by it. Check the event level and the signs of the coefficients."
  zh: "校准斜率不大于零或没有有限的估计值，无法据此再校准。请核对事件水平和各回归系数的符号。"
