# The measures that prose can give a direction. For any other, the tool's own sentence is quoted.
#   none   the value that means no association
#   scale  what is higher or lower: the phrases `change_<scale>` and `quantity_<scale>`
or: {name: {en: odds ratio, zh: OR}, none: 1, scale: odds}
common_or: {name: {en: common odds ratio, zh: 共同 OR}, none: 1, scale: grade}
hr: {name: {en: hazard ratio, zh: HR}, none: 1, scale: hazard}
tr: {name: {en: time ratio, zh: 时间比}, none: 1, scale: onset}
shr:
  name: {en: subdistribution hazard ratio, zh: 次分布 HR}
  none: 1
  scale: incidence
irr: {name: {en: rate ratio, zh: IRR}, none: 1, scale: rate}
rr: {name: {en: risk ratio, zh: RR}, none: 1, scale: share}
rd: {name: {en: risk difference, zh: 率差}, none: 0, scale: share}
coef: {name: {en: coefficient, zh: β}, none: 0, scale: mean}
mean_diff: {name: {en: mean difference, zh: 均数差}, none: 0, scale: mean}
rmst_diff: {name: {en: difference, zh: 差值}, none: 0, scale: time}
shift: {name: {en: Hodges-Lehmann difference, zh: Hodges-Lehmann 位置差}, none: 0, scale: values}
r: {name: {en: Pearson correlation, zh: Pearson 相关系数}, none: 0, scale: values}
rho: {name: {en: Spearman correlation, zh: Spearman 秩相关系数}, none: 0, scale: values}
median_coef: {name: {en: difference in medians, zh: 中位数差}, none: 0, scale: median}
quantile_coef: {name: {en: difference, zh: 差值}, none: 0, scale: values}
uncensored_coef: {name: {en: Tobit coefficient, zh: Tobit 回归系数}, none: 0, scale: mean}
fold: {name: {en: ratio of geometric means, zh: 几何均数比}, none: 1, scale: values}
