"""The examples of the commoner tools, against SciPy, statsmodels or the formula in NumPy."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import stats
from scipy.optimize import minimize
from statsmodels.discrete.conditional_models import ConditionalLogit
from statsmodels.duration.survfunc import CumIncidenceRight, SurvfuncRight
from statsmodels.miscmodels.ordinal_model import OrderedModel
from statsmodels.stats import inter_rater, power, proportion

from tests.catalogue.cohort import adverse_events, cohort

D = cohort().assign(
    y=lambda d: (d.response == "yes").astype(int), drug=lambda d: (d.arm == "drug").astype(int)
)
BP = D[["bp0", "bp4", "bp8"]]
ARMS = [D[D.drug == 1], D[D.drug == 0]]
SOURCES = {}


def source(code, rel=1e-4):
    return lambda expected: SOURCES.setdefault(code, (expected, rel))


def logit(terms, rows=D):
    return smf.logit(f"y ~ {terms}", rows).fit(disp=0)


def auc(score):
    cases, others = score[D.y == 1], score[D.y == 0]
    return stats.mannwhitneyu(cases, others).statistic / len(cases) / len(others)


def survival_at(curve, times):
    return np.r_[1, curve.surv_prob][np.searchsorted(curve.surv_times, times, side="right")]


@source("ST_ADDED_VALUE")
def _():
    return {"lr_chi2": 2 * (logit("drug + age + marker").llf - logit("drug + age").llf)}


@source("ST_ANCOVA")
def _():
    fit = smf.ols("bp8 ~ drug + bp0", D).fit()
    return {"mean_diff": fit.params.drug, "mean_diff_ci_low": fit.conf_int()[0].drug}


@source("ST_BLAND_ALTMAN")
def _():
    gap = D.second_marker - D.marker
    low = stats.ttest_1samp(gap, 0).confidence_interval().low
    return {"bias": gap.mean(), "bias_ci_low": low, "loa_upper": gap.mean() + 1.96 * gap.std()}


def apparent_performance():
    risk = logit("drug + age + marker").predict()
    return {"c_statistic": auc(risk), "brier": np.mean((D.y - risk) ** 2)}


source("ST_CALIBRATION")(apparent_performance)
source("ST_VALIDATION")(apparent_performance)


@source("ST_CONDITIONAL_LOGISTIC", rel=1e-3)
def _():
    fit = ConditionalLogit(D.y, D[["drug", "age"]], groups=D.site).fit(method="newton", disp=0)
    return {"or[arm=drug]": np.exp(fit.params.drug), "p[age]": fit.pvalues.age}


@source("ST_CUMULATIVE_INCIDENCE")
def _():
    rows = ARMS[0]
    curve = CumIncidenceRight(rows.followup, rows.cause.map({"alive": 0, "cancer": 1, "other": 2}))
    return {"incidence_at_12[drug]": curve.cinc[0][curve.times <= 12][-1]}


@source("ST_DECISION_CURVE")
def _():
    treated = logit("drug + age + marker").predict() >= 0.2
    return {"net_benefit_20": np.mean(treated * (D.y - (1 - D.y) * 0.2 / 0.8))}


@source("ST_DESCRIBE")
def _():
    low = stats.ttest_1samp(D.age, 0).confidence_interval().low
    return {"mean_ci_low[age]": low, "mean[creatinine]": D.creatinine.mean()}


@source("ST_DIAGNOSTIC")
def _():
    found = D.rapid_test[D.y == 1] == "positive"
    low, _ = proportion.proportion_confint(found.sum(), len(found), method="wilson")
    cleared = D.rapid_test[D.y == 0] == "negative"
    return {"sensitivity": found.mean(), "sensitivity_ci_low": low, "specificity": cleared.mean()}


@source("ST_EVENT_TABLE")
def _():
    had = D.id.isin(adverse_events().id)
    low, _ = proportion.proportion_confint(had.sum(), len(had), method="wilson")
    return {"any_proportion": had.mean(), "any_proportion_ci_low": low}


@source("ST_FINE_GRAY", rel=5e-3)
def _():
    x = np.c_[D.drug, D.age - 60, D.site == "north", D.site == "west"].astype(float)
    time = D.followup.to_numpy()
    kept = survival_at(SurvfuncRight(time, D.cause == "alive"), time - 1e-9)
    cases, competing = np.flatnonzero(D.cause == "cancer"), (D.cause == "other").to_numpy()
    weights = np.array([np.where(time >= time[i], 1, competing * kept[i] / kept) for i in cases])
    fit = minimize(lambda b: np.sum(np.log(weights @ np.exp(x @ b)) - x[cases] @ b), np.zeros(4))
    return {"shr[arm=drug]": np.exp(fit.x[0]), "shr[age]": np.exp(fit.x[1])}


@source("ST_FRIEDMAN")
def _():
    return {"p": stats.friedmanchisquare(D.bp0, D.bp4, D.bp8).pvalue}


@source("ST_GEE", rel=1e-3)
def _():
    rows = D.melt(["id", "drug"], ["pain_before", "pain_after"])
    rows = rows.assign(y=(rows.value == "yes") * 1, late=(rows.variable == "pain_after") * 1)
    fit = smf.gee("y ~ drug * late", "id", rows, family=sm.families.Binomial()).fit()
    return {
        "or[arm=drug|period=0]": np.exp(fit.params.drug),
        "interaction_p": fit.pvalues["drug:late"],
    }


@source("ST_ICC")
def _():
    n, k = BP.shape
    people, visits = k * BP.mean(axis=1).var(), n * BP.mean().var()
    error = (BP.to_numpy().var() * n * k - people * (n - 1) - visits * (k - 1)) / (n - 1) / (k - 1)
    return {"icc": (people - error) / (people + (k - 1) * error + k * (visits - error) / n)}


@source("ST_KAPPA")
def _():
    table = pd.crosstab(D.grade, D.second_grade).to_numpy()
    found = inter_rater.cohens_kappa(table, wt="linear")
    return {"kappa": found.kappa, "kappa_ci_low": found.kappa_low}


@source("ST_MANTEL_HAENSZEL")
def _():
    tables = [pd.crosstab(-rows.drug, -rows.y).to_numpy() for _, rows in D.groupby("site")]
    pooled = sm.stats.StratifiedTable(tables)
    return {
        "or": pooled.oddsratio_pooled,
        "or_ci_low": pooled.oddsratio_pooled_confint()[0],
        "rr": pooled.riskratio_pooled,
    }


@source("ST_MISSING")
def _():
    return {"complete_share": D[["age", "creatinine", "sex"]].notna().all(axis=1).mean()}


@source("ST_MULTINOMIAL", rel=1e-3)
def _():
    fit = sm.MNLogit(D.subtype, sm.add_constant(D[["drug", "age"]])).fit(disp=0)
    return {
        "luminal:or[age]": np.exp(fit.params[0].age),
        "luminal:p[age]": fit.pvalues[0].age,
        "mixed:or[arm=drug]": np.exp(fit.params[1].drug),
    }


@source("ST_NOMOGRAM")
def _():
    fit = logit("drug + age + marker")
    return {"intercept": fit.params.Intercept, "coefficient[marker]": fit.params.marker}


@source("ST_NON_INFERIORITY", rel=2e-3)
def _():
    counts = [count for rows in ARMS for count in (rows.y.sum(), len(rows))]
    low, _ = proportion.confint_proportions_2indep(*counts, method="score")
    return {"rd": ARMS[0].y.mean() - ARMS[1].y.mean(), "rd_ci_low": low}


@source("ST_ORDINAL", rel=1e-3)
def _():
    fit = OrderedModel(D.grade, D[["drug", "age"]], distr="logit").fit(method="newton", disp=0)
    return {"or[arm=drug]": np.exp(fit.params.drug), "p[age]": fit.pvalues.age}


@source("ST_PREDICT")
def _():
    return {"mean": stats.logistic.cdf(-2.5 + 0.03 * D.age).mean()}


@source("ST_PREDICTION_MODEL")
def _():
    fits = map(logit, ["drug + age + bmi", "drug + age", "drug + bmi", "age + bmi", "drug", "age"])
    best = min(fits, key=lambda fit: fit.aic)
    return {"selected": best.df_model, "beta[age]": best.params.age}


@source("ST_PREDICTION_SAMPLE_SIZE")
def _():
    risk = D.y.mean()
    return {"n_required": np.ceil((1.96 / 0.05) ** 2 * risk * (1 - risk))}


@source("ST_PROPORTION")
def _():
    low, _ = proportion.proportion_confint(D.y.sum(), len(D), method="wilson")
    _, p = proportion.proportions_ztest(D.y.sum(), len(D), 0.3, prop_var=0.3)
    return {"proportion_ci_low": low, "p": p}


@source("ST_RM_ANOVA")
def _():
    return {"between_F": stats.f_oneway(*(rows[BP.columns].mean(axis=1) for rows in ARMS))[0]}


@source("ST_RMST")
def _():
    def area(rows):
        curve = SurvfuncRight(rows.followup, rows.died)
        edges = np.r_[0, curve.surv_times[curve.surv_times < 24], 24]
        return np.diff(edges) @ survival_at(curve, edges[:-1])

    return {"mean_diff": area(ARMS[0]) - area(ARMS[1])}


@source("ST_SAMPLE_SIZE")
def _():
    each = np.ceil(power.TTestIndPower().solve_power(0.5, alpha=0.05, power=0.8))
    return {"enrolled_total": 2 * np.ceil(each / 0.9)}


@source("ST_SPLINE")
def _():
    knots = D.age.quantile([0.05, 0.35, 0.65, 0.95]).to_numpy()
    cubes = [np.maximum(D.age - knot, 0) ** 3 / 1000 for knot in knots]
    bends = [(cubes[j] - cubes[3]) / (knots[3] - knots[j]) for j in range(3)]
    fit = logit("drug + age + a + b", D.assign(a=bends[0] - bends[2], b=bends[1] - bends[2]))
    return {"nonlinear_p": fit.wald_test("a = 0, b = 0", scalar=True).pvalue}


@source("ST_STANDARDISED_RISK")
def _():
    fit = logit("drug + age + site")
    treated, untreated = (fit.predict(D.assign(drug=value)).mean() for value in (1, 0))
    return {"rd": treated - untreated, "rr": treated / untreated}


@source("ST_SUBGROUP")
def _():
    women = logit("drug + age", D[D.sex == "female"])
    return {"or[sex=female]": np.exp(women.params.drug), "p[sex=female]": women.pvalues.drug}


@source("ST_T_TEST_ONE")
def _():
    found = stats.ttest_1samp(D.bmi, 25)
    return {"p": found.pvalue, "ci_low": found.confidence_interval().low - 25}


@source("ST_TABLE_ONE")
def _():
    first, second = (rows.age for rows in ARMS)
    return {
        "smd[age]": abs(first.mean() - second.mean()) / np.sqrt((first.var() + second.var()) / 2),
        "p[age]": stats.ttest_ind(first, second, equal_var=False).pvalue,
    }


@source("ST_TIME_ROC", rel=1e-3)
def _():
    cases, controls = D[(D.followup <= 24) & (D.died == 1)], D[D.followup > 24]
    weights = 1 / survival_at(SurvfuncRight(D.followup, 1 - D.died), cases.followup - 1e-9)
    above = [np.mean(np.sign(age - controls.age) + 1) / 2 for age in cases.age]
    return {"auc_24": np.average(above, weights=weights)}


@source("ST_TREND")
def _():
    return {"p": stats.chi2.sf(len(D) * stats.pearsonr(D.dose, D.y).statistic ** 2, 1)}


@source("ST_UNIVARIABLE")
def _():
    fit = logit("age")
    return {"or[age]": np.exp(fit.params.age), "lr_p[age]": fit.llr_pvalue}


@pytest.mark.parametrize("code", SOURCES)
def test_the_example_agrees(facts_of_example, code):
    source_of, rel = SOURCES[code]
    expected, facts = source_of(), facts_of_example(code)
    assert {name: facts.get(name) for name in expected} == pytest.approx(expected, rel=rel, abs=0)


def test_the_slopes_on_each_side_of_the_threshold(facts_of_example):
    facts = facts_of_example("ST_THRESHOLD")
    fit = logit("drug + age + past", D.assign(past=np.maximum(D.age - facts["turning_point"], 0)))
    slopes = np.exp([fit.params.age, fit.params.age + fit.params.past])
    assert [facts["or[below]"], facts["or[above]"]] == pytest.approx(slopes, rel=1e-4)


def test_the_cut_point_has_the_largest_log_rank_statistic(facts_of_example):
    ages = D.age[D.age.between(*D.age.quantile([0.1, 0.9]))]
    best = max(ages, key=lambda age: sm.duration.survdiff(D.followup, D.died, D.age > age)[0])
    cutoff = facts_of_example("ST_CUT_POINT")["cutoff"]
    assert abs((D.age > cutoff).sum() - (D.age > best).sum()) <= 1


def test_the_lasso_at_a_given_penalty(run):
    x = D[["age", "bmi", "marker"]]
    standard = sm.add_constant((x - x.mean()) / x.std(ddof=0))
    fit = sm.Logit(D.y, standard).fit_regularized(
        alpha=0.03 * len(D) * np.array([0, 1, 1, 1]), acc=1e-12, disp=0
    )
    spec = {"method": "ST_LASSO", "outcome": "response", "predictors": [*x], "lambda": 0.03}
    facts = run(D, spec).analyses[0].result.facts
    assert facts["selected"] == np.count_nonzero(fit.params[1:])
    assert facts["beta[marker]"] == pytest.approx(fit.params.marker / x.marker.std(ddof=0), 1e-3)


def test_weighting_by_the_propensity_score(run):
    score = smf.logit("drug ~ age + sex", D).fit(disp=0).predict(D)
    weights = D.drug / score + (1 - D.drug) / (1 - score)
    spec = {"method": "ST_PROPENSITY", "outcome": "response", "group": "arm"}
    record = run(D, spec | {"predictors": ["age", "sex"], "approach": "weighting"})
    expected = smf.wls("y ~ drug", D, weights=weights).fit().params.drug
    assert record.analyses[0].result.facts["rd"] == pytest.approx(expected, rel=1e-4)
