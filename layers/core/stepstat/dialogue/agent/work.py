"""What the loop and its tools share during one turn."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from stepstat.dialogue.agent.screening import Screen
from stepstat.dialogue.cues import has_cue
from stepstat.dialogue.turn import Turn
from stepstat.llm.assistant import Assistant
from stepstat.report.prose.talk import Talk
from stepstat.run.earlier import runs_of
from stepstat.run.plans import plan_of
from stepstat.schema.loop import Loop
from stepstat.schema.plan import Plan
from stepstat.schema.profile import Profile
from stepstat.schema.session import Run, RunRef
from stepstat.schema.study import Study
from stepstat.store import studies
from stepstat.store.sessions import Change

Json = dict[str, Any]

WAITING = "planned"
"""What the model calls the plan that has not run. Runs are `r1`, `r2` and so on."""


class Mistake(Exception):
    """A call that the model must mend. Its words go to the model alone, and hold no cell."""


@dataclass
class Work:
    """It holds for one version of the study."""

    turn: Turn
    loop: Loop
    assistant: Assistant

    @cached_property
    def study(self) -> Study:
        return studies.study_of(self.turn.ref, self.turn.dataset)

    @cached_property
    def profile(self) -> Profile:
        return self._profile(self.turn.dataset.id)

    @cached_property
    def tables(self) -> dict[str, Profile]:
        return {each.name: self._profile(each.data_id) for each in self.study.tables}

    @cached_property
    def screen(self) -> Screen:
        return Screen([self.profile, *self.tables.values()])

    @cached_property
    def talk(self) -> Talk:
        talk = Talk(self.profile, self.turn.request.language, self.turn.text)
        talk.allow("\n".join(self.users_words))
        talk.has_acted = bool(self.loop.served)
        return talk

    @cached_property
    def design(self) -> str | None:
        """The manuscript's, or else a trial if the user has said so."""
        clauses = (part for each in self.users_words for part in re.split(r"[.;,。；，]", each))
        is_trial = any(has_cue(e, "trial") and not has_cue(e, "no_trial") for e in clauses)
        return self.stored.paper.manuscript.design or ("trial" if is_trial else None)

    @cached_property
    def stored(self) -> Change:
        """To read only."""
        return Change(self.turn.ref)

    @cached_property
    def runs(self) -> dict[str, Run]:
        return {f"r{number}": run for number, run in enumerate(runs_of(self.turn.ref), 1)}

    @cached_property
    def waiting(self) -> Plan | None:
        """The latest plan, if it has not run. One that was declined can still be edited."""
        plan_id = self.turn.session.plan_id
        return plan_of(self.ref_of(plan_id)) if plan_id and not self.label_of(plan_id) else None

    @property
    def present_words(self) -> str:
        return "\n".join([self.turn.text, *self.loop.answers])

    @property
    def users_words(self) -> list[str]:
        earlier = [each.user for each in self.turn.board.exchanges]
        return [*earlier, self.loop.earlier or "", self.turn.text, *self.loop.answers]

    def ref_of(self, run_id: str) -> RunRef:
        return RunRef(**self.turn.ref.session(), run_id=run_id)

    def run(self, label: str) -> Run:
        if label not in self.runs:
            raise Mistake(f"There is no analysis {label}. The labels are in `analyses`.")
        return self.runs[label]

    def plan(self, label: str) -> Plan:
        if label == WAITING and self.waiting:
            return self.waiting
        return plan_of(self.ref_of(self.run(label).id))

    def label_of(self, run_id: str) -> str | None:
        return next((label for label, run in self.runs.items() if run.id == run_id), None)

    def _profile(self, data_id: str) -> Profile:
        return studies.profile_of(self.turn.ref, data_id).in_language(self.turn.request.language)
