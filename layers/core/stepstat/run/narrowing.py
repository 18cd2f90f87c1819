"""Takes the columns that no step names out of a bundle's data, unless the results need them."""

import hashlib
import re
import time
from collections.abc import Mapping

from stepstat.report import reading
from stepstat.report.r_literal import literal
from stepstat.run.jobs import job_file
from stepstat.run.report_jobs import JobFailed, RunJob, own_job
from stepstat.schema.plan import Note, Plan, Step
from stepstat.schema.record import RunRecord
from stepstat.schema.result import Figure, StepResult
from stepstat.schema.text import Phrasebook, listed

say = Phrasebook(__file__)

TRIAL_SECONDS = 240
"""No step of the trial starts after this, so that the reporter itself ends in time."""
# These say nothing of which columns a step uses.
LIMITS = {"timeout", "memory", "out_of_memory", "crash"}


def narrowed(
    record: RunRecord, data: bytes, figures: Mapping[str, bytes], run_job: RunJob
) -> tuple[RunRecord, bytes]:
    """The record and the data for the bundle. A note in the record says what was done."""
    plan, pinned = record.plan, record.plan.data
    assert pinned
    code = "\n".join(result.code for _, result in reading.completed(record))
    used = [column for column in pinned.columns if _is_named(column.name, code)]
    unused = [column.name for column in pinned.columns if column not in used]
    # Another table is matched to every column of a plan, and the trial would lack it.
    if not unused or plan.other:
        return record, data
    job = own_job(plan.id, f"copy_columns({literal([column.name for column in used])})")
    fewer = run_job({"job.json": job, "data.parquet": data}, ["data.parquet"])["data.parquet"]
    changes = {"columns": used, "sha256": hashlib.sha256(fewer).hexdigest()}
    trial = plan.model_copy(update={"data": pinned.model_copy(update=changes)})
    deadline = time.monotonic() + TRIAL_SECONDS
    same = _repeats(record, trial, fewer, figures, run_job, deadline)
    # Patients' columns stay only on proof: code that never repeats differs without them too.
    if same is False and _repeats(record, plan, data, figures, run_job, deadline):
        return _noted(record, plan, "columns_kept", unused), data
    return _noted(
        record, trial, "columns_dropped" if same else "columns_unconfirmed", unused
    ), fewer


def _is_named(name: str, code: str) -> bool:
    spellings = "|".join(map(re.escape, (name, literal(name)[1:-1], name.replace("`", r"\`"))))
    return bool(re.search(rf"(?<![\w.])(?:{spellings})(?![\w.])", code))


def _repeats(
    record: RunRecord,
    plan: Plan,
    data: bytes,
    figures: Mapping[str, bytes],
    run_job: RunJob,
    deadline: float,
) -> bool | None:
    """Code can reach a column without its name, as `y ~ .` does, so each step runs again.

    None where the trial met a limit before it could tell.
    """
    files = {"data.parquet": data}
    earlier: list[tuple[Step, str | None]] = []
    # In the script's order: vetted steps first.
    for step, result in sorted(reading.completed(record), key=lambda each: each[0].is_written):
        if time.monotonic() > deadline:
            return None
        workspace = "written.qs2" if step.is_written else "workspace.qs2"
        pictures = [f"{each.name}.png" for each in result.blocks if isinstance(each, Figure)]
        job = job_file(plan, step, result.code, earlier)
        try:
            made = run_job(files | {"job.json": job}, ["result.json", workspace, *pictures])
        except JobFailed as error:
            return None if error.kind in LIMITS else False
        if any(made.get(name) != figures[name] for name in pictures):
            return False
        again = StepResult.model_validate_json(made["result.json"])
        if (again.facts, again.blocks) != (result.facts, result.blocks):
            return False
        files[workspace] = made[workspace]
        earlier.append((step, result.code))
    return True


def _noted(record: RunRecord, plan: Plan, code: str, columns: list[str]) -> RunRecord:
    note = Note(kind="decision", code=code, message=say(code, columns=listed(columns)))
    noted = plan.model_copy(update={"notes": [*plan.notes, note]})
    return record.model_copy(update={"plan": noted})
