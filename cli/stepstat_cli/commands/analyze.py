"""The main job: a data file and a question in, a report out."""

import json
import re
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from stepstat_cli import data_file, manuscript_output, output, spec_file
from stepstat_cli.client import Client, Json
from stepstat_cli.connection import connected
from stepstat_cli.errors import Exit, InputError, StepstatError
from stepstat_cli.following import Analysis
from stepstat_cli.following_study import Analyses
from stepstat_cli.terminal import Terminal

Follower = TypeVar("Follower", bound=Analysis)


def run(arguments: Namespace) -> Exit:
    language = arguments.lang or ("zh" if _is_chinese(arguments.question or "") else "en")
    try:
        spec = spec_file.read(arguments.spec) if arguments.spec else None
    except InputError as error:
        return summed_up(arguments, language, partial(_refuse, error), Analysis)
    if not spec or not spec_file.is_study(spec):
        return summed_up(arguments, language, partial(_analyze, spec), Analysis)
    spec |= {"language": arguments.lang} if arguments.lang else {}
    language = "zh" if spec.get("language") == "zh" else "en"
    return summed_up(arguments, language, partial(_analyze, spec), Analyses)


def _refuse(error: InputError, *_: object) -> Exit:
    raise error


def summed_up(
    arguments: Namespace,
    language: str,
    work: Callable[[Namespace, Follower, Terminal], Exit],
    follower: type[Follower],
) -> Exit:
    terminal = Terminal(language, sys.stderr if arguments.json else sys.stdout)
    analysis = follower(terminal, arguments.yes)
    try:
        return work(arguments, analysis, terminal)
    except StepstatError as error:
        analysis.summary |= {"status": "failed", "error": str(error)}
        raise
    finally:
        if remedies := analysis.summary["remedies"]:
            endpoint = f" --endpoint {arguments.endpoint}" if arguments.endpoint else ""
            terminal.remedies(remedies)
            terminal.say("remedy_next", session=analysis.session_id, flags=endpoint)
        if arguments.json:
            print(json.dumps(analysis.summary, ensure_ascii=False))


def _analyze(
    spec: Json | None, arguments: Namespace, analysis: Analysis, terminal: Terminal
) -> Exit:
    if (arguments.question is None) == (arguments.spec is None):
        raise InputError("Give either a question or --spec.")
    analysis.given = data_file.pairs(arguments.answer, "answer")
    file = data_file.checked(arguments.file) if arguments.file else None
    reading = data_file.reading(arguments)
    if spec and isinstance(analysis, Analyses):
        reading = spec_file.with_layout(reading, spec)
    request = {
        "text": arguments.question,
        "spec": spec,
        "language": terminal.language,
        "intent": "analyze",
    }
    others = data_file.others(arguments)
    inputs = [Path(each) for each in (file, *arguments.others, arguments.spec) if each]
    folder = folder_for(arguments, inputs, spec_file.is_study(spec))

    with connected(arguments.endpoint, terminal.language) as client:
        try:
            if file is None:
                return analysis.go_on(client, client.create_session()["id"], 0, request)
            return analysis.follow(client, file, reading, others, request)
        finally:
            save_report(client, analysis, terminal, folder, inputs)


def folder_for(arguments: Namespace, inputs: list[Path], is_study: bool = False) -> Path | None:
    is_wanted = arguments.out or not arguments.json
    return output.choose(arguments.out, inputs, is_study) if is_wanted else None


def save_report(
    client: Client, analysis: Analysis, terminal: Terminal, folder: Path | None, inputs: list[Path]
) -> None:
    if isinstance(analysis, Analyses) and analysis.view:
        analysis.summary |= manuscript_output.deliver(
            client, analysis.session_id, analysis.view, terminal, folder, inputs
        )
    elif folder and analysis.has_report:
        bundle = client.download(analysis.session_id, analysis.run_id, "bundle.zip")
        folder = output.unpack(bundle, folder, inputs)
        analysis.summary["out"] = str(folder)
        output.announce(folder, terminal)


def _is_chinese(question: str) -> bool:
    """An English question may name Chinese columns, but it has English grammar words too."""
    english = re.search(
        r"\b(the|is|are|of|with|which|what|does|between|by|on|for)\b", question, re.I
    )
    return bool(re.search(r"[\u4e00-\u9fff]", question)) and not english
