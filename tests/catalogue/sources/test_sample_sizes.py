"""Each design's sample size, against statsmodels, a published figure or the textbook's formula."""

from math import ceil, exp, log, sqrt

import pytest
from scipy import stats
from statsmodels.stats.power import FTestAnovaPower, TTestIndPower
from statsmodels.stats.proportion import samplesize_confint_proportion

from stepstat.schema.errors import Refusal
from tests.catalogue.offline import plan_for
from tests.catalogue.tables import content_for, table_for
from tests.catalogue.test_every_method import assert_clean

CODE = "ST_SAMPLE_SIZE"
Z, Z80, Z90, Z95 = stats.norm.ppf([0.975, 0.8, 0.9, 0.95])
T = TTestIndPower()
MEANS = {"design": "two_means", "difference": 5, "sd": 10}
SHARES = {"design": "two_proportions", "proportion_1": 0.78, "proportion_2": 0.8}
HAZARDS = {"design": "survival", "hazard_ratio": 0.95, "event_probability": 0.4}
CLUSTERS = {"cluster_trial": True, "cluster_size": 20, "icc": 0.05}
BINORMAL = 1.414 * stats.norm.ppf(0.7)
AUC_VARIANCE = 0.0099 * exp(-(BINORMAL**2) / 2) * (5 * BINORMAL**2 + 8 + (BINORMAL**2 + 8) / 2)


def worse_by(margin, better):
    return {"hypothesis": "non_inferiority", "margin": margin, "better": better}


def each_group(effect, alpha=0.05, **more):
    return ceil(T.solve_power(effect, alpha=alpha, power=0.8, **more))


def margin_of_a_limit(n):
    return stats.t.isf(0.025, n - 1) * sqrt(1 / n + 1.96**2 / (2 * (n - 1)))


CASES = {
    # The example in the manual of PowerTOST's sampleN.TOST().
    "bioequivalence": ({"design": "bioequivalence", "cv": 0.3}, {"n_total": 40, "power": 0.815845}),
    "non-inferior means": (
        MEANS | {"difference": 1} | worse_by(5, "lower"),
        {"n_1": each_group(0.4, 0.025, alternative="larger")},
    ),
    "non-inferior proportions": (
        SHARES | worse_by(0.1, "higher"),
        {"n_1": ceil((Z + Z80) ** 2 * (0.78 * 0.22 + 0.16) / 0.08**2)},
    ),
    "non-inferior hazards": (
        HAZARDS | worse_by(1.3, "lower"),
        {"events": ceil(4 * (Z + Z80) ** 2 / log(1.3 / 0.95) ** 2)},
    ),
    "equivalent proportions": (
        SHARES | {"proportion_1": 0.8, "hypothesis": "equivalence", "margin": 0.1},
        {"n_1": ceil((Z95 + Z90) ** 2 * 0.32 / 0.1**2)},
    ),
    # Half of each period difference is compared between the sequences.
    "crossover": (
        {"design": "crossover", "difference": 4, "sd_within": 8},
        {"n_1": each_group(4 / (8 / sqrt(2)))},
    ),
    "repeated": (
        MEANS | {"design": "repeated_means", "measurements": 4, "within_correlation": 0.6},
        {"n_1": each_group(5 / sqrt(60 + 40 / 4))},
    ),
    # A t test of the clusters' means.
    "clusters": (
        MEANS | CLUSTERS | {"difference": 3, "dropout": 0.1},
        {"clusters_1": each_group(3 / sqrt(5 + 95 / 18))},
    ),
    "clusters of a given size": (
        SHARES | CLUSTERS | {"proportion_1": 0.65, "n": 480},
        {"power": T.power(0.15 / sqrt((0.65 * 0.35 + 0.16) / 2 * (0.05 + 0.95 / 20)), 12, 0.05)},
    ),
    "several means": (
        {"design": "several_means", "means": [10, 10, 16], "sd": 8, "n": 90},
        {"power": FTestAnovaPower().power(sqrt(8) / 8, 90, 0.05, 3)},
    ),
    "rates": (
        {"design": "two_rates", "rate_1": 0.6, "rate_2": 0.8, "years": 2, "dispersion": 0.5},
        {"n_1": ceil((Z + Z80) ** 2 * (1 / 1.2 + 1 / 1.6 + 1) / log(0.75) ** 2)},
    ),
    "paired proportions": (
        {"design": "paired_proportions", "first_only": 0.2, "second_only": 0.1},
        {"n_total": ceil((Z * sqrt(0.3) + Z80 * sqrt(0.29)) ** 2 / 0.01)},
    ),
    "area": (
        {"design": "auc", "auc": 0.7, "ratio": 0.5},
        {"n_1": ceil((Z * sqrt(0.0792 * 1.5) + Z80 * sqrt(AUC_VARIANCE)) ** 2 / 0.04)},
    ),
    "prevalence": (
        {"design": "one_proportion", "prevalence": 0.2, "half_width": 0.03},
        {"n_total": ceil(samplesize_confint_proportion(0.2, 0.03))},
    ),
    "mean": (
        {"design": "one_mean", "sd": 10, "n": 50, "dropout": 0.2},
        {"achieved_half_width": stats.t.interval(0.95, 39, scale=10 / sqrt(40))[1]},
    ),
    "accuracy": (
        {"design": "diagnostic", "sensitivity": 0.9, "specificity": 0.8}
        | {"prevalence": 0.25, "half_width": 0.05},
        {"n_total": ceil(samplesize_confint_proportion(0.9, 0.05) / 0.25)},
    ),
    # Where half are positive, kappa is twice the share that agree, less one.
    "kappa": (
        {"design": "kappa", "kappa": 0.6, "prevalence": 0.5, "half_width": 0.1},
        {"n_total": ceil(samplesize_confint_proportion(0.8, 0.05))},
    ),
    "reliability": (
        {"design": "icc", "icc": 0.8, "measurements": 2, "half_width": 0.1},
        {"n_total": ceil(8 * Z**2 * 0.2**2 * 1.8**2 / (2 * 0.2**2) + 1 + 5 * 0.8)},
    ),
    "agreement": (
        {"design": "limits_of_agreement", "sd": 3, "half_width": 1},
        {"n_total": next(n for n in range(3, 999) if 3 * margin_of_a_limit(n) <= 1)},
    ),
}
QUICK = ("bioequivalence",)


@pytest.mark.parametrize(
    "case",
    [pytest.param(each, marks=[pytest.mark.thorough] * (each not in QUICK)) for each in CASES],
)
def test_a_designs_size(run, case):
    keys, expected = CASES[case]
    (step,) = run(table_for(CODE).head(5), {"method": CODE} | keys).steps
    assert step.result, step.error
    assert_clean(step.result)
    assert {name: step.result.facts[name] for name in expected} == pytest.approx(expected, rel=1e-5)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("keys", "kind"),
    [
        (MEANS | worse_by(5, "lower"), "beyond_margin"),
        (SHARES | worse_by(0.02, "higher"), "beyond_margin"),
        (SHARES | worse_by(10, "higher"), "margin_is_share"),
        (HAZARDS | worse_by(0.8, "higher"), "margin_is_ratio"),
        (MEANS | CLUSTERS | {"n": 210}, "uneven"),
        (MEANS | CLUSTERS | {"n": 40}, "too_small"),
        ({"design": "several_means", "means": [4], "sd": 1}, "no_effect"),
        ({"design": "one_proportion", "prevalence": 0.2, "half_width": 5}, "too_wide"),
    ],
)
def test_a_study_that_cannot_be_sized_is_refused(run, keys, kind):
    error = run(table_for(CODE).head(5), {"method": CODE} | keys).steps[0].error
    assert (error.refusal, error.kind) == (True, kind)


@pytest.mark.parametrize(
    ("keys", "key"),
    [
        ({"design": "two_means", "difference": 5}, "sd"),
        ({"design": "correlation", "correlation": 0.3, "ratio": 2}, "ratio"),
        (MEANS | {"margin": 2}, "margin"),
        (MEANS | worse_by(2, "higher") | {"alpha": 0.025}, "alpha"),
        (HAZARDS | CLUSTERS, "cluster_trial"),
    ],
)
def test_a_missing_or_unused_input_is_refused_before_approval(keys, key):
    with pytest.raises(Refusal) as raised:
        plan_for(content_for(CODE), {"method": CODE} | keys)
    assert raised.value.problem.key == key
