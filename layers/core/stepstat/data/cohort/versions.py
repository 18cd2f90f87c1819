"""Makes a version of a study: reads the tables that changed, builds the cohort, and stores both."""

import hashlib
import io
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from itertools import chain

import pandas as pd

from stepstat.data.cleaning.case import say as say_of_cells
from stepstat.data.cohort.building import Source, build_cohort, other_table
from stepstat.data.cohort.editing import UNREAD, answers_of, edited, reading_of, say
from stepstat.data.dictionary.lookup import titled
from stepstat.data.files.names import named_by
from stepstat.data.ingest import ingest
from stepstat.data.raw import RawColumn
from stepstat.schema.code_book import Entry
from stepstat.schema.errors import Conflict, Refusal
from stepstat.schema.ids import new_id
from stepstat.schema.profile import Profile
from stepstat.schema.reading import Reading
from stepstat.schema.session import Dataset, SessionRef
from stepstat.schema.study import Study, StudyEdit, Table
from stepstat.schema.text import listed
from stepstat.store import keys, objects, studies


@lru_cache(maxsize=2)
def _stored(table_key: str, profile_key: str) -> Source:
    """A version never changes, and planning asks about the same one several times."""
    frame = pd.read_parquet(io.BytesIO(objects.get(table_key)))
    return Source(frame, objects.load(profile_key, Profile))


def stored(ref: SessionRef, data_id: str) -> Source:
    return _stored(keys.table(ref, data_id), keys.profile(ref, data_id))


class Tables(Mapping[str, Source]):
    """A table is loaded when it is first asked for."""

    def __init__(self, ref: SessionRef, study: Study) -> None:
        self._ref, self._tables = ref, {each.name: each for each in study.tables}
        self.read: dict[str, Source] = {}
        """Those that were read anew, and are not yet stored."""
        self._loaded: dict[str, Source] = {}

    def __getitem__(self, name: str) -> Source:
        if name not in self.read and name not in self._loaded:
            self._loaded[name] = stored(self._ref, self._tables[name].data_id)
        return self.read.get(name) or self._loaded[name]

    def __contains__(self, name: object) -> bool:
        return name in self._tables

    def __iter__(self) -> Iterator[str]:
        return iter(self._tables)

    def __len__(self) -> int:
        return len(self._tables)

    def profile(self, name: str) -> Profile:
        if name in self.read:
            return self.read[name].profile
        return studies.profile_of(self._ref, self._tables[name].data_id)


def stored_table(ref: SessionRef, data_id: str, name: str) -> Source:
    """Another table of that version of the study."""
    study = studies.stored(ref, data_id)
    return other_table(Tables(ref, study), study.code_book, answers_of(study), name)


@dataclass(frozen=True)
class Built:
    study: Study
    cohort: Source
    read: dict[str, Source]


def build(ref: SessionRef, base: Dataset | None, edit: StudyEdit) -> Built:
    if base and edit.version not in (None, base.version):
        raise Conflict.of(say, "study_changed")
    before = studies.study_of(ref, base) if base else None
    if edit.undo:
        if before is None or before.previous is None:
            raise Refusal.of(say, "nothing_to_undo")
        study, named = studies.stored(ref, before.previous).model_copy(deep=True), []
    else:
        first = before.tables[0] if before and edit.start_from else None
        changed = edited(
            before, edit, _names(studies.profile_of(ref, first.data_id)) if first else ()
        )
        study, named = changed.study, changed.named
        study.previous = base.id if base else None
    tables = Tables(ref, study)
    renamed: dict[str, str] = {}
    for table in study.tables:
        earlier = before.table(table.name) if before else None
        _bring_up_to_date(ref, study, table, earlier, tables, renamed)
    named = [renamed.get(key, key) for key in named]
    cohort = build_cohort(tables, study.prepare, study.code_book, answers_of(study))
    _require_columns([key for key in named if key in study.code_book], tables, cohort.profile)
    for problem in chain(*(cohort.profile.unapplied.get(key, []) for key in named)):
        raise Refusal.restating(problem)
    return Built(study, cohort, tables.read)


def _bring_up_to_date(
    ref: SessionRef,
    study: Study,
    table: Table,
    before: Table | None,
    tables: Tables,
    renamed: dict[str, str],
) -> None:
    """`renamed` gathers the code book's keys that were headings, and are now names."""
    first = study.tables[0]
    taken = [] if table is first else [each.name for each in tables.profile(first.name).columns]

    def reading(headings: dict[str, str]) -> Reading:
        book = study.code_book
        given = [key for key in book if key not in taken]
        for heading, name in (titled(given, headings) | named_by(given, headings)).items():
            renamed[heading] = name
            book[name] = book.get(name, Entry()).updated(book.pop(heading))
        return reading_of(study, table, headings, taken)

    def settle(columns: list[RawColumn]) -> Reading:
        table.reading = reading({each.name: each.heading for each in columns})
        return table.reading

    if table.data_id != UNREAD:
        # An undo brings back a table together with the reading that made it.
        made_by = before.reading if before and before.data_id == table.data_id else table.reading
        columns = tables.profile(table.name).columns
        if reading({each.name: each.heading or each.name for each in columns}) == made_by:
            return
    upload = objects.get(keys.upload(ref, table.upload_id))
    try:
        frame, profile = ingest(upload, table.file_name, table.reading, settle)
    except Refusal as refusal:
        problem = refusal.problem
        for key in (f"{table.name}/{problem.column}", problem.column):
            if key in study.code_book and not problem.key:
                problem.key = f"code_book.{key}"
        if len(study.tables) > 1:
            problem.message = say("in_table", table=table.name, message=problem.message)
        raise
    tables.read[table.name] = Source(frame, profile)
    table.rows, table.columns = profile.rows, len(profile.columns)


def _names(profile: Profile) -> list[str]:
    return [each.name for each in profile.columns]


def _require_columns(named: list[str], tables: Tables, cohort: Profile) -> None:
    """An earlier entry may outlive its column, as when another sheet is chosen. A new may not."""
    if not named:
        return
    known = dict.fromkeys(
        [*_names(cohort), *(n for each in cohort.preparation for n in each.makes)]
    )
    own = {name: _names(tables.profile(name)) for name in tables}
    scoped = {f"{table}/{name}" for table, names in own.items() for name in names}
    known |= dict.fromkeys(name for names in own.values() for name in names)
    for key in named:
        if key not in known and key not in scoped:
            close = listed(get_close_matches(key, known) or known)
            raise Refusal.of(say_of_cells, "override_column_unknown", column=key, columns=close)


def save(ref: SessionRef, built: Built, data_id: str, version: int) -> Dataset:
    study, first = built.study, built.study.tables[0]
    for name, source in built.read.items():
        table = study.table(name)
        assert table
        # A cohort that no step has touched is its table, and is stored once.
        table.data_id = data_id if source is built.cohort else new_id()
        _put(ref, table.data_id, source)
    if first.data_id != data_id:
        _put(ref, data_id, built.cohort)
    objects.save(keys.study(ref, data_id), study)
    choices = study.model_dump_json(exclude={"previous": True, "tables": {"__all__": {"data_id"}}})
    return Dataset(
        id=data_id,
        version=version,
        upload_id=first.upload_id,
        file_name=first.file_name,
        reading=first.reading,
        rows=built.cohort.profile.rows,
        columns=len(built.cohort.profile.columns),
        choices=hashlib.sha256(choices.encode()).hexdigest()[:16],
    )


def _put(ref: SessionRef, data_id: str, source: Source) -> None:
    objects.put(keys.table(ref, data_id), source.frame.to_parquet(index=False))
    objects.save(keys.profile(ref, data_id), source.profile)
