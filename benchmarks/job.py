"""The job that `make bench` times: the risk-factor flow on made-up patients."""

import itertools
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from stepstat_cli.client import Client, Json
from stepstat_cli.local import runtime
from stepstat_cli.local.home import Home

QUESTION = "Which factors are associated with relapse?"
_seeds = itertools.count(1)


def patients(rows: int, candidates: int) -> pd.DataFrame:
    """New rows at each call. The candidates come in sixes: four numbers and two categories."""
    random = np.random.default_rng(next(_seeds))
    columns: dict[str, object] = {}
    risk = np.full(rows, -0.9)
    for number in range(candidates // 6):
        suffix = f"_{number}" if number else ""
        age, bmi = random.integers(30, 90, rows), random.normal(27, 4, rows).round(1)
        smoker = random.choice(["no", "yes"], rows, p=[0.7, 0.3])
        columns |= {
            f"age{suffix}": age,
            f"bmi{suffix}": bmi,
            f"sbp{suffix}": random.normal(130, 18, rows).round().astype(int),
            f"crp{suffix}": random.lognormal(1, 0.6, rows).round(2),
            f"smoker{suffix}": smoker,
            f"site{suffix}": random.choice(["north", "south", "west"], rows),
        }
        if not number:
            risk += 0.04 * (age - 60) + 0.12 * (bmi - 27) + 0.9 * (smoker == "yes")
    relapse = random.random(rows) < 1 / (1 + np.exp(-risk))
    return pd.DataFrame({"relapse": relapse.astype(int), **columns})


class Job:
    steps = 4

    def __init__(self, folder: Path, rows: int = 300, candidates: int = 6) -> None:
        data = patients(rows, candidates)
        spec = {"method": "FLOW_RISK_FACTORS", "outcome": "relapse", "predictors": [*data][1:]}
        self._write(folder, data, spec)

    def _write(self, folder: Path, data: pd.DataFrame, spec: Json) -> None:
        self.spec = spec
        self.folder = folder / f"job-{next(_seeds)}"
        self.folder.mkdir()
        self.file = self.folder / "patients.csv"
        data.to_csv(self.file, index=False)
        (self.folder / "spec.json").write_text(json.dumps(self.spec))

    def command(self, home: Home) -> float:
        """Seconds from the start of the process to the files on disk."""
        stepstat = Path(sys.executable).with_name("stepstat")
        command = [
            str(stepstat),
            "analyze",
            self.file.name,
            "--spec",
            "spec.json",
            "--yes",
            "--out",
            "out",
        ]
        seconds = timed(command, self.folder, {"STEPSTAT_HOME": str(home.path)})
        steps = json.loads((self.folder / "out" / "results.json").read_text())["steps"]
        if [each["status"] for each in steps] != ["completed"] * self.steps:
            raise RuntimeError("A step of the job did not complete.")
        return seconds

    def script(self) -> float:
        """Seconds for a fresh R to run the script that `command` exported."""
        return timed(
            [str(runtime.rscript()), "analysis.R"], self.folder / "out", {"LANG": "C.UTF-8"}
        )


class Talk:
    """A session on a job's rows, followed over the socket as the workbench follows it."""

    def __init__(self, client: Client, job: Job) -> None:
        self._client, self.id = client, client.create_session()["id"]
        client.upload(self.id, job.file)
        self.events = client.events(self.id)
        self._card: Json = {}
        self._until("data_ready")

    def turn(self) -> float:
        """Seconds from sending a question to holding its plan."""
        began = time.perf_counter()
        self._client.send(self.id, QUESTION)
        self._until("turn_ended")
        if self._card.get("kind") != "approval":
            raise RuntimeError("The question gave no plan.")
        return time.perf_counter() - began

    def first_table(self) -> float:
        """Seconds from approving the plan to holding a table. Then it lets the run finish."""
        began = time.perf_counter()
        self._client.answer(self.id, self._card["id"], ["yes"])
        next(each for each in self._of("step") if each["result"])
        seconds = time.perf_counter() - began
        self._until("asked")
        self._client.answer(self.id, self._card["id"], self._card["default"])
        next(each for each in self._of("run") if each["has_report"])
        return seconds

    def _until(self, kind: str) -> None:
        next(self._of(kind))

    def _of(self, kind: str) -> Iterator[Json]:
        while True:
            event = next(self.events)
            if event["type"] == "refused":
                raise RuntimeError(event["problem"]["message"]["en"])
            if event["type"] == "asked":
                self._card = event["card"]
            if event["type"] == kind:
                yield event


def timed(command: list[str], folder: Path, variables: dict[str, str]) -> float:
    began = time.perf_counter()
    done = subprocess.run(
        command, cwd=folder, env=os.environ | variables, capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise RuntimeError(f"{command[0]} failed: {done.stdout[-500:]}{done.stderr[-500:]}")
    return time.perf_counter() - began
