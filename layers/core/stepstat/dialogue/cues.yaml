# Each cue is a list of regular expressions, matched anywhere in a message, in any letter case.
cues:
  # The whole message must agree: "yes, but adjust for age" approves nothing.
  agree:
    - "^(?:(?:yes|y|yeah|yep|ok|okay|sure|fine|good|great|correct|right|that's right|that is right|confirm(?:ed)?|approved?|please|sounds good|looks good|let's|thanks|(?:go ahead|go on|proceed|continue|carry on|start|run|do|use)(?: with)?(?: it| that| this| (?:that|this|the|your) (?:plan|method|test|analysis|suggestion|recommendation))?)\\b[ ,.!]*){1,5}$"
    - "^(?:(?:好的?|好吧|是的?|对的?|可以|行|嗯|没错|没问题|正确|同意|确认|确定|请|就|那就|开始|继续|执行|运行|吧|按照?(?:这个|那个|该|此|你说的|你建议的|刚才的|上面的|推荐的)(?:方案|方法|计划|建议)?(?:来|做|分析)?|用(?:这个|那个|该)(?:方案|方法))[ ,.!。]*){1,6}$"
  decline:
    - "^(?:no|n|nope|none|no thanks|not now|cancel|wrong|don't(?: run it)?|do not run it)[ .!]*$"
    - "^(?:不|否|不是|不对|不要|不用了?|不需要|不执行|先不|取消|算了)[ .!。]*$"
  object:
    - "\\b(?:can(?:no|')t|could(?: no|n't)|does(?: no|n't)|is(?: no|n't)|not) (?:be |look |seem )?(?:right|correct|true)\\b"
    - "\\b(?:is|are|looks?|seems?|must be|that's|it's) (?:wrong|odd|strange|off|incorrect|too (?:large|big|high|small|low|wide))\\b"
    - "\\bshould(?: no|n't) be\\b|\\b(?:don't|do not) (?:believe|trust|like|agree)\\b|\\bnot (?:happy|satisfied|what i expected)\\b"
    - "\\b(?:re-?do|re-?run|try again|run (?:it )?again|(?:another|a different|other) (?:method|test|model|way)|wrong way round)\\b"
    - "\\b(?:drop|remove|exclude|without)\\b.{0,20}\\b(?:outliers?|extreme)|\\b(?:non-?parametric|rank) test instead\\b"
    - "不对|不应该|不可能|有问题|有误|错了|不满意|不合理|不相信|太大|太小|太宽|反了|重新(?:分析|跑|做|计算)|再跑|重做|换[个一种]|(?:删|去|剔除|排除).{0,4}(?:极值|异常值|离群值)|(?:极值|异常值|离群值).{0,2}(?:删|去|剔除|排除)"
  why_method:
    - "\\b(?:why|how come)\\b.{0,40}\\b(?:this|that|the|an?) (?:[\\w'-]+ ){0,3}(?:test|method|model|regression|analysis)(?: chosen| used| here|,? (?:and not|instead|rather).*)?\\W*$"
    - "\\bwhy (?:not|(?:did|do|would|was|is)(?:n't)? (?:you|we|it)(?: not)? (?:use|choose|pick|select))\\b"
    - "(?:为什么|为何|为啥)(?:要|会|不|没有?)?(?:用|使用|选|采用|做|是这[个种])|(?:方法|检验|模型)的?(?:依据|理由)"
  # Taken out before the message is read as a follow-up: "Explain the result in women".
  explain: ["\\b(?:explain|interpret)\\b", "(?:解释|解读)(?:一下)?"]
  # Taken out before the rest of the message is read as a question.
  which_method:
    - "\\b(?:what|which)(?: is| would be|'s)?(?: the| a)?(?: (?:best|right|correct|appropriate|suitable|statistical|kind of|type of))* (?:tests?|methods?|models?|analysis|approach)(?= (?:should|would|can|could|do|to|is|fits|suits|for)\\b|\\s*\\?|$)(?: (?:should|would|can|could|do) (?:i|we|you) (?:use|choose|run|need|recommend|suggest)| to use| is (?:best|right|appropriate|suitable)| fits| suits)?(?: (?:to|for|here|for this|for that)\\b)?"
    - "\\bhow (?:should|do|can|would|could) (?:i|we|you)(?: best)?(?: (?:analy[sz]e|test|study|model)(?: (?:it|this|that)\\b)?)?"
    - "\\b(?:can you |please )?(?:recommend|suggest) (?:a|an|the) (?:statistical )?(?:test|method|model|analysis)(?: (?:to|for)\\b)?"
    - "\\b(?:when )?should (?:i|we) use\\b"
    - "(?:应该|应当|该|要|可以|适合|建议|推荐)?(?:用|使用|选|选择|采用|做)(?:什么|哪种|哪个|啥)(?:统计学?|分析)?(?:方法|检验|模型|分析)(?:比较好|合适|好)?(?:来)?"
    - "(?:应该|应当|该|要)?(?:怎么|如何|怎样)(?:来|去)?(?:分析|检验|统计)|(?:应该|应当|该)(?:怎么|如何|怎样)|推荐.{0,4}(?:方法|检验)"
  # For the check on a model's proposal.
  leaving_out:
    - "\\b(?:exclud|drop|remov|omit|ignor)\\w*|\\b(?:leave out|without|except|not|non|no|never|other than)\\b|n't"
    - "排除|剔除|去掉|去除|删除|删掉|除外|除了|不|非|没有|未|无"
  replacing: ["\\b(?:instead|replac|swap|switch|chang|rather|from|take|leav|back|all|every|whole|rid|crude|unadjusted)", "换|改|替|代|全|所有|取消|拿掉|去|删"]
  either: ["\\b(?:or|either|plus|as well as)\\b(?! (?:more|less|older|younger|over|under|above|below))", "或(?!以[上下])|以及"]
  # These leave it open whether the limit itself is in.
  open_edge: ["(?<![及或])以[上下内]|\\bbetween\\b|\\d ?(?:to|[-–~到至]) ?\\d"]
  favourable: ["better|safe|protect|healthy|normal|\\bnot?\\b|好|安全|保护|健康|正常|不"]
  adjusting: ["\\b(?:adjust|control|allow)\\w* for\\b|校正|调整"]
  trial: ["(?<![a-z])rct(?![a-z])|\\brandomi[sz]ed\\b|随机(?:对照|试验|分组|分配)"]
  no_trial:
    - "\\b(?:not|non|never|no(?! p)|quasi|pseudo|if|would|could|should|will|future|next|new|plan\\w*|previous|published|emulat\\w+|like|unlike|need\\w*)\\b|n't|[?？]"
    - "不是|非|没有?随机|未|半随机|如果|是否|将来|以后|下一|计划|打算|既往|文献|模拟|需要|吗"
  by_ranks: ["rank|wilcoxon|parametric|秩|参数"]
  naming: ["\\b(?:title|call|name|label|head)|[\"“]", "题|名|叫"]
  time_unit: ["(?:hour|day|week|month|year)s?\\b", "[天日周月年]|小时"]
  not_prespecified: ["\\b(?:not|never|no|none|neither|post.?hoc)\\b|n't|\\bnon-?pre", "不|没|未|并非|非(?:预|事)|事后"]
  prespecified:
    - "\\bpre-?(?:specif|plann|regist|defin)|\\ba priori\\b|\\b(?:in advance|beforehand|protocol|analysis plan)\\b|\\bplanned before\\b"
    - "预先|事先|事前|预设|研究方案|统计分析计划"
  # A request for code that a model writes. "Show me the R code" is none.
  write_code:
    - "(?<!not )(?<!n't )\\b(?:write|generate)(?: me)?(?: (?:some|an?|the|new|custom|your own))*(?: r)? (?:code|script|program)\\b"
    - "(?<!not )(?<!n't )\\b(?:use|using|with) (?:custom (?:r )?|r )code\\b|\\bcode (?:it|this|that) in r\\b"
    - "^(?!what\\b).*\\bcustom (?:r )?(?:analysis|code|script)\\b"
    - "(?<![不别])(?<!不要)(?<!不用)(?:写|生成)(?:一?[段个份下]|一?[些点])? ?(?:r ?(?:语言)?)?的?(?:代码|脚本|程序)|用 ?r ?(?:语言)?代码"
    - "^(?!什么).*自定义(?:分析|代码)(?!是什么)"
  about_results:
    - "\\b(?:the|this|that|these|those|my|our) (?:results?|findings?|p[- ]?values?|p|intervals?|confidence intervals?|ci|odds ratios?|hazard ratios?|estimates?|effect|auc|conclusions?|limitations?|warnings?)\\b"
    - "\\bwhat (?:does|do|did) .{1,60}\\b(?:mean|show|tell|say|imply)\\b|\\b(?:interpret|explain|conclude|summari[sz]e (?:it|that)|limitations?|take-?home|do next|next steps?)\\b"
    - "\\b(?:odds|hazard|risk|rate) ratio\\b.*\\?|\\b(?:what|how)\\b.{0,20}\\b(?-i:OR|HR|RR|P)\\b|\\b(?:relative risk|risk difference|nnt|median survival)\\b.*\\?|(?:\\b(?:or|hr|rr|auc)\\b ?值?|比值比|风险比|相对危险度).{0,6}(?:多少|多大)"
    - "\\b(?:is|was) (?:it|that|this|the difference)(?: statistically| clinically)? (?:significant|important|meaningful)\\W*$"
    - "(?:这个?|该|上面的|刚才的|分析)结果|结果(?:说明|表明|显示|意味|怎么|如何|是什么)|说明了?什么|意味着|什么意思|怎么(?:解释|理解|解读)|如何(?:解释|理解|解读)|解读|解释|结论|局限|下一步|临床意义|置信区间|p ?值|^(?:这个?)?(?:差异)?(?:有统计学意义|显著)吗"
  definition:
    - "^(?:what(?: is| are|'s) (?!the\\b|in\\b|this\\b|its\\b)|define |what does .{1,40} mean|what(?: is|'s) the difference between (?!(?:the )?(?:two )?(?:groups|arms)))"
    - "什么是|什么叫|是什么意思|的区别|的含义"
  # For a request that names no column and no method.
  analysis:
    - "\\b(?:compar|differ|associat|correlat|relat|predict|affect|regress|adjust|surviv|analy[sz])|\\b(?:risk factors?|effects? of|agreement|sample size)\\b"
    - "比较|差异|差别|相关|有关|关系|关联|影响|预测|危险因素|回归|校正|调整|生存|检验|一致性|样本量|(?:做|进行|跑).{0,8}分析"
  gaps:
    - "\\b(?:which|what|how (?:many|much)|any|are there|is there|show)\\b.{0,30}\\b(?:missing|gaps|incomplete)\\b"
    - "(?:哪些|哪个|多少|有没有|有无|是否有).{0,8}缺失|缺失(?:值|情况|率|比较|严重|多)"
  look:
    - "\\b(?:show|look|see|describe|tell me about|overview|summar\\w+|distribut\\w+|outliers?|histogram|range|mean|median|average|levels|how many|what(?:'s| is) in|columns|variables?|data(?: ?set)?|file|spreadsheet)\\b"
    - "看看|看一下|查看|看下|分布|概况|概览|特点|描述|介绍|异常值|离群|均值|平均|中位数|范围|取值|多少|哪些(?:变量|列)|数据|变量"
  summary:
    - "\\b(?:what(?:'s| is| was)|show(?: me)?) the (?:mean|average|median)(?! (?:difference|survival))\\b"
    - "(?:均值|平均|中位数)(?!差|生存).{0,8}多少"
  # Whom a question about the results is about, where that may be less than everyone.
  whom:
    - "\\b(?:in|among|for) (?!(?:the |my |our |all |an? |these |other )?(?:patients|people|participants|subjects|everyone|me|us|this|that|it|plain|simple|short|other|more|general|practice|clinic\\w*|doctors?|words|english|chinese|detail|terms|total|trial|study|data|model|analysis|results?|table|figure|report|paper|interaction|trend|difference|effect|groups?|arms?|lay\\w*|one)\\b)(?:the )?[a-z]+"
    - "[^\\s,的在对于]{2,6}(?<!这些)(?<!所有)(?<!全部)(?<!我们)(?<!研究)(?:患者|病人|人群|亚组)|老年|年轻|儿童|高龄"
  groups: ["\\b(?:groups?|arms?)\\b", "各组|每组|两组|分组"]
  that_variable:
    - "\\b(?:that|this|the same|the last) (?:variable|column|one)\\b|\\b(?:its|it)\\b"
    - "(?:这个?|那个|该|刚才的?)(?:变量|列|指标)|它"
  greeting: ["^(?:hi|hello|hey|thanks|thank you|help|who are you|what can you do)\\b[^?]{0,15}\\??$", "^(?:你好|您好|谢谢|多谢|你是谁|你能做什么|帮助).{0,4}$"]
  english: ["\\b(?:the|is|are|of|with|which|what|does|do|between|by|on|for|show|compare|how|that|me|hello|yes)\\b"]
  chinese: ["[吗呢的是和与了]|哪些|比较"]

# The first rule that fits wins, unless the message is a follow-up or names a whole analysis.
intents:
  - {intent: analyze, cue: agree, needs: proposal}
  - {intent: analyze, cue: write_code}
  - {intent: consult, cue: why_method}
  - {intent: consult, cue: which_method}
  - {intent: chat, cue: greeting, needs: no_columns}
  - {intent: feedback, cue: object, needs: results}
  - {intent: discuss, cue: about_results, needs: results}
  - {intent: explore, cue: gaps}
  - {intent: chat, cue: definition, needs: no_columns}
  - {intent: explore, cue: look}
