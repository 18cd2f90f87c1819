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
  - zh: 再校正确诊年龄和性别
    after:
      method: ST_MIXED
      outcome: 血清白蛋白
      predictors:
      - 复查距入组天数
      - 用药
      interaction:
      - 复查距入组天数
      - 用药
      subject: 住院号
    spec:
      method: ST_MIXED
      outcome: 血清白蛋白
      predictors:
      - 复查距入组天数
      - 用药
      - 确诊年龄
      - 性别
      interaction:
      - 复查距入组天数
      - 用药
      subject: 住院号
  - zh: 胆红素取对数后再放进去
    after:
      method: ST_COX
      time: 生存天数
      outcome: 终点状态
      event: '2'
      predictors:
      - 总胆红素
      - 血清白蛋白
      - 确诊年龄
      filter: 复查距入组天数 == 0
    spec:
      method: ST_COX
      time: 生存天数
      outcome: 终点状态
      event: '2'
      predictors:
      - lb
      - 血清白蛋白
      - 确诊年龄
      filter: 复查距入组天数 == 0
      derived:
        lb: log(总胆红素)
  - en: use an independence working correlation
    after:
      method: ST_GEE
      outcome: 腹水
      event: '1'
      predictors:
      - 血清白蛋白
      - 总胆红素
      subject: 住院号
    spec:
      method: ST_GEE
      outcome: 腹水
      event: '1'
      predictors:
      - 血清白蛋白
      - 总胆红素
      subject: 住院号
      correlation: independence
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
  - zh: 按地区分层
    after:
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
      strata:
      - 地区
  - en: urban children only
    after:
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
      filter: 城市居住 == 1
  - zh: 用Mann-Whitney U再验证下
    after:
      method: ST_T_TEST_IND
      outcome: 母亲受教育年限
      group: 肺炎住院
    spec:
      method: ST_MANN_WHITNEY
      outcome: 母亲受教育年限
      group: 肺炎住院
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
  - zh: 收入不要了，换成已婚
    after:
      method: ST_POISSON
      outcome: 年门诊次数
      predictors:
      - 周岁
      - 女性
      - 无业
      - 家庭月收入
      distribution: negative_binomial
    spec:
      method: ST_POISSON
      outcome: 年门诊次数
      predictors:
      - 周岁
      - 女性
      - 无业
      - 已婚
      distribution: negative_binomial
  - zh: 年龄按每10岁报告
    after:
      method: ST_LOGISTIC
      derived:
        住院: 年住院次数 > 0
      outcome: 住院
      event: '1'
      predictors:
      - 周岁
      - 女性
      - 无业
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
      per:
        周岁: 10
  - en: How do I know the matching worked?
    after:
      method: ST_PROPENSITY
      outcome: 年门诊次数
      group: 无业
      predictors:
      - 周岁
      - 女性
      - 已婚
      - 上学年数
    why: true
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
  - zh: 组织学类型为2的患者单独看
    after:
      method: ST_KAPLAN_MEIER
      time: 总生存(天)
      outcome: 是否死亡
      event: '1'
      group: 化疗方案
    spec:
      method: ST_KAPLAN_MEIER
      time: 总生存(天)
      outcome: 是否死亡
      event: '1'
      group: 化疗方案
      filter: 组织学类型 == 2
  - zh: 卡氏评分不满足PH假定，以90天为界分段估计
    after:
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
      split_at:
        卡氏评分:
        - 90
  - en: type 4 as the reference histology
    after:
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
        组织学类型: '4'
- source: openintro/heart_transplant
  questions:
  - en: To avoid immortal time bias, do a 30-day landmark
    after:
      method: ST_KAPLAN_MEIER
      time: survtime
      outcome: survived
      event: dead
      group: transplant
    spec:
      method: ST_KAPLAN_MEIER
      time: survtime
      outcome: survived
      event: dead
      group: transplant
      landmark: 30
  - en: add acceptyear
    after:
      method: ST_COX
      time: survtime
      outcome: survived
      event: dead
      predictors:
      - age
      - prior
      filter: transplant == 'treatment'
    spec:
      method: ST_COX
      time: survtime
      outcome: survived
      event: dead
      predictors:
      - age
      - prior
      - acceptyear
      filter: transplant == 'treatment'
  - zh: 只保留做了移植的患者
    after:
      method: ST_FISHER
      outcome: survived
      event: dead
      group: prior
    spec:
      method: ST_FISHER
      outcome: survived
      event: dead
      group: prior
      filter: transplant == 'treatment'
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
  - en: drivers only
    after:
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
      filter: occRole == 'driver'
  - zh: 加一个airbag和seatbelt的交互项
    after:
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
      interaction:
      - airbag
      - seatbelt
  - en: frontal crashes only
    after:
      method: ST_SPLINE
      outcome: dead
      event: dead
      exposure: ageOFocc
      predictors:
      - sex
      - seatbelt
    spec:
      method: ST_SPLINE
      outcome: dead
      event: dead
      exposure: ageOFocc
      predictors:
      - sex
      - seatbelt
      filter: frontal == 1
- source: openintro/yrbss
  questions:
  - en: robust standard errors please
    after:
      method: ST_LINEAR
      outcome: weight
      predictors:
      - physically_active_7d
      - age
      - gender
      - height
    spec:
      method: ST_LINEAR
      outcome: weight
      predictors:
      - physically_active_7d
      - age
      - gender
      - height
      robust: true
  - en: now the girls of the same age
    after:
      method: ST_ANOVA
      outcome: height
      group: race
      filter: age == 16 & gender == 'male'
    spec:
      method: ST_ANOVA
      outcome: height
      group: race
      filter: age == 16 & gender == 'female'
  - zh: 改用非参数的方法
    after:
      method: ST_ANOVA
      outcome: weight
      group: school_night_hours_sleep
      filter: gender == 'female'
    spec:
      method: ST_KRUSKAL
      outcome: weight
      group: school_night_hours_sleep
      filter: gender == 'female'
- source: KMsurv/hodg
  columns:
    gtype: Graft (1=allo 2=auto)
    dtype: Lymphoma (1=NHL 2=HL)
    time: Days to event
    delta: Relapse or death
    score: Karnofsky
    wtime: Months to BMT
  questions:
  - en: in the Hodgkin patients only
    after:
      method: ST_KAPLAN_MEIER
      time: Days to event
      outcome: Relapse or death
      event: '1'
      group: Graft (1=allo 2=auto)
    spec:
      method: ST_KAPLAN_MEIER
      time: Days to event
      outcome: Relapse or death
      event: '1'
      group: Graft (1=allo 2=auto)
      filter: '`Lymphoma (1=NHL 2=HL)` == 2'
  - zh: 把交互项去掉
    after:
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
    spec:
      method: ST_COX
      time: Days to event
      outcome: Relapse or death
      event: '1'
      predictors:
      - Graft (1=allo 2=auto)
      - Lymphoma (1=NHL 2=HL)
      - Karnofsky
  - en: Can you explain that hazard ratio in plain words?
    after:
      method: ST_COX
      time: Days to event
      outcome: Relapse or death
      event: '1'
      predictors:
      - Karnofsky
      per:
        Karnofsky: 10
    why: true
- source: HSAUR/Lanza
  questions:
  - en: study I only
    after:
      method: ST_MANN_WHITNEY
      outcome: classification
      group: treatment
    spec:
      method: ST_MANN_WHITNEY
      outcome: classification
      group: treatment
      filter: study == 'I'
  - zh: 不校正study了
    after:
      method: ST_ORDINAL
      outcome: classification
      predictors:
      - treatment
      - study
      reference:
        treatment: Placebo
    spec:
      method: ST_ORDINAL
      outcome: classification
      predictors:
      - treatment
      reference:
        treatment: Placebo
  - zh: 四个研究全用上
    after:
      method: ST_MANN_WHITNEY
      outcome: classification
      group: treatment
      filter: study %in% c('II','III')
    spec:
      method: ST_MANN_WHITNEY
      outcome: classification
      group: treatment
- source: mlmRev/guImmun
  questions:
  - en: children cluster in communities (comm), so use cluster-robust errors
    after:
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
      cluster: comm
  - zh: 改成以没接种(N)为结局
    after:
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
    spec:
      method: ST_LOGISTIC
      outcome: immun
      event: N
      predictors:
      - kid2p
      - momEd
      - momWork
      - rural
      reference:
        momEd: N
  - en: rural only
    after:
      method: ST_T_TEST_IND
      outcome: pcInd81
      group: immun
    spec:
      method: ST_T_TEST_IND
      outcome: pcInd81
      group: immun
      filter: rural == 'Y'
