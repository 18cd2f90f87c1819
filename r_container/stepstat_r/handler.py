"""Fetches a step's inputs, runs it in R, and posts what it made.

The function has no permissions on data. Its event holds links that are good for one attempt.
"""

import io
import os
import tempfile
import zipfile
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import httpx
from aws_lambda_powertools import Logger

from .r_process import PACKAGE
from .runner import Runner

logger = Logger(service="stepstat")
http = httpx.Client(timeout=120, trust_env=False)
runner = Runner()
# On AWS a worker starts only for a job in hand, which may be written code that needs no warm R.
if os.environ.get("STEPSTAT_WARM_AHEAD"):
    runner.warm_up()

# R rebuilds a lost one from the earlier steps' code.
WORKSPACES = {"workspace.qs2", "written.qs2"}


class TransferError(Exception):
    """Carries no URL, since a presigned one is a credential."""


def handler(event: dict[str, Any], context: object) -> dict[str, str]:
    logger.info("step", session_id=event["session_id"], run_id=event["run_id"])
    with tempfile.TemporaryDirectory(prefix="step-") as name:
        folder = Path(name)
        for file_name, url in event["inputs"].items():
            response = http.get(url)
            if not (file_name in WORKSPACES and _is_absent(response)):
                (folder / file_name).write_bytes(_content(response))
        runner.run(folder, partial(_check_in, event, folder / "progress"))
        out = folder / "out"
        failed = (out / "error.json").exists()
        if not failed and event.get("with_sources"):
            (out / "sources.zip").write_bytes(_sources())
        form = event["outputs"]
        for file in [out / "error.json"] if failed else out.iterdir():
            files = {"file": (file.name, file.read_bytes())}
            _content(http.post(form["url"], data=form["fields"], files=files))
    return {"outcome": "error" if failed else "completed"}


def _check_in(event: dict[str, Any], progress: Path) -> bool:
    """Posts how far R is. False once the run is cancelled."""
    if not event.get("stop"):
        return True
    with suppress(httpx.HTTPError):
        # R may be midway through the last line.
        if progress.exists() and (lines := progress.read_text().split("\n")[:-1]):
            form = event["outputs"]
            http.post(form["url"], data=form["fields"], files={"file": ("progress", lines[-1])})
        return not http.get(event["stop"]).is_success
    return True


def _is_absent(response: httpx.Response) -> bool:
    return response.status_code == 404 and b"<Code>NoSuchKey</Code>" in response.content


def _content(response: httpx.Response) -> bytes:
    if not response.is_success:
        raise TransferError(f"{response.request.method} answered {response.status_code}")
    return response.content


@cache
def _sources() -> bytes:
    """The R code as it ran, for the bundle."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for folder in (PACKAGE / "R", PACKAGE / "inst" / "text"):
            for file in sorted(folder.iterdir()):
                archive.writestr(f"{folder.name}/{file.name}", file.read_bytes())
    return content.getvalue()
