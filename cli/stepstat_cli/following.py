"""Follows one analysis through its session's events, from the upload to the end of the run."""

from contextlib import suppress
from pathlib import Path

from stepstat_cli.answering import answer_to, flag_for
from stepstat_cli.client import Client, Json
from stepstat_cli.errors import Exit, StepstatError, error_of
from stepstat_cli.remedies import Remedies
from stepstat_cli.shapes import Sheet
from stepstat_cli.terminal import Terminal, plain
from stepstat_cli.words import in_language, word


class Analysis:
    def __init__(self, terminal: Terminal, assume_yes: bool) -> None:
        self.given: dict[str, str] = {}
        self.summary: Json = {
            "status": "failed",
            "session_id": None,
            "question": None,
            "error": None,
            "steps": [],
            "remedies": [],
        }
        self.remedies = Remedies()
        self.session_id = self.run_id = ""
        self.has_report = False
        self.last_event = 0
        self._terminal = terminal
        self._assume_yes = assume_yes
        self._active = False

    @property
    def _language(self) -> str:
        return self._terminal.language

    def follow(
        self, client: Client, file: Path, reading: Json, others: list[Path | Sheet], request: Json
    ) -> Exit:
        self.session_id = self.summary["session_id"] = client.create_session()["id"]
        client.upload(self.session_id, file, reading, others)
        return self._follow(client, 0, request)

    def go_on(self, client: Client, session_id: str, after: int, request: Json) -> Exit:
        """With no upload, from the event after this one."""
        self.session_id = self.summary["session_id"] = session_id
        client.post(f"/sessions/{session_id}/messages", request, keyed=True)
        return self._follow(client, after, request)

    def watch(self, client: Client, session_id: str, after: int) -> Exit:
        """One that the stack has begun by itself."""
        self.session_id = self.summary["session_id"] = session_id
        return self._follow(client, after, {})

    def _follow(self, client: Client, after: int, request: Json) -> Exit:
        self.last_event = after
        try:
            for event in client.events(self.session_id, after):
                self.last_event += 1
                self.summary["remedies"] += [
                    each
                    for each in self.remedies.take(event, self._language)
                    if each not in self.summary["remedies"]
                ]
                if (ended := self._take(client, event, request)) is not None:
                    return ended
            raise AssertionError("A session's events never end")
        finally:
            if self._active:
                with suppress(StepstatError):
                    client.post(f"/sessions/{self.session_id}/runs/{self.run_id}/cancel")

    def _take(self, client: Client, event: Json, request: Json) -> Exit | None:
        match event["type"]:
            case "data_ready" if event["dataset"]["version"] == 1:
                self._terminal.say("read", **event["dataset"])
                client.post(f"/sessions/{self.session_id}/messages", request, keyed=True)
            case "refused":
                raise error_of(event["problem"], self._language)
            case "saying" | "said":
                self._terminal.reply(event)
            case "planned":
                self._planned(event["plan"])
            case "asked":
                return self._asked(client, event["card"])
            case "step":
                self._step(event)
            case "progress":
                self._terminal.say("progress", **event)
            case "code":
                self._terminal.code(event)
                self._summary_of(event)["drafts"] = event["draft"]
            case "run":
                return self._run(event)
        return None

    def _planned(self, plan: Json) -> None:
        self._terminal.plan(plan)
        self.run_id = self.summary["run_id"] = plan["id"]
        self.summary["spec"] = plan["spec"]
        self.summary["difference"] = [each[self._language] for each in plan["difference"]]
        self.summary["notes"] = [note["message"][self._language] for note in plan["notes"]]
        self.summary["steps"] = [
            {
                "id": step["id"],
                "tool_code": step["tool_code"],
                "title": step["title"][self._language],
                "status": "pending",
                "n_used": None,
                "facts": {},
                "warnings": [],
            }
            for step in plan["steps"]
        ]
        self.summary["warnings"] = [
            note["message"][self._language] for note in plan["notes"] if note["kind"] == "warning"
        ]

    def _asked(self, client: Client, card: Json) -> Exit | None:
        if card["kind"] == "approval" and card["context"]:
            self._terminal.line("\n" + card["context"][self._language])
        if card["kind"] == "approval":
            self._terminal.reading(card)
        answer = answer_to(card, self.given, self._assume_yes, self._terminal)
        if answer is None:
            hint = word(self._language, "answer_next", flag=flag_for(card))
            self._terminal.line(hint)
            self.summary |= {
                "status": "needs_input",
                "question": in_language(card, self._language) | {"hint": hint},
            }
            return Exit.NEEDS_ANSWER
        client.answer(self.session_id, card["id"], answer)
        if card["kind"] == "approval" and answer == ["no"]:
            raise StepstatError(word(self._language, "declined"))
        return None

    def _summary_of(self, event: Json) -> Json:
        steps: list[Json] = self.summary["steps"]
        return next(each for each in steps if each["id"] == event["step_id"])

    def _step(self, event: Json) -> None:
        step = self._summary_of(event)
        step["status"] = event["status"]
        step.pop("error", None)
        if event["error"]:
            step["error"] = event["error"]["message"]
        self._terminal.step(event)
        if result := event["result"]:
            warnings = [plain(each["text"]) for each in result["warnings"]]
            step |= {"n_used": result["n_used"], "facts": result["facts"], "warnings": warnings}

    def _run(self, event: Json) -> Exit | None:
        self._active = event["status"] in ("running", "waiting")
        self.has_report = event["has_report"]
        if event["status"] == "cancelled":
            raise StepstatError(word(self._language, "cancelled"))
        if event["status"] == "failed":
            raise error_of(event["problem"], self._language)
        if event["status"] == "completed":
            self.summary["status"] = "completed"
            return Exit.COMPLETED
        return None
