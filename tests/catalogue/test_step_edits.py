"""A remedy edits one step's spec, and changes nothing else about that step."""

import pytest

from stepstat.methods.registry import methods, offered
from stepstat.methods.remedies import edited_step, is_accepted, patched
from tests.catalogue.cohort import cohort
from tests.catalogue.offline import example_of, plan_for
from tests.catalogue.tables import content_for

CONTENT = cohort().to_csv(index=False).encode()


def plan(spec):
    return plan_for(CONTENT, spec)[0]


def after(spec, tool, edit):
    before = plan(spec)
    step = next(each for each in before.steps if each.tool_code == tool)
    raw, dropped = edited_step(before, step, edit)
    return plan(raw), dropped


@pytest.mark.parametrize(
    ("target", "edit", "expected"),
    [
        ({"a": {"b": 1, "c": 2}}, {"a": {"b": None, "d": 3}}, {"a": {"c": 2, "d": 3}}),
        ({"a": [1, 2], "b": 1}, {"a": [3]}, {"a": [3], "b": 1}),
        ({"a": 1}, {"a": {"b": None}, "c": None}, {"a": {}}),
    ],
)
def test_an_edit_is_a_merge_patch(target, edit, expected):
    assert patched(target, edit) == expected


# A table of events offers no remedy, and its step names columns that the spec does not.
@pytest.mark.parametrize(
    "code", [x.code for x in offered() if x.code not in ("ST_EVENT_TABLE", "FLOW_PREDICTION")]
)
def test_a_step_alone_is_the_same_analysis(code):
    whole = plan_for(content_for(code), example_of(code))[0]
    for step in whole.analyses:
        if methods()[step.tool_code].flow_only:
            continue
        alone = plan_for(content_for(code), edited_step(whole, step, {})[0])[0]
        (again,) = alone.steps
        assert again.tool_code == step.tool_code
        assert {key: again.params[key] for key in step.params} == step.params
        columns = {each.name: each for each in whole.columns}
        for each in alone.columns:
            assert (each.kind, each.levels) == (columns[each.name].kind, columns[each.name].levels)
            assert len({each.reference, columns[each.name].reference} - {None}) <= 1


def test_a_remedy_in_a_prediction_study_reaches_every_step_and_keeps_the_rows_held_out():
    spec = example_of("FLOW_PREDICTION") | {"validate": {"split": 0.3}, "machine_learning": True}
    made, _ = after(spec, "ST_PREDICTION_MODEL", {"selection": "ridge"})
    assert [each.tool_code for each in made.steps] == [each.tool_code for each in plan(spec).steps]
    for tool in ("ST_PREDICTION_MODEL", "ST_MACHINE_LEARNING"):
        step = next(each for each in made.steps if each.tool_code == tool)
        assert (step.params["selection"], step.inputs) == ("ridge", {"data": "step1"})


def test_a_flows_step_keeps_its_rows_and_its_contrast():
    spec = example_of("FLOW_SURVIVAL") | {"group": "dose", "levels": [1, 3], "filter": "age > 50"}
    made, _ = after(spec, "ST_COX", {"strata": ["sex"], "predictors": ["dose", "age"]})
    dose = next(each for each in made.columns if each.name == "dose")
    assert ([each.code for each in dose.levels], dose.reference) == (["1", "3"], "3")
    assert made.data.rows == plan(spec).data.rows
    assert made.steps[0].params["strata"] == ["sex"]


def test_a_variable_that_leaves_takes_its_coding_along():
    keys = {"predictors": ["arm", "age", "dose"], "quantiles": {"age": 4}, "trend": "median"}
    spec = example_of("ST_COX") | keys | {"reference": {"dose": 2}}
    made, _ = after(spec, "ST_COX", {"predictors": ["arm"], "strata": ["dose"]})
    assert not {"quantiles", "trend"} & set(made.steps[0].params)
    assert list(made.spec.reference) == ["arm"]


def test_another_method_keeps_the_levels_and_says_which_options_go():
    spec = {"method": "ST_T_TEST_IND", "outcome": "bp8", "group": "site", "equal_variances": True}
    edit = {"method": "ST_LINEAR", "group": None, "predictors": ["site"]}
    made, dropped = after(spec | {"levels": ["east", "west"]}, "ST_T_TEST_IND", edit)
    site = next(each for each in made.columns if each.name == "site")
    assert ([each.code for each in site.levels], site.reference) == (["east", "west"], "west")
    assert dropped == ["equal_variances"]


def test_an_edit_that_the_other_keys_rule_out_is_not_accepted():
    for keys, expected in [({}, True), ({"cluster": "dose"}, False)]:
        made, profile, _ = plan_for(CONTENT, example_of("ST_LOGISTIC") | keys)
        assert is_accepted(made, made.steps[0], {"firth": True}, profile) is expected


def test_a_step_keeps_the_specs_own_preparation():
    young = {"op": "exclude", "where": "age < 50", "reason": "Young"}
    spec = example_of("ST_LOGISTIC") | {"prepare": [young]}
    made, _ = after(spec, "ST_LOGISTIC", {"firth": True})
    assert made.data.rows == plan(spec).data.rows < plan(example_of("ST_LOGISTIC")).data.rows
