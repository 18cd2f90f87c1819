"""Concerns about who was analysed."""

from collections import defaultdict
from collections.abc import Iterator

from stepstat.data.tokens import quoted
from stepstat.methods import registry
from stepstat.methods.remedies import Raw
from stepstat.report.manuscript.concerns.review import (
    Done,
    Review,
    as_method,
    columns_in,
    concern,
    remedy,
    say,
)
from stepstat.schema.manuscript import Concern, ConcernRemedy
from stepstat.schema.text import listed

IMPUTATIONS = 10
MOST_MISSING = 0.1
MOST_MISSING_IN_PRIMARY = 0.05

_IMPUTED = "ST_MULTIPLE_IMPUTATION"
_SUMMARY = "ST_MISSING"
_FAMILIES = {
    "ST_LOGISTIC": None,
    "ST_LINEAR": None,
    "ST_COX": None,
    "ST_POISSON": "poisson",
    "ST_ORDINAL": "ordinal",
}
"""The regressions that can be run on imputed data."""
_READ = ("outcome", "time", "exposure", "group", "predictors", "strata", "paired", "person_time")


def _missing(done: Done) -> int:
    return round(done.result.facts.get("n_missing") or 0)


def _gappy(done: Done) -> list[str]:
    params = done.step.params
    read = {*columns_in(params, _READ), *(x for each in params.get("models", ()) for x in each)}
    return [each.name for each in done.plan.columns if each.missing and each.name in read]


def _is_imputed(review: Review, done: Done) -> bool:
    others = review.beside(done)
    return "imputations" in done.step.params or any(other.tool == _IMPUTED for other in others)


def _answers(review: Review) -> list[Done]:
    return [
        done
        for done in review.steps
        if done.is_inference and done.is_main and done.role != "sensitivity" and done.result.n_used
        # Internal validation has the rows of the step that developed its model.
        if "developed" not in done.step.inputs or "n_validation" in done.result.facts
    ]


def missing_data(review: Review) -> Iterator[Concern]:
    for done in _answers(review):
        lost = _missing(done)
        total = lost + (done.result.n_used or 0)
        if lost / total <= (MOST_MISSING_IN_PRIMARY if done.role == "primary" else MOST_MISSING):
            continue
        flow = [each for each in review.steps if each.entry is done.entry]
        if _is_imputed(review, done) or any(each.tool == "ST_SENSITIVITY" for each in flow):
            continue
        remedies = _imputing(done)
        if not remedies:
            shown = [each.step.params for each in review.steps if each.tool == _SUMMARY]
            if any(set(_gappy(done)) <= set(each["variables"]) for each in shown):
                continue
            edit = as_method(done.step, _SUMMARY, variables=columns_in(done.step.params, _READ))
            remedies = remedy(done.entry, done.step, say("describe_missing"), edit)
        slots = {"lost": lost, "total": total, "share": f"{lost / total:.1%}"}
        yield concern("missing_data", done, say("missing", analysis=done.title, **slots), remedies)


def _imputing(done: Done) -> list[ConcernRemedy]:
    """Only predictors are imputed, so gaps in the outcome alone have no such remedy."""
    params = done.step.params
    outcome = columns_in(params, ("outcome", "time", "person_time", "strata"))
    if not set(_gappy(done)) - set(outcome):
        return []
    if "imputations" in registry.methods()[done.tool].keys and done.tool != _IMPUTED:
        more = {"imputations": IMPUTATIONS}
        return remedy(done.entry, done.step, say("impute_in_model"), more, replaces=True)
    edit: Raw
    if done.tool == "ST_ANCOVA":
        edit = as_method(done.step, _IMPUTED, exposure=params["group"])
        edit.pop("levels", None)
    elif done.tool in _FAMILIES:
        is_binomial = params.get("distribution") == "negative_binomial"
        family = "negative_binomial" if is_binomial else _FAMILIES[done.tool]
        edit = as_method(done.step, _IMPUTED, family=family)
    else:
        return []
    return remedy(done.entry, done.step, say("impute"), edit)


def denominators(review: Review) -> Iterator[Concern]:
    """Among analyses of the same people, where gaps alone make the difference."""
    alike: dict[object, list[Done]] = defaultdict(list)
    for done in _answers(review):
        if done.role != "exploratory" and not _is_imputed(review, done):
            alike[done.plan.spec.filter, (done.result.n_used or 0) + _missing(done)].append(done)
    for steps in alike.values():
        fewest = max(steps, key=_missing)
        fuller = [done for done in steps if _missing(done) < _missing(fewest)]
        if not fuller:
            continue
        done = next((each for each in fuller if each.role == "primary"), fuller[0])
        if any(_repeats(other, done, fewest) for other in review.steps):
            continue
        edit = {"filter": _on_complete_rows(done, fewest)}
        label = say("common_sample", analysis=done.title, other=fewest.title)
        counts = listed(say("with_n", analysis=x.title, n=x.result.n_used) for x in steps)
        text = say("denominators", counts=counts)
        yield concern("denominators", done, text, remedy(done.entry, done.step, label, edit))


def _on_complete_rows(done: Done, fewest: Done) -> str:
    complete = [f"!is.na({quoted(name, '`')})" for name in _gappy(fewest)]
    own = done.plan.spec.filter
    return " & ".join([f"({own})"] * bool(own) + complete)


def _repeats(other: Done, done: Done, fewest: Done) -> bool:
    return (
        other.role == "sensitivity"
        and (other.tool, other.compared) == (done.tool, done.compared)
        and other.step.params.get("outcome") == done.step.params.get("outcome")
        and (
            other.result.n_used == fewest.result.n_used
            or other.plan.spec.filter == _on_complete_rows(done, fewest)
        )
    )
