"""Writes a run's bundle to the user's folder.

A file is replaced or removed only if the folder's manifest shows that Stepstat wrote it and that it
is unchanged since, and never if it is an input of the command.
"""

import hashlib
import io
import json
import os
import sys
import tempfile
import zipfile
from collections.abc import Iterable, Sequence
from itertools import chain, count
from pathlib import Path

from stepstat_cli import known_scripts, paths
from stepstat_cli.errors import InputError, StepstatError
from stepstat_cli.terminal import Terminal, printable

DEFAULT = "stepstat-report"
MANIFEST = ".stepstat-files.json"
"""The SHA-256 of each file as it was written, by its path in the folder."""

_USUAL = (
    *("report.docx", "report.md", "report.html", "tables.xlsx", "results.json", "model.json"),
    *("calculator.html", "analysis.R", "models.R"),
    *("data/data.parquet", "data/other.parquet", "data/predictions.csv"),
    *("data/columns.json", "data/PATIENT-DATA.txt"),
    *("figures/flow-diagram.png", "figures/flow-diagram.svg"),
)
_OF_A_STUDY = ("manuscript.docx", "supplement.docx", "checklist.docx", "study.json")


def check(folder: Path) -> None:
    existing = next(each for each in (folder, *folder.absolute().parents) if os.path.lexists(each))
    if not existing.is_dir() or not os.access(existing, os.W_OK):
        raise InputError(
            f"Cannot write to {folder}: {existing} is not a folder that you can write to."
        )


def choose(named: Path | None, inputs: Sequence[Path], is_study: bool = False) -> Path:
    """Before the run, so that no work is wasted. A folder that the user named is never swapped."""
    names = [*_USUAL, *_OF_A_STUDY] if is_study else _expected_names()
    folder = named or next(
        each
        for each in chain([Path(DEFAULT)], _numbered(Path(DEFAULT)))
        if not _obstacle(each, names, inputs)
    )
    check(folder)
    if obstacle := _obstacle(folder, names, inputs):
        raise InputError(f"{obstacle} Move it, or choose another folder with --out.")
    return folder


def unpack(bundle: bytes, folder: Path, inputs: Sequence[Path] = ()) -> Path:
    """Returns where the report went: elsewhere, if `folder` can no longer take it."""
    with zipfile.ZipFile(io.BytesIO(bundle)) as archive:
        files = {name: archive.read(name) for name in archive.namelist() if _is_inside(name)}
    known_scripts.remember(files)
    try:
        if not (why := _obstacle(folder, files, inputs)):
            _write(files, folder)
            return folder
    except OSError as error:
        why = f"Cannot write {error.filename or folder}: {error.strerror}."
    for beside in (folder / DEFAULT, Path(DEFAULT)):
        spare = next(each for each in _numbered(beside) if not os.path.lexists(each))
        try:
            _write(files, spare)
        except OSError:
            continue
        print(printable(f"stepstat: {why} The report went to {spare} instead."), file=sys.stderr)
        return spare
    raise StepstatError(f"{why} The session keeps the report: download it in the workbench.")


def announce(folder: Path, terminal: Terminal) -> None:
    terminal.line()
    terminal.say("report", folder=folder / "report.docx")
    if (folder / "data" / "data.parquet").exists():
        terminal.say("patient_data", folder=folder / "data")


def _expected_names() -> list[str]:
    """All but the steps' figures, whose names only the run can tell."""
    package = paths.sources() / "r_container" / "stepstat"
    return [
        *_USUAL,
        *(f"R/{file.name}" for file in package.glob("R/*.R")),
        *(f"text/{file.name}" for file in package.glob("inst/text/*.yaml")),
    ]


def _numbered(folder: Path) -> Iterable[Path]:
    return (folder.with_name(f"{folder.name}-{number}") for number in count(2))


def _obstacle(folder: Path, names: Iterable[str], inputs: Sequence[Path]) -> str | None:
    """Why `names` cannot take the place of the folder's earlier report."""
    written = _manifest(folder)
    for name in dict.fromkeys([*names, *written]):
        file = folder / name
        if os.path.lexists(file.parent) and not file.parent.is_dir():
            return f"{file.parent} is not a folder."
        if not os.path.lexists(file):
            continue
        if file.exists() and any(each.exists() and file.samefile(each) for each in inputs):
            return f"{file} is an input of this analysis, and the report would replace it."
        if name not in written:
            return f"{file} is in the way, and Stepstat has no record of writing it."
        if _hash_of(file) != written[name]:
            return f"{file} has been changed since Stepstat wrote it."
    return None


def _write(files: dict[str, bytes], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # An earlier run's figure beside this run's report would pass for one of its own.
    stale = _manifest(folder).keys() - files.keys()
    hashes = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    files = files | {MANIFEST: json.dumps(hashes, indent=2).encode()}
    # Staged, so that a full disk leaves the earlier report whole, and no write follows a link.
    with tempfile.TemporaryDirectory(prefix=".stepstat-", dir=folder) as staging:
        for number, (name, content) in enumerate(files.items()):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            Path(staging, str(number)).write_bytes(content)
        for name in stale:
            (folder / name).unlink(missing_ok=True)
        for number, name in enumerate(files):
            Path(staging, str(number)).replace(folder / name)


def _manifest(folder: Path) -> dict[str, str]:
    try:
        listed = json.loads((folder / MANIFEST).read_bytes())
        return {name: digest for name, digest in listed.items() if digest and _is_inside(name)}
    except (OSError, ValueError, AttributeError):
        return {}


def _is_inside(name: str) -> bool:
    return not Path(name).is_absolute() and ".." not in Path(name).parts


def _hash_of(file: Path) -> str | None:
    """None for what Stepstat never writes, such as a link."""
    if file.is_symlink() or not file.is_file() or not os.access(file, os.R_OK):
        return None
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()
