- source: survival/colon
  questions:
  - en: now just Lev+5FU against Obs
    after:
      method: ST_KAPLAN_MEIER
      time: time
      outcome: status
      event: '1'
      group: rx
      filter: etype == 2
    spec:
      method: ST_KAPLAN_MEIER
      time: time
      outcome: status
      event: '1'
      group: rx
      filter: etype == 2
      levels:
      - Lev+5FU
      - Obs
  - zh: 再加上obstruct和adhere
    after:
      method: ST_COX
      time: time
      outcome: status
      event: '1'
      predictors:
      - rx
      - age
      - sex
      - node4
      reference:
        rx: Obs
      filter: etype == 1
    spec:
      method: ST_COX
      time: time
      outcome: status
      event: '1'
      predictors:
      - rx
      - age
      - sex
      - node4
      - obstruct
      - adhere
      reference:
        rx: Obs
      filter: etype == 1
  - zh: 为什么要用log-rank检验？
    after:
      method: ST_KAPLAN_MEIER
      time: time
      outcome: status
      event: '1'
      group: rx
      survival_at:
      - 1095.75
      - 1826.25
      filter: etype == 2
    why: true
- source: MASS/birthwt
  columns:
    low: 低出生体重
    age: 母亲年龄
    lwt: 孕前体重(磅)
    race: 种族
    smoke: 孕期吸烟
    ptl: 既往早产次数
    ht: 高血压史
    ui: 子宫激惹
    ftv: 早孕产检次数
    bwt: 新生儿体重(g)
  questions:
  - zh: 换成秩和检验
    after:
      method: ST_T_TEST_IND
      outcome: 新生儿体重(g)
      group: 孕期吸烟
    spec:
      method: ST_MANN_WHITNEY
      outcome: 新生儿体重(g)
      group: 孕期吸烟
  - zh: 种族改成以3作对照
    after:
      method: ST_LOGISTIC
      outcome: 低出生体重
      event: '1'
      predictors:
      - 母亲年龄
      - 种族
      - 孕期吸烟
      - 高血压史
      - 子宫激惹
      categorical:
      - 种族
      reference:
        种族: '1'
    spec:
      method: ST_LOGISTIC
      outcome: 低出生体重
      event: '1'
      predictors:
      - 母亲年龄
      - 种族
      - 孕期吸烟
      - 高血压史
      - 子宫激惹
      categorical:
      - 种族
      reference:
        种族: '3'
  - en: drop maternal age from the model
    after:
      method: ST_LOGISTIC
      outcome: 低出生体重
      event: '1'
      predictors:
      - 母亲年龄
      - 种族
      - 孕期吸烟
      - 高血压史
      - 子宫激惹
      categorical:
      - 种族
      reference:
        种族: '1'
    spec:
      method: ST_LOGISTIC
      outcome: 低出生体重
      event: '1'
      predictors:
      - 种族
      - 孕期吸烟
      - 高血压史
      - 子宫激惹
      categorical:
      - 种族
      reference:
        种族: '1'
- source: survival/cancer
  columns:
    inst: Site
    time: OS (days)
    status: Vital status
    age: Age at enrolment
    sex: Sex
    ph.ecog: ECOG PS
    ph.karno: KPS physician
    pat.karno: KPS patient
    meal.cal: Calorie intake
    wt.loss: Weight loss (lb)
  questions:
  - en: give age per 10 years
    after:
      method: ST_COX
      time: OS (days)
      outcome: Vital status
      event: '2'
      predictors:
      - Age at enrolment
      - Sex
      - ECOG PS
      - Weight loss (lb)
      strata:
      - Site
    spec:
      method: ST_COX
      time: OS (days)
      outcome: Vital status
      event: '2'
      predictors:
      - Age at enrolment
      - Sex
      - ECOG PS
      - Weight loss (lb)
      strata:
      - Site
      per:
        Age at enrolment: 10
  - en: What does the proportional hazards check tell me here?
    after:
      method: ST_COX
      time: OS (days)
      outcome: Vital status
      event: '2'
      predictors:
      - Age at enrolment
      - Sex
      - ECOG PS
      - Weight loss (lb)
      strata:
      - Site
    why: true
  - zh: 只看70岁以下的
    after:
      method: ST_KAPLAN_MEIER
      time: OS (days)
      outcome: Vital status
      event: '2'
      group: ECOG PS
      filter: '`ECOG PS` != 3'
    spec:
      method: ST_KAPLAN_MEIER
      time: OS (days)
      outcome: Vital status
      event: '2'
      group: ECOG PS
      filter: '`ECOG PS` != 3 & `Age at enrolment` < 70'
- source: MASS/Pima.tr2
  columns:
    npreg: 孕次
    glu: OGTT2h血糖
    bp: 舒张压
    skin: 皮褶厚度
    bmi: BMI
    ped: 家族遗传评分
    age: 年龄
    type: 糖尿病
  questions:
  - zh: 把BMI也加进来比一下AUC
    after:
      method: ST_ROC
      outcome: 糖尿病
      event: 'Yes'
      predictors:
      - OGTT2h血糖
    spec:
      method: ST_ROC
      outcome: 糖尿病
      event: 'Yes'
      predictors:
      - OGTT2h血糖
      - BMI
  - zh: 排除糖尿病患者再跑一遍
    after:
      method: ST_LINEAR
      outcome: 舒张压
      predictors:
      - 年龄
      - BMI
      - OGTT2h血糖
    spec:
      method: ST_LINEAR
      outcome: 舒张压
      predictors:
      - 年龄
      - BMI
      - OGTT2h血糖
      filter: 糖尿病 == 'No'
  - en: restrict to women aged 30 or over
    after:
      method: ST_T_TEST_IND
      outcome: BMI
      group: 糖尿病
    spec:
      method: ST_T_TEST_IND
      outcome: BMI
      group: 糖尿病
      filter: 年龄 >= 30
- source: DAAG/monica
  questions:
  - en: hospitalised patients only
    after:
      method: ST_LOGISTIC
      outcome: outcome
      event: dead
      predictors:
      - sex
      - age
      - yronset
      reference:
        sex: m
    spec:
      method: ST_LOGISTIC
      outcome: outcome
      event: dead
      predictors:
      - sex
      - age
      - yronset
      reference:
        sex: m
      filter: hosp == 'y'
  - zh: 结局事件改成live
    after:
      method: ST_LOGISTIC
      outcome: outcome
      event: dead
      predictors:
      - sex
      - age
      - yronset
      reference:
        sex: m
    spec:
      method: ST_LOGISTIC
      outcome: outcome
      event: live
      predictors:
      - sex
      - age
      - yronset
      reference:
        sex: m
  - zh: 这个交互作用的P值该怎么理解
    after:
      method: ST_LOGISTIC
      outcome: outcome
      event: dead
      predictors:
      - age
      - sex
      interaction:
      - age
      - sex
    why: true
- source: robustbase/epilepsy
  columns:
    ID: 病例号
    Y1: 第2周发作次数
    Y2: 第4周发作次数
    Y3: 第6周发作次数
    Y4: 第8周发作次数
    Base: 基线发作次数
    Age: 年龄
    Trt: 治疗组
    Ysum: 治疗期总发作次数
  questions:
  - zh: 基线发作超过100次的那个病人剔掉
    after:
      method: ST_POISSON
      outcome: 治疗期总发作次数
      predictors:
      - 治疗组
      - 基线发作次数
      - 年龄
      distribution: negative_binomial
      reference:
        治疗组: placebo
    spec:
      method: ST_POISSON
      outcome: 治疗期总发作次数
      predictors:
      - 治疗组
      - 基线发作次数
      - 年龄
      distribution: negative_binomial
      reference:
        治疗组: placebo
      filter: 基线发作次数 <= 100
  - zh: 安慰剂组呢
    after:
      method: ST_T_TEST_PAIRED
      paired:
      - 基线发作次数
      - 治疗期总发作次数
      filter: 治疗组 == 'progabide'
    spec:
      method: ST_T_TEST_PAIRED
      paired:
      - 基线发作次数
      - 治疗期总发作次数
      filter: 治疗组 == 'placebo'
  - en: why Spearman and not Pearson?
    after:
      method: ST_SPEARMAN
      variables:
      - 基线发作次数
      - 治疗期总发作次数
    why: true
- source: openintro/ncbirths
  questions:
  - en: adjust that for weeks and mage
    after:
      method: ST_T_TEST_IND
      outcome: weight
      group: habit
    spec:
      method: ST_LINEAR
      outcome: weight
      predictors:
      - habit
      - weeks
      - mage
    also:
    - method: ST_ANCOVA
      group: habit
      predictors:
      - weeks
      - mage
  - en: use IPTW instead of matching
    after:
      method: ST_PROPENSITY
      outcome: lowbirthweight
      event: low
      group: habit
      predictors:
      - mage
      - marital
      - whitemom
      - visits
    spec:
      method: ST_PROPENSITY
      outcome: lowbirthweight
      event: low
      group: habit
      predictors:
      - mage
      - marital
      - whitemom
      - visits
      approach: weighting
  - zh: 女婴也算一下
    after:
      method: ST_PEARSON
      variables:
      - gained
      - weight
      filter: gender == 'male'
    spec:
      method: ST_PEARSON
      variables:
      - gained
      - weight
      filter: gender == 'female'
- source: mstate/ebmt3
  questions:
  - en: make CML the reference
    after:
      method: ST_COX
      time: rfstime
      outcome: rfsstat
      event: '1'
      predictors:
      - dissub
      - age
      - drmatch
      - tcd
      reference:
        dissub: AML
        age: <=20
    spec:
      method: ST_COX
      time: rfstime
      outcome: rfsstat
      event: '1'
      predictors:
      - dissub
      - age
      - drmatch
      - tcd
      reference:
        dissub: CML
        age: <=20
  - en: take out drmatch
    after:
      method: ST_COX
      time: rfstime
      outcome: rfsstat
      event: '1'
      predictors:
      - dissub
      - age
      - drmatch
      - tcd
      reference:
        dissub: AML
        age: <=20
    spec:
      method: ST_COX
      time: rfstime
      outcome: rfsstat
      event: '1'
      predictors:
      - dissub
      - age
      - tcd
      reference:
        dissub: AML
        age: <=20
  - zh: AML和ALL的患者合在一起再做一次
    after:
      method: ST_COX
      time: rfstime
      outcome: rfsstat
      event: '1'
      predictors:
      - drmatch
      - age
      filter: dissub == 'CML'
    spec:
      method: ST_COX
      time: rfstime
      outcome: rfsstat
      event: '1'
      predictors:
      - drmatch
      - age
      filter: dissub %in% c('AML','ALL')
- source: modeldata/pd_speech
  columns:
    class: Diagnosis
    gender: Male
    PPE: Pitch entropy
    DFA: DFA
    RPDE: RPDE
    locPctJitter: Jitter %
    locShimmer: Shimmer
    meanHarmToNoiseHarmonicity: HNR (dB)
    minIntensity: Min loudness
    maxIntensity: Max loudness
  questions:
  - en: men only (Male = 1)
    after:
      method: ST_ROC
      outcome: Diagnosis
      event: PD
      predictors:
      - Jitter %
      - Shimmer
      - DFA
    spec:
      method: ST_ROC
      outcome: Diagnosis
      event: PD
      predictors:
      - Jitter %
      - Shimmer
      - DFA
      filter: Male == 1
  - en: control for DFA as well
    after:
      method: ST_LOGISTIC
      outcome: Diagnosis
      event: PD
      predictors:
      - RPDE
      - Male
      per:
        RPDE: sd
    spec:
      method: ST_LOGISTIC
      outcome: Diagnosis
      event: PD
      predictors:
      - RPDE
      - Male
      - DFA
      per:
        RPDE: sd
  - en: assume equal variances, Student's t
    after:
      method: ST_T_TEST_IND
      outcome: RPDE
      group: Diagnosis
    spec:
      method: ST_T_TEST_IND
      outcome: RPDE
      group: Diagnosis
      equal_variances: true
- source: heplots/Hernior
  questions:
  - en: leave out the children (under 18)
    after:
      method: ST_PEARSON
      variables:
      - age
      - los
    spec:
      method: ST_PEARSON
      variables:
      - age
      - los
      filter: age >= 18
  - zh: 改成按resp分组
    after:
      method: ST_KRUSKAL
      outcome: los
      group: pstat
    spec:
      method: ST_KRUSKAL
      outcome: los
      group: resp
  - zh: 结果里的过度离散是什么意思？
    after:
      method: ST_POISSON
      outcome: los
      predictors:
      - age
      - sex
    why: true
