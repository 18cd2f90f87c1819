family: describe
name: {en: Missing values, zh: 缺失值分析}
summary:
  en: Counts the gaps in each variable, and shows which variables tend to be missing together.
  zh: 统计各变量的缺失情况，并展示缺失模式。
roles:
  # Only gaps are read, so a column of any kind will do, even a date or free text.
  variables: {use: id, varies: false}
tested_against: "pandas"
example: {variables: [age, creatinine, sex]}
asked:
  names: >-
    missing data pattern, missingness, pattern of missing, how much is missing, how many missing,
    how much missing, 缺失情况, 缺失模式, 缺失率
  gives: [missing]
