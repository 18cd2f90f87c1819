"""What a model's proposal leaves out of a message, and what it only seems to."""

from types import SimpleNamespace

import pytest

from stepstat.dialogue.agent.assembling import says_prespecified
from stepstat.dialogue.agent.coverage import left_out
from stepstat.dialogue.agent.quoting import check, is_said
from stepstat.dialogue.agent.screening import HIDDEN, Screen
from stepstat.dialogue.agent.work import Mistake

COX = {"method": "ST_COX", "time": "time", "outcome": "status", "predictors": ["trt"]}
CURVES = {"method": "ST_KAPLAN_MEIER", "time": "time", "outcome": "status", "group": "trt"}
LOGISTIC = {"method": "ST_LOGISTIC", "outcome": "status", "predictors": ["trt"]}
SUBGROUPS = {"method": "ST_SUBGROUP", "outcome": "status", "group": "trt", "subgroups": ["sex"]}
T_TEST = {"method": "ST_T_TEST_IND", "outcome": "bili", "group": "trt"}
WEIGHTS, E_VALUE = {"survey": {"weights": "protime"}}, {"e_value": True}
POOLED = {"equal_variances": True}


def exclude(where):
    return {"steps": [{"op": "exclude", "where": where, "reason": "Not eligible"}]}


CASES = [
    ("Cox of status on trt in patients over 60", COX | {"filter": "age > 60"}, COX),
    ("Cox of status on trt, age > 60", COX | {"filter": "60 < age"}, COX | {"filter": "age < 60"}),
    ("只看 age 大于 60 的患者", {"filter": "!(age <= 60)"}, {"filter": "age > 6"}),
    ("Only women", {"filter": 'sex == "f"'}, {"filter": 'sex == "m"'}),
    ("只看女性", {"filter": 'sex != "m"'}, COX),
    ("Exclude those with age under 30", exclude("age < 30"), exclude("age < 40")),
    ("Exclude those with age under 30", {"filter": "age >= 30"}, exclude("bili < 30")),
    ("Keep those with bili above 2", exclude("bili <= 2"), exclude("bili > 2")),
    ("Survival at 5 years by trt", CURVES | {"survival_at": [1826.25]}, CURVES),
    ("Survival at 5 years by trt", CURVES | {"survival_at": [5]}, CURVES | {"survival_at": [3]}),
    ("Add age, per 10 years", {"predictors": ["age"], "per": {"age": 10}}, {"per": {"age": 5}}),
    ("Adjust for age and albumin", {"predictors": ["age", "albumin"]}, {"predictors": ["age"]}),
    ("Use the log of bili", {"derived": {"log_bili": "log(bili)"}}, {"derived": {"x": "log(age)"}}),
    (
        "Cut age at 50 and 65",
        {"steps": [{"op": "cut", "column": "age", "at": [50, 65]}]},
        {"steps": [{"op": "cut", "column": "age", "at": [50, 60]}]},
    ),
    ("Table 1 by trt", {"method": "ST_TABLE_ONE", "group": "trt"}, {"method": "ST_TABLE_ONE"}),
    ("Cox of status on trt, with a 95% CI", COX, COX | {"predictors": ["age"]}),
    (
        "Model 1 is crude, model 2 adds age, and model 3 adds bili",
        {"models": [[], ["age"], ["age", "bili"]]},
        {"models": [[], ["age"]]},
    ),
    (
        "In status, 0 is alive, 1 is a transplant and 2 is death",
        {"code_book": {"status": {"levels": {"0": "Alive", "1": "Transplant", "2": "Died"}}}},
        {"code_book": {"stage": {"label": "Stage"}}},
    ),
    ("Bayesian regression of bili", {"method": "CUSTOM", "task": "of bili"}, {"outcome": "bili"}),
    ("(1) A margin of 10%", {"margin": 0.1}, {"margin": 0.15}),
    ("Cox regression of status on trt", COX, LOGISTIC),
    ("用 Cox 回归看 trt 对 status 的影响", SUBGROUPS | {"time": "time"}, SUBGROUPS),
    ("Logistic regression of status on trt", SUBGROUPS, SUBGROUPS | {"time": "time"}),
    ("The odds ratio of status for trt", LOGISTIC, COX),
    ("Weighted logistic regression of status on trt", LOGISTIC | WEIGHTS, LOGISTIC),
    ("status 对 trt 的加权 logistic 回归", LOGISTIC | WEIGHTS, LOGISTIC),
    ("Logistic regression of status on trt with the E-value", LOGISTIC | E_VALUE, LOGISTIC),
    ("bili 按 trt 比较，用秩和检验", T_TEST | {"method": "ST_MANN_WHITNEY"}, T_TEST),
    ("Welch's test of bili by trt", T_TEST | {"equal_variances": False}, T_TEST | POOLED),
    ("Cox of status on trt, stratified by sex", COX | {"strata": ["sex"]}, COX | {"per": ["sex"]}),
    ("Cox of status on trt in the frail patients", COX | {"filter": "albumin < 3"}, COX),
    (
        "Effect of trt on hepato, follow-up time time",
        COX | {"outcome": "hepato"},
        LOGISTIC | {"outcome": "hepato", "predictors": ["trt", "time"]},
    ),
    (
        "Linear regression of bili on albumin",
        {"method": "ST_LINEAR", "outcome": "bili", "predictors": ["albumin"]},
        {"method": "ST_LINEAR", "outcome": "albumin", "predictors": ["bili"]},
    ),
    ("Cox of status on trt and age", COX | {"time": "years", "per": {"age": 1}}, LOGISTIC),
    ("Only those aged 60 or older", {"filter": "age >= 60"}, {"filter": "age > 60"}),
    ("Exclude those with age under 30", {"filter": "age >= 30"}, {"filter": "age > 30"}),
    (
        "Only women with age over 60",
        {"filter": 'sex == "f" & age > 60'},
        {"filter": 'sex == "f" | age > 60'},
    ),
    ("Only stage 2, 3 or 4", {"filter": "stage %in% c(2, 3, 4)"}, {"filter": "age > 1"}),
    ("Use quartiles of bili", {"quantiles": {"bili": 4}}, {"quantiles": {"age": 4}}),
]


@pytest.mark.parametrize(("message", "whole", "short"), CASES)
def test_only_a_proposal_that_falls_short_is_marked(table, message, whole, short):
    _, profile = table("survival/pbc")
    assert left_out(message, profile, [whole]) == []
    assert left_out(message, profile, [short]) != []


def test_a_long_message_is_checked_to_its_end(table):
    message = "请看一下。" * 250 + "Cox 回归，校正 albumin"
    assert left_out(message, table("survival/pbc")[1], [LOGISTIC]) == ["albumin", "Cox 回归"]


@pytest.mark.parametrize(
    ("quote", "is_real"),
    [
        ("“Only  WOMEN”", True),
        ("over 60.", True),
        ("六十岁以上", True),
        ("men", False),
        ("over 6", False),
        ("only women over 60", False),
        ("", False),
    ],
)
def test_a_quote_is_one_stretch_of_whole_words(quote, is_real):
    assert is_said(quote, ["Only women, and over 60", "只看六十岁以上的人"]) == is_real


def test_a_chinese_quote_may_touch_a_latin_word_and_a_false_one_names_its_analysis():
    work = SimpleNamespace(users_words=["再做个Cox校正年龄和遗传方式，画KM曲线"])
    check(work, {"predictors": "校正年龄和遗传方式", "method": "再做个"})
    with pytest.raises(Mistake, match="`predictors` in analysis 2"):
        check(work, {"predictors": "ox校正年龄"}, 2)


@pytest.mark.parametrize(
    ("message", "quote", "stands"),
    [
        ("The Cox model was prespecified, but not the rest", "was prespecified", True),
        ("非劣效检验是预先设定的", "预先设定", True),
        ("The Cox model was not prespecified", "prespecified", False),
        ("这不是预先设定的", "预先设定的", False),
        ("The Cox model is the primary one", "primary", False),
        ("The Cox model is the primary one", "prespecified", False),
    ],
)
def test_only_the_user_calls_an_analysis_prespecified(message, quote, stands):
    assert says_prespecified(quote, [message]) == stands


def test_a_spec_goes_to_a_model_without_the_cells_that_were_picked_for_it(table):
    screen = Screen([table("survival/pbc")[1]])
    picked = {"filter": 'sex == "f" & id != 317', "derived": {"x": 'sex == "Jo"'}, "event": "Jo"}
    assert screen.choices(picked | {"levels": ["m", "Jo"]}) == {
        "filter": f'sex == "f" & id != {HIDDEN}',
        "derived": {"x": f"sex == {HIDDEN}"},
        "event": HIDDEN,
        "levels": ["m", HIDDEN],
    }
