"""Mixed models and the analyses of trials, against likelihoods written here and statsmodels."""

import io
import subprocess

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from scipy import optimize, special, stats
from statsmodels.stats.anova import anova_lm
from statsmodels.tools.numdiff import approx_hess

from stepstat_cli.local import runtime
from tests.catalogue.tables import cluster_trial, crossover, visits

thorough = pytest.mark.thorough
VISITS = visits.table()
TRIAL = {"outcome": "score", "group": "arm", "visit": "week", "subject": "id"}
TRIAL |= {"predictors": ["baseline"]}


@pytest.fixture
def step(run):
    return lambda rows, method, **spec: run(rows, {"method": method, **spec}).analyses[0]


@pytest.fixture
def facts(step):
    def of(rows, method, **spec):
        done = step(rows, method, **spec)
        assert done.result, done.error
        return done.result.facts

    return of


def assert_close(facts, expected, rel):
    assert {name: facts[name] for name in expected} == pytest.approx(expected, rel=rel)


def limits(name, value, se, df=np.inf, of="", back=float):
    margin = stats.t.ppf(0.975, df) * se
    ends = {"": value, "_ci_low": value - margin, "_ci_high": value + margin}
    return {name + end + of: back(each) for end, each in ends.items()}


def lme4_data(name):
    code = f"write.csv(lme4::{name}, row.names = FALSE)"
    printed = subprocess.check_output([runtime.ensure_installed(), "-e", code], text=True)
    return pd.read_csv(io.StringIO(printed))


def restricted_fit(y, x, covariance, start):
    """The coefficients, their covariance and the parameters at the restricted maximum."""

    def fit(parameters):
        v = covariance(parameters)
        weighted = np.linalg.solve(v, np.c_[x, y])
        information = x.T @ weighted[:, :-1]
        beta = np.linalg.solve(information, x.T @ weighted[:, -1])
        left = (y - x @ beta) @ (weighted[:, -1] - weighted[:, :-1] @ beta)
        return np.linalg.slogdet(v)[1] + np.linalg.slogdet(information)[1] + left, beta, information

    best = optimize.minimize(lambda each: fit(each)[0], start, method="BFGS", tol=1e-4).x
    _, beta, information = fit(best)
    return beta, np.linalg.inv(information), best


def same(values):
    return np.equal.outer(*[pd.factorize(values)[0]] * 2)


def test_mmrm_gives_the_restricted_maximum_whatever_the_names_and_units(facts):
    rows = VISITS.head(108).dropna()
    at, drug = (rows.week // 4 - 1).to_numpy(), (rows.arm == "drug").to_numpy()
    x = np.c_[np.eye(3)[at], np.eye(3)[at] * drug[:, None], rows.baseline - rows.baseline.mean()]
    together = same(rows.id)

    def unstructured(parameters):
        root = np.zeros((3, 3))
        root[np.tril_indices(3)] = parameters
        return (root @ root.T)[np.ix_(at, at)] * together

    beta, vcov, _ = restricted_fit(rows.score.to_numpy(), x, unstructured, [3, 2, 2, 2, 1, 3])
    named = rows.assign(week="Week " + rows.week.astype(str), score=rows.score * 1e4)
    expected = {
        "mean_diff": beta[5],
        "mean_diff_se": vcov[5, 5] ** 0.5,
        "mean_diff[week=Week 4]": beta[3],
        "adjusted_mean[arm=placebo|week=Week 8]": beta[1],
        "average_diff": beta[3:6].mean(),
    }
    assert_close(facts(named, "ST_MMRM", **TRIAL), {k: v * 1e4 for k, v in expected.items()}, 1e-3)


@thorough
@pytest.mark.parametrize("df", ["satterthwaite", "kenward_roger"])
def test_mmrm_of_complete_visits_is_an_ancova_at_each(facts, df):
    rows = VISITS.groupby("id").filter(lambda own: own.score.notna().all())
    rows = rows.assign(arm=rows.arm.mask((rows.arm == "drug") & (rows.age > 50), "high"))
    both = ["baseline", "sex"]
    found = facts(rows, "ST_MMRM", **TRIAL, by_visit=both, degrees_of_freedom=df)
    model = "score ~ C(arm, Treatment('placebo')) + sex + baseline"
    fit = smf.ols(model, rows[rows.week == 8]).fit()
    of = "[high - placebo|week=8]"
    expected = limits("mean_diff", fit.params.iloc[2], fit.bse.iloc[2], fit.df_resid, of)
    grid = pd.DataFrame(
        {"arm": "drug", "sex": ["female", "male"], "baseline": rows.baseline.mean()}
    )
    expected["adjusted_mean[arm=drug|week=8]"] = fit.predict(grid).mean()
    assert_close(found, expected, 1e-3)


@thorough
def test_mmrm_of_the_schizophrenia_trial_gives_the_reference_values(facts):
    rows = lme4_data("schizophrenia")
    baseline = rows[rows.Week == 0].set_index("id").imps79
    rows = rows.assign(base=rows.id.map(baseline), arm=np.where(rows.TxDrug, "drug", "placebo"))
    spec = {"outcome": "imps79", "visit": "Week", "predictors": ["base"]}
    found = facts(rows[rows.Week.isin([1, 3, 6])], "ST_MMRM", **TRIAL | spec)
    expected = {
        "n_used": 1126,
        "adjusted_mean[arm=placebo|Week=6]": 4.433446,
        "adjusted_mean[arm=drug|Week=6]": 2.956273,
        "mean_diff[Week=1]": -0.546880,
        "mean_diff_ci_low[Week=1]": -0.790413,
        "mean_diff_ci_high[Week=1]": -0.303347,
        "mean_diff": -1.477173,
        "mean_diff_ci_low": -1.836574,
        "mean_diff_ci_high": -1.117772,
    }
    assert_close(found, expected, 2e-4)


@thorough
@pytest.mark.parametrize(
    ("rows", "said"),
    [
        (
            VISITS.assign(week=VISITS.week.map({4: "early", 8: "middle", 12: "late"})),
            "is not known",
        ),
        (VISITS.assign(score=VISITS.score.mask(VISITS.week == 4, VISITS.baseline)), "the baseline"),
        (pd.concat([VISITS, VISITS.head(1)]), "duplicates"),
        (VISITS.assign(arm=VISITS.arm.mask(VISITS.index == 0, "drug")), "be the same"),
    ],
)
@pytest.mark.parametrize("method", ["ST_MMRM", "ST_TIPPING_POINT"])
def test_visits_that_would_mislead_are_refused(step, method, rows, said):
    assert said in step(rows, method, **TRIAL).error.message


def integrated_fit(subject, log_density, start):
    """The estimates and their errors. The last parameter is the SD of a random intercept."""
    nodes, weights = special.roots_hermitenorm(80)
    member = np.eye(subject.nunique())[pd.factorize(subject)[0]].T

    def deviance(parameters):
        each = member @ log_density(parameters, parameters[-1] * nodes)
        return -special.logsumexp(each, b=weights, axis=1).sum()

    best = optimize.minimize(deviance, start, method="BFGS").x
    return best, np.sqrt(np.diag(np.linalg.inv(approx_hess(best, deviance))))


def logistic_density(y, x):
    sign = np.where(y, 1, -1)[:, None]
    return lambda p, own: special.log_expit(sign * (p[0] * x + p[1] + own))


def column(values):
    return np.asarray(values, float)[:, None]


DRUG = column(VISITS.arm == "drug")
GLMM = {"predictors": ["arm"], "subject": "id"}


def test_a_logistic_mixed_model_gives_the_maximum_of_the_integrated_likelihood(facts):
    best, se = integrated_fit(
        VISITS.id, logistic_density(VISITS.response == "yes", DRUG), [0, 0, 1]
    )
    expected = limits("or", best[0], se[0], of="[arm=drug]", back=np.exp)
    expected |= {"sd_intercept": best[-1], "icc": best[-1] ** 2 / (best[-1] ** 2 + np.pi**2 / 3)}
    assert_close(facts(VISITS, "ST_GLMM", outcome="response", **GLMM), expected, 1e-3)


@thorough
def test_a_mixed_model_of_rates(facts):
    def density(p, own):
        mean = column(VISITS.days) * np.exp(p[0] * DRUG + p[1] + own)
        return stats.poisson.logpmf(column(VISITS.attacks), mean)

    best, se = integrated_fit(VISITS.id, density, [0, -2, 0.5])
    found = facts(VISITS, "ST_GLMM", outcome="attacks", person_time="days", **GLMM)
    assert_close(found, limits("irr", best[0], se[0], of="[arm=drug]", back=np.exp), 2e-3)


@thorough
def test_overdispersed_counts_are_noticed_and_modelled(step, facts):
    spread = np.random.default_rng(1).gamma(2, 1 / 2, len(VISITS))
    rows = VISITS.assign(attacks=(4 * VISITS.attacks * spread).round())

    def density(p, own):
        mean, size = np.exp(p[0] * DRUG + p[1] + own), np.exp(p[2])
        return stats.nbinom.logpmf(column(rows.attacks), size, size / (size + mean))

    poisson = step(rows, "ST_GLMM", outcome="attacks", family="poisson", **GLMM)
    assert "overdispersion" in [each.code for each in poisson.result.warnings]
    best, se = integrated_fit(rows.id, density, [0, 2, 0, 0.5])
    found = facts(rows, "ST_GLMM", outcome="attacks", family="negative_binomial", **GLMM)
    # Laplace's method only approximates this likelihood.
    assert_close(found, limits("irr", best[0], se[0], of="[arm=drug]", back=np.exp), 0.03)


@thorough
def test_a_mixed_model_of_grades(facts):
    def density(p, own):
        cuts = np.r_[-np.inf, np.cumsum([p[1], *np.exp(p[2:4])]), np.inf]
        upper, lower = (column(cuts[VISITS.grade - by]) - p[0] * DRUG - own for by in (0, 1))
        return np.log(np.maximum(special.expit(upper) - special.expit(lower), 1e-300))

    best, se = integrated_fit(VISITS.id, density, [0, -1, 0, 0, 1])
    expected = limits("or", best[0], se[0], of="[arm=drug]", back=np.exp)
    order = ["none", "mild", "moderate", "severe"]
    rows = VISITS.assign(grade=np.array(order)[VISITS.grade - 1])
    found = facts(rows, "ST_GLMM", outcome="grade", family="ordinal", order=order, **GLMM)
    assert_close(found, expected | {"sd_intercept": best[-1]}, 1e-3)


@thorough
def test_the_toenail_trial_gives_the_reference_values(facts):
    rows = lme4_data("toenail")
    rows = rows.assign(severe=(rows.outcome != "none or mild") * 1, month=rows.time.round(4))
    pair = ["treatment", "month"]
    spec = {"outcome": "severe", "event": "1", "predictors": pair, "interaction": pair}
    spec |= {"subject": "patientID", "reference": {"treatment": "itraconazole"}, "quadrature": 25}
    product = "[treatment=terbinafine:month]"
    expected = {
        "n_used": 1908,
        "or[month]": 0.676493,
        "or_ci_low[month]": 0.620168,
        "or_ci_high[month]": 0.737934,
        f"or{product}": 0.872188,
        f"or_ci_low{product}": 0.763394,
        f"or_ci_high{product}": 0.996487,
        "sd_intercept": 4.000457,
    }
    assert_close(facts(rows, "ST_GLMM", **spec), expected, 1e-3)


def test_nested_and_crossed_effects_where_each_centre_numbers_its_own_subjects(facts):
    rows = VISITS.head(192).dropna()
    parts = [same(rows.id), same(rows.centre), same(rows.rater), np.eye(len(rows))]
    x = np.c_[np.ones(len(rows)), rows.arm == "drug"]
    beta, vcov, sds = restricted_fit(
        rows.score.to_numpy(), x, lambda p: np.tensordot(p**2, parts, 1), [2, 2, 1, 3]
    )
    rows = rows.assign(id=rows.id.str[1:].astype(int) % 8)
    found = facts(
        rows, "ST_MIXED", outcome="score", nested_in="centre", crossed_with="rater", **GLMM
    )
    names = ["sd_intercept", "sd_nested_in", "sd_crossed_with", "sd_residual"]
    expected = dict(zip(names, abs(sds), strict=True))
    expected |= {"coef[arm=drug]": beta[1], "se[arm=drug]": vcov[1, 1] ** 0.5, "n_subjects": 64}
    assert_close(found, expected | {"icc": sum(sds[:2] ** 2) / sum(sds**2)}, 2e-3)


@thorough
@pytest.mark.parametrize(
    "outcome", [{"outcome": "response"}, {"outcome": "grade", "family": "ordinal"}]
)
def test_each_random_effect_keeps_its_name_in_a_generalised_model(facts, outcome):
    rng = np.random.default_rng(2)
    latent = rng.logistic(size=len(VISITS))
    for name, sd in {"centre": 0.8, "rater": 3}.items():
        latent += rng.normal(0, sd, 12)[pd.factorize(VISITS[name])[0]]
    rows = VISITS.assign(response=(latent > 0) * 1, grade=np.digitize(latent, [-2, 0, 2]))
    found = facts(rows, "ST_GLMM", nested_in="centre", crossed_with="rater", **outcome, **GLMM)
    assert found["sd_crossed_with"] > 1.5 > max(found["sd_nested_in"], found["sd_intercept"])


CROSSOVER = {"outcome": "flow", "group": "treatment", "period": "period", "subject": "id"}


def test_a_crossover_trial_leaves_out_a_subject_with_one_period(facts):
    rows = crossover.table()
    found = facts(rows.assign(flow=rows.flow.mask(rows.index == 0)), "ST_CROSSOVER", **CROSSOVER)
    rows = rows[2:].assign(drug=(rows.treatment == "drug") * 1)
    fit = smf.ols("flow ~ id + period + drug", rows).fit()
    table = anova_lm(fit, typ=2)
    totals = rows.groupby("id").agg({"flow": "sum", "drug": "first"}).groupby("drug").flow
    expected = limits("mean_diff", fit.params["drug"], fit.bse["drug"], fit.df_resid)
    expected |= {"F[period]": table.F["period"], "ss[subject]": table.sum_sq["id"], "n_used": 40}
    expected["carry_over_p"] = stats.ttest_ind(*(own for _, own in totals)).pvalue
    assert_close(found, expected, 1e-8)


@thorough
def test_bioequivalence_has_a_ninety_percent_interval(facts):
    rows = crossover.table().assign(drug=lambda rows: (rows.treatment == "drug") * 1)
    fit = smf.ols("np.log(flow) ~ id + period + drug", rows).fit()
    low, high = np.exp(fit.conf_int(0.1).loc["drug"])
    expected = {"ratio_ci90_low": low, "ratio_ci90_high": high}
    expected["within_subject_cv"] = np.expm1(fit.scale) ** 0.5
    assert_close(facts(rows, "ST_CROSSOVER", bioequivalence=True, **CROSSOVER), expected, 1e-8)


@thorough
def test_one_order_of_treatments_is_no_crossover(step):
    refused = step(crossover.table()[:18], "ST_CROSSOVER", **CROSSOVER)
    assert "different orders" in refused.error.message


CLINICS = cluster_trial.table().assign(treated=lambda rows: (rows.arm != "control") * 1)
ARMS = {"group": "arm", "cluster_id": "clinic"}


def test_a_cluster_trial_counts_its_clusters(facts):
    rows = CLINICS.assign(size=CLINICS.groupby("clinic").age.transform("size"))
    found = facts(rows, "ST_CLUSTER_TRIAL", outcome="pressure", predictors=["age", "size"], **ARMS)
    x = np.c_[np.ones(len(rows)), rows[["treated", "age", "size"]]]
    parts = [same(rows.clinic), np.eye(len(rows))]
    beta, vcov, sds = restricted_fit(
        rows.pressure.to_numpy(), x, lambda p: np.tensordot(p**2, parts, 1), [4, 10]
    )
    means = rows.groupby(["treated", "clinic"]).pressure.mean()
    expected = limits("mean_diff", beta[1], vcov[1, 1] ** 0.5, 14 - 3)
    expected["icc"] = sds[0] ** 2 / sum(sds**2)
    expected["cluster_level_p"] = stats.ttest_ind(means[1], means[0]).pvalue
    assert_close(found, expected, 1e-3)


@thorough
def test_a_cluster_trial_with_a_binary_outcome(facts):
    y = CLINICS.controlled == "yes"
    best, se = integrated_fit(
        CLINICS.clinic, logistic_density(y, column(CLINICS.treated)), [0, 0, 1]
    )
    shares = y.groupby([CLINICS.treated, CLINICS.clinic]).mean()
    expected = limits("or", best[0], se[0], 12, back=np.exp)
    expected["cluster_level_diff"] = shares[1].mean() - shares[0].mean()
    assert_close(facts(CLINICS, "ST_CLUSTER_TRIAL", outcome="controlled", **ARMS), expected, 2e-3)


def test_the_tipping_point_is_that_of_endless_imputations(facts):
    rows = VISITS[VISITS.week == 12]
    seen, y = rows.score.notna().to_numpy(), rows.score.to_numpy()
    x = np.c_[np.ones(len(rows)), rows.arm == "drug", rows.baseline]
    n, df = len(x), seen.sum() - 3
    beta, (squares,), *_ = np.linalg.lstsq(x[seen], y[seen])
    weights = np.linalg.pinv(x)[1]
    left = np.eye(n) - x @ np.linalg.pinv(x)
    # The mean and covariance of the completed outcomes under the posterior predictive.
    mean = np.where(seen, y, x @ beta)
    spread = np.eye(n) + x @ np.linalg.inv(x[seen].T @ x[seen]) @ x.T
    spread *= squares / (df - 2) * np.outer(~seen, ~seen)

    def upper(shift):
        moved = mean + shift * ~seen * x[:, 1]
        within = weights @ weights * (moved @ left @ moved + np.trace(left @ spread)) / (n - 3)
        total = within + weights @ spread @ weights
        pooled_df = (n - 2) / n * (n - 3) * within / total
        return weights @ moved + stats.t.ppf(0.975, pooled_df) * total**0.5

    spec = {"outcome": "score", "group": "arm", "predictors": ["baseline"], "imputations": 1000}
    expected = {"mean_diff": beta[1], "mean_diff_ci_high": upper(0), "n_used": n}
    expected["tipping_point"] = optimize.brentq(upper, 0, 50)
    assert_close(facts(rows, "ST_TIPPING_POINT", **spec), expected, 0.02)


@thorough
def test_imputing_skipped_and_absent_visits_agrees_with_the_likelihood(facts):
    rows = VISITS.dropna().drop(index=range(0, 288, 21), errors="ignore")
    model = facts(rows, "ST_MMRM", **TRIAL, by_visit=["baseline"])
    expected = {name: model[name] for name in ("mean_diff", "mean_diff_se")}
    assert_close(facts(rows, "ST_TIPPING_POINT", **TRIAL), expected, 0.04)


@thorough
def test_the_flow_describes_participants_and_not_their_visits(run):
    spec = {"method": "FLOW_LONGITUDINAL_TRIAL", **TRIAL, "variables": ["age"]}
    retention, table, *_ = (each.result for each in run(VISITS, spec).analyses)
    measured = VISITS.groupby(["arm", "week"]).score.count()
    assert retention.facts["measured[arm=drug|week=12]"] == measured["drug", 12]
    assert table.n_used == VISITS.id.nunique()
