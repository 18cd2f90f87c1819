"""What is known about a data set without showing its rows."""

from typing import Literal

from stepstat.schema.base import Model, Stored
from stepstat.schema.card import Card
from stepstat.schema.code_book import CodeBook
from stepstat.schema.errors import Problem
from stepstat.schema.preparing import Applied
from stepstat.schema.text import Language, Text

Kind = Literal["number", "category", "date", "id", "text", "empty"]
Said = Literal["label", "unit", "type", "levels", "order", "reference", "event", "missing"]
"""A field of the code book's entry."""


class Level(Model):
    code: str
    """The value in the data, as text. Facts are named by it."""
    label: str
    count: int
    labels: Text | None = None
    """Where the code book names it in each language. `label` is then one of them."""

    @property
    def names(self) -> list[str]:
        """Its label in each language, English first."""
        return [self.labels.en, self.labels.zh] if self.labels else [self.label]


class Summary(Model):
    mean: float
    sd: float | None
    min: float
    q1: float
    median: float
    q3: float
    max: float
    skew: float | None


class Histogram(Model):
    edges: list[float]
    counts: list[int]


class Outliers(Model):
    """Values more than 1.5 interquartile ranges outside the quartiles."""

    count: int
    below: float
    above: float


class Column(Model):
    name: str
    label: str | None = None
    unit: str | None = None
    kind: Kind
    ordered: bool = False
    missing: int
    unique: int
    integer: bool = False
    """Every value is a whole number."""
    labels: Text | None = None
    """Where the code book labels it in each language. `label` is then one of them."""
    levels: list[Level] = []
    """Of a category, or of a number with so few values that they may be codes."""
    summary: Summary | None = None
    sensitive: bool = False
    """It looks like names, phone numbers or record numbers, so its values never reach a model."""

    @property
    def titles(self) -> list[str]:
        """Its name, then its label in each language."""
        labels = [self.labels.en, self.labels.zh] if self.labels else [self.label]
        return [self.name, *filter(None, labels)]


class ColumnProfile(Column):
    """A column of the file, in the detail that a user looks at."""

    heading: str | None = None
    """The file's full heading, where the name had to be shortened."""
    missing_rate: float = 0
    histogram: Histogram | None = None
    outliers: Outliers | None = None
    sample_values: list[str] = []
    """For the user's eyes only."""
    questions: list[Card] = []
    """What must be answered before an analysis uses the column."""
    doubtful_levels: list[str] = []
    """Codes that may mean no answer. Each is asked about before it counts as a non-event."""
    says_unknown: bool = False
    """Some of its missing values were a word such as "unknown", and not a blank."""
    once_per: str | None = None
    """The column of record IDs, where a record has several rows and only one value of this."""
    origin: tuple[str, str] | None = None
    """In a cohort: the table and the column that it was joined from."""
    answered: list[Card] = []
    """Its questions that have been answered, each with its `answer`."""
    coded: bool = False
    """A number whose few values look like codes, and whose type no one has stated. A form or a
    question takes it as a category, and a written spec as a number."""
    reference: str | None = None
    """The code of the level that the code book has the others compared with."""
    event: str | None = None
    """The code of the level that the code book calls the event."""
    missing_codes: list[str] = []
    """The values that the code book says mean missing, including those of the whole file."""
    sources: dict[Said, Literal["file", "user"]] = {}
    """Who stated each field of its entry. One that is left out was read from the cells."""

    def key_about(self, code: str) -> str:
        """Of the question whether a doubtful level means no answer."""
        table, name = self.origin or (None, self.name)
        return f"{table}/words:{name}:{code}" if table else f"words:{name}:{code}"

    def in_language(self, language: Language) -> "ColumnProfile":
        if not (self.labels or any(level.labels for level in self.levels)):
            return self
        levels = [
            each.model_copy(update={"label": each.labels.to(language)}) if each.labels else each
            for each in self.levels
        ]
        label = self.labels.to(language) if self.labels else self.label
        return self.model_copy(update={"label": label, "levels": levels})


class Change(Model):
    """One line of the cleaning log."""

    code: str
    column: str | None = None
    count: int
    message: Text
    advice: Text | None = None
    """How to have it read otherwise. A report leaves this out."""


class Sheet(Model):
    """One sheet of the workbook that a table was read from."""

    name: str
    rows: int | None
    """Up to its last filled cell, with the header. Null for a sheet too large to read."""
    columns: int | None
    hidden: bool = False
    read: bool = False
    """It is the one that this table was read from."""
    code_sheet: bool = False
    """It describes columns, and so fills the code book."""


class Profile(Stored):
    file_name: str
    sha256: str
    """Of the file as uploaded."""
    rows: int
    columns: list[ColumnProfile]
    cleaning: list[Change] = []
    questions: list[Card] = []
    """What must be answered before any analysis, such as which of two like sheets to read."""
    missing_rate: float = 0
    structure: Literal["cross-sectional", "longitudinal", "repeated-measures", "unknown"] = (
        "unknown"
    )
    subject: str | None = None
    """The column that tells subjects apart, where rows repeat it."""
    counts: str | None = None
    """The column that says how many people each row stands for, as the user confirmed."""
    counts_question: Card | None = None
    """Open while a column may be that. It is asked unless the analysis itself uses the column."""
    sample_size_warning: Text | None = None
    preparation: list[Applied] = []
    """In a cohort: what each step of `prepare` did."""
    answered: list[Card] = []
    """The answered questions that are about no one column, each with its `answer`."""
    sheets: list[Sheet] = []
    file_rows: list[tuple[int, int]] = []
    """Of a table: where each unbroken stretch of rows starts, as its place from 0 and its number in
    the file. Empty where the file numbers none, or has too many breaks."""
    dictionary: CodeBook = {}
    """Where the table is a data dictionary: what it says of the columns of the study's others."""
    unapplied: dict[str, list[Problem]] = {}
    """In a cohort, by the code book's key: what does not suit its column, and has no effect."""

    def in_language(self, language: Language) -> "Profile":
        """With each `label` in that language."""
        columns = [column.in_language(language) for column in self.columns]
        return self.model_copy(update={"columns": columns})


NO_PROFILE = Profile(file_name="", sha256="", rows=0, columns=[])
