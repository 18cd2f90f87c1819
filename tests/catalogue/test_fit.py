import pytest

from stepstat.data.ingest import ingest
from stepstat.methods.fit import unmet_need
from stepstat.methods.registry import declaration_of
from tests.datasets import dataset


def need(frame, code):
    profile = ingest(frame.to_csv(index=False).encode(), "data.csv")[1]
    found = unmet_need(declaration_of(code), profile)
    return found and found.en


@pytest.mark.parametrize(
    ("data", "code", "expected"),
    [
        ("lung", "ST_COX", None),
        ("birthwt", "ST_COX", "Needs a follow-up time"),
        ("birthwt", "ST_LOGISTIC", None),
        ("birthwt", "ST_T_TEST_PAIRED", None),
        ("birthwt", "ST_MIXED", "Needs several rows for each person"),
        ("birthwt", "ST_SAMPLE_SIZE", None),
    ],
)
def test_a_method_fits_or_says_what_it_needs(data, code, expected):
    assert need(dataset(data), code) == expected


def test_a_correlation_needs_two_numbers():
    assert "at least 2" in need(dataset("birthwt")[["bwt", "smoke"]], "ST_PEARSON")
