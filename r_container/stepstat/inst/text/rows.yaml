# Who was analysed.
analysed_all: {en: "The analysis included all {used} {unit}.", zh: "全部 {used} {unit}均纳入分析。"}
analysed:
  en: "The analysis included {used} of {available} {unit}."
  zh: "{available} {unit}中，{used} {unit}纳入分析。"
counted:
  en: "Each row of the file stands for the number of people in {column}."
  zh: "文件中每行代表的人数由 {column} 给出。"
subset_of_rows:
  en: "Of {all} observations, {kept} were in the subset ({subset})."
  zh: "全部 {all} 条记录中，{kept} 条属于该亚组（{subset}）。"
subset_of_studies:
  en: "Of {all} studies, {kept} were in the subset ({subset})."
  zh: "全部 {all} 项研究中，{kept} 项属于该亚组（{subset}）。"
excluded_studies: {en: "We excluded {count} {reason}.", zh: "排除 {count} 项（{reason}）。"}
studies: {en: "studies", zh: "项研究"}
subset_of_people:
  en: "Of {all} participants, {kept} were in the subset ({subset})."
  zh: "全部 {all} 例中，{kept} 例属于该亚组（{subset}）。"
people: {en: "participants", zh: "例"}
rows: {en: "observations", zh: "条记录"}
pairs: {en: "pairs", zh: "对"}
subjects: {en: "participants", zh: "例"}
