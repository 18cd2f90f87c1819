"""The levels that a message names, and what it says of each."""

from stepstat.dialogue.question.casting import event_columns, follow_up_times
from stepstat.dialogue.question.lexicon import GRAMMAR, TAGS, alike, phrase, sex_of
from stepstat.dialogue.question.message import Message, Token
from stepstat.dialogue.question.quantities import age_column
from stepstat.methods.conventions import conventions, safe_event

_COMMON, _GLOSS, _DESCRIBES = GRAMMAR["common_levels"], TAGS["gloss"], TAGS["describes"]
_LIST = f"{_GLOSS} {TAGS['joints']}"
Found = tuple[str, str] | None


def read_values(msg: Message) -> None:
    for token in list(msg.tokens):
        read = _numbered if token.isa("num period") else _named
        if token in msg.tokens and (found := read(msg, token)):
            token.become("value", found[1], found[0])
            _read_legend(msg, token)
    legends = [each for each in msg.all("value") if each.has("legend") and len(each.gloss) > 1]
    for value in legends if len(legends) > len({each.column for each in legends}) else ():
        for token in msg.all("word"):
            is_same = msg.text.lower().startswith(value.gloss, token.start)
            if is_same and not msg.side(token, -1).isa("not"):
                token.become("value", value.value, value.column)
    _drop_descriptions(msg)
    for token in msg.all("col"):
        _imply_level(msg, token)
    skip = "filler word groups people open close de col"
    for flag in ("reference", "event", "censored"):
        ahead = f"(value (?:[and or dot] value)*) [as is for swap to]* {flag}(?! [is colon] value)"
        for pattern in (ahead, f"{flag} (?:is|colon|as|swap|to|for|of)* (value) (?!and value)"):
            for match, values in msg.find(pattern, skip):
                for token in values[-1:] if flag == "reference" else values:
                    token.flags.add(flag)
                msg.drop(each for each in match if each.tag == flag)
    for _, first, second in msg.find("AGAINST", skip):
        (first + second)[0].flags.add("base")
    for _, (token,), other in msg.find("(value) (?:versus|minus|compared) (?=(value)?)", skip):
        token.flags |= set() if other and other[0].column != token.column else {"contrast"}
    for rest in msg.all("rest"):
        near = [each for each in msg.run(rest, -1) + msg.run(rest, 1) if each.column]
        last = min(near, key=lambda each: each.isa("col"), default=rest)
        last.flags.add("contrast")
        is_half = last.isa("cond") or (last.column and len(msg.codes(last.column)) == 2)
        msg.stop_at([] if is_half else [rest])
        rest.become("compare")
    msg.values = msg.all("value cond")


def _named(msg: Message, token: Token) -> Found:
    """A level that is also an ordinary word counts only beside its column or a cue."""
    if not token.levels or token.isa("stop comma pause open close cond"):
        return None
    before, following = msg.side(token, -1, "filler is open colon of"), msg.side(token, 1, "")
    if token.isa("col") and not token.has("loose"):
        is_said = msg.side(token, -1).isa("is")
        is_pair = following.isa("versus") and token.column in msg.side(following, 1).levels
        owner = before.column if is_said else token.column if is_pair else ""
        return (owner, token.levels[owner]) if owner in token.levels else None
    is_word = not token.isa("word col")
    is_short = token.text.isascii() and len(token.text) < 3
    is_spelt = token.text in token.levels.values() and token.text != token.text.lower()
    is_spelt &= token.text != "A" or not msg.side(token, -1, "").isa("stop") or token.has("sure")
    is_attribute = following.isa("word col noun method people")
    is_attribute &= following.column not in token.levels or token.text in ("a", "A", "no")
    if (is_word or is_short) and not is_spelt and is_attribute and not token.has("sure"):
        return None
    after = msg.side(token, 1, "filler open close word people groups")
    for each in (before, msg.side(token, -1, f"{_LIST} open close"), after):
        is_grammar = token.isa("with not is") and each is not before and not is_spelt
        if each.column in token.levels and not is_grammar:
            return each.column, token.levels[each.column]
    sides = (msg.side(token, step, "filler as is swap to") for step in (-1, 1))
    is_cued = token.has("sure") or any(t.isa("versus reference event censored") for t in sides)
    is_cued |= (is_spelt or not is_word) and (before.isa("only") or following.isa("de people"))
    is_cued |= token.isa("death") and (following.isa("close") or before.value == "outcome")
    is_cued |= token.isa("people") and (before.isa("in among only") or following.isa("only"))
    is_plain = is_word or token.text in _COMMON or (is_short and not token.text.isupper())
    owners = [name for name in token.levels if name in msg.named()]
    owners = owners or [n for n in msg.implicit if n in token.levels][:1] or list(token.levels)
    is_clear = len(owners) == 1 or (owners[0] in msg.named() and not is_plain)
    return (owners[0], token.levels[owners[0]]) if is_clear and (is_cued or not is_plain) else None


def _numbered(msg: Message, token: Token) -> Found:
    before, following = msg.side(token, -1, "filler is open colon of"), msg.side(token, 1, "")
    after = msg.side(token, 1, "filler open close word people groups num comma and dot")
    is_count = following.text in ("个", "次", "种") or following.has("loose")
    if token.isa("period"):
        (number, unit), *more = token.value
        is_rows = msg.side(token, 1, "filler de").isa("people") and msg.profile.subject
        is_visit = not after.column or (before.isa("in") and msg.profile.subject)
        is_visit = not more and bool(is_rows or (is_visit and not msg.all("survival hazard")))
        words = ["".join(each).removeprefix("个") for each in alike((unit,))] * is_visit
        owners = [name for name in msg.columns if any(word in name.lower() for word in words)]
        owners = [name for name in owners if name not in follow_up_times(msg)]
        if number == 0 and msg.profile.subject and len(owners) == 1:
            return owners[0], "0"  # Visits that keep to no schedule still share their first day.
    elif before.isa("col") and not msg.codes(before.column):
        is_said = msg.side(token, -1).isa("is") or msg.side(before, -1).isa("in")
        is_said |= any(each.column == before.column for each in msg.all("value"))
        is_said &= not (msg.all("mean") and len(msg.named()) == 1)
        is_said &= not following.isa("percent") and before.column not in msg.derived
        return (before.column, f"{token.value:g}") if is_said else None
    elif following.isa("old") and (age := age_column(msg)) and f"{token.value:g}" in msg.codes(age):
        following.become("filler")
        return age, f"{token.value:g}"
    elif before.isa("in") and msg.implicit and not msg.named() and not msg.codes(msg.implicit[0]):
        return msg.implicit[0], f"{token.value:g}"
    elif not before.isa("col") and (following.isa("percent people old") or is_count):
        return None
    else:
        number, earlier = token.value, msg.tokens[: msg.tokens.index(token)]
        owners = [msg.side(token, -1, f"{_LIST} open close").column, after.column]
        owners += [each.column for each in reversed(earlier) if each.isa("value")]
        if any(t.isa("reference") for step in (-1, 1) for t in msg.run(token, step, _LIST)):
            owners += [each.column for each in msg.run(token, -1) + msg.run(token, 1)]
        owners += msg.implicit
        is_legend = following.isa("is") and msg.side(following, 1).isa("death")
        owners += events if is_legend and len(events := event_columns(msg)) == 1 else []
    codes = ((name, code) for name in filter(None, owners) for code in msg.codes(name))
    return next(((name, code) for name, code in codes if code.split("_")[0] == f"{number:g}"), None)


def _read_legend(msg: Message, value: Token) -> None:
    """As in "status 2 = died" and "sex (1 male, 2 female)"."""
    is_inside = msg.side(value, -1, f"{_LIST} value col").isa("open")
    is_said = msg.side(value, 1, "").isa("is as")
    gloss = msg.run(value, 1, _GLOSS + " col or with" * is_said + " col" * is_inside)
    if is_said and (limit := msg.side(gloss[-1], 1)).isa("op"):
        gloss += [limit, *msg.run(limit, 1, "num unit old word filler")[:2]]
    ends = (at for at, each in enumerate(gloss) if each.column and not each.flags and at > 1)
    gloss = gloss[: next(ends, None)]
    words = [each for each in gloss if not each.isa("is as people groups de")]
    tags = {each.senses[0].tag if each.senses else each.tag for each in words}
    if not words or not (is_said or is_inside or tags & {"death", "censored"}):
        return
    texts, known = {each.text.lower() for each in words}, conventions()
    is_null = tags & {"censored", "not"} or texts & set(known.non_event)
    is_event = tags & {"death", "event"} or texts & set(known.event)
    value.flags |= {"legend", "censored" if is_null else "happened" if is_event else "legend"}
    value.gloss = msg.quote([each for each in gloss if not each.isa("is as")]).lower()
    if sex := next(filter(None, (sex_of(each.words) for each in words)), None):
        for token in msg.all("col"):
            if token.column == value.column and sex_of(token.words) == sex and token not in gloss:
                token.become("value", value.value, value.column)
    msg.drop(each for each in gloss if not each.isa("is as event censored"))


def _yes(msg: Message, name: str) -> str | None:
    levels = msg.columns[name].levels if len(msg.codes(name)) == 2 else []
    own = [each for each in levels if each.label.lower() == name.lower()]
    return next((each.code for each in [*own, safe_event(levels)] if each and levels), None)


def _drop_descriptions(msg: Message) -> None:
    """The words before "(smoke = 0)" say the same as it does."""
    for (opening, *inside), _ in msg.find("open is? (col|value|cond) (?:is|col|value|cond)*"):
        stated = [t for t in inside if t.isa("value cond") and not t.has("legend")]
        name = next(each.column for each in inside if each.column)
        for each in msg.run(opening, -1, _DESCRIBES)[:7]:
            if each.column not in ("", name) and not (each.has("loose") and inside[0].isa("col")):
                break
            if each.isa("col") and (sex_of(each.words) or each.text.endswith(("ers", "ics"))):
                each.become("people") if stated and each.has("loose") else None
            elif each.isa("period"):
                each.flags.add("soft")
            elif each.isa("not"):
                is_half = msg.side(each, -1).isa("and versus") and not stated
                if is_half or (stated and stated[0].value != _yes(msg, name)):
                    each.become("filler")
            elif each.isa("word num old term change") or each.column not in ("", name):
                each.become("filler")
            is_name = each.column == name and not (each.flags or msg.side(each, -1).isa("not term"))
            if is_name or (each.isa("on unit") and not stated):
                break


def _imply_level(msg: Message, token: Token) -> None:
    """As in "patients without ascites", "in smokers" and 无腹水者."""
    own = msg.run(token, 1, "filler people groups de open is col value", own=True)
    before = msg.side(token, -1, "filler open with on")
    after = msg.side(token, 1, "filler de close")
    head = msg.side(token, -1, "filler open with not on")
    if head.isa("each") or any(each.isa("value") and not each.has("legend") for each in own):
        return
    is_opposed = after.isa("versus rest") or (after.isa("and") and msg.side(after, 1).isa("not"))
    is_opposed |= after.isa("word") and msg.side(after, 1).isa("inside")
    is_people = head.isa("people") or (head.isa("value") and head.has("loose implied people"))
    is_people &= msg.side(token, -1, "filler open").isa("with not on")
    is_people |= token.has("whose") or (before.isa("only exclude") and msg.side(token, 1).isa("de"))
    is_people |= after.isa("people") or token.text.lower().endswith(("ers", "ics"))
    is_people |= msg.side(token, 1).isa("de") and is_opposed
    is_people |= before.isa("in") and after.text == "group" and msg.side(after, 1).isa("only")
    sex, column_sex = sex_of(token.words), sex_of(phrase(token.column))
    is_no = before.isa("not") or sex not in (None, column_sex)
    is_endpoint = not (token.text.isascii() or token.has("whose"))
    if sex and not column_sex:
        token.become("value", None, token.column)
    elif before.isa("not") and after.isa("survival method rate role") and is_endpoint:
        msg.drop([before])  # 无复发生存 names the endpoint.
    elif (yes := _yes(msg, token.column)) and (is_people or is_no or (sex and token.has("loose"))):
        other = next(code for code in msg.codes(token.column) if code != yes)
        token.become("value", other if is_no else yes, token.column)
        token.flags = {"implied", "people"} if is_people or sex else {"implied"}
        msg.drop([before] if before.isa("not") else [])
