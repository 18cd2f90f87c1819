pearson: {en: Pearson partial correlation, zh: Pearson 偏相关系数}
spearman: {en: Spearman partial correlation, zh: Spearman 偏相关系数}
method_pearson:
  en: "The partial correlation was Pearson's correlation between the residuals of linear regressions on the covariates, with a t test and a confidence interval from Fisher's z transformation."
  zh: "偏相关系数为两变量分别对协变量作线性回归后残差的 Pearson 相关系数，采用 t 检验，置信区间基于 Fisher z 变换。"
  topic: comparison
method_spearman:
  en: "Spearman's partial correlation was the correlation between the residuals of linear regressions on the covariates, after every numeric variable was ranked, with a t test and a Bonett-Wright confidence interval."
  zh: "Spearman 偏相关系数为各数值变量排秩后，两变量分别对协变量作线性回归所得残差的相关系数，采用 t 检验，置信区间采用 Bonett-Wright 法。"
  topic: comparison
  cites: [bonett2000]
result:
  en: "With adjustment for {covariates}, the {name} between {pair} was {r} (95% CI {range}; {p}). The unadjusted correlation was {crude}."
  zh: "校正 {covariates} 后，{pair} 的 {name}为 {r}（95% CI {range}，{p}）；未校正的相关系数为 {crude}。"
title: {en: "Correlation between {pair}, before and after adjustment", zh: "校正前后 {pair} 的相关系数"}
adjustment: {en: Adjusted for, zh: 校正的变量}
none: {en: None, zh: 未校正}
df: {en: df, zh: 自由度}
figure: {en: "{pair}, adjusted for {covariates}", zh: "校正 {covariates} 后的 {pair}"}
axis_pearson: {en: "Residual of {column}", zh: "{column} 的残差"}
axis_spearman: {en: "Residual of the rank of {column}", zh: "{column} 秩次的残差"}
figure_note:
  en: Each axis shows what the covariates leave unexplained, in standard deviations of the variable.
  zh: 坐标轴为协变量未能解释的部分，以该变量的标准差为单位。
shape:
  en: "The residuals' skewness was {skews}. Numeric covariates were assumed to act in a straight line."
  zh: "残差的偏度：{skews}。假定数值型协变量的作用为线性。"
use_ranks: {en: Use ranks, zh: 改用秩次}
skewed:
  en: "The residuals were skewed, so a few values may decide the coefficient. Look at the plot, and confirm it with Spearman's partial correlation."
  zh: "残差呈偏态，少数观测值可能左右相关系数。请查看图形，并用 Spearman 偏相关加以验证。"
redundant:
  en: "Some covariates are determined by the others, and cost no degree of freedom. Remove the repeated ones; the result will not change."
  zh: "部分协变量可由其他协变量完全确定，未计入自由度。请去掉重复的协变量，结果不会改变。"
explained:
  en: "The covariates determine {columns} exactly, so nothing is left to correlate. Remove any covariate that it was calculated from."
  zh: "协变量可完全确定 {columns}，没有剩余变异可供分析。请去掉用于计算该变量的协变量。"
