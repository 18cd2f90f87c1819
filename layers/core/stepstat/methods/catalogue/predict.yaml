family: predict
name: {en: Risks from a saved model, zh: 用已有模型计算风险}
summary:
  en: Applies a saved or published model to new rows, and gives a summary and a file with each row's risk.
  zh: 将已保存或已发表的模型应用于新的数据，给出风险的汇总和逐行风险的文件。
roles:
  subject: {required: false, varies: false, described: true, excludes: [table]}
options:
  model: {required: true}
  survival_at:
    of: []
    on_time_scale: false
    label: {en: "Times of a Cox model's risks, in its own unit", zh: Cox 模型计算风险的时间点（按模型的单位）}
  table:
    type: table
    label: {en: "Another table, in place of the cohort", zh: 改用另一张表}
  table_subject:
    type: table_column
    needs: [table]
    label: {en: Its subject ID, zh: 该表中的受试者编号}
  matching: {}
counts: false
assumptions:
  - en: The model has been validated in people like these.
    zh: 该模型已在类似人群中得到验证。
asked:
  names: apply a saved model, apply the saved model, risks for new patients, 应用已保存的模型, 计算新患者的风险
tested_against: "SciPy"
example:
  model:
    family: logistic
    intercept: -2.5
    terms: [{name: age, coefficient: 0.03}]
  matching: {age: {times: 1}}
