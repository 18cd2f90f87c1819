"""analysis.R, and the files that it reads."""

import re
import textwrap
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from pydantic_core import to_json

from stepstat.methods.planner import SUMMARY_USED
from stepstat.methods.preparation import shaping_of
from stepstat.report import reading
from stepstat.report import script_cohort as cohort
from stepstat.report.document import one_line, text_of
from stepstat.report.preparation import cleaning, preparation
from stepstat.report.prose.naming import Naming
from stepstat.report.r_literal import literal
from stepstat.report.writer import Writer
from stepstat.schema.plan import Step
from stepstat.schema.record import RunRecord, StepRecord
from stepstat.schema.result import StepResult
from stepstat.schema.script import ScriptInputs
from stepstat.schema.text import listed

_METHOD_FILE = re.compile(r"R/st_(\w+)\.R")

LOCALE = """\
for (locale in c("C.UTF-8", "en_US.UTF-8", ".UTF-8")) {
  if (!l10n_info()[["UTF-8"]]) suppressWarnings(Sys.setlocale("LC_CTYPE", locale))
}"""
_LOAD = """\
library(ggplot2)
local({
  functions <- attach(NULL, name = "stepstat")
  for (path in list.files("R", pattern = "[.]R$", full.names = TRUE)) sys.source(path, functions)
})"""
_START = """\
start_analysis(
  jsonlite::read_json("data/columns.json"),
  language = "{language}", seed = {seed}, out = "reproduced", text = "text"{population}
)"""
_READ = 'df <- read_data("data/data.parquet")'
_POPULATION = ',\n  population = jsonlite::read_json("data/population.json")'


class Tables(NamedTuple):
    """The tables that a cohort was made from, with the Parquet file of each."""

    inputs: ScriptInputs
    files: list[bytes]


def script_files(
    record: RunRecord,
    data: bytes | None,
    sources: Mapping[str, bytes],
    tables: Tables | None = None,
) -> dict[str, bytes]:
    files = {
        "analysis.R": _script(record, tables.inputs if tables else None).encode(),
        "data/columns.json": _columns_json(record),
        **_sources_used(record, sources),
    }
    for place, content in enumerate(tables.files if tables else ()):
        files[cohort.table_file(place)] = content
    if population := record.plan.population:
        files["data/population.json"] = to_json(population, indent=2) + b"\n"
    return files if data is None else files | {"data/data.parquet": data}


def _columns_json(record: RunRecord) -> bytes:
    columns = Naming(record.plan.columns, record.plan.language).for_r()
    return to_json(columns, indent=2) + b"\n"


def _sources_used(record: RunRecord, sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The shared files, the methods that ran, and any method or sentences that those call on."""
    methods = [found[1] for path in sources if (found := _METHOD_FILE.fullmatch(path))]
    optional = {f"R/st_{name}.R": f"st_{name}(" for name in methods}
    optional |= {f"text/{name}.yaml": f'"{name}.' for name in methods}
    kept = set(sources) - set(optional)
    if not record.preparation:
        kept -= {path for path in sources if path.startswith("R/cohort_")}
    for step in (entry.step for entry in record.steps if entry.result):
        name = step.tool_code.lower().removeprefix("st_")
        kept |= {f"R/st_{name}.R", f"text/{name}.yaml"} & set(sources)
    while True:
        signs = {sign for path in kept if path.startswith("R/") for sign in _signs(sources[path])}
        called = {path for path, sign in optional.items() if sign in signs}
        if (called := called & set(sources)) <= kept:
            return {path: sources[path] for path in sorted(kept)}
        kept |= called


@lru_cache(maxsize=256)
def _signs(r_code: bytes) -> frozenset[str]:
    """Each call of a method, and the start of each sentence's key, outside comments."""
    code = re.sub(r"(?m)^\s*#.*", "", r_code.decode())
    return frozenset(re.findall(r'st_\w+\(|"\w+\.', code))


def _script(record: RunRecord, inputs: ScriptInputs | None) -> str:
    plan = record.plan
    out = Writer(plan.language)
    sections = [
        _header(out, record),
        f"{comment(out.words('script_locale'))}\n{LOCALE}",
        _LOAD,
        _START.format(
            language=plan.language, seed=plan.seed, population=_POPULATION * bool(plan.population)
        ),
    ]
    if inputs:
        sections += _cohort(out, record, inputs)
    elif plan.data:
        told = [out.words("script_prepared"), *_told(out, record), *_references(out, record)]
        sections.append(f"{section(out.words('data'))}\n{comment(*told)}\n{_READ}")
    if plan.other:
        about = comment(out.words("script_other", table=plan.other.preparation.table))
        sections.append(f'{about}\ndf_other <- read_other("data/other.parquet")')
    # Written code goes last, so that nothing it changes can reach a vetted step.
    sections += [_entry(out, entry) for entry in record.analyses if not entry.step.is_written]
    written = [_entry(out, entry) for entry in record.steps if entry.step.is_written]
    if written and plan.data:
        sections.append("df <- with_references_first(df)")
    sections += written
    return "\n\n".join(sections) + "\n"


def _header(out: Writer, record: RunRecord) -> str:
    plan = record.plan
    needed = ["ggplot2", "jsonlite", "nanoparquet", "patchwork", "ragg", "svglite", "yaml"]
    versions = reading.packages(record)
    r_version = versions.pop("R", "")
    needed += [f"{name} {version}" for name, version in versions.items() if version != r_version]
    folder = ["script_folder_r", "script_folder_text", "script_folder_out"]
    paragraphs = [
        [plan.title.to(out.language)],
        [out.words("question", question=plan.question)] if plan.question else [],
        [out.words("script_about"), "  Rscript analysis.R"],
        [out.words("script_needs", software=listed([f"R {r_version}".strip(), *needed], 99))],
        [out.words(key) for key in folder + (["script_folder_data"] if plan.data else [])],
    ]
    return "\n#\n".join(comment(*lines) for lines in paragraphs if lines)


def _cohort(out: Writer, record: RunRecord, inputs: ScriptInputs) -> Iterator[str]:
    """The steps of `prepare`, their counts, the spec's own shaping, and the check of the result."""
    plan, first = record.plan, record.preparation
    assert first
    about = comment(out.words("script_tables"), *map(text_of, cleaning(out, record)))
    start = cohort.reading_tables(inputs, record.profile.counts)
    yield f"{section(first.step.title.to(out.language))}\n{about}\n{start}"
    for place, step in enumerate(record.profile.preparation):
        told = out.words("numbered", number=place + 1, text=step.message)
        code = cohort.step_code(step, place, inputs, bool(record.profile.counts))
        yield f"{comment(told)}\n{code}"
    titles = literal(first.step.params["steps"])
    yield "\n".join(
        [
            comment(out.words("script_counts")),
            f'begin_step("{first.step.id}")',
            f"st_preparation(\n  cohort,\n  steps = {titles},\n  counts = step_counts()\n)",
            "end_step()",
        ]
    )
    summaries = (note.message.to(out.language) for note in plan.notes if note.code == SUMMARY_USED)
    own = [comment(*map(text_of, preparation(out, record)), *summaries)]
    own += cohort.shaping_code(shaping_of(plan), inputs)
    ids = [column.name for column in plan.columns if column.kind == "id"]
    yield "\n".join(
        [
            section(out.words("data")),
            *filter(None, own),
            comment(out.words("script_confirm")),
            f'confirm_cohort(cohort, "data/data.parquet"{f", ids = {literal(ids)}" * bool(ids)})',
            *map(comment, _references(out, record)),
            _READ,
        ]
    )


def _told(out: Writer, record: RunRecord) -> list[str]:
    return [text_of(line) for line in preparation(out, record) + cleaning(out, record)]


def _references(out: Writer, record: RunRecord) -> list[str]:
    references = [
        f"{column.name} = {reading.level_label(column, column.reference)}"
        for column in record.plan.columns
        if column.reference is not None
    ]
    levels = listed(references, len(references))
    return [out.words("script_references", levels=levels)] if references else []


def _entry(out: Writer, entry: StepRecord) -> str:
    if entry.status == "completed" and entry.result:
        return _step(out, entry.step, entry.result)
    return comment(out.words("script_unfinished", title=entry.step.title))


def _step(out: Writer, step: Step, result: StepResult) -> str:
    lines = [section(step.title.to(out.language))]
    if step.is_written:
        lines.append(comment(out.words("script_written")))
        # Not indented, which would change a string that spans lines.
        return "\n".join([*lines, f'written_step("{step.id}", {{', result.code.strip(), "})"])
    lines.append(comment(out.words("script_function", name=step.tool_code.lower())))
    return "\n".join([*lines, f'begin_step("{step.id}")', result.code.strip(), "end_step()"])


def section(title: str) -> str:
    """Four dashes put it in RStudio's outline."""
    return f"{comment(title)} ----"


def comment(*texts: str) -> str:
    return "\n".join(f"# {line}" for text in texts for line in textwrap.wrap(one_line(text), 96))
