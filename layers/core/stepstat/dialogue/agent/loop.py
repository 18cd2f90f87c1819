"""The loop: the model replies, its tools answer, and so on until a card or its last word."""

import json
from dataclasses import asdict
from functools import partial

from stepstat.dialogue import pico, progress
from stepstat.dialogue.agent import looking, seeing, tools
from stepstat.dialogue.agent.coverage import left_out, parts_of, rows_left_out
from stepstat.dialogue.agent.speech import Speech
from stepstat.dialogue.agent.work import Json, Work
from stepstat.dialogue.replies import explore
from stepstat.dialogue.turn import Turn
from stepstat.llm.assistant import Assistant, ModelFailure
from stepstat.report.prose.talk import RULES
from stepstat.schema.errors import NeedsAnswer, Refusal
from stepstat.schema.loop import Loop, PendingCall
from stepstat.schema.text import Phrasebook, listed

say = Phrasebook(__file__)

MOST_ROUNDS = 8
MOST_CALLS_AT_ONCE = 8
# It waits for a card's answer in the session's item.
MOST_BYTES = 80_000
PROMPT = "talk"
GUIDANCE = ("chat", "explore", "consult", "spec", "plan", "interpret", "feedback")
"""The prompts that a user edits for each job. They follow the main one."""


def converse(turn: Turn, assistant: Assistant, loop: Loop) -> None:
    """Raises NeedsAnswer at a card, and ModelFailure where the rules must answer instead."""
    work, seen = Work(turn, loop, assistant), None
    while not loop.has_ended:
        version = turn.dataset.choices
        if seen is None:
            seen = seeing.study(work)
            for label in dict.fromkeys(loop.read):
                seeing.analysis(work, label, looking.RESULTS)
        if loop.pending:
            _answer(work)
        else:
            _ask(work, seen)
        progress.save(turn)
        if turn.dataset.choices != version:
            work, seen = Work(turn, loop, assistant), None
    _conclude(work)


def _ask(work: Work, seen: Json) -> None:
    turn, loop = work.turn, work.loop
    if loop.rounds == MOST_ROUNDS or _size(loop.messages) > MOST_BYTES:
        raise ModelFailure(say("too_many_rounds"), "too_many_rounds")
    loop.rounds += 1
    first = {
        "role": "user",
        "content": json.dumps(seen | {"slot_rules": RULES}, ensure_ascii=False),
    }
    messages, offered = [first, *loop.messages], tools.offered(turn)
    ask = partial(work.assistant.converse, PROMPT, released="released" in seen, guidance=GUIDANCE)

    def reword(rejected: str) -> str:
        again = [*messages, {"role": "user", "content": rejected}]
        return ask(again, offered).text

    speech = Speech(work, lambda text: progress.stream(turn, text))
    try:
        reply = ask(messages, offered, speech.add)
    except ModelFailure:
        speech.close()
        raise
    speech.finish(reword)
    if len(reply.tool_calls) > MOST_CALLS_AT_ONCE or _size(reply.message) > MOST_BYTES // 2:
        raise ModelFailure(say("too_many_rounds"), "too_many_rounds")
    loop.messages.append(reply.message)
    loop.pending = [PendingCall(**asdict(call)) for call in reply.tool_calls]
    loop.has_ended = not loop.pending


def _answer(work: Work) -> None:
    loop, call = work.loop, work.loop.pending[0]
    answered = [call]
    if tools.would_drop(loop.pending):
        answered, result = list(loop.pending), tools.ONE_AT_A_TIME
        work.turn.note("repair", "several_proposals")
    else:
        try:
            result = tools.carry_out(work, call)
        except NeedsAnswer as question:
            loop.cards.append(question.card.key)
            raise
    content = json.dumps(result, ensure_ascii=False)
    loop.messages += [{"role": "tool", "tool_call_id": e.id, "content": content} for e in answered]
    del loop.pending[: len(answered)]
    if _size(loop.messages) > MOST_BYTES:
        raise ModelFailure(say("too_many_rounds"), "too_many_rounds")


def _conclude(work: Work) -> None:
    """The model has had its last word, with no proposal open."""
    turn, loop = work.turn, work.loop
    if loop.problem:
        raise Refusal.restating(loop.problem)
    if turn.request.intent == "analyze":
        raise Refusal.of(say, "no_plan")
    # It promised more than the edit, and then proposed nothing.
    is_short = loop.served and loop.messages[-1]["role"] == "assistant"
    if is_short and (missed := left_out(turn.text, work.profile, list(loop.served))):
        turn.say(say("not_done", words=listed(missed)))
    if loop.cited:
        parts = [parts_of(work.plan(label)) for label in loop.cited]
        if missed := rows_left_out(work.present_words, work.profile, parts):
            turn.say(say("other_rows", words=listed(missed)))
    if turn.intent == "explore" and turn.stage == "exploring":
        _offer_pico(turn)


def _offer_pico(turn: Turn) -> None:
    if "pico" not in turn.session.understood.done:
        if turn.board.pico_offered or not pico.inferred(turn).outcome:
            return
        turn.board.pico_offered = turn.first_time("pico")
    explore.confirm_pico(turn, pico.inferred(turn))


def _size(value: object) -> int:
    return len(json.dumps(value, ensure_ascii=False).encode())
