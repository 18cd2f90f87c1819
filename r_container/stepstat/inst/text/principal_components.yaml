method:
  en: "Principal components were extracted from the correlation matrix. Loadings are eigenvectors multiplied by the square roots of their eigenvalues."
  zh: "基于相关矩阵提取主成分，载荷为特征向量乘以相应特征值的平方根。"
too_many:
  en: "There cannot be more components than variables. Ask for at most {most}."
  zh: "主成分的个数不能多于变量数。请最多指定 {most} 个。"
