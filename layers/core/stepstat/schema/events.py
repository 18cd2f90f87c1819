"""Every change to a session, as a client sees it."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from stepstat.schema.base import Model, Stored
from stepstat.schema.card import Card
from stepstat.schema.errors import Problem
from stepstat.schema.plan import Plan
from stepstat.schema.result import StepError, StepResult
from stepstat.schema.session import Author, Dataset, Intent, Request, RunStatus, StepStatus


class DataReady(Model):
    type: Literal["data_ready"] = "data_ready"
    dataset: Dataset


class UserMessage(Model):
    type: Literal["user_message"] = "user_message"
    request: Request
    was_queued: bool = False


class Said(Model):
    type: Literal["said"] = "said"
    text: str
    """Plain text, in the language of the request."""
    by: Literal["rules", "model"]
    """A model's words and advice are its own. Each statistic in them is R's."""
    streamed: bool = False
    """`saying` events gave this text already."""


class Saying(Model):
    """The next checked sentence of a model's reply. A `said` then has the whole."""

    type: Literal["saying"] = "saying"
    text: str


class MessageQueued(Model):
    """It waits until the work in hand has ended and no card is open. A `user_message` follows."""

    type: Literal["message_queued"] = "message_queued"
    request: Request


class TurnEnded(Model):
    type: Literal["turn_ended"] = "turn_ended"
    intent: Intent


class Refused(Model):
    type: Literal["refused"] = "refused"
    problem: Problem


class Asked(Model):
    type: Literal["asked"] = "asked"
    card: Card


class Answered(Model):
    type: Literal["answered"] = "answered"
    card_id: str
    answer: list[str] | None
    """None where the card was withdrawn."""


class Planned(Model):
    type: Literal["planned"] = "planned"
    plan: Plan


class StepChanged(Model):
    type: Literal["step"] = "step"
    run_id: str
    step_id: str
    status: StepStatus
    result: StepResult | None = None
    error: StepError | None = None


class StepAdvanced(Model):
    """How many of a long step's resamples are done. A step may count more than once."""

    type: Literal["progress"] = "progress"
    run_id: str
    step_id: str
    done: int
    total: int


class CodeWritten(Model):
    type: Literal["code"] = "code"
    run_id: str
    step_id: str
    draft: int
    """From 1."""
    by: Author
    text: str
    offset: int = 0
    """`text` replaces the draft from this character on."""
    done: bool = False


class ReleaseChanged(Model):
    """The user decided whether a model may have a written step's output."""

    type: Literal["release"] = "release"
    run_id: str
    step_id: str
    released: bool


class RunChanged(Model):
    type: Literal["run"] = "run"
    run_id: str
    status: RunStatus
    has_report: bool = False
    has_model: bool = False
    problem: Problem | None = None


class ManuscriptReady(Model):
    type: Literal["manuscript_ready"] = "manuscript_ready"
    build_id: str


Happening = (
    DataReady
    | UserMessage
    | MessageQueued
    | Saying
    | Said
    | TurnEnded
    | Refused
    | Asked
    | Answered
    | Planned
    | StepChanged
    | StepAdvanced
    | CodeWritten
    | ReleaseChanged
    | RunChanged
    | ManuscriptReady
)


class Event(Stored):
    number: int
    """From 1 with no gaps, so a client can tell what it has missed."""
    at: datetime
    data: Annotated[Happening, Field(discriminator="type")]
