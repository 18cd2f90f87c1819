"""How a method or a flow is declared. Validation, help and the docs derive from this."""

from typing import Any, Literal

from pydantic import Field, model_validator

from stepstat.methods.phrasing import Phrases, Phrasing, Term, Variant
from stepstat.schema.base import Strict
from stepstat.schema.text import Text

Family = Literal[
    "describe", "compare", "counts", "associate", "models", "repeated", "survival", "rates",
    "causal", "diagnose", "predict", "measure", "meta", "design", "flow",
]  # fmt: skip
Goal = Literal["describe", "compare", "associate", "adjust", "screen", "diagnose", "agree"]
GuardName = Literal[
    "events_per_parameter", "small_expected", "independent_rows", "near_copies", "one_row_each",
]  # fmt: skip


class Key(Strict):
    """A key of a spec. A condition on another is its name, or `name=choice`."""

    label: Text
    help: Text | None = None
    section: Text | None = None
    """The heading that the form folds it under, unless it is required."""
    needs: list[str] = []
    """It applies only where one of these conditions holds."""
    excludes: list[str] = []
    """It is refused beside any of these."""
    apart_from: list[str] = []
    """Keys that may name none of its columns."""
    told: Text | None = Field(default=None, exclude=True)
    """The plan's sentence on it, with the slots `{value}` and, for each entry, `{name}`."""
    words: Phrases = Field(default=[], exclude=True)
    """What a question calls it, beside its columns or its number."""


class Role(Key):
    """A part that columns play in an analysis."""

    use: Literal["number", "category", "id", "any", "outcome"]
    """`any` follows the column and the spec's `categorical`. `outcome` does too, but reads a
    column with two values, or with an event level, as a category."""
    shape: Literal["columns", "lists", "named", "parts"] = "columns"
    """`columns` is one, or with `many` a list. `lists` is up to `most` lists of columns. `named` is
    an object from new names to columns: the names join `within`, and a gap costs no row. `parts`
    is an object with a column for each of `parts`."""
    parts: dict[str, "Role"] = {}
    item: Text | None = None
    """What one of its `lists` is called, with the slot `{number}`."""
    required: bool = True
    required_unless: list[str] = []
    """Roles that can stand in for it."""
    many: bool = False
    least: int = 1
    most: int | None = None
    varies: bool = True
    """A column with one value is refused."""
    long: bool = Field(default=False, exclude=True)
    """A category that may have hundreds of levels, as the months of a series do."""
    reference: bool = False
    """The spec's `reference` applies to it."""
    within: str | None = None
    """Its columns also join this other role."""
    taken_from: list[str] = []
    """Roles that its columns leave, where the spec lists them there too."""
    term: bool = False
    """Its columns are terms of the model."""
    design: bool = False
    """Its columns say how the rows were sampled or followed, and have no effect to estimate."""
    shared: bool = False
    """Its columns may play another role too."""
    described: bool = False
    """Its columns are only described: they may play another role, and their gaps cost no row."""
    from_flows: bool = Field(default=True, exclude=True)
    """A flow fills it. False where the flow's namesake is meant for another of its steps."""
    candidates: bool = False
    """Left out, it takes every column that could be a predictor."""
    adjusting: Phrases = Field(default=[], exclude=True)
    """Words that give it columns to adjust for, whose own effects are not asked about."""
    if_binary: str | None = None
    """A column with two values is refused, in favour of the method with this code."""


class MethodOption(Key):
    """A variant of a method, or a choice of levels."""

    type: Literal[
        "boolean", "choice", "number", "integer", "numbers", "event", "level", "levels", "parts",
        "table", "table_column", "condition", "column", "model", "matching", "series", "grid",
        "names",
    ]  # fmt: skip
    """`table` names another table of the study. `table_column` and `condition` are about that
    table, or the cohort where none is named. `column` is a category of the cohort. `model` is a
    saved prediction model, and `matching` says where the rows hold its columns. The user types or
    pastes a `series` of numbers, which may repeat, a `grid` of rows of them, and `names`."""
    by_term: Literal["number", "any"] | None = None
    """It is an object from terms of the model, of this kind, to values of `type`."""
    ways: dict[str, Text] = {}
    """Of one by term: the form offers it beside each term, in these words for each of `choices`
    and, under `value`, for a number."""
    usual: float | None = None
    unit: Text | None = None
    """The number that the form starts a term with, and what it calls that number."""
    follows: str | None = None
    """An option with `ways`. The form offers this one with it, once a term has it."""
    parts: dict[str, "MethodOption"] = {}
    default: Any = None
    required: bool = False
    choices: list[str] = []
    """Of a number: words that may stand in its place."""
    choice_labels: dict[str, Text] = {}
    unset: Text | None = None
    """What the form calls leaving a choice out, where the plan does not then make it."""
    by_outcome: dict[Literal["binary", "count", "continuous"], str] = {}
    """Left out, it is the choice that suits the outcome."""
    increasing: bool = False
    """Each of its numbers, or of its parts `from` and `to`, is above the one before."""
    above: float | None = None
    below: float | None = None
    at_least: float | None = None
    at_most: float | None = None
    of: list[str] = []
    """The roles that it needs one of. Levels come from the first that is filled."""
    least: int = 2
    most: int | None = None
    """How many levels. `most` also bounds what is typed."""
    contrast: bool = False
    """Of two levels, the first is compared with the second, so the reference goes last."""
    said: list[Variant] = Field(default=[], exclude=True)
    """The words for each of its values, in every method that takes it."""
    is_seed: bool = Field(default=False, exclude=True)
    """It is the run's seed. Left out, one is drawn, and kept in the spec as if it were given."""
    on_time_scale: bool = Field(default=False, exclude=True)
    """It takes the times that a question states, converted to the unit of the follow-up."""


class Declaration(Strict):
    code: str
    family: Family
    name: Text
    summary: Text
    roles: dict[str, Role] = {}
    options: dict[str, MethodOption] = {}
    one_of: list[list[str]] = []
    """Layouts: a spec fills all the roles of exactly one."""
    counts: bool = True
    """It takes a spec's `counts`. False where people in one row of a frequency table are not
    interchangeable, as when they are matched, imputed or followed over several rows."""
    rows_are: Literal["people", "studies", "periods"] = Field(default="people", exclude=True)
    """A table of studies is never a frequency table, and reports count its rows as studies."""
    assumptions: list[Text] = []
    guards: list[GuardName] = []
    example: dict[str, Any] = {}
    """A spec for it, which the catalogue's tests run on made-up data."""
    example_table: str = Field(default="cohort", exclude=True)
    """Those data: the module of this name in `tests/catalogue/tables`."""
    tested_against: str = Field(default="", exclude=True)
    """The independent source of its tests' expected values."""
    imputes: bool = False
    """It fills the gaps in its terms, so that they cost no row."""
    random: bool = False
    """Its results depend on random draws, and so on the order of the rows."""

    @property
    def keys(self) -> dict[str, Role | MethodOption]:
        return {**self.roles, **self.options}

    @model_validator(mode="after")
    def _names_its_own_roles(self) -> "Declaration":
        named = {name for option in self.options.values() for name in option.of}
        named |= {name for layout in self.one_of for name in layout}
        named |= {role.within for role in self.roles.values() if role.within}
        if unknown := named - set(self.roles):
            raise ValueError(f"{self.code} refers to roles that it lacks: {sorted(unknown)}")
        return self


class Phrased(Declaration):
    """With the words for it in a conversation, which the API leaves out."""

    asked: Phrasing = Phrasing()
    glossary: dict[str, Term] = {}

    @property
    def works_from_figures(self) -> bool:
        """The numbers in a question can stand in for the data, as when a study is planned."""
        return bool(self.asked.settings) and not any(role.required for role in self.roles.values())


class Method(Phrased):
    """A vetted tool. Its R function is its code in lower case."""

    inputs: list[str] = []
    """Arguments that take an earlier step's object."""
    flow_only: bool = False
    """It makes sense only as a step of a flow."""


class FlowStep(Strict):
    """Its tool gets each of the flow's roles and options that it declares under the same name."""

    name: str
    tool: str | None = None
    goal: Goal | None = None
    """Instead of `tool`: the decision table picks one for this goal."""
    sensitivity: bool = False
    fallback: bool = False
    """Take the table's other tool, as a sensitivity analysis. Without one, there is no step."""
    title: Text | None = None
    when: list[str] = []
    unless: list[str] = []
    """Roles or options that must be, or must not be, given. `a.b` is a part of an option, and
    `a|b` is met by either."""
    takes: dict[str, list[str]] = {}
    """Arguments that come from other roles or options of the flow. An empty list withholds one."""
    sets: dict[str, Any] = {}
    inputs: dict[str, str] = {}
    """Earlier steps' objects. `data` takes the place of the cohort."""
    critical: bool = True
    checkpoint: bool = False

    @model_validator(mode="after")
    def _has_one_source(self) -> "FlowStep":
        if (self.tool is None) == (self.goal is None):
            raise ValueError(f"The step {self.name} needs either a tool or a goal")
        return self


class Flow(Phrased):
    steps: list[FlowStep]
    headed_by_name: bool = Field(default=False, exclude=True)
    """It is about no one outcome, so its own name heads its results in a manuscript."""
    edited_whole: bool = False
    """Its steps are all about one model, so a step's remedy edits the flow and not that step."""
