# What kind of word a label is. Each entry is a pattern that matches a whole label in any case.
# A label of no kind goes into a frame that is grammatical for any words.
kinds:
  "yes": "y|yes|true|t|present|是|有"
  "no": "n|no|false|f|absent|none|否|无"
  # A column that sorts people into kinds, so that its 0 and 1 are not no and yes.
  sorting: >-
    (.*[ _.])?(sex|gender|race|ethnicity|group|grp|arm|type|class|category|grade|stage|score|level|
    site|centre|center|side|status|rx|trt|treat|tx|allocation|assignment|period|visit|time|method)|
    treatment|.*(overall|free|specific) survival|os|pfs|dfs|rfs|.*(生存期?|性别|组别|分组|类型|类别|分型|分级|分期|评分|状态|方式|方案|部位)
  # An outcome that does not say what happened.
  vague: >-
    (.*[ _.])?status|(the )?(event|outcome|endpoint)|.*(overall|free|specific) survival|os|pfs|dfs|
    rfs|.*(状态|生存期?)|结局|事件|结局事件|终点
  arm: >-
    (.*[ _.])?(treatment|arm|group|allocation|assignment|regimen|therapy|drug|intervention|rx|trt|
    tx|diet|dose)( .*)?|.*(组别|分组|方案|治疗|用药|术式|剂量|治疗方式|手术方式)
  # A column whose bare numbers and letters are its values: "grade 2".
  scale: >-
    (.*[ _.])?(grade|stage|score|class|level|type|group|arm|category|quartile|tertile|quintile|visit|
    week|month|day|year|period|cycle|centre|center|site|ecog|performance status|phase|wave|batch|dose)|
    .*(分级|分期|评分|等级|分型|组别|分组|中心|访视)
  tally: "(number|no\\.) of .*|parity|.*(次数|个数|数目|数量)"
  age: "age( .*)?|.* age( group)?|年龄.*"
  aging: "(maternal |paternal |mother's )?age( at .*)?|.*年龄"
  duration: "(.* )?(duration|time|stay|length)( (of|to|from|since|on|in) .*)?|.*(时间|时长|病程|天数)"
  averaged: "(mean|median|average) .*"
  singular: ".*(ss|us|is|diabetes|herpes|measles|mumps|ascites|caries|scabies|rabies|series|pancreas)"
  death: >-
    (all-cause |overall )?(death|mortality)( from any cause)?|(全因)?死亡
  # One side of a pair.
  placed: "(before|after|at|on|off|during|with|without) .*|before|after|.*[前后时]"
  moment: >-
    baseline|follow-up|discharge|admission|(week|month|day|year|visit|time|period|cycle) \w+|
    \d+ (week|month|day|year|hour)s?|基线|.*[周月天年]
  # A name that needs no label.
  readable: >-
    age|sex|gender|race|ethnicity|height|weight|smoking|diabetes|hypertension|death|treatment|
    education|income|stage|grade|albumin|bilirubin|creatinine|cholesterol|glucose|(?-i:BMI)
  sex: "(.*[ _.])?(sex|gender)|性别"
  female: "f|females?|wom[ae]n|女|女性"
  male: "m|males?|m[ae]n|男|男性"
  race: ".*\\b(race|ethnic\\w*)\\b.*|种族|民族"
  # A column whose levels are proper names.
  place: ".*\\b(race|ethnic\\w*|country|region|city|centre|center|hospital|province|nationality)\\b.*"
  person: >-
    (.*[ -])?(non)?(smoker|drinker|user|carrier|responder|survivor|case|patient|inpatient|outpatient|
    worker|nurse|adult|infant|adolescent|graduate|resident|donor|recipient|veteran|vegetarian)s?|
    girls|boys|children
  habit: "never|former|current|ever|past"
  habitual: "(current |former |daily |heavy )?(smoking|drinking)"
  lateness: "(calendar )?(week|month|day|year|visit|period)"
  smoking: ".*\\bsmok\\w*\\b.*"
  # Stands before its column: "high LDL cholesterol".
  degree: >-
    (very )?(low|high|poor|good)|medium|intermediate|normal|abnormal|elevated|raised|reduced|mild|
    moderate|severe|positive|negative|fair|excellent|unknown|early|late|advanced|small|large|partial|
    complete|adequate|inadequate|favou?rable|unfavou?rable|light|heavy|short|long|current|former|
    some|marked|
    [低中高]|正常|异常|升高|降低|偏[高低]|[阳阴]性|[轻中重]度?|良好?|差|优|不良
  # Means nothing without its column.
  generic: >-
    others?|none|both|neither|missing|not (known|stated|recorded|done)|left|right|upper|lower|middle|
    never|rarely|sometimes|often|always|daily|weekly|monthly|occasional(ly)?|same|better|worse|
    (strongly )?(dis)?agree|neutral|yes|no|absent|present|其他|其它|未知|不详|无|有|是|否|[左右双]侧?|
    从不|偶尔|经常|每天|一般
  unspecified: "other|unknown"
  # Said of a person: "who were obese".
  adjective: >-
    obese|overweight|underweight|pregnant|frail|elderly|diabetic|hypertensive|ana?emic|
    (never )?married|single|divorced|widowed|separated|retired|alive|
    (un)?employed|(un)?insured|(un)?vaccinated|(un)?exposed|(un)?treated|(pre|post)menopausal|
    physically (in)?active|(older|younger) than .*|aged .*|(on|taking|receiving|using|living) .*|
    \w+ed (with|to|in|at|by|for|on|from) .*
  question: ".*[?？]|(do|does|did|has|have|is|are|was|were|can|ever|how|doctor) .*"

# What happened, as a noun.
events:
  dead: death
  died: death
  deceased: death
  deaths: death
  expired: death
  mortality: death
  alive: survival
  survived: survival
  censored: censoring
  relapsed: relapse
  recurred: recurrence
  progressed: progression
  responded: response
  responder: response
  recovered: recovery
  improved: improvement
  cured: cure
  healed: healing
  failed: failure
  infected: infection
  admitted: admission
  readmitted: readmission
  discharged: discharge
  hospitalised: hospitalisation
  hospitalized: hospitalization
  transplanted: transplantation
  vaccinated: vaccination
  obese: obesity
  diabetic: diabetes
  hypertensive: hypertension
  depressed: depression
  pregnant: pregnancy
  frail: frailty
  malignant: malignancy
  smoker: smoking
  smokes: smoking
  smoked: smoking

units: {year: 年, yr: 年, month: 个月, week: 周, day: 天, hour: 小时, minute: 分钟, point: 分}

# A label that opens with what a person did, and its form after "did not".
verbs:
  died: die
  survived: survive
  smoked: smoke
  drank: drink
  had: have
  received: receive
  underwent: undergo
  took: take
  used: use
  developed: develop
  completed: complete
  responded: respond
  relapsed: relapse

# Words that keep their capital inside a sentence, besides possessives and pairs of names.
proper: >-
  African Alzheimer American Ann Apgar Asian Barrett Barthel Beck Bishop Black Borg Braden Breslow
  British Caprini Caucasian Charlson Chinese Clark Clavien Cobb Crohn Doppler Down Dukes
  Edinburgh Elixhauser English Epworth European Framingham French Fuhrman German Glasgow Gleason Gram
  Graves Hamilton Harris Helicobacter Hispanic Hodgkin Holter Huntington Indian Japanese Kaposi
  Karnofsky Kawasaki Killip Korean Latino Lauren Likert Mallampati Mayo Medicaid Medicare Mediterranean
  Mexican Montreal Native Nottingham Oswestry Oxford Pacific Parkinson Pittsburgh Rankin Ranson
  Raynaud Rockall Rutherford Spanish Staphylococcus Streptococcus Escherichia Clostridioides Candida
  Tanner Townsend Wells Western Whipple Wilms Monday Tuesday Wednesday Thursday Friday Saturday Sunday
  January February April June July August September October November December
