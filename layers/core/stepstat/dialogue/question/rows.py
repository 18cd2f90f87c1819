"""Which of a message's levels and comparisons pick rows, and the filter that they make."""

import re
from itertools import groupby

from stepstat.data.expression import columns_in as columns_read
from stepstat.data.tokens import quoted
from stepstat.dialogue.question.casting import event_columns, is_subject, likely_times
from stepstat.dialogue.question.lexicon import Sense, wording
from stepstat.dialogue.question.message import Message, Token, columns_in, in_r
from stepstat.methods.declaration import Phrased

_RIGHT, _ENDS = "filler word people groups close de col is again our", "stop comma pause"


def read_scopes(msg: Message) -> None:
    """`strong` picks rows. `weak` does too, unless the analysis then has nothing to compare."""
    for previous, token in zip([Token("stop", 0, 0), *msg.values], msg.values, strict=False):
        if not token.has("reference base contrast event censored happened"):
            _read_scope(msg, token, previous)


def _read_scope(msg: Message, token: Token, previous: Token) -> None:
    left, right = msg.run(token, -1, wording("left"), own=True), msg.run(token, 1, _RIGHT, own=True)
    cue, end = msg.side([token, *left][-1], -1, ""), msg.side([token, *right][-1], 1, "")
    earlier = msg.side(cue, -1, "filler people")
    cue = earlier if cue.isa("in role") and earlier.isa("only exclude") else cue
    tags = {each.tag for each in left}
    is_people = token.has("people") or token.isa("cond") or any(t.isa("people") for t in right)
    is_people |= "people" in tags and not tags.isdisjoint(("with", "open", "on", "of"))
    is_people |= "on" in tags and (cue.isa("stop") or len(msg.codes(token.column)) > 2)
    is_people |= cue.isa("for") and msg.side(cue, -1).isa("stop")
    is_rate = token.isa("value") and msg.side(token, 1, "filler close de word").isa("rate factors")
    link = msg.side(cue, -1, _RIGHT) if cue.isa("and or dot comma") else cue
    is_chained = previous is link and (not cue.isa("comma") or link.column == token.column)
    is_left_out = end.isa("exclude not") and msg.side(end, 1).isa(f"{_ENDS} from does again")
    if is_chained and previous.has("strong weak"):
        is_apart = cue.isa("or dot") or (cue.isa("and") and previous.has("exclude"))
        token.flags |= previous.flags & {"strong", "weak", "exclude", "cued"}
        token.flags.add("or" if is_apart else "and")
    elif cue.isa("exclude only") or is_left_out or end.isa("only"):
        token.flags |= {"strong", "exclude" if cue.isa("exclude") or is_left_out else "strong"}
        msg.drop([cue if cue.isa("exclude only") else end])
    elif token.has("legend") or is_rate or msg.side(token, 1, "filler de").isa("regress"):
        return
    elif cue.isa("in among") or end.isa("inside") or "inside" in tags:
        is_first = cue.isa("in among") and msg.side(cue, -1).isa("stop") and end.isa("comma")
        token.flags |= {"strong" if is_first else "weak", "cued"}
    elif is_people or (cue.isa(f"{_ENDS} for") and end.isa(f"{_ENDS} colon method paired")):
        token.flags.add("weak" if is_people else "alone")
    elif "open" in tags and end.isa("comma pause") and not any(t.isa("word") for t in left):
        token.flags.add("alone")
    if is_chained and token.has("strong weak") and not previous.has("strong weak legend"):
        previous.flags |= token.flags & {"strong", "weak", "cued", "exclude"}
    token.flags |= {"negated"} if "not" in tags else set()
    msg.drop(each for each in left if each.isa("not"))


def pick_rows(msg: Message, method: Phrased | None) -> None:
    """A level or a comparison picks rows, unless the analysis needs its column."""
    roles, events = method.roles if method else {}, event_columns(msg)
    for token in [t for (ts,) in msg.find(wording("defined")) for t in ts if t.isa("cond")]:
        token.flags -= set() if token.has("cued") and not msg.all("define") else {"weak"}
    is_timed = msg.all("survival hazard") or ("time" in roles and roles["time"].required)
    is_model = "predictors" in roles and method and "event" in method.options
    needs_event = (is_model or msg.all("odds factors diagnose")) and not (is_timed and events)
    picked = []
    for value in msg.values:
        name, said = value.column, msg.said(value.column, "", "legend")
        is_whole = value.isa("value") and len(said) >= max(len(msg.codes(name)), 2)
        is_compared = is_whole or any(v.has("base contrast") for v in msg.values_of(name))
        is_compared |= value.value is None and len(msg.values_of(name)) > 1
        is_spare = value.has("alone") and len(said) == 1 and name not in events
        is_spare &= not _is_apart(msg, name) and (not needs_event or len(msg.codes(name)) > 2)
        is_test = value.isa("cond") and "test" in roles and not value.has("cued")
        if value.has("strong") or is_spare or (value.has("weak") and not (is_compared or is_test)):
            picked.append(value)
    lists = (msg.run(c, 1, "col for comma dot and filler word on") for c in msg.cues("covariates"))
    aside = {t for run in lists for t in run} | {t for t in msg.tokens if t.is_vague}
    aside -= {t for t in msg.tokens if Sense("death") in t.senses}
    main = set(columns_in([t for t in msg.tokens if t not in aside]))
    main -= set(likely_times(msg, bool(is_timed)))
    main -= {name for name in columns_in(picked) if not _is_apart(msg, name)}
    main -= {name for name in main if is_subject(msg, name)}
    main |= set(events[:1] if is_timed and not main & set(events) else [])
    required = sum(role.required for key, role in roles.items() if key != "time")
    is_relation = bool(msg.all(wording("relation")) or required > 1)
    is_relation |= bool(re.search(wording("whether"), msg.text)) and not msg.all("num")
    lacking = 1 + is_relation - bool(msg.pairs and (not method or "paired" in roles)) - len(main)
    lacking -= any(msg.find("inside groups de")) and len(main) == 1
    several = [v for v in picked if len(msg.said(v.column)) > 1 and not v.has("exclude")]
    spare = [v for v in picked[::-1] if not v.has("strong") or v in several]
    spare = [v for v in spare if not (v.isa("cond") and v.has("cued") and msg.all("among"))]
    spare.sort(key=lambda v: (v not in several, len(msg.codes(v.column)) != 2, v.has("cued")))
    needed = [name for name in columns_in(spare) if name not in main][: max(lacking, 0)]
    for value in [v for v in picked if v.isa("value") and v.column in main and not v.has("strong")]:
        needed += [value.column] * (value.has("implied") or not value.has("cued"))
    restrict(msg, [value for value in picked if value.column not in needed])
    for token in [each for each in msg.values if each.isa("cond")]:
        *_, sign, number = token.value.split()
        if method and "cutoff" in method.options and "=" in sign and "&" not in token.value:
            side = "higher" if sign == ">=" else "lower"
            msg.options |= {"cutoff": (float(number), token.text), "direction": (side, "")}
            msg.values.remove(token)
        else:
            token.become("cond", "1", msg.derive(token.value.replace("`", ""), token.value, "01"))
        msg.lean[token.column] -= 6 * ("test" in roles)


def _is_apart(msg: Message, name: str) -> bool:
    """Whether a column is named for itself, and not only as the owner of a level."""
    own, skip = [token for token in msg.all("col") if token.column == name], wording("own")
    return any(all(msg.side(t, step, skip).column != name for step in (-1, 1)) for t in own)


def clauses(source: str) -> dict[str, set[str]]:
    """The conditions that must all hold, each with the columns that it reads."""
    found = re.split(r" & (?![^()]*\))", source)
    found = [f"({source})"] if "|" in re.sub(r"\((?:[^()]|\([^()]*\))*\)", "", source) else found
    return {clause: set(columns_read(clause)) for clause in found if clause}


def edit_filter(msg: Message, source: str, analysed: list[str], terms: set[str]) -> str:
    """What stays of the last filter. A new restriction on a column takes the old one's place."""
    reads, is_adding = clauses(source), msg.all("add") or msg.cues("predictors")
    filtered, picked, lifted = set[str]().union(*reads.values()), [], set[str]()
    for value in list(msg.values):
        name, is_level = value.column, value.isa("value") and not value.has("exclude")
        is_legend = value.has("legend") and not value.has("strong")
        is_role = any(t.value == "outcome" for t in msg.run(value, -1) + msg.run(value, 1))
        is_own = is_role or name in analysed[:1] or (name in analysed and len(msg.said(name)) > 1)
        if msg.side(value, -1, "filler in of col").isa("instead lift"):
            msg.drop([value])
        if value not in msg.tokens or (is_level and len(msg.said(name)) == len(msg.codes(name))):
            lifted |= {name} & filtered
        elif is_adding and name in filtered and not value.has("strong"):
            reads = _widened(msg, reads, value)
        elif not (is_legend or (is_level and is_own) or msg.said(name, wording("option"))):
            picked.append(value)
    words, named = [t for t in msg.all("word") if t.text[1:]], set(msg.named())
    msg.stop_at([token for (match,) in msg.find(wording("unknown")) for token in match])
    for value in [each for each in picked if not (each.has("strong cued") or msg.all("again"))]:
        # An unknown verb may leave these rows out.
        msg.stop_at([word for word in words if word is not msg.side(value, 1, "")])
    is_bare = not (msg.values or words or named - filtered or msg.all("variant period slope"))
    if is_bare and len(reads) == 1 and msg.all("others") and not is_adding:
        msg.drop(msg.all("others col only"))
        return negated(source)
    is_undone = msg.all("not") and any(value.has("strong") for value in picked)
    is_all = is_bare and not named and (is_adding or any(msg.find("our people|together")))
    if (msg.all("lift") and not picked) or is_undone or any(msg.find(wording("lifted"))):
        lifted, picked = filtered & named or filtered, []
    elif is_bare and msg.all("exclude not our") and (msg.all("only our") or not named & terms):
        lifted |= filtered & named
    lifted |= filtered if is_all and not msg.all("method") else set()
    msg.drop(token for token in msg.tokens if token.column in lifted and token not in picked)
    msg.values = [each for each in msg.values if each in msg.tokens]
    if (lifted or reads != clauses(source)) and set(msg.named()) <= lifted:
        msg.drop(msg.all("exclude only not add together others setting") + msg.cues("predictors"))
    lifted |= {each.column for each in picked if not each.has("exclude")}
    restrict(msg, picked)
    return " & ".join(clause for clause, names in reads.items() if not lifted & names)


def _widened(msg: Message, reads: dict[str, set[str]], value: Token) -> dict[str, set[str]]:
    """Lets some rows back in. A condition that left out just these is dropped."""
    name, found = value.column, {}
    back = value.value if value.isa("cond") else among(msg, name, [value.value or ""])
    for clause, names in reads.items():
        is_rest = re.sub("[`'\" ]", "", negated(clause)) == re.sub("[`'\" ]", "", back)
        if name not in names or not (is_rest or len(msg.codes(name)) == 2):
            found[f"({clause} | {back})" if name in names else clause] = names
    msg.drop([value, *(each for each in msg.all("col") if each.column == name)])
    return found


def restrict(msg: Message, tokens: list[Token]) -> None:
    """Turns levels and comparisons into the filter, and takes them out of the message."""
    terms: list[tuple[Token, str]] = []
    msg.stop_at([token for token in tokens if token.value is None])
    known = (token for token in tokens if token.value is not None)
    for _, group in groupby(known, lambda t: (t.column, t.isa("cond") and t, t.has("exclude"))):
        first = (found := list(group))[0]
        codes = list(dict.fromkeys(each.value for each in found))
        source = first.value if first.isa("cond") else among(msg, first.column, codes)
        source = negated(source) if first.has("negated") else source
        if terms and first.has("or") and not first.has("exclude") and msg.all("or"):
            terms[-1] = terms[-1][0], f"({terms[-1][1]} | {source})"
        elif terms and first.flags >= {"and", "exclude"}:
            terms[-1] = terms[-1][0], f"{terms[-1][1]} & {source}"
        else:
            terms.append((first, source))
    msg.filters += [(t.column, negated(each) if t.has("exclude") else each) for t, each in terms]
    for token in tokens:
        around = msg.run(token, -1, "filler is open close colon of people groups de col", own=True)
        around += msg.run(token, 1, "close col open", own=True)
        token.flags |= {"named"} if token.isa("cond") or columns_in(around) else set()
        msg.drop(each for each in around if each.isa("col is groups"))
        token.become("rows")
        msg.values.remove(token)


def among(msg: Message, name: str, codes: list[str]) -> str:
    shown = [code if msg.columns[name].kind == "number" else quoted(code) for code in codes]
    return in_r(name) + (f" == {shown[0]}" if len(codes) == 1 else f" %in% c({', '.join(shown)})")


def negated(source: str) -> str:
    opposite = {"==": "!=", "!=": "==", ">": "<=", "<": ">=", ">=": "<", "<=": ">"}
    name, sign, value = ["", "", *source.rsplit(" ", 2)][-3:]
    if sign in opposite and not {"&", "|"} & set(source):
        return f"{name} {opposite[sign]} {value}"
    name, found, _ = source.partition(" %in% ")
    # Under a bare `!`, `%in%` would keep a row with a gap.
    return f"!({source})" + (f" & !is.na({name})" if found and "&" not in source else "")
