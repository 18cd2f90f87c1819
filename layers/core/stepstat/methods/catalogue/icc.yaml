family: associate
name: {en: Intraclass correlation, zh: 组内相关系数（ICC）}
summary:
  en: The reliability of numeric measurements by two or more raters, or on repeated occasions.
  zh: 评价两位及以上评定者或多次重复测量所得数值的信度。
roles:
  variables: {use: number, least: 2, varies: false, label: {en: Raters, zh: 各评定者的列}}
  paired: {label: {en: Two raters, zh: 两位评定者的列}}
one_of: [[variables], [paired]]
options:
  model:
    type: choice
    choices: [twoway, oneway]
    default: twoway
    label:
      en: Model (two-way where the same raters rate everyone)
      zh: 模型（所有受试者由同一批评定者评定时用双向）
  type:
    type: choice
    choices: [agreement, consistency]
    default: agreement
    label: {en: Absolute agreement or consistency, zh: 绝对一致或相对一致}
  unit:
    type: choice
    choices: [single, average]
    default: single
    label: {en: A single rating or the raters' mean, zh: 单次测量或平均测量}
assumptions:
  - {en: Errors are roughly normal and of constant size., zh: 测量误差近似正态，且大小不随测量水平变化。}
  - {en: Each row is a different subject., zh: 每行为不同的受试者。}
guards: [independent_rows]
tested_against: "The formula, in NumPy"
example: {variables: [bp0, bp4, bp8]}
asked:
  names: >-
    icc, test retest, 重测信度,
    intraclass correlation, intra class correlation, intraclass correlation coefficient,
    组内相关, 组内相关系数
  gives: [paired, repeated, agree]
  variants:
    - {key: type, value: consistency, words: "consistency icc"}
