holm: {en: Holm's method, zh: Holm 法}
bonferroni: {en: Bonferroni's method, zh: Bonferroni 法}
sidak: {en: Šidák's single-step method, zh: Šidák 单步法}
hochberg: {en: Hochberg's method, zh: Hochberg 法}
hommel: {en: Hommel's method, zh: Hommel 法}
bh: {en: the Benjamini-Hochberg method, zh: Benjamini-Hochberg 法}
by: {en: the Benjamini-Yekutieli method, zh: Benjamini-Yekutieli 法}
method_family:
  en: "P values were adjusted for {tests} tests by {method}, to control the family-wise error rate at {alpha}."
  zh: "采用 {method}对 {tests} 个检验的 P 值作校正，将总体 Ⅰ 类错误率控制在 {alpha}。"
method_fdr:
  en: "P values were adjusted for {tests} tests by {method}, to control the false discovery rate at {alpha}."
  zh: "采用 {method}对 {tests} 个检验的 P 值作校正，将错误发现率控制在 {alpha}。"
result:
  en: "Of {tests} tests, {kept} had a P value of {alpha} or less after adjustment by {method}, compared with {before} before it."
  zh: "{tests} 个检验中，经 {method}校正后 P 值不大于 {alpha} 的有 {kept} 个，校正前为 {before} 个。"
title: {en: "P values adjusted by {method}", zh: "{method}校正的 P 值"}
test: {en: Test, zh: 检验}
adjusted: {en: Adjusted P value, zh: 校正后 P 值}
significant: {en: "At or below {alpha}", zh: "不大于 {alpha}"}
is: {en: "Yes", zh: 是}
not: {en: "No", zh: 否}
any_dependence:
  en: "The method holds however the tests are correlated."
  zh: "无论各检验之间如何相关，该方法均适用。"
dependence:
  en: "The method assumes that the tests are independent or positively correlated."
  zh: "该方法假定各检验相互独立或呈正相关。"
whole_family:
  en: "The adjustment is too weak if any test that was done has been left out."
  zh: "若遗漏了已做的检验，校正将不充分。"
zero:
  en: "A P value of 0 is a rounded one, as in SPSS's “.000”, and its adjusted value is too small. Give it with more decimals, or as 0.0005."
  zh: "P 值为 0 是舍入的结果（如 SPSS 的“.000”），其校正值会偏小。请给出更多小数位，或按 0.0005 填写。"
one_test:
  en: "One P value needs no adjustment. Give the P values of all the tests."
  zh: "单个 P 值无需校正。请给出全部检验的 P 值。"
