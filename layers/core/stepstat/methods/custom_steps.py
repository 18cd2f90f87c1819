"""Plans the vetted steps of a CUSTOM spec, each as if alone, on columns that all agree about."""

from collections.abc import Callable

from stepstat.methods import matching
from stepstat.methods.applying import takes_other_rows
from stepstat.methods.bound import Bound
from stepstat.methods.custom import Custom, in_step
from stepstat.schema.card import Answers
from stepstat.schema.errors import NeedsAnswer, Refusal
from stepstat.schema.plan import Plan, PlanColumn
from stepstat.schema.spec import Spec
from stepstat.schema.text import Phrasebook

say = Phrasebook(__file__)

PlanAlone = Callable[[Spec, Answers], Plan]


def vetted_plans(custom: Custom, answers: Answers, plan_alone: PlanAlone) -> dict[int, Plan]:
    categories = [*custom.bound.spec.categorical, *_two_valued_categories(custom)]
    plans = {}
    for number, bound in custom.vetted.items():
        with in_step(number):
            if takes_other_rows(bound.options):
                raise Refusal.of(matching.say, "not_in_steps")
            spec = _inheriting(bound, custom.bound, categories)
            plans[number] = _planned(bound, spec, answers, plan_alone)
    return plans


def agreed_columns(plans: dict[int, Plan]) -> dict[str, PlanColumn]:
    """The data has each column once, so it has one kind and one reference level."""
    agreed: dict[str, PlanColumn] = {}
    for number, plan in plans.items():
        for column in plan.data.columns if plan.data else []:
            first = agreed.setdefault(column.name, column)
            if first.kind != column.kind:
                raise Refusal.of(say, "steps_differ_in_kind", step=number, column=column.name)
            if len({first.reference, column.reference} - {None}) > 1:
                raise Refusal.of(say, "steps_differ_in_reference", step=number, column=column.name)
            first.reference = first.reference or column.reference
            first.ordered |= column.ordered
    return agreed


def _two_valued_categories(custom: Custom) -> list[str]:
    """Reading such a column as a category changes no other step's meaning."""
    return [
        name
        for bound in custom.vetted.values()
        for name, use in bound.preparation().columns.items()
        if use in ("category", "outcome") and name in bound.known and bound.known[name].unique == 2
    ]


def _inheriting(step: Bound, whole: Bound, categories: list[str]) -> Spec:
    """What the whole spec says of a column holds in each step that can honour it."""
    roles = [
        (step.declaration.roles[key], name) for key, names in step.columns.items() for name in names
    ]
    references = whole.spec.reference
    coded = [
        name
        for role, name in roles
        if role.use in ("any", "outcome") and name in (*categories, *references)
    ]
    given = {
        name: references[name] for role, name in roles if role.reference and name in references
    }
    raw = step.spec.model_dump() | {
        "categorical": list(dict.fromkeys([*step.spec.categorical, *coded])),
        "reference": given | step.spec.reference,
    }
    takes_event = "event" in step.declaration.options and "event" not in step.options
    if (
        takes_event
        and "event" in whole.options
        and step.column("outcome") == whole.column("outcome")
    ):
        raw["event"] = whole.options["event"]
    return Spec.model_validate(raw)


def _planned(bound: Bound, spec: Spec, answers: Answers, plan_alone: PlanAlone) -> Plan:
    """A card's key names its column, so that one outcome's event never answers for another's."""
    keys = {
        key: f"{key}:{next(filter(None, map(bound.column, option.of)), '')}"
        for key, option in bound.declaration.options.items()
    }
    try:
        return plan_alone(spec, {key: answers[own] for key, own in keys.items() if own in answers})
    except NeedsAnswer as question:
        card = question.card
        raise NeedsAnswer(card.model_copy(update={"key": keys.get(card.key, card.key)})) from None
