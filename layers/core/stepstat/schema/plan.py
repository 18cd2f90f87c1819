"""The steps that the user approves."""

from typing import Any, Literal

from pydantic import model_validator

from stepstat.schema.base import Model, Stored
from stepstat.schema.probe import Preparation
from stepstat.schema.profile import Column
from stepstat.schema.spec import Spec, SpecRemedy
from stepstat.schema.text import Language, Text

WRITTEN = "CUSTOM"
"""The method of a spec, and the tool of a step, whose R a model writes."""
PREPARATION = "ST_PREPARATION"
"""The tool of the step, `step0`, that reports how the cohort was made."""
COHORTS = "ST_PREDICTION_COHORTS"
"""The tool that describes a prediction study's cohorts, in place of Table 1."""
DATA = "data"
"""The input by which an earlier step hands a later one its rows."""
TERM = "term"
"""The code of a note that says how a model takes one of its terms."""
REVISION = "revision"
"""The code of a note that says how the user changed an earlier plan."""
EDITED = "edited"
"""The code of a note that says that the user edited a written step's code."""


class PlanColumn(Column):
    reference: str | None = None
    """The code of the level that models compare the others with."""


class Matched(Model):
    """How R makes a model's columns of the rows that it is applied to."""

    columns: dict[str, dict[str, Any]]
    told: list[str]
    of_other: bool
    """Those rows are another table's, and not the plan's data."""


class Step(Model):
    id: str
    """Such as `step3`; also the name of the R object that holds what the step returns."""
    tool_code: str
    title: Text
    params: dict[str, Any] = {}
    """Arguments of the tool's R function."""
    inputs: dict[str, str] = {}
    """Arguments that take an earlier step's object: the argument's name, then the step's ID."""
    critical: bool = True
    sensitivity: bool = False
    """It answers the main step's question in another way."""
    checkpoint: bool = False
    """Before this step the user confirms its predictors, given the screen in `inputs`."""
    task: str | None = None
    """Of a written step: what it must do, in words."""
    after: list[str] = []
    """Earlier steps that it needs, beyond those in `inputs`."""
    matched: Matched | None = None

    @property
    def depends_on(self) -> list[str]:
        return [*self.inputs.values(), *self.after]

    @property
    def is_written(self) -> bool:
        return self.tool_code == WRITTEN

    @property
    def is_preparation(self) -> bool:
        return self.tool_code == PREPARATION


class PlanRole(Model):
    key: str
    label: Text
    columns: list[str]


class Note(Model):
    kind: Literal["decision", "left_out", "warning"]
    code: str
    message: Text
    remedies: list[SpecRemedy] = []


class PlanData(Model):
    """The data that a plan pins."""

    version: int
    key: str
    sha256: str
    rows_read: int
    rows_before_filter: int
    rows: int
    rows_complete: int
    subset: Text | None = None
    """The filter in words."""
    people: int | None = None
    """The size of the cohort, where the rows are its events."""
    own_steps: list[Text] = []
    """What each step of the spec's own `prepare` did."""
    columns: list[PlanColumn]


class OtherRows(Model):
    """The rows of another table that a plan pins, to apply a model to."""

    key: str
    sha256: str
    preparation: Preparation


class Plan(Stored):
    id: str
    title: Text
    question: str | None
    language: Language
    data_id: str = ""
    """The version of the data whose profile it was made from. Empty where there was no file."""
    asked: Spec
    """What the user asked for, without what the planner filled in. An edit starts from this."""
    spec: Spec
    """With every choice made, so that it runs again without a question."""
    edits: str | None = None
    """The ID of the plan that it was made from."""
    difference: list[Text] = []
    """What changed from that one."""
    roles: list[PlanRole] = []
    steps: list[Step]
    notes: list[Note]
    data: PlanData | None
    """None where the method reads no data, as for a sample size."""
    other: OtherRows | None = None
    seed: int
    prompt_versions: dict[str, int] = {}
    """Of the prompts that helped to read the question."""

    @model_validator(mode="before")
    @classmethod
    def _migrated(cls, stored: Any) -> Any:
        """Format 1 had only `spec`, and the filter only as code."""
        if not isinstance(stored, dict) or "asked" in stored or "spec" not in stored:
            return stored
        spec, data = stored["spec"], stored.get("data")
        if data and spec.get("filter"):
            data = data | {"subset": Text.of(spec["filter"])}
        return stored | {"asked": _without_filled_levels(spec, data), "data": data}

    @property
    def analyses(self) -> list[Step]:
        return [step for step in self.steps if not step.is_preparation]

    @property
    def columns(self) -> list[PlanColumn]:
        return self.data.columns if self.data else []

    @property
    def has_outside_rows(self) -> bool:
        """Whether the data holds a survey's design for rows that the filter dropped."""
        is_subset = self.data is not None and self.data.rows < self.data.rows_before_filter
        return is_subset and any("survey" in step.params for step in self.steps)

    @property
    def population(self) -> dict[str, str | int]:
        """How the prepared rows stand to the file's, for R's sentence on who was analysed."""
        told: dict[str, str | int] = {}
        if self.data and self.spec.counts:
            told["counts"] = self.spec.counts
        if self.data and self.data.subset:
            subset = self.data.subset.to(self.language)
            told |= {"subset": subset, "kept": self.data.rows, "of": self.data.rows_before_filter}
        return told


def _without_filled_levels(spec: dict[str, Any], data: dict[str, Any] | None) -> dict[str, Any]:
    """Levels that chose no rows would turn into a filter once an edit brought in another."""
    columns = data["columns"] if data else []
    group = next((each for each in columns if each["name"] == spec.get("group")), None)
    if not group or not group["reference"] or len(spec.get("levels") or ()) != group["unique"]:
        return spec
    reference = spec.get("reference", {}) | {group["name"]: group["reference"]}
    return {key: value for key, value in spec.items() if key != "levels"} | {"reference": reference}
