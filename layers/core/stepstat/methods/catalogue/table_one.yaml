family: describe
name: {en: Baseline characteristics, zh: 基线特征}
summary:
  en: Describes each variable, overall and by group, with standardised differences.
  zh: 描述各变量的总体和分组分布，并给出标准化差异。
roles:
  variables: {varies: false}
  group: {required: false}
options:
  levels: {contrast: false}
  p_values:
    type: boolean
    default: true
    of: [group]
    label: {en: Give P values (not in a randomised trial), zh: 给出 P 值（随机对照试验不宜）}
  spread:
    type: choice
    choices: [sd, se]
    choice_labels:
      sd: {en: standard deviation, zh: 标准差}
      se: {en: standard error, zh: 标准误}
    default: sd
    needs: [survey]
    label: {en: Beside a weighted mean, zh: 加权均值旁给出}
takes: [survey]
guards: [independent_rows]
tested_against: "SciPy"
example: {variables: [age, sex, creatinine], group: arm}
asked:
  names: >-
    table 1, table one, baseline table, baseline characteristics, 基线表, 基线特征, 基线资料,
    表1, 表一,
    baseline balance, baseline comparison, demographics, 基线是否均衡, 基线是否可比, 基线情况, 一般资料,
    characteristics of, patient characteristics, 临床特征, 特征表,
    人口学资料, 人口学特征, 基本特征, 基本资料, 基线比较, 基线数据, demographic table, balance table
  gives: [ranked, missing, table]
  variants:
    - {key: p_values, value: false, implies: ST_TABLE_ONE, words: "no p value, without p value, 不要p值, 不需要p值, 不用p值, 无需p值, 不报告p值, omit p value, 不做检验, 不给p值"}
