"""Every call of R names its tenant, and an outage of R is never taken for a step's fault."""

import io
import json
import time
from contextlib import contextmanager

import pandas as pd
import pytest
from botocore.exceptions import ClientError

from stepstat.run.dispatch import dispatch
from stepstat.run.jobs import Job
from stepstat.schema.session import RunRef
from stepstat_cli.local.deploy import read_template
from tests.stack.policies import PLACE, refused, statements_by_function
from tests.stack.processes import workers_of
from tests.stack.test_resuming import LINEAR, invoke, sweep

R = "stepstat-RFunction"
MEAN = '<r_code>\nfact("m", mean(df$lwt))\n</r_code>'


@contextmanager
def throttled(aws):
    functions = aws("lambda")
    usual = functions.get_function_concurrency(FunctionName=R)["ReservedConcurrentExecutions"]
    functions.put_function_concurrency(FunctionName=R, ReservedConcurrentExecutions=0)
    try:
        yield
    finally:
        functions.put_function_concurrency(FunctionName=R, ReservedConcurrentExecutions=usual)


def test_only_the_dispatcher_may_call_r_and_r_may_not_log():
    template = read_template()
    policies = statements_by_function(template)
    arn = f"arn:aws:lambda:{PLACE}:function:{R}"
    calls = {(function, "lambda:InvokeFunction", arn, None) for function in policies}
    assert [call[0] for call in calls - refused(policies, calls)] == ["DispatcherFunction"]
    assert "RFunction" not in json.dumps(template["Resources"]["RunMachine"])
    assert any(
        each["Effect"] == "Deny" and "logs:*" in each["Action"] for each in policies["RFunction"]
    )
    # CloudFormation cannot replace a function with a fixed name, as a change of tenancy needs.
    assert "FunctionName" not in template["Resources"]["RFunction"]["Properties"]
    assert template["Parameters"]["TenantIsolation"]["Default"] == "true"


@pytest.mark.parametrize(
    "call", [{"FunctionName": R}, {"FunctionName": "stepstat-SweeperFunction", "TenantId": "a"}]
)
def test_a_tenant_is_named_for_r_and_for_r_alone(aws, call):
    with pytest.raises(ClientError, match="InvalidParameterValueException"):
        aws("lambda").invoke(**call, Payload="{}")


def test_unconfined_code_never_shares_a_worker(talk_with_model, model, model_home):
    def workers():
        return {each.pid for each in workers_of(model_home, "R")}

    talk_with_model("birthwt").run(LINEAR)
    seen = [workers()]
    for _ in range(2):
        model.script("coder", MEAN)
        ended = talk_with_model("birthwt").run({"method": "CUSTOM", "task": "Mean weight"})
        assert ended["status"] == "completed"
        seen.append(workers())
    # One new worker for each session's written code, and the last one's is gone.
    (first,), (second,) = seen[1] - seen[0], seen[2] - seen[1]
    assert first not in seen[2]
    assert seen[2] - {second} == seen[1] - {first} != set()


def test_where_lambda_isolates_no_tenant_written_code_is_refused(talk, aws, dying, monkeypatch):
    # Like R in such a region, this function has no tenants.
    monkeypatch.setenv("STEPSTAT_R_FUNCTION", "stepstat-SweeperFunction")
    session = talk("birthwt")
    approval = session.send(LINEAR)
    run = RunRef(**dying(session).session(), run_id=session.plan["id"])
    outcome = dispatch(Job.lending(run, True, {}, "unused/"))
    with throttled(aws):
        session.answer(approval, ["yes"])
        session.until("step")
        step = {"id": "step1", "tool_code": "ST_LINEAR", "attempt": 1}
        event = {"action": "record", "run": run.model_dump(), "step": step, "outcome": outcome}
        invoke(aws, "Sequencer", event)
        error = session.client.get(f"{session.path}/runs/{run.run_id}")["steps"][0]["error"]
        session.client.delete_session(session.id)
    assert error["refusal"] and "apart from other users' data" in error["message"]


@pytest.mark.thorough
def test_a_throttled_r_delays_a_report_and_adds_no_column(
    talk_with_model, model, model_aws, model_home
):
    session = talk_with_model("birthwt")
    model.script("coder", MEAN)
    assert session.run({"method": "CUSTOM", "task": "Mean weight"})["status"] == "completed"
    faults = model_home.log.read_text().count('"fault"')
    # The same run's reporter again, as if the run had not ended.
    key = {"pk": {"S": f"SESSION#{session.id}"}, "sk": {"S": f"RUN#{session.plan['id']}"}}
    table = model_aws("dynamodb")
    item = table.get_item(TableName="stepstat", Key=key)["Item"]
    item["body"]["S"] = json.dumps(json.loads(item["body"]["S"]) | {"status": "running"})
    table.put_item(TableName="stepstat", Item=item)
    run = {"owner": "owner", "session_id": session.id, "run_id": session.plan["id"]}
    with throttled(model_aws):
        model_aws("lambda").invoke(
            FunctionName="stepstat-ReporterFunction",
            InvocationType="Event",
            Payload=json.dumps({"run": run}),
        )
        time.sleep(6)
        assert session.client.get(f"{session.path}/runs/{run['run_id']}")["status"] == "running"
    assert session.finish()["status"] == "completed"
    data = pd.read_parquet(io.BytesIO(session.bundle().read("data/data.parquet")))
    assert list(data) == ["lwt"]
    assert model_home.log.read_text().count('"fault"') == faults


def test_an_outage_fails_the_run_and_blames_no_step(talk, aws, home):
    session, functions = talk("birthwt"), aws("lambda")
    usual = functions.get_function_configuration(FunctionName=R)["Handler"]
    alarms = home.log.read_text().count('"RunsFaulted"')
    functions.update_function_configuration(FunctionName=R, Handler="absent.handler")
    try:
        ended = session.run(LINEAR)
    finally:
        functions.update_function_configuration(FunctionName=R, Handler=usual)
    assert (ended["status"], ended["problem"]["code"]) == ("failed", "internal")
    assert [each for each in session.step_events() if each["error"]] == []
    assert session.run(LINEAR)["status"] == "completed"
    assert home.log.read_text().count('"RunsFaulted"') > alarms


def test_an_execution_from_before_an_upgrade_hands_its_run_over(talk, aws):
    session = talk("birthwt")
    approval, machines = session.send(LINEAR), aws("stepfunctions")
    run = {"owner": "owner", "session_id": session.id, "run_id": session.plan["id"]}
    with throttled(aws):
        session.answer(approval, ["yes"])
        session.until("step")
        step = {"id": "step1", "tool_code": "ST_LINEAR", "attempt": 1}
        event = {"action": "record", "run": run, "step": step, "outcome": "crashed"}
        assert invoke(aws, "Sequencer", event)["outcome"] == "stopped"
        machines.stop_execution(
            executionArn=f"arn:aws:states:{PLACE}:execution:stepstat-run:{run['run_id']}"
        )
    sweep(aws)
    assert session.finish()["status"] == "completed"
    assert "error" not in session.statuses("step1")
