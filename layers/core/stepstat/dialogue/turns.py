"""One turn: let the model or the rules answer the message, and store what came of it."""

from collections.abc import Callable

from stepstat.dialogue import sweeping, uploads
from stepstat.dialogue.agent.loop import converse
from stepstat.dialogue.intents import intent_of
from stepstat.dialogue.progress import Overtaken
from stepstat.dialogue.replies import analyze, chat, consult, discuss, explore, feedback
from stepstat.dialogue.turn import Stage, Turn
from stepstat.llm.assistant import Assistant, ModelFailure
from stepstat.run import queueing
from stepstat.schema.board import Board
from stepstat.schema.card import Card
from stepstat.schema.errors import Conflict, NeedsAnswer
from stepstat.schema.events import Planned, Refused, TurnEnded
from stepstat.schema.loop import Loop, resumes_turn
from stepstat.schema.session import NO_DATASET, Dataset, Intent, RunRef
from stepstat.schema.text import Phrasebook
from stepstat.store import functions, sessions, telemetry
from stepstat.store.functions import TurnTask
from stepstat.store.sessions import Change

say = Phrasebook(__file__)

REPLIES: dict[Intent, Callable[[Turn], None]] = {
    "chat": chat.reply,
    "explore": explore.reply,
    "consult": consult.reply,
    "analyze": analyze.reply,
    "discuss": discuss.reply,
    "feedback": feedback.reply,
}


def take_turn(task: TurnTask) -> None:
    following = _take(task)
    # A queued analysis that is refused needs no run, so the next one's turn follows at once.
    while isinstance(following, TurnTask):
        following = _take(following)
    if isinstance(following, RunRef):
        functions.start_execution(following)
    else:
        queueing.start(following)


def _take(task: TurnTask) -> RunRef | queueing.Next:
    turn = _begin(task)
    if turn is None:
        return None
    sweeping.note_late_start(task, turn.session.turn_effort)
    card = None
    try:
        turn.dataset = uploads.with_answers(task, turn.dataset, turn.request.answers)
        if not _by_model(turn):
            understood = turn.session.understood
            understood.intent = understood.intent or intent_of(turn)
            REPLIES[understood.intent](turn)
    except Overtaken:
        return None
    except NeedsAnswer as question:
        card = question.card
        # A card can quote cells, and so can its key.
        turn.note("ask_user", card.key.partition(":")[0])
    except Exception as error:
        problem = telemetry.problem(error)
        turn.replies.append(Refused(problem=problem))
        turn.shown.append(f"(refused: {problem.code})")
        turn.note("error", problem.code)
    return sessions.change(task, lambda change: _end(change, task, turn, card))


def _by_model(turn: Turn) -> bool:
    """False where the rules must answer."""
    request, understood = turn.request, turn.session.understood
    if request.is_exact or not turn.text.strip():
        return False
    # The rules finish a message that they began.
    is_on_rules = understood.loop.has_failed if understood.loop else understood.intent is not None
    if turn.assistant and not is_on_rules:
        understood.loop = understood.loop or Loop()
        understood.intent = understood.intent or request.intent
        try:
            converse(turn, turn.assistant, understood.loop)
        except ModelFailure as failure:
            turn.go_on_without_model(failure)
        else:
            return True
    if understood.loop and not understood.loop.has_failed:
        understood.loop = Loop(has_failed=True, saves=understood.loop.saves)
        understood.intent, understood.prompt_versions, turn.own_cohort = None, {}, None
    turn.assistant = None
    return False


def _begin(task: TurnTask) -> Turn | None:
    current = Change(task)
    session, board = current.session, current.board
    if session.turn_id != task.turn_id or not session.request:
        return None
    dataset = session.dataset or NO_DATASET
    if board.upload_id != dataset.upload_id:
        board = Board(upload_id=dataset.upload_id)
    turn = Turn(task, session, session.request, dataset, board, _stage(current), Assistant.of(task))
    turn.is_resumed = session.understood.is_remembered and bool(board.exchanges)
    return turn


def _stage(current: Change) -> Stage:
    session = current.session
    if current.is_running:
        return "running"
    if session.card and session.card.kind == "approval":
        return "planned"
    return "reported" if session.run_id else "exploring"


def _end(change: Change, task: TurnTask, turn: Turn, card: Card | None) -> RunRef | queueing.Next:
    session = change.session
    if session.turn_id != task.turn_id:
        return None
    replies, successor = list(turn.replies), turn.successor
    # An earlier plan may have been approved meanwhile, and its checkpoint needs the one card.
    conflict = "run_is_active" if change.is_running else None
    if not _is_same_data(session.dataset or NO_DATASET, turn.dataset):
        conflict = "data_changed"
    if (card or successor) and conflict:
        replies = [each for each in replies if not isinstance(each, Planned)]
        replies.append(Refused(problem=Conflict.of(say, conflict).problem))
        card = successor = None
    if not (card or successor):
        causes = (each.problem for each in replies if isinstance(each, Refused))
        queueing.stop(change, next(causes, None))
    for each in replies:
        if isinstance(each, Planned):
            session.plan_id = each.plan.id
        change.emit(each)
    if card:
        change.ask(card)
    if card and turn.proposed:
        change.paper.proposed = turn.proposed
    _remember(change, turn)
    session.turn_id, session.understood = None, turn.session.understood
    if not (card and resumes_turn(card)):
        session.understood = session.understood.model_copy(update={"loop": None})
    change.emit(TurnEnded(intent=turn.intent))
    return successor.add_to(change) if successor else queueing.take_message(change)


def _is_same_data(stored: Dataset, used: Dataset) -> bool:
    """Not by ID: a turn that ran twice may have made the same version twice."""
    return (stored.upload_id, stored.choices) == (used.upload_id, used.choices)


def _remember(change: Change, turn: Turn) -> None:
    """A run adds to the trace too, so the stored trace is the one to go on from."""
    stored = change.board
    change.board = turn.board.model_copy(
        update={"trace": stored.trace, "traced": stored.traced}, deep=True
    )
    for event in turn.trace:
        change.board.note(*event)
    if turn.shown:
        # A card splits a message's answer over several turns.
        before = [change.board.exchanges.pop().assistant] if turn.is_resumed else []
        change.board.remember(turn.text or "(no text)", "\n".join([*before, *turn.shown]))
        turn.session.understood.is_remembered = True
