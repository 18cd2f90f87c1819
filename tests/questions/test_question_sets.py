"""A question is right if its plan computes what the expected spec's plan does."""

import json
from pathlib import Path

import pytest
import yaml

from benchmarks.questions import Question, judge, specs_of

HERE = Path(__file__).parent
CASES = json.loads((HERE.parent / "stack" / "reference_cases.json").read_text())
WORDINGS = yaml.safe_load((HERE / "reference_questions.yaml").read_text(encoding="utf-8"))


def items_of(kind):
    """An `after` makes those below it follow-ups, whose specs are given as changes to it."""
    for source, items in yaml.safe_load((HERE / f"{kind}.yaml").read_text("utf-8")).items():
        after = None
        for number, item in enumerate(items, 1):
            if isinstance(item, dict):
                after = item["after"]
            else:
                text, spec, *flags = item
                name = f"{kind}-{source}-{number}"
                yield pytest.param(source, text, spec, flags, after, id=name)


KINDS = ("varied_questions", "tricky_questions", "principle_questions", "follow_ups")
KINDS += ("paper_requests", "typed_follow_ups", "misread_questions")
ITEMS = [each for kind in KINDS for each in items_of(kind)]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_reference_case_is_read_from_its_question(table, case, language):
    for text in WORDINGS[case["id"]][language]:
        verdict = judge(Question("", language, text, [case["spec"]], False, *table(case["data"])))
        assert verdict.kind == "right", (text, verdict)


@pytest.mark.parametrize(("source", "text", "spec", "flags", "after"), ITEMS)
def test_a_message_is_read_or_stops(table, source, text, spec, flags, after):
    if spec == "ask":
        # Any plan would differ from this one.
        specs, allowed = [{"method": "ST_MISSING", "variables": []}], ["asked"]
    else:
        specs = [] if spec == "why" else specs_of({"spec": (after or {}) | spec})
        allowed = ["right", "asked"] if "or_ask" in flags else ["right"]
    verdict = judge(Question("", "en", text, specs, "ordered" in flags, *table(source), after))
    assert verdict.kind in allowed, (text, verdict)
