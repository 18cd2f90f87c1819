"""A conversation in the terminal."""

import sys
from argparse import Namespace
from contextlib import suppress
from itertools import count
from pathlib import Path

from stepstat_cli import data_file, manuscript_output, output, spec_file
from stepstat_cli.answering import understood
from stepstat_cli.client import ApiError, Client, Json
from stepstat_cli.connection import connected
from stepstat_cli.errors import Exit, InputError, StepstatError, error_of
from stepstat_cli.remedies import Remedies
from stepstat_cli.shapes import Sheet
from stepstat_cli.terminal import Terminal

ENDINGS = ("turn_ended", "run", "refused", "manuscript_ready")


def run(arguments: Namespace) -> Exit:
    file, reading = data_file.checked(arguments.file), data_file.reading(arguments)
    others = data_file.others(arguments)
    output.check(arguments.out)
    terminal = Terminal(arguments.lang or "en", sys.stdout)
    with connected(arguments.endpoint, terminal.language) as client:
        Chat(client, terminal, arguments.lang, arguments.out).follow(file, reading, others)
    return Exit.COMPLETED


class Chat:
    def __init__(self, client: Client, terminal: Terminal, language: str | None, out: Path) -> None:
        self._client, self._terminal, self._out = client, terminal, out
        self._language = {"language": language} if language else {}
        self._id = client.create_session()["id"]
        self._card: Json | None = None
        self._active_run: str | None = None
        self._has_data = False
        self._in_study = False
        """Its analyses were approved, and the manuscript has yet to come."""
        self._remedies = Remedies()

    def follow(self, file: Path, reading: Json, others: list[Path | Sheet]) -> None:
        model = self._client.get("/stack")["model"]
        self._terminal.say("chat_model" if model else "chat_rules", model=model)
        self._client.upload(self._id, file, reading, others)
        try:
            for number, event in enumerate(self._client.events(self._id), 1):
                is_users_turn = self._show(event)
                if self._in_study and event["type"] in ENDINGS:
                    is_users_turn = self._is_at_rest(number)
                if remedies := self._remedies.take(event, self._terminal.language):
                    self._terminal.remedies(remedies)
                    self._terminal.say("chat_remedy")
                if is_users_turn and not self._listen():
                    return
        finally:
            if self._active_run:
                with suppress(StepstatError):
                    self._client.post(f"/sessions/{self._id}/runs/{self._active_run}/cancel")

    def _show(self, event: Json) -> bool:
        """True where it is now the user's turn."""
        terminal = self._terminal
        match event["type"]:
            case "data_ready" if not self._has_data:
                self._has_data = True
                self._send({"intent": "explore"})
            case "user_message":
                terminal.language = self._client.language = event["request"]["language"]
            case "saying" | "said":
                terminal.reply(event)
            case "refused" if not self._has_data:
                raise error_of(event["problem"], terminal.language)
            case "refused":
                terminal.line(event["problem"]["message"][terminal.language])
            case "manuscript_ready":
                self._save_manuscript()
            case "planned":
                terminal.plan(event["plan"])
            case "asked":
                self._card = card = event["card"]
                terminal.card(card, card["default"] or [])
                if card["allow_multiple"]:
                    terminal.say("chat_tick")
                return bool(card["kind"] in ("checkpoint", "code"))
            case "answered":
                was_approval = bool(self._card and self._card["key"] in ("approval", "study"))
                if self._card and self._card["key"] == "study":
                    self._in_study = event["answer"] == ["yes"]
                self._card = None
                return was_approval and event["answer"] == ["no"]
            case "step":
                terminal.step(event)
            case "progress":
                terminal.say("progress", **event)
            case "code":
                terminal.code(event)
            case "run":
                return self._run_changed(event)
        return bool(event["type"] == "turn_ended")

    def _is_at_rest(self, number: int) -> bool:
        """In a study, the end of a turn or a run is most often the start of the next."""
        session = self._client.session(self._id)
        is_at_rest = not session["busy"] and session["last_event"] == number
        self._in_study = not is_at_rest or session["card"] is not None
        return is_at_rest

    def _save_manuscript(self) -> None:
        view = self._client.manuscript(self._id)
        manuscript_output.deliver(
            self._client, self._id, view, self._terminal, self._new_folder("manuscript")
        )

    def _new_folder(self, stem: str) -> Path:
        folders = (self._out / f"{stem}-{number}" for number in count(1))
        return next(each for each in folders if not each.exists())

    def _run_changed(self, event: Json) -> bool:
        self._active_run = event["run_id"] if event["status"] in ("running", "waiting") else None
        if event["problem"]:
            self._terminal.line(event["problem"]["message"][self._terminal.language])
        if event["has_report"] and not self._in_study:
            bundle = self._client.download(self._id, event["run_id"], "bundle.zip")
            output.announce(output.unpack(bundle, self._new_folder("run")), self._terminal)
        return self._active_run is None

    def _listen(self) -> bool:
        """False at the end of the input."""
        while (typed := self._terminal.ask("chat_prompt")) is not None:
            try:
                if typed[:1] in "#＃" and (remedy := self._remedies.numbered(typed[1:].strip())):
                    self._send({"remedy": remedy})
                elif typed.startswith("{"):
                    self._send({"spec": spec_file.parsed(typed, "That")})
                elif typed.startswith("@") and typed.endswith(".json"):
                    self._send({"spec": spec_file.read(Path(typed[1:]))})
                elif self._card and (answer := self._answer_in(self._card, typed)) is not None:
                    self._client.answer(self._id, self._card["id"], answer)
                elif typed:
                    self._send({"text": typed})
                else:
                    continue
            except (ApiError, InputError) as error:
                self._terminal.line(str(error))
            else:
                return True
        return False

    def _answer_in(self, card: Json, typed: str) -> list[str] | None:
        """None where the line is a new message. A free answer is a name or a value, so short."""
        is_short = len(typed.split()) <= 2 and not typed.endswith(("?", "？"))
        takes_text = card["allow_free_text"] and card["key"] != "rephrase" and is_short
        try:
            return understood(
                card | {"allow_free_text": takes_text}, typed, self._terminal.language
            )
        except InputError:
            return None

    def _send(self, request: Json) -> None:
        self._client.post(f"/sessions/{self._id}/messages", request | self._language, keyed=True)
