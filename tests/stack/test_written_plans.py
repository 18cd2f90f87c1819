"""Plans with written steps, up to their approval."""

import json

import numpy as np
import pandas as pd
import pytest

from stepstat.dialogue.cues import has_cue
from stepstat.schema.errors import NeedsAnswer, Refusal
from tests.catalogue.offline import plan_for
from tests.stack.trial import trial

ROWS = np.arange(200)
DATA = trial().assign(
    patient_id=[f"ZX{9000 - row // 2}" for row in ROWS],
    phone=[f"138{row * 7919 + 10_000_000}" for row in ROWS],
    remarks=[f"came with relative number {row} and felt well" for row in ROWS],
    seen=pd.date_range("2021-03-01", periods=200).strftime("%Y-%m-%d"),
    stage=ROWS % 3 + 1,
    died=(ROWS % 5 == 0).astype(int),
    result=np.resize(["A", "B", "B"], 200),
    course=np.resize(["A", "A", "B", "B", "B"], 200),
)
TASK = "Fit a median regression of bp_change on age"
T_TEST = {"method": "ST_T_TEST_IND", "outcome": "bp_change", "group": "group"}
LOGISTIC = {"method": "ST_LOGISTIC", "outcome": "died", "predictors": ["group", "stage"]}
STEPS = [{"spec": T_TEST}, {"task": TASK, "depends_on": [1], "critical": False}]
WRITE = "Write R code to fit a median regression of bp_change on age"


def planned(data=DATA, **keys):
    plan, _, rows = plan_for(data.to_csv(index=False).encode(), {"method": "CUSTOM", **keys})
    return plan, rows


def kinds(plan):
    return {column.name: column.kind for column in plan.data.columns}


def vetted(*specs):
    return [*({"spec": spec} for spec in specs), {"task": TASK}]


def test_the_code_gets_every_row_and_nothing_that_names_a_patient():
    plan, rows = planned(task=TASK)
    assert list(rows) == [name for name in DATA if name not in ("phone", "remarks")]
    assert rows["glucose"].isna().sum() == 50
    assert plan.data.rows_complete == len(rows) == 200
    assert list(rows["patient_id"]) == [str(row // 2 + 1) for row in ROWS]
    assert rows["seen"][31] == pd.Timestamp("2021-04-01")
    assert [kinds(plan)[name] for name in ("patient_id", "seen", "stage")] == [
        "id",
        "date",
        "number",
    ]
    left_out = " ".join(note.message.en for note in plan.notes if note.kind == "left_out")
    assert "phone" in left_out
    assert "remarks" in left_out


def test_columns_limits_the_data_to_them_and_to_what_the_steps_name():
    _, rows = planned(columns=["BMI"], steps=STEPS, filter="sex == 'male'")
    assert set(rows) == {"bmi", "group", "bp_change", "age"}
    assert len(rows) == (DATA["sex"] == "male").sum()


def test_a_column_with_an_open_question_asks_only_where_a_task_names_it():
    data = trial().assign(crp=["<5" if row % 9 == 0 else f"{row / 7 + 5:.1f}" for row in ROWS])
    plan, rows = planned(data, task=TASK)
    assert "crp" not in rows
    assert "open_question" in [note.code for note in plan.notes]
    with pytest.raises(NeedsAnswer):
        planned(data, task="画出CRP的分布")


def test_a_vetted_step_is_planned_as_it_is_alone_and_its_kinds_win():
    alone, _, _ = plan_for(DATA.to_csv(index=False).encode(), LOGISTIC | {"categorical": ["stage"]})
    describe = {"method": "ST_DESCRIBE", "variables": ["died", "age"]}
    plan, _ = planned(steps=vetted(describe, LOGISTIC), categorical=["stage"])
    assert plan.steps[1].params == alone.steps[0].params
    assert all(column in plan.data.columns for column in alone.data.columns)
    assert kinds(plan)["died"] == "category"


def test_stacked_rows_keep_their_subject_and_a_settled_spec_plans_the_same_again():
    stack = {"columns": {"bmi": 0, "glucose": 1}, "values_to": "value", "times_to": "visit"}
    plan, rows = planned(steps=STEPS, stack=stack, outcome="died", event=1)
    assert list(rows["row number"][:4]) == ["1", "1", "2", "2"]
    again, _ = planned(**plan.spec.model_dump())
    assert (again.spec, again.steps, again.data) == (plan.spec, plan.steps, plan.data)


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({}, "needs_task"),
        ({"task": " "}, "malformed_key"),
        ({"task": TASK, "firth": True}, "unknown_key"),
        ({"task": TASK, "outcome": "zzz"}, "no_such_column"),
        ({"task": TASK, "outcome": "died", "event": "dead"}, "no_such_level"),
        ({"task": TASK, "derived": {"copy": "phone"}}, "private_column"),
        ({"task": TASK, "categorical": ["remarks"]}, "private_column"),
        ({"task": TASK, "columns": ["remarks"]}, "column_is_text"),
        ({"steps": [{"task": TASK}] * 13}, "malformed_key"),
        ({"steps": [{"task": TASK, "code": "1"}]}, "malformed_key"),
        ({"steps": [{"task": TASK, "spec": T_TEST}]}, "step_needs_one"),
        ({"steps": [{"task": TASK, "depends_on": [1]}]}, "step_depends_on_later"),
        ({"steps": vetted(T_TEST | {"filter": "age > 50"})}, "step_shapes_data"),
        ({"steps": vetted(T_TEST | {"method": "FLOW_COMPARE"})}, "step_needs_tool"),
        ({"steps": vetted(T_TEST | {"group": "clinic"})}, "too_many_levels"),
        (
            {"steps": vetted(LOGISTIC, T_TEST | {"method": "ST_ANOVA", "group": "stage"})},
            "steps_differ_in_kind",
        ),
        (
            {"steps": vetted(LOGISTIC, T_TEST | {"levels": ["control", "treatment"]})},
            "steps_differ_in_reference",
        ),
    ],
)
def test_a_spec_that_cannot_be_honoured_is_refused(keys, code):
    with pytest.raises(Refusal) as refused:
        planned(**keys)
    assert refused.value.problem.code == code


def test_only_a_request_for_code_is_taken_for_one():
    asking = [WRITE, "Custom analysis: bmi by age", "帮我写一段 R 代码算中位数", "自定义分析 bmi"]
    others = ["Show me the R code", "Don't write code", "What is a custom analysis?", "不要写代码"]
    assert [text for text in [*asking, *others] if has_cue(text, "write_code")] == asking


def test_with_no_model_both_ways_in_say_what_to_set(talk):
    session = talk(DATA)
    for turn in (session.say(None, spec={"method": "CUSTOM", "task": TASK}), session.say(WRITE)):
        assert "stepstat model set" in turn.problem["message"]["en"]


def test_a_task_is_one_critical_step_and_calls_no_model(talk_with_model, model):
    session = talk_with_model(DATA)
    plan = session.say(None, spec={"method": "custom", "task": TASK, "outcome": "BP_change"}).plan
    (step,) = plan["steps"]
    assert (step["tool_code"], step["task"], step["critical"]) == ("CUSTOM", TASK, True)
    assert plan["spec"]["outcome"] == "bp_change"
    warnings = [note["code"] for note in plan["notes"] if note["kind"] == "warning"]
    assert warnings == ["not_vetted"]
    assert not model.requests
    assert session.blackboard()["plan"] == plan


def test_each_outcome_gets_its_own_question_and_the_model_is_asked_once(talk_with_model, model):
    session = talk_with_model(DATA)
    first = LOGISTIC | {"outcome": "result", "event": "B"}
    second = LOGISTIC | {"outcome": "course"}
    model.script("talk", model.plan({"method": "CUSTOM", "steps": vetted(first, second)}, "R code"))
    turn = session.say("Write R code to model result, then course")
    for answer in ("A", "B"):
        turn = session.choose(turn, answer)
    assert [step["params"]["event"] for step in turn.plan["steps"][:2]] == ["A", "B"]
    assert len(model.sent("talk")) == 1


def test_a_method_that_the_catalogue_lacks_is_planned_in_steps(talk_with_model, model):
    written = {"method": "CUSTOM", "steps": STEPS}
    backwards = written | {"steps": STEPS[::-1]}
    model.script(
        "talk", *(model.plan(each, "Bayesian regression") for each in (backwards, written))
    )
    plan = talk_with_model(DATA).say("Bayesian regression of bp_change on age").plan
    steps = [(each["tool_code"], each["after"], each["critical"]) for each in plan["steps"]]
    assert steps == [("ST_T_TEST_IND", [], True), ("CUSTOM", ["step1"], False)]
    assert set(plan["prompt_versions"]) == {"talk", "spec", "plan"}
    sent = json.dumps(model.sent("talk")[-1])
    assert "step_depends_on_later" in sent
    assert not any(cell in sent for cell in ("ZX9000", "13810000000", "relative", "2021-03"))
