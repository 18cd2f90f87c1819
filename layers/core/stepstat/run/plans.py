"""A run's plan and results, as they are stored."""

from functools import lru_cache

from stepstat.report.prose.findings import Findings
from stepstat.schema.plan import Plan, Step
from stepstat.schema.record import Conclusion, RunRecord, StepRecord
from stepstat.schema.result import StepResult
from stepstat.schema.session import Run, RunRef, StepState
from stepstat.store import keys, objects, sessions, studies


def plan_of(ref: RunRef) -> Plan:
    return _plan(keys.plan(ref, ref.run_id))


@lru_cache(maxsize=64)
def _plan(key: str) -> Plan:
    return objects.load(key, Plan)


def step_of(plan: Plan, step_id: str) -> Step:
    return next(step for step in plan.steps if step.id == step_id)


def as_run(step: Step, state: StepState) -> Step:
    """The step with what its checkpoint changed."""
    return step.model_copy(update={"params": step.params | state.params})


def folder_of(ref: RunRef, state: StepState, attempt: int | None = None) -> str:
    return keys.attempt(_holder(ref, state), state.id, attempt or state.attempt)


def result_of(ref: RunRef, state: StepState) -> StepResult:
    result = objects.load(folder_of(ref, state) + "result.json", StepResult)
    if state.drafts:
        # Written code could put any text there.
        result.code = code_of(ref, state, len(state.drafts))
    return result


def worded(ref: RunRef, step: Step, result: StepResult) -> StepResult:
    """As the user sees it: with its findings in the sentences that its report will have."""
    plan = plan_of(ref)
    profile = studies.profile_of(ref, plan.data_id)
    return Findings(plan, profile, plan.language).worded(step, result)


def code_of(ref: RunRef, state: StepState, draft: int) -> str:
    return objects.get(keys.draft(_holder(ref, state), state.id, draft)).decode()


def _holder(ref: RunRef, state: StepState) -> RunRef:
    return RunRef(**ref.session(), run_id=state.from_run or ref.run_id)


def record_of(ref: RunRef, run: Run | None = None) -> RunRecord:
    plan, run = plan_of(ref), run or sessions.get_run(ref, ref.run_id)
    steps = [
        StepRecord(
            step=as_run(step, state),
            status="skipped" if state.status == "pending" else state.status,
            result=result_of(ref, state) if state.status == "completed" else None,
            error=state.error,
            authors=[draft.by for draft in state.drafts],
        )
        for step, state in zip(plan.steps, run.steps, strict=True)
    ]
    completed = bool(steps) and all(each.result or not each.step.critical for each in steps)
    record = RunRecord(
        session_id=ref.session_id,
        status="completed" if completed else "cancelled" if run.status == "cancelled" else "failed",
        started_at=run.started_at,
        post_hoc=run.post_hoc,
        changes=run.changes,
        problem=run.problem.message if run.problem else None,
        plan=plan,
        profile=studies.profile_of(ref, plan.data_id),
        steps=steps,
        prompt_versions=plan.prompt_versions
        | {
            draft.by: draft.prompt_version
            for state in run.steps
            for draft in state.drafts
            if draft.prompt_version
        },
    )
    if objects.exists(keys.conclusion(ref)):
        record.conclude(objects.load(keys.conclusion(ref), Conclusion))
    return record
