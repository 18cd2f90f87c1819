# Questions that were once read as another analysis, and wordings that must be read.
pbcseq_renamed:
  - [只用第0天的记录，终点状态2为死亡，Cox分析总胆红素、血清白蛋白、确诊年龄, {method: ST_COX, time: 生存天数, outcome: 终点状态, event: '2', predictors: [总胆红素, 血清白蛋白, 确诊年龄], filter: 复查距入组天数 == 0}]
  - [基线（复查距入组天数为0）时肝大的比例是否随病理分期升高而递增, {method: ST_TREND, outcome: 肝大, event: '1', group: 病理分期, filter: 复查距入组天数 == 0}, or_ask]
  - [终点状态0删失、1肝移植、2死亡。用第0天记录，把移植当竞争事件，比较两个用药组的死亡累积发生率, {method: ST_CUMULATIVE_INCIDENCE, time: 生存天数, outcome: 终点状态, event: '2', censored: '0', group: 用药, filter: 复查距入组天数 == 0}, or_ask]
  - [第0天的总胆红素与凝血酶原时间，秩相关, {method: ST_SPEARMAN, variables: [总胆红素, 凝血酶原时间], filter: 复查距入组天数 == 0}]
  - ['On day 0 rows, ordinal logistic of 病理分期 on 总胆红素, 血清白蛋白 and 血小板计数', {method: ST_ORDINAL, outcome: 病理分期, predictors: [总胆红素, 血清白蛋白, 血小板计数], filter: 复查距入组天数 == 0}]
pneumon_renamed:
  - [不考虑时间，logistic看同胞数与肺炎住院的关系，依次给出粗模型、调整产妇年龄、再调整贫困和城市居住三个模型, {method: ST_LOGISTIC, outcome: 肺炎住院, event: '1', exposure: 同胞数, models: [[], [产妇年龄], [产妇年龄, 贫困, 城市居住]]}, or_ask]
openintro/heart_transplant:
  - ['Among the transplanted, do age and prior surgery predict time to death?', {method: ST_COX, time: survtime, outcome: survived, event: dead, predictors: [age, prior], filter: transplant == 'treatment'}, or_ask]
HSAUR/Lanza:
  - ['Do the placebo arms of the four studies differ in classification? Kruskal-Wallis', {method: ST_KRUSKAL, outcome: classification, group: study, filter: treatment == 'Placebo'}, or_ask]
  - [NNT of misoprostol for a classification of 2 or lower, {method: [ST_CHI_SQUARE, ST_FISHER], derived: {ok: classification <= 2}, outcome: ok, event: '1', group: treatment}, or_ask]
mstate/ebmt4:
  - ['HR of proph for death (srv, srv.s): crude, then adjusted for agecl, then for agecl, year and match', {method: ST_COX, time: srv, outcome: srv.s, event: '1', exposure: proph, models: [[], [agecl], [agecl, year, match]]}, or_ask]
  - ['HR of proph for death (srv, srv.s)', {method: ST_COX, time: srv, outcome: srv.s, event: '1', predictors: [proph]}, or_ask]
  - ['Logistic regression of rel.s on proph, adjusted for agecl, then for year', {method: ST_LOGISTIC, outcome: rel.s, event: '1', exposure: proph, models: [[agecl], [agecl, year]]}, or_ask]
  - [发生了血小板恢复(rec.s=1)的患者，恢复时间rec在各年龄组间有无差异, {method: [ST_ANOVA, ST_KRUSKAL], outcome: rec, group: agecl, filter: rec.s == 1}, or_ask]
  - after: {method: ST_COX, time: rel, outcome: rel.s, event: '1', predictors: [agecl, proph, match, year]}
  - ['same model but for overall survival, srv and srv.s', {method: ST_COX, time: srv, outcome: srv.s, event: '1', predictors: [agecl, proph, match, year]}, or_ask]
AER/SmokeBan:
  - ["Do fewer people smoke where there's a workplace ban?", {method: [ST_CHI_SQUARE, ST_FISHER], outcome: smoker, event: 'yes', group: ban}]
  - ['Marginal risk difference in smoking for ban by g-computation, covariates age, gender, education', {method: ST_STANDARDISED_RISK, outcome: smoker, event: 'yes', group: ban, predictors: [age, gender, education]}, or_ask]
  - [Compare smoker and ban, ask]
  - after: {method: ST_LOGISTIC, outcome: smoker, event: 'yes', predictors: [education, age], reference: {education: hs}}
  - [compare with master instead, {method: ST_LOGISTIC, outcome: smoker, event: 'yes', predictors: [education, age], reference: {education: master}}]
brca_renamed:
  - [多因素logistic，结局为病理结果=M，纳入平均半径、纹理、平滑度，都按每增加1个标准差给OR, {method: ST_LOGISTIC, outcome: 病理结果, event: M, predictors: [平均半径, 纹理, 平滑度], per: {平均半径: sd, 纹理: sd, 平滑度: sd}}]
std_renamed:
  - [Sensitivity and specificity of abdominal pain for discharge on exam, {method: ST_DIAGNOSTIC, outcome: discharge_on_exam, test: abdominal_pain}]
kosteckidillon_renamed:
  - ['Logistic regression of headache on medication and sex with standard errors clustered by patient, continuing as the reference', {method: ST_LOGISTIC, outcome: headache, event: 'yes', predictors: [medication, sex], cluster: patient_id, reference: {medication: continuing}}]
koch_renamed:
  - ['At day 3, describe 症状分级 in each 试验组', {method: [ST_DESCRIBE, ST_TABLE_ONE], variables: [症状分级], categorical: [症状分级], group: 试验组, filter: 访视日 == 3}]
survival/transplant:
  - ["Only patients from 1995 to 1998: compare age by sex", {method: FLOW_COMPARE, outcome: age, group: sex, filter: year >= 1995 & year <= 1998}]
infert_renamed:
  - [对照组中不同文化程度的就诊时年龄比较, {method: [ST_ANOVA, ST_KRUSKAL], outcome: 就诊时年龄, group: 文化程度, filter: 继发不孕 == 0}, or_ask]
  - [术后患者中不同文化程度的就诊时年龄比较, ask]
kidney_renamed:
  - [按导管日计算感染率，女性比男性的IRR，校正患者年龄, {method: ST_POISSON, outcome: 导管感染, predictors: [性别(1男2女), 患者年龄], person_time: 置管天数}, or_ask]
  - [导管感染的IRR，自变量为患者年龄, {method: ST_POISSON, outcome: 导管感染, predictors: [患者年龄], person_time: 置管天数}, or_ask]
geepack/muscatine:
  - [obesity prevalence at occasion 1 by gender with CIs, {method: ST_PROPORTION, outcome: obese, event: 'yes', group: gender, filter: occasion == 1}, or_ask]
  - ['GEE with AR(1) correlation over occasion: obese on gender and base_age, subject id', {method: ST_GEE, outcome: obese, event: 'yes', predictors: [gender, base_age], subject: id, visit: occasion, correlation: ar1}, or_ask]
  - [第一次调查中肥胖与非肥胖儿童的年龄比较, {method: [ST_T_TEST_IND, ST_MANN_WHITNEY], outcome: age, group: obese, filter: occasion == 1}, or_ask]
