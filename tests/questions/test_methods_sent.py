"""The methods that a model is shown with a message."""

import pytest

from stepstat.dialogue.agent.seeing import methods_for


@pytest.mark.parametrize(
    ("message", "wanted"),
    [
        (
            "两组的KM曲线；Cox校正年龄、种族、贫困和学历分组；再按种族和贫困做亚组森林图",
            "ST_KAPLAN_MEIER ST_COX ST_SUBGROUP",
        ),
        (
            "KM curves by arm, a Cox model adjusted for stage, and the treatment effect by stage.",
            "ST_KAPLAN_MEIER ST_COX ST_SUBGROUP",
        ),
        ("Now adjust for age and sex", "ST_LOGISTIC ST_COX"),
        ("画KM曲线，再做个Cox。比较两组的感染发生率，按次数算", "ST_COX ST_POISSON"),
        (
            "A logistic model, and check whether the diabetes effect differs between age groups.",
            "ST_LOGISTIC ST_SUBGROUP",
        ),
        (
            "We lost women to missing covariates. Do a sensitivity analysis.",
            "ST_MULTIPLE_IMPUTATION",
        ),
    ],
)
def test_those_that_it_points_to_and_the_recent_ones_are_sent(message, wanted):
    recent = ["ST_TABLE_ONE", "ST_LINEAR", "ST_FINE_GRAY"]
    assert {*wanted.split(), *recent} <= {each["method"] for each in methods_for(message, recent)}
