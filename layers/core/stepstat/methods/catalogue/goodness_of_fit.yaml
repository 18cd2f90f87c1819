family: counts
name: {en: Chi-square goodness-of-fit test, zh: χ² 拟合优度检验}
summary:
  en: Compares the shares of one variable's categories with equal or stated shares.
  zh: 检验一个分类变量的构成比是否相等，或是否符合给定的理论构成比。
roles:
  outcome: {use: category, varies: false}
options:
  # They are not the column's levels, since a category that no one has still counts.
  categories:
    type: levels
    label: {en: "Every category, in order", zh: 全部类别（按顺序）}
    told: {en: "The categories are, in order: {value}.", zh: "各类别依次为：{value}。"}
  expected:
    type: numbers
    above: 0
    needs: [categories]
    label: {en: Expected share of each category, zh: 各类别的理论构成比}
    help:
      en: Proportions, percentages or a ratio such as 9, 3, 3, 1. Left out, the shares are equal.
      zh: 可填小数、百分数或比例（如 9、3、3、1）。不指定时各类别相等。
    told: {en: "Their expected shares are in the ratio {value}.", zh: "理论构成比之比为 {value}。"}
assumptions:
  - {en: Each row is a different subject., zh: 每行来自不同的受试者。}
  - {en: "The expected shares, equal unless stated, do not come from these data.", zh: 理论构成比（默认各类相等）并非由本数据估计。}
guards: [independent_rows]
example: {outcome: subtype}
tested_against: SciPy chisquare, binomtest and multinomial
asked:
  names: >-
    chi square goodness of fit, goodness of fit chi square, one sample chi square, 卡方拟合优度, 拟合优度卡方,
    单样本卡方, 适合性检验
  jobs: goodness of fit, 拟合优度
  covers: [ST_CHI_SQUARE]
  questions: [Chi-square goodness-of-fit test of subtype, 对subtype做卡方拟合优度检验]
