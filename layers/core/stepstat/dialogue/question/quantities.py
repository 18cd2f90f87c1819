"""The numbers of a message: settings, new columns, units of an effect, comparisons and times."""

import re
from dataclasses import replace

from stepstat.dialogue.question.lexicon import GRAMMAR, TAGS, alike, phrase, stem, wording
from stepstat.dialogue.question.message import Message, Token, in_r


def read_quantities(msg: Message) -> None:
    for (match,) in msg.find("(?<=op|is) dash num"):
        msg.merge(match, "num", -match[-1].value)
    for pattern in GRAMMAR["settings"]:
        for (match,) in msg.find(pattern):
            found = {token.tag: token.value for token in match}
            number = found["num"] / (100 if "percent" in found else 1)
            number = int(number) if number.is_integer() else number
            value = [(number, found["unit"])] if "unit" in found else number
            msg.options[found["setting"]] = value, msg.quote(match)
            msg.drop(match)
    for match, (cue,), (number,) in msg.find(wording("included")):
        limit = msg.side(match[0], -1)
        if msg.side(limit, -1, "filler unit old word").value == number.value and "含" in cue.text:
            limit.value = limit.value[0] + "=" * (not cue.isa("exclude"))
            msg.drop(each for each in match if not each.isa("de people"))
    _new_columns(msg)
    _per(msg)
    _comparisons(msg)
    for ((unit, number),) in msg.find("VISIT") if msg.profile.subject else ():
        msg.merge([unit, number], "period", [(number.value, unit.value)])
    for (match,) in msg.find("num (?: unit? (?:comma|dot|and|or)+ num)* unit"):
        owner = msg.side(match[0], -1, "filler is")
        if not (owner.column and f"{match[0].value:g}" in msg.codes(owner.column)):
            numbers = [(at, t.value) for at, t in enumerate(match) if t.isa("num")]
            times = [(n, next(t.value for t in match[at:] if t.isa("unit"))) for at, n in numbers]
            msg.merge(match, "period", times)


def _nearest(msg: Message, token: Token, is_near: bool = False) -> str:
    """The measurement that a phrase such as "per 10 units" or "log" is about."""
    found = [msg.side(token, 1, "filler of in open word"), msg.side(token, -1, TAGS["near"])]
    is_after = found[1] is msg.side(token, -1, "filler open")
    is_after &= not (token.text.isascii() and found[0].column)
    found = found[::-1] if is_after else found[1:] if token.text[0] == "每" else found
    place = msg.tokens.index(token)
    found += [] if is_near else [*reversed(msg.tokens[:place]), *msg.tokens[place:]]
    names = (each.column for each in found if each.isa("col") and (is_near or not each.has("part")))
    return next((name for name in names if msg.columns[name].kind == "number"), "")


def _replace(msg: Message, old: str, name: str, source: str) -> None:
    msg.derive(name, source)
    for token in msg.all("col"):
        token.column = name if token.column == old else token.column


def _new_columns(msg: Message) -> None:
    for match, (sign,) in msg.find("col (minus|dash|scale) col"):
        names, joint = [match[0].column, match[-1].column], f" {sign.value or '-'} "
        if names[0] != names[1] and all(map(msg.is_measure, names)):
            name = msg.derive(joint.join(names), joint.join(map(in_r, names)))
            msg.pairs |= {} if sign.value else {name: names}
            msg.merge(match, "col", column=name)
    for match, (sign,), (number,) in msg.find("(scale) col? by? (num)"):
        if old := _nearest(msg, sign):
            factor = f" {sign.value} {number.value:g}"
            _replace(msg, old, old + factor, in_r(old) + factor)
            msg.drop(each for each in match if not each.isa("col"))
    for token in msg.all("transform"):
        is_several = msg.side(token, -1, "").text in ("both", "all", "都", "均")
        if (old := _nearest(msg, token)) and not is_several:
            if not msg.derived.get(old, "").startswith(token.value):
                _replace(msg, old, f"{token.value}_{old}", f"{token.value}({in_r(old)})")
            msg.drop([token])


def _per(msg: Message) -> None:
    """An effect for each step of a measurement, or for its quantile groups."""
    for (match,) in msg.find("STEP"):
        sizes = [each.value for each in match if each.isa("num spread") and each.value != 1]
        msg.merge(match, "slope", sizes[-1] if sizes else None)
        token = next(each for each in msg.all("slope") if each.start == match[0].start)
        name, is_list = _nearest(msg, token, is_near=True), msg.side(token, -1).isa("each")
        if not name and match[-1].isa("old") and not msg.derived:
            name = token.column = age_column(msg)
        name = name or (_nearest(msg, token) if sizes else "")
        is_all = is_list or msg.text[: token.start].rstrip(" 按").endswith(("都", "均", "all"))
        every = [t.column for t in msg.run(token, -1) if t.column and msg.is_measure(t.column)]
        for each in (every := every if is_all and sizes == ["sd"] else []):
            _by_term(msg, "per", each, "sd", token)
        is_open = sizes and not every and (is_all or not name)
        msg.stop_at([token] if len(sizes) > 1 or is_open else [])
        if name == msg.profile.subject or (not sizes and msg.side(token, 1).column and not name):
            token.become("each")
        elif name and sizes and " / " not in msg.derived.get(name, ""):
            _by_term(msg, "per", name, sizes[0], token)
        for each in [t.column for t in msg.run(token, -1)] if is_list else [name]:
            msg.marks[each] |= {"continuous"} if token.isa("slope") else set()
    for token in [each for each in msg.all("variant") if each.value.key == "quantiles"]:
        if name := _nearest(msg, token, is_near="quantiles" in msg.options):
            is_repeat = "quantiles" in msg.options and msg.side(token, -1).isa("on with")
            None if is_repeat else _by_term(msg, "quantiles", name, token.value.value, token)
        token.become("slope")


def _by_term(msg: Message, key: str, name: str, value: object, token: Token) -> None:
    msg.options[key] = msg.options.get(key, ({}, ""))[0] | {name: value}, token.text
    msg.lean[name] -= 3


def age_column(msg: Message) -> str:
    """The column that "over 60" means, where it names none."""
    measures = [each for each in msg.profile.columns if msg.is_measure(each.name)]
    whole = [c.name for c in measures if any(stem(phrase(t)) in alike(("age",)) for t in c.titles)]
    found = whole or [c.name for c in measures if "年龄" in c.name or "age" in c.name.lower()]
    found = [name for name in found if name in msg.implicit] or found
    return found[0] if len(found) == 1 else ""


def _comparisons(msg: Message) -> None:
    for _, (word,) in msg.find("(compare|age_op) (?:(?<=age_op)(?!num)|EDGE|versus|in)"):
        # In "Are smokers younger?" the last word names the column too.
        name = age_column(msg) if word.words[:1] in (("older",), ("younger",)) else ""
        if name and not any(map(msg.is_measure, msg.named())):
            msg.tokens.insert(msg.tokens.index(word), replace(word, tag="col", column=name))
            word.become("versus" if word.isa("age_op") else "compare")
    for (match,) in msg.find("num (?:op num){2,}"):
        msg.drop(each for each in match if each.isa("op"))
    for _, limits, (owner,) in msg.find("(BOUND) word? (?=open (col) close)"):
        _compare(msg, limits, owner.column, limits)
    for match, limits in msg.find("OWNED"):
        _compare(msg, match, match[0].column, limits)
    for _, limits, (owner,) in msg.find("(?<=with) (op num) (?=(col))"):
        if msg.is_measure(owner.column):
            _compare(msg, [*limits, owner], owner.column, limits)
    years = [name for name in msg.columns if re.search(GRAMMAR["spellings"]["year"], name)]
    for (match,) in msg.find("BOUND"):
        number = next(each.value for each in match if each.isa("num"))
        restated = msg.side(match[-1], 1, "filler word people de open")
        is_age = {t.value for t in match if t.isa("unit percent")} <= {"years"} and number < 120
        before = msg.side(match[0], -1, "filler with is open")
        is_people, is_age = before.levels or before.has("loose"), is_age and number > 11
        is_age &= bool(is_people or before.isa("people only in for again exclude to stop"))
        if restated.isa("cond") and f" {number:g}" in restated.value:
            msg.drop(match)
        elif 1900 < number < 2100 and len(years) == 1:
            _compare(msg, match, years[0], match)
        elif age_column(msg) and (is_age or any(each.isa("old age_op") for each in match)):
            _compare(msg, match, age_column(msg), match)


def _compare(msg: Message, match: list[Token], name: str, limits: list[Token]) -> None:
    numbers = [f"{each.value:.15g}" for each in limits if each.isa("num")]
    signs = [each.value for each in limits if each.isa("op age_op after")]
    is_age = any(each.isa("old age_op") for each in limits)
    if limits[-1].text == "以下" and msg.is_measure(name):
        signs[-1] = "<"  # A doctor who means the limit too writes 及以下.
    if not signs and numbers == msg.codes(name)[:1] + msg.codes(name)[-1:]:
        msg.drop(limits)  # The whole range only describes the column.
    elif not signs and float(numbers[0]) > float(numbers[1]):
        next(each for each in limits if each.isa("to dash and")).become("versus")
    elif msg.columns[name].kind == "number" and (msg.is_measure(name) or not is_age):
        pairs = zip(signs or [">=", "<="], numbers, strict=False)
        if msg.columns[name].unique > 2 or max(map(float, numbers)) <= 2:
            msg.merge(match, "cond", " & ".join(f"{in_r(name)} {s} {n}" for s, n in pairs), name)
