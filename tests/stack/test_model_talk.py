"""The tool loop: what a model can do, what becomes of a bad reply, and what it is sent."""

import json

import numpy as np
import pandas as pd
import pytest

from stepstat.dialogue.agent.loop import MOST_ROUNDS
from stepstat.llm import library
from tests.scripted_model import SENTENCE
from tests.stack.conversation import Turn
from tests.stack.trial import trial

DATA = trial()
COMPARE = {"method": "ST_T_TEST_IND", "outcome": "bp_change", "group": "group"}
LINEAR = {"method": "ST_LINEAR", "outcome": "bp_change", "predictors": ["group"]}
COX = {"method": "ST_COX", "time": "time", "outcome": "status", "predictors": ["age"]}
MOST_REQUEST_CHARACTERS = 80_000


def seen(model):
    return json.loads(model.sent("talk")[-1]["messages"][1]["content"])


def results(model):
    """Of the tools, in the latest request."""
    messages = model.sent("talk")[-1]["messages"]
    return [json.loads(each["content"]) for each in messages if each["role"] == "tool"]


def tools(model):
    return {each["function"]["name"] for each in model.sent("talk")[-1]["tools"]}


def test_from_raw_rows_to_a_manuscript(talk_with_model, model):
    session = talk_with_model(DATA)
    exclusion = {"op": "exclude", "where": "age < 40", "reason": "Younger than 40"}
    model.script(
        "talk",
        model.call(
            "prepare_data",
            steps=[exclusion],
            code_book={"bp_change": {"label": "Change in pressure"}},
            quotes={"step1": "Exclude those with age under 40"},
            more_to_do=True,
        ),
        model.plan(LINEAR, "regress bp_change on group"),
    )
    preview = session.say("Exclude those with age under 40, then regress bp_change on group")
    kept = DATA[DATA.age >= 40]
    assert f"200 now, and {len(kept)} after" in preview.card["context"]["en"]
    assert "Change in pressure" in preview.card["context"]["en"]
    assert session.client.get(session.path)["dataset"]["rows"] == 200
    assert tools(model) & {"run_step", "write_report", "assemble_manuscript"} == set()
    planned = session.choose(preview, "yes")
    assert (planned.intent, planned.card["left_out"]) == ("analyze", [])
    assert (planned.plan["data"]["rows"], seen(model)["cohort"]["rows"]) == (len(kept),) * 2
    assert len(model.sent("talk")) == 2
    session.client.answer(session.id, planned.card["id"], ["yes"])
    # It waits for the run, and so sees its results.
    session.post("Hello")
    session.until("turn_ended")
    slot = seen(model)["analyses"][0]["results"]["estimates"][0]["sentence_slot"]
    model.script("talk", f"{slot} Weigh both ends of the interval.")
    answer = session.say("What does it mean?")
    means = kept.groupby("group").bp_change.mean()
    assert f"{abs(means.diff().iloc[1]):.1f}" in answer.by_model[0]
    pieces = [each["text"] for each in answer.events if each["type"] == "saying"]
    assert (answer.intent, len(pieces), "".join(pieces)) == ("discuss", 2, answer.by_model[0])

    model.script("talk", model.plan({"predictors": ["group", "age"]}, "for age", edit_of="r1"))
    edited = session.say("Now adjust for age")
    assert (edited.intent, edited.plan["asked"]["outcome"]) == ("feedback", "bp_change")
    assert "age" in edited.plan["difference"][0]["en"]
    session.client.answer(session.id, edited.card["id"], ["no"])

    first = {"analysis": "r1", "role": "primary"}
    paper = {"choices": {"design": "trial"}, "quotes": {"analyses": "primary"}}
    model.script(
        "talk",
        model.call("assemble_manuscript", analyses=[first | {"prespecified": "primary"}], **paper),
        model.call("assemble_manuscript", analyses=[first], **paper),
    )
    session.client.answer(session.id, session.say("That is the primary one").card["id"], ["yes"])
    assert "prespecified" in results(model)[0]["error"]
    session.until("manuscript_ready")

    new = {"spec": {"method": "ST_DESCRIBE", "variables": ["bmi"]}, "quotes": {"variables": "bmi"}}
    instead = {"spec": {"predictors": ["group", "bmi"]}, "edit_of": "r1"}
    model.script("talk", model.plan(words="bmi", **instead))
    assert "keeps the earlier" in session.say("Add bmi").card["context"]["en"]
    model.script("talk", model.plan(words="bmi", replaces=True, **instead))
    assert "Role: primary" in session.say("Use bmi there instead").card["context"]["en"]
    both = [new, instead | {"quotes": {"predictors": "bmi"}, "replaces": True}]
    model.script("talk", model.call("analysis_plan", analyses=both))
    session.client.answer(session.id, session.say("Describe bmi; adjust too").card["id"], ["yes"])
    session.post("And then?")
    session.until("message_queued")
    session.until("manuscript_ready")
    assert session.until("user_message")["request"]["text"] == "And then?"
    session.until("turn_ended")
    chosen = session.client.manuscript(session.id)["manuscript"]
    parts = [(each["role"], each["prespecified"]) for each in chosen["analyses"]]
    assert (chosen["design"], parts) == ("trial", [("primary", False), (None, False)])
    assert [each["analysis"] for each in seen(model)["manuscript"]["analyses"]] == ["r3", "r2"]
    assert seen(model)["cohort"]["rows"] == len(kept)

    model.script("talk", model.call("draft_manuscript", sections=["a1"], wish="briefly"))
    assert "draft" in session.say("Word the main result, briefly").text
    while sum(each["type"] == "manuscript_ready" for each in session.seen) < 3:
        session.until("manuscript_ready")
    assert "briefly" in json.dumps(model.sent("manuscript"))


def test_what_a_proposal_drops_or_changes_is_on_its_card(talk_with_model, model):
    session = talk_with_model(DATA)
    asked = "Regress bp_change on group, adjusted for bmi, in patients with age over 60"
    right = LINEAR | {"predictors": ["group", "bmi"], "filter": "age > 60"}
    for change, missed in [
        ({}, None),
        ({"filter": None}, "60"),
        ({"filter": "age > 65"}, "60"),
        ({"filter": "age <= 60"}, "60"),
        ({"predictors": ["group"]}, "bmi"),
        ({"filter": "age >= 60"}, "60"),
    ]:
        model.script("talk", model.plan(right | change, "Regress bp_change"))
        card = session.say(asked).card
        assert [missed in each for each in card["left_out"]] == [True] * bool(missed)
        assert card["default"] == (None if missed else ["yes"])
    model.script("talk", model.plan(right, "", quotes={"outcome": "bp_change"}))
    card = session.say(asked).card
    assert [each["words"] for each in card["quotes"]] == ["bp_change"]
    assert "own choices" in card["context"]["en"]
    assert "group, bmi" in card["context"]["en"]


def test_neither_a_title_nor_an_edit_hides_what_was_dropped(talk_with_model, model):
    session = talk_with_model(DATA)
    model.script("talk", model.plan(LINEAR, "Regress", title="Allowing for bmi"))
    assert session.say("Regress bp_change on group and bmi").card["left_out"] == ["bmi"]
    model.script("talk", model.plan(LINEAR | {"predictors": ["group", "age"]}, "group"))
    assert session.say("ANOVA of bp_change by group and age").card["left_out"] == ["ANOVA"]
    edit = model.plan({"predictors": ["group", "bmi"]}, "bmi", edit_of="planned")
    model.script("talk", edit)
    assert session.say("Adjust for age and bmi").card["left_out"] == ["age"]
    model.script("talk", model.plan(COMPARE, "t test"))
    assert session.say("A t test of bp_change by group").card["left_out"] == []


def test_no_call_is_lost_behind_another(talk_with_model, model):
    session = talk_with_model(DATA)
    first, second = ({"spec": e, "quotes": {"outcome": "bp_change"}} for e in (COMPARE, LINEAR))
    plans = [("analysis_plan", {"analyses": [each]}) for each in (first, second)]
    label = {"code_book": {"bmi": {"unit": "kg/m2"}}, "quotes": {"bmi": "its unit"}}
    both = ("analysis_plan", {"analyses": [first, second]})
    model.script("talk", model.calls(*plans), model.calls(("prepare_data", label), both))
    preview = session.say("Give bmi its unit, and analyse bp_change in two ways")
    assert "own choices" not in preview.card["context"]["en"]
    assert ["would be lost" in each["error"] for each in results(model)] == [True, True]
    assert "Run these analyses" in session.choose(preview, "yes").card["question"]["en"]


def test_everyones_result_does_not_pass_for_a_subgroups(talk_with_model, model):
    session = talk_with_model(DATA)
    session.run(LINEAR)
    session.say("Hello")
    slot = seen(model)["analyses"][0]["results"]["estimates"][0]["sentence_slot"]
    model.script("talk", slot, f"It was 3.21. {slot}", slot)
    assert "not limited to" in session.say("What is the difference in patients over 60?").text
    turn = session.say("What is the difference?")
    assert ("not limited to" in turn.text, turn.text.count("95% CI")) == (False, 1)


def test_a_markers_direction_is_asked_by_its_name_unless_it_was_said(talk_with_model, model):
    session = talk_with_model("lung")
    roc = {"method": "ST_ROC", "outcome": "status", "event": "2", "predictors": ["ph.karno"]}
    for words, key in [("lower values are better", "direction"), ("越低越危险", "approval")]:
        model.script("talk", model.plan(roc | {"direction": "lower"}, words))
        card = session.say(f"ROC of ph.karno for status, the event is 2, {words}").card
        assert card["key"] == key
        assert key == "approval" or "ph.karno" in card["question"]["zh"]


def test_an_arm_causes_only_once_the_user_has_said_that_it_was_randomised(talk_with_model, model):
    session = talk_with_model(DATA)
    session.run(COMPARE)
    claim = "The group affected bp_change."
    for words, stands in [("It was not randomised", False), ("Sorry, it is an RCT", True)]:
        model.script("talk", claim, *["-"] * (not stands))
        assert session.say(words).by_model == [claim] * stands


def test_a_faulty_call_goes_back_to_the_model(talk_with_model, model):
    session, words = talk_with_model(DATA), "treatment versus control"
    right = COMPARE | {"levels": ["treatment", "control"]}
    faults = {
        "reference": model.plan(COMPARE | {"levels": ["control", "treatment"]}, words),
        "no_such_column": model.plan(right | {"outcome": "pressure"}, words),
        "did not write": model.plan(right, "only in smokers"),
        "Only the user can approve": model.call("run_step"),
        "prepare_data": model.plan(right | {"code_book": {"group": {"label": "Drug"}}}, words),
        "JSON": model.calls(("analysis_plan", '{"analyses": [')),
    }
    model.script("talk", *faults.values(), model.plan(right, words))
    turn = session.say(f"Compare bp_change, {words}")
    for expected, result in zip(faults, results(model), strict=True):
        assert expected in str(result["error"])
    assert turn.plan["spec"]["levels"] == ["treatment", "control"]
    assert "compared with, is control" in turn.card["context"]["en"]
    assert (turn.card["kind"], session.client.runs(session.id)) == ("approval", [])


def test_an_event_stands_only_if_the_user_stated_it(talk_with_model, model):
    session = talk_with_model("lung")
    for words, guess, event in [
        ("where 1 is not the event", {"event": "1"}, None),
        ("where the event is 2", {"event": "1"}, None),
        ("where the event is 1", {}, "1"),
        ("，事件为2", {"event": "2"}, "2"),
        ("at 1 year", {"event": "1"}, None),
    ]:
        model.script("talk", model.plan(COX | guess, "Does age"))
        turn = session.say(f"Does age affect how long they last, {words}?")
        assert (turn.plan["spec"]["event"] if event else turn.card["key"]) == (event or "event")
    assert session.choose(turn, "2").plan["spec"]["event"] == "2"
    assert len(model.sent("talk")) == 5
    # The answer is now the code book's, and outranks the model.
    model.script("talk", model.plan(COX | {"event": "1"}, "Again"))
    assert session.say("Again").card["key"] == "event"
    model.script("talk", model.plan({"outcome": "sex"}, "sex", edit_of="planned"))
    assert session.say("Take sex as the outcome").card["key"] == "event"
    model.script("talk", model.plan(COX | {"event": "2", "filter": "sex == 1"}, "women"))
    assert session.say("Again, in women").card["key"].startswith("formula:filter")


def test_the_models_question_suspends_the_loop_and_a_refusal_changes_nothing(
    talk_with_model, model
):
    session = talk_with_model(DATA)
    label = {"code_book": {"bmi": {"label": "Body mass index"}}, "quotes": {"code_book": "bmi"}}
    model.script(
        "talk",
        model.call("ask_user", question="Which column?", options=["age", "bmi"]),
        model.call("prepare_data", more_to_do=True, **label),
    )
    preview = session.choose(session.say("Label a column"), "2")
    assert results(model) == [{"answer": ["bmi"]}]
    assert "stays as it was" in session.choose(preview, "no").text
    assert (len(model.sent("talk")), session.client.get(session.path)["dataset"]["version"]) == (
        2,
        1,
    )


def test_a_rejected_sentence_is_retried_once_and_then_dropped_alone(talk_with_model, model):
    session = talk_with_model(DATA)
    reply = "Look at age first. Its mean is 61.37. Then plan the comparison."
    model.script("talk", reply, "It is a measurement.", reply, "Its mean is 61.4.")
    assert session.say("Advise me").by_model == [
        "Look at age first. It is a measurement. Then plan the comparison."
    ]
    turn = session.say("Advise me")
    assert turn.by_model == ["Look at age first. Then plan the comparison."]
    assert (turn.intent, len(model.sent("talk"))) == ("chat", 4)
    assert "61." not in json.dumps(turn.events)


def test_the_rules_answer_where_the_model_fails_or_never_ends(talk_with_model, model):
    session = talk_with_model(DATA)
    for replies in ([model.status(401)], [model.call("find_methods", words="t")] * MOST_ROUNDS):
        model.script("talk", *replies)
        turn = session.say("Compare bp_change between group")
        assert "from the rules alone" in turn.text
        assert turn.plan["spec"]["outcome"] == "bp_change"
    assert len(model.sent("talk")) == 1 + MOST_ROUNDS
    assert session.say("Compare things", intent="analyze").problem["code"] == "no_plan"


def test_a_second_message_waits_for_the_first_and_for_its_card(talk_with_model, model):
    session = talk_with_model(DATA)
    reply, go_on = model.held(model.plan(COMPARE, "Compare"))
    model.script("talk", reply)
    session.post("Compare bp_change between group")
    session.post("What is a t test?")
    session.until("message_queued")
    go_on()
    card = session.until("asked")["card"]
    session.until("turn_ended")
    assert not session.client.get(session.path)["busy"]
    session.client.answer(session.id, card["id"], ["no"])
    assert session.until("user_message")["request"]["text"] == "What is a t test?"
    start = len(session.seen)
    session.until("turn_ended")
    assert Turn(session.seen[start:]).by_model == [SENTENCE]


def test_the_command_streams_and_never_approves_half_an_answer(stepstat_with_model, model, csv):
    label = {"code_book": {"bmi": {"unit": "kg/m2"}}, "quotes": {"code_book": "bmi"}}
    model.script("talk", model.call("prepare_data", text="Very well. Here it is.", **label))
    chat = stepstat_with_model("chat", csv(DATA), typed="Give bmi its unit\nno\nHello\n")
    assert chat.stdout.count("[model] Very well. Here it is.\n") == 1
    assert chat.stdout.index("stays as it was") < chat.stdout.index(f"[model] {SENTENCE}")

    model.script("talk", model.plan(COMPARE, "Compare"))
    asked = "Compare bp_change between group, with age over 60"
    done = stepstat_with_model("analyze", csv(DATA), asked, "--yes", "--json")
    assert json.loads(done.stdout)["status"] == "needs_input"


def test_an_edited_prompt_is_part_of_the_loops(talk_with_model, model, model_client):
    model_client.post("/prompts/consult/versions", {"text": "Always cite Altman."})
    talk_with_model(DATA).say("Which test?")
    model_client.post("/prompts/consult/rollback", {"version": "release"})
    system = model.sent("talk")[-1]["messages"][0]["content"]
    assert "Always cite Altman." in system
    assert library.released_text("consult") not in system


@pytest.mark.thorough
def test_a_request_stays_within_its_budget(talk_with_model, model):
    values = np.random.default_rng(1).normal(size=(12, 2000)).round(2)
    session = talk_with_model(pd.DataFrame(values).add_prefix("laboratory_measurement_"))
    # The board keeps ten turns, so the twelfth request is as large as any later one.
    model.script("talk", *[SENTENCE * 100] * 12)
    for _ in range(12):
        session.say("Cox regression of laboratory_measurement_1999. " + "Well now. " * 390)
    sizes = [len(json.dumps(body)) for body in model.sent("talk")]
    assert max(sizes) < MOST_REQUEST_CHARACTERS
    assert sizes[-1] == pytest.approx(sizes[5], rel=0.05)
    assert seen(model)["cohort"]["columns"][0]["name"] == "laboratory_measurement_1999"


def test_no_request_and_no_log_holds_a_patients_value(talk_with_model, model, model_home):
    rows = range(len(DATA))
    planted = {
        "patient_name": [f"Quorra Vexley{'abcd'[row % 4]}" for row in rows],
        "phone": [f"1397755{row:04}" for row in rows],
        "mrn": [f"ZX90{row:04}" for row in rows],
        "notes": [f"Seen at Wrenfield Lane, door {row}" for row in rows],
        "clinic": ["Ulvescroft", *DATA.clinic[1:]],
        "bmi": [71.83, *DATA.bmi[1:]],
    }
    session = talk_with_model(DATA.assign(**planted))
    # As a form would send it, with cells that the user picked.
    picked = {"filter": 'mrn != "ZX900007" & clinic != "Ulvescroft" & bmi <= max(bmi)'}
    assert session.run(COMPARE | picked)["status"] == "completed"
    looks = [("get_variable_detail", {"variable_name": name}) for name in planted]
    wrong = [COMPARE | {"group": name, "levels": ["a", "b"]} for name in planted]
    wrong += [COMPARE | {"filter": "bmi < max(bmi)"}]
    model.script(
        "talk",
        model.calls(*looks, ("get_data_overview", {}), ("write_report", {"analysis": "r1"})),
        model.calls(*(("method_consult", {"spec": each}) for each in wrong)),
    )
    assert "71.83" in session.say("Tell me everything").text
    assert sum("error" in each for each in results(model)) == len(planted)
    session.say("Hello")

    logged = model_home.log.read_text()
    assert session.id in logged
    everything = json.dumps([model.requests, logged])
    cells = ("Vexley", "1397755", "ZX90", "Wrenfield", "Ulvescroft", "71.83")
    assert [each for each in cells if each in everything] == []
