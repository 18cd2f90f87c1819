"""A table of studies is not one of people, in the profile or in the manuscript."""

import pandas as pd
import pytest

from stepstat.data.ingest import ingest
from tests.catalogue.offline import example_of, run_spec
from tests.catalogue.tables.studies import table
from tests.report.studies import study
from tests.report.test_manuscript import Made

AUTHORS = ["Smith", "Wang", "Garcia", "Chen", "Taylor", "Nguyen"]


def profile_of(columns):
    return ingest(pd.DataFrame(columns).to_csv(index=False).encode(), "data.csv")[1]


@pytest.mark.parametrize(
    ("heading", "names"),
    [
        ("First author", AUTHORS),
        ("Study", AUTHORS),
        ("作者", ["王芳", "李伟", "张敏", "刘洋", "陈静", "杨帆"]),
    ],
)
def test_authors_are_no_patients_and_totals_no_frequencies(heading, names):
    counts = {"events": [4, 4, 9, 9, 12, 12], "n": [40, 85, 61, 120, 77, 203]}
    profile = profile_of({heading: names, **counts})
    assert not profile.columns[0].sensitive
    assert profile.counts_question is None


def test_the_author_of_patients_notes_is_still_a_person():
    assert profile_of({"author": AUTHORS * 10, "age": range(60)}).columns[0].sensitive


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (
            "en",
            [
                "Of 12 studies, we excluded 1",
                "analysis included 10 studies",
                "Selection of studies",
            ],
        ),
        pytest.param(
            "zh",
            ["初始共 12 项研究", "最终纳入 11 项", "主要分析纳入 10 项研究"],
            marks=pytest.mark.thorough,
        ),
    ],
)
def test_a_manuscript_counts_studies(r, tmp_path, language, expected):
    rows = table()
    rows["treated_events"] = rows["treated_events"].mask(rows["year"] == 2005)
    spec = example_of("ST_META")
    spec["prepare"] = [{"op": "exclude", "where": "year < 2002", "reason": "Too early"}]
    made = Made(study((run_spec(r, tmp_path, rows, spec, language), "primary")))
    assert [each for each in expected if each not in made.text] == []
