"""The one way to the R function. Lambda gives each tenant workers that no other ever gets."""

import json
import re
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import cache
from typing import Literal

from botocore.exceptions import BotoCoreError, ClientError

from stepstat.run.jobs import Job
from stepstat.run.watching import Watcher
from stepstat.schema.errors import Conflict, NotFound
from stepstat.store import aws, telemetry, trouble

JobOutcome = Literal["completed", "error", "out_of_memory", "not_isolated"]

LOOK_SECONDS = 0.75
# Lambda also refuses calls for some minutes while it revives a function that was long idle.
BUSY_CODES = {
    "TooManyRequestsException",
    "CodeArtifactUserPendingException",
    "ResourceConflictException",
    "ResourceNotReadyException",
}


class RFailed(Exception):
    """The function failed. What goes wrong in a step is an outcome, and never this."""


def tenant_of(job: Job) -> str:
    """Written code could falsify a vetted step that came to its worker, so the two stay apart."""
    return f"{job.session_id}-{'written' if job.written else 'vetted'}"


def dispatch(job: Job) -> JobOutcome:
    try:
        return _watched(job, Watcher(job.watch)) if job.watch else _call(job)
    except ClientError as error:
        if error.response["Error"]["Code"] in BUSY_CODES:
            raise trouble.Busy from None
        raise


def _watched(job: Job, watcher: Watcher) -> JobOutcome:
    # boto3 must not make clients in two threads at once.
    aws.lambdas()
    with ThreadPoolExecutor(1) as caller:
        call = caller.submit(_call, job)
        while not wait([call], LOOK_SECONDS).done:
            # A look that fails must not cost the step.
            with suppress(BotoCoreError, ClientError, Conflict, NotFound):
                watcher.look()
        return call.result()


def _call(job: Job) -> JobOutcome:
    function, payload = aws.settings().r_function, job.model_dump_json(exclude={"watch"})
    if _is_isolated(function):
        reply = aws.lambdas().invoke(
            FunctionName=function, Payload=payload, TenantId=tenant_of(job)
        )
    elif job.written:
        return "not_isolated"
    else:
        reply = aws.lambdas().invoke(FunctionName=function, Payload=payload)
    # Written code can forge the reply, so none of its text goes on to a log or a history.
    said = json.load(reply["Payload"])
    if "FunctionError" not in reply:
        return "completed" if said["outcome"] == "completed" else "error"
    if said.get("errorType") == "Runtime.OutOfMemory":
        return "out_of_memory"
    if not job.written and re.fullmatch(r"[\w.]+", kind := said.get("errorType", "")):
        telemetry.logger.error("r_failed", error=kind)
    known = trouble.named_in(said.get("errorMessage", ""))
    raise RFailed(known.code if known else "")


@cache
def _is_isolated(function: str) -> bool:
    """As Lambda says, so that a region which ignores the template's setting is safe too."""
    return "TenancyConfig" in aws.lambdas().get_function_configuration(FunctionName=function)
