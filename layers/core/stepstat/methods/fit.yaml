studies: {en: Needs one row for each study, zh: 需要每行一项研究的数据}
follow_up: {en: Needs a follow-up time, zh: 需要随访时间}
repeated: {en: Needs several rows for each person, zh: 需要每人有多行数据}
number: {en: "Needs more numeric columns: at least {count}", zh: "需要至少 {count} 个数值变量"}
category: {en: "Needs more columns of categories: at least {count}", zh: "需要至少 {count} 个分类变量"}
