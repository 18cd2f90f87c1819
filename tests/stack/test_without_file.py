"""The tools that read no rows, in a session with no file."""

import json

import pytest
from scipy.stats import chi2_contingency

from stepstat_cli.errors import StepstatError

CELLS = [[27, 268], [52, 255]]
SPEC = {"method": "ST_TYPED_TABLE", "cells": CELLS}


def test_a_typed_table_needs_no_file_and_all_else_still_does(stepstat, client, tmp_path):
    (tmp_path / "spec.json").write_text(json.dumps(SPEC))
    done = stepstat("analyze", "--spec", "spec.json", "--yes", "--out", "out", "--json")
    assert done.returncode == 0, done.stderr
    summary = json.loads(done.stdout)
    expected = chi2_contingency(CELLS, correction=False).pvalue
    assert summary["steps"][0]["facts"]["p"] == pytest.approx(expected)
    assert json.loads((tmp_path / "out/results.json").read_text())["data"] is None
    session = summary["session_id"]
    assert client.session(session)["dataset"] is None

    for request in [
        {"text": "Compare age by sex"},
        {"spec": {"method": "ST_COX"}},
        {"spec": {"method": "STUDY"}},
        {"spec": SPEC | {"code_book": {"age": {"label": "Age"}}}},
    ]:
        with pytest.raises(StepstatError, match="Upload a data file first"):
            client.post(f"/sessions/{session}/messages", request)

    (tmp_path / "session.zip").write_bytes(client.export_session(session))
    copy = client.import_session(tmp_path / "session.zip")["id"]
    (run,) = client.get(f"/sessions/{copy}/runs")["runs"]
    assert client.download(copy, run["id"], "report.docx").startswith(b"PK")
