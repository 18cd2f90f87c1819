"""Which R packages a platform gets, solved against the channel's real index."""

import pytest
from rattler.exceptions import SolverError

from stepstat_cli.local import runtime

pytestmark = pytest.mark.thorough
SMALL = "font-ttf-noto-cjk"
ABSENT = "r-with-no-build-here"


def test_an_optional_package_is_left_out_only_where_it_has_no_build():
    records = runtime._solve([f"?{ABSENT}", f"?{SMALL}", "tzdata"])
    assert {each.name.normalized for each in records} == {SMALL, "tzdata"}


def test_a_required_package_with_no_build_stops_the_install():
    with pytest.raises(SolverError):
        runtime._solve([ABSENT, "tzdata"])
