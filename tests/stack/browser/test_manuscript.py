"""A doctor assembles a manuscript, changes it, and revises it on corrected data."""

import math
import re
import zipfile

import pytest
import statsmodels.formula.api as smf
from playwright.sync_api import expect

from tests.datasets import dataset

BIRTHS = dataset("birthwt")[["low", "smoke", "age", "lwt"]]
TABLE_ONE = {"method": "ST_TABLE_ONE", "group": "smoke", "variables": ["age", "lwt"]}
MODEL = {"method": "ST_LOGISTIC", "outcome": "low", "event": 1, "predictors": ["smoke", "age"]}
BOOK = {
    "low": {"label": "Low birth weight", "type": "category", "levels": {"0": "No", "1": "Yes"}},
    "smoke": {"label": "Smoking", "type": "category", "levels": {"0": "No", "1": "Yes"}},
    "age": {"label": "Age", "unit": "years"},
}
TITLE = "Mothers <b>& their</b> infants"


def odds_ratio(births):
    return math.exp(smf.logit("low ~ smoke + age", births).fit(disp=0).params["smoke"])


def open_session(visit, stack, session, locale="en-GB"):
    bench = visit(stack, locale)
    expect(bench.page.locator(".drop-zone")).to_be_visible()
    bench.page.goto(f"{stack.url}/#session={session.id}&tab=manuscript")
    return bench


def settle(bench):
    expect(bench.page.locator(".working")).to_have_count(0)
    expect(bench.work.get_by_role("alert")).to_have_count(0)


def test_a_manuscript_is_assembled_changed_and_revised(visit, stack, talk, csv):
    session = talk(BIRTHS)
    session.client.post(f"{session.path}/study/edits", {"code_book": BOOK})
    session.until("data_ready")
    session.run(MODEL)
    session.run(TABLE_ONE)
    bench = open_session(visit, stack, session)
    page, paper = bench.page, bench.page.get_by_role("article")

    listed = page.locator(".analyses > li")
    expect(listed.last).to_contain_text("Low birth weight")
    listed.last.get_by_label("Role").select_option(label="Primary")
    bench.check_access()
    bench.button("Build the manuscript").click()
    smoking = paper.locator('.paragraph [data-fact="or[smoke=1]"]').first
    assert bench.trace(smoking) == pytest.approx(odds_ratio(BIRTHS), rel=1e-6)
    bench.close_dialog()
    paper.get_by_role("link", name="Table 1", exact=True).first.click()
    baseline = paper.get_by_role("figure", name=re.compile(r"^Table 1\b"))
    expect(baseline).to_be_focused()
    bench.check_access()

    # The second edit is made while the first is being built.
    bench.button("Edit the title of Table 1").click()
    page.keyboard.press("Control+A")
    page.keyboard.type(TITLE + "\n")
    bench.view("Supplement")
    figure = paper.get_by_role("figure", name="Figure S1")
    figure.get_by_role("button", name="Change the figure").click()
    figure.get_by_label("Width (inches)").fill("40")
    page.keyboard.press("Enter")
    expect(figure).to_contain_text("Give a number from 2 to 12.")
    figure.get_by_label("Width (inches)").fill("6")
    figure.get_by_label("Title of the horizontal axis").fill("Odds of a small infant")
    bench.button("Draw it again").click()
    expect(figure.get_by_role("img")).to_have_js_property("naturalWidth", 6 * 300)
    expect(bench.button("Draw it again")).to_be_in_viewport()
    bench.view("Main text")
    expect(baseline).to_be_in_viewport()
    expect(baseline).to_contain_text(TITLE)

    page.locator(".labels summary").click()
    page.get_by_label("Name for lwt").fill("Maternal weight")
    bench.button("Save and update").click()
    expect(baseline).to_contain_text("Maternal weight")
    settle(bench)

    corrected = BIRTHS.iloc[12:]
    bench.upload(csv(corrected))
    bench.button("Replace and update").click()
    expect(smoking).to_have_text(f"{odds_ratio(corrected):.2f}")
    expect(baseline).to_contain_text(TITLE)
    bench.button("See the list").click()
    before, after = (f"{odds_ratio(each):.2f}" for each in (BIRTHS, corrected))
    moved = page.locator(".changes tr", has=page.locator("del", has_text=before))
    expect(moved.first.locator("ins")).to_have_text(after)
    bench.check_access()

    bench.view("Check and download")
    page.get_by_label("Study design").select_option(label="Cohort study")
    expect(page.get_by_role("region", name="STROBE")).to_contain_text("Table 1")
    bench.check_access()
    word = zipfile.ZipFile(bench.download(bench.button("Manuscript (Word)")))
    text = re.sub(r"<[^>]+>", "", word.read("word/document.xml").decode())
    assert "Mothers &lt;b&gt;&amp; their&lt;/b&gt; infants" in text
    assert after in text
    tiff = bench.download(page.get_by_role("button", name="as TIFF").first)
    assert tiff.read_bytes()[:2] in (b"II", b"MM")


@pytest.mark.thorough
def test_a_study_is_approved_in_chinese_and_its_figures_are_joined_on_a_phone(visit, stack, talk):
    session = talk(BIRTHS)
    bench = open_session(visit, stack, session, "zh-CN")
    page, paper = bench.page, bench.page.get_by_role("article")
    page.set_viewport_size({"width": 390, "height": 844})
    other = MODEL | {"predictors": ["smoke", "lwt"]}
    analyses = [{"role": "primary", "spec": MODEL}, {"spec": other}]
    session.send({"method": "STUDY", "code_book": BOOK, "analyses": analyses}, language="zh")
    expect(bench.card).to_contain_text(re.compile(r"1\. Logistic.+2\. Logistic", re.DOTALL))
    bench.approve()
    expect(paper).to_contain_text("统计学方法")

    bench.view("内容与设置")
    for place in page.get_by_label(re.compile("森林图.*的位置")).all():
        place.select_option(label="正文")
    settle(bench)
    bench.view("正文")
    forests = paper.get_by_role("figure", name="森林图")
    expect(forests).to_have_count(2)
    forests.first.get_by_role("button", name="编排").press("Enter")
    page.get_by_role("menuitem", name="森林图").press("Enter")
    expect(forests).to_have_count(1)
    expect(forests.locator(".caption")).to_contain_text(re.compile("A.+B"))
    assert bench.work.evaluate("(pane) => pane.scrollWidth - pane.clientWidth") == 0
    bench.check_access()
