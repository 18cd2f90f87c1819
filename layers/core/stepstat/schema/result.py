"""What a step gives back. R writes these; Python only arranges them."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import Field

from stepstat.schema.base import Model, Stored
from stepstat.schema.saved_model import SavedModel
from stepstat.schema.text import Text

Place = Literal["main", "supplement", "none"]
"""Where in a manuscript a table or a figure goes."""
Topic = Literal["description", "comparison", "model", "missing", "checks"]


class Cited(Model):
    """A fact as it is printed."""

    text: str
    fact: str


Rich = list[str | Cited]


def plain(rich: Iterable[str | Cited]) -> str:
    return "".join(span if isinstance(span, str) else span.text for span in rich)


class Paragraph(Model):
    type: Literal["text"] = "text"
    role: Literal["method", "rows", "result", "check", "note"]
    """`method` joins the methods section; `result` states a main finding."""
    text: Rich
    topic: Topic = "model"
    """Of a method: the paragraph that it belongs to."""
    cites: list[str] = []
    """Of a method: the keys of its sources in `report/references.yaml`."""


class Row(Model):
    cells: list[Rich]
    indent: bool = False


class Table(Model):
    type: Literal["table"] = "table"
    name: str = ""
    """What it shows, such as `estimates`. It does not depend on the data."""
    place: Place = "supplement"
    title: Rich
    header: list[Rich]
    rows: list[Row]
    notes: list[Rich] = []


class Figure(Model):
    type: Literal["figure"] = "figure"
    name: str
    """The stem of its PNG and SVG files, such as `step3-forest`."""
    place: Place = "supplement"
    looks: list[str] = []
    """The fields of `Look` that it can be drawn again with."""
    title: Rich
    notes: list[Rich] = []
    width: float
    height: float
    """In inches."""


Block = Annotated[Paragraph | Table | Figure, Field(discriminator="type")]


class Estimate(Model):
    """What a number means. Each of its numbers points at a fact."""

    measure: str | None = None
    """Such as `hr` or `mean_diff`. None for a test without an estimate."""
    role: Literal["main", "crude", "secondary", "sensitivity"] = "main"
    """`main` answers the step's question. `crude` stands beside an adjusted one. `sensitivity`
    answers the same question in another way. `secondary` is any other."""
    exposure: str | None = None
    level: str | None = None
    reference: str | None = None
    """The codes of the exposure's level and of the one that it is compared with."""
    per: str | None = None
    """Words for a numeric exposure's step, such as "per 10 years"."""
    contrast: str | None = None
    """Words for what is compared or rated, where that is not two levels of one column."""
    modifier: str | None = None
    modifier_level: str | None = None
    """The column, and its code or value, within which the estimate holds."""
    outcome: str | None = None
    event: str | None = None
    event_reference: str | None = None
    """The outcome's level that `event` is compared with, where that is not all the others."""
    population: str | None = None
    """Words for whom or when it holds, where that is less than the step's rows and follow-up."""
    adjustment: list[str] = []
    model: str | None = None
    """Its name, where the step has several."""
    test: str | None = None
    """The name of the test behind `p`, where that is not the interval's own."""
    hypothesis: str = "association"
    """What `p` is evidence of: `association`, `trend`, `interaction`, `nonlinearity`, `threshold`,
    a change between `periods`, or a difference from a stated `value` or `margin`."""
    value: Cited | None = None
    low: Cited | None = None
    high: Cited | None = None
    p: Cited | None = None
    n: Cited | None = None
    events: Cited | None = None
    e_value: Cited | None = None
    e_value_limit: Cited | None = None
    """The E-value of the interval's limit that is nearer to no association."""
    sd: Cited | None = None
    q1: Cited | None = None
    q3: Cited | None = None
    statistic: Cited | None = None
    statistic_name: str | None = None
    """The test's statistic and its symbol, such as t, which Chinese journals print beside P."""
    unit: str | None = None
    """Words for the value's unit, where that is not the outcome's own."""
    at: str | None = None
    """Words for the time that it holds at or up to, such as "5 years"."""
    paired: bool = False
    versus: str | None = None
    """The column that `outcome` is compared with, where each row holds a pair."""


class Call(Model):
    """A call that R made to an estimator."""

    code: str
    references: dict[str, str] = {}
    """The code of each category's reference level."""


class Remedy(Model):
    label: str
    edit: dict[str, Any]
    """A JSON merge patch on the step's spec."""


class Finding(Model):
    """Something that the reader must know before trusting the result, with its remedy."""

    code: str
    text: Rich
    remedies: list[Remedy] = []


class Exclusion(Model):
    reason: str
    count: int


class WorkspaceObject(Model):
    name: str
    classes: list[str]
    rows: int | None = None
    columns: dict[str, str] = {}
    """Of a data frame: each column's class."""


class StepResult(Stored):
    n_used: int | None = None
    exclusions: list[Exclusion] = []
    facts: dict[str, float | None] = {}
    """None is a value that cannot be estimated, such as a median that was not reached."""
    fact_kinds: dict[str, str] = {}
    """How each was printed: `p`, `ratio`, `percent`, `count` and so on."""
    fact_rows: dict[str, int] = {}
    """The rows (or pairs) that a fact was computed from. Absent where R did not count them."""
    fact_calls: dict[str, int] = {}
    """The position in `calls` of the one that a fact came from."""
    calls: list[Call] = []
    estimates: list[Estimate] = []
    blocks: list[Block] = []
    warnings: list[Finding] = []
    packages: dict[str, str] = {}
    """The versions of R and of the packages that computed the facts."""
    code: str = ""
    objects: list[WorkspaceObject] = []
    """What a written step leaves for the next."""
    model: SavedModel | None = None
    """The prediction model that it developed."""


class StepError(Model):
    kind: str
    message: str
    explanation: Text | None = None
    """What its kind means, in a clinician's words."""
    refusal: bool = False
    """The method declined these data, and the message is written for the user."""
    remedies: list[Remedy] = []
    line: int | None = None
    column: int | None = None
    call: str | None = None
    console: list[str] = []
