family: predict
name: {en: Prediction model development, zh: 预测模型的建立}
summary:
  en: Develops and saves a logistic or Cox prediction model, prespecified or with selection, shrinkage and imputation.
  zh: 建立并保存 Logistic 或 Cox 预测模型，可事先指定变量，也可作变量筛选、系数收缩和多重插补。
counts: false
roles:
  outcome: {use: category}
  time: {required: false}
  predictors: {}
options:
  event: {required: true}
  time_unit: {}
  survival_at: {}
  resamples:
    type: integer
    at_least: 20
    at_most: 2000
    needs: [selection=backward, selection=lasso, selection=elastic_net]
    label:
      en: Resamples to count selections in (100, or fewer in large data)
      zh: 统计入选频率的重抽样次数（默认 100 次，数据量大时酌减）
takes: [development]
assumptions:
  - {en: Every predictor is known at the time of prediction., zh: 各预测变量在作预测时均已可知。}
  - {en: There are enough events for the number of candidates., zh: 相对于候选变量的个数，事件数足够。}
  - {en: Rows are independent., zh: 各行相互独立。}
guards: [events_per_parameter, independent_rows, near_copies]
random: true
tested_against: "statsmodels"
example: {outcome: response, predictors: [arm, age, bmi], selection: backward}
asked:
  names: prediction model development, 预测模型的建立
  covers: [ST_LOGISTIC, ST_COX]
  gives: [odds, hazard, survival, screen]
  variants:
    - key: selection
      value: backward
      implies: ST_PREDICTION_MODEL
      words: backward selection, backward elimination, 向后法, 后退法, 向后剔除
  questions:
    - Logistic regression of response on arm, age and bmi with backward elimination
    - 以 response 为结局，arm、age、bmi 为自变量，用向后法做 Logistic 回归
