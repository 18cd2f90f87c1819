"""Checks a finished spec against its message. An unknown word matters only in a slot."""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher

from stepstat.data.expression import columns_in as columns_read
from stepstat.dialogue.question.casting import Parts
from stepstat.dialogue.question.lexicon import GRAMMAR, LOOKS_LIKE, NUMERALS, TAGS, bag
from stepstat.dialogue.question.message import Message, Raw, Token, columns_in
from stepstat.dialogue.question.options import columns_by_role
from stepstat.methods.conventions import hints
from stepstat.methods.declaration import Phrased

_USED_BY, _DOWN, _HARMLESS = GRAMMAR["used_by"], GRAMMAR["downward"], TAGS["harmless_roles"].split()


def check(msg: Message, spec: Raw, method: Phrased, used: str) -> None:
    gives = {*method.asked.gives, *spec}
    for (match,) in msg.find("not role (?!for? col) word?"):
        msg.drop(match if match[1].value in ("covariates", "group") else [])
    msg.stop_at(msg.all("timeless") if "time" in spec else [])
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
    _check_casting(msg, spec, used)
    # The invariants see the words as they were first tagged, and not how the spec was built.
    parts: Parts = {key: [] for key in (*gives, f"{method.family}_family")} | roles
    sources = {"filter": [spec.get("filter", "")], "derived": spec.get("derived", {}).values()}
    parts |= {k: [n for e in v for n in columns_read(e)] for k, v in sources.items() if k in spec}
    said = replace(msg, tokens=msg.heard)
    for tokens in (*_unmet(said, parts), *_miscast(said, spec, parts)):
        msg.stop_at(tokens)


def _unmet(said: Message, parts: Parts) -> Iterator[list[Token]]:
    """What the wording asks for and the spec lacks."""
    for pattern, text, keys in GRAMMAR["calls_for"]:
        found = said.find(pattern, "" if "filler" in pattern else "filler")
        if parts.keys().isdisjoint(keys.split()):
            yield from (match for match, *_ in found if re.search(text, said.quote(match)))
    levels, filtered = [token.column for token in said.all("value cond")], parts.get("filter", [])
    for match, *_ in said.find("SCOPE"):  # It picks rows, unless its sides are compared.
        names = {name for name in columns_in(match) if levels.count(name) < 2}
        is_unknown = not filtered and any(t.isa("num period word") for t in match)
        yield match if (names.isdisjoint(filtered) if names else is_unknown) else []
    unused = said.columns.keys() - {name for names in parts.values() for name in names}
    for token in said.all("word"):
        words = bag(tuple(token.text.lower().replace("ies", "y").split()))
        yield [token for name in unused if name[1:] and bag((name.lower(),)) <= words]


def _miscast(said: Message, spec: Raw, parts: Parts) -> Iterator[list[Token]]:
    """The mentions of a column whose part does not fit how it was said."""
    for pattern, keys in GRAMMAR["never_as"].items():
        barred = {name for key in keys.split() for name in parts.get(key, [])}
        yield from (
            m for m, *gs in said.find(pattern) if barred & {t.column for g in gs for t in g}
        )
    times = {spec.get("time")} & {*parts.get("filter", [])}  # A limit on it is a horizon.
    yield [t for t in said.all("cond") if t.column in times and "<" in t.value]
    if stem := LOOKS_LIKE["duration"].sub("", spec.get("time", "").lower()).strip("_. "):
        terms = [n for key in ("predictors", "exposure", "group") for n in parts.get(key, [])]
        kin = [n for n in terms if n.lower().startswith(stem) and len(said.codes(n)) == 2]
        yield [t for t in said.tokens if t.column in kin]  # The time's own status explains nothing.
    design = {n for n in said.named() if hints(n, "intervention") > hints(n, "outcome")}
    design = set(filter(said.codes, design))
    design |= (fixed := {n for n in said.named() if LOOKS_LIKE["design"].search(n.lower())})
    if len(pair := parts.get("paired", [])) == 2:  # A pair measures one thing.
        is_kin = SequenceMatcher(None, pair[0], pair[1]).ratio() > 0.25 or said.all(TAGS["pairing"])
        yield [
            t
            for t in said.tokens
            if t.column in pair and (len(design & {*pair}) == 1 or not is_kin)
        ]
    if (name := spec.get("outcome")) not in said.columns or name in spec.get("derived", {}):
        return
    own = [token for token in said.tokens if token.column == name]
    is_earlier = name in design or LOOKS_LIKE["given"].search(name.lower().replace("_", " "))
    is_explained = "predictors" in spec or spec.get("group") in spec.get("derived", {})
    is_stated = any({*own} & {*match} for (match,) in said.find("OUTCOME", "filler open close"))
    yield own if (name in fixed or (is_earlier and is_explained)) and not is_stated else []
    is_binary = len(said.codes(name)) == 2 and not parts.keys() & {"time", "person_time"}
    yield said.all("rate_ratio") if is_binary else []  # A rate needs a time at risk.
    is_guessed = all(t.has("loose") for t in own) and said.lean[name] <= 0 and not is_stated
    is_guessed &= is_binary and not hints(name, "outcome")
    yield own if is_guessed and parts.keys() & {"group", "predictors"} else []
    if said.is_measure(name) and not parts.keys() & {"time", "person_time", "counts_family"}:
        yield from (match for (match,) in said.find("rate|(?:compare|does) to? death"))
    meant = [t for t in own if t.has("event")] or [t for t in own if t.has("happened")]
    if "event" in spec and not any(said.find("death (?:as|is|in) word? method")):
        yield [] if str(spec["event"]) in {token.value for token in meant} else meant


def _check_casting(msg: Message, spec: Raw, used: str) -> None:
    if (group := spec.get("group")) and not {"levels", "filter", "reference"} & set(spec):
        named = msg.said(group, having="cued", lacking="legend")
        msg.unread += [group] if 1 < len(named) < len(msg.codes(group)) else []
        for token in [] if msg.said(group) else msg.all("groups filler"):
            is_count = token.isa("groups") or msg.side(token, 1, "").column == group
            count = NUMERALS.get("".join(token.words[:1]), 1)
            msg.stop_at([token] if is_count and count not in (1, msg.columns[group].unique) else [])
    # A column that was only guessed at, and a word that could name one which is not used.
    sure = {t.column for t in msg.heard if not t.has("guess") or hints(t.column, "outcome")}
    msg.unread += [t.text for t in msg.heard if t.column not in {*sure, ""} and t.column in used]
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
