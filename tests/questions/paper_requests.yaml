# What papers ask for, model-labelled. Each is read as its spec, or stops (`ask`): none may get another analysis.
survival/gbsg:
  - ["Does the effect of tamoxifen (hormon, 1 vs 0) on recurrence or death (status = 1, follow-up rfstime in days) differ by menopause (meno)? Fit one Cox model with hormon, meno, their interaction, age and nodes. Give the hazard ratio for hormon when meno = 0 and when meno = 1, and the Wald P for interaction.", {method: ST_COX, time: rfstime, outcome: status, event: '1', predictors: [hormon, meno, age, nodes], categorical: [hormon, meno], interaction: [hormon, meno]}]
  - ["Effect of hormon on status, follow-up time rfstime, with subgroups meno and grade", {method: ST_SUBGROUP, time: rfstime, outcome: status, event: '1', group: hormon, levels: ['1', '0'], subgroups: [meno, grade]}]
  - ["Time-dependent ROC: how well does the number of positive nodes (nodes; higher is worse) predict recurrence or death (status = 1, follow-up rfstime in days) by 365, 1095 and 1825 days? Give the AUC at each time, weighting for censoring.", ask]
  - ["Is there a threshold in the effect of age on recurrence or death (status = 1, follow-up rfstime)? Fit a two-piece linear Cox model adjusted for nodes and hormon, choosing the turning point with the best likelihood among whole years from 35 to 70. Give the turning point and the hazard ratio per year below and above it.", ask]
  - ["Threshold effect of age on status, follow-up rfstime", {method: ST_THRESHOLD, exposure: age, time: rfstime, outcome: status}]
colon_deaths:
  - ["Cox regression of death (1), follow-up os_days, on treatment rx with Obs as reference, adjusted for age and sex, and stratified by node4 and obstruct (a separate baseline hazard for each combination). Give the hazard ratios for Lev and Lev+5FU.", {method: ST_COX, time: os_days, outcome: death, event: '1', predictors: [rx, age, sex], reference: {rx: Obs}, strata: [node4, obstruct]}]
survival/retinopathy:
  - ["Each patient (id) contributes two eyes. Cox regression of loss of vision (status = 1), follow-up futime in months, on laser treatment (trt, 1 vs 0) and risk score (risk, per point), with robust standard errors clustered by id.", {method: ST_COX, time: futime, outcome: status, event: '1', predictors: [trt, risk], cluster: id}]
survival/heart:
  - ["Each row is an interval of follow-up from start to stop (days) for a patient (id), and transplant changes during follow-up. Cox regression of death (event = 1) on transplant, age and surgery, with start and stop times and ordinary standard errors.", {method: ST_COX, time: stop, outcome: event, event: '1', predictors: [transplant, age, surgery], entry: start}]
  - ["Cox regression of event on transplant with start and stop times", {method: ST_COX, time: stop, entry: start, outcome: event, predictors: [transplant]}]
survival/myeloid:
  - ["Treat stem-cell transplant as a time-varying exposure: a patient is unexposed until day txtime and exposed after it, and a blank txtime means never transplanted. Cox regression of death (1), follow-up futime in days, on transplant, trt (B vs A) and sex.", ask]
veteran:
  - ["The effect of karno is not proportional. In one Cox model of death (status = 1, follow-up time in days), give the hazard ratio per point of karno for the first 90 days and for after 90 days, adjusted for trt with a constant effect.", ask]
survival/flchain:
  - ["Among people aged 70 or over with mgus = 0, cut kappa into quartiles of those people. Cox regression of death (1, follow-up futime in days) on the quartiles with the lowest as reference, adjusted for age and sex. Give the cut points, the hazard ratios, and P for trend with the quartiles scored 1 to 4.", {method: ST_COX, time: futime, outcome: death, event: 1, predictors: [kappa, age, sex], filter: age >= 70 & mgus == 0, quantiles: {kappa: 4}}]
  - ["Exclude, in this order, people with mgus = 1, then those with creatinine missing, then those followed for under 30 days (futime < 30). Show the number lost at each step in a flow diagram. In the rest, fit a Cox regression of death (1, follow-up futime) on lambda, age and sex.", ask]
survival/mgus2:
  - ["In one table, give the hazard ratio of death (1, follow-up futime in months) per unit of haemoglobin (hgb): Model 1 unadjusted, Model 2 adjusted for age and sex, Model 3 further adjusted for creat and mspike. Fit all three on the same patients, those complete for Model 3.", {method: ST_COX, time: futime, outcome: death, event: '1', exposure: hgb, models: [[], [age, sex], [age, sex, creat, mspike]]}]
datasets/infert:
  - ["This is a matched case-control study, and stratum identifies the matched set. Conditional logistic regression of case (1) on the numbers of induced and spontaneous abortions, each per one more.", {method: ST_CONDITIONAL_LOGISTIC, outcome: case, event: '1', predictors: [induced, spontaneous], strata: [stratum]}]
smokers:
  - ["Give the standardised risks of death (1) if everyone quit smoking (qsmk = 1) and if no one did, and the adjusted risk difference with a delta-method interval, from a logistic model with qsmk, age, sex, race and smokeyrs.", {method: ST_STANDARDISED_RISK, outcome: death, event: '1', predictors: [age, sex, race, smokeyrs], group: qsmk, levels: ['1', '0']}]
  - ["LASSO logistic regression of death (1) on age, sex, race, qsmk, smokeintensity, smokeyrs, wt71, ht and cholesterol, all as numbers, in complete cases, with standardised predictors and the penalty fixed at lambda = 0.01. How many variables stay in, and what are their coefficients?", ask]
  - ["Propensity score matching of qsmk on death", ask]
  - ["Propensity score matching of qsmk on death, matching on age and sex", {method: ST_PROPENSITY, outcome: death, group: qsmk, predictors: [age, sex]}]
  - ["Weighted logistic regression of death on qsmk", ask]
  - ["对death做加权logistic回归，自变量qsmk", ask]
  - ["Logistic regression of death on qsmk and age, with the E-value", {method: ST_LOGISTIC, outcome: death, predictors: [qsmk, age], e_value: true}]
  - ["Validate a prediction model of death on age and sex", ask]
opt_baseline:
  - ["Join opt_visits.csv to opt_baseline.csv by pid. Compare pocket depth at visit 5 (pd_v5) between arms (Treatment minus Control), adjusted for pd_base and clinic. Say how many women have no row in the visits file.", ask]
  - ["opt_events.csv has one row for each complication (pid, event). Make an adverse event table by arm: the number and percentage of women with any event and with each kind, out of all women randomised to that arm in opt_baseline.csv.", ask]
wilms:
  - ["External validation of a logistic model of relapse on stage and age_months", ask]
  - ["Logistic regression of relapse on stage and age_months in the training set", ask]
  - ["以 stage 和 age_months 预测 relapse，做外部验证", ask]
  - ["Develop a logistic model for relapse (1) on unfav_histology, stage (as categories) and age_months in study = 3. Validate it unchanged in study = 4: C statistic, calibration slope, calibration-in-the-large, Brier score, and a decision curve with the net benefit at thresholds of 10% and 20%.", ask]
  - ["Does adding unfav_histology to a logistic model of relapse (1) on stage (as categories) and age_months improve prediction? Give both AUCs, DeLong's P, the continuous NRI and the IDI.", {method: ST_ADDED_VALUE, outcome: relapse, event: '1', predictors: [stage, age_months], categorical: [stage], added: [unfav_histology]}, or_ask]
nimh:
  - ["MMRM of imps at weeks 1, 3 and 6 (week as categories, patient id), with arm, week, arm by week and imps_base, an unstructured covariance and Satterthwaite degrees of freedom. Give least-squares means by arm and week, and drug minus placebo at each week.", ask]
nails:
  - ["Mixed-effects logistic regression of severe (1) on treatment (terbinafine vs itraconazole), month (as a number) and their interaction, with a random intercept for each patient (id), by adaptive quadrature with 25 points. Give the odds ratios and the SD of the random intercept.", {method: ST_GLMM, outcome: severe, event: '1', predictors: [treatment, month], subject: id, interaction: [treatment, month], reference: {treatment: itraconazole}, quadrature: 25}]
mediation/jobs:
  - ["Does job-search self-efficacy (job_seek) mediate the effect of treat (1 vs 0) on depress2? Use linear models adjusted for depress1, econ_hard, sex and age, with no interaction. Give the indirect effect with a Sobel interval, the direct and total effects, and the proportion mediated.", ask]
nhanes:
  - ["These are NHANES data with weights WTMEC2YR, strata SDMVSTRA and clusters SDMVPSU nested in strata. Give the weighted prevalence of HI_CHOL = 1 with its standard error, and the survey-weighted odds ratio for RIAGENDR (2 vs 1) adjusted for agecat.", ask]
  - ["Weighted logistic regression of HI_CHOL on agecat", {method: ST_LOGISTIC, outcome: HI_CHOL, predictors: [agecat], survey: {weights: WTMEC2YR, strata: SDMVSTRA, cluster: SDMVPSU}}]
bcg:
  - ["Each row is a trial of BCG vaccine: tpos and tneg are vaccinated people with and without tuberculosis, and cpos and cneg the same for controls. Pool the risk ratios by DerSimonian-Laird random effects, with a forest plot, tau-squared, Cochran's Q and I-squared. Use a normal interval, without Hartung-Knapp.", ask]
