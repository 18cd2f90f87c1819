method:
  en: "The meta-analysis was repeated with each study left out in turn."
  zh: "逐一剔除各研究后重复 Meta 分析。"
method_cumulative:
  en: "A cumulative meta-analysis added the studies in order of year, and of name within a year."
  zh: "按年份顺序（同年按名称）依次纳入各研究，作累积 Meta 分析。"
result:
  en: "With one study left out at a time, the pooled {measure} ranged from {lowest} (without {first}) to {highest} (without {last}), against {whole} with all studies."
  zh: "逐一剔除各研究后，合并{measure}介于 {lowest}（剔除 {first}）与 {highest}（剔除 {last}）之间；纳入全部研究时为 {whole}。"
all: {en: "All studies", zh: "全部研究"}
without_title: {en: "pooled {measure} with each study left out", zh: "逐一剔除各研究后的合并{measure}"}
without_heading: {en: "Study left out", zh: "剔除的研究"}
without_key:
  en: "Each row pools all the other studies. Lines are 95% confidence intervals."
  zh: "每行为其余全部研究的合并结果，横线为 95% 置信区间。"
cumulative_title: {en: "cumulative meta-analysis of the {measure}", zh: "{measure}的累积 Meta 分析"}
cumulative_heading: {en: "Study added", zh: "加入的研究"}
cumulative_key:
  en: "Each row pools that study and all earlier ones. Lines are 95% confidence intervals, not adjusted for repeated looks."
  zh: "每行为该研究及此前全部研究的合并结果。横线为 95% 置信区间，未校正重复分析。"
no_year:
  en: "For a cumulative meta-analysis, give the column with each study’s year."
  zh: "如需累积 Meta 分析，请指定各研究年份所在的列。"
undated:
  en: "There is no cumulative meta-analysis, because the year is missing for {studies}. Fill it in."
  zh: "{studies} 缺少年份，故未作累积 Meta 分析。请补填年份。"
fragile:
  en: "Leaving out one study ({studies}) moved the P value across 0.05. Report that the conclusion depends on it."
  zh: "剔除单项研究（{studies}）即可使 P 值跨过 0.05。请说明结论依赖于个别研究。"
