family: describe
flow_only: true
name: {en: Characteristics of the participants, zh: 研究对象的特征}
summary:
  en: Describes the candidates and the outcome, with any validation rows beside the development rows.
  zh: 描述候选变量和结局；如有验证数据，则与建模数据并列比较。
roles:
  outcome: {use: category}
  time: {required: false}
  predictors: {}
options:
  event: {required: true}
  time_unit: {}
  survival_at: {}
takes: [validate, matching]
