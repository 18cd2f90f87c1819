"""Applies a remedy: a JSON merge patch on a spec, or on the spec of one step of a plan."""

from typing import Any

from stepstat.data.expression import columns_in
from stepstat.methods import registry
from stepstat.methods.binding import bind, check_column_keys, names_in, read_spec
from stepstat.methods.custom import SHARED_KEYS
from stepstat.methods.declaration import Declaration, Method
from stepstat.methods.planner import only_levels
from stepstat.schema.errors import Refusal
from stepstat.schema.plan import Plan, Step
from stepstat.schema.profile import Profile

Raw = dict[str, Any]


def patched(target: Any, edit: Any) -> Any:
    """As RFC 7396 has it: an object merges, null removes, and any other value replaces."""
    if not isinstance(edit, dict):
        return edit
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in edit.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = patched(merged.get(key), value)
    return merged


def step_to_edit(steps: list[Step], step: Step) -> Step:
    """A tool that runs only in a flow examines another step, so its remedies are for that one."""
    if registry.methods()[step.tool_code].flow_only:
        return next((each for each in steps if each.id in step.inputs.values()), step)
    return step


def is_edited_whole(plan: Plan) -> bool:
    flow = registry.flows().get(plan.spec.method)
    return bool(flow and flow.edited_whole)


def is_accepted(plan: Plan, step: Step, edit: Raw, profile: Profile) -> bool:
    """Whether the method takes the edit beside the step's other keys."""
    # A derived column is calculated before the stack has made its own.
    stack, formulas = plan.spec.stack, edit.get("derived", {}).values()
    if stack and any({stack.values_to, stack.times_to} & {*columns_in(e)} for e in formulas):
        return False
    try:
        check_column_keys(bind(read_spec(edited_step(plan, step, edit)[0]), profile))
    except Refusal:
        return False
    return True


def edited_step(plan: Plan, step: Step, edit: Raw) -> tuple[Raw, list[str]]:
    """A spec for that step alone, on the same rows and with the same coding, after the edit, or for
    a flow that is edited whole. Also the user's options that the edit's other method lacks."""
    if is_edited_whole(plan):
        whole = patched(plan.asked.model_dump(mode="json", exclude_defaults=True), edit)
        if "predictors" in edit:
            _drop_stale_terms(whole, registry.flows()[plan.spec.method])
        return whole, []
    tool, columns = registry.methods()[step.tool_code], {each.name: each for each in plan.columns}
    raw = patched(_alone(plan, step, tool), edit)
    method = registry.methods()[raw["method"]]
    dropped = [key for key in tool.options if key in raw and key not in method.keys]
    if "levels" in dropped and (group := columns.get(step.params.get("group", ""))):
        dropped.remove("levels")
        if len(levels := raw.pop("levels")) < group.unique:
            raw["filter"] = only_levels(raw.get("filter"), group.name, levels)
    raw = {key: value for key, value in raw.items() if key not in dropped}
    _drop_stale_terms(raw, method)
    coding = _coding(raw, method, plan)
    coding["categorical"] += raw.pop("categorical", [])
    coding["reference"] |= raw.pop("reference", {})
    return raw | coding, [key for key in dropped if key in _chosen(plan, step)]


def _alone(plan: Plan, step: Step, tool: Method) -> Raw:
    """Less the defaults, and an order of levels that no one chose."""
    raw = {"method": tool.code, **plan.spec.model_dump(include=SHARED_KEYS, exclude_defaults=True)}
    chosen = _chosen(plan, step)
    for key, value in step.params.items():
        option = tool.options.get(key)
        is_order = (
            option
            and option.type == "levels"
            and not option.contrast
            and key not in plan.spec.arguments
        )
        if key in chosen or not (option and (is_order or value == option.default)):
            raw[key] = value
    return raw


def _chosen(plan: Plan, step: Step) -> set[str]:
    given = plan.asked.arguments
    if "steps" in given:
        given = given["steps"][[each.id for each in plan.analyses].index(step.id)]["spec"]
    return set(given)


def _drop_stale_terms(raw: Raw, method: Declaration) -> None:
    """A variable that left the model takes its unit, groups or spline with it."""
    roles = {key: role for key, role in method.roles.items() if key in raw}
    terms = {
        name
        for key, role in roles.items()
        if role.term or role.within
        for name in (raw[key] if role.shape == "named" else names_in(role, raw[key]))
    }
    had_groups = "quantiles" in raw
    for key, option in method.options.items():
        if option.by_term and key in raw:
            raw[key] = {name: each for name, each in raw[key].items() if name in terms}
    if had_groups and not raw["quantiles"]:
        raw.pop("trend", None)


def _coding(raw: Raw, method: Method, plan: Plan) -> Raw:
    """A group, say, is a category by its role, and must stay one as a predictor."""
    categories = {each.name: each for each in plan.columns if each.kind == "category"}
    categorical, reference = [], {}
    for key, role in method.roles.items():
        # Where the method orders a role's levels, a reference would reorder them.
        orders = [
            o for o, each in method.options.items() if each.type == "levels" and key in each.of
        ]
        for name in names_in(role, raw[key]) if key in raw else ():
            if name not in categories:
                continue
            if role.use in ("any", "outcome"):
                categorical.append(name)
            is_wanted = not orders or (name in plan.spec.reference and orders[0] not in raw)
            if role.reference and is_wanted and categories[name].reference:
                reference[name] = categories[name].reference
    return {"categorical": list(dict.fromkeys(categorical)), "reference": reference}
