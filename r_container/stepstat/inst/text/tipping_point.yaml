method_once:
  en: "For a tipping-point analysis, missing outcomes were imputed {count} times by Bayesian linear regression on the arm and any covariates, assuming that they were missing at random."
  zh: "临界点分析先假定随机缺失，以组别及协变量为自变量，用贝叶斯线性回归对缺失的结局插补 {count} 次。"
  topic: missing
method_visits:
  en: "For a tipping-point analysis, missing outcomes were imputed {count} times by Bayesian linear regression on the arm, any covariates and the other visits, assuming that they were missing at random."
  zh: "临界点分析先假定随机缺失，以组别、协变量及其他访视的结局为自变量，用贝叶斯线性回归对缺失的结局插补 {count} 次。"
  topic: missing
method:
  en: "A shift was then added to every imputed value of the compared outcome in one arm, and increased until the P value crossed 0.05. Each data set was analysed by linear regression on the arm and any covariates, and the results were pooled by Rubin's rules with Barnard and Rubin's degrees of freedom."
  zh: "随后对一组中所比较结局的全部插补值加上偏移量，并逐步增大，直至 P 值越过 0.05。各数据集用含组别及协变量的线性回归分析，按 Rubin 法则合并，自由度用 Barnard-Rubin 法计算。"
  topic: missing
  cites: [rubin1987, barnard1999]
at: {en: "{outcome} {where}", zh: "{where}的 {outcome}"}
missing: {en: "{outcome} was missing, and was imputed, for {counts}.", zh: "{outcome} 缺失并经插补者：{counts}。"}
missing_in: {en: "{missing} of {n} {group}", zh: "{group} {n} 例中有 {missing} 例"}
higher: {en: higher, zh: 高}
lower: {en: lower, zh: 低}
start:
  en: "{contrast} in {outcome} was {difference} when missing values were imputed as missing at random."
  zh: "按随机缺失假定插补后，{outcome} 的差值（{contrast}）为 {difference}。"
lost:
  en: "The difference ceased to be statistically significant if the missing values of {outcome} {group} were on average {size} {direction} than imputed ({sds} standard deviations of the observed values)."
  zh: "若 {group} 缺失的 {outcome} 比插补值平均{direction} {size}（相当于实测值标准差的 {sds} 倍），组间差异即不再有统计学意义。"
gained:
  en: "The difference became statistically significant only if the missing values of {outcome} {group} were on average {size} {direction} than imputed ({sds} standard deviations of the observed values)."
  zh: "只有当 {group} 缺失的 {outcome} 比插补值平均{direction} {size}（相当于实测值标准差的 {sds} 倍）时，组间差异才有统计学意义。"
never_lost:
  en: "The difference stayed statistically significant even if the missing values of {outcome} {group} were up to ten standard deviations {direction} than imputed."
  zh: "即使 {group} 缺失的 {outcome} 比插补值{direction}达 10 个标准差，组间差异仍有统计学意义。"
never_gained:
  en: "The difference did not become statistically significant even if the missing values of {outcome} {group} were up to ten standard deviations {direction} than imputed."
  zh: "即使 {group} 缺失的 {outcome} 比插补值{direction}达 10 个标准差，组间差异仍无统计学意义。"
table: {en: "Tipping-point analysis of {outcome}", zh: "{outcome} 的临界点分析"}
shift: {en: "shift {group}", zh: "{group} 的偏移量"}
note:
  en: "{contrast} is shown. A shift of zero assumes that values are missing at random. The other differences follow a shift of the imputed values {group}."
  zh: "所示为对 {group} 的插补值加上各偏移量后的差值（{contrast}）。偏移量为 0 即假定随机缺失。"
grid: {en: "P values for {outcome} when both arms are shifted", zh: "两组同时偏移时 {outcome} 组间比较的 P 值"}
grid_note:
  en: "Rows are shifts of the imputed values {group}, and columns are shifts {other}."
  zh: "各行为 {group} 插补值的偏移量，各列为 {other} 插补值的偏移量。"
figure_note: {en: "Bars are 95% confidence intervals.", zh: "误差线为 95% 置信区间。"}
error:
  en: "The Monte Carlo standard error of the difference was {error}. Whether a shift is plausible is a clinical judgement."
  zh: "差值的蒙特卡洛标准误为 {error}。偏移量是否可能出现，需结合临床判断。"
nothing_missing:
  en: "No value of {outcome} is missing at the time of the comparison, so there is nothing to shift. Keep a row, with a blank outcome, for each participant who was lost."
  zh: "在比较的时点上 {outcome} 没有缺失，无需作临界点分析。若有失访者，请为其保留一行并将结局留空。"
too_few:
  en: "Too few values of {outcome} were observed, in all or in some arm or category, to impute the rest. Use fewer covariates or visits, or merge rare categories."
  zh: "{outcome} 的实测值太少（总体或某一组别、类别中），不足以插补其余的值。请减少协变量或访视，或合并例数过少的类别。"
