"""The data file of a command, and the flags that say how to read it."""

import re
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from stepstat_cli.errors import InputError
from stepstat_cli.shapes import Sheet

UPLOAD_BYTES = 200 * 1024 * 1024
# The flag, the field that it overrides, and an example.
OVERRIDES = [
    ("type", "kind", "race=category"),
    ("label", "label", "'bwt=Birth weight'"),
    ("unit", "unit", "bwt=g"),
    ("missing", "missing", "age=999,-1"),
    ("order", "order", "grade=mild,moderate,severe"),
]


def flags(optional: bool = False) -> ArgumentParser:
    parser = ArgumentParser(add_help=False)
    parser.add_argument("file", type=Path, nargs="?" if optional else None, help="the data file")
    parser.add_argument(
        "--with",
        dest="others",
        nargs="+",
        action="extend",
        default=[],
        metavar="FILE",
        help="further tables, each named by its file's stem",
    )
    parser.add_argument(
        "--with-sheet",
        action="append",
        default=[],
        metavar="SHEET",
        help="another sheet of the data file, as a table of that name",
    )
    parser.add_argument("--lang", choices=["en", "zh"], help="default: the question's language")
    parser.add_argument(
        "--answer",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="answer a question in advance",
    )
    group = parser.add_argument_group("reading the file")
    group.add_argument("--encoding", help="such as utf-8, gbk or cp1252")
    group.add_argument("--sheet", help="its name, or its number from 1")
    group.add_argument("--header-row", type=int, metavar="N", help="from 1; 0 for none")
    for flag, _, example in OVERRIDES:
        group.add_argument(
            f"--{flag}", action="append", default=[], metavar="COLUMN=…", help=f"as in {example}"
        )
    return parser


def checked(file: Path) -> Path:
    """Refuses what it can before a stack is started."""
    try:
        with file.open("rb"):
            size = file.stat().st_size
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from None
    if not size:
        raise InputError(f"{file} is empty.")
    if size > UPLOAD_BYTES:
        raise InputError(f"{file} is over the limit of 200 MB. Save fewer rows or columns.")
    return file


def others(arguments: Namespace) -> list[Path | Sheet]:
    files = [Path(each) for each in arguments.others]
    sheets = [Sheet(each) for each in arguments.with_sheet]
    if not (files or sheets):
        return []
    if arguments.file is None:
        raise InputError("Give the data file before --with or --with-sheet.")
    stems = [each.stem for each in (arguments.file, *files, *sheets)]
    if twice := next((stem for stem in stems if stems.count(stem) > 1), None):
        raise InputError(f'Two files would both be the table "{twice}". Rename one.')
    return [*map(checked, files), *sheets]


def reading(arguments: Namespace) -> dict[str, Any]:
    columns: dict[str, dict[str, Any]] = {}
    for flag, field, _ in OVERRIDES:
        for name, value in pairs(getattr(arguments, flag), flag).items():
            is_list = field in ("missing", "order")
            columns.setdefault(name, {})[field] = (
                re.split(r"\s*[,，]\s*", value) if is_list else value
            )
    return {
        "encoding": arguments.encoding,
        "sheet": arguments.sheet,
        "header_row": arguments.header_row,
        "columns": columns,
        "answers": {key: [each] for key, each in pairs(arguments.answer, "answer").items()},
    }


def pairs(given: list[str], flag: str) -> dict[str, str]:
    """A column's name may hold an equals sign, so the last one divides."""
    if any("=" not in each for each in given):
        raise InputError(f"Write --{flag} as NAME=VALUE.")
    return {name: value for name, _, value in (each.rpartition("=") for each in given)}
