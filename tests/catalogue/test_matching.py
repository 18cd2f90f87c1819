"""A model meets other rows: what differs is asked about, and what is answered is what R does."""

import numpy as np
import pandas as pd
import pytest

from stepstat.schema.errors import NeedsAnswer, Refusal
from tests.catalogue import offline

MODEL = {
    "family": "logistic",
    "intercept": -3,
    "terms": [
        {"name": "age", "unit": "years", "coefficient": 0.03, "range": [20, 90]},
        {"name": "size", "levels": {">50": 0.9, "<=20": 0, "20-50": 0.4}},
        {"name": "sex", "levels": {"0": 0, "1": -0.5}},
    ],
}
MATCHING = {
    "age": {"column": "months", "times": 1 / 12},
    "size": {"at": [20, 50], "into": ["<=20", "20-50", ">50"], "closed": "right"},
    "sex": {"levels": {"1": "0", "2": "1", "3": None}},
}
PREDICT = {"method": "ST_PREDICT", "model": MODEL}


def patients():
    place = np.arange(60)
    return pd.DataFrame(
        {
            "id": [f"=P{each}" for each in place],
            "months": 300 + 11 * place,
            "size": 5 + place,
            "sex": np.where(place < 54, 1 + place % 2, 3),
        }
    )


def planned(spec, frame=None, **more):
    content = (patients() if frame is None else frame).to_csv(index=False).encode()
    return offline.plan_for(content, spec, **more)[0]


def answering(spec, replies, **more):
    """The plan, after exactly these questions in this order."""
    answers = {}
    for key, reply in replies:
        with pytest.raises(NeedsAnswer) as asked:
            planned(spec, answers=answers, **more)
        assert asked.value.card.key == f"match:{key}"
        answers[f"match:{key}"] = [reply]
    return planned(spec, answers=answers, **more)


def test_each_mismatch_is_asked_about_and_the_answers_stay_in_the_spec():
    plan = answering(
        PREDICT,
        [
            *(("age:column", "months"), ("age:unit", "twelve"), ("age:unit", "months")),
            *(("size:at", "50, 20"), ("size:at", "20，50"), ("size:intervals", "right")),
            # The code 1 is in both, and means something else here.
            *(("sex:level:1", "0"), ("sex:level:2", "1"), ("sex:level:3", "(leave out)")),
        ],
    )
    assert plan.asked.arguments["matching"] == MATCHING
    assert planned(plan.asked.model_dump()).steps == plan.steps


def test_a_model_of_the_other_level_is_not_judged_against_the_usual_event():
    frame = pd.DataFrame({"age": np.arange(30, 90), "cured": np.arange(60) % 2})
    model = MODEL | {"outcome": "cured", "event": "1", "terms": MODEL["terms"][:1]}
    spec = {"method": "ST_VALIDATION", "outcome": "cured", "matching": {"age": {"times": 1}}}
    assert planned(spec | {"model": model}, frame).steps[0].params["event"] == "1"
    spec["model"] = model | {"event": "0"}
    with pytest.raises(NeedsAnswer) as asked:
        planned(spec, frame)
    assert asked.value.card.key == "event"
    assert planned(spec, frame, answers={"event": ["0"]}).steps[0].params["event"] == "0"


def test_levels_can_be_put_in_another_order():
    spec = PREDICT | {"matching": MATCHING | {"size": {"at": [20, 50]}}}
    order = [("size:order:1", ">50"), ("size:order:2", "20-50")]
    plan = answering(spec, [("size:intervals", "order"), *order, ("size:closed", "left")])
    size = plan.steps[0].matched.columns["size"]
    assert (size["into"], size["closed"]) == ([">50", "20-50", "<=20"], "left")


@pytest.mark.parametrize(("times", "replies"), [(1, []), (12, [("age:unit", "0.0833")])])
def test_the_same_name_is_enough_only_on_the_same_scale(times, replies):
    model = MODEL | {"terms": [{"name": "age", "coefficient": 0.03, "range": [20, 90]}]}
    frame = pd.DataFrame({"age": times * np.arange(30, 80)})
    plan = answering(PREDICT | {"model": model}, replies, frame=frame)
    assert plan.steps[0].matched.columns["age"]["times"] == (0.0833 if replies else 1)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"matching": MATCHING | {"agee": "months"}}, "not_wanted"),
        ({"matching": MATCHING | {"age": "years"}}, "no_source"),
        ({"matching": MATCHING | {"size": {"times": 2}}}, "needs_at"),
        ({"matching": MATCHING | {"sex": {"levels": {"1": "man"}}}}, "no_such_level"),
        ({"model": MODEL | {"intercept": None}}, "malformed_key"),
        ({"model": MODEL | {"terms": [{"name": "age"}]}}, "malformed_key"),
    ],
)
def test_a_match_or_a_model_that_cannot_be_is_refused(change, code):
    with pytest.raises(Refusal) as refused:
        planned(PREDICT | change)
    assert refused.value.problem.code == code


@pytest.mark.parametrize("in_table", [False, pytest.param(True, marks=pytest.mark.thorough)])
def test_risks_are_those_of_the_equation_and_the_script_gives_them_again(tmp_path, in_table):
    rows, r = patients(), offline.start_r()
    if in_table:
        matching = MATCHING | {"age": {"expression": "months / 12", "times": 1}}
        spec = PREDICT | {"matching": matching, "table": "new", "table_subject": "id"}
    else:
        spec = PREDICT | {"matching": MATCHING, "subject": "id"}
    cohort = pd.DataFrame({"x": [1, 2, 3]}) if in_table else rows
    record = offline.run_spec(r, tmp_path / "run", cohort, spec, others={"new": rows})
    size = np.select([rows["size"] > 50, rows["size"] > 20], [0.9, 0.4], 0)
    sex = rows["sex"].map({1: 0, 2: -0.5})
    risk = 1 / (1 + np.exp(3 - 0.03 * rows["months"] / 12 - size - sex))
    result = record.steps[0].result
    assert (result.n_used, result.facts["mean"]) == (54, pytest.approx(risk.mean()))

    folder = offline.write(offline.bundle_of(r, record, tmp_path / "run"), tmp_path / "out")
    saved = pd.read_csv(folder / "data" / "predictions.csv")
    assert saved["risk"].tolist() == pytest.approx(risk.tolist(), nan_ok=True)
    assert saved["id"][7] == "'=P7"
    if in_table:
        assert offline.reproduce(folder)[0] == 0


def test_a_categorys_codes_are_not_taken_for_the_models_numbers():
    model = MODEL | {"terms": [{"name": "sex", "coefficient": 0.5}]}
    named = {"sex": {"type": "category", "levels": {"1": "Man", "2": "Woman", "3": "Other"}}}
    answering(PREDICT | {"model": model, "code_book": named}, [("sex:unit", "same")])


@pytest.mark.parametrize(
    ("unit", "baseline"), [("years", [1, 5]), ("months", [12, 60]), ("days", [365.25, 1826.25])]
)
def test_a_cox_models_times_are_brought_to_the_unit_of_the_data(unit, baseline):
    model = {"family": "cox", "time_unit": "years", "terms": [{"name": "size", "coefficient": 0.1}]}
    model["baseline"] = {"time": [1, 5], "survival": [0.99, 0.9]}
    spec = {"method": "ST_VALIDATION", "model": model, "outcome": "sex", "time": "months"}
    spec |= {"event": "1", "filter": "sex < 3"}
    given = answering(spec, [("months:unit", unit)]).steps[0].params["model"]
    assert (given["baseline"]["time"], given["time_unit"]) == (baseline, unit)


@pytest.mark.parametrize(
    ("validate", "code"),
    [
        ({"where": "size > 30", "split": 0.3}, "one_way"),
        ({"where": "size"}, "not_a_condition"),
        ({"where": "size > 300"}, "none_held_out"),
        ({"where": "size > 0"}, "all_held_out"),
        ({"by": "size"}, "by_has_role"),
    ],
)
def test_rows_that_cannot_be_held_out_are_refused(validate, code):
    spec = {"method": "ST_VALIDATION", "outcome": "sex", "event": "1", "predictors": ["size"]}
    with pytest.raises(Refusal) as refused:
        planned(spec | {"filter": "sex < 3", "validate": validate})
    assert refused.value.problem.code == code
