"""A manuscript's flow diagram: the study's cohort, and the groups that its analysis compares."""

import re

from stepstat.methods.registry import rows_are
from stepstat.report import inclusion
from stepstat.report.inclusion import Box, Diagram, counted
from stepstat.report.prose.naming import Naming
from stepstat.report.writer import Writer
from stepstat.schema.plan import PlanColumn, Step
from stepstat.schema.record import RunRecord
from stepstat.schema.result import StepResult
from stepstat.schema.text import Language, Phrasebook

say = Phrasebook(__file__, "study_flow.yaml")

_MOST_ARMS = 4
"""As many as fit across a page."""
_COUNT = re.compile(r" ?[(（][\d,]+( ?例)?[)）]")


class _Words(Writer):
    """A run's diagram speaks of files and rows. Where this one must not, it has its own words."""

    def words(self, key: str, /, **values: object) -> str:
        if key not in say:
            return super().words(key, **values)
        return say(say.key_for(key, self.rows_are), **values).to(self.language)


def study_diagram(record: RunRecord, language: Language) -> Diagram:
    """From the first records to those in the run's last main analysis."""
    data, out = record.plan.data, _Words(language, rows_are=rows_are(record.plan))
    assert data
    rows = inclusion.rows_of(record, data)
    cohort = inclusion.trunk_of(out, record, data)
    if not (steps := inclusion.counted_steps(record)):
        return Diagram(cohort, [])
    if cohorts := inclusion.of_cohorts(out, record, data, cohort):
        return cohorts
    step, result = steps[-1]
    analysis = inclusion.branch_of(out, rows, step, result)
    first = inclusion.first_count(record, data)
    if record.plan.spec.counts and not record.profile.preparation:
        # The rows of a table of counts are no part of the study.
        cohort, first = cohort[1:], data.rows_before_filter
    is_by_person = len(analysis) == 1 and not step.params.get("subject")
    if _has_a_row_each(record, step, result, rows) and (len(cohort) == 1 or cohort[1].excluded):
        cohort[0] = Box([counted(out, "assessed" if cohort[1:] else "included", first)])
    if not (column := _compared(record, step, result)):
        return Diagram(cohort, [analysis])

    naming = Naming(record.plan.columns, language)

    def arm(code: str, count: int) -> str:
        return out.words("flow_count", what=naming.heading(column.name, code), count=count)

    assigned = {level.code: level.count for level in column.levels if level.count}
    if not is_by_person or sum(assigned.values()) != rows:
        assigned = {}
    used = inclusion.group_sizes(column, step, result)
    if not used and result.n_used == rows:
        used = assigned
    if used and set(used) == set(assigned) and len(result.exclusions) <= 1:
        # The counts within a reason are those of all groups together.
        reasons = [_COUNT.sub("", each.reason) for each in result.exclusions]
        branches = []
        for code, count in assigned.items():
            lost = count - used[code]
            excluded = [counted(out, "flow_excluded", lost), *reasons] if lost else []
            analysed = Box([counted(out, "flow_analysed", used[code])], excluded)
            branches.append([Box([arm(code, count)]), analysed])
        return Diagram(cohort, branches)
    if assigned != used:
        cohort[-1].lines.extend(arm(*each) for each in assigned.items())
    return Diagram(cohort + analysis, [[Box([arm(*each)])] for each in used.items()])


def _compared(record: RunRecord, step: Step, result: StepResult) -> PlanColumn | None:
    exposures = {each.exposure for each in result.estimates if each.role == "main"} - {None}
    group = step.params.get("group") or record.plan.spec.arguments.get("group")
    name = group or (exposures.pop() if len(exposures) == 1 else None)
    column = next((each for each in record.plan.columns if each.name == name), None)
    if column is None or column.kind != "category" or step.is_written:
        return None
    return column if 2 <= len(step.params.get("levels") or column.levels) <= _MOST_ARMS else None


def _has_a_row_each(record: RunRecord, step: Step, result: StepResult, rows: int) -> bool:
    """Where a participant may have several rows, the first box counts records."""
    may_repeat = any(step.params.get(key) for key in ("subject", "cluster", "entry"))
    is_gathered = (result.facts.get("n_available") or rows) != rows
    return not (may_repeat or is_gathered or record.plan.spec.stack)
