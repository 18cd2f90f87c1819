"""The tools that work from typed numbers, reference intervals and paired diagnostic tests."""

import os
import subprocess
from collections import Counter

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import optimize, stats
from statsmodels.stats.contingency_tables import Table2x2, mcnemar
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.oneway import anova_oneway

from stepstat.methods.seeds import SEED
from stepstat.schema.errors import Refusal
from stepstat.schema.result import StepResult, Table, plain
from tests.catalogue.offline import bundle_of, example_of, plan_for, write
from tests.catalogue.tables import content_for, table_for

thorough = pytest.mark.thorough
NO_DATA = table_for("ST_ADJUST_P").head(5)
GROUPS = [
    np.random.default_rng(n).normal(mean, sd, n)
    for n, mean, sd in [(12, 5, 1), (20, 6, 2), (15, 7.5, 3)]
]


@pytest.fixture
def step(run):
    return lambda code, rows=NO_DATA, **keys: run(rows, {"method": code, **keys}).steps[-1]


def assert_facts(step, expected, rel=1e-6):
    assert step.result, step.error
    assert "r_warning" not in [each.code for each in step.result.warnings]
    assert {name: step.result.facts[name] for name in expected} == pytest.approx(expected, rel=rel)


def with_limits(name, limits):
    return {f"{name}_ci_low": limits[0], f"{name}_ci_high": limits[1]}


def allocations(step):
    (table,) = [each for each in step.result.blocks if isinstance(each, Table)]
    return [tuple(map(plain, row.cells)) for row in table.rows]


def summaries(groups):
    return {
        "sizes": [len(each) for each in groups],
        "means": [float(each.mean()) for each in groups],
        "sds": [float(each.std(ddof=1)) for each in groups],
    }


def tango(first, second, n):
    def score(delta, z):
        b = -first - second + (2 * n - first + second) * delta
        q = (np.sqrt(b**2 + 8 * n * second * delta * (1 - delta)) - b) / (4 * n)
        return (first - second - n * delta) / np.sqrt(n * (2 * q + delta * (1 - delta))) - z

    return [optimize.brentq(score, -0.999, 0.999, z) for z in stats.norm.ppf([0.975, 0.025])]


def test_each_list_is_new_and_its_recorded_seed_gives_it_again(run):
    spec = {"method": "ST_RANDOMISATION", "n": 120}
    first, second = run(NO_DATA, spec), run(NO_DATA, spec)
    assert allocations(first.steps[0]) != allocations(second.steps[0])
    asked = first.plan.asked.model_dump(exclude_defaults=True)
    assert asked == spec | {"seed": first.plan.seed}
    assert allocations(run(NO_DATA, asked, "zh").steps[0]) == allocations(first.steps[0])


def test_only_a_list_has_its_own_seed_and_keeps_it_as_a_step():
    content, spec = content_for("ST_ADJUST_P"), example_of("ST_RANDOMISATION")
    assert plan_for(content, example_of("ST_ADJUST_P"))[0].seed == SEED
    steps = [{"spec": spec}, {"spec": example_of("ST_T_TEST_IND")}]
    first, second = (plan_for(content, {"method": "CUSTOM", "steps": steps})[0] for _ in "12")
    again = plan_for(content, first.asked.model_dump(exclude_defaults=True))[0]
    seeds = [each.steps[0].params["seed"] for each in (first, again, second)]
    assert seeds[0] == seeds[1] != seeds[2]


def test_blocks_keep_each_stratum_in_its_ratio(step):
    keys = {"arms": ["=a", "乙"], "allocation": [2, 1], "stratum_names": ["x", "y"], "seed": 5}
    rows = allocations(step("ST_RANDOMISATION", n=58, **keys))
    lists = [[arm for stratum, _, arm in rows if stratum == each] for each in "xy"]
    assert lists[0] != lists[1]
    for arms in lists:
        assert Counter(arms) == {"=a": 40, "乙": 20}
        # In a block of nine, either arm is at most six of these steps ahead.
        assert abs(np.cumsum([1 if arm == "=a" else -2 for arm in arms])).max() <= 6


@thorough
def test_every_order_of_a_block_is_as_likely_and_other_schemes_keep_their_ratio(step):
    def arms(**keys):
        return [arm for _, arm in allocations(step("ST_RANDOMISATION", seed=11, **keys))]

    orders = Counter(map("".join, np.reshape(arms(n=2400, block_sizes=[4]), (-1, 4))))
    assert {"".join(sorted(each)) for each in orders} == {"AABB"} and len(orders) == 6
    assert stats.chisquare(list(orders.values())).pvalue > 0.01
    assert Counter(arms(n=30, scheme="complete", allocation=[1, 1, 1])) == dict.fromkeys("ABC", 10)
    tossed = arms(n=900, scheme="simple", allocation=[2, 1])
    assert stats.binomtest(tossed.count("A"), 900, 2 / 3).pvalue > 0.01


@thorough
def test_a_lists_exported_script_gives_the_same_list(r, run, tmp_path):
    record = run(NO_DATA, example_of("ST_RANDOMISATION"))
    files = bundle_of(r, record, tmp_path / "work")
    assert f"Random seed: {record.plan.seed}" in files["report.md"].decode()
    folder = write(files, tmp_path / "bundle")
    runner = [os.environ["STEPSTAT_RSCRIPT"], "analysis.R"]
    subprocess.run(runner, cwd=folder, check=True, capture_output=True)
    again = StepResult.model_validate_json((folder / "reproduced/step1.json").read_bytes())
    assert again.blocks == record.steps[0].result.blocks


@pytest.mark.parametrize(
    ("correction", "theirs"),
    [("bh", "fdr_bh")]
    + [
        pytest.param(*pair, marks=thorough)
        for pair in [("by", "fdr_by"), ("hochberg", "simes-hochberg")]
        + [(each, each) for each in ("holm", "bonferroni", "sidak", "hommel")]
    ],
)
def test_adjusted_p_values(step, correction, theirs):
    p = [0.03, 0.0004, 0.41, 0.03, 0.012, 0.9]
    kept, adjusted, *_ = multipletests(p, method=theirs)
    expected = {f"adjusted_p[{at}]": each for at, each in enumerate(adjusted, 1)}
    found = step("ST_ADJUST_P", p_values=p, correction=correction)
    assert_facts(found, expected | {"n_significant": kept.sum()})


def test_two_summaries(step):
    given = summaries(GROUPS[:2])
    flat = [given[key][at] for at in (0, 1) for key in ("means", "sds", "sizes")]
    welch = stats.ttest_ind(*GROUPS[:2], equal_var=False)
    expected = {"t": welch.statistic, "df": welch.df, "p": welch.pvalue}
    expected |= with_limits("mean_diff", welch.confidence_interval())
    expected |= {"student_p": stats.ttest_ind_from_stats(*flat).pvalue}
    assert_facts(step("ST_SUMMARY_MEANS", **given), expected)


@thorough
def test_one_summary_and_three(step):
    one = stats.ttest_1samp(GROUPS[0], 4.5)
    found = step("ST_SUMMARY_MEANS", **summaries(GROUPS[:1]), test_value=4.5)
    assert_facts(found, {"t": one.statistic, "p": one.pvalue})
    for equal in (True, False):
        test = anova_oneway(GROUPS, use_var="equal" if equal else "unequal")
        pairs = stats.tukey_hsd(*GROUPS, equal_var=equal)
        expected = {"f": test.statistic, "df2": test.df_denom, "p": test.pvalue}
        expected["variance_p"] = stats.bartlett(*GROUPS).pvalue
        expected["pair_p[1-3]"] = pairs.pvalue[0, 2]
        expected["pair_diff_ci_low[2-3]"] = pairs.confidence_interval().low[1, 2]
        found = step("ST_SUMMARY_MEANS", **summaries(GROUPS), equal_variances=equal)
        assert_facts(found, expected, rel=1e-4)


def test_a_typed_fourfold_table(facts_of_example):
    cells = example_of("ST_TYPED_TABLE")["cells"]
    table = Table2x2(np.array(cells))
    expected = {"p": stats.chi2_contingency(cells, correction=False).pvalue}
    expected |= {"fisher_p": stats.fisher_exact(cells).pvalue, "rr": table.riskratio}
    expected |= with_limits("rr", table.riskratio_confint())
    expected |= with_limits("or", table.oddsratio_confint())
    facts = facts_of_example("ST_TYPED_TABLE")
    assert {name: facts[name] for name in expected} == pytest.approx(expected)


@thorough
def test_larger_sparse_and_paired_tables(step):
    cells = [[20, 30, 25], [40, 22, 18]]
    expected = {"p": stats.chi2_contingency(cells).pvalue}
    expected["cramers_v"] = stats.contingency.association(cells)
    assert_facts(step("ST_TYPED_TABLE", cells=cells), expected)
    sparse = step("ST_TYPED_TABLE", cells=[[0, 9], [5, 4]])
    assert_facts(sparse, {"fisher_p": stats.fisher_exact([[0, 9], [5, 4]]).pvalue})
    assert {each.p.fact for each in sparse.result.estimates} == {"fisher_p"}
    cells = [[40, 22], [8, 30]]
    expected = {"p": mcnemar(cells, exact=False).pvalue, "exact_p": mcnemar(cells).pvalue}
    expected |= {"rd": 0.14, "prop_first": 0.62} | with_limits("rd", tango(22, 8, 100))
    assert_facts(step("ST_TYPED_TABLE", cells=cells, table_test="mcnemar"), expected, rel=1e-4)
    totalled = step("ST_TYPED_TABLE", cells=[[10, 20, 30], [15, 10, 25]])
    assert [each.code for each in totalled.result.warnings] == ["totals"]


@thorough
@pytest.mark.parametrize(
    ("code", "keys", "kind"),
    [
        ("ST_TYPED_TABLE", {"cells": [[1, 2], [3]]}, "ragged"),
        ("ST_TYPED_TABLE", {"cells": [[1, 2, 3, 4]]}, "too_small"),
        ("ST_TYPED_TABLE", {"cells": [[9.2, 90.8], [3, 4]]}, "not_counts"),
        ("ST_TYPED_TABLE", {"cells": [[0, 5], [0, 4]]}, "empty"),
        ("ST_TYPED_TABLE", {"cells": [[5, 0], [0, 4]], "table_test": "mcnemar"}, "all_agree"),
        ("ST_TYPED_TABLE", {"row_names": ["a"]}, "names_differ"),
        ("ST_SUMMARY_MEANS", {"means": [1, 2, 3]}, "lengths_differ"),
        ("ST_SUMMARY_MEANS", {"test_value": 0}, "one_group"),
        ("ST_ADJUST_P", {"p_values": [0.2]}, "one_test"),
        ("ST_RANDOMISATION", {"block_sizes": [3]}, "bad_block"),
        ("ST_RANDOMISATION", {"allocation": [1, 1, 1]}, "bad_arms"),
        ("ST_RANDOMISATION", {"n": 3000}, "too_long"),
    ],
)
def test_typed_input_that_makes_no_sense_is_refused(run, code, keys, kind):
    error = run(NO_DATA, example_of(code) | keys).steps[0].error
    assert (error.refusal, error.kind) == (True, kind)


@pytest.mark.parametrize(
    ("keys", "place"),
    [({"cells": [[1, "1,200"], [3, 4]]}, "cells.1.2"), ({"row_names": ["a\x01"]}, "row_names.1")],
)
def test_a_refusal_points_at_what_was_mistyped(keys, place):
    with pytest.raises(Refusal) as raised:
        plan_for(content_for("ST_TYPED_TABLE"), example_of("ST_TYPED_TABLE") | keys)
    assert raised.value.problem.key == place


def test_reference_limits_from_percentiles(step):
    rows = table_for("ST_REFERENCE_INTERVAL").head(120)
    ranked = np.sort(rows.marker)
    lower, upper = np.quantile(ranked, [0.025, 0.975], method="weibull")
    # For 120 people, CLSI gives the ranks 1 and 7 from each end.
    expected = {"lower_ci90_low": ranked[0], "lower_ci90_high": ranked[6], "lower_limit": lower}
    expected |= {"upper_ci90_low": ranked[-7], "upper_ci90_high": ranked[-1], "upper_limit": upper}
    assert_facts(step("ST_REFERENCE_INTERVAL", rows, outcome="marker"), expected)


@thorough
def test_a_one_sided_log_normal_limit_by_group(step):
    rows = table_for("ST_REFERENCE_INTERVAL")
    logs = np.log(rows.creatinine[rows.sex == "male"].dropna())
    limit = stats.lognorm(logs.std(), scale=np.exp(logs.mean())).ppf(0.95)
    se = logs.std() * np.sqrt(1 / len(logs) + 1.644854**2 / (2 * len(logs)))
    expected = {"upper_limit[male]": limit, "upper_ci90_high[male]": limit * np.exp(1.644854 * se)}
    keys = {"outcome": "creatinine", "group": "sex", "sides": "upper"}
    assert_facts(step("ST_REFERENCE_INTERVAL", rows, **keys, limits_from="log_normal"), expected)
    few = step("ST_REFERENCE_INTERVAL", rows, outcome="marker", group="sex")
    assert few.result.facts["lower_ci90_low[male]"] is None
    assert step("ST_REFERENCE_INTERVAL", rows.head(38), outcome="marker").error.kind == "too_few"


def test_two_tests_of_the_same_people(facts_of_example):
    rows = table_for("ST_COMPARE_TESTS")
    ill, said = (rows.cancer == "yes").to_numpy(), rows[["mri", "ultrasound"]] == "positive"
    right, expected = said.to_numpy() == ill[:, None], {}
    for name, own in [("sensitivity", right[ill]), ("specificity", right[~ill])]:
        first, second = sum(own[:, 0] & ~own[:, 1]), sum(own[:, 1] & ~own[:, 0])
        expected[f"{name}_p"] = mcnemar([[0, first], [second, 0]]).pvalue
        expected |= with_limits(f"{name}_rd", tango(first, second, len(own)))
    for name, among in [("ppv", said), ("npv", ~said)]:
        person, test = np.nonzero(among)
        fit = sm.OLS(1.0 * right[person, test], sm.add_constant(1.0 - test)).fit(
            cov_type="cluster", cov_kwds={"groups": person, "use_correction": False}
        )
        expected |= {f"{name}_p": fit.pvalues[1]} | with_limits(f"{name}_rd", fit.conf_int()[1])
    facts = facts_of_example("ST_COMPARE_TESTS")
    assert {name: facts[name] for name in expected} == pytest.approx(expected, rel=1e-4)
