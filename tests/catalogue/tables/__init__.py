"""Made-up data for the declarations' examples. Each module has a seeded `table()`."""

from functools import cache
from importlib import import_module

from stepstat.methods.registry import declaration_of
from tests.catalogue.cohort import cohort


@cache
def table_for(code):
    name = declaration_of(code).example_table
    return cohort() if name == "cohort" else import_module(f"{__name__}.{name}").table()


def content_for(code):
    return table_for(code).to_csv(index=False).encode()
