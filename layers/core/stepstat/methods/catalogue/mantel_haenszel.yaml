family: counts
name: {en: Mantel-Haenszel stratified analysis, zh: Mantel-Haenszel 分层分析}
summary:
  en: Compares two groups within strata, with crude and pooled estimates, a test of homogeneity and a forest plot.
  zh: 分层比较两组，给出粗估计值与合并估计值、同质性检验和森林图。
roles:
  outcome: {use: category}
  group: {}
  strata: {like: subgroups, words: stratified, most: 3, label: {en: Strata, zh: 分层变量}}
options:
  event: {required: true}
  levels: {most: 2}
assumptions:
  - {en: Each row is a different participant., zh: 每行为不同的受试者。}
  - {en: The association is about the same in every stratum., zh: 各层的关联强度大致相同。}
guards: [independent_rows]
tested_against: "statsmodels"
example: {outcome: response, group: arm, strata: [site]}
asked:
  names: mantel haenszel, cochran mantel haenszel, cmh, mh, m h, mh合并, 分层卡方
  covers: [ST_CHI_SQUARE]
  gives: [odds, risk_ratio, timeless, agree]
