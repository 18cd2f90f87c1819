"""What the R function gets for one attempt: links, and no permissions of its own."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from stepstat.report.prose.naming import Naming
from stepstat.run.plans import as_run, code_of, folder_of
from stepstat.run.r_code import call_of
from stepstat.schema.base import Model
from stepstat.schema.plan import Plan, Step
from stepstat.schema.session import Run, RunRef, SessionRef, StepState
from stepstat.store import keys, objects

# Long enough for the state machine's retries of one attempt.
LINK_SECONDS = 3600
OUTPUT_BYTES = 500_000_000


class Watch(Model):
    """What the dispatcher needs to follow a vetted step. It does not go on to R."""

    session: SessionRef
    run_id: str
    step_id: str
    folder: str


class Job(Model):
    """The event of the dispatcher, and of the R function."""

    session_id: str
    run_id: str
    written: bool
    inputs: dict[str, str]
    outputs: objects.UploadForm
    with_sources: bool = False
    stop: str | None = None
    """A link to a file that appears once the run is cancelled."""
    watch: Watch | None = None

    @classmethod
    def lending(cls, ref: RunRef, written: bool, inputs: Mapping[str, str], folder: str) -> "Job":
        """With links to the keys of `inputs`, and a form for `folder`."""
        return cls(
            session_id=ref.session_id,
            run_id=ref.run_id,
            written=written,
            inputs={name: objects.download_url(key, LINK_SECONDS) for name, key in inputs.items()},
            outputs=objects.upload_form(folder, LINK_SECONDS, OUTPUT_BYTES),
        )


def write_job(ref: RunRef, plan: Plan, step: Step, run: Run) -> Job:
    """The code and the column names go by the bucket, to stay out of the execution's history."""
    state = run.step(step.id)
    job_key = keys.job(ref, step.id, state.attempt)
    done = [
        (as_run(each, its), its)
        for each, its in zip(plan.steps, run.steps, strict=True)
        if its.status == "completed"
    ]
    # Written code may use vetted steps' objects, but nothing that it made reaches a vetted step.
    visible = [(each, its) for each, its in done if step.is_written or not each.is_written]
    earlier = [(each, _written_code(ref, its)) for each, its in visible]
    objects.put(job_key, job_file(plan, step, _written_code(ref, state), earlier))
    inputs = {"job.json": job_key} | ({"data.parquet": plan.data.key} if plan.data else {})
    inputs |= {"other.parquet": plan.other.key} if plan.other else {}
    for each, its in visible:
        name = "written.qs2" if each.is_written else "workspace.qs2"
        inputs[name] = folder_of(ref, its) + name
    folder = keys.attempt(ref, step.id, state.attempt)
    job = Job.lending(ref, step.is_written, inputs, folder)
    job.with_sources = not done
    if not step.is_written:
        job.stop = objects.download_url(folder + "stop", LINK_SECONDS)
        session = SessionRef(**ref.session())
        job.watch = Watch(session=session, run_id=ref.run_id, step_id=step.id, folder=folder)
    return job


def job_file(
    plan: Plan,
    step: Step,
    written: str | None = None,
    earlier: Sequence[tuple[Step, str | None]] = (),
) -> bytes:
    """`earlier` lets R rebuild a lost workspace. Each step comes with its code, if written."""

    def entry(each: Step, code: str | None) -> dict[str, Any]:
        code = call_of(each, reads_data=plan.data is not None) if code is None else code
        return {"step": each.id, "written": each.is_written, "code": code}

    job = entry(step, written) | {
        "run": plan.id,
        "earlier": [entry(*each) for each in earlier],
        "must_report": not any(step.id in each.depends_on for each in plan.steps),
        "language": plan.language,
        "seed": plan.seed,
        "population": plan.population,
        "columns": Naming(plan.columns, plan.language).for_r(),
    }
    return json.dumps(job).encode()


def _written_code(ref: RunRef, state: StepState) -> str | None:
    return code_of(ref, state, len(state.drafts)) if state.drafts else None
