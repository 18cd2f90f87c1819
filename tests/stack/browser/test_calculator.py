"""The calculator of a real run, opened from the disk with the network off."""

import json
import re
import subprocess
from functools import cache

import pytest
from playwright.sync_api import expect

from stepstat.report.calculator import calculator
from stepstat_cli.local import runtime
from tests.catalogue.offline import run_spec, start_r
from tests.datasets import dataset
from tests.stack.browser.workbench import Workbench

# Far from zero, as a calendar year is, a predictor gives a Cox model a constant.
GBSG = dataset("gbsg").assign(size=lambda rows: rows["size"] + 5000)
PATIENTS = GBSG.iloc[2::6].head(100)
MARKUP = '</script><img src=x onerror="document.title=1"> {age} & <b>'
PREDICTORS = ["age", "nodes", "size", "grade"]
SPEC = {
    "method": "ST_NOMOGRAM",
    "outcome": "status",
    "event": 1,
    "predictors": PREDICTORS,
    "splines": {"age": 5, "nodes": 3},
    "code_book": {
        "size": {"label": MARKUP, "unit": "<i>mm"},
        "grade": {"type": "category", "levels": {"1": "I", "2": "II", "3": MARKUP}},
    },
}
OVER_TIME = {"time": "rfstime", "time_unit": "days", "survival_at": [1000]}
PREDICT = """
library(survival)
terms <- c(commandArgs(TRUE), "size", "factor(grade)")
new <- gbsg[seq(3, by = 6, length.out = 100), ]
cox <- coxph(reformulate(terms, quote(Surv(rfstime, status))), gbsg)
by <- function(time) 1 - predict(cox, transform(new, rfstime = time), type = "survival")
logistic <- predict(glm(reformulate(terms, "status"), binomial, gbsg), new, type = "response")
risks <- list(logistic = cbind(logistic), cox = cbind(by(1000), by(1825)))
cat(jsonlite::toJSON(risks, digits = NA))
"""
ENTER_EACH = """patients => patients.map((values) => {
  document.querySelectorAll(".field :is(input, select)").forEach((field, at) => {
    if (field.options) field.selectedIndex = values[at];
    else field.value = values[at];
    field.dispatchEvent(new Event("input", {bubbles: true}));
  });
  return [...document.querySelectorAll("output")].map((each) => [each.dataset.risk, each.value]);
})"""


@pytest.fixture(scope="module")
def record_of(tmp_path_factory):
    r, folder = start_r(), tmp_path_factory.mktemp("calculator")
    runs = {"logistic": (SPEC, "zh"), "cox": (SPEC | OVER_TIME, "en")}
    return cache(lambda family: run_spec(r, folder, GBSG, *runs[family]))


@pytest.fixture(scope="module")
def predicted(record_of):
    """By R's own fits, which are given only the knots."""
    splines = [
        f"rms::rcs({term.name}, c{tuple(term.knots)})"
        for term in record_of("cox").model.terms
        if term.knots
    ]
    command = [runtime.ensure_installed(), "-e", PREDICT.strip().replace("\n", ";"), *splines]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


@pytest.fixture
def opened(browser, record_of, tmp_path):
    file = tmp_path / "calculator.html"
    bench = Workbench(browser, file.as_uri())
    bench.context.set_offline(True)

    def open_calculator(family):
        file.write_bytes(calculator(record_of(family), record_of(family).model))
        bench.page.goto(file.as_uri())
        return bench

    yield open_calculator
    bench.context.close()
    assert bench.faults == []


@pytest.mark.parametrize("family", [pytest.param("logistic", marks=pytest.mark.thorough), "cox"])
def test_it_gives_what_r_predicts_for_100_patients(opened, predicted, family):
    page = opened(family).page
    if family == "cox":
        page.get_by_label("Time").select_option(label="By 1825 days (5 years)")
    else:
        expect(page.get_by_role("heading", name="预测风险")).to_be_visible()
    shown = page.evaluate(ENTER_EACH, PATIENTS[PREDICTORS].to_numpy().tolist())
    assert len(shown) == 100
    for outputs, risks in zip(shown, predicted[family], strict=True):
        assert [float(risk) for risk, _ in outputs] == pytest.approx(risks, abs=1e-6)
        assert [text for _, text in outputs] == [f"{risk:.1%}" for risk in risks]


def test_it_gives_no_risk_for_a_gap_or_a_slip_and_warns_outside_the_range(opened, predicted):
    bench, first = opened("cox"), PATIENTS.iloc[0]
    page, risk = bench.page, f"{predicted['cox'][0][0]:.1%}"
    output, status, age = (
        page.locator("output").first,
        page.locator("#status"),
        page.get_by_label("Age").first,
    )
    for place in range(3):
        page.get_by_role("textbox").nth(place).fill(str(first[PREDICTORS[place]]))
    expect(output).to_have_text("—")
    page.get_by_label("Grade").select_option(index=int(first.grade))
    expect(output).to_have_text(risk)
    expect(status).to_be_empty()
    for slip in ("4,5", "45 y", "0x2d", "4 5"):
        age.fill(slip)
        expect(output).to_have_text("—")
        expect(age).to_have_accessible_description(
            "Type a number alone, with a point for decimals."
        )
    age.fill("".join(chr(ord(digit) + 0xFEE0) for digit in str(first.age)))
    expect(output).to_have_text(risk)
    for outside in ("5", "110"):
        age.fill(outside)
        expect(age).to_have_accessible_description(re.compile("outside the model’s range"))
        expect(status).to_contain_text("this risk may be far wrong")
    bench.check_access()
    bench.button("Clear").click()
    expect(output).to_have_text("—")


def test_labels_stay_text_and_no_patients_time_is_kept(opened):
    page = opened("cox").page
    expect(page.locator(".field label").nth(2)).to_have_text(f"{MARKUP} (<i>mm)")
    expect(page.locator(".field option").last).to_have_text(MARKUP)
    expect(page.locator("img, b, i")).to_have_count(0)
    times = [float(text.split()[1]) for text in page.locator("#time option").all_inner_texts()[1:]]
    assert times and all(time % 5 == 0 for time in times)
