"""A published model is typed in, and matched to another table, with no code."""

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from tests.catalogue.test_matching import patients


@pytest.mark.thorough
def test_a_typed_model_gives_the_risks_of_another_table(visit, stack, tmp_path):
    rows = patients()
    pd.DataFrame({"x": range(30), "y": [0, 1] * 15}).to_csv(tmp_path / "cohort.csv", index=False)
    rows.to_csv(tmp_path / "new.csv", index=False)
    bench = visit(stack)
    page = bench.page
    bench.upload([tmp_path / "cohort.csv", tmp_path / "new.csv"])
    expect(bench.work).to_contain_text("Tables (2)")
    bench.open_form("Risks from a saved model")

    def tags(group, label, *values):
        for value in values:
            group.get_by_role("textbox", name=label).fill(value)
            page.keyboard.press("Enter")

    page.get_by_label("A saved or published model").select_option("typed")
    page.get_by_label("Intercept").fill("-3")
    age = page.get_by_role("group", name="Term 1")
    age.get_by_label("Name").fill("age")
    age.get_by_label("Coefficient").fill("0.03")
    age.get_by_label("Unit").fill("years")
    bench.button("Add a term").click()
    size = page.get_by_role("group", name="Term 2")
    size.get_by_label("Name").fill("size")
    size.get_by_label("Kind").select_option("category")
    tags(size, "Levels", "small", "large")
    size.get_by_label("Coefficient of large").fill("0.8")

    page.get_by_label("Another table, in place").select_option("new")
    page.get_by_label("age comes from").select_option("months")
    tags(page.get_by_role("group", name="size", exact=True), "Cut at", "20")
    page.get_by_label("Group 1").select_option("small")
    page.get_by_label("Group 2").select_option("large")
    page.get_by_label("A value at a cut point").select_option("right")
    bench.check_access()
    page.locator(".form-actions button").first.click()
    expect(bench.card).to_contain_text("In which unit does months")
    bench.card.get_by_text("Months", exact=True).click()
    expect(bench.work).to_contain_text("age was taken from months, multiplied by 0.0833333")
    bench.approve()

    bench.button("Other formats").click()
    saved = pd.read_csv(bench.download(page.get_by_role("menuitem", name="Each row's risk")))
    risk = 1 / (1 + np.exp(3 - 0.03 * rows.months / 12 - 0.8 * (rows["size"] > 20)))
    assert saved.risk.tolist() == pytest.approx(risk.tolist())
