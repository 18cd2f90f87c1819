name: {en: "two-sample Kolmogorov-Smirnov test", zh: "两样本 Kolmogorov-Smirnov 检验"}
method_exact:
  en: "Two distributions were compared by the exact, two-sided Kolmogorov-Smirnov test."
  zh: "两组分布的比较采用双侧 Kolmogorov-Smirnov 精确检验。"
  topic: comparison
method_asymptotic:
  en: "Two distributions were compared by the two-sided Kolmogorov-Smirnov test, with its large-sample P value."
  zh: "两组分布的比较采用双侧 Kolmogorov-Smirnov 检验（渐近 P 值）。"
  topic: comparison
differ:
  en: "The distribution of {outcome} differed between {first} and {second} (Kolmogorov-Smirnov D = {d}; {p})."
  zh: "{first} 与 {second} 的 {outcome} 分布不同，差异有统计学意义（Kolmogorov-Smirnov D = {d}，{p}）。"
alike:
  en: "The distribution of {outcome} did not differ significantly between {first} and {second} (Kolmogorov-Smirnov D = {d}; {p})."
  zh: "{first} 与 {second} 的 {outcome} 分布差异无统计学意义（Kolmogorov-Smirnov D = {d}，{p}）。"
note:
  en: "D and P compare the whole distributions, and the difference only their locations. The large-sample test gives Z = {z} and {p}."
  zh: "D 和 P 值比较的是整个分布，差值只反映位置。渐近检验 Z = {z}，{p}。"
check:
  en: "There were {count} distinct values. This test compares two groups with each other, and is no test of normality."
  zh: "共有 {count} 个不同的取值。该检验比较的是两组之间的分布，不是正态性检验。"
ties:
  en: "Many values are tied, which makes the large-sample P value too large. For scores with few values, use the Mann-Whitney test."
  zh: "相同值较多，渐近 P 值偏大。取值较少的评分请改用 Mann-Whitney U 检验。"
axis: {en: "Cumulative share (%)", zh: "累积百分比（%）"}
figure: {en: "Cumulative distribution of {outcome}", zh: "{outcome} 的累积分布"}
figure_note: {en: "D is the widest vertical gap between the curves.", zh: "D 为两条曲线间的最大垂直距离。"}
