"""What a follow-up leaves unsaid, taken from the last spec."""

import re
from difflib import SequenceMatcher

from stepstat.dialogue.question.lexicon import sex_of, wording
from stepstat.dialogue.question.message import Message, Raw, Token
from stepstat.dialogue.question.rows import clauses

_ONLY_IF = {"per": "(?i)sd|decade|标准", "filler": "same", "people": "s only"}


def read_context(msg: Message, spec: Raw, used: list[str]) -> None:
    """`used` are the last spec's columns. Tokens are added for what the message leaves out."""
    conditions = clauses(spec.get("filter", ""))
    known = [*used, *(name for names in conditions.values() for name in names)]
    for token in msg.tokens:
        _settle_level(msg, token) if token.levels else _settle_name(msg, token, known)
    for tag in ("add", "swap", "exclude", "per", "versus", "stop", "filler", "people"):
        for token in [t for _, *found in msg.find(wording(tag)) for ts in found for t in ts]:
            token.become(tag) if re.search(_ONLY_IF.get(tag, ""), msg.text) else None
    for (match,) in msg.find(wording("modified")) if spec.get("predictors", [])[1:] else ():
        msg.options["interaction"] = msg.named(), msg.text
        msg.drop(each for each in match if each.isa("effect affected compare by between each"))
    for (match,) in msg.find("num (?:unit|old)? per"):
        msg.tokens.insert(msg.tokens.index(match[0]), msg.tokens.pop(msg.tokens.index(match[-1])))
    for token in [each for (match,) in msg.find(wording("whose")) for each in match]:
        is_own = token.column in known and not msg.side(token, 1).isa("de groups")
        token.flags |= set() if is_own and not sex_of(token.words) else {"whose"}
    terms = [name for name in spec.get("predictors", []) if name in msg.columns]
    steps = [*spec.get("per", ())] or list(filter(msg.is_measure, terms))
    if msg.all("per") and not msg.all("col old") and len(steps) == 1:
        msg.tokens.insert(msg.tokens.index(msg.all("per")[0]), Token("col", 0, 0, column=steps[0]))
    if not msg.all("col per reference event age_op") and len(msg.all("num")) == 1:
        _settle_number(msg, spec, used[:2], conditions)


def _is_sibling(name: str, used: list[str]) -> bool:
    """Whether a column is named like one in use, as `pain_week2` is like `pain_week6`."""
    return name not in used and any(SequenceMatcher(None, name, n).ratio() >= 0.6 for n in used)


def _settle_name(msg: Message, token: Token, used: list[str]) -> None:
    """A part of a name is enough for a column in use or its sibling. `hosp` may be spelt out."""
    names = (
        ([token.column] if token.column else token.value or []) if token.has("guess part") else []
    )
    found = [n for n in names if n in used] or [n for n in names if _is_sibling(n, used)]
    if token.isa("word") and not names and re.fullmatch("[A-Za-z]+", token.text):
        found = [n for n in msg.columns if n[3:] and token.text.lower().startswith(n.lower())]
        found = [name for name in found if not msg.is_measure(name)]
    if len(found) == 1:
        token.tag, token.value, token.column, token.flags = "col", None, found[0], set()


def _settle_level(msg: Message, token: Token) -> None:
    """In so short a message, a level that is also an ordinary word needs less of a cue."""
    is_spelt = token.text in token.levels.values() and not token.text.islower() and token.start
    is_cued = msg.side(token, -1, "filler to").isa("only exclude in among versus")
    is_cued &= token.isa("word filler") and len(token.text) > 2
    if not token.column and not re.match("(?i)censor|pat|case|患|病", token.text):
        is_sure = token.isa("people censored death") or is_spelt or is_cued
        token.flags |= {"sure"} if is_sure else set()
        if token.isa("num") or (token.text[3:] and msg.side(token, 1, "").column in token.levels):
            token.become("word")


def _settle_number(msg: Message, spec: Raw, main: list[str], tests: dict[str, set[str]]) -> None:
    """A number on its own takes the place of one in the last spec, or in its columns' names."""
    for match, op, (number,), after in msg.find(wording("number")):
        named = [n for n in msg.columns if f"{number.value:g}" in re.findall(r"[\d.]*\d", n)]
        named = [n for n in named if _is_sibling(n, main) and re.search(r"\d", "".join(main))]
        sign = r"[<>]=? \d" if op or after else r"== \d"
        owners = {min(tests[each]) for each in tests if re.search(sign, each)}
        settings = [key for key in ("cutoff", "mu") if key in spec]
        if (op or after) and len(owners) == 1 and not msg.all("people unit old"):
            msg.tokens.insert(msg.tokens.index(match[0]), Token("col", 0, 0, column=min(owners)))
        elif op or after or "time" in spec:
            return
        elif len(named) == 1 and not msg.all("old"):
            msg.merge(match, "col", column=named[0])
        elif len(owners) == 1 and match[1:] and f"{number.value:g}" in msg.codes(min(owners)):
            msg.merge(match, "value", f"{number.value:g}", min(owners))
        elif len(settings) == 1 and not match[1:]:
            msg.options[settings[0]] = number.value, number.text
            msg.drop(match + msg.all("setting"))
