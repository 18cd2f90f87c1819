"""The decision table, the flows and the guards."""

import re
from collections import Counter

import numpy as np
import pytest

from r_container.stepstat_r.warm_r import PACKAGE
from stepstat.methods import decision
from stepstat.methods.declaration import FlowStep
from stepstat.methods.registry import check_flow, flows, offered
from stepstat.schema.errors import Refusal
from tests.catalogue.cohort import cohort
from tests.catalogue.offline import example_of, plan_for
from tests.sampling import some_of

COHORT = cohort().assign(
    skewed=lambda frame: np.exp(frame.marker), rare=lambda frame: frame.age > 80
)
LONG = {"columns": {"bp0": 0, "bp4": 4, "bp8": 8}, "values_to": "bp", "times_to": "week"}
RULE = {"goal": "adjust", "primary": "ST_LINEAR", "reason": {"en": "Why", "zh": "原因"}}


def plan(spec):
    return plan_for(COHORT.to_csv(index=False).encode(), spec)[0]


@pytest.mark.parametrize(
    ("spec", "tools"),
    [
        ({"outcome": "bp8", "group": "arm"}, "T_TEST_IND MANN_WHITNEY"),
        ({"outcome": "skewed", "group": "arm"}, "MANN_WHITNEY T_TEST_IND"),
        ({"outcome": "bp8", "group": "site"}, "ANOVA KRUSKAL"),
        (
            {"outcome": "bp8", "group": "site", "levels": ["west", "east"]},
            "T_TEST_IND MANN_WHITNEY",
        ),
        ({"outcome": "response", "group": "arm"}, "CHI_SQUARE"),
        ({"outcome": "high", "group": "arm", "derived": {"high": "bp8 > 140"}}, "CHI_SQUARE"),
        ({"outcome": "subtype", "group": "site"}, "CHI_SQUARE"),
        ({"outcome": "response", "group": "rare"}, "FISHER"),
        ({"outcome": "died", "time": "followup", "group": "arm"}, "KAPLAN_MEIER"),
        ({"paired": ["bp8", "bp0"]}, "T_TEST_PAIRED WILCOXON"),
        ({"paired": ["pain_after", "pain_before"]}, "MCNEMAR"),
        ({"paired": ["bp0", "bp4", "bp8"]}, "RM_ANOVA FRIEDMAN"),
        ({"outcome": "bp", "group": "week", "stack": LONG}, "RM_ANOVA FRIEDMAN"),
    ],
)
def test_the_table_picks_the_test_and_says_why(spec, tools):
    made = plan({"method": "FLOW_COMPARE", **spec})
    assert [step.tool_code for step in made.steps] == [f"ST_{name}" for name in tools.split()]
    assert made.notes[0].code == "method"


def test_where_no_rule_fits_it_says_so():
    with pytest.raises(Refusal) as refused:
        plan(
            {
                "method": "FLOW_COMPARE",
                "outcome": "died",
                "time": "followup",
                "group": "arm",
                "subject": "id",
            }
        )
    assert refused.value.problem.code == "no_rule"


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ([RULE | {"fallback": "ST_NOTHING"}], "unknown codes"),
        ([RULE | {"flow": "FLOW_NOTHING"}], "unknown codes"),
        ([RULE, RULE | {"outcome": ["binary"]}], "Rule 2 .* can never match"),
        (
            [RULE | {"design": ["paired"]}, RULE | {"design": ["independent", "repeated"]}, RULE],
            "Rule 3",
        ),
        ([RULE | {"switch_when": "skewed"}], "no fallback"),
    ],
)
def test_a_faulty_table_does_not_load(rows, said):
    with pytest.raises(ValueError, match=said):
        decision.checked(rows)


def test_a_flow_with_an_unknown_name_does_not_load():
    step = FlowStep(name="a", tool="ST_COX", takes={"predictors": ["covariates"]})
    with pytest.raises(ValueError, match="covariates"):
        check_flow(flows()["FLOW_TRIAL"].model_copy(update={"steps": [step]}))


def test_a_flows_levels_hold_for_all_its_steps(run):
    spec = example_of("FLOW_SURVIVAL") | {"group": "site", "levels": ["west", "east"]}
    steps = run(COHORT, spec).steps
    assert {step.result.n_used for step in steps} == {(COHORT.site != "north").sum()}
    assert "hr[site=west]" in steps[-1].result.facts


def test_a_trial_has_no_baseline_p_values_and_loses_no_row_to_table_1():
    made = plan(example_of("FLOW_TRIAL"))
    assert made.steps[0].params["p_values"] is False
    assert made.data.rows_complete == len(COHORT)


@pytest.mark.parametrize(
    ("spec", "warning"),
    [
        (
            {"method": "ST_LOGISTIC", "outcome": "rare", "predictors": ["bmi"]},
            "events_per_parameter",
        ),
        ({"method": "ST_CHI_SQUARE", "outcome": "response", "group": "rare"}, "small_expected"),
        (
            {"method": "ST_ANOVA", "outcome": "bp", "group": "week", "stack": LONG},
            "independent_rows",
        ),
        ({"method": "ST_LINEAR", "outcome": "skewed", "predictors": ["marker"]}, "near_copies"),
    ],
)
def test_guards_warn_before_approval(spec, warning):
    assert [note.code for note in plan(spec).notes if note.kind == "warning"] == [warning]


@pytest.mark.parametrize(
    ("method", "counts", "warned"),
    [
        ("ST_POISSON", [0] * 60 + [1] * 30 + [2] * 9 + [3], None),
        ("ST_LINEAR", [0] * 60 + [1] * 30 + [2] * 9 + [3], None),
        ("ST_POISSON", [0] * 95 + [1] * 3 + [2, 3], "have 8 events"),
    ],
)
def test_the_events_of_a_count_are_its_sum(method, counts, warned):
    content = COHORT.head(100).assign(falls=counts).to_csv(index=False).encode()
    made = plan_for(content, {"method": method, "outcome": "falls", "predictors": ["bp0"]})[0]
    said = [note.message.en for note in made.notes if note.code == "events_per_parameter"]
    assert [warned in each for each in said] == ([True] if warned else [])


@pytest.mark.parametrize(
    "method",
    some_of([each for each in offered() if each.example_table == "cohort"], 10),
    ids=lambda method: method.code,
)
def test_a_key_is_honoured_or_refused(method):
    spec = example_of(method.code)
    for key in {"paired", "survival_at", "random_slope", "force"} - {
        *method.roles,
        *method.options,
    }:
        with pytest.raises(Refusal, match="unknown_key"):
            plan(spec | {key: "age"})
    if method.roles:
        made = plan(spec | {"derived": {"decade": "age / 10"}, "filter": "decade > 5"})
        share = made.data.rows / made.data.rows_before_filter
        if method.code == "ST_EVENT_TABLE":
            # Its filter chooses people, before their events are joined.
            share = made.steps[0].params["counts"][1]["rows_out"] / len(COHORT)
        assert share == pytest.approx((COHORT.age > 50).mean())
    else:
        with pytest.raises(Refusal, match="unknown_key"):
            plan(spec | {"filter": "age > 50"})


def test_a_proportion_may_have_no_events(run):
    spec = {"method": "ST_PROPORTION", "outcome": "died", "event": "1", "filter": "died == 0"}
    facts = run(COHORT, spec).steps[0].result.facts
    assert (facts["events"], facts["n_used"]) == (0, (COHORT.died == 0).sum())


def test_a_trend_takes_its_order_from_the_spec_and_never_from_the_alphabet(run):
    spec = {"method": "ST_TREND", "outcome": "response", "group": "site"}
    assert run(COHORT, spec).steps[0].error.refusal
    assert run(COHORT, spec | {"levels": ["east", "north", "west"]}).status == "completed"


@pytest.mark.parametrize(
    "keys",
    [
        {"method": "FLOW_COMPARE"},
        {"method": "FLOW_SURVIVAL", "predictors": ["age"]},
        {"method": "FLOW_TRIAL", "predictors": ["age"]},
    ],
)
def test_a_flows_curves_are_not_adjusted(keys):
    spec = keys | {"time": "followup", "outcome": "died", "group": "arm"}
    plan, _, _ = plan_for(cohort().to_csv(index=False).encode(), spec)
    (curves,) = (step for step in plan.steps if step.tool_code == "ST_KAPLAN_MEIER")
    assert "predictors" not in curves.params


def test_no_two_of_the_packages_functions_share_a_name():
    """R would silently keep the one in the later file."""
    code = "".join(path.read_text() for path in PACKAGE.glob("R/*.R"))
    names = Counter(re.findall(r"(?m)^(\w+) <- ", code))
    assert [name for name, count in names.items() if count > 1] == []
