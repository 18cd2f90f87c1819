"""Tells the user how far a long step is, and tells R when its run is cancelled.

R may not call us, so both go by the attempt's folder.
"""

from botocore.exceptions import ClientError

from stepstat.run.jobs import Watch
from stepstat.schema.errors import NotFound
from stepstat.schema.events import StepAdvanced
from stepstat.store import objects, sessions
from stepstat.store.sessions import Change

PARTS = 20
"""A loop is told in this many events at most."""


class Watcher:
    def __init__(self, watch: Watch) -> None:
        self._watch = watch
        self._part: int | None = None
        self._has_stopped = False

    def look(self) -> None:
        if self._has_stopped:
            return
        if self._is_cancelled():
            objects.put(self._watch.folder + "stop", b"")
            self._has_stopped = True
        elif (now := self._progress()) and (part := PARTS * now.done // now.total) != self._part:
            self._part = part
            sessions.change(self._watch.session, lambda change: self._tell(change, now))

    def _is_cancelled(self) -> bool:
        try:
            return sessions.get_run(self._watch.session, self._watch.run_id).status == "cancelled"
        except NotFound:
            return True

    def _progress(self) -> StepAdvanced | None:
        try:
            done, total = map(int, objects.get(self._watch.folder + "progress").split())
        except ClientError:
            return None
        watch = self._watch
        return StepAdvanced(run_id=watch.run_id, step_id=watch.step_id, done=done, total=total)

    def _tell(self, change: Change, now: StepAdvanced) -> None:
        if change.run(now.run_id).step(now.step_id).status == "executing":
            change.emit(now)
