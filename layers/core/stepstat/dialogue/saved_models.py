"""What applying a prediction model needs from the session: an earlier run, or another table."""

from typing import Any

from stepstat.dialogue import uploads
from stepstat.dialogue.cohorts import take_cohort_of
from stepstat.dialogue.turn import Turn
from stepstat.methods.applying import other_table
from stepstat.methods.matching import say
from stepstat.methods.registry import declaration_of
from stepstat.run.earlier import runs_of
from stepstat.run.plans import record_of
from stepstat.schema.errors import Refusal
from stepstat.schema.probe import Preparation
from stepstat.schema.profile import Profile
from stepstat.schema.session import Dataset, RunRef
from stepstat.schema.spec import Spec
from stepstat.schema.text import listed
from stepstat.store import functions, studies
from stepstat.store.functions import PrepareTask


def with_model(turn: Turn, raw: dict[str, Any]) -> dict[str, Any]:
    """The spec holds a run's model itself, and so runs again anywhere. The model names the outcome
    and the time, but not the event, whose code may differ here."""
    if not isinstance(model := raw.get("model"), dict) or not isinstance(raw.get("method"), str):
        return raw
    if list(model) == ["run"]:
        runs = (each for each in runs_of(turn.ref) if each.id == model["run"] and each.has_model)
        run = next(runs, None)
        if not (saved := run and record_of(RunRef(**turn.ref.session(), run_id=run.id)).model):
            raise Refusal.of(say, "no_such_model", key="model")
        model = saved.model_dump(exclude_none=True)
    roles = {"outcome", "time"} & declaration_of(raw["method"]).roles.keys()
    named = {role: model[role] for role in sorted(roles) if model.get(role) and not raw.get(role)}
    return raw | named | {"model": model}


def settle_other_table(turn: Turn, spec: Spec) -> None:
    """What is answered about that table's cells holds for the whole study."""
    if not (table := other_table(declaration_of(spec.method), spec.arguments)):
        return
    others = [each.name for each in studies.study_of(turn.ref, turn.dataset).tables[1:]]
    if table not in others:
        key = "table" if "table" in spec.arguments else "validate.table"
        tables = listed(others) if others else say("no_tables")
        raise Refusal.of(say, "not_another_table", key=key, table=table, tables=tables)

    def profile_on(study: Dataset) -> Profile:
        whole = Preparation(table=table, columns={})
        task = PrepareTask(**turn.ref.session(), data_id=study.id, preparation=whole, keep=False)
        profile = functions.prepare(task).profile
        assert profile
        return profile

    given = {k: each for k, each in turn.request.answers.items() if k.startswith(f"{table}/")}
    answered = uploads.with_answers(turn.ref, turn.dataset, given, profile_on)
    if answered != turn.dataset:
        turn.dataset, turn.own_cohort = answered, None
        take_cohort_of(turn, spec)
