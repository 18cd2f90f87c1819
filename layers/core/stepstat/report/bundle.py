"""The output folder of a run."""

from collections.abc import Iterator, Mapping

from stepstat.report import html, inclusion, markdown, workbook
from stepstat.report.calculator import calculator
from stepstat.report.compose import compose
from stepstat.report.document import inches_of, one_line
from stepstat.report.models_script import Run, models_script
from stepstat.report.results import results_json
from stepstat.report.script import Tables, script_files
from stepstat.report.script_cohort import table_file
from stepstat.report.word import render as word
from stepstat.report.writer import Writer
from stepstat.schema.probe import OUTSIDE
from stepstat.schema.record import RunRecord
from stepstat.schema.script import ScriptInputs
from stepstat.schema.text import listed


def build(
    record: RunRecord,
    figures: Mapping[str, bytes],
    data: bytes | None,
    sources: Mapping[str, bytes],
    tables: Tables | None = None,
    more_data: Mapping[str, bytes] | None = None,
) -> dict[str, bytes]:
    """The folder's files, by relative path.

    `figures` holds each figure as `NAME.png` and `NAME.svg`, `data` is the prepared Parquet, and
    `sources` is the R package as it ran: `R/FILE.R` and `text/BOOK.yaml`. A run whose
    cohort had steps needs the `tables` that it was made from. `more_data` has, by name,
    the rows of another table that a model was applied to, and the risks that it gave.
    """
    diagram = figures.get(f"{inclusion.FILE_STEM}.png")
    document = compose(record, inches_of(diagram) if diagram else None)
    images = {f"figures/{name}": content for name, content in figures.items()}
    title, language = document.title, document.language
    return {
        "report.md": markdown.render(document).encode(),
        "report.docx": word.render(document, images, record.started_at),
        "report.html": html.render(document, images).encode(),
        "tables.xlsx": workbook.render(document, record.started_at),
        "results.json": results_json(record),
        "models.R": models_script(title, language, [Run(title, record)]),
        **_model_files(record),
        **images,
        **script_files(record, data, sources, tables),
        **({f"data/{name}": content for name, content in (more_data or {}).items()}),
        **({"data/PATIENT-DATA.txt": _notice(record, tables)} if data or more_data else {}),
    }


def _model_files(record: RunRecord) -> dict[str, bytes]:
    if not (model := record.model):
        return {}
    return {
        "model.json": model.model_dump_json(indent=2, exclude_none=True).encode() + b"\n",
        "calculator.html": calculator(record, model),
    }


def _notice(record: RunRecord, tables: Tables | None) -> bytes:
    out = Writer(record.plan.language)
    names = [column.name for column in record.plan.columns]
    lines = [
        out.words("holds_patient_data"),
        *([out.words("bundle_columns", columns=listed(names, len(names)))] if names else []),
        *_about_other(out, record),
        *([out.words("bundle_outside", column=OUTSIDE)] if record.plan.has_outside_rows else []),
        *(_about_tables(out, tables.inputs) if tables else []),
        out.words("bundle_figures"),
    ]
    return "".join(f"{one_line(line)}\n" for line in lines).encode()


def _about_other(out: Writer, record: RunRecord) -> Iterator[str]:
    if other := record.plan.other:
        rows = other.preparation
        columns = listed(rows.columns, len(rows.columns))
        yield out.words("bundle_table", file="other.parquet", table=rows.table, columns=columns)


def _about_tables(out: Writer, inputs: ScriptInputs) -> Iterator[str]:
    yield out.words("bundle_tables")
    for place, table in enumerate(inputs.tables):
        file, most = table_file(place).removeprefix("data/"), len(table.columns)
        yield out.words(
            "bundle_table", file=file, table=table.name, columns=listed(table.columns, most)
        )
        if table.renumbered:
            yield out.words("bundle_renumbered", file=file, columns=listed(table.renumbered, most))
