family: design
name: {en: Sample size and power, zh: 样本量与检验效能}
summary:
  en: The sample size of a trial, a survey, or a study of accuracy or agreement, or the power or precision of a given size.
  zh: 估算临床试验、现况调查、诊断或一致性研究所需的样本量，或给定样本量下的检验效能或精度。
counts: false
options:
  design:
    type: choice
    required: true
    choices:
      - two_means
      - paired_means
      - two_proportions
      - correlation
      - survival
      - several_means
      - repeated_means
      - crossover
      - bioequivalence
      - paired_proportions
      - two_rates
      - auc
      - one_proportion
      - one_mean
      - diagnostic
      - kappa
      - icc
      - limits_of_agreement
    choice_labels:
      two_means: {en: two means, zh: 两组均数}
      paired_means: {en: paired means, zh: 配对均数}
      two_proportions: {en: two proportions, zh: 两组率}
      correlation: {en: a correlation, zh: 相关系数}
      survival: {en: survival in two groups, zh: 两组生存比较}
      several_means: {en: three or more means (ANOVA), zh: 多组均数（方差分析）}
      repeated_means: {en: two groups measured repeatedly, zh: 两组重复测量}
      crossover: {en: a 2×2 crossover, zh: 2×2 交叉设计}
      bioequivalence: {en: bioequivalence in a 2×2 crossover, zh: 生物等效性（2×2 交叉）}
      paired_proportions: {en: paired proportions (McNemar), zh: 配对率（McNemar）}
      two_rates: {en: two incidence rates, zh: 两组发病密度}
      auc: {en: the area under an ROC curve, zh: ROC 曲线下面积}
      one_proportion: {en: estimating a prevalence, zh: 估计患病率（现况调查）}
      one_mean: {en: estimating a mean, zh: 估计均数}
      diagnostic: {en: estimating sensitivity and specificity, zh: 估计灵敏度和特异度}
      kappa: {en: estimating kappa, zh: 估计 Kappa 值}
      icc: {en: estimating an intraclass correlation, zh: 估计组内相关系数}
      limits_of_agreement: {en: estimating limits of agreement, zh: 估计一致性界限}
    label: {en: Design, zh: 设计类型}
  hypothesis:
    type: choice
    choices: [difference, non_inferiority, equivalence]
    choice_labels:
      difference: {en: a difference, zh: 差异性}
      non_inferiority: {en: non-inferiority, zh: 非劣效}
      equivalence: {en: equivalence, zh: 等效}
    needs: [design=two_means, design=paired_means, design=two_proportions, design=survival, design=repeated_means, design=crossover, design=two_rates]
    label: {en: What the study is to show, zh: 检验类型}
    help:
      en: A difference, unless you choose. With a margin, group 1 has the new treatment.
      zh: 默认为差异性检验。设有界值时，第 1 组为新疗法。
  difference:
    type: number
    required: true
    needs: [design=two_means, design=paired_means, design=repeated_means, design=crossover]
    label: {en: "Difference in means, group 1 minus group 2", zh: 均数之差（第 1 组减第 2 组）}
    help:
      en: The one to detect. With a margin, the one that you expect, which is often 0.
      zh: 填写拟检出的差值。设有界值时填写预期的差值，常取 0。
  means:
    type: series
    required: true
    most: 20
    needs: [design=several_means]
    label: {en: "Expected mean of each group", zh: 各组的预期均数}
  sd:
    type: number
    required: true
    above: 0
    needs: [design=two_means, design=paired_means, design=several_means, design=repeated_means, design=one_mean, design=limits_of_agreement]
    label: {en: "Standard deviation (of the differences, if paired)", zh: 标准差（配对设计为差值的标准差）}
  sd_within:
    type: number
    required: true
    above: 0
    needs: [design=crossover]
    label: {en: "Within-subject standard deviation", zh: 个体内标准差}
    help:
      en: That of the differences between periods, divided by √2.
      zh: 即两阶段差值的标准差除以 √2。
  cv:
    type: number
    required: true
    above: 0
    at_most: 2
    needs: [design=bioequivalence]
    label: {en: "Within-subject coefficient of variation, such as 0.3", zh: 个体内变异系数（如 0.3）}
  mean_ratio:
    type: number
    default: 0.95
    above: 0.8
    below: 1.25
    needs: [design=bioequivalence]
    label: {en: "Expected ratio of geometric means", zh: 预期的几何均数比}
  measurements:
    type: integer
    required: true
    at_least: 2
    at_most: 1000
    needs: [design=repeated_means, design=icc]
    label: {en: "Measurements of each participant, after any baseline", zh: 每位受试者的测量次数（不含基线）}
  within_correlation:
    type: number
    required: true
    at_least: 0
    below: 1
    needs: [design=repeated_means]
    label: {en: "Correlation between one participant's measurements", zh: 同一受试者各次测量之间的相关系数}
  proportion_1:
    type: number
    required: true
    above: 0
    below: 1
    needs: [design=two_proportions]
    label: {en: "Proportion in group 1", zh: 第 1 组的率}
  proportion_2:
    type: number
    required: true
    above: 0
    below: 1
    needs: [design=two_proportions]
    label: {en: "Proportion in group 2", zh: 第 2 组的率}
  first_only:
    type: number
    required: true
    above: 0
    below: 1
    needs: [design=paired_proportions]
    label: {en: "Share of pairs positive on the first only", zh: 仅第一种测量阳性的配对比例}
  second_only:
    type: number
    required: true
    above: 0
    below: 1
    needs: [design=paired_proportions]
    label: {en: "Share of pairs positive on the second only", zh: 仅第二种测量阳性的配对比例}
  correlation:
    type: number
    required: true
    above: -1
    below: 1
    needs: [design=correlation]
    label: {en: "Correlation to detect", zh: 拟检出的相关系数}
  hazard_ratio:
    type: number
    required: true
    above: 0
    needs: [design=survival]
    label: {en: "Hazard ratio, group 1 against group 2", zh: 风险比（第 1 组比第 2 组）}
  event_probability:
    type: number
    required: true
    above: 0
    at_most: 1
    needs: [design=survival]
    label: {en: "Share of all participants who will have the event", zh: 全部受试者中将发生事件的比例}
  rate_1:
    type: number
    required: true
    above: 0
    needs: [design=two_rates]
    label: {en: "Events per person-year in group 1", zh: 第 1 组每人年的事件数}
  rate_2:
    type: number
    required: true
    above: 0
    needs: [design=two_rates]
    label: {en: "Events per person-year in group 2", zh: 第 2 组每人年的事件数}
  years:
    type: number
    required: true
    above: 0
    needs: [design=two_rates]
    label: {en: "Years of follow-up for each participant", zh: 每位受试者的随访年数}
  dispersion:
    type: number
    default: 0
    at_least: 0
    needs: [design=two_rates]
    label: {en: "Negative binomial dispersion (0 is Poisson)", zh: 负二项离散参数（0 即 Poisson）}
  auc:
    type: number
    required: true
    above: 0.5
    below: 1
    needs: [design=auc]
    label: {en: "Expected area under the curve", zh: 预期的曲线下面积}
    help:
      en: Group 1 has the condition, and group 2 does not.
      zh: 第 1 组为患病者，第 2 组为未患病者。
  sensitivity:
    type: number
    required: true
    above: 0
    below: 1
    needs: [design=diagnostic]
    label: {en: "Expected sensitivity", zh: 预期灵敏度}
  specificity:
    type: number
    required: true
    above: 0
    below: 1
    needs: [design=diagnostic]
    label: {en: "Expected specificity", zh: 预期特异度}
  kappa:
    type: number
    required: true
    at_least: 0
    below: 1
    needs: [design=kappa]
    label: {en: "Expected kappa", zh: 预期 Kappa 值}
  prevalence:
    type: number
    required: true
    above: 0
    below: 1
    needs: [design=one_proportion, design=diagnostic, design=kappa]
    label: {en: "Expected prevalence, or share rated positive", zh: 预期患病率或阳性比例}
  margin:
    type: number
    required: true
    above: 0
    needs: [hypothesis=non_inferiority, hypothesis=equivalence]
    label: {en: "Margin", zh: 界值}
    help:
      en: In the outcome's unit, as a proportion such as 0.1, or for hazards and rates as a ratio above 1.
      zh: 以结局的单位或比例（如 0.1）表示；风险比和发病密度比的界值为大于 1 的比值。
  better:
    type: choice
    required: true
    choices: [higher, lower]
    choice_labels:
      higher: {en: "a higher mean, proportion, hazard or rate", zh: 均数、率或风险越高越好}
      lower: {en: "a lower mean, proportion, hazard or rate", zh: 均数、率或风险越低越好}
    needs: [hypothesis=non_inferiority]
    label: {en: Which is better, zh: 获益的方向}
  cluster_trial:
    type: boolean
    needs: [design=two_means, design=two_proportions]
    label: {en: "Whole clusters are randomised", zh: 整群随机}
  cluster_size:
    type: integer
    required: true
    at_least: 2
    at_most: 100000
    needs: [cluster_trial]
    label: {en: "Mean number enrolled in a cluster", zh: 平均每群入组例数}
  cluster_cv:
    type: number
    default: 0
    at_least: 0
    at_most: 3
    needs: [cluster_trial]
    label: {en: "Standard deviation of cluster sizes over their mean", zh: 各群例数的变异系数}
  icc:
    type: number
    required: true
    at_least: 0
    below: 1
    needs: [cluster_trial, design=icc]
    label: {en: "Intraclass correlation", zh: 组内相关系数}
  half_width:
    type: number
    above: 0
    excludes: [n]
    needs: [design=one_proportion, design=one_mean, design=diagnostic, design=kappa, design=icc, design=limits_of_agreement]
    label: {en: "Half the width of the confidence interval", zh: 容许误差（置信区间宽度的一半）}
    help:
      en: For a proportion, 0.05 is 5 percentage points either way.
      zh: 对于率，0.05 表示上下各 5 个百分点。
  alpha:
    type: number
    default: 0.05
    above: 0
    below: 0.5
    excludes: &one_sided [hypothesis=non_inferiority, hypothesis=equivalence, design=bioequivalence]
    label: {en: "Two-sided α", zh: 双侧 α}
  one_sided_alpha:
    type: number
    above: 0
    below: 0.25
    needs: *one_sided
    label: {en: "One-sided α", zh: 单侧 α}
    help:
      en: Left out, it is 0.025 for non-inferiority, and 0.05 for each test of equivalence.
      zh: 默认非劣效取 0.025，等效的每个单侧检验取 0.05。
  power:
    type: number
    above: 0
    below: 1
    needs: [design=two_means, design=paired_means, design=two_proportions, design=correlation, design=survival, design=several_means, design=repeated_means, design=crossover, design=bioequivalence, design=paired_proportions, design=two_rates, design=auc]
    label: {en: "Power (0.8 unless given)", zh: 检验效能（默认 0.8）}
  ratio:
    type: number
    at_least: 0.01
    at_most: 100
    needs: [design=two_means, design=two_proportions, design=survival, design=repeated_means, design=two_rates, design=auc]
    label: {en: "Size of group 1 over group 2 (1 unless given)", zh: 第 1 组与第 2 组的例数之比（默认 1）}
  dropout:
    type: number
    default: 0
    at_least: 0
    below: 1
    label: {en: "Share expected to drop out", zh: 预计脱落率}
  n:
    type: integer
    at_least: 2
    at_most: 100000000
    label: {en: "Total enrolled, to get the power or precision", zh: 入组总例数（用于求检验效能或精度）}
assumptions:
  - {en: "There is one primary comparison or estimate, and no interim analysis.", zh: 只有一个主要比较或估计，且无期中分析。}
  - {en: "Participants, pairs or clusters are independent.", zh: 各受试者（或各对、各群）相互独立。}
example: {design: two_means, difference: 5, sd: 10, dropout: 0.1}
tested_against: statsmodels power; PowerTOST's manual; the formulas, in NumPy
asked:
  names: >-
    how many patients do, how many participants do, how many subjects do, what sample size,
    sample size for, sample size to, sample size calculation, sample size needed, power
    calculation, 样本量估算, 样本量计算, 估算样本量, 计算样本量, 需要多少例, 需要多少样本, 需要多大样本, 样本量估计, how many patients per group,
    how many patients would, how many subjects would, how many participants would, 要多少例,
    sample size, 样本量, 需要多少人, 需要多少病人, 需要多少患者, 入组多少, how many do we need, how many do i need
  covers:
    [
      FLOW_BEFORE_AFTER, ST_T_TEST_IND, ST_NON_INFERIORITY, ST_EQUIVALENCE, ST_CROSSOVER, ST_CLUSTER_TRIAL, ST_ANOVA,
      ST_RM_ANOVA, ST_MCNEMAR, ST_INCIDENCE_RATE, ST_ROC, ST_DIAGNOSTIC, ST_KAPPA, ST_ICC, ST_BLAND_ALTMAN,
    ]
  sets:
    ST_NON_INFERIORITY: {hypothesis: non_inferiority}
    ST_EQUIVALENCE: {hypothesis: equivalence}
    ST_CLUSTER_TRIAL: {cluster_trial: true}
    ST_CROSSOVER: {design: crossover}
    ST_ANOVA: {design: several_means}
    ST_RM_ANOVA: {design: repeated_means}
    ST_MCNEMAR: {design: paired_proportions}
    ST_INCIDENCE_RATE: {design: two_rates}
    ST_ROC: {design: auc}
    ST_DIAGNOSTIC: {design: diagnostic}
    ST_KAPPA: {design: kappa}
    ST_ICC: {design: icc}
    ST_BLAND_ALTMAN: {design: limits_of_agreement}
  variants:
    - key: design
      value: crossover
      implies: ST_SAMPLE_SIZE
      words: sample size for a crossover, sample size for a cross over, 交叉设计的样本量, 交叉试验的样本量
    - {key: design, value: bioequivalence, words: "bioequivalence study, bioequivalence trial, 生物等效性试验, 生物等效性研究"}
  settings:
    hazard_ratio: hr, hazard ratio, 风险比
    correlation: correlation, r, 相关系数
    power: power, 把握度, 检验效能, 效能, 功效
    alpha: alpha, α, two sided, 双侧, significance level, 检验水准, 显著性水平
    sd: sd, standard deviation, 标准差
    dropout: dropout, drop out, attrition, loss to follow up, 脱落, 脱落率, 失访率, 失访, 脱失, lost to follow up
