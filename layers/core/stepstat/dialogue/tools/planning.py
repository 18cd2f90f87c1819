"""The tools `method_consult` and `analysis_plan`. Both plan on aggregates, and neither runs."""

from stepstat.dialogue.event_levels import keep_answered_events
from stepstat.dialogue.saved_models import settle_other_table
from stepstat.dialogue.tools import toolbox
from stepstat.dialogue.turn import Turn
from stepstat.llm.assistant import is_configured
from stepstat.methods import registry
from stepstat.methods.custom import read_custom
from stepstat.methods.decision import other_tests
from stepstat.methods.planner import make_plan
from stepstat.methods.seeds import SEED
from stepstat.schema.base import Model
from stepstat.schema.board import Proposal, RefusedSpec
from stepstat.schema.errors import NeedsAnswer, Refusal
from stepstat.schema.events import Planned
from stepstat.schema.ids import new_id
from stepstat.schema.plan import WRITTEN, Note, Plan
from stepstat.schema.probe import Preparation, PreparedData
from stepstat.schema.spec import Spec
from stepstat.schema.text import Phrasebook, Text
from stepstat.store import functions, keys, objects
from stepstat.store.functions import PrepareTask

say = Phrasebook(__file__)


class Recommended(Model):
    name: Text
    tool_code: str
    rationale: Text
    prerequisites: list[Text]
    limitations: list[Text]


class Alternative(Model):
    name: Text
    tool_code: str
    when_to_use: Text


class Consultation(Model):
    recommended_method: Recommended
    alternatives: list[Alternative]
    warnings: list[Text]
    draft: Plan


def method_consult(turn: Turn, spec: Spec) -> Consultation:
    toolbox.take(turn, "method_consult")
    draft = _plan(turn, spec, turn.request.text, [], keep=False)
    chosen = next((note.message for note in draft.notes if note.code == "method"), None)
    # Where the decision table chose nothing, the flow itself is the advice.
    method = registry.declaration_of(draft.analyses[0].tool_code if chosen else spec.method)
    others = [registry.methods()[code] for code in other_tests(method.code)]
    is_crude = not {"predictors", "paired", "subject"} & set(draft.spec.arguments)
    turn.note("method_consult", method.code, _roles(draft))
    return Consultation(
        recommended_method=Recommended(
            name=method.name,
            tool_code=method.code,
            rationale=chosen or say("method_does", method=method.name, what=method.summary),
            prerequisites=method.assumptions,
            limitations=[say("crude")] if chosen and is_crude else [],
        ),
        alternatives=[
            Alternative(name=each.name, tool_code=each.code, when_to_use=each.summary)
            for each in others
        ],
        warnings=[note.message for note in draft.notes if note.kind == "warning"],
        draft=draft,
    )


def analysis_plan(turn: Turn, spec: Spec, question: str | None, notes: list[Note]) -> Plan:
    plan = stored_plan(turn, spec, question, notes)
    turn.replies.append(Planned(plan=plan))
    turn.shown.append(f"(plan: {plan.spec.method}; {_roles(plan)})")
    turn.note("analysis_plan", plan.spec.method, _roles(plan))
    turn.board.roles = {name: role.key for role in plan.roles for name in role.columns[:200]}
    propose(turn, plan)
    return plan


def stored_plan(turn: Turn, spec: Spec, question: str | None, notes: list[Note]) -> Plan:
    toolbox.take(turn, "analysis_plan")
    plan = _plan(turn, spec, question, notes, keep=True)
    plan.notes = [*notes, *plan.notes]
    plan.prompt_versions = turn.session.understood.prompt_versions
    objects.save(keys.plan(turn.ref, plan.id), plan)
    return plan


def refused_plan(turn: Turn, spec: Spec) -> Plan:
    """It has no steps. It keeps what was asked, so that a manuscript can say so and try again."""
    plan = Plan(
        id=new_id(),
        title=registry.declaration_of(spec.method).name,
        question=None,
        language=turn.request.language,
        data_id=turn.dataset.id,
        asked=spec,
        spec=spec,
        steps=[],
        notes=[],
        data=None,
        seed=SEED,
    )
    objects.save(keys.plan(turn.ref, plan.id), plan)
    return plan


def propose(turn: Turn, plan: Plan) -> None:
    """What "go ahead" and "that variable" will mean."""
    turn.board.proposal = Proposal(question=plan.question, spec=plan.asked.model_dump())
    turn.board.attend([name for role in plan.roles for name in role.columns])


def needs_model() -> Refusal:
    return Refusal.of(say, "needs_model")


def _plan(turn: Turn, spec: Spec, question: str | None, notes: list[Note], keep: bool) -> Plan:
    if turn.profile.questions:
        raise NeedsAnswer(turn.profile.questions[0])
    can_code = is_configured() or turn.request.refresh
    if spec.method == WRITTEN and read_custom(spec, turn.profile).tasks and not can_code:
        raise needs_model()
    settle_other_table(turn, spec)
    is_draft = not keep

    def prepare(preparation: Preparation, keep: bool) -> PreparedData:
        return functions.prepare(
            PrepareTask(
                **turn.ref.session(),
                data_id=turn.cohort.id,
                preparation=preparation,
                keep=keep and not is_draft,
            )
        )

    request = turn.request.model_copy(update={"text": question})
    try:
        plan = make_plan(spec, request, turn.cohort, turn.profile, prepare)
    except Refusal as refusal:
        if remedies := refusal.problem.remedies:
            raw = spec.model_dump(exclude_defaults=True)
            turn.board.refused = RefusedSpec(
                question=question, spec=raw, remedies=remedies, notes=notes
            )
        raise
    if keep_answered_events(turn, spec, plan):
        return make_plan(spec, request, turn.cohort, turn.profile, prepare)
    return plan


def _roles(plan: Plan) -> str:
    return "; ".join(f"{role.key}: {', '.join(role.columns[:20])}" for role in plan.roles)
