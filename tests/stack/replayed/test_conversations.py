"""Whole conversations, from raw files to a manuscript, with a language model's recorded replies.

Each turn of a YAML file has what the doctor will `say`, the model's `replies` in order, and the
`answers` to its cards as pairs of a key and an answer. The other keys are what must follow. Their
counts and estimates come from pandas, statsmodels and R's survival package.
"""

import io
from pathlib import Path

import docx
import pytest
import yaml

from tests.stack.replayed import tables

NAMES = sorted(path.stem for path in Path(__file__).parent.glob("*.yaml"))


class Doctor:
    def __init__(self, client, model, files):
        self.client, self.model = client, model
        self.id = client.create_session()["id"]
        before = client.session(self.id)
        client.upload(self.id, files[0], others=files[1:])
        self.session = client.wait(before)

    def play(self, turn):
        """Returns the turn's events."""
        self.model.reset()
        self.model.script("talk", *map(self._scripted, turn["replies"]))
        if "code" in turn:
            self.model.script("coder", turn["code"])
        start = self.session["last_event"]
        self.client.send(self.id, turn["say"])
        self.session = self.client.wait(self.session)
        for key, answer in turn.get("answers", []):
            card = of(self._events(start), "asked")[-1]["card"]
            assert (card["key"], card["left_out"]) == (key, turn.get("left_out", [])), card
            self.client.answer(self.id, card["id"], [answer])
            self.session = self.client.wait(self.session)
        return self._events(start)

    def manuscript(self):
        content = self.client.manuscript_file(self.id, "manuscript.docx")
        return "\n".join(each.text for each in docx.Document(io.BytesIO(content)).paragraphs)

    def _scripted(self, reply):
        return reply if isinstance(reply, str) else self.model.calls(*reply.items())

    def _events(self, after):
        events = []
        while page := self.client.get(f"/sessions/{self.id}/events", after=after)["events"]:
            events, after = events + [each["data"] for each in page], page[-1]["number"]
        return events


def of(events, kind):
    return [each for each in events if each["type"] == kind]


def printed(estimate):
    numbers = (estimate[key]["text"] for key in ("value", "low", "high") if estimate[key])
    return [estimate["measure"], estimate["exposure"], *numbers]


def check(doctor, turn, events):
    plans = [each["plan"] for each in of(events, "planned")]
    expected = turn.get("specs", [])
    assert len(plans) == len(expected)
    for plan, spec in zip(plans, expected, strict=True):
        given = plan["asked"] | {"complete": plan["data"]["rows_complete"]}
        assert {key: given.get(key) for key in spec} == spec
    ended = {each["run_id"]: each["status"] for each in of(events, "run")}
    assert set(ended.values()) <= {"completed"}
    results = [each["result"] for each in of(events, "step") if each["result"]]
    estimates = [printed(each) for result in results for each in result["estimates"]]
    assert [each for each in turn.get("estimates", []) if each not in estimates] == [], estimates
    assert bool(of(events, "manuscript_ready")) == ("manuscript" in turn)
    if "rows" in turn:
        assert doctor.session["dataset"]["rows"] == turn["rows"]
    contexts = [each["card"]["context"] for each in of(events, "asked")]
    texts = {
        "card": "\n".join(text for each in contexts if each for text in each.values()),
        "reply": "\n".join(each["text"] for each in of(events, "said") if each["by"] == "model"),
        "manuscript": doctor.manuscript() if "manuscript" in turn else "",
    }
    for key, text in texts.items():
        assert [each for each in turn.get(key, []) if each not in text] == [], text


@pytest.mark.parametrize(
    ("name", "turns"),
    [("udca_trial", 5), *(pytest.param(name, 10, marks=pytest.mark.thorough) for name in NAMES)],
)
def test_a_conversation(name, turns, model, model_client, tmp_path):
    files = []
    for table, frame in getattr(tables, name)().items():
        files.append(tmp_path / f"{table}.csv")
        frame.to_csv(files[-1], index=False)
    doctor = Doctor(model_client, model, files)
    recorded = yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text("utf-8"))
    for turn in recorded[:turns]:
        check(doctor, turn, doctor.play(turn))
