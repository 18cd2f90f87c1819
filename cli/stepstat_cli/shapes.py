"""The replies that `Client` returns. Each has the fields of its schema in the OpenAPI document."""

from typing import Any, Literal, NamedTuple, TypedDict

Json = dict[str, Any]
FileName = Literal[
    "bundle.zip",
    "report.docx",
    "report.html",
    "tables.xlsx",
    "results.json",
    "model.json",
    "calculator.html",
    "predictions.csv",
]
ExportName = Literal["session.zip", "cohort.csv", "cohort.xlsx", "cohort.sav", "queries.xlsx"]


class Text(TypedDict):
    en: str
    zh: str


class Option(TypedDict):
    id: str
    label: Text
    description: Text | None


class Card(TypedDict):
    id: str
    kind: Literal["question", "approval", "checkpoint", "code", "form"]
    key: str
    question: Text
    context: Text | None
    code: str | None
    options: list[Option]
    allow_multiple: bool
    allow_free_text: bool
    default: list[str] | None
    answer: list[str] | None
    spec: Json | None
    unread: list[str]
    left_out: list[str]
    quotes: list[Json]


class SessionView(TypedDict):
    id: str
    created_at: str
    title: str | None
    last_analysis: Text | None
    last_event: int
    dataset: Json | None
    request: Json | None
    card: Card | None
    plan_id: str | None
    run_id: str | None
    busy: bool


class RunView(TypedDict):
    id: str
    status: Literal["running", "waiting", "completed", "failed", "cancelled"]
    started_at: str
    post_hoc: bool
    changes: list[Text]
    steps: list[Json]
    has_report: bool
    has_model: bool
    imported: bool
    title: Text
    question: str | None
    language: Literal["en", "zh"]
    stale: list[Text]
    replaces: str | None
    replaced_by: str | None


class AuditEntry(TypedDict):
    id: str
    at: str
    user: str
    action: Literal[
        "uploaded",
        "approved",
        "ran",
        "downloaded",
        "exported",
        "imported",
        "deleted",
        "released",
        "restored",
    ]
    session_id: str
    run_id: str | None
    subject: str | None


class Sheet(NamedTuple):
    """Another sheet of the first file, or a part of a REDCap export."""

    name: str

    @property
    def stem(self) -> str:
        return self.name.rpartition(": ")[2]
