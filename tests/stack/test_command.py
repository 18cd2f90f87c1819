"""The `stepstat` command, run as a user runs it."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import psutil
import pytest

from stepstat_cli.local import runtime
from tests.datasets import dataset

QUESTION = "Which factors are associated with low?"
COX = {"method": "ST_COX", "time": "time", "outcome": "status", "predictors": ["sex"]}


def saved(tmp_path, spec):
    (tmp_path / "spec.json").write_text(spec if isinstance(spec, str) else json.dumps(spec))
    return "spec.json"


def test_the_script_reproduces_every_fact_with_awkward_names(stepstat, tmp_path):
    names = {"lwt": '体重 `kg` "a"', "smoke": 'x"); stop("no', "age": "a\\b {n} %s"}
    dataset("birthwt").rename(columns=names).to_excel(tmp_path / "出生.xlsx", index=False)
    done = stepstat(
        "analyze", "出生.xlsx", "low 的危险因素有哪些？", "--yes", "--out", "out", "--json"
    )
    assert done.returncode == 0, done.stderr
    steps = json.loads(done.stdout)["steps"]
    # statsmodels and Hosmer and Lemeshow's model of seven predictors.
    assert steps[2]["facts"][f"or[{names['lwt']}]"] == pytest.approx(0.984932, rel=1e-5)
    out = tmp_path / "out"
    assert "未纳入 bwt" in (out / "report.md").read_text()
    assert (out / "report.docx").stat().st_size > 10_000

    plain = {"PATH": "/usr/bin:/bin", "HOME": str(tmp_path), "LANG": "C"}
    subprocess.run(
        [runtime.rscript(), "analysis.R"], cwd=out, env=plain, check=True, capture_output=True
    )
    for step in steps:
        again = json.loads((out / "reproduced" / f"{step['id']}.json").read_text())
        assert again["facts"] == pytest.approx(step["facts"], rel=1e-9)
    figures = {file.name for file in (out / "figures").iterdir()}
    diagram = {"flow-diagram.png", "flow-diagram.svg"}
    assert diagram < figures
    assert "患者数据" in done.stderr
    assert all((out / name).stat().st_size for name in ("report.html", "tables.xlsx"))
    assert figures - diagram <= {file.name for file in (out / "reproduced").iterdir()}


def test_without_yes_it_asks_for_approval_and_at_the_checkpoint(stepstat, csv, tmp_path):
    file = csv("birthwt")
    for typed, kind, statuses in [
        ("", "approval", ["pending"] * 4),
        ("y\n", "checkpoint", ["completed", "completed", "pending", "pending"]),
    ]:
        stopped = stepstat("analyze", file, QUESTION, "--json", typed=typed)
        summary = json.loads(stopped.stdout)
        assert (stopped.returncode, summary["question"]["kind"]) == (3, kind)
        assert [step["status"] for step in summary["steps"]] == statuses

    done = stepstat("analyze", file, QUESTION, typed="y\nnonsense\nftv, -age\n")
    assert done.returncode == 0
    assert "“nonsense” is not one of" in done.stdout
    results = json.loads((tmp_path / "stepstat-report" / "results.json").read_text())
    assert results["steps"][2]["params"]["predictors"] == [
        "lwt",
        "race",
        "smoke",
        "ptl",
        "ht",
        "ui",
        "ftv",
    ]


def test_yes_does_not_guess_the_event_and_says_how_to_answer(stepstat, csv, tmp_path):
    command = ["analyze", csv("lung"), "--spec", saved(tmp_path, COX), "--yes", "--json"]
    stopped = stepstat(*command)
    assert (stopped.returncode, json.loads(stopped.stdout)["status"]) == (3, "needs_input")
    assert "--answer event=2" in stopped.stderr
    facts = json.loads(stepstat(*command, "--answer", "event=2").stdout)["steps"][0]["facts"]
    # The survival package's vignette.
    assert facts["hr[sex]"] == pytest.approx(0.588, abs=5e-4)


@pytest.mark.parametrize(
    ("content", "spec", "said"),
    [
        (None, COX, "No such file"),
        ("", COX, "is empty"),
        ("time,status\n", COX, "row"),
        ("a,b\n1,2\n3,4\n", COX, "no column “time”"),
        (
            "a,b\n1,2\n1,4\n",
            {"method": "ST_LOGISTIC", "outcome": "a", "predictors": ["b"]},
            "one value",
        ),
        ("a,b\n1,2\n", '{"method": ', "not valid JSON"),
        ("a,b\n1,2\n", "[]", "one JSON object"),
    ],
)
def test_bad_input_gets_one_message_and_exit_code_2(stepstat, tmp_path, content, spec, said):
    if content is not None:
        (tmp_path / "data.csv").write_text(content)
    done = stepstat("analyze", "data.csv", "--spec", saved(tmp_path, spec), "--yes")
    assert done.returncode == 2
    assert said in done.stderr
    assert len(done.stderr.splitlines()) == 1


def test_doctor_names_an_rscript_that_exists(stepstat):
    assert Path(json.loads(stepstat("doctor", "--json").stdout)["rscript"]).is_file()


@pytest.mark.thorough
def test_a_home_survives_a_kill_and_no_process_is_left(stepstat, csv, tmp_path):
    home = tmp_path / "another home"
    command = [Path(sys.executable).with_name("stepstat"), "serve", "--no-browser", "--port", "0"]
    environment = os.environ | {"STEPSTAT_HOME": str(home)}

    def served(work):
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as serve:
            try:
                url, token = serve.stdout.readline().split()[-1].split("/#token=")
                work(url, {"Authorization": f"Bearer {token}"}, serve)
            finally:
                started = psutil.Process(serve.pid).children(recursive=True)
                serve.send_signal(signal.SIGINT)
        _, alive = psutil.wait_procs(started, timeout=10)
        assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []

    def upload_then_kill(url, headers, serve):
        assert stepstat("analyze", csv("birthwt"), QUESTION, home_path=home).returncode == 3
        psutil.Process(serve.pid).children()[0].kill()

    def read_back(url, headers, serve):
        (session,) = json.loads(stepstat("sessions", "--json", home_path=home).stdout)
        profile = httpx.get(
            f"{url}/api/sessions/{session['id']}/profile", headers=headers, trust_env=False
        )
        assert profile.json()["rows"] == 189

    served(upload_then_kill)
    served(read_back)


@pytest.mark.thorough
def test_an_ascii_locale_a_cp1252_terminal_and_odd_paths_change_nothing(stepstat, tmp_path):
    (tmp_path / "临时 files").mkdir()
    dataset("birthwt").rename(columns={"bwt": "体重"}).to_csv(tmp_path / "出生 1.csv", index=False)
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    env |= {"PYTHONIOENCODING": "cp1252", "TMPDIR": str(tmp_path / "临时 files")}
    command = ["analyze", "出生 1.csv", "用 t 检验比较 smoke 两组的体重", "--yes", "--json"]
    done = stepstat(*command, "--out", "报告 1", home_path=tmp_path / "我的 home", env=env)
    assert done.returncode == 0, done.stderr
    summary = json.loads(done.stdout)
    assert summary["spec"]["outcome"] == "体重"
    # R's t.test().
    assert summary["steps"][0]["facts"]["p"] == pytest.approx(0.007003, rel=1e-3)
    assert (tmp_path / "报告 1" / "report.docx").exists()


def test_the_report_never_replaces_its_input(stepstat, tmp_path):
    file = tmp_path / "data" / "data.parquet"
    file.parent.mkdir()
    dataset("birthwt").to_parquet(file)
    before = file.read_bytes()
    done = stepstat("analyze", file, "Welch test of bwt by smoke", "--yes", "--out", ".")
    assert file.read_bytes() == before
    assert (done.returncode, "is an input" in done.stderr) == (2, True)


@pytest.mark.thorough
def test_a_nomogram_comes_with_its_calculator_and_reproduces(stepstat, client, csv, tmp_path):
    spec = COX | {"method": "ST_NOMOGRAM", "predictors": ["age", "sex"], "time_unit": "days"}
    arguments = ("--spec", saved(tmp_path, spec | {"event": 2}), "--yes", "--out", "out", "--json")
    done = stepstat("analyze", csv("lung"), *arguments)
    assert done.returncode == 0, done.stderr
    run, page = json.loads(done.stdout), (tmp_path / "out" / "calculator.html").read_bytes()
    assert b"<span>By 365 days (1 year)</span>" in page
    assert client.download(run["session_id"], run["run_id"], "calculator.html") == page
    assert stepstat("reproduce", "out").returncode == 0
