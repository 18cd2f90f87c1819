"""Whether a sensitivity analysis agrees with the main result. Every conclusion says so if not."""

from stepstat.report import reading
from stepstat.report.prose.effects import Effect, of_last_model
from stepstat.report.prose.findings import Findings
from stepstat.schema.record import Prose, RunRecord


def differing(out: Findings, record: RunRecord) -> list[tuple[Effect, Effect]]:
    """Each main estimate, with a minor step's that answers the same question otherwise."""
    primary = [effect for each in reading.main(record) for effect in out.effects_of(*each)]
    found = []
    for step, result in reading.completed(record):
        # A step that was given the primary result has made the comparison itself.
        if step.critical or "primary" in step.inputs:
            continue
        pairs = _pairs(primary, out.effects_of(step, result))
        pair = next((pair for pair in pairs if pair[0].estimate.level and _is_alike(*pair)), None)
        if pair and _verdict(*pair) not in ("same", "both_unclear"):
            found.append(pair)
    return found


def agreement(out: Findings, primary: list[Effect], other: list[Effect]) -> Prose:
    """Where any of the comparisons that both make differs, the sentence is about that one."""
    pairs = _pairs(primary, other)
    pairs = [pair for pair in pairs if _is_alike(*pair)] or pairs
    if not pairs:
        return _of_tests(out, primary, other)
    differs = [pair for pair in pairs if _verdict(*pair) not in ("same", "both_unclear")]
    one, second = (differs or pairs)[0]
    # Its interval may be a credible one, which has no significance.
    if second.step.is_written and not (second.is_tested or differs):
        return []
    text = out.sentence(out.phrase(f"agreement_{_verdict(one, second)}"))
    is_one = len({(e.estimate.exposure, e.estimate.level) for e, _ in pairs}) == 1
    if is_one:
        return text
    if not differs:
        return out.sentence(out.phrase("agreement_all"))
    return out.opened(out.phrase("for_subject", subject=out.subject(second)), text)


def _of_tests(out: Findings, primary: list[Effect], other: list[Effect]) -> Prose:
    """Where either has only a test, there is no direction to compare."""
    for one in filter(_is_overall, primary):
        for second in filter(_is_overall, other):
            is_tested = one.is_tested and second.is_tested and not (one.measure and second.measure)
            if is_tested and _columns(one) == _columns(second):
                same = "both_clear" if one.significant else "both_unclear"
                differs = "gained" if second.significant else "lost"
                key = same if one.significant == second.significant else differs
                return out.sentence(out.phrase(f"agreement_{key}"))
    return []


def _is_overall(effect: Effect) -> bool:
    of = effect.estimate
    return of.role == "main" and of.hypothesis == "association" and of.modifier is None


def _pairs(primary: list[Effect], other: list[Effect]) -> list[tuple[Effect, Effect]]:
    return [
        (one, second)
        for one in _contrasts(primary)
        for second in _contrasts(other)
        if _is_same_question(one, second)
    ]


def _contrasts(effects: list[Effect]) -> list[Effect]:
    """But for those of a step about subgroups."""
    divided = {each.step.id for each in effects if each.estimate.modifier}
    return [each for each in of_last_model(effects) if each.measure and each.step.id not in divided]


def _columns(effect: Effect) -> tuple[str | None, ...]:
    return effect.estimate.exposure, effect.estimate.outcome, effect.estimate.versus


def _is_same_question(first: Effect, second: Effect) -> bool:
    one, other = first.estimate, second.estimate
    same_levels = {one.level, one.reference} == {other.level, other.reference}
    return same_levels and one.event == other.event and _columns(first) == _columns(second)


def _is_alike(first: Effect, second: Effect) -> bool:
    measures = {first.estimate.measure, second.estimate.measure}
    return len(measures) == 1 or measures == {"mean_diff", "coef"}


def _verdict(one: Effect, other: Effect) -> str:
    way = 1 if one.estimate.level == other.estimate.level else -1
    if _is_time_free(one) != _is_time_free(other):
        way = -way
    first, second = one.sign * _is_clear(one), way * other.sign * _is_clear(other)
    if first and second:
        return "same" if first == second else "opposed"
    return "lost" if first else "gained" if second else "both_unclear"


def _is_time_free(effect: Effect) -> bool:
    """More time free of an event is less of the event."""
    return effect.measure is not None and effect.measure.scale == "time"


def _is_clear(effect: Effect) -> bool:
    return effect.significant if effect.is_tested else bool(effect.clear_of_none)
