"""Correlation, agreement, scales and clusters, against SciPy, statsmodels and NumPy."""

from itertools import combinations

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from pytest import approx
from scipy import optimize, stats
from scipy.cluster import hierarchy, vq
from scipy.spatial.distance import cdist
from statsmodels.multivariate.factor import Factor
from statsmodels.multivariate.factor_rotation import rotate_factors
from statsmodels.multivariate.pca import PCA
from statsmodels.stats.anova import anova_lm

from stepstat.data.ingest import ingest
from stepstat.dialogue.question import Unread, read_question
from tests.catalogue.cohort import cohort
from tests.catalogue.offline import example_of
from tests.catalogue.tables import content_for
from tests.catalogue.tables.questionnaire import table
from tests.report.studies import study
from tests.report.test_manuscript import Made

COHORT, ANSWERS = cohort(), table()
ITEMS = [f"q{number}" for number in range(1, 9)]
HALVES = [ITEMS[:4], ITEMS[4:]]
MARKERS = ["second_marker", "marker"]
Z = stats.norm.ppf(0.975)


def thorough(*values):
    return pytest.param(*values, marks=pytest.mark.thorough)


@pytest.fixture
def facts_of(run):
    def facts(frame, method, **keys):
        (step,) = run(frame, {"method": method, **keys}).analyses
        assert step.result, step.error
        return step.result.facts

    return facts


def interval(facts, name):
    return [facts[name + part] for part in ("", "_ci_low", "_ci_high")]


def fisher(value, variance):
    return np.tanh(np.arctanh(value) + Z * np.sqrt(variance) * np.array([0, -1, 1]))


def gradient(function, at):
    steps = 1e-6 * np.eye(len(at))
    return np.array([function(at + step) - function(at - step) for step in steps]) / 2e-6


def test_kendall_with_ties(facts_of):
    facts = facts_of(COHORT, "ST_KENDALL", variables=["grade", "dose"])
    expected = stats.kendalltau(COHORT.grade, COHORT.dose)
    assert [facts["tau"], facts["p"]] == approx([expected.statistic, expected.pvalue])
    a, b = (np.sign(np.subtract.outer(*[COHORT[c].to_numpy()] * 2)) for c in ("grade", "dose"))

    def tau(w):
        return w @ (a * b) @ w / np.sqrt((w @ a**2 @ w) * (w @ b**2 @ w))

    variance = (gradient(tau, np.ones(len(a))) ** 2).sum() / (1 - expected.statistic**2) ** 2
    limits = fisher(expected.statistic, variance)[1:]
    assert [facts["ci_low"], facts["ci_high"]] == approx(limits, rel=1e-5)


@pytest.mark.thorough
def test_kendall_is_exact_in_a_small_matrix(facts_of):
    rows = COHORT.drop_duplicates("age").drop_duplicates("marker").head(14)
    facts = facts_of(rows, "ST_KENDALL", variables=["marker", "second_marker", "age"])
    expected = stats.kendalltau(rows.marker, rows.age, method="exact")
    assert [facts["tau[marker|age]"], facts["p[marker|age]"]] == approx(list(expected))


@pytest.mark.parametrize("coefficient", ["pearson", thorough("spearman")])
def test_partial_correlation(facts_of, coefficient):
    keys = {"variables": ["bp0", "creatinine"], "predictors": ["age", "site"]}
    facts = facts_of(COHORT, "ST_PARTIAL_CORRELATION", coefficient=coefficient, **keys)
    rows = COHORT.dropna()
    if coefficient == "spearman":
        rows = rows[["bp0", "creatinine", "age"]].rank().assign(site=rows.site)
    fit = smf.ols("creatinine ~ bp0 + age + site", rows).fit()
    r = fit.tvalues["bp0"] / np.sqrt(fit.tvalues["bp0"] ** 2 + fit.df_resid)
    variance = (1 + (coefficient == "spearman") * r**2 / 2) / (fit.df_resid - 1)
    assert interval(facts, "r") == approx(fisher(r, variance))
    assert [facts["p"], facts["df"]] == approx([fit.pvalues["bp0"], fit.df_resid])
    assert facts["crude_r"] == approx(rows.bp0.corr(rows.creatinine))


def test_concordance(facts_of_example):
    facts = facts_of_example("ST_CONCORDANCE")
    (a, c), (_, b) = np.cov(COHORT.marker, COHORT.second_marker, ddof=0)
    moments = np.array([(COHORT.marker - COHORT.second_marker).mean(), a, b, c])

    def ccc(m):
        return 2 * m[3] / (m[1] + m[2] + m[0] ** 2)

    # The moments' covariance in normal data.
    spread = [
        [a + b - 2 * c, 0, 0, 0],
        [0, 2 * a * a, 2 * c * c, 2 * a * c],
        [0, 2 * c * c, 2 * b * b, 2 * b * c],
        [0, 2 * a * c, 2 * b * c, a * b + c * c],
    ]
    slope = gradient(lambda m: np.arctanh(ccc(m)), moments)
    variance = slope @ spread @ slope / (len(COHORT) - 2)
    assert interval(facts, "ccc") == approx(fisher(ccc(moments), variance), rel=1e-6)


def test_passing_bablok_with_tied_readings(facts_of):
    tenths = (10 * COHORT[MARKERS].head(60)).round()
    facts = facts_of(tenths / 10, "ST_METHOD_COMPARISON", variables=MARKERS)
    steps = [b - a for a, b in combinations(tenths.to_numpy(), 2)]
    slopes = np.sort([dy / dx if dx else np.inf * dy for dy, dx in steps if dy != -dx])
    count, offset, n = len(slopes), (slopes < -1).sum(), len(tenths)
    low = round((count - Z * np.sqrt(n * (n - 1) * (2 * n + 5) / 18)) / 2)
    middle = slopes[[(count - 1) // 2 + offset, count // 2 + offset]].mean()
    slope = [middle, slopes[low - 1 + offset], slopes[count - low + offset]]
    y, x = tenths.to_numpy().T / 10
    assert interval(facts, "slope") == approx(slope)
    assert interval(facts, "intercept") == approx(
        [np.median(y - slope[at] * x) for at in (0, 2, 1)]
    )


@pytest.mark.thorough
def test_deming(facts_of):
    keys = {"variables": MARKERS, "regression": "deming", "error_ratio": 0.25}
    facts = facts_of(COHORT, "ST_METHOD_COMPARISON", **keys)
    values = COHORT[MARKERS].to_numpy()

    def line(rows):
        # The new method's error has twice the SD, so halving it makes the errors equal.
        rise, across = np.linalg.svd((rows - rows.mean(0)) / [2, 1], full_matrices=False)[2][0]
        slope = 2 * rise / across
        return np.array([rows[:, 0].mean() - slope * rows[:, 1].mean(), slope])

    n, whole = len(values), line(values)
    pseudo = [n * whole - (n - 1) * line(np.delete(values, at, 0)) for at in range(n)]
    margins = stats.t.ppf(0.975, n - 2) * stats.sem(pseudo)
    for name, value, margin in zip(["intercept", "slope"], whole, margins, strict=True):
        assert interval(facts, name) == approx([value, value - margin, value + margin])


def test_cronbach_with_a_reversed_item(facts_of):
    rows = ANSWERS.head(50)
    keys = {"subscales": HALVES, "reverse": ["q2"], "scored": {"from": 1, "to": 5}}
    facts = facts_of(rows.assign(q2=6 - rows.q2), "ST_CRONBACH", **keys)

    def alpha(items):
        terms = anova_lm(smf.ols("value ~ id + variable", rows.melt("id", items)).fit())
        quantiles = stats.f.ppf([0.975, 0.025], terms.df["id"], terms.df["Residual"])
        return 1 - np.array([1, *quantiles]) / terms.F["id"]

    assert interval(facts, "alpha") == approx(alpha(ITEMS))
    assert facts["alpha[2]"] == approx(alpha(HALVES[1])[0])
    assert facts["alpha_without[q1|1]"] == approx(alpha(HALVES[0][1:])[0])
    assert facts["item_rest_r[q2]"] == approx(rows.q2.corr(rows.total - rows.q2))
    assert facts["total_mean"] == approx(rows.total.mean())


@pytest.mark.thorough
def test_an_item_that_was_not_reversed_and_a_code_for_missing_are_named(run):
    spec = {"method": "ST_CRONBACH", "variables": HALVES[0], "scored": {"from": 1, "to": 5}}
    (step,) = run(ANSWERS.assign(q1=6 - ANSWERS.q1), spec).analyses
    (opposed,) = [each for each in step.result.warnings if each.code == "opposed"]
    assert opposed.remedies[0].edit == {"reverse": ["q1"]}
    (step,) = run(ANSWERS.assign(q3=ANSWERS.q3.mask(ANSWERS.index == 3, 6)), spec).analyses
    assert step.error.refusal and "q3" in str(step.error)


def assert_loadings(facts, unrotated, rotation):
    lengths = np.linalg.norm(unrotated, axis=1, keepdims=True)
    method = {"varimax": ["varimax"], "oblimin": ["oblimin", 0, "oblique"]}[rotation]
    expected = rotate_factors(unrotated / lengths, *method)[0] * lengths
    expected *= np.sign(expected.sum(axis=0))
    found = np.array([[facts[f"loading[{item}|{at}]"] for at in (1, 2)] for item in ITEMS])
    assert found[:, found[0].argsort()] == approx(expected[:, expected[0].argsort()], abs=5e-4)
    assert facts["variance_explained"] == approx((lengths**2).mean(), abs=1e-4)
    assert facts["retained"] == 2


def test_principal_components(facts_of):
    facts = facts_of(ANSWERS, "ST_PRINCIPAL_COMPONENTS", variables=ITEMS, rotation="varimax")
    fit = PCA(ANSWERS[ITEMS].to_numpy(float))
    values = fit.eigenvals / len(ANSWERS)
    assert [facts[f"eigenvalue[{at}]"] for at in range(1, 9)] == approx(values)
    assert_loadings(facts, (fit.loadings * np.sqrt(values))[:, :2], "varimax")
    r = ANSWERS[ITEMS].corr().to_numpy()
    inverse = np.linalg.inv(r)
    partial = inverse / np.sqrt(np.outer(*[inverse.diagonal()] * 2))
    plain, held = ((np.triu(each, 1) ** 2).sum() for each in (r, partial))
    assert facts["kmo"] == approx(plain / (plain + held))
    assert facts["bartlett_chi_square"] == approx(-(len(ANSWERS) - 4.5) * np.log(values).sum())


@pytest.mark.parametrize(
    ("extraction", "method"), [("principal_axis", "pa"), thorough("maximum_likelihood", "ml")]
)
def test_factor_analysis(facts_of, extraction, method):
    facts = facts_of(ANSWERS, "ST_FACTOR_ANALYSIS", variables=ITEMS, extraction=extraction)
    fit = Factor(ANSWERS[ITEMS].astype(float), 2, method=method).fit(maxiter=500)
    assert_loadings(facts, np.real(np.asarray(fit.loadings)), "oblimin")


def test_confirmatory_factors(facts_of_example):
    facts = facts_of_example("ST_CONFIRMATORY_FACTORS")
    r, n = ANSWERS[ITEMS].corr().to_numpy(), len(ANSWERS)

    def implied(at):
        between = np.kron([[1, at[16]], [at[16], 1]], np.ones((4, 4)))
        return np.outer(at[:8], at[:8]) * between + np.diag(at[8:16])

    def discrepancy(at):
        ratio = np.linalg.solve(implied(at), r)
        return np.trace(ratio) - np.linalg.slogdet(ratio)[1] - 8

    bounds = [(0.05, 0.95)] * 17
    fit = optimize.minimize(discrepancy, np.full(17, 0.5), bounds=bounds, tol=1e-14)
    chi, null, loadings = n * fit.fun, -n * np.linalg.slogdet(r)[1], fit.x[:8]
    excess, common = max(chi - 19, 0), loadings[:4].sum() ** 2
    expected = {
        "chi_square": chi,
        "df": 19,
        "cfi": 1 - excess / (null - 28),
        "tli": (null / 28 - chi / 19) / (null / 28 - 1),
        "rmsea": np.sqrt(excess / (19 * n)),
        "srmr": np.sqrt((np.triu(r - implied(fit.x)) ** 2).sum() / 36),
        "correlation[1|2]": fit.x[16],
        "ave[2]": (loadings[4:] ** 2).mean(),
        "composite_reliability[1]": common / (common + fit.x[8:12].sum()),
    } | {f"loading[{item}]": value for item, value in zip(ITEMS, loadings, strict=True)}
    assert {name: facts[name] for name in expected} == approx(expected, abs=1e-4)


@pytest.mark.thorough
@pytest.mark.parametrize("estimator", ["mlr", "wlsmv"])
def test_other_estimators_recover_the_simulated_structure(facts_of, estimator):
    keys = {"subscales": HALVES, "estimator": estimator}
    facts = facts_of(table(4000), "ST_CONFIRMATORY_FACTORS", **keys)
    assert facts["correlation[1|2]"] == approx(0.4, abs=0.04)
    # Only the ordinal model undoes the loss from scoring in five steps.
    assert (facts["loading[q1]"] == approx(0.85, abs=0.02)) == (estimator == "wlsmv")


@pytest.mark.parametrize("algorithm", ["kmeans", thorough("ward")])
def test_clustering(facts_of, algorithm):
    centres = np.array([[0, 0], [5, 0], [2, 5]])
    noise = np.random.default_rng(3).normal(size=(90, 2))
    rows = pd.DataFrame(
        (centres.repeat([40, 30, 20], axis=0) + noise) * [1, 50], columns=["a", "b"]
    )
    facts = facts_of(rows, "ST_CLUSTERING", variables=["a", "b"], algorithm=algorithm)
    points = stats.zscore(rows.to_numpy())
    if algorithm == "ward":
        groups = hierarchy.fcluster(hierarchy.ward(points), 3, "maxclust") - 1
    else:
        groups = vq.vq(points, vq.kmeans(points, 3, rng=1)[0])[0]
    sizes, own = np.bincount(groups), np.eye(3)[groups]
    means = cdist(points, points) @ own / (sizes - own)
    near, far = means[own == 1], np.where(own, np.inf, means).min(axis=1)
    assert [facts[f"size[{at}]"] for at in (1, 2, 3)] == sorted(sizes, reverse=True)
    assert facts["silhouette"] == approx(((far - near) / np.maximum(far, near)).mean())
    assert facts["mean[b|1]"] == approx(rows.b[groups == sizes.argmax()].mean())


@pytest.mark.thorough
def test_too_many_factors_are_refused(run):
    (step,) = run(ANSWERS, {"method": "ST_FACTOR_ANALYSIS", "variables": ITEMS, "factors": 4}).steps
    assert step.error.refusal and step.error.remedies[0].edit["factors"] == 3


@pytest.mark.parametrize("items", ["q1 to q8", "q1-q8", "q1～q8", "q1, q2至q8", "q1 through q8"])
def test_a_run_of_items_is_not_read_as_its_two_ends(items):
    profile = ingest(content_for("ST_CRONBACH"), "data.csv")[1]
    with pytest.raises(Unread):
        read_question(f"Cronbach's alpha of {items}", profile, {})


@pytest.mark.thorough
def test_a_scales_manuscript_is_headed_by_the_flow(run):
    record = run(ANSWERS, example_of("FLOW_SCALE_VALIDATION"))
    made = Made(study((record, "primary"), design="cross_sectional"))
    assert "alpha for the 8 items" in made.section("Validation of a scale")
