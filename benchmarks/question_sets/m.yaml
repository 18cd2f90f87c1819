- source: HSAUR/BtheB
  columns:
    drug: 合用抗抑郁药
    length: 本次病程
    treatment: 干预方式
    bdi.pre: 治疗前BDI
    bdi.2m: 2个月BDI
    bdi.4m: 4个月BDI
    bdi.6m: 6个月BDI
    bdi.8m: 8个月BDI
  questions:
  - zh: 两种干预方式的基线资料对比：合用抗抑郁药、本次病程、治疗前BDI
    spec:
      method: ST_TABLE_ONE
      group: 干预方式
      variables:
      - 合用抗抑郁药
      - 本次病程
      - 治疗前BDI
  - zh: 校正治疗前评分后，两组2个月BDI有无差异
    spec:
      method: ST_ANCOVA
      outcome: 2个月BDI
      group: 干预方式
      predictors:
      - 治疗前BDI
    also:
    - method: ST_LINEAR
      group: null
      predictors:
      - 干预方式
      - 治疗前BDI
  - zh: BtheB组治疗前和治疗2个月的BDI，配对t
    spec:
      method: ST_T_TEST_PAIRED
      paired:
      - 治疗前BDI
      - 2个月BDI
      filter: 干预方式 == 'BtheB'
  - zh: 比较两组BDI的下降值（治疗前减去4个月）
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      derived:
        降: '`治疗前BDI` - `4个月BDI`'
      outcome: 降
      group: 干预方式
  - zh: 治疗前、2、4、6、8个月五个时间点的BDI做重复测量方差分析，干预方式为组间因素
    spec:
      method: ST_RM_ANOVA
      paired:
      - 治疗前BDI
      - 2个月BDI
      - 4个月BDI
      - 6个月BDI
      - 8个月BDI
      between: 干预方式
  - zh: BtheB相对TAU的非劣效检验，指标2个月BDI，越低越好，界值3分
    spec:
      method: ST_NON_INFERIORITY
      outcome: 2个月BDI
      group: 干预方式
      levels:
      - BtheB
      - TAU
      margin: 3
      direction: lower
    ordered: true
  - zh: 2个月BDI比治疗前下降50%及以上为有效，两组有效率比较
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      derived:
        有效: '`2个月BDI` <= 0.5 * `治疗前BDI`'
      outcome: 有效
      event: '1'
      group: 干预方式
  - zh: 干预对2个月BDI的效果，在是否合用抗抑郁药、不同病程的亚组里一样吗
    spec:
      method: ST_SUBGROUP
      outcome: 2个月BDI
      group: 干预方式
      subgroups:
      - 合用抗抑郁药
      - 本次病程
  - en: How much dropout is there? Missing values in 2个月BDI, 4个月BDI, 6个月BDI, 8个月BDI
    spec:
      method: ST_MISSING
      variables:
      - 2个月BDI
      - 4个月BDI
      - 6个月BDI
      - 8个月BDI
  - en: Linear regression of 6个月BDI on 干预方式, 治疗前BDI and 本次病程, TAU as the reference
    spec:
      method: ST_LINEAR
      outcome: 6个月BDI
      predictors:
      - 干预方式
      - 治疗前BDI
      - 本次病程
      reference:
        干预方式: TAU
- source: medicaldata/licorice_gargle
  columns:
    preOp_gender: 性别
    preOp_asa: ASA分级
    preOp_calcBMI: 体重指数
    preOp_age: 年龄
    preOp_mallampati: 马氏分级
    treat: 甘草含漱
    intraOp_surgerySize: 手术规模
    extubation_cough: 拔管咳嗽分级
    pacu30min_cough: 苏醒室咳嗽分级
    pacu30min_throatPain: 咽痛30min
    pacu90min_throatPain: 咽痛90min
    postOp4hour_throatPain: 咽痛4h
    pod1am_throatPain: 咽痛次日晨
  questions:
  - zh: 甘草含漱能不能减轻术后30分钟的咽痛评分？
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      outcome: 咽痛30min
      group: 甘草含漱
  - zh: 咽痛4h>0记为有咽痛，比较两组发生率，给出RR
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      derived:
        痛: 咽痛4h > 0
      outcome: 痛
      event: '1'
      group: 甘草含漱
    also:
    - method: ST_POISSON
      group: null
      predictors:
      - 甘草含漱
  - zh: 甘草组四个时间点（30min、90min、4h、次日晨）的咽痛评分有没有变化，非参数
    spec:
      method: ST_FRIEDMAN
      paired:
      - 咽痛30min
      - 咽痛90min
      - 咽痛4h
      - 咽痛次日晨
      filter: 甘草含漱 == 1
  - zh: 拔管咳嗽分级的有序logistic回归：甘草含漱、年龄、性别
    spec:
      method: ST_ORDINAL
      outcome: 拔管咳嗽分级
      predictors:
      - 甘草含漱
      - 年龄
      - 性别
  - zh: 拔管咳嗽分级和苏醒室咳嗽分级的一致性，线性加权kappa
    spec:
      method: ST_KAPPA
      variables:
      - 拔管咳嗽分级
      - 苏醒室咳嗽分级
      weights: linear
  - zh: 手术规模三个级别之间咽痛90min的比较，H检验
    spec:
      method: ST_KRUSKAL
      outcome: 咽痛90min
      group: 手术规模
  - zh: 帮我做表1，分组是甘草含漱，变量年龄、性别、体重指数、ASA分级、马氏分级
    spec:
      method: ST_TABLE_ONE
      group: 甘草含漱
      variables:
      - 年龄
      - 性别
      - 体重指数
      - ASA分级
      - 马氏分级
    also:
    - categorical:
      - ASA分级
      - 马氏分级
  - zh: 有无咽痛（评分>0）在30min和次日晨之间做配对卡方
    spec:
      method: ST_MCNEMAR
      derived:
        a: 咽痛30min > 0
        b: 咽痛次日晨 > 0
      paired:
      - a
      - b
      event: '1'
  - en: Is 体重指数 correlated with 马氏分级? Spearman
    spec:
      method: ST_SPEARMAN
      variables:
      - 体重指数
      - 马氏分级
  - en: In patients aged 60 or older, Mann-Whitney of 咽痛次日晨 by 甘草含漱
    spec:
      method: ST_MANN_WHITNEY
      outcome: 咽痛次日晨
      group: 甘草含漱
      filter: 年龄 >= 60
- source: datasets/infert
  columns:
    education: 文化程度
    age: 就诊时年龄
    parity: 产次
    induced: 人流次数
    case: 继发不孕
    spontaneous: 自然流产次数
    stratum: 配对组号
  questions:
  - zh: 这是1:2配对的病例对照，配对组号是匹配号，分析人流次数和自然流产次数与继发不孕的关系
    spec:
      method: ST_CONDITIONAL_LOGISTIC
      outcome: 继发不孕
      event: '1'
      predictors:
      - 人流次数
      - 自然流产次数
      strata:
      - 配对组号
    also:
    - categorical:
      - 人流次数
      - 自然流产次数
  - zh: 病例组和对照组的年龄、产次、文化程度是否可比
    spec:
      method: ST_TABLE_ONE
      group: 继发不孕
      variables:
      - 就诊时年龄
      - 产次
      - 文化程度
  - zh: 自然流产次数越多不孕比例越高？做趋势检验
    spec:
      method: ST_TREND
      outcome: 继发不孕
      event: '1'
      group: 自然流产次数
  - zh: 非条件logistic：继发不孕~就诊时年龄+产次+人流次数+自然流产次数
    spec:
      method: ST_LOGISTIC
      outcome: 继发不孕
      event: '1'
      predictors:
      - 就诊时年龄
      - 产次
      - 人流次数
      - 自然流产次数
  - zh: 有过人流（次数≥1）与继发不孕的四格表卡方，要连续性校正
    spec:
      method: ST_CHI_SQUARE
      derived:
        人流: 人流次数 >= 1
      outcome: 继发不孕
      event: '1'
      group: 人流
      yates: true
  - zh: 对照组中不同文化程度的就诊时年龄比较
    spec:
      method:
      - ST_ANOVA
      - ST_KRUSKAL
      outcome: 就诊时年龄
      group: 文化程度
      filter: 继发不孕 == 0
  - zh: 产次的Poisson回归，自变量文化程度和就诊时年龄，文化程度以12+ yrs为参照
    spec:
      method: ST_POISSON
      outcome: 产次
      predictors:
      - 文化程度
      - 就诊时年龄
      reference:
        文化程度: 12+ yrs
  - zh: 自然流产次数对继发不孕的判别能力，曲线下面积多少
    spec:
      method: ST_ROC
      outcome: 继发不孕
      event: '1'
      predictors:
      - 自然流产次数
  - en: Conditional logistic regression of 继发不孕 on 自然流产次数 in women under 35, matched sets in 配对组号
    spec:
      method: ST_CONDITIONAL_LOGISTIC
      outcome: 继发不孕
      event: '1'
      predictors:
      - 自然流产次数
      strata:
      - 配对组号
      filter: 就诊时年龄 < 35
  - en: exact test of 文化程度 by 继发不孕
    spec:
      method: ST_FISHER
      outcome: 文化程度
      group: 继发不孕
    also:
    - outcome: 继发不孕
      event: '1'
      group: 文化程度
- source: survival/kidney
  columns:
    id: 透析号
    time: 置管天数
    status: 导管感染
    age: 患者年龄
    sex: 性别(1男2女)
    disease: 肾病类型
  questions:
  - zh: 男女的导管无感染生存曲线
    spec:
      method: ST_KAPLAN_MEIER
      time: 置管天数
      outcome: 导管感染
      event: '1'
      group: 性别
  - zh: 导管感染的Cox回归，患者年龄、性别、肾病类型，Other作参照，同一透析号有两次置管，按透析号聚类
    spec:
      method: ST_COX
      time: 置管天数
      outcome: 导管感染
      event: '1'
      predictors:
      - 患者年龄
      - 性别
      - 肾病类型
      reference:
        肾病类型: Other
      cluster: 透析号
  - zh: 置管后多久发生感染？中位时间
    spec:
      method: ST_KAPLAN_MEIER
      time: 置管天数
      outcome: 导管感染
      event: '1'
  - zh: GN和AN两类患者的感染时间做log-rank
    spec:
      method: ST_KAPLAN_MEIER
      time: 置管天数
      outcome: 导管感染
      event: '1'
      group: 肾病类型
      levels:
      - GN
      - AN
  - zh: 按导管日计算感染率，女性比男性的IRR，校正患者年龄
    spec:
      method: ST_POISSON
      outcome: 导管感染
      predictors:
      - 性别
      - 患者年龄
      person_time: 置管天数
  - zh: 各肾病类型的患者年龄，方差分析
    spec:
      method: ST_ANOVA
      outcome: 患者年龄
      group: 肾病类型
  - zh: 女性患者中，年龄每大10岁导管感染风险（HR）增加多少
    spec:
      method: ST_COX
      time: 置管天数
      outcome: 导管感染
      event: '1'
      predictors:
      - 患者年龄
      per:
        患者年龄: 10
      filter: 性别 == 2
    also:
    - cluster: 透析号
  - zh: 患者年龄、性别、肾病类型的总体描述
    spec:
      method:
      - ST_DESCRIBE
      - ST_TABLE_ONE
      variables:
      - 患者年龄
      - 性别
      - 肾病类型
  - en: Mean infection-free days in the first 180 days (RMST) by 性别
    spec:
      method: ST_RMST
      time: 置管天数
      outcome: 导管感染
      event: '1'
      group: 性别
      tau: 180
  - en: Cox for 导管感染 with 性别 and 患者年龄, Breslow ties
    spec:
      method: ST_COX
      time: 置管天数
      outcome: 导管感染
      event: '1'
      predictors:
      - 性别
      - 患者年龄
      ties: breslow
- source: carData/Davis
  columns:
    sex: Pt sex
    weight: Clinic wt kg
    height: Clinic ht cm
    repwt: Self-reported wt kg
    repht: Self-reported ht cm
  questions:
  - en: Can we use self-reported weight instead of weighing people in clinic? I'd like the limits of agreement.
    spec:
      method: ST_BLAND_ALTMAN
      paired:
      - Self-reported wt kg
      - Clinic wt kg
  - en: ICC for clinic and self-reported height, consistency type
    spec:
      method: ST_ICC
      variables:
      - Clinic ht cm
      - Self-reported ht cm
      type: consistency
  - en: Do women under-report their weight?
    spec:
      method:
      - ST_T_TEST_PAIRED
      - ST_WILCOXON
      paired:
      - Self-reported wt kg
      - Clinic wt kg
      filter: '`Pt sex` == ''F'''
  - en: Is the reporting error (self-reported minus clinic weight) different between the sexes?
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      derived:
        err: '`Self-reported wt kg` - `Clinic wt kg`'
      outcome: err
      group: Pt sex
  - en: Predict clinic weight from self-reported weight and sex, with an interaction
    spec:
      method: ST_LINEAR
      outcome: Clinic wt kg
      predictors:
      - Self-reported wt kg
      - Pt sex
      interaction:
      - Self-reported wt kg
      - Pt sex
  - en: check normality of clinic wt and clinic ht
    spec:
      method: ST_DESCRIBE
      variables:
      - Clinic wt kg
      - Clinic ht cm
  - en: Is the men's average clinic height different from the national figure of 175 cm?
    spec:
      method: ST_T_TEST_ONE
      outcome: Clinic ht cm
      mu: 175
      filter: '`Pt sex` == ''M'''
  - zh: 自报身高和自报体重的相关系数
    spec:
      method:
      - ST_PEARSON
      - ST_SPEARMAN
      variables:
      - Self-reported ht cm
      - Self-reported wt kg
  - zh: 自报身高与实测身高画Bland-Altman图，实测身高小于100的是录入错误，去掉
    spec:
      method: ST_BLAND_ALTMAN
      paired:
      - Self-reported ht cm
      - Clinic ht cm
      filter: '`Clinic ht cm` >= 100'
  - zh: 男女实测体重比较
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      outcome: Clinic wt kg
      group: Pt sex
- source: mstate/ebmt4
  questions:
  - en: Overall survival (srv, srv.s) with and without prophylaxis
    spec:
      method: ST_KAPLAN_MEIER
      time: srv
      outcome: srv.s
      event: '1'
      group: proph
  - en: 'Time to relapse (rel / rel.s): Cox with agecl, proph, match and year'
    spec:
      method: ST_COX
      time: rel
      outcome: rel.s
      event: '1'
      predictors:
      - agecl
      - proph
      - match
      - year
  - en: Is an adverse event (ae.s) more common with a gender mismatch?
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      outcome: ae.s
      event: '1'
      group: match
  - en: 'HR of proph for death (srv, srv.s): crude, then adjusted for agecl, then for agecl, year and match'
    spec:
      method: ST_COX
      time: srv
      outcome: srv.s
      event: '1'
      exposure: proph
      models:
      - []
      - - agecl
      - - agecl
        - year
        - match
  - en: Overall survival by proph after IPTW on year, agecl and match
    spec:
      method: ST_PROPENSITY
      time: srv
      outcome: srv.s
      event: '1'
      group: proph
      predictors:
      - year
      - agecl
      - match
      approach: weighting
  - en: 5-year OS in the over-40s by transplant period; srv is in days
    spec:
      method: ST_KAPLAN_MEIER
      time: srv
      outcome: srv.s
      event: '1'
      group: year
      survival_at:
      - 1826.25
      filter: agecl == '>40'
  - en: Did use of proph (yes) change across year, in calendar order? Trend test.
    spec:
      method: ST_TREND
      outcome: proph
      event: 'yes'
      group: year
      levels:
      - 1985-1989
      - 1990-1994
      - 1995-1998
  - zh: proph对总生存(srv, srv.s)的作用按agecl、match、year做亚组森林图
    spec:
      method: ST_SUBGROUP
      time: srv
      outcome: srv.s
      event: '1'
      group: proph
      subgroups:
      - agecl
      - match
      - year
  - zh: 发生了血小板恢复(rec.s=1)的患者，恢复时间rec在各年龄组间有无差异
    spec:
      method:
      - ST_ANOVA
      - ST_KRUSKAL
      outcome: rec
      group: agecl
      filter: rec.s == 1
  - zh: 活过100天的患者做landmark分析，Cox看agecl和match对总生存srv的影响
    spec:
      method: ST_COX
      time: srv
      outcome: srv.s
      event: '1'
      predictors:
      - agecl
      - match
      landmark: 100
- source: geepack/muscatine
  columns:
    id: id
    gender: gender
    base_age: base_age
    age: age
    occasion: occasion
    obese: obese
  questions:
  - en: Children were measured up to three times. Does the odds of obesity change with age, and differ by gender? Account for repeats within id.
    spec:
      method: ST_GEE
      outcome: obese
      event: 'yes'
      predictors:
      - age
      - gender
      subject: id
    also:
    - visit: occasion
    - method: ST_LOGISTIC
      subject: null
      cluster: id
  - en: obesity prevalence at occasion 1 by gender with CIs
    spec:
      method: ST_PROPORTION
      outcome: obese
      event: 'yes'
      group: gender
      filter: occasion == 1
  - en: Did obesity change between occasion 1 and occasion 3 in the same children? McNemar
    spec:
      method: ST_MCNEMAR
      outcome: obese
      event: 'yes'
      group: occasion
      subject: id
      levels:
      - '1'
      - '3'
  - en: At the first occasion is there a linear trend in obesity over base_age?
    spec:
      method: ST_TREND
      outcome: obese
      event: 'yes'
      group: base_age
      filter: occasion == 1
  - en: 'GEE with AR(1) correlation over occasion: obese on gender and base_age, subject id'
    spec:
      method: ST_GEE
      outcome: obese
      event: 'yes'
      predictors:
      - gender
      - base_age
      subject: id
      visit: occasion
      correlation: ar1
  - en: How many obese values are missing?
    spec:
      method: ST_MISSING
      variables:
      - obese
  - en: 'Occasion 2 only: MH odds ratio of obesity for gender, stratified by base_age'
    spec:
      method: ST_MANTEL_HAENSZEL
      outcome: obese
      event: 'yes'
      group: gender
      strata:
      - base_age
      filter: occasion == 2
  - zh: 第3次调查时男孩女孩的肥胖率有差异吗
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      outcome: obese
      event: 'yes'
      group: gender
      filter: occasion == 3
  - zh: occasion=1的数据，肥胖对age和gender做logistic，M为参照
    spec:
      method: ST_LOGISTIC
      outcome: obese
      event: 'yes'
      predictors:
      - age
      - gender
      reference:
        gender: M
      filter: occasion == 1
  - zh: 第一次调查中肥胖与非肥胖儿童的年龄比较
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      outcome: age
      group: obese
      filter: occasion == 1
- source: AER/SmokeBan
  questions:
  - en: Do fewer people smoke where there's a workplace ban?
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      outcome: smoker
      event: 'yes'
      group: ban
  - en: Effect of ban on smoking adjusted for age, gender, education, afam and hispanic, with an E-value
    spec:
      method: ST_LOGISTIC
      outcome: smoker
      event: 'yes'
      exposure: ban
      predictors:
      - age
      - gender
      - education
      - afam
      - hispanic
    also:
    - e_value: true
    - exposure: null
      predictors:
      - ban
      - age
      - gender
      - education
      - afam
      - hispanic
      e_value: true
  - en: Marginal risk difference in smoking for ban by g-computation, covariates age, gender, education
    spec:
      method: ST_STANDARDISED_RISK
      outcome: smoker
      event: 'yes'
      group: ban
      predictors:
      - age
      - gender
      - education
  - en: 1:1 nearest neighbour matching for ban on age, gender and education; outcome smoker
    spec:
      method: ST_PROPENSITY
      outcome: smoker
      event: 'yes'
      group: ban
      predictors:
      - age
      - gender
      - education
  - en: smoking vs age, 5-knot spline, women only
    spec:
      method: ST_SPLINE
      outcome: smoker
      event: 'yes'
      exposure: age
      knots: 5
      filter: gender == 'female'
  - en: ORs for smoker by education level compared with hs, age-adjusted
    spec:
      method: ST_LOGISTIC
      outcome: smoker
      event: 'yes'
      predictors:
      - education
      - age
      reference:
        education: hs
  - en: Is the smoking rate in our sample different from 25%?
    spec:
      method: ST_PROPORTION
      outcome: smoker
      event: 'yes'
      null_proportion: 0.25
  - zh: 禁烟令ban与吸烟的关联在不同性别、学历中是否一致？校正age
    spec:
      method: ST_SUBGROUP
      outcome: smoker
      event: 'yes'
      group: ban
      subgroups:
      - gender
      - education
      predictors:
      - age
  - zh: 吸烟者与不吸烟者的人口学特征表：age、gender、education、afam、hispanic
    spec:
      method: ST_TABLE_ONE
      group: smoker
      variables:
      - age
      - gender
      - education
      - afam
      - hispanic
  - zh: 吸烟的人是不是更年轻
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      outcome: age
      group: smoker
- source: causaldata/thornton_hiv
  columns:
    villnum: Village
    got: Collected result
    distvct: Distance to clinic (km)
    tinc: Incentive amount
    any: Offered incentive
    age: Participant age
  questions:
  - en: Were people offered an incentive more likely to collect their result?
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      outcome: Collected result
      event: '1'
      group: Offered incentive
  - en: 'Logistic model for collecting the result: incentive offered, distance and age, SEs clustered by village'
    spec:
      method: ST_LOGISTIC
      outcome: Collected result
      event: '1'
      predictors:
      - Offered incentive
      - Distance to clinic (km)
      - Participant age
      cluster: Village
  - en: Is there an incentive amount beyond which uptake (collected result) plateaus? Find the threshold.
    spec:
      method: ST_THRESHOLD
      outcome: Collected result
      event: '1'
      exposure: Incentive amount
  - en: Quintiles of distance and the odds of collecting the result, adjusted for age
    spec:
      method: ST_LOGISTIC
      outcome: Collected result
      event: '1'
      predictors:
      - Distance to clinic (km)
      - Participant age
      quantiles:
        Distance to clinic (km): 5
  - en: 'Randomisation check: age and distance by Offered incentive'
    spec:
      method: ST_TABLE_ONE
      group: Offered incentive
      variables:
      - Participant age
      - Distance to clinic (km)
  - en: Among those offered an incentive, did the people who collected get larger amounts?
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      outcome: Incentive amount
      group: Collected result
      filter: '`Offered incentive` == 1'
  - en: Does distance weaken the effect of being offered an incentive on collecting results?
    spec:
      method: ST_LOGISTIC
      outcome: Collected result
      event: '1'
      predictors:
      - Offered incentive
      - Distance to clinic (km)
      interaction:
      - Offered incentive
      - Distance to clinic (km)
  - zh: 用Incentive amount预测是否领取结果，AUC和约登指数最佳切点
    spec:
      method: ST_ROC
      outcome: Collected result
      event: '1'
      predictors:
      - Incentive amount
  - zh: 30岁以下人群的结果领取率
    spec:
      method: ST_PROPORTION
      outcome: Collected result
      event: '1'
      filter: '`Participant age` < 30'
  - zh: 领取结果很常见，OR会高估，用修正Poisson算Offered incentive的RR，调整年龄
    spec:
      method: ST_POISSON
      outcome: Collected result
      event: '1'
      predictors:
      - Offered incentive
      - Participant age
- source: AER/DoctorVisits
  questions:
  - en: Rate ratios for visits by gender, illness, income and private insurance
    spec:
      method: ST_POISSON
      outcome: visits
      predictors:
      - gender
      - illness
      - income
      - private
  - en: Do people with a limiting chronic condition (lchronic) have more days of reduced activity? rank test
    spec:
      method: ST_MANN_WHITNEY
      outcome: reduced
      group: lchronic
  - en: correlations among illness, health, reduced and visits, Spearman
    spec:
      method: ST_SPEARMAN
      variables:
      - illness
      - health
      - reduced
      - visits
  - en: Who has private cover? Screen gender, age, income, nchronic and lchronic one at a time, then build a multivariable model for private = yes
    spec:
      method: FLOW_RISK_FACTORS
      outcome: private
      event: 'yes'
      predictors:
      - gender
      - age
      - income
      - nchronic
      - lchronic
  - en: 'Any visit (visits >= 1) in women: logistic on illness, health and freerepat'
    spec:
      method: ST_LOGISTIC
      derived:
        av: visits >= 1
      outcome: av
      event: '1'
      predictors:
      - illness
      - health
      - freerepat
      filter: gender == 'female'
  - en: freepoor (yes) by gender, chi-square
    spec:
      method: ST_CHI_SQUARE
      outcome: freepoor
      event: 'yes'
      group: gender
  - en: Compare the health score between private and non-private, adjusting for age and income
    spec:
      method: ST_LINEAR
      outcome: health
      predictors:
      - private
      - age
      - income
    also:
    - method: ST_ANCOVA
      group: private
      predictors:
      - age
      - income
  - zh: 有无私人保险的人收入差别大吗
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      outcome: income
      group: private
  - zh: 按lchronic分组汇总visits、illness、reduced、health、gender
    spec:
      method:
      - ST_TABLE_ONE
      - ST_DESCRIBE
      group: lchronic
      variables:
      - visits
      - illness
      - reduced
      - health
      - gender
  - zh: illness和health两个指标哪个更能识别lchronic=yes？DeLong检验
    spec:
      method: ST_ROC
      outcome: lchronic
      event: 'yes'
      predictors:
      - illness
      - health
