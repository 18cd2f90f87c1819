"""Gives every ID of an archive a new one, so that none names anything outside the new session."""

import re
from collections.abc import Iterable

from stepstat.schema.base import Model, Stored
from stepstat.schema.board import Board
from stepstat.schema.events import (
    CodeWritten,
    ReleaseChanged,
    RunChanged,
    StepAdvanced,
    StepChanged,
)
from stepstat.schema.ids import new_id
from stepstat.schema.manuscript import Analysis
from stepstat.schema.plan import OtherRows, Plan, PlanData, Step
from stepstat.schema.session import Dataset, Request, Run, SessionRef, StepState
from stepstat.schema.study import Study, Table
from stepstat.store import keys
from stepstat.store.archive import layout
from stepstat.store.model_calls import ModelCall

POINTERS: dict[type[Model], tuple[str, ...]] = {
    layout.Records: ("plan_id", "run_id"),
    Analysis: ("run_id",),
    Board: ("upload_id",),
    CodeWritten: ("run_id",),
    Dataset: ("id", "upload_id"),
    ModelCall: ("id",),
    Plan: ("id", "data_id"),
    ReleaseChanged: ("run_id",),
    Request: ("refresh",),
    Run: ("id", "replaces"),
    RunChanged: ("run_id",),
    StepAdvanced: ("run_id",),
    StepChanged: ("run_id",),
    StepState: ("from_run",),
    Study: ("previous",),
    Table: ("data_id", "upload_id"),
}


class Renaming:
    """Raises `ValueError` for a path that is not allowed, or a pointer to nothing."""

    def __init__(self, ref: SessionRef, paths: Iterable[str]) -> None:
        self._ref = ref
        self._paths = {path: _old_id(path) for path in paths}
        old = sorted(set(filter(None, self._paths.values())))
        # IDs sort by time, so the new ones keep their order and come before any made from now on.
        first = int(new_id()[:12], 16) - len(old)
        self._ids = {each: f"{first + n:012x}{new_id()[12:]}" for n, each in enumerate(old)}

    def key(self, path: str) -> str:
        old = self._paths[path]
        return keys.session(self._ref) + (path.replace(old, self._ids[old], 1) if old else path)

    def apply(self, value: object) -> None:
        """In place, and at any depth."""
        if isinstance(value, list):
            for each in value:
                self.apply(each)
        if not isinstance(value, Model):
            return
        if isinstance(value, Stored) and value.format != type(value).model_fields["format"].default:
            raise ValueError("Another format")
        if isinstance(value, Step | StepState) and not re.fullmatch(r"step[0-9]{1,4}", value.id):
            raise ValueError("Not a step's ID")
        if isinstance(value, PlanData | OtherRows):
            if f"prepared/{value.sha256}.parquet" not in self._paths:
                raise ValueError("A plan without its data")
            value.key = keys.prepared(self._ref, value.sha256)
        for field in POINTERS.get(type(value), ()):
            if (old := getattr(value, field)) in self._ids:
                setattr(value, field, self._ids[old])
            elif old != type(value).model_fields[field].default and old is not None:
                raise ValueError("A pointer to nothing")
        for _, each in value:
            self.apply(each)


def _old_id(path: str) -> str | None:
    found = layout.matched(path)
    if found is None:
        raise ValueError("Not a session's object")
    return found.groupdict().get("id")
