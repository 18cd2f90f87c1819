"""models.R, in an R with none of our code, must print the estimates that the methods reported."""

import os
import re
import subprocess

import numpy as np
import pytest

from stepstat.methods import registry
from stepstat.report.models_script import WRITERS, Run, models_script
from stepstat_cli.local import runtime
from tests.catalogue.offline import example_of, run_spec
from tests.catalogue.sweep.cases import DIED, FAMILIES, PAIRS, SICK, refused_keys, sample, spec_of
from tests.catalogue.sweep.quick_r import QuickR
from tests.catalogue.tables import table_for
from tests.sampling import sampled, some_of

ARMS = {"group": "arm", "levels": ["drug", "placebo"]}
SURVEY = {
    "survey": {"weights": "weight", "strata": "stratum", "cluster": "psu"},
    "filter": "eligible == 1",
}
SCORED = {"method": "ST_PROPENSITY", **ARMS, "predictors": ["age", "site"]}
SUBGROUPS = {"method": "ST_SUBGROUP", **ARMS, "subgroups": ["site"], "predictors": ["age"]}
CURVES = {"method": "ST_KAPLAN_MEIER", **DIED, **ARMS}
FEW_DF = {
    "survey": {"weights": "weight", "cluster": "psu"},
    "outcome": "y",
    "exposure": "arm",
    "models": [[], ["x"]],
    "interaction": ["arm", "site"],
}
DEVELOPED = {"method": "ST_PREDICTION_MODEL", "predictors": ["arm", "age", "site", "x"]}
BACKWARD = {"selection": "backward", "resamples": 20, "force": ["site"]}
OTHERS = [
    DEVELOPED | DIED | BACKWARD | {"p_stay": 0.2, "splines": {"age": 3}, "shrinkage": True},
    DEVELOPED | SICK | {"selection": "ridge"},
    DEVELOPED | DIED | {"method": "ST_LASSO", "force": ["site"], "alpha": 0.5},
    SCORED | DIED | {"ratio": 2},
    SCORED | {"outcome": "y"},
    SCORED | SICK | {"approach": "weighting"},
    SCORED | SICK | {"approach": "overlap"},
    SCORED | {"outcome": "y", "approach": "weighting", "estimand": "ATT"},
    SUBGROUPS | DIED | {"strata": ["centre"]},
    SUBGROUPS | SICK | SURVEY,
    SUBGROUPS | {"outcome": "y", "cluster": "family"},
    CURVES | {"strata": ["centre"], "landmark": 3},
    CURVES | {"entry": "entered"},
    CURVES | {"predictors": ["age"]},
    {"method": "ST_SPLINE", **DIED, "exposure": "x", "predictors": ["arm"], **SURVEY},
    {"method": "ST_THRESHOLD", "outcome": "y", "exposure": "age", "per": {"age": 10}},
    {"method": "ST_THRESHOLD", "outcome": "y", "exposure": "x", "per": {"x": "sd"}, **SURVEY},
    spec_of("cox", ("splines", "survey")),
    spec_of("logistic", ("quantiles median", "survey")),
    spec_of("cox", ("exposed_from", "split_at")),
    spec_of("fine_gray", ("strata", "split_at")),
    spec_of("cox imputed", ("interaction", "cluster few")),
    spec_of("firth", ("interaction", "models")),
    {"method": "ST_LINEAR", **FEW_DF},
    {"method": "ST_STANDARDISED_RISK", **SICK, **ARMS, "predictors": ["age"], **SURVEY},
    {"method": "ST_LINEAR", "outcome": "y", "predictors": ["arm", "x"], "robust": True},
    {"method": "ST_ANCOVA", "outcome": "y", "group": "site", "predictors": ["age", "arm"]},
    {"method": "ST_T_TEST_IND", "outcome": "y", **ARMS, **SURVEY},
    {"method": "ST_CHI_SQUARE", **SICK, **ARMS, **SURVEY},
    {"method": "ST_ANOVA", "outcome": "y", "group": "site", **SURVEY},
    {"method": "ST_KRUSKAL", "outcome": "y", "group": "site", **SURVEY},
    {"method": "ST_PROPORTION", **SICK, "group": "site", **SURVEY},
    {"method": "ST_TABLE_ONE", "variables": ["x", "site"], "group": "arm", **SURVEY},
    {"method": "ST_ADDED_VALUE", **DIED, "predictors": ["arm"], "added": ["x"]}
    | {"splines": {"x": 3}, "survival_at": [5], "resamples": 20},
    {"method": "ST_T_TEST_PAIRED", "paired": ["y", "x"]},
    {"method": "ST_NON_INFERIORITY", "outcome": "y", **ARMS, "margin": 2, "direction": "higher"},
]
LEFT_TO_ANALYSIS_R = {
    "ST_MANN_WHITNEY": {"value", "low", "high"},
    "ST_WILCOXON": {"value", "low", "high"},
    "ST_CUMULATIVE_INCIDENCE": {"low", "high"},
    "ST_SPEARMAN": {"low", "high"},
    "ST_BLAND_ALTMAN": {"low", "high", "p"},
    "ST_MANTEL_HAENSZEL": {"rr", "rd", "crude"},
    "ST_DESCRIBE": {"low", "high", "proportion", "mean"},
    "ST_THRESHOLD": {"threshold", "turning_point"},
    "ST_ROC": {"p"},
    "ST_CUT_POINT": {"cutoff"},
    "ST_PROPENSITY": {"crude"},
    "ST_NON_INFERIORITY": {"margin"},
}
"""Parts of an estimate, roles, measures or hypotheses. The script says so in a comment."""


def some_terms():
    cases = [(x, pair) for x in FAMILIES for pair in PAIRS if not refused_keys(x, pair)]
    for (family, pair), marks in sampled(cases, 24, seed=16):
        yield pytest.param(spec_of(family, pair), marks=marks, id=f"{family}: {' + '.join(pair)}")


class PlainR:
    """Each script runs in an empty environment, after the packages that the last one attached."""

    SERVE = """
    options(digits = 9, width = 200)
    input <- file("stdin", "r")
    while (length(folder <- readLines(input, 1))) {
      setwd(folder)
      tryCatch(source("models.R"), error = function(e) cat("STOPPED:", conditionMessage(e), "\\n"))
      rm(list = setdiff(ls(), "input"))
      for (name in intersect(paste0("package:", c("survey", "survival", "splines")), search())) {
        detach(name, character.only = TRUE, force = TRUE)
      }
      cat("\\ndone\\n")
    }
    """

    def __init__(self):
        self.process = subprocess.Popen(
            [runtime.ensure_installed(), "--vanilla", "-e", self.SERVE],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"LANG": "C.UTF-8", "OPENBLAS_NUM_THREADS": "1"},
        )

    def printed(self, folder):
        print(folder, file=self.process.stdin, flush=True)
        lines = iter(self.process.stdout.readline, "done\n")
        return "".join(line or pytest.fail("R ended") for line in lines)


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    ours, plain = QuickR(), PlainR()

    def run(frame, spec, language="en"):
        folder = tmp_path_factory.mktemp("run")
        record = run_spec(ours, folder / "data", frame, spec, language)
        assert record.status == "completed", record.steps[-1].error
        script = models_script("A title", language, [Run("An analysis", record)])
        (folder / "models.R").write_bytes(script)
        printed = plain.printed(folder)
        assert "STOPPED" not in printed, f"{printed[-300:]}\n{script.decode()}"
        assert not (absent := absent_from(printed, record)), f"{absent}\n{script.decode()}"
        return script.decode()

    yield run
    ours.close()
    plain.process.communicate()


def absent_from(printed, record):
    numbers = np.array(re.findall(r"-?\d+\.?\d*(?:e[-+]?\d+)?", printed), float)
    absent = {}
    for entry in (each for each in record.analyses if each.step.tool_code in WRITERS):
        left = LEFT_TO_ANALYSIS_R.get(entry.step.tool_code, set()) | {"reri", "periods"}
        for each in entry.result.estimates:
            if (each.role not in ("main", "crude") and each.measure != "beta") or {
                each.role,
                each.measure,
                each.hypothesis,
            } & left:
                continue
            if each.exposure in entry.step.params.get("splines", {}):
                continue
            for part in {"value", "low", "high", "p"} - left:
                value = (cited := getattr(each, part)) and entry.result.facts[cited.fact]
                if value is None or (part == "p" and value < 1e-4):
                    continue
                if not np.isclose(numbers, value, rtol=5e-3 if part == "p" else 5e-4).any():
                    absent[cited.fact] = value
    return absent


@pytest.mark.parametrize(
    "code", some_of([x for x, tool in registry.methods().items() if not tool.flow_only], 25)
)
def test_each_example(check, code):
    script = check(table_for(code), example_of(code))
    if code.startswith("ST_"):
        assert ("No plain call" in script) == (code not in WRITERS)


@pytest.mark.parametrize("spec", list(some_terms()))
def test_model_terms(check, spec):
    check(sample(), spec)


@pytest.mark.parametrize("spec", OTHERS, ids=lambda spec: spec["method"])
def test_designs(check, spec):
    check(sample(), spec)


def test_users_text_stays_text(check):
    names = {"age": '年龄 (岁)`"); stop("x', "arm": "function", "y": "1st", "x": "rows"}
    frame = sample().rename(columns=names).replace({"drug": 'a"); stop("b', "east": "\\ #东"})
    spec = {
        "method": "ST_LINEAR",
        "outcome": "1st",
        "predictors": [names["age"], "function", "site", "rows"],
        "interaction": ["function", "site"],
        "per": {names["age"]: "sd"},
    }
    assert "不依赖 Stepstat" in check(frame, spec, "zh").replace("\n# ", " ")
