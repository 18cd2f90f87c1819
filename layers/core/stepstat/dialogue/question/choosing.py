"""Finds the method, by its name or by the decision table, and fits the columns to its roles."""

from stepstat.dialogue.question.casting import MODEL, MOST_GROUPS, Parts, ask
from stepstat.dialogue.question.lexicon import GRAMMAR, TAGS
from stepstat.dialogue.question.message import Message, Raw, Unread
from stepstat.methods.decision import Design, Outcome, Predictor, Shape, rule_for
from stepstat.methods.declaration import Goal, Phrased
from stepstat.methods.registry import declaration_of, flows, offered
from stepstat.methods.sampling import evident_design
from stepstat.schema.errors import Refusal

COMPARED, _CUED = "base contrast weak", {"subgroups", "predictors"}
_SINGLE, _SETS = ["group", "exposure", "test"], ["paired", "variables"]
_STAND_INS, _NO_TABLE = GRAMMAR["stand_ins"], f"{MODEL} {TAGS['beyond_a_table']}"


def named_methods(msg: Message) -> list[Phrased]:
    """The method that the message names, then those that its name loosely stands for."""
    codes = list(dict.fromkeys(token.value for token in msg.all("method")))
    implied = [token.value.implies for token in msg.all("variant") if token.value.implies]
    # "Logistic regression with backward elimination" names a method that the variant's covers.
    wider = [code for code in implied if set(codes) <= set(declaration_of(code).asked.covers)]
    found = [declaration_of(code) for code in wider[:1] or codes or implied[:1]]
    is_table = msg.all("table") or (msg.all("compare") and any(msg.find("TABULAR")))
    if is_table and msg.named()[2:] and not (found or msg.all(_NO_TABLE) or msg.cues("covariates")):
        found = [declaration_of(each.code) for each in offered() if "table" in each.asked.gives]
    # Two regressions, named together, ask for no flow.
    joining = [*flows().values()] * any(each.family != "models" for each in found)
    for each in (*found, *joining):
        if all(other is each or other.code in each.asked.covers for other in found):
            return [each, *map(declaration_of, each.asked.siblings)]
    msg.unread += [token.text for token in msg.all("method")]
    return [*found[:1]]


def _shape(msg: Message, parts: Parts) -> Shape:
    factors, has_outcome = parts.get("factors", []), "outcome" in parts
    column = msg.columns[(parts.get("outcome") or factors)[0]]
    outcome: Outcome = "ordinal" if column.ordered else "nominal"
    if "time" in parts:
        outcome = "survival"
    elif "person_time" in parts or msg.all("rate_ratio"):
        outcome = "count"
    elif column.unique == 2 or "event" in parts or len(msg.said(column.name)) == 1:
        outcome = "binary"
    elif msg.is_measure(column.name) or (column.coded and msg.all("mean median ranked")):
        outcome = "continuous"
    count = 2 if factors[:1] == [*msg.pairs][:1] != [] else len(factors)
    if has_outcome and factors:
        name, said = factors[0], parts.get("levels") or msg.said(factors[0], "", "legend")
        is_split = said or msg.marks[name] & {"by", "split", "group"} or msg.all("compare")
        count = len(said) if len(said) > 1 else len(msg.codes(name))
        count *= bool(is_split or not msg.is_measure(name))
    predictor: Predictor = "two_groups" if count == 2 else "many_groups" if count else "none"
    if has_outcome and (len(factors) > 1 or "covariates" in parts or (factors and not count)):
        predictor = "several"
    is_paired = "subject" in parts or not has_outcome
    design: Design = "independent" if not is_paired else "paired" if count == 2 else "repeated"
    return Shape(outcome, predictor, design)


def _goal(msg: Message, parts: Parts, shape: Shape) -> Goal:
    has, factors = msg.all, parts.get("factors", [])
    if "outcome" not in parts:
        is_pair = has("paired repeated change minus") or msg.pairs or msg.marked("base")
        if has("agree") or (has("correlate associate") and not is_pair):
            return "agree" if has("agree") else "associate"
        return "compare" if is_pair or has("compare versus compared") else "describe"
    if has("diagnose") and shape.outcome == "binary":
        return "diagnose"
    is_screen = has("screen") or (has("factors") and len(factors) != 1)
    if is_screen and not has("together") and "covariates" not in parts:
        return "screen"
    if has(MODEL) or {"subgroups", "covariates", "models", "interaction"} & {*parts, *msg.options}:
        return "adjust"
    if shape.predictor == "several" and not has("effect affects affected associate"):
        msg.unread += factors  # Nothing says that these are to share a model.
    if "time" not in parts and not has("rate num period") and shape.predictor == "none":
        msg.unread.append(msg.text)  # Nothing asks about this column alone.
    return "adjust" if shape.predictor == "several" else "compare"


def candidates(msg: Message, parts: Parts, named: list[Phrased]) -> list[Phrased]:
    """A screen that goes on to a model is a flow, and a screen of one column is just its model."""
    if named and "threshold" in named[0].options:
        if msg.all("multivariable screen") or "threshold" in msg.options:
            return by_table(msg, parts, "screen")
        codes = [token.value for token in msg.all("method") if token.value != named[0].code]
        named = [declaration_of(codes[0])] if codes and not parts.get("factors", [])[1:] else named
    keys = {token.value.key for token in msg.all("variant")}
    if named and not msg.all("method") and named[0].family == "compare":
        return [each for each in by_table(msg, parts) if keys <= set(each.keys)] or named
    return named or by_table(msg, parts)


def by_table(msg: Message, parts: Parts, goal: Goal | None = None) -> list[Phrased]:
    """Where no method is named: the decision table's, from what is asked and the columns' kinds."""
    if not {"factors", "outcome"} & set(parts):
        raise Unread([each.text for each in msg.all("word")] or [msg.text])
    shape = _shape(msg, parts)
    is_each = msg.all("rate") and msg.all("each") and not goal and "time" not in parts
    if is_each and not msg.all(f"compare versus {_NO_TABLE} trend risk_ratio"):
        # "What share in each group" asks for no test.
        is_share = shape.outcome == "binary" and shape.predictor != "several"
        msg.unread += [] if is_share else [msg.text]
        shape = Shape(shape.outcome, "none", shape.design) if is_share else shape
    goal = goal or _goal(msg, parts, shape)
    shape = Shape("continuous", "continuous", "independent") if goal == "associate" else shape
    try:
        rule = rule_for(goal, shape)
    except Refusal:
        raise Unread([msg.text]) from None
    codes = [rule.primary] if goal == "diagnose" else [rule.flow, rule.primary]
    if rule.switch_when == "skewed" and msg.all("ranked median mean"):
        codes = [rule.fallback if msg.all("ranked") or not msg.all("mean") else rule.primary]
    elif rule.switch_when == "small_expected" and msg.all("sparse"):
        codes = [rule.fallback]
    found = [declaration_of(code) for code in codes if code]
    return [*found, *map(declaration_of, found[-1].asked.siblings)]


def best_fit(msg: Message, parts: Parts, methods: list[Phrased]) -> tuple[Phrased, Raw, list[str]]:
    """The first that has a place for every column and lacks none. Else the first, and its rest."""
    for method in methods:
        roles = method.roles
        added = {key for key in roles.keys() - methods[0].roles.keys() if roles[key].required}
        is_matched = added == {"strata"} and "paired" in method.asked.gives
        cued = {"covariates" if key == "predictors" else key for key in added & _CUED}
        cued |= {"missing"} & set(method.asked.gives) - set(methods[0].asked.gives)
        if cued - {*parts, *(t.tag for t in msg.tokens)} or (is_matched and not msg.all("paired")):
            continue
        spec, lost = _fitted(msg, parts, method)
        layouts = {name for layout in method.one_of for name in layout}
        needs = {key: {key, *role.required_unless} for key, role in roles.items() if role.required}
        lacks = [key for key, either in needs.items() if not either & set(spec)]
        is_laid = not layouts or layouts & set(spec) in map(set, method.one_of)
        gives = {*method.asked.gives, *spec, *msg.options}
        wants = {token.tag for token in msg.all("paired repeated trend missing")}
        wants -= {"paired", "repeated"} if gives & {"paired", "subject", "cluster"} else set()
        wants -= {"paired"} if "strata" in gives else set()
        if is_laid and not lost and set(lacks) <= layouts and wants <= gives:
            return method, spec, []
    return methods[0], *_fitted(msg, parts, methods[0])


def _fitted(msg: Message, parts: Parts, method: Phrased) -> tuple[Raw, list[str]]:
    roles, given = method.roles, Parts()
    left = {role: names for role, names in parts.items() if role not in ("event", "models")}
    factors = (left.pop("outcome", []) if "outcome" not in roles else []) + left.pop("factors", [])
    is_set, by = "outcome" not in left, [n for n in factors if "by" in msg.marks[n]]
    if is_set and "strata" in left and "strata" not in roles and "group" in roles:
        given["group"] = left.pop("strata")[:1] if len(left["strata"]) == 1 else []
    is_term = all(map(msg.is_measure, factors)) or (msg.all("interaction") and msg.all("method"))
    if "interaction" in roles and is_term and len(factors) == len(left.get("subgroups", [])) == 1:
        left["interaction"] = factors = factors + left.pop("subgroups")
    if "interaction" in roles and msg.all("interaction") and "interaction" not in msg.options:
        is_pair = len(factors) == 2 and not left.keys() & {"subgroups", "interaction"}
        left |= {"interaction": factors} if is_pair else {}
    is_split = "subgroups" in roles and roles["subgroups"].required
    if is_split and "subgroups" not in left and by != factors:
        left["subgroups"], factors = by, [name for name in factors if name not in by]
    for key in [key for key in _SINGLE if key in roles]:
        role = roles[key]
        names = [n for n in factors if role.use != "category" or msg.codes(n) or msg.said(n)]
        names = [n for n in names if role.use != "number" or msg.is_measure(n)]
        cued = [name for name in names if key in msg.marks[name]]
        cued = cued or [n for n in names if "split" in msg.marks[n] or msg.said(n, COMPARED)]
        cued = cued or [name for name in names if by == [name]]
        cued = cued or [n for n in names if msg.said(n, "", "legend") or (is_set and msg.said(n))]
        is_wanted = "models" in parts or role.required or key == "group"
        if names and is_wanted and (not is_set or (cued and "variables" in roles and factors[1:])):
            names = cued or [n for n in names if "predictors" not in msg.marks[n]] or names
            least = min(msg.lean[name] for name in names)
            names = [name for name in names if msg.lean[name] == least or least > -3 or by[1:]]
            given[key] = [ask(msg, key, names, role.label)]
            factors = [name for name in factors if name not in given[key]]
    if is_set and (keys := [key for key in _SETS if key in roles]):
        key = keys[-1] if len(factors) > (roles[keys[0]].most or len(factors)) else keys[0]
        ordered = sorted(factors, key=lambda name: key == "paired" and "base" in msg.marks[name])
        pairs = msg.pairs if key == "paired" else {}
        given[key], factors = [each for name in ordered for each in pairs.get(name, [name])], []
        left.pop("subject", None)
    for key in [k for k, role in roles.items() if role.within and not role.many and msg.cues(k)]:
        measures = list(filter(msg.is_measure, factors))
        left[key] = left.get(key) or [ask(msg, key, measures, roles[key].label)]
    survey = {}
    if "survey" in roles and "weights" in left:
        survey = {part: left.pop(part)[0] for part in roles["survey"].parts if part in left}
    elif "survey" in roles and msg.cues("weights"):
        survey = found[0] if len(found := evident_design(msg.profile.columns)) == 1 else {}
    lost = [n for n in factors if "split" in msg.marks[n] and msg.columns[n].unique > MOST_GROUPS]
    lost = [name for name in lost if name not in msg.options.get("quantiles", ({}, ""))[0]]
    for role_name, names in {"factors": factors, **left}.items():
        keys = [key for key in (role_name, *_STAND_INS.get(role_name, "").split()) if key in roles]
        if keys and (roles[keys[0]].many or (len(names) == 1 and keys[0] not in given)):
            given[keys[0]] = list(dict.fromkeys(given.get(keys[0], []) + names))
        else:
            lost += names
    is_repeated = msg.all("paired repeated") or ["outcome", "group"] not in method.one_of
    if "subject" in roles and not is_set and is_repeated and msg.profile.subject:
        given.setdefault("subject", [msg.profile.subject])
    spec: Raw = {k: names if roles[k].many else names[0] for k, names in given.items() if names}
    return {"method": method.code} | spec | ({"survey": survey} if survey else {}), lost
