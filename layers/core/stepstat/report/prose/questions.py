"""What a step related to what, for a manuscript's Methods."""

from stepstat.report.prose.effects import Effect, grouped, of_last_model
from stepstat.report.prose.findings import Findings
from stepstat.report.prose.sentences import strata_of
from stepstat.schema.plan import Step
from stepstat.schema.record import Prose
from stepstat.schema.result import StepResult

MOST_REPEATED = 3
"""A longer list of covariates is not given twice running."""


def asked(out: Findings, step: Step, result: StepResult, last: list[str] | None = None) -> Prose:
    """`last` holds the covariates that were listed last, and is kept up to date."""
    effects = of_last_model(out.of_the_question(out.effects_of(step, result)))
    effects = [each for each in effects if each.is_named]
    if not effects:
        return []
    lead = next((each for each in effects if each.measure), effects[0])
    of = lead.estimate
    exposures = list(dict.fromkeys(each.estimate.exposure for each in effects))
    modifiers = list(dict.fromkeys(filter(None, (each.estimate.modifier for each in effects))))
    is_one_event = len({each.estimate.event for each in effects}) == 1
    outcome = out.outcome(lead) if is_one_event else out.nouns([of.outcome])
    if step.params.get("time") and of.event and of.measure != "irr":
        outcome = out.phrase("time_to", outcome=outcome)
    is_sampled = lead.design == "case_control" and of.event
    # Written code does not say whether it compared proportions or times.
    is_plain = not (of.paired or is_sampled or step.is_written)
    if of.versus:
        clause = out.phrase("asked_columns", columns=out.nouns([of.outcome, of.versus]))
    elif len(exposures) == 1 and _is_one_comparison(effects) and is_plain:
        if of.event and not step.params.get("time"):
            outcome = out.phrase("frequency_of", outcome=outcome)
        groups = [out.group(lead, of.level), out.group(lead, of.reference)]
        second = out.who(groups[1], again=bool(groups[0].tail))
        clause = out.phrase("asked_groups", outcome=outcome, first=groups[0].name, second=second)
    else:
        key = "asked_one" if len(exposures) == 1 else "asked_several"
        clause = out.phrase(key, outcome=outcome, exposures=out.nouns(exposures))
    parts = [clause]
    if modifiers:
        parts.append(out.phrase("asked_within", columns=out.nouns(modifiers)))
    named = [*exposures, *modifiers, *strata_of(step)]
    covariates = [name for name in of.adjustment if name not in named]
    if len(exposures) > 1 and of.adjustment:
        parts.append(out.phrase("asked_mutually"))
    if covariates:
        is_repeat = covariates == last and len(covariates) > MOST_REPEATED
        columns = out.phrase("same_covariates") if is_repeat else out.nouns(covariates)
        how = step.params.get("approach", "matching") if lead.is_balanced else "adjusted"
        parts.append(out.phrase(f"asked_{how}", columns=columns))
    if last is not None:
        last[:] = covariates
    own = [step.title.to(out.language)] if step.is_written else None
    if variants := own or out.variants(step):
        parts.append(out.phrase("asked_variant", variants=variants))
    parts.append(out.landmark(step, "asked_landmark"))
    return out.for_subset(out.sentence(out.listed(parts, "comma_clause", "comma_clause")))


def _is_one_comparison(effects: list[Effect]) -> bool:
    compared = grouped(
        (each for each in effects if each.measure), lambda of: (of.level, of.reference)
    )
    return len(compared) == 1 and compared[0][0].estimate.level is not None
