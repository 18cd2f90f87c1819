"""The `stepstat` command."""

import argparse
import atexit
import gc
import importlib
import signal
import sys
from pathlib import Path

from stepstat_cli import data_file, environment
from stepstat_cli.errors import Exit, StepstatError

DEFAULT_PORT = 8765


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="stepstat",
        description="A statistics assistant for clinical researchers.",
        epilog="Exit codes: 0 completed, 1 failed, 2 bad input, 3 needs an answer.",
    )
    commands = top.add_subparsers(dest="command", required=True)
    as_json = argparse.ArgumentParser(add_help=False)
    as_json.add_argument("--json", action="store_true", help="print the outcome as JSON")
    located = argparse.ArgumentParser(add_help=False)
    located.add_argument(
        "--endpoint", metavar="URL", help="a deployed stack's API, after `stepstat login`"
    )
    remote = argparse.ArgumentParser(add_help=False, parents=[as_json, located])

    analyze = commands.add_parser(
        "analyze",
        parents=[remote, data_file.flags(optional=True)],
        help="analyse a data file, or the numbers in a spec, and write a report",
    )
    analyze.add_argument("question", nargs="?", help="in English or Chinese")
    analyze.add_argument(
        "--spec", type=Path, metavar="FILE", help="a JSON spec, instead of a question"
    )

    remedy = commands.add_parser(
        "remedy", parents=[remote], help="run an analysis again with a remedy that it offered"
    )
    remedy.add_argument("session_id", help="as `analyze` printed it")
    remedy.add_argument("number", help="of the remedy")
    remedy.add_argument("--answer", action="append", default=[], metavar="KEY=ANSWER")
    remedy.add_argument("--lang", choices=["en", "zh"], help="default: the session's")
    edit = commands.add_parser("edit", parents=[remote], help="change a run, and run it again")
    edit.add_argument("session_id", help="from `stepstat sessions`")
    edit.add_argument("question", nargs="?", metavar="CHANGE", help='such as "only women"')
    edit.add_argument("--spec", type=Path, metavar="FILE", help="the whole new spec, instead")
    edit.add_argument("--run", metavar="ID", help="from `stepstat runs` (default: the latest)")
    edit.add_argument("--answer", action="append", default=[], metavar="KEY=ANSWER")
    edit.add_argument("--lang", choices=["en", "zh"], help="default: the run's")
    manuscript = commands.add_parser(
        "manuscript", parents=[remote], help="write a session's analyses as one manuscript"
    )
    _manuscript_flags(manuscript)
    for running in (analyze, remedy, edit, manuscript):
        running.add_argument(
            "--yes", action="store_true", help="approve the plan and take safe defaults"
        )
        running.add_argument(
            "--out", type=Path, metavar="DIR", help="the report's folder (default: stepstat-report)"
        )

    chat = commands.add_parser(
        "chat", parents=[located, data_file.flags()], help="talk about a data file"
    )
    chat.add_argument(
        "--out",
        type=Path,
        default=Path("stepstat-report"),
        metavar="DIR",
        help="each run's report goes to a folder in it (default: stepstat-report)",
    )

    commands.add_parser("profile", parents=[remote, data_file.flags()], help="describe a data file")

    check = commands.add_parser(
        "check",
        parents=[remote, data_file.flags(optional=True)],
        help="list impossible values, dates out of order and duplicate IDs",
    )
    check.add_argument("--session", metavar="ID", help="check its study, instead of a file")
    check.add_argument("--out", type=Path, metavar="FILE", help="save the query list, as .xlsx")

    serve = commands.add_parser("serve", help="keep the local stack running")
    serve.add_argument("--no-browser", action="store_true", help="only print the link")
    serve.add_argument(
        "--port", type=int, default=DEFAULT_PORT, help="a free one is taken if this is busy"
    )

    methods = commands.add_parser(
        "methods", parents=[remote], help="list or search the methods, or explain one"
    )
    methods.add_argument("words", nargs="*", help="a code such as ST_COX, or words to search for")
    methods.add_argument("--lang", choices=["en", "zh"], default="en")

    reproduce = commands.add_parser(
        "reproduce",
        parents=[as_json],
        help="run a report's script again, and compare every number",
        description="Runs the folder's R code confined, as any written code is.",
    )
    reproduce.add_argument("folder", type=Path, metavar="DIR", help="as --out wrote it")
    reproduce.add_argument(
        "--answer",
        action="append",
        default=[],
        metavar="code=yes",
        help="run it even where this machine cannot confine it",
    )

    _session_actions(
        commands.add_parser(
            "sessions", parents=[remote], help="list, rename, move or delete sessions"
        )
    )
    login = commands.add_parser("login", help="sign in to a deployed stack")
    login.add_argument("--endpoint", metavar="URL", required=True, help="its API")
    login.add_argument("--no-browser", action="store_true", help="only print the link")
    login.add_argument("--port", type=int, default=8766, help="as registered with the issuer")
    logout = commands.add_parser("logout", help="sign out of a deployed stack")
    logout.add_argument("--endpoint", metavar="URL", required=True, help="its API")
    commands.add_parser("sam-env", help="print the --env-vars file for `sam local invoke`")
    commands.add_parser("doctor", parents=[as_json], help="show what is installed and configured")

    worded = argparse.ArgumentParser(add_help=False, parents=[remote])
    worded.add_argument("--lang", choices=["en", "zh"], default="en")
    sent = commands.add_parser("sent", parents=[worded], help="show what went to the model")
    sent.add_argument("session_id", help="from `stepstat sessions`")
    download = commands.add_parser("download", parents=[worded], help="save the prepared data")
    download.add_argument("session_id", help="from `stepstat sessions`")
    download.add_argument(
        "file", nargs="?", type=Path, help=".csv, .xlsx or .sav (default: named for the study)"
    )
    runs = commands.add_parser("runs", parents=[worded], help="list runs, and say which are stale")
    runs.add_argument("session_id", help="from `stepstat sessions`")
    refresh = commands.add_parser("refresh", parents=[worded], help="bring stale runs up to date")
    refresh.add_argument("session_id", help="from `stepstat sessions`")
    refresh.add_argument("--run", action="append", default=[], metavar="ID", help="default: all")
    refresh.add_argument("--answer", action="append", default=[], metavar="KEY=ANSWER")
    refresh.add_argument(
        "--out", type=Path, metavar="DIR", help="each new report goes to a folder in it"
    )
    release = commands.add_parser(
        "release", parents=[worded], help="read written code's output, and let the model see it"
    )
    release.add_argument("session_id", help="from `stepstat sessions`")
    release.add_argument("step", nargs="?", help="such as step2 (default: each written step)")
    release.add_argument("--run", metavar="ID", help="default: the session's latest")
    _prompt_actions(commands.add_parser("prompts", help="see and edit the model's prompts"), worded)
    _model_actions(commands.add_parser("model", help="set up or test the language model"), worded)
    return top


def _manuscript_flags(manuscript: argparse.ArgumentParser) -> None:
    manuscript.add_argument("session_id", help="from `stepstat sessions`")
    manuscript.add_argument("--answer", action="append", default=[], metavar="KEY=ANSWER")
    chosen = manuscript.add_argument_group("choices, which the session keeps")
    chosen.add_argument("--title")
    chosen.add_argument(
        "--design",
        choices=["trial", "cohort", "case_control", "cross_sectional", "diagnostic", "prediction"],
    )
    chosen.add_argument("--style", help="a journal's, such as nejm")
    chosen.add_argument("--lang", choices=["en", "zh"], help="another language implies --update")
    chosen.add_argument("--participants", metavar="WORD", help="what to call them, such as women")
    chosen.add_argument("--dpi", type=int, choices=[300, 600], help="of the TIFF files")
    chosen.add_argument(
        "--run",
        action="append",
        default=[],
        metavar="ID",
        help="each run to use, in order (at first: every completed one)",
    )
    chosen.add_argument(
        "--role", action="append", default=[], metavar="ANALYSIS=ROLE", help="as in a2=primary"
    )
    prose = manuscript.add_argument_group("a model's wording of `abstract`, or of an analysis")
    prose.add_argument("--draft", metavar="SECTION", help="show a draft beside the rules' text")
    prose.add_argument("--approve", metavar="SECTION", help="put its draft in the manuscript")
    prose.add_argument("--rules", metavar="SECTION", help="go back to the rules' text")
    revision = manuscript.add_argument_group("revision")
    revision.add_argument("--update", action="store_true", help="run its stale analyses again")
    revision.add_argument(
        "--data", type=Path, metavar="FILE", help="replace the data file, and update"
    )
    revision.add_argument(
        "--with",
        dest="others",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        metavar="FILE",
        help="replace the tables that these files' stems name, and update",
    )
    revision.add_argument(
        "--remedy", type=int, metavar="N", help="apply a remedy of the reviewer's check"
    )


def _session_actions(sessions: argparse.ArgumentParser) -> None:
    # Without SUPPRESS, an action's defaults would undo the flags that came before it.
    flags = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    flags.add_argument("--json", action="store_true", help="print the outcome as JSON")
    flags.add_argument("--endpoint", metavar="URL", help="a deployed stack's API")
    flags.add_argument("--lang", choices=["en", "zh"])
    sessions.add_argument("--lang", choices=["en", "zh"], default="en")
    actions = sessions.add_subparsers(dest="action")
    delete = actions.add_parser("delete", parents=[flags], help="remove a session and its data")
    delete.add_argument("session_id", metavar="ID")
    export = actions.add_parser("export", parents=[flags], help="save a session as a zip file")
    export.add_argument("session_id", metavar="ID")
    export.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="default: named for the study"
    )
    rename = actions.add_parser("rename", parents=[flags], help="give a session a title")
    rename.add_argument("session_id", metavar="ID")
    rename.add_argument("title", metavar="TITLE")
    bring = actions.add_parser("import", parents=[flags], help="make a session from an export")
    bring.add_argument("file", type=Path, metavar="FILE")
    actions.add_parser("audit", parents=[flags], help="show what you did, and when")


def _prompt_actions(prompts: argparse.ArgumentParser, flags: argparse.ArgumentParser) -> None:
    actions = prompts.add_subparsers(dest="action", required=True)
    listing = actions.add_parser("list", parents=[flags], help="the prompts, or one's versions")
    listing.add_argument("name", nargs="?")
    show = actions.add_parser("show", parents=[flags], help="print a prompt")
    show.add_argument("name")
    show.add_argument("version", nargs="?", help="a number or `release` (default: the active one)")
    edit = actions.add_parser("edit", parents=[flags], help="save a new version")
    edit.add_argument("name")
    edit.add_argument("file", nargs="?", type=Path, help="the new text (default: open $EDITOR)")
    rollback = actions.add_parser("rollback", parents=[flags], help="restore an earlier version")
    rollback.add_argument("name")
    rollback.add_argument(
        "version", nargs="?", help="a number or `release` (default: the previous)"
    )


def _model_actions(model: argparse.ArgumentParser, flags: argparse.ArgumentParser) -> None:
    actions = model.add_subparsers(dest="action")
    model.set_defaults(action="show", **vars(flags.parse_args([])))
    actions.add_parser("show", parents=[flags], help="say which model is in use")
    choose = actions.add_parser("set", parents=[flags], help="save a model, and use it at once")
    choose.add_argument(
        "provider", help="deepseek, qwen, openai, anthropic, gemini, ollama or other"
    )
    choose.add_argument("name", nargs="?", default="", help="default: the provider's usual model")
    choose.add_argument("--url", default="", help="its address (default: the provider's)")
    choose.add_argument(
        "--key", action="store_true", help="ask for the key, or read it from standard input"
    )
    actions.add_parser("test", parents=[flags], help="have the saved model call a tool")
    actions.add_parser("remove", parents=[flags], help="delete the saved model and its key")


def main() -> int:
    top = parser()
    arguments, rest = top.parse_known_args()
    # argparse gives up on an optional positional once a flag has come between.
    if (
        len(rest) == 1
        and getattr(arguments, "question", "") is None
        and not rest[0].startswith("-")
    ):
        arguments.question = rest.pop()
    # `--with` takes several files, and so also a question that follows them.
    needs_question = getattr(arguments, "question", "") is None and arguments.spec is None
    if needs_question and len(getattr(arguments, "others", [])) > 1:
        arguments.question = arguments.others.pop()
    if rest:
        top.error(f"unrecognized arguments: {' '.join(rest)}")
    environment.settle(getattr(arguments, "json", False))
    # SIGINT too, which a command started in the background would ignore.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    # httpx would import its own command line and HTTP/2, which take a tenth of a second.
    for unused in ("httpx._main", "h2"):
        sys.modules.setdefault(unused, None)  # type: ignore[arg-type]
    # Or Python would search everything for cycles as it ends.
    atexit.register(gc.freeze)
    module = f"stepstat_cli.commands.{arguments.command.replace('-', '_')}"
    try:
        return int(importlib.import_module(module).run(arguments))
    except StepstatError as error:
        print(f"stepstat: {error}", file=sys.stderr)
        return error.exit_code
    except KeyboardInterrupt:
        print("stepstat: interrupted.", file=sys.stderr)
        return Exit.FAILED
