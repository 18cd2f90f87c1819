"""How far the tool loop got with a message. A card suspends it, and the answer resumes it."""

from typing import Any

from stepstat.schema.base import Model
from stepstat.schema.card import Card
from stepstat.schema.errors import Problem

STUDY_EDIT = "study_edit"
"""The key of the card that approves a change of the study."""
ASKED = "ask:"
"""Starts the key of a card that holds a model's own question."""


def resumes_turn(card: Card) -> bool:
    """Its answer goes on with the message that raised it."""
    return card.kind in ("question", "form") or card.key == STUDY_EDIT


class PendingCall(Model):
    id: str
    name: str
    arguments: dict[str, Any] | None


class OfferedEdit(Model):
    edit: dict[str, Any]
    """A `StudyEdit`, exactly as it was previewed."""
    choices: str
    """The digest of the study that it makes."""
    approved: bool | None = None


class Loop(Model):
    messages: list[dict[str, Any]] = []
    """The model's replies and the tools' results."""
    pending: list[PendingCall] = []
    cards: list[str] = []
    """The keys of those that the first pending call has raised."""
    rounds: int = 0
    saves: int = 0
    """Of two workers on one turn, only the first to save goes on."""
    has_ended: bool = False
    has_failed: bool = False
    """The rules answer instead."""
    offered: OfferedEdit | None = None
    served: list[dict[str, Any]] = []
    """The edits that were applied for this message."""
    read: list[str] = []
    """The analyses whose results a tool gave, so that their slots last through a card."""
    cited: list[str] = []
    """The analyses whose results the model's replies gave."""
    answers: list[str] = []
    """The user's words on the model's own cards."""
    earlier: str | None = None
    """The messages that the model had asked about, where the user typed on past its cards."""
    problem: Problem | None = None
    """Why the latest proposal was refused."""
