"""The state machine, on the running stack."""

import json
import time

import psutil
import pytest

from stepstat_cli.client import ApiError
from tests.datasets import dataset
from tests.stack.processes import workers_of
from tests.stack.test_study import edit

FLOW = {"method": "FLOW_RISK_FACTORS", "outcome": "low", "predictors": ["lwt", "smoke", "ftv"]}


def at_checkpoint(session, spec=FLOW):
    session.answer(session.send(spec), ["yes"])
    asked = session.until("asked")
    assert asked["card"]["kind"] == "checkpoint"
    return asked


def ended_execution(aws, session):
    machines = aws("stepfunctions")
    arn = f"arn:aws:states:us-east-1:000000000000:execution:stepstat-run:{session.plan['id']}"
    for _ in range(200):
        execution = machines.describe_execution(executionArn=arn)
        if execution["status"] != "RUNNING":
            history = machines.get_execution_history(executionArn=arn, maxResults=1000)["events"]
            entered = [each.get("stateEnteredEventDetails", {}).get("name") for each in history]
            return execution | {"states": entered, "history": json.dumps(history, default=str)}
        time.sleep(0.05)
    pytest.fail("The execution did not end")


def test_a_later_step_uses_earlier_objects_after_the_r_worker_is_replaced(talk, home):
    session = talk("birthwt")
    asked = at_checkpoint(session)
    assert asked["card"]["default"] == ["lwt", "smoke"]
    workers = workers_of(home, "R")
    r_processes = [child for worker in workers for child in worker.children(recursive=True)]
    assert r_processes
    for worker in workers:
        worker.kill()
    _, alive = psutil.wait_procs(r_processes, timeout=10)
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []

    session.answer(asked, ["lwt", "smoke", "ftv"])
    assert session.finish()["status"] == "completed"
    assert {each.pid for each in workers_of(home, "R")}.isdisjoint(each.pid for each in workers)
    model = session.results()["step3"]
    assert "screen = step2" in model["code"]
    # statsmodels: logit("low ~ lwt + smoke + ftv").
    assert model["facts"]["coef[ftv]"] == pytest.approx(-0.0807506, rel=1e-4)
    assert "forced" in session.report()


def test_nothing_runs_before_approval_or_after_a_no(talk):
    session = talk("birthwt")
    asked = session.send(FLOW)
    assert session.client.get(session.path)["run_id"] is None
    session.answer(asked, ["no"])
    assert session.client.get(session.path)["run_id"] is None
    with pytest.raises(ApiError, match="already been answered"):
        session.answer(asked, ["yes"])


def test_a_critical_failure_aborts_and_keeps_earlier_results(talk, aws):
    data = dataset("birthwt").assign(kilos=lambda frame: frame.lwt / 2)
    session = talk(data)
    ended = session.run(FLOW | {"predictors": ["lwt", "kilos"]})
    assert (ended["status"], ended["problem"]["code"]) == ("failed", "singular")
    assert "kilos" in ended["problem"]["message"]["en"]
    assert session.statuses("step3") == ["executing", "error"]
    assert session.statuses("step4") == ["skipped"]
    assert "Univariable" in session.report()
    execution = ended_execution(aws, session)
    assert execution["error"] == "CriticalStepFailed"
    assert "step3 (ST_LOGISTIC)" in execution["cause"]
    assert "kilos" not in execution["history"]


def test_a_minor_failure_is_skipped_and_reported(talk, aws):
    # Table 1 cannot show 26 outcome levels side by side; the models need only the event.
    data = dataset("birthwt")
    data["low"] = ["low" if low else f"kind {row % 25}" for row, low in enumerate(data.low)]
    session = talk(data)
    assert session.run(FLOW | {"event": "low"})["status"] == "completed"
    assert session.statuses("step1") == ["executing", "error", "skipped"]
    assert list(session.results()) == ["step2", "step3", "step4"]
    why = next(each["error"]["message"] for each in session.step_events() if each["error"])
    assert "skipped" in session.report().lower()
    assert why[:30] in session.report()
    assert "Skip the minor step that failed" in ended_execution(aws, session)["states"]


@pytest.mark.parametrize("waits_for", ["step", "asked"])
def test_cancel_stops_a_run_and_the_session_goes_on(talk, aws, waits_for):
    session = talk("birthwt")
    session.answer(session.send(FLOW), ["yes"])
    session.until(waits_for)
    run = f"{session.path}/runs/{session.plan['id']}"
    session.client.post(f"{run}/cancel")
    while (event := session.until("run"))["status"] in ("running", "waiting"):
        pass
    assert event["status"] == "cancelled"
    assert ended_execution(aws, session)["status"] in ("ABORTED", "FAILED")
    assert session.client.get(session.path)["card"] is None

    linear = {"method": "ST_LINEAR", "outcome": "bwt", "predictors": ["lwt"]}
    assert session.run(linear)["status"] == "completed"
    assert [step["status"] for step in session.client.get(run)["steps"]][2:] == ["skipped"] * 2


def test_only_a_change_to_an_analysis_that_was_seen_is_post_hoc(talk):
    session = talk("birthwt")
    linear = {"method": "ST_LINEAR", "outcome": "bwt", "predictors": ["lwt"]}
    adjusted = linear | {"predictors": ["lwt", "ht"]}
    with_ht = "The analysis now includes ht."
    for spec, entry, expected in [
        ({"method": "ST_DESCRIBE", "variables": ["bwt", "lwt"]}, None, []),
        (linear, None, []),
        (linear | {"predictors": ["ftv"]}, None, []),
        (adjusted, None, [with_ht]),
        (adjusted, {"levels": {"0": "No", "1": "Yes"}}, [with_ht]),
        (adjusted | {"per": {"lwt": 10}}, None, [with_ht, "These settings were changed"]),
        (adjusted, {"reference": "1"}, [with_ht, "The reference level of ht"]),
        (
            {"method": "ST_SUBGROUP", "outcome": "bwt", "group": "ht", "subgroups": ["smoke"]},
            None,
            [],
        ),
    ]:
        if entry:
            edit(session, code_book={"ht": entry})
        run = session.client.run(session.id, session.run(spec)["run_id"])
        assert run["post_hoc"] is bool(expected)
        for change, start in zip(run["changes"], expected, strict=True):
            assert change["en"].startswith(start) and change["en"] in session.report()
        assert ("Status: post hoc" in session.report()) is bool(expected)
        assert "planned" not in session.report()


@pytest.mark.thorough
def test_a_changed_model_is_compared_with_the_model_and_not_with_the_crude_test(talk):
    session = talk("birthwt")
    linear = {"method": "ST_LINEAR", "outcome": "bwt", "exposure": "smoke"}
    session.run({"method": "ST_T_TEST_IND", "outcome": "bwt", "group": "smoke"})
    session.run(linear | {"predictors": ["ht"]})
    last = session.run(linear | {"predictors": ["lwt"], "per": {"lwt": 10}})
    changes = session.client.run(session.id, last["run_id"])["changes"]
    assert "The analysis no longer includes ht." in [each["en"] for each in changes]


@pytest.mark.thorough
def test_gaps_in_predictors_bring_multiple_imputation(talk):
    session = talk("lung")
    spec = {"outcome": "status", "event": "2", "time": "time"}
    assert session.run(FLOW | spec | {"predictors": ["sex", "ph.ecog", "meal.cal"]})["has_report"]
    assert [step["tool_code"] for step in session.plan["steps"]][2] == "ST_COX"
    assert "mice" in session.results()["step4"]["packages"]
