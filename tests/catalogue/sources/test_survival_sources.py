"""The survival tools and the tests against a margin, beside statsmodels, SciPy and NumPy."""

import numpy as np
import pytest
from scipy import optimize, special, stats
from statsmodels.duration.hazard_regression import PHReg
from statsmodels.duration.survfunc import survdiff
from statsmodels.stats import proportion, weightstats
from statsmodels.tools.numdiff import approx_hess

from tests.catalogue.offline import example_of
from tests.catalogue.tables import centres_followed, table_for

Z = stats.norm.ppf(0.975)
TERMS = ("arm=drug", "age")


def thorough(*values):
    return [pytest.param(each, marks=pytest.mark.thorough) for each in values]


@pytest.fixture
def step(run):
    def step_of(code, rows=None, **keys):
        spec = {key: each for key, each in (example_of(code) | keys).items() if each is not None}
        return run(table_for(code) if rows is None else rows, spec).analyses[0]

    return step_of


@pytest.fixture
def facts(step, facts_of_example):
    def facts_of(code, rows=None, **keys):
        if rows is None and not keys:
            return facts_of_example(code)
        done = step(code, rows, **keys)
        assert done.result, done.error
        return done.result.facts

    return facts_of


def design(rows):
    return np.column_stack([rows.arm == "drug", rows.age - 60]).astype(float)


def of_terms(found, name):
    return [found[f"{name}[{term}]"] for term in TERMS]


def with_limits(found, name):
    return [found[name], found[f"{name}_ci_low"], found[f"{name}_ci_high"]]


@pytest.mark.parametrize("name", ["weibull", *thorough("exponential", "lognormal", "loglogistic")])
def test_parametric_survival(facts, name):
    rows = table_for("ST_PARAMETRIC_SURVIVAL")
    errors = {"lognormal": stats.norm, "loglogistic": stats.logistic}.get(name, stats.gumbel_l)
    x, log_time, died = design(rows), np.log(rows.followup.to_numpy()), rows.died.to_numpy()

    def loss(at):
        log_scale = at[3:].sum()
        z = (log_time - at[0] - x @ at[1:3]) / np.exp(log_scale)
        return -np.where(died, errors.logpdf(z) - log_scale - log_time, errors.logsf(z)).sum()

    best = optimize.minimize(loss, [3, 0, 0, 0][: 3 if name == "exponential" else 4])
    vcov = np.linalg.inv(approx_hess(best.x, loss))
    found = facts("ST_PARAMETRIC_SURVIVAL", **{} if name == "weibull" else {"distribution": name})
    assert of_terms(found, "tr") == pytest.approx(np.exp(best.x[1:3]), rel=1e-4)
    assert of_terms(found, "se") == pytest.approx(np.sqrt(np.diag(vcov))[1:3], rel=1e-3)
    assert found["aic"] == found[f"aic[{name}]"] == pytest.approx(2 * best.fun + 2 * len(best.x))
    if name == "weibull":
        shape, log_ratio = np.exp(-best.x[3]), -best.x[1] * np.exp(-best.x[3])
        slopes = np.array([0, -shape, 0, -log_ratio])
        names = ["shape", "hazard_coef[arm=drug]", "hazard_se[arm=drug]"]
        expected = [shape, log_ratio, np.sqrt(slopes @ vcov @ slopes)]
        assert [found[each] for each in names] == pytest.approx(expected, rel=1e-3)


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["weibull", "lognormal"])
def test_a_group_without_events_has_no_time_ratio(facts, name):
    rows = table_for("ST_PARAMETRIC_SURVIVAL")
    rows = rows.assign(died=rows.died * (rows.arm != "drug"))
    assert facts("ST_PARAMETRIC_SURVIVAL", rows, distribution=name)["tr[arm=drug]"] is None


def gamma_frailty(rows, theta):
    """The coefficients and the marginal log-likelihood, with a jump in hazard at each event."""
    x, died, time = design(rows) / [1, 10], rows.died.to_numpy(), rows.followup.to_numpy()
    times, ties = np.unique(time[died == 1], return_counts=True)
    at_risk = time[:, None] >= times
    centre = rows.centre.factorize()[0]
    events = np.bincount(centre, died)

    def loss(at):
        risk, jumps = np.exp(x @ at[:2]), np.exp(at[2:])
        expected = risk * (at_risk @ jumps)
        load = 1 + theta * np.bincount(centre, expected)
        value = died @ x @ at[:2] + ties @ at[2:] - (1 / theta + events) @ np.log(load)
        value += sum(special.gammaln(1 / theta + events) - special.gammaln(1 / theta))
        frailty = ((1 + theta * events) / load)[centre]
        slopes = [(died - frailty * expected) @ x, ties - jumps * ((frailty * risk) @ at_risk)]
        return -value - events.sum() * np.log(theta), -np.concatenate(slopes)

    start = np.concatenate([[0, 0], np.log(ties / at_risk.sum(0))])
    best = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", tol=1e-13)
    return best.x[:2] / [1, 10], -best.fun


@pytest.mark.parametrize("centres", [20, *thorough(60)])
def test_frailty(facts, centres):
    rows = centres_followed.table(centres=centres)
    found = facts("ST_FRAILTY", rows, ties="breslow")
    theta, low, high = with_limits(found, "frailty_variance")
    coef, best = gamma_frailty(rows, theta)
    assert all(gamma_frailty(rows, theta * near)[1] < best for near in (0.99, 1.01))
    assert of_terms(found, "coef") == pytest.approx(coef, rel=2e-3)
    drops = [2 * (best - gamma_frailty(rows, at)[1]) for at in (low, high, 1e-6)]
    assert drops == pytest.approx([Z**2, Z**2, found["frailty_chi2"]], rel=5e-3)
    assert 0 < found["ph_global_p"] < 1
    assert found["frailty_p"] == pytest.approx(stats.chi2.sf(drops[2], 1) / 2, rel=2e-2)


def clustered_errors(rows, coef, start, stop, strata):
    x, event = design(rows), rows.admitted.to_numpy() == 1
    scores, information = np.zeros_like(x), 0
    for at in np.flatnonzero(event):
        share = np.exp(x @ coef) * (start < stop[at]) * (stop >= stop[at]) * (strata == strata[at])
        share /= share.sum()
        centred = x - share @ x
        information += centred.T @ (share[:, None] * centred)
        scores -= share[:, None] * centred
        scores[at] += centred[at]
    sums = np.array([scores[rows.id == each].sum(0) for each in rows.id.unique()])
    return np.sqrt(((sums @ np.linalg.inv(information)) ** 2).sum(0))


@pytest.mark.parametrize("approach", ["pwp_gap", *thorough("andersen_gill", "pwp_total")])
def test_recurrent_events(facts, approach):
    rows = table_for("ST_RECURRENT_EVENTS")
    strata = rows.groupby("id").cumcount().to_numpy() * (approach != "andersen_gill")
    origin = rows.start.to_numpy() * (approach == "pwp_gap")
    start, stop = rows.start.to_numpy() - origin, (rows.stop.to_numpy() - origin).round(3)
    # PHReg takes a row to be at risk at its entry time itself.
    coef = PHReg(stop, design(rows), rows.admitted, start + 1e-6, strata).fit().params
    shuffled = rows.sample(frac=1, random_state=1)
    found = facts("ST_RECURRENT_EVENTS", shuffled, approach=approach, ties="breslow")
    assert of_terms(found, "coef") == pytest.approx(coef, rel=1e-5)
    errors = clustered_errors(rows, coef, start, stop, strata)
    assert of_terms(found, "se") == pytest.approx(errors, rel=1e-5)


@pytest.mark.thorough
def test_recurrent_events_refuses_times_that_start_again(step):
    rows = table_for("ST_RECURRENT_EVENTS")
    rows = rows.assign(start=rows.start / 1000, stop=rows.stop - rows.start + 1)
    assert "overlap" in str(step("ST_RECURRENT_EVENTS", rows).error)


def test_cause_specific(facts):
    rows, found = table_for("ST_CAUSE_SPECIFIC"), facts("ST_CAUSE_SPECIFIC")
    for prefix, cause in [("", "cancer"), ("cause2_", "other")]:
        fit = PHReg(rows.followup, design(rows), rows.cause == cause, ties="efron").fit()
        assert of_terms(found, f"{prefix}hr") == pytest.approx(np.exp(fit.params))
        assert of_terms(found, f"{prefix}se") == pytest.approx(fit.bse)


@pytest.mark.parametrize("strata", [None, *thorough("sex")])
def test_weighted_log_rank(facts, strata):
    rows = table_for("ST_WEIGHTED_LOG_RANK")
    rows = rows.assign(followup=np.ceil(rows.followup))
    keys = {"weighting": "fleming_harrington", "rho": 1, "gamma": 0, "strata": strata and [strata]}
    found = facts("ST_WEIGHTED_LOG_RANK", rows, group="site", **keys)
    within = rows[strata].to_numpy() if strata else None
    for name, kind in {
        "": "fh",
        "[log_rank]": None,
        "[gehan]": "gb",
        "[tarone_ware]": "tw",
    }.items():
        expected = survdiff(rows.followup, rows.died, rows.site, kind, within, fh_p=1)
        assert (found[f"chi2{name}"], found[f"p{name}"]) == pytest.approx(expected)


@pytest.mark.thorough
def test_late_and_peto_weights(facts):
    rows = table_for("ST_WEIGHTED_LOG_RANK")
    left, peto, sums = 1, 1, np.zeros((2, 2))
    for time, ended in rows[rows.died == 1].groupby("followup"):
        drug = rows.arm[rows.followup >= time] == "drug"
        chance = stats.hypergeom(len(drug), drug.sum(), len(ended))
        peto *= 1 - len(ended) / (len(drug) + 1)
        weights = np.array([1 - left, peto])
        sums += [weights * (sum(ended.arm == "drug") - chance.mean()), weights**2 * chance.var()]
        left *= 1 - len(ended) / len(drug)
    found = facts("ST_WEIGHTED_LOG_RANK", weighting="fleming_harrington", rho=0, gamma=1)
    assert [found["chi2"], found["chi2[peto]"]] == pytest.approx(sums[0] ** 2 / sums[1])


def test_life_table(facts):
    rows = table_for("ST_LIFE_TABLE")
    rows = rows.assign(followup=rows.followup.round())
    found = facts("ST_LIFE_TABLE", rows, width=6, group=None)
    left, greenwood = [1], 0
    for end in range(6, 42, 6):
        entering = rows[rows.followup >= end - 6]
        ended = entering.died[entering.followup < end]
        exposed = len(entering) - sum(ended == 0) / 2
        risk = ended.sum() / exposed
        left.append(left[-1] * (1 - risk))
        greenwood += risk / (exposed * (1 - risk))
        limits = left[-1] * np.exp(np.array([0, -Z, Z]) * np.sqrt(greenwood))
        assert with_limits(found, f"survival_at_{end}") == pytest.approx(limits)
        assert found[f"hazard_{end}"] == pytest.approx(2 * risk / (6 * (2 - risk)))
    assert found["median"] == pytest.approx(np.interp(0.5, left[::-1], range(36, -1, -6)))


def test_win_ratio(facts):
    rows = table_for("ST_WIN_RATIO")

    def outlasts(time, event, other_time, other_event):
        return bool(other_event and (time > other_time or (time == other_time and not event)))

    def beats(a, b):
        return (
            outlasts(a.followup, a.died, b.followup, b.died),
            outlasts(a.admitted_at, a.admitted, b.admitted_at, b.admitted),
            a.walk - b.walk >= 20,
        )

    drug, placebo = (list(own.itertuples()) for _, own in rows.groupby("arm"))
    wins = np.array([[beats(a, b) > beats(b, a) for b in placebo] for a in drug])
    losses = np.array([[beats(a, b) < beats(b, a) for b in placebo] for a in drug])
    influence = wins / wins.mean() - losses / losses.mean()
    se = np.sqrt(influence.mean(1).var() / len(drug) + influence.mean(0).var() / len(placebo))
    blank = rows.assign(admitted_at=rows.admitted_at.where(rows.admitted == 1))
    found = facts("ST_WIN_RATIO", blank, least_difference=20)
    assert (found["wins"], found["losses"], found["n_used"]) == (wins.sum(), losses.sum(), 140)
    ratio = wins.sum() / losses.sum() * np.exp(np.array([0, -Z, Z]) * se)
    assert with_limits(found, "win_ratio") == pytest.approx(ratio)
    net = wins.astype(int) - losses
    se = np.sqrt(net.mean(1).var() / len(drug) + net.mean(0).var() / len(placebo))
    limits = np.tanh(np.arctanh(net.mean()) + np.array([0, -Z, Z]) * se / (1 - net.mean() ** 2))
    assert with_limits(found, "rd") == pytest.approx(limits)
    assert with_limits(found, "win_odds") == pytest.approx((1 + limits) / (1 - limits))


def test_equivalence_of_means(facts):
    drug, placebo = (own.bp8 for _, own in table_for("ST_EQUIVALENCE").groupby("arm"))
    p, lower, upper = weightstats.ttost_ind(drug, placebo, -10, 10, usevar="unequal")
    limits = stats.ttest_ind(drug, placebo, equal_var=False).confidence_interval(0.9)
    found = facts("ST_EQUIVALENCE")
    names = ["p", "p_lower", "p_upper", "tost_ci_low", "tost_ci_high"]
    assert [found[name] for name in names] == pytest.approx([p, lower[1], upper[1], *limits])


@pytest.mark.parametrize("ci", thorough("score", "wald"))
def test_equivalence_of_proportions(facts, ci):
    arms = (own.response == "yes" for _, own in table_for("ST_EQUIVALENCE").groupby("arm"))
    counts = [count for each in arms for count in (each.sum(), len(each))]

    def p_at(bound, side):
        if ci == "wald":
            return proportion.test_proportions_2indep(*counts, bound, ci, alternative=side).pvalue
        events, n = np.array(counts[::2]), np.array(counts[1::2])
        shift = np.array([bound, 0])
        risks = shift + optimize.brentq(
            lambda at: sum((events - n * (at + shift)) / ((at + shift) * (1 - at - shift))),
            max(0, -bound) + 1e-9,
            min(1, 1 - bound) - 1e-9,
        )
        variance = sum(risks * (1 - risks) / n) * n.sum() / (n.sum() - 1)
        z = (-np.diff(events / n)[0] - bound) / np.sqrt(variance)
        return stats.norm.sf(z if side == "larger" else -z)

    found = facts("ST_EQUIVALENCE", outcome="response", margin=0.2, ci=ci)
    expected = [p_at(-0.2, "larger"), p_at(0.2, "smaller")]
    assert [found["p_lower"], found["p_upper"]] == pytest.approx(expected, rel=1e-4)
    at_limits = [p_at(found["tost_ci_low"], "larger"), p_at(found["tost_ci_high"], "smaller")]
    assert at_limits == pytest.approx([0.05, 0.05], rel=1e-3)


def test_hazards_against_a_margin(facts, step):
    rows = table_for("ST_EQUIVALENCE")
    fit = PHReg(rows.followup, design(rows)[:, :1], rows.died, ties="efron").fit()
    below = stats.norm.cdf((fit.params[0] - np.log([1.25, 0.8])) / fit.bse[0])
    keys = {"outcome": "died", "time": "followup", "margin": 1.25}
    found = facts("ST_NON_INFERIORITY", **keys, direction="lower")
    assert with_limits(found, "hr") == pytest.approx(np.exp([*fit.params, *fit.conf_int()[0]]))
    assert found["p"] == pytest.approx(below[0], rel=1e-5)
    found = facts("ST_EQUIVALENCE", **keys)
    assert [found["p_upper"], 1 - found["p_lower"]] == pytest.approx(below, rel=1e-5)
    assert step("ST_NON_INFERIORITY", **keys, direction="higher").error.refusal
