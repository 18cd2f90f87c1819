"""Makes a new session from an archive, which anyone may have written.

No key or owner is taken from it. Its plans are never run, since a plan becomes unconfined R code:
an open card is withdrawn, and an unfinished run is cancelled.
"""

import json
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from datetime import UTC, datetime

from stepstat.schema.base import Model
from stepstat.schema.errors import Refusal
from stepstat.schema.events import Answered, Event, Happening, RunChanged, StepChanged
from stepstat.schema.manuscript import Manuscript
from stepstat.schema.plan import Plan
from stepstat.schema.profile import Profile
from stepstat.schema.queue import ManuscriptState
from stepstat.schema.record import Conclusion
from stepstat.schema.result import StepError, StepResult
from stepstat.schema.session import Run, RunRef, Session, SessionRef
from stepstat.schema.study import Study
from stepstat.schema.text import one_line
from stepstat.store import audit, events, items, keys, objects
from stepstat.store.archive import layout
from stepstat.store.archive.layout import Records, say
from stepstat.store.archive.renaming import Renaming

ITEM_BYTES = 350_000
MODELS: dict[str, type[Model]] = {
    "profile.json": Profile,
    "conclusion.json": Conclusion,
    "result.json": StepResult,
    "error.json": StepError,
}
# An encrypted member raises RuntimeError, and so does JSON that is nested too deeply.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError)


def read(ref: SessionRef) -> items.Item:
    """Stores all but the session's own item, which it returns: until then nobody sees the rest."""
    with tempfile.TemporaryFile() as file:
        shutil.copyfileobj(objects.stream(keys.archive(ref, ref.session_id)), file)
        try:
            with zipfile.ZipFile(file) as archive:
                session, others = _items(ref, _unpack(ref, archive))
        except DAMAGE:
            raise Refusal.of(say, "bad_archive") from None
    items.put_all(others)
    objects.remove_folder(keys.transfer(ref, ref.session_id))
    return session


def _unpack(ref: SessionRef, archive: zipfile.ZipFile) -> Records:
    members = [each for each in archive.infolist() if not each.is_dir()]
    # zipfile never gives more than a member's stated size, but only deflate stops early.
    if not layout.fits({each.filename: each.file_size for each in members}):
        raise Refusal.of(say, "archive_too_large")
    if {each.compress_type for each in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise ValueError("Another compression")
    records = Records.model_validate_json(_content(archive, layout.RECORDS))
    if records.count() > layout.MOST_RECORDS:
        raise Refusal.of(say, "archive_too_large")
    names = {each.filename for each in members} - {layout.RECORDS}
    paths = {name.removeprefix(layout.OBJECTS): name for name in names}
    renaming = Renaming(ref, paths)
    renaming.apply(records)
    plans: dict[str, Plan] = {}
    wanted: list[str] = []
    for path, name in paths.items():
        key, content = renaming.key(path), _content(archive, name)
        if path.startswith("plans/"):
            plans[key] = Plan.model_validate_json(content)
            renaming.apply(plans[key])
            content = plans[key].model_dump_json().encode()
        elif path.endswith("/study.json"):
            renaming.apply(study := Study.model_validate_json(content))
            content = study.model_dump_json().encode()
            wanted += _needed_by(ref, study)
        elif path.startswith("model-calls/") and not isinstance(json.loads(content), dict):
            raise ValueError("Not a request")
        objects.put(key, content)
        if model := MODELS.get(path.rpartition("/")[2]):
            renaming.apply(model.model_validate_json(content))
    if {*wanted, *_needed(ref, records, plans)} - set(map(renaming.key, paths)):
        raise ValueError("An object is missing")
    return records


def _content(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as member:
        # With no length, it would inflate everything before it looked at the stated size.
        return member.read(archive.getinfo(name).file_size + 1)


def _needed_by(ref: SessionRef, study: Study) -> Iterator[str]:
    for table in study.tables:
        yield keys.upload(ref, table.upload_id)
        yield from (keys.table(ref, table.data_id), keys.profile(ref, table.data_id))
    if study.previous:
        yield keys.study(ref, study.previous)


def _profile_of(ref: SessionRef, plan: Plan) -> list[str]:
    return [keys.profile(ref, plan.data_id)] if plan.data_id or plan.data else []


def _needed(ref: SessionRef, records: Records, plans: dict[str, Plan]) -> Iterator[str]:
    """The objects that the API will read."""
    if data := records.dataset:
        yield keys.upload(ref, data.upload_id)
        yield from (keys.table(ref, data.id), keys.profile(ref, data.id))
        if data.choices:
            yield keys.study(ref, data.id)
    if records.plan_id:
        yield keys.plan(ref, records.plan_id)
    if records.run_id not in (None, *(run.id for run in records.runs)):
        raise ValueError("A run is missing")
    yield from (keys.model_request(ref, call.id) for call in records.calls)
    for analysis in records.manuscript.analyses if records.manuscript else ():
        yield from _profile_of(ref, plans[keys.plan(ref, analysis.run_id)])
    for run in records.runs:
        plan = plans[keys.plan(ref, run.id)]
        if [each.id for each in plan.steps] != [each.id for each in run.steps]:
            raise ValueError("Not this plan's run")
        if run.started_at.tzinfo is None:
            raise ValueError("A time without its zone")
        yield from _profile_of(ref, plan)
        if run.has_report:
            yield keys.conclusion(RunRef(**ref.session(), run_id=run.id))
        for step in run.steps:
            holder = RunRef(**ref.session(), run_id=step.from_run or run.id)
            yield from (keys.draft(holder, step.id, n) for n in range(1, len(step.drafts) + 1))
            if step.status == "completed":
                yield keys.attempt(holder, step.id, step.attempt) + "result.json"


def _items(ref: SessionRef, records: Records) -> tuple[items.Item, list[items.Item]]:
    log, now = records.events, datetime.now(UTC)
    if [event.number for event in log] != list(range(1, len(log) + 1)):
        raise ValueError("A gap in the events")
    runs = [layout.portable(run) for run in records.runs]
    if records.card:
        log.append(
            Event(number=len(log) + 1, at=now, data=Answered(card_id=records.card.id, answer=None))
        )
    for data in [each for run in runs if run.is_active for each in _cancel(run)]:
        log.append(Event(number=len(log) + 1, at=now, data=data))
    session = Session(
        id=ref.session_id,
        owner=ref.owner,
        created_at=now,
        title=one_line(records.title or "") or None,
        last_analysis=records.last_analysis,
        last_event=len(log),
        dataset=records.dataset,
        request=records.request,
        plan_id=records.plan_id,
        run_id=records.run_id,
    )
    stored: dict[items.Key, Model] = {
        items.session_key(ref.owner, session.id): session,
        items.board_key(ref): records.board,
        items.manuscript_key(ref): ManuscriptState(manuscript=records.manuscript or Manuscript()),
        **{items.run_key(ref, run.id): run for run in runs},
        **{items.model_call_key(ref, call.id): call for call in records.calls},
    }
    bodies = {key: record.model_dump_json() for key, record in stored.items()}
    if any(len(text.encode()) > ITEM_BYTES for text in bodies.values()):
        raise ValueError("Too large for an item")
    bodies |= {items.event_key(ref, event.number): events.frame(ref, event) for event in log}
    own, *others = [items.item(key, ref.owner, text) for key, text in bodies.items()]
    # What the archive tells of was not done by this user, so it stays out of the audit trail.
    return own | {"revision": {"N": "1"}}, [*others, audit.audited_up_to(ref, len(log))]


def _cancel(run: Run) -> Iterator[Happening]:
    for step in run.steps:
        if step.status in ("pending", "coding", "executing"):
            step.status = "skipped"
            yield StepChanged(run_id=run.id, step_id=step.id, status="skipped")
    run.status = "cancelled"
    yield RunChanged(
        run_id=run.id, status="cancelled", has_report=run.has_report, has_model=run.has_model
    )
