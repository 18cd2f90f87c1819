"""A prediction model as plain data, and how another table's columns stand to its own."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator
from pydantic_core import PydanticCustomError

from stepstat.schema.base import Strict
from stepstat.schema.code_book import LevelName
from stepstat.schema.preparing import Expression

TimeUnit = Literal["hours", "days", "weeks", "months", "years"]
Name = Annotated[str, Field(min_length=1, max_length=200)]
Number = Annotated[float, Field(allow_inf_nan=False, strict=True)]
Numbers = Annotated[
    list[Number],
    Field(min_length=1, max_length=2000),
    # R writes a vector of one as a number.
    BeforeValidator(lambda value: value if isinstance(value, list) else [value]),
]


def _require(holds: Any, fault: str) -> None:
    if not holds:
        raise PydanticCustomError(fault, fault.replace("_", " "))


def _increase(numbers: list[float]) -> bool:
    return all(earlier < later for earlier, later in pairwise(numbers))


class ModelTerm(Strict):
    """It has a `coefficient`, or `knots` with `coefficients`, or `levels`."""

    name: Name
    label: str | None = None
    unit: str | None = None
    coefficient: Number | None = None
    knots: Numbers | None = None
    coefficients: Numbers | None = None
    """Of a restricted cubic spline as rms scales it: one fewer than the knots."""
    range: Annotated[Numbers, Field(min_length=2, max_length=2)] | None = None
    """Of the values that the model was developed on."""
    levels: dict[str, Number] | None = None
    """The coefficient of each level's code. The reference has 0."""
    labels: dict[str, str] | None = None
    """What the codes mean."""

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        forms = [self.coefficient, self.knots or self.coefficients, self.levels]
        _require(sum(each is not None for each in forms) == 1, "term_form")
        _require(self.levels is None or len(self.levels) > 1, "term_levels")
        if forms[1]:
            knots, coefficients = self.knots or [], self.coefficients or []
            _require(len(knots) == len(coefficients) + 1 > 2 and _increase(knots), "term_spline")
        return self


class Baseline(Strict):
    """The share still free of the event at each time, at a linear predictor of 0."""

    time: Numbers
    survival: Numbers

    @model_validator(mode="after")
    def _is_a_curve(self) -> Self:
        _require(len(self.time) == len(self.survival) and _increase(self.time), "baseline_times")
        falls = all(earlier >= later for earlier, later in pairwise([1, *self.survival, 0]))
        _require(falls, "baseline_survival")
        return self


class SavedModel(Strict):
    """The linear predictor is the sum of the terms, with nothing centred, plus any intercept."""

    family: Literal["logistic", "cox"]
    intercept: Number | None = None
    baseline: Baseline | None = None
    outcome: Name | None = None
    event: LevelName | None = None
    time: Name | None = None
    time_unit: TimeUnit | None = None
    terms: list[ModelTerm] = Field(max_length=500)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.family == "logistic":
            _require(self.intercept is not None and not self.baseline, "model_logistic")
        else:
            _require(self.baseline, "model_cox")
        _require(len({each.name for each in self.terms}) == len(self.terms), "model_terms")
        return self


class ModelOfRun(Strict):
    """The model that an earlier run of the same study developed."""

    run: Annotated[str, Field(pattern=r"^[\w-]{1,64}$")]


class Match(Strict):
    """Where the rows that a model is applied to hold one of its columns."""

    column: Name | None = None
    expression: Expression | None = None
    """In place of `column`: it is computed from those rows."""
    times: Annotated[Number, Field(gt=0)] | None = None
    """What brings a number to the model's unit. 1 says that it is in that unit."""
    levels: dict[str, LevelName | None] | None = None
    """From each of its levels to the model's. Null makes the value missing."""
    at: Numbers | None = None
    into: list[LevelName] | None = None
    """A number is cut `at` these points `into` the model's levels, lowest first."""
    closed: Literal["left", "right"] | None = None
    """`right` puts a number that equals a cut point in the lower level."""

    @model_validator(mode="after")
    def _has_one_way(self) -> Self:
        ways = [self.times, self.levels, self.at]
        _require(not (self.column and self.expression), "match_source")
        _require(sum(each is not None for each in ways) < 2, "match_way")
        _require(_increase(self.at or []), "increasing")
        _require(not self.into or len(self.into) == len(self.at or []) + 1 > 1, "match_cut")
        return self


def has_saved_model(params: Mapping[str, object]) -> bool:
    """A method may also have a plain choice that is called `model`."""
    return isinstance(params.get("model"), dict)
