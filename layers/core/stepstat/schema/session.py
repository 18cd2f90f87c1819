"""A session's blackboard and its runs: small values and pointers."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import Field, SerializerFunctionWrapHandler, field_serializer, model_validator

from stepstat.schema.base import Model, Stored, Strict
from stepstat.schema.card import Answers, Card
from stepstat.schema.errors import Problem
from stepstat.schema.ids import ID_PATTERN
from stepstat.schema.loop import Loop
from stepstat.schema.queue import Queue
from stepstat.schema.reading import Reading
from stepstat.schema.result import StepError
from stepstat.schema.study import Study, StudyEdit, Table, table_name
from stepstat.schema.text import Language, Text

MESSAGE_CHARACTERS = 4000
MOST_RESUMES = 5

Title = Annotated[str, Field(max_length=120)]

StepStatus = Literal["pending", "coding", "executing", "completed", "error", "skipped"]
Intent = Literal["chat", "explore", "consult", "analyze", "discuss", "feedback"]
Author = Literal["coder", "fixer", "user"]
RunStatus = Literal["running", "waiting", "completed", "failed", "cancelled"]


class SessionRef(Model):
    """Every read and write names the owner, so another user's session cannot be reached."""

    owner: str
    session_id: str

    def session(self) -> dict[str, Any]:
        """The two fields, to make another reference to the same session."""
        return {"owner": self.owner, "session_id": self.session_id}


class RunRef(SessionRef):
    run_id: str
    execution: int | None = None
    """Set where one of the run's executions acts. Only the latest may."""


class Effort(Model):
    """The latest try at a piece of work."""

    since: datetime = datetime.min.replace(tzinfo=UTC)
    resumes: int = 0
    """How often it was taken up again with no progress between."""

    @classmethod
    def now(cls, resumes: int = 0) -> "Effort":
        return cls(since=datetime.now(UTC), resumes=resumes)

    @property
    def is_spent(self) -> bool:
        return self.resumes >= MOST_RESUMES

    def again(self) -> "Effort":
        return Effort.now(self.resumes + 1)


class ChosenRemedy(Strict):
    """One that was offered: by a step, by a plan's note or, with no plan, by the last refusal."""

    edit: dict[str, Any]
    """As it was offered."""
    plan_id: str | None = Field(default=None, pattern=ID_PATTERN)
    """A run has the ID of its plan."""
    step_id: str | None = Field(default=None, max_length=64)


class Request(Strict):
    """A question, a spec, a remedy or a stale run, with the answers given about it so far."""

    text: str | None = Field(default=None, max_length=MESSAGE_CHARACTERS)
    spec: dict[str, Any] | None = Field(
        default=None,
        description="Each method's spec has a schema named by its code, as `ST_COX` or `STUDY`.",
    )
    remedy: ChosenRemedy | None = None
    refresh: str | None = Field(default=None, pattern=ID_PATTERN)
    """The ID of a stale run, to plan and run again on the study as it stands."""
    edits: str | None = Field(default=None, pattern=ID_PATTERN)
    """The ID of a plan or run that the text or the spec changes. Without it, a text that is a
    follow-up changes the latest."""
    answers: Answers = {}
    language: Language = "en"
    """Left out, it is the text's own."""
    intent: Intent | None = None
    """Left out, the router works it out. `explore` needs no text, and then gives an overview."""

    @property
    def is_exact(self) -> bool:
        """It says what to plan, so no words need reading."""
        return self.spec is not None or self.remedy is not None or self.refresh is not None


class Understood(Model):
    """How far a request got before a card. The answer replays the turn, which goes on from here."""

    intent: Intent | None = None
    loop: Loop | None = None
    prompt_versions: dict[str, int] = {}
    done: list[str] = []
    is_remembered: bool = False
    """The board's last exchange is this message's."""


class Dataset(Model):
    """One immutable version of the study's cohort. The file and reading are the first table's."""

    id: str
    version: int
    upload_id: str
    file_name: str
    reading: Reading = Reading()
    rows: int
    columns: int
    choices: str = ""
    """A digest of the study that made it. Format 1 stored no study, and has none."""

    def as_study(self) -> Study:
        """Format 1 had one table, whose reading held what is now the code book."""
        file = self.model_dump(include={"upload_id", "file_name", "reading", "rows", "columns"})
        table = Table(name=table_name(self.file_name), data_id=self.id, **file)
        book = {name: each.as_entry() for name, each in self.reading.columns.items()}
        return Study(tables=[table], code_book=book)


NO_DATASET = Dataset(id="", version=0, upload_id="", file_name="", rows=0, columns=0)
"""What a turn works on in a session with no file. It is never stored."""


class Ingest(Model):
    """An edit, to be made into a version of the study."""

    data_id: str
    """Of the version to make."""
    edit: StudyEdit

    @model_validator(mode="before")
    @classmethod
    def _migrated(cls, stored: Any) -> Any:
        """Format 1 had only an upload with its whole reading."""
        if not isinstance(stored, dict) or "edit" in stored:
            return stored
        table = {key: stored[key] for key in ("upload_id", "file_name", "reading")}
        return stored | {"edit": {"first_table": table}}

    @field_serializer("edit", mode="wrap")
    def _as_given(self, edit: StudyEdit, _: SerializerFunctionWrapHandler) -> Any:
        """In an edit, a field that is left out differs from one that is null."""
        return edit.model_dump(mode="json", exclude_unset=True)


class OpenIngest(Model):
    ingest: Ingest
    effort: Effort


class OpenBuild(Model):
    ticket: str
    """The outcome of a build with any other is stale."""
    effort: Effort


class Session(Stored):
    id: str
    owner: str
    created_at: datetime
    title: str | None = None
    """The user's name for the study."""
    last_analysis: Text | None = None
    """The title of its latest run, for a listing that reads no plan."""
    last_event: int = 0
    dataset: Dataset | None = None
    request: Request | None = None
    understood: Understood = Understood()
    turn_id: str | None = None
    """The turn that is being worked on. The outcome of any other is stale."""
    queued_messages: list[Request] = []
    card: Card | None = None
    plan_id: str | None = None
    run_id: str | None = None
    queue: Queue | None = None
    building: OpenBuild | None = None
    listeners: list[str] = []
    """WebSocket connections."""
    listener_expiries: dict[str, int | None] = {}
    """When each one's token ends, in Unix seconds."""
    turn_effort: Effort = Effort()
    ingests: dict[str, OpenIngest] = {}
    """By data ID: those that were acknowledged and have no outcome yet."""
    run_is_moving: bool = False
    """Its run is `running`. The store keeps this true."""
    creation_key: str | None = None
    taken: dict[str, str] = {}
    """The digests of the latest requests' keys, each with the ID of what it made."""

    @property
    def name(self) -> str:
        return self.title or (table_name(self.dataset.file_name) if self.dataset else "session")

    @property
    def has_unfinished_work(self) -> bool:
        """A card that waits for the user is not work."""
        return self._is_working or self.next_message is not None

    @property
    def next_message(self) -> Request | None:
        """The first that was queued, once it would cut nothing short."""
        is_at_rest = not (self._is_working or self.card or self.queue)
        return self.queued_messages[0] if self.queued_messages and is_at_rest else None

    @property
    def _is_working(self) -> bool:
        return bool(self.turn_id or self.ingests or self.run_is_moving or self.building)

    @property
    def queued(self) -> list[str]:
        """The IDs of the plans that wait their turn, from the one in hand."""
        return [each.plan_id for each in self.queue.items if each.plan_id] if self.queue else []

    @property
    def runs_for_manuscript(self) -> bool:
        return self.queue is not None and self.queue.for_manuscript


class Draft(Model):
    """One version of a written step's code. The code itself is in the bucket."""

    by: Author
    prompt_version: int | None = None
    attempt: int | None = None
    """The step's attempt that ran it."""
    needs_approval: bool = False
    changes: list[Text] = []
    """While a repair needs approval: how it would change the analysis."""
    error: StepError | None = None
    """Shortened, and without the console."""
    approved: bool = False
    """The user saw how this repair changes the analysis, and let it run."""
    released: bool | None = None
    """Whether a model may have its result or its error. None until the user has said."""


class StepState(Model):
    id: str
    tool_code: str
    status: StepStatus = "pending"
    attempt: int = 0
    params: dict[str, Any] = {}
    """What a checkpoint set, over the plan's own parameters."""
    error: StepError | None = None
    drafts: list[Draft] = []
    from_run: str | None = None
    """The earlier run that holds its result, where this run did not repeat it."""

    @property
    def drafts_run(self) -> list[int]:
        """The numbers, from 1, of the drafts that R was given."""
        return [number for number, draft in enumerate(self.drafts, 1) if draft.attempt]


class Run(Stored):
    id: str
    """The ID of its plan: a plan runs once."""
    status: RunStatus = "running"
    started_at: datetime
    post_hoc: bool = False
    changes: list[Text] = []
    """How it differs from the same analysis as it was when its results were first seen."""
    steps: list[StepState]
    problem: Problem | None = None
    """Why it failed."""
    task_token: str | None = None
    """Kept after the user's answer, until the execution shows that it has heard."""
    execution: int = 0
    effort: Effort = Effort()
    has_report: bool = False
    has_model: bool = False
    """Its files include a prediction model."""
    replaces: str | None = None
    """The run whose place it takes."""
    refreshes_tried: int = 0
    """So that a run which cannot be brought up to date does not hold up the rest."""
    imported: bool = False
    """Its plan and results came from an archive, so they may be read but never run."""

    @property
    def is_active(self) -> bool:
        return self.status in ("running", "waiting")

    def step(self, step_id: str) -> StepState:
        return next(step for step in self.steps if step.id == step_id)
