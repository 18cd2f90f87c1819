"""Ties each part of a proposal to the user's own words, and puts that on its card."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from stepstat.dialogue.agent.coverage import left_out
from stepstat.dialogue.agent.work import Mistake, Work
from stepstat.schema.card import Card, Quote
from stepstat.schema.code_book import level_text
from stepstat.schema.text import Phrasebook, Text, listed

say = Phrasebook(__file__)

QUOTES = "By {}: the user's own words that it serves, copied exactly. Leave out your own choices."


def is_said(words: str, messages: Iterable[str]) -> bool:
    """Case, spacing and the marks around it may differ. It starts and ends with whole words."""
    sought = _plain(words).strip(" .,;:?!\"'“”‘。、")
    # A Chinese word may stand right against a Latin one.
    before = "(?<![a-z0-9])" if sought[:1].isascii() else ""
    after = r"(?![a-z0-9]|\.\d)" if sought[-1:].isascii() else ""
    whole = re.compile(before + re.escape(sought) + after)
    return bool(sought) and any(whole.search(_plain(each)) for each in messages)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").casefold().split())


def check(work: Work, quotes: dict[str, str], number: int | None = None) -> None:
    """`number` is the analysis's, where there are several."""
    where = f" in analysis {number}" if number else ""
    if not any(quotes.values()):
        raise Mistake(f"Give `quotes`{where}: the user's words that each part serves.")
    for part, words in quotes.items():
        if words and not is_said(words, work.users_words):
            raise Mistake(
                f"The user did not write your quote for `{part}`{where}. Copy one exact stretch."
            )


def in_words(value: Any) -> Text:
    """A part of a spec, for a card."""
    if isinstance(value, dict):
        if set(value) == {"en", "zh"}:
            return Text(**value)
        return listed(say("pair", name=name, value=in_words(e)) for name, e in value.items())
    if isinstance(value, list):
        return listed(
            say("group", items=in_words(each)) if isinstance(each, list | dict) else in_words(each)
            for each in value
        )
    if isinstance(value, bool):
        return say("on" if value else "off")
    return say("removed") if value is None else Text.of(level_text(value))


def choice_in_words(value: Any) -> Text:
    """One of the program's own words, where `in_words` takes the user's."""
    return say(f"value_{value}") if f"value_{value}" in say else in_words(value)


@dataclass
class Account:
    """What a card says of a model's proposal."""

    quotes: list[Quote] = field(default_factory=list)
    own: list[Text] = field(default_factory=list)
    """The parts that serve none of the user's words."""
    lines: list[Text] = field(default_factory=list)
    held: list[Any] = field(default_factory=list)
    """The specs and edits, in which each thing that the message holds should be."""

    def add(self, part: Text, words: str | None) -> None:
        if words:
            self.quotes.append(Quote(part=part, words=words))
        else:
            self.own.append(part)

    def on(self, work: Work, card: Card, is_whole: bool = True) -> Card:
        """Where it is not the whole answer to the message, a later card says what is left out."""
        own = [say("own_choices"), *(say("item", text=each) for each in self.own)]
        lines = [*filter(None, [card.context]), *self.lines, *(own if self.own else [])]
        messages, earlier = [work.present_words], work.loop.earlier
        if earlier and any(is_said(each.words, [earlier]) for each in self.quotes):
            messages.append(earlier)
        held = [*work.loop.served, *self.held]
        missed = left_out("\n".join(messages), work.profile, held) if is_whole else []
        context = Text(en="\n".join(e.en for e in lines), zh="\n".join(e.zh for e in lines))
        return card.model_copy(
            update={
                "context": context if lines else None,
                "quotes": self.quotes,
                "left_out": missed,
                "default": None if missed else card.default,
            }
        )
