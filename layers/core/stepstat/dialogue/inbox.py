"""The API's side of a conversation: it takes a message or an answer, and starts the work."""

from collections.abc import Callable
from functools import partial

from stepstat.dialogue.cues import language_of, typed_answer
from stepstat.dialogue.tools.acting import run_step
from stepstat.dialogue.whole_study import is_study
from stepstat.llm.assistant import is_configured
from stepstat.methods.registry import declaration_of
from stepstat.run import queueing, waiting
from stepstat.run.manuscript import choosing, standing
from stepstat.schema.card import Card
from stepstat.schema.errors import Conflict, Refusal
from stepstat.schema.events import Answered, MessageQueued, UserMessage
from stepstat.schema.loop import ASKED, STUDY_EDIT, Loop, resumes_turn
from stepstat.schema.plan import WRITTEN
from stepstat.schema.queue import Queued
from stepstat.schema.session import (
    MESSAGE_CHARACTERS,
    Request,
    RunRef,
    Session,
    SessionRef,
    Understood,
)
from stepstat.schema.study_spec import APPROVAL
from stepstat.schema.text import Phrasebook, listed
from stepstat.store import audit, functions, sessions
from stepstat.store.functions import TurnTask
from stepstat.store.sessions import Change

say = Phrasebook(__file__)

MOST_QUEUED = 10
# They are part of the session's item.
MOST_QUEUED_BYTES = 60_000

Work = Callable[[], object]
"""What to start once the change is stored."""


def accept_message(ref: SessionRef, request: Request, key: str | None = None) -> bool:
    """False where it was a new message, and so cannot have answered a card."""
    if not (request.text or "").strip() and not request.is_exact and request.intent != "explore":
        raise Refusal.of(say, "empty_message")
    if request.remedy and request.spec is not None:
        raise Refusal.of(say, "remedy_with_spec")
    if request.refresh and (request.remedy or request.spec is not None):
        raise Refusal.of(say, "refresh_alone")

    def accept(change: Change) -> tuple[Work, bool]:
        if change.made_by(key):
            return lambda: None, True
        change.note_request(key)
        card = change.session.card
        is_talk = not request.is_exact and request.intent is None
        if card and is_talk and (answer := typed_answer(card, request.text or "")):
            return _take_answer(change, card, answer), True
        return _take_message(change, request), False

    work, may_be_answer = sessions.change(ref, accept)
    work()
    return may_be_answer


def answer_card(ref: SessionRef, card_id: str, answer: list[str]) -> None:
    def take(change: Change) -> Work:
        card = change.session.card
        if card is None or card.id != card_id:
            raise Conflict.of(say, "stale_card")
        _check(card, answer)
        return _take_answer(change, card, answer)

    sessions.change(ref, take)()


def _take_message(change: Change, request: Request) -> Work:
    session = change.session
    if session.dataset is None and _needs_data(session, request):
        raise Conflict.of(say, "no_data")
    wants_plan = request.is_exact or request.intent == "analyze"
    if wants_plan and change.is_running:
        raise Conflict.of(say, "run_is_active")
    if request.refresh:
        change.run(request.refresh)
    if "language" not in request.model_fields_set:
        before = session.request.language if session.request else "en"
        request = request.model_copy(update={"language": language_of(request.text or "", before)})
    is_in_queue = session.queue and (change.is_running or not session.card)
    # A model could propose nothing now, and would not yet see the results.
    is_early = session.run_is_moving and is_configured()
    if session.turn_id or is_in_queue or is_early or session.next_message:
        return _queue_message(change, request)
    queueing.stop(change)
    card, understood = session.card, Understood()
    if card and card.key.startswith(ASKED) and session.request:
        loop = session.understood.loop
        said = "\n".join(filter(None, [loop.earlier if loop else None, session.request.text]))
        understood.loop = Loop(earlier=said[: 2 * MESSAGE_CHARACTERS])
    # The user may ask about a plan or a checkpoint before answering it.
    if card and (wants_plan or resumes_turn(card)):
        change.withdraw_card()
    session.request, session.understood = request, understood
    change.emit(UserMessage(request=request))
    return _open_turn(change)


def _needs_data(session: Session, request: Request) -> bool:
    if request.remedy:
        # It mends an earlier request, which needed none.
        return session.request is None
    spec = request.spec or {}
    if "method" not in spec or is_study(spec) or spec.get("prepare") or spec.get("code_book"):
        return True
    method = declaration_of(str(spec["method"]).upper())
    return method.code == WRITTEN or bool(method.roles)


def _queue_message(change: Change, request: Request) -> Work:
    queued = change.session.queued_messages
    queued.append(request)
    size = sum(len(each.model_dump_json().encode()) for each in queued)
    if len(queued) > MOST_QUEUED or size > MOST_QUEUED_BYTES:
        raise Conflict.of(say, "too_many_messages")
    change.emit(MessageQueued(request=request))
    return _take_queued(change)


def _take_queued(change: Change) -> Work:
    return partial(queueing.start, queueing.take_message(change))


def _take_answer(change: Change, card: Card, answer: list[str]) -> Work:
    session = change.session
    session.card = None
    change.emit(Answered(card_id=card.id, answer=answer))
    if card.kind in ("question", "form"):
        assert session.request
        if card.key == "rephrase":
            again = {"text": answer[0], "answers": {}}
            return _take_message(change, session.request.model_copy(update=again))
        session.request.answers[card.key] = answer
        return _open_turn(change)
    if card.key == STUDY_EDIT:
        loop = session.understood.loop
        assert loop and loop.offered
        loop.offered.approved = answer == ["yes"]
        return _open_turn(change)
    if card.key == APPROVAL:
        return _take_study(change, card, answer == ["yes"])
    assert session.plan_id
    run = RunRef(**change.ref.session(), run_id=session.plan_id)
    if card.kind != "approval":
        return waiting.take_answer(change, run, card, answer)
    change.board.proposal = None
    return run_step(change, run) if answer == ["yes"] else _take_queued(change)


def _take_study(change: Change, card: Card, is_approved: bool) -> Work:
    proposed, change.paper.proposed = change.paper.proposed, None
    if not is_approved:
        return _take_queued(change)
    assert proposed
    if proposed.based_on not in (None, change.paper.manuscript):
        raise Conflict.of(say, "manuscript_changed")
    change.paper.manuscript = proposed.manuscript
    items = proposed.items or [Queued(plan_id=each.run_id) for each in standing.due(change)]
    task = choosing.begin_queue(change, items)

    def start() -> None:
        audit.record(audit.entry(change.ref, "approved", card.id))
        queueing.start(task)

    return start


def _open_turn(change: Change) -> Work:
    task = TurnTask(**change.ref.session(), turn_id=change.open_turn())
    return partial(functions.start_turn, task)


def _check(card: Card, answer: list[str]) -> None:
    if not card.allow_multiple and len(answer) != 1:
        raise Refusal.of(say, "choose_one")
    choices = [option.id for option in card.options]
    typed = [each for each in answer if each not in choices]
    if typed and not card.allow_free_text:
        raise Refusal.of(say, "not_an_option", choices=listed(choices))
    if not all(map(str.strip, typed)) or sum(map(len, typed)) > MESSAGE_CHARACTERS:
        raise Refusal.of(say, "answer_length", most=MESSAGE_CHARACTERS)
