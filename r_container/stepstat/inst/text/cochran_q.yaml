name: {en: "Cochran's Q test", zh: "Cochran Q 检验"}
method:
  en: "Several matched proportions were compared by Cochran's Q test, and pairs of them by McNemar's exact test, with Tango's interval for their difference."
  zh: "多个相关样本率的比较采用 Cochran Q 检验，两两比较采用 McNemar 精确检验，率差的置信区间采用 Tango 法。"
  topic: comparison
  cites: [cochran1950, tango1998]
share: {en: "{share} for {name}", zh: "{name} 为 {share}"}
differ:
  en: "Among {n} subjects, the proportion with {event} was {shares}; these differed (Cochran's Q = {q}, df = {df}; {p})."
  zh: "{n} 例受试者中 {event} 的比例：{shares}，差异有统计学意义（Cochran Q = {q}，df = {df}，{p}）。"
alike:
  en: "Among {n} subjects, the proportion with {event} was {shares}; these did not differ significantly (Cochran's Q = {q}, df = {df}; {p})."
  zh: "{n} 例受试者中 {event} 的比例：{shares}，差异无统计学意义（Cochran Q = {q}，df = {df}，{p}）。"
check:
  en: "The test rests on the {count} subjects whose results were not all the same."
  zh: "检验依据的是各次结果不全相同的 {count} 例受试者。"
few_subjects:
  en: "Few subjects had results that differed, so the P value of Q is rough. Rely on the exact pairwise tests."
  zh: "各次结果不全相同的受试者较少，Q 检验的 P 值不够准确。请以两两比较的精确检验为准。"
no_changes:
  en: "Every subject has the same result under all conditions, so there is nothing to test. Check that the measurements are not copies of one another."
  zh: "每例受试者在各条件下的结果都相同，无法检验。请核对各次测量是否互为副本。"
