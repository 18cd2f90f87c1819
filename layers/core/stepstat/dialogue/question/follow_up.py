"""Reads a message as an edit of the last spec."""

import re

from stepstat.data.expression import columns_in as columns_read
from stepstat.dialogue.question import casting, choosing, context, reader, rows, tokens
from stepstat.dialogue.question.casting import Parts
from stepstat.dialogue.question.lexicon import wording
from stepstat.dialogue.question.message import Message, Raw, Unread, columns_in
from stepstat.dialogue.question.options import columns_by_role
from stepstat.dialogue.question.roles import SKIP, read_roles
from stepstat.methods.conventions import hints, usual_reference
from stepstat.methods.declaration import Goal, Phrased
from stepstat.methods.registry import declaration_of
from stepstat.schema.card import Answers
from stepstat.schema.plan import WRITTEN
from stepstat.schema.profile import Profile
from stepstat.schema.spec import Spec

_FACTORS = ("group", "exposure", "test", "paired", "variables")
_GROUPING = {"by", "split", "group", "exposure"}
_LASTING = {"predictors", "outcome", "time"}


def read_follow_up(text: str, profile: Profile, asked: Spec, answers: Answers) -> Spec | None:
    """None where the message edits nothing, or is a whole question of its own."""
    method, spec = declaration_of(asked.method), asked.model_dump(exclude_defaults=True)
    msg = tokens.tokenise(text, profile, answers, "edit_words.yaml")
    for (match,) in msg.find(wording("unset")):
        for key in {t.value for t in match if t.isa("role")} & spec.keys() - _LASTING:
            del spec[key]
            msg.drop(match)
    roles = columns_by_role(spec, method)
    terms, own = roles.get("predictors", []), [n for k in _FACTORS for n in roles.get(k, [])]
    before = {k: v for k, v in roles.items() if k not in (*_FACTORS, "predictors", "survey")}
    before |= {"factors": own or terms[:1], "covariates": terms if own else terms[1:]}
    before |= {part: [name] for part, name in spec.get("survey", {}).items()}
    before = {key: names for key, names in before.items() if names}
    is_event = re.search(wording("of_event"), text)
    coded = [c.name for c in profile.columns if c.coded or c.kind == "category"]
    coded += [spec["group"]] if "levels" in spec else []
    implicit = [n for n in (roles.get("outcome", []) if is_event else own + terms) if n in coded]
    fixed = re.findall(r"([\w.]+)`? (?:==|[<>]=?) \d", asked.filter or "")
    is_level = is_event or re.search(wording("of_level"), text)
    msg.implicit = [n for n in (implicit if is_level else fixed + implicit) if n in msg.columns]
    used = [*before.get("outcome", []), *(name for names in roles.values() for name in names)]
    context.read_context(msg, spec, used := list(dict.fromkeys(used)))
    reader.parsed(text, profile, answers, msg)
    is_gloss = re.search(wording("gloss"), text)
    is_talk = msg.all("talk") and not (msg.values or msg.all("role swap add exclude ranked"))
    if asked.method == WRITTEN or is_talk or msg.all("why") or is_gloss:
        return None
    for name in set(used) - set(msg.columns):
        is_indicator = re.search("[<>=]", spec.get("derived", {}).get(name, ""))
        del msg.derived[msg.derive(name, "", "01" if is_indicator else "")]
    analysed = [*before.get("outcome", [""]), *before.get("factors", [])[:1]]
    spec["filter"] = rows.edit_filter(msg, spec.get("filter", ""), analysed, set(used))
    read_roles(msg)
    for key in {"group", "exposure"} & set(roles):
        msg.marks[spec[key]].add(key)
    stop = Unread([text], asked.model_dump(exclude_defaults=True))
    if (parts := _edit_columns(msg, before)) is None:
        if not msg.all("method") and any(msg.find(wording("backward"))):
            raise stop
        return None
    is_other = parts.get("outcome") != analysed[:1]  # It may have a follow-up time of its own.
    if "time" in before and parts.get("time") == before["time"] and is_other:
        parts["time"] = [casting.ask(msg, "time", casting.follow_up_times(msg) or parts["time"])]
    for name in spec.get("per", {}).keys() & msg.marked("continuous"):
        del spec["per"][name]
    chosen, spec = _refit(msg, spec, method, parts, parts != before)
    if msg.all("flip"):
        msg.drop(msg.all("flip")) if msg.values else _flip(msg, spec)
    msg.stop_at([] if msg.all("col") else msg.all("others"))
    msg.drop(msg.all("change") + (msg.cues("covariates") if "covariates" not in parts else []))
    edited, aside = reader.complete(msg, spec, chosen), set() if msg.all("unit") else {"time_unit"}
    aside |= set() if msg.all("categorical continuous") else {"categorical"}
    for key in [k for k, o in chosen.options.items() if o.on_time_scale and msg.all("add")]:
        if isinstance(earlier := asked.arguments.get(key), list):
            setattr(edited, key, sorted({*earlier, *edited.arguments.get(key, [])}))
    if "time_unit" in aside - asked.arguments.keys() and parts.get("time") == before.get("time"):
        (edited.model_extra or {}).pop("time_unit", None)
    is_same = edited.model_dump(exclude=aside) == asked.model_dump(exclude=aside)
    # An edit drops no predictor and changes no method unless a word says so.
    tags = {token.tag for token in msg.heard}
    lost = {name for name in terms if name not in str(edited.arguments)} - {*columns_in(msg.heard)}
    is_unasked = lost and tags.isdisjoint(wording("dropping").split())
    is_unasked = is_unasked or (chosen is not method and tags.isdisjoint(wording("refit").split()))
    if is_unasked or (is_same and msg.all("swap again add inside only role")):
        raise stop
    return None if is_same else edited


def _edit_columns(msg: Message, before: Parts) -> Parts | None:
    parts, done = dict(before), set[str]()
    used = {name for names in parts.values() for name in names}
    main = [*parts.get("outcome", []), *parts.get("factors", [])]

    def replace(old: str, *new: str) -> None:
        done.update([old, *new])
        for key, names in parts.items():
            parts[key] = [n for each in names for n in (new if each == old else [each])]

    for name, source in msg.derived.items():
        for old in used & set(columns_read(source)):
            replace(old, name)
    for name, source in msg.filters:
        is_spare = name not in main or ("covariates" in parts and not msg.marks[name])
        if is_spare and (len(msg.codes(name)) == 2 or " == " in source):
            replace(name)  # It is now the same for everyone.
    for (match,) in msg.find(wording("swaps"), SKIP):
        if len(used & set(names := columns_in(match))) == 1 and len(names) == 2:
            replace(*sorted(names, key=lambda name: name not in used))
            msg.drop(each for each in match if each.isa("not"))
    for (match,) in msg.find(wording("drops"), SKIP):
        for name in columns_in(match) if set(columns_in(match)) <= used else ():
            replace(name)
            msg.drop(match)
    crude = [token for (match,) in msg.find(wording("crude")) for token in match]
    is_all = bool(msg.marked("covariates") and msg.all("swap"))
    is_all |= not msg.values and any(msg.find("only (?:role|for)* col|col only", "filler word"))
    if crude or (is_all and not done):
        parts["covariates"] = [name for name in parts.get("covariates", []) if name in msg.named()]
        msg.drop(crude + msg.all("only"))
    named = choosing.named_methods(msg)[:1]
    is_subgroup = any("subgroups" in each.roles for each in named)
    has_group = any("group" in msg.marks[name] for name in main)
    is_subgroup |= not has_group and any(msg.find("^ (?:does|is) [^col]* compare (?:by|between)"))
    focus = [name for name in parts.get("covariates", []) if name in msg.named()]
    if named and focus and "exposure" in named[0].roles and named[0].roles["exposure"].required:
        parts["covariates"] = [n for n in parts["factors"] + parts["covariates"] if n not in focus]
        parts["factors"] = focus
    for name in [each for each in msg.named() if each not in done]:
        marks = {"subgroups"} if is_subgroup else msg.marks[name] - casting.FREE
        for role in marks & {"random_slope"} if name in main else marks:
            replace(name) if role not in ("covariates", "random_slope") else None
            kept = parts.get(role, []) if role in ("covariates", "subgroups", "strata") else []
            parts[role] = list(dict.fromkeys([*kept, name]))
    hinted = {each.value for each in msg.all("filler does add")}
    is_again = "again" in hinted or any(msg.find("again|swap|^ and"))
    is_added = any(each.value != "too" for each in msg.all("add")) or "interaction" in msg.options
    is_added |= bool(msg.cues("predictors") + msg.cues("covariates") and not msg.all("swap"))
    if has_group and not {"covariates", "time"} & set(parts):
        is_again |= "too" in hinted or bool(msg.all("compare"))  # A test has no room for one more.
    else:
        is_added |= "too" in hinted and (bool(msg.all("add")) or not is_again)
    needed = (is_added or is_again) and not (done or msg.filters or msg.options)
    free = [name for name in casting.free_columns(msg, needed) if name not in done]
    is_new = len(free) > 1 and set(free) - {*main, *parts.get("time", [])} and not msg.options
    if is_new and msg.all(f"{casting.AIMS} {casting.MODEL}") and not msg.all("add"):
        return None
    is_ungrouped = not has_group and not {"outcome", "factors"} <= set(parts)
    for name in [n for n in free if n not in used or ("outcome" in msg.marks[n] and n != main[0])]:
        marks = msg.marks[name] & {*_GROUPING, "outcome"}
        if (not marks and (is_added or (done and msg.all("swap")))) or msg.said(name, "reference"):
            key = "covariates" if "outcome" in parts else "factors"
            parts[key] = [*parts.get(key, []), name]
        elif not is_again and (msg.all("describe correlate") or not (marks or msg.all("as"))):
            return None
        elif marks & _GROUPING and is_ungrouped:
            parts["factors"] = [name, *parts.get("factors", [])]
        else:
            old = _replaced(msg, name, main, "outcome" in parts)
            replace(name)
            replace(old, name)
    return {key: list(dict.fromkeys(names)) for key, names in parts.items() if names}


def _replaced(msg: Message, name: str, main: list[str], has_outcome: bool) -> str:
    """The column whose place another takes, as in "the same for glucose"."""
    groups = [each for each in main if "group" in msg.marks[each]]
    like = [each for each in main if msg.is_measure(each) == msg.is_measure(name)]
    if has_outcome and ("outcome" in msg.marks[name] or (msg.lean[name] >= 2 and main[0] in like)):
        like = main[:1]
    elif msg.marks[name] & _GROUPING or (groups and msg.lean[name] <= -2 and like == main):
        like = groups or main[has_outcome:]
    elif has_outcome and not groups and any(msg.find("^ in? with col|col as noun")):
        like = main[1:]
    elif has_outcome and groups and (msg.is_measure(name) or hints(groups[0], "intervention")):
        like = main[:1]
    old = casting.ask(msg, "replaced", [n for n in like if n not in msg.named()] or like or main)
    msg.marks[name] |= msg.marks[old] & {"group", "exposure"}
    return old


def _refit(msg: Message, spec: Raw, old: Phrased, parts: Parts, moved: bool) -> tuple[Phrased, Raw]:
    """The old method where it still fits. Otherwise the one named, or the decision table's."""
    is_variant = not msg.all("method") and {t.value.key for t in msg.all("variant")} <= {*old.keys}
    named, group = [] if is_variant else choosing.named_methods(msg), spec.get("group")
    wanted = {token.tag for token in msg.all("odds hazard risk_ratio rate_ratio ranked")}
    stays = wanted <= set(old.asked.gives) - {"ranked"} and set(msg.options) <= set(old.keys)
    stays &= not msg.all("paired") or "paired" in old.roles
    if stays and not moved and (not named or named[0] is old):
        return old, spec
    outcomes = {*parts.get("outcome", []), *filter(None, [spec.get("outcome")])}
    is_test, factors = old.family in ("compare", "counts") and group, parts.get("factors", [])
    stays &= len({msg.is_measure(name) for name in outcomes}) < 2
    sizes = {len(msg.codes(name)) for name in filter(None, [group, *factors])}
    stays &= not is_test or group in factors or len(sizes) == 1 or old.family == "counts"
    stays &= not is_test or ("covariates" in parts) == ("predictors" in spec)
    stays &= "covariates" not in parts or "predictors" in spec or old.family == "flow"
    if named and not {"time", "person_time"} & set(named[0].roles):
        parts.pop("time", None)
    adjusts = [m.roles["predictors"].from_flows for m in named[:1] if "predictors" in m.roles]
    if named and not any(adjusts) and not msg.marked("covariates"):
        parts.pop("covariates", None)
    if not named and stays and not choosing.best_fit(msg, parts, [old])[2]:
        named = [old]
    goal: Goal | None = "compare" if "paired" in spec else None
    if not group and not msg.all("paired") and (old.family == "associate" or "variables" in spec):
        goal = "associate"
    elif not group and "predictors" in spec and not msg.all("ranked risk_ratio"):
        goal = "adjust"
    known = parts | {key: spec[key] for key in ("event",) if key in spec and len(outcomes) == 1}
    known |= {"levels": spec.get("levels", [])} if group in factors else {}
    method, made, lost = choosing.best_fit(msg, parts, named or choosing.by_table(msg, known, goal))
    msg.unread += lost
    if "models" in spec and "models" in method.roles:
        kept = parts.get("models", [])
        made["models"] = [[name for name in each if name in kept] for each in spec["models"]]
    return method, _carried(msg, spec, old, made, method)


def _carried(msg: Message, spec: Raw, old: Phrased, made: Raw, method: Phrased) -> Raw:
    """With all of the last spec that still applies."""
    before, after = columns_by_role(spec, old), columns_by_role(made, method)
    columns = {name for names in after.values() for name in names}
    for key, value in spec.items():
        option = method.options.get(key)
        is_same = option and all(before.get(role) == after.get(role) for role in option.of)
        if key in ("categorical", "reference") or (option and option.by_term):
            kept = [name for name in value if name in columns]
            made[key] = {name: value[name] for name in kept} if isinstance(value, dict) else kept
        elif is_same or key not in (*old.keys, "method"):
            made[key] = value
    if (group := spec.get("group")) in columns and "group" not in made:
        msg.marks[group].add("categorical")
        if levels := [str(each) for each in spec.get("levels", [])]:
            made["reference"] = made.get("reference", {}) | {group: levels[-(len(levels) == 2)]}
            is_part = len(levels) < len(msg.codes(group))
            msg.filters += [(group, rows.among(msg, group, levels))] * is_part
    return made


def _flip(msg: Message, spec: Raw) -> None:
    """Takes a contrast the other way round."""
    key, references = "levels" if "levels" in spec else "paired", spec.setdefault("reference", {})
    names = [*msg.named(), spec.get("group"), spec.get("exposure"), *spec.get("predictors", [])]
    name = next((each for each in names if each and each != spec.get("outcome")), "")
    if len(spec.get(key, [])) == 2:
        spec[key] = spec[key][::-1]
        references.pop(name, None)
    elif name and len(levels := msg.columns[name].levels) == 2:
        old = str(references.get(name) or usual_reference(msg.columns[name], levels).code)
        references[name] = next(each.code for each in levels if old not in (each.code, each.label))
    else:
        return
    msg.drop(msg.all("flip reference"))
