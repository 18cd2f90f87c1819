"""The supplement: the data's preparation, missing data, diagnostics, sensitivity and the log."""

from collections.abc import Iterable, Mapping

from stepstat.report.document import Document, Heading, Line, Span, text_of
from stepstat.report.manuscript.exhibits import Exhibits, Item
from stepstat.report.manuscript.paper import Paper
from stepstat.report.manuscript.sections import sections
from stepstat.report.manuscript.status import cautions, findings
from stepstat.report.preparation import derivations
from stepstat.report.prose.naming import Naming
from stepstat.report.source import Source
from stepstat.schema.record import AnalysisRecord

# Lines of the cleaning log that changed no value.
_ONLY_NAMING = {"set_kind", "set_label", "set_unit", "set_no_unit", "set_order", "set_levels"}


class Supplement:
    def __init__(self, paper: Paper, exhibits: Exhibits, figures: Mapping[str, bytes]) -> None:
        self._paper, self._exhibits, self._figures = paper, exhibits, figures
        self._out = paper.writer()

    def document(self) -> Document:
        out, paper = self._out, self._paper
        self._write_preparation()
        self._write_section("missing_data", ["missing"])
        self._write_section("participants", ["flow"], paper.baseline)
        self._write_analyses("further_results", sensitivity=False)
        self._write_analyses("sensitivity_analyses", sensitivity=True)
        self._write_section("log_section", ["log"])
        self._write_reproducibility()
        return Document(out.words("supplement"), paper.title, paper.language, out.parts)

    def _show(self, items: Iterable[Item]) -> None:
        self._out.parts += [
            self._exhibits.part(each, self._figures)
            for each in items
            if each.place == "supplement" and each.caption
        ]

    def _under(self, heading: Heading, start: int) -> None:
        """Puts the heading over what has been written since `start`, if anything has."""
        if len(self._out.parts) > start:
            self._out.parts.insert(start, heading)

    def _write_section(self, key: str, keys: list[str], source: Source | None = None) -> None:
        start, items = len(self._out.parts), self._exhibits.items
        self._show(items[each] for each in keys if each in items)
        self._show(self._exhibits.of(source) if source else [])
        self._under(Heading(self._out.words(key)), start)

    def _write_preparation(self) -> None:
        out, start = self._out, len(self._out.parts)
        if log := self._cleaning():
            out.paragraph(out.line("cleaning_lead"), leads_in=True)
            out.bullets(log)
        self._show(each for each in self._exhibits.items.values() if each.key == "preparation")
        made = (line for each in self._paper.analyses for line in derivations(out, each.run))
        out.paragraph(*{text_of(line): line for line in made}.values())
        self._under(Heading(out.words("data_preparation")), start)

    def _cleaning(self) -> list[Line]:
        """What changed the values of the columns in use, under their labels."""
        paper = self._paper
        if not paper.cohort:
            return []
        profile = paper.cohort.profile
        used = {each.name for entry in paper.analyses for each in entry.run.plan.columns}
        used |= {name for step in profile.preparation for name in step.reads}
        naming = Naming(profile.in_language(paper.language).columns, paper.language)
        return [
            [Span(x.message.to(paper.language).replace(f"“{x.column}”", naming.title(x.column)))]
            for x in profile.cleaning
            if x.code not in _ONLY_NAMING and (x.column is None or x.column in used)
        ]

    def _write_analyses(self, key: str, sensitivity: bool) -> None:
        start = len(self._out.parts)
        for entry in self._paper.analyses:
            if (entry.analysis.role == "sensitivity") == sensitivity:
                self._write_analysis(entry)
        self._under(Heading(self._out.words(key)), start)

    def _write_analysis(self, entry: AnalysisRecord) -> None:
        out, paper, exhibits = self._out, self._paper, self._exhibits
        start = len(out.parts)
        for line in cautions(out, paper, entry):
            out.caution(line, "not_ready")
        for source in paper.sources_in(entry):
            if source is paper.baseline:
                continue
            if exhibits.outcomes and source is exhibits.outcomes.sources[0]:
                self._show([exhibits.items["outcomes"]])
            if entry.analysis.role == "sensitivity":
                for line in paper.paragraphs(source):
                    out.paragraph(line)
            self._show(exhibits.of(source))
            if checks := [*source.texts("check"), *findings(source)]:
                what = paper.part_of(source) or source.method_name(out.language)
                name = paper.within([Span(what)], source.record)
                out.paragraph(out.line("checks_of", what=name), *checks)
        heading = Heading(paper.heading(entry), 2)
        if heading != next((x for x in reversed(out.parts) if isinstance(x, Heading)), None):
            self._under(heading, start)

    def _worded(self) -> Line:
        out, prose = self._out, self._paper.record.manuscript.prose
        worded = [each for each in sections(self._paper).values() if each.approved]
        if not worded:
            return []
        models = dict.fromkeys(prose[each.key].model for each in worded)
        return out.line(
            "sections_by_model",
            model=out.listed([[Span(each)] for each in models]),
            sections=out.listed([[Span(f"“{each.heading}”")] for each in worded]),
        )

    def _write_reproducibility(self) -> None:
        out, paper = self._out, self._paper
        runs = [each.run for each in paper.analyses]
        if not runs:
            return
        out.heading("reproducibility")
        seeds = out.listed([[Span(str(seed))] for seed in dict.fromkeys(x.plan.seed for x in runs)])
        written = [
            each.step.title.to(out.language) for each in paper.sources if each.step.is_written
        ]
        out.paragraph(
            out.line("made_with"),
            self._worded(),
            out.line("by_model", steps=out.listed([[Span(x)] for x in written])) if written else [],
            out.line("read_by_model") if any("spec" in x.prompt_versions for x in runs) else [],
            out.line("seeds", seeds=seeds),
        )
        files = dict.fromkeys(run.profile.sha256 for run in runs if run.plan.data)
        out.bullets([out.line("data_hash", hash=[Span(each, code=True)]) for each in files])
