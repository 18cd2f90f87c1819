family: survival
name: {en: Win ratio, zh: 胜率比}
summary:
  en: Compares every treated patient with every control on outcomes in order of importance, such as death, then admission, then a score.
  zh: 按结局的重要性顺序（如死亡、住院、评分），将治疗组与对照组的患者逐对比较。
roles:
  group: {}
  time:
    label: {en: Time to the most important event or to censoring, zh: 至最重要事件或删失的时间}
  outcome:
    use: category
    label: {en: Most important event, zh: 最重要的事件}
  second_outcome:
    use: category
    required: false
    varies: false
    needs: [second_time]
    label: {en: Second event, zh: 第二位的事件}
  second_time:
    use: number
    required: false
    varies: false
    described: true
    needs: [second_outcome]
    label: {en: Time to the second event, zh: 至第二位事件的时间}
    help:
      en: In the same unit as the first. It may be blank for those without the event, who are then followed to the first time.
      zh: 单位与前一时间相同。未发生该事件者可留空，此时按前一时间删失。
  score:
    use: number
    required: false
    varies: false
    described: true
    label: {en: Measurement that decides last, zh: 最后比较的测量指标}
    help:
      en: A pair in which either value is missing stays tied.
      zh: 任一方缺失时，该对记为平局。
options:
  levels:
    most: 2
    label: {en: "The treatment, then the control", zh: 治疗组和对照组（按此顺序）}
  event:
    required: true
    help: {en: "A harmful event: to have it sooner is to lose.", zh: 须为不良事件，先发生者为负。}
  second_event:
    type: event
    of: [second_outcome]
    required: true
    label: {en: Level of the second event, zh: 第二位事件的事件水平}
  direction:
    type: choice
    required: true
    choices: [higher, lower]
    needs: [score]
    label: {en: Whether a higher or a lower measurement is better, zh: 测量指标是越高越好还是越低越好}
  least_difference:
    type: number
    above: 0
    needs: [score]
    label: {en: Least difference in the measurement that wins, zh: 判定胜负所需的最小差值}
assumptions:
  - {en: "The events are harmful, and their order was fixed in advance.", zh: 各事件均为不良事件，且其顺序已预先确定。}
  - {en: Censoring is unrelated to prognosis and alike in both groups., zh: 删失与预后无关，且两组的删失情况相近。}
guards: [independent_rows]
example:
  {group: arm, time: followup, outcome: died, second_outcome: admitted, second_time: admitted_at, score: walk, direction: higher}
example_table: ranked_outcomes
tested_against: all pairs and their U-statistics, in NumPy
asked:
  names: win ratio, win odds, hierarchical composite, generalised pairwise comparison, generalized pairwise comparison, 胜率比, 赢率, 胜比, 赢比
  gives: [survival]
