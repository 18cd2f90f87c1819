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
  - zh: 体质指数和全因死亡是U型关系吗？调整年龄性别，以25为参考点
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
  - zh: 男女生存曲线对比
    spec:
      method: ST_KAPLAN_MEIER
      time: 随访天数
      outcome: 死亡
      event: '1'
      group: 男性
  - zh: 体质指数≥30定义为肥胖，肥胖对死亡的HR是多少，校正入组年龄和性别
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
  - zh: 体质指数三分位分组做Cox，校正入组年龄
    spec:
      method: ST_COX
      time: 随访天数
      outcome: 死亡
      event: '1'
      predictors:
      - 体质指数
      - 入组年龄
      quantiles:
        体质指数: 3
  - zh: 排除随访不足一年（365天）的，再看入组年龄、性别、体质指数与死亡风险的关系
    spec:
      method: ST_COX
      time: 随访天数
      outcome: 死亡
      event: '1'
      predictors:
      - 入组年龄
      - 男性
      - 体质指数
      filter: 随访天数 >= 365
    also:
    - filter: null
      landmark: 365
  - zh: 请按性别列表描述研究对象的入组年龄、身高、体重和体质指数
    spec:
      method:
      - ST_TABLE_ONE
      - ST_DESCRIBE
      group: 男性
      variables:
      - 入组年龄
      - 身高cm
      - 体重kg
      - 体质指数
  - zh: 女性的身高与年龄是否相关
    spec:
      method:
      - ST_PEARSON
      - ST_SPEARMAN
      variables:
      - 身高cm
      - 入组年龄
      filter: 男性 == 0
  - zh: 全队列10年生存率
    spec:
      method: ST_KAPLAN_MEIER
      time: 随访天数
      outcome: 死亡
      event: '1'
      survival_at:
      - 3652.5
  - en: Hazard ratio for death per 5 units of 体质指数, adjusted for 入组年龄 and stratified by 男性
    spec:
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
  - en: How much is missing in 体重kg, 身高cm and 体质指数?
    spec:
      method: ST_MISSING
      variables:
      - 体重kg
      - 身高cm
      - 体质指数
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
  - zh: 死亡组与存活组一般资料比较：年龄、性别、入院方式、入科收缩压、入科心率、意识障碍
    spec:
      method: ST_TABLE_ONE
      group: 院内死亡
      variables:
      - 年龄(岁)
      - 患者性别
      - 入院方式
      - 入科收缩压
      - 入科心率
      - 意识障碍
  - zh: 急诊入院的病死率比择期高吗
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      outcome: 院内死亡
      event: 'Yes'
      group: 入院方式
  - zh: 将年龄、恶性肿瘤、入院方式、意识障碍纳入二元logistic回归，因变量为院内死亡
    spec:
      method: ST_LOGISTIC
      outcome: 院内死亡
      event: 'Yes'
      predictors:
      - 年龄(岁)
      - 恶性肿瘤
      - 入院方式
      - 意识障碍
  - zh: 休克指数（入科心率/入科收缩压）预测院内死亡的价值，ROC
    spec:
      method: ST_ROC
      outcome: 院内死亡
      event: 'Yes'
      derived:
        休克指数: 入科心率 / 入科收缩压
      predictors:
      - 休克指数
  - zh: 有感染的病人心率是不是更快
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      outcome: 入科心率
      group: 入科感染
  - zh: 用意识障碍来判断院内死亡，敏感度和特异度如何
    spec:
      method: ST_DIAGNOSTIC
      outcome: 院内死亡
      event: 'Yes'
      test: 意识障碍
      positive: 'Yes'
  - zh: 入科感染对院内死亡的影响做亚组分析，按性别、收治科别分层，画森林图
    spec:
      method: ST_SUBGROUP
      outcome: 院内死亡
      event: 'Yes'
      group: 入科感染
      subgroups:
      - 患者性别
      - 收治科别
  - zh: 年龄、慢性肾衰、入科感染、入科前CPR、入科收缩压先做单因素，P<0.05的进多因素，结局院内死亡
    spec:
      method: FLOW_RISK_FACTORS
      outcome: 院内死亡
      event: 'Yes'
      predictors:
      - 年龄(岁)
      - 慢性肾衰
      - 入科感染
      - 入科前CPR
      - 入科收缩压
      threshold: 0.05
  - en: 'Fisher exact: 入科前CPR and 院内死亡'
    spec:
      method: ST_FISHER
      outcome: 院内死亡
      event: 'Yes'
      group: 入科前CPR
  - en: Adjusted absolute risk difference in 院内死亡 for 入科感染, standardised over 年龄(岁) and 患者性别
    spec:
      method: ST_STANDARDISED_RISK
      outcome: 院内死亡
      event: 'Yes'
      group: 入科感染
      predictors:
      - 年龄(岁)
      - 患者性别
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
  - zh: 不同原发病因复发(Relapse)死亡的累积发生率，其他死因作为竞争事件，Alive为删失
    spec:
      method: ST_CUMULATIVE_INCIDENCE
      time: 移植后月数
      outcome: 转归
      censored: Alive
      event: Relapse
      group: 原发病
  - zh: 竞争风险模型：GvHD死亡与供受者性别、年龄段的关系，Alive是删失
    spec:
      method: ST_FINE_GRAY
      time: 移植后月数
      outcome: 转归
      censored: Alive
      event: GvHD
      predictors:
      - 供受者性别
      - 年龄段
  - zh: 转归不是Alive的都算死亡，比较三个移植年代的总生存
    spec:
      method: ST_KAPLAN_MEIER
      time: 移植后月数
      derived:
        死亡: 转归 != 'Alive'
      outcome: 死亡
      event: '1'
      group: 移植年代
  - zh: 各年代的原发病构成有没有变化
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      outcome: 原发病
      group: 移植年代
    also:
    - outcome: 移植年代
      group: 原发病
  - zh: 按原发病分组，统计年龄段、供受者性别、移植年代，做表1
    spec:
      method: ST_TABLE_ONE
      group: 原发病
      variables:
      - 年龄段
      - 供受者性别
      - 移植年代
  - zh: 以Relapse为事件、其余一律按删失，做原因别Cox，变量是原发病和年龄段，原发病以CML为参照
    spec:
      method: ST_COX
      time: 移植后月数
      outcome: 转归
      event: Relapse
      predictors:
      - 原发病
      - 年龄段
      reference:
        原发病: CML
  - zh: ALL患者中供受者性别不合(Gender mismatch)占多少
    spec:
      method: ST_PROPORTION
      outcome: 供受者性别
      event: Gender mismatch
      filter: 原发病 == 'ALL'
  - zh: 原发病作为无序多分类结局，看年龄段和移植年代的影响
    spec:
      method: ST_MULTINOMIAL
      outcome: 原发病
      predictors:
      - 年龄段
      - 移植年代
  - en: Cumulative incidence of Fungal death at 12 and 60 months by 年龄段, with the other causes competing (Alive = censored)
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
  - en: Fine-Gray for Viral death in AML patients, with 年龄段 and 移植年代; Alive is censored
    spec:
      method: ST_FINE_GRAY
      time: 移植后月数
      outcome: 转归
      censored: Alive
      event: Viral
      predictors:
      - 年龄段
      - 移植年代
      filter: 原发病 == 'AML'
- source: geepack/koch
  columns:
    id: 受试者号
    trt: 试验组
    day: 访视日
    y: 症状分级
  questions:
  - zh: 第14天两组症状分级比较，等级资料用秩和检验
    spec:
      method: ST_MANN_WHITNEY
      outcome: 症状分级
      group: 试验组
      filter: 访视日 == 14
  - zh: 症状分级重复测量，用GEE（按连续变量）分析试验组和访视日的效应，受试者号是个体
    spec:
      method: ST_GEE
      outcome: 症状分级
      predictors:
      - 试验组
      - 访视日
      subject: 受试者号
    also:
    - categorical:
      - 访视日
    - visit: 访视日
  - zh: 试验组=1的患者四次访视的症状分级有无变化，Friedman
    spec:
      method: ST_FRIEDMAN
      outcome: 症状分级
      group: 访视日
      subject: 受试者号
      filter: 试验组 == 1
  - zh: 同一受试者第3天和第14天的症状分级做配对秩和检验
    spec:
      method: ST_WILCOXON
      outcome: 症状分级
      group: 访视日
      subject: 受试者号
      levels:
      - '3'
      - '14'
  - zh: 第10天，症状分级为1算缓解，两组缓解率比较
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      derived:
        缓解: 症状分级 == 1
      outcome: 缓解
      event: '1'
      group: 试验组
      filter: 访视日 == 10
  - zh: 两因素重复测量方差分析：症状分级，组内因素访视日，组间因素试验组
    spec:
      method: ST_RM_ANOVA
      outcome: 症状分级
      group: 访视日
      subject: 受试者号
      between: 试验组
  - zh: 第7天的症状分级做有序logistic，自变量试验组
    spec:
      method: ST_ORDINAL
      outcome: 症状分级
      predictors:
      - 试验组
      filter: 访视日 == 7
  - zh: 下一个试验两组均数差0.5，标准差0.8，把握度90%，每组要多少例
    spec:
      method: ST_SAMPLE_SIZE
      design: two_means
      difference: 0.5
      sd: 0.8
      power: 0.9
  - en: Linear mixed model of 症状分级 on 访视日 and 试验组 with a random intercept for 受试者号
    spec:
      method: ST_MIXED
      outcome: 症状分级
      predictors:
      - 访视日
      - 试验组
      subject: 受试者号
    also:
    - categorical:
      - 访视日
  - en: At day 3, describe 症状分级 in each 试验组
    spec:
      method:
      - ST_DESCRIBE
      - ST_TABLE_ONE
      variables:
      - 症状分级
      group: 试验组
      filter: 访视日 == 3
    also:
    - categorical:
      - 症状分级
- source: survival/mgus
  questions:
  - en: KM curve of overall survival by sex
    spec:
      method: ST_KAPLAN_MEIER
      time: futime
      outcome: death
      event: '1'
      group: sex
  - en: Does the size of the M spike predict mortality independently of age, sex and haemoglobin?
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
  - en: 'univariate Cox for death: age, alb, creat, hgb, mspike'
    spec:
      method: ST_UNIVARIABLE
      time: futime
      outcome: death
      event: '1'
      predictors:
      - age
      - alb
      - creat
      - hgb
      - mspike
  - en: hgb men vs women
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      outcome: hgb
      group: sex
  - en: Cox model of death on log creatinine and age
    spec:
      method: ST_COX
      time: futime
      outcome: death
      event: '1'
      derived:
        lc: log(creat)
      predictors:
      - lc
      - age
  - en: Among those who progressed, does mspike differ by the type of progression (pcdx)? Nonparametric.
    spec:
      method: ST_KRUSKAL
      outcome: mspike
      group: pcdx
    also:
    - filter: '!is.na(pcdx)'
  - en: Compare survival in patients with hgb below 12 against the rest
    spec:
      method: ST_KAPLAN_MEIER
      time: futime
      outcome: death
      event: '1'
      derived:
        an: hgb < 12
      group: an
  - zh: 白蛋白alb和血红蛋白hgb的相关分析
    spec:
      method:
      - ST_PEARSON
      - ST_SPEARMAN
      variables:
      - alb
      - hgb
  - zh: alb和creat有缺失，多重插补20次后做Cox，结局death，自变量age、alb、creat
    spec:
      method: ST_MULTIPLE_IMPUTATION
      time: futime
      outcome: death
      event: '1'
      predictors:
      - age
      - alb
      - creat
      imputations: 20
  - zh: 哪些因素影响hgb？把age、sex、creat、mspike一起放进线性模型
    spec:
      method: ST_LINEAR
      outcome: hgb
      predictors:
      - age
      - sex
      - creat
      - mspike
- source: survival/diabetic
  questions:
  - en: Time to vision loss (status=1), treated vs untreated eyes
    spec:
      method: ST_KAPLAN_MEIER
      time: time
      outcome: status
      event: '1'
      group: trt
  - en: Each patient contributes two eyes. Cox for trt, age and risk with robust SEs clustered on id.
    spec:
      method: ST_COX
      time: time
      outcome: status
      event: '1'
      predictors:
      - trt
      - age
      - risk
      cluster: id
  - en: Does the treatment effect depend on laser type? Cox with trt x laser
    spec:
      method: ST_COX
      time: time
      outcome: status
      event: '1'
      predictors:
      - trt
      - laser
      interaction:
      - trt
      - laser
    also:
    - cluster: id
  - en: 'In treated eyes, xenon vs argon: proportion free of vision loss at 24 and 48 months (time is in months)'
    spec:
      method: ST_KAPLAN_MEIER
      time: time
      outcome: status
      event: '1'
      group: laser
      filter: trt == 1
      survival_at:
      - 24
      - 48
  - en: McNemar on status, treated vs control eye within the same id
    spec:
      method: ST_MCNEMAR
      outcome: status
      event: '1'
      group: trt
      subject: id
  - en: restricted mean event-free time up to 60 months by trt
    spec:
      method: ST_RMST
      time: time
      outcome: status
      event: '1'
      group: trt
      tau: 60
  - en: Was the risk score balanced between the treated and untreated eye of each patient? paired t test by id
    spec:
      method: ST_T_TEST_PAIRED
      outcome: risk
      group: trt
      subject: id
  - zh: 发病年龄小于20岁的患者，trt对失明(status=1)的风险比
    spec:
      method: ST_COX
      time: time
      outcome: status
      event: '1'
      predictors:
      - trt
      filter: age < 20
    also:
    - cluster: id
  - zh: trt的疗效在不同laser和左右眼(eye)亚组中是否一致，生存结局time/status
    spec:
      method: ST_SUBGROUP
      time: time
      outcome: status
      event: '1'
      group: trt
      subgroups:
      - laser
      - eye
    also:
    - cluster: id
  - zh: 按laser分层的log-rank检验，比较trt两组
    spec:
      method: ST_KAPLAN_MEIER
      time: time
      outcome: status
      event: '1'
      group: trt
      strata:
      - laser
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
  - en: Baseline table by clinic arm with age, gender, housing, CES-D and both SF36 scores. It's an RCT so no p values.
    spec:
      method: ST_TABLE_ONE
      group: Clinic arm
      variables:
      - Age
      - Gender
      - Housing
      - CES-D total
      - SF36 mental
      - SF36 physical
      p_values: false
  - en: Did the clinic arm get linked to a PCP sooner?
    spec:
      method: ST_KAPLAN_MEIER
      time: Days to linkage
      outcome: Linked to PCP
      event: 'yes'
      group: Clinic arm
    also:
    - method: ST_COX
      group: null
      predictors:
      - Clinic arm
  - en: Are suicidal thoughts more likely in the homeless after controlling for age, gender and CES-D? Housed as reference.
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
  - en: CES-D across ethnic groups, ANOVA with post hoc
    spec:
      method: ST_ANOVA
      outcome: CES-D total
      group: Ethnic group
  - en: 'negative binomial for prior admissions: age, housing, avg drinks/day'
    spec:
      method: ST_POISSON
      outcome: Prior admissions
      predictors:
      - Age
      - Housing
      - Avg drinks/day
      distribution: negative_binomial
  - en: What CES-D cut-off best picks out people with suicidal thoughts?
    spec:
      method: ST_ROC
      outcome: Suicidal thoughts
      event: 'yes'
      predictors:
      - CES-D total
  - en: Compare SF36 physical between homeless and housed using inverse probability weighting on age, gender and avg drinks/day
    spec:
      method: ST_PROPENSITY
      outcome: SF36 physical
      group: Housing
      predictors:
      - Age
      - Gender
      - Avg drinks/day
      approach: weighting
  - zh: 抑郁评分CES-D与SF36 mental、Social support两两之间的相关性
    spec:
      method:
      - ST_PEARSON
      - ST_SPEARMAN
      variables:
      - CES-D total
      - SF36 mental
      - Social support
  - zh: 男女日均饮酒量(Avg drinks/day)有差别吗，数据偏态
    spec:
      method: ST_MANN_WHITNEY
      outcome: Avg drinks/day
      group: Gender
  - zh: SF36 mental的均值和常模50分比较
    spec:
      method: ST_T_TEST_ONE
      outcome: SF36 mental
      mu: 50
- source: heplots/SocialCog
  questions:
  - en: Do the three diagnostic groups differ on theory of mind (ToM)?
    spec:
      method:
      - ST_ANOVA
      - ST_KRUSKAL
      outcome: ToM
      group: Dx
  - en: 'MgeEmotions: Schizophrenia vs Control only'
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      outcome: MgeEmotions
      group: Dx
      levels:
      - Schizophrenia
      - Control
  - en: Regress ToM on Dx and MgeEmotions with Control as baseline
    spec:
      method: ST_LINEAR
      outcome: ToM
      predictors:
      - Dx
      - MgeEmotions
      reference:
        Dx: Control
  - en: Among patients (everyone except Control), are ExtBias and PersBias correlated?
    spec:
      method:
      - ST_PEARSON
      - ST_SPEARMAN
      variables:
      - ExtBias
      - PersBias
      filter: Dx != 'Control'
  - en: multinomial model for Dx with ToM, MgeEmotions, ExtBias; reference Control
    spec:
      method: ST_MULTINOMIAL
      outcome: Dx
      predictors:
      - ToM
      - MgeEmotions
      - ExtBias
      reference:
        Dx: Control
  - en: Is the mean ExtBias of the controls different from zero?
    spec:
      method: ST_T_TEST_ONE
      outcome: ExtBias
      mu: 0
      filter: Dx == 'Control'
  - en: One table with all four scores (MgeEmotions, ToM, ExtBias, PersBias) by Dx
    spec:
      method: ST_TABLE_ONE
      group: Dx
      variables:
      - MgeEmotions
      - ToM
      - ExtBias
      - PersBias
  - zh: 三组PersBias做K-W检验，两两比较用Bonferroni校正
    spec:
      method: ST_KRUSKAL
      outcome: PersBias
      group: Dx
      adjustment: bonferroni
  - zh: 扣除ToM的影响后，三组MgeEmotions的校正均数是否不同
    spec:
      method: ST_ANCOVA
      outcome: MgeEmotions
      group: Dx
      predictors:
      - ToM
  - zh: 去掉Schizoaffective，用ToM区分Schizophrenia与对照的ROC，得分越低越像患者
    spec:
      method: ST_ROC
      outcome: Dx
      event: Schizophrenia
      predictors:
      - ToM
      direction: lower
      filter: Dx != 'Schizoaffective'
- source: MASS/Aids2
  questions:
  - en: Survival time is death minus diag, in days; status D = died. KM by state.
    spec:
      method: ST_KAPLAN_MEIER
      derived:
        st: death - diag
      time: st
      outcome: status
      event: D
      group: state
  - en: Cox model on age, sex and state (NSW as reference), with time = death - diag and event D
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
  - en: Was age at diagnosis different in men and women? Wilcoxon rank-sum
    spec:
      method: ST_MANN_WHITNEY
      outcome: age
      group: sex
  - en: Compare age between the blood and haem transmission categories
    spec:
      method:
      - ST_T_TEST_IND
      - ST_MANN_WHITNEY
      outcome: age
      group: T.categ
      levels:
      - blood
      - haem
  - en: What percentage had died (D) by the end of the study?
    spec:
      method: ST_PROPORTION
      outcome: status
      event: D
  - en: chi-square, status D by state
    spec:
      method: ST_CHI_SQUARE
      outcome: status
      event: D
      group: state
  - en: Table of age, sex and T.categ for each state
    spec:
      method: ST_TABLE_ONE
      group: state
      variables:
      - age
      - sex
      - T.categ
  - zh: 生存时间=death-diag，D为死亡，age与死亡风险做限制性立方样条
    spec:
      method: ST_SPLINE
      derived:
        st: death - diag
      time: st
      outcome: status
      event: D
      exposure: age
  - zh: 男性患者里各州的年龄有差别吗
    spec:
      method:
      - ST_ANOVA
      - ST_KRUSKAL
      outcome: age
      group: state
      filter: sex == 'M'
  - zh: 40岁以上（含）患者，死亡(status=D)对sex和state做logistic回归
    spec:
      method: ST_LOGISTIC
      outcome: status
      event: D
      predictors:
      - sex
      - state
      filter: age >= 40
- source: openintro/babies
  questions:
  - en: How much lighter are smokers' babies after adjusting for gestation, parity and maternal height and weight?
    spec:
      method: ST_LINEAR
      outcome: bwt
      predictors:
      - smoke
      - gestation
      - parity
      - height
      - weight
    also:
    - method: ST_ANCOVA
      group: smoke
      predictors:
      - gestation
      - parity
      - height
      - weight
  - en: Preterm = gestation < 259 days. Is it more frequent with smoking?
    spec:
      method:
      - ST_CHI_SQUARE
      - ST_FISHER
      derived:
        pt: gestation < 259
      outcome: pt
      event: '1'
      group: smoke
  - en: scatter and Pearson r, gestation vs bwt
    spec:
      method: ST_PEARSON
      variables:
      - gestation
      - bwt
  - en: Is there a breakpoint in the relation of gestation to bwt? two-piece linear model adjusted for smoke
    spec:
      method: ST_THRESHOLD
      outcome: bwt
      exposure: gestation
      predictors:
      - smoke
  - en: Does smoking modify the effect of maternal age on birth weight?
    spec:
      method: ST_LINEAR
      outcome: bwt
      predictors:
      - age
      - smoke
      interaction:
      - age
      - smoke
    also:
    - interaction:
      - smoke
      - age
  - en: 'smokers vs non-smokers: age, height, weight, parity with SMDs'
    spec:
      method: ST_TABLE_ONE
      group: smoke
      variables:
      - age
      - height
      - weight
      - parity
  - en: Match on the propensity to smoke (age, parity, height, weight), caliper 0.1, outcome bwt
    spec:
      method: ST_PROPENSITY
      outcome: bwt
      group: smoke
      predictors:
      - age
      - parity
      - height
      - weight
      caliper: 0.1
  - zh: 不吸烟的母亲中，parity两组的bwt做独立样本t检验
    spec:
      method: ST_T_TEST_IND
      outcome: bwt
      group: parity
      filter: smoke == 0
  - zh: 母亲体重weight按四分位分组，对bwt做线性回归，调整age和smoke
    spec:
      method: ST_LINEAR
      outcome: bwt
      predictors:
      - weight
      - age
      - smoke
      quantiles:
        weight: 4
  - zh: bwt小于88盎司算低体重儿，分析smoke、age、gestation对它的OR
    spec:
      method: ST_LOGISTIC
      derived:
        low: bwt < 88
      outcome: low
      event: '1'
      predictors:
      - smoke
      - age
      - gestation
