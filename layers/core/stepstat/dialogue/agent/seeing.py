"""The study as a model sees it. Each part has a budget, which no session can outgrow."""

import json
from typing import Any

from stepstat.dialogue import context
from stepstat.dialogue.agent import schemas
from stepstat.dialogue.agent.screening import HIDDEN, holds_people
from stepstat.dialogue.agent.work import WAITING, Json, Work
from stepstat.dialogue.cues import has_cue
from stepstat.llm.budget import leading
from stepstat.methods import registry, search
from stepstat.methods.outline import LEAST_ROWS
from stepstat.methods.planner import SUMMARY_USED
from stepstat.report.disclosure import rare_levels
from stepstat.report.manuscript.styles import STYLES
from stepstat.run import staleness
from stepstat.run.manuscript import standing
from stepstat.run.plans import plan_of, record_of
from stepstat.schema.manuscript import Concern
from stepstat.schema.plan import REVISION, WRITTEN, Plan
from stepstat.schema.spec import Spec
from stepstat.schema.study_spec import APPROVAL

TOP_METHODS = 5
RECENT_METHODS = 3
WHOLE_ANALYSES = 6
MOST_ANALYSES = 40
# In characters.
METHODS = 14_000
TABLES = 4000
PREPARATION = 3000
SPEC = 1500
NOTES = 1800
MANUSCRIPT = 4000
LISTED = 2500
RESULTS = (6000, 2500)
"""Of the latest analysis, and of the one before it or the primary one."""


def study(work: Work) -> Json:
    turn, pico = work.turn, work.turn.board.pico
    history = context.history(turn.board)
    if turn.is_resumed:
        history = history[:-1]
    told = {
        "stage": turn.stage,
        "cohort": context.dictionary(turn),
        "other_tables": _tables(work),
        "preparation": preparation(work),
        "confirmed": pico and {"outcome": pico.outcome, "group": pico.intervention_var},
        "analyses": _analyses(work),
        "last_proposed": _proposed(work),
        "manuscript": _manuscript(work),
        "released": context.released(turn),
        "trace": context.trace(turn.board),
        "catalogue": schemas.catalogue(),
        "methods": _methods(work),
        "conversation": [{"user": user, "you": said} for user, said in history],
        "message_is_about": turn.request.edits and (work.label_of(turn.request.edits) or WAITING),
        "language": turn.request.language,
        "message": turn.text,
    }
    return {key: value for key, value in told.items() if value}


def _tables(work: Work) -> list[Json]:
    others = list(work.tables.items())[1:]
    return [
        {"table": name, **context.outlines(profile, [], TABLES // len(others))}
        for name, profile in others
    ]


def preparation(work: Work) -> list[Json]:
    """The steps as they were given: what they found, such as a quantile, is some patient's."""
    applied = work.profile.preparation
    steps = [
        {"number": number, **work.screen.choices(op.model_dump(exclude_defaults=True))}
        | ({"rows_out": applied[number - 1].rows_out} if number <= len(applied) else {})
        for number, op in enumerate(work.study.prepare, 1)
    ]
    return leading(reversed(steps), PREPARATION)[::-1]


def _analyses(work: Work) -> list[Json]:
    labels = list(work.runs)[-MOST_ANALYSES:]
    earlier, recent = labels[:-WHOLE_ANALYSES], labels[-WHOLE_ANALYSES:]
    budgets = dict(zip(reversed(recent), RESULTS, strict=False))
    for each in work.stored.paper.manuscript.analyses:
        if each.role == "primary" and (label := work.label_of(each.run_id)) in recent:
            budgets.setdefault(str(label), RESULTS[-1])
            break
    listed = leading((_brief(work, label) for label in reversed(earlier)), LISTED)[::-1]
    whole = [analysis(work, label, budgets.get(label, 0)) for label in recent]
    if plan := work.waiting:
        card = work.turn.session.card
        status = "waits for approval" if card and card.key == "approval" else "was not approved"
        whole.append({"label": WAITING, "status": status, **planned(work, plan)})
        whole[-1] |= reasons(work, plan, WAITING)
    return [*listed, *whole]


def _proposed(work: Work) -> list[Json]:
    """What "go ahead" or "change the second one" would mean, where no one plan has it."""
    card, study = work.turn.session.card, work.stored.paper.proposed
    advised = work.turn.board.proposal
    specs = [Spec.model_validate(advised.spec)] if advised else []
    if study and card and card.key == APPROVAL:
        specs = [plan_of(work.ref_of(each.plan_id)).asked for each in study.items if each.plan_id]
    elif work.waiting and specs == [work.waiting.asked]:
        return []
    shown = (work.screen.choices(each.model_dump(exclude_defaults=True)) for each in specs)
    return leading(shown, 3 * SPEC)


def _brief(work: Work, label: str) -> Json:
    plan = work.plan(label)
    roles = {role.key: role.columns[:3] for role in plan.roles}
    return {"label": label, "status": work.run(label).status, "method": plan.asked.method, **roles}


def analysis(work: Work, label: str, characters: int) -> Json:
    """With its reasons and results, where there are characters for them."""
    run, plan = work.run(label), work.plan(label)
    told = {"label": label, "status": run.status, **planned(work, plan)}
    if run.post_hoc:
        told["post_hoc"] = True
    if not characters:
        return told
    ref = work.ref_of(run.id)
    if staleness.reasons(ref, plan, work.turn.dataset):
        told["out_of_date"] = True
    # R's own message can quote a cell, and written code chooses its errors.
    errors = {
        step.id: step.error.kind for step in run.steps if step.error and step.tool_code != WRITTEN
    }
    told |= reasons(work, plan, label) | ({"errors": errors} if errors else {})
    if not run.is_active and run.has_report:
        told["results"] = work.talk.offer(label, record_of(ref, run), characters, work.design)
    return told


def planned(work: Work, plan: Plan) -> Json:
    spec = work.screen.choices(plan.asked.model_dump(exclude_defaults=True))
    work.talk.allow(json.dumps(spec, ensure_ascii=False))
    told: Json = {"spec": _within(spec, SPEC)}
    if plan.question:
        told["question"] = work.screen.text(plan.question)[:300]
    return told | {"steps": [step.tool_code for step in plan.analyses]}


def reasons(work: Work, plan: Plan, label: str) -> Json:
    """Why the planner chose as it did, and what it warns of."""
    used = [each for each in plan.columns if each.name != plan.spec.arguments.get("subject")]
    if any(map(holds_people, used)) or (plan.data and plan.data.rows_complete < LEAST_ROWS):
        return {}
    rare = rare_levels(plan.columns, work.profile.columns)
    notes = []
    for number, note in enumerate(plan.notes, 1):
        text = note.message.to(work.turn.request.language)
        # A minimum is one patient's value, and a change of the filter can name one.
        if note.code not in (SUMMARY_USED, REVISION):
            slot = work.talk.statement(f"{label}.note{number}", text)
            reads = work.screen.text(rare.hidden_in(text))
            notes.append({"kind": note.kind, "sentence_slot": slot, "reads": reads})
    return {"planner_notes": leading(notes, NOTES)}


def _manuscript(work: Work) -> Json:
    chosen = work.stored.paper.manuscript
    build = standing.build_of(work.stored) if chosen.analyses else None
    whole = {"title", "design", "language", "style", "participants"}
    told = chosen.model_dump(include=whole, exclude_none=True)
    parts = (
        {"analysis": work.label_of(each.run_id), "id": each.id}
        | each.model_dump(include={"role", "prespecified", "title"}, exclude_defaults=True)
        for each in chosen.analyses
    )
    told |= {"analyses": leading(parts, MANUSCRIPT // 2), "styles": list(STYLES)}
    if build:
        exhibits = (each.model_dump(include={"key", "label", "place"}) for each in build.exhibits)
        items = build.checklist.items if build.checklist else []
        unmet = ({"asks": each.asks.en} for each in items if not each.where)
        told |= {
            "concerns": leading(
                (_concern(work, number, each) for number, each in enumerate(build.concerns, 1)),
                MANUSCRIPT,
            ),
            "exhibits": leading(exhibits, MANUSCRIPT // 3),
            "checklist_left_to_author": leading(unmet, MANUSCRIPT // 3),
            "unlabelled_columns": build.unlabelled[:30],
        }
    return told


def _concern(work: Work, number: int, concern: Concern) -> Json:
    text = concern.text.to(work.turn.request.language)
    slot = work.talk.statement(f"concern{number}", text)
    told = {"code": concern.code, "of": concern.analysis, "sentence_slot": slot}
    analyses = work.stored.paper.manuscript.analyses
    labels = (
        work.label_of(each.run_id) for each in analyses if concern.analysis in (None, each.id)
    )
    plans = [work.plan(label) for label in labels if label]
    filters = [work.screen.choices(each.asked.filter, "filter") or "" for each in plans]
    is_private = any(p.asked.method == WRITTEN or any(map(holds_people, p.columns)) for p in plans)
    if is_private or any(HIDDEN in each for each in filters):
        return told
    rare = rare_levels([column for plan in plans for column in plan.columns])
    return told | {"reads": work.screen.without_numbers(rare.hidden_in(text))}


def _methods(work: Work) -> list[Json]:
    plans = [*map(work.plan, list(work.runs)[-RECENT_METHODS:]), *filter(None, [work.waiting])]
    return methods_for(work.turn.text, [each.asked.method for each in reversed(plans)])


def methods_for(message: str, recent: list[str]) -> list[Json]:
    """Those that the message points to, those that a follow-up may edit, then a search's best."""
    pointed = [each.code for each in search.pointed_to(message)]
    found = [each.code for each in search.search(message, TOP_METHODS)]
    models = ("ST_LOGISTIC", "ST_LINEAR", "ST_COX") if has_cue(message, "adjusting") else ()
    codes = [*pointed, *recent, *models, *found[:2], "FLOW_COMPARE", *found[2:]]
    described = (schemas.described(registry.declaration_of(code)) for code in dict.fromkeys(codes))
    return leading(described, METHODS)


def _within(spec: Json, characters: int) -> Json:
    def size(value: Any) -> int:
        return len(json.dumps(value, ensure_ascii=False))

    spec = dict(spec)
    for key in sorted(spec, key=lambda key: -size(spec[key])):
        if size(spec) > characters:
            spec[key] = "(too long to show)"
    return spec
