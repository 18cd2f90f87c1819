# What clinical data usually means. Words are matched whole, in lower case, after a code in
# front, as in "1_yes", is taken off.

# Two levels have a safe event where one is in each list.
event: ["1", "true", "t", "yes", "y", dead, died, death, deceased, event, positive, pos, present, case,
        checked, 是, 有, 死亡, 死, 阳性, 发生, 病例]
non_event: ["0", "false", "f", "no", "n", alive, live, survived, living, censored, no event, none, negative,
            neg, absent, control, unchecked, 否, 无, 存活, 生存, 删失, 截尾, 阴性, 未发生, 对照]
# These only agree with the column's name, whatever that says.
plain_yes: ["1", "true", "t", "yes", "y", positive, pos, present, checked, 是, 有, 阳性]

# The reference level, in order of preference. Failing these, it is the lowest code.
reference: [control, placebo, sham, usual care, standard, untreated, 对照, 对照组, 安慰剂, 安慰剂组,
            none, never, "no", "false", absent, negative, normal, unchecked, 无, 否, 从不, 阴性, 正常]

# Words in a column's name or label. Chinese ones match anywhere in it.
names:
  # In a survival analysis, 1 in such a column may mean that there was no event.
  censoring: [censor, censored, cens, cnsr, censoring, alive, survived, survival, living, remission,
              functioning, patent, intact, retained, ongoing, still, 删失, 截尾, 存活, 生存, 在访, 通畅]
  # In such a column it does not, whoever was followed longest.
  event: [death, dead, died, event, relapse, recurrence, progression, failure, 死亡, 复发, 进展]
  count: ["n", num, number, count, counts, visits, episodes, events, attacks, seizures, falls, admissions,
          exacerbations, relapses, lesions, 次数, 个数, 数目, 例数, 发作数]
  score: [score, scale, points, index, grade, rating, vas, nrs, pain, bdi, phq, gad, hads, hamd, hama, madrs,
          cesd, mmse, nihss, haq, odi, womac, 评分, 得分, 量表, 指数, 分级, 等级]
  follow_up: [time, futime, fu, followup, follow, survtime, stime, survival, os, pfs, dfs, rfs, tte,
              随访, 生存时间, 生存期, 生存月, 生存天]
  site: [inst, institution, centre, center, site, hospital, clinic, 中心, 医院, 机构]
  outcome: [outcome, endpoint, response, responder, change, death, dead, died, mortality, event, relapse,
            recurrence, remission, result, status, 结局, 终点, 疗效, 有效, 变化, 死亡, 复发, 缓解, 转归]
  intervention: [group, grp, arm, treat, treatment, trt, rx, drug, therapy, intervention, exposure,
                 分组, 组别, 治疗, 干预, 用药, 方案, 暴露]
