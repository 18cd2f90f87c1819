"""Runs and their reports."""

from datetime import datetime
from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import Field

from stepstat.dialogue import refresh
from stepstat.run import control, outputs
from stepstat.run.staleness import Standing, standings
from stepstat.run.written import editing, release
from stepstat.schema.base import Model, Strict
from stepstat.schema.ids import ID_PATTERN
from stepstat.schema.record import Conclusion
from stepstat.schema.session import RunStatus, StepState
from stepstat.schema.text import Language, Text
from stepstat.store import audit, sessions
from stepstat_api.caller import Id, IdempotencyKey, OwnRun, OwnSession

router = APIRouter(prefix="/sessions/{session_id}", tags=["runs"])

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


class RunView(Model):
    id: str
    status: RunStatus
    started_at: datetime
    post_hoc: bool
    """It changes an analysis whose results had been seen."""
    changes: list[Text]
    """What it changes."""
    steps: list[StepState]
    has_report: bool
    has_model: bool
    """Its files include a prediction model."""
    imported: bool
    title: Text
    question: str | None
    language: Language
    stale: list[Text]
    """How the study has changed in what the run used. Empty while the run is up to date."""
    replaces: str | None
    replaced_by: str | None

    @classmethod
    def of(cls, standing: Standing) -> "RunView":
        plan = standing.plan
        return cls(
            **dict(standing.run),
            title=plan.title,
            question=plan.question,
            language=plan.language,
            stale=standing.stale,
            replaced_by=standing.replaced_by,
        )


class RunList(Model):
    runs: list[RunView]
    """Oldest first."""
    refreshing: list[str]
    """Those that are being brought up to date, in their order."""


class Refresh(Strict):
    runs: list[Annotated[str, Field(pattern=ID_PATTERN)]] | None = Field(
        default=None, min_length=1, max_length=100
    )
    """Left out, every stale run."""
    language: Language | None = None
    """Of the new reports. Left out, each keeps its own."""


class Refreshing(Model):
    refreshing: list[str]


class Download(Model):
    url: str


class CodeEdit(Strict):
    code: str = Field(pattern=r"\S", max_length=60_000)


class StartedRun(Model):
    run_id: str


@router.get("/runs")
def list_runs(ref: OwnSession) -> RunList:
    session = sessions.get(ref)
    runs = [RunView.of(each) for each in standings(ref, session.dataset)]
    if any(each.replaces for each in runs):
        # No request started those.
        audit.catch_up(ref)
    return RunList(runs=runs, refreshing=session.queued)


@router.post("/refresh", status_code=202)
def refresh_runs(
    ref: OwnSession, body: Refresh | None = None, idempotency_key: IdempotencyKey = None
) -> Refreshing:
    """Plans each stale run again and runs it, in turn. Only written R waits for approval."""
    body = body or Refresh()
    queue = refresh.begin(ref, body.runs, body.language, idempotency_key)
    audit.catch_up(ref)
    return Refreshing(refreshing=queue)


@router.get("/runs/{run_id}")
def get_run(ref: OwnRun) -> RunView:
    current = sessions.Change(ref)
    current.run(ref.run_id)
    return RunView.of(standings(ref, current.session.dataset, ref.run_id)[0])


@router.post("/runs/{run_id}/cancel", status_code=202)
def cancel_run(ref: OwnRun) -> None:
    control.cancel(ref)


@router.get("/runs/{run_id}/files/{name}")
def get_report_file(ref: OwnRun, name: FileName) -> Download:
    url = outputs.report_url(ref, name)
    audit.downloaded(ref, name, ref.run_id)
    return Download(url=url)


@router.get("/runs/{run_id}/conclusion")
def get_conclusion(ref: OwnRun) -> Conclusion:
    return outputs.conclusion(ref)


@router.get("/runs/{run_id}/steps/{step_id}/figures/{name}")
def get_figure(ref: OwnRun, step_id: Id, name: Id) -> Download:
    """`name` is a figure's name with `.png` or `.svg`."""
    return Download(url=outputs.figure_url(ref, step_id, name))


@router.get("/runs/{run_id}/steps/{step_id}/attempts")
def list_attempts(ref: OwnRun, step_id: Id) -> list[editing.Attempt]:
    return editing.attempts(ref, step_id)


@router.get("/runs/{run_id}/steps/{step_id}/release")
def get_release(ref: OwnRun, step_id: Id) -> release.Output:
    """What a model would get of a written step's output, and whether it may."""
    return release.output_of(ref, step_id)


@router.post("/runs/{run_id}/steps/{step_id}/release")
def release_output(ref: OwnRun, step_id: Id) -> release.Output:
    """Lets later requests to the model hold this text. Show it to the user first."""
    return release.decide(ref, step_id, True)


@router.delete("/runs/{run_id}/steps/{step_id}/release")
def withhold_output(ref: OwnRun, step_id: Id) -> release.Output:
    """Keeps it out of later requests. What was sent stays sent."""
    return release.decide(ref, step_id, False)


@router.post("/runs/{run_id}/steps/{step_id}/rerun", status_code=202)
def run_again(
    ref: OwnRun, step_id: Id, body: CodeEdit, idempotency_key: IdempotencyKey = None
) -> StartedRun:
    """Starts a new run at a written step, with this code. Earlier steps keep their results."""
    run_id = editing.run_again(ref, step_id, body.code, idempotency_key)
    audit.catch_up(ref)
    return StartedRun(run_id=run_id)


@router.post("/runs/{run_id}/steps/{step_id}/retry", status_code=202)
def retry_step(ref: OwnRun, step_id: Id, idempotency_key: IdempotencyKey = None) -> StartedRun:
    """Starts a new run at a written step that failed, which the model writes afresh."""
    run_id = editing.run_again(ref, step_id, None, idempotency_key)
    audit.catch_up(ref)
    return StartedRun(run_id=run_id)
