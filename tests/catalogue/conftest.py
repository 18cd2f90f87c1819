import pytest

from tests.catalogue.offline import example_of, run_spec, start_r
from tests.catalogue.tables import table_for


@pytest.fixture(scope="session")
def r():
    return start_r()


@pytest.fixture
def run(r, tmp_path):
    return lambda frame, spec, language="en": run_spec(r, tmp_path / "work", frame, spec, language)


@pytest.fixture(scope="session")
def examples():
    return {}


@pytest.fixture
def record_of_example(run, examples):
    def record_of(code):
        if code not in examples:
            examples[code] = run(table_for(code), example_of(code))
        return examples[code]

    return record_of


@pytest.fixture
def facts_of_example(record_of_example):
    return lambda code: record_of_example(code).analyses[-1].result.facts
