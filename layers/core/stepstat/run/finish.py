"""Gathers a run's results, stores its report and ends it."""

import io
import zipfile
from concurrent.futures import ThreadPoolExecutor

from stepstat.llm.assistant import Assistant
from stepstat.methods.preparation import shaping_of
from stepstat.report import prose
from stepstat.report.bundle import build
from stepstat.report.script import Tables
from stepstat.run import control, queueing
from stepstat.run.earlier import earlier_runs
from stepstat.run.narrowing import narrowed
from stepstat.run.outputs import OF_MODEL, PREDICT, PREDICTIONS
from stepstat.run.plans import folder_of, record_of
from stepstat.run.report_jobs import flow_diagram, in_r_function
from stepstat.schema.errors import Problem
from stepstat.schema.record import RunRecord
from stepstat.schema.result import Figure
from stepstat.schema.session import Run, RunRef
from stepstat.schema.text import Phrasebook
from stepstat.store import functions, keys, objects, sessions, telemetry
from stepstat.store.functions import ScriptTask

say = Phrasebook(__file__)

_BESIDE_BUNDLE = ("report.docx", "report.html", "tables.xlsx", "results.json")
_COMPRESSED = (".png", ".docx", ".xlsx", ".parquet")


def finish(ref: RunRef) -> queueing.Next:
    run = sessions.get_run(ref, ref.run_id)
    if not run.is_active:
        return None
    record = record_of(ref)
    has_report = any(step.result for step in record.analyses)
    # A retry, or a replaced execution's reporter, keeps the first text and so makes the same files.
    conclusion = record.conclusion or objects.save_first(
        keys.conclusion(ref), prose.generate(record, Assistant.of(ref))
    )
    record.conclude(conclusion)
    if has_report:
        record.earlier_runs = earlier_runs(ref, run)
        _store_report(ref, run, record)

    def end(change: sessions.Change) -> queueing.Next:
        latest = change.run(ref.run_id)
        latest.has_report, latest.has_model = has_report, record.model is not None
        if not latest.is_active:
            return None
        why = conclusion.notice.en if conclusion.notice else ""
        change.board.note("write_report", f"generate, by {conclusion.by}", why)
        return control.conclude(change, latest, record.status, _problem(record))

    following = sessions.change(ref, end)
    telemetry.count("RunsCompleted" if record.status == "completed" else "RunsAborted")
    return following


def _problem(record: RunRecord) -> Problem | None:
    failed = next((each for each in record.steps if each.step.critical and not each.result), None)
    if failed is None:
        return None
    error = failed.error
    return Problem(
        code=error.kind if error else "dependency",
        message=say(
            "aborted", step=failed.step.title, why=error.message if error else say("dependency")
        ),
        bad_input=bool(error and error.refusal),
    )


def _store_report(ref: RunRef, run: Run, record: RunRecord) -> None:
    done = [
        (folder_of(ref, state), each.result)
        for state, each in zip(run.steps, record.steps, strict=True)
        if each.result
    ]
    run_job = in_r_function(ref)
    with ThreadPoolExecutor(1) as beside:
        # The R function saves its own source with a run's first result.
        sources = unzipped(objects.get(done[0][0] + "sources.zip"))
        drawing = beside.submit(flow_diagram, record, run_job)
        figures = {
            name: objects.get(folder + name)
            for folder, result in done
            for block in result.blocks
            if isinstance(block, Figure)
            for name in (f"{block.name}.png", f"{block.name}.svg")
        }
        data = objects.get(record.plan.data.key) if record.plan.data else None
    figures |= drawing.result()
    if data:
        record, data = narrowed(record, data, figures, run_job)
    more = {"other.parquet": objects.get(record.plan.other.key)} if record.plan.other else {}
    if record.plan.spec.method == PREDICT:
        more[PREDICTIONS] = objects.get(done[-1][0] + PREDICTIONS)
        objects.put(keys.report_file(ref, PREDICTIONS), more[PREDICTIONS])
    files = build(record, figures, data, sources, _tables(ref, record), more)
    objects.put(keys.report_file(ref, "bundle.zip"), zipped(files))
    for name in _BESIDE_BUNDLE + (OF_MODEL if record.model else ()):
        objects.put(keys.report_file(ref, name), files[name])


def _tables(ref: RunRef, record: RunRecord) -> Tables | None:
    if not record.preparation:
        return None
    plan = record.plan
    task = ScriptTask(**ref.session(), data_id=plan.data_id, preparation=shaping_of(plan))
    inputs = functions.script_inputs(task)
    return Tables(inputs, [objects.get(keys.prepared(ref, each.sha256)) for each in inputs.tables])


def unzipped(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files: dict[str, bytes]) -> bytes:
    bundle = io.BytesIO()
    with zipfile.ZipFile(bundle, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(
                name, content, zipfile.ZIP_STORED if name.endswith(_COMPRESSED) else None
            )
    return bundle.getvalue()
