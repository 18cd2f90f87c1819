"""Which runs a change of the study has left behind, and why."""

from dataclasses import dataclass
from functools import lru_cache

from stepstat.data.expression import columns_in
from stepstat.methods import events
from stepstat.methods.registry import declaration_of
from stepstat.run.earlier import runs_of
from stepstat.run.plans import plan_of
from stepstat.schema.plan import Plan
from stepstat.schema.reliance import Reliance
from stepstat.schema.session import Dataset, Run, RunRef, SessionRef
from stepstat.schema.text import Phrasebook, Text
from stepstat.store import functions
from stepstat.store.functions import CompareTask

say = Phrasebook(__file__)


@dataclass(frozen=True)
class Standing:
    run: Run
    plan: Plan
    stale: list[Text]
    replaced_by: str | None

    @property
    def is_due(self) -> bool:
        return bool(self.stale) and not self.replaced_by


def standings(ref: SessionRef, present: Dataset | None, only: str | None = None) -> list[Standing]:
    """Oldest first."""
    runs = runs_of(ref)
    successors = {
        run.replaces: run.id for run in runs if run.is_active or run.status == "completed"
    }

    def standing(run: Run) -> Standing:
        plan = plan_of(RunRef(**ref.session(), run_id=run.id))
        if successor := successors.get(run.id):
            return Standing(run, plan, [say("replaced")], successor)
        # A replacement that failed leaves the earlier run as the one to bring up to date.
        has_results = run.has_report and (run.status == "completed" or not run.replaces)
        return Standing(
            run, plan, reasons(ref, plan, present) if present and has_results else [], None
        )

    return [standing(run) for run in runs if only in (None, run.id)]


def reasons(ref: SessionRef, plan: Plan, present: Dataset, labels_count: bool = True) -> list[Text]:
    if not (plan.data or plan.other) or plan.data_id == present.id:
        return []
    task = CompareTask(**ref.session(), present=present, used=_reliance(plan, labels_count))
    return _compared(task.model_dump_json())


@lru_cache(maxsize=256)
def _compared(task: str) -> list[Text]:
    """Neither version ever changes."""
    return functions.compare(CompareTask.model_validate_json(task))


def _reliance(plan: Plan, labels_count: bool) -> Reliance:
    spec, asked = plan.spec, plan.asked
    expressions = [each for each in (spec.filter, *spec.derived.values()) if each and each.strip()]
    columns = [
        *(column.name for column in plan.columns),
        *(name for each in expressions for name in columns_in(each)),
        *(spec.stack.columns if spec.stack else ()),
        *([spec.counts] if spec.counts else ()),
    ]
    chosen = {*asked.reference}
    if "levels" in asked.arguments:
        chosen |= {name for role in plan.roles if role.key == "group" for name in role.columns}
    return Reliance(
        data_id=plan.data_id,
        language=plan.language,
        columns=list(dict.fromkeys(columns)),
        references={
            each.name: each.reference
            for each in plan.columns
            if each.reference and each.name not in chosen
        },
        events=_events_left_open(plan),
        # A tool gets the rows of another table through steps of its own.
        has_own_cohort=bool(asked.prepare or asked.code_book or spec.method == events.CODE),
        of_events=spec.method == events.CODE,
        other=plan.other.preparation if plan.other else None,
        code_book=asked.code_book,
        labels_count=labels_count,
    )


def _events_left_open(plan: Plan) -> dict[str, str]:
    """By column. An event that the spec itself names outranks the code book's."""
    roles, used = {role.key: role.columns for role in plan.roles}, plan.spec.arguments
    return {
        name: str(used[key])
        for key, option in declaration_of(plan.spec.method).options.items()
        if option.type == "event" and key in used and key not in plan.asked.arguments
        for name in next((roles[role] for role in option.of if role in roles), [])
    }
