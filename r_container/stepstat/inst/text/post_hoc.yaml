tukey: {en: "the Tukey-Kramer method", zh: "Tukey-Kramer 法"}
games_howell: {en: "the Games-Howell method", zh: "Games-Howell 法"}
dunnett: {en: "Dunnett's method", zh: "Dunnett 法"}
snk: {en: "the Student-Newman-Keuls method", zh: "SNK-q 法"}
lsd: {en: "the least significant difference method", zh: "LSD-t 法"}
bonferroni: {en: "Bonferroni's method", zh: "Bonferroni 法"}
sidak: {en: "Šidák's method", zh: "Šidák 法"}
scheffe: {en: "Scheffé's method", zh: "Scheffé 法"}
tamhane: {en: "Tamhane's T2 method", zh: "Tamhane T2 法"}
method_tukey:
  en: "Pairs of means were compared by the Tukey-Kramer method."
  zh: "均数的两两比较采用 Tukey-Kramer 法。"
  topic: comparison
  cites: [kramer1956]
method_games_howell:
  en: "Pairs of means were compared by the Games-Howell method."
  zh: "均数的两两比较采用 Games-Howell 法。"
  topic: comparison
  cites: [games1976]
method_dunnett:
  en: "Each mean was compared with that of the control by Dunnett's two-sided, single-step test."
  zh: "各组与对照组均数的比较采用双侧单步 Dunnett-t 检验。"
  topic: comparison
  cites: [dunnett1955]
method_snk:
  en: "Pairs of means were compared by the stepwise Student-Newman-Keuls method, with each pair's own group sizes."
  zh: "均数的两两比较采用逐步的 SNK-q 检验，标准误按所比较两组的例数计算。"
  topic: comparison
method_lsd:
  en: "Pairs of means were compared by Fisher's least significant difference method, with the variance pooled over all groups and no adjustment for multiplicity."
  zh: "均数的两两比较采用 LSD-t 检验，使用各组的合并方差，未作多重比较校正。"
  topic: comparison
method_bonferroni:
  en: "Pairs of means were compared by t tests with the variance pooled over all groups and Bonferroni's adjustment."
  zh: "均数的两两比较采用基于各组合并方差的 t 检验，并以 Bonferroni 法校正。"
  topic: comparison
method_sidak:
  en: "Pairs of means were compared by t tests with the variance pooled over all groups and Šidák's adjustment."
  zh: "均数的两两比较采用基于各组合并方差的 t 检验，并以 Šidák 法校正。"
  topic: comparison
method_scheffe:
  en: "Pairs of means were compared by Scheffé's method."
  zh: "均数的两两比较采用 Scheffé 法。"
  topic: comparison
method_tamhane:
  en: "Pairs of means were compared by Tamhane's T2 method, which does not assume equal variances."
  zh: "均数的两两比较采用不假定方差齐的 Tamhane T2 法。"
  topic: comparison
note_adjusted:
  en: "The intervals and P values of these comparisons are adjusted by {test}."
  zh: "各项比较的置信区间和 P 值均已用 {test}校正。"
note_lsd:
  en: "These comparisons use {test}, which adjusts neither the intervals nor the P values."
  zh: "各项比较采用 {test}，置信区间和 P 值均未校正。"
note_snk:
  en: "The P values of these comparisons are adjusted by {test}; the intervals are not."
  zh: "各项比较的 P 值以 {test}校正，置信区间未校正。"
overall:
  en: "Across all groups, {test} gave F({df1}, {df2}) = {f} ({p})."
  zh: "各组总体比较采用 {test}，F({df1}, {df2}) = {f}，{p}。"
liberal:
  en: "In this setting, {test} can find a false difference more than 5% of the time. Confirm the differences by Tukey's method."
  zh: "在此情形下，{test}出现假阳性的概率可超过 5%。请用 Tukey 法核实。"
use_tukey: {en: "Use Tukey's method", zh: "改用 Tukey 法"}
use_games_howell: {en: "Use the Games-Howell method", zh: "改用 Games-Howell 法"}
advise_games_howell:
  en: "Use the Games-Howell method, which does not."
  zh: "建议改用不要求方差齐的 Games-Howell 法。"
control_left_out:
  en: "The control is not among the levels compared. Add it to them, or choose another control."
  zh: "对照组不在所比较的水平之中。请将其加入，或另选对照组。"
