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
  - "compare word? (with|to) word $"
