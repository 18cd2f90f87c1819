- source: survival/nafld1
  columns:
    id: 编号
    age: 入组年龄
    male: 男性
    weight: 体重kg
    height: 身高cm
    bmi: 体质指数
    futime: 随访天数
    status: 死亡
  questions:
  - zh: 节点改为5个
    after:
      method: ST_SPLINE
      time: 随访天数
      outcome: 死亡
      event: '1'
      exposure: 体质指数
      predictors:
      - 入组年龄
      - 男性
      reference_value: 25
    spec:
      method: ST_SPLINE
      time: 随访天数
      outcome: 死亡
      event: '1'
      exposure: 体质指数
      predictors:
      - 入组年龄
      - 男性
      reference_value: 25
      knots: 5
  - zh: 限定在50岁以上人群（含50）
    after:
      method: ST_COX
      time: 随访天数
      outcome: 死亡
      event: '1'
      derived:
        肥胖: 体质指数 >= 30
      predictors:
      - 肥胖
      - 入组年龄
      - 男性
    spec:
      method: ST_COX
      time: 随访天数
      outcome: 死亡
      event: '1'
      derived:
        肥胖: 体质指数 >= 30
      predictors:
      - 肥胖
      - 入组年龄
      - 男性
      filter: 入组年龄 >= 50
  - en: Why stratify rather than adjust?
    after:
      method: ST_COX
      time: 随访天数
      outcome: 死亡
      event: '1'
      predictors:
      - 体质指数
      - 入组年龄
      per:
        体质指数: 5
      strata:
      - 男性
    why: true
- source: vcdExtra/ICU
  columns:
    died: 院内死亡
    age: 年龄(岁)
    sex: 患者性别
    service: 收治科别
    cancer: 恶性肿瘤
    renal: 慢性肾衰
    infect: 入科感染
    cpr: 入科前CPR
    systolic: 入科收缩压
    hrtrate: 入科心率
    admit: 入院方式
    creatin: 肌酐分层
    uncons: 意识障碍
  questions:
  - zh: 置信区间太宽了，改用Firth法
    after:
      method: ST_LOGISTIC
      outcome: 院内死亡
      event: 'Yes'
      predictors:
      - 年龄(岁)
      - 恶性肿瘤
      - 入院方式
      - 意识障碍
    spec:
      method: ST_LOGISTIC
      outcome: 院内死亡
      event: 'Yes'
      predictors:
      - 年龄(岁)
      - 恶性肿瘤
      - 入院方式
      - 意识障碍
      firth: true
  - en: swap 恶性肿瘤 for 入科收缩压
    after:
      method: ST_LOGISTIC
      outcome: 院内死亡
      event: 'Yes'
      predictors:
      - 年龄(岁)
      - 恶性肿瘤
      - 入院方式
      - 意识障碍
    spec:
      method: ST_LOGISTIC
      outcome: 院内死亡
      event: 'Yes'
      predictors:
      - 年龄(岁)
      - 入科收缩压
      - 入院方式
      - 意识障碍
  - zh: 只比较内科(Medical)的
    after:
      method: ST_T_TEST_IND
      outcome: 入科心率
      group: 入科感染
    spec:
      method: ST_T_TEST_IND
      outcome: 入科心率
      group: 入科感染
      filter: 收治科别 == 'Medical'
- source: mstate/ebmt2
  columns:
    id: 登记号
    time: 移植后月数
    cod: 转归
    dissub: 原发病
    match: 供受者性别
    tcd: 去T细胞
    year: 移植年代
    age: 年龄段
  questions:
  - zh: 换成看GvHD
    after:
      method: ST_CUMULATIVE_INCIDENCE
      time: 移植后月数
      outcome: 转归
      censored: Alive
      event: Relapse
      group: 原发病
    spec:
      method: ST_CUMULATIVE_INCIDENCE
      time: 移植后月数
      outcome: 转归
      censored: Alive
      event: GvHD
      group: 原发病
  - zh: 把原发病也校正进去
    after:
      method: ST_FINE_GRAY
      time: 移植后月数
      outcome: 转归
      censored: Alive
      event: GvHD
      predictors:
      - 供受者性别
      - 年龄段
    spec:
      method: ST_FINE_GRAY
      time: 移植后月数
      outcome: 转归
      censored: Alive
      event: GvHD
      predictors:
      - 供受者性别
      - 年龄段
      - 原发病
  - en: only the 1995-1998 transplants
    after:
      method: ST_CUMULATIVE_INCIDENCE
      time: 移植后月数
      outcome: 转归
      censored: Alive
      event: Fungal
      group: 年龄段
      survival_at:
      - 12
      - 60
    spec:
      method: ST_CUMULATIVE_INCIDENCE
      time: 移植后月数
      outcome: 转归
      censored: Alive
      event: Fungal
      group: 年龄段
      survival_at:
      - 12
      - 60
      filter: 移植年代 == '1995-1998'
- source: geepack/koch
  columns:
    id: 受试者号
    trt: 试验组
    day: 访视日
    y: 症状分级
  questions:
  - zh: 第7天的呢
    after:
      method: ST_MANN_WHITNEY
      outcome: 症状分级
      group: 试验组
      filter: 访视日 == 14
    spec:
      method: ST_MANN_WHITNEY
      outcome: 症状分级
      group: 试验组
      filter: 访视日 == 7
  - zh: 加上组别×时间的交互
    after:
      method: ST_GEE
      outcome: 症状分级
      predictors:
      - 试验组
      - 访视日
      subject: 受试者号
    spec:
      method: ST_GEE
      outcome: 症状分级
      predictors:
      - 试验组
      - 访视日
      subject: 受试者号
      interaction:
      - 试验组
      - 访视日
  - en: add a random slope for 访视日
    after:
      method: ST_MIXED
      outcome: 症状分级
      predictors:
      - 访视日
      - 试验组
      subject: 受试者号
    spec:
      method: ST_MIXED
      outcome: 症状分级
      predictors:
      - 访视日
      - 试验组
      subject: 受试者号
      random_slope: 访视日
- source: survival/mgus
  questions:
  - en: also adjust for creat and alb
    after:
      method: ST_COX
      time: futime
      outcome: death
      event: '1'
      predictors:
      - mspike
      - age
      - sex
      - hgb
    spec:
      method: ST_COX
      time: futime
      outcome: death
      event: '1'
      predictors:
      - mspike
      - age
      - sex
      - hgb
      - creat
      - alb
  - en: and in those diagnosed before age 70?
    after:
      method: ST_COX
      time: futime
      outcome: death
      event: '1'
      predictors:
      - mspike
      - age
      - sex
      - hgb
    spec:
      method: ST_COX
      time: futime
      outcome: death
      event: '1'
      predictors:
      - mspike
      - age
      - sex
      - hgb
      filter: age < 70
  - zh: 这个相关系数算强吗？
    after:
      method: ST_PEARSON
      variables:
      - alb
      - hgb
    why: true
- source: survival/diabetic
  questions:
  - en: remove risk
    after:
      method: ST_COX
      time: time
      outcome: status
      event: '1'
      predictors:
      - trt
      - age
      - risk
      cluster: id
    spec:
      method: ST_COX
      time: time
      outcome: status
      event: '1'
      predictors:
      - trt
      - age
      cluster: id
  - zh: 改成未治疗的眼
    after:
      method: ST_KAPLAN_MEIER
      time: time
      outcome: status
      event: '1'
      group: laser
      filter: trt == 1
      survival_at:
      - 24
      - 48
    spec:
      method: ST_KAPLAN_MEIER
      time: time
      outcome: status
      event: '1'
      group: laser
      filter: trt == 0
      survival_at:
      - 24
      - 48
  - en: use 36 months
    after:
      method: ST_RMST
      time: time
      outcome: status
      event: '1'
      group: trt
      tau: 60
    spec:
      method: ST_RMST
      time: time
      outcome: status
      event: '1'
      group: trt
      tau: 36
- source: mosaicData/HELPmiss
  columns:
    age: Age
    sex: Gender
    cesd: CES-D total
    mcs: SF36 mental
    pcs: SF36 physical
    homeless: Housing
    g1b: Suicidal thoughts
    i1: Avg drinks/day
    i2: Max drinks/day
    d1: Prior admissions
    pss_fr: Social support
    racegrp: Ethnic group
    treat: Clinic arm
    link: Linked to PCP
    dayslink: Days to linkage
  questions:
  - en: test whether the housing effect differs by gender
    after:
      method: ST_LOGISTIC
      outcome: Suicidal thoughts
      event: 'yes'
      predictors:
      - Housing
      - Age
      - Gender
      - CES-D total
      reference:
        Housing: housed
    spec:
      method: ST_LOGISTIC
      outcome: Suicidal thoughts
      event: 'yes'
      predictors:
      - Housing
      - Age
      - Gender
      - CES-D total
      reference:
        Housing: housed
      interaction:
      - Housing
      - Gender
  - zh: 方差不齐的话用Welch
    after:
      method: ST_ANOVA
      outcome: CES-D total
      group: Ethnic group
    spec:
      method: ST_ANOVA
      outcome: CES-D total
      group: Ethnic group
      equal_variances: false
  - en: for women
    after:
      method: ST_ROC
      outcome: Suicidal thoughts
      event: 'yes'
      predictors:
      - CES-D total
    spec:
      method: ST_ROC
      outcome: Suicidal thoughts
      event: 'yes'
      predictors:
      - CES-D total
      filter: Gender == 'female'
- source: heplots/SocialCog
  questions:
  - en: just the two patient groups, t test
    after:
      method: ST_ANOVA
      outcome: ToM
      group: Dx
    spec:
      method: ST_T_TEST_IND
      outcome: ToM
      group: Dx
      levels:
      - Schizophrenia
      - Schizoaffective
  - zh: 参照组换成Schizophrenia
    after:
      method: ST_LINEAR
      outcome: ToM
      predictors:
      - Dx
      - MgeEmotions
      reference:
        Dx: Control
    spec:
      method: ST_LINEAR
      outcome: ToM
      predictors:
      - Dx
      - MgeEmotions
      reference:
        Dx: Schizophrenia
  - zh: 为啥不用方差分析
    after:
      method: ST_KRUSKAL
      outcome: PersBias
      group: Dx
      adjustment: bonferroni
    why: true
- source: MASS/Aids2
  questions:
  - en: adults only, 18 and up
    after:
      method: ST_COX
      derived:
        st: death - diag
      time: st
      outcome: status
      event: D
      predictors:
      - age
      - sex
      - state
      reference:
        state: NSW
    spec:
      method: ST_COX
      derived:
        st: death - diag
      time: st
      outcome: status
      event: D
      predictors:
      - age
      - sex
      - state
      reference:
        state: NSW
      filter: age >= 18
  - en: use VIC as the reference instead
    after:
      method: ST_COX
      derived:
        st: death - diag
      time: st
      outcome: status
      event: D
      predictors:
      - age
      - sex
      - state
      reference:
        state: NSW
    spec:
      method: ST_COX
      derived:
        st: death - diag
      time: st
      outcome: status
      event: D
      predictors:
      - age
      - sex
      - state
      reference:
        state: VIC
  - en: what about hs vs het
    after:
      method: ST_T_TEST_IND
      outcome: age
      group: T.categ
      levels:
      - blood
      - haem
    spec:
      method: ST_T_TEST_IND
      outcome: age
      group: T.categ
      levels:
      - hs
      - het
- source: openintro/babies
  questions:
  - en: exclude gestations under 259 days
    after:
      method: ST_LINEAR
      outcome: bwt
      predictors:
      - smoke
      - gestation
      - parity
      - height
      - weight
    spec:
      method: ST_LINEAR
      outcome: bwt
      predictors:
      - smoke
      - gestation
      - parity
      - height
      - weight
      filter: gestation >= 259
  - zh: 去掉height和weight
    after:
      method: ST_LINEAR
      outcome: bwt
      predictors:
      - smoke
      - gestation
      - parity
      - height
      - weight
    spec:
      method: ST_LINEAR
      outcome: bwt
      predictors:
      - smoke
      - gestation
      - parity
  - zh: 卡钳值放宽到0.2
    after:
      method: ST_PROPENSITY
      outcome: bwt
      group: smoke
      predictors:
      - age
      - parity
      - height
      - weight
      caliper: 0.1
    spec:
      method: ST_PROPENSITY
      outcome: bwt
      group: smoke
      predictors:
      - age
      - parity
      - height
      - weight
      caliper: 0.2
