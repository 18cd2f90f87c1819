# The turns and the replies are model-written. The data is asaur/pharmacoSmoking, from Rdatasets.
- say: 这是我们戒烟门诊做的RCT。组别1是三联治疗，2是单用贴片（对照），性别1男2女，年龄和烟龄单位都是年，帮我标一下
  replies:
  - prepare_data:
      code_book:
        组别:
          type: category
          levels:
            '1': {zh: 三联治疗, en: Triple therapy}
            '2': {zh: 单用贴片, en: Patch alone}
          reference: '2'
        性别:
          type: category
          levels:
            '1': {zh: 男, en: Male}
            '2': {zh: 女, en: Female}
        年龄: {unit: 年}
        烟龄: {unit: 年}
      quotes: {code_book: 组别1是三联治疗，2是单用贴片（对照），性别1男2女，年龄和烟龄单位都是年}
  answers:
  - [study_edit, 'yes']
  card: [1 = 三联治疗, 2 = 单用贴片, 1 = 男, 单位 年]
  rows: 125
- say: 随访结果在另一张表里，按受试者编号合过来。复吸1就是复吸了，0是没复吸。再把年龄按50岁分两组，50岁算大的那组
  replies:
  - prepare_data:
      steps:
      - op: join
        table: 戒烟随访
        by: [受试者编号]
      - op: cut
        name: 年龄组
        column: 年龄
        at: [50]
        closed: left
        labels: [<50岁, ≥50岁]
      code_book:
        复吸:
          levels:
            '1': {zh: 复吸, en: Relapsed}
            '0': {zh: 未复吸, en: Not relapsed}
          event: '1'
      quotes: {step1: 随访结果在另一张表里，按受试者编号合过来, step2: 把年龄按50岁分两组，50岁算大的那组, code_book: 复吸1就是复吸了，0是没复吸}
  answers:
  - [study_edit, 'yes']
  card: [125 例有对应记录, '(≥50): 59']
  rows: 125
- say: 先出个基线表，随机试验就不要P值了；再画两组复吸的KM曲线，我要看90天和180天的戒断率
  replies:
  - analysis_plan:
      analyses:
      - spec:
          method: ST_TABLE_ONE
          group: 组别
          variables: [年龄, 年龄组, 性别, 就业状况, 烟龄, 吸烟程度, 既往戒烟次数]
          p_values: false
        quotes: {method: 先出个基线表, p_values: 随机试验就不要P值了}
      - spec:
          method: ST_KAPLAN_MEIER
          time: 随访天数
          outcome: 复吸
          group: 组别
          time_unit: days
          survival_at: [90, 180]
        quotes: {method: KM曲线, outcome: 复吸, group: 两组, survival_at: 90天和180天的戒断率}
  answers:
  - [study, 'yes']
  specs:
  - {method: ST_TABLE_ONE, group: 组别, p_values: false}
  - method: ST_KAPLAN_MEIER
    time: 随访天数
    outcome: 复吸
    group: 组别
    survival_at: [90, 180]
  estimates:
  - [hr, 组别, '0.55', '0.36', '0.83']
  manuscript: [61 例中 37 例, 64 例中 52 例]
- say: 做个cox，校正年龄性别和就业状况，这个是主要分析
  replies:
  - analysis_plan:
      analyses:
      - spec:
          method: ST_COX
          time: 随访天数
          outcome: 复吸
          exposure: 组别
          predictors: [年龄, 性别, 就业状况]
          time_unit: days
        role: primary
        quotes: {method: 做个cox, predictors: 校正年龄性别和就业状况, role: 这个是主要分析}
  answers:
  - [study, 'yes']
  card: [定位：主要分析]
  specs:
  - method: ST_COX
    time: 随访天数
    outcome: 复吸
    exposure: 组别
    predictors: [年龄, 性别, 就业状况]
  manuscript: [0.54，95% CI 0.35～0.84]
- say: 性别拿掉吧，方案里没写这个
  replies:
  - analysis_plan:
      analyses:
      - edit_of: r3
        spec:
          predictors: [年龄, 就业状况]
        replaces: true
        quotes: {predictors: 性别拿掉吧, replaces: 性别拿掉吧，方案里没写这个}
  answers:
  - [study, 'yes']
  card: [去掉 性别, 定位：主要分析]
  specs:
  - method: ST_COX
    time: 随访天数
    outcome: 复吸
    exposure: 组别
    predictors: [年龄, 就业状况]
  manuscript: [校正年龄和就业状况后]
- say: 这个HR怎么理解啊，是三联好还是贴片好？
  replies: ['就预防复吸而言，结果支持三联治疗。校正年龄和就业状况后，三联治疗组复吸风险低于单用贴片组（{{r4.step1.model2_hr[组别=1]}}）。HR 比较的是随访中尚未复吸的人接下来复吸的快慢，这里以单用贴片为参照。它不是最终复吸人数的比例之比，向患者解释时可结合
      KM 曲线上的戒断率。这个模型是在看到结果后修改的，目前标为事后分析；如果试验方案事先写明了这些校正变量，请在论文中说明。', 就复吸这一结局而言，结果支持三联治疗。]
  reply: [三联治疗组复吸风险低于单用贴片组, 0.54，95% CI 0.35～0.84]
- say: 重度吸烟的人里面也有效吗
  replies:
  - analysis_plan:
      analyses:
      - edit_of: r4
        spec: {}
        also_where: 吸烟程度 == "重度"
        role: exploratory
        title: 重度吸烟者中的治疗与复吸
        quotes: {also_where: 重度吸烟的人里面}
  answers:
  - [study, 'yes']
  specs:
  - {method: ST_COX, time: 随访天数, outcome: 复吸, exposure: 组别, filter: 吸烟程度 == "重度", complete: 89}
  manuscript: [0.62，95% CI 0.37～1.04]
- say: 审稿人让补一个贝叶斯的cox，用怀疑性先验，能做吗
  replies:
  - analysis_plan:
      analyses:
      - spec:
          method: CUSTOM
          steps:
          - {title: 怀疑性先验的贝叶斯 Cox 回归, task: 在全部受试者中以随访天数为时间、复吸=1 为事件拟合贝叶斯 Cox 回归，纳入组别（1 三联治疗对 2 单用贴片）并校正年龄和就业状况（参照全职）；组别的
              log HR 用均数 0、标准差 0.354 的正态怀疑性先验（HR<0.5 的先验概率约 2.5%），其余系数用均数 0、标准差 10 的正态先验。报告组别 HR 的后验中位数、95%
              可信区间、HR<1 的后验概率及收敛诊断。, critical: true}
        role: sensitivity
        title: 怀疑性先验的贝叶斯 Cox 回归
        quotes: {method: 补一个贝叶斯的cox, steps: 贝叶斯的cox，用怀疑性先验}
  answers:
  - [study, 'yes']
  code: |-
    <r_code>
    library(survival)
    d <- na.omit(data.frame(time = df$`随访天数`, ev = as.integer(df$`复吸` == "1"),
      trt = as.integer(df$`组别` == "1"), age = df$`年龄`,
      other = as.integer(df$`就业状况` == "其他"), part = as.integer(df$`就业状况` == "兼职")))
    rows_used(nrow(d))
    X <- scale(as.matrix(d[, c("trt", "age", "other", "part")]), scale = FALSE)
    prior_sd <- c(0.354, 10, 10, 10)
    # Efron 偏似然加正态先验
    tt <- sort(d$time[d$ev == 1])
    frac <- ave(tt, tt, FUN = function(z) (seq_along(z) - 1) / length(z))
    W <- outer(tt, d$time, "<=") - frac * outer(tt, ifelse(d$ev == 1, d$time, -Inf), "==")
    log_post <- function(b) {
      eta <- drop(X %*% b)
      sum(eta[d$ev == 1]) - sum(log(W %*% exp(eta))) + sum(dnorm(b, 0, prior_sd, log = TRUE))
    }
    fit <- coxph(Surv(time, ev) ~ trt + age + other + part, data = d)
    L <- t(chol(solve(solve(vcov(fit)) + diag(1 / prior_sd^2))))
    # 随机游走 Metropolis，4 条链
    warm <- 2000; keep <- 20000
    draws <- sapply(1:4, function(k) {
      b <- coef(fit) + 2 * drop(L %*% rnorm(4)); lp <- log_post(b); out <- numeric(warm + keep)
      for (i in seq_along(out)) {
        cand <- b + 1.19 * drop(L %*% rnorm(4)); lc <- log_post(cand)
        if (is.finite(lc) && log(runif(1)) < lc - lp) { b <- cand; lp <- lc }
        out[i] <- b[1]
      }
      out[-seq_len(warm)]
    })
    # 收敛诊断：分半 R-hat 与有效样本量
    h <- matrix(draws, nrow = keep / 2); n <- nrow(h); w <- mean(apply(h, 2, var))
    rhat <- sqrt(((n - 1) / n * w + var(colMeans(h))) / w)
    ess <- sum(apply(draws, 2, function(z) { a <- ar(z); length(z) * var(z) * (1 - sum(a$ar))^2 / a$var.pred }))
    q <- unname(exp(quantile(draws, c(0.5, 0.025, 0.975))))
    estimate("三联治疗对单用贴片的复吸 HR（后验中位数与 95% 可信区间）", q[1], q[2], q[3],
      measure = "hr", exposure = "组别", level = "1", reference = "2", outcome = "复吸", event = "1",
      adjustment = c("年龄", "就业状况"))
    fact("posterior_probability_hr_below_1", mean(draws < 0), kind = "percent")
    fact("rhat", rhat, kind = "index")
    fact("effective_sample_size", ess, kind = "number")
    </r_code>
  card: [未经审核]
  specs:
  - {method: CUSTOM}
  manuscript: [而非经过验证的方法]
- say: 按CONSORT的要求，我这篇统计上还缺啥
  replies: [首先要补样本量估算的依据、随机化与盲法的做法，以及意向性分析集、失访和缺失数据的处理，这些需要您按试验方案和记录提供。其次，CONSORT 要求报告不良事件，现有数据里没有，需要另行上传；疗效方面建议补充绝对效应及其置信区间，例如限制平均生存时间。主要分析目前被标为看到结果后修改，请说明方案预设的模型和修改理由，并把含性别的模型作为敏感性分析一并报告。重度吸烟者的亚组分析应补交互作用检验，贝叶斯分析应注明是应审稿人要求补做，其代码未经验证，需请统计师复核。稿件里还没有看到研究设计的设定，我可以把它设为随机对照试验，并安排交互作用检验和限制平均生存时间分析。]
  reply: [CONSORT, 样本量, 交互作用]
- say: 行，帮我把论文初稿写出来吧，中文的
  replies:
  - assemble_manuscript:
      analyses:
      - {analysis: r1, title: 基线特征}
      - {analysis: r2, title: 两组的无复吸生存曲线}
      - {analysis: r4, role: primary, title: 治疗与复吸的 Cox 回归}
      - {analysis: r3, role: sensitivity, title: 另校正性别的 Cox 回归}
      - {analysis: r6, role: sensitivity}
      - {analysis: r5, role: exploratory}
      choices: {language: zh, design: trial, title: 三联治疗与单用贴片用于戒烟的随机对照试验}
      quotes: {analyses: 帮我把论文初稿写出来吧, language: 中文的, design: 这是我们戒烟门诊做的RCT}
  answers:
  - [study, 'yes']
  manuscript: [随机对照试验, 校正年龄和就业状况（主要分析）, 0.54，95% CI 0.35～0.84, 0.62，95% CI 0.37～1.04]
