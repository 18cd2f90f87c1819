"""Prediction analyses of public data, whose values were computed in plain R with glm, pROC,
riskRegression and glmnet, independently of this project."""

import json
from pathlib import Path

import pytest

from tests.datasets import dataset

CASES = json.loads(Path(__file__).with_name("prediction_cases.json").read_text())


def rows_of(name):
    rows = dataset(name)
    if name == "nwtco":
        rows = rows.assign(unfav_histology=rows["histol"] - 1, relapse=rows["rel"])
        return rows.rename(columns={"age": "age_months"})
    return rows.round({"ht": 2})


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_spec_gives_the_reference_values(run, case):
    (step,) = run(rows_of(case["data"]), case["spec"]).steps
    assert step.result, step.error
    assert step.result.n_used == case["n_used"]
    facts = {name: step.result.facts.get(name) for name in case["expected"]}
    assert facts == pytest.approx(case["expected"], rel=case["tolerance"], abs=0)
