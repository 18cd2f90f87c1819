"""Settles whether a row stands for several people, where the spec does not say."""

from stepstat.methods.binding import check_counts
from stepstat.methods.bound import Bound
from stepstat.schema.errors import NeedsAnswer
from stepstat.schema.profile import Profile


def settle_counts(bound: Bound, profile: Profile) -> None:
    """A column that the analysis reads, such as the outcome of a rate model, is no weight."""
    if bound.spec.counts is not None or not bound.declaration.roles:
        return
    if bound.declaration.rows_are == "studies":
        return
    roles = bound.declaration.roles
    analysed = {
        name for key, names in bound.columns.items() if not _lists(key, bound) for name in names
    }
    analysed |= set(bound.spec.stack.columns if bound.spec.stack else ())
    question = profile.counts_question
    offered = {each.id for each in question.options} if question else {profile.counts}
    if offered & analysed or (question and bound.shaped.get("survey")):
        return
    if question:
        raise NeedsAnswer(question)
    if column := profile.counts:
        for key in roles:
            if _lists(key, bound) and column in bound.columns.get(key, []):
                bound.columns[key].remove(column)
        bound.spec.counts = column
        check_counts(bound)


def _lists(key: str, bound: Bound) -> bool:
    """A list of things to describe, which may have swept up the counts among the rest."""
    describes = bound.declaration.family == "describe" or bound.declaration.roles[key].described
    return describes and len(bound.columns.get(key, [])) > 1
