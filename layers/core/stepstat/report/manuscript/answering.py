"""Which steps answer an analysis's question, and which of them the abstract gives."""

from collections import defaultdict

from stepstat.report import reading
from stepstat.report.manuscript.paper import BASELINES, Paper, effects
from stepstat.report.source import Source
from stepstat.schema.record import AnalysisRecord

MOST_IN_ABSTRACT = 4


def answers(paper: Paper, entry: AnalysisRecord) -> list[Source]:
    steps = [step for step, _ in reading.main(entry.run)]
    return [
        each
        for each in paper.sources_in(entry)
        if each.step in steps and each.step.tool_code not in BASELINES and effects(each)
    ]


def in_abstract(paper: Paper) -> list[Source]:
    """The primary analyses, or else the first. Then one answer to each secondary question."""
    by_role: dict[str | None, list[list[Source]]] = defaultdict(list)
    for entry in paper.analyses:
        if found := answers(paper, entry):
            by_role[entry.analysis.role].append(found)
    first = [x for found in by_role["primary"] or by_role[None][:1] for x in found]
    secondary: dict[object, Source] = {}
    is_trial = paper.record.manuscript.design == "trial"
    for source in (each for found in by_role["secondary"] for each in found):
        # A trial's answer is the plain comparison, and that of another study the adjusted one.
        question = _question(source)
        if question not in map(_question, first) and not (is_trial and question in secondary):
            secondary[question] = source
    return [*first, *secondary.values()][:MOST_IN_ABSTRACT]


def _question(source: Source) -> object:
    about = {(each.outcome, each.event, each.exposure) for each in effects(source)}
    return frozenset(about), source.record.plan.spec.filter
