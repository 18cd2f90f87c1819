"""A study becomes one manuscript, which follows the study's changes."""

import json

import numpy as np
import pytest
import statsmodels.formula.api as smf

from stepstat.run.manuscript import choosing
from stepstat.schema.manuscript import Manuscript
from stepstat_cli.client import ApiError
from tests.datasets import dataset
from tests.stack.test_resuming import sweep
from tests.stack.test_study import edit

BIRTHS = dataset("birthwt")
BY_WEIGHT = {"method": "ST_LINEAR", "outcome": "bwt", "predictors": ["lwt"]}
BY_AGE = {"method": "ST_LINEAR", "outcome": "bwt", "predictors": ["age"]}
LOW = {"method": "ST_LOGISTIC", "outcome": "low", "predictors": ["lwt"]}
ADULTS = {"op": "exclude", "where": "age < 18", "reason": "Younger than 18"}


def study(*specs, **keys):
    return {"method": "STUDY", "analyses": [{"spec": each} for each in specs], **keys}


def built(chat):
    event = chat.until("manuscript_ready", "refused", "asked")
    assert event["type"] == "manuscript_ready", event
    view = chat.client.manuscript(chat.id)
    assert (view["state"], view["build"]["id"]) == ("idle", event["build_id"])
    return view


def slope(frame):
    return pytest.approx(smf.ols("bwt ~ lwt", frame).fit().params["lwt"])


def values(summary, analysis):
    steps = [each for each in summary["steps"] if each["analysis"] == analysis]
    return [value for each in steps for value in each["facts"].values()]


@pytest.mark.thorough
def test_the_command_builds_a_study_revises_it_and_builds_it_again_from_its_file(
    stepstat, client, csv, tmp_path
):
    book = {"lwt": {"label": "Mother's weight", "unit": "lb"}, "bwt": {"label": "Birth weight"}}
    spec = study(BY_WEIGHT, LOW, title="Births", prepare=[ADULTS], code_book=book)
    spec["analyses"][0] |= {"role": "primary", "title": "By weight", "prespecified": True}
    (tmp_path / "spec.json").write_text(json.dumps(spec))
    done = stepstat(
        "analyze", csv(BIRTHS), "--spec", "spec.json", "--yes", "--json", "--out", "one"
    )
    first = json.loads(done.stdout)
    assert (done.returncode, first["status"]) == (0, "completed"), done.stderr
    assert slope(BIRTHS[BIRTHS.age >= 18]) in values(first, "a1")
    written = {each.name for each in (tmp_path / "one").iterdir()}
    assert {"manuscript.docx", "supplement.docx", "study.json", "results.json"} <= written
    session = first["session_id"]
    assert [run["post_hoc"] for run in client.runs(session)] == [False, False]

    fewer = BIRTHS.iloc[::2]
    fewer.to_csv(tmp_path / "corrected.csv", index=False)
    done = stepstat("manuscript", session, "--data", "corrected.csv", "--json", "--out", "two")
    second = json.loads(done.stdout)
    assert done.returncode == 0, done.stderr
    assert slope(fewer[fewer.age >= 18]) in values(second, "a1") and second["changes"]
    kept = second["manuscript"]["analyses"][0]
    assert (kept["title"], kept["role"], kept["prespecified"]) == ("By weight", "primary", True)
    assert client.study(session)["code_book"]["lwt"]["label"] == "Mother's weight"

    done = stepstat("analyze", "corrected.csv", "--spec", "two/study.json", "--yes", "--json")
    third = json.loads(done.stdout)
    assert [each["facts"] for each in third["steps"]] == [each["facts"] for each in second["steps"]]
    again = json.loads(client.manuscript_file(third["session_id"], "study.json"))
    saved = json.loads((tmp_path / "two" / "study.json").read_bytes())
    assert again == saved | {"tables": [{"name": "corrected"}]}


def test_a_faulty_study_changes_nothing(talk):
    chat = talk("birthwt")
    for spec, key in [
        (study(BY_AGE, BY_AGE | {"outcome": "nope"}, prepare=[ADULTS]), "analyses.2.spec.outcome"),
        (study(BY_AGE, study(BY_AGE)), "analyses.2.spec.method"),
        (study(BY_AGE, style="none such"), "style"),
        (study(BY_AGE, tables=[{"name": "births"}, {"name": "visits"}]), "tables"),
        (study(), "analyses"),
    ]:
        assert chat.send(spec)["problem"]["key"] == key
    assert chat.client.study(chat.id)["version"] == 1 and not chat.client.runs(chat.id)


def test_a_question_is_asked_once_and_a_refused_analysis_stops_nothing(talk, client):
    letters = {0: "A", 1: "B"}
    chat = talk(BIRTHS.assign(low=BIRTHS.low.map(letters), ui=BIRTHS.ui.map(letters), same=1.5))
    refused = BY_AGE | {"predictors": ["same"]}
    asked = chat.send(study(LOW, refused, LOW | {"predictors": ["age"]}, LOW | {"outcome": "ui"}))
    keys = []
    for answer in ("B", "A", "yes"):
        keys.append(asked["card"]["key"])
        chat.answer(asked, [answer])
        asked = chat.until("asked", "run")
    assert keys == ["a1.event", "a4.event", "study"]

    view = built(chat)
    assert view["stale"] == ["a2"] and view["is_current"]
    results = json.loads(client.manuscript_file(chat.id, "results.json"))
    statuses = [each["status"] for each in results["analyses"]]
    assert statuses == ["completed", "failed", "completed", "completed"]
    odds = np.exp(smf.logit("I(1 - ui) ~ lwt", BIRTHS).fit(disp=0).params["lwt"])
    assert pytest.approx(odds) in values(results, "a4")


def test_choices_are_checked_kept_and_brought_up_to_date(
    talk, client, client_of, aws, dying, tmp_path
):
    chat = talk("birthwt")
    runs = [chat.run(spec)["run_id"] for spec in (BY_WEIGHT, BY_AGE)]
    analyses = [{"id": "w", "run_id": runs[0], "role": "primary"}, {"id": "a", "run_id": runs[1]}]
    for faulty, code in [
        ({"style": "none such"}, "no_such_style"),
        ({"analyses": [analyses[0], analyses[1] | {"id": "w"}]}, "id_twice"),
        ({"analyses": [analyses[0] | {"run_id": "0" * 24}]}, "unknown_run"),
    ]:
        with pytest.raises(ApiError) as refusal:
            client.set_manuscript(chat.id, {"analyses": analyses} | faulty)
        assert refusal.value.code == code

    # Each dies before it can start its build, and the later one supersedes the earlier.
    for title in ("First", "Second"):
        choosing.choose(dying(chat), Manuscript(title=title, analyses=analyses), None)
    assert client.manuscript(chat.id)["state"] == "building"
    sweep(aws)
    assert built(chat)["build"]["manuscript"]["title"] == "Second"
    assert client.manuscript_file(chat.id, "manuscript.docx").startswith(b"PK")
    assert "manuscript/manuscript.docx" in {each["subject"] for each in client.audit()}
    with pytest.raises(ApiError, match="session"):
        client_of("stranger").manuscript_file(chat.id, "manuscript.docx")

    edit(chat, code_book={"lwt": {"label": "Mother's weight"}})
    before = client.manuscript(chat.id)
    assert (before["stale"], before["is_current"]) == (["w"], False)
    client.update_manuscript(chat.id)
    after = built(chat)
    *_, rerun = client.runs(chat.id)
    assert [each["run_id"] for each in after["manuscript"]["analyses"]] == [rerun["id"], runs[1]]
    assert after["is_current"] and not rerun["post_hoc"] and not after["build"]["changes"]

    (tmp_path / "study.zip").write_bytes(client.export_session(chat.id))
    copy = client.import_session(tmp_path / "study.zip")
    # A tab that has not heard of the new run does not bring back the old one.
    client.set_manuscript(chat.id, before["manuscript"] | {"language": "zh"})
    translated = built(chat)
    assert translated["manuscript"]["analyses"] == after["manuscript"]["analyses"]
    assert translated["stale"] == ["w", "a"]

    client.update_manuscript(copy["id"])
    client.wait(copy)
    assert client.manuscript(copy["id"])["is_current"] and len(client.runs(copy["id"])) == 3


def test_a_reviewers_remedy_joins_the_manuscript(talk, client):
    chat = talk(BIRTHS.assign(lwt=BIRTHS.lwt.mask(BIRTHS.index % 4 == 0)))
    chat.answer(chat.send(study(LOW | {"predictors": ["lwt", "age"]})), ["yes"])
    concern = next(each for each in built(chat)["build"]["concerns"] if each["remedies"])
    with pytest.raises(ApiError, match="no such remedy"):
        client.remedy_concern(chat.id, concern["id"], 9)
    client.remedy_concern(chat.id, concern["id"], 0)
    analyses = built(chat)["manuscript"]["analyses"]
    assert [each["role"] for each in analyses] == [None, "sensitivity"]
    assert [each["run_id"] for each in analyses] == [run["id"] for run in client.runs(chat.id)]


def test_a_study_that_was_stopped_goes_on_at_an_update(talk, client):
    chat = talk("birthwt")
    screened = {"method": "FLOW_RISK_FACTORS", "outcome": "low", "predictors": ["lwt", "ftv"]}
    chat.answer(chat.send(study(screened, BY_AGE)), ["yes"])
    assert chat.until("asked")["card"]["kind"] == "checkpoint"
    client.post(f"{chat.path}/runs/{chat.plan['id']}/cancel")
    assert chat.until("refused")["problem"]["code"] == "study_stopped"
    assert client.manuscript(chat.id)["stale"] == ["a1", "a2"]

    client.update_manuscript(chat.id)
    chat.answer(chat.until("asked"), ["ftv"])
    assert built(chat)["stale"] == []
    saved = json.loads(client.manuscript_file(chat.id, "study.json"))
    assert list(saved["analyses"][0]["checkpoints"].values()) == [["ftv"]]


def test_a_chat_takes_a_study(stepstat, csv, tmp_path):
    (tmp_path / "spec.json").write_text(json.dumps(study(BY_WEIGHT, BY_AGE)))
    done = stepstat("chat", csv(BIRTHS), "--out", "out", typed="@spec.json\nyes\n")
    assert (tmp_path / "out" / "manuscript-1" / "manuscript.docx").exists(), done.stdout
