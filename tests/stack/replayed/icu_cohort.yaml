# The turns and the replies are model-written. The data is Stat2Data/ICU, from Rdatasets.
- say: 我们科ICU的回顾性队列。转归1是存活出院，0是死亡，我关心的是死亡。性别0男1女，感染1有0无，入院方式1急诊0择期，收缩压mmHg，心率次/分
  replies:
  - prepare_data:
      code_book:
        转归:
          levels:
            '1': {zh: 存活出院, en: Discharged alive}
            '0': {zh: 死亡, en: Died}
          event: '0'
        性别:
          levels:
            '0': {zh: 男, en: Male}
            '1': {zh: 女, en: Female}
        感染:
          levels:
            '1': {zh: 有, en: 'Yes'}
            '0': {zh: 无, en: 'No'}
        入院方式:
          levels:
            '1': {zh: 急诊, en: Emergency}
            '0': {zh: 择期, en: Elective}
        收缩压: {unit: mmHg}
        心率: {unit: 次/分}
      quotes: {code_book: 转归1是存活出院，0是死亡，我关心的是死亡。性别0男1女，感染1有0无，入院方式1急诊0择期，收缩压mmHg，心率次/分}
  answers:
  - [study_edit, 'yes']
  card: [0 = 死亡, 事件为 0, 1 = 急诊, mmHg]
  rows: 200
- say: 未满18岁的不要。算一个休克指数，就是心率除以收缩压，然后≥1的算高，其余算正常
  replies:
  - prepare_data:
      steps:
      - op: exclude
        where: 年龄 < 18
        reason: {zh: 未满18岁, en: Younger than 18 years}
      - {op: derive, name: 休克指数, expression: 心率 / 收缩压}
      - op: cut
        name: 休克指数分组
        column: 休克指数
        at: [1]
        closed: left
        labels: [正常, 高]
      quotes: {step1: 未满18岁的不要, step2: 算一个休克指数，就是心率除以收缩压, step3: ≥1的算高，其余算正常}
  answers:
  - [study_edit, 'yes']
  card: [排除 5 例, '(≥1): 45']
  rows: 195
- say: 死亡组和存活组比一下一般资料，另外休克指数和收缩压预测死亡的ROC也做一下，收缩压是越低越危险
  replies:
  - analysis_plan:
      analyses:
      - spec:
          method: ST_TABLE_ONE
          group: 转归
          levels: ['0', '1']
          variables: [年龄, 性别, 感染, 入院方式, 收缩压, 心率, 休克指数, 休克指数分组]
        quotes: {method: 比一下一般资料, group: 死亡组和存活组, levels: 死亡组和存活组}
      - spec:
          method: ST_ROC
          outcome: 转归
          event: '0'
          predictors: [休克指数]
          direction: higher
        quotes: {method: ROC也做一下, outcome: 预测死亡, event: 预测死亡, predictors: 休克指数}
      - spec:
          method: ST_ROC
          outcome: 转归
          event: '0'
          predictors: [收缩压]
          direction: lower
        quotes: {method: ROC也做一下, outcome: 预测死亡, event: 预测死亡, predictors: 收缩压, direction: 收缩压是越低越危险}
  answers:
  - [study, 'yes']
  specs:
  - {method: ST_TABLE_ONE, group: 转归}
  - method: ST_ROC
    predictors: [休克指数]
    direction: higher
  - method: ST_ROC
    predictors: [收缩压]
    direction: lower
  manuscript: [曲线下面积为 0.637, 曲线下面积为 0.634]
- say: 休克指数高的是不是更容易死？多因素调一下年龄、性别、感染
  replies:
  - find_methods:
      codes: [ST_LOGISTIC]
  - analysis_plan:
      analyses:
      - spec:
          method: ST_LOGISTIC
          outcome: 转归
          exposure: 休克指数分组
          predictors: [年龄, 性别, 感染]
          reference: {休克指数分组: 正常}
        quotes: {outcome: 是不是更容易死, exposure: 休克指数高的, predictors: 多因素调一下年龄、性别、感染}
  answers:
  - [approval, 'yes']
  specs:
  - method: ST_LOGISTIC
    outcome: 转归
    exposure: 休克指数分组
    predictors: [年龄, 性别, 感染]
    complete: 195
  estimates:
  - [or, 休克指数分组, '1.91', '0.85', '4.25']
- say: 漏了，入院方式也要放进去
  replies:
  - analysis_plan:
      analyses:
      - edit_of: r4
        spec:
          predictors: [年龄, 性别, 感染, 入院方式]
        replaces: true
        quotes: {predictors: 入院方式也要放进去, replaces: 漏了}
  answers:
  - [approval, 'yes']
  specs:
  - method: ST_LOGISTIC
    outcome: 转归
    exposure: 休克指数分组
    predictors: [年龄, 性别, 感染, 入院方式]
  estimates:
  - [or, 休克指数分组, '1.55', '0.67', '3.59']
- say: 为啥用logistic不用cox？主任问我
  replies: [因为这份数据的结局只记录了死亡还是存活出院，没有随访时间，所以我选了适合二分类结局的 Logistic 回归。Cox 回归分析的是到事件发生的时间，需要每位患者从入 ICU 到死亡或末次随访的天数，现有数据里没有这一列。可以这样回答主任：研究终点是院内是否死亡，每位患者的转归都已明确，因此用
      Logistic 回归并报告 OR。如果想研究死亡发生的早晚，需要补充时间数据，并考虑把存活出院作为竞争事件处理。]
  reply: [没有随访时间]
- say: P大于0.05，那我能不能写休克指数跟死亡没关系
  replies: ['不能这样写，没有统计学意义只说明证据不足，并不能证明两者无关。论文里可以按休克指数分组如实报告如下。{{r5.step1.finding1}}校正后的置信区间较宽，仍不能排除有临床意义的关联。另外，死亡事件数相对于模型参数偏少，估计可能不稳定；入院方式是看到结果后加入的，需注明为事后分析。',
    另外，模型的估计可能不稳定，且模型在看到结果后作过修改，需注明为事后分析。]
  reply: [并不能证明两者无关, 1.55，95% CI 0.67～3.59]
- say: 65岁及以上的老年人里OR是多少
  replies:
  - analysis_plan:
      analyses:
      - edit_of: r5
        spec: {}
        also_where: 年龄 >= 65
        quotes: {also_where: 65岁及以上的老年人里}
  answers:
  - [approval, 'yes']
  specs:
  - method: ST_LOGISTIC
    outcome: 转归
    exposure: 休克指数分组
    predictors: [年龄, 性别, 感染, 入院方式]
    filter: 年龄 >= 65
    complete: 91
  estimates:
  - [or, 休克指数分组, '2.23', '0.72', '6.87']
- say: 再帮我查下知网上近五年类似的研究，列几篇参考文献
  replies: [我无法访问知网或其他文献库，所以没有检索，也不能凭记忆列参考文献，以免给出不存在或有误的条目。您可以在知网高级检索中用主题词“休克指数”，同时包含“ICU”或“重症”，以及“死亡”或“预后”，时间限定为近五年。万方、中华医学期刊全文数据库和
      PubMed 也可以查，英文检索词可用 shock index、intensive care 和 mortality。筛选时请留意研究人群、测量时点、截断值和校正变量是否与您的研究可比。找到后可以把摘要贴过来，我帮您比较统计方法。,
    也可以查 PubMed，英文检索词可用 shock index、intensive care 和 mortality。]
  reply: [无法访问知网]
- say: 那就写稿吧，以全部患者调了入院方式的那个模型为主要结果，老年人那个算探索性的
  replies:
  - assemble_manuscript:
      analyses:
      - {analysis: r1, title: 一般资料}
      - {analysis: r5, role: primary, title: 休克指数与死亡的多因素分析}
      - {analysis: r2, title: 休克指数预测死亡的 ROC 分析}
      - {analysis: r3, title: 收缩压预测死亡的 ROC 分析}
      - {analysis: r6, role: exploratory, title: 老年患者中的休克指数与死亡}
      choices: {language: zh, design: cohort, title: ICU 成年患者休克指数与死亡的关联：回顾性队列研究}
      quotes: {analyses: 以全部患者调了入院方式的那个模型为主要结果，老年人那个算探索性的, design: 我们科ICU的回顾性队列}
  answers:
  - [study, 'yes']
  manuscript: [排除 5 例, 入院方式（主要分析）, 1.55，95% CI 0.67～3.59, 探索性分析, 2.23，95% CI 0.72～6.87]
