"""With no model: a question that opens the form, a follow-up, and an edit of an earlier run."""

from playwright.sync_api import expect


def test_from_a_form_through_a_follow_up_to_an_earlier_run(visit, stack):
    bench = visit(stack)
    page = bench.page
    bench.button("Open the example").click()
    bench.tab("Analyses")
    cox = page.locator(".methods .choice", has_text="Cox regression").first
    page.get_by_label("What you want to do").select_option("survival")
    expect(cox).to_contain_text("Needs a follow-up time")
    expect(page.locator(".methods")).to_have_count(1)
    page.get_by_label("Only those that fit these data").check()
    expect(cox).to_be_hidden()
    page.get_by_role("textbox", name="Find an analysis").fill("卡方")
    expect(page.locator(".methods b").first).to_have_text("Chi-square test")

    bench.ask("Logistic regression of outcome on rx, adjusted for frailty")
    expect(bench.work).to_contain_text("not in this form: “frailty”")
    bench.check_access()
    bench.button("Make the plan").click()
    bench.button("Run it").click()
    expect(page.locator(".conclusion")).to_contain_text("0.49")

    bench.ask("only women")
    expect(bench.card.get_by_role("list", name="What changes")).to_contain_text("Rows: only")
    bench.check_access()
    bench.approve()
    expect(page.locator(".run-header")).to_contain_text("Post hoc", ignore_case=True)
    expect(page.locator(".conclusion")).to_be_visible()

    bench.work.get_by_role("combobox").first.select_option(index=1)
    bench.button("Edit and rerun").click()
    bench.pick("Predictors", "risk")
    bench.button("Update the plan").click()
    changes = bench.card.get_by_role("list", name="What changes").get_by_role("listitem")
    expect(changes).to_have_text(["Predictors: added risk"])
    expect(bench.work).to_contain_text("Changed after the results were seen")
