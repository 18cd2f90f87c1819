family: design
name: {en: Sample size and power, zh: 样本量与检验效能}
summary:
  en: The sample size for means, proportions, a correlation or survival, or the power of a given size.
  zh: 估算均数比较、率比较、相关或生存分析所需的样本量，或给定样本量下的检验效能。
counts: false
options:
  design:
    type: choice
    required: true
    choices: [two_means, paired_means, two_proportions, correlation, survival]
    label: {en: Design, zh: 设计类型}
  difference: {type: number, label: {en: Difference in means to detect, zh: 拟检出的均数之差}}
  sd:
    type: number
    above: 0
    label: {en: "Standard deviation (of the differences, if paired)", zh: 标准差（配对设计为差值的标准差）}
  proportion_1: {type: number, above: 0, below: 1, label: {en: Proportion in group 1, zh: 第 1 组的率}}
  proportion_2: {type: number, above: 0, below: 1, label: {en: Proportion in group 2, zh: 第 2 组的率}}
  correlation:
    type: number
    above: -1
    below: 1
    label: {en: Correlation to detect, zh: 拟检出的相关系数}
  hazard_ratio:
    type: number
    above: 0
    label: {en: "Hazard ratio, group 1 against group 2", zh: 风险比（第 1 组比第 2 组）}
  event_probability:
    type: number
    above: 0
    at_most: 1
    label: {en: Share of all participants who will have the event, zh: 全部受试者中将发生事件的比例}
  alpha: {type: number, default: 0.05, above: 0, below: 0.5, label: {en: Two-sided α, zh: 双侧 α}}
  power:
    type: number
    above: 0
    below: 1
    label: {en: Power (0.8 unless given), zh: 检验效能（默认 0.8）}
  ratio:
    type: number
    at_least: 0.01
    at_most: 100
    label: {en: Size of group 1 over group 2 (1 unless given), zh: 第 1 组与第 2 组的例数之比（默认 1）}
  dropout:
    type: number
    default: 0
    at_least: 0
    below: 1
    label: {en: Share expected to drop out, zh: 预计脱落率}
  n:
    type: integer
    at_least: 2
    at_most: 100000000
    label: {en: "Total enrolled, to get the power", zh: 入组总例数（用于求检验效能）}
assumptions:
  - {en: There is one two-sided test for a difference., zh: 只作一次双侧差异性检验。}
  - {en: "Participants, or pairs, are independent.", zh: 各受试者（或各对）相互独立。}
tested_against: "statsmodels"
example: {design: two_means, difference: 5, sd: 10, dropout: 0.1}
asked:
  names: >-
    how many patients do, how many participants do, how many subjects do, what sample size,
    sample size for, sample size to, sample size calculation, sample size needed, power
    calculation, 样本量估算, 样本量计算, 估算样本量, 计算样本量, 需要多少例, 需要多少样本, 需要多大样本, 样本量估计, how many patients per group,
    how many patients would, how many subjects would, how many participants would, 要多少例,
    sample size, 样本量, 需要多少人, 需要多少病人, 需要多少患者, 入组多少, how many do we need, how many do i need
  covers: [FLOW_BEFORE_AFTER, ST_T_TEST_IND]
  settings:
    hazard_ratio: hr, hazard ratio, 风险比
    correlation: correlation, r, 相关系数
    power: power, 把握度, 检验效能, 效能, 功效
    alpha: alpha, α, two sided, 双侧, significance level, 检验水准, 显著性水平
    sd: sd, standard deviation, 标准差
    dropout: dropout, drop out, attrition, loss to follow up, 脱落, 脱落率, 失访率, 失访, 脱失, lost to follow up
