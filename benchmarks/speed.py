"""Prints the table of docs/performance.md. Each ratio is the median of pairs run back to back.

python -m benchmarks.speed [--pairs 5] [PART ...]
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.job import Job, Talk
from benchmarks.memory import peak_during
from benchmarks.validation import ValidationJob
from stepstat_cli.client import Client
from stepstat_cli.local.home import Home
from stepstat_cli.local.launcher import local_stack
from stepstat_cli.local.model import PREFIX

Pair = tuple[float, float]
TURNS, SESSIONS = 200, 500


class Row(NamedTuple):
    measure: str
    against: str
    target: float
    pairs: list[Pair]
    unit: str = "s"

    @property
    def ratio(self) -> float:
        return median(ours / theirs for ours, theirs in self.pairs)

    def __str__(self) -> str:
        digits = 2 if self.unit == "s" else 0
        sides = (f"{median(side):.{digits}f} {self.unit}" for side in zip(*self.pairs, strict=True))
        verdict = "met" if self.ratio <= self.target else "missed"
        cells = [self.measure, self.against, *sides, f"{self.ratio:.2f}", f"{self.target}", verdict]
        return f"| {' | '.join(cells)} |"


class Bench:
    def __init__(self, folder: Path, pairs: int) -> None:
        self._folder, self._pairs = folder, pairs
        self._home = Home.open(folder / "home")

    def running(self) -> Iterator[Row]:
        with self._stack(self._home):
            yield Row("Running stack, 300 rows", "the script", 1.0, self._against_script(300))

    def large(self) -> Iterator[Row]:
        with self._stack(self._home):
            pairs = self._against_script(100_000)
            yield Row("Running stack, 100,000 rows", "the script", 1.5, pairs)

    def cold(self) -> Iterator[Row]:
        self._job().command(self._home)
        yield Row("Stack not running, 300 rows", "the script", 2.5, self._against_script(300))

    def talk(self) -> Iterator[Row]:
        tables, turns = [], []
        with self._stack(self._home) as client:
            self._talk(client).turn()
            for _ in range(self._pairs):
                talk = self._talk(client)
                with closing(talk.events):
                    turn, table = talk.turn(), talk.first_table()
                script = self._command_and_script(300)[1]
                tables.append((table, script))
                turns.append((turn, script))
        yield Row("From approval to the first table", "the script", 0.2, tables)
        yield Row("A turn on rules, from question to plan", "the script", 0.1, turns)

    def growth(self) -> Iterator[Row]:
        for measure, against, large, usual in (
            ("100,000 rows", "10,000 rows", (100_000, 6), (10_000, 6)),
            ("60 candidates, 3,000 rows", "6 candidates", (3000, 60), (3000, 6)),
        ):
            with self._stack(self._home):
                times = self._alternate(self._command(*large), self._command(*usual))
            yield Row(f"{measure}: time", against, 12, times)
            peaks = [(self._peak_megabytes(*large), self._peak_megabytes(*usual))]
            yield Row(f"{measure}: memory", against, 12, peaks, "MB")

    def turns(self) -> Iterator[Row]:
        with self._stack(self._home) as client:
            long = self._talk(client)
            for _ in range(TURNS - 1):
                long.turn()
            pairs = self._alternate(long.turn, lambda: self._talk(client).turn())
        yield Row(f"The {TURNS}th turn", "the first", 1.5, pairs)

    def sessions(self) -> Iterator[Row]:
        full, new = (Home.open(self._folder / name) for name in ("full", "new"))
        commands = [self._command(300, 6, home) for home in (full, new)]
        with self._stack(full) as client, self._stack(new):
            archive = self._folder / "session.zip"
            archive.write_bytes(client.export_session(next(client.sessions())["id"]))
            with ThreadPoolExecutor(4) as pool:
                list(pool.map(client.import_session, [archive] * (SESSIONS - 1)))
            pairs = self._alternate(*commands)
        yield Row(f"{SESSIONS} sessions, running stack", "a new home", 1.5, pairs)
        pairs = self._alternate(*commands)
        yield Row(f"{SESSIONS} sessions, stack not running", "a new home", 1.5, pairs)

    def validation(self) -> Iterator[Row]:
        with self._stack(self._home):
            for model, survival in (("logistic", False), ("Cox", True)):
                jobs = (ValidationJob(self._folder, survival=survival) for _ in range(self._pairs))
                pairs = [(job.command(self._home), job.script()) for job in jobs]
                yield Row(f"200 bootstrap validations, 5,000 rows, {model}", "rms", 1.0, pairs)

    @contextmanager
    def _stack(self, home: Home) -> Iterator[Client]:
        """One that has done the job once, on other rows."""
        with local_stack(home) as stack, Client(f"{stack.url}/api", stack.token) as client:
            self._job().command(home)
            yield client

    def _job(self, rows: int = 300, candidates: int = 6) -> Job:
        return Job(self._folder, rows, candidates)

    def _talk(self, client: Client) -> Talk:
        return Talk(client, self._job())

    def _command(self, rows: int, candidates: int, home: Home | None = None) -> Callable[[], float]:
        return lambda: self._job(rows, candidates).command(home or self._home)

    def _command_and_script(self, rows: int) -> Pair:
        job = self._job(rows)
        return job.command(self._home), job.script()

    def _against_script(self, rows: int) -> list[Pair]:
        return [self._command_and_script(rows) for _ in range(self._pairs)]

    def _alternate(self, first: Callable[[], float], second: Callable[[], float]) -> list[Pair]:
        return [(first(), second()) for _ in range(self._pairs)]

    def _peak_megabytes(self, rows: int, candidates: int) -> float:
        """In a run of its own, since sampling slows it, and on a new stack."""
        with self._stack(self._home), ThreadPoolExecutor(1) as pool:
            work = pool.submit(self._command(rows, candidates))
            peak = peak_during([work], self._home, 0.05)
            work.result()
        return peak.total() / 1e6


PARTS = ("running", "large", "cold", "talk", "growth", "turns", "sessions", "validation")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of: {', '.join(PARTS)}")
    parser.add_argument("--pairs", type=int, default=5)
    given = parser.parse_args()
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    for name in [name for name in os.environ if name.startswith(PREFIX)]:
        del os.environ[name]
    print("| Measure | Against | Ours | Theirs | Ratio | Target | |\n" + "| --- " * 7 + "|")
    missed = False
    with tempfile.TemporaryDirectory(prefix="stepstat-bench-") as folder:
        bench = Bench(Path(folder), given.pairs)
        for part in given.parts or PARTS:
            for row in getattr(bench, part)():
                print(row, flush=True)
                missed |= row.ratio > row.target
    print("\nSome targets were missed." if missed else "\nEvery target was met.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
