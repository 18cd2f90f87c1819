"""The statistical methods, of one run or of a study. Each is described once."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from stepstat.report.document import Line, Span, sliced, text_of
from stepstat.report.prose import results
from stepstat.report.references import References
from stepstat.report.source import Source
from stepstat.report.writer import Writer
from stepstat.schema.manuscript import Design
from stepstat.schema.result import Topic
from stepstat.schema.text import listed

_LONG_PARAGRAPH = 500
"""In letters of English. Another method starts a new paragraph after so many."""


@dataclass
class Methods:
    out: Writer
    sources: Sequence[Source]
    references: References
    participants: str | None = None
    design: Design | None = None
    _said: set[str] = field(default_factory=set)
    _forms: set[str] = field(default_factory=set)
    """Of the sentences that have been said, without their numbers."""
    _covariates: list[str] = field(default_factory=list)

    def write_analyses(self) -> None:
        """Each method follows the questions that it answered."""
        paragraph = self.out.joined(self._about(self.sources, "description"))
        for same in self._by_method():
            more = [*self._questions(same), *self._about(same, "comparison", "model")]
            if more and len(text_of(paragraph).encode()) > _LONG_PARAGRAPH:
                self.out.paragraph(paragraph)
                paragraph = []
            paragraph = self.out.joined([paragraph, *more])
        self.out.paragraph(paragraph)

    def checks(self) -> list[Line]:
        lines = list(self._about(self.sources, "checks"))
        if written := [each.step.title for each in self.sources if each.step.is_written]:
            lines.append(self.out.line("written_methods", steps=listed(written)))
        return lines

    def missing(self) -> list[Line]:
        lines = list(self._about(self.sources, "missing"))
        if any(each.result.facts.get("n_missing") for each in self.sources):
            lines.append(self.out.line("complete_case_otherwise" if lines else "complete_case"))
        elif self.design == "prediction" and not lines:
            # Its guideline asks, even where nothing was missing.
            is_whole = not any(
                value
                for each in self.sources
                for name, value in each.result.facts.items()
                if "missing" in name
            )
            lines.append(self.out.line("none_missing" if is_whole else "complete_case"))
        return lines

    def inference(self) -> list[Line]:
        tests = [
            (source, each)
            for source in self.sources
            for each in source.result.estimates
            if each.p and not source.step.is_written
        ]
        if not tests:
            return []
        # A test against a margin is one-sided, and written code may do anything.
        has_others = any(each.hypothesis == "margin" for _, each in tests) or any(
            each.step.is_written for each in self.sources
        )
        lines = [self.out.line("two_sided_otherwise" if has_others else "two_sided")]
        if len({source.record.plan.id for source, _ in tests}) > 1:
            lines.append(self.out.line("not_adjusted"))
        return lines

    def software(self) -> Line:
        versions = {k: v for each in self.sources for k, v in each.result.packages.items()}
        if not (r_version := versions.pop("R", None)):
            return []
        cited = self.references.cite("R")
        # R's own packages carry its version, and are cited with it.
        others = [
            [Span(self.out.words("aside", text=name, aside=version)), *self.references.cite(name)]
            for name, version in sorted(versions.items(), key=lambda each: each[0].lower())
            if version != r_version
        ]
        if not others:
            return self.out.line("software", version=r_version, cited=cited)
        key = "software_with_packages" if others[1:] else "software_with_package"
        line = self.out.line(key, version=r_version, cited=cited, packages=self.out.listed(others))
        if self.out.language == "zh":
            return line
        words = max(place for place, span in enumerate(line, 1) if not span.raised)
        return [*line[:words], Span("."), *line[words:]]

    def _by_method(self) -> Iterable[list[Source]]:
        groups: dict[str, list[Source]] = {}
        for source in self.sources:
            groups.setdefault(source.step.tool_code, []).append(source)
        return groups.values()

    def _questions(self, sources: Sequence[Source]) -> Iterator[Line]:
        """The same question may be asked again of another method, so none is left out for that."""
        asked: set[tuple[str, str]] = set()
        for source in sources:
            about, role = (source, self.participants, self.design), self._role(source)
            whole = text_of(results.question(*about)), text_of(role)
            if whole[0] and whole not in asked:
                asked.add(whole)
                question = results.question(*about, self._covariates)
                yield self.out.with_aside(question, role) if role else question

    def _role(self, source: Source) -> Line:
        """A flow's subgroups and screens share its run, but not its role."""
        analysis = source.analysis
        if source.is_sensitivity:
            role: str | None = "sensitivity"
        else:
            role = analysis.role if analysis and source.step.critical else None
        if analysis and analysis.prespecified and not source.step.sensitivity:
            return self.out.line("as_prespecified", role=self.out.line(f"as_{role or 'analysis'}"))
        return self.out.line(f"as_{role}") if role else []

    def _about(self, sources: Sequence[Source], *topics: Topic) -> Iterator[Line]:
        """Their sentences on these topics, but for those that have been said."""
        for source in sources:
            for block in source.blocks("method"):
                if block.topic not in topics:
                    continue
                sentences = source.sentences(source.line(block.text))
                new = [each for each in sentences if text_of(each) not in self._said]
                self._said.update(map(text_of, new))
                if new:
                    told = (self._told_apart(source, each) for each in new)
                    yield self._cited(self.out.joined(told), block.cites)

    def _told_apart(self, source: Source, sentence: Line) -> Line:
        """The same words with other numbers, such as quartiles, must say whose these are."""
        form = "".join("#" if span.fact else span.text for span in sentence)
        is_again = form in self._forms
        self._forms.add(form)
        whose = results.subset_name(source.record, self.participants) or self._role(source)
        return self.out.with_aside(sentence, whose) if is_again and whose else sentence

    def _cited(self, line: Line, keys: list[str]) -> Line:
        """Chinese journals put the mark before the full stop."""
        text = text_of(line)
        stop = len(text.removesuffix("。"))
        return sliced(line, 0, stop) + self.references.cite(*keys) + sliced(line, stop, len(text))


def write_methods(out: Writer, sources: Sequence[Source], references: References) -> None:
    if not sources:
        return
    out.heading("methods")
    methods = Methods(out, sources, references)
    methods.write_analyses()
    out.paragraph(*methods.checks(), *methods.missing(), *methods.inference(), methods.software())
