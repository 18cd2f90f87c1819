# Methods that people ask for and that the catalogue lacks. Delete an entry when its method arrives.
- name: {en: "Forward, two-way stepwise and best-subset selection", zh: 向前法、双向逐步回归和最优子集法}
  words: stepwise, forward selection, best subset, 逐步回归, 逐步法, 向前法
  nearest: [ST_PREDICTION_MODEL, ST_LASSO, FLOW_RISK_FACTORS]
- name: {en: Network meta-analysis, zh: 网状 Meta 分析}
  words: network meta analysis, 网状meta分析, 网络meta分析
  nearest: [ST_META]
- name: {en: "XGBoost, neural networks and other machine learning", zh: XGBoost、神经网络等其他机器学习方法}
  words: xgboost, lightgbm, shap, neural network, deep learning, support vector, decision tree, 神经网络, 深度学习, 支持向量, 决策树
  nearest: [ST_MACHINE_LEARNING, ST_LOGISTIC]
- name: {en: Bayesian analysis, zh: 贝叶斯分析}
  words: bayesian, bayes factor, credible interval, 贝叶斯
  nearest: [ST_LOGISTIC, ST_LINEAR]
- name: {en: Latent class analysis, zh: 潜在类别分析}
  words: latent class, latent profile, 潜类别, 潜在类别, 潜在剖面
  nearest: [ST_CLUSTERING]
- name: {en: Structural equation model, zh: 结构方程模型}
  words: structural equation, path analysis, 结构方程, 路径分析
  nearest: [ST_LINEAR, FLOW_CORRELATION]
- name: {en: Joint and multi-state models, zh: 联合模型和多状态模型}
  words: joint model, multi state model, multistate model, 多状态模型
  nearest: [ST_COX, ST_CUMULATIVE_INCIDENCE]
- name: {en: Time series forecasting, zh: 时间序列预测}
  words: time series forecast, arima, 时间序列预测
  nearest: [ST_INTERRUPTED_TIME_SERIES, ST_POISSON, ST_TREND, ST_THRESHOLD]
- name: {en: Mendelian randomisation from summary statistics, zh: 基于汇总数据的孟德尔随机化}
  words: two sample mendelian, mr egger, 两样本孟德尔, 双样本孟德尔
  nearest: [ST_INSTRUMENTAL_VARIABLE]
- name: {en: Permutation test, zh: 置换检验}
  words: permutation, 置换检验
  nearest: [ST_MANN_WHITNEY, ST_FISHER]
- name: {en: "Duncan's test and Dunnett's T3", zh: Duncan 法和 Dunnett T3 法}
  words: duncan, dunnett t3, dunnett's t3
  nearest: [ST_POST_HOC]
- name: {en: Multivariate analysis of variance, zh: 多元方差分析}
  words: manova, 多元方差分析
  nearest: [ST_ANOVA, ST_MIXED]
- name: {en: Kendall's W for raters, zh: 评定者间的 Kendall 协调系数}
  words: kendall's w, kendall w, coefficient of concordance, 和谐系数, 协调系数
  nearest: [ST_FRIEDMAN, ST_ICC]
