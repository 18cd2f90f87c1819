"""A published table, tested from the start page with no file."""

import docx
import pytest
from playwright.sync_api import expect
from scipy.stats import chi2_contingency

from stepstat.methods import registry


@pytest.mark.thorough
def test_a_pasted_table_gives_scipys_p(visit, stack):
    bench = visit(stack)
    page = bench.page
    bench.button("Start without a file").click()
    tools = page.locator(".methods b")
    expect(tools).to_have_count(sum(not each.roles for each in registry.offered()))
    tools.get_by_text("Test of a typed table of counts").click()
    page.get_by_label("Counts, without totals").focus()
    # As a spreadsheet copies it.
    page.keyboard.insert_text("27\t268\r\n52\t255\r\n")
    page.get_by_label("Names of the rows").press_sequentially("New drug\nPlacebo")
    bench.check_access()
    bench.button("Make the plan").click()
    expect(bench.work).to_contain_text("27, 268; 52, 255")
    bench.approve()

    expected = chi2_contingency([[27, 268], [52, 255]], correction=False).pvalue
    shown = page.locator('#step1 [data-fact="p"]').first
    assert bench.trace(shown) == pytest.approx(expected, rel=1e-5)
    bench.close_dialog()
    page.reload()
    report = docx.Document(bench.download(bench.button("Word report")))
    assert "New drug" in [cell.text for table in report.tables for cell in table.columns[0].cells]
