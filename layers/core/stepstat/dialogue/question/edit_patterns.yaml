# How edits are worded, as regular expressions over the tags of `words.yaml`. Each key lists alternatives.
swaps: # One column takes another's place.
  - "col (?:as role)? (?:instead|swap|comma not) (?:by|for|of|role)* col"
  - "swap col exclude? (?:with|for|to|by) col"
  - "^ not col pause col"
drops: # These columns leave.
  - "^ LIST [^col method variant slope]* (?:comma|pause) exclude stop? $"
  - "(?:exclude|not) (?:role|for|of|add|with|inside)* LIST"
  - "LIST (?:from noun? inside?|is)? (?:exclude|not role?) (?!col)"
crude: # Every covariate leaves.
  - "crude"
  - "(?:exclude|not) our? role (?!for? col)"
  - "^ our? role (?:exclude|not) EDGE"
unset: # A role leaves, such as the interaction.
  - "(?:exclude|not) (?:col (?:and|by|times) col)? role (?!(?:by|for)? col)"
  - "role (?:exclude|not) (?!col)"
lifted: # The filter leaves.
  - "not (?:only|exclude)"
  - "exclude our? only"
  - "only (?:exclude|not) EDGE"
whose: # A yes-or-no column stands for those who have it.
  - "col de (?=exclude|not|only|inside|add|is reference|role (?:add|EDGE))"
  - "with col de again"
  - "(?:only|exclude) (?:to|in)? col"
  - "col groups? (?:only|inside)"
  - "^ again? and? in col (?!swap)"
  - "col and not col"
number: # A number that names no column, with its comparison if any.
  - "(?<!col|num) (op)? unit? (num) (?:unit|old)? (after)? (?!old|percent|people)"
modified: # One column's effect may differ by another.
  - "^ [^col]* (?:col de? effect|effect of col) [^col]* (?:compare (?:by|between)|affected) col [^col]* $"
  - "^ [^col]* col de effect [^col]* (?:each|by) col [^col]* compare [^col]* $"
included: # "(含50)" says again that a limit is included, and "不含50" that it is not.
  - "(?<=after) (?:de|people)* (?:open|comma|pause) (exclude|word|role) (num) (?:old|unit)? close? (?!after|op)"
backward: # The message leans on the last analysis, and so is no question of its own.
  - "^ (?:again )?our noun"
  - "swap"
  - "^ only"
  - "as noun"
# In these, the word in brackets takes the key as its tag.
add:
  - "(?<=col) (in) (?=EDGE|add)"
  - "^ does? word (in) (?=col)"
  - "^ (affects) col our? $"
  - "^ (and) col (?=compare $)"
swap:
  - "^ (change) col to col"
  - "^ (word) col for col"
exclude:
  - "(?<!col) (minus) col"
per:
  - "(in|by|each) (?:spread|num $)"
versus:
  - "compare word? (with|to) word swap? $"
filler:
  - "(?:people|col|word) of (again col) (?=EDGE)"
people:
  - "^ col (word) only $"
stop:
  - "people only (comma|pause|colon) (?=op|num)"
# The tags that may stand around a level or a comparison that picks rows.
left: ["filler word people groups with open is de not of our colon col to on inside period"]
own: ["filler word is open close colon of people groups de"]
relation: ["compare versus compared effect affects odds hazard risk_ratio associate correlate diagnose change"]
defined: ["define [^stop pause cond]* cond|cond word? as|cond close? (?:define|as|is|on)|method (?:of|for) cond"]
option: ["reference base contrast event"] # The flags of a level that picks no rows.
unknown: ["(?<=only|exclude|and|add) word (?:people|unit)"] # As in 初产妇 and 孕周.
# These are matched against the text itself.
gloss: ['(?i)what do.* mean\b']
of_event: ["(?i)event|dea[dt]|die|censor|alive|outcome|结局|事件|死|删失|存活"]
of_level: ["(?i)ref|base|参|对照|比|compar|vs"]
whether: ['(?i)(^|[.?] )(do|does|did|is|are|was|were)\b|是不是|是否|有没有']
# The tags without which no predictor leaves unnamed, and those without which the method stays.
dropping: ["crude only method variant ranked role swap exclude not"]
refit:
  - >-
    method variant ranked paired col value cond crude role odds hazard risk_ratio rate_ratio mean median regress
    sparse trend missing setting
