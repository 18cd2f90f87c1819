"""The data function's tasks, between the bucket and the pure code beside this file."""

import hashlib
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from stepstat.data.checking.service import check_study
from stepstat.data.cohort import versions
from stepstat.data.cohort.differences import differences
from stepstat.data.cohort.exporting import for_script
from stepstat.data.prepare import prepare
from stepstat.data.preview import preview, trial_of
from stepstat.data.probe import probe
from stepstat.schema.errors import NotFound
from stepstat.schema.events import DataReady, Refused
from stepstat.schema.ids import new_id
from stepstat.schema.probe import PreparedData
from stepstat.schema.session import Dataset, SessionRef
from stepstat.store import keys, objects, sessions, studies, telemetry
from stepstat.store.functions import (
    CheckTask,
    CompareTask,
    DataReply,
    IngestTask,
    PrepareTask,
    PreviewTask,
    ScriptTask,
    TrialTask,
)

Task = TypeVar("Task")


def _replying(work: Callable[[Task], DataReply]) -> Callable[[Task], DataReply]:
    """A failure is the reply, since the caller waits to tell the user of it."""

    @wraps(work)
    def reply(task: Task) -> DataReply:
        try:
            return work(task)
        except Exception as error:
            return DataReply(problem=telemetry.problem(error))

    return reply


def ingest_upload(task: IngestTask) -> DataReply:
    try:
        return _ingest(task)
    except NotFound as deleted:
        return DataReply(problem=deleted.problem)


def _ingest(task: IngestTask) -> DataReply:
    """Edits apply in the order of their IDs, so this does any that are open before its own."""
    while task.is_open_in(session := sessions.get(task)):
        waits = not task.awaited and not task.edit.starts_afresh
        turn = IngestTask.of(task, session.ingests[min(session.ingests)].ingest) if waits else task
        reply = _apply(turn, session.dataset)
        if reply and turn.data_id == task.data_id:
            return reply
    return DataReply()


def _apply(task: IngestTask, base: Dataset | None) -> DataReply | None:
    """None where the study changed meanwhile, and the edit must be made again."""
    try:
        _keep_study_of(task, base)
        data_id = task.data_id if task.edit.starts_afresh else new_id()
        made = versions.save(task, versions.build(task, base, task.edit), data_id, 0)
    except Exception as error:
        refused = Refused(problem=telemetry.problem(error))

        def refuse(change: sessions.Change) -> None:
            if change.session.ingests.pop(task.data_id, None):
                change.emit(refused)

        sessions.change(task, refuse)
        return DataReply(problem=refused.problem)

    def adopt(change: sessions.Change) -> DataReply | None:
        session = change.session
        current = session.dataset
        if not task.is_open_in(session):
            return DataReply(dataset=current)
        if current != base and not task.edit.starts_afresh:
            return DataReply(dataset=current) if task.awaited else None
        session.ingests.pop(task.data_id, None)
        # A slow file does not replace a later one, and an edit of the old file is not for the new.
        if current and current.upload_id > task.data_id:
            return DataReply(dataset=current)
        if not task.awaited:
            change.drop_open_request()
        version = current.version + 1 if current else 1
        session.dataset = made.model_copy(update={"version": version})
        change.emit(DataReady(dataset=session.dataset))
        return DataReply(dataset=session.dataset)

    return sessions.change(task, adopt)


def _keep_study_of(ref: SessionRef, base: Dataset | None) -> None:
    """Format 1 stored none, and the next version points back to it."""
    if base and not base.choices:
        objects.save(keys.study(ref, base.id), base.as_study())


@_replying
def try_edit(task: TrialTask) -> DataReply:
    built = versions.build(task, task.base, task.edit)
    if not task.keep:
        return DataReply(trial=trial_of(*built.cohort, task.every_column))
    _keep_study_of(task, task.base)
    return DataReply(dataset=versions.save(task, built, task.data_id, task.base.version))


@_replying
def prepare_data(task: PrepareTask) -> DataReply:
    table = task.preparation.table
    frame, profile = (
        versions.stored_table(task, task.data_id, table)
        if table
        else versions.stored(task, task.data_id)
    )
    prepared = prepare(frame, profile, task.preparation)
    found = PreparedData(probe=probe(prepared, task.preparation), key="", sha256="")
    found.profile = profile if table else None
    if task.keep:
        content = prepared.frame.to_parquet(index=False)
        found.sha256 = hashlib.sha256(content).hexdigest()
        found.key = keys.prepared(task, found.sha256)
        objects.put(found.key, content)
    return DataReply(prepared=found)


def export_tables(task: ScriptTask) -> DataReply:
    study = studies.stored(task, task.data_id)
    cohort = versions.stored(task, task.data_id)
    tables = versions.Tables(task, study)
    inputs, files = for_script(tables, cohort, task.preparation, study.code_book, study.answers)
    for table, content in zip(inputs.tables, files, strict=True):
        objects.put(keys.prepared(task, table.sha256), content)
    return DataReply(script=inputs)


def preview_data(task: PreviewTask) -> DataReply:
    frame, profile = versions.stored(task, task.data_id)
    return DataReply(preview=preview(frame, profile, task.start, task.limit, task.first_column))


@_replying
def compare_data(task: CompareTask) -> DataReply:
    return DataReply(differences=differences(task, task.present, task.used))


@_replying
def check_data(task: CheckTask) -> DataReply:
    return DataReply(check=check_study(task, task.dataset))
