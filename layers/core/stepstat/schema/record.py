"""All that a report is written from."""

from datetime import datetime
from typing import Literal

from stepstat.schema.base import Model, Stored
from stepstat.schema.manuscript import Analysis, Manuscript, Worded
from stepstat.schema.plan import Plan, Step
from stepstat.schema.profile import Profile
from stepstat.schema.result import Cited, StepError, StepResult, plain
from stepstat.schema.saved_model import SavedModel
from stepstat.schema.session import Author, RunStatus, StepStatus
from stepstat.schema.text import Text


class StepRecord(Model):
    step: Step
    """With the parameters that it ran with."""
    status: StepStatus
    result: StepResult | None = None
    error: StepError | None = None
    authors: list[Author] = []
    """Of a written step: who wrote each draft of its code."""


class Sourced(Cited):
    step_id: str


Prose = list[str | Sourced]


class Conclusion(Stored):
    """What the results mean. Each statistic in it is a step's fact."""

    summary: Prose
    detailed: Prose = []
    clinical_significance: Prose = []
    limitations: list[Prose] = []
    recommendations: list[Prose] = []
    by: Literal["rules", "model"]
    notice: Text | None = None
    """Why the rules wrote it, where a model was to, or that some of the model's was left out."""
    model: str | None = None
    """The language model that was asked, whether or not its text was used."""
    prompt_versions: dict[str, int] = {}

    def parts(self) -> list[Prose]:
        return [
            self.summary,
            self.detailed,
            self.clinical_significance,
            *self.limitations,
            *self.recommendations,
        ]

    def paragraphs(self) -> list[str]:
        """As plain text, without the notice."""
        return [plain(part) for part in self.parts() if part]

    @property
    def text(self) -> str:
        return "\n\n".join(self.paragraphs())


class EarlierRun(Model):
    id: str
    title: Text
    about: Text | None = None
    """Its variables in their roles, and its subset."""
    question: str | None
    status: RunStatus
    started_at: datetime
    post_hoc: bool
    changes: list[Text] = []


class RunRecord(Model):
    session_id: str
    status: RunStatus
    started_at: datetime
    post_hoc: bool
    """It changes an analysis whose results had been seen."""
    changes: list[Text] = []
    """What it changes, in whole sentences. A run from before this was recorded has none."""
    problem: Text | None = None
    """Why it failed."""
    plan: Plan
    profile: Profile
    steps: list[StepRecord]
    conclusion: Conclusion | None = None
    earlier_runs: list[EarlierRun] = []
    """Of the same session, oldest first."""
    prompt_versions: dict[str, int] = {}
    """Of the prompts that read the question and that worded the conclusion."""

    @property
    def analyses(self) -> list[StepRecord]:
        return [entry for entry in self.steps if not entry.step.is_preparation]

    @property
    def preparation(self) -> StepRecord | None:
        return next((entry for entry in self.steps if entry.step.is_preparation), None)

    @property
    def model(self) -> SavedModel | None:
        """The first that a vetted step developed."""
        results = (each.result for each in self.steps if not each.step.is_written)
        return next((each.model for each in results if each and each.model), None)

    def conclude(self, conclusion: Conclusion) -> None:
        self.conclusion = conclusion
        self.prompt_versions = self.prompt_versions | conclusion.prompt_versions


class AnalysisRecord(Model):
    analysis: Analysis
    run: RunRecord
    stale: list[Text] = []
    """Why its results are no longer those of the study."""


class ManuscriptRecord(Model):
    """All that a manuscript is written from."""

    id: str
    built_at: datetime
    name: str
    """The study's, for a manuscript with no title."""
    manuscript: Manuscript
    analyses: list[AnalysisRecord]
    log: list[EarlierRun]
    """Every run of the session, oldest first, whether or not the manuscript uses it."""
    drafts: dict[str, Worded] = {}
