"""Gives each column its part, from the cues and from the columns' kinds."""

import re
from difflib import SequenceMatcher

from stepstat.dialogue.question.lexicon import GRAMMAR, LOOKS_LIKE, TAGS, Sense, bag, phrase
from stepstat.dialogue.question.message import Message, Token, Unread, choose, columns_in, say
from stepstat.methods.conventions import name_hints
from stepstat.methods.declaration import Phrased
from stepstat.methods.registry import declaration_of
from stepstat.schema.text import Text

Parts = dict[str, list[str]]  # Columns by role. `factors` are those whose effect is asked for.

FREE, MODEL, AIMS = set(TAGS["free_marks"].split()), TAGS["model"], TAGS["aims"]
MOST_GROUPS, _GROUPED = 12, {"by", "split", "group"}


def follow_up_times(msg: Message) -> list[str]:
    titles = {c.name: c.titles for c in msg.profile.columns if msg.is_measure(c.name)}
    found = [n for n in titles if any(LOOKS_LIKE["follow_up"].search(t.lower()) for t in titles[n])]
    plain = [name for name in found if name.lower() in ("time", "futime")]
    return plain if plain and len(event_columns(msg)) == 1 else _of_endpoint(msg, found)


def _of_endpoint(msg: Message, names: list[str]) -> list[str]:
    keys = tuple(token.value for token in msg.all("survival") if token.value)
    return [name for name in names if name.lower().startswith(keys)] if keys else names


def likely_times(msg: Message, is_timed: bool) -> list[str]:
    """Where a time to an event is asked for, any length of time may be it: first its own."""
    glossed = (match[-1].column for (match,) in msg.find("survival word? open col"))
    is_timed &= not any(map(msg.is_measure, glossed))
    names = [c.name for c in msg.profile.columns if is_timed and msg.is_measure(c.name)]
    found, length, other = follow_up_times(msg), LOOKS_LIKE["duration"], LOOKS_LIKE["other_time"]
    names = [n for n in names if length.search(n.lower()) and not other.search(n.lower())]
    events = [bag(phrase(n)) for n in msg.named() if len(msg.codes(n)) == 2 and msg.lean[n] > 2]
    rests = {n: bag(phrase(length.sub(" ", n.lower().split("(")[0]))) for n in found + names}
    own = [n for n, rest in rests.items() if rest and any(rest <= e or e <= rest for e in events)]
    return own or found or names


def event_columns(msg: Message) -> list[str]:
    titles = {c.name: " ".join(c.titles) for c in msg.profile.columns if 2 <= len(c.levels) <= 4}
    return _of_endpoint(msg, [n for n in titles if LOOKS_LIKE["event"].search(titles[n].lower())])


def is_subject(msg: Message, name: str) -> bool:
    is_named = LOOKS_LIKE["subject"].search(name.lower()) and msg.columns[name].unique > 4
    return bool(name == msg.profile.subject or msg.columns[name].kind == "id" or is_named)


def ask(msg: Message, role: str, names: list[str], what: Text | None = None) -> str:
    if not names:
        raise Unread([each.text for each in msg.all("word")] or [msg.text])
    question = say("which_column", what=what) if what else say(f"which_{role}")
    return names[0] if len(names) == 1 else choose(msg.answers, f"role:{role}", question, names)


def _is_firm(msg: Message, token: Token) -> bool:
    """Not an ordinary word, nor a loose name in a sentence that asks for nothing."""
    sentence = msg.run(token, -1) + msg.run(token, 1)
    is_asked = any(each.isa(f"{AIMS} {MODEL} role add") for each in sentence)
    return not token.has("soft") and (is_asked or not token.has("loose") or not msg.all("method"))


def free_columns(msg: Message, needed: int) -> list[str]:
    """Those that no cue has placed. One that may be an ordinary word counts only if needed."""
    names = [name for name in msg.named() if msg.marks[name] <= FREE and not is_subject(msg, name)]
    listed = [token for (match,) in msg.find("col (?:(?:comma|dot|and)+ col)+") for token in match]
    firm = columns_in([t for t in msg.tokens if _is_firm(msg, t)] + listed + msg.values)
    found = [name for name in names if name in firm or msg.marks[name] or abs(msg.lean[name]) > 2]
    found += [name for name in names if name not in found][: max(needed - len(found), 0)]
    return [name for name in names if name in found]


def cast(msg: Message, method: Phrased | None) -> Parts:
    parts: Parts = {}
    roles = method.roles if method else {}
    is_paired = msg.all("paired repeated") or "subject" in roles
    has_time = not roles.keys().isdisjoint(("time", "person_time"))
    is_timed = has_time or msg.all("survival hazard event") or event_columns(msg)
    for token in [t for t in msg.all("col") if t.is_vague and Sense("groups") in t.senses]:
        token.column = msg.known.group if msg.known.group in msg.columns else token.column
        msg.lean[token.column] -= 4
    arms = [c.name for c in msg.profile.columns if name_hints(c, "intervention") and c.levels]
    arms = [name for name in msg.columns if name == msg.known.group] or arms
    is_divided = any(msg.marks[n] & _GROUPED or msg.said(n) or n in arms for n in msg.named())
    for token in [] if is_divided or len(arms) != 1 else msg.all("groups")[:1]:
        if token.text in GRAMMAR["the_groups"] and not any(map(msg.codes, msg.named())):
            token.become("col", None, arms[0])
            msg.marks[token.column], msg.lean[token.column] = {"split"}, -4
    for name in msg.named():
        own = [t for t in msg.tokens if t.column == name]
        is_firm = any(not t.has("soft") or msg.side(t, -1).isa("among by is each") for t in own)
        is_firm &= "cluster" not in roles
        if is_subject(msg, name) and not msg.marks[name] & {"cluster", "strata"}:
            msg.marks[name] = {"subject"} if is_firm or is_paired else set()
        elif LOOKS_LIKE["set"].search(name.lower()) and msg.columns[name].unique > MOST_GROUPS:
            msg.marks[name] = msg.marks[name] - FREE or {"strata"}
        if not is_timed:
            msg.marks[name].discard("time")
        for role in sorted(msg.marks[name] - FREE):
            parts.setdefault(role, []).append(name)
    free = free_columns(msg, 1 if msg.all("survival hazard describe") or "time" in parts else 2)
    _read_time(msg, method, parts, free)
    for name in free if "time" in parts else ():
        parts |= {"entry": [name]} if re.fullmatch("(?i)t?_?start|entry", name) else {}
    free = [name for name in free if name not in parts.get("time", []) + parts.get("entry", [])]
    more = TAGS["beyond_a_summary"] + ("" if msg.all("describe") else " rate")
    is_summary = msg.all("describe mean median spread missing") and not msg.all(f"{more} {MODEL}")
    has_outcome = "outcome" in roles if method else not is_summary or "covariates" in parts
    if "time" in parts or (has_outcome and not _is_one_set(msg, method, free, parts)):
        parts["outcome"] = [_outcome(msg, method, free, "time" in parts)]
        if msg.profile.subject and msg.all("repeated paired") and not method:
            parts.setdefault("subject", [msg.profile.subject])
        _ask_about_time(msg, method, parts)
    parts["factors"] = [name for name in free if name not in parts.get("outcome", [])]
    if not parts["factors"] and msg.all("compare") and msg.all("groups") and not msg.all("word"):
        parts["factors"] = [ask(msg, "group", arms)]
    return {role: names for role, names in parts.items() if names}


def _read_time(msg: Message, method: Phrased | None, parts: Parts, free: list[str]) -> None:
    """A follow-up time beside an event is never a covariate."""
    role = method.roles.get("time") if method else None
    usual = likely_times(msg, bool(msg.all("survival hazard") or (role and role.required)))
    said = [n for n in free if n in usual and not msg.marks[n] & {"predictors", "outcome"}]
    has_event = any(2 <= len(msg.codes(name)) <= 4 and msg.lean[name] > 0 for name in free)
    named = (declaration_of(token.value).roles.get("time") for token in msg.all("method"))
    is_wanted = any(each and each.required for each in (role, *named))
    is_wanted |= bool(msg.all("hazard") or (said and has_event))
    if (role or not method) and (event_columns(msg) or has_event) and not msg.all("timeless"):
        is_wanted |= bool(usual and (msg.all("survival") or msg.cues("time")))
        is_wanted |= any(role and not msg.marks[n] for n in {*usual} & {*msg.named()} - {*free})
        is_wanted |= bool(said and len(free) < 3 and not msg.all("correlate mean ranked describe"))
    if is_wanted and "time" not in parts and (role or not method or said):
        measures = [name for name in free if msg.is_measure(name) and "age" not in name.lower()]
        units = columns_in([match[0] for (match,) in msg.find("col (?:is|in|open|as)* unit")])
        said = said or [name for name in measures if name in units] or usual or measures
        parts["time"] = [ask(msg, "time", said or [*filter(msg.is_measure, msg.columns)])]


def _ask_about_time(msg: Message, method: Phrased | None, parts: Parts) -> None:
    """An event that has a follow-up time beside it in the data may be meant either way."""
    (outcome,), times = parts["outcome"], follow_up_times(msg)
    is_open = not method or ("time" in method.roles and len(msg.all("method")) < 2)
    is_open &= not msg.all("timeless odds risk_ratio rate_ratio rate diagnose")
    is_open &= not {"time", "subject", *times} & {*parts, *msg.named()}
    if is_open and times and outcome in event_columns(msg):
        options = {name: Text.of(name) for name in times} | {"none": say("no_time")}
        chosen = choose(msg.answers, "role:time", say("which_follow_up", outcome=outcome), options)
        parts["time"] = [chosen] * (chosen != "none")


def _is_one_set(msg: Message, method: Phrased | None, free: list[str], parts: Parts) -> bool:
    """Whether the columns are alike, as in a pair or a correlation, and so none is the outcome."""
    is_paired = bool(msg.all("paired repeated"))
    takes_pairs = not method or "paired" in method.roles or (is_paired and method.asked.siblings)
    takes_pairs = takes_pairs and not (msg.profile.subject and "subject" in parts)  # Long data.
    if not takes_pairs or "covariates" in parts or msg.marked("outcome") or len(free) < 2:
        return bool(takes_pairs and free and free[0] in msg.pairs and len(free) == 1 and not parts)
    sizes, are_measures = [msg.columns[n].unique for n in free], all(map(msg.is_measure, free))
    is_numeric = all(msg.columns[name].kind == "number" for name in free) and min(sizes) > 2
    is_short = max(sizes) <= MOST_GROUPS and not msg.profile.subject
    is_alike = is_numeric and (min(sizes) > 6 or is_short)
    if not method and msg.all(f"{MODEL} effect diagnose affected"):
        return False
    if not method and (msg.all("agree") or (msg.all("correlate") and is_numeric)):
        return True
    if not method and msg.all("associate") and are_measures:
        return True
    if any(msg.marks[n] & _GROUPED or (msg.said(n) and max(sizes) > 2) for n in free):
        return False
    if method or is_paired:
        return is_alike or len({tuple(msg.codes(name) or [name]) for name in free}) == 1
    is_contrast = msg.all("change compare minus versus") or msg.marked("base")
    is_kin = msg.all("change minus") or SequenceMatcher(None, free[0], free[1]).ratio() > 0.25
    return is_alike and are_measures and bool(is_contrast and is_kin)


def _outcome(msg: Message, method: Phrased | None, free: list[str], is_timed: bool) -> str:
    if marked := [name for name in msg.marked("outcome") if name in free]:
        return ask(msg, "outcome", marked)
    use = method.roles["outcome"].use if method and "outcome" in method.roles else "any"
    use = "category" if is_timed or (not method and msg.all("odds risk_ratio diagnose")) else use
    is_comparison = "group" in method.roles if method else not msg.all(MODEL)
    bonus = 2.5 * (is_comparison or use == "number") + 2 * bool(msg.all("compare mean ranked"))
    scores: dict[str, float] = {}
    for name in free:
        size, is_number = msg.columns[name].unique, msg.columns[name].kind == "number"
        if use == "category" and size <= MOST_GROUPS:
            is_odd = size > 2 and not is_timed and (not method or "event" in method.options)
            scores[name] = msg.lean[name] - 2 * is_odd
        elif use != "category" and (is_number or use != "number"):
            is_wide = is_comparison and size > MOST_GROUPS
            scores[name] = msg.lean[name] + msg.is_measure(name) * bonus + is_wide
    # "Logistic regression of weight on age and sex" does not make sex the outcome.
    unfit = [n for n in free if method and use == "category" and msg.lean[n] >= 2]
    if unfit and not is_timed and max(scores.values(), default=0) < 0:
        raise Unread(unfit)
    if is_timed:
        events = event_columns(msg)
        likely = [name for name in scores if name in events and scores[name] >= 0]
        likely = likely or [name for name in scores if scores[name] >= 3]
        likely = likely or [name for name in scores if scores[name] > 0 and not events]
        if not likely and (unnamed := [name for name in events if name not in free]):
            return ask(msg, "outcome", unnamed)
        scores = {name: scores[name] for name in likely} or scores
    is_cause = len(free) == 1 and (msg.lean[free[0]] < -1 or any(msg.find("col affects word")))
    is_cause &= not any(msg.find("SHARE", "filler open close"))
    if not scores or is_cause or (msg.all("effect") and all(msg.lean[n] < -1 for n in free)):
        if words := [each.text for each in msg.all("word")]:
            raise Unread(words)
        earlier = (msg.known.focus if "that" in msg.text.lower() else None, msg.known.outcome)
        others = [name for name in msg.columns if name not in free]
        return ask(msg, "outcome", [n for n in earlier if n and n in others][:1] or others)
    is_symmetric = all(map(msg.is_measure, scores)) and msg.all("associate") and len(free) < 3
    least = max(scores.values()) - (3.5 if is_symmetric else 1 if msg.all("associate") else 2)
    # Unlike sex or age, smoking may be the outcome. A table's test is the same either way.
    if not method or method.family != "counts":
        scores = {n: s + bool(LOOKS_LIKE["acquired"].search(n.lower())) for n, s in scores.items()}
    return ask(msg, "outcome", [name for name in scores if scores[name] > least])
