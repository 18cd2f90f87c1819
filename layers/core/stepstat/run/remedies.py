"""Keeps a step from offering a remedy that would be refused."""

from stepstat.methods.remedies import is_accepted, step_to_edit
from stepstat.run.plans import as_run, plan_of
from stepstat.schema.result import StepError, StepResult
from stepstat.schema.session import RunRef
from stepstat.store import sessions, studies


def drop_unusable_remedies(ref: RunRef, step_id: str, made: StepResult | StepError) -> None:
    """R knows its own arguments, but neither the rules between keys nor those of another tool."""
    troubles = [made] if isinstance(made, StepError) else made.warnings
    if not any(each.remedies for each in troubles):
        return
    plan, run = plan_of(ref), sessions.get_run(ref, ref.run_id)
    steps = {step.id: as_run(step, run.step(step.id)) for step in plan.steps}
    profile = studies.profile_of(ref, plan.data_id)
    own = steps[step_id]
    for trouble in troubles:
        trouble.remedies = [
            each
            for each in trouble.remedies
            if not own.is_written
            and is_accepted(plan, step_to_edit(list(steps.values()), own), each.edit, profile)
        ]
