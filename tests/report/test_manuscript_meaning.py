"""A manuscript says whose each number is, and leaves out nothing that changes its meaning."""

import re
from functools import cache

import pytest

from stepstat.report.document import Figure, Heading, Table, text_of
from tests.catalogue import cohort as invented
from tests.catalogue.offline import example_of, run_spec
from tests.datasets import dataset
from tests.report.labelled import CODE_BOOKS, DEATH, SMOKING, column
from tests.report.studies import study
from tests.report.test_manuscript import Made

PREPARE = [
    {"op": "derive", "name": "lost_kg", "expression": "wt.loss * 0.4536"},
    {"op": "cut", "name": "agegrp", "column": "age", "at": [60, 70], "labels": ["A", "B", "C"]},
]
BOOK = CODE_BOOKS["lung"] | {
    "lost_kg": column("Weight lost", "减重", unit="kg"),
    "agegrp": column("Age band", "年龄段"),
}
COX = DEATH | {
    "method": "ST_COX",
    "exposure": "lost_kg",
    "predictors": ["agegrp", "sex", "ph.karno"],
    "quantiles": {"lost_kg": 3},
}
BIRTHS = {"code_book": CODE_BOOKS["birthwt"], "predictors": ["age", "lwt", "race", "ht"], **SMOKING}
LUNG = {"code_book": BOOK, "prepare": PREPARE}
SPECS = {
    "cox": ("lung", COX | LUNG),
    "landmark": ("lung", COX | LUNG | {"landmark": 500}),
    "weight": ("birthwt", BIRTHS | {"method": "ST_PROPENSITY", "outcome": "bwt"}),
    "low": ("birthwt", BIRTHS | {"method": "ST_PROPENSITY", "outcome": "low"}),
    "weighted": (
        "birthwt",
        BIRTHS | {"method": "ST_PROPENSITY", "outcome": "bwt", "approach": "weighting"},
    ),
    "ancova": (
        "birthwt",
        BIRTHS | {"method": "ST_ANCOVA", "outcome": "bwt", "predictors": ["lwt"]},
    ),
    "counts": (
        "birthwt",
        {"method": "ST_CHI_SQUARE", "code_book": BIRTHS["code_book"], "outcome": "low", **SMOKING},
    ),
    "table": (
        "birthwt",
        {"method": "ST_TABLE_ONE", "code_book": BIRTHS["code_book"], "group": "ht"}
        | {"variables": ["age"], "levels": ["1", "0"]},
    ),
}


@pytest.fixture(scope="module")
def run(r, tmp_path_factory):
    @cache
    def cached(name):
        data, spec = SPECS[name]
        return run_spec(r, tmp_path_factory.mktemp("run"), dataset(data), spec, "en")

    return cached


@pytest.fixture(scope="module")
def cohort(run):
    return Made(study((run("cox"), "primary"), (run("landmark"), "sensitivity")))


@pytest.fixture(scope="module")
def matched(run):
    roles = {"table": None, "weight": "primary", "low": "secondary", "weighted": "sensitivity"}
    return Made(study(*((run(name), role) for name, role in roles.items()), style="jama"))


def captions(made):
    return [x.caption for x in made.main + made.supplement if isinstance(x, Table | Figure)]


def test_the_size_of_the_primary_analysis_follows_that_of_the_cohort(cohort):
    n = len(dataset("lung").dropna(subset=["wt.loss", "ph.karno"]))
    assert cohort.text.count(f"The primary analysis included {n} participants.") == 2


def test_made_variables_are_defined_under_their_labels(cohort):
    methods = cohort.section("Statistical methods")
    assert "Weight lost was defined as weight loss × 0.4536." in methods
    assert "by age: A (<60 years), B (≥60 to <70 years) and C (≥70 years)." in methods
    steps = [row[0] for row in cohort.table("preparation")[1:]]
    assert steps == ["1. Calculate weight lost", "2. Group into age band"]


def test_a_landmark_is_named_on_its_tables_and_its_own_tertiles(cohort):
    own = [text_of(x.title) for x in captions(cohort) if x.key.startswith("a2/")]
    assert own and all("in a landmark analysis at 500 days" in each for each in own)
    cuts = re.findall(r"its tertiles (.*?)\.\s", cohort.section("Statistical methods") + " ")
    assert ["landmark" in each for each in cuts] == [False, True]


def test_no_two_tables_share_a_title(matched):
    titles = [text_of(x.title) for x in captions(matched) if "Table" in x.label]
    assert len(set(titles)) == len(titles)


def test_the_text_cites_all_of_the_supplement(matched):
    cited = set(re.findall(r"e(?:Table|Figure) \d+", matched.text))
    for kind, first, last in re.findall(r"(e\w+) (\d+) to e\w+ (\d+)", matched.text):
        cited |= {f"{kind} {number}" for number in range(int(first), int(last))}
    assert cited == {x.label for x in captions(matched) if x.label.startswith("e")}


def test_a_sensitivity_analysis_cites_the_table_of_its_result(matched):
    (table,) = (x for x in captions(matched) if re.match("Birth.*weighting", text_of(x.title)))
    assert table.label in matched.section("Sensitivity analyses").partition("agree")[0]


def test_a_matched_study_reads_as_in_its_journal(matched):
    assert matched.section("Statistical Analysis").count("maternal age, maternal weight") == 1
    assert re.search(r"g \(n = \d+\) among smokers", matched.text)
    assert re.search(r"mean difference, −\d+ g; 95% CI, ", matched.text)
    assert "grouped as hypertension (n = 12) and no hypertension (n = 177)" in matched.text


def test_robust_errors_that_change_the_verdict_are_stated_beside_an_agreement(r, tmp_path):
    # A small group that varies far more: lm() gives P = 0.001, and Welch's test P = 0.3.
    data = dataset("birthwt").head(60).assign(smoke=[0] * 54 + [1] * 6)
    data["bwt"] = [3000 + 10 * (n % 9) for n in range(54)] + [2100, 4900, 2500, 4500, 3000, 4200]
    spec = {"method": "ST_LINEAR", "outcome": "bwt", "predictors": ["smoke"]}
    record = run_spec(r, tmp_path, data, spec | {"code_book": BIRTHS["code_book"]}, "en")
    made = Made(study((record, "primary"), (record, "sensitivity")))
    doubt = "(HC3 robust standard errors), however, the result was not statistically significant"
    assert made.text.count(doubt) == 2 and doubt in made.section("Sensitivity analyses")
    # A warning belongs beside each result that it is about.
    assert made.text.count("The residual variance was not constant") == 2


def test_adjusted_means_fill_their_row_of_the_outcomes(run):
    *_, weight = Made(study(run("counts"), run("ancova"))).table("outcomes")
    # lm(bwt ~ smoke + lwt), at the mean of lwt.
    assert re.fullmatch(r"2779 \(.*\); n = 74", weight[1]) and weight[2].startswith("3051 (")


def test_repeated_columns_are_named_by_what_their_labels_share(r, tmp_path):
    data = dataset("birthwt").assign(
        a=lambda x: x.lwt, b=lambda x: x.lwt + x.age, c=lambda x: x.bwt / 20
    )
    times = {"a": "at baseline", "b": "at 3 months", "c": "after delivery"}
    book = {name: {"label": f"Weight {when}", "unit": "lb"} for name, when in times.items()}
    spec = {"method": "ST_RM_ANOVA", "paired": [*times], "code_book": book}
    made = Made(study(run_spec(r, tmp_path, data, spec, "en")))
    assert "repeated-measures analysis of weight," in made.text
    assert not [x for x in captions(made) if "measurement" in text_of(x.title).lower()]


def test_the_markers_of_a_roc_analysis_are_not_headed_as_factors(r, tmp_path):
    spec = {"method": "ST_ROC", "outcome": "low", "predictors": ["age", "lwt"]}
    spec |= {"direction": "lower", "code_book": BIRTHS["code_book"]}
    made = Made(study(run_spec(r, tmp_path, dataset("birthwt"), spec, "en")))
    assert Heading("Low birth weight", 2) in made.main


def test_adverse_events_are_called_so_and_ask_for_no_label_that_is_not_printed(r, tmp_path):
    spec = example_of("ST_EVENT_TABLE")
    others = {"events": invented.adverse_events()}
    made = Made(study(run_spec(r, tmp_path, invented.cohort(), spec, others=others)))
    assert "At least one adverse event occurred in" in made.section("Adverse events")
    assert not {"(events)", spec["term"]} & set(made.build.unlabelled)


def test_a_written_model_is_not_passed_off_as_a_comparison_of_proportions(r, tmp_path):
    book = {"code_book": CODE_BOOKS["lung"]}
    cox = DEATH | {"method": "ST_COX", "predictors": ["sex"], "reference": {"sex": "1"}}
    step = {"title": "Bayesian Cox model", "task": "Fit a Bayesian Cox model of status on sex."}
    code = """estimate("Sex", 0.59, 0.42, 0.81, measure = "hr", exposure = "sex", level = "2",
      reference = "1", outcome = "status", event = "2")"""
    custom, data = {"method": "CUSTOM", "steps": [step]}, dataset("lung")
    data = data[["time", "status", "sex"]]
    book["code_book"] = {name: each for name, each in book["code_book"].items() if name in data}
    main = run_spec(r, tmp_path / "main", data, cox | book)
    written = run_spec(r, tmp_path / "written", data, custom | book, written=[code])
    made = Made(study((main, "primary"), (written, "sensitivity")))
    assert "using Bayesian Cox model" in made.text
    assert "frequency of" not in made.text
    assert "in statistical significance" not in made.text
