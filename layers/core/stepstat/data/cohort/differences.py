"""How the study as it stands differs from the version behind a run, in what the run used."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from stepstat.data.cohort import versions
from stepstat.data.cohort.building import Source
from stepstat.data.prepare import prepare
from stepstat.data.variable import Array
from stepstat.schema.errors import Refusal
from stepstat.schema.preparing import Applied
from stepstat.schema.probe import Preparation
from stepstat.schema.profile import ColumnProfile, Profile
from stepstat.schema.reliance import Reliance
from stepstat.schema.session import Dataset, SessionRef
from stepstat.schema.study import StudyEdit
from stepstat.schema.text import Phrasebook, Text, listed
from stepstat.store import studies

say = Phrasebook(__file__, "differences.yaml")

MOST_NAMED = 8


def differences(ref: SessionRef, present: Dataset, used: Reliance) -> list[Text]:
    found = _of_study(ref, present, used) if used.columns or not used.other else []
    if used.other:
        base = used.has_own_cohort and studies.stored(ref, used.data_id).previous
        then, now = (_taken(ref, each, used.other) for each in (base or used.data_id, present.id))
        found += [say("other_table", table=used.other.table)] if then != now else []
    return found


def _taken(ref: SessionRef, data_id: str, rows: Preparation) -> tuple[Any, ...] | None:
    """The values, and what their units and levels were matched by."""
    try:
        frame, profile = versions.stored_table(ref, data_id, rows.table or "")
        made = prepare(frame, profile, rows)
    except Refusal:
        return None
    meanings = [(each.unit, each.labels) for each in made.variables.values()]
    return pd.util.hash_pandas_object(made.frame, index=False).to_numpy().tobytes(), meanings


def _of_study(ref: SessionRef, present: Dataset, used: Reliance) -> list[Text]:
    then = versions.stored(ref, used.data_id)
    if not used.has_own_cohort:
        return list(_of_cohorts(then, versions.stored(ref, present.id), used))
    base = studies.stored(ref, used.data_id).previous
    assert base
    own = then.profile.preparation[len(studies.profile_of(ref, base).preparation) :]
    steps = [*studies.study_of(ref, present).prepare, *(each.op for each in own)]
    # In an edit a null takes a field back, and a stored entry has one for all that it omits.
    book = used.model_dump(include={"code_book"}, exclude_none=True)
    try:
        now = versions.build(ref, present, StudyEdit(prepare=steps, **book)).cohort
    except Refusal:
        return [say("own_steps_fail")]
    return list(_of_cohorts(then, now, used))


def _of_cohorts(then: Source, now: Source, used: Reliance) -> Iterator[Text]:
    yield from _of_rows(then.profile, now.profile, used)
    if then.profile.counts != now.profile.counts:
        yield say("counts")
    if now.profile.questions:
        yield say("rows_in_question")
    before, after = ({c.name: c for c in each.profile.columns} for each in (then, now))
    names = [name for name in used.columns if name in before]
    # Which rows are one record's decides how often a one-off field counts.
    names += sorted({*filter(None, (before[name].once_per for name in names))} - {*names})
    same_size = len(then.frame) == len(now.frame)
    changed: dict[str, list[str]] = {}
    for name in names:
        if name not in after:
            how = "gone"
        elif after[name].questions and not before[name].questions:
            how = "in_question"
        elif not used.labels_count and _is_only_named(then.frame[name], now.frame[name]):
            continue
        elif same_size and not np.array_equal(_values(then, name), _values(now, name)):
            how = "values"
        elif _meaning(before[name], after[name], used) != _meaning(after[name], before[name], used):
            how = "meaning"
        elif _is_overruled(used.events.get(name), before[name].event, after[name].event):
            how = "event"
        elif _is_overruled(
            used.references.get(name), before[name].reference, after[name].reference
        ):
            how = "reference"
        else:
            continue
        changed.setdefault(how, []).append(name)
    for how, columns in changed.items():
        labelled = (before[name].labels or before[name].label or name for name in columns)
        yield say(how, columns=listed(columns if used.labels_count else labelled, MOST_NAMED))


def _of_rows(then: Profile, now: Profile, used: Reliance) -> Iterator[Text]:
    steps = -2 if used.of_events else None
    was, size = (each.preparation[-1].rows_in if steps else each.rows for each in (then, now))
    if was != size:
        yield say("rows", then=was, now=size)
    elif _flow(then.preparation[:steps], used) != _flow(now.preparation[:steps], used):
        yield say("flow")
    elif then.rows != now.rows or _flow(then.preparation, used) != _flow(now.preparation, used):
        yield say("events")


def _values(source: Source, name: str) -> Array:
    """As hashes, in which a gap equals a gap."""
    return pd.util.hash_pandas_object(source.frame[name], index=False).to_numpy()


def _is_only_named(then: "pd.Series[Any]", now: "pd.Series[Any]") -> bool:
    """Naming its codes makes a category of a number such as 0 or 1, and changes no estimate."""
    if not is_numeric_dtype(then) or is_numeric_dtype(now):
        return False
    codes = pd.to_numeric(now.astype(object), errors="coerce").to_numpy(float, na_value=np.nan)
    values = np.unique(codes[~np.isnan(codes)])
    is_same = len(then) != len(now) or np.array_equal(
        then.to_numpy(float, na_value=np.nan), codes, equal_nan=True
    )
    return is_same and np.diff(values).tolist() == [1]


def _flow(steps: list[Applied], used: Reliance) -> list[Text]:
    """What the flow diagram tells."""
    if not used.labels_count:
        return []
    return [
        each.message for each in steps if each.op.op == "exclude" or each.rows_in != each.rows_out
    ]


def _meaning(column: ColumnProfile, other: ColumnProfile, used: Reliance) -> tuple[Any, ...]:
    """A level that only one has is a matter of rows or values."""
    column, shared = column.in_language(used.language), {level.code for level in other.levels}
    levels = [(level.code, level.label) for level in column.levels if level.code in shared]
    if not used.labels_count:
        return column.kind, column.ordered and [code for code, _ in levels], column.once_per
    return column.kind, column.label, column.unit, column.ordered, column.once_per, levels


def _is_overruled(used: str | None, stated_then: str | None, stated_now: str | None) -> bool:
    return used is not None and stated_now not in (stated_then, used)
