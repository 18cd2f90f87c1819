# The words of a manuscript's flow diagram. A key that phrases.yaml also has replaces it.
assessed: {en: Assessed for eligibility, zh: 接受入选评估}
included: {en: Included in the study, zh: 纳入研究}
assessed_of_studies: {en: Studies assessed for eligibility, zh: 接受入选评估的研究}
included_of_studies: {en: Studies included in the review, zh: 纳入的研究}
assessed_of_periods: {en: Periods in the data file, zh: 数据文件中的时期}
included_of_periods: {en: Periods included, zh: 纳入的时期}
flow_remaining_of_studies: {en: Eligible studies, zh: 符合入选标准的研究}
flow_read: {en: Records, zh: 研究记录}
flow_read_people: {en: Participants, zh: 研究对象}
flow_people: {en: Participants, zh: 研究对象}
flow_subjects: {en: Participants, zh: 研究对象}
flow_remaining: {en: Eligible, zh: 符合入选标准}
flow_duplicates: {en: Duplicate records, zh: 重复记录}
flow_after_join: {en: Records after linkage, zh: 链接后的记录}
flow_after_append: {en: Records from all sources, zh: 各来源合计的记录}
flow_after_stack: {en: Measurements, zh: 测量记录}
flow_stacked: {en: Measurements, zh: 测量记录}
flow_after_spread: {en: Participants, zh: 研究对象}
flow_kept: {en: Met the criteria, zh: 符合分析条件}
