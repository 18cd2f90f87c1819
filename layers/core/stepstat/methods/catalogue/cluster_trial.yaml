family: repeated
name: {en: Cluster-randomised trial analysis, zh: 整群随机试验分析}
summary:
  en: Compares two arms where whole clinics, wards or villages were randomised, with the intracluster correlation.
  zh: 对以诊所、病区或村庄为单位随机分组的试验比较两组，并给出群内相关系数。
counts: false
roles:
  outcome: {use: outcome}
  group: {label: {en: Randomised arm, zh: 随机分组}}
  # Not `cluster`, which everywhere else asks for robust errors.
  cluster_id:
    use: id
    words: randomised by, randomized by, unit of randomisation, 随机单位
    label: {en: Unit that was randomised, zh: 随机分配的单位}
    help: {en: "Such as the clinic. Each row is one person in it.", zh: 如诊所。每行为其中的一名个体。}
  predictors: {required: false, label: {en: Covariates to adjust for, zh: 校正的协变量}}
options:
  event: {required: true}
  levels: {most: 2}
assumptions:
  - {en: "Clusters are independent, and each is wholly in one arm.", zh: 群组之间相互独立，且每个群组只属于一个组。}
  - {en: The effects of clusters are roughly normal., zh: 群组效应近似正态。}
  - {en: Knowing the arm did not affect who was recruited., zh: 个体的入选不受已知分组的影响。}
guards: [near_copies]
example_table: cluster_trial
example: {outcome: pressure, group: arm, cluster_id: clinic, predictors: [age]}
tested_against: the likelihood, in NumPy
asked:
  names: >-
    cluster randomised trial, cluster randomized trial, cluster randomised, cluster randomized,
    cluster rct, cluster trial, 整群随机试验, 整群随机对照试验, 群随机试验
  gives: [odds]
  questions:
    - "Cluster randomised trial: pressure by arm, randomised by clinic, adjusted for age"
    - 整群随机试验：比较 arm 的 pressure，随机单位 clinic，校正 age
