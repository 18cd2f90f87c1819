"""The tools for rates, against statsmodels and SciPy."""

from itertools import combinations

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy import stats
from statsmodels.stats import rates

from tests.catalogue.cohort import cohort
from tests.catalogue.offline import example_of
from tests.catalogue.tables.registry import table

thorough = pytest.mark.thorough


def facts_of(run, frame, spec):
    (step,) = run(frame, spec).analyses
    assert step.result, step.error
    return step.result.facts


def limits(facts, name, of=None):
    return [facts[name + end + (f"[{of}]" if of else "")] for end in ("", "_ci_low", "_ci_high")]


def exact(count, time):
    return np.array([count / time, *rates.confint_poisson(count, time, method="exact-c")])


def test_incidence_rates_are_per_person_year(facts_of_example):
    facts = facts_of_example("ST_INCIDENCE_RATE")
    sums = cohort().groupby("arm")[["died", "followup"]].sum() / [1, 12]
    (a, s), (b, t) = sums.loc["drug"], sums.loc["placebo"]
    assert limits(facts, "rate", "arm=drug") == pytest.approx(100 * exact(a, s))
    assert limits(facts, "rate") == pytest.approx(100 * exact(a + b, s + t))
    share = np.array([a / (a + b), *stats.binomtest(int(a), int(a + b)).proportion_ci()])
    assert limits(facts, "irr") == pytest.approx(share / (1 - share) * t / s)
    tails = [
        rates.test_poisson_2indep(a, s, b, t, method="exact-cond", alternative=side).pvalue
        for side in ("smaller", "larger")
    ]
    assert facts["p"] == pytest.approx(2 * min(tails))
    gap = rates.confint_poisson_2indep(
        a, s, b, t, method="mover", compare="diff", method_mover="exact-c"
    )
    assert limits(facts, "rate_diff") == pytest.approx(100 * np.array([a / s - b / t, *gap]))


@thorough
@pytest.mark.parametrize("counts", [[41, 15], [7, 0], [0, 0], [12, 0, 30]])
def test_a_row_may_hold_a_whole_groups_events(run, counts):
    wards = pd.DataFrame({"ward": list("abc"), "years": [2801, 1901, 950.5]})
    frame = wards.head(len(counts)).assign(falls=counts)
    spec = {"cases": "falls", "person_time": "years", "group": "ward", "rate_per": 100}
    facts = facts_of(run, frame, {"method": "ST_INCIDENCE_RATE", **spec})
    assert limits(facts, "rate", "ward=b") == pytest.approx(100 * exact(counts[1], 1901))
    if len(counts) > 2:
        expected = frame.years / frame.years.sum() * sum(counts)
        assert facts["global_p"] == pytest.approx(stats.chisquare(counts, expected).pvalue)


BY_RATES = {"reference_rate": "national_rate", "person_time": "population", "rate_per": 100000}


@pytest.mark.parametrize(
    "source", [BY_RATES, pytest.param({"expected": "expected"}, marks=thorough)]
)
def test_a_standardised_ratio_is_observed_over_expected(run, source):
    rows = table().query("year == 2006")
    spec = {"method": "ST_STANDARDISED_RATIO", "cases": "deaths", "group": "region", **source}
    facts = facts_of(run, rows, spec)
    seen, due = rows.query("region == 'coast'")[["deaths", "expected"]].sum()
    assert limits(facts, "sir", "region=coast") == pytest.approx(exact(seen, due))
    assert limits(facts, "sir") == pytest.approx(exact(rows.deaths.sum(), rows.expected.sum()))
    test = rates.test_poisson(seen, due, 1, method="exact-c")
    assert facts["p[region=coast]"] == pytest.approx(test.pvalue)


SEGI = [31, 43, 19, 7]
"""The published shares of ages 0-14, 15-44, 45-64 and 65 or more."""


def standardised(rows, weights):
    sums = rows.groupby("age_band")[["deaths", "population"]].sum()
    each = 1e5 * np.array(weights) / sum(weights) / sums.population
    rate, variance, most = each @ sums.deaths, each**2 @ sums.deaths, each.max()
    gamma = [(0.025, rate, variance), (0.975, rate + most, variance + most**2)]
    return [rate, *(stats.gamma.ppf(q, m**2 / v, scale=v / m) for q, m, v in gamma)], variance


@pytest.mark.parametrize(
    ("keys", "weights"),
    [
        ({"standard_population": "segi"}, SEGI),
        pytest.param({"standard_population": "europe_2013"}, [16, 38, 26.5, 19.5], marks=thorough),
        pytest.param({"standard": "national_rate"}, [30, 90, 600, 4000], marks=thorough),
        pytest.param({}, list(table().groupby("age_band").population.sum()), marks=thorough),
    ],
)
def test_direct_standardisation(run, keys, weights):
    spec = example_of("ST_STANDARDISED_RATE") | {"levels": ["coast", "inland"]}
    del spec["standard_population"]
    facts = facts_of(run, table(), spec | keys)
    (a, u), (b, v) = (standardised(rows, weights) for _, rows in table().groupby("region"))
    assert limits(facts, "standardised_rate", "region=coast") == pytest.approx(a)
    margin = stats.norm.ppf([0.5, 0.025, 0.975]) * np.sqrt(u / a[0] ** 2 + v / b[0] ** 2)
    assert limits(facts, "irr") == pytest.approx(a[0] / b[0] * np.exp(margin))


@thorough
@pytest.mark.parametrize(
    ("labels", "weights"),
    [
        (["<15", "15 to 44", "45–64 years", "≥65"], SEGI),
        (["0～", "15～", "45～", "65岁及以上"], SEGI),
        (["5-9", "10-14", "15-39", "40-44"], [10, 9, 37, 6]),
        (["<1", "1-4", "5-84", ">84"], [12, 87.5, 0.5]),
        (["0-14", "20-44", "45-64", "65+"], None),
        (["0-17", "18-44", "45-64", "65+"], None),
        (["0-14", "15-44", "45-62", "65+"], None),
        (["0-14", "15-44", "45+", "Total"], None),
    ],
)
def test_age_groups_are_read_as_written_or_refused(run, labels, weights):
    rows = table()
    rows["age_band"] = rows.age_band.map(dict(zip(rows.age_band.unique(), labels, strict=True)))
    spec = example_of("ST_STANDARDISED_RATE") | {"standard_population": "segi"}
    (step,) = run(rows, spec).analyses
    if weights is None:
        assert "cannot be matched" in str(step.error)
    else:
        found = [value for name, value in step.result.facts.items() if name.startswith("weight[")]
        assert found == pytest.approx(np.array(weights) / sum(weights))


def test_annual_change_finds_the_joinpoint(run):
    facts = facts_of(run, table(), example_of("ST_ANNUAL_CHANGE") | {"joinpoints": 2})
    sums = table().groupby(["region", "year"])[["deaths", "population"]].sum()

    def fitted(own, *columns):
        design = np.column_stack([np.ones(len(own)), *columns])
        return sm.WLS(np.log(own.deaths / own.population), design, own.deaths).fit()

    inland, coast = sums.loc["inland"], sums.loc["coast"]
    line = fitted(inland, inland.index)
    expected = np.expm1([line.params.iloc[1], *line.conf_int().iloc[1]])
    assert limits(facts, "apc", "region=inland") == pytest.approx(expected)

    years = coast.index.to_numpy()
    sets = [each for count in range(3) for each in combinations(years[3:-3], count)]
    fits = {
        each: fitted(coast, years, *(np.maximum(years - at, 0) for at in each))
        for each in sets
        if all(np.diff(each) > 2)
    }
    (join,) = min(fits, key=lambda each: 15 * np.log(fits[each].ssr) + 3 * len(each) * np.log(15))
    assert facts["year[region=coast|end=2]"] == join
    slope = fits[join,].params.iloc[1:].sum()
    rest = coast.drop(join)
    late = rest.index > join
    apart = fitted(rest, late, rest.index * ~late, rest.index * late)
    margin = stats.t.ppf([0.5, 0.025, 0.975], apart.df_resid) * apart.bse.iloc[3]
    assert limits(facts, "apc", "region=coast|period=2") == pytest.approx(np.expm1(slope + margin))
    ends = fits[join,].fittedvalues.iloc[[0, -1]]
    assert facts["aapc[region=coast]"] == pytest.approx(np.expm1(np.diff(ends)[0] / 14))


@thorough
def test_annual_change_of_given_rates_is_unweighted(run):
    rows = table().query("region == 'inland' and age_band == '65+'")
    rows = rows.assign(rate=(1e5 * rows.deaths / rows.population).round(1))
    facts = facts_of(run, rows, {"method": "ST_ANNUAL_CHANGE", "year": "year", "outcome": "rate"})
    line = stats.linregress(rows.year, np.log(rows.rate))
    assert [facts["apc"], facts["p"]] == pytest.approx([np.expm1(line.slope), line.pvalue])
