"""Files in which a row stands for several people: noticing them, and checking their counts."""

import math
import re

import numpy as np
import pandas as pd

from stepstat.data.headings import lists_studies, words_of
from stepstat.data.identifiers import names_subject
from stepstat.data.levels import MOST_NUMERIC_LEVELS
from stepstat.data.variable import Array, Variable
from stepstat.data.words import refusal, say
from stepstat.schema.card import Card, Option
from stepstat.schema.profile import Column, Profile
from stepstat.schema.text import Text, listed

KEY = "counts"
NONE = "none"
MOST_PEOPLE = 5_000_000
_MOST_OFFERED, _MOST_LINES = 6, 200
# With less of the grid filled, distinct rows are what chance gives a small cohort.
_LEAST_FILLED = 0.75
_PEOPLE = "(?:patients|pts|people|persons|subjects|participants|cases|women|men|children)"
_COUNT = re.compile(
    rf"n|f|w|wt|weights?|counts?|freq(?:uency|uencies)?|num(?:ber)?|total|(?:(?:n|no|num|number"
    rf"|count|total) ?(?:of )?)?{_PEOPLE}(?: n)?|(?:patient|case|cell) counts?"
    r"|.{0,4}(?:例数|人数|频数)(?: [nf例人])?|权重|计数|数量"
)


def people_in(counts: Variable) -> Array:
    """0 for a value that is no count, which `require_counts` refuses if the filter keeps it."""
    values = counts.numbers_or_gaps()
    values = np.where(_is_count(values), values, 0)
    if values.sum() > MOST_PEOPLE:
        total, most = f"{values.sum():,.0f}", f"{MOST_PEOPLE:,}"
        raise refusal("counts_too_many", column=counts.name, count=total, most=most)
    return values.astype(int)


def require_counts(counts: Variable) -> None:
    values = counts.numbers()
    if counts.gaps.any():
        raise refusal("counts_missing", column=counts.name, count=int(counts.gaps.sum()))
    if (wrong := ~_is_count(values)).any():
        examples = listed(pd.unique(counts.codes()[wrong])[:5])
        raise refusal("counts_not_whole", column=counts.name, values=examples)
    if not values.any():
        raise refusal("counts_all_zero", column=counts.name)


def _is_count(values: Array) -> Array:
    return np.asarray(np.isfinite(values) & (values >= 0) & (values == np.floor(values)))


def settle_counts(
    frame: pd.DataFrame, profile: Profile, weight: str | None, answer: list[str] | None
) -> None:
    """Leaves in the profile the column that the user confirmed, or the open question."""
    weighted = [each for each in profile.columns if each.name == weight]
    offered: list[Column] = [*weighted] or _candidates(frame, profile)
    if not offered:
        return
    options = [
        Option(
            id=each.name,
            label=say("counts_option", column=each.name),
            description=say("counts_total", count=f"{frame[each.name].sum():,.0f}"),
        )
        for each in offered
        if each.integer
    ]
    ones = Option(id=NONE, label=say("counts_none", count=profile.rows))
    why = "counts_table" if not weight else "counts_weight" if options else "counts_fractions"
    card = Card(
        key=KEY,
        question=say("counts_question"),
        context=say(why, columns=listed(Text.of(each.name) for each in offered)),
        options=[*options, ones],
    )
    if answer and answer[0] in (NONE, *(each.name for each in offered)):
        profile.counts = None if answer == [NONE] else answer[0]
        profile.answered.append(card.model_copy(update={"answer": answer}))
    else:
        profile.counts_question = card


def _candidates(frame: pd.DataFrame, profile: Profile) -> list[Column]:
    columns: list[Column] = [each for each in profile.columns if each.kind != "empty"]
    if any(each.kind == "id" and _lists_people(each) for each in columns):
        return []
    if any(lists_studies(each.name, each.unique, len(frame) - each.missing) for each in columns):
        return []
    whole = [each for each in columns if _could_count(each)]
    named = [each for each in whole if _is_named_count(each)]
    found = [each for each in named if _is_tabulated(frame, columns, each, named=True)]
    found = found or [
        each
        for each in whole
        if not _could_be_codes(frame, each) and _is_tabulated(frame, columns, each, named=False)
    ]
    return list(found[:_MOST_OFFERED])


def _lists_people(column: Column) -> bool:
    """A serial number may number the lines of a table."""
    return column.sensitive or (names_subject(column.name) and column.name not in ("序号", "编号"))


def _could_count(column: Column) -> bool:
    summary = column.summary
    is_whole = column.kind == "number" and column.integer
    return bool(is_whole and summary and summary.min >= 0 and summary.max > 1)


def _could_be_codes(frame: pd.DataFrame, column: Column) -> bool:
    """Codes repeat, or number the rows."""
    if column.unique == len(frame) and not frame[column.name].is_monotonic_increasing:
        return False
    return bool(column.summary and column.summary.max <= min(column.unique, MOST_NUMERIC_LEVELS))


def _is_named_count(column: Column) -> bool:
    return any(_COUNT.fullmatch(words_of(text)) for text in (column.name, column.label) if text)


def _is_tabulated(frame: pd.DataFrame, columns: list[Column], count: Column, named: bool) -> bool:
    """Whether the other columns name each combination once. A telling name needs less proof."""
    rows = len(frame)
    others = [each for each in columns if each is not count and each.kind != "id"]
    is_small = rows <= _MOST_LINES and len(others) <= _MOST_OFFERED
    shares = [each for each in others if is_small and _is_share(frame, each, count, others)]
    others = [each for each in others if each not in shares]
    named = named or bool(shares)
    # "Weight" beside other measurements is the body's.
    is_weight = words_of(count.name) in ("w", "wt", "weight")
    keys = [each for each in others if each.unique < rows and _is_factor(each, rows)]
    measured = [each for each in others if each not in keys and each.unit != "%"]
    if named and not is_weight and len(measured) <= 1 and not keys:
        return bool(measured) and measured[0].unique == rows
    if named and not is_weight and not measured:
        return True
    if not keys or frame.duplicated([each.name for each in keys]).any():
        return False
    filled = rows / math.prod(each.unique for each in keys)
    if named and not is_weight:
        return filled >= _LEAST_FILLED / 2
    return filled >= _LEAST_FILLED and all(each.integer for each in measured) and len(measured) < 3


def _is_share(frame: pd.DataFrame, share: Column, count: Column, others: list[Column]) -> bool:
    """Whether it is the count's percentage, of the whole table or of a group in it."""
    if share.kind != "number" or not share.summary or share.summary.max > 100 or share.missing:
        return False
    people = frame[count.name]
    groups = (frame[each.name] for each in others if each is not share and each.levels)
    totals = [people.sum(), *(people.groupby(group).transform("sum") for group in groups)]
    shown = frame[share.name] * (100 if share.summary.max <= 1 else 1)
    # Rounding would make any column of small numbers a share of a long table.
    return bool(shown.max() > 5) and any(
        np.allclose(100 * people / total, shown, rtol=0, atol=0.51) for total in totals
    )


def _is_factor(column: Column, rows: int) -> bool:
    return column.kind == "category" or (column.kind != "date" and column.unique <= rows / 2)
