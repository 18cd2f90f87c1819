"""What the planner asks of the data function, and the aggregates that come back."""

from typing import Literal

from stepstat.schema.base import Model
from stepstat.schema.profile import Column, Profile
from stepstat.schema.spec import Stack
from stepstat.schema.text import Language, Text

Use = Literal[
    "number", "category", "id", "any", "outcome", "measurement", "pseudonym", "written", "term"
]
"""How an analysis reads a column. `any` keeps the column's own kind. So does `outcome`, except
that a number with two values is a category. `measurement` is a number, with the same exception.
`pseudonym` is an ID whose values become serial numbers. `written` is for written code: as `any`,
but a date stays a date and an ID is a pseudonym. `term` is a category that may be empty, or have
as many levels as a listing of events.
"""

OUTSIDE = "(outside the subset)"
"""The stored column that is true on the rows that only carry a survey's design. R reads it too."""


class Terms(Model):
    """The keys of a spec that the rows themselves may contradict."""

    time: str | None = None
    entry: str | None = None
    landmark: float | None = None
    survey: dict[str, str] = {}
    interaction: list[str] = []
    quantiles: dict[str, int] = {}
    imputed: list[str] = []
    """Columns whose gaps are filled in, and so cost no row."""


class Preparation(Model):
    """How to make a plan's data. The order of work is: derive, stack, filter, repeat each row by
    its count, choose columns."""

    table: str | None = None
    """Another table of the study, in place of the cohort."""
    filter: str | None = None
    design: list[str] = []
    """A survey's columns. They alone are kept for the rows that the filter drops."""
    derived: dict[str, str] = {}
    stack: Stack | None = None
    counts: str | None = None
    columns: dict[str, Use]
    """The only columns that the prepared data keeps."""
    language: Language = "en"
    """Of the labels that come back."""

    # These say what to count. They change no row.
    outcome: str | None = None
    event: str | None = None
    follow_up: str | None = None
    group: str | None = None
    levels: list[str] = []
    subject: str | None = None
    paired: list[str] = []
    predictors: list[str] = []
    described: list[str] = []
    """Columns that are only described, so that their gaps cost no row."""
    terms: Terms = Terms()


class RepeatedId(Model):
    column: str
    subjects: int
    rows: int


class SummaryUsed(Model):
    """The value that a summary of a whole column took in an expression."""

    summary: str
    value: str
    rows: int
    before_filter: bool


class Probe(Model):
    rows_read: int
    rows_before_filter: int
    """More than `rows_read` after stacking, or with counts."""
    rows: int
    """In the prepared data."""
    subset: Text | None = None
    """The filter in words."""
    summaries: list[SummaryUsed] = []
    columns: list[Column]
    """Of the prepared data: numbers, categories, IDs and, for written code, dates."""

    # The rest describes the rows that are in `levels` and have no gap in an analysed column.
    rows_complete: int
    outcome_counts: dict[str, int] = {}
    group_counts: dict[str, int] = {}
    followed_longest: str | None = None
    """The one of two outcomes, if either, whose follow-up is clearly the longer."""
    min_expected: float | None = None
    """The smallest expected count in the table of a categorical outcome by group."""
    skew: float | None = None
    """The largest absolute skewness: of the outcome in a group, of paired differences or, with no
    numeric outcome, of any number."""

    near_copies: list[str] = []
    """Predictors that alone all but determine the outcome, or that it determines."""
    repeated_ids: list[RepeatedId] = []
    """Columns, used or not, that look like a subject ID and repeat."""


class PreparedData(Model):
    probe: Probe
    key: str
    sha256: str
    profile: Profile | None = None
    """Of the whole of another table, where one was named."""
