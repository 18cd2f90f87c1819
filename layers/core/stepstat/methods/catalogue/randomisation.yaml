family: design
name: {en: Randomisation list, zh: 随机分配表}
summary:
  en: The order in which a trial's participants are assigned to its arms, in permuted blocks and by stratum. It needs no data.
  zh: 生成临床试验的随机分配序列，可按区组和分层生成，无需数据。
counts: false
random: true
options:
  n:
    type: integer
    required: true
    at_least: 2
    at_most: 5000
    label: {en: Participants (in each stratum), zh: 例数（分层时为每层例数）}
    help:
      en: With strata, allow for the most that any one could recruit.
      zh: 分层时，请按单层可能入组的最大例数填写。
  arms: {type: names, most: 10, label: {en: Arms (A and B unless given), zh: 各组名称（默认 A、B）}}
  allocation:
    type: series
    most: 10
    at_least: 1
    at_most: 20
    label: {en: "Allocation ratio, such as 2 1 (equal unless given)", zh: 分配比，如 2 1（默认相等）}
  scheme:
    type: choice
    choices: [blocks, complete, simple]
    default: blocks
    choice_labels:
      blocks: {en: permuted blocks, zh: 区组随机}
      complete: {en: "one shuffle, with fixed group sizes", zh: 完全随机（各组例数固定）}
      simple: {en: "simple, as by tossing a coin", zh: 简单随机（如抛硬币）}
    label: {en: Scheme, zh: 随机方法}
  block_sizes:
    type: series
    most: 10
    at_least: 2
    at_most: 200
    excludes: [scheme=complete, scheme=simple]
    label: {en: Block sizes, zh: 区组长度}
    help:
      en: Each block's size is drawn from these. Left out, they are 2 and 3 times the sum of the ratio.
      zh: 各区组的长度从中随机抽取。默认为分配比之和的 2 倍和 3 倍。
  stratum_names:
    type: names
    most: 100
    label: {en: "Strata, each with its own list", zh: 各层名称（每层单独生成）}
    help: {en: "With several factors, name each combination.", zh: 有多个分层因素时，请列出每一种组合。}
  seed:
    type: integer
    is_seed: true
    at_least: 1
    at_most: 2147483647
    label: {en: Seed, zh: 随机种子}
    help:
      en: Leave it out for a new list, and a seed is drawn and recorded. Give it only to make an earlier list again.
      zh: 生成新表时请留空，系统会抽取并记录种子。仅在重现已有的分配表时填写。
assumptions:
  - {en: "Those who enrol participants cannot see the list, its seed or its block sizes.", zh: 负责入组者看不到分配表、种子和区组长度。}
example: {n: 24, arms: [Drug, Placebo], stratum_names: [East, West]}
tested_against: counts of its balance, and SciPy chisquare for its uniformity
asked:
  names: >-
    randomisation list, randomization list, randomisation schedule, randomization schedule,
    randomisation sequence, randomization sequence, allocation sequence, block randomisation,
    block randomization, stratified randomisation, stratified randomization, 随机分组表, 随机数字表, 随机序列,
    随机化列表, 区组随机, 区组随机化, 分层区组随机
