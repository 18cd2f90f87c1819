- source: survival/colon
  questions:
  - en: 'Table 1 by rx using the etype = 2 rows only: age, sex, obstruct, perfor, nodes'
    spec:
      method: ST_TABLE_ONE
      group: rx
      variables:
      - age
      - sex
      - obstruct
      - perfor
      - nodes
      filter: etype == 2
  - en: Overall survival (etype 2, status 1 = died) across the three arms, KM with log-rank please
    spec:
      method: ST_KAPLAN_MEIER
      time: time
      outcome: status
      event: '1'
      group: rx
      filter: etype == 2
  - en: For recurrence (etype==1), what is the hazard ratio of each rx arm vs Obs after adjusting for age, sex and node4?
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
      reference:
        rx: Obs
      filter: etype == 1
  - en: Forest plot of Lev+5FU vs Obs on survival by sex, obstruct and node4. Use the etype 2 records.
    spec:
      method: ST_SUBGROUP
      time: time
      outcome: status
      event: '1'
      group: rx
      levels:
      - Lev+5FU
      - Obs
      subgroups:
      - sex
      - obstruct
      - node4
      filter: etype == 2
    ordered: true
  - en: Each patient has two rows so keep etype=1. Do poorly differentiated tumours have more positive nodes? Compare nodes across the 3 differ grades.
    spec:
      method:
      - ST_ANOVA
      - ST_KRUSKAL
      outcome: nodes
      group: differ
      filter: etype == 1
  - zh: 只看etype=2的记录，nodes与死亡风险是不是非线性的？画个RCS，校正age和sex
    spec:
      method: ST_SPLINE
      time: time
      outcome: status
      event: '1'
      exposure: nodes
      predictors:
      - age
      - sex
      filter: etype == 2
  - zh: etype为1的数据里，梗阻(obstruct)的患者穿孔(perfor)比例是否更高
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      outcome: perfor
      group: obstruct
      filter: etype == 1
  - zh: 取etype=2，65岁及以上患者做Cox回归，纳入rx、differ、extent，differ按分类变量处理
    spec:
      method: ST_COX
      time: time
      outcome: status
      event: '1'
      predictors:
      - rx
      - differ
      - extent
      categorical:
      - differ
      filter: etype == 2 & age >= 65
    also:
    - categorical:
      - differ
      - extent
  - zh: etype=2，time单位是天，各rx组的3年和5年生存率是多少？
    spec:
      method: ST_KAPLAN_MEIER
      time: time
      outcome: status
      event: '1'
      group: rx
      survival_at:
      - 1095.75
      - 1826.25
      filter: etype == 2
  - zh: 治疗方案rx和sex对生存有没有交互作用（etype=2，Cox模型）
    spec:
      method: ST_COX
      time: time
      outcome: status
      event: '1'
      predictors:
      - rx
      - sex
      interaction:
      - rx
      - sex
      filter: etype == 2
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
  - zh: 按是否低出生体重分组做基线表，包括母亲年龄、孕前体重、种族、孕期吸烟、高血压史
    spec:
      method: ST_TABLE_ONE
      group: 低出生体重
      variables:
      - 母亲年龄
      - 孕前体重(磅)
      - 种族
      - 孕期吸烟
      - 高血压史
    also:
    - categorical:
      - 种族
  - zh: 吸烟的孕妇生的孩子是不是更轻？
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      outcome: 新生儿体重(g)
      group: 孕期吸烟
  - zh: 低出生体重的多因素logistic：母亲年龄、种族（以1为参照）、孕期吸烟、高血压史、子宫激惹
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
        种族: '1'
  - zh: 高血压史与低出生体重，例数少，用确切概率法
    spec:
      method: ST_FISHER
      outcome: 低出生体重
      group: 高血压史
  - zh: 孕前体重和新生儿体重有相关性吗
    spec:
      method:
      - ST_PEARSON
      - ST_SPEARMAN
      variables:
      - 孕前体重(磅)
      - 新生儿体重(g)
  - zh: 三个种族的新生儿体重做单因素方差分析，并两两比较
    spec:
      method: ST_ANOVA
      outcome: 新生儿体重(g)
      group: 种族
  - zh: 按种族分层，算孕期吸烟对低出生体重的MH合并OR
    spec:
      method: ST_MANTEL_HAENSZEL
      outcome: 低出生体重
      event: '1'
      group: 孕期吸烟
      strata:
      - 种族
  - zh: 孕前体重每增加10磅，新生儿体重变化多少？校正母亲年龄和孕期吸烟
    spec:
      method: ST_LINEAR
      outcome: 新生儿体重(g)
      predictors:
      - 孕前体重(磅)
      - 母亲年龄
      - 孕期吸烟
      per:
        孕前体重(磅): 10
  - en: What proportion of babies were low birth weight (低出生体重 = 1)? With 95% CI
    spec:
      method: ST_PROPORTION
      outcome: 低出生体重
      event: '1'
  - en: In mothers under 25, is 孕期吸烟 associated with 低出生体重? chi-square
    spec:
      method: ST_CHI_SQUARE
      outcome: 低出生体重
      group: 孕期吸烟
      filter: 母亲年龄 < 25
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
  - en: median OS for the whole cohort (vital status 2 = dead)
    spec:
      method: ST_KAPLAN_MEIER
      time: OS (days)
      outcome: Vital status
      event: '2'
  - en: Do women live longer than men? Sex 1=M 2=F, status 2 is death.
    spec:
      method: ST_KAPLAN_MEIER
      time: OS (days)
      outcome: Vital status
      event: '2'
      group: Sex
  - en: Cox model for death (Vital status = 2) with age, sex, ECOG as a continuous score and weight loss, stratified by site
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
  - en: How well do the physician and patient Karnofsky scores agree? Bland-Altman
    spec:
      method: ST_BLAND_ALTMAN
      paired:
      - KPS physician
      - KPS patient
  - en: Do doctors rate KPS higher than the patients rate themselves?
    spec:
      method:
      - ST_T_TEST_PAIRED
      - ST_WILCOXON
      paired:
      - KPS physician
      - KPS patient
  - en: Calorie intake has a lot of gaps. Please use multiple imputation for a Cox model of OS (2 = died) on calorie intake, age and sex.
    spec:
      method: ST_MULTIPLE_IMPUTATION
      time: OS (days)
      outcome: Vital status
      event: '2'
      predictors:
      - Calorie intake
      - Age at enrolment
      - Sex
  - en: RMST to 365 days by sex, event is status 2
    spec:
      method: ST_RMST
      time: OS (days)
      outcome: Vital status
      event: '2'
      group: Sex
      tau: 365
  - zh: 体重下降和热量摄入做Spearman相关
    spec:
      method: ST_SPEARMAN
      variables:
      - Weight loss (lb)
      - Calorie intake
  - zh: 去掉ECOG为3的患者，按ECOG评分画生存曲线，Vital status=2为死亡
    spec:
      method: ST_KAPLAN_MEIER
      time: OS (days)
      outcome: Vital status
      event: '2'
      group: ECOG PS
      filter: '`ECOG PS` != 3'
    also:
    - filter: is.na(`ECOG PS`) | `ECOG PS` != 3
  - zh: 年龄、性别、KPS physician、体重下降分别做单因素Cox（2=死亡）
    spec:
      method: ST_UNIVARIABLE
      time: OS (days)
      outcome: Vital status
      event: '2'
      predictors:
      - Age at enrolment
      - Sex
      - KPS physician
      - Weight loss (lb)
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
  - zh: 血糖诊断糖尿病的ROC曲线，给出最佳截断值
    spec:
      method: ST_ROC
      outcome: 糖尿病
      event: 'Yes'
      predictors:
      - OGTT2h血糖
  - zh: 以OGTT2h血糖≥140为阳性，诊断糖尿病的灵敏度、特异度是多少
    spec:
      method: ST_DIAGNOSTIC
      outcome: 糖尿病
      event: 'Yes'
      test: OGTT2h血糖
      cutoff: 140
    also:
    - derived:
        pos: OGTT2h血糖 >= 140
      test: pos
      cutoff: null
  - zh: BMI按四分位分组，看与糖尿病的关系，调整年龄和孕次，要P for trend
    spec:
      method: ST_LOGISTIC
      outcome: 糖尿病
      event: 'Yes'
      predictors:
      - BMI
      - 年龄
      - 孕次
      quantiles:
        BMI: 4
      trend: median
    also:
    - trend: rank
  - zh: 皮褶厚度、舒张压、BMI缺失情况怎么样
    spec:
      method: ST_MISSING
      variables:
      - 皮褶厚度
      - 舒张压
      - BMI
  - zh: 想找糖尿病的独立危险因素，候选有孕次、血糖、舒张压、BMI、家族遗传评分、年龄，先单因素再多因素
    spec:
      method: FLOW_RISK_FACTORS
      outcome: 糖尿病
      event: 'Yes'
      predictors:
      - 孕次
      - OGTT2h血糖
      - 舒张压
      - BMI
      - 家族遗传评分
      - 年龄
  - zh: 舒张压的多元线性回归，自变量年龄、BMI、血糖
    spec:
      method: ST_LINEAR
      outcome: 舒张压
      predictors:
      - 年龄
      - BMI
      - OGTT2h血糖
  - zh: 用血糖、BMI、年龄建糖尿病预测模型，做校准曲线和bootstrap内部验证
    spec:
      method: ST_CALIBRATION
      outcome: 糖尿病
      event: 'Yes'
      predictors:
      - OGTT2h血糖
      - BMI
      - 年龄
  - zh: 年龄与糖尿病的关系有没有拐点？做阈值效应分析，调整BMI
    spec:
      method: ST_THRESHOLD
      outcome: 糖尿病
      event: 'Yes'
      exposure: 年龄
      predictors:
      - BMI
  - en: BMI in diabetics vs non-diabetics (糖尿病), t test
    spec:
      method: ST_T_TEST_IND
      outcome: BMI
      group: 糖尿病
  - en: Correlation matrix of BMI, 皮褶厚度, 舒张压 and 年龄
    spec:
      method:
      - ST_PEARSON
      - ST_SPEARMAN
      variables:
      - BMI
      - 皮褶厚度
      - 舒张压
      - 年龄
- source: DAAG/monica
  questions:
  - en: Is case fatality different between men and women?
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      outcome: outcome
      event: dead
      group: sex
  - en: Odds of death for sex, age and yronset in one model; men as the reference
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
  - en: Has the proportion dying fallen over yronset? test for trend
    spec:
      method: ST_TREND
      outcome: outcome
      event: dead
      group: yronset
  - en: 'Characteristics of those who did and did not reach hospital (hosp): age, sex, yronset'
    spec:
      method: ST_TABLE_ONE
      group: hosp
      variables:
      - age
      - sex
      - yronset
  - en: Among admitted patients (hosp = y) with onset from 90 onwards, is sex related to death once age is accounted for?
    spec:
      method: ST_LOGISTIC
      outcome: outcome
      event: dead
      predictors:
      - sex
      - age
      filter: hosp == 'y' & yronset >= 90
  - en: 'I want adjusted risk ratios rather than ORs for dead: modified Poisson with sex and age'
    spec:
      method: ST_POISSON
      outcome: outcome
      event: dead
      predictors:
      - sex
      - age
  - zh: 女性发病年龄是否比男性大
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      outcome: age
      group: sex
  - zh: 年龄对死亡(outcome=dead)的影响在男女之间是否不同？加交互项
    spec:
      method: ST_LOGISTIC
      outcome: outcome
      event: dead
      predictors:
      - age
      - sex
      interaction:
      - age
      - sex
  - zh: smstat各组的病死率比较，nk的不要
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      outcome: outcome
      event: dead
      group: smstat
      filter: smstat != 'nk'
  - zh: 60岁以上（不含60）患者的病死率及95%可信区间
    spec:
      method: ST_PROPORTION
      outcome: outcome
      event: dead
      filter: age > 60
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
  - zh: 两组年龄和基线发作次数是否均衡？出个基线表
    spec:
      method: ST_TABLE_ONE
      group: 治疗组
      variables:
      - 年龄
      - 基线发作次数
  - zh: 两组治疗期总发作次数比较，非参数
    spec:
      method: ST_MANN_WHITNEY
      outcome: 治疗期总发作次数
      group: 治疗组
  - zh: 负二项回归：治疗期总发作次数～治疗组+基线发作次数+年龄，安慰剂为参照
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
  - zh: progabide组治疗前后（基线发作次数 vs 治疗期总发作次数）有无差异
    spec:
      method:
      - ST_T_TEST_PAIRED
      - ST_WILCOXON
      paired:
      - 基线发作次数
      - 治疗期总发作次数
      filter: 治疗组 == 'progabide'
  - zh: 第2、4、6、8周的发作次数做Friedman检验
    spec:
      method: ST_FRIEDMAN
      paired:
      - 第2周发作次数
      - 第4周发作次数
      - 第6周发作次数
      - 第8周发作次数
  - zh: 以基线发作次数为协变量，对两组第8周发作次数做协方差分析
    spec:
      method: ST_ANCOVA
      outcome: 第8周发作次数
      group: 治疗组
      predictors:
      - 基线发作次数
  - zh: 描述一下年龄和基线发作次数，看看是否正态
    spec:
      method: ST_DESCRIBE
      variables:
      - 年龄
      - 基线发作次数
  - en: Rank correlation between 基线发作次数 and 治疗期总发作次数
    spec:
      method: ST_SPEARMAN
      variables:
      - 基线发作次数
      - 治疗期总发作次数
  - en: Wilcoxon signed rank, 第2周发作次数 vs 第8周发作次数
    spec:
      method: ST_WILCOXON
      paired:
      - 第2周发作次数
      - 第8周发作次数
  - en: 'For the next trial: how many patients per arm to detect a responder rate of 40% vs 20%, 80% power, two-sided 0.05?'
    spec:
      method: ST_SAMPLE_SIZE
      design: two_proportions
      proportion_1: 0.4
      proportion_2: 0.2
      power: 0.8
    also:
    - proportion_1: 0.2
      proportion_2: 0.4
- source: openintro/ncbirths
  questions:
  - en: birth weight by smoking habit
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      outcome: weight
      group: habit
  - en: In full term babies, regress weight on gained, mage, gender and habit
    spec:
      method: ST_LINEAR
      outcome: weight
      predictors:
      - gained
      - mage
      - gender
      - habit
      filter: premie == 'full term'
  - en: Propensity match smokers to nonsmokers 1:1 on mage, marital, whitemom and visits, then compare lowbirthweight (low)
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
  - en: Are fathers older than mothers on average? fage vs mage, same couple
    spec:
      method:
      - ST_T_TEST_PAIRED
      - ST_WILCOXON
      paired:
      - fage
      - mage
  - en: Is mean gestation (weeks) different from 40?
    spec:
      method: ST_T_TEST_ONE
      outcome: weeks
      mu: 40
  - en: Dose-response of weight gain (gained) and odds of low birth weight, restricted cubic spline with 3 knots, adjusted for mage
    spec:
      method: ST_SPLINE
      outcome: lowbirthweight
      event: low
      exposure: gained
      predictors:
      - mage
      knots: 3
  - zh: 已婚和未婚产妇的早产率有差别吗
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      outcome: premie
      event: premie
      group: marital
  - zh: visits与早产(premie)的logistic回归：模型1不调整，模型2调整mage，模型3再加marital和habit
    spec:
      method: ST_LOGISTIC
      outcome: premie
      event: premie
      exposure: visits
      models:
      - []
      - - mage
      - - mage
        - marital
        - habit
  - zh: 孕周weeks预测低出生体重(low)的AUC，孕周越小风险越高
    spec:
      method: ST_ROC
      outcome: lowbirthweight
      event: low
      predictors:
      - weeks
      direction: lower
  - zh: 男婴中，母亲孕期增重与出生体重的Pearson相关
    spec:
      method: ST_PEARSON
      variables:
      - gained
      - weight
      filter: gender == 'male'
- source: mstate/ebmt3
  questions:
  - en: Relapse-free survival curves by disease subtype
    spec:
      method: ST_KAPLAN_MEIER
      time: rfstime
      outcome: rfsstat
      event: '1'
      group: dissub
  - en: 'Multivariable Cox for RFS: dissub (ref AML), age (ref <=20), drmatch, tcd'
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
        dissub: AML
        age: <=20
  - en: Does T-cell depletion affect time to platelet recovery (prtime, prstat)? log-rank
    spec:
      method: ST_KAPLAN_MEIER
      time: prtime
      outcome: prstat
      event: '1'
      group: tcd
  - en: 'Landmark analysis at day 100: RFS by tcd'
    spec:
      method: ST_KAPLAN_MEIER
      time: rfstime
      outcome: rfsstat
      event: '1'
      group: tcd
      landmark: 100
  - en: Is the effect of TCD on relapse-free survival consistent across dissub, age and drmatch?
    spec:
      method: ST_SUBGROUP
      time: rfstime
      outcome: rfsstat
      event: '1'
      group: tcd
      subgroups:
      - dissub
      - age
      - drmatch
  - zh: 三种dissub之间接受TCD的比例有无差异
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      outcome: tcd
      event: TCD
      group: dissub
  - zh: CML患者中，供受者性别不合对无复发生存的HR，校正age
    spec:
      method: ST_COX
      time: rfstime
      outcome: rfsstat
      event: '1'
      predictors:
      - drmatch
      - age
      filter: dissub == 'CML'
  - zh: 按tcd分组列出dissub、age、drmatch的构成，不要P值
    spec:
      method: ST_TABLE_ONE
      group: tcd
      variables:
      - dissub
      - age
      - drmatch
      p_values: false
  - zh: 用dissub、age、drmatch做倾向评分，TCD与No TCD按1:2匹配后比较无复发生存
    spec:
      method: ST_PROPENSITY
      time: rfstime
      outcome: rfsstat
      event: '1'
      group: tcd
      predictors:
      - dissub
      - age
      - drmatch
      ratio: 2
      levels:
      - TCD
      - No TCD
  - zh: 不同年龄组第365天的无复发生存率
    spec:
      method: ST_KAPLAN_MEIER
      time: rfstime
      outcome: rfsstat
      event: '1'
      group: age
      survival_at:
      - 365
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
  - en: Which discriminates PD from controls best, jitter, shimmer or DFA? Compare the AUCs.
    spec:
      method: ST_ROC
      outcome: Diagnosis
      event: PD
      predictors:
      - Jitter %
      - Shimmer
      - DFA
  - en: HNR in PD vs control, Mann-Whitney
    spec:
      method: ST_MANN_WHITNEY
      outcome: HNR (dB)
      group: Diagnosis
  - en: OR for PD per SD of RPDE, adjusted for Male
    spec:
      method: ST_LOGISTIC
      outcome: Diagnosis
      event: PD
      predictors:
      - RPDE
      - Male
      per:
        RPDE: sd
  - en: Sensitivity, specificity, PPV and NPV for PD with a DFA cut-off of 0.7 (higher = positive)
    spec:
      method: ST_DIAGNOSTIC
      outcome: Diagnosis
      event: PD
      test: DFA
      cutoff: 0.7
  - en: Within the PD patients, does shimmer track with jitter?
    spec:
      method:
      - ST_PEARSON
      - ST_SPEARMAN
      variables:
      - Shimmer
      - Jitter %
      filter: Diagnosis == 'PD'
  - en: Summarise Pitch entropy, Min loudness and Max loudness
    spec:
      method:
      - ST_DESCRIBE
      - ST_TABLE_ONE
      variables:
      - Pitch entropy
      - Min loudness
      - Max loudness
  - en: Is the proportion of men the same in cases and controls
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      outcome: Male
      event: '1'
      group: Diagnosis
    also:
    - outcome: Diagnosis
      event: PD
      group: Male
  - zh: PD组和对照组的RPDE有没有统计学差异
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      outcome: RPDE
      group: Diagnosis
  - zh: 控制性别(Male)后，Diagnosis对HNR还有影响吗？线性回归
    spec:
      method: ST_LINEAR
      outcome: HNR (dB)
      predictors:
      - Diagnosis
      - Male
  - zh: DFA、RPDE、Shimmer、Pitch entropy逐个做单因素logistic，结局是PD
    spec:
      method: ST_UNIVARIABLE
      outcome: Diagnosis
      event: PD
      predictors:
      - DFA
      - RPDE
      - Shimmer
      - Pitch entropy
- source: heplots/Hernior
  questions:
  - en: los by sex, it's skewed so use a rank test
    spec:
      method: ST_MANN_WHITNEY
      outcome: los
      group: sex
  - en: Do older patients stay longer? age vs los
    spec:
      method:
      - ST_PEARSON
      - ST_SPEARMAN
      variables:
      - age
      - los
    also:
    - method: ST_LINEAR
      variables: null
      outcome: los
      predictors:
      - age
  - en: Ordinal regression of leave (1-3) on age and sex
    spec:
      method: ST_ORDINAL
      outcome: leave
      predictors:
      - age
      - sex
  - en: Kruskal-Wallis for length of stay across pstat
    spec:
      method: ST_KRUSKAL
      outcome: los
      group: pstat
  - en: Is a stay of more than 7 days (los > 7) more common in men? Fisher
    spec:
      method: ST_FISHER
      derived:
        long: los > 7
      outcome: long
      group: sex
  - en: Poisson model of los with age and sex
    spec:
      method: ST_POISSON
      outcome: los
      predictors:
      - age
      - sex
  - en: mean, SD and median of age and los
    spec:
      method: ST_DESCRIBE
      variables:
      - age
      - los
  - zh: cardiac和resp两个等级评分的等级相关
    spec:
      method: ST_SPEARMAN
      variables:
      - cardiac
      - resp
  - zh: 成年患者（age≥18）平均住院天数los与5天相比有无差异
    spec:
      method: ST_T_TEST_ONE
      outcome: los
      mu: 5
      filter: age >= 18
  - zh: los作因变量，age、sex作自变量做线性回归，用稳健标准误
    spec:
      method: ST_LINEAR
      outcome: los
      predictors:
      - age
      - sex
      robust: true
