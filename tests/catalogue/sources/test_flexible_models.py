"""Quantile, censored, zero-inflated and additive models, against statsmodels and SciPy."""

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import optimize, stats
from scipy.interpolate import CubicSpline
from statsmodels.base.model import GenericLikelihoodModel
from statsmodels.discrete.truncated_model import TruncatedLFPoisson

from tests.catalogue.cohort import cohort
from tests.catalogue.offline import example_of
from tests.catalogue.tables import admissions

thorough = pytest.mark.thorough


def facts_of(run, frame, code, **keys):
    (step,) = run(frame, example_of(code) | keys).analyses
    assert step.result, step.error
    return step.result.facts


def design(*columns):
    return np.column_stack([np.ones(len(columns[0])), *columns]).astype(float)


def assert_terms(facts, names, coef, se, prefix="", rel=1e-3):
    assert [facts[f"{prefix}coef[{name}]"] for name in names] == pytest.approx(coef, rel=rel)
    assert [facts[f"{prefix}se[{name}]"] for name in names] == pytest.approx(se, rel=rel)


@pytest.mark.parametrize("percentiles", [[50], pytest.param([25, 75], marks=thorough)])
def test_quantile_regression(run, facts_of_example, percentiles):
    rows, code = cohort(), "ST_QUANTILE_REGRESSION"
    is_example = percentiles == [50]
    facts = (
        facts_of_example(code) if is_example else facts_of(run, rows, code, percentiles=percentiles)
    )
    x, tau = design(rows.arm == "drug", rows.bp0), percentiles[-1] / 100

    def coef(at):
        return sm.QuantReg(rows.bp8.to_numpy(), x).fit(at, p_tol=1e-9, max_iter=5000).params

    z = stats.norm.ppf(tau)
    shape = 1.5 * stats.norm.pdf(z) ** 2 / (2 * z**2 + 1)
    width = (stats.norm.ppf(0.975) ** 2 * shape / len(x)) ** (1 / 3)
    density = np.maximum(2 * width / (x @ (coef(tau + width) - coef(tau - width))), 0)
    bread = np.linalg.inv(x.T * density @ x)
    se = np.sqrt(np.diag(tau * (1 - tau) * bread @ x.T @ x @ bread))
    prefix = "" if is_example else "q75_"
    assert_terms(facts, ["arm=drug", "bp0"], coef(tau)[1:], se[1:], prefix)


@pytest.mark.parametrize(
    "keys",
    [
        {},
        pytest.param({"upper_limit": 7}, marks=thorough),
        pytest.param({"upper_limit": 7, "lower_limit": None}, marks=thorough),
        pytest.param({"upper_limit": 7, "distribution": "lognormal"}, marks=thorough),
    ],
)
def test_tobit_regression_ignores_what_stands_for_a_censored_value(run, keys):
    rows = cohort()
    low, high = keys.get("lower_limit", 4) or -np.inf, keys.get("upper_limit", np.inf)
    zeroed = rows.assign(marker=rows.marker.mask(rows.marker < low, 0))
    facts = facts_of(run, zeroed, "ST_TOBIT", **keys)
    y = rows.marker.clip(low, high).to_numpy()
    y = np.log(y) if "distribution" in keys else y
    x = design(rows.response == "yes", rows.age - 60)
    sides = [rows.marker.to_numpy() <= low, rows.marker.to_numpy() >= high]

    class Tobit(GenericLikelihoodModel):
        def loglike(self, params):
            z = (y - x @ params[:-1]) / np.exp(params[-1])
            tails = [stats.norm.logcdf(z), stats.norm.logsf(z)]
            return np.select(sides, tails, stats.norm.logpdf(z) - params[-1]).sum()

    start = [*np.linalg.lstsq(x, y)[0], np.log(y.std())]
    fit = Tobit(y, x, extra_params_names=["log_sd"]).fit(start, method="newton", disp=0)
    assert_terms(facts, ["response=yes", "age"], fit.params[1:3], fit.bse[1:3])
    assert facts["sigma"] == pytest.approx(np.exp(fit.params[-1]), rel=1e-4)


def test_zero_inflated_negative_binomial_regression(run):
    rows = admissions.table()
    facts = facts_of(run, rows, "ST_ZERO_INFLATED", person_time="years", per={"age": 10})
    x = design(rows.arm == "drug", (rows.age - 60) / 10)
    model = sm.ZeroInflatedNegativeBinomialP(
        rows.admissions.to_numpy(), x, x, exposure=rows.years.to_numpy()
    )
    fit = model.fit([-1, 0, 0, 1, 0, 0, 0.3], maxiter=500, gtol=1e-8, disp=0)
    assert_terms(facts, ["arm=drug", "age"], fit.params[4:6], fit.bse[4:6])
    assert_terms(facts, ["arm=drug", "age"], fit.params[1:3], fit.bse[1:3], "zero_")
    assert facts["theta"] == pytest.approx(1 / fit.params[-1], rel=1e-3)


@thorough
def test_a_hurdle_gives_the_odds_of_a_zero(run):
    rows = admissions.table()
    keys = {"zeros": "hurdle", "distribution": "poisson", "zero_predictors": ["years", "arm"]}
    facts = facts_of(run, rows, "ST_ZERO_INFLATED", **keys)
    y = rows.admissions.to_numpy()
    zero = sm.Logit(y == 0, design(rows.arm == "drug", rows.years)).fit(disp=0)
    assert_terms(facts, ["arm=drug", "years"], zero.params[1:], zero.bse[1:], "zero_")
    x = design(rows.arm == "drug", rows.age - 60)
    count = TruncatedLFPoisson(y[y > 0], x[y > 0]).fit(method="newton", disp=0)
    assert_terms(facts, ["arm=drug", "age"], count.params[1:], count.bse[1:])


@pytest.mark.parametrize("binary", [False, pytest.param(True, marks=thorough)])
def test_an_additive_model_is_the_penalised_spline_that_reml_chooses(run, binary):
    rows = cohort()
    y = (rows.bp8 - rows.bp0 + 0.04 * (rows.age - 60) ** 2).round(1)
    y = (y > -4).astype(int) if binary else y
    facts = facts_of(run, rows.assign(y=y), "ST_ADDITIVE_MODEL", outcome="y", exposure="age")
    y, knots = y.to_numpy(), np.quantile(rows.age.unique(), np.linspace(0, 1, 10))
    basis = CubicSpline(knots, np.eye(10), bc_type="natural")
    x = np.column_stack([basis(rows.age), rows.arm == "drug"])
    grid, step = np.linspace(knots[0], knots[-1], 20001, retstep=True)
    penalty = np.pad(basis(grid, 2).T @ basis(grid, 2) * step, (0, 1))

    def fitted(log_lambda):
        """The REML score, the coefficients, their covariance and the effective parameters."""
        rough, coef = np.exp(log_lambda) * penalty, np.zeros(11)
        for _ in range(12 if binary else 1):
            mean = 1 / (1 + np.exp(-x @ coef)) if binary else x @ coef
            information = x.T * (mean * (1 - mean) if binary else 1) @ x
            coef += np.linalg.solve(information + rough, x.T @ (y - mean) - rough @ coef)
        inverse = np.linalg.inv(information + rough)
        edf, left = np.trace(inverse @ information), ((y - x @ coef) ** 2).sum()
        if binary:
            score = coef @ rough @ coef - 2 * stats.bernoulli.logpmf(y, mean).sum()
        else:
            score = (len(y) - 3) * np.log(left + coef @ rough @ coef)
        score -= np.linalg.slogdet(inverse)[1] + 8 * log_lambda
        return score, coef, inverse * (1 if binary else left / (len(y) - edf)), edf

    best = optimize.minimize_scalar(lambda at: fitted(at)[0], bounds=(0, 12)).x
    _, coef, covariance, edf = fitted(best)
    contrast = np.append(basis(rows.age.quantile(0.9)) - basis(rows.age.median()), 0)
    quantiles = stats.t.ppf([0.5, 0.025], np.inf if binary else len(y) - edf)
    expected = contrast @ coef + quantiles * np.sqrt(contrast @ covariance @ contrast)
    name, expected = ("or", np.exp(expected)) if binary else ("mean_diff", expected)
    assert [facts[f"{name}[p90]"], facts[f"{name}_ci_low[p90]"]] == pytest.approx(expected, 2e-3)
    assert facts["edf[age]"] == pytest.approx(edf - 2, rel=2e-3)
