"""What a message names, for callers that want no spec."""

from contextlib import suppress
from typing import NamedTuple

from stepstat.dialogue.question.accounting import describes
from stepstat.dialogue.question.message import Unread
from stepstat.dialogue.question.reader import parsed
from stepstat.dialogue.question.tokens import tokenise
from stepstat.schema.profile import NO_PROFILE, Profile

_KINDS = {"col": "column", "value": "level", "cond": "condition", "num": "number"}


class Mention(NamedTuple):
    kind: str
    """`column`, `level`, `condition` or `number`."""
    text: str
    column: str | None = None
    value: str | float | None = None
    """A level's code, a condition as an expression, or the number."""


def columns_named(text: str, profile: Profile) -> list[str]:
    """In the order of their first mention."""
    with suppress(Unread):
        tokens = tokenise(text, profile, {}).all("col")
        return list(dict.fromkeys(t.column for t in tokens if not t.is_vague))
    return []


def names_a_method(text: str) -> bool:
    with suppress(Unread):
        return bool(tokenise(text, NO_PROFILE, {}).all("method"))
    return False


def accounted(text: str, profile: Profile) -> list[Mention]:
    """The columns, levels, conditions and numbers that a proposal for this message should use."""
    found = []
    with suppress(Unread):
        msg = parsed(text, profile, {})
        for t in msg.all("col value cond num"):
            if not (t.has("soft legend") or (t.isa("num") and describes(msg, t))):
                value = None if t.isa("col") else t.value
                found.append(Mention(_KINDS[t.tag], t.text, t.column or None, value))
    return list(dict.fromkeys(found))
