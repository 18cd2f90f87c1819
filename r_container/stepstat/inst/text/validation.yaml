no_model:
  en: "The model has no finite, stable estimates in these data or in most resamples, as when a level has no events, so it cannot be validated. Merge sparse levels, use fewer predictors, or choose a penalised model."
  zh: "模型在原始数据或多数重抽样样本中得不到有限且稳定的估计值（如某一水平没有事件），无法验证。请合并例数过少的水平、减少自变量，或改用惩罚回归。"
