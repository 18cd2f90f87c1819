"""Sends vetted code to the warm R, and written code to a confined one."""

import json
from pathlib import Path

from .confined_r import ConfinedR
from .failure import StepFailure
from .warm_r import IsWanted, WarmR, always


class Runner:
    def __init__(self) -> None:
        self._warm: WarmR | None = None
        self._spare: ConfinedR | None = None

    def warm_up(self) -> WarmR:
        self._warm = self._warm or WarmR()
        return self._warm

    def run(self, folder: Path, is_wanted: IsWanted = always) -> None:
        """Leaves a result or error.json in `folder`/out. Raises only if R itself is broken."""
        (folder / "out").mkdir(exist_ok=True)
        job = json.loads((folder / "job.json").read_bytes())
        if job.get("written"):
            error = self._run_written(folder, job["step"])
        else:
            error = self.warm_up().run(folder, job.get("run", ""), is_wanted)
        if error:
            (folder / "out" / "error.json").write_text(json.dumps(error))

    def close(self) -> None:
        for each in (self._warm, self._spare):
            if each:
                each.close()
        self._warm = self._spare = None

    def _run_written(self, folder: Path, step: str) -> dict[str, str] | None:
        # With no kernel layer, written code could read another process's memory.
        if self._warm:
            self._warm.forget()
        confined, self._spare = self._spare or ConfinedR(), None
        if confined.has_ended():
            confined.close()
            confined = ConfinedR()
        try:
            confined.run(folder, step)
        except StepFailure as failure:
            return {"kind": failure.kind, "message": str(failure)}
        finally:
            confined.close()
            # Not sooner: with no kernel layer, the step could have changed the next one's folder.
            self._spare = ConfinedR()
        return None
