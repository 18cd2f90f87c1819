ml:
  en: "Confirmatory factor analysis was fitted by maximum likelihood."
  zh: "验证性因子分析采用极大似然法估计。"
mlr:
  en: "Confirmatory factor analysis was fitted by maximum likelihood with robust standard errors (MLR); the test and indices of fit were scaled."
  zh: "验证性因子分析采用稳健极大似然法（MLR）估计，拟合检验和拟合指数均经尺度校正。"
wlsmv:
  en: "Confirmatory factor analysis treated the items as ordinal, and was fitted to their polychoric correlations by diagonally weighted least squares (WLSMV); the test and indices of fit were scaled."
  zh: "验证性因子分析将条目视为有序变量，基于多分格相关系数，采用对角加权最小二乘法（WLSMV）估计，拟合检验和拟合指数均经尺度校正。"
method:
  en: "Each item loaded on one factor, factors were free to correlate, and errors were uncorrelated. Composite reliability and average variance extracted were calculated from the standardised loadings."
  zh: "每个条目只负荷于一个因子，因子间允许相关，误差互不相关。组合信度和平均方差提取量由标准化载荷算得。"
  cites: [fornell1981]
result:
  en: "The {count}-factor confirmatory model had a comparative fit index of {cfi}, a Tucker-Lewis index of {tli}, a root mean square error of approximation of {rmsea} (90% CI {limits}) and a standardised root mean square residual of {srmr} (χ²({df}) = {chi_square}, {p})."
  zh: "验证性因子分析中，{count} 因子模型的 CFI 为 {cfi}，TLI 为 {tli}，RMSEA 为 {rmsea}（90% CI {limits}），SRMR 为 {srmr}；χ²({df}) = {chi_square}，{p}。"
result_loadings:
  en: "Standardised loadings ranged from {low} to {high}."
  zh: "标准化载荷为 {low}～{high}。"
fit_title: {en: Fit of the confirmatory model, zh: 验证性因子分析的模型拟合}
head_chi_square: {en: χ², zh: χ²}
head_df: {en: df, zh: 自由度}
head_p: {en: P value, zh: P 值}
head_cfi: {en: CFI, zh: CFI}
head_tli: {en: TLI, zh: TLI}
head_rmsea: {en: RMSEA (90% CI), zh: RMSEA（90% CI）}
head_srmr: {en: SRMR, zh: SRMR}
fit_note:
  en: "CFI, comparative fit index; RMSEA, root mean square error of approximation; SRMR, standardised root mean square residual; TLI, Tucker-Lewis index."
  zh: "CFI：比较拟合指数；RMSEA：近似误差均方根；SRMR：标准化残差均方根；TLI：Tucker-Lewis 指数。"
loadings_title: {en: Standardised loadings of the confirmatory model, zh: 验证性因子分析的标准化载荷}
factor: {en: Factor, zh: 因子}
loading: {en: Standardised loading (95% CI), zh: 标准化载荷（95% CI）}
validity_title: {en: Composite reliability and convergent validity, zh: 组合信度与聚合效度}
reliability: {en: Composite reliability, zh: 组合信度（CR）}
extracted: {en: Average variance extracted (AVE), zh: 平均方差提取量（AVE）}
root: {en: Square root of AVE, zh: AVE 的平方根}
latent_note:
  en: These describe the continuous responses assumed to lie behind the answers, and overstate the reliability of a summed score.
  zh: 这些指标针对各选项背后假定的连续反应，会高估条目总分的信度。
shape:
  en: "The largest absolute skewness of an item was {skew}, and every item had at least {fewest} distinct values."
  zh: "各条目偏度绝对值最大为 {skew}，每个条目至少有 {fewest} 种取值。"
use_wlsmv: {en: Treat the items as ordinal, zh: 将条目视为有序变量}
use_mlr: {en: Use robust maximum likelihood, zh: 改用稳健极大似然法}
few_answers:
  en: "Some items had fewer than 5 distinct values, with which maximum likelihood understates loadings. Treat the items as ordinal."
  zh: "部分条目的取值不足 5 种，极大似然法会低估载荷。请将条目视为有序变量。"
skewed:
  en: "Some items were skewed, which distorts the test of fit and the intervals. Use robust maximum likelihood."
  zh: "部分条目呈偏态，会影响拟合检验和置信区间。请改用稳健极大似然法。"
poor_fit:
  en: "The model missed a usual standard of fit (CFI at least 0.90; RMSEA and SRMR at most 0.08), so its loadings may mislead. Check each item's subscale, or explore the structure."
  zh: "模型未达到常用的拟合标准（CFI 不低于 0.90，RMSEA 和 SRMR 不高于 0.08），载荷可能产生误导。请核对各条目所属的分量表，或先作探索性因子分析。"
saturated:
  en: "One factor always fits three items exactly, so the fit cannot be tested. Add items to test it."
  zh: "三个条目的单因子模型必然完全拟合，无法检验拟合程度。如需检验，请增加条目。"
overlap:
  en: "Some factors shared more variance with each other than with their own items ({pairs}). Consider whether they measure one trait."
  zh: "部分因子之间共享的方差大于其与自身条目共享的方差（{pairs}），区分效度不足。请考虑它们是否测量同一特质。"
astray:
  en: "Each item must be in exactly one subscale, which is not so for {columns}. Change the subscales, or leave such items out."
  zh: "每个条目必须且只能属于一个分量表，{columns} 不符合。请修改分量表，或去掉这些条目。"
not_ordinal:
  en: "There are more than 10 distinct values of {columns}, too many to treat as ordinal. Use robust maximum likelihood."
  zh: "{columns} 的取值超过 10 种，不宜视为有序变量。请改用稳健极大似然法。"
not_converged:
  en: "The model could not be estimated from these data. Give each factor at least three related items, or explore the structure first."
  zh: "本数据无法估计该模型。请保证每个因子至少有三个相互关联的条目，或先作探索性因子分析。"
improper:
  en: "The solution is improper: it has a negative variance, or impossible correlations between factors. Merge subscales that measure the same trait, or leave out a near-duplicate item."
  zh: "得到不合理的解：出现负方差，或因子间的相关系数不可能成立。请合并测量同一特质的分量表，或去掉近乎重复的条目。"
