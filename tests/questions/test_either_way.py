"""Wordings that could mean two analyses open the form."""

import pytest

from stepstat.data.ingest import ingest
from stepstat.dialogue.question import Unread, read_question
from tests.catalogue.cohort import cohort

ROWS = cohort().assign(x1=lambda d: d.age % 7, x2=lambda d: d.bmi % 3, x3=lambda d: d.bp0 % 5)
PROFILE = ingest(ROWS.to_csv(index=False).encode(), "data.csv")[1]


@pytest.mark.parametrize(
    "question",
    [
        "Spline of bp8 on bp0",
        "GAM of bp8 on bp0",
        "Linear regression of bp8 on x1 to x3",
        "bp8 failed the normality test. Compare bp8 by arm",
    ],
)
def test_it_stops(question):
    with pytest.raises(Unread):
        read_question(question, PROFILE, {})


def test_a_curve_on_a_yes_or_no_outcome_has_one_reading():
    spec = read_question("Spline of age on response", PROFILE, {}).model_dump()
    assert (spec["exposure"], spec["outcome"]) == ("age", "response")
