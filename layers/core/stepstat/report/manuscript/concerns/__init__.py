"""What a statistical reviewer would raise about a study."""

from stepstat.report.manuscript.concerns import of_findings, of_prediction, of_rows, of_study
from stepstat.report.manuscript.concerns.review import Review
from stepstat.schema.manuscript import Concern
from stepstat.schema.record import ManuscriptRecord

_CHECKS = (
    of_study.stale,
    of_study.unfinished,
    of_study.primary_analyses,
    of_study.changed_after_results,
    of_study.unadjusted,
    of_prediction.models,
    of_findings.of_plans,
    of_findings.of_steps,
    of_findings.found_in_data,
    of_rows.missing_data,
    of_rows.denominators,
    of_study.many_comparisons,
    of_study.baseline_p_values,
    of_study.written_code,
)
"""The gravest first."""


def concerns(record: ManuscriptRecord) -> list[Concern]:
    review = Review(record)
    found: dict[str, Concern] = {}
    for concern in (each for check in _CHECKS for each in check(review)):
        found.setdefault(concern.id, concern)
    return list(found.values())
