"""A message as tagged tokens, what has been read from it, and the two ways to stop reading."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from stepstat.data.tokens import quoted
from stepstat.dialogue.question.lexicon import GRAMMAR, Phrase, Sense
from stepstat.methods.search import lacking
from stepstat.schema.card import Answers, Card, Option
from stepstat.schema.errors import NeedsAnswer
from stepstat.schema.profile import ColumnProfile, Level, Profile
from stepstat.schema.text import Phrasebook, Text, listed

Raw = dict[str, Any]  # A spec in the making.
say, MOST_OPTIONS, LONGEST_QUOTE = Phrasebook(__file__), 30, 120
_SYMBOLS: defaultdict[str, str] = defaultdict(lambda: chr(0xE000 + len(_SYMBOLS)))


class Known(NamedTuple):
    """What earlier turns settled. It counts only where the question names nothing instead."""

    outcome: str | None = None
    group: str | None = None
    focus: str | None = None


@dataclass(eq=False)
class Token:
    tag: str
    start: int
    end: int
    text: str = ""
    words: Phrase = ()
    value: Any = None
    senses: list[Sense] = field(default_factory=list)
    column: str = ""
    gloss: str = ""
    levels: dict[str, str] = field(default_factory=dict)
    """By column, the level that these words could name."""
    flags: set[str] = field(default_factory=set)
    """Of a column: `loose` (not its own name), `soft` (may be an ordinary word). Of a level or a
    comparison: `event`, `censored`, `reference`, `base`, `legend`, `implied`, and its scope."""

    def isa(self, tags: str) -> bool:
        return self.tag in tags.split()

    def has(self, flags: str) -> bool:
        return not self.flags.isdisjoint(flags.split())

    @property
    def is_vague(self) -> bool:
        return self.flags >= {"soft", "loose"}

    def become(self, tag: str, value: Any = None, column: str = "") -> None:
        self.tag, self.value, self.column = tag, value, column


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    for name, expansion in GRAMMAR["macros"].items():
        pattern = pattern.replace(name, expansion)
    return re.compile(re.sub("[a-z_]+", lambda tag: _SYMBOLS[tag[0]], pattern).replace(" ", ""))


@dataclass
class Message:
    text: str
    tokens: list[Token]
    profile: Profile
    answers: Answers
    known: Known = field(default_factory=Known)
    columns: dict[str, ColumnProfile] = field(default_factory=dict)
    derived: dict[str, str] = field(default_factory=dict)
    pairs: dict[str, list[str]] = field(default_factory=dict)  # The columns of each difference.
    values: list[Token] = field(default_factory=list)  # Levels and comparisons not yet placed.
    filters: list[tuple[str, str]] = field(default_factory=list)
    marks: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """By column, the roles that cue words give it."""
    lean: Counter[str] = field(default_factory=Counter)  # The evidence that each is the outcome.
    options: dict[str, tuple[Any, str]] = field(default_factory=dict)  # Each with its words.
    heard: list[Token] = field(default_factory=list)  # The tokens as they were first tagged.
    unread: list[str] = field(default_factory=list)
    implicit: list[str] = field(default_factory=list)  # Whose level a bare number may be.

    def find(self, pattern: str, skip: str = "filler") -> Iterator[list[list[Token]]]:
        """Matches a regular expression over tags. Gives the whole match, then each group."""
        seen = [token for token in self.tokens if token.tag not in skip.split()]
        for match in _compiled(pattern).finditer("".join(_SYMBOLS[each.tag] for each in seen)):
            yield [seen[max(start, 0) : max(end, 0)] for start, end in match.regs]

    def all(self, tags: str) -> list[Token]:
        return [token for token in self.tokens if token.tag in tags.split()]

    def side(self, token: Token, step: int, skip: str = "filler") -> Token:
        """The next token to the right (1) or left (-1). Past the end there is a full stop."""
        place = self.tokens.index(token) + step if token in self.tokens else -1
        while 0 <= place < len(self.tokens):
            if not self.tokens[place].isa(skip):
                return self.tokens[place]
            place += step
        return Token("stop", token.start, token.end)

    def run(self, token: Token, step: int, tags: str = "", own: bool = False) -> list[Token]:
        """The tokens next to it while they have these tags, or else to the sentence's end. With
        `own`, another column ends them too."""
        place, found = self.tokens.index(token), []
        for each in self.tokens[place + 1 :] if step > 0 else reversed(self.tokens[:place]):
            is_end = not each.isa(tags) if tags else each.isa("stop")
            if is_end or (own and each.column not in ("", token.column)):
                break
            found.append(each)
        return found

    def drop(self, tokens: Iterable[Token]) -> None:
        gone = set(tokens)
        self.tokens = [token for token in self.tokens if token not in gone]

    def merge(self, tokens: list[Token], tag: str, value: Any = None, column: str = "") -> None:
        made = Token(tag, tokens[0].start, tokens[-1].end, self.quote(tokens), (), value)
        made.column = column
        self.tokens[self.tokens.index(tokens[0]) : self.tokens.index(tokens[-1]) + 1] = [made]

    def quote(self, tokens: list[Token]) -> str:
        return self.text[min(each.start for each in tokens) : max(each.end for each in tokens)]

    def stop_at(self, tokens: list[Token]) -> None:
        self.unread += [self.quote(tokens)] if tokens else []

    def named(self) -> list[str]:
        return columns_in(self.tokens)

    def values_of(self, name: str) -> list[Token]:
        return [value for value in self.values if value.column == name]

    def said(self, name: str, having: str = "", lacking: str = "") -> list[str]:
        """The column's levels that the message names, with any of some flags and none of others."""
        own = (value for value in self.values_of(name) if not having or value.has(having))
        return list(dict.fromkeys(v.value for v in own if v.value and not v.has(lacking)))

    def marked(self, role: str) -> list[str]:
        return [name for name in self.named() if role in self.marks[name]]

    def cues(self, role: str) -> list[Token]:
        return [token for token in self.all("role") if token.value == role]

    def codes(self, name: str) -> list[str]:
        return [level.code for level in self.columns[name].levels]

    def is_measure(self, name: str) -> bool:
        column = self.columns[name]
        return column.kind == "number" and not column.coded and column.unique > 2

    def derive(self, name: str, source: str, codes: str = "") -> str:
        self.derived[name] = source
        made = ColumnProfile(name=name, kind="number", missing=0, unique=len(codes) or 100)
        made.levels = [Level(code=code, label=code, count=0) for code in codes]
        self.columns[name] = made
        return name


def in_r(name: str) -> str:
    is_plain = re.fullmatch(r"[A-Za-z][A-Za-z0-9_.]*", name) and name not in ("TRUE", "FALSE", "NA")
    return name if is_plain else quoted(name, "`")


def columns_in(tokens: list[Token]) -> list[str]:
    return list(dict.fromkeys(token.column for token in tokens if token.column))


class Unread(NeedsAnswer):
    """`words` could change the analysis, and `spec` is as far as the reader got without them.
    `missing` names the method that was asked for, where we lack it."""

    def __init__(self, words: Iterable[str], spec: dict[str, Any] | None = None) -> None:
        self.words = list(dict.fromkeys(each[:LONGEST_QUOTE] for each in words))
        self.spec, lacked = spec or {}, lacking(" ".join(self.words))
        self.missing = lacked.name if lacked else None
        question = say("unread", part=listed(self.words))
        card = Card(key="rephrase", question=question, context=say("example"), allow_free_text=True)
        super().__init__(card)


def choose(answers: Answers, key: str, question: Text, options: Iterable[str]) -> str:
    """The user's choice, if they have made it. `options` may map each to its label."""
    labels = options if isinstance(options, Mapping) else {each: Text.of(each) for each in options}
    if chosen := next((each for each in answers.get(key, []) if each in labels), None):
        return chosen
    shown = [Option(id=each, label=label) for each, label in labels.items()][:MOST_OPTIONS]
    more = len(labels) > MOST_OPTIONS
    raise NeedsAnswer(Card(key=key, question=question, options=shown, allow_free_text=more))
