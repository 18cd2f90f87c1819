"""Checks that a spec uses all that could change it. An unknown word matters only in a slot."""

from stepstat.dialogue.question.lexicon import GRAMMAR, LOOKS_LIKE, NUMERALS, TAGS
from stepstat.dialogue.question.message import Message, Raw, Token
from stepstat.dialogue.question.options import columns_by_role
from stepstat.methods.conventions import hints
from stepstat.methods.declaration import Phrased

_USED_BY, _DOWN, _HARMLESS = GRAMMAR["used_by"], GRAMMAR["downward"], TAGS["harmless_roles"].split()


def check(msg: Message, spec: Raw, method: Phrased) -> None:
    gives = {*method.asked.gives, *spec}
    for (match,) in msg.find("not role (?!for? col) word?"):
        msg.drop(match if match[1].value in ("covariates", "group") else [])
    for (match,) in msg.find("(?<=is|col) compare rate|timeless"):
        is_measured = "outcome" in spec and msg.is_measure(spec["outcome"])
        msg.stop_at(match if ("time" in spec if match[0].isa("timeless") else is_measured) else [])
    for token in msg.tokens:
        tag = token.value if token.isa("role") else token.tag
        if token.isa("change") and msg.side(token, 1).isa("col mean") and "group" in spec:
            msg.unread += LOOKS_LIKE["from_baseline"].findall(msg.text)
            continue
        if tag in _USED_BY or token.isa("role"):
            is_used = tag in _HARMLESS or bool(gives & {tag, *_USED_BY.get(tag, [])})
        elif token.isa("num period"):
            is_used = describes(msg, token)
        elif token.isa("setting"):
            is_used = token.value in gives or token.senses[0].tag != "setting"
        else:
            is_used = not token.isa(TAGS["unplaced"])
            is_used |= token.isa("exclude") and msg.side(token, 1).isa("between from by")
        msg.stop_at([] if is_used else [token])
    for (match,) in msg.find("median (?:survival|role)") if "time" in spec else ():
        msg.stop_at([] if "median_survival" in gives else match)
    if "direction" in method.options.keys() - spec.keys():
        msg.unread += [t.text for t in msg.all("compare affects") if t.text.lower() in _DOWN]
    roles = columns_by_role(spec, method)
    # What the wording gave as the groups is never the outcome.
    msg.unread += [n for n in roles.get("outcome", []) if len(roles) < 2 and "by" in msg.marks[n]]
    _check_slots(msg, {n for key, names in roles.items() if method.roles[key].many for n in names})


def check_casting(msg: Message, spec: Raw, used: str) -> None:
    """Wordings that the finished spec contradicts."""
    for key, pattern in GRAMMAR["calls_for"].items():
        msg.unread += [msg.quote(match) for (match,) in msg.find(pattern) if key not in spec]
    for (match,) in [] if "time" in spec else msg.find("col is role"):
        msg.stop_at(match if match[-1].value == "time" else [])
    # The last of a list of predictors is no follow-up time.
    for ((first, _, second),) in msg.find("col (?:and|dot) col(?! col| is| open)"):
        is_listed = first.column in spec.get("predictors", []) and not msg.marks[second.column]
        msg.stop_at([second] if is_listed and second.column == spec.get("time") else [])
    if not {"time", "group", "predictors"} & set(spec) and "event" in spec:
        msg.stop_at(msg.all("survival"))  # The share who lived is not the share who died.
    if not {"group", "predictors", "exposure", "design", "paired"} & set(spec):
        msg.stop_at([t for t in msg.all("groups") if t.text in GRAMMAR["the_groups"]])
    msg.unread += [each for name, each in msg.filters if name == spec.get("time") and "<" in each]
    outcome = spec.get("outcome")
    if outcome and msg.is_measure(outcome) and not {"person_time", "time"} & set(spec):
        for (match,) in msg.find("YES_OR_NO"):
            msg.stop_at([] if match[0].column == outcome else match)
    # Such as 夏天 or 足月儿: a word of time before a column's name says whose values are meant.
    for _, words in msg.find("(?:^|compare) (word unit word?) de? col", ""):
        msg.stop_at([] if words[0].text.isascii() else words)
    if (group := spec.get("group")) and not {"levels", "filter", "reference"} & set(spec):
        named = msg.said(group, having="cued", lacking="legend")
        msg.unread += [group] if 1 < len(named) < len(msg.codes(group)) else []
        for token in [] if msg.said(group) else msg.all("groups filler"):
            is_count = token.isa("groups") or msg.side(token, 1, "").column == group
            count = NUMERALS.get("".join(token.words[:1]), 1)
            msg.stop_at([token] if is_count and count not in (1, msg.columns[group].unique) else [])
    # A column that was only guessed at, and a word that could name one which is not used.
    sure = {t.column for t in msg.heard if not t.has("guess") or hints(t.column, "outcome")}
    msg.unread += [t.text for t in msg.heard if t.column not in sure and t.column in used]
    for word in msg.all("word"):
        names, after = [*(word.value or []), *word.levels], msg.side(word, 1, "")
        if names and word.text[1:] and after.text not in msg.columns:
            msg.stop_at([] if any(name in used for name in names) else [word])


def describes(msg: Message, token: Token) -> bool:
    """A count of patients or of groups, or a number that is in a column's name."""
    numbers = [n for n, _ in token.value] if token.isa("period") else [token.value]
    before, after = msg.side(token, -1), msg.side(token, 1, "filler word")
    is_count = after.isa("people groups rows") or after.has("loose")
    is_count |= msg.side(token, 1, "").text in GRAMMAR["counted"]
    is_count &= token.isa("num") and not before.isa("term op") and before.text != "第"
    is_count |= numbers == [msg.profile.rows]
    in_names = all(any(f"{n:g}" in name for name in msg.named()) for n in numbers)
    return is_count or in_names or token.has("soft")


def _check_slots(msg: Message, listed: set[str]) -> None:
    found = (each for at in GRAMMAR["slots"] for each in msg.find(at, "filler open again"))
    for match, *groups in found:
        word = next(token for group in groups for token in group)
        is_placed = word.isa("col") and (msg.said(word.column) or "split" in msg.marks[word.column])
        if not is_placed and (len(word.text) > 1 or not word.isa("word")):
            msg.stop_at([word] if word.isa("word") else match)
    for _, (word,), (rows,) in msg.find("(word) (rows)"):
        msg.stop_at([] if rows.has("named") or len(word.text) < 2 else [word])
    for _, (rows,), words in msg.find("(rows) (word) EDGE"):
        msg.stop_at([] if rows.has("strong weak") or not words[0].text.isascii() else words)
    for ((word, noun),) in msg.find("word (?:method|regress|noun|hazard)", ""):
        is_apart = noun.text in ("分析", "独立") or word.text.isascii() > noun.text.isascii()
        is_apart |= len(word.text) == 1 and not word.text.isascii() and noun.isa("noun")
        msg.stop_at([] if is_apart else [word, noun])
    for _, (cue,), words in msg.find("CUED"):
        is_slot = cue.value == "predictors" or cue.value not in _HARMLESS
        msg.stop_at(words if is_slot and len(words[0].text) > 1 else [])
    for _, (column,), words in (*msg.find("CLOSING"), *msg.find("OPENING")):
        msg.stop_at(words if column.column in listed else [])
