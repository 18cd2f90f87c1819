"""From a spec to a plan: bind, probe, settle the levels, guard, and fill the template."""

from typing import Protocol

from stepstat.data.tokens import quoted
from stepstat.methods import events, guards
from stepstat.methods.applying import Application, ask_about
from stepstat.methods.binding import bind, check_column_keys
from stepstat.methods.bound import Bound
from stepstat.methods.candidates import fill_candidates
from stepstat.methods.counts import settle_counts
from stepstat.methods.custom import read_custom
from stepstat.methods.custom_data import ask_about_named_columns
from stepstat.methods.custom_plan import parts_of
from stepstat.methods.custom_steps import vetted_plans
from stepstat.methods.declaration import Flow
from stepstat.methods.family import settle_family
from stepstat.methods.levels import settle_levels
from stepstat.methods.preparation import preparation_step
from stepstat.methods.registry import declaration_of
from stepstat.methods.seeds import seed_of, with_seeds
from stepstat.methods.steps import steps_of
from stepstat.methods.terms import check_terms, plan_roles, term_notes
from stepstat.methods.transforms import label_transforms
from stepstat.schema.card import Answers
from stepstat.schema.errors import Refusal
from stepstat.schema.ids import new_id
from stepstat.schema.plan import WRITTEN, Note, Plan, PlanColumn, PlanData, Step
from stepstat.schema.probe import Preparation, PreparedData, Probe
from stepstat.schema.profile import Profile
from stepstat.schema.session import Dataset, Request
from stepstat.schema.spec import Spec
from stepstat.schema.text import Phrasebook

say = Phrasebook(__file__)

SUMMARY_USED = "summary_used"


class Prepare(Protocol):
    def __call__(self, preparation: Preparation, keep: bool) -> PreparedData: ...


def make_plan(
    spec: Spec, request: Request, dataset: Dataset, profile: Profile, prepare: Prepare
) -> Plan:
    """Raises Refusal where the spec cannot be run, and NeedsAnswer where a guess could mislead."""
    planned = _custom_plan if spec.method == WRITTEN else _vetted_plan
    spec, profile = with_seeds(spec), profile.in_language(request.language)

    def in_language(preparation: Preparation, keep: bool) -> PreparedData:
        prepared = prepare(preparation.model_copy(update={"language": request.language}), keep)
        source = prepared.profile.in_language(request.language) if prepared.profile else profile
        _add_other_language(prepared.probe, source, preparation)
        label_transforms(prepared.probe, source, preparation)
        return prepared

    plan = planned(spec.model_copy(deep=True), request, dataset, profile, in_language)
    plan.asked = _with_answers(spec, plan, request.answers, profile)
    if plan.data and profile.preparation:
        plan.steps.insert(0, preparation_step(profile.preparation, spec.method, request.language))
        steps = events.of_people(profile.preparation, spec.method)
        plan.data.own_steps = [each.message for each in steps[len(steps) - len(spec.prepare) :]]
        if spec.method == events.CODE:
            plan.data.people = profile.preparation[-1].rows_in
    return plan


def _add_other_language(probe: Probe, profile: Profile, preparation: Preparation) -> None:
    """So that a level is found, and the defaults are chosen, alike in both languages."""
    known = {each.name: each for each in profile.columns if each.name not in preparation.derived}
    for column in probe.columns:
        if source := known.get(column.name):
            column.labels = source.labels if source.label == column.label else None
            named = {(level.code, level.label): level.labels for level in source.levels}
            for level in column.levels:
                level.labels = named.get((level.code, level.label))


def _with_answers(spec: Spec, plan: Plan, answers: Answers, profile: Profile) -> Spec:
    """A level that the user chose on a card is theirs, not the planner's. An event that went into
    the code book is the study's, so that a correction there reaches this analysis too."""
    options = declaration_of(spec.method).options
    events = {each.name: each.event for each in profile.columns if each.name not in spec.derived}

    def is_in_book(key: str, value: object) -> bool:
        names = (
            name for role in plan.roles if role.key in options[key].of for name in role.columns
        )
        return options[key].type == "event" and any(events.get(name) == value for name in names)

    arguments = plan.spec.arguments.items()
    chosen = {
        key: value for key, value in arguments if key in options and not is_in_book(key, value)
    }
    answered = {key: value for key, value in chosen.items() if key in (*answers, "matching")}
    return Spec.model_validate(spec.model_dump() | answered)


def _vetted_plan(
    spec: Spec, request: Request, dataset: Dataset, profile: Profile, prepare: Prepare
) -> Plan:
    bound = bind(spec, profile)
    try:
        return _bound_plan(bound, spec, request, dataset, profile, prepare)
    except Refusal as refusal:
        problem = refusal.problem
        problem.key = problem.key or (problem.column and bound.key_of(problem.column))
        raise


def _bound_plan(
    bound: Bound, spec: Spec, request: Request, dataset: Dataset, profile: Profile, prepare: Prepare
) -> Plan:
    settle_counts(bound, profile)
    notes = events.read_events(bound, profile)
    application = Application(bound, profile, request.answers, prepare, request.language)
    application.before()
    ask_about(profile, bound.columns_read())
    for name, role in bound.declaration.roles.items():
        if role.candidates and name not in bound.columns:
            notes += fill_candidates(bound, name, lambda asked: prepare(asked, keep=False).probe)
            ask_about(profile, bound.columns_read())
    check_column_keys(bound)

    data = probe = None
    columns: dict[str, PlanColumn] = {}
    if bound.columns or bound.applied:
        prepared = prepare(bound.preparation(), keep=True)
        probe = prepared.probe
        columns = {column.name: PlanColumn(**dict(column)) for column in probe.columns}
        guards.refuse_constant_columns(bound, probe)
        guards.refuse_binary_measurements(bound, probe)
        check_terms(bound, columns)
        notes += settle_levels(bound, columns, probe, request.answers)
        notes += [*term_notes(bound), *settle_family(bound, columns)]
        if narrowed := _narrowed(bound, spec, columns):
            return _vetted_plan(narrowed, request, dataset, profile, prepare)
        notes += [*_summaries_used(probe), *guards.warnings(bound, probe)]
        data = _pinned(dataset, prepared, columns)
    application.after(columns)
    steps, reasons = steps_of(bound, probe)
    steps = [application.applied(events.with_events(step, profile)) for step in steps]
    plan = _plan(bound, request, dataset, steps, [*reasons, *notes, *application.notes], data)
    plan.other = application.other
    return plan


def _custom_plan(
    spec: Spec, request: Request, dataset: Dataset, profile: Profile, prepare: Prepare
) -> Plan:
    def probe_only(preparation: Preparation, keep: bool) -> PreparedData:
        return prepare(preparation, keep=False)

    def plan_alone(step: Spec, answers: Answers) -> Plan:
        answered = request.model_copy(update={"answers": answers})
        return make_plan(step, answered, dataset, profile, probe_only)

    custom = read_custom(spec, profile)
    settle_counts(custom.bound, profile)
    ask_about_named_columns(custom, profile)
    vetted = vetted_plans(custom, request.answers, plan_alone)
    parts = parts_of(custom, vetted, profile, lambda asked: prepare(asked, keep=True))
    data = _pinned(dataset, parts.prepared, parts.columns)
    notes = [*parts.notes, *_summaries_used(parts.prepared.probe)]
    return _plan(custom.bound, request, dataset, parts.steps, notes, data)


def _summaries_used(probe: Probe) -> list[Note]:
    messages = (
        say(
            "summary_before_filter" if each.before_filter else "summary_used",
            **each.model_dump(),
        )
        for each in probe.summaries
    )
    distinct = {each.en: each for each in messages}.values()
    return [Note(kind="decision", code=SUMMARY_USED, message=each) for each in distinct]


def _pinned(dataset: Dataset, prepared: PreparedData, columns: dict[str, PlanColumn]) -> PlanData:
    probe = prepared.probe
    return PlanData(
        version=dataset.version,
        key=prepared.key,
        sha256=prepared.sha256,
        rows_read=probe.rows_read,
        rows_before_filter=probe.rows_before_filter,
        rows=probe.rows,
        rows_complete=probe.rows_complete,
        subset=probe.subset,
        columns=list(columns.values()),
    )


def _plan(
    bound: Bound,
    request: Request,
    dataset: Dataset,
    steps: list[Step],
    notes: list[Note],
    data: PlanData | None,
) -> Plan:
    return Plan(
        id=new_id(),
        title=bound.declaration.name,
        question=request.text,
        language=request.language,
        data_id=dataset.id,
        asked=bound.spec,
        spec=_settled(bound),
        roles=plan_roles(bound),
        steps=steps,
        notes=notes,
        data=data,
        seed=seed_of(bound.spec),
    )


def _settled(bound: Bound) -> Spec:
    """An order of levels that the user did not give stays out, or it would pass for theirs."""
    options = bound.declaration.options
    orders = {key for key, each in options.items() if each.type == "levels" and not each.contrast}
    chosen = {key: value for key, value in bound.arguments().items() if key not in orders}
    return Spec.model_validate(bound.spec.model_dump() | chosen)


def _narrowed(bound: Bound, spec: Spec, columns: dict[str, PlanColumn]) -> Spec | None:
    """Not all of a flow's tools take `levels`, so there a filter leaves the other levels out."""
    group, levels = bound.column("group"), bound.options.get("levels", [])
    if not isinstance(bound.declaration, Flow) or not group or len(levels) == columns[group].unique:
        return None
    return spec.model_copy(update={"filter": only_levels(spec.filter, group, levels)})


def only_levels(condition: str | None, column: str, levels: list[str]) -> str:
    only = f"{quoted(column, '`')} %in% c({', '.join(quoted(level) for level in levels)})"
    return f"({condition}) & {only}" if condition else only
