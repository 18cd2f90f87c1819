pearson: {en: "chi-square goodness-of-fit test", zh: "χ² 拟合优度检验"}
binomial: {en: "exact binomial test", zh: "精确二项检验"}
simulated: {en: "Monte Carlo goodness-of-fit test", zh: "Monte Carlo 拟合优度检验"}
contrast: {en: "Observed vs expected shares", zh: "实际与理论构成比的比较"}
method_pearson:
  en: "Observed counts were compared with expected shares by Pearson's chi-square goodness-of-fit test, without continuity correction."
  zh: "实际频数与理论构成比的比较采用 Pearson χ² 拟合优度检验，未作连续性校正。"
  topic: comparison
method_binomial:
  en: "Because an expected count was below 5, observed counts were compared with expected shares by the exact binomial test."
  zh: "因存在小于 5 的理论频数，实际频数与理论构成比的比较采用精确二项检验。"
  topic: comparison
method_simulated:
  en: "Because an expected count was below 5, observed counts were compared with expected shares by Pearson's statistic, with a P value from 100,000 simulated samples."
  zh: "因存在小于 5 的理论频数，实际频数与理论构成比的比较采用 Pearson 统计量，P 值由 10 万次模拟抽样得出。"
  topic: comparison
differ:
  en: "The distribution of {outcome} differed from the expected one ({test}, {p})."
  zh: "{outcome} 的分布与理论分布不同，差异有统计学意义（{test}，{p}）。"
alike:
  en: "The distribution of {outcome} did not differ significantly from the expected one ({test}, {p})."
  zh: "{outcome} 的分布与理论分布的差异无统计学意义（{test}，{p}）。"
share:
  en: "{share} for {label} (expected, {stated})"
  zh: "{label} 为 {share}（理论值 {stated}）"
shares: {en: "The shares were {shares}.", zh: "构成比：{shares}。"}
title: {en: "Observed and expected distribution of {outcome}", zh: "{outcome} 的实际分布与理论分布"}
observed: {en: "Observed", zh: "实际频数"}
expected: {en: "Expected", zh: "理论频数"}
observed_series: {en: "Observed", zh: "实际"}
expected_series: {en: "Expected", zh: "理论"}
observed_share: {en: "Observed, % (95% CI)", zh: "实际构成比，%（95% CI）"}
expected_share: {en: "Expected, %", zh: "理论构成比，%"}
residual: {en: "Adjusted residual", zh: "调整残差"}
axis: {en: "Share (%)", zh: "构成比（%）"}
note:
  en: "Pearson's χ² = {chi2}, df = {df}, large-sample {p}; Cohen's w = {w}. The degrees of freedom assume that the expected shares were not estimated from these data."
  zh: "Pearson χ² = {chi2}，df = {df}，渐近 {p}；Cohen w = {w}。该自由度假定理论构成比并非由本数据估计。"
check: {en: "The smallest expected count was {least}.", zh: "最小理论频数为 {least}。"}
unlisted:
  en: "The data also hold {levels}. List every category, or leave those rows out with a filter."
  zh: "数据中还有 {levels}。请列出全部类别，或用筛选条件排除这些行。"
listed_twice: {en: "A category is listed twice. List each one once.", zh: "有类别重复列出。每个类别请只列一次。"}
absent:
  en: "No one was in {levels}, which counts as zero observed. Remove it from the list if it is no real category."
  zh: "没有人属于 {levels}，其实际频数按 0 计。若并无此类别，请将其从列表中删除。"
level_count:
  en: "This test needs 2 to 50 categories and has {count}. List the categories that no one has, or merge rare ones."
  zh: "本检验需要 2～50 个类别，现有 {count} 个。请补列无人属于的类别，或合并少见的类别。"
bad_expected:
  en: "Give {count} expected shares, each above zero, in the order {order}."
  zh: "请按 {order} 的顺序给出 {count} 个大于 0 的理论构成比。"
bad_total:
  en: "The expected shares do not add up to 1. Correct them, or give a ratio such as 9, 3, 3, 1."
  zh: "理论构成比之和不等于 1。请更正，或以比例形式给出，如 9、3、3、1。"
