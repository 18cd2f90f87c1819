"""A model's reply on its way to the user: each sentence is checked and filled, then shown."""

import json
from collections.abc import Callable
from contextlib import suppress

from stepstat.dialogue.agent.work import Work
from stepstat.llm.assistant import ModelFailure
from stepstat.report.prose import talk
from stepstat.schema.events import Said

MOST_CHARACTERS = 6000
NOTHING = "-"

Reword = Callable[[str], str]
"""Asks the model once more."""


class Speech:
    def __init__(self, work: Work, show: Callable[[str], None]) -> None:
        self._work, self._show = work, show
        self._buffer, self._taken = "", 0
        self._drafted, self._shown = "", ""
        self._held: list[tuple[str, ModelFailure | None]] = []
        """From the first rejected sentence on, so that the order stays."""

    def add(self, piece: str) -> None:
        self._taken += len(piece)
        if self._taken > MOST_CHARACTERS:
            raise ModelFailure.of("cut_off")
        sentences, self._buffer = talk.split_sentences(self._buffer + piece)
        self._take(sentences)

    def finish(self, reword: Reword) -> None:
        self._take([self._buffer] if self._buffer.strip() else [])
        rejected = [(sentence, why) for sentence, why in self._held if why]
        again = iter(self._reworded(rejected, reword) if rejected else [])
        held, self._held, dropped = self._held, [], 0
        for sentence, why in held:
            gap = sentence[len(sentence.rstrip()) :]
            sentences, rest = talk.split_sentences(next(again, "") + gap if why else sentence)
            passed = [self._pass(each) for each in [*sentences, rest] if each.strip()]
            dropped += not (passed and all(passed))
        self.close()
        if dropped:
            self._work.turn.say(talk.left_out(dropped))

    def close(self) -> None:
        """What was shown stays, even if the reply then broke off."""
        turn = self._work.turn
        if self._shown.strip():
            turn.replies.append(Said(text=self._shown.strip(), by="model", streamed=True))
            # With its slots unfilled, it holds nothing that the model had not seen.
            turn.shown.append(self._drafted.strip())
        self._shown = self._drafted = ""

    def _take(self, sentences: list[str]) -> None:
        for sentence in sentences:
            try:
                self._work.talk.checked(sentence)
            except ModelFailure as failure:
                self._held.append((sentence, failure))
                self._work.turn.note("repair", failure.code)
            else:
                if self._held:
                    self._held.append((sentence, None))
                else:
                    self._pass(sentence)

    def _pass(self, sentence: str) -> bool:
        try:
            checked = self._work.talk.checked(sentence)
        except ModelFailure:
            return False
        text = checked.text.rstrip() + sentence[len(sentence.rstrip()) :]
        # A retry can give the slot of a sentence that the reply already has.
        if not checked.advice and text.strip() in self._shown:
            return True
        self._drafted, self._shown = self._drafted + sentence, self._shown + text
        if not checked.advice:
            understood = self._work.turn.session.understood
            slots = [name.partition(".step") for name in talk.SLOT.findall(sentence)]
            cited = [label for label, is_result, _ in slots if is_result]
            self._work.loop.cited += [each for each in cited if each not in self._work.loop.cited]
            understood.intent = understood.intent or ("discuss" if cited else None)
        self._show(text)
        return True

    def _reworded(self, rejected: list[tuple[str, ModelFailure]], reword: Reword) -> list[str]:
        asked = {
            "your_reply": self._drafted + "".join(sentence for sentence, _ in self._held),
            "rejected": [
                {"sentence": each.strip(), "why": why.message.en} for each, why in rejected
            ],
        }
        with suppress(ModelFailure):
            text = reword(json.dumps(asked, ensure_ascii=False))[:MOST_CHARACTERS]
            lines = [line.strip() for line in text.splitlines() if line.strip()]
            lines = lines if len(rejected) > 1 else [" ".join(lines)]
            return ["" if line == NOTHING else line for line in lines]
        return []
