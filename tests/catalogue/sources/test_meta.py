"""Meta-analyses, against statsmodels and against likelihoods that SciPy maximises."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy import optimize, stats
from scipy.special import expit
from statsmodels.stats import meta_analysis as ma

from tests.catalogue.offline import example_of
from tests.catalogue.tables.studies import table
from tests.datasets import dataset

thorough = pytest.mark.thorough
ROWS = table()
COUNTS = ROWS[["treated_events", "treated_total", "control_events", "control_total"]].to_numpy().T
Y, V = ma.effectsize_2proportions(*COUNTS, statistic="risk-ratio")
META = {key: value for key, value in example_of("ST_META").items() if key != "subgroups"}
CLASSIC = {"tau2": "DL", "hartung_knapp": False}
Z = stats.norm.ppf(0.975)
LIMITS = ("", "_ci_low", "_ci_high")


@pytest.fixture
def result(run):
    def of(spec, rows=ROWS):
        (step,) = run(rows, spec).analyses
        assert step.result, step.error
        assert "r_warning" not in [each.code for each in step.result.warnings]
        return step.result.facts

    return of


def agree(facts, expected, rel=1e-5):
    found = {name: facts.get(name) for name in expected}
    assert found == pytest.approx(expected, rel=rel, abs=1e-9)


def interval(name, values, of=""):
    return {name + end + of: value for end, value in zip(LIMITS, values, strict=True)}


def reml(y, v, x=None):
    """The weighted fit is Hartung and Knapp's."""
    x = np.ones((len(y), 1)) if x is None else x

    def deviance(tau2):
        w = 1 / (v + tau2)
        return sm.WLS(y, x, w).fit().ssr - np.log(w).sum() + np.linalg.slogdet(x.T * w @ x)[1]

    tau2 = optimize.minimize_scalar(deviance, bounds=(0, 5), options={"xatol": 1e-11}).x
    return tau2, sm.WLS(y, x, 1 / (v + tau2)).fit()


def adjusted(y, v):
    fit = reml(y, v)[1]
    return np.r_[fit.params, fit.conf_int()[0]]


def classic(y, v):
    """The DerSimonian-Laird estimate and limits. statsmodels lets the variance be negative."""
    fit = ma.combine_effects(y, v, method_re="dl")
    centre, variance = (
        (fit.mean_effect_re, fit.var_eff_w_re)
        if fit.tau2 > 0
        else (fit.mean_effect_fe, fit.var_eff_w_fe)
    )
    return centre + Z * np.sqrt(variance) * np.array([0, -1, 1])


def test_the_bcg_trials_give_the_reference_values(result):
    bcg = dataset("bcg")
    rows = pd.DataFrame({"author": bcg.Study, "tpos": bcg.BCGTB, "cpos": bcg.NoVaccTB})
    rows = rows.assign(tneg=bcg.BCGVacc - bcg.BCGTB, cneg=bcg.NoVacc - bcg.NoVaccTB)
    spec = {"method": "ST_META", "measure": "RR", "study": "author", **CLASSIC}
    spec["treated"] = {"events": "tpos", "non_events": "tneg"}
    spec["control"] = {"events": "cpos", "non_events": "cneg"}
    found = result(spec, rows)
    assert found["n_used"] == 13
    agree(found, interval("rr", [0.48962415046, 0.34491913522, 0.69503771823]))
    agree(found, {"tau2": 0.30876026286, "q": 152.23300808, "i2_percent": 92.117346855})


def test_the_default_is_reml_with_hartung_knapp_and_a_prediction_interval(facts_of_example):
    found = facts_of_example("ST_META")
    tau2, fit = reml(Y, V)
    reach = stats.t.ppf(0.975, 11) * np.sqrt(tau2 + fit.bse[0] ** 2)
    agree(found, interval("rr", np.exp([fit.params[0], *fit.conf_int()[0]])))
    agree(found, {"p": fit.pvalues[0], "prediction_high": np.exp(fit.params[0] + reach)})
    weights = 1 / (V + tau2)
    agree(found, {"tau2": tau2, "weight_percent[Trial A]": 100 * weights[0] / weights.sum()})
    upper = 1 / (V + found["tau2_ci_high"])
    assert stats.chi2.cdf(sm.WLS(Y, np.ones(12), upper).fit().ssr, 11) == pytest.approx(0.025)
    hospital, community = (reml(Y[at::2], V[at::2])[1] for at in (0, 1))
    variance = sum(each.normalized_cov_params[0, 0] for each in (hospital, community))
    q = (hospital.params[0] - community.params[0]) ** 2 / variance
    agree(found, {"rr[setting=hospital]": np.exp(hospital.params[0]), "q_between[setting]": q})


@thorough
@pytest.mark.parametrize("measure", ["OR", "RD", "MD", "SMD"])
def test_each_measure_is_pooled(result, measure):
    spec = META | CLASSIC | {"measure": measure}
    arms = [[ROWS[f"{arm}_{x}"] for x in ("mean", "sd", "total")] for arm in ("treated", "control")]
    if measure in ("OR", "RD"):
        y, v = ma.effectsize_2proportions(*COUNTS, {"OR": "odds-ratio", "RD": "diff"}[measure])
    elif measure == "MD":
        y, v = arms[0][0] - arms[1][0], sum(sd**2 / n for _, sd, n in arms)
    else:
        y, v = ma.effectsize_smd(*arms[0], *arms[1])
    for arm in ("treated", "control") if "MD" in measure else ():
        spec[arm] = {"n": f"{arm}_total", "mean": f"{arm}_mean", "sd": f"{arm}_sd"}
    values = classic(np.asarray(y), np.asarray(v))
    name = "mean_diff" if measure == "MD" else measure.lower()
    # statsmodels approximates Hedges' correction.
    rel = 1e-3 if measure == "SMD" else 1e-6
    agree(result(spec), interval(name, np.exp(values) if measure == "OR" else values), rel)


@thorough
@pytest.mark.parametrize(
    "effect",
    [
        {"estimate": "hr", "low": "lower", "high": "upper"},
        {"estimate": "hr", "se": "se"},
        {"log_estimate": "log", "variance": "v"},
    ],
)
def test_reported_ratios_are_pooled_as_logarithms(result, effect):
    se = np.sqrt(V)
    columns = {"hr": np.exp(Y), "lower": np.exp(Y - Z * se), "upper": np.exp(Y + Z * se)}
    rows = pd.DataFrame(columns | {"log": Y, "se": se, "v": V})
    spec = {"method": "ST_META", "measure": "HR", "effect": effect, "tau2": "PM"}
    fit = ma.combine_effects(Y, V, method_re="pm", atol=1e-10)
    agree(result(spec, rows), {"hr": np.exp(fit.mean_effect_re), "tau2": fit.tau2})


@thorough
def test_common_effects_with_empty_cells(result):
    rows = ROWS.copy()
    rows.loc[:1, "treated_events"] = rows.loc[0, "control_events"] = 0
    a, n1, c, n2 = rows.iloc[1:, 4:8].to_numpy(float).T
    strata = sm.stats.StratifiedTable(np.array([[a, n1 - a], [c, n2 - c]]))
    spec = META | {"measure": "OR", "subgroups": ["setting"]}
    found = result(spec | {"pooling": "mantel_haenszel"}, rows)
    assert (found["n_used"], found["n_uninformative"]) == (11, 1)
    agree(found, interval("or", [strata.oddsratio_pooled, *strata.oddsratio_pooled_confint()]))
    n, events = n1 + n2, a + c
    variance = n1 * n2 * events * (n - events) / n**2 / (n - 1)
    peto = np.exp((a - events * n1 / n).sum() / variance.sum())
    agree(result(spec | {"pooling": "peto"}, rows), {"or": peto})
    half = 0.5 * (a == 0)
    corrected = a + half, n1 + 2 * half, c + half, n2 + 2 * half
    y, v = ma.effectsize_2proportions(*corrected, "odds-ratio")
    common = np.exp(ma.combine_effects(y, v).mean_effect_fe)
    agree(result(spec | {"pooling": "common"}, rows), {"or": common})


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        ({"treated": {"events": "treated_total", "n": "treated_events"}}, "more_events"),
        pytest.param({"treated": {"events": "treated_events"}}, "arm_parts", marks=thorough),
        pytest.param({"measure": "HR"}, "wrong_measure", marks=thorough),
        pytest.param({"pooling": "peto"}, "peto_needs_or", marks=thorough),
        pytest.param(
            {"treated": {"events": "treated_sd", "n": "treated_total"}},
            "not_counts",
            marks=thorough,
        ),
    ],
)
def test_columns_that_cannot_be_what_they_are_given_as_are_refused(run, edit, code):
    (step,) = run(ROWS, META | edit).analyses
    assert step.error.refusal and code in step.error.model_dump_json()


def test_proportions_are_pooled_as_logits(facts_of_example):
    events, n = COUNTS[2:]
    y, v = np.log(events / (n - events)), 1 / events + 1 / (n - events)
    found = facts_of_example("ST_META_PROPORTION")
    agree(found, interval("proportion", expit(adjusted(y, v))))
    exact = stats.binomtest(events[0], n[0]).proportion_ci()
    agree(found, interval("study_proportion", [events[0] / n[0], *exact], "[Trial A]"))


@thorough
def test_proportions_are_pooled_as_double_arcsines(result):
    events, n = COUNTS[2:]
    y = sum(np.arcsin(np.sqrt((events + more) / (n + 1))) for more in (0, 1))
    t = classic(y, 1 / (n + 0.5))
    inner = np.sin(t) + (np.sin(t) - 1 / np.sin(t)) / stats.hmean(n)
    shares = (1 - np.sign(np.cos(t)) * np.sqrt(1 - inner**2)) / 2
    spec = example_of("ST_META_PROPORTION") | CLASSIC | {"transform": "double_arcsine"}
    agree(result(spec), interval("proportion", shares))


@thorough
def test_proportions_are_pooled_in_a_mixed_model(result):
    events, n = COUNTS[2:, :, None]
    nodes, weights = np.polynomial.hermite_e.hermegauss(100)

    def deviance(x):
        return -np.log(stats.binom.pmf(events, n, expit(x[0] + x[1] * nodes)) @ weights).sum()

    centre, tau = optimize.minimize(deviance, [-1, 0.2], method="Nelder-Mead", tol=1e-8).x
    found = result(example_of("ST_META_PROPORTION") | {"transform": "glmm"})
    agree(found, {"proportion": expit(centre), "tau2": tau**2}, 1e-3)


def test_meta_regression(facts_of_example):
    fit = reml(Y, V, sm.add_constant(ROWS.dose.to_numpy(float)))[1]
    expected = interval("coef", [fit.params[1], *fit.conf_int()[1]], "[dose]")
    agree(facts_of_example("ST_META_REGRESSION"), expected)


@thorough
def test_meta_regression_on_a_category(result):
    x = np.column_stack([np.ones(12), ROWS.dose, ROWS.setting == "hospital"]).astype(float)
    tau2, fit = reml(Y, V, x)
    terms = {"predictors": ["dose", "setting"], "reference": {"setting": "community"}}
    found = result(example_of("ST_META_REGRESSION") | terms)
    for at, name in enumerate(["[dose]", "[setting=hospital]"], 1):
        agree(found, interval("coef", [fit.params[at], *fit.conf_int()[at]], name))
    agree(found, {"tau2": tau2, "moderators_p": fit.f_pvalue, "p[dose]": fit.pvalues[1]})


def trimmed_and_filled(y, v):
    """Duval and Tweedie's L0 with a common effect, where the lowest effects lack their mirrors."""
    order = np.argsort(-y)
    y, v, k, missing = y[order], v[order], len(y), 0
    while True:
        centre = np.average(y[: k - missing], weights=1 / v[: k - missing])
        ranks = stats.rankdata(abs(y - centre))[y < centre].sum()
        before, missing = missing, max(0, round((4 * ranks - k * (k + 1)) / (2 * k - 1)))
        if before == missing:
            break
    y, v = np.r_[y, 2 * centre - y[k - missing :]], np.r_[v, v[k - missing :]]
    return missing, np.average(y, weights=1 / v)


def test_publication_bias(facts_of_example):
    found = facts_of_example("ST_PUBLICATION_BIAS")
    egger = sm.OLS(Y / np.sqrt(V), sm.add_constant(1 / np.sqrt(V))).fit()
    agree(found, interval("egger_intercept", [egger.params[0], *egger.conf_int()[0]]))
    deviates = (Y - np.average(Y, weights=1 / V)) / np.sqrt(V - 1 / (1 / V).sum())
    begg = stats.kendalltau(deviates, V, method="asymptotic")
    events, n = COUNTS[::2].sum(0), COUNTS[1::2].sum(0)
    peters = sm.WLS(Y, sm.add_constant(1 / n), 1 / (1 / events + 1 / (n - events))).fit()
    agree(found, {"egger_p": egger.pvalues[0], "begg_p": begg[1], "peters_p": peters.pvalues[1]})


@thorough
def test_trim_and_fill(result):
    found = result(example_of("ST_PUBLICATION_BIAS") | {"pooling": "common"})
    missing, centre = trimmed_and_filled(Y, V)
    assert missing
    agree(found, {"n_filled": missing, "rr_filled": np.exp(centre)})


def test_leaving_out_and_accumulating(facts_of_example):
    found = facts_of_example("ST_META_INFLUENCE")
    for at, row in ROWS.iterrows():
        of, earlier = f"[{row.study} {row.year}]", (ROWS.year <= row.year).to_numpy()
        without = adjusted(np.delete(Y, at), np.delete(V, at))
        agree(found, interval("rr_without", np.exp(without), of))
        if earlier.sum() > 1:
            agree(found, interval("rr_cumulative", np.exp(adjusted(Y[earlier], V[earlier])), of))


def test_the_bivariate_model(facts_of_example):
    right = ROWS[["true_positive", "true_negative"]].to_numpy()
    n = right + ROWS[["false_negative", "false_positive"]].to_numpy()

    def laplace(x):
        """Minus the log likelihood of two means and a Cholesky factor."""
        root, u = np.array([[x[2], 0], [x[3], x[4]]]), np.zeros(n.shape)
        for _ in range(12):
            p = expit(x[:2] + u @ root.T)
            curvature = np.eye(2) + np.einsum("ji,kj,jl->kil", root, n * p * (1 - p), root)
            u += np.linalg.solve(curvature, ((right - n * p) @ root - u)[..., None])[..., 0]
        fit = (right * np.log(p) + (n - right) * np.log1p(-p)).sum()
        return (u**2).sum() / 2 + np.linalg.slogdet(curvature)[1].sum() / 2 - fit

    x = optimize.minimize(laplace, [1.5, 2, 0.5, 0, 0.5], jac="3-point").x
    within = np.linalg.inv(sm.tools.numdiff.approx_hess3(x, laplace, 1e-3))[:2, :2]
    found, sides = facts_of_example("ST_META_DIAGNOSTIC"), Z * np.array([0, -1, 1])
    for at, name in enumerate(["sensitivity", "specificity"]):
        agree(found, interval(name, expit(x[at] + sides * np.sqrt(within[at, at]))), 1e-3)
    measures = {
        "dor": lambda m: m[0] + m[1],
        "lr_positive": lambda m: np.log(expit(m[0]) / expit(-m[1])),
        "lr_negative": lambda m: np.log(expit(-m[0]) / expit(m[1])),
    }
    for name, log in measures.items():
        slope = optimize.approx_fprime(x[:2], log)
        agree(found, interval(name, np.exp(log(x) + sides * np.sqrt(slope @ within @ slope))), 1e-3)
    agree(found, {"sd_sensitivity": abs(x[2]), "sd_specificity": np.hypot(*x[3:])}, 1e-3)
    size = 4 * n.prod(1) / n.sum(1)
    deeks = sm.WLS(np.log(right / (n - right)).sum(1), sm.add_constant(size**-0.5), size).fit()
    agree(found, {"deeks_p": deeks.pvalues[1]})


@thorough
def test_studies_with_one_effect_keep_an_interval(result):
    rows = pd.DataFrame({"d": [1.5] * 3, "se": [0.3, 0.4, 0.5], "kind": ["a", "a", "b"]})
    spec = {"method": "ST_META", "measure": "MD", "effect": {"estimate": "d", "se": "se"}}
    margin = Z / np.sqrt((rows.se**-2).sum())
    found = result(spec | {"subgroups": ["kind"]}, rows)
    agree(found, interval("mean_diff", [1.5, 1.5 - margin, 1.5 + margin]))
