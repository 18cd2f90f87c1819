"""A change of the study marks the runs that depend on it, and one action brings them up to date."""

import json

import numpy as np
import pytest
import statsmodels.formula.api as smf

from stepstat.dialogue import refresh
from stepstat_cli.client import ApiError
from tests.datasets import dataset
from tests.stack.test_resuming import sweep
from tests.stack.test_runs import at_checkpoint
from tests.stack.test_study import edit
from tests.stack.test_written_runs import steps, tagged

BIRTHS = dataset("birthwt")
MEAN_AGE = 'fact("mean_age", mean(df$age, na.rm = TRUE))'
BY_WEIGHT = {"method": "ST_LINEAR", "outcome": "bwt", "predictors": ["lwt"], "filter": "ptl < 3"}
BY_AGE = {"method": "ST_LINEAR", "outcome": "bwt", "predictors": ["age"]}


def stale(chat):
    runs = chat.client.runs(chat.id)
    return [" ".join(each["en"] for each in run["stale"]) for run in runs if not run["replaced_by"]]


def facts(chat, run_id):
    results = json.loads(chat.client.download(chat.id, run_id, "results.json"))
    return {name: value for step in results["steps"] for name, value in step["facts"].items()}


def test_only_what_a_run_used_makes_it_stale(talk):
    chat = talk("birthwt")
    chat.run(BY_WEIGHT)
    chat.run(BY_AGE | {"code_book": {"age": {"unit": "years"}}})

    edit(chat, code_book={"smoke": {"label": "Smoker"}, "age": {"unit": "y"}})
    assert stale(chat) == ["", ""]
    with pytest.raises(ApiError, match="No analysis is out of date"):
        chat.client.refresh(chat.id)

    edit(chat, code_book={"ptl": {"missing": [2]}, "age": {"label": "Mother's age"}})
    assert stale(chat) == [
        "The values of ptl have changed.",
        "The label, unit, type or levels of age have changed.",
    ]
    edit(chat, undo=True)
    assert stale(chat) == ["", ""]


def test_a_spec_with_its_own_steps_rests_on_the_table_that_they_read(talk, client, tmp_path):
    chat = talk(BIRTHS.assign(id=range(len(BIRTHS))))
    visits = BIRTHS.assign(id=range(len(BIRTHS)))[["id", "lwt", "ftv"]].rename(columns={"lwt": "w"})
    visits.to_csv(tmp_path / "visits.csv", index=False)
    edit(chat, tables={"visits": client.put_file(chat.id, tmp_path / "visits.csv")})
    mean = {"op": "summarise", "table": "visits", "by": ["id"], "how": "mean", "column": "w"}
    chat.run(BY_AGE | {"predictors": ["mean_w"], "prepare": [mean | {"name": "mean_w"}]})
    (told,) = chat.plan["data"]["own_steps"]
    assert "“mean_w”" in told["en"]

    unused = {"op": "derive", "name": "kg", "expression": "lwt * 0.4536"}
    edit(chat, prepare=[unused], code_book={"visits/ftv": {"missing": [6]}})
    assert stale(chat) == [""]
    edit(chat, code_book={"w": {"missing": [120]}})
    assert stale(chat) == ["The values of mean_w have changed."]
    edit(chat, tables={"visits": None})
    assert stale(chat) == ["The analysis's own preparation no longer applies to the study."]


def test_an_event_table_rests_on_its_listing(talk, client, tmp_path):
    chat = talk(BIRTHS.assign(id=range(len(BIRTHS))))

    def listing(*terms, each=1):
        rows = (f"{number // each},{term}" for number, term in enumerate(terms))
        (tmp_path / "events.csv").write_text("\n".join(["id,term", *rows]))
        edit(chat, tables={"events": client.put_file(chat.id, tmp_path / "events.csv")})

    listing(*["Rash", "Nausea"] * 10)
    chat.run({"method": "ST_EVENT_TABLE", "subject": "id", "table": "events", "term": "term"})
    listing(*["Rash", "Nausea"] * 10)
    assert stale(chat) == [""]
    listing(*["Rash", "Nausea"] * 10, each=2)
    assert stale(chat) == ["The table of events has changed."]
    listing(*["Rash", "Rash", "Rash", "Nausea"] * 5)
    assert stale(chat) != [""]
    listing(*["Rash", "Nausea"] * 10, each=2)
    client.refresh(chat.id)
    assert chat.finish()["status"] == "completed" and stale(chat) == [""]
    assert chat.plan["data"]["people"] == len(BIRTHS)
    edit(chat, prepare=[{"op": "exclude", "where": "id >= 180", "reason": "Late"}])
    assert stale(chat) == [f"The cohort has gone from {len(BIRTHS)} rows to 180."]


def test_an_answered_event_leaves_runs_fresh_until_it_is_corrected(talk):
    chat = talk(BIRTHS.assign(low=BIRTHS.low.map({0: "A", 1: "B"})))
    chat.run({"method": "ST_TABLE_ONE", "variables": ["low", "age"]})
    chat.answer(
        chat.send({"method": "ST_LOGISTIC", "outcome": "low", "predictors": ["lwt"]}), ["A"]
    )
    chat.finish()
    assert stale(chat) == ["", ""]

    edit(chat, code_book={"low": {"event": "B"}})
    assert stale(chat) == ["", "The event of low has changed."]
    chat.client.refresh(chat.id)
    odds_ratio = np.exp(smf.logit("low ~ lwt", BIRTHS).fit(disp=0).params["lwt"])
    assert facts(chat, chat.finish()["run_id"])["or[lwt]"] == pytest.approx(odds_ratio)


def test_one_action_redoes_each_with_its_checkpoint_and_survives_crashes(
    talk, client, aws, dying, tmp_path
):
    chat = talk("birthwt")
    chat.answer(at_checkpoint(chat), ["lwt", "ftv"])
    chat.finish()
    chat.run(BY_WEIGHT)
    old = [run["id"] for run in client.runs(chat.id)]
    edit(chat, code_book={"lwt": {"missing": [120]}})

    # The function dies before it can start the turn.
    assert refresh.begin(dying(chat), None, None, None) == old
    sweep(aws)
    start = len(chat.seen)
    assert [chat.finish()["status"] for _ in old] == ["completed"] * 2
    assert "asked" not in {each["type"] for each in chat.seen[start:]}

    runs, kept = client.runs(chat.id), BIRTHS[BIRTHS.lwt != 120]
    assert [run["replaces"] for run in runs] == [None, None, *old]
    assert stale(chat) == ["", ""] and not client.session(chat.id)["busy"]
    logistic = smf.logit("low ~ lwt + ftv", kept).fit(disp=0)
    assert facts(chat, runs[2]["id"])["or[ftv]"] == pytest.approx(np.exp(logistic.params["ftv"]))
    linear = smf.ols("bwt ~ lwt", kept[kept.ptl < 3]).fit()
    assert pytest.approx(linear.params["lwt"]) in facts(chat, runs[3]["id"]).values()
    assert [each["en"] for each in runs[3]["changes"]] == ["The values of lwt have changed."]
    ran = {each["run_id"] for each in client.audit() if each["action"] == "ran"}
    assert ran >= {run["id"] for run in runs}

    (tmp_path / "study.zip").write_bytes(client.export_session(chat.id))
    imported = client.runs(client.import_session(tmp_path / "study.zip")["id"])
    assert [run["replaced_by"] for run in imported[:2]] == [run["id"] for run in imported[2:]]


@pytest.mark.thorough
def test_a_refusal_stops_it_and_does_not_hold_up_the_next_try(talk, client, csv, stepstat):
    chat = talk("birthwt")
    chat.run(BY_WEIGHT)
    chat.run(BY_AGE)
    client.upload(chat.id, csv(BIRTHS.drop(columns="lwt").head(100)))
    chat.until("data_ready")
    assert f"stepstat refresh {chat.id}" in stepstat("runs", chat.id).stdout

    client.refresh(chat.id)
    assert "Still out of date: 2" in chat.until("said")["text"]
    assert "lwt" in chat.until("refused")["problem"]["message"]["en"]

    done = stepstat("refresh", chat.id, "--json")
    first, second = json.loads(done.stdout)["runs"]
    assert (done.returncode, first["status"], first["steps"][-1]["n_used"]) == (2, "completed", 100)
    assert "lwt" in second["error"]
    assert stale(chat) == [
        "The cohort has gone from 189 rows to 100. The cohort no longer has lwt.",
        "",
    ]


def test_written_code_runs_again_only_once_it_is_approved(talk_with_model, model):
    chat = talk_with_model("birthwt")
    model.script("coder", *tagged(MEAN_AGE))
    chat.run(steps("Mean age"))
    edit(chat, code_book={"age": {"missing": [20]}})

    chat.client.refresh(chat.id)
    asked = chat.until("asked")
    card = asked["card"]
    assert (card["kind"], card["code"], card["default"]) == ("code", MEAN_AGE, None)
    assert "executing" not in chat.statuses("step1")
    chat.answer(asked, ["yes"])
    assert chat.finish()["status"] == "completed"
    assert len(model.sent("coder")) == 1
    expected = BIRTHS.age[BIRTHS.age != 20].mean()
    assert facts(chat, chat.plan["id"])["mean_age"] == pytest.approx(expected)
