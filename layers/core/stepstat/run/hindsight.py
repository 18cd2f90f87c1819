"""Whether a run changes an analysis whose results had been seen, and how."""

from collections.abc import Iterator
from typing import Any

from stepstat.data.expression import columns_in
from stepstat.methods.registry import declaration_of
from stepstat.run import staleness
from stepstat.run.earlier import runs_of
from stepstat.run.plans import plan_of
from stepstat.schema.plan import EDITED, PREPARATION, REVISION, Plan, PlanColumn
from stepstat.schema.session import Run, RunRef, SessionRef
from stepstat.schema.spec import Spec
from stepstat.schema.text import Phrasebook, Text, listed
from stepstat.store.sessions import Change

say = Phrasebook(__file__, "hindsight.yaml")

SUBGROUPS = "ST_SUBGROUP"
OUTCOMES = ("outcome", "paired")
EXPOSURES = ("exposure", "group")
# These change words, and no number.
ENTRY_WORDING = {"label", "unit", "levels"}
SPEC_WORDING = {"reason", "labels", "time_unit", "names"}
# A run is one table item.
MOST_CHANGES = 20


def disclose(change: Change, run: Run) -> None:
    """It is compared with the run that it replaces or edits, or else with the most alike."""
    ref, session = SessionRef(**change.ref.session()), change.session
    plan = _plan(ref, run)
    # What was approved together was chosen before any of it was seen.
    asked_at = session.queue.since if session.queue else run.started_at

    runs = runs_of(ref)
    edited = next((each for each in runs if each.id == plan.edits and has_results(each)), None)
    is_edit = edited and same_outcome(_plan(ref, edited).asked, plan.asked)
    origin = run.replaces or (plan.edits if is_edit else None)

    def is_alike(earlier: Run) -> bool:
        if origin:
            return earlier.id == origin
        was_seen = earlier.started_at < asked_at and has_results(earlier)
        return was_seen and _same_question(_plan(ref, earlier), plan)

    def since(earlier: Run) -> list[Text]:
        if not has_results(earlier):
            return []
        before = _plan(ref, earlier)
        data = staleness.reasons(ref, before, session.dataset, False) if session.dataset else []
        return [*data, *_of_plans(before, plan), *_of_checkpoints(earlier, run, plan)]

    def distance(pair: tuple[list[Text], Run]) -> tuple[bool, int]:
        """A model with other covariates is nearer than a crude test, in however many sentences."""
        return _plan(ref, pair[1]).spec.method != plan.spec.method, len(pair[0])

    compared = [(since(each), each) for each in reversed(runs) if is_alike(each)]
    own, nearest = min(compared, key=distance, default=([], None))
    every = [*(nearest.changes if nearest else []), *own]
    run.changes = list({each.en: each for each in every}.values())[-MOST_CHANGES:]
    run.post_hoc = bool(run.changes)


def _plan(ref: SessionRef, run: Run) -> Plan:
    return plan_of(RunRef(**ref.session(), run_id=run.id))


def has_results(run: Run) -> bool:
    return any(each.status == "completed" and each.tool_code != PREPARATION for each in run.steps)


def _columns(plan: Plan, *keys: str) -> list[str]:
    """Of those roles or, with none named, of all."""
    roles = [role for role in plan.roles if role.key in keys or not keys]
    return list(dict.fromkeys(name for role in roles for name in role.columns))


def same_outcome(before: Spec, after: Spec) -> bool:
    """Whether the two draw their outcomes from a common column, or neither has one."""

    def sources(spec: Spec) -> set[str]:
        given = [spec.arguments[key] for key in OUTCOMES if key in spec.arguments]
        names = [name for each in given for name in (each if isinstance(each, list) else [each])]
        made = (spec.derived[name] for name in names if name in spec.derived)
        return {*names, *(name for formula in made for name in columns_in(formula))}

    then, now = sources(before), sources(after)
    return bool(then & now) or not (then or now)


def _same_question(before: Plan, after: Plan) -> bool:
    if not after.steps:
        return False
    if before.asked == after.asked:
        return True
    is_revision = any(note.code == REVISION for note in after.notes)
    outcome = {*_columns(after, *OUTCOMES)}
    if outcome != {*_columns(before, *OUTCOMES)}:
        # An outcome that was transformed or cut is still that outcome.
        return is_revision and same_outcome(before.asked, after.asked)
    if not outcome:
        columns = {*_columns(after)}
        is_same_method = is_revision or before.spec.method == after.spec.method
        return is_same_method and bool(columns) and columns == {*_columns(before)}
    # An analysis of subgroups asks whether an effect varies, and not what it is.
    if not is_revision and (before.spec.method == SUBGROUPS) != (after.spec.method == SUBGROUPS):
        return False
    one, other = _exposure(before), _exposure(after)
    if is_revision or not (one or other):
        return True
    # A model reports each of its predictors, so its covariate may be the other's exposure.
    return bool(one & _reported(after) or other & _reported(before))


def _exposure(plan: Plan) -> set[str]:
    return {*(_columns(plan, *EXPOSURES) or _columns(plan, "predictors")[:1])}


def _reported(plan: Plan) -> set[str]:
    return {*(_columns(plan, *EXPOSURES) or _columns(plan, "predictors"))}


def _of_plans(before: Plan, after: Plan) -> Iterator[Text]:
    if not after.steps:
        return
    is_same_method = before.spec.method == after.spec.method
    if not is_same_method:
        yield say("method", then=before.title, now=after.title)
    then, now = _columns(before), _columns(after)
    if added := [name for name in now if name not in then]:
        yield say("added", columns=_labelled(after, added))
    if removed := [name for name in then if name not in now]:
        yield say("removed", columns=_labelled(before, removed))
    if before.spec.filter != after.spec.filter:
        subset = after.data and after.data.subset
        yield say("subset", subset=subset) if subset else say("no_subset")
    if _shaping(before) != _shaping(after):
        yield say("shaping")
    if moved := _moved_references(before, after):
        yield say("reference", columns=_labelled(after, moved))
    if is_same_method and (settings := _settings(before, after, bool(added or removed))):
        yield say("settings", settings=listed(settings))
    if _edits(after) > _edits(before):
        yield say("code")


def _moved_references(before: Plan, after: Plan) -> list[str]:
    """Where two codes were read as a number, the lower one stood as the reference."""
    then = {each.name: each for each in before.columns}

    def has_moved(now: PlanColumn) -> bool:
        was = then[now.name]
        if was.kind == "number" and len(now.levels) == 2:
            return now.reference != min((each.code for each in now.levels), key=_size_of)
        return was.reference not in (None, now.reference)

    return [
        now.name for now in after.columns if now.reference and now.name in then and has_moved(now)
    ]


def _size_of(code: str) -> tuple[int, str]:
    return len(code), code


def _shaping(plan: Plan) -> list[Any]:
    spec = plan.asked.model_dump()
    steps = [_without(SPEC_WORDING, each) for each in spec["prepare"]]
    entries = {name: _without(ENTRY_WORDING, each) for name, each in spec["code_book"].items()}
    book = {name: each for name, each in entries.items() if each}
    return [steps, book, {*spec["categorical"]}, spec["derived"], spec["stack"], spec["counts"]]


def _without(keys: set[str], part: dict[str, Any]) -> dict[str, Any]:
    return {key: each for key, each in part.items() if key not in keys and each is not None}


def _settings(before: Plan, after: Plan, has_other_columns: bool) -> list[Text]:
    declaration = declaration_of(after.spec.method)
    then, now = (_without(SPEC_WORDING, each.spec.arguments) for each in (before, after))

    def differs(key: str) -> bool:
        if key not in declaration.roles:
            return then.get(key) != now.get(key)
        return not has_other_columns and {*_columns(before, key)} != {*_columns(after, key)}

    return [each.label for key, each in declaration.keys.items() if differs(key)]


def _edits(plan: Plan) -> int:
    return sum(note.code == EDITED for note in plan.notes)


def _of_checkpoints(earlier: Run, run: Run, plan: Plan) -> Iterator[Text]:
    then, now = (
        [state.params["predictors"] for state in each.steps if "predictors" in state.params]
        for each in (earlier, run)
    )
    for before, after in zip(then, now, strict=False):
        if {*before} != {*after}:
            yield say("checkpoint", columns=_labelled(plan, after))


def _labelled(plan: Plan, names: list[str]) -> Text:
    labels = {each.name: each.labels or each.label for each in plan.columns}
    return listed((labels.get(name) or name for name in names), 8)
