# The words by which a model's text is checked. Each entry is a regular expression in which case
# and spaces are ignored (write \s for a space). `en` matches whole words; the others, anywhere.
# [\ue000-\uefff] is the name of a column or a level: see prose/names.py.

# Numbers
number:
  en: >-
    (?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]{3,5}(?<!can)teen
    |(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million|dozen)(?:s|fold|ths?)?
    |half|halve[sd]?|halving|twice|thrice|(?:doubl|tripl|quadrupl)(?:e[sd]?|ing)
    |a\s(?:third|fifth)|thirds|quarters?|fifths?|per\s?cent
  zh: '[零〇一二两三四五六七八九十百千万亿半倍]|分之|翻番'
# Conventions, labels and idioms, which state nothing about the data.
harmless_number:
  en: >-
    (?:table|figure|model|step|type|phase)s?\s\d(?![\d.]?\d)|double[-\s]\w+|[Rχη]2|2\s?[x×]\s?2
    |(?:10|ten)\sevents\s(?:per|for\seach)|[89]0%\spower
  zh: (?:[表图]|模型|第)\s?\d(?![\d.]?\d)|[12]\s?型|两两|百分[比位率点]|千万|万一|万方|半参数|零假设
  any: (?<![\d.])(?:0?\.05(?!\d)|95\s?%(?=\s?的?(?:CI|confidence|interval|置信|可信))|5\s?%(?=\s(?:level|signif)))
# The unit of a term on the log2 scale (@).
doubling:
  en: >-
    (?:each|every|per)\sdoubling(?!\s(?:of|in)\s)|doubling\s(?:of|in)\s@(?!\s?(?:hazard|risk|odds|rate|[\ue000-\uefff]))
    |@\sdiffers\sby\sa\sdoubling(?!\s(?:of|in)\s)
  zh: '@\s?每(?:翻一?[倍番]|(?:增加|升高)一倍)'
# Around a number (@), these make it a statistic, whoever supplied it.
statistic:
  en: >-
    (?:was|were|had|by)\s(?:about\s|only\s|nearly\s|[<>]\s?)?@(?![-\s](?:sided|of\sthe|groups|arms))|@\s(?:in|of|out\sof)\s@
    |most\s(?:patients|participants)\s(?:on|given|had|were|did|died)
    |@[-\s](?:times|fold|patients|participants|people|cases|events|deaths|died|(?:\w+\s)?(?:more|less|higher|lower|longer|shorter))
  zh: (?<![分作因成称设])[为达]约?\s?@|@\s?(?:[例人名成]|点@)

# Where one claim ends. Words before a `pause` may still belong to the claim after it.
stop:
  en: because(?!\sof)|so|which|but|yet|while|whereas|although|though|since
  zh: ;|:|但|因为|因此|所以|然而
pause:
  en: and
  zh: ',(?![^,]*越)|并且|而且|且|而'
# This "and" ends no claim.
between: {any: '(between\s[\ue000-\uefff]\s)and(?=\s[\ue000-\uefff])'}
# After a claim, this opens advice on the writing, which is no part of the claim.
instruction:
  en: ^\s*(?:then\s)?(?:give|report|present|describe|show|list|add|put|mention)\s(?:the|its?|both|an?)
# A clause with one of these tells how a variable was used, and not what was found.
handled:
  en: (?:in|ex)cluded|left\sout|entered|missing|recorded|measured|coded
  zh: 纳入|排除(?!了?偶然)|剔除|缺失|记录|测量|编码
design:
  en: >-
    models?|analys\w+|regression|tests?|adjust\w*|compar(?:es?|ing|ison)|references?|events?|outcomes?|exposures?|covariates?|variables?
    |columns?|confound\w+|bias\w*|intervals?|estimates?|ratios?|inconclusive|uncertain|randomi[sz]\w+|assign\w+|allocat\w+|tables?|figures?|curves?
    |cards?|plans?|manuscript|abstract|ask\w*|questions?|report|describe|weigh(?:ed)?|censor\w+|means|follow-up|cod(?:es?|ing)|labels?|levels?|you|your|I
  zh: >-
    模型|分析|回归|检验|校正|调整|比较|参照|事件|结局|暴露|变量|列|混杂|偏倚|区间|估计|比值比|风险比|不确定|随机|分配|[表图](?![明现示])|曲线|方案|论文|摘要|问题
    |报告|描述|权衡|删失|表示|随访|标签|水平|[您你我请]
# Only the user's answer on a card does these.
acted:
  en: I(?:\shave|'ve)?\s(?:(?:now|just|already|also)\s)?(?:(?:re-?)?r[au]n|excluded|updated|applied|saved|merged|completed)
  zh: (?:我已经?|已经?[为帮][您你])[^,。]{0,3}(?:运行|跑|完成|排除|剔除|更新|保存|合并)
allocation: {en: "treat\\w*|trt|rx|tx|arm"}
rule: {zh: 越.*越}
# These give a term's unit or a model's size, and no direction.
each_more:
  zh: 每(?:增加|升高|增大)\s?[1一]\s?(?:岁|年|个?单位)|(?:死亡)?事件数(?:相对于?(?:模型参数|变量数?))?偏少
better_survival: {en: "better(?=\\s(?:overall\\s)?survival)", zh: "(?<=生存)[优好](?=于)"}
worse_survival: {en: "(?:worse|poorer)(?=\\s(?:overall\\s)?survival)", zh: "(?<=生存)[差劣](?=于)"}
# The rest of such a clause is not asserted.
supposed:
  en: >-
    whether|if|unless|when|assum\w+|(?:cannot|not|\w+n't|never)\s(?:\w+\s){0,2}?
    (?:read|taken|interpreted|show|prove|establish|imply|mean|say|tell|conclude|demonstrate|proof|rule\sout|exclude)
  zh: >-
    是否|有无|有没有|能否|如果|若|假[如定设]|(?:不能|无法|不足以|不应|不)(?:据此|就此)?(?:说明|证明|推断|确定|代表|意味|等于|表示|认为|解释|排除)
# The rest of such a clause is a possibility or advice. It may not contradict a result.
hedge:
  en: (?:may|might|could|would|can|should|must)(?!\s(?:\w+\s)?(?:conclude|say|state|see|(?:write|report)\sthat))|consider|to\s(?:test|see|check|compare)
  zh: 可能(?!性)|或许|可以(?!认为|看|说|得出)|建议|应[当该]|需(?!要?(?:指出|注意的|说明|强调))|有待|则
# A clause that names no column is about this study only if it has one of these.
reported:
  en: >-
    (?:patients|group|arm)\s(?:has|have|are)
    |(?:rais|increas|decreas|reduc|lower)ed(?=\sthe)|was|were|had|did|found|showed|(?:data|results?|analysis)\sshows?|(?:the|this)\s(?:result|difference|effect)\sis|men|women
  zh: (?:增加|降低|减少|提高)了|结果|显示|发现|本研究|两组|患者|组间|均(?=[有无])|[男女]性|^\s*差异
people:
  en: patients|participants|people|subjects|mothers|children|adults|elderly|men|women|those|cohort|population|(?:sub)?groups?|arms?
  zh: 患者|研究对象|人群|[男女]性|者|组
# Whom a claim is limited to.
scope:
  en: >-
    (?:in|among|for)\s(?:the\s)?(?:(?:(?!than)[\w-]+\s){0,2}
    (?:patients|participants|people|subjects|mothers|children|adults|elderly|men|women|those|cohort|population|subgroup)|[\ue000-\uefff]
    |[a-z]+(?:tics|kers|ants)(?![a-z]))
    (?:\s(?:aged\s)?[<>]?\s?[\d.]+(?:\syears)?(?:\sor\s\w+)?|\s(?:with|without|at|who\s\w+|given|on|receiving)\s[^\s,]+)?
  zh: (?<!存)在[^,]*?中(?!位)|(?:老年|年轻|[高低]危|[轻重]症)(?:患者|人群|人|者)
# It says who, and not which way.
age_group:
  en: (?:in|among|for)\s(?:the\s)?(?:older|younger)\s(?:patients|participants|people|mothers|children|adults|men|women)
everyone:
  en: in|among|for|the|this|these|our|all|whole|entire|overall|full|study|trial|adjusted
  zh: 在|中|的|本|该|这项|全部|全体|所有|总体|整个|研究|试验|队列|分析|模型|单因素|后|回归|Cox|logistic

# What a clause can claim
up:
  en: >-
    higher|greater|larger|longer|older|heavier|more|increas(?:e[sd]?|ing)|elevated|rais(?:e[sd]?|ing)|positively|ris(?:es?|ing)|rose
    |risk\sfactor
  zh: '[更较越偏][高大多长重]|[高大多长]于|升高|增[高加长]|上升|提高|延长|正(?=相关)|危险因素|[更较]容?易|高(?=[,。]|\s*\(|$)'
down:
  en: >-
    lower(?:s|ed)?|smaller|shorter|younger|lighter|less|fewer|(?:decreas|reduc)(?:e[sd]?|ing|tion)|negatively|inverse(?:ly)?|fell
    |prevent(?:s|ed)?|protect(?:s|ed|ive)?
  zh: '[更较越偏][低小少短轻]|[低小少短]于|降低|减[少轻]|下降|缩短|负(?=相关)|预防|保护|低(?=[,。]|\s*\(|$)'
# A direction whose sign cannot be told.
unsigned:
  en: >-
    better|worse|superior|inferior|(?:improve|worsen)[sd]?|worsened|outperform\w*|outlived?|highest|lowest|safer
    |sooner|earlier|later|faster|slower|(?<!rather\s)(?<!other\s)than
  zh: '[更较越最][好差佳优快慢早晚]|最[高低]|[优劣差好]于|改善|恶化|比[^,较值例]*[好差多少大小长短]'
# When the event (@) comes, which gives a hazard's direction.
sooner:
  en: (?<=@\s)(?:sooner|earlier)
  zh: '[更较]早(?=(?:发生|出现)?@)|(?<=@)得?[更较]早'
later:
  en: (?<=@\s)later
  zh: '[更较]晚(?=(?:发生|出现)?@)|(?<=@)得?[更较]晚'
significant:
  en: >-
    (?<!clinical\s)(?<!clinically\s)(?:in|non-?)?significan(?:t|tly|ce(?!\s(?:level|threshold)))|differ(?:s|ed)|(?<=was\s)not(?=\W*$)
    |P(?:[-\s]value)?\s?(?:was\s|is\s)?[<>]\s?0?\.05|(?:ex|in)cludes?\sthe\snull|(?:due\sto|by)\schance
  zh: (?<!临床)显著(?!性水)|统计学?意义|P\s?值?\s?[<>]\s?0?\.05
associated:
  en: associated|correlated|linked|related\sto|predict(?:s|ed)|risk\sfactor|(?:is|was|found)\san?\s(?:\w+\s)?(?:association|difference|predictor)
  zh: 相关(?![系性分的研因])|有关(?!的)|预测(?=因|了)|(?:有|存在)(?:明显)?(?:差异|关联)|危险因素
negation:
  en: not|no|never|neither|nor|fail\w*|\w+n't|non(?=-signif)|nonsignificant|insignificant|includes?\sthe\snull|chance(?!\sof)
  zh: 不(?!同)|未(?![校调来])|无|没|>\s?0?\.05
# No test can show these.
no_difference:
  en: >-
    no\s(?:real\s|true\s)?(?:difference|effect|association|relation(?:ship)?|correlation|link|impact|influence|benefit)s?
    |(?:not|\w+n't)\s(?:differ(?:ent)?(?!\ssignif)|associated|related|correlated|affect|matter)
    |unrelated|unaffected|equivalent|ineffective|equally|comparable|similar|(?:is|are|was|were|had)\s(?:about\s)?the\ssame
  zh: (?:没有|无|不存在)(?:任何|明显)?(?:差[异别]|区别|关[联系]|相关|影响|效果|作用)|无关|不相关|不影响|无效(?!假设)|等效|基本一致|相[同似近]|相当(?![于大小])|一样
trend:
  en: trend(?:s|ed|ing)?\stowards?|tendency|tended\sto|borderline|(?:marginally|nearly|almost|approach\w+)\s(?:statistical(?:ly)?\s)?significan\w+
  zh: 的趋势(?!检验)|趋于|(?:边缘|临界|接近)(?:统计学?)?(?:显著|意义)
cause:
  en: >-
    caus(?:es|ed|ing)|(?:a|the)\scause\sof|(?:leads?|led)\sto|result(?:s|ed)\sin|responsible\sfor|(?:prevent|protect|affect)(?:s|ed)?|protective
    |effective|work(?:s|ed)|(?<=[\ue000-\uefff]\s)(?:\w+ly\s)?(?:(?:increase|decrease|reduce|raise)[sd]?|lower(?:s|ed))(?=\s(?!in|with|among|as)[\w\ue000-\uefff])
    |(?<=[\ue000-\uefff]\s)(?!predict|versus)\w{4,}(?:s|ed)(?=\s(?:the\s\w+\sof\s)?[\ue000-\uefff])
  zh: >-
    导致|引起|造成|引发|诱发|使得|预防|保护|影响(?!因素)|有效(?!样本)|[可能会](?:显著)?(?:增加|降低|减少|提高|升高)|(?:增加|降低|减少|提高)了
    |(?<=[\ue000-\uefff])(?!预测)\w\w了(?=[\ue000-\uefff])
# Not accepted where a sensitivity analysis disagrees.
agreement:
  en: robust|consistent|confirm(?:s|ed)|agree[sd]?|unchanged|held\sup
  zh: 稳健|一致|证实

# Which estimate a claim is about
survival: {en: "surviv\\w+|lived", zh: 生存}
against:
  en: (?:than|versus|vs\.?|(?:compared|comparison)\s(?:with|to)|relative\sto)(?:\s(?:in|for|among|with|did|the|those|that|patients|participants|women|given|on))*
  zh: 以(?=\s*[\ue000-\uefff]\s*组?作?为参照)|相对于|相较于|较|(?<!相)比|(?<=[高低大小多少长短\s])于|与(?=\s*[\ue000-\uefff]\s*(?:组|患?者)?\s*(?:相比|比较))
adjusted:
  en: >-
    (?:adjust(?:ed|ing|ment)?|controlling|allowing|accounting)\sfor(?:\s?(?:[\ue000-\uefff]|,(?=\s?[\ue000-\uefff](?:,|\sand))|and))+
    |adjust(?:ed|ment)|multivaria\w+|independent(?:ly)?
  zh: (?<!未)(?<!未经)(?:校正|调整)了?(?:\s?[\ue000-\uefff、和及与])*|多因素|独立
crude:
  en: crude|unadjusted|univaria\w+
  zh: 粗|未经?(?:校正|调整)|单因素
quantity_or: {en: "odds(?:\\sratios?)?|(?-i:a?ORs?)", zh: 比值比|优势比|比值|优势}
quantity_hr: {en: "hazards?(?:\\sratios?)?|(?-i:a?HRs?)", zh: '(?<!相对)风险比(?![例\ue000-\uefff])|瞬时风险'}
quantity_rd: {en: "risk\\sdifferences?|absolute\\srisk|(?-i:RD)", zh: "(?:风险|率|危险度)差(?![异别])"}
quantity_rr: {en: "risk\\sratios?|relative\\srisks?|(?-i:RRs?)", zh: 相对危险度|相对风险}
quantity:
  en: risks?|odds|hazards?|rates?|ratios?|incidence|means?|medians?|difference|coefficient|(?-i:[OHR]R|P|AUC|NNT)|value
  zh: 风险|率|比值|均[数值]|中位数|系数|值

# What a user asks about a result, for the answers that rules give.
asks_limitations:
  en: limitations?|caveats?|weakness(?:es)?|warnings?|reliable|trust\w*|robust|assumptions?|shortcomings?
  zh: 局限|不足|缺陷|警示|警告|可靠|可信(?!区间)|稳健|前提|假定
asks_significance:
  en: (?<!clinical\s)(?<!clinically\s)(?:in)?significan(?:t|ce)|p[-\s]?values?|(?-i:P)
  zh: 显著|统计学?意义|P\s?值|有没有差异
asks_width: {en: 'wider?|narrow|precis\w+', zh: 宽|窄|精确|精度}
asks_cause: {en: 'caus\w+|prove[sd]?', zh: 因果|导致|引起|证明}
asks_clinical: {en: 'clinical(?:ly)?|important|matter|practice', zh: 临床|重要|实际意义}
asks_next: {en: 'next|recommend\w*|should\s(?:I|we)', zh: 下一步|接下来|建议|怎么办|怎么报告}
