# Sentences that the analyses of a trial's arms and visits share.
minus: {en: "{first} minus {second}", zh: "{first} 减 {second}"}
difference: {en: Difference (95% CI), zh: 差值（95% CI）}
at_visit: {en: "at {visit}", zh: "{visit} 时"}
unadjusted_pairs:
  en: "Intervals and P values are not corrected for multiple comparisons."
  zh: "置信区间和 P 值未作多重比较校正。"
one_arm:
  en: "Only one level of {column} has complete rows. Check the filter and the missing values."
  zh: "{column} 只有一个水平有完整数据。请检查筛选条件和缺失值。"
redundant:
  en: "The effect of {columns} cannot be estimated: it is constant, or follows from the other terms. Leave it out of the covariates."
  zh: "{columns} 的效应无法估计：其取值不变，或可由模型中的其他项推出。请将其从协变量中去掉。"
confounded:
  en: "The effects of {columns} cannot be told apart in these rows. Check the columns, the filter and the missing values."
  zh: "在这些数据中，{columns} 的效应无法区分。请检查所选的列、筛选条件和缺失值。"
changes:
  en: "{column} must be the same in all rows with one {subject}, and it differs for {count}. Correct those rows, or make each ID unique. For something that does change, use a mixed model."
  zh: "{subject} 相同的各行，其 {column} 应当一致，但有 {count} 个不一致。请更正这些记录，或使编号唯一；若该变量确实会变化，请改用混合效应模型。"
twice:
  en: "{count} value(s) of {subject} have more than one row with the same {column}. Remove the duplicates, or give each subject an ID of their own."
  zh: "{subject} 有 {count} 个取值在 {column} 的同一水平下有多行。请去除重复行，或确保每名受试者的编号唯一。"
unordered:
  en: "The order in time of the levels of {column} ({visits}) is not known. List them in order under visits."
  zh: "{column} 各水平（{visits}）的先后顺序未知。请在 visits 中按顺序列出。"
use_order: {en: "Use the order {visits}", zh: "按 {visits} 的顺序"}
visit_left_out:
  en: "The main comparison is at {visit}, which is not among the visits analysed. Choose another, or add it to visits."
  zh: "主要比较所在的 {visit} 不在纳入分析的访视中。请改选其他访视，或将其加入 visits。"
fixed_visit:
  en: "At {visit}, the outcome is constant or follows exactly from the other columns. If that is the baseline, leave it out of the visits and keep it as a covariate."
  zh: "{visit} 时，结局保持不变或可由其他列精确算出。若该访视为基线，请将其从访视中去掉，只作为协变量。"
without_visit: {en: "Leave out {visit}", zh: "去掉 {visit}"}
