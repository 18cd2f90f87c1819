# Methods that work from typed numbers.
group: {en: "Group {number}", zh: "第 {number} 组"}
row: {en: "Row {number}", zh: "第 {number} 行"}
column: {en: "Column {number}", zh: "第 {number} 列"}
test: {en: "Test {number}", zh: "检验 {number}"}
names_differ:
  en: "`{option}` needs {count} different names, one for each. Correct it, or leave it out."
  zh: "`{option}` 需要 {count} 个互不相同的名称。请更正，或留空。"
