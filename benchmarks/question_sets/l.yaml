- source: survival/pbcseq
  columns:
    id: 住院号
    futime: 生存天数
    status: 终点状态
    trt: 用药
    age: 确诊年龄
    sex: 性别
    day: 复查距入组天数
    ascites: 腹水
    hepato: 肝大
    bili: 总胆红素
    albumin: 血清白蛋白
    ast: 谷草转氨酶
    platelet: 血小板计数
    protime: 凝血酶原时间
    stage: 病理分期
  questions:
  - zh: 取基线记录（复查距入组天数=0），按用药分组比较确诊年龄、性别、腹水、总胆红素、血清白蛋白
    spec:
      method: ST_TABLE_ONE
      group: 用药
      variables:
      - 确诊年龄
      - 性别
      - 腹水
      - 总胆红素
      - 血清白蛋白
      filter: 复查距入组天数 == 0
  - zh: 白蛋白随复查时间下降的速度在两个用药组是否不同？混合效应模型，住院号为随机效应
    spec:
      method: ST_MIXED
      outcome: 血清白蛋白
      predictors:
      - 复查距入组天数
      - 用药
      interaction:
      - 复查距入组天数
      - 用药
      subject: 住院号
    also:
    - interaction:
      - 用药
      - 复查距入组天数
  - zh: 只用第0天的记录，终点状态2为死亡，Cox分析总胆红素、血清白蛋白、确诊年龄
    spec:
      method: ST_COX
      time: 生存天数
      outcome: 终点状态
      event: '2'
      predictors:
      - 总胆红素
      - 血清白蛋白
      - 确诊年龄
      filter: 复查距入组天数 == 0
  - zh: 第0天的记录里，不同病理分期的血小板计数有差异吗
    spec:
      method:
      - ST_ANOVA
      - ST_KRUSKAL
      outcome: 血小板计数
      group: 病理分期
      filter: 复查距入组天数 == 0
  - zh: 基线（复查距入组天数为0）时肝大的比例是否随病理分期升高而递增
    spec:
      method: ST_TREND
      outcome: 肝大
      event: '1'
      group: 病理分期
      filter: 复查距入组天数 == 0
  - zh: 终点状态0删失、1肝移植、2死亡。用第0天记录，把移植当竞争事件，比较两个用药组的死亡累积发生率
    spec:
      method: ST_CUMULATIVE_INCIDENCE
      time: 生存天数
      outcome: 终点状态
      event: '2'
      censored: '0'
      group: 用药
      filter: 复查距入组天数 == 0
  - zh: 用全部复查记录做GEE，结局腹水，自变量血清白蛋白和总胆红素，按住院号聚类
    spec:
      method: ST_GEE
      outcome: 腹水
      event: '1'
      predictors:
      - 血清白蛋白
      - 总胆红素
      subject: 住院号
  - zh: 第0天的总胆红素与凝血酶原时间，秩相关
    spec:
      method: ST_SPEARMAN
      variables:
      - 总胆红素
      - 凝血酶原时间
      filter: 复查距入组天数 == 0
  - en: On day 0 rows, ordinal logistic of 病理分期 on 总胆红素, 血清白蛋白 and 血小板计数
    spec:
      method: ST_ORDINAL
      outcome: 病理分期
      predictors:
      - 总胆红素
      - 血清白蛋白
      - 血小板计数
      filter: 复查距入组天数 == 0
  - en: Using baseline rows only (复查距入组天数 = 0), AUC of 总胆红素 and 凝血酶原时间 for 腹水
    spec:
      method: ST_ROC
      outcome: 腹水
      event: '1'
      predictors:
      - 总胆红素
      - 凝血酶原时间
      filter: 复查距入组天数 == 0
- source: KMsurv/pneumon
  columns:
    chldage: 观察月龄
    hospital: 肺炎住院
    mthage: 产妇年龄
    urban: 城市居住
    alcohol: 孕期饮酒等级
    smoke: 孕期吸烟等级
    region: 地区
    poverty: 贫困
    race: 族裔
    education: 母亲受教育年限
    nsibs: 同胞数
    wmonth: 断奶月龄
  questions:
  - zh: 断奶月龄大于0算母乳喂养过，比较母乳与非母乳婴儿发生肺炎住院的KM曲线
    spec:
      method: ST_KAPLAN_MEIER
      time: 观察月龄
      outcome: 肺炎住院
      event: '1'
      derived:
        母乳: 断奶月龄 > 0
      group: 母乳
  - zh: Cox：肺炎住院，时间是观察月龄，因素有孕期吸烟等级（哑变量，0为参照）、同胞数、产妇年龄
    spec:
      method: ST_COX
      time: 观察月龄
      outcome: 肺炎住院
      event: '1'
      predictors:
      - 孕期吸烟等级
      - 同胞数
      - 产妇年龄
      categorical:
      - 孕期吸烟等级
      reference:
        孕期吸烟等级: '0'
  - zh: 吸烟等级越高肺炎住院率越高吗？趋势卡方
    spec:
      method: ST_TREND
      outcome: 肺炎住院
      event: '1'
      group: 孕期吸烟等级
  - zh: 四个地区的肺炎住院率比较
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      outcome: 肺炎住院
      event: '1'
      group: 地区
  - zh: 以观察月龄为人时，泊松回归估计城市居住和贫困对肺炎住院的发病率比
    spec:
      method: ST_POISSON
      outcome: 肺炎住院
      predictors:
      - 城市居住
      - 贫困
      person_time: 观察月龄
  - zh: 住院和未住院患儿的母亲受教育年限有没有差别
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      outcome: 母亲受教育年限
      group: 肺炎住院
  - zh: 不考虑时间，logistic看同胞数与肺炎住院的关系，依次给出粗模型、调整产妇年龄、再调整贫困和城市居住三个模型
    spec:
      method: ST_LOGISTIC
      outcome: 肺炎住院
      event: '1'
      exposure: 同胞数
      models:
      - []
      - - 产妇年龄
      - - 产妇年龄
        - 贫困
        - 城市居住
  - zh: 孕期饮酒等级和孕期吸烟等级相关吗（都是等级变量）
    spec:
      method: ST_SPEARMAN
      variables:
      - 孕期饮酒等级
      - 孕期吸烟等级
  - en: Among poor families (贫困=1), what share of infants were admitted with pneumonia?
    spec:
      method: ST_PROPORTION
      outcome: 肺炎住院
      event: '1'
      filter: 贫困 == 1
  - en: Does 断奶月龄 vary between the three 族裔 groups? Kruskal-Wallis
    spec:
      method: ST_KRUSKAL
      outcome: 断奶月龄
      group: 族裔
- source: COUNT/rwm1984
  columns:
    docvis: 年门诊次数
    hospvis: 年住院次数
    edlevel: 学历等级
    age: 周岁
    outwork: 无业
    female: 女性
    married: 已婚
    kids: 有子女
    hhninc: 家庭月收入
    educ: 上学年数
  questions:
  - zh: 年门诊次数的影响因素，考虑周岁、女性、无业、家庭月收入，数据过离散，用负二项
    spec:
      method: ST_POISSON
      outcome: 年门诊次数
      predictors:
      - 周岁
      - 女性
      - 无业
      - 家庭月收入
      distribution: negative_binomial
  - zh: 住过院（年住院次数>0）与周岁、女性、无业的关系，报告OR
    spec:
      method: ST_LOGISTIC
      derived:
        住院: 年住院次数 > 0
      outcome: 住院
      event: '1'
      predictors:
      - 周岁
      - 女性
      - 无业
  - zh: 无业和在业的人门诊次数比较，秩和
    spec:
      method: ST_MANN_WHITNEY
      outcome: 年门诊次数
      group: 无业
  - zh: 不同学历等级的家庭月收入是否有差异
    spec:
      method:
      - ST_ANOVA
      - ST_KRUSKAL
      outcome: 家庭月收入
      group: 学历等级
  - zh: 男女两组的周岁、已婚、有子女、上学年数、家庭月收入，做个三线表
    spec:
      method: ST_TABLE_ONE
      group: 女性
      variables:
      - 周岁
      - 已婚
      - 有子女
      - 上学年数
      - 家庭月收入
  - zh: 40到60岁（含）的人里，门诊次数和住院次数的Spearman相关系数
    spec:
      method: ST_SPEARMAN
      variables:
      - 年门诊次数
      - 年住院次数
      filter: 周岁 >= 40 & 周岁 <= 60
  - zh: 无业对年门诊次数的影响是否因性别而异，Poisson回归加交互
    spec:
      method: ST_POISSON
      outcome: 年门诊次数
      predictors:
      - 无业
      - 女性
      interaction:
      - 无业
      - 女性
  - zh: 已婚女性中，有子女者无业的比例是否更高
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      outcome: 无业
      event: '1'
      group: 有子女
      filter: 已婚 == 1 & 女性 == 1
  - en: distribution of 年门诊次数 and 年住院次数
    spec:
      method: ST_DESCRIBE
      variables:
      - 年门诊次数
      - 年住院次数
  - en: PSM of 无业 on 周岁, 女性, 已婚 and 上学年数, then compare 年门诊次数
    spec:
      method: ST_PROPENSITY
      outcome: 年门诊次数
      group: 无业
      predictors:
      - 周岁
      - 女性
      - 已婚
      - 上学年数
- source: MASS/VA
  columns:
    stime: 总生存(天)
    status: 是否死亡
    treat: 化疗方案
    age: 就诊年龄
    Karn: 卡氏评分
    diag.time: 病程(月)
    cell: 组织学类型
    prior: 既往治疗
  questions:
  - zh: 两种化疗方案的中位生存期各是多少，有差异吗
    spec:
      method: ST_KAPLAN_MEIER
      time: 总生存(天)
      outcome: 是否死亡
      event: '1'
      group: 化疗方案
  - zh: 多因素Cox纳入化疗方案、卡氏评分、就诊年龄、组织学类型（分类变量，1型作参照）
    spec:
      method: ST_COX
      time: 总生存(天)
      outcome: 是否死亡
      event: '1'
      predictors:
      - 化疗方案
      - 卡氏评分
      - 就诊年龄
      - 组织学类型
      categorical:
      - 组织学类型
      reference:
        组织学类型: '1'
  - zh: 卡氏评分以60分为界（≥60和<60）分两组画生存曲线
    spec:
      method: ST_KAPLAN_MEIER
      time: 总生存(天)
      outcome: 是否死亡
      event: '1'
      derived:
        高: 卡氏评分 >= 60
      group: 高
  - zh: 两条曲线交叉了，改用限制平均生存时间比较化疗方案，截到300天
    spec:
      method: ST_RMST
      time: 总生存(天)
      outcome: 是否死亡
      event: '1'
      group: 化疗方案
      tau: 300
  - zh: 筛选预后因素：就诊年龄、卡氏评分、病程、化疗方案，单因素后多因素Cox，化疗方案强制纳入
    spec:
      method: FLOW_RISK_FACTORS
      time: 总生存(天)
      outcome: 是否死亡
      event: '1'
      predictors:
      - 就诊年龄
      - 卡氏评分
      - 病程(月)
      - 化疗方案
      force:
      - 化疗方案
  - zh: 卡氏评分与死亡风险的剂量反应曲线
    spec:
      method: ST_SPLINE
      time: 总生存(天)
      outcome: 是否死亡
      event: '1'
      exposure: 卡氏评分
  - zh: 两个化疗方案组的就诊年龄，t检验
    spec:
      method: ST_T_TEST_IND
      outcome: 就诊年龄
      group: 化疗方案
  - zh: 预计HR 0.7，事件发生率80%，α=0.05，效能0.8，需要多大样本
    spec:
      method: ST_SAMPLE_SIZE
      design: survival
      hazard_ratio: 0.7
      event_probability: 0.8
      power: 0.8
  - en: 180-day survival for each 组织学类型
    spec:
      method: ST_KAPLAN_MEIER
      time: 总生存(天)
      outcome: 是否死亡
      event: '1'
      group: 组织学类型
      survival_at:
      - 180
  - en: Subgroup analysis of 化疗方案 on survival by 组织学类型 and 既往治疗
    spec:
      method: ST_SUBGROUP
      time: 总生存(天)
      outcome: 是否死亡
      event: '1'
      group: 化疗方案
      subgroups:
      - 组织学类型
      - 既往治疗
- source: openintro/heart_transplant
  questions:
  - en: survival curves, transplant treatment vs control
    spec:
      method: ST_KAPLAN_MEIER
      time: survtime
      outcome: survived
      event: dead
      group: transplant
  - en: Treat transplantation as a time-dependent covariate that starts at wait (blank = never transplanted), adjusting for age and prior. Event is dead.
    spec:
      method: ST_COX
      time: survtime
      outcome: survived
      event: dead
      exposed_from:
        tx: wait
      predictors:
      - age
      - prior
    also:
    - predictors:
      - tx
      - age
      - prior
  - en: Among the transplanted, do age and prior surgery predict time to death?
    spec:
      method: ST_COX
      time: survtime
      outcome: survived
      event: dead
      predictors:
      - age
      - prior
      filter: transplant == 'treatment'
  - en: proportion dead in each transplant group, with the risk difference
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      outcome: survived
      event: dead
      group: transplant
  - en: Were transplanted patients older than the controls?
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      outcome: age
      group: transplant
  - en: median wait and its range
    spec:
      method: ST_DESCRIBE
      variables:
      - wait
  - en: Did waiting time get shorter with later acceptyear? Spearman
    spec:
      method: ST_SPEARMAN
      variables:
      - wait
      - acceptyear
  - zh: 有无既往手术史(prior)的患者一年生存率，survtime单位为天
    spec:
      method: ST_KAPLAN_MEIER
      time: survtime
      outcome: survived
      event: dead
      group: prior
      survival_at:
      - 365
  - zh: 校正age以后的生存曲线，按transplant分组，dead为终点
    spec:
      method: ST_KAPLAN_MEIER
      time: survtime
      outcome: survived
      event: dead
      group: transplant
      predictors:
      - age
  - zh: prior与最终是否死亡(dead)做Fisher检验
    spec:
      method: ST_FISHER
      outcome: survived
      event: dead
      group: prior
- source: DAAG/nassCDS
  columns:
    dvcat: dvcat
    weight: weight
    dead: dead
    airbag: airbag
    seatbelt: seatbelt
    frontal: frontal
    sex: sex
    ageOFocc: ageOFocc
    yearacc: yearacc
    occRole: occRole
    deploy: deploy
    injSeverity: injSeverity
  questions:
  - en: Do seat belts reduce mortality? Crude comparison, unweighted.
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      outcome: dead
      event: dead
      group: seatbelt
  - en: Adjusted OR of death for airbag (none as reference), controlling for seatbelt, dvcat, frontal and ageOFocc. Ignore the sampling weights.
    spec:
      method: ST_LOGISTIC
      outcome: dead
      event: dead
      predictors:
      - airbag
      - seatbelt
      - dvcat
      - frontal
      - ageOFocc
      reference:
        airbag: none
  - en: Estimate the proportion who died by seatbelt, using weight as the survey weight
    spec:
      method:
      - ST_PROPORTION
      - ST_CHI_SQUARE
      outcome: dead
      event: dead
      group: seatbelt
      survey:
        weights: weight
  - en: Cochran-Mantel-Haenszel test of airbag and death, stratified by dvcat
    spec:
      method: ST_MANTEL_HAENSZEL
      outcome: dead
      event: dead
      group: airbag
      strata:
      - dvcat
  - en: Keep injSeverity 0 to 4 and fit a proportional odds model with seatbelt, sex and ageOFocc
    spec:
      method: ST_ORDINAL
      outcome: injSeverity
      predictors:
      - seatbelt
      - sex
      - ageOFocc
      filter: injSeverity <= 4
  - en: Is belt use (belted) going up across yearacc? p for trend
    spec:
      method: ST_TREND
      outcome: seatbelt
      event: belted
      group: yearacc
  - en: RCS of occupant age against death, adjusted for sex and seatbelt
    spec:
      method: ST_SPLINE
      outcome: dead
      event: dead
      exposure: ageOFocc
      predictors:
      - sex
      - seatbelt
  - zh: 安全带对死亡的保护作用在sex、occRole、frontal各亚组的OR及交互P值
    spec:
      method: ST_SUBGROUP
      outcome: dead
      event: dead
      group: seatbelt
      subgroups:
      - sex
      - occRole
      - frontal
  - zh: 死者与幸存者的年龄比较
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      outcome: ageOFocc
      group: dead
  - zh: 65岁及以上的乘客(occRole=pass)中，男女死亡率是否不同
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      outcome: dead
      event: dead
      group: sex
      filter: ageOFocc >= 65 & occRole == 'pass'
- source: openintro/yrbss
  questions:
  - en: Calculate BMI from weight (kg) and height (m) and compare boys with girls
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      derived:
        bmi: weight / height^2
      outcome: bmi
      group: gender
  - en: weight ~ physically_active_7d + age + gender + height
    spec:
      method: ST_LINEAR
      outcome: weight
      predictors:
      - physically_active_7d
      - age
      - gender
      - height
  - en: Is hours_tv_per_school_day associated with gender?
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      outcome: hours_tv_per_school_day
      group: gender
    also:
    - outcome: gender
      event: male
      group: hours_tv_per_school_day
  - en: Do kids who are active on more days also do more strength training?
    spec:
      method:
      - ST_PEARSON
      - ST_SPEARMAN
      variables:
      - physically_active_7d
      - strength_training_7d
  - en: Mean height of 16-year-old boys by race, one-way ANOVA
    spec:
      method: ST_ANOVA
      outcome: height
      group: race
      filter: age == 16 & gender == 'male'
  - en: Show me the missing data pattern for race, height, weight and school_night_hours_sleep
    spec:
      method: ST_MISSING
      variables:
      - race
      - height
      - weight
      - school_night_hours_sleep
  - en: Odds of being active every day (physically_active_7d = 7) by gender and age
    spec:
      method: ST_LOGISTIC
      derived:
        daily: physically_active_7d == 7
      outcome: daily
      event: '1'
      predictors:
      - gender
      - age
  - zh: 按gender分组描述age、race、height、weight并比较
    spec:
      method: ST_TABLE_ONE
      group: gender
      variables:
      - age
      - race
      - height
      - weight
  - zh: 女生中不同睡眠时长(school_night_hours_sleep)组的体重是否不同
    spec:
      method:
      - ST_ANOVA
      - ST_KRUSKAL
      outcome: weight
      group: school_night_hours_sleep
      filter: gender == 'female'
  - zh: 体重对race和age回归，race以White为对照
    spec:
      method: ST_LINEAR
      outcome: weight
      predictors:
      - race
      - age
      reference:
        race: White
- source: KMsurv/hodg
  columns:
    gtype: Graft (1=allo 2=auto)
    dtype: Lymphoma (1=NHL 2=HL)
    time: Days to event
    delta: Relapse or death
    score: Karnofsky
    wtime: Months to BMT
  questions:
  - en: allo vs auto, event-free survival
    spec:
      method: ST_KAPLAN_MEIER
      time: Days to event
      outcome: Relapse or death
      event: '1'
      group: Graft (1=allo 2=auto)
  - en: Cox regression with graft, lymphoma type, their interaction and Karnofsky
    spec:
      method: ST_COX
      time: Days to event
      outcome: Relapse or death
      event: '1'
      predictors:
      - Graft (1=allo 2=auto)
      - Lymphoma (1=NHL 2=HL)
      - Karnofsky
      interaction:
      - Graft (1=allo 2=auto)
      - Lymphoma (1=NHL 2=HL)
  - en: HR for relapse or death per 10 points of Karnofsky
    spec:
      method: ST_COX
      time: Days to event
      outcome: Relapse or death
      event: '1'
      predictors:
      - Karnofsky
      per:
        Karnofsky: 10
  - en: Did HL patients wait longer for their transplant than NHL?
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      outcome: Months to BMT
      group: Lymphoma (1=NHL 2=HL)
  - en: 'Patient characteristics by graft type: lymphoma, Karnofsky, months to BMT'
    spec:
      method: ST_TABLE_ONE
      group: Graft (1=allo 2=auto)
      variables:
      - Lymphoma (1=NHL 2=HL)
      - Karnofsky
      - Months to BMT
  - en: Log-rank for graft type, stratified by lymphoma
    spec:
      method: ST_KAPLAN_MEIER
      time: Days to event
      outcome: Relapse or death
      event: '1'
      group: Graft (1=allo 2=auto)
      strata:
      - Lymphoma (1=NHL 2=HL)
  - en: Is Karnofsky lower in those who waited more months to BMT?
    spec:
      method:
      - ST_PEARSON
      - ST_SPEARMAN
      variables:
      - Karnofsky
      - Months to BMT
  - zh: 自体移植患者里NHL和HL的无事件生存比较
    spec:
      method: ST_KAPLAN_MEIER
      time: Days to event
      outcome: Relapse or death
      event: '1'
      group: Lymphoma (1=NHL 2=HL)
      filter: '`Graft (1=allo 2=auto)` == 2'
  - zh: Karnofsky和Months to BMT各自的单因素Cox结果
    spec:
      method: ST_UNIVARIABLE
      time: Days to event
      outcome: Relapse or death
      event: '1'
      predictors:
      - Karnofsky
      - Months to BMT
  - zh: 两种移植方式的复发或死亡比例，Fisher精确检验
    spec:
      method: ST_FISHER
      outcome: Relapse or death
      event: '1'
      group: Graft (1=allo 2=auto)
- source: HSAUR/Lanza
  questions:
  - en: Is the endoscopy classification better on misoprostol than placebo? It's an ordered 1-5 scale.
    spec:
      method: ST_MANN_WHITNEY
      outcome: classification
      group: treatment
    also:
    - method: ST_ORDINAL
      group: null
      predictors:
      - treatment
  - en: 'proportional odds: classification on treatment and study, Placebo as reference'
    spec:
      method: ST_ORDINAL
      outcome: classification
      predictors:
      - treatment
      - study
      reference:
        treatment: Placebo
  - en: Count classification 4 or 5 as severe injury and pool the treatment effect over the studies with Mantel-Haenszel
    spec:
      method: ST_MANTEL_HAENSZEL
      derived:
        sev: classification >= 4
      outcome: sev
      event: '1'
      group: treatment
      strata:
      - study
  - en: In study IV, Fisher's test of classification by treatment
    spec:
      method: ST_FISHER
      outcome: classification
      group: treatment
      filter: study == 'IV'
  - en: Do the placebo arms of the four studies differ in classification? Kruskal-Wallis
    spec:
      method: ST_KRUSKAL
      outcome: classification
      group: study
      filter: treatment == 'Placebo'
  - en: NNT of misoprostol for a classification of 2 or lower
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      derived:
        ok: classification <= 2
      outcome: ok
      event: '1'
      group: treatment
  - en: What power would 60 per group give for 30% vs 55%?
    spec:
      method: ST_SAMPLE_SIZE
      design: two_proportions
      proportion_1: 0.3
      proportion_2: 0.55
      n: 60
    also:
    - proportion_1: 0.55
      proportion_2: 0.3
  - zh: study II和III合并，两组classification做Wilcoxon秩和检验
    spec:
      method: ST_MANN_WHITNEY
      outcome: classification
      group: treatment
      filter: study %in% c('II','III')
  - zh: Misoprostol组中classification为1的比例及置信区间
    spec:
      method: ST_PROPORTION
      outcome: classification
      event: '1'
      filter: treatment == 'Misoprostol'
  - zh: 各study中分到Misoprostol的比例是否一致，卡方
    spec:
      method: ST_CHI_SQUARE
      outcome: treatment
      event: Misoprostol
      group: study
- source: mlmRev/guImmun
  questions:
  - en: Full immunisation coverage (immun = Y), rural vs not
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      - ST_PROPORTION
      outcome: immun
      event: Y
      group: rural
  - en: 'Predictors of immun: kid2p, momEd, momWork and rural, all entered together, momEd N as reference'
    spec:
      method: ST_LOGISTIC
      outcome: immun
      event: Y
      predictors:
      - kid2p
      - momEd
      - momWork
      - rural
      reference:
        momEd: N
  - en: GEE for immun with mom as the cluster; covariates kid2p, ethn, rural
    spec:
      method: ST_GEE
      outcome: immun
      event: Y
      predictors:
      - kid2p
      - ethn
      - rural
      subject: mom
  - en: Does coverage rise with mother's education, N < P < S? Cochran-Armitage
    spec:
      method: ST_TREND
      outcome: immun
      event: Y
      group: momEd
      levels:
      - N
      - P
      - S
  - en: Prevalence ratio of immunisation for momWork adjusted for rural and mom25p (Poisson with robust variance)
    spec:
      method: ST_POISSON
      outcome: immun
      event: Y
      predictors:
      - momWork
      - rural
      - mom25p
  - en: Is pcInd81 different for immunised and unimmunised children?
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      outcome: pcInd81
      group: immun
  - en: Kappa between mother's and husband's education, leaving out husEd U
    spec:
      method: ST_KAPPA
      variables:
      - momEd
      - husEd
      filter: husEd != 'U'
  - zh: 两岁以上儿童(kid2p=Y)中，不同ethn的接种率比较
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      outcome: immun
      event: Y
      group: ethn
      filter: kid2p == 'Y'
  - zh: pcInd81每增加一个标准差，完成接种(immun=Y)的OR，调整rural和momEd
    spec:
      method: ST_LOGISTIC
      outcome: immun
      event: Y
      predictors:
      - pcInd81
      - rural
      - momEd
      per:
        pcInd81: sd
  - zh: 用kid2p、momEd、rural、pcInd81预测immun=Y的模型，区分度和校准度怎么样
    spec:
      method: ST_CALIBRATION
      outcome: immun
      event: Y
      predictors:
      - kid2p
      - momEd
      - rural
      - pcInd81
