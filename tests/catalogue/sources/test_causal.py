"""The methods for causal questions, against statsmodels and formulas written in NumPy."""

import numpy as np
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import optimize, special, stats
from statsmodels.sandbox.regression.gmm import IV2SLS
from statsmodels.tools.numdiff import approx_fprime
from statsmodels.treatment.treatment_effects import TreatmentEffect

from tests.catalogue.offline import example_of
from tests.catalogue.tables import table_for
from tests.datasets import dataset

MEDIATION, ROBUST, FRACTION = "ST_MEDIATION", "ST_DOUBLY_ROBUST", "ST_ATTRIBUTABLE_FRACTION"
DIFFERENCES, SERIES = "ST_DIFFERENCE_IN_DIFFERENCES", "ST_INTERRUPTED_TIME_SERIES"
INSTRUMENT = "ST_INSTRUMENTAL_VARIABLE"
Z = stats.norm.ppf(0.975)
thorough = pytest.mark.thorough


@pytest.fixture
def step_of(run):
    def step(code, rows=None, **keys):
        spec = {key: each for key, each in (example_of(code) | keys).items() if each is not None}
        return run(table_for(code) if rows is None else rows, spec).steps[-1]

    return step


@pytest.fixture
def facts_of(step_of):
    def facts(*given, **keys):
        step = step_of(*given, **keys)
        assert step.result, step.error
        return step.result.facts

    return facts


def assert_interval(facts, name, value, margin, scale=lambda each: each, rel=1e-5):
    low, high = sorted([scale(value - margin), scale(value + margin)])
    found = [facts[name + end] for end in ("", "_ci_low", "_ci_high")]
    assert found == pytest.approx([scale(value), low, high], rel=rel)


def cohort():
    rows = table_for(ROBUST)
    return rows.assign(x=(rows.arm == "drug") * 1, y=(rows.response == "yes") * 1)


def test_mediation_gives_the_reference_values_of_the_jobs_study(facts_of):
    roles = {"outcome": "depress2", "exposure": "treat", "mediator": "job_seek"}
    covariates = ["depress1", "econ_hard", "sex", "age"]
    rows = dataset("jobs")[[*roles.values(), *covariates]]
    facts = facts_of(MEDIATION, rows, **roles, predictors=covariates, ci="sobel")
    expected = {
        "n_used": 899,
        "indirect": -0.010854853970265857,
        "indirect_ci_low": -0.02901663796637749,
        "indirect_ci_high": 0.007306930025845775,
        "direct": -0.03544586642810167,
        "total": -0.04630072039836753,
        "proportion_mediated": 0.23444244229618028,
    }
    assert {name: facts[name] for name in expected} == pytest.approx(expected, rel=1e-6)


def test_the_bootstrap_of_the_indirect_effect(facts_of_example):
    facts, rows = facts_of_example(MEDIATION), cohort()
    table = sm.add_constant(rows[["x", "bp0", "bp4", "bp8"]]).to_numpy()

    def product(own):
        first, second = (np.linalg.lstsq(own[:, :at], own[:, at])[0] for at in (3, 4))
        return first[1] * second[3]

    draws = np.random.default_rng(1).integers(0, len(rows), (2000, len(rows)))
    limits = np.quantile([product(table[at]) for at in draws], [0.025, 0.975])
    assert facts["indirect"] == pytest.approx(product(table))
    found = [facts["indirect_ci_low"], facts["indirect_ci_high"]]
    assert found == pytest.approx(limits, abs=0.1 * np.ptp(limits))
    total = smf.ols("bp8 ~ x + bp0", rows).fit()
    assert_interval(facts, "total", total.params["x"], np.ptp(total.conf_int().loc["x"]) / 2)


@thorough
@pytest.mark.parametrize("mediator", ["marker", "rapid_test"])
def test_natural_effects_on_a_risk_with_an_interaction(facts_of, mediator):
    rows, is_binary = cohort(), mediator == "rapid_test"
    rows["m"] = (rows.rapid_test == "positive") * 1 if is_binary else rows.marker
    first = (smf.logit if is_binary else smf.ols)("m ~ x + age", rows).fit(disp=0)
    second = smf.logit("y ~ x * m + age", rows).fit(disp=0)

    def risk(x, for_mediator):
        centre = first.predict(rows.assign(x=for_mediator))
        if is_binary:
            values = [(1, centre), (0, 1 - centre)]
        else:
            nodes, weights = special.roots_hermitenorm(30)
            shifts = zip(nodes * first.scale**0.5, weights / weights.sum(), strict=True)
            values = [(centre + shift, weight) for shift, weight in shifts]
        return sum(share * second.predict(rows.assign(x=x, m=m)) for m, share in values).mean()

    keys = {"outcome": "response", "mediator": mediator, "predictors": ["age"]}
    facts = facts_of(MEDIATION, **keys, interacting=True, resamples=100)
    indirect = (risk(1, 1) - risk(1, 0) + risk(0, 1) - risk(0, 0)) / 2
    assert facts["indirect"] == pytest.approx(indirect, rel=1e-4)
    assert facts["total"] == pytest.approx(risk(1, 1) - risk(0, 0), rel=1e-4)


@thorough
@pytest.mark.parametrize("ci", ["sobel", "bootstrap"])
def test_mediation_follows_the_exposures_unit_and_not_the_mediators(facts_of, ci):
    rows = cohort()
    facts = facts_of(MEDIATION, exposure="age", per={"age": 10, "bp4": "sd"}, ci=ci)
    first = smf.ols("bp4 ~ age + bp0", rows).fit().params
    second = smf.ols("bp8 ~ age + bp4 + bp0", rows).fit().params
    assert facts["indirect"] == pytest.approx(10 * first["age"] * second["bp4"])
    assert facts["direct"] == pytest.approx(10 * second["age"])


def test_doubly_robust_risks_solve_the_stacked_equations(facts_of_example):
    rows = cohort()
    x, y = rows.x.to_numpy(), rows.y.to_numpy()
    design = np.c_[np.ones(len(x)), stats.zscore(rows.age), rows.sex == "male"]

    def equations(theta):
        score, treated, control = special.expit(theta[:9].reshape(3, 3) @ design.T)
        residuals = (x - score, x * (y - treated), (1 - x) * (y - control))
        return np.c_[
            *(design * each[:, None] for each in residuals),
            treated + residuals[1] / score - theta[9],
            control + residuals[2] / (1 - score) - theta[10],
        ]

    theta = optimize.fsolve(lambda each: equations(each).sum(0), np.zeros(11))
    bread = approx_fprime(theta, lambda each: equations(each).sum(0), centered=True)
    influence = np.linalg.solve(bread, equations(theta).T)[9:]
    (first, second), facts = theta[9:], facts_of_example(ROBUST)
    assert_interval(facts, "rd", first - second, Z * np.linalg.norm([1, -1] @ influence))
    error = np.linalg.norm([1 / first, -1 / second] @ influence)
    assert_interval(facts, "rr", np.log(first / second), Z * error, np.exp)


@thorough
def test_a_doubly_robust_mean_difference(facts_of):
    rows = cohort()
    scores = smf.logit("x ~ age + sex", rows).fit(disp=0)
    model = TreatmentEffect(smf.ols("bp8 ~ age + sex", rows), rows.x.to_numpy(), scores)
    expected = model.aipw()
    facts = facts_of(ROBUST, outcome="bp8")
    assert_interval(facts, "mean_diff", expected.effect[0], Z * expected.sd[0], rel=1e-3)


@thorough
def test_overlap_weights_balance_the_confounders_exactly(facts_of):
    rows = cohort()
    score = smf.logit("x ~ age + sex + site", rows).fit(disp=0).predict()
    fit = smf.wls("y ~ x", rows, weights=abs(rows.x - score)).fit(cov_type="HC0")
    facts = facts_of("ST_PROPENSITY", approach="overlap")
    assert_interval(facts, "rd", fit.params["x"], Z * fit.bse["x"])
    assert facts["smd_after[age]"] == pytest.approx(0, abs=1e-6)


def hospitals():
    rows = table_for(DIFFERENCES)
    return rows.assign(on=(rows.programme == "programme") * (rows.year >= 2019) * 1)


def test_difference_in_differences_with_the_jackknife_over_clusters(facts_of_example):
    rows = hospitals()

    def effect(own):
        return smf.ols("stay ~ on + programme + C(year)", own).fit().params["on"]

    shifts = [effect(rows[rows.hospital != each]) - effect(rows) for each in set(rows.hospital)]
    margin = stats.t.ppf(0.975, 11) * np.sqrt(11 / 12) * np.linalg.norm(shifts)
    assert_interval(facts_of_example(DIFFERENCES), "mean_diff", effect(rows), margin)


@thorough
def test_difference_in_differences_of_risks_and_its_earlier_trends(facts_of):
    rows = hospitals().assign(y=lambda own: (own.readmitted == "yes") * 1)
    facts = facts_of(DIFFERENCES, outcome="readmitted", predictors=["age"], cluster=None)
    robust = {"cov_type": "HC3", "use_t": True}
    fit = smf.ols("y ~ on + programme + C(year) + age", rows).fit(**robust)
    assert_interval(facts, "rd", fit.params["on"], np.ptp(fit.conf_int().loc["on"]) / 2)
    study = smf.ols("y ~ programme * C(year, Treatment(2018)) + age", rows).fit(**robust)
    leads = study.params.index.str.contains(":.*201[67]")
    assert facts["parallel_trends_p"] == pytest.approx(study.f_test(np.eye(13)[leads]).pvalue)


@thorough
def test_two_named_periods_are_not_ordered_by_their_spelling(facts_of):
    rows = hospitals().assign(phase=lambda own: np.where(own.year < 2019, "before", "after"))
    facts = facts_of(DIFFERENCES, rows, period="phase", first_period="after")
    means = rows.groupby(["programme", "phase"]).stay.mean()
    change = means[:, "after"] - means[:, "before"]
    assert facts["mean_diff"] == pytest.approx(change["programme"] - change["control"])


def segments(rows):
    time = rows.month.to_numpy() - 25
    return np.c_[np.ones(len(time)), time, time >= 0, np.maximum(time, 0)]


def assert_segments(facts, fit, scale=lambda each: each, rel=1e-5):
    margins = stats.t.ppf(0.975, fit.df_resid) * np.asarray(fit.bse)
    for at, name in enumerate(["slope_before", "level_change", "slope_change"], 1):
        assert_interval(facts, name, np.asarray(fit.params)[at], margins[at], scale, rel)


def autoregressive_fit(rows):
    design, y = segments(rows), rows.prescribing.to_numpy()
    lags = np.abs(design[:, [1]] - design[:, 1])

    def criterion(rho):
        fit = sm.GLS(y, design, rho**lags).fit()
        sizes = np.linalg.slogdet(rho**lags)[1] - np.linalg.slogdet(fit.normalized_cov_params)[1]
        return sizes + fit.df_resid * np.log(fit.ssr)

    rho = optimize.minimize_scalar(criterion, bounds=(-0.99, 0.99), options={"xatol": 1e-9}).x
    return sm.GLS(y, design, rho**lags).fit()


def test_a_series_with_autoregressive_errors(facts_of_example):
    assert_segments(facts_of_example(SERIES), autoregressive_fit(table_for(SERIES)), rel=1e-3)


@thorough
def test_a_series_of_dates_with_gaps(facts_of):
    rows = table_for(SERIES).drop([5, 6, 30])
    facts = facts_of(SERIES, rows, period="date", first_period="2020-01-01")
    assert_segments(facts, autoregressive_fit(rows), rel=1e-3)


@thorough
def test_a_series_with_newey_west_errors(facts_of):
    rows, lagged = table_for(SERIES), {"maxlags": 2, "use_correction": True}
    fit = sm.OLS(rows.prescribing, segments(rows)).fit(cov_type="HAC", cov_kwds=lagged)
    assert_segments(facts_of(SERIES, lag=2), fit)


@thorough
def test_a_seasonal_series_of_counts(facts_of):
    rows = table_for(SERIES)
    angles = np.outer(rows.month, [1, 2]) * 2 * np.pi / 12
    design = np.c_[segments(rows), np.sin(angles), np.cos(angles)]
    model = sm.GLM(rows.infections, design, sm.families.Poisson(), exposure=rows.bed_days)
    facts = facts_of(SERIES, outcome="infections", person_time="bed_days", season=12)
    assert_segments(facts, model.fit(scale="X2"), np.exp)


@thorough
def test_months_coded_with_their_year_are_refused(step_of):
    rows = table_for(SERIES)
    rows = rows.assign(month=rows.date.str[:7].str.replace("-", "").astype(int))
    assert "unevenly spaced" in step_of(SERIES, rows, first_period="202001").error.message


def assert_two_stages(facts, instruments, cluster=None):
    rows = table_for(INSTRUMENT)
    rows = rows.assign(taken=(rows.taken == "yes") * 1.0, offered=(rows.offered == "yes") * 1.0)
    x, z = (sm.add_constant(rows[[*each, "age"]]) for each in (["taken"], instruments))
    fit = IV2SLS(rows.pressure, x, z).fit()
    # The second stage, made to have the residuals of the exposure itself.
    fitted = z.to_numpy() @ np.linalg.lstsq(z, x)[0]
    robust = {"cov_type": "HC1", "use_t": True}
    if cluster:
        robust |= {"cov_type": "cluster", "cov_kwds": {"groups": rows[cluster].factorize()[0]}}
    second = sm.OLS(fitted @ fit.params + fit.resid, fitted).fit(**robust)
    assert_interval(facts, "effect", fit.params["taken"], np.ptp(second.conf_int().iloc[1]) / 2)
    first, reduced = (
        sm.OLS(rows[each], z).fit(**robust).f_test(instruments) for each in ("taken", "pressure")
    )
    assert facts["first_stage_f"] == pytest.approx(first.fvalue)
    assert facts["anderson_rubin_p"] == pytest.approx(reduced.pvalue)
    return len(rows) * sm.OLS(fit.resid, z).fit().rsquared


def test_two_stage_least_squares(facts_of_example):
    assert_two_stages(facts_of_example(INSTRUMENT), ["offered"])


@thorough
@pytest.mark.parametrize("cluster", [None, "clinic"])
def test_two_instruments(facts_of, cluster):
    both = ["offered", "distance"]
    facts = facts_of(INSTRUMENT, instruments=both, cluster=cluster)
    sargan = assert_two_stages(facts, both, cluster)
    assert facts.get("sargan_p") == (None if cluster else pytest.approx(stats.chi2.sf(sargan, 1)))


def log_unattributable(rows, exposure, sampling, weights):
    design = np.c_[np.ones(len(rows)), exposure, rows.age - 55]
    model = sm.GLM(rows.y.to_numpy(), design, sm.families.Binomial(), var_weights=weights)
    coef = model.fit(tol=1e-12).params
    if sampling == "cohort":
        left = special.expit(design @ (coef * [1, 0, 1]))
    else:
        left = rows.y / np.exp(coef[1] * exposure)
    return np.log(weights @ left / (weights @ rows.y))


def test_an_adjusted_attributable_fraction(facts_of_example):
    rows = cohort()
    expected = -np.expm1(log_unattributable(rows, rows.x, "cohort", np.ones(len(rows))))
    assert facts_of_example(FRACTION)["paf"] == pytest.approx(expected)


@thorough
@pytest.mark.parametrize("sampling", ["cohort", "case_control"])
def test_the_fractions_interval_is_the_infinitesimal_jackknifes(facts_of, sampling):
    rows = cohort()
    ones = np.ones(len(rows))

    def ratio(weights):
        return log_unattributable(rows, rows.x, sampling, weights)

    error = np.sqrt(len(rows)) * approx_fprime(ones, ratio, 1e-5).std(ddof=1)
    facts = facts_of(FRACTION, sampling=sampling)
    assert_interval(facts, "paf", ratio(ones), Z * error, lambda each: -np.expm1(each), 1e-3)


@thorough
def test_a_crude_fraction_is_levins(facts_of):
    rows = cohort()
    risks = rows.groupby("x").y.mean()
    excess = rows.x.mean() * (risks[1] / risks[0] - 1)
    facts = facts_of(FRACTION, predictors=None)
    assert facts["paf"] == pytest.approx(excess / (1 + excess))
    assert facts["exposed_fraction"] == pytest.approx(1 - risks[0] / risks[1])


@thorough
def test_a_fraction_in_a_survey(facts_of):
    rows = table_for("FLOW_SURVEY").assign(y=lambda own: (own.hypertension == "yes") * 1)
    units = (2 * rows.stratum + rows.psu - 3).to_numpy()

    def ratio(sizes):
        weights = sizes[units] * rows.weight.to_numpy() / 5000
        return log_unattributable(rows, rows.smoking == "yes", "cohort", weights)

    totals = approx_fprime(np.ones(24), ratio, 1e-5).reshape(12, 2)
    margin = stats.t.ppf(0.975, 12 - 2) * np.linalg.norm(np.diff(totals))
    survey = example_of("FLOW_SURVEY")["survey"]
    facts = facts_of(FRACTION, rows, outcome="hypertension", exposure="smoking", survey=survey)
    assert_interval(facts, "paf", ratio(np.ones(24)), margin, lambda each: -np.expm1(each), 1e-3)
