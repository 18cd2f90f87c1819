# Equivalence.
difference: {en: difference, zh: 差值}
ratio: {en: hazard ratio, zh: 风险比}
test: {en: two one-sided tests, zh: 双单侧检验}
method:
  en: "Equivalence in the {measure} was assessed by two one-sided tests, each at the {alpha} level: it was concluded if the {level}% confidence interval of the {contrast} lay within the margins of {margins}."
  zh: "{measure}的等效性采用双单侧检验，每侧检验水准为 {alpha}：{contrast}的 {level}% 置信区间完全位于界值（{margins}）之内时判定为等效。"
welch:
  en: "The equivalence interval and tests for means used Welch's method."
  zh: "均数差的等效性区间和检验采用 Welch 法。"
  topic: comparison
  cites: [welch1947]
score:
  en: "The equivalence interval and tests for proportions used the Miettinen-Nurminen score method."
  zh: "率差的等效性区间和检验采用 Miettinen-Nurminen 得分法。"
  topic: comparison
  cites: [miettinen1985]
wald:
  en: "The equivalence interval and tests for proportions used the Wald method."
  zh: "率差的等效性区间和检验采用 Wald 法。"
  topic: comparison
shown:
  en: "The {level}% confidence interval of the {contrast} ({limits}) lay within the margins of {margins}, so equivalence was shown ({p} for equivalence)."
  zh: "{contrast}的 {level}% 置信区间（{limits}）完全位于界值（{margins}）之内，等效性成立（等效性检验 {p}）。"
not_shown:
  en: "The {level}% confidence interval of the {contrast} ({limits}) reached beyond the margins of {margins}, so equivalence was not shown ({p} for equivalence)."
  zh: "{contrast}的 {level}% 置信区间（{limits}）超出界值（{margins}），未能证明等效（等效性检验 {p}）。"
outside:
  en: "The {level}% confidence interval of the {contrast} ({limits}) lay wholly outside the margins of {margins}, so the groups differed by more than the margin ({p} for equivalence)."
  zh: "{contrast}的 {level}% 置信区间（{limits}）完全位于界值（{margins}）之外，两组的差距超过界值（等效性检验 {p}）。"
title: {en: "Equivalence analysis of the {measure}", zh: "{measure}的等效性分析"}
interval: {en: "{level}% CI of the tests", zh: "检验所用的 {level}% CI"}
p_lower: {en: "P, lower margin", zh: 下界 P 值}
p_upper: {en: "P, upper margin", zh: 上界 P 值}
note:
  en: "The {contrast} sets {new} against {standard}. The margins are {margins}. Each P value is one-sided, and the larger is that for equivalence."
  zh: "{contrast}为 {new} 相对于 {standard}，界值为 {margins}。两个 P 值均为单侧，较大者即等效性检验的 P 值。"
figure:
  en: "The point is the {contrast} and the line its {level}% confidence interval. The shaded areas lie beyond the margins."
  zh: "圆点为{contrast}，横线为其 {level}% 置信区间。阴影区域位于界值之外。"
margin_not_ratio:
  en: "With a follow-up time, the margin is a hazard ratio above 1. For margins of 0.8 to 1.25, give 1.25."
  zh: "有随访时间时，界值是大于 1 的风险比。界值为 0.8～1.25 时请填 1.25。"
