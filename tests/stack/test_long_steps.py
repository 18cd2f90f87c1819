"""A step that resamples for long shows how far it is, and a cancel ends it."""

from stepstat_cli.local.deploy import BUCKET
from tests.catalogue.cohort import cohort

ENDLESS = {
    "method": "ST_CALIBRATION",
    "outcome": "response",
    "predictors": ["arm", "age", "marker", "site"],
    "resamples": 2000,
}


def test_it_shows_its_progress_and_a_cancel_stops_r(talk, aws, client):
    session = talk(cohort(rows=20_000))
    session.answer(session.send(ENDLESS), ["yes"])
    told = session.until("progress")
    assert told["step_id"] == "step1" and 0 < told["done"] < told["total"] == 2000

    cancelled = session.plan["id"]
    client.post(f"{session.path}/runs/{cancelled}/cancel")
    assert session.until("run")["status"] == "cancelled"
    test = {"method": "ST_T_TEST_IND", "outcome": "age", "group": "arm"}
    assert session.run(test)["status"] == "completed"

    s3 = aws("s3")
    error = f"{session.path[1:]}/runs/{cancelled}/step1/1/error.json"
    s3.get_waiter("object_exists").wait(Bucket=BUCKET, Key=error, WaiterConfig={"Delay": 1})
    assert b'"cancelled"' in s3.get_object(Bucket=BUCKET, Key=error)["Body"].read()
