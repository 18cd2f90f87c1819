import pandas as pd
import pytest

from benchmarks.questions import Question, planned
from stepstat.data.ingest import ingest
from stepstat.dialogue.question import Known, Unread, accounted, columns_named, read_question
from stepstat.methods.binding import read_spec
from stepstat.schema.errors import NeedsAnswer
from stepstat.schema.text import Text

KNOWN = Known(outcome="bwt", group="smoke", focus="lwt")


@pytest.fixture
def births(table):
    return table("birthwt")[1]


@pytest.fixture
def liver(table):
    """A table whose columns and levels are Chinese."""
    rows = table("survival/pbc")[0].head(312)
    columns = {
        "随访天数": rows.time,
        "死亡": (rows.status.astype(float) == 2).astype(int),
        "治疗组": rows.trt.astype(float).map({1: "青霉胺", 2: "安慰剂"}),
        "年龄": rows.age,
        "性别": rows.sex.map({"f": "女", "m": "男"}),
        "腹水": rows.ascites.astype(float).map({0: "无", 1: "有"}),
        "胆红素": rows.bili,
        "白蛋白": rows.albumin,
        "分期": rows.stage,
    }
    return ingest(pd.DataFrame(columns).to_csv(index=False).encode(), "data.csv")[1]


def card_for(text, profile, known=KNOWN):
    with pytest.raises(NeedsAnswer) as asked:
        read_question(text, profile, {}, known)
    return asked.value.card


@pytest.mark.parametrize("text", ["compare the two groups", "比较两组的差异"])
def test_earlier_turns_supply_the_columns(births, text):
    spec = read_question(text, births, {}, KNOWN)
    assert (spec.method, spec.arguments) == ("FLOW_COMPARE", {"outcome": "bwt", "group": "smoke"})
    assert card_for(text, births, Known()).key == "role:outcome"


@pytest.mark.parametrize("text", ["Compare lwt by ht", "Compare that variable by ht"])
def test_the_question_comes_before_earlier_turns(births, text):
    assert read_question(text, births, {}, KNOWN).arguments == {"outcome": "lwt", "group": "ht"}


@pytest.mark.parametrize(
    "text", ["Compare cholesterol by smoke", "Compare tau by smoke", "比较smoke两组的胆固醇"]
)
def test_a_known_outcome_does_not_replace_an_unknown_word(births, text):
    assert card_for(text, births).default is None


def test_a_misspelt_column_gives_a_card(births):
    text = "Compare bwt by smoek"
    card = card_for(text, births)
    assert card.options[0].id == "smoke"
    assert read_question(text, births, {card.key: ["smoke"]}).arguments["group"] == "smoke"


def test_a_misspelt_chinese_column_gives_a_card(liver):
    assert card_for("比较两个治疗组的白旦白", liver).options[0].id == "白蛋白"


def test_a_method_that_is_not_offered_is_quoted(births):
    with pytest.raises(Unread) as unread:
        read_question("Compare bwt by smoke, with a permutation test", births, {})
    assert "permutation" in unread.value.card.question.en


@pytest.mark.parametrize(
    "text",
    ["Cluster the patients by age and lwt", "Segment the mothers by age", "按age和lwt对患者聚类"],
)
def test_an_aim_that_is_not_offered_is_left_to_the_model(births, text):
    with pytest.raises(Unread):
        read_question(text, births, {}, KNOWN)


def test_a_part_of_a_name_is_a_guess_that_the_user_confirms(liver):
    text = "胆红与年龄的Spearman相关"
    card = card_for(text, liver)
    spec = read_question(text, liver, {card.key: ["胆红素"]})
    assert spec.arguments["variables"] == ["胆红素", "年龄"]


def test_columns_are_named_in_order_of_mention(births):
    assert columns_named("Is LWT, or age, related to lwt and bwt?", births) == ["lwt", "age", "bwt"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("在没有腹水的患者中，比较男女的白蛋白", '`腹水` == "无"'),
        ("有腹水者中，以白蛋白为因变量、年龄为自变量做线性回归", '`腹水` == "有"'),
        ("年龄大于50岁的女性中，白蛋白与胆红素的秩相关", '`年龄` > 50 & `性别` == "女"'),
        ("分期为3或4的患者，两治疗组白蛋白均值比较", "`分期` %in% c(3, 4)"),
    ],
)
def test_chinese_columns_pick_rows(liver, text, rows):
    assert read_question(text, liver, {}).filter == rows


def test_a_chinese_name_gives_the_unit_of_time(liver):
    spec = read_question("比较两个治疗组的生存情况，给出3年生存率", liver, {})
    assert spec.arguments["survival_at"] == [3 * 365]


@pytest.mark.parametrize(
    ("text", "tau", "rows"),
    [
        ("Compare restricted mean survival time between arms up to 365 days", 365, None),
        ("比较两组的限制性平均生存时间", None, None),
        ("RMST by 治疗组 over 2 years", 730, None),
        ("RMST by 治疗组 for 年龄 over 60 years, with a 2-year horizon", 730, "`年龄` > 60"),
    ],
)
def test_a_horizon_is_told_from_an_age(liver, text, tau, rows):
    spec = read_question(text, liver, {"role:group": ["治疗组"]})
    assert (spec.method, spec.arguments.get("tau"), spec.filter) == ("ST_RMST", tau, rows)


@pytest.mark.parametrize(
    "text",
    [
        "RMST by 治疗组 in patients over 5 years",
        "RMST by 治疗组 at 1 and 2 years",
        "RMST and 1-year survival by 治疗组",
    ],
)
def test_a_doubtful_horizon_is_asked_about(liver, text):
    with pytest.raises(Unread):
        read_question(text, liver, {})


def test_survival_time_is_not_the_known_outcome(liver):
    spec = read_question("青霉胺能延长生存时间吗", liver, {}, Known("白蛋白", "治疗组"))
    assert (spec.method, spec.arguments["outcome"]) == ("ST_KAPLAN_MEIER", "死亡")


@pytest.mark.parametrize("expression", ["bwt < 2500", "ifelse(bwt < 2500, 1, 0)"])
def test_true_is_the_event_of_a_derived_indicator(table, expression):
    spec = {"method": "ST_LOGISTIC", "outcome": "small", "predictors": ["age"], "event": True}
    question = Question("", "en", "", [], False, *table("birthwt"))
    plan, rows = planned(question, read_spec(spec | {"derived": {"small": expression}}), {})
    # MASS documents 59 births under 2.5 kg.
    assert (rows["small"] == plan.steps[0].params["event"]).sum() == 59


@pytest.mark.parametrize(
    "text",
    [
        "Does indomethacin reduce post-ERCP pancreatitis?",
        "A randomised trial in 602 patients: "
        "does rectal indomethacin prevent pancreatitis after ERCP?",
        "吲哚美辛能否降低ERCP术后胰腺炎？",
        "一项纳入 602 例患者的随机对照试验：吲哚美辛直肠给药能否预防 ERCP 术后胰腺炎？",
    ],
)
def test_the_start_pages_question_is_read_by_the_labels(table, text):
    labels = {
        "rx": Text(en="Treatment", zh="治疗分组"),
        "pep": Text(en="Previous post-ERCP pancreatitis", zh="既往 ERCP 术后胰腺炎"),
        "recpanc": Text(en="Recurrent pancreatitis", zh="复发性胰腺炎"),
        "outcome": Text(en="Post-ERCP pancreatitis", zh="ERCP 术后胰腺炎"),
    }
    profile = table("indo_rct")[1].model_copy(deep=True)
    for column in profile.columns:
        column.labels = labels.get(column.name)
    assert read_question(text, profile, {}).model_dump(exclude_defaults=True) == {
        "method": "FLOW_COMPARE",
        "outcome": "outcome",
        "group": "rx",
        "levels": ["1_indomethacin", "0_placebo"],
    }


def test_a_stop_names_the_words_and_keeps_the_rest(births):
    with pytest.raises(Unread) as stop:
        read_question("Linear regression of bwt on lwt, adjusted for parity", births, {})
    assert stop.value.words == ["parity"]
    assert stop.value.spec == {"method": "ST_LINEAR", "outcome": "bwt", "predictors": ["lwt"]}
    assert stop.value.missing is None


def test_a_method_that_we_lack_is_called_missing(births):
    with pytest.raises(Unread) as stop:
        read_question("Bayesian logistic regression of low on age and lwt", births, {})
    assert "Bayesian" in stop.value.missing.en


def test_what_a_message_holds_is_listed_with_its_words(births):
    found = accounted("Compare bwt by smoke in mothers over 30, at the 0.01 level", births)
    assert [tuple(each) for each in found] == [
        ("column", "bwt", "bwt", None),
        ("column", "smoke", "smoke", None),
        ("condition", "over 30", "age", "age > 30"),
        ("number", "0.01", None, 0.01),
    ]
