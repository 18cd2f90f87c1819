"""Sets a spec's options from the levels, times and variants that the message names."""

import re

from stepstat.dialogue.question.lexicon import GRAMMAR, TAGS
from stepstat.dialogue.question.message import Message, Raw, choose, say
from stepstat.methods.binding import names_in
from stepstat.methods.declaration import Phrased
from stepstat.methods.registry import declaration_of

_DAYS, _UNITS, _TERMS = GRAMMAR["days_in"], GRAMMAR["units"], TAGS["term_roles"].split()


def columns_by_role(spec: Raw, method: Phrased) -> dict[str, list[str]]:
    return {key: names_in(role, spec[key]) for key, role in method.roles.items() if key in spec}


def set_options(msg: Message, spec: Raw, method: Phrased) -> None:
    for token in sorted(msg.all("variant"), key=lambda each: each.value.value is None):
        key, value = token.value.key, token.value.value
        if value is None and (option := method.options.get(key)) and key not in msg.options:
            others = [each for each in option.choices if each != option.default]
            value = choose(msg.answers, key, say("which_choice", what=option.label), others)
        msg.options |= {} if value is None else {key: (value, token.text)}
    for token in msg.all("method"):
        for key, value in method.asked.sets.get(token.value, {}).items():
            msg.unread += [token.text] * (msg.options.get(key, (value,))[0] != value)
            msg.options[key] = value, token.text
    if "cluster" in spec or ("subject" in spec and "odds" in method.asked.gives):
        msg.options.pop("robust", None)  # Clustered errors are robust ones.
    if "time" in spec:
        _set_times(msg, spec, method)
    for key, (value, words) in msg.options.items():
        if key in method.keys:
            spec[key] = spec.get(key, {}) | value if isinstance(value, dict) else value
        elif key != "direction" and (key != "interaction" or "subgroups" not in spec):
            msg.unread.append(words)
    roles = columns_by_role(spec, method)
    for name in dict.fromkeys(value.column for value in msg.values):
        own = {key for key, names in roles.items() if name in names}
        events = [k for k, o in method.options.items() if o.type == "event" and own & set(o.of)]
        is_used = all(_set_event(msg, spec, method, name, key) for key in events)
        is_used &= bool(events) or _set_levels(msg, spec, method, name, own)
        if not is_used or msg.said(name, "negated"):
            msg.unread += [each.text for each in msg.values_of(name)]
    for key, option in method.options.items():
        for code in msg.codes(spec["outcome"]) if key == "event" and "outcome" in spec else ():
            if code[2:] and spec["outcome"].startswith(code):  # `homeless`: homeless or housed.
                spec.setdefault(key, code)
        if option.required and key not in spec and option.choices and roles and not msg.unread:
            question = say("which_choice", what=option.label)
            spec[key] = choose(msg.answers, key, question, option.choices)
        is_open = option.required and key not in spec and option.type == "number"
        is_share = bool(option.below == 1 and msg.all("percent") and msg.all("compare") and roles)
        spans = [t for t in msg.all("period") if re.search(_UNITS[t.value[0][1]], str(roles))]
        numbers = msg.all("num") + [t for t in spans if not t.value[1:]]  # "8 days" of `stay_days`.
        sizes = {each.value if each.isa("num") else each.value[0][0] for each in numbers}
        if (is_open or is_share) and len(sizes) == 1 and not msg.all("median"):
            spec[key] = sizes.pop() / (100 if is_share else 1)
            msg.drop(numbers)
    categories = list(spec.get("categorical", []))
    for key, name in ((key, name) for key, names in roles.items() for name in names):
        marks, column, role = msg.marks[name], msg.columns[name], method.roles[key]
        is_coded = column.coded and name in msg.named() and method.family != "diagnose"
        is_shares = role.use == "outcome" and column.unique > 2 and "event" not in spec
        if "continuous" in marks:
            categories = [each for each in categories if each != name]
        elif is_shares and msg.all("rate") and "group" in spec:
            categories += [name] * is_coded
        elif role.use == "any" and key in _TERMS and method.family != "associate":
            is_stated = "categorical" in marks or name in spec.get("reference", {})
            categories += [name] * (column.kind == "number" and (is_coded or is_stated))
    spec["categorical"] = list(dict.fromkeys(categories))


def _set_event(msg: Message, spec: Raw, method: Phrased, name: str, key: str) -> bool:
    codes, every, null = msg.codes(name), msg.said(name), msg.said(name, "censored base reference")
    if len(every) == 1 and "time" not in spec and not msg.all("death"):
        null = msg.said(name, "base")
    rest = [code for code in every if code not in null] or [c for c in codes if c not in null]
    if "time" in spec and every == msg.said(name, "implied") and len(codes) == 2:
        return True  # Those "not yet weaned" are a share of the curve, and name no event.
    competes = "censored" in method.options
    stated, happened = msg.said(name, "", "legend implied"), msg.said(name, "happened")
    events = (msg.said(name, "event") or [c for c in rest if c in stated])[: competes or None]
    events = events or [code for code in rest if code in happened and not competes] or rest
    if competes and len(null) == 1:
        spec["censored"] = null[0]
    if len(events) == 1 and codes:
        spec[key] = events[0]
    return key in spec or (len(every) == len(codes) and not msg.said(name, "event"))


def _set_levels(msg: Message, spec: Raw, method: Phrased, name: str, own: set[str]) -> bool:
    """False where the levels named of a column have no meaning in its role."""
    codes, stated = msg.codes(name), msg.said(name, "", "legend implied")
    base = msg.said(name, "reference") or msg.said(name, "base")
    first = msg.said(name, "contrast") or (stated if len(stated) == 1 else [])
    if len(codes) == 2 and first and not base and "outcome" not in own:
        base = [code for code in codes if code != first[0]]
    is_whole = len(msg.said(name)) == len(codes)
    is_reference = msg.said(name, "reference") and len(codes) > 2
    if "group" in own and "levels" in method.options and not is_reference:
        if len(codes) == 2 and base:
            spec["levels"] = sorted(codes, key=lambda code: code == base[-1])
            spec.get("reference", {}).pop(name, None)
        elif len(stated) > 1 and not is_whole:
            spec["levels"] = sorted(stated, key=lambda code: code in base)
        return len(codes) == 2 or len(stated) != 1
    if not base and len(stated) == 1 and any(msg.find("compare [^stop]* with col")):
        base = stated
    if base and any(method.roles[key].reference for key in own):
        spec["reference"] = spec.get("reference", {}) | {name: base[-1]}
        return len(base) == 1
    return not stated or bool(own and (is_whole or len(codes) == 2))


def _set_times(msg: Message, spec: Raw, method: Phrased) -> None:
    column = msg.columns[spec["time"]]
    title = " ".join([*column.titles, column.unit or ""]).lower()
    pairs = (match for (match,) in msg.find("col (?:is|in|open|as|close|unit)* unit"))
    others = {m[-1] for m in pairs if m[0].column != column.name and msg.is_measure(m[0].column)}
    said = {token.value for token in msg.all("unit") if token not in others}
    units = list({unit for unit, words in _UNITS.items() if re.search(words, title)} or said)
    unit = units[0] if len(units) == 1 else spec.get("time_unit")
    for key in [key for key, option in method.options.items() if option.on_time_scale]:
        is_horizon = method.options[key].type == "number"
        msg.drop(op for _, (op,) in msg.find("(?<!people) (op) period") if is_horizon)
        if (periods := msg.all("period")) and not (is_horizon and any(msg.find("period survival"))):
            msg.options[key] = [time for each in periods for time in each.value], msg.quote(periods)
            msg.drop(periods)
    for key, (value, words) in list(msg.options.items()):
        if isinstance(value, list) and isinstance(value[0], tuple) and key in method.options:
            question = say("which_unit", column=column.name)
            unit = unit or choose(msg.answers, "time_unit", question, {u: say(u) for u in _DAYS})
            times = list(dict.fromkeys(round(n * _DAYS[of] / _DAYS[unit], 6) for n, of in value))
            is_one = method.options[key].type == "number"
            is_date = any(n > 1900 and of == "years" for n, of in value)
            msg.unread += [words] * (is_date or (is_one and len(times) > 1))
            msg.options[key] = times[0] if is_one else times, words
    spec |= {"time_unit": unit} if unit and "time_unit" in method.options else {}


def read_design(msg: Message, spec: Raw) -> None:
    """Of a method that needs no data: two percentages, or a difference, say what is planned."""
    for _, (token,) in msg.find("(?<!in|among|for|op) (period) (?=compare|change)"):
        token.become("num", token.value[0][0])
    power, sizes = [t for t in msg.all("setting") if t.value == "power"], [*msg.find("num people")]
    if power and len(sizes) == 1 and not msg.all("each slope") and "power" not in msg.options:
        spec["n"] = int(sizes[0][0][0].value)
        msg.drop(sizes[0][0] + power)
    shares, numbers = [match for (match,) in msg.find("num percent")], msg.all("num")
    paired = [t for t in msg.all("method") if "paired" in declaration_of(t.value).roles]
    if "hazard_ratio" in msg.options and len(shares) == 1 and msg.all("event death"):
        spec["event_probability"] = shares[0][0].value / 100
        msg.drop([] if msg.all("groups survival") or "control" in msg.text else shares[0])
    elif len(shares) == 2 and not paired:
        spec |= {f"proportion_{at}": match[0].value / 100 for at, match in enumerate(shares, 1)}
        spec["design"] = "two_proportions"
        msg.drop(shares[0] + shares[1])
    elif len(numbers) == 1 and "sd" in msg.options and not shares:
        design = "paired_means" if paired or msg.all("paired") else "two_means"
        spec |= {"difference": numbers[0].value, "design": design}
        is_open = design == "two_means" and re.search("change|differ|差值", msg.options["sd"][1])
        msg.drop([] if is_open and not msg.all("groups") else numbers + msg.all("paired"))
    for key in {"correlation", "hazard_ratio"} & set(msg.options):
        spec["design"] = "survival" if key == "hazard_ratio" else key
    msg.drop(msg.all("word col change") + [t for t in msg.all("exclude") if t.text == "drop"])
    msg.drop(msg.cues("covariates") if "dropout" in msg.options else [])
