# The words of a question, by the part that they play: `tag` or `tag=value`. A plural needs no entry, and `*` adds -ed
# and -ing. `term` asks for what the rules cannot set. The words for methods and their keys are in the declarations.
punctuation:
  open: "(, ["
  close: "), ]"
  stop: "., ;, ?, !, 。"
  colon: ":"
  dot: "、"
  dash: "-, –, —, ~, ～"
  percent: "%, percent, per cent"
  times: "*, ×, x"
prepositions:
  of: "of"
  "on": "on, upon, onto"
  for: "for"
  to: "to, into, 到, 至"
  from: "from, 从"
  de: "的, 之"
  dui: "对"
  between: "between, across, 介于"
  among: "among, amongst, within"
comparisons:
  "op=!=": "!=, ≠, 不等于, 不为"
  "age_op=>": "older than"
  "age_op=<": "younger than"
  compared: "相比, 相比较, 比起来"
  minus: "minus, 减, 减去, subtract*"
units:
  unit=hours: "hour, 小时"
  unit=days: "day, 天, 日, 天数"
  unit=weeks: "week, 周, 星期, 周数"
  unit=months: "month, 月, 个月, 月数"
  unit=years: "year, yr, 年, 年数"
  old: "years old, year old, years of age, 岁, 周岁"
measures:
  odds: "oddsratio, odds, odds ratio, 比值比, 优势比"
  hazard: "hr, hazard, hazard ratio, prognostic, 风险比"
  rate_ratio: "rate ratio, irr, incidence rate ratio, 率比, 发生率比"
  trend: "trend, p for trend, dose response, 趋势, 趋势p值, 剂量反应"
  missing: "missing, 缺失, 缺了, 缺得, 缺失值, gaps, incomplete"
  screen: "screen*, 筛选"
  agree: >-
    agree, agreement, concordance, reliability, 一致性, 一致, 信度, interchangeable, 吻合, 符合程度, 符合率, 吻合度,
    一致程度, reproducibility, reproducible, repeatability
  multivariable: "multivariable, multivariate, 多因素, 多变量, 多元, 多重"
  normal: "normality, normally, normal distribution, 正态, 正态性, look normal"
  timeless: >-
    ignoring time, ignoring timing, ignoring follow up, 不考虑时间, 不考虑随访时间, just the proportion,
    crude proportion, simple proportion
  sparse: >-
    few, sparse, small counts, small numbers, small cells, hardly anyone, 很少, 较少, 例数少, exact, tiny,
    small sample, sample is small, sample size is small, small expected, low counts, 样本量小, 样本量比较小,
    样本量较小, 样本量不大, 样本量很小, 样本少, 小样本, 例数不多, 例数比较少, 理论频数小
links:
  or: "or, nor, 或, 或者, 还是"
  as: "as, as a, as the, 作, 作为, 当作, 当成, 设为, 做为, 视为, 算, 算作, 当做, counts as, count as, 记为"
  event: "event, event of interest, 事件, 终点事件, 结局事件, 关注事件"
  censored: "censor*, alive, survived, survivor, living, 删失, 截尾, 存活, 活着, still alive, lived"
  inside: "中, 里, 内, 时, 当中, 之中, 里面, 下, 期间, 那次, 那一次, 时候"
  instead: "instead of, rather than, in place of, 而不是, 而非, 代替, 替代, 取代"
  define: "define*, dichotomise*, dichotomize*, 定义, 定义为, call it, call, label*, classify, classified"
  predicts: "predict*, explain*, predictive of, prediction of, prognostic for, 预测"
spreads:
  spread=sd: "sd, standard deviation, 标准差, 个标准差"
  spread=iqr: "iqr, interquartile range, 四分位距, 四分位间距"
  median: "median, 中位, 中位数"
  mean: "mean, average, 平均, 均值, 均数, 平均值, in means, the means"
formulas:
  transform=log10: "log10, 常用对数"
  transform=log2: "log2"
  transform=sqrt: "sqrt, square root, 平方根, 开方"
  "scale=/": "/, ÷, divide*, 除以"
  "scale=*": "multiply, multiplied, multiplying, 乘以, 乘"
is: >-
  =, ==, is, are, was, were, being, equal, equals, equal to, coded, coded as, indicate*, denote*, identify,
  identifies, stand for, stands for, gives, marks, 为, 是, 等于, 表示, 代表, 即, 就是, 也就是, 取值, 取值为, 属于,
  i.e., means, flags, 意味着
does: "do, does, did, can, could, would, will, how, what, whether, then, 是否, 是不是, 能否, 能不能, 会不会, 然后, 再"
and: "and, &, +, plus, as well as, along with, together with, 和, 与, 及, 以及, 跟, 且, 并且, 加上"
in: "in, at, when, where, if, during, 在, 当, 对于, 针对, 第"
with: >-
  with, having, had, has, have, using, given, receive*, who, whose, 有, 患有, 合并, 伴, 伴有, 接受, 用, 使用, 采用,
  利用, 做过, 有过, taking
by: >-
  by, according to, depending on, broken down by, split by, grouped by, 按, 按照, 根据, 依据, 随, 随着, go up with,
  increase with, increases with, rise with, decrease with, fall with, vary with, varies with, change with,
  modified by, 因
each: >-
  each, every, with and without, with or without, with vs without, with versus without, levels of, categories of,
  不同, 各, 各个, 有无, 每个, 每位, 每名, 每例, 每一, 有没有, 每行, 每人, in each, within each level of
versus: "vs, vs., versus, against, relative to, compared with, compared to, than, 对比, 相对于, 相对, 相较于, 比, 较"
swap: >-
  instead, switch*, swap*, replace*, should be, should have been, 换成, 换为, 改成, 改为, 改用, 换用, 替换为, 替换成,
  应该是, 应为, 应该用, change to, change it to, make it
add: >-
  add*, also, too, additionally, further, put back, 再加, 增加一个, 添加, 加, 加进, 进一步, 另加, 额外, 基础上,
  as well, throw in, 放进去, 加进去, 算上
"not": >-
  not, no, non, without, never, don't, doesn't, didn't, isn't, aren't, no longer, 不, 无, 非, 未, 没有, 没, 不是,
  不用, 不要, 无需, 不需要, 不再, 别, absence of, neither, cannot, can't, fails, 不能, 没做过, 不算, 不看, 不必
only: >-
  only, just, restrict*, limit*, subset, confine*, focus*, filter*, keep*, 只, 仅, 只看, 限定, 限于, 仅限, 限制在,
  选取, 筛选出, 单看, 只保留, 仅保留, 只要, 只取, 只用, 仅用, 只分析, alone, exclusively, solely, 只留, 只留下,
  单独看, 单独跑, 单独分析, 单独
exclude: >-
  exclude*, drop, dropping, remove*, omit, omitting, leave, leaving, take out, except, other than, apart from,
  but not, get rid of, 排除, 剔除, 去掉, 去除, 删除, 删掉, 除去, 不包括, 不含, 除了, 拿掉, 移除, 除外, 不纳入,
  filter out, skip, ignore, discard*, forget, throw away, throwing away, throw out, dispense with, scrap, eliminate*,
  dropped, do not include, don't include, but the, left out, leave out, aside, 扔掉, 踢掉, 撇开, 弃用, 除,
  out of the model, out of the analysis, out of it, leaving aside, leaving out, should be excluded,
  should be dropped, should be removed, 不用放, 不放, ignoring, delete*, ditch*, 剔掉, 排除掉, 剔除掉, 删, 筛掉,
  刨掉, 刨去
lift: >-
  all patients, all the patients, everyone, everybody, whole cohort, whole sample, full cohort, full sample,
  entire cohort, all rows, all the data, whole trial, whole population, full data, all participants, all subjects,
  all ages, both sexes, restriction, the filter, lift, 全部患者, 所有患者, 全部病人, 所有病人, 全人群, 所有人, 全体,
  全部数据, 所有数据, 全样本, 全部样本, 不限, 限制, 筛选条件, 全部人群, 整个队列, 取消筛选, 取消限制, 去掉筛选,
  不筛选人群, 不分性别, 男女都, both groups, full population, the subset, original sample, all of the patients,
  全部的, 所有的, 都算上, 都要, 都包括, 都放回
our: >-
  our, my, this, these, all, whole, entire, both, same, 这, 这批, 这些, 这个, 本组, 我们, 全部, 所有, 同一, 同一批,
  一批, 本研究
people: >-
  patient, people, person, subject, participant, those, anyone, individual, case, child, children, adult, baby,
  babies, infant, mother, row, record, sample, population, cohort, ones, 患者, 病人, 人, 者, 人群, 受试者, 病例,
  患儿, 儿童, 孕妇, 产妇, 对象, 样本, 记录, 例, 名, 行, kid, volunteer, 孩子, couple, pregnancies, students, member,
  resident, respondent, recipient, user, inpatient, newborn, neonate, worker, veteran, eye, animal, mice, rat, pupil,
  母亲, 学生, 居民, 婴儿, 受访者, 研究对象, 志愿者, 参与者, 小鼠, 大鼠, 患眼, 工人, 眼
groups: >-
  group, arm, category, categories, class, 组, 两组, 三组, 四组, 组间, 各组, 两组间, 两类, 三类, 两种, 三种, 与否,
  前后两组
"op=>": >-
  >, over, above, more than, greater than, higher than, exceed*, longer than, larger than, 大于, 超过, 高于, 多于
"op=<": >-
  <, under, below, less than, lower than, fewer than, shorter than, smaller than, 小于, 低于, 不足, 不到, 未满, 少于,
  不满
"op=>=": >-
  >=, ≥, at least, no less than, greater than or equal to, 不小于, 不低于, 大于等于, 大于或等于, 至少, 不少于, 年满
"op=<=": >-
  <=, ≤, at most, up to, no more than, less than or equal to, 不大于, 不超过, 不高于, 小于等于, 小于或等于, 至多
"after=>=": >-
  or more, or over, or older, or above, or higher, or greater, and over, and older, and above, and up, onwards,
  or later, 以上, 及以上, 或以上, 及以后
"after=<=": >-
  or less, or under, or younger, or below, or lower, or fewer, and under, and younger, and below, 及以下, 或以下,
  以内, 以下
per: >-
  per, for every, for each additional, each additional, each extra, 每, 每增加, 每升高, 每增大, 每提高, 每多, 每上升,
  每重, for each extra, for each unit
reference: >-
  reference, ref, ref., referent, baseline category, baseline level, comparator, 参照, 参考, 参照组, 参考组, 为对照,
  作对照, 作为对照, 为基准, 当对照, 做对照, 为基线, 参照水平, 参考水平, reference group, reference level,
  reference category, as the baseline, as baseline
death: "death, died, die, dead, dying, mortality, deceased, 死亡, 病死, 死, fatality, case fatality, fatal, 去世"
categorical: >-
  categorical, as a factor, as factors, as categories, as a category, dummy, dummies, 分类变量, 哑变量, 按分类, 分类,
  当分类变量, 当作分类变量
continuous: >-
  continuous, as a number, as numbers, numeric, as linear, 连续变量, 连续, 连续型, 数值型, 连续性变量, linear score,
  as a score, as a trend, as counts, as a count, 当连续变量
transform=log: >-
  log, logged, ln, logarithm, natural log, log transform*, log scale, 对数, 取对数, 自然对数, 对数转换, 对数变换
model: "model 1, model 2, model 3, model 4, 模型1, 模型2, 模型3, 模型4, 模型一, 模型二, 模型三"
crude: "unadjusted, crude, no adjustment, without adjustment, no covariates, without covariates, 未校正, 未调整, 粗"
effect: "effect, impact, influence, 影响, 作用, 效应, 效果, benefit"
affects: >-
  affect*, reduce*, prevent*, improve*, raise*, prolong*, cause, protect*, shorten*, lead to, increase*, decrease*,
  lowers, 降低, 减少, 预防, 改善, 延长, 增加, 提高, 导致, 升高, 有没有改善, 有无改善, worsen*, boost*, elevate*,
  lengthen*, hasten*, relieve*, alter*, contribute to, result in, slow down, speed up, help with, 减轻, 加重, 缩短,
  促进, 引起, 造成, 推迟, 延缓, 提升
affected: "predicted by, explained by, affected by, depend on, depends on, as a function of, 取决于, dependent on"
rate: >-
  rate, proportion, percentage, prevalence, incidence, frequency, risk, chance, probability, likely, often, common,
  frequent, share, 率, 发生率, 比例, 患病率, 发病率, 风险, 百分比, 构成比, 发生, 概率, 率比较, 发生率比较, fraction,
  commoner, 检出率, 阳性率, 占, 构成, 多少人, how many of, 占比, 几率, 机率, 可能性, 比率
compare: >-
  compare*, comparison, differ*, difference, different, vary, varies, higher, lower, greater, larger, longer,
  shorter, better, worse, more, less, older, younger, heavier, lighter, similar, the same in, comparable, balanced,
  比较, 组间比较, 差异, 差别, 区别, 相同, 一样, 均衡, 可比, 是否不同, 有没有不同, 有无不同, 有何不同, 不同吗, 更,
  有无差异, 有无差别, 有没有差异, 有没有差别, 差多少, 高多少, fewer, the same between, the same across,
  the same for both, consistent, 均数差, 均值差, go down, went down, faster, slower, bigger, smaller, thicker,
  taller, 一些, 得多, 比一下, 高吗, 低吗, 大吗, 多吗, 高不高, 越小, 越少, poorer, milder, stronger, weaker, thinner,
  wider, quicker, superior, outperform*, contrast*, 更长, 更短, 更高, 更低, 更大, 更小, 更多, 更少, 更好, 更差, 更久,
  更重, 更轻, 更容易, 更易, 偏高, 偏低, 低一些, 高一些, 相差, 差不多, 不一样, 优于, 比一比, 比比, 更胖, 更瘦
associate: >-
  associate*, association, relate*, relation, relationship, link*, 关系, 有关, 关联, 有没有关系, 有无关系, go with,
  越, to do with, 有关系, 有关联, connected, connection, tied to, go together, 联系, 有联系, track with, tracks with
correlate: "correlate*, correlation, scatter, 相关, 相关性, 相关分析, 相关系数, 散点图"
describe: >-
  describe*, descriptive, descriptive statistics, summarise*, summarize*, summary, 描述, 描述性统计, 统计描述, 列出,
  汇总, frequencies, frequency table, breakdown of, how many patients are in, how many are in, how many patients in,
  how many in, how many people are in, overview of, 频数, 频数表, 各有多少, 分别有多少, 各多少, 分别有多少人,
  各有多少人, 概况, 统计一下
regress: >-
  regress*, regression, slope, coefficient, independently, independent predictor, 回归, 回归方程, 斜率, 独立,
  回归系数, equation
together: >-
  no selection, without selection, no screening, all entered, enter all, entered together, all together, keep all,
  all of them, all in, simultaneously, mutually adjusted, 全部纳入, 同时纳入, 全部放进, 全部放入, 一起, 不做筛选,
  不筛选, 都放进, 都纳入, no stepwise, together, jointly, at the same time, 一并, 全部进入
factors: >-
  risk factor, prognostic factor, which factors, what factors, which variables, determinant, 危险因素, 影响因素,
  预后因素, 哪些因素, 相关因素, 危险因素分析
diagnose: >-
  diagnose*, diagnostic, discriminate*, discrimination, distinguish*, detect*, 诊断, 鉴别, 区分, 判别, 预测价值,
  识别, screening test, separates, pick out, picking out, tell apart, 筛查, accurate, accuracy, 准确, 准确性,
  tell them apart, 诊断价值, 诊断效能, 预测效能, 区分度, 鉴别能力, 诊断能力
survival: >-
  survival, survive, survival analysis, prognosis, time to, live longer, free survival, 生存, 生存率, 生存分析, 预后,
  生存情况, survival rate, curves separate, 总生存, sooner, die earlier, the curves, 更早, 更快, 活得, time until,
  delay*, survive longer, how long until, 更晚, 活得更久, 活得更长, 存活率, 生存概率, earlier
risk_ratio: >-
  rr, risk ratio, relative risk, risk difference, nnt, number needed to treat, absolute risk, 相对危险度, 率差,
  风险差, 相对风险
ranked: >-
  non parametric, nonparametric, rank, rank based, rank sum, wilcoxon, wilcoxon rank sum, skew*, skewness,
  not normal, non normal, isn't normal, aren't normal, near normally, outlier, tail, monotonic, distribution free,
  非参数, 秩和, 秩和检验, 偏态, 离群值, 右偏, 左偏, 极端值, nonparametrically, non parametrically, by ranks,
  ordinal scale, not gaussian, heavy tailed, long tailed, 偏态分布, 不服从正态
paired: >-
  pair*, matched, matched pair, within patient, within subject, within person, before and after, crossover,
  cross over, took both, had both, on both, 配对, 自身, 前后, 同一患者, 同一批患者, 先后, 交叉, same patient,
  same people, same person, same subject, same children, same individual, 同一病人, 同一个孩子, 同一个人,
  the same people, the same patients, the same subjects, the same person, the same children, the same individuals,
  the same kids, within each, matched case control, matching, 匹配, 配比, 用药前后, 治疗前后, 手术前后, pre and post,
  pre post, before/after, pre/post, before after
repeated: >-
  repeated, repeated measure, repeated measurement, longitudinal, 重复测量, 纵向, not independent,
  aren't independent, 不独立, 多次测量, repeatedly, several rows, many rows, multiple rows, several visits,
  multiple visits, several records, multiple records, more than one row, serial, 多条记录, 多行, 多次随访, 反复测量,
  多次记录
change: "change*, gain*, 变化, 改变, 差值, 变化量, grow*, fall, fell, rise, improvement in"
noun: "test, model, analysis, method, correction, estimator, interval, error, 检验, 模型, 分析, 法, 方法"
again: >-
  about, again, now, redo, rerun, repeat, the same, same thing, 呢, 同样, 重新, 现在, same for, same analysis,
  same with, same but, 那, 也这么, 这么, 也一样, 也比, 也做, 也看
flip: "flip*, reverse*, other way, swap the groups, swap the reference, 反过来, 对调, 互换, 颠倒"
why: "why, explain why, how come, 为什么, 为何, 为啥, 什么意思"
talk: >-
  explain this, explain the, interpret*, justify, meaning, assumption, valid, appropriate, 含义, 解释, 解读,
  怎么理解, 合适吗, 理由, 原因, 可靠
term: >-
  one sided, one tailed, bootstrap*, permutation, bayesian, stepwise, backward, forward selection,
  externally, training set, recalibrat*, 外部验证, 交叉验证, 验证集, 训练集, 验证队列, 再校准,
  penalised, penalized, mediate*, mediation, validate*, validation, time varying, time dependent,
  quadratic, squared, polynomial, two way, factorial, equivalence, per protocol, separately, variance, variability,
  spread, more variable, standardise*, standardize*, z score, join*, merge*, flow diagram, pool*, frailty,
  partial, ratio, percent change, median split, highest,
  sensitivity analysis, probit, accelerated, weibull, recode*, combine*, collapse*, first, last, early, late, 单侧,
  贝叶斯, 逐步, 中介, 验证, 时依, 时间依赖, 二次项, 平方项, 双因素, 两因素, 析因, 等效, 方差, 变异, 标准化,
  敏感性分析, 置换, 自助法, 最高, 最低, 早期, 晚期, 比值, 前一半, geometric,
  twice, double, doubling, everything else, capping, winsorise*, jackknife, abnormal, modify, modifies, modifier,
  previous day, lag*, censoring indicator, y axis, avoid, reject*, out of the picture, improvement from, 半, 联合,
  异常, 错误, 翻倍, outside, random, how many had, 的人有多少, 分别对, 线性的, failure to, top half, bottom half,
  top third, top quartile, bottom quartile, grow faster, increase faster, fall faster, decline faster, faster with,
  up faster, faster over
table: >-
  table of, a table, one table, single table, tabulate*, 一张表, 一个表, 列表, 汇总表, 三线表, 做个表, 列个表,
  做张表, smd, standardised mean difference, standardized mean difference
subset: "northern, southern, urban, rural, 北方, 南方, 城镇, 农村"
filler: >-
  a, an, the, we, me, us, you, it, its, they, them, their, that, there, which, be, been, please, pls, thanks, thank,
  hi, hello, ok, okay, so, but, any, some, very, much, many, well, still, actually, really, like, want, need, know,
  see, look*, check*, tell, show, give, get, find, run, fit*, use, used, make, made, take, put, try, let, let's, i'd,
  i'm, it's, what's, we'd, go, plot*, draw, build, perform, calculate*, compute*, estimate*, report*, assess*,
  examine*, evaluate*, analyse*, analyze*, provide, work out, out, up, back, other, others, else, rest, data,
  dataset, data set, study, trial, variable, column, value, level, score, number, count, table, curve, graph, figure,
  forest plot, result, overall, total, p, p value, ci, 95% ci, 95% confidence interval, 95% interval,
  confidence interval, significant, significantly, statistical, statistically, simple, multiple, standard, usual,
  ordinary, plain, standard error, binary, independent, unpaired, two sample, two sided, two tailed, post hoc,
  pairwise, lowest, unit, point, kg, cm, mm, mmhg, mg, gram, measured, recorded, treat*, set, full, single, suitable,
  right, own, sorry, wrong, meant, yes, multiple comparison, complete case, inclusive, univariate first,
  univariable screen first, first pass, randomised, randomized, ph, term, factor, 请, 帮, 帮我, 我, 想, 要, 需要,
  麻烦, 谢谢, 做, 作图, 进行, 一下, 看, 看看, 给, 给出, 报告, 计算, 求, 画, 绘制, 建立, 拟合, 构建, 跑, 来, 了, 吗,
  吧, 把, 将, 以, 个, 一个, 并, 后, 以后, 之后, 先, 都, 也, 还, 就, 其, 其中, 它, 多少, 如何, 怎么样, 怎样, 什么,
  数据, 变量, 水平, 值, 情况, 结果, 之间, 间, 两个, 三个, 四个, 显著, 统计学, 意义, p值, 95%置信区间, 95%可信区间,
  置信区间, 可信区间, 两两比较, 多重比较, 事后, 独立样本, 两独立样本, 两样本, 成组, 多组, 四格表, 二元, 二分类, 简单,
  一元, 普通, 单位, 个单位, 同时, 总体, 总, 曲线, 森林图, 图, 评分, 指标, 其他, 其余, 不对, 不良, 取, 试试, 双侧,
  研究, 探讨, 评估, 评价, 估计, 能, 可以, 会, 合适, 最低组, 中心, 对照, 依从性, 随机, 高低, 多大, 哪些, 哪个, 张,
  一张, 条, 一条, 次, 过, 资料, 二者, 两者, 三者, 的话, 能力, 分布, 表, 系数, 方程, r方, r squared, 点, 时间点,
  time point, 此, 该, 已, 已经, 所, 及其, 它们, 明显, positive test, treatment, therapy, 治疗, 疗效, after, before,
  once, over time, here, say, should, fine, histogram, residual, pounds, metres, meters, effect size, at all,
  at once, in total, in general, in fact, or not, robust, constant, adverse event, under report, turning point,
  nested, cut, 拐点, 术后, 术前, distribution, distributed, 分别, on the same patients, on the same rows,
  case control, lowest as reference, lowest as the reference, lowest quartile as reference, 最低组为参照,
  最低组作参照, 因素, 档, 数, until, the drop, censor everything else, fast, on the same patient, which pairs,
  all pairs, each pair, the cut points, got, 如果, 去, 拿, 保留, 才, 两两, anything, reviewer, 参与, 其实, 出现,
  存在, 具体, 到底, 究竟, 大概, 主要, 相应, 对应, 得到, 看下, 算出, 算一下, 分成, 分为, expect*, assume, assuming,
  预计, 假设, 假定, wasn't, they're, best, tested, 这一次, 分, complete cases, 而异, 因为, 因此, throw, anyway,
  happens, think, mistake, rather, 处理, 百分点, 个百分点, minute, 分钟, 就行, 让, 主任, next, 列, 用药, 最后, 那么,
  split, delta method, 做成, 考虑, 直接, 例数, 多久, not sure, hazards are proportional, 建, 预期, 判断, additional,
  strongly, done, 要考虑, 效能, 风险评分, status, disease, quick, quickly, simply, briefly, basic, basically,
  classic, classical, conventional, regular, straightforward, proper, formal, formally, good, nice, suspect*,
  wonder*, curious, interested, believe, guess, hope, seem*, appear*, tend*, may, might, maybe, perhaps, possibly,
  possible, likewise, generally, typically, usually, truly, indeed, clearly, noticeably, substantially, markedly,
  somewhat, slightly, bit, quite, fairly, roughly, approximately, around, exactly, even, though, although, however,
  because, therefore, anyhow, journal, editor, referee, supervisor, boss, colleague, paper, manuscript, abstract,
  thesis, grant, literature, published, textbook, benchmark, target, norm, national, historical, ask*, says, said,
  wanted, request*, suggest*, prefer*, i've, i'll, we've, we're, we'll, you'd, that's, there's, here's, need to,
  able, help, kindly, cheers, produce*, generate*, create*, obtain*, display*, present the, visualise*, visualize*,
  chart, illustrate*, explore*, investigate*, determine*, quantify, quantified, confirm*, conduct*, carry out, apply,
  applied, applying, running, getting, giving, showing, shown, seen, making, counting, modelling, modeling, testing,
  planning, evidence, question, hypothesis, extent, degree, strength, magnitude, overall picture, measure,
  measurement, reading, concentration, amount, se, ses, cis, 95% cis, boxplot, box plot, at risk table,
  number at risk, numbers at risk, risk table, experience*, develop*, occur*, occurrence, suffer*, end up, ended up,
  undergo, underwent, go on to, went on to, subsequent, subsequently, eventually, assigned, allocated, enrolled,
  observed, censoring everything else, censor the rest, everything else censored, everything else as censored,
  everything else is censored, for now, to start with, first of all, 注意, 请问, 请教, 麻烦你, 能不能帮我, 想看,
  想知道, 了解, 知道, 希望, 打算, 准备, 计划, 下一步, 接下来, 首先, 顺便, 另外, 此外, 而且, 但是, 不过, 所以, 可能,
  应该, 好像, 似乎, 感觉, 觉得, 怀疑, 认为, 听说, 真的, 确实, 是否真的, 审稿人, 编辑, 导师, 老板, 老师, 文章, 论文,
  投稿, 课题, 文献, 报道, 要求, 建议, 常模, 目标, 全国, 我们科, 我院, 本院的, 简单地, 大致, 初步, 整体, 总的, 总共,
  一共, 一般, 通常, 相应的, 分别是, 各自, 程度, 价值, 大小如何, 强度, 强不强, 大不大, 好不好, 准不准, 输出, 生成,
  展示, 显示, 呈现, 提供, 得出, 求出, 画出, 做出, 做个, 画个, 算算, 查看, 观察, 考察, 探索, 探究, 检查一下, 统计,
  统计量, 显著性, 箱线图, 箱式图, 柱状图, 风险表, 附上, 带上, 标出, 即可, 就好, 好了, 可以吗, 行吗, 后来, 随后, 最终,
  发生了, 表现, 方面, 来说, 而言, 而已, 这一列, 那一列, 这列, 字段, 数值, 浓度, 含量, 测量值, 测定, 呈, 其余都算删失,
  其他都算删失, 其余为删失, 其余删失, 其余作删失, 其余均为删失, 其余视为删失, 标准误, 哪两组, 哪几组, 哪些组,
  which two groups, which groups, 得分, 分数, 逐年, 逐月, a lot of, lots of, themselves, 生的, 生出来的, 所生,
  等级资料
