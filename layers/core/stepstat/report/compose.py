"""From the record of a run to a document. R wrote every statistic; this only arranges them."""

from functools import partial

from stepstat.methods.registry import rows_are
from stepstat.report import reading
from stepstat.report.conclusion import authorship, line_of, write_conclusion
from stepstat.report.design import write_design
from stepstat.report.document import (
    Document,
    Figure,
    Heading,
    Line,
    Span,
    from_step,
    text_of,
)
from stepstat.report.methods import write_methods
from stepstat.report.preparation import write_data
from stepstat.report.prose.findings import Findings
from stepstat.report.references import References
from stepstat.report.source import sources_of
from stepstat.report.writer import Writer, code
from stepstat.schema import result as r
from stepstat.schema.record import RunRecord, StepRecord
from stepstat.schema.text import Text, listed


def compose(record: RunRecord, diagram_size: tuple[float, float] | None = None) -> Document:
    """`diagram_size` is the flow diagram's width and height in inches, where R drew one."""
    language = record.plan.language
    out, references = Writer(language, rows_are=rows_are(record.plan)), References()
    if record.status != "completed":
        key = "run_cancelled" if record.status == "cancelled" else "run_failed"
        out.caution(out.line(key), "incomplete")
    for write in (
        write_design,
        _write_summary,
        partial(write_data, diagram_size=diagram_size),
        lambda out, record: write_methods(out, sources_of(record), references),
        _write_results,
        _write_unfinished,
        write_conclusion,
        _write_limitations,
        _write_reproducibility,
    ):
        write(out, record)
    references.write(out)
    subtitle = out.words("subtitle", date=record.started_at.date().isoformat())
    return Document(record.plan.title.to(language), subtitle, language, out.parts)


def _paragraphs(step: str, result: r.StepResult, role: str) -> list[Line]:
    return [
        from_step(block.text, step)
        for block in result.blocks
        if isinstance(block, r.Paragraph) and block.role == role
    ]


def _distinct(lines: list[Line]) -> list[Line]:
    first: dict[str, Line] = {}
    for line in lines:
        first.setdefault(text_of(line), line)
    return list(first.values())


def _unfinished(record: RunRecord) -> list[StepRecord]:
    return [entry for entry in record.steps if entry.status != "completed"]


def _write_summary(out: Writer, record: RunRecord) -> None:
    out.heading("summary")
    findings = Findings(record.plan, record.profile, out.language)
    main = [line_of(text) for each in reading.main(record) for text in findings.texts(*each)]
    if (data := record.plan.data) and findings.subset:
        only = out.line(
            "subset_only", subset=findings.subset.name, kept=data.rows, all=data.rows_before_filter
        )
        out.paragraph(only, leads_in=True)
    for line in _distinct(main):
        out.paragraph(line)
    if not main:
        out.paragraph(out.line("see_results" if record.status == "completed" else "no_main_result"))
    if count := len(_warnings(out, record)):
        out.caution(out.line("one_warning" if count == 1 else "warnings", count=count))
    if record.status == "completed" and (unfinished := _unfinished(record)):
        out.caution(out.line("some_unfinished", steps=listed(e.step.title for e in unfinished)))


def _write_results(out: Writer, record: RunRecord) -> None:
    steps = reading.completed(record)
    if steps:
        out.heading("results")
    findings = Findings(record.plan, record.profile, out.language)
    for step, result in steps:
        title = out.words("post_hoc_step", title=step.title) if record.post_hoc else None
        out.parts.append(Heading(title or step.title.to(out.language), 2))
        if step.is_written:
            out.caution(_provenance(out, next(e for e in record.steps if e.step.id == step.id)))
        out.paragraph(*_paragraphs(step.id, result, "rows"), leads_in=True)
        # Ahead of the numbers that they qualify, since a table may run for pages.
        for finding in result.warnings:
            out.caution(from_step(finding.text, step.id))
        for block in findings.worded(step, result).blocks:
            _write_block(out, block, step.id)


def _provenance(out: Writer, entry: StepRecord) -> Line:
    key = "written_by_user" if entry.authors[-1:] == ["user"] else "written_by_model"
    line = out.line(key, task=entry.step.task)
    repairs = entry.authors.count("fixer")
    return out.joined([line, out.line("repairs", count=repairs)]) if repairs else line


def _write_block(out: Writer, block: r.Block, step: str) -> None:
    if isinstance(block, r.Paragraph):
        if block.role not in ("method", "rows"):
            out.paragraph(from_step(block.text, step))
    elif isinstance(block, r.Figure):
        caption = out.caption("figure", from_step(block.title, step))
        notes = [from_step(note, step) for note in block.notes]
        path = f"figures/{block.name}.png"
        description = text_of(caption.title)
        out.parts.append(Figure(caption, path, block.width, block.height, description, notes))
    else:
        out.step_table("table", block, step)


def _write_unfinished(out: Writer, record: RunRecord) -> None:
    if unfinished := _unfinished(record):
        out.heading("unfinished")
        out.bullets(
            [
                out.line(
                    "labelled", label=entry.step.title, text=why_unfinished(out, record, entry)
                )
                for entry in unfinished
            ]
        )


def why_unfinished(out: Writer, record: RunRecord, entry: StepRecord) -> Line:
    if error := entry.error:
        quoted = code(error.message or error.kind)
        if error.refusal:
            why = out.line("step_refused", message=error.message)
        elif error.explanation and entry.step.is_written:
            why = out.line("step_explained", explanation=error.explanation, message=quoted)
        else:
            why = out.line("step_failed", message=quoted)
        return out.line("step_skipped", why=why) if entry.status == "skipped" else why
    needed = [e.step.title for e in _unfinished(record) if e.step.id in entry.step.depends_on]
    if entry.status == "skipped" and needed:
        return out.line("step_needs", steps=listed(needed))
    return out.line("step_cancelled" if record.status == "cancelled" else "step_not_reached")


def _warnings(out: Writer, record: RunRecord) -> list[Line]:
    """The plan's warnings, then each distinct finding with the steps that gave it."""
    findings: dict[str, tuple[Line, list[Text]]] = {}
    steps = reading.completed(record)
    for step, result in steps:
        for finding in result.warnings:
            line = from_step(finding.text, step.id)
            findings.setdefault(text_of(line), (line, []))[1].append(step.title)
    notes = [note for note in record.plan.notes if note.kind == "warning"]
    return _distinct([[Span(note.message.to(out.language))] for note in notes]) + [
        out.line("labelled", label=listed(titles), text=line) if len(steps) > 1 else line
        for line, titles in findings.values()
    ]


def _write_limitations(out: Writer, record: RunRecord) -> None:
    steps = reading.completed(record)
    items = _warnings(out, record)
    if not steps and not items:
        return
    out.heading("limitations")
    if not items:
        out.paragraph(out.line("no_warnings"))
    if any(result.facts.get("n_missing") for _, result in steps):
        items.append(out.line("complete_cases"))
    if record.post_hoc:
        items.append(out.line("post_hoc_limit"))
    out.bullets(items)
    if record.plan.data:
        out.paragraph(out.line("unchecked"))


def _write_reproducibility(out: Writer, record: RunRecord) -> None:
    plan = record.plan
    out.heading("reproducibility")
    out.paragraph(
        *authorship(out, record),
        out.line(
            "how_to_reproduce",
            command=code("Rscript analysis.R"),
            check=code("stepstat reproduce DIR"),
        ),
        *([out.line("holds_patient_data")] if plan.data else []),
    )
    items = [out.line("seed", seed=plan.seed), out.line("run", run=code(plan.id))]
    if record.prompt_versions:
        used = [f"{name} v{version}" for name, version in record.prompt_versions.items()]
        items.append(out.line("prompts", prompts=listed(used)))
    if plan.data:
        items[:0] = [
            out.line("upload_hash", hash=code(record.profile.sha256)),
            out.line("prepared_hash", hash=code(plan.data.sha256)),
        ]
    out.bullets(items)
