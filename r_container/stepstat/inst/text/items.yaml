# What the analyses of a questionnaire's items share.
item: {en: Item, zh: 条目}
subscale: {en: "Subscale {number}", zh: "分量表 {number}"}
reversed:
  en: "The scores of {columns} were reversed by subtracting them from {total}."
  zh: "{columns} 反向计分（以 {total} 减去原始得分）。"
  topic: description
turn: {en: Reverse these items, zh: 将这些条目反向计分}
opposed:
  en: "The scores of {columns} ran against those of the other items, which lowers the estimates of reliability. If the wording is reversed, reverse the scoring."
  zh: "{columns} 的得分方向与其他条目相反，会降低信度的估计值。若为反向条目，请反向计分。"
small_sample:
  en: "With fewer than 100 participants, or fewer than 5 for each variable, loadings are unstable. Confirm the structure in a larger sample."
  zh: "样本不足 100 例或不足变量数的 5 倍，载荷不够稳定。请在更大的样本中验证该结构。"
outside:
  en: "Some values of {columns} lie outside {low} to {high}. Declare codes such as 9 or 99 as missing, or correct the range of the answers."
  zh: "{columns} 有取值超出 {low}～{high}。请将 9、99 等编码设为缺失，或更正条目的计分范围。"
constant:
  en: "There is no variation in {columns} among the complete rows. Leave such columns out, or check the filter and the missing values."
  zh: "完整数据中 {columns} 没有变异。请去掉这些列，或检查筛选条件和缺失值。"
singular:
  en: "One of {columns} can be calculated exactly from the others. Leave out any total score or repeated column."
  zh: "{columns} 中有一列可由其余各列完全算出。请去掉总分或重复的列。"
short_subscale:
  en: "Each subscale needs at least two items. Add items to it, or remove it."
  zh: "每个分量表至少需要两个条目。请补充条目或去掉该分量表。"
