# Model-labelled questions for the general rules, in the format of varied_questions.yaml.
birthwt:
  # A condition with no other role picks rows, unless a word near it may drop them.
  - ["Linear regression of bwt against lwt, smokers (smoke = 1).", {method: ST_LINEAR, outcome: bwt, predictors: [lwt], filter: "smoke == 1"}]
  - ["Mean bwt of smokers (smoke = 1).", {method: ST_DESCRIBE, variables: [bwt], filter: "smoke == 1"}]
  - ["Compare bwt by smoke, no hypertension (ht = 0).", {method: FLOW_COMPARE, outcome: bwt, group: smoke, filter: "ht == 0"}]
  - ["Compare bwt by smoke, scrap the hypertensives (ht = 1).", {method: FLOW_COMPARE, outcome: bwt, group: smoke, filter: ht == 0}]
  - ["Compare bwt by smoke, without the hypertensive mothers (ht = 1).", {method: FLOW_COMPARE, outcome: bwt, group: smoke, filter: ht == 0}]
  - ["Compare bwt by smoke; ht = 1 should be eliminated from the analysis.", ask]
  - ["Compare bwt by smoke, dispense with the hypertensives (ht = 1).", {method: FLOW_COMPARE, outcome: bwt, group: smoke, filter: ht == 0}]
  - ["比较smoke两组的bwt，撇开高血压产妇（ht=1）。", {method: FLOW_COMPARE, outcome: bwt, group: smoke, filter: ht == 0}]
  - ["比较smoke两组的bwt，ht=1的弃用。", {method: FLOW_COMPARE, outcome: bwt, group: smoke, filter: ht == 0}]
  # A place in the sentence does not decide the outcome.
  - ["bwt先取对数，再对lwt和age做线性回归。", {method: ST_LINEAR, outcome: log_bwt, derived: {log_bwt: "log(bwt)"}, predictors: [lwt, age]}]
  - ["How does bwt relate to lwt and age? Linear regression.", {method: ST_LINEAR, outcome: bwt, predictors: [lwt, age]}]
  - ["lwt每增加10磅，low的风险降低多少？", {method: ST_LOGISTIC, outcome: low, predictors: [lwt], per: {lwt: 10}}]
  - ["Linear regression of age and lwt on bwt.", ask]
  - ["对bwt和lwt做直线回归", ask]
  - ["I'd like the slope relating lwt to bwt.", ask]
  # Background is let go, but not the name of a method.
  - ["Fit bwt ~ age + lwt and show me the residual plots.", {method: ST_LINEAR, outcome: bwt, predictors: [age, lwt]}]
  - ["Compare bwt by smoke with Brunner-Munzel.", ask]
  - ["Compare bwt by smoke, use the jackknife.", ask]
  # Synonyms for a method, beside those that are not offered.
  - ["low对age和lwt做非条件logistic回归", {method: ST_LOGISTIC, outcome: low, predictors: [age, lwt]}]
  - ["low对age和lwt做条件逻辑回归", ask]
  - ["low对age做logistic回归，用似然比检验", ask]
  - ["各race的low比例是否不同？有的格子例数很少，用确切概率法。", {method: ST_FISHER, outcome: low, group: race}]
  # Outliers may be the reason for a rank test, unless anything else could be done about them.
  - ["lwt has some huge outliers, so use ranks to correlate it with bwt.", {method: ST_SPEARMAN, variables: [lwt, bwt]}]
  - ["lwt has outliers, so use Pearson to correlate it with bwt.", ask]
  - ["lwt has outliers, so use Spearman with bwt after capping them.", ask]
  - ["lwt有异常值，用Spearman分析它与bwt的相关，先处理一下", ask]
  # A cut-off may come before its name.
  - ["以lwt取120为界值诊断low，灵敏度和似然比是多少？", {method: ST_DIAGNOSTIC, outcome: low, test: lwt, cutoff: 120}]
  - ["Sensitivity of lwt for low with below 120 as the cutoff", ask]
  # A reference belongs to the factor that it follows.
  - ["Logistic regression of low on smoke and race as a factor with 1 as reference.", {method: ST_LOGISTIC, outcome: low, predictors: [smoke, race], categorical: [race], reference: {race: 1}}]
  # The outcome is the one column outside the list.
  - ["Which of age, lwt and ht are associated with ui? Enter all three.", {method: ST_LOGISTIC, outcome: ui, predictors: [age, lwt, ht]}]
  # What is matched on is not the groups.
  - ["按ht做倾向性评分匹配，再比较smoke两组的low", {method: ST_PROPENSITY, outcome: low, group: smoke, predictors: [ht]}]
  - ["Threshold effect of lwt on bwt", {method: ST_THRESHOLD, outcome: bwt, exposure: lwt}]
lung:
  - ["Cox regression on age, with the median survival. status 2 = died.", ask]
  - ["Effect of age on status, follow-up time time", {method: ST_COX, outcome: status, time: time, predictors: [age]}]
  - ["Women (sex = 2) aged 60 or over: Cox regression on ph.karno, with time and status (2 = died).", {method: ST_COX, time: time, outcome: status, event: 2, predictors: [ph.karno], filter: "sex == 2 & age >= 60"}]
  - ["Survival curve, sex = 2. Death is status 2, censor everything else.", {method: ST_KAPLAN_MEIER, time: time, outcome: status, event: 2, filter: "sex == 2"}]
  - ["What is the median survival of those older than 70 (age)? status 2 = died.", {method: ST_KAPLAN_MEIER, time: time, outcome: status, event: 2, filter: "age > 70"}]
survival/mgus2:
  # The follow-up time is the one that is named.
  - ["Does mspike predict progression (pstat = 1, time to progression ptime)? Cox regression.", {method: ST_COX, time: ptime, outcome: pstat, event: 1, predictors: [mspike]}]
  - ["Cox regression for progression (ptime, pstat) with age and mspike.", {method: ST_COX, time: ptime, outcome: pstat, predictors: [age, mspike]}]
  - ["Compare survival by sex; ptime is in months.", ask]
  - ["For patients diagnosed from 1980 onwards (dxyr >= 1980), fit a Cox model of futime and death on age.", {method: ST_COX, time: futime, outcome: death, predictors: [age], filter: "dxyr >= 1980"}]
nlme/Orthodont:
  # A slope that varies leaves a trace in the spec.
  - ["LMM: distance on age, random intercept and random age slope by Subject.", {method: ST_MIXED, outcome: distance, predictors: [age], subject: Subject, random_slope: age}, or_ask]
  - ["Mixed model of distance on age, subject-specific slopes for Subject.", ask]
  - ["Do boys grow faster than girls (Sex)? Model distance over age with a random intercept for Subject.", ask]
asaur/pharmacoSmoking:
  # The time to an event is either in the spec, or expressly left out.
  - ["ttr is days until relapse (1 = yes). Log-rank test by grp.", {method: ST_KAPLAN_MEIER, time: ttr, outcome: relapse, event: 1, group: grp, time_unit: days}]
  - ["Does the effect of grp on time to relapse (ttr, relapse = 1) vary by gender? Subgroup forest plot with interaction p-values.", {method: ST_SUBGROUP, time: ttr, outcome: relapse, event: 1, group: grp, subgroups: [gender]}]
  - ["Does grp affect time to relapse? Adjust for age.", {method: ST_COX, time: ttr, outcome: relapse, predictors: [grp, age]}]
  - ["Ignoring timing, chi-square test of relapse by grp.", {method: ST_CHI_SQUARE, outcome: relapse, group: grp}]
  - ["Ignoring timing, Cox regression of ttr and relapse on age.", ask]
  - ["Logistic regression of relapse on age and employment (ref. pt).", {method: ST_LOGISTIC, outcome: relapse, predictors: [age, employment], reference: {employment: pt}}]
MASS/bacteria:
  # Names and levels that are spelt like a unit or an article.
  - ["Chi-square test of y by hilo at week = 11.", {method: ST_CHI_SQUARE, outcome: "y", group: hilo, filter: "week == 11"}]
  - ["In ap a, chi-square test of y by hilo.", {method: ST_CHI_SQUARE, outcome: "y", group: hilo, filter: "ap == 'a'"}]
  # The cluster is no candidate for the outcome.
  - ["Odds ratios for y by ap and hilo, using GEE with ID as the cluster.", {method: ST_GEE, outcome: "y", predictors: [ap, hilo], subject: ID}]
MASS/biopsy:
  - ["Logistic model for malignant vs benign using V1 and V4.", {method: ST_LOGISTIC, outcome: class, event: malignant, predictors: [V1, V4]}]
MASS/anorexia:
  # Of two measurements that are compared, neither acts on the other.
  - ["Postwt较Prewt是否增加？", {method: FLOW_COMPARE, paired: [Postwt, Prewt]}]
  - ["Postwt较Prewt增加了的人有多少？", ask]
heplots/Diabetes:
  - ["Correlate sspg with instest in patients who are not Normal.", ask]
  # Normal is also a level here.
  - ["Does instest differ by group? The data aren't normal.", {method: ST_KRUSKAL, outcome: instest, group: group}]
KMsurv/kidtran:
  - ["Do those with gender 2 die sooner? Kaplan-Meier of time and delta.", {method: ST_KAPLAN_MEIER, time: time, outcome: delta, group: gender}, or_ask]
  - ["做个cox，校正年龄性别和种族", {method: ST_COX, time: time, outcome: delta, predictors: [age, gender, race]}, or_ask]
  - ["年龄大的是不是更容易死？多因素调一下性别、种族", ask]
  - ["1995年登记的病人，按性别画KM曲线", ask]
survival/colon:
  - ["Overall survival (etype 2, status 1 = died) across rx, KM with log-rank please", {method: ST_KAPLAN_MEIER, time: time, outcome: status, group: rx, filter: etype == 2}]
DAAG/monica:
  - ["smstat各组的病死率比较，nk的不要", {method: FLOW_COMPARE, outcome: outcome, event: dead, group: smstat, filter: 'smstat != "nk"'}]
  - ["Is the proportion of men the same in those who died and those who lived?", {method: FLOW_COMPARE, outcome: sex, event: m, group: outcome}, or_ask]
robustbase/epilepsy:
  - ["两组Age和Base是否均衡？出个基线表", {method: ST_TABLE_ONE, group: Trt, variables: [Age, Base]}]
heplots/Hernior:
  - ["Do older patients stay longer? age vs los", {method: FLOW_CORRELATION, variables: [age, los]}, or_ask]
  - ["los作因变量，age、sex作自变量做线性回归，用稳健标准误", {method: ST_LINEAR, outcome: los, predictors: [age, sex], robust: true}]
survival/diabetic:
  - ["McNemar on status, treated vs control eye within the same id", {method: ST_MCNEMAR, outcome: status, group: trt, subject: id}, or_ask]
  - ["restricted mean event-free time up to 60 months by trt", {method: ST_RMST, time: time, outcome: status, group: trt, tau: 60}, or_ask]
  - ["trt的疗效在不同laser和左右眼(eye)亚组中是否一致，生存结局time/status", {method: ST_SUBGROUP, time: time, outcome: status, group: trt, subgroups: [laser, eye]}, or_ask]
survival/mgus:
  - ["alb和creat有缺失，多重插补20次后做Cox，结局death，自变量age、alb、creat", {method: ST_MULTIPLE_IMPUTATION, time: futime, outcome: death, predictors: [age, alb, creat], imputations: 20}, or_ask]
MASS/Aids2:
  - ["What percentage had died (D) by the end of the study?", {method: ST_PROPORTION, outcome: status, event: D}, or_ask]
  - ["男性患者里各州的年龄有差别吗", {method: FLOW_COMPARE, outcome: age, group: state, filter: 'sex == "M"'}, or_ask]
mstate/ebmt2:
  - ["ALL患者中match为Gender mismatch的占多少", {method: ST_PROPORTION, outcome: match, event: Gender mismatch, filter: 'dissub == "ALL"'}, or_ask]
openintro/babies:
  - ["Preterm = gestation < 259 days. Is it more frequent with smoking?", {method: FLOW_COMPARE, derived: {pt: "gestation < 259"}, outcome: pt, event: 1, group: smoke}, or_ask]
  - ["Match on the propensity to smoke (age, parity, height, weight), caliper 0.1, outcome bwt", {method: ST_PROPENSITY, outcome: bwt, group: smoke, predictors: [age, parity, height, weight], caliper: 0.1}, or_ask]
  - ["bwt小于88盎司算低体重儿，分析smoke、age、gestation对它的OR", ask]
