"""A spec, as the user saved or typed it."""

import json
from pathlib import Path

from stepstat_cli.client import Json
from stepstat_cli.errors import InputError


def read(file: Path) -> Json:
    """A `model` may be the path of a saved one, from the spec's folder."""
    spec = _object_in(file)
    analyses = spec.get("analyses") if is_study(spec) else None
    inner = (
        [x.get("spec") for x in analyses if isinstance(x, dict)]
        if isinstance(analyses, list)
        else []
    )
    for each in (spec, *inner):
        if isinstance(each, dict) and str(path := each.get("model")).endswith(".json"):
            each["model"] = _object_in(file.parent / str(path))
    return spec


def _object_in(file: Path) -> Json:
    try:
        return parsed(file.read_bytes(), str(file))
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from None


def parsed(text: str | bytes, source: str) -> Json:
    try:
        spec = json.loads(text)
        json.dumps(spec, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError) as error:
        raise InputError(f"{source} is not valid JSON: {error}.") from None
    if not isinstance(spec, dict):
        raise InputError(
            f'{source} must hold one JSON object, such as {{"method": "ST_LINEAR", ...}}.'
        )
    return spec


def is_study(spec: Json | None) -> bool:
    return spec is not None and str(spec.get("method")).upper() == "STUDY"


def with_layout(reading: Json, study: Json) -> Json:
    """The file may not open without what the study says of its first table. A flag outranks it."""
    match study.get("tables"):
        case [dict() as first, *_]:
            keys = ("encoding", "sheet", "header_row")
            return reading | {key: first.get(key) for key in keys if reading[key] is None}
    return reading
