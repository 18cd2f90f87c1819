"""The manuscript itself: the abstract's results, the statistical methods and the results."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from stepstat.report.document import Document, Heading, Line, text_of
from stepstat.report.manuscript.answering import answers, in_abstract
from stepstat.report.manuscript.exhibits import Exhibits, Item
from stepstat.report.manuscript.paper import BASELINES, Paper
from stepstat.report.manuscript.sections import sections
from stepstat.report.manuscript.status import cautions, changes_made, findings
from stepstat.report.methods import Methods
from stepstat.report.prose import results
from stepstat.report.references import References
from stepstat.report.source import Source
from stepstat.schema.manuscript import ABSTRACT
from stepstat.schema.plan import COHORTS
from stepstat.schema.record import AnalysisRecord


class MainText:
    def __init__(self, paper: Paper, exhibits: Exhibits, figures: Mapping[str, bytes]) -> None:
        self._paper, self._exhibits, self._figures = paper, exhibits, figures
        self._out = paper.writer()
        self._references = References(paper.style.citation_brackets)
        self._cited: list[Item] = []
        self._shown, self._warned, self._said = set[Item](), set[str](), set[str]()
        self._section = ""
        self._worded = {key: each.approved for key, each in sections(paper).items()}

    def document(self) -> Document:
        out, paper = self._out, self._paper
        for entry in paper.analyses:
            for line in cautions(out, paper, entry):
                out.caution(line, "not_ready")
        self._write_abstract()
        self._write_methods()
        self._write_results()
        self._cited += self._exhibits.items.values()
        if not paper.style.exhibits_last:
            self._show()
        self._references.write(out)
        for kind in ("table", "figure"):
            self._show(kind, Heading(out.words(f"{kind}s"), new_page=True))
        return Document(paper.title, "", paper.language, out.parts, paper.style.line_spacing)

    def _write_abstract(self) -> None:
        out = self._out
        worded = [line for each in self._worded.get(ABSTRACT, {}).values() for line in each]
        if lines := worded or [*filter(None, map(self._paper.headline, in_abstract(self._paper)))]:
            out.heading("abstract")
            out.heading("abstract_results", 2)
            out.paragraph(self._who(), self._cohorts, self._analysed(), *lines)

    def _answers(self, entry: AnalysisRecord) -> list[Source]:
        return answers(self._paper, entry)

    def _who(self) -> Line:
        paper = self._paper
        if not paper.cohort:
            return []
        is_whole = all(each.rows_in == each.rows_out for each in paper.cohort.profile.preparation)
        if self._cohorts and is_whole:
            return []
        return results.cohort(paper.cohort, paper.participants)

    @property
    def _cohorts(self) -> Line:
        """A prediction study counts its own, one of which may come from another table."""
        source = self._paper.baseline
        is_counted = source and source.step.tool_code == COHORTS
        return self._out.joined(self._paper.paragraphs(source)) if source and is_counted else []

    def _analysed(self) -> Line:
        """Or the cohort's size would be taken for that of the primary analysis."""
        paper = self._paper
        primary = [each for each in paper.analyses if each.analysis.role == "primary"]
        answers = [source for each in primary for source in self._answers(each)]
        if len({each.result.n_used for each in answers}) != 1 or self._cohorts:
            return []
        return results.analysed(answers[-1], paper.participants)

    def _definitions(self) -> list[Line]:
        paper = self._paper
        used = {each.name for entry in paper.analyses for each in entry.run.plan.columns}
        return results.definitions(paper.cohort, used, paper.participants) if paper.cohort else []

    def _write_methods(self) -> None:
        out, paper = self._out, self._paper
        if not paper.sources:
            return
        out.heading("methods")
        out.paragraph(*self._definitions())
        design = paper.record.manuscript.design
        methods = Methods(out, paper.sources, self._references, paper.participants, design)
        methods.write_analyses()
        out.paragraph(
            *self._pointing("preparation", "see_preparation"),
            *methods.missing(),
            *self._pointing("missing", "see_missing"),
            *methods.checks(),
        )
        out.paragraph(
            *changes_made(out, paper),
            out.line("see_log") if self._exhibits.items["log"].place == "supplement" else [],
            *methods.inference(),
            methods.software(),
        )

    def _pointing(self, key: str, phrase: str) -> list[Line]:
        item = self._exhibits.items.get(key)
        mention = self._mention([item] if item else [])
        return [self._out.line(phrase, exhibit=mention)] if mention else []

    def _write_results(self) -> None:
        out, paper = self._out, self._paper
        out.heading("results")
        self._write_participants()
        has_heading = False
        for entry in paper.analyses:
            if entry.analysis.role != "sensitivity":
                self._write_analysis(entry)
                continue
            if not has_heading:
                out.heading("sensitivity_analyses", 2)
            has_heading = True
            self._write_sensitivity(entry)
        self._cite_the_rest()

    def _cite_the_rest(self) -> None:
        """A journal wants the text to cite all of the supplement, so runs of it are ranges."""
        out, ranges = self._out, []
        for kind in ("table", "figure"):
            items = self._exhibits.items.values()
            shown = [x for x in items if x.caption and x.place == "supplement" and x.type == kind]
            for is_cited, same in groupby(shown, self._cited.__contains__):
                lines = [] if is_cited else [*map(self._exhibits.mention, same)]
                is_long = len(lines) > 2
                ranges += (
                    [out.line("through", first=lines[0], last=lines[-1])] if is_long else lines
                )
        if ranges:
            out.paragraph(out.line("see_further", exhibits=out.listed(ranges)))

    def _write_participants(self) -> None:
        out, paper = self._out, self._paper
        if not paper.cohort:
            return
        out.heading("participants", 2)
        flow = self._mention(x for x in self._exhibits.items.values() if x.key == "flow")
        lines = [each for each in (self._who(), self._cohorts) if each]
        if flow:
            lines[:1] = [out.with_aside(lines[0] if lines else [], flow)]
        if (source := paper.baseline) and self._cohorts:
            lines.append(self._citing([], self._exhibits.of(source), source, "see_baseline"))
        elif source:
            said = out.joined(paper.paragraphs(source))
            lines.append(self._citing(said, self._exhibits.of(source), source, "see_baseline"))
        self._paragraph(*lines, self._analysed())

    def _write_analysis(self, entry: AnalysisRecord) -> None:
        out, paper = self._out, self._paper
        sources = [each for each in paper.sources_in(entry) if each is not paper.baseline]
        if not sources and entry.run.status == "completed":
            return
        heading, role = paper.heading(entry), entry.analysis.role
        if role == "exploratory":
            heading = out.words("aside", text=heading, aside=out.words("as_exploratory"))
        if heading != self._section:
            out.parts.append(Heading(heading, 2))
            self._said.clear()
            self._warned.clear()
        self._section = heading
        for line in cautions(out, paper, entry):
            out.caution(line, "not_ready")
        for source in sources:
            if source.step.tool_code in BASELINES:
                self._paragraph(
                    self._citing([], self._exhibits.of(source), source, "see_baseline_too")
                )
            elif source.is_sensitivity:
                self._write_beside(entry, source)
            else:
                if part := paper.part_of(source):
                    out.parts.append(Heading(part, 3))
                worded = self._worded.get(entry.analysis.id, {})
                self._write_step(source, worded.get(source, paper.paragraphs(source)))

    def _write_beside(self, entry: AnalysisRecord, source: Source) -> None:
        """A flow's own sensitivity analysis."""
        out = self._out
        verdicts = (results.agreement(each, source) for each in reversed(self._answers(entry)))
        opening = out.line("in_sensitivity", name=source.step.title)
        said = [opening, self._paper.headline(source), next(filter(None, verdicts), [])]
        self._write_step(source, [out.joined(said), self._paper.doubts(source)])

    def _write_sensitivity(self, entry: AnalysisRecord) -> None:
        out, paper = self._out, self._paper
        for line in cautions(out, paper, entry):
            out.caution(line, "not_ready")
        for source in self._answers(entry) or paper.sources_in(entry):
            name = paper.text(entry.analysis.title)
            methods = {each.step.tool_code for each in paper.sources if not each.is_sensitivity}
            if not name and source.step.tool_code not in methods:
                name = source.method_name(out.language)
            opening = out.line("in_sensitivity", name=name) if name else []
            said = paper.headline(source)
            self._warned.clear()
            said = out.joined([opening, said, self._agreement(source)])
            self._write_step(source, [said, paper.doubts(source)])

    def _agreement(self, other: Source) -> Line:
        """With the last model of the primary analysis or, failing that, of any other."""
        entries = [each for each in self._paper.analyses if each.analysis.role != "sensitivity"]
        for entry in sorted(entries, key=lambda each: each.analysis.role != "primary"):
            for source in reversed(self._answers(entry)):
                if line := results.agreement(source, other):
                    return line
        return []

    def _write_step(self, source: Source, paragraphs: list[Line]) -> None:
        out, exhibits = self._out, self._exhibits
        items = exhibits.of(source)
        if exhibits.outcomes and source in exhibits.outcomes.sources:
            items = [exhibits.items["outcomes"], *items]
        # The supplement's diagnostics are cited only where the main text has nothing.
        main = [each for each in items if each.place == "main"]
        chief = [each for each in items if each.is_chief and each.type == "table"]
        first, *rest = [*filter(None, (self._unsaid(source, each) for each in paragraphs))] or [[]]
        warnings = [each for each in findings(source) if text_of(each) not in self._warned]
        self._warned.update(map(text_of, warnings))
        texts = [self._citing(first, main or chief or items[:1], source), *rest]
        for text in texts[:-1]:
            out.paragraph(text)
        self._paragraph(texts[-1], *warnings)

    def _unsaid(self, source: Source, text: Line) -> Line:
        """Two methods under one heading would each open with the same counts."""
        if source.is_sensitivity:
            return text
        new = [each for each in source.sentences(text) if text_of(each) not in self._said]
        self._said.update(map(text_of, new))
        return self._out.joined(new)

    def _citing(
        self, text: Line, items: list[Item], source: Source, instead: str = "see_results"
    ) -> Line:
        """The text, with the exhibits after its last interval. With no text, a sentence."""
        out = self._out
        if not (mention := self._mention(items)):
            return text
        if not text:
            return out.line(instead, exhibit=mention, what=source.method_name(out.language))
        sentences = list(source.sentences(text))
        found = (
            [at for at, each in enumerate(sentences) if mark in text_of(each)]
            for mark in ("95% CI", "P = ", "P < ")
        )
        at = next(filter(None, found), [0])[-1]
        sentences[at] = out.with_aside(sentences[at], mention)
        return out.joined(sentences)

    def _mention(self, items: Iterable[Item]) -> Line:
        found = [(each, self._exhibits.mention(each)) for each in items]
        self._cited += [each.host or each for each, line in found if line]
        lines = [line for _, line in found if line]
        return self._out.listed(lines) if lines else []

    def _paragraph(self, *sentences: Line) -> None:
        self._out.paragraph(*sentences)
        if not self._paper.style.exhibits_last:
            self._show()

    def _show(self, kind: str | None = None, heading: Heading | None = None) -> None:
        """Those of the main text that have been cited and not yet shown, in their order."""
        due = [
            each
            for each in self._exhibits.items.values()
            if each in self._cited and each not in self._shown and kind in (None, each.type)
            if each.place == "main" and each.caption
        ]
        self._shown.update(due)
        if heading and due:
            self._out.parts.append(heading)
        self._out.parts += [self._exhibits.part(each, self._figures) for each in due]
