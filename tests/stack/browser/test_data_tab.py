"""The rest of the Data tab: sheets, the other steps, questions, the check, and stale runs."""

import re

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect
from scipy import stats

from tests.stack.browser.steps import Steps, forgive_refusals

RANDOM = np.random.default_rng(15)
EVERYONE = pd.DataFrame(
    {
        "id": [f"P{n:03}" for n in range(60)],
        "arm": [1, 2] * 30,
        "age": RANDOM.integers(30, 80, 60),
        **{name: RANDOM.normal(140, 12, 60).round(1) for name in ("before", "after")},
        **{name: RANDOM.integers(1, 6, 60) for name in ("q1", "q2", "q3")},
    }
)
EVENTS = pd.DataFrame(
    {
        "patient": EVERYONE.id[RANDOM.integers(0, 40, 50)].to_numpy(),
        "event": RANDOM.choice(["Nausea", "Rash"], 50),
        "grade": RANDOM.integers(1, 5, 50),
    }
)


def workbook(file, **sheets):
    with pd.ExcelWriter(file) as writer:
        for name, frame in sheets.items():
            frame.to_excel(writer, sheet_name=name, index=False)
    return file


def downloaded_cohort(bench):
    bench.button("Download the cohort").click()
    return pd.read_csv(bench.download(bench.page.get_by_role("menuitem", name="CSV")))


@pytest.mark.thorough
def test_sheets_are_combined_and_reshaped_by_steps_that_can_be_edited_and_undone(
    visit, stack, tmp_path
):
    sites = pd.DataFrame({"id": EVERYONE.id[3:], "dose": RANDOM.normal(50, 9, 57).round(1)})
    sheets = {"north": EVERYONE[:40], "south": EVERYONE[38:], "doses": sites}
    bench = visit(stack)
    page, steps = bench.page, Steps(bench)
    bench.upload(
        workbook(tmp_path / "trial.xlsx", notes=pd.DataFrame({"Read me": ["x"]}), **sheets)
    )
    bench.view("Tables")
    bench.button("Sheet and header").click()
    bench.dialog.get_by_label("Sheet", exact=True).select_option("south")
    bench.dialog.get_by_role("button", name="Save").click()
    expect(page.get_by_role("region", name="trial")).to_contain_text("sheet south · 22 rows")
    for sheet in ("north", "doses"):
        bench.button(f"Add the sheet {sheet}").click()
        expect(page.get_by_role("region", name=sheet)).to_be_visible()
    page.get_by_role("region", name="doses").get_by_role("button", name="Look inside").click()
    expect(page.get_by_role("cell", name="P003")).to_be_visible()
    bench.check_access()

    bench.view("Preparation")
    steps.begin("Append a table")
    steps.field("Table").select_option("north")
    steps.apply()
    steps.begin("Remove duplicates")
    steps.apply()
    expect(steps.listed.last).to_contain_text("62 → 60 rows")
    steps.begin("Join a table")
    steps.field("Table").select_option("doses")
    bench.pick("Patient ID in the cohort", "id")
    expect(steps.preview.locator("details", has_text="no match")).to_contain_text(
        "P000, P001, P002"
    )
    steps.apply()

    steps.begin("Calculate")
    steps.field("Insert a variable…").select_option("after")
    bench.button("−").click()
    steps.field("Insert a variable…").select_option("before")
    steps.field("Name of the new variable").fill("change")
    steps.apply()
    steps.begin("Score a scale")
    bench.pick(re.compile("^Items"), "q1", "q2", "q3")
    bench.pick("Reversed items", "q2")
    steps.field("Lowest answer").fill("1")
    steps.field("Highest answer").fill("5")
    steps.field("Name of the new variable").fill("score")
    steps.apply()

    steps.begin("Cut into groups")
    bench.pick(re.compile("^Variable$"), "change")
    steps.field("Cut points").fill("900")
    expect(page.locator("[data-field=at]").get_by_role("alert")).to_contain_text("one group")
    bench.check_access()
    page.reload()
    expect(steps.field("Cut points")).to_have_value("900")
    steps.field("How to cut").select_option("2")
    steps.field("Q1").fill("fell")
    steps.field("Q2").fill("rose")
    steps.apply()
    bench.button("Move step 6 up").click()
    expect(steps.listed.nth(4)).to_contain_text("Cut into groups")
    bench.button("Move step 5 up").click()
    expect(bench.work.get_by_role("alert")).to_contain_text("Step 4")

    steps.begin("Exclude")
    steps.condition(1, "age", "<", 40)
    bench.button("Add condition").click()
    steps.condition(2, "dose", "is missing")
    steps.field("Which conditions must hold").select_option("|")
    steps.field("Reason").fill("Young or undosed")
    steps.apply()
    steps.begin("Wide to long")
    bench.pick("One column for each visit", "before", "after")
    steps.field("Name for the values").fill("sbp")
    steps.field("Name for the visit").fill("visit")
    bench.pick("Patient ID", "id")
    steps.apply()
    steps.begin("Long to wide")
    bench.pick("One row for each", "id")
    bench.pick("Variable that names the visit", "visit")
    steps.apply()
    sites["dose"] += 1
    corrected = workbook(tmp_path / "corrected.xlsx", **sheets)
    bench.view("Tables")
    page.get_by_role("region", name="trial").locator("input[type=file]").set_input_files(corrected)
    bench.dialog.get_by_role("button", name="Replace the file").click()
    expect(page.get_by_role("region", name="doses")).to_contain_text("corrected.xlsx")
    bench.view("Preparation")
    bench.button("Edit step 7").click()
    steps.field("Value").fill("45")
    steps.apply()
    bench.button("Remove step 9").click()
    expect(steps.listed).to_have_count(8)
    bench.button("Undo").click()
    expect(steps.listed).to_have_count(9)
    bench.check_access()

    whole = EVERYONE.merge(sites, how="left").set_index("id")
    change = whole.after - whole.before
    expected = whole.assign(
        change=change,
        score=whole.q1 + 6 - whole.q2 + whole.q3,
        change_group=np.where(change <= change.median(), "fell", "rose"),
        sbp_after=whole.after,
    ).query("age >= 45 and dose.notna()")
    found = downloaded_cohort(bench).set_index("id").sort_index()
    pd.testing.assert_frame_equal(found[expected.columns], expected, check_dtype=False)
    forgive_refusals(bench)


@pytest.mark.thorough
def test_a_changed_answer_leaves_a_run_stale_and_one_button_redoes_it(visit, stack, tmp_path):
    typed = EVERYONE.assign(crp=RANDOM.lognormal(1.5, 0.5, 60).round(2).astype(object))
    typed.loc[:7, "crp"] = "<1"
    typed.loc[10, "age"] = 230
    typed.to_csv(tmp_path / "trial.csv", index=False)
    EVENTS.to_csv(tmp_path / "events.csv", index=False)
    bench = visit(stack)
    page = bench.page
    bench.upload([tmp_path / "trial.csv", tmp_path / "events.csv"])

    def answer(link, option):
        question = bench.work.locator(".question", has_text="crp")
        question.get_by_role("button", name=link).click()
        question.get_by_role("radio", name=option).first.check()
        question.get_by_role("button", name="Save").click()
        expect(question).to_contain_text("Take back")

    def check(below_limit):
        crp = typed.crp.mask(typed.crp == "<1", below_limit).astype(float)
        expected = stats.pearsonr(crp, typed.before).statistic
        assert bench.trace(page.locator('#step1 [data-fact="r"]').first) == pytest.approx(expected)
        bench.close_dialog()

    answer("Answer now", "Use half")
    bench.view("Check")
    expect(bench.work.get_by_role("row", name="P010")).to_contain_text("230")
    bench.check_access()
    queries = pd.read_excel(
        bench.download(bench.button("Query list for the ward")), header=None, engine="openpyxl"
    )
    assert queries.eq("P010").any(axis=None)
    bench.view("Code book")
    bench.button("2 levels: arm").click()
    page.get_by_label("English name: 1").fill("Placebo")
    page.get_by_label("English name: 2").fill("Drug")
    page.get_by_label("Chinese label: arm").fill("治疗组")
    bench.check_access()
    bench.button("Save").click()
    expect(page.get_by_label("Reference: arm")).to_contain_text("Placebo")

    bench.ask("Pearson correlation of crp and before")
    bench.approve()
    expect(page.locator(".conclusion")).to_be_visible()
    check(0.5)
    bench.tab("Data")
    bench.view("Questions")
    answer("Change", "Use the bound")
    bench.check_access()
    bench.tab("1 out of date")
    expect(bench.work).to_contain_text("These results are out of date")
    bench.check_access()
    bench.button("Bring it up to date").click()
    expect(page.get_by_label("Analyses in this session")).to_contain_text("Replaced")
    expect(page.locator(".conclusion")).to_be_visible()
    expect(page.locator("[data-stale]")).to_have_count(0)
    check(1)


def test_the_event_table_is_asked_for_from_lists(visit, stack, tmp_path):
    EVERYONE.to_csv(tmp_path / "trial.csv", index=False)
    EVENTS.to_csv(tmp_path / "events.csv", index=False)
    bench = visit(stack)
    page = bench.page
    bench.upload([tmp_path / "trial.csv", tmp_path / "events.csv"])
    bench.open_form("Adverse event table")
    bench.pick("Subject", "id")
    page.get_by_label("Table of events").select_option("events")
    page.get_by_label("Its column that names the event").select_option("event")
    page.get_by_label("Its subject ID").select_option("patient")
    page.get_by_role("group", name="Only the events").get_by_text("Add condition").click()
    expect(bench.button("Make the plan")).to_be_disabled()
    Steps(bench).condition(1, "grade", "≥", 3)
    bench.check_access()
    bench.button("Make the plan").click()
    expect(bench.work).to_contain_text("60, one for each person in the cohort")
    expect(bench.work.locator(".step-number")).to_have_text(["0", "1"])
    bench.approve()
    people = EVENTS.query("grade >= 3 and event == 'Rash'").patient.nunique()
    expect(bench.work.get_by_role("row", name="Rash")).to_contain_text(
        f"{people} ({people / 0.6:.1f}"
    )
