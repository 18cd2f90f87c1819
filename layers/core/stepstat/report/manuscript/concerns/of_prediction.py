"""Concerns about a prediction model: its validation and the size of its sample."""

from collections.abc import Iterator

from stepstat.methods import registry
from stepstat.methods.remedies import patched
from stepstat.report.manuscript.concerns.review import Done, Review, concern, say, title_of
from stepstat.schema.manuscript import Concern, ConcernRemedy
from stepstat.schema.saved_model import has_saved_model

_FLOW = "FLOW_PREDICTION"
_VALIDATIONS = ("ST_VALIDATION", "ST_CALIBRATION")
_PENALTIES = {1: "lasso", 0.5: "elastic_net", 0: "ridge"}
_SHAPING = ("force", "p_stay", "lambda", "splines", "shrinkage", "imputations")


def models(review: Review) -> Iterator[Concern]:
    for done in review.steps:
        # A given model that was recalibrated has no development of its own.
        is_developed = done.result.model and done.compared and "developed" not in done.step.inputs
        if not is_developed or done.role in ("sensitivity", "exploratory"):
            continue
        about, others = title_of(done.entry), [done, *review.beside(done)]
        validations = [each for each in review.steps if _validates(each, done)]
        if not validations:
            yield concern("unvalidated", done, say("unvalidated", analysis=about), _as_study(done))
        elif not any(map(_is_external, validations)):
            yield concern("internal_only", done, say("internal_only", analysis=about))
        is_sized = any(each.tool == "ST_PREDICTION_SAMPLE_SIZE" for each in others) or any(
            each.tool == "ST_PREDICTION_SAMPLE_SIZE" and not each.plan.data for each in review.steps
        )
        if not is_sized and done.plan.spec.method != _FLOW:
            yield concern("unsized", done, say("unsized", analysis=about), _as_study(done))


def _selection(done: Done) -> str | None:
    """None for a penalty that only ST_LASSO can fit."""
    params = done.step.params
    if done.tool == "ST_LASSO":
        return _PENALTIES.get(params.get("alpha", 1))
    return str(params.get("selection", "none"))


def _validates(other: Done, done: Done) -> bool:
    """It must repeat the same development, or be given the very model."""
    if other.tool not in _VALIDATIONS:
        return False
    mine, theirs = done.step.params, other.step.params
    if given := theirs.get("model"):
        assert done.result.model
        own = [(x.name, x.coefficient, x.coefficients, x.levels) for x in done.result.model.terms]
        keys = ("name", "coefficient", "coefficients", "levels")
        return own == [tuple(map(term.get, keys)) for term in given.get("terms", [])]
    return (
        done.asks_as(other)
        and set(done.compared) == set(other.compared)
        and _selection(done) == _selection(other)
        and all((mine.get(key) or None) == (theirs.get(key) or None) for key in _SHAPING)
    )


def _is_external(done: Done) -> bool:
    """A random split draws both parts from one population."""
    validate = done.step.params.get("validate") or {}
    return has_saved_model(done.step.params) or any(map(validate.get, ("table", "where", "by")))


def _as_study(done: Done) -> list[ConcernRemedy]:
    selection = _selection(done)
    if len(done.plan.analyses) > 1 or selection is None:
        return []
    foreign = registry.methods()[done.tool].keys.keys() - registry.flows()[_FLOW].keys.keys()
    edit = {"method": _FLOW, "selection": selection, **dict.fromkeys(foreign)}
    spec = patched(done.plan.asked.model_dump(mode="json", exclude_defaults=True), edit)
    return [ConcernRemedy(label=say("run_as_study"), spec=spec, joins_as="replacement")]
