"""models.R: the analyses as the plain calls that a statistician would write.

It is written from each step's arguments, and takes from its facts only the choices that R made
from the data. It shares no code with the methods, so agreeing with them means something.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from stepstat.report.models_script import (
    comparisons,
    counts,
    development,
    effects,
    follow_up,
    markers,
    measurements,
)
from stepstat.report.models_script.coder import Coder, Lines, Names, say
from stepstat.report.models_script.regression import ENGINES, regression
from stepstat.report.r_literal import literal
from stepstat.report.script import LOCALE, comment, section
from stepstat.schema.probe import OUTSIDE
from stepstat.schema.record import RunRecord
from stepstat.schema.text import Language, Text

WRITERS: dict[str, Callable[[Coder], Lines]] = {
    **dict.fromkeys(ENGINES, regression),
    **comparisons.WRITERS,
    **counts.WRITERS,
    **development.WRITERS,
    **effects.WRITERS,
    **follow_up.WRITERS,
    **markers.WRITERS,
    **measurements.WRITERS,
}


class Run(NamedTuple):
    title: str
    record: RunRecord
    folder: str = ""
    """Of its data, with a closing slash, where that is not the script's own."""
    caution: Text | None = None


def models_script(title: str, language: Language, runs: Iterable[Run]) -> bytes:
    libraries: set[str] = set()
    body = "\n\n".join(part for run in runs for part in _run(run, language, libraries))
    parts = [
        f"{comment(title)}\n#\n{comment(say('about').to(language))}",
        "" if (title + body).isascii() and language == "en" else LOCALE,
        "\n".join(f"library({name})" for name in sorted(libraries)),
        body,
    ]
    return ("\n\n".join(filter(None, parts)) + "\n").encode()


def _run(run: Run, language: Language, libraries: set[str]) -> Iterator[str]:
    record, names = run.record, Names(run.record.plan)
    notes = [run.caution] if run.caution else []
    if (data := record.plan.data) and data.subset:
        notes.append(say("subset", subset=data.subset))
    head = [section(run.title), *(comment(note.to(language)) for note in notes)]
    is_read = data and any(entry.result for entry in record.analyses)
    yield "\n".join([*head, *(_reading(run, names) if is_read else [])])
    for entry in record.analyses:
        title = f"#{section(entry.step.title.to(language))}"
        if entry.status != "completed" or not entry.result:
            yield f"{title}\n{comment(say('unfinished').to(language))}"
            continue
        coder = Coder(record.plan, entry.step, entry.result, names, language, libraries)
        write = WRITERS.get(entry.step.tool_code)
        lines = (write(coder) if write else []) or [coder.note("no_equivalent", folder=run.folder)]
        yield "\n".join([title, *lines])


def _reading(run: Run, names: Names) -> Iterator[str]:
    plan = run.record.plan
    file = literal(f"{run.folder}data/data.parquet")
    yield f"cohort <- as.data.frame(nanoparquet::read_parquet({file}), check.names = FALSE)"
    for column in plan.columns:
        symbol = names[column.name]
        if symbol != column.name:
            yield f"names(cohort)[names(cohort) == {literal(column.name)}] <- {literal(symbol)}"
        if column.kind == "category":
            codes = literal([level.code for level in column.levels])
            yield f"cohort${symbol} <- factor(cohort${symbol}, levels = {codes})"
    if any("survey" in step.params for step in plan.steps):
        yield f"cohort${names.fresh('row')} <- seq_len(nrow(cohort))"
        yield "whole_sample <- cohort"
    if plan.has_outside_rows:
        yield f"cohort <- cohort[!cohort[[{literal(OUTSIDE)}]], ]"
