"""What a run took from its study. A change to anything else leaves the run fresh."""

from stepstat.schema.base import Model
from stepstat.schema.code_book import CodeBook
from stepstat.schema.probe import Preparation
from stepstat.schema.text import Language


class Reliance(Model):
    data_id: str
    """The version that it was planned on."""
    language: Language
    columns: list[str]
    """Some may be of the spec's own making."""
    references: dict[str, str]
    """By column, the reference levels that the user left to the study."""
    events: dict[str, str]
    """The same for the event."""
    has_own_cohort: bool
    """Its version is the study's, followed by steps or entries for this analysis alone."""
    of_events: bool = False
    """Its last two steps count each person's events, and make a row of each."""
    code_book: CodeBook
    """Those entries."""
    other: Preparation | None = None
    """What it took from another table, to apply a model to."""
    labels_count: bool = True
    """False asks only what could change a number, told in the columns' labels."""
