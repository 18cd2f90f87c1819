# The shapes of a question, as regular expressions over the tags of `words.yaml`. Capitals stand for `macros`.
macros:
  TURNED_DOWN: >-
    (?:instead|not) with? (?:method|ranked|paired|transform) noun? | instead variant | exclude paired
    | method (?=noun? swap (?:method|ranked)) | not multivariable (?=EDGE) | role (?=repeated)
    | instead odds
  # Three columns or more, and what divides them.
  TABULAR: >-
    col (?:(?:comma|dot|and)+ col){2} .* (?:(?:by|between|each) col|col groups)
    | (?:(?:by|between|each) col|col groups) .* col (?:(?:comma|dot|and)+ col){2}
  SETTING: "setting (?:is|of|op|in|colon|to|as|open|word|unit|swap|with|change|compare)* num percent? unit?"
  SHARE: "rate of people (?:with|is) word? col (?:with|EDGE)"
  OWNED: "(?<!mean) col close? (?:is|of|in|with|open|de|word|swap)*? (BOUND)"
  BOUND: >-
    (?: (?:between|from)? num UNIT (?:to|dash) num | between num and num | (?:op|age_op) num
    | num (?:unit|old|percent|word)? after) UNIT (?:and op num UNIT)?
  UNIT: "(?:unit|old|percent)?"
  STEP: "per (?:word? num)? (?:spread|unit|old)? affects?|num (?:spread|unit)? affects (?=in|of)"
  AGAINST: >-
    (?:versus|minus|(?<=value) is? method to?) (?:in|with|for|on|of)* (value) (?!versus)|and (value) compared
  MODIFIED: >-
    (?:effect of col (?:on|for)|dui col (?:de|rate)* effect|^ does? effect) [^stop role]*?
    (by|between|each|compare|in) (LIST) (?!role|dot|and)
  # An unknown word after a role's name, or at either end of a list of columns.
  CUED: "(role) (?:is|colon|by|for|on|with)* (word) (?!col|open|de|rows)"
  CLOSING: "(col) close? (?:comma|dot|and)+ (word) (?=BREAK|as|is role|de|dui|on|by)"
  OPENING: "(?:comma|dot|on|colon|of|for|with|role) (?=word (?:comma|dot|and)+ (col)) (word)"
  # A phrase that says whom the question is about.
  SCOPE: >-
    (?:^|stop) (?:among|in|on) (?!period comma) [^stop comma pause does method]{1,7} comma
    | (?:^|stop|pause) (?:value|cond|word|period) de? people de? inside
    | (?<!and)(?<!versus)(?<!dot)(?<!not) (?:(?:value|cond) close? de?|word de) people (?:pause|comma)
    (?![^stop]* (?:versus|rest))
    | (?<!and)(?<!versus)(?<!dot) (?:value|cond) close? de? (?:people|groups) de? inside
    | open (?:col is value|col? cond) close (?:de people|inside)
  # A column that the wording itself makes the outcome.
  OUTCOME: >-
    role (?:is|colon)? (?:col|value) | (?:col|value) (?:as|is) role | (?:FIT|odds|hazard|rate|mean|median) (?:of|for|colon) (?:col|value)
    | (?:predicts|affects|diagnose|dui|effect of LIST on|factors (?:for|of)) is? (?:col|value) | (?:col|value) de? (?:rate|factors|FIT|affected)
  VISIT: "(?<=in|on|with|only) unit num (?!unit|to|dash|and|comma num|after)"
  PAIR: "col (?:and|by|times|with|colon) col"
  LINK: "(?:is|as|colon|by|of|for|on|with|in|to|each|people|only|swap|unit)*"
  LIST: "col (?: (?:comma|dot|and|or)+ col)*"
  EDGE: "(?:comma|pause|stop|close|$)"
  BREAK: "(?:comma|pause|stop|close|and|dot|$)"
  EFFECT: "(?:effect|predicts|diagnose|RATIO)"
  RATIO: "(?:odds|hazard|risk_ratio|rate_ratio)"
  FIT: "(?:method|regress|noun|variant)"

# A pattern whose group is one word, the tags that it passes over, the word's text, and its new tag and value.
retags:
  - ["(?<=num) (and) (?!num|col)", "", "^[+]$", after, ">="]
  - ["(op) (?!num|dash|mean|median)", filler, "than|于", versus]
  - ["(op) (?!num|dash|mean|median)", filler, "", filler]
  - ["(?<!num) (dash) (?=col|word)", filler, "[~～]", affected]
  - ["(?:method|regress|screen|noun) (term)", filler, "^first$", filler]
  - ["(per) (?:people|groups)", filler, "", each]

# How a number goes with its setting, a column with its role, and two columns with their interaction.
settings: ["num percent setting (?!is|num|colon)", SETTING, "num unit? (?:is|as)? setting"]
cues:
  - "LIST (?:as|is) role (?!of)"
  - "by LIST groups? role"
  - "role LINK col (?:col+ (?=and|dot|EDGE))? (?:(?:comma|pause|dot|and|or)+ col)*"
  - "col (?:(?:and|dot) people col)+ role"
  - "LIST (?:add|to|is)? role"
interactions:
  - >-
    interaction (?:between|of|colon|for)? PAIR | col times col | col interaction with col
    | PAIR (?=(?:dui col (?:de|survival|word)*)? (?:de|does|with|each)* interaction)
  - "col (?:comma|dot) col (?:comma|and)+ interaction"

# Runs of words that make one tag, in this order.
merges:
  "not [^stop comma pause col]{0,3} normal|(?<!does) normal not": ranked
  "people with is ranked": term
  "(?:and|versus|with) people with? (?:does? not with?|censored) (?=EDGE|on|in)": rest
  "(?:and|versus|with) not (?:word|with)? de": rest

# A pattern, what its text must hold, and what a spec needs one of to meet it: a key, a family, or something that the
# method gives.
calls_for:
  # Sides to compare.
  - ["compare|versus", "", &sides group predictors exposure paired test mu null_proportion design]
  - ["^ (?:does|is) [^stop rate mean median]* (?:value people|people with value)", "", *sides]
  - ["value de? people [^stop]* does word", "", *sides]
  - [groups, "^(?:[两三四各]组|两?组间|groups|arms)$", group predictors exposure design paired]
  - ["by of|spread of col slope", "", group]
  - [filler, "(?i)post.hoc|pairwise|两两比较|多重比较|事后", group paired predictors variables]
  # A check of an assumption is not the comparison that it is named beside.
  - ["method .* compare|compare .* method", "(?i)shapiro|lilliefors|normality|正态性检验", outcome]
  - ["method .* (?:stop|comma|pause) .* compare", "(?i)levene|bartlett|方差齐性检验", ""]
  - ["method .* normal|normal .* method", "(?i)kolmogorov", variables]
  # Time to an event. The share who lived is not the share who died.
  - ["survival (?:col|and|by|between|of|in|dui|de|does|with|compare|EDGE)", "", time design]
  - [survival, "", time design group predictors variables paired]
  - ["col is role", "(?i)(?:time|follow.up|随访|随访期|时[间长])$", time]
  # Rows. A word of time before a column's name, such as 夏天, says whose values are meant.
  - ["(?:in|among|for) people only|only (?:col|value|word) de|word de (?:not|exclude) EDGE", "", filter levels]
  - ["(?:on|in|with|only) (?:unit num|period) people", "", filter]
  - ["(?:^|compare) word unit word? de? col", "^[^A-Za-z]{2}", ""]
  # Whatever stands before 中 picks rows, unless it is the whole of the data or a comparison's sides.
  - - "(?:^|stop|pause|comma|colon) [^stop pause comma colon value cond]* filler? (?:(?<!col) inside|inside (?!value\
      |num))"
    - "^.?(?!.*(?:数据|资料|研究|试验|队列|样本|表|模型|回归|分析|因素|变量|指标|这|本组|全部|所有|全体|[各两三每]|不同|[、和与]))\
      .{2,}(?:中|里|里面)$"
    - filter levels design
  # Groups under a name that is no column's.
  - ["(?:each|by|between) (?:word|unit)* word groups (?!of|open|col|colon)", "", ""]
  # A rate per time at risk.
  - - ".+ filler?"
    - "(?i)(?:person|patient|catheter|device|line|bed|ventilator|woman|child)[- ](?:time|year|month|week|day)\
      |(?:time|day|month|year)s?.at.risk|incidence density|offset|人[年月日天时](?![龄份])|发[病生]密度|[千万].{0,4}[日天年].{0,6}率"
    - &at_risk person_time time design rates_family meta_family
  - - "rate .* per num? (?:col|word|people|dash|filler)* unit"
    - "(?i)per (?:10+ |1,000 )?(?:[a-z]+[- ])?[a-z]+$"
    - *at_risk
  - ["(?:by|per) (?:col|word|people)+ unit [^stop pause]* rate", "率$", *at_risk]
  # The order that a correlation runs over.
  - - "(?:variant|correlate|repeated) (?:filler|noun|between)+ col"
    - "(?i)(?:correlat|\\(1\\)|ar.?1|structure).* (?:over|across|along) "
    - visit variables paired
  # A share with its interval is estimated, and not compared.
  - - "^ [^compare versus minus risk_ratio associate effect affects]* filler? $"
    - "(?i)(?:prevalence|proportion|percentage|rate|率|比例).*(?:\\bCIs?\\b|interval|[置可]信区间)"
    - time predictors exposure test design counts_family rates_family describe_family meta_family diagnose_family
  # "q1 to q8" is a run of columns, and not its two ends.
  - - "col (?:[^col]{0,7} col)+"
    - '(?i)([^\d\s])\d+[\s,，、]*(?:to|through|thru|[-–—~～到至]|\.{2,}|…+)[\s,，、]*[^\d\s]{0,30}\1\d'
    - paired subject derived
  # A new column, several models, a trend, robust errors, a bend.
  - ["define|cond word* as (?!role)|word is cond", "", derived cutoff]
  - ["crude [^stop]* role col [^stop]* role col", "", models]
  - - "(?:crude|role) [^stop]* col .* (?:does|add) (?:for|with|role|add|filler)* col"
    - "(?i)(?:adjust|crude).*\\b(?:then|next|finally|further(?:more)?|additionally) (?:also )?(?:for|add|adjust|with)\
      |(?:调整|校正).*(?:再|然后|进一步|最后)(?:加|调整|校正)"
    - models
  - - ".+ filler?"
    - "(?i)(?:sequential|successive|nested|incremental|progressive|hierarchical)(?:ly)? (?:adjust|models)|(?:依次|逐步|逐级\
      |逐层)(?:调整|校正|加入)|(?:minimally|partially|partly) adjusted"
    - models
  - ["by col (?:affects|compare word)", "", &slope trend predictors exposure associate_family]
  - [word|filler, "(?i)递[增减]|逐[年月级渐]|steadily|progressively|gradient", *slope]
  - [word|filler, "(?i)robust|稳健", robust cluster subject survey weights ranked]
  - [filler, "(?i)turning point|拐点", exposure]

# A wording, and the parts that the columns in its groups cannot have.
never_as:
  # A list stays together.
  "(?<=open|colon|on|noun|role) (col (?:(?:comma|dot|and)+ col){2,}) (?=close|dui|stop|comma does|$)": outcome time group
  "(?:^|noun|on|colon) col (?:and|dot) (col) (?=de|dui|stop|$)": time
  # The name that a definition gives is no column.
  "cond word? as word? (col) word": predictors group outcome
  # A cause is not the outcome, nor what is counted the groups.
  "effect of (col|value) on|risk_ratio of (value) for|(?:^|pause) (col) de effect|(col|value) dui col de effect": outcome
  "(?:odds|hazard) of [^stop comma]* for (value) versus": outcome
  "dui (col) de effect|rate of (value) (?:compare|is)": group predictors
  # A time and its status, in brackets after the name of the endpoint.
  "(?:death|survival|event) open (col (?:comma|dot|and|scale) col) close": predictors group exposure
  # One level makes no variable.
  "(?:open|comma) col (value) (?:comma|close)": predictors
  "(?<!versus)(?<!and) (value) (?:people|groups) de? (?:inside|of)": group
  # What is compared against picks no rows.
  "^ (?:compare|versus) (?:with|to)? (value) (?=swap|stop|$)": filter

# Where a method lacks a role, the first of these that it has means the same.
stand_ins:
  cluster: subject
  subject: cluster strata
  strata: subgroups
  time: person_time
  factors: predictors between
  covariates: predictors

# Sets of tags, roles and marks.
tags:
  model: regress multivariable predicts slope odds hazard rate_ratio together factors
  aims: compare associate correlate describe effect affects affected method survival rate diagnose
  beyond_a_table: paired repeated change effect affects associate correlate agree survival diagnose screen
  unplaced: term subset transform op age_op after exclude reference flip why
  skipped: filler word open close our mean median slope categorical continuous rows again
  filling: filler word is open close colon comma pause dot and or versus minus of as people groups
  verbs: affects predicts dui is de versus compare associate
  gloss: filler word death event censored not people groups is as de rate affects term
  joints: with comma pause dot and or versus minus colon reference of to inside categorical swap
  describes: filler word not num unit old period people groups with on de death rate term col inside only change
  near: filler word open close of in to as is for de by comma colon each affects does
  beyond_a_summary: compare versus minus associate correlate change paired effect affects num
  pairing: method paired change agree minus
  term_roles: predictors exposure models variables force
  single_roles: outcome time subject cluster entry weights group person_time
  harmless_roles: outcome predictors time group subject exposure
  free_marks: by split base categorical continuous predictors group outcome exposure

# The beginnings of columns' names that an endpoint is known by.
endpoints:
  os: overall survival|总生存期?|总体生存
  rfs: (?:relapse|recurrence).free survival|无复发生存[期率]?
  pfs: progression.free survival|无进展生存[期率]?
  dfs: disease.free survival|无病生存[期率]?
  efs: event.free survival|无事件生存[期率]?

# Words for groups that the question takes as known.
the_groups: [两组, 三组, 四组, 各组, 组间, 两组间, groups, arms]

# Levels that are everyday words too, words for a fall, and words that make a number a count.
common_levels: [normal, low, high, good, poor, positive, negative, none, present]
downward: [lower, fewer, less, smaller, shorter, younger, 降低, 越小, 越少]
counted: [个, 次, times, women, men]

# What each group of a pattern is: a weight as evidence of the outcome, or a mark.
frames:
  "compare rate with (col)|method to (col) LIST": [-6, split]
  "rate of (col) (?:is|compare)|(?:in|between|compare) people and (col)|does compare (col) (?=stop|$)": [6, split, 6]
  "effect of (LIST)|(?<!dui) (?<!and) (col) de effect": [-4, -3]
  "effect (?:of LIST)? on (?:rate of|survival)? (col)": [4]
  "FIT (?:of|for|colon)? (col) (?:on|from|by|with|versus|colon)": [3]
  "FIT (?:of|for) (col)": [1]
  "(?<!and) (col) (?:on|from|affected) (LIST)": [2, -1]
  "(col) affected": [2]
  "RATIO of (col)": [2]
  "RATIO for (col) (?!by|from|for)": [-1]
  "RATIO for (col) (?:by|for)|interaction between col and col on (col)": [3, 4]
  "risk_ratio in (col) (?:for|by|between|with)|does compare people (col) (?=in)": [4, 4]
  "predicts is (col)|(?<!col) dui (col) de FIT|(col) de rate does": [3, 3, 3]
  "(LIST) (?:does|is)* (?:affects|predicts|diagnose|effect) (?:rate of)? (col)": [-3, 3]
  "(?:predicts|diagnose) (col)": [2]
  "rate (?:of|with|to with?)? (col)|(col) (?:de|compare)? rate (?!to|of)": [3, 3]
  "FIT on (LIST) (?!by|between|with|in|versus)": [-2]
  "factors (?:is? associate)? (?:for|of|with|and) (col)|(col) de? regress? factors": [5, 5]
  "as role of (col)|(?:^|stop|pause) dui (col) FIT": [7, 5]
  "(LIST) dui (col) (?:de|rate|with|does|survival)* EFFECT": [-4, 4]
  "(?<!dot)(?<!and) (col) (?:pause|does)* dui (?:(LIST)|de) multivariable? FIT": [3, -3]
  "(?<!dot)(?<!and)(?<!dui) (col) de? multivariable? FIT": [2]
  "associate (?:with|to) (col) (?!and|comma col)|and (col) (?:de|does|with)* associate": [1, 1]
  "(col) (?:is|regress)* associate (?:with|to) col (?:and|comma) col|(col) and col dot": [3, 3]
  "(col (?:(?:comma|dot|and)+ col){2,}|col dot col)": [-3]
  "by does? (LIST)|(col) versus not (?!col)": [by, split]
  "(?<!col) groups (col) (?=EDGE|de|people|inside)": [split]
  "(?:each|between|among) (?:groups of?)? (col) (?!and col|dot|comma col)": [split]
  "(col) groups": [split]
  "and (col) compared|(?:^|stop) versus (col)|from (col) to col|minus (col) from col": [base, base, base, base]
  "(col) de people|(col) word? de pause|groups de (col)": [-2, -1, 2]
  "(?<!dot)(?<!and) (col) with FIT|col and (col) de trend": [2, 3]
  "(col) is? event (?=EDGE)|event is (col)": [4, 4]

# Where an unknown word would pick rows, or name a variable or a method.
slots:
  - "method (num) (?!people|groups|col)|inside pause? (each) word de"
  - "(?:only|exclude|among) (?:to|in|on|for|with|people|not|is)* (word) (?!col|rows)"
  - "(word) (?:people|groups)? (?:only|exclude|not) (?=comma|pause|stop|$)"
  - "(?:in|on) (word) (?:people|groups? BREAK)"
  - "(?:in|for|to|among) (?:people|rows) (?:with|not|is|on)+ (word|col)"
  - "rows people? (?:with|not|and)+ (word) (?!col|noun|compare|rate|rows)"
  - "rows (?:people|de)* is (word|noun) de? BREAK"
  - "(?<!our) (word) de? (?:people|groups) de? inside"
  - "(?<!our)(?<!col)(?<!each) (word) de? people de (?!open)"
  - "(?:^|stop|comma|pause) (word) people with? rows"
  - "(?:^|stop|comma|pause) people (?:with|not|to)+ (word) [^col stop]* (?:stop|$)"
  - "(?:by|each) (word) groups? (?:comma|pause|stop|and|role|in|$)"
  - "(rate) of col [^stop]* and role? (?:odds|hazard)"
  - "(?:with|versus|is from) (word) (?:stop|$)"
  - "col close? versus (word|not) by"
  - "(?:compare|of) (word) people (?=col)"
  - "(not) (?:word? people with?|with|in)? (?:col|rows|variant)"
  - "(not) word (?:de factors|on col)|col (not) (?=EDGE|role)|in (word) is"

# A word is used where the method says that it gives this, or the spec has one of these keys.
used_by:
  ranked: [derived]
  trend: [quantiles]
  paired: [subject, cluster, strata]
  weights: [survey, approach]
  repeated: [paired, subject, cluster]
  change: [paired, subject, derived, predictors, variables]
  normal: [variables, group, paired, predictors]
  regress: [predictors, exposure, variables, subgroups, screen]
  multivariable: [predictors, exposure, screen]
  interaction: [subgroups, between]
  model: [models]
  strata: [subgroups, survey, variables]
  cluster: [subject, survey]
  subgroups: [filter]
  covariates: [predictors, models, subject, design]
  odds: []
  hazard: []
  risk_ratio: []
  rate_ratio: []
  agree: []
  missing: []
  effect: [group, predictors, exposure, paired, variables, test, mu, null_proportion, design, screen]
  affects: [group, predictors, exposure, paired, variables, test, mu, null_proportion, design, screen]
  associate: [group, predictors, exposure, paired, variables, test, mu, null_proportion, design, screen]
  versus: [group, predictors, exposure, paired, variables, test, mu, null_proportion, design, screen]
  compare: [group, predictors, exposure, paired, variables, test, mu, null_proportion, design, screen]

# Regular expressions over the name of a column in lower case, or over a message.
spellings:
  follow_up: "^(?:[a-z]{0,4}[_. ]?time|os|pfs|dfs|rfs|tte|ttr)$|follow.?up(?:.?(?:time|days|months|years)|$| \\()\
    |surv\\w*.?(?:time|days|months|years)|^(?:time|days|months).?to|^(?:os|pfs|dfs|rfs|fu)[_. ]|(?:随访\
    |观察|生存)(?:时[间长]|[期天月年])|^时间"
  duration: "(?<![a-z])(?:time|duration|days|weeks|months)(?![a-z])|时[间长]|[天周月]数"
  other_time: "(?<![a-z])age|年龄|gest|孕|since|start|entry|disease|symptom|病程|症状"
  subject: "(^|[_. ])(p?id|subject|patient|child|volunteer|participant|person)$|编号$"
  set: "^(?:match\\w*[_. ]?)?(?:set|pair|stratum|strata)(?:[_. ]?id)?$|配对|匹配"
  event: "stat(?!e|in)|event|dea[dt]|died|delta|cens|re(lap|cur)|结局|死亡|复发|进展"
  given: "\\b(sex|gender|age|race|smok\\w*|education|stage|grade)\\b|性别|年龄|种族|吸烟|分[期级]"
  acquired: "smok|education|stage|grade|吸烟|分[期级]"
  design: "^(?:visit|day|week|month|episode|period|wave|id|match.*)$|访视|随访月份|编号$"
  both: "前后|父母|左右|before and after|pre and post"
  empty: "是否|有无|%|\\(.*| (?:at|in|per) .*| ps$|情况|状态|[评得]分|水平|浓度|计数|类型|[史值]|(?<![a-z])(?:is|has|any|n|num|yn|id|status\
    |score|level|count|history|use|type|group|total|flag|cat|mm|cm|kg|mg|dl|pct)(?![a-z])"
  from_baseline: "(?:over|from|since|above|on) baseline|[较比]基线"
  year: "(?i)year(?!s)|年[份度]"
  until: "(?i)^(?:time to|time until|时间|更早|更快|更晚|earlier|sooner|delay)$"

days_in: {hours: 0.041666666666666664, days: 1, weeks: 7, months: 30.416666666666668, years: 365}
units: {hours: hour|小时, days: day|天, weeks: week|周, months: month|月, years: year|年}
numerals:
  0: [zero]
  1: [one, i, ⅰ]
  2: [two, ii, ⅱ, 两]
  3: [three, iii, ⅲ]
  4: [four, iv, ⅳ]
  5: [five]
  6: [six]
  7: [seven]
  8: [eight]
  9: [nine]
  10: [ten, decade, decades]
  11: [eleven]
  12: [twelve]
  20: [twenty]
  30: [thirty]
  40: [forty]
  50: [fifty]
  60: [sixty]
  70: [seventy]
  80: [eighty]
  90: [ninety]
