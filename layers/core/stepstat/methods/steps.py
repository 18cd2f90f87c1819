"""Fills a flow's template, or a single method, with a spec's arguments."""

from typing import Any

from stepstat.methods import registry
from stepstat.methods.bound import Bound
from stepstat.methods.decision import Design, Outcome, Predictor, Rule, Shape, rule_for
from stepstat.methods.declaration import FlowStep, Method
from stepstat.methods.guards import LEAST_EXPECTED
from stepstat.methods.key_rules import applies, holds
from stepstat.methods.levels import check_level_count
from stepstat.schema.errors import Refusal
from stepstat.schema.plan import DATA, Note, Step
from stepstat.schema.probe import Probe
from stepstat.schema.text import Phrasebook

say = Phrasebook(__file__)

SKEW_LIMIT = 1.0


def steps_of(bound: Bound, probe: Probe | None) -> tuple[list[Step], list[Note]]:
    declaration, arguments = bound.declaration, bound.arguments()
    if isinstance(declaration, Method):
        return [
            Step(id="step1", tool_code=declaration.code, title=declaration.name, params=arguments)
        ], []
    assert probe
    steps: dict[str, Step] = {}
    notes: list[Note] = []
    for template in declaration.steps:
        # Templates that share a name are alternatives: the first that applies is used.
        is_wanted = all(_is_given(key, arguments) for key in template.when) and not any(
            _is_given(key, arguments) for key in template.unless
        )
        if not is_wanted or template.name in steps:
            continue
        code = template.tool or _decide(template, bound, probe, notes)
        if code is None:
            continue
        tool = registry.methods()[code]
        if ignored := _ignored_design(bound, code):
            if not template.critical:
                continue
            raise Refusal.of(say, "design_unsupported", key=ignored[0], method=tool.name)
        params = _params(template, tool, arguments)
        if not template.critical and _lacks_columns(tool, params):
            continue
        steps[template.name] = Step(
            id=f"step{len(steps) + 1}",
            tool_code=code,
            title=template.title.fill(method=tool.name) if template.title else tool.name,
            params=params,
            inputs={
                key: steps[name].id
                for key, name in template.inputs.items()
                if key in (DATA, *tool.inputs)
            },
            critical=template.critical,
            sensitivity=template.sensitivity,
            checkpoint=template.checkpoint,
        )
    return list(steps.values()), notes


def _is_given(condition: str, arguments: dict[str, Any]) -> bool:
    paths = (each.partition(".") for each in condition.split("|"))
    return any(
        arguments.get(key) and (not part or arguments[key].get(part)) for key, _, part in paths
    )


def shape_of(bound: Bound, probe: Probe) -> Shape:
    columns = {column.name: column for column in probe.columns}
    measured = columns.get(
        bound.column("outcome") or bound.column("paired") or bound.column("variables") or ""
    )
    outcome: Outcome
    if "time" in bound.columns:
        outcome = "survival"
    elif measured is None:
        outcome = "none"
    elif measured.kind == "number":
        outcome = "count" if "person_time" in bound.columns else "continuous"
    elif "event" in bound.options:
        outcome = "binary"
    else:
        outcome = "ordinal" if measured.ordered else "nominal"

    groups = len(bound.columns.get("paired") or bound.options.get("levels", []))
    predictor: Predictor
    if groups:
        predictor = "two_groups" if groups == 2 else "many_groups"
    elif "predictors" in bound.columns:
        predictor = "several"
    else:
        predictor = "continuous" if "variables" in bound.columns else "none"

    design: Design = "independent"
    if "subject" in bound.columns or "paired" in bound.columns:
        design = "paired" if groups == 2 else "repeated"
    return Shape(outcome, predictor, design)


def _decide(template: FlowStep, bound: Bound, probe: Probe, notes: list[Note]) -> str | None:
    assert template.goal
    rule = rule_for(template.goal, shape_of(bound, probe))
    switched = _switches(rule, probe)
    is_barred = bool(switched and rule.fallback and _ignored_design(bound, rule.fallback))
    switched = switched and not is_barred
    if template.fallback:
        # An exact test needs no second opinion, and chi-square prints one beside its own.
        return (
            (rule.primary if switched else rule.fallback) if rule.switch_when == "skewed" else None
        )
    code = rule.fallback if switched and rule.fallback else rule.primary
    why = say(f"switched_{rule.switch_when}") if switched else rule.reason
    why = say("chosen_for_design") if is_barred else why
    message = say("method_chosen", method=registry.methods()[code].name, why=why)
    notes.append(Note(kind="decision", code="method", message=message))
    return code


def _ignored_design(bound: Bound, code: str) -> list[str]:
    """A key that needs follow-up does not concern a tool without it, such as Table 1."""
    roles, taken = bound.declaration.roles, set(registry.methods()[code].roles)
    design = (key for key in bound.columns if roles[key].design)
    return [key for key in design if key not in taken and set(roles[key].needs) <= taken]


def _switches(rule: Rule, probe: Probe) -> bool:
    if rule.switch_when == "skewed":
        return probe.skew is not None and probe.skew > SKEW_LIMIT
    small = probe.min_expected is not None and probe.min_expected < LEAST_EXPECTED
    return rule.switch_when == "small_expected" and small


def _lacks_columns(tool: Method, params: dict[str, Any]) -> bool:
    optional = {name for layout in tool.one_of for name in layout}
    needed = [name for name, role in tool.roles.items() if role.required and name not in optional]
    return not all(params.get(name) for name in needed)


def _params(template: FlowStep, tool: Method, arguments: dict[str, Any]) -> dict[str, Any]:
    params: dict[str, Any] = {}
    for key in [*(name for name, role in tool.roles.items() if role.from_flows), *tool.options]:
        values = [arguments[name] for name in template.takes.get(key, [key]) if name in arguments]
        if key in template.sets:
            params[key] = template.sets[key]
        elif values and key in tool.roles and tool.roles[key].many:
            flat = (
                each for value in values for each in (value if isinstance(value, list) else [value])
            )
            params[key] = list(dict.fromkeys(flat))
        elif values:
            params[key] = values[0]
    for key, role in tool.roles.items():
        # As the strata of a log-rank test, where no groups are compared.
        if role.needs and not any(holds(each, params) for each in role.needs):
            params.pop(key, None)
    for key, option in tool.options.items():
        owner = next((params[role] for role in option.of if role in params), None)
        if option.of and owner is None:
            params.pop(key, None)
        elif option.type == "levels" and key in params:
            check_level_count(key, option, str(owner), params[key])
        elif option.default is not None and applies(option, params):
            params.setdefault(key, option.default)
    return params
