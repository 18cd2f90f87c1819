"""Starting, resuming and ending a run."""

from contextlib import suppress
from datetime import UTC, datetime

from stepstat.run import hindsight, queueing
from stepstat.run.plans import plan_of
from stepstat.schema.errors import Problem
from stepstat.schema.events import RunChanged, StepChanged
from stepstat.schema.queue import Checkpoints
from stepstat.schema.session import Effort, Run, RunRef, RunStatus, StepState
from stepstat.schema.text import Phrasebook
from stepstat.store import functions, sessions, telemetry, trouble
from stepstat.store.sessions import Change

say = Phrasebook(__file__)


def add_run(
    change: Change, ref: RunRef, replaces: str | None = None, chosen: Checkpoints | None = None
) -> None:
    """Follow the commit with `functions.start_execution`."""
    plan = plan_of(ref)
    steps = [StepState(id=step.id, tool_code=step.tool_code) for step in plan.steps]
    run = Run(id=ref.run_id, started_at=datetime.now(UTC), steps=steps, replaces=replaces)
    run.effort = Effort.now()
    for step_id, names in (chosen or {}).items():
        run.step(step_id).params = {"predictors": names}
    hindsight.disclose(change, run)
    change.add_run(run)
    change.session.run_id, change.session.last_analysis = ref.run_id, plan.title
    change.emit(RunChanged(run_id=ref.run_id, status="running"))


def execution_of(ref: RunRef, run: Run) -> RunRef:
    return ref.model_copy(update={"execution": run.execution})


def replace_execution(lost: RunRef) -> None:
    """Goes on from the last completed step. Should `lost` be alive after all, it can do nothing."""

    def replace(change: Change) -> Run | None:
        run = change.run(lost.run_id)
        if run.status != "running":
            return None
        if run.effort.is_spent:
            problem = Problem(code="interrupted", message=say("interrupted"), bad_input=False)
            close(change, run, "failed", problem)
        else:
            run.execution, run.effort, run.task_token = run.execution + 1, run.effort.again(), None
        return run

    with suppress(sessions.Superseded):
        if run := sessions.change(lost, replace):
            telemetry.count("RunsResumed" if run.is_active else "RunsFaulted")
            if run.is_active:
                functions.start_execution(execution_of(lost, run))


def cancel(ref: RunRef) -> None:
    def end(change: Change) -> Run | None:
        run = change.run(ref.run_id)
        return run if close(change, run, "cancelled") else None

    if run := sessions.change(ref, end):
        functions.stop_execution(execution_of(ref, run))
        queueing.wake(ref)


def fail(ref: RunRef, cause: str) -> None:
    """Ends a run that the stack itself could not carry on."""
    problem = trouble.named_in(cause) or telemetry.internal_problem()
    sessions.change(ref, lambda change: close(change, change.run(ref.run_id), "failed", problem))
    telemetry.count("RunsFaulted")


def conclude(change: Change, run: Run, status: RunStatus, problem: Problem | None) -> queueing.Next:
    """Ends a run that went as far as it could, and takes up whatever waits behind it."""
    goes_on = change.session.runs_for_manuscript
    return queueing.go_on(change) if close(change, run, status, problem, goes_on) else None


def close(
    change: Change,
    run: Run,
    status: RunStatus,
    problem: Problem | None = None,
    goes_on: bool = False,
) -> bool:
    """False where the run had already ended."""
    if not run.is_active:
        return False
    if run.status == "waiting":
        change.withdraw_card()
    for step in run.steps:
        if step.status in ("pending", "coding", "executing"):
            step.status = "skipped"
            change.emit(StepChanged(run_id=run.id, step_id=step.id, status="skipped"))
    run.status, run.task_token, run.problem = status, None, problem
    _take_place(change, run)
    change.emit(
        RunChanged(
            run_id=run.id,
            status=status,
            has_report=run.has_report,
            has_model=run.has_model,
            problem=problem,
        )
    )
    if status != "completed" and not goes_on:
        queueing.stop(change)
    return True


def _take_place(change: Change, run: Run) -> None:
    """In the manuscript. A run that failed does not put out one that completed."""
    if not run.replaces:
        return
    before = change.find_run(run.replaces)
    if run.status == "completed" or not (before and before.status == "completed"):
        for analysis in change.paper.manuscript.analyses:
            if analysis.run_id == run.replaces:
                analysis.run_id = run.id
