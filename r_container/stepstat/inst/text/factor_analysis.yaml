principal_axis:
  en: "Exploratory factor analysis used iterated principal axis factoring of the Pearson correlation matrix."
  zh: "探索性因子分析基于 Pearson 相关矩阵，采用迭代主轴因子法提取公因子。"
maximum_likelihood:
  en: "Exploratory factor analysis used maximum likelihood extraction from the Pearson correlation matrix."
  zh: "探索性因子分析基于 Pearson 相关矩阵，采用极大似然法提取公因子。"
fit:
  en: "The test that this many factors are enough gave χ²({df}) = {chi}, {p}."
  zh: "因子个数是否足够的拟合优度检验：χ²({df}) = {chi}，{p}。"
fewer: {en: Extract fewer factors, zh: 减少因子个数}
unplaced:
  en: "No loading reached 0.4 for {columns}. Review whether such items belong in the scale."
  zh: "{columns} 在各因子上的载荷均未达到 0.4。请考虑这些条目是否应保留。"
crossing:
  en: "Loadings of 0.4 or more fell on several factors for {columns}. Review the wording of such items, or try fewer factors."
  zh: "{columns} 在多个因子上的载荷达到 0.4。请检查这些条目的表述，或尝试减少因子个数。"
too_many:
  en: "These items can support no more factors than {most}. Extract fewer, or add items."
  zh: "这些条目最多只能支持 {most} 个因子。请减少因子个数或增加条目。"
not_converged:
  en: "The factors could not be estimated. Extract fewer, or use principal components."
  zh: "因子提取未收敛。请减少因子个数，或改用主成分分析。"
improper:
  en: "The solution is improper: the factors would explain all the variance of {columns}, or more (a Heywood case). Extract fewer factors, leave out a near-duplicate item, or use principal components."
  zh: "得到不合理的解：因子对 {columns} 的解释达到或超过其全部方差（Heywood 现象）。请减少因子个数、去掉近乎重复的条目，或改用主成分分析。"
