"""The words that a declaration adds to the reader of questions and to the glossary."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from stepstat.schema.base import Strict
from stepstat.schema.text import Text

Phrases = Annotated[list[str], BeforeValidator(lambda text: text.split(", "))]
Request = Literal[
    "agree", "cutoff", "hazard", "median_survival", "missing", "odds", "paired", "ranked",
    "rate_ratio", "repeated", "risk_ratio", "screen", "survival", "table", "timeless", "trend",
]  # fmt: skip


class Term(Text):
    names: list[str]
    """An abbreviation in capitals matches only in capitals: "OR" is not "or"."""


class Variant(Strict):
    key: str
    value: bool | int | float | str | None
    """None: the words leave the choice open."""
    implies: str | None = None
    """The method, where none is named."""
    words: Phrases


class Phrasing(Strict):
    names: Phrases = []
    jobs: Phrases = []
    """Words for what it does, at which a model is shown it. The rules do not read them."""
    covers: list[str] = []
    """Named beside these methods, it is still one request."""
    sets: dict[str, dict[str, bool | str]] = {}
    """The options by which it does the work of a method that it covers."""
    siblings: list[str] = []
    """Methods that its name is loosely used for, where the question's design calls for one."""
    gives: list[Request] = []
    """Where a question wants one that the method does not give, the reader stops."""
    settings: dict[str, Phrases] = {}
    """Words that give a number to one of its options."""
    variants: list[Variant] = []
    questions: list[str] = []
    """The catalogue's tests require each to be read as the declaration's `example`."""
