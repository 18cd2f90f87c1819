# Roles and options that many methods share. A declaration names one and overrides what differs.
# `like: NAME` starts from another entry than its namesake. `takes: [KEY or SET]` adds entries
# unchanged. A rule (`needs`, `excludes`, `apart_from`) skips the keys that a method lacks.
sets:
  model_terms: [exposure, models, interaction, per, quantiles, trend, splines]
  random_effects: [tau2, hartung_knapp]
  development: [selection, force, p_stay, lambda, lambda_rule, splines, shrinkage, imputations, ties]

sections:
  - &exposure {en: "One exposure, with Model 1, 2, 3", zh: 单个暴露与模型 1、2、3}
  - &interaction {en: Interaction, zh: 交互作用}
  - &grouping {en: Strata or clusters, zh: 分层或聚类}
  - &follow_up {en: "Late entry, landmark and changes over time", zh: 延迟进入、界标与随时间的变化}
  - &survey {en: Weighted survey sample, zh: 加权抽样调查}
  - &random {en: Nested or crossed random effects, zh: 嵌套或交叉的随机效应}
  - &more {en: More options, zh: 更多选项}

roles:
  outcome:
    use: number
    label: {en: Outcome, zh: 结局变量}
    words: >-
      outcome, outcome variable, dependent variable, response variable, endpoint, end point,
      gold standard, reference standard, event indicator, status variable, 结局, 结局变量, 因变量, 终点,
      金标准, 结局指标, 应变量, 生存状态
  group:
    use: category
    reference: true
    label: {en: Group, zh: 分组变量}
    words: grouping variable, within subject factor, 组内因素, treatment variable, 分组, 分组变量, 处理因素, 处理变量
  predictors:
    use: any
    many: true
    reference: true
    term: true
    required_unless: [exposure]
    label: {en: Predictors, zh: 自变量}
    words: >-
      predictor, independent variable, explanatory variable, fixed effect, include*,
      candidate, 自变量, 纳入, 放, 放入, 放进, 加入, 固定效应, 预测变量, 解释变量, 包括, 候选变量
    adjusting: >-
      adjust*, adjustment, net of, regardless of, control for, controlled for, controlling,
      account for, accounted for, accounting for, allow for, allowing for, correct for, corrected for,
      covariate, confounder, holding, conditional on, taking account of, into account, taken into account, held
      constant, independently of, independent of, match on, matched on, matching on, matched
      for, 校正, 调整, 调一下, 控制, 协变量, 混杂因素, 混杂, 矫正, 扣除, 匹配变量
  numeric_exposure: {use: number, label: {en: Exposure, zh: 暴露变量}}
  variables: {use: any, many: true, label: {en: Variables, zh: 变量}}
  paired:
    use: number
    many: true
    least: 2
    most: 2
    varies: false
    label: {en: "Paired columns (first minus second)", zh: "配对的两列（前者减后者）"}
  items:
    use: number
    many: true
    least: 3
    most: 100
    required_unless: [subscales]
    label: {en: Items, zh: 量表条目}
  subscales:
    use: number
    shape: lists
    most: 12
    required: false
    within: variables
    label: {en: Subscales, zh: 分量表（维度）}
    item: {en: "Subscale {number}", zh: "分量表 {number}"}
    help: {en: The items of each subscale., zh: 各分量表包含的条目。}
    told: {en: "Subscale {name}: {value}.", zh: "分量表 {name}：{value}。"}
  reverse:
    use: number
    many: true
    required: false
    within: variables
    label: {en: Items to reverse, zh: 反向计分的条目}
    help:
      en: Items that are worded the other way round, and are not yet reversed in the file.
      zh: 表述方向相反、且在文件中尚未反向计分的条目。
    words: reverse scored, reverse coded, reverse scoring, 反向计分
  subgroups:
    use: category
    many: true
    label: {en: Subgroup variables, zh: 亚组变量}
    words: subgroup, 亚组
  characteristics:
    use: any
    many: true
    required: false
    varies: false
    described: true
    label: {en: Characteristics for Table 1, zh: 基线表中的变量}
  subject:
    use: id
    label: {en: Subject ID, zh: 受试者编号}
    words: id, identifier, identified by, paired by, 编号
  time:
    use: number
    varies: false
    label: {en: Follow-up time, zh: 随访时间}
    words: >-
      follow up, followup, follow up time, time, survival time, time variable, followed for,
      随访, 随访时间, 生存时间, 时间, 生存期, 时间变量
  period:
    use: category
    long: true
    label: {en: Period, zh: 时期}
    help:
      en: The year, month or date of each row, or its place before or after the intervention.
      zh: 每行所属的年份、月份、日期，或处于干预前还是干预后。
  random_slope:
    use: any
    required: false
    within: predictors
    label: {en: Predictor whose slope varies between subjects, zh: 随机斜率变量}
    words: >-
      random slope, and slope, slope by, slope vary, slopes vary, own slope, varying slope, 随机斜率, 和斜率
  nested_in:
    use: id
    required: false
    section: *random
    label: {en: Larger unit that subjects belong to, zh: 受试者所属的上一级单位}
    help:
      en: Such as the hospital. It gets its own random intercept. The same ID in two of them counts as two subjects.
      zh: 如医院。模型将另含其随机截距。不同单位中的相同编号视为不同的受试者。
    told:
      en: "Subjects are nested in {value}. The same ID in two of its groups counts as two subjects."
      zh: "受试者嵌套于 {value}。不同组中的相同编号视为不同的受试者。"
    words: nested in, nested within, 嵌套于
  crossed_with:
    use: id
    required: false
    section: *random
    label: {en: Grouping that cuts across subjects, zh: 与受试者交叉的分组}
    help:
      en: Such as the rater, where each subject meets several. It gets its own random intercept.
      zh: 如评分者（每名受试者由多人评分）。模型将另含其随机截距。
    words: crossed with, crossed random effect, 交叉随机效应
  scheduled_visit:
    use: category
    label: {en: Visit, zh: 访视时点}
    words: visit variable, 访视变量
  person_time:
    use: number
    required: false
    varies: false
    label: {en: Person-time, zh: 人时}
    words: >-
      offset, person time, person year, patient year, person month, exposure time, time at
      risk, 人时, 人年, 偏移量, 偏移项, 暴露时间
  cases:
    use: number
    varies: false
    label: {en: Number of events in each row, zh: 每行的事件数}
  population:
    use: number
    varies: false
    label: {en: Population or person-years, zh: 人口数或人年数}
  exposure:
    use: any
    required: false
    reference: true
    term: true
    taken_from: [predictors, models]
    section: *exposure
    label: {en: Exposure, zh: 暴露变量}
    help:
      en: The one variable of interest. Its effect is shown crude and adjusted, on the same rows.
      zh: 主要研究的变量。在同一批数据上给出其校正前后的效应。
    words: exposure, 暴露, 暴露变量, 暴露因素
  models:
    use: any
    shape: lists
    most: 6
    required: false
    reference: true
    term: true
    shared: true
    needs: [exposure]
    apart_from: [outcome, time, person_time, subject]
    section: *exposure
    label: {en: "Model 1, 2, 3", zh: 模型 1、2、3}
    item: {en: "Model {number}", zh: "模型 {number}"}
    help:
      en: The covariates of each model. An empty model is unadjusted. Any predictors are in every model.
      zh: 各模型的协变量。留空即不校正。已选的自变量会进入每个模型。
    told: {en: "Model {name} adjusts for: {value}.", zh: "模型 {name} 校正：{value}。"}
  interaction:
    use: any
    many: true
    required: false
    least: 2
    most: 2
    within: predictors
    section: *interaction
    label: {en: Two predictors that interact, zh: 有交互作用的两个自变量}
    help:
      en: Whether the effect of the first differs by the second, such as treatment by sex or by visit.
      zh: 第一个变量的效应是否随第二个变量而不同，如治疗与性别、治疗与时间。
    words: interaction, interact*, interaction term, effect modification, 交互, 交互作用, 交互项, 交互效应
  exposed_from:
    use: number
    shape: named
    required: false
    varies: false
    within: predictors
    needs: [time]
    section: *follow_up
    label: {en: Exposure that starts during follow-up, zh: 随访中才开始的暴露}
    help:
      en: Choose the column with the time at which it starts, and name the exposure. A blank means never.
      zh: 选择记录其开始时间的列，并为该暴露命名。空白表示始终未暴露。
    told:
      en: "{name} changes over time: a person is exposed after the time in {value}, and never where that is blank."
      zh: "{name} 为时依变量：在 {value} 所记时间之后视为暴露，空白者视为始终未暴露。"
  strata:
    use: id
    many: true
    required: false
    varies: false
    design: true
    shared: true
    needs: [time]
    apart_from: &analysed [outcome, time, person_time, group, predictors, exposure, models]
    section: *grouping
    label: {en: Strata, zh: 分层变量}
    help:
      en: People are compared only within a stratum, such as a centre. Its own effect is not estimated.
      zh: 只在同一层（如同一中心）内比较，不估计分层变量本身的效应。
    words: >-
      stratify, stratified, stratifying, strata, stratum, stratification, separate baseline hazard,
      own baseline hazard, matched set, 分层,
      分层变量, 分层因素, 匹配组, 配对组, 配对号
  cluster:
    use: id
    required: false
    design: true
    shared: true
    excludes: [firth]
    apart_from: *analysed
    section: *grouping
    label: {en: Cluster, zh: 聚类变量}
    help:
      en: Rows that belong together, such as one patient's eyes or one hospital's patients. Standard errors allow for it.
      zh: 标明哪些行属于同一单位，如同一患者的双眼、同一医院的患者。将采用聚类稳健标准误。
    words: cluster*, cluster robust, psu, 聚类, 聚类变量, 整群, 聚类稳健
  entry:
    use: number
    required: false
    varies: false
    design: true
    shared: true
    needs: [time]
    apart_from: *analysed
    section: *follow_up
    label: {en: Start of follow-up, zh: 进入随访的时间}
    help:
      en: For late entry, or for rows that are intervals. A row is at risk from this time to the follow-up time.
      zh: 用于延迟进入，或每行为一个时间区间的数据。该行从此时间起至随访时间止处于风险中。
    words: >-
      entry, entry time, delayed entry, late entry, left truncation, left truncated, start
      time, 进入时间, 延迟进入, 左截断, 起始时间
  survey:
    use: id
    shape: parts
    required: false
    varies: false
    design: true
    shared: true
    excludes: [cluster, counts, firth, distribution=negative_binomial, family=negative_binomial]
    apart_from: [outcome, time, person_time, predictors, exposure, models]
    section: *survey
    label: {en: Survey design, zh: 复杂抽样设计}
    help:
      en: For a weighted sample such as NHANES. A filter then picks a subpopulation and keeps the whole design.
      zh: 用于 NHANES 等加权抽样数据。此时筛选条件按亚总体处理，保留完整的抽样设计。
    parts:
      weights:
        use: number
        label: {en: Sampling weights, zh: 抽样权重}
        words: >-
          weights, weighted, weighting, sampling weight, survey weight, survey weighted, survey
          design, complex survey, 加权, 权重, 抽样权重, 复杂抽样
      strata: {use: id, required: false, label: {en: Sampling strata, zh: 抽样层}}
      cluster: {use: id, required: false, label: {en: Primary sampling units, zh: 初级抽样单位}}
  study:
    use: id
    required: false
    varies: false
    described: true
    label: {en: Name of the study, zh: 研究名称}
  year:
    use: number
    required: false
    varies: false
    described: true
    label: {en: Year of the study, zh: 研究年份}
  study_subgroups:
    use: category
    many: true
    required: false
    varies: false
    described: true
    label: {en: Subgroups of studies, zh: 研究的亚组变量}
    help: {en: The first also divides the forest plot., zh: 森林图按第一个变量分组。}
  treated_arm:
    use: number
    shape: parts
    varies: false
    label: {en: Treated arm, zh: 试验组}
    help:
      en: Give the events with the total or the non-events. For a measurement, give the total, mean and SD.
      zh: 二分类结局请指定事件数及总例数（或未发生事件数）；连续型结局请指定例数、均数和标准差。
    parts:
      events: {use: number, required: false, label: {en: Events (treated), zh: 试验组事件数}}
      non_events: {use: number, required: false, label: {en: Non-events (treated), zh: 试验组未发生事件数}}
      "n": {use: number, required: false, label: {en: Total (treated), zh: 试验组总例数}}
      mean: {use: number, required: false, label: {en: Mean (treated), zh: 试验组均数}}
      sd: {use: number, required: false, label: {en: SD (treated), zh: 试验组标准差}}
  control_arm:
    use: number
    shape: parts
    varies: false
    label: {en: Control arm, zh: 对照组}
    help:
      en: Give the events with the total or the non-events. For a measurement, give the total, mean and SD.
      zh: 二分类结局请指定事件数及总例数（或未发生事件数）；连续型结局请指定例数、均数和标准差。
    parts:
      events: {use: number, required: false, label: {en: Events (control), zh: 对照组事件数}}
      non_events: {use: number, required: false, label: {en: Non-events (control), zh: 对照组未发生事件数}}
      "n": {use: number, required: false, label: {en: Total (control), zh: 对照组总例数}}
      mean: {use: number, required: false, label: {en: Mean (control), zh: 对照组均数}}
      sd: {use: number, required: false, label: {en: SD (control), zh: 对照组标准差}}
  reported_effect:
    use: number
    shape: parts
    varies: false
    label: {en: Reported effect, zh: 原文报告的效应量}
    help:
      en: Give the estimate or its logarithm, with its 95% limits on the same scale, its standard error or its variance.
      zh: 请指定效应量或其对数，以及同一尺度上的 95% 置信区间上下限、标准误或方差三者之一。
    parts:
      estimate: {use: number, required: false, label: {en: Estimate, zh: 效应量}}
      log_estimate: {use: number, required: false, label: {en: Natural logarithm of a ratio, zh: 比值的自然对数}}
      low: {use: number, required: false, label: {en: Lower 95% limit, zh: 95% 置信区间下限}}
      high: {use: number, required: false, label: {en: Upper 95% limit, zh: 95% 置信区间上限}}
      se: {use: number, required: false, label: {en: "Standard error (of a ratio's logarithm)", zh: 标准误（比值取其对数的标准误）}}
      variance: {use: number, required: false, label: {en: "Variance (of a ratio's logarithm)", zh: 方差（比值取其对数的方差）}}
  study_proportion:
    use: number
    shape: parts
    varies: false
    label: {en: One group's proportion, zh: 单组率}
    parts:
      events: {use: number, label: {en: Events, zh: 事件数}}
      "n": {use: number, label: {en: Total, zh: 总例数}}
  force:
    use: any
    many: true
    required: false
    within: predictors
    label: {en: Always keep, zh: 强制纳入的变量}
    help:
      en: Predictors that are never removed or penalised.
      zh: 这些变量不会被剔除，也不受惩罚。
    words: force*, always keep, always include, must keep, must include, 强制纳入, 强制保留, 必须纳入, 始终保留

options:
  selection:
    type: choice
    choices: [none, backward, lasso, ridge, elastic_net]
    choice_labels:
      none: {en: keeping every predictor, zh: 保留全部变量}
      backward: {en: backward selection, zh: 向后剔除法}
      lasso: {en: the LASSO, zh: LASSO 回归}
      ridge: {en: ridge regression, zh: 岭回归}
      elastic_net: {en: the elastic net, zh: 弹性网}
    of: [predictors]
    label: {en: Selection or penalty, zh: 变量筛选或惩罚}
    unset: {en: No selection, zh: 不筛选}
    help:
      en: Every predictor is kept, unless you choose. Validation repeats the choice in each resample.
      zh: 默认保留全部变量。验证时，每次重抽样都会重复这一过程。
    told: {en: "The model is developed by {value}.", zh: "建模方法：{value}。"}
  p_stay:
    type: number
    above: 0
    below: 1
    needs: [selection=backward]
    label: {en: P value to stay in the model, zh: 留在模型中的 P 值界值}
    help: {en: "Left out, AIC decides.", zh: 不指定时按 AIC 决定。}
    told: {en: "A predictor is removed if its P is above {value}.", zh: "P 值大于 {value} 的变量将被剔除。"}
  lambda:
    type: number
    above: 0
    needs: &penalised [selection=lasso, selection=ridge, selection=elastic_net]
    label: {en: Fixed penalty (lambda), zh: 固定的惩罚参数（lambda）}
    help: {en: "Left out, cross-validation chooses it.", zh: 不指定时由交叉验证选择。}
    told: {en: "The penalty is fixed at {value}.", zh: "惩罚参数固定为 {value}。"}
    words: lambda, λ, penalty, 惩罚参数, 惩罚系数
  lambda_rule:
    type: choice
    choices: [minimum, one_se]
    choice_labels:
      minimum: {en: the lowest deviance (lambda.min), zh: 偏差最小（lambda.min）}
      one_se: {en: the one-standard-error rule (lambda.1se), zh: 一个标准误准则（lambda.1se）}
    needs: *penalised
    excludes: [lambda]
    label: {en: How cross-validation chooses the penalty, zh: 交叉验证选择惩罚参数的准则}
    help: {en: "The lowest deviance, unless you choose.", zh: 默认取偏差最小者。}
    told: {en: "Cross-validation chooses the penalty by {value}.", zh: "交叉验证按{value}选择惩罚参数。"}
  shrinkage:
    type: boolean
    of: [predictors]
    excludes: *penalised
    label: {en: Shrink the coefficients, zh: 收缩回归系数}
    help:
      en: Multiplies them by one factor below 1, so that risks are less extreme in new patients.
      zh: 各系数同乘一个小于 1 的因子，使新患者的预测风险不致过于极端。
  imputations:
    type: integer
    at_least: 5
    at_most: 100
    of: [predictors]
    label: {en: Number of imputed data sets, zh: 插补数据集的个数}
    help:
      en: Give a number to impute missing predictors. Left out, only complete rows are used.
      zh: 填写后将对缺失的自变量作多重插补。不填则只用完整病例。
  ties:
    type: choice
    choices: [efron, breslow]
    of: [time]
    section: *more
    label: {en: Handling of tied times, zh: 结的处理方法}
  scored:
    type: parts
    increasing: true
    label: {en: Range of each item's answers, zh: 条目的计分范围}
    help:
      en: Such as 1 to 5. A value outside it is refused. Left out, items are reversed within the range seen.
      zh: 如 1～5，出现范围以外的值时将停止分析。不填则按数据中的实际范围反向计分。
    parts:
      from: {type: number, required: true, label: {en: Lowest, zh: 最低分}}
      to: {type: number, required: true, label: {en: Highest, zh: 最高分}}
  retain:
    type: choice
    choices: [parallel, kaiser]
    default: parallel
    choice_labels:
      parallel: {en: parallel analysis, zh: 平行分析}
      kaiser: {en: eigenvalues above 1, zh: 特征值大于 1}
    excludes: [factors, components]
    label: {en: How to choose their number, zh: 确定个数的方法}
    said:
      - {key: retain, value: parallel, words: "parallel analysis, 平行分析"}
      - {key: retain, value: kaiser, words: "kaiser criterion, kaiser's criterion, kaiser rule, kaiser准则"}
  rotation:
    type: choice
    choices: [none, varimax, oblimin]
    choice_labels:
      none: {en: no rotation, zh: 不旋转}
      varimax: {en: varimax (uncorrelated), zh: 最大方差法（正交）}
      oblimin: {en: direct oblimin (correlated), zh: 直接斜交法}
    label: {en: Rotation, zh: 旋转方法}
    said:
      - {key: rotation, value: varimax, words: "varimax, varimax rotation, 最大方差法, 最大方差旋转, 正交旋转"}
      - {key: rotation, value: oblimin, words: "oblimin, oblimin rotation, oblique rotation, 斜交旋转, 直接斜交法"}
  event: {type: event, of: [outcome], label: {en: Event level, zh: 事件水平}}
  levels:
    type: levels
    of: [group]
    contrast: true
    label: {en: "Levels to compare, in order", zh: 要比较的水平（按顺序）}
  first_period:
    type: level
    of: [period]
    required: true
    label: {en: First period after the intervention, zh: 干预后的第一个时期}
  time_unit:
    type: choice
    of: [time]
    choices: [hours, days, weeks, months, years]
    label: {en: Unit of time, zh: 时间单位}
  rate_per:
    type: integer
    at_least: 1
    label: {en: "Give rates per, such as 1000", zh: 率的比例基数（如 1000）}
  survival_at:
    type: numbers
    of: [time]
    at_least: 0
    on_time_scale: true
    label: {en: Times at which to give estimates, zh: 需要报告估计值的时间点}
  threshold:
    type: number
    default: 0.1
    above: 0
    at_most: 1
    label: {en: P value to pass the screen, zh: 筛选的 P 值界值}
  visits:
    type: levels
    of: [visit]
    most: 20
    label: {en: "Visits to analyse, in order", zh: 纳入分析的访视（按先后顺序）}
  primary_visit:
    type: level
    of: [visit]
    label: {en: Visit of the main comparison, zh: 主要比较所在的访视}
    help: {en: "The last, unless you choose.", zh: 默认为最后一次访视。}
  covariance:
    type: choice
    choices: [unstructured, toeplitz, ar1, heterogeneous_ar1, compound_symmetry]
    default: unstructured
    choice_labels:
      unstructured: {en: unstructured, zh: 无结构}
      toeplitz: {en: Toeplitz, zh: Toeplitz}
      ar1: {en: first-order autoregressive, zh: 一阶自回归}
      heterogeneous_ar1: {en: "first-order autoregressive, with a variance for each visit", zh: 异方差一阶自回归}
      compound_symmetry: {en: compound symmetry, zh: 复合对称}
    label: {en: Covariance between visits, zh: 访视间的协方差结构}
  degrees_of_freedom:
    type: choice
    choices: [satterthwaite, kenward_roger]
    default: satterthwaite
    choice_labels:
      satterthwaite: {en: Satterthwaite, zh: Satterthwaite 法}
      kenward_roger: {en: Kenward-Roger, zh: Kenward-Roger 法}
    label: {en: Degrees of freedom, zh: 自由度的计算方法}
  grades:
    type: levels
    of: [outcome]
    least: 3
    most: 20
    label: {en: "Levels of the outcome, lowest first", zh: 结局的各等级（由低到高）}
  per:
    type: number
    by_term: number
    above: 0
    choices: [sd, iqr]
    choice_labels:
      sd: {en: standard deviation, zh: 一个标准差}
      iqr: {en: interquartile range, zh: 一个四分位距}
    ways:
      value: {en: Per several units, zh: 每增加若干单位}
      sd: {en: Per standard deviation, zh: 每增加一个标准差}
      iqr: {en: Per interquartile range, zh: 每增加一个四分位距}
    usual: 10
    unit: {en: units, zh: 个单位}
    apart_from: [quantiles, splines]
    label: {en: Unit of an effect, zh: 效应的单位}
    help:
      en: Give the effect per 10 units, say, or per standard deviation, instead of per 1.
      zh: 按每增加 10 个单位或一个标准差等给出效应，而不是每增加 1。
    told: {en: "The effect of {name} is given per {value}.", zh: "{name} 的效应按每增加 {value} 给出。"}
  quantiles:
    type: integer
    by_term: number
    at_least: 2
    at_most: 10
    ways:
      value: {en: In quantile groups, zh: 按分位数分组}
    usual: 4
    unit: {en: groups, zh: 组}
    apart_from: [splines, random_slope, visit]
    label: {en: Quantile groups, zh: 按分位数分组}
    help:
      en: Cut a measurement into groups of equal size, such as 4 for quartiles, with P for trend.
      zh: 把连续变量分成人数相等的若干组（如 4 为四分位），并给出趋势检验 P 值。
    told:
      en: "{name} is cut into {value} groups at the quantiles of the rows analysed. The lowest is the reference."
      zh: "{name} 按纳入分析的行的分位数分为 {value} 组，以最低组为参照。"
    said:
      - {key: quantiles, value: 3, words: "tertile, thirds, 三分位, 三分位数"}
      - {key: quantiles, value: 4, words: "quartile, 四分位, 四分位数"}
      - {key: quantiles, value: 5, words: "quintile, 五分位, 五分位数"}
  trend:
    type: choice
    choices: [rank, median]
    choice_labels:
      rank: {en: "its rank (1, 2, 3 …)", zh: 组的序号（1、2、3……）}
      median: {en: its median, zh: 组内中位数}
    follows: quantiles
    said:
      - {key: trend, value: rank, words: "scored 1 to 3, scored 1 to 4, scored 1 to 5"}
      - {key: trend, value: median, words: "scored by their median, 以中位数赋值"}
    label: {en: Scores for the trend test, zh: 趋势检验的赋值}
    help:
      en: The score of each ordered group in P for trend. Its rank, unless you choose.
      zh: 计算趋势检验 P 值时各有序组的赋值。默认为组的序号。
    told: {en: "P for trend scores each group by {value}.", zh: "趋势检验以{value}为各组赋值。"}
  splines:
    type: integer
    by_term: number
    at_least: 3
    at_most: 7
    ways:
      value: {en: As a curve (spline), zh: 按曲线（样条）}
    usual: 4
    unit: {en: knots, zh: 个节点}
    apart_from: [interaction, split_at, exposure, random_slope, visit]
    label: {en: Curved covariates (spline knots), zh: 非线性协变量（样条节点数）}
    help:
      en: Adjust for a measurement as a smooth curve instead of a straight line. 4 knots is usual.
      zh: 以平滑曲线而非直线的形式校正连续变量。通常取 4 个节点。
    told:
      en: "{name} enters as a restricted cubic spline with {value} knots."
      zh: "{name} 以含 {value} 个节点的限制性立方样条纳入模型。"
  split_at:
    type: numbers
    by_term: any
    above: 0
    increasing: true
    needs: [time]
    unit: {en: Times that divide follow-up, zh: 分段的时间点}
    apart_from: [interaction]
    section: *follow_up
    label: {en: Separate effects before and after, zh: 分时段估计效应}
    help:
      en: For a hazard ratio that changes over time. Give the times that divide follow-up into periods.
      zh: 用于风险比随时间变化的变量。请给出划分随访时段的时间点。
    told:
      en: "{name} has one effect for each period, with follow-up divided at {value}."
      zh: "{name} 分时段估计效应，随访在 {value} 处分段。"
  landmark:
    type: number
    above: 0
    needs: [time]
    excludes: [entry]
    section: *follow_up
    label: {en: Landmark time, zh: 界标时间}
    help:
      en: Analyse only those still at risk after this time, and start the clock again from it.
      zh: 只分析此时间之后仍处于风险中的人，并从该时间重新计时。
    told:
      en: "Only those still at risk after time {value} are analysed, and follow-up is counted from then."
      zh: "只分析在时间 {value} 之后仍处于风险中的人，随访时间自该界标起算。"
    words: landmark, landmark analysis, landmark time, 界标, 界标分析, 界标时间
  e_value:
    type: boolean
    section: *more
    label: {en: E-values (shown for an exposure unless turned off), zh: E 值（指定暴露时默认显示）}
    help:
      en: How strong an unmeasured confounder would have to be to explain an adjusted ratio away.
      zh: 未测量的混杂因素需要多强，才能完全解释校正后的关联。
    said:
      - {key: e_value, value: true, words: "e value, evalue, e值"}
  model:
    type: model
    excludes: [predictors]
    label: {en: A saved or published model, zh: 已保存或已发表的模型}
    help:
      en: It is applied unchanged. Take it from an earlier analysis or a file, or type its coefficients.
      zh: 模型将原样应用。可取自之前的分析或模型文件，也可输入其系数。
  validate:
    type: parts
    label: {en: How to validate, zh: 验证方式}
    help:
      en: Choose one way. Left empty, a model that is developed here is validated by the bootstrap.
      zh: 请选择一种方式。留空时，在此建立的模型用 Bootstrap 法验证。
    parts:
      table: {type: table, label: {en: On another table, zh: 用另一张表验证}}
      where: {type: condition, label: {en: On the rows that meet, zh: 用符合此条件的行验证}}
      by: {type: column, label: {en: Leaving out each centre or period of, zh: 逐一留出此变量的各中心或时期}}
      split: {type: number, above: 0, below: 1, label: {en: Share held out at random, zh: 随机留出的比例}}
      bootstrap: {type: integer, at_least: 20, at_most: 2000, label: {en: Bootstrap resamples, zh: Bootstrap 重抽样次数}}
      folds: {type: integer, at_least: 2, at_most: 20, label: {en: Folds of cross-validation, zh: 交叉验证的折数}}
      repeats: {type: integer, at_least: 1, at_most: 100, label: {en: Repeats of cross-validation, zh: 交叉验证的重复次数}}
  thresholds:
    type: numbers
    above: 0
    below: 1
    label: {en: "Risk thresholds for net benefit, such as 0.1 and 0.2", zh: 计算净获益的风险阈值（如 0.1、0.2）}
  recalibrate:
    type: choice
    choices: [intercept, slope]
    choice_labels:
      intercept: {en: its intercept or baseline survival, zh: 截距或基线生存率}
      slope: {en: its slope and its intercept or baseline survival, zh: 斜率及截距或基线生存率}
    label: {en: Recalibrate, zh: 再校准}
    unset: {en: No recalibration, zh: 不作再校准}
    help:
      en: After validating the model unchanged in other patients, save a version that is fitted to their risk.
      zh: 先在其他患者中原样验证模型，再保存一个按这些患者的风险调整后的版本。
    told: {en: "The model is then recalibrated, by fitting {value} again.", zh: "随后重新估计{value}，对模型作再校准。"}
  matching:
    type: matching
    label: {en: Where these rows hold the model's columns, zh: 模型各变量在这些数据中的对应列}
    help:
      en: You are asked about any name, unit or level that differs and is not settled here.
      zh: 名称、单位或水平不一致且未在此指定时，系统会向您询问。
  effect_measure:
    type: choice
    required: true
    needs: [treated, effect]
    choices: [RR, OR, RD, MD, SMD, HR, IRR, other]
    choice_labels:
      RR: {en: risk ratio, zh: 相对危险度（RR）}
      OR: {en: odds ratio, zh: 比值比（OR）}
      RD: {en: risk difference, zh: 率差（RD）}
      MD: {en: mean difference, zh: 均数差（MD）}
      SMD: {en: standardised mean difference, zh: 标准化均数差（SMD）}
      HR: {en: "hazard ratio, as reported", zh: 原文报告的风险比（HR）}
      IRR: {en: "rate ratio, as reported", zh: 原文报告的发生率比（IRR）}
      other: {en: "another effect, pooled on its own scale", zh: 其他效应量（按原尺度合并）}
    label: {en: Effect measure, zh: 效应指标}
    told: {en: "Each row is one study. The measure is: {value}.", zh: "每行为一项研究。效应指标：{value}。"}
  proportion_transform:
    type: choice
    needs: [proportion]
    choices: [logit, double_arcsine, glmm]
    default: logit
    choice_labels:
      logit: {en: logit, zh: logit 变换}
      double_arcsine: {en: Freeman-Tukey double arcsine, zh: Freeman-Tukey 双反正弦变换}
      glmm: {en: "logit, in a binomial mixed model", zh: logit 二项混合模型}
    label: {en: Scale for pooling proportions, zh: 率的合并尺度}
    told: {en: "Each row is one study. The scale of pooling is: {value}.", zh: "每行为一项研究。合并尺度：{value}。"}
  pooling:
    type: choice
    excludes: [transform=glmm]
    choices: [random, common, mantel_haenszel, peto]
    default: random
    choice_labels:
      random: {en: random effects, zh: 随机效应模型}
      common: {en: "common (fixed) effect, inverse variance", zh: 固定效应模型（倒方差法）}
      mantel_haenszel: {en: "common (fixed) effect, Mantel-Haenszel", zh: 固定效应模型（Mantel-Haenszel 法）}
      peto: {en: "common (fixed) effect, Peto", zh: 固定效应模型（Peto 法）}
    label: {en: Model for pooling, zh: 合并模型}
    told: {en: "The model is: {value}.", zh: "合并模型：{value}。"}
  tau2:
    type: choice
    excludes: &no_random_weights [pooling=common, pooling=mantel_haenszel, pooling=peto, transform=glmm]
    choices: [REML, DL, PM, ML]
    default: REML
    choice_labels:
      REML: {en: restricted maximum likelihood, zh: 限制性最大似然法（REML）}
      DL: {en: DerSimonian-Laird, zh: DerSimonian-Laird 法}
      PM: {en: Paule-Mandel, zh: Paule-Mandel 法}
      ML: {en: maximum likelihood, zh: 最大似然法}
    label: {en: Estimator of the between-study variance, zh: 研究间方差的估计方法}
  hartung_knapp:
    type: boolean
    excludes: *no_random_weights
    default: true
    label: {en: Hartung-Knapp interval, zh: Hartung-Knapp 校正}
    help:
      en: It allows for the uncertain between-study variance. For the classic result, turn it off and choose DerSimonian-Laird.
      zh: 考虑研究间方差的不确定性。如需经典结果，请关闭此项并选择 DerSimonian-Laird 法。
  search:
    type: parts
    increasing: true
    label: {en: Where to look for the turning point, zh: 拐点的搜索范围}
    parts:
      from: {type: number, required: true, label: {en: From, zh: 起点}}
      to: {type: number, required: true, label: {en: To, zh: 终点}}
      by: {type: number, required: true, above: 0, label: {en: In steps of, zh: 步长}}
    told: {en: "Turning points that are tried: {value}.", zh: "拐点的搜索范围：{value}。"}
