"""Comparisons and tests of distributions, against SciPy and statsmodels."""

from itertools import combinations, product

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from statsmodels.formula.api import ols
from statsmodels.stats.anova import anova_lm
from statsmodels.stats.contingency_tables import SquareTable, cochrans_q, mcnemar
from statsmodels.stats.diagnostic import lilliefors
from statsmodels.stats.multitest import multipletests

from tests.catalogue.cohort import cohort
from tests.catalogue.offline import example_of
from tests.catalogue.tables import table_for
from tests.catalogue.test_every_method import only_result

ROWS = cohort()
thorough = pytest.mark.thorough


@pytest.fixture
def facts_of(run, facts_of_example):
    def facts(code, rows=ROWS, **keys):
        spec = {"method": code, **keys}
        if spec == example_of(code) and rows.equals(table_for(code)):
            return facts_of_example(code)
        return only_result(run(rows, spec)).facts

    return facts


@pytest.fixture
def refusal_of(run):
    return lambda code, rows=ROWS, **spec: (
        run(rows, {"method": code, **spec}).steps[-1].error.message
    )


def assert_facts(facts, expected, rel=1e-6, abs=1e-9):
    assert {name: facts[name] for name in expected} == pytest.approx(expected, rel=rel, abs=abs)


def split(outcome, group, rows=ROWS):
    return [each.dropna().to_numpy() for _, each in rows.groupby(group)[outcome]]


def difference(of, estimate, low, high, p):
    names = ["mean_diff", "mean_diff_ci_low", "mean_diff_ci_high", "pair_p"]
    return {f"{n}[{of}]": v for n, v in zip(names, (estimate, low, high, p), strict=True)}


def contrast(of, fit, weights, tests=1):
    found = fit.t_test(weights)
    limits = found.conf_int(0.05 / tests)[0]
    return difference(of, found.effect[0], *limits, min(1, tests * float(found.pvalue)))


def test_variances(facts_of):
    drug, placebo = split("bp8", "arm")
    ratio, f = drug.var(ddof=1) / placebo.var(ddof=1), stats.f(len(drug) - 1, len(placebo) - 1)
    squares = (len(drug) - 1) * drug.var(ddof=1)
    expected = {
        "p": stats.levene(drug, placebo).pvalue,
        "statistic[levene_mean]": stats.levene(drug, placebo, center="mean").statistic,
        "p[bartlett]": stats.bartlett(drug, placebo).pvalue,
        "p[f]": 2 * min(f.cdf(ratio), f.sf(ratio)),
        "variance_ratio_ci_low": ratio / f.ppf(0.975),
        "sd_ci_high[drug]": np.sqrt(squares / stats.chi2.ppf(0.025, len(drug) - 1)),
    }
    assert_facts(facts_of("ST_VARIANCE", outcome="bp8", group="arm"), expected)


def test_normality_uses_all_of_each_variables_values(facts_of):
    facts = facts_of("ST_NORMALITY", variables=["creatinine", "age"], group="arm")
    for name in ("creatinine", "age"):
        values, of = split(name, "arm")[1], f"[{name}|placebo]"
        w, p = stats.shapiro(values)
        expected = {"n": len(values), "shapiro_w": w, "shapiro_p": p}
        d, p = lilliefors(values, pvalmethod="approx")
        expected |= {"lilliefors_d": d, "kurtosis": stats.kurtosis(values)}
        expected |= {"lilliefors_p": p} if p < 0.1 else {}
        assert_facts(facts, {key + of: value for key, value in expected.items()}, 1e-4)


@thorough
def test_a_large_sample_has_the_lilliefors_test(facts_of):
    values = np.random.default_rng(1).standard_t(12, 6000)
    facts = facts_of("ST_NORMALITY", pd.DataFrame({"x": values}), variables=["x"])
    assert_facts(facts, {"lilliefors_p[x]": lilliefors(values, pvalmethod="approx")[1]}, 1e-4)
    assert "shapiro_p[x]" not in facts


@pytest.mark.parametrize(
    ("factors", "join"),
    [
        (["site", "arm"], "*"),
        pytest.param(["site", "arm", "sex"], "*", marks=thorough),
        pytest.param(["site", "arm"], "+", marks=thorough),
    ],
)
def test_factorial_anova(facts_of, factors, join):
    spec = {"outcome": "bp8", "predictors": factors, "interactions": join == "*"}
    facts = facts_of("ST_FACTORIAL_ANOVA", **spec)
    fit = ols("bp8 ~ " + join.join(f"C({name}, Sum)" for name in factors), ROWS).fit()
    for term, row in anova_lm(fit, typ=3).iloc[1:-1].iterrows():
        of = term.replace("C(", "").replace(", Sum)", "")
        assert_facts(facts, {f"ss[{of}]": row.sum_sq, f"F[{of}]": row.F, f"p[{of}]": row["PR(>F)"]})

    design = pd.DataFrame(fit.model.exog).groupby([ROWS[name] for name in factors]).first()
    marginal = design.groupby(level=0).mean()
    weights = (marginal.loc["west"] - marginal.loc["east"]).to_numpy()
    assert_facts(facts, contrast("site|west-east", fit, weights, 3))
    if join == "*":
        place = ("placebo", "female")[: len(factors) - 1]
        east, north, west = (design.loc[(each, *place)].to_numpy() for each in marginal.index)
        of = ",".join(place)
        assert_facts(facts, contrast(f"site|west-north|{of}", fit, west - north, 3))
        simple = fit.f_test(np.array([north - east, west - east]))
        assert_facts(facts, {f"simple_p[site|{of}]": float(simple.pvalue)})
        assert_facts(facts, {f"emmean[north,{of}]": north @ fit.params})


def four_groups(means=(10, 10.5, 12.5, 13), sizes=(8, 11, 9, 14)):
    rng = np.random.default_rng(3)
    noise = [rng.normal(0, 2, size) for size in sizes]
    values = [each - each.mean() + mean for each, mean in zip(noise, means, strict=True)]
    return pd.DataFrame({"y": np.concatenate(values), "g": np.repeat(list("abcd"), sizes)}), values


def test_dunnett(facts_of):
    rows, (a, b, c, d) = four_groups()
    facts = facts_of("ST_POST_HOC", rows, outcome="y", group="g", procedure="dunnett", control="b")
    found = stats.dunnett(a, c, d, control=b, rng=1)
    for code, own, *rest in zip(
        "acd", (a, c, d), *found.confidence_interval(), found.pvalue, strict=True
    ):
        assert_facts(facts, difference(f"{code}-b", own.mean() - b.mean(), *rest), abs=5e-3)
        assert facts[f"pair_p[{code}-b]"] == pytest.approx(rest[-1], abs=5e-4)


@thorough
@pytest.mark.parametrize(
    "method", ["tukey", "games_howell", "lsd", "bonferroni", "sidak", "scheffe", "tamhane"]
)
def test_all_pairs_of_means(facts_of, method):
    rows, values = four_groups()
    facts = facts_of("ST_POST_HOC", rows, outcome="y", group="g", procedure=method)
    fit, weights = ols("y ~ 0 + g", rows).fit(), np.array([-1, 0, 1, 0])
    test, sidak = fit.t_test(weights), 1 - 0.95 ** (1 / 6)
    if method in ("tukey", "games_howell"):
        found = stats.tukey_hsd(*values, equal_var=method == "tukey")
        rest = [each[2, 0] for each in (*found.confidence_interval(), found.pvalue)]
    elif method == "tamhane":
        welch = stats.ttest_ind(values[2], values[0], equal_var=False)
        rest = [*welch.confidence_interval(1 - sidak), 1 - (1 - welch.pvalue) ** 6]
    elif method == "scheffe":
        f = stats.f(3, fit.df_resid)
        margin = np.sqrt(3 * f.ppf(0.95)) * test.sd.item()
        rest = [2.5 - margin, 2.5 + margin, f.sf(test.tvalue.item() ** 2 / 3)]
    else:
        p = float(test.pvalue)
        ways = {
            "lsd": (0.05, p),
            "bonferroni": (0.05 / 6, 6 * p),
            "sidak": (sidak, 1 - (1 - p) ** 6),
        }
        rest = [*test.conf_int(ways[method][0])[0], ways[method][1]]
    assert_facts(facts, difference("c-a", 2.5, *rest), 1e-4)


@thorough
def test_snk_stops_at_a_range_that_is_not_significant(facts_of):
    rows, _ = four_groups((10, 10.1, 12, 12.1), (10, 10, 10, 10))
    facts = facts_of("ST_POST_HOC", rows, outcome="y", group="g", procedure="snk")
    error = np.sqrt(ols("y ~ g", rows).fit().scale / 10)
    whole = stats.studentized_range.sf(2.1 / error, 4, 36)
    assert stats.studentized_range.sf(1.9 / error, 2, 36) < whole
    near = stats.studentized_range.sf(0.1 / error, 2, 36)
    assert_facts(facts, {"pair_p[d-a]": whole, "pair_p[c-b]": whole, "pair_p[b-a]": near}, 1e-4)


def rising_pairs(*samples):
    return sum((np.sign(b[:, None] - a) + 1).sum() / 2 for a, b in combinations(samples, 2))


def test_jonckheere_with_ties(facts_of):
    facts = facts_of("ST_JONCKHEERE", outcome="visits", group="dose")
    samples = split("visits", "dose")
    j, pairs = rising_pairs(*samples), sum(len(a) * len(b) for a, b in combinations(samples, 2))
    p = stats.kendalltau(ROWS.dose, ROWS.visits).pvalue
    assert_facts(facts, {"J": j, "p": p, "concordance": j / pairs})


@thorough
def test_jonckheere_is_exact_in_a_small_sample(facts_of, refusal_of):
    rows = pd.DataFrame({"y": [1.1, 3.2, 2.3, 6.4, 4.5, 5.6, 8.7, 7.8], "g": list("ccaaabbb")})
    facts = facts_of("ST_JONCKHEERE", rows, outcome="y", group="g", levels=list("cab"))
    a, b, c = split("y", "g", rows)
    assert_facts(facts, {"p": stats.permutation_test((c, a, b), rising_pairs).pvalue})
    assert "order" in refusal_of("ST_JONCKHEERE", outcome="bp8", group="site")


@pytest.mark.parametrize("size", [60, pytest.param(400, marks=thorough)])
def test_kolmogorov_smirnov(facts_of, size):
    rng = np.random.default_rng(5)
    rows = pd.DataFrame({"y": rng.normal(size=size), "g": rng.choice(["a", "b"], size)})
    a, b = split("y", "g", rows)
    d, p = stats.ks_2samp(a, b)
    if size > 200:
        p = stats.kstwobign.sf(d * np.sqrt(len(a) * len(b) / size))
    facts = facts_of("ST_KOLMOGOROV_SMIRNOV", rows, outcome="y", group="g")
    assert_facts(facts, {"D": d, "p": p}, 1e-4)


@pytest.mark.parametrize("is_long", [False, pytest.param(True, marks=thorough)])
def test_cochran_q(facts_of, is_long):
    rows, scans = table_for("ST_COCHRAN_Q"), ["ct", "mri", "ultrasound"]
    found = rows[scans] == "positive"
    if is_long:
        long = rows.melt("id", var_name="scan", value_name="result").sample(frac=1, random_state=1)
        facts = facts_of("ST_COCHRAN_Q", long, outcome="result", group="scan", subject="id")
    else:
        facts = facts_of("ST_COCHRAN_Q", rows, paired=scans)
    q = cochrans_q(found.astype(int))
    p = [mcnemar(pd.crosstab(found[a], found[b])).pvalue for a, b in combinations(scans, 2)]
    expected = {
        "Q": q.statistic,
        "p": q.pvalue,
        "pair_rd[mri-ct]": found.mri.mean() - found.ct.mean(),
    }
    assert_facts(facts, expected | {"adjusted_p[mri-ct]": multipletests(p, method="holm")[1][0]})


def test_symmetry(facts_of):
    counts = np.array([[20, 12, 0], [4, 30, 9], [0, 3, 22]])
    cells = list(product("abc", repeat=2))
    rows = pd.DataFrame(np.repeat(cells, counts.ravel(), axis=0), columns=["before", "after"])
    table = SquareTable(counts, shift_zeros=False)
    chi2, margins = table.symmetry().statistic, table.homogeneity()
    expected = {
        "chi2[bowker]": chi2,
        "p[bowker]": stats.chi2.sf(chi2, 2),
        "chi2[stuart_maxwell]": margins.statistic,
        "p[stuart_maxwell]": margins.pvalue,
        "share_diff[a]": 0.08,
    }
    assert_facts(facts_of("ST_SYMMETRY", rows, paired=["before", "after"]), expected)


def test_goodness_of_fit_follows_the_order_of_the_categories(facts_of):
    order = ["mixed", "basal", "luminal"]
    facts = facts_of("ST_GOODNESS_OF_FIT", outcome="subtype", categories=order, expected=[2, 1, 1])
    chi2, p = stats.chisquare(ROWS.subtype.value_counts()[order], [80, 40, 40])
    assert_facts(facts, {"chi2": chi2, "p": p})


@thorough
def test_goodness_of_fit_with_small_counts_and_an_empty_category(facts_of, refusal_of):
    rows = pd.DataFrame({"type": ["a"] * 9 + ["b"] * 3})
    spec = {"outcome": "type", "categories": list("abc"), "expected": [0.5, 0.3, 0.2]}
    tables = np.array([(a, b, 12 - a - b) for a in range(13) for b in range(13 - a)])
    chi2 = stats.chisquare(tables, [6, 3.6, 2.4], axis=1).statistic
    extreme = tables[chi2 >= stats.chisquare([9, 3, 0], [6, 3.6, 2.4]).statistic - 1e-9]
    exact = stats.multinomial.pmf(extreme, 12, spec["expected"]).sum()
    assert_facts(facts_of("ST_GOODNESS_OF_FIT", rows, **spec), {"p": exact}, abs=4e-3)
    facts = facts_of(
        "ST_GOODNESS_OF_FIT", rows, outcome="type", categories=["b", "a"], expected=[3, 1]
    )
    assert_facts(facts, {"p": stats.binomtest(3, 12, 0.75).pvalue})
    assert "add up" in refusal_of(
        "ST_GOODNESS_OF_FIT", rows, **spec | {"expected": [0.5, 0.3, 0.1]}
    )
    assert "also hold" in refusal_of(
        "ST_GOODNESS_OF_FIT", rows, **spec | {"categories": list("axc")}
    )


@pytest.mark.parametrize(
    ("keys", "pairs"),
    [
        ({}, ["ba", "ca", "cb"]),
        pytest.param({"control": "b", "adjustment": "bonferroni"}, ["ab", "cb"], marks=thorough),
    ],
)
def test_pairwise_proportions(facts_of, keys, pairs):
    counts = {"a": (30, 20), "b": (12, 38), "c": (1, 11)}
    cells = list(product(counts, ["yes", "no"]))
    rows = pd.DataFrame(np.repeat(cells, np.ravel([*counts.values()]), axis=0), columns=["g", "y"])
    facts = facts_of("ST_PAIRWISE_PROPORTIONS", rows, outcome="y", group="g", **keys)
    p = []
    for pair in pairs:
        table = [counts[each] for each in pair]
        pearson = stats.chi2_contingency(table, correction=False)
        p.append((stats.fisher_exact(table) if pearson.expected_freq.min() < 5 else pearson).pvalue)
    adjusted = multipletests(p, method=keys.get("adjustment", "holm"))[1]
    assert_facts(
        facts, {f"adjusted_p[{a}-{b}]": v for (a, b), v in zip(pairs, adjusted, strict=True)}
    )
    assert facts["pair_rd[c-b]"] == pytest.approx(1 / 12 - 12 / 50)
