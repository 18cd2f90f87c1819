"""What must be true of a study's results before a section can be said to meet an item."""

from collections.abc import Callable

from stepstat.report.manuscript.concerns.review import Done, Review, columns_in
from stepstat.schema.result import Estimate

_ABSOLUTE = {"rd"}
_RELATIVE = {"rr", "or"}
_GROUPINGS = ("quantiles", "splines", "per")


def _answers(review: Review, *roles: str) -> list[Done]:
    return [
        done for done in review.steps if done.is_inference and done.is_main and done.role in roles
    ]


def _intervals(done: Done) -> list[Estimate]:
    return [each for each in done.result.estimates if each.value and each.low and each.high]


def _has(review: Review, *keys: str) -> bool:
    return any(done.step.params.get(key) for done in review.steps for key in keys)


def _is_current(review: Review) -> bool:
    runs = review.record.analyses
    return all(not each.stale and each.run.status == "completed" for each in runs)


def _estimated(review: Review) -> bool:
    """Each primary and secondary analysis gives an estimate with its interval."""
    steps = _answers(review, "primary", "secondary")
    return _is_current(review) and bool(_answers(review, "primary")) and all(map(_intervals, steps))


def _in_both_forms(review: Review) -> bool:
    """Each binary outcome has an absolute and a relative effect."""
    for done in _answers(review, "primary", "secondary"):
        if "event" in done.step.params and "time" not in done.step.params:
            measures = {
                x.measure for each in (done, *review.beside(done)) for x in _intervals(each)
            }
            if not (measures & _ABSOLUTE and measures & _RELATIVE):
                return False
    return True


def _by_group(review: Review) -> bool:
    """Each outcome has a step that gives every group's own result."""
    return all(
        any(
            x.level and not x.reference and x.value
            for each in (done, *review.beside(done))
            for x in each.result.estimates
        )
        for done in _answers(review, "primary", "secondary")
    )


def _crude_too(review: Review) -> bool:
    return all(
        any(not x.adjustment for each in (done, *review.beside(done)) for x in _intervals(each))
        for done in _answers(review, "primary")
    )


def _absolute_risk(review: Review) -> bool:
    measures = _ABSOLUTE | {"risk", "survival", "incidence", "rmst_diff"}
    return any(
        x.measure in measures
        for done in _answers(review, "primary")
        for each in (done, *review.beside(done))
        for x in each.result.estimates
    )


def _outcomes_counted(review: Review) -> bool:
    steps = _answers(review, "primary")
    return bool(steps) and all(
        any(
            x.events or x.measure in ("mean", "median", "risk", "proportion")
            for each in (done, *review.beside(done))
            for x in each.result.estimates
        )
        for done in steps
    )


def _samples_counted(review: Review) -> bool:
    """Each sample in which a model was developed or validated has its number of events."""
    steps = [
        done
        for done in review.steps
        if done.result.model or done.tool in ("ST_VALIDATION", "ST_CALIBRATION")
        # The step that developed the model has counted them.
        if "developed" not in done.step.inputs
    ]
    counts = {"events", "events_validation"}
    return bool(steps) and all(counts & done.result.facts.keys() for done in steps)


def _gaps_shown(review: Review) -> bool:
    """Every analysed column that has gaps is in a table that counts them."""
    tables = [done for done in review.steps if not done.is_inference]
    shown = {
        name
        for done in tables
        for name in columns_in(done.step.params, ["variables", "predictors"])
    }
    gappy = {each.name for done in review.steps for each in done.plan.columns if each.missing}
    return gappy <= shown


def _baseline_by(review: Review, key: str) -> bool:
    """Table 1 has a column for each level of what the primary analysis has as its `key`."""
    groups = {done.step.params.get("group") for done in review.steps if done.tool == "ST_TABLE_ONE"}
    return any(
        groups & set(done.compared if key == "exposure" else [done.step.params.get(key, "")])
        for done in _answers(review, "primary")
    )


CONDITIONS: dict[str, Callable[[Review], bool]] = {
    "estimated": _estimated,
    "in_both_forms": _in_both_forms,
    "by_group": _by_group,
    "crude_too": _crude_too,
    "absolute_risk": _absolute_risk,
    "outcomes_counted": _outcomes_counted,
    "gaps_shown": _gaps_shown,
    "baseline_by_exposure": lambda review: _baseline_by(review, "exposure"),
    "baseline_by_outcome": lambda review: _baseline_by(review, "outcome"),
    "interaction": lambda review: _has(review, "interaction", "subgroups"),
    "survey": lambda review: _has(review, "survey"),
    "quantiles": lambda review: _has(review, "quantiles"),
    "numbers_shaped": lambda review: _has(review, *_GROUPINGS),
    "exclusions": lambda review: any(
        step.op == "exclude" for done in review.steps for step in done.plan.spec.prepare
    ),
    "samples_counted": _samples_counted,
}
