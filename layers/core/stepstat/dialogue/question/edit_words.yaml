# Words that mean more after an analysis than in a question.
# `again` asks for the same once more, and `too` for one more.
filler=again: try, next, question, that for, 下一个, ditto, likewise, this time, 试试, 试一下, 接着, 这样, 照这样, 照样, 一遍,
  重做, 重跑, 这次
does=again: 再, 然后, then
filler=too: 也, 还, 还有
add=too: too, also, as well
others: the other, the others, the rest, everyone else, 其余的, 剩下的, 另一组, 另外一组, 另一半
people: students
per=after: steps, increments, 为单位, 为一个单位, 一档
per: in units of, in steps of, in increments of
reference: the baseline to, comparison group, base level, base category, 基准, 基准组, 当参考, 当参照, 对照组设, 对照组改, 对照组换,
  对照改, 对照换, 当基线
add: plus, one more, forgot, bring in, back in, back, should be in, needs to be in, alongside, on top,
  overlay, 加上, 补, 补上, 补充, 漏, 漏了, 漏掉, 进去, 进来, 上去, 带上, 多调, 回来, 加回, 放回, 纳回, 画到, 一张图上, 同一张图
swap: substitute*, 设成, 定为, 设置为, 换, 改, 替换, 替换掉, 换掉, 改放, 改看, 改按, 换做, 改做, 变成, 调成, 调到, 放宽到, 提高到, 降到
flip: the other way
exclude: nobody, no one, lose, kick out, knock out, cut out, cut the, cut those, strip, 踢出, 去了, can go, no need to, no need
  for, 不调, 别放, 出去, 取消, 撤掉
only: narrow, narrow down, narrow it down, 缩小到, on its own, on their own, by itself, 条件, 筛选, 筛
lift: 全用上, 都用上, 全都要,
  undo, regardless of, irrespective of, complete dataset, full dataset, whole dataset, unfiltered,
  unrestricted, 恢复, 恢复成, 不管, 不论, 无论
compare: 比一比, 比比
talk: explain, how do i know, plain words, plain english,
  choose, chose, chosen, rationale, reason, 依据是, 凭什么, 基于什么, 怎么选, 怎么定
filler: 再验证, 验证下, 验证一下,
  small sample, sample size is small, 样本量小, 样本量太小, 样本量不大, 行不行, 两组, 范围, prefer, suggest*, ask*, bring,
  express*, scale, maybe, perhaps, 审稿人, 要求, 建议, 直接上, 刚才, 之前, 其他不变, 其余不变, 别的不变
role=group: 分组
age_op=<: before age, under age, below age, before the age of
age_op=>: after age, over age, above age, after the age of
