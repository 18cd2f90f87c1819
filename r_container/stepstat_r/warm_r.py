"""Keeps one R process warm between invocations. It runs no step itself: its forks do."""

import select
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from .r_process import PACKAGE, RProcess

__all__ = ["PACKAGE", "WarmR"]

STEP_SECONDS = 600
ASK_SECONDS = 0.75

IsWanted = Callable[[], bool]


def always() -> bool:
    return True


class WarmR:
    def __init__(self) -> None:
        self._may_hold_data = False
        self._start()

    def run(
        self, folder: Path, run_id: str = "", is_wanted: IsWanted = always
    ) -> dict[str, str] | None:
        """Runs the job in `folder` while it is wanted. Returns an error that R could not write."""
        self._may_hold_data = True
        return self._request(str(folder), run_id, is_wanted)

    def forget(self) -> None:
        """Returns once no process of this R holds a run's data."""
        if self._may_hold_data:
            self._request("", "", always)
            self._may_hold_data = False

    def _request(self, folder: str, run_id: str, is_wanted: IsWanted) -> dict[str, str] | None:
        # An idle R is silent, unless it or its child has ended.
        if self._process.poll() is not None or self._speaks_within(0):
            self._restart()
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(f"{folder}\n{run_id}\n".encode())
        deadline = time.monotonic() + STEP_SECONDS
        while not self._speaks_within(ASK_SECONDS):
            if time.monotonic() > deadline:
                self._restart()
                return {"kind": "timeout", "message": f"The step took over {STEP_SECONDS} seconds."}
            if not is_wanted():
                self._restart()
                return {"kind": "cancelled", "message": "The run was cancelled."}
        reply = self._process.stdout.readline()
        if not reply:
            raise ChildProcessError("The warm R process ended")
        if reply != b"done\n":
            self._restart()
            return {"kind": "crash", "message": "R ended before the step was done."}
        return None

    def _speaks_within(self, seconds: float) -> bool:
        assert self._process.stdout
        return bool(select.select([self._process.stdout], [], [], seconds)[0])

    def close(self) -> None:
        self._process.end()
        self._temp.cleanup()

    def _start(self) -> None:
        self._temp = tempfile.TemporaryDirectory(prefix="warm-r-")
        self._process = RProcess("warm", Path(self._temp.name))

    def _restart(self) -> None:
        self.close()
        self._start()
