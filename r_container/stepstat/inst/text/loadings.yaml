# Principal components and exploratory factor analysis.
component: {en: "Component {number}", zh: "主成分 {number}"}
factor: {en: "Factor {number}", zh: "因子 {number}"}
kept_asked: {en: The number retained was set by the analyst., zh: 保留的个数由分析者指定。}
kept_kaiser:
  en: The number retained was that of the correlation matrix's eigenvalues above 1.
  zh: 按相关矩阵的特征值大于 1 确定保留的个数。
kept_parallel:
  en: "The number retained was chosen by parallel analysis, against the 95th percentile of the eigenvalues of 500 random correlation matrices."
  zh: "保留的个数由平行分析确定，以 500 个随机相关矩阵特征值的第 95 百分位数为界。"
  cites: [horn1965]
varimax:
  en: Loadings were rotated by varimax, with Kaiser normalisation.
  zh: 载荷采用最大方差法旋转（Kaiser 正态化）。
oblimin:
  en: Loadings were rotated by direct oblimin (delta 0), with Kaiser normalisation.
  zh: 载荷采用直接斜交法旋转（delta 为 0，Kaiser 正态化）。
adequacy:
  en: "Suitability for the analysis was checked by the Kaiser-Meyer-Olkin measure and Bartlett's test of sphericity."
  zh: "采用 KMO 值和 Bartlett 球形检验判断数据是否适合该分析。"
  topic: checks
result_component:
  en: "One principal component was retained, and accounted for {explained} of the variance of the {size} standardised variables."
  zh: "保留 1 个主成分，可解释 {size} 个标准化变量总方差的 {explained}。"
result_components:
  en: "The {count} principal components retained accounted for {explained} of the variance of the {size} standardised variables."
  zh: "保留 {count} 个主成分，累计可解释 {size} 个标准化变量总方差的 {explained}。"
result_factor:
  en: "Exploratory factor analysis with one factor accounted for {explained} of the variance of the {size} items."
  zh: "探索性因子分析提取 1 个公因子，可解释 {size} 个条目总方差的 {explained}。"
result_factors:
  en: "Exploratory factor analysis with {count} factors accounted for {explained} of the variance of the {size} items."
  zh: "探索性因子分析提取 {count} 个公因子，累计可解释 {size} 个条目总方差的 {explained}。"
adequacy_result:
  en: "The Kaiser-Meyer-Olkin measure was {kmo}, and Bartlett's test of sphericity gave χ²({df}) = {chi}, {p}."
  zh: "KMO 值为 {kmo}，Bartlett 球形检验 χ²({df}) = {chi}，{p}。"
title_none: {en: Loadings, zh: 载荷矩阵}
title_varimax: {en: Loadings after varimax rotation, zh: 最大方差法旋转后的载荷矩阵}
title_oblimin: {en: Pattern loadings after oblimin rotation, zh: 直接斜交法旋转后的模式矩阵}
communality: {en: Communality, zh: 共同度}
share: {en: Variance explained, zh: 方差贡献率}
cumulative: {en: Cumulative, zh: 累计贡献率}
sign:
  en: The direction of each column is arbitrary, and was chosen so that its loadings have a positive sum.
  zh: 各列的正负方向是任意的，此处取载荷之和为正的方向。
between_component: {en: Correlations between the components, zh: 主成分间的相关系数}
between_factor: {en: Correlations between the factors, zh: 因子间的相关系数}
pair: {en: Pair, zh: 组合}
correlation: {en: Correlation, zh: 相关系数}
eigenvalues_title: {en: Initial eigenvalues of the correlation matrix, zh: 相关矩阵的初始特征值}
number: {en: Component, zh: 成分}
eigenvalue: {en: Eigenvalue, zh: 特征值}
observed: {en: Observed, zh: 实际数据}
chance: {en: Random data, zh: 随机数据}
chance_note:
  en: The values for random data are the 95th percentiles for unrelated variables in a sample of this size.
  zh: 随机数据的值为相同样本量下、变量互不相关时特征值的第 95 百分位数。
scree: {en: Scree plot, zh: 碎石图}
assumed:
  en: "The analysis uses Pearson's correlations, so it treats the values as evenly spaced and their relations as straight lines. The structure was found in these data, and needs confirming in others."
  zh: "本分析基于 Pearson 相关系数，假定取值等距且变量间呈直线关系。所得结构来自本数据，需在其他样本中验证。"
inadequate:
  en: "The variables had little in common (a Kaiser-Meyer-Olkin measure below 0.6, or a Bartlett's test that was not significant), so the loadings may not replicate. Leave out unrelated variables, or analyse them singly."
  zh: "变量间的共性较弱（KMO 值低于 0.6 或 Bartlett 球形检验无统计学意义），载荷可能难以重复。请去掉无关的变量，或逐个分析。"
keep_one: {en: Keep one all the same, zh: 仍保留 1 个}
no_structure:
  en: "The variables are no more correlated than unrelated ones would be by chance, so there is nothing to retain. Check the columns, or state how many to keep."
  zh: "变量间的相关性未超过随机水平，没有可保留的成分。请检查所选的列，或指定保留的个数。"
not_rotated:
  en: "The rotation found no stable solution. Retain fewer, or choose another rotation."
  zh: "旋转未得到稳定的解。请减少保留的个数，或改用其他旋转方法。"
