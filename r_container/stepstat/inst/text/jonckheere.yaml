name: {en: "Jonckheere-Terpstra test", zh: "Jonckheere-Terpstra 检验"}
method_exact:
  en: "A trend across the ordered groups ({order}) was tested by the exact, two-sided Jonckheere-Terpstra test."
  zh: "有序各组（{order}）间的趋势采用双侧 Jonckheere-Terpstra 精确检验。"
  topic: comparison
  cites: [jonckheere1954]
method_normal:
  en: "A trend across the ordered groups ({order}) was tested by the two-sided Jonckheere-Terpstra test, with the normal approximation, corrected for ties and not for continuity."
  zh: "有序各组（{order}）间的趋势采用双侧 Jonckheere-Terpstra 检验（正态近似，作相同秩校正，未作连续性校正）。"
  topic: comparison
  cites: [jonckheere1954]
effect:
  en: "With the groups in the order {order}, the probability that a value from a later group exceeds one from an earlier group was {share}. Above one half, values tend to rise; below it, to fall."
  zh: "按 {order} 的顺序，靠后组的数值大于靠前组的概率为 {share}；大于 0.5 表示呈上升趋势，小于 0.5 表示呈下降趋势。"
note:
  en: "J counts the pairs in which the later group has the higher value, and a tie as half. The normal approximation gives {p}."
  zh: "J 为靠后组数值较大的对子数，相等者计 0.5。正态近似 {p}。"
check:
  en: "The test assumes that the groups' order was fixed in advance. The probability's interval uses the infinitesimal jackknife on the logit scale."
  zh: "该检验假定各组顺序已事先确定。概率的置信区间采用 logit 尺度上的无穷小刀切法。"
unordered:
  en: "The order of {column} is not known, and {order} may be only alphabetical. List its levels from lowest to highest."
  zh: "{column} 的顺序未知，{order} 可能只是按字母排列。请由低到高列出各水平。"
not_monotonic:
  en: "Values rose between some groups and fell between others, so one trend describes them poorly. Use the Kruskal-Wallis test."
  zh: "数值在部分组间上升、部分组间下降，不宜用单一趋势描述。请改用 Kruskal-Wallis 检验。"
small_groups:
  en: "A group has fewer than five values, so the interval and the normal approximation are rough. Merge neighbouring groups if that makes sense."
  zh: "有的组不足 5 例，置信区间和正态近似不够准确。如专业上合理，可合并相邻的组。"
