"""Finds the remedy that the user chose among those offered, and the spec that it leads to."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from stepstat.dialogue.turn import Turn
from stepstat.methods.remedies import edited_step, is_edited_whole, patched, step_to_edit
from stepstat.run.plans import plan_of, record_of
from stepstat.schema.errors import Refusal
from stepstat.schema.plan import REVISION, Note, Plan
from stepstat.schema.record import RunRecord, StepRecord
from stepstat.schema.result import Remedy
from stepstat.schema.session import ChosenRemedy, RunRef
from stepstat.schema.spec import SpecRemedy
from stepstat.schema.text import Phrasebook, Text, listed
from stepstat.store import keys, objects
from stepstat.store.sessions import Change

say = Phrasebook(__file__)

Offer = TypeVar("Offer", Remedy, SpecRemedy)


@dataclass
class Revised:
    spec: dict[str, Any]
    question: str | None
    notes: list[Note]
    was_seen: bool = False
    """The plan that it changes had given results."""


def remedied(turn: Turn, chosen: ChosenRemedy) -> Revised:
    if chosen.plan_id is None:
        refused = turn.board.refused
        remedy = _among(refused.remedies if refused else [], chosen)
        assert refused
        before = Revised(patched(refused.spec, remedy.edit), refused.question, refused.notes)
        return disclosed(turn, before, remedy.label)
    ref = RunRef(**turn.ref.session(), run_id=chosen.plan_id)
    if not objects.exists(keys.plan(ref, ref.run_id)):
        raise Refusal.of(say, "no_such_remedy")
    if chosen.step_id is None:
        plan = plan_of(ref)
        remedy = _among((each for note in plan.notes for each in note.remedies), chosen)
        spec = patched(plan.asked.model_dump(exclude_defaults=True), remedy.edit)
        run = Change(ref).find_run(plan.id)
        return disclosed(
            turn, revised(plan, spec, record_of(ref, run) if run else None), remedy.label
        )
    record = record_of(ref)
    steps = [each for each in record.steps if each.step.id == chosen.step_id]
    found = _among((each for entry in steps for each in remedies_of(entry)), chosen)
    return disclosed(turn, for_step(record, steps[0], found), Text.of(found.label))


def remedies_of(entry: StepRecord) -> list[Remedy]:
    """Only a vetted step has a spec to edit."""
    sources = [*(entry.result.warnings if entry.result else []), entry.error]
    offered = [each for source in sources if source for each in source.remedies]
    return [] if entry.step.is_written else offered


def for_step(record: RunRecord, entry: StepRecord, remedy: Remedy) -> Revised:
    step = step_to_edit([each.step for each in record.steps], entry.step)
    spec, dropped = edited_step(record.plan, step, remedy.edit)
    made = revised(record.plan, spec, record)
    if len(record.analyses) > 1 and not is_edited_whole(record.plan):
        message = say("step_alone", step=step.title, plan=record.plan.title)
        made.notes.append(Note(kind="decision", code=REVISION, message=message))
    if dropped:
        message = say("options_dropped", keys=listed(dropped))
        made.notes.append(Note(kind="left_out", code="options", message=message))
    return made


def revised(plan: Plan, spec: dict[str, Any], record: RunRecord | None) -> Revised:
    notes = [note for note in plan.notes if note.code == REVISION]
    was_seen = record is not None and any(each.result for each in record.analyses)
    return Revised(spec, plan.question, notes, was_seen)


def disclosed(turn: Turn, change: Revised, how: Text) -> Revised:
    when = "revised" if change.was_seen else "changed"
    note = Note(kind="decision", code=REVISION, message=say(when, how=how))
    # The question alone would now describe another analysis.
    question = change.question and say(f"{when}_question", question=change.question, how=how).to(
        turn.request.language
    )
    return Revised(change.spec, question, [*change.notes, note])


def _among(offered: Iterable[Offer], chosen: ChosenRemedy) -> Offer:
    for remedy in offered:
        if remedy.edit == chosen.edit:
            return remedy
    raise Refusal.of(say, "no_such_remedy")
