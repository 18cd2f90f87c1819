"""All of a model's prose passes through here, to be checked and filled a sentence at a time."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from stepstat.llm.failure import ModelFailure
from stepstat.report.claims import normal, numbers, words
from stepstat.report.prose.checking import FIRST_VALUE, VALUE, Sentence, rejection
from stepstat.report.prose.names import Names
from stepstat.report.prose.naming import Naming
from stepstat.report.prose.phrasing import Phrasing, say
from stepstat.report.prose.slots import BUDGET, Briefing, Slot, Value, braced, is_private
from stepstat.report.prose.wording import Wording
from stepstat.schema.profile import Profile
from stepstat.schema.record import Prose, RunRecord
from stepstat.schema.result import plain
from stepstat.schema.text import Language, Text

RULES = """\
Each sentence is checked against the results, and one that fails is left out.
- Write no statistic, in digits or in words ("half", "两倍"). Give results by slots, copied \
exactly with their braces. You may repeat a number of the user's, such as an age limit.
- A `sentence_slot` becomes its `reads`. It stands alone, between your sentences.
- A `value_slot` becomes the labelled estimate, interval and P value. It goes in brackets after \
your own claim: "Women had a lower hazard of death than men ({{slot}})."
- In a claim, name the group and the outcome as `reads` does, and say "higher" or "lower", not \
"better". Give no direction for a result that is not significant, and never call it no difference \
or a trend. A result with `only_in` is of those people alone.
- Only the arms of a randomised trial cause, reduce or prevent anything. The rest is association.
- Explain, advise and state limitations freely. Say "may" of what the results do not show."""

SLOT = re.compile(r"\{\{\s*([^{].*?)\s*\}\}")
_MARKER = r"\s*(?:(?:[-*•]|\#+|\d{1,2}[.)])\s+|\d{1,2}、)?"
_SENTENCE = re.compile(
    rf"""(?>{_MARKER})(?:
      \{{\{{(?:(?!\}}\}}).)+\}}\}}(?>[.。]?\s*)(?=[^a-z,，;；])
      |(?>\{{\{{.*?\}}\}}|(?!\{{\{{).)*?
       (?:[。！？\n]|[:：](?=\s*\{{\{{)
         |(?<!\bvs)(?<!e\.g)(?<!i\.e)(?<!\bal)[.!?][*"”)]*(?=\s))\s*)""",
    re.VERBOSE,
)
_PLACED = re.compile(
    r"[(（]\s*(?:@[\s;；,，]*)+[)）]|[,，]\s*@(?=[.。]|$)".replace("@", VALUE.pattern)
)
MOST_IN_SENTENCE = 1500


@dataclass(frozen=True)
class Checked:
    prose: Prose
    private: bool = False
    """Filled, it must not go back to a model."""
    advice: bool = False
    """It has no slot, so it is all the model's own."""

    @property
    def text(self) -> str:
        return plain(self.prose)


def split_sentences(buffer: str) -> tuple[list[str], str]:
    """Those that are complete, each with the space after it, and the rest."""
    sentences, start = [], 0
    while found := _SENTENCE.match(buffer, start):
        sentences.append(found[0])
        start = found.end()
    return sentences, buffer[start:]


def left_out(count: int) -> Text:
    return say("left_out", count=count)


class Talk:
    """The results that a model has been offered, from any number of runs."""

    def __init__(self, profile: Profile | None, language: Language, question: str = "") -> None:
        self.language, self._question = language, question
        self._columns = profile.columns if profile else []
        self._words = Phrasing(Naming(self._columns, language))
        self._runs: dict[str, Wording] = {}
        self._slots: dict[str, Slot] = {}
        self._supplied: set[str] = set()
        self.has_acted = False
        """The user has just approved a change, so the model may say that it was made."""
        self.allow(question)
        for column in self._columns:
            self.allow(" ".join([column.label or "", column.unit or ""]))

    def offer(
        self, label: str, record: RunRecord, characters: int = BUDGET, design: str | None = None
    ) -> dict[str, Any]:
        """What the model may read of a run. `design` is the study's, if the user has stated it."""
        return self.offer_worded(label, Wording(record, self.language, design=design), characters)

    def offer_worded(self, label: str, out: Wording, characters: int = BUDGET) -> dict[str, Any]:
        if is_private(out.record):
            return {"withheld": say("sensitive").en}
        briefing = Briefing(out, self._question, label, characters)
        self._slots |= briefing.slots
        self._runs[label] = out
        vars(self).pop("_names", None)
        self.allow(f"{out.plan.question or ''} {out.plan.spec.model_dump_json()}")
        return briefing.data

    def statement(self, name: str, text: str | Prose, private: bool = False) -> str:
        """The slot of a sentence that the program wrote."""
        self._slots[name] = Slot([text] if isinstance(text, str) else text, private)
        return braced(name)

    def allow(self, text: str) -> None:
        """Its numbers may be repeated, though never as a statistic."""
        self._supplied |= {found[0].lower() for found in numbers(normal(text))}

    def checked(self, sentence: str) -> Checked:
        """Raises a ModelFailure whose message tells the model what to change."""
        text = re.sub("[\0-\x08\x0b-\x1f\ue000-\uf8ff]", "", sentence)
        marker = re.findall(f"^{_MARKER}", text)[0]
        body = text[len(marker) :].rstrip()
        space, names = text[len(marker) + len(body) :], SLOT.findall(body)
        if not set(names) <= self._slots.keys() or re.search("[{}]", SLOT.sub("", body)):
            raise rejection("unknown_slot")
        slots = [self._slots[name] for name in names]
        values = [each for each in slots if isinstance(each, Value)]
        if len(values) == len(slots):
            prose = self._own(body, values)
        # Words around a statement could deny it, or give it to another variable.
        elif len(slots) == 1 and SLOT.fullmatch(body.rstrip(".。")):
            prose = slots[0].text
        else:
            raise rejection("misplaced_slot")
        spans = [span for span in [marker, *prose, space] if span]
        return Checked(spans, any(each.private for each in slots), not slots)

    def reason(self, sentence: str) -> str | None:
        """Why it is rejected, if it is."""
        try:
            self.checked(sentence)
        except ModelFailure as failure:
            return failure.message.en
        return None

    @cached_property
    def _names(self) -> Names:
        runs = [(each.plan.columns, each.naming) for each in reversed(self._runs.values())]
        return Names(*runs, (self._columns, self._words.naming))

    def _own(self, body: str, cited: list[Value]) -> Prose:
        marks = (chr(FIRST_VALUE + place) for place in range(len(cited)))
        text = SLOT.sub(lambda _: next(marks), body)
        if len(body) > MOST_IN_SENTENCE or VALUE.search(_PLACED.sub("", text)):
            raise rejection("misplaced_slot")
        if not self._is_in_language(self._names.marked(text)[0]):
            raise rejection("wrong_language")
        if not self.has_acted and words("acted").search(normal(text)):
            raise rejection("said_done")
        offered = [each for each in self._slots.values() if isinstance(each, Value)]
        bare = _PLACED.sub(lambda found: "".join(VALUE.findall(found[0])), text)
        run = Sentence(bare.replace("*", ""), cited, offered, self._names).check(self._supplied)
        prose: Prose = []
        start = 0
        for found in _PLACED.finditer(text):
            inside = (cited[ord(mark) - FIRST_VALUE].text for mark in VALUE.findall(found[0]))
            before = text[start : found.start()].rstrip()
            prose += self._words.bracketed([before], self._words.parted(*inside))
            start = found.end()
        prose.append(text[start:])
        return run.for_subset(prose) if run else prose

    def _is_in_language(self, marked: str) -> bool:
        """The checks know two languages, so a claim in any other would pass unread."""
        chinese = len(re.findall("[\u4e00-\u9fff]", marked))
        english = len(re.findall("[A-Za-z]+", marked))
        other = any(c.isalpha() for c in re.sub("[\0-\u03ff\u4e00-\u9fff]", "", marked))
        return not other and (
            chinese <= english if self.language == "en" else chinese > 0 or english < 5
        )
