"""A prediction study, from its flow to its manuscript. The expected values are statsmodels'."""

import pytest
import statsmodels.formula.api as smf

from stepstat.report.document import Heading
from stepstat.report.manuscript.concerns import concerns
from stepstat.report.study_flow import study_diagram
from tests.catalogue.offline import plan_for, run_spec
from tests.datasets import dataset
from tests.report.studies import study
from tests.report.test_manuscript import Made

CHILDREN = dataset("nwtco")[["rel", "histol", "stage", "age", "study"]].iloc[::4]
FIRST, SECOND = (CHILDREN[CHILDREN["study"] == number] for number in (3, 4))
MODEL = {"outcome": "rel", "event": "1", "predictors": ["histol", "stage", "age"]}
FLOW = {"method": "FLOW_PREDICTION", **MODEL}
APART = {
    "where": (CHILDREN, {"where": "study == 4"}, None),
    "table": (FIRST, {"table": "later"}, {"later": SECOND}),
}


@pytest.fixture(scope="module", params=["where", pytest.param("table", marks=pytest.mark.thorough)])
def record(request, r, tmp_path_factory):
    rows, validate, others = APART[request.param]
    spec = FLOW | {"validate": validate}
    return run_spec(r, tmp_path_factory.mktemp("run"), rows, spec, others=others)


def test_only_the_last_validation_sees_the_held_out_rows(record):
    assert [each.error for each in record.steps] == [None] * 6
    cohorts, size, model, internal, apart, clinic = (each.result for each in record.steps)
    assert [each.n_used for each in (size, model, internal, clinic)] == [len(FIRST)] * 4
    fit = smf.logit("rel ~ histol + stage + age", FIRST).fit(disp=0)
    coefficients = [each.coefficient for each in model.model.terms]
    assert [model.model.intercept, *coefficients] == pytest.approx([*fit.params], rel=1e-5)
    brier = ((fit.predict(SECOND) - SECOND["rel"]) ** 2).mean()
    assert (apart.n_used, apart.facts["brier"]) == (len(SECOND), pytest.approx(brier, rel=1e-5))
    counted = [cohorts.facts[f"count[rel=1|{part}]"] for part in ("development", "validation")]
    assert counted == [FIRST["rel"].sum(), SECOND["rel"].sum()]


def test_the_flow_diagram_has_a_branch_for_each_cohort(record):
    diagram = study_diagram(record, "en")
    assert bool(diagram.trunk) == (record.plan.other is None)
    assert [[box.lines for box in branch] for branch in diagram.branches] == [
        [
            [f"{name} cohort (n = {len(rows)})"],
            [f"Analysed (n = {len(rows)})", f"Events: {rows['rel'].sum()}"],
        ]
        for name, rows in (("Development", FIRST), ("Validation", SECOND))
    ]


def test_the_manuscript_has_a_part_for_each_step_and_meets_only_what_was_done(record):
    made = Made(study((record, "primary"), design="prediction"))
    parts = [each.text for each in made.main if isinstance(each, Heading) and each.level == 3]
    assert parts == [each.step.title.en for each in record.steps[1:]]
    met = {item.number for item in made.build.checklist.items if item.where}
    assert met >= {"10", "12a", "12b", "12c", "12e", "12g", "20b", "20c", "21", "22", "23a"}
    assert not met & {"9a", "12d", "12f", "13", "14", "16", "23b", "24"}
    codes = {each.code for each in made.build.concerns}
    assert not codes & {"unvalidated", "internal_only", "unsized"}


@pytest.mark.thorough
def test_a_filter_is_not_claimed_of_another_table(r, tmp_path):
    spec = FLOW | {"validate": {"table": "later"}, "filter": "age > 6"}
    made = Made(study(run_spec(r, tmp_path, FIRST, spec, others={"later": SECOND})))
    assert made.section("Internal validation").startswith("Among")
    assert "among" not in made.section("External validation").lower()


def test_a_model_alone_is_sent_to_the_whole_study_and_only_its_own_validation_answers(r, tmp_path):
    def run(**keys):
        return run_spec(r, tmp_path, FIRST, MODEL | keys)

    def raised(*runs):
        return {each.code: each for each in concerns(study(*runs, design="prediction"))}

    lasso = run(method="ST_LASSO", **{"lambda": 0.01}), "primary"
    (remedy,) = raised(lasso)["unvalidated"].remedies
    plan = plan_for(FIRST.to_csv(index=False).encode(), remedy.spec)[0]
    params = next(x.params for x in plan.steps if x.tool_code == "ST_PREDICTION_MODEL")
    assert (params["selection"], params["lambda"]) == ("lasso", 0.01)

    validation = {"method": "ST_VALIDATION", "validate": {"bootstrap": 20}}
    assert "unvalidated" in raised(lasso, (run(**validation), "exploratory"))
    same = run(**validation, selection="lasso", **{"lambda": 0.01})
    assert raised(lasso, same).keys() & {"unvalidated", "internal_only"} == {"internal_only"}
