"""What every part of a manuscript is written from."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from stepstat.methods import events
from stepstat.methods.registry import flows, rows_are
from stepstat.methods.remedies import is_edited_whole
from stepstat.report.document import Line, Span, text_of
from stepstat.report.manuscript.styles import STYLES, Style
from stepstat.report.prose import results
from stepstat.report.prose.effects import measures
from stepstat.report.prose.lexicon import capitalised
from stepstat.report.prose.naming import Naming
from stepstat.report.source import Source, sources_of
from stepstat.report.writer import Writer
from stepstat.schema.code_book import Label
from stepstat.schema.plan import COHORTS
from stepstat.schema.record import AnalysisRecord, ManuscriptRecord, RunRecord
from stepstat.schema.result import Estimate, StepResult
from stepstat.schema.text import Language, Phrasebook, Text

say = Phrasebook(__file__)

TABLE_ONE = "ST_TABLE_ONE"
BASELINES = (TABLE_ONE, COHORTS)
SUBGROUPS = "ST_SUBGROUP"


@dataclass(frozen=True)
class Paper:
    record: ManuscriptRecord

    @property
    def language(self) -> Language:
        return self.record.manuscript.language

    @property
    def style(self) -> Style:
        return STYLES[self.record.manuscript.style]

    def writer(self) -> Writer:
        rows = rows_are(self.cohort.plan) if self.cohort else "people"
        return Writer(self.language, say, self.style.wording, rows)

    def text(self, label: Label | None) -> str:
        return Text.of(label or "").to(self.language).strip()

    @property
    def title(self) -> str:
        return self.text(self.record.manuscript.title) or self.record.name

    @property
    def participants(self) -> str | None:
        return self.text(self.record.manuscript.participants) or None

    def paragraphs(self, source: Source) -> list[Line]:
        return results.paragraphs(source, self.participants, self.record.manuscript.design)

    def headline(self, source: Source) -> Line:
        return results.headline(source, self.participants, self.record.manuscript.design)

    def doubts(self, source: Source) -> Line:
        return results.doubts(source, self.participants, self.record.manuscript.design)

    def subset(self, run: RunRecord) -> Line:
        return results.subset_name(run, self.participants)

    def within(self, what: Line, run: RunRecord) -> Line:
        """`what`, and the subset that it is about."""
        subset = self.subset(run)
        return self.writer().line("in_subset", what=what, subset=subset) if subset else what

    def naming(self, run: RunRecord) -> Naming:
        return Naming(run.plan.columns, self.language)

    def styled(self, line: Line) -> Line:
        spans = []
        for span in line:
            if span.fact and (result := self._results.get((span.run, span.step))):
                kind = result.fact_kinds.get(span.fact)
                span = replace(span, value=result.facts.get(span.fact), kind=kind)
            spans.append(span)
        return self.style.applied(spans)

    @cached_property
    def _results(self) -> dict[tuple[str | None, str | None], StepResult | None]:
        runs = (each.run for each in self.analyses)
        return {(run.plan.id, each.step.id): each.result for run in runs for each in run.steps}

    @cached_property
    def analyses(self) -> list[AnalysisRecord]:
        """In the user's order, but with the sensitivity analyses after what they test."""
        return sorted(self.record.analyses, key=lambda each: each.analysis.role == "sensitivity")

    @cached_property
    def sources(self) -> list[Source]:
        return [source for each in self.analyses for source in sources_of(each.run, each.analysis)]

    def sources_in(self, entry: AnalysisRecord) -> list[Source]:
        return [each for each in self.sources if each.analysis is entry.analysis]

    def key_of(self, source: Source) -> str:
        """It outlasts a new run, whose steps may be numbered otherwise."""
        return self._keys[source]

    @cached_property
    def _keys(self) -> dict[Source, str]:
        seen, keys = Counter[str](), {}
        for source in self.sources:
            assert source.analysis
            key = f"{source.analysis.id}/{source.step.tool_code}"
            seen[key] += 1
            keys[source] = key if seen[key] == 1 else f"{key}-{seen[key]}"
        return keys

    @cached_property
    def cohort(self) -> RunRecord | None:
        """The run whose data stand for the study's: current, whole and primary, if one is."""

        def distance(each: AnalysisRecord) -> tuple[bool, ...]:
            plan = each.run.plan
            is_own = bool(plan.asked.prepare or plan.spec.stack or "table" in plan.spec.arguments)
            is_other = each.analysis.role != "primary"
            return bool(each.stale), is_own, bool(plan.spec.filter), is_other

        usable = [each for each in self.analyses if each.run.plan.data and self.sources_in(each)]
        return min(usable, key=distance).run if usable else None

    @cached_property
    def baseline(self) -> Source | None:
        """The first table of characteristics, preferring one that the user asked for by itself."""
        tables = [each for each in self.sources if each.step.tool_code in BASELINES]
        return min(tables, key=lambda each: each.record.plan.spec.method != TABLE_ONE, default=None)

    def repeats_baseline(self, source: Source) -> bool:
        """A flow brings its own table of the characteristics that Table 1 already gives."""
        first = self.baseline
        if not first or source is first or source.step.tool_code != TABLE_ONE:
            return False
        people = [
            (each.record.plan.spec.filter, each.step.params.get("group"), each.result.n_used)
            for each in (source, first)
        ]
        return people[0] == people[1] and source.record.plan.spec.method != TABLE_ONE

    def part_of(self, source: Source) -> str | None:
        """The subheading of a step, in a flow whose steps are parts of one study."""
        is_part = is_edited_whole(source.record.plan) and source.step.tool_code not in BASELINES
        return source.step.title.to(self.language) if is_part else None

    def heading(self, entry: AnalysisRecord) -> str:
        return self._headings[entry.analysis.id]

    @cached_property
    def _headings(self) -> dict[str, str]:
        """The user's, else the first of ours that tells the analysis from those elsewhere.

        Neighbours that ask the same question by two methods share a heading.
        """
        out = self.writer()
        options = {each.analysis.id: self._possible_headings(out, each) for each in self.analyses}
        analyses = [each.analysis for each in self.analyses]
        sections = [
            list(same)
            for _, same in groupby(analyses, lambda x: (options[x.id][1], x.role == "sensitivity"))
        ]
        headings = {}
        for section in sections:
            # A sensitivity analysis has its heading only in the supplement, so it yields.
            rivals = [x for each in sections if each is not section for x in each]
            yields = section[0].role == "sensitivity"
            others = [options[x.id] for x in rivals if yields or x.role != "sensitivity"]
            for analysis in section:
                own = options[analysis.id]
                unique = (x for at, x in enumerate(own) if all(each[at] != x for each in others))
                headings[analysis.id] = self.text(analysis.title) or next(unique, own[-1])
        return headings

    def _possible_headings(self, out: Writer, entry: AnalysisRecord) -> list[str]:
        method = entry.run.plan.title.to(self.language)
        found = [each for x in self.sources_in(entry) for each in effects(x) if each.outcome]
        if entry.run.plan.spec.method == events.CODE:
            return [text_of(self.within(out.line("adverse_events"), entry.run))] * 3
        flow = flows().get(entry.run.plan.spec.method)
        if not found or (flow and flow.headed_by_name):
            return [method] * 3
        estimate = found[0]
        naming = self.naming(entry.run)
        event = naming.event(estimate.outcome, estimate.event)
        outcome = both = capitalised(event)
        exposures = {each.exposure for each in found}
        if is_edited_whole(entry.run.plan):
            outcome = both = out.words("prediction_of", outcome=event)
        elif entry.run.plan.spec.method == SUBGROUPS:
            outcome = both = out.words("in_subgroups", outcome=outcome)
        elif len(exposures) > 1 and "group" not in entry.run.plan.spec.arguments:
            # Markers that a ROC analysis compares are no factors.
            if any(each.measure in measures() for each in found):
                both = out.words("factors_of", outcome=event)
        elif estimate.exposure:
            both = out.words(
                "by_exposure", outcome=outcome, exposure=naming.noun(estimate.exposure)
            )
        names = [text_of(self.within([Span(each)], entry.run)) for each in (outcome, both)]
        return [*names, out.words("labelled", label=names[0], text=method)]


def effects(source: Source) -> list[Estimate]:
    """The estimates that answer the step's question."""
    return [each for each in source.result.estimates if each.role == "main"]
