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
  - zh: 结局换成8个月的
    after:
      method: ST_ANCOVA
      outcome: 2个月BDI
      group: 干预方式
      predictors:
      - 治疗前BDI
    spec:
      method: ST_ANCOVA
      outcome: 8个月BDI
      group: 干预方式
      predictors:
      - 治疗前BDI
  - zh: 差值不太正态，换非参数
    after:
      method: ST_T_TEST_PAIRED
      paired:
      - 治疗前BDI
      - 2个月BDI
      filter: 干预方式 == 'BtheB'
    spec:
      method: ST_WILCOXON
      paired:
      - 治疗前BDI
      - 2个月BDI
      filter: 干预方式 == 'BtheB'
  - en: only those not on antidepressants
    after:
      method: ST_LINEAR
      outcome: 6个月BDI
      predictors:
      - 干预方式
      - 治疗前BDI
      - 本次病程
      reference:
        干预方式: TAU
    spec:
      method: ST_LINEAR
      outcome: 6个月BDI
      predictors:
      - 干预方式
      - 治疗前BDI
      - 本次病程
      reference:
        干预方式: TAU
      filter: 合用抗抑郁药 == 'No'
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
  - zh: 那术后4小时呢
    after:
      method: ST_T_TEST_IND
      outcome: 咽痛30min
      group: 甘草含漱
    spec:
      method: ST_T_TEST_IND
      outcome: 咽痛4h
      group: 甘草含漱
  - zh: 对照组也做一遍
    after:
      method: ST_FRIEDMAN
      paired:
      - 咽痛30min
      - 咽痛90min
      - 咽痛4h
      - 咽痛次日晨
      filter: 甘草含漱 == 1
    spec:
      method: ST_FRIEDMAN
      paired:
      - 咽痛30min
      - 咽痛90min
      - 咽痛4h
      - 咽痛次日晨
      filter: 甘草含漱 == 0
  - en: remove the age restriction
    after:
      method: ST_MANN_WHITNEY
      outcome: 咽痛次日晨
      group: 甘草含漱
      filter: 年龄 >= 60
    spec:
      method: ST_MANN_WHITNEY
      outcome: 咽痛次日晨
      group: 甘草含漱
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
  - zh: 两个次数都按分类变量处理，0次为参照
    after:
      method: ST_CONDITIONAL_LOGISTIC
      outcome: 继发不孕
      event: '1'
      predictors:
      - 人流次数
      - 自然流产次数
      strata:
      - 配对组号
    spec:
      method: ST_CONDITIONAL_LOGISTIC
      outcome: 继发不孕
      event: '1'
      predictors:
      - 人流次数
      - 自然流产次数
      strata:
      - 配对组号
      categorical:
      - 人流次数
      - 自然流产次数
      reference:
        人流次数: '0'
        自然流产次数: '0'
  - zh: 为什么不能用普通的logistic？
    after:
      method: ST_CONDITIONAL_LOGISTIC
      outcome: 继发不孕
      event: '1'
      predictors:
      - 人流次数
      - 自然流产次数
      strata:
      - 配对组号
    why: true
  - en: add 人流次数
    after:
      method: ST_CONDITIONAL_LOGISTIC
      outcome: 继发不孕
      event: '1'
      predictors:
      - 自然流产次数
      strata:
      - 配对组号
      filter: 就诊时年龄 < 35
    spec:
      method: ST_CONDITIONAL_LOGISTIC
      outcome: 继发不孕
      event: '1'
      predictors:
      - 自然流产次数
      - 人流次数
      strata:
      - 配对组号
      filter: 就诊时年龄 < 35
- source: survival/kidney
  columns:
    id: 透析号
    time: 置管天数
    status: 导管感染
    age: 患者年龄
    sex: 性别(1男2女)
    disease: 肾病类型
  questions:
  - zh: 标出30天和90天的无感染率
    after:
      method: ST_KAPLAN_MEIER
      time: 置管天数
      outcome: 导管感染
      event: '1'
      group: 性别
    spec:
      method: ST_KAPLAN_MEIER
      time: 置管天数
      outcome: 导管感染
      event: '1'
      group: 性别
      survival_at:
      - 30
      - 90
  - zh: 剔除PKD患者
    after:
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
      filter: 肾病类型 != 'PKD'
  - en: Why are the standard errors clustered?
    after:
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
    why: true
- source: carData/Davis
  columns:
    sex: Pt sex
    weight: Clinic wt kg
    height: Clinic ht cm
    repwt: Self-reported wt kg
    repht: Self-reported ht cm
  questions:
  - en: One record has height and weight swapped. Exclude clinic height below 100.
    after:
      method: ST_BLAND_ALTMAN
      paired:
      - Self-reported wt kg
      - Clinic wt kg
    spec:
      method: ST_BLAND_ALTMAN
      paired:
      - Self-reported wt kg
      - Clinic wt kg
      filter: '`Clinic ht cm` >= 100'
  - en: give me the ICC instead
    after:
      method: ST_BLAND_ALTMAN
      paired:
      - Self-reported wt kg
      - Clinic wt kg
    spec:
      method: ST_ICC
      paired:
      - Self-reported wt kg
      - Clinic wt kg
  - zh: 男性呢？
    after:
      method: ST_T_TEST_PAIRED
      paired:
      - Self-reported wt kg
      - Clinic wt kg
      filter: '`Pt sex` == ''F'''
    spec:
      method: ST_T_TEST_PAIRED
      paired:
      - Self-reported wt kg
      - Clinic wt kg
      filter: '`Pt sex` == ''M'''
- source: mstate/ebmt4
  questions:
  - en: stratify the log-rank by year
    after:
      method: ST_KAPLAN_MEIER
      time: srv
      outcome: srv.s
      event: '1'
      group: proph
    spec:
      method: ST_KAPLAN_MEIER
      time: srv
      outcome: srv.s
      event: '1'
      group: proph
      strata:
      - year
  - en: same model but for overall survival, srv and srv.s
    after:
      method: ST_COX
      time: rel
      outcome: rel.s
      event: '1'
      predictors:
      - agecl
      - proph
      - match
      - year
    spec:
      method: ST_COX
      time: srv
      outcome: srv.s
      event: '1'
      predictors:
      - agecl
      - proph
      - match
      - year
  - zh: agecl用<=20作参照
    after:
      method: ST_COX
      time: rel
      outcome: rel.s
      event: '1'
      predictors:
      - agecl
      - proph
      - match
      - year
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
      reference:
        agecl: <=20
- source: geepack/muscatine
  columns:
    id: id
    gender: gender
    base_age: base_age
    age: age
    occasion: occasion
    obese: obese
  questions:
  - en: add an age by gender interaction
    after:
      method: ST_GEE
      outcome: obese
      event: 'yes'
      predictors:
      - age
      - gender
      subject: id
    spec:
      method: ST_GEE
      outcome: obese
      event: 'yes'
      predictors:
      - age
      - gender
      subject: id
      interaction:
      - age
      - gender
  - zh: 第3次随访的呢
    after:
      method: ST_PROPORTION
      outcome: obese
      event: 'yes'
      group: gender
      filter: occasion == 1
    spec:
      method: ST_PROPORTION
      outcome: obese
      event: 'yes'
      group: gender
      filter: occasion == 3
  - en: girls only
    after:
      method: ST_MCNEMAR
      outcome: obese
      event: 'yes'
      group: occasion
      subject: id
      levels:
      - '1'
      - '3'
    spec:
      method: ST_MCNEMAR
      outcome: obese
      event: 'yes'
      group: occasion
      subject: id
      levels:
      - '1'
      - '3'
      filter: gender == 'F'
- source: AER/SmokeBan
  questions:
  - en: drop afam and hispanic
    after:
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
    spec:
      method: ST_LOGISTIC
      outcome: smoker
      event: 'yes'
      exposure: ban
      predictors:
      - age
      - gender
      - education
  - zh: 匹配变量再加上hispanic
    after:
      method: ST_PROPENSITY
      outcome: smoker
      event: 'yes'
      group: ban
      predictors:
      - age
      - gender
      - education
    spec:
      method: ST_PROPENSITY
      outcome: smoker
      event: 'yes'
      group: ban
      predictors:
      - age
      - gender
      - education
      - hispanic
  - en: compare with master instead
    after:
      method: ST_LOGISTIC
      outcome: smoker
      event: 'yes'
      predictors:
      - education
      - age
      reference:
        education: hs
    spec:
      method: ST_LOGISTIC
      outcome: smoker
      event: 'yes'
      predictors:
      - education
      - age
      reference:
        education: master
- source: causaldata/thornton_hiv
  columns:
    villnum: Village
    got: Collected result
    distvct: Distance to clinic (km)
    tinc: Incentive amount
    any: Offered incentive
    age: Participant age
  questions:
  - en: take age out
    after:
      method: ST_LOGISTIC
      outcome: Collected result
      event: '1'
      predictors:
      - Offered incentive
      - Distance to clinic (km)
      - Participant age
      cluster: Village
    spec:
      method: ST_LOGISTIC
      outcome: Collected result
      event: '1'
      predictors:
      - Offered incentive
      - Distance to clinic (km)
      cluster: Village
  - zh: 只分析离诊所2公里以内（≤2）的人
    after:
      method: ST_LOGISTIC
      outcome: Collected result
      event: '1'
      predictors:
      - Offered incentive
      - Distance to clinic (km)
      - Participant age
      cluster: Village
    spec:
      method: ST_LOGISTIC
      outcome: Collected result
      event: '1'
      predictors:
      - Offered incentive
      - Distance to clinic (km)
      - Participant age
      cluster: Village
      filter: '`Distance to clinic (km)` <= 2'
  - en: quartiles would be better
    after:
      method: ST_LOGISTIC
      outcome: Collected result
      event: '1'
      predictors:
      - Distance to clinic (km)
      - Participant age
      quantiles:
        Distance to clinic (km): 5
    spec:
      method: ST_LOGISTIC
      outcome: Collected result
      event: '1'
      predictors:
      - Distance to clinic (km)
      - Participant age
      quantiles:
        Distance to clinic (km): 4
- source: AER/DoctorVisits
  questions:
  - en: switch to negative binomial
    after:
      method: ST_POISSON
      outcome: visits
      predictors:
      - gender
      - illness
      - income
      - private
    spec:
      method: ST_POISSON
      outcome: visits
      predictors:
      - gender
      - illness
      - income
      - private
      distribution: negative_binomial
  - zh: 不限性别，全部人群都纳入
    after:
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
  - zh: 调整前后结果为什么不一样？
    after:
      method: ST_LINEAR
      outcome: health
      predictors:
      - private
      - age
      - income
    why: true
