"""Public data sets, split into the raw files that a doctor would bring. The first is the cohort."""

import pandas as pd

from tests.datasets import dataset

CGD_HEADINGS = {
    "id": "受试者编号",
    "center": "中心",
    "treat": "分组",
    "sex": "性别",
    "age": "年龄",
    "height": "身高",
    "weight": "体重",
    "inherit": "遗传方式",
    "propylac": "预防性抗生素",
    "futime": "随访天数",
}


def smoking_trial():
    whole = dataset("smoking")
    ids = {"受试者编号": whole["id"].map(lambda each: f"JY{7000 + each}")}
    baseline = {
        "组别": whole["grp"].map({"combination": 1, "patchOnly": 2}),
        "年龄": whole["age"],
        "性别": whole["gender"].map({"Male": 1, "Female": 2}),
        "就业状况": whole["employment"].map({"ft": "全职", "pt": "兼职", "other": "其他"}),
        "烟龄": whole["yearsSmoking"],
        "吸烟程度": whole["levelSmoking"].map({"heavy": "重度", "light": "轻度"}),
        "既往戒烟次数": whole["priorAttempts"],
    }
    outcomes = {"随访天数": whole["ttr"], "复吸": whole["relapse"]}
    return {
        "戒烟基线": pd.DataFrame(ids | baseline),
        "戒烟随访": pd.DataFrame(ids | outcomes).sample(frac=1, random_state=1),
    }


def icu_cohort():
    whole = dataset("icu").drop(columns="AgeGroup")
    whole["ID"] = whole["ID"].map(lambda each: f"ZY{310000 + each}")
    whole.columns = ["住院号", "转归", "年龄", "性别", "感染", "收缩压", "心率", "入院方式"]
    return {"ICU病例": whole}


def udca_trial():
    whole = dataset("udca").rename(columns={"entry.dt": "entry_date", "last.dt": "last_seen"})
    dates = whole.filter(like=".dt").astype("datetime64[s]")
    whole["failure_date"] = dates.min(axis=1)
    whole["last_seen"] = whole[["last_seen", "failure_date"]].astype("datetime64[s]").max(axis=1)
    outcomes = whole[["id", "failure_date", "last_seen"]]
    return {
        "udca_baseline": whole[["id", "trt", "entry_date", "stage", "bili", "riskscore"]],
        "udca_outcomes": outcomes.sample(frac=1, random_state=1),
    }


def licorice_trial():
    whole = dataset("licorice_gargle")
    whole.insert(0, "study_no", [f"LG-{4007 + 7 * row}" for row in range(len(whole))])
    outcomes = whole[["study_no", *whole.columns[10:]]].convert_dtypes()
    return {
        "licorice_baseline": whole.iloc[:, :10],
        "licorice_outcomes": outcomes.sample(frac=1, random_state=1),
    }


def light_chain_cohort():
    return {"light_chains": _numbered("flchain")}


def mi_women_cohort():
    return {"mi_women": _numbered("mifem")}


def cgd_trial():
    whole = dataset("cgd0").rename(columns=CGD_HEADINGS)
    times = list(whole.filter(like="etime"))
    infections = whole.melt("受试者编号", times, value_name="感染发生日").dropna()
    infections = infections[["受试者编号", "感染发生日"]].astype(int)
    return {
        "cgd_baseline": whole[list(CGD_HEADINGS.values())],
        "cgd_infections": infections.sort_values(list(infections)),
    }


def breastfeeding_cohort():
    return {"breastfeeding": _numbered("bfeed")}


def _numbered(name):
    frame = dataset(name)
    frame.insert(0, "id", range(1, len(frame) + 1))
    return frame
