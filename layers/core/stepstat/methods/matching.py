"""Finds a model's columns in other rows. A name, unit or level that differs is asked about."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from stepstat.methods.conventions import folded
from stepstat.methods.levels import level_named, shown
from stepstat.schema.card import Answers, Card, Option
from stepstat.schema.errors import NeedsAnswer, Refusal, about
from stepstat.schema.profile import Column, Level
from stepstat.schema.saved_model import Match
from stepstat.schema.text import Phrasebook, Text, listed

say = Phrasebook(__file__, "matching.yaml")

HOURS = {"hours": 1.0, "days": 24.0, "weeks": 168.0, "months": 730.5, "years": 8766.0}
_SPELLINGS = {
    spelling: unit
    for unit, others in {
        "hours": "hour h hr hrs 小时",
        "days": "day d 天 日",
        "weeks": "week wk wks 周",
        "months": "month mo mos 月 个月",
        "years": "year y yr yrs 年 岁",
    }.items()
    for spelling in (unit, *others.split())
}
LEFT_OUT = "(leave out)"


@dataclass
class Wanted:
    """A column as the model has it. Without `levels` it is a number."""

    name: str
    label: str | None = None
    unit: str | None = None
    levels: list[Level] = field(default_factory=list)
    event: str | None = None
    quartiles: tuple[float, float] | None = None
    range: Sequence[float] | None = None
    known_as: str | None = None
    """The model's own name for it, where `name` is the data's."""

    @property
    def title(self) -> str:
        return f"{self.label} ({self.name})" if self.label not in (None, self.name) else self.name


def time_unit_of(unit: str | None) -> str | None:
    return _SPELLINGS.get(folded(unit or ""))


def unit_after(unit: str | None, times: float) -> str | None:
    """The unit of time that is so many times this one."""
    hours = HOURS.get(unit or "", 0) * times
    return next((name for name, each in HOURS.items() if math.isclose(each, hours)), None)


@dataclass
class Matcher:
    """For one wanted column. `match` gathers what the spec and the answers say, and no more."""

    wanted: Wanted
    match: Match
    answers: Answers
    place: Text
    """Words for the rows."""

    def source(self, names: list[str]) -> str:
        """The column, where no expression takes its place."""
        name = self.match.column or self.wanted.name
        if name in names:
            return name
        if self.match.column:
            key, columns = f"matching.{self.wanted.name}", listed(names)
            raise Refusal.of(
                say, "no_source", key=key, column=name, place=self.place, columns=columns
            )
        options = [Option(id=each, label=Text.of(each)) for each in names]
        self.match.column = self._chosen(
            "column", self._say("which_column"), options, say("or_derive")
        )
        return self.match.column

    def settled(self, column: Column) -> Match:
        """All that makes the model's column of this one."""
        match, wanted = self.match, self.wanted
        is_cut = bool(match.at or (column.kind == "number" and not column.levels))
        way = "times" if not wanted.levels else "at" if is_cut else "levels"
        with about(f"matching.{wanted.name}"):
            stated = {key for key in ("times", "levels", "at") if getattr(match, key) is not None}
            if stated - {way} or (match.at and column.kind != "number"):
                raise Refusal.of(say, f"needs_{way}", name=wanted.name, column=column.name)
            if way == "times":
                return Match(column=column.name, times=self._factor(column))
            if way == "levels":
                return Match(column=column.name, levels=self._levels(column))
            self._cut(column)
            return match.model_copy(update={"column": column.name, "expression": None})

    def _factor(self, column: Column) -> float:
        wanted = self.wanted
        if self.match.times is not None:
            return self.match.times
        units = [time_unit_of(each) or folded(each or "") for each in (wanted.unit, column.unit)]
        name = wanted.name if wanted.known_as is None else wanted.known_as
        is_alike = units[0] == units[1] and bool(units[0] or column.name == name)
        if is_alike and not _is_on_another_scale(wanted, column):
            return 1
        factors = {"same": 1.0}
        options = [Option(id="same", label=say("same_unit"))]
        if units[0] in HOURS:
            factors = {unit: hours / HOURS[units[0]] for unit, hours in HOURS.items()}
            options = [Option(id=unit, label=say(unit)) for unit in HOURS]
        unstated = say("unstated")
        context = say("units_are", unit=wanted.unit or unstated, other=column.unit or unstated)
        if (span := wanted.quartiles or wanted.range) and column.summary:
            context = say(
                "quartiles_are" if wanted.quartiles else "range_is",
                units=context,
                span=_span(span),
                other=_span((column.summary.q1, column.summary.q3)),
            )
        question = self._say("which_unit", column=column.name)
        answer = self._answer("unit")
        typed = _numbers(answer)
        if answer not in factors and not (len(typed) == 1 and typed[0] > 0):
            raise self._asking("unit", question, options, context, is_free=True)
        self.match.times = factors.get(answer) or typed[0]
        return self.match.times

    def _levels(self, column: Column) -> dict[str, str | None]:
        if not column.levels:
            raise Refusal.of(say, "needs_at", name=self.wanted.name, column=column.name)
        present = {each.code for each in column.levels}
        found: dict[str, str | None] = {}
        for name, own in (self.match.levels or {}).items():
            code = next((each.code for each in column.levels if each.label == name), name)
            found[name if name in present else code] = own and self._own(own)
        stated = dict(found)
        options = [
            Option(
                id=each.code,
                label=Text.of(shown(each)),
                description=say("the_event") if each.code == self.wanted.event else None,
            )
            for each in self.wanted.levels
        ]
        options.append(Option(id=LEFT_OUT, label=say("leave_out")))
        for level in (each for each in column.levels if each.code not in found):
            if self._is_same_level(level, column):
                found[level.code] = level.code
                continue
            slots = {"column": column.name, "level": shown(level), "count": level.count}
            question = self._say("which_level", **slots)
            answer = self._chosen(f"level:{level.code}", question, options, say("level_matters"))
            found[level.code] = stated[level.code] = None if answer == LEFT_OUT else answer
        self.match.levels = stated or None
        return {each.code: found[each.code] for each in column.levels}

    def _is_same_level(self, level: Level, column: Column) -> bool:
        """A bare code means the same only in a column of that name that has no other codes."""
        own = {each.code: each for each in self.wanted.levels}
        if level.code not in own or not {*map(folded, level.names)} & {
            *map(folded, own[level.code].names)
        }:
            return False
        is_code = len(level.label) < 2 or bool(_numbers(level.label))
        if is_code and any(each.code not in own for each in column.levels):
            return False
        # "Yes" in a column called alive is not "yes" in one called dead.
        return column.name == self.wanted.name

    def _cut(self, column: Column) -> None:
        match, levels = self.match, {each.code: each for each in self.wanted.levels}
        slots = {"column": column.name, "levels": listed(map(shown, levels.values()))}
        if not match.at:
            at = _numbers(self._answer("at"))
            if len(at) != len(levels) - 1 or any(low >= high for low, high in pairwise(at)):
                question = self._say("which_cuts", count=len(levels) - 1, **slots)
                raise self._asking("at", question, [], say("cuts_typed"), is_free=True)
            match.at = at
        if not match.into and len(match.at) != len(levels) - 1:
            raise Refusal.of(say, "needs_into", name=self.wanted.name)
        into = [self._own(each) for each in match.into or _lowest_first(levels.values())]
        if not (match.into and match.closed):
            sides = [match.closed] if match.closed else ["right", "left"]
            names = [shown(levels[code]) for code in into]
            options = [
                Option(id=side, label=intervals(column.name, match.at, names, side))
                for side in sides
            ]
            options += [] if match.into else [Option(id="order", label=say("another_order"))]
            question = self._say("which_intervals", **slots)
            side = self._chosen("closed" if match.into else "intervals", question, options)
            if side == "order":
                match.into = self._order(column, list(levels.values()))
                self._cut(column)
                return
            match.closed = "right" if side == "right" else "left"
        match.into = into

    def _order(self, column: Column, left: list[Level]) -> list[str]:
        order: list[str] = []
        while len(left) > 1:
            options = [Option(id=each.code, label=Text.of(shown(each))) for each in left]
            question = self._say("which_lowest", column=column.name)
            order.append(self._chosen(f"order:{len(order) + 1}", question, options))
            left = [each for each in left if each.code != order[-1]]
        return [*order, left[0].code]

    def _own(self, level: str) -> str:
        wanted = self.wanted
        column = Column(
            name=wanted.name, kind="category", missing=0, unique=0, levels=wanted.levels
        )
        return level_named(column, level).code

    def _say(self, phrase: str, **slots: object) -> Text:
        return say(phrase, name=self.wanted.title, place=self.place, **slots)

    def _answer(self, topic: str) -> str:
        return next(iter(self.answers.get(f"match:{self.wanted.name}:{topic}", [])), "")

    def _chosen(
        self, topic: str, question: Text, options: list[Option], context: Text | None = None
    ) -> str:
        if (answer := self._answer(topic)) not in [each.id for each in options]:
            raise self._asking(topic, question, options, context)
        return answer

    def _asking(
        self,
        topic: str,
        question: Text,
        options: list[Option],
        context: Text | None,
        is_free: bool = False,
    ) -> NeedsAnswer:
        key = f"match:{self.wanted.name}:{topic}"
        return NeedsAnswer(
            Card(
                key=key,
                question=question,
                context=context,
                options=options,
                allow_free_text=is_free,
            )
        )


def intervals(column: str, at: list[float], names: list[str], closed: str | None) -> Text:
    """As "size ≤ 20 → small; 20 < size ≤ 50 → medium; size > 50 → large"."""
    over, under, above = ("<", "≤", ">") if closed == "right" else ("≤", "<", "≥")
    points = [f"{each:.15g}" for each in at]
    spans = [
        f"{column} {under} {points[0]}",
        *(f"{low} {over} {column} {under} {high}" for low, high in pairwise(points)),
        f"{column} {above} {points[-1]}",
    ]
    pairs = [f"{span} → {name}" for span, name in zip(spans, names, strict=True)]
    return Text(en="; ".join(pairs), zh="；".join(pairs))


def _is_on_another_scale(wanted: Wanted, column: Column) -> bool:
    """It only decides whether to ask, so it errs towards asking."""
    if not (found := column.summary):
        # A category's codes need not be the model's numbers.
        return True
    if wanted.quartiles:
        low, high = wanted.quartiles
        if found.q3 < low or found.q1 > high or not 1 / 5 <= (found.q3 or 1) / (high or 1) <= 5:
            return True
    if not wanted.range:
        return False
    low, high = wanted.range
    # Codes such as 1 and 2, where the model had 0 and 1.
    is_recoded = found.max > high and column.unique <= 2
    return is_recoded or found.q1 < low or found.q3 > high or 0 < found.max * 5 < high


def _lowest_first(levels: Iterable[Level]) -> list[str]:
    """Only an order to propose: by the numbers in their names, as in <=20, 20-50 and >50."""

    def place(level: Level) -> tuple[list[float], int]:
        numbers = [float(each) for each in re.findall(r"\d+(?:\.\d+)?", level.label)]
        return numbers, -bool(re.search("[<≤＜]", level.label))

    return [each.code for each in sorted(levels, key=place)]


def _numbers(text: str) -> list[float]:
    try:
        numbers = [float(each) for each in re.split(r"[\s,，、;；]+", text.strip())]
    except ValueError:
        return []
    return numbers if all(map(math.isfinite, numbers)) else []


def _span(ends: Iterable[float]) -> str:
    return "–".join(f"{float(f'{each:.3g}'):g}" for each in ends)
