"""Runs a spec through the real reader, planner, warm R and report, without the AWS between them.

To look at a method's example: python -m tests.catalogue.offline ST_COX zh FOLDER [DATA.csv SPEC]
"""

import hashlib
import io
import json
import os
import shutil
import sys
import tempfile
from contextlib import redirect_stdout
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from r_container.stepstat_r.runner import Runner
from r_container.stepstat_r.warm_r import PACKAGE
from stepstat.data.cohort.building import Source, build_cohort, other_table
from stepstat.data.cohort.exporting import for_script
from stepstat.data.ingest import ingest
from stepstat.data.prepare import prepare
from stepstat.data.probe import probe
from stepstat.methods import events
from stepstat.methods.binding import read_spec
from stepstat.methods.planner import make_plan
from stepstat.methods.preparation import shaping_of
from stepstat.methods.registry import declaration_of
from stepstat.report.bundle import build
from stepstat.report.script import Tables
from stepstat.run.figures import by_stem, drawn, order_of
from stepstat.run.jobs import job_file
from stepstat.run.narrowing import narrowed
from stepstat.run.report_jobs import JobFailed, flow_diagram
from stepstat.schema.probe import PreparedData
from stepstat.schema.reading import Override, Reading
from stepstat.schema.record import RunRecord, StepRecord
from stepstat.schema.result import StepError, StepResult
from stepstat.schema.session import Dataset, Request
from stepstat_cli.commands import reproduce as reproduce_command
from stepstat_cli.local import runtime
from stepstat_cli.main import parser
from tests.catalogue.cohort import adverse_events
from tests.catalogue.tables import table_for

STUDIES = {}
"""By the ID of a plan whose cohort had steps: its tables and its cohort."""
OTHERS = {}
"""By the ID of a plan that applies a model to another table: those rows."""


@cache
def start_r():
    os.environ["STEPSTAT_RSCRIPT"] = str(runtime.ensure_installed())
    return Runner()


def example_of(code):
    return {"method": code, **declaration_of(code).example}


def table_of(frame, name):
    return Source(*ingest(frame.to_csv(index=False).encode(), f"{name}.csv"))


def plan_for(content, spec, language="en", file_name="data.csv", others=None, answers=None):
    """Returns the plan, the profile and the prepared rows.

    `others` are the study's further tables, as frames by name.
    """
    if others is None:
        others = {"events": adverse_events()} if spec.get("table") == "events" else {}
    asked = events.with_steps_first(read_spec(spec))

    def settle(columns):
        said = ((each.name, asked.code_book.get(each.name)) for each in columns)
        return Reading(columns={name: Override(kind=e.type, unit=e.unit) for name, e in said if e})

    tables = {"data": Source(*ingest(content, file_name, settle=settle))}
    tables |= {name: table_of(each, name) for name, each in others.items()}
    steps = [*asked.prepare, *events.implied_steps(asked)]
    made = tables["data"]
    if steps or asked.code_book:
        made = build_cohort(tables, steps, asked.code_book, {})
    profile = made.profile
    kept, of_other = [], []

    def prepare_data(preparation, keep):
        table = preparation.table and other_table(tables, asked.code_book, {}, preparation.table)
        prepared = prepare(*(table or made), preparation)
        (of_other if table else kept).append(prepared.frame)
        found = probe(prepared, preparation)
        return PreparedData(probe=found, key="", sha256="0" * 64, profile=table and table.profile)

    data = Dataset(
        id="1", version=1, upload_id="1", file_name=file_name, rows=profile.rows, columns=0
    )
    request = Request(spec=spec, language=language, answers=answers or {})
    plan = make_plan(asked, request, data, profile, prepare_data)
    if plan.other:
        OTHERS[plan.id] = of_other[-1]
    if steps:
        STUDIES[plan.id] = tables, made
    return plan, profile, kept[-1] if kept else None


def run_spec(r, folder, frame, spec, language="en", written=(), file_name="data.csv", others=None):
    """A checkpoint keeps every candidate. The run ends at its first error.

    `written` holds the code of each written step.
    """
    content = frame.to_csv(index=False).encode()
    plan, profile, rows = plan_for(content, spec, language, file_name, others)
    out = folder / "out"
    shutil.rmtree(folder, ignore_errors=True)
    out.mkdir(parents=True)
    if rows is not None:
        rows.to_parquet(folder / "data.parquet", index=False)
        plan.data.sha256 = hashlib.sha256((folder / "data.parquet").read_bytes()).hexdigest()
    if plan.other:
        OTHERS[plan.id].to_parquet(folder / "other.parquet", index=False)
    steps, written = [], iter(written)
    for step in plan.steps:
        code = next(written) if step.is_written else None
        (folder / "job.json").write_bytes(job_file(plan, step, code))
        r.run(folder)
        if (out / "error.json").exists():
            error = StepError.model_validate_json((out / "error.json").read_bytes())
            steps.append(StepRecord(step=step, status="error", error=error))
            break
        result = StepResult.model_validate_json((out / "result.json").read_bytes())
        steps.append(StepRecord(step=step, status="completed", result=result))
        for workspace in out.glob("*.qs2"):
            workspace.replace(folder / workspace.name)
    return RunRecord(
        session_id="1",
        status="failed" if steps[-1].error else "completed",
        started_at=datetime.now(UTC),
        post_hoc=False,
        plan=plan,
        profile=profile,
        steps=steps,
    )


def jobs_in(r):
    def run_job(inputs, wanted):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            write(inputs, folder)
            r.run(folder)
            if (error := folder / "out" / "error.json").exists():
                raise JobFailed(json.loads(error.read_bytes())["kind"])
            return {name: (folder / "out" / name).read_bytes() for name in wanted}

    return run_job


def draw(r, drawings, runs):
    """`runs` has, by ID, each run's record and the folder where `run_spec` ran."""

    def read(run_id, step_id, name):
        return (runs[run_id][1] / "out" / name).read_bytes()

    records = {run_id: record for run_id, (record, _) in runs.items()}
    orders = {each.stem: order_of(each, records, read) for each in drawings}
    return by_stem(orders, drawn(list(orders.values()), jobs_in(r)))


def write(files, folder):
    for name, content in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_bytes(content)
    return folder


def bundle_of(r, record, folder):
    """`folder` is where `run_spec` ran."""
    figures = {file.name: file.read_bytes() for file in folder.glob("out/*.[ps][nv]g")}
    figures |= flow_diagram(record, jobs_in(r))
    files = [*(PACKAGE / "R").iterdir(), *(PACKAGE / "inst" / "text").iterdir()]
    sources = {f"{file.parent.name}/{file.name}": file.read_bytes() for file in files}
    data = (folder / "data.parquet").read_bytes() if record.plan.data else None
    if data:
        record, data = narrowed(record, data, figures, jobs_in(r))
    study = STUDIES.get(record.plan.id)
    plan = record.plan
    tables = study and Tables(*for_script(*study, shaping_of(plan), plan.spec.code_book, {}))
    more = [*folder.glob("other.parquet"), *folder.glob("out/predictions.csv")]
    return build(
        record, figures, data, sources, tables, {each.name: each.read_bytes() for each in more}
    )


def reproduce(folder):
    """The exit code and the outcome of `stepstat reproduce --json`."""
    with redirect_stdout(io.StringIO()) as printed:
        status = reproduce_command.run(parser().parse_args(["reproduce", str(folder), "--json"]))
    return status, json.loads(printed.getvalue())


if __name__ == "__main__":
    import pandas as pd

    code, language, target, *own = sys.argv[1:]
    frame = pd.read_csv(own[0]) if own else table_for(code)
    spec = {"method": code, **json.loads(own[1])} if own else example_of(code)
    work = Path(target).resolve() / "work"
    runner = start_r()
    record = run_spec(runner, work, frame, spec, language)
    write(bundle_of(runner, record, work), target)
    print(Path(target, "report.md").read_text(), record.steps[-1].error or "")
