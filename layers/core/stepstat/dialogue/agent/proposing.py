"""The tools `method_consult` and `analysis_plan`: a model's specs, checked and planned."""

import json
from collections.abc import Iterator
from itertools import count
from typing import Annotated, Any

from pydantic import Field, WithJsonSchema

from stepstat.dialogue import whole_study
from stepstat.dialogue.agent import guesses, quoting, schemas, seeing
from stepstat.dialogue.agent.assembling import check_title
from stepstat.dialogue.agent.coverage import parts_of
from stepstat.dialogue.agent.quoting import Account, choice_in_words, in_words
from stepstat.dialogue.agent.screening import HIDDEN
from stepstat.dialogue.agent.work import Json, Mistake, Work
from stepstat.dialogue.cues import has_cue
from stepstat.dialogue.repairs import mended
from stepstat.dialogue.replies import analyze
from stepstat.dialogue.tools import planning
from stepstat.dialogue.tools.asking import approval
from stepstat.methods import registry
from stepstat.methods.difference import difference
from stepstat.methods.levels import shown
from stepstat.methods.remedies import patched
from stepstat.schema.base import Strict
from stepstat.schema.errors import NeedsAnswer, Refusal
from stepstat.schema.events import Planned
from stepstat.schema.manuscript import MOST_ANALYSES, Analysis, Role
from stepstat.schema.plan import WRITTEN, Note, Plan
from stepstat.schema.queue import Proposed, Queued
from stepstat.schema.spec import Spec
from stepstat.schema.study_spec import APPROVAL, STUDY, StudyAnalysis
from stepstat.schema.text import Phrasebook, Text, listed

say = Phrasebook(__file__)

MOST_AT_ONCE = 12
RawSpec = Annotated[dict[str, Any], WithJsonSchema(schemas.spec_parameter())]


class Consult(Strict):
    """Tries a spec on the data and plans nothing. Gives the test that the planner would choose,
    its reasons, its warnings and the alternatives, and shows the user its reason."""

    spec: RawSpec


def method_consult(work: Work, asked: Consult) -> Json:
    turn = work.turn
    advice = planning.method_consult(turn, _settled(work, asked.spec, asked.spec, {}))
    planning.propose(turn, advice.draft)
    method = advice.recommended_method
    turn.say(method.rationale, *advice.warnings, private=True)
    return {
        "recommended": method.tool_code,
        "assumes": [each.en for each in method.prerequisites],
        "limitations": [each.en for each in method.limitations],
        "alternatives": {each.tool_code: each.when_to_use.en for each in advice.alternatives},
        "shown_to_user": "The reason for the method, and the warnings.",
        "planner_notes": [
            {key: each[key] for key in ("kind", "reads")}
            for each in seeing.reasons(work, advice.draft, "consult").get("planner_notes", [])
        ],
    }


class Wanted(Strict):
    spec: RawSpec = Field(
        description="The method and its keys. With `edit_of`, only the changes, as a JSON merge"
        " patch: null removes a key, and a list replaces the old one."
    )
    edit_of: str | None = Field(default=None, description="The label of the analysis to change.")
    also_where: str | None = Field(
        default=None, description="With `edit_of`: a condition to add to its filter."
    )
    quotes: dict[str, str] = Field(description=quoting.QUOTES.format("each key that you give"))
    title: str | None = Field(default=None, max_length=200, description="In the manuscript.")
    role: Role | None = Field(default=None, description="In the manuscript.")
    replaces: bool = Field(
        default=False,
        description="With `edit_of`: the user wants it instead of that one in the manuscript.",
    )


class Analyses(Strict):
    """Plans analyses, new or edited, and puts them to the user for approval, which ends your turn.
    Several run one after another. They join the manuscript, as does one with a title or a role."""

    analyses: list[Wanted] = Field(min_length=1, max_length=MOST_AT_ONCE)


def analysis_plan(work: Work, asked: Analyses) -> Json:
    """It ends at a card."""
    turn = work.turn
    if len(asked.analyses) > 1 and turn.request.intent:
        raise Mistake("This request takes one analysis. Give a flow, or CUSTOM with vetted steps.")
    for number, each in enumerate(asked.analyses, 1):
        quoting.check(work, each.quotes, number if len(asked.analyses) > 1 else None)
    versions = work.assistant.versions
    turn.session.understood.prompt_versions = {
        name: versions[name] for name in ("talk", "spec", "plan") if name in versions
    }
    first = asked.analyses[0]
    is_for_paper = first.role or first.title or (first.replaces and _member(work, first))
    if len(asked.analyses) > 1 or (is_for_paper and not turn.request.intent):
        _offer_several(work, asked.analyses)
    else:
        _offer_one(work, first)
    raise AssertionError("An approval is never answered in advance")


def _offer_one(work: Work, wanted: Wanted) -> None:
    turn, account = work.turn, Account()
    spec = _spec_of(work, wanted)
    try:
        if wanted.edit_of:
            before = work.plan(wanted.edit_of)
            if wanted.edit_of in work.runs and not turn.request.intent:
                turn.session.understood.intent = "feedback"
            analyze.offer_edit(turn, before, spec, _by_model())
        else:
            question = "\n".join(filter(None, [work.loop.earlier, turn.text]))
            analyze.offer_plan(turn, spec, question, _by_model())
    except NeedsAnswer as asking:
        if asking.card.kind != "approval":
            raise
        plan = [each.plan for each in turn.replies if isinstance(each, Planned)][-1]
        _account_for(work, account, wanted, plan)
        account.lines += [*_directions(plan), *[say("earlier_stays")] * bool(_member(work, wanted))]
        raise NeedsAnswer(account.on(work, asking.card)) from None


def _offer_several(work: Work, several: list[Wanted]) -> None:
    turn, account, base = work.turn, Account(), work.stored.paper.manuscript
    replaced = [own.id for each in several if each.replaces and (own := _member(work, each))]
    if len(set(replaced)) < len(replaced):
        raise Mistake("Only one analysis can take another's place.")
    if len(base.analyses) + len(several) - len(replaced) > MOST_ANALYSES:
        raise Mistake(f"A manuscript holds at most {MOST_ANALYSES} analyses.")
    language = base.language if base.analyses else turn.request.language
    taken = {each.id for each in base.analyses}
    ids = (f"a{number}" for number in count(1) if f"a{number}" not in taken)
    specs = []
    for number, wanted in enumerate(several, 1):
        check_title(work, wanted.title)
        with whole_study.about_analysis(number):
            specs.append(_spec_of(work, wanted, by_column=True).model_dump(exclude_defaults=True))
    request, asked_as = turn.request, dict[str, str]()
    analyses, items = {each.id: each for each in base.analyses}, []
    try:
        turn.request = request.model_copy(update={"language": language})
        for number, (wanted, raw, own_id) in enumerate(zip(several, specs, ids, strict=False), 1):
            with whole_study.about_analysis(number):
                plan, problem = whole_study.planned(
                    turn, raw, own_id, request.answers, asked_as, [_by_model()]
                )
                if problem:
                    raise Refusal.restating(problem)
            member = _member(work, wanted)
            kept = member if member and wanted.replaces else Analysis(id=own_id, run_id=plan.id)
            part = StudyAnalysis(
                spec=raw, title=wanted.title or kept.title, role=wanted.role or kept.role
            )
            analyses[kept.id] = Analysis(
                id=kept.id, run_id=plan.id, title=part.title, role=part.role
            )
            items.append(Queued(plan_id=plan.id, approved=True))
            account.lines += whole_study.described(number, part, plan, None)
            details = [*_directions(plan)]
            if wanted.edit_of:
                details += difference(work.plan(wanted.edit_of).asked, plan.asked, plan)
            if member:
                details.append(say("takes_place" if wanted.replaces else "earlier_stays"))
            if part.role:
                details.append(say("role_is", role=say(part.role)))
            account.lines += (say("detail", text=each) for each in details)
            _account_for(work, account, wanted, plan, number)
    finally:
        turn.request = request
    whole = base.model_copy(update={"language": language, "analyses": [*analyses.values()]})
    turn.proposed = Proposed(manuscript=whole, items=items, based_on=base)
    turn.board.proposal = turn.board.refused = None
    turn.note("analysis_plan", STUDY, f"analyses: {len(items)}")
    turn.shown.append(f"(proposed: {json.dumps(work.screen.choices(specs), ensure_ascii=False)})")
    raise NeedsAnswer(account.on(work, approval(APPROVAL, say("approve_analyses"))))


def _member(work: Work, wanted: Wanted) -> Analysis | None:
    """The manuscript's analysis that it edits."""
    edited = work.plan(wanted.edit_of).id if wanted.edit_of else None
    analyses = work.stored.paper.manuscript.analyses
    return next((each for each in analyses if each.run_id == edited), None)


def _by_model() -> Note:
    return Note(kind="decision", code="read_by_model", message=say("read_by_model"))


def _spec_of(work: Work, wanted: Wanted, by_column: bool = False) -> Spec:
    base = (
        work.plan(wanted.edit_of).asked.model_dump(exclude_defaults=True) if wanted.edit_of else {}
    )
    raw, quotes = patched(base, wanted.spec), wanted.quotes
    if wanted.also_where:
        before = raw.get("filter")
        raw["filter"] = f"({before}) & ({wanted.also_where})" if before else wanted.also_where
    changes = {key: value for key, value in raw.items() if value != base.get(key)}
    return _settled(work, raw, changes, quotes, by_column)


def _settled(
    work: Work, raw: Json, changes: Json, quotes: dict[str, str], by_column: bool = False
) -> Spec:
    if "code_book" in changes:
        raise Mistake("Labels and events belong to the study: propose them with prepare_data.")
    if HIDDEN in json.dumps(changes):
        raise Mistake(f"{HIDDEN} is no value. Leave that key as it is, or use `also_where`.")
    if str(raw.get("method")).upper() == STUDY:
        raise Mistake("List several analyses in `analyses`.")
    spec = mended(work.turn, raw, ask=False).model_dump(exclude_defaults=True)
    guessing = guesses.Guesses(work.turn, work.present_words, quotes, by_column)
    return mended(work.turn, guessing.settled(spec, set(changes)), ask=False)


def _account_for(
    work: Work, account: Account, wanted: Wanted, plan: Plan, number: int | None = None
) -> None:
    base = (
        work.plan(wanted.edit_of).asked.model_dump(exclude_defaults=True) if wanted.edit_of else {}
    )
    spec, keys = plan.asked.model_dump(exclude_defaults=True), _labels(plan)
    options, own = registry.declaration_of(plan.spec.method).options, []
    quotes = {"filter": wanted.quotes.get("also_where"), **wanted.quotes}
    for key in [
        *wanted.spec,
        *["filter"] * bool(wanted.also_where and "filter" not in wanted.spec),
    ]:
        value = plan.spec.model_dump(exclude_defaults=True).get(key) if key in spec else None
        if spec.get(key) == base.get(key):
            continue
        told = {
            "method": plan.title,
            "filter": plan.data and plan.data.subset,
            "prepare": plan.data and plan.data.own_steps and listed(plan.data.own_steps),
            "steps": listed(step.title for step in plan.analyses),
        }
        if key in options and value in options[key].choices:
            told[key] = options[key].choice_labels.get(str(value)) or choice_in_words(value)
        # The planner adds the other categories' references.
        value = told.get(key) or in_words(spec.get(key) if key == "reference" else value)
        part = say("part", label=keys.get(key, key), value=value)
        if not number:
            account.add(part, quotes.get(key))
        elif quotes.get(key):
            account.add(say("numbered", number=number, text=part), quotes[key])
        else:
            own.append(part)
    if own:
        joined = Text(en="; ".join(e.en for e in own), zh="；".join(e.zh for e in own))
        account.add(say("numbered", number=number, text=joined), None)
    account.held += [spec, *parts_of(plan), wanted.role]
    # A message that takes something away names it too.
    if has_cue(work.present_words, "leaving_out") or has_cue(work.present_words, "replacing"):
        gone = {key: value for key, value in base.items() if value != spec.get(key)}
        account.held.append({"method": gone.pop("method")} if "method" in gone else None)
        account.held += [*gone.values(), dict.fromkeys(gone, True)]
    # A title of the model's own could name what its spec lacks.
    if has_cue(work.present_words, "naming"):
        account.held.append(wanted.title)


def _labels(plan: Plan) -> dict[str, Text]:
    own = {key: each.label for key, each in registry.declaration_of(plan.asked.method).keys.items()}
    shared = [*Spec.model_fields, *(["task", "steps"] if plan.asked.method == WRITTEN else [])]
    return {key: say(f"key_{key}") for key in shared if f"key_{key}" in say} | own


def _directions(plan: Plan) -> Iterator[Text]:
    """Which way the result will point: the event, and what is compared with what."""
    options = registry.declaration_of(plan.spec.method).options
    events = {key for key, option in options.items() if option.type in ("event", "level")}
    yield from (note.message for note in plan.notes if note.code in events)
    chosen = set(plan.asked.reference)
    for role in plan.roles:
        if role.key in ("group", "exposure", "predictors"):
            chosen.add(role.columns[0])
    for column in plan.columns:
        reference = next((each for each in column.levels if each.code == column.reference), None)
        if reference and column.name in chosen:
            yield say("against", column=column.label or column.name, level=shown(reference))
