# Between semicolons, words for one thing. A column or a level named by one is found by the others.
columns: >-
  los, length of stay, hospital stay, 住院天数, 住院时间, 住院日; weight loss, wt loss, 体重下降, 体重减轻;
  weight gain, gained, 增重, 体重增加; calorie, calorie intake, 热量, 热量摄入; premie, preterm, premature, 早产;
  low birth weight, lowbirthweight, lbw, 低出生体重; gestation, gestational age, 孕周, 胎龄; parity, 产次;
  marital, marital status, 婚姻, 婚姻状况; income, 收入; occupation, 职业; region, 地区; insurance, 医保;
  insulin, 胰岛素; triglyceride, trig, tg, 甘油三酯; hdl, 高密度脂蛋白; ldl, 低密度脂蛋白; hba1c, a1c, 糖化血红蛋白;
  wbc, white cell count, white blood cell, 白细胞; crp, c反应蛋白; urea, bun, 尿素氮; sodium, 血钠; potassium, 血钾;
  calcium, 血钙; temperature, temp, 体温; waist, waist circumference, 腰围; hip, 臀围; pain, 疼痛; depression, 抑郁;
  anxiety, 焦虑; stroke, 卒中, 中风; mi, myocardial infarction, heart attack, 心梗, 心肌梗死; angina, 心绞痛;
  chf, heart failure, 心衰, 心力衰竭; chd, coronary heart disease, 冠心病; af, atrial fibrillation, 房颤;
  asthma, 哮喘; copd, 慢阻肺; obesity, obese, 肥胖; radiotherapy, radiation, 放疗; metastasis, mets, 转移;
  histology, 病理类型, 组织学; ulcer, ulceration, 溃疡; thickness, 厚度; complication, 并发症; transplant, 移植;
  exercise, physical activity, 运动; diagnosis, dx; ejection fraction, ef, lvef, 射血分数; remission, 缓解;
  progression, 进展; seizure, 发作次数; hormone therapy, hormon, 激素治疗, 内分泌治疗;
  family history, famhist, 家族史; sex, sexes, gender, 性别, 男女; age, aged, 年龄;
  death, fatality, case fatality, died, dead, die, dying, mortality, deceased, 死亡, 病死, 死; avg, average, mean;
  treatment, trt, treat, rx, arm, therapy, 治疗, 治疗组, 治疗方案, 治疗分组, 组别;
  smoke, smoking, smoker, smoked, 吸烟, 抽烟; race, ethnicity, ethnic group, 种族; weight, wt, body weight, 体重;
  height, 身高; bmi, body mass index, 体重指数, 体质指数; bwt, birth weight, birthweight, 出生体重;
  sbp, sysbp, systolic, systolic bp, systolic blood pressure, 收缩压;
  dbp, diastolic, diastolic bp, diastolic blood pressure, 舒张压; bp, blood pressure, 血压;
  pulse, heart rate, 心率, 脉搏; hypertension, htn, hypertensive, 高血压; diabetes, dm, diab, diabetic, 糖尿病;
  glucose, glu, blood sugar, 血糖; cholesterol, chol, 胆固醇; bilirubin, bili, 胆红素; albumin, alb, 白蛋白;
  creatinine, creat, 肌酐; haemoglobin, hemoglobin, hgb, hb, 血红蛋白; platelet, plt, 血小板; ascites, 腹水;
  edema, oedema, 水肿; stage, 分期; grade, 分级; size, tumour size, tumor size, 肿瘤大小;
  nodes, lymph nodes, 淋巴结, 淋巴结数; recurrence, recur, relapse, 复发; menopause, meno, menopausal status, 绝经;
  chemotherapy, chemo, 化疗; surgery, 手术; infection, 感染; pancreatitis, 胰腺炎;
  education, educ, 文化程度, 教育程度, 学历; alcohol, drinking, 饮酒; dose, 剂量; centre, center, site, 研究中心;
  karno, karnofsky, kps; week, 周; month, 月, 个月; day, 天, 日
levels: >-
  female, f, woman, women, girl, 女, 女性, 女孩, 妇女, 女生, 女婴;
  male, m, man, men, boy, 男, 男性, 男孩, 男生, 男婴; placebo, 安慰剂; married, 已婚; not married, unmarried, 未婚;
  premie, preterm, premature, 早产; full term, 足月; control, ctrl, 对照; indomethacin, indometacin, 吲哚美辛;
  white, 白人, 白种人; black, 黑人; malignant, 恶性; benign, 良性
