"""A model's sentences on a stratified Cox model with a derived term.

In plain R the hazard is higher for men and with log2 of age, and unclear for weight loss.
"""

import pytest

from stepstat.report.prose.slots import is_private
from stepstat.report.prose.talk import Talk
from tests.catalogue.offline import run_spec
from tests.datasets import dataset
from tests.report.labelled import CODE_BOOKS, DEATH, column

SPEC = DEATH | {
    "method": "ST_COX",
    "derived": {"log2_age": "log2(age)"},
    "predictors": ["sex", "log2_age", "wt.loss"],
    "reference": {"sex": "2"},
    "strata": ["inst"],
    "code_book": CODE_BOOKS["lung"]
    | {"status": column("Death", "死亡", {"1": ("Alive", "仍在随访"), "2": ("Died", "已死亡")})},
}


@pytest.fixture(scope="module")
def record(r, tmp_path_factory):
    return run_spec(r, tmp_path_factory.mktemp("run"), dataset("lung"), SPEC)


@pytest.mark.parametrize(("language", "name"), [("en", "log2 of age"), ("zh", "年龄的 log2 值")])
def test_a_derived_term_is_named_after_its_source(record, language, name):
    told = str(Talk(record.profile, language).offer("", record))
    assert name in told
    assert " log2_age" not in told


def test_strata_are_private_only_where_they_could_be_printed(record):
    assert not is_private(record)
    filtered, used, sensitive = (record.model_copy(deep=True) for _ in range(3))
    filtered.plan.spec = record.plan.spec.model_copy(update={"filter": "inst != 3"})
    used.plan.roles[0].columns.append("inst")
    next(each for each in sensitive.profile.columns if each.name == "inst").sensitive = True
    assert all(map(is_private, [filtered, used, sensitive]))


BETWEEN = "You can write that the adjusted association between weight loss and death was "
BESIDE = "statistically significant, and give the interval beside the crude estimate."


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("It compares patients whose age differs by a doubling.", True),
        ("A unit on the log2 scale is a doubling of age.", True),
        ("Each doubling multiplies the hazard by that ratio.", True),
        ("Age brings a doubling of the hazard.", False),
        ("The ratio is for a doubling of weight loss.", False),
        ("男性死亡风险高于女性（{{step1.hr[sex=1]}}）。", True),
        ("也就是说，男性往往更早死亡。", True),
        ("也就是说，女性往往更早死亡。", False),
        ("也就是说，男性往往更晚死亡。", False),
        ("Men died sooner than women.", True),
        ("Women died sooner than men.", False),
        (f"{BETWEEN}not {BESIDE}", True),
        (f"{BETWEEN}{BESIDE}", False),
        ("Treat subgroups as exploratory because the data in younger patients are sparse.", True),
        ("The risk was high in younger patients.", False),
    ],
)
def test_sound_sentences_pass_and_their_opposites_do_not(record, text, passes):
    talk = Talk(record.profile, "en" if text.isascii() else "zh")
    talk.offer("", record)
    assert (talk.reason(text) is None) == passes, talk.reason(text)


def test_groups_may_be_named_by_the_column_that_they_were_cut_from(r, tmp_path):
    cut = {"op": "cut", "name": "年龄分组", "column": "age", "at": [70], "labels": ["低", "高"]}
    spec = DEATH | {"method": "ST_COX", "predictors": ["年龄分组"], "prepare": [cut]}
    record = run_spec(r, tmp_path, dataset("lung"), spec | {"code_book": CODE_BOOKS["lung"]}, "zh")
    talk = Talk(record.profile, "zh")
    told = talk.offer("", record)["estimates"][0]
    slot = told["value_slot"]
    assert told["reads"].startswith("年龄高组")
    # In plain R the hazard ratio is 1.42 (P = 0.045).
    assert talk.reason(f"年龄高组与年龄低组的死亡风险差异有统计学意义（{slot}）。") is None
    assert talk.reason(f"年龄高组的死亡风险较低（{slot}）。")
