"""Plans the rows that a prediction model is applied to: held out, matched, or another table's."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from stepstat.data.expression import columns_in
from stepstat.data.naming import names_of, with_exact_names
from stepstat.methods.bound import Bound
from stepstat.methods.declaration import Declaration
from stepstat.methods.matching import Matcher, Wanted, intervals, say, time_unit_of, unit_after
from stepstat.methods.naming import Names
from stepstat.schema.card import Answers
from stepstat.schema.errors import NeedsAnswer, Refusal, about
from stepstat.schema.plan import COHORTS, TERM, Matched, Note, OtherRows, PlanColumn, Step
from stepstat.schema.probe import Preparation, PreparedData, Use
from stepstat.schema.profile import Column, Level, Profile
from stepstat.schema.saved_model import Match, SavedModel, has_saved_model
from stepstat.schema.text import Language, Text, listed

HELD_OUT = "(validation)"
MOST_SHOWN = 200

Prepare = Callable[[Preparation, bool], PreparedData]


def other_table(declaration: Declaration, given: dict[str, Any]) -> str | None:
    """The table that a spec applies its model to."""
    validate = given.get("validate")
    table = (validate if isinstance(validate, dict) else given).get("table")
    return table if "matching" in declaration.options and isinstance(table, str) else None


def takes_other_rows(given: dict[str, Any]) -> bool:
    return has_saved_model(given) or bool({"where", "by", "table"} & set(given.get("validate", {})))


@dataclass
class Application:
    """`before` precedes the preparing of the cohort's rows, and `after` follows it."""

    bound: Bound
    profile: Profile
    answers: Answers
    prepare: Prepare
    language: Language
    notes: list[Note] = field(default_factory=list)
    other: OtherRows | None = None
    matches: dict[str, Match] = field(default_factory=dict)
    told: list[Text] = field(default_factory=list)

    def __post_init__(self) -> None:
        options = self.bound.options
        self.table = other_table(self.bound.declaration, options)
        self.validate: dict[str, Any] = options.get("validate", {})
        self.model = SavedModel(**options["model"]) if has_saved_model(options) else None
        self.stated = {name: Match(**each) for name, each in options.get("matching", {}).items()}
        self.place = say("the_table", table=self.table) if self.table else say("the_data")
        self.wanted: list[Wanted] = []

    def before(self) -> None:
        self._hold_out()
        if self.stated and not (self.model or self.table):
            raise Refusal.of(say, "nothing_to_match", key="matching")
        if not self.model:
            return
        self._check_roles(self.model)
        self.wanted = _terms_of(self.model)
        terms = listed((each.name for each in self.wanted), MOST_SHOWN)
        self._note(say("saved_model", family=say(self.model.family), terms=terms))
        if not self.table:
            rows = self._match(self.bound.preparation(), self.profile)
            self.bound.spec.derived, self.bound.applied = rows.derived, rows.columns

    def after(self, columns: dict[str, PlanColumn]) -> None:
        self._check_held_out(columns)
        if self.table:
            self._match_table(self.table, columns)
        elif self.model and (time := self.bound.column("time")):
            self._match_time(self.model, columns[time])
        wanted = [each.name for each in self.wanted]
        # An entry may outlive a predictor that an edit took out.
        for name in self.stated.keys() - {*wanted, *self.bound.known, *self.bound.spec.derived}:
            raise Refusal.of(say, "not_wanted", key="matching", name=name, names=listed(wanted))
        stated = {name: each.model_dump(exclude_none=True) for name, each in self.stated.items()}
        if stated := {name: each for name, each in stated.items() if each}:
            self.bound.options["matching"] = stated
        for told in self.told:
            self._note(told)

    def applied(self, step: Step) -> Step:
        """R gets the rows already matched, and the model in the unit of their time."""
        params = {key: value for key, value in step.params.items() if key != "matching"}
        if "validate" in params and "where" in self.validate and not self.table:
            params["validate"] = self.validate | {"column": HELD_OUT}
        if self.model and "model" in params:
            params["model"] = self.model.model_dump(exclude_none=True)
        matched, is_table_one = None, step.tool_code == COHORTS
        if ("validate" in params or "table" in params) if self.table else has_saved_model(params):
            levels = {each.name: [x.code for x in each.levels] for each in self.wanted}
            matched = Matched(
                columns={
                    name: each.model_dump(exclude_none=True)
                    | ({"codes": levels[name]} if levels.get(name) else {})
                    for name, each in self.matches.items()
                },
                # Table 1 comes first, and the Methods say this with the validation.
                told=[each.to(self.language) for each in self.told if not is_table_one],
                of_other=bool(self.table),
            )
        return step.model_copy(update={"params": params, "matched": matched})

    def _note(self, message: Text) -> None:
        self.notes.append(Note(kind="decision", code=TERM, message=message))

    def _hold_out(self) -> None:
        bound, given = self.bound, self.validate
        ways = [key for key in given if key != "repeats" and (key != "where" or not self.table)]
        if len(ways) > 1:
            parts = bound.declaration.options["validate"].parts
            raise Refusal.of(
                say, "one_way", key="validate", ways=listed(parts[x].label for x in ways)
            )
        if "repeats" in given and "folds" not in given:
            raise Refusal.of(say, "repeats_need_folds", key="validate.repeats")
        if "by" in given:
            by = Names(bound.known, list(bound.spec.derived), {}).exact(given["by"], "validate")
            if any(by in names for names in bound.columns.values()):
                raise Refusal.of(say, "by_has_role", key="validate.by", column=by)
            given["by"], bound.implied[by] = by, "category"
        if "where" in given and not self.table:
            with about("validate.where"):
                where = self._exact(given["where"], self.profile)
            bound.spec.derived = bound.spec.derived | {HELD_OUT: where}
            bound.implied[HELD_OUT] = "number"
            self._note(say("held_out", where=given["where"]))

    def _check_held_out(self, columns: dict[str, PlanColumn]) -> None:
        if HELD_OUT not in self.bound.implied or not (found := columns[HELD_OUT].summary):
            return
        slots = {"key": "validate.where", "where": self.validate["where"]}
        if not (columns[HELD_OUT].integer and 0 <= found.min <= found.max <= 1):
            raise Refusal.of(say, "not_a_condition", **slots)
        if found.max == 0 or (found.min == 1 and not self.model):
            raise Refusal.of(say, "all_held_out" if found.max else "none_held_out", **slots)

    def _check_roles(self, model: SavedModel) -> None:
        bound = self.bound
        has_time = "time" in bound.columns
        if "time" in bound.declaration.roles and has_time != (model.family == "cox"):
            raise Refusal.of(say, "logistic_has_time" if has_time else "cox_needs_time", key="time")
        for term in model.terms:
            if term.name in (bound.column("outcome"), bound.column("time")):
                raise Refusal.of(say, "term_has_role", key="model", column=term.name)

    def _exact(self, expression: str, profile: Profile) -> str:
        made = {} if self.table else {name: name for name in self.bound.spec.derived}
        return with_exact_names(expression, names_of(profile.columns) | made)

    def _matcher(self, wanted: Wanted) -> Matcher:
        return Matcher(
            wanted, self.stated.setdefault(wanted.name, Match()), self.answers, self.place
        )

    def _match(self, rows: Preparation, profile: Profile) -> Preparation:
        """The same rows, with only the columns that the matches read."""
        names = list(dict.fromkeys([*(each.name for each in profile.columns), *rows.derived]))
        derived, sources = dict(rows.derived), {}
        for wanted in self.wanted:
            matcher = self._matcher(wanted)
            if expression := matcher.match.expression:
                sources[wanted.name] = f"({wanted.name})"
                with about(f"matching.{wanted.name}"):
                    derived[sources[wanted.name]] = self._exact(expression, profile)
            else:
                sources[wanted.name] = matcher.source([x for x in names if x != HELD_OUT])
        shaping = rows.model_dump(include={"table", "filter", "stack", "counts", "subject"})
        rows = Preparation(
            **shaping, derived=derived, columns=dict.fromkeys(sources.values(), "any")
        )
        expressions = filter(None, [rows.filter, *derived.values()])
        ask_about(profile, {*rows.columns, *(x for each in expressions for x in columns_in(each))})
        found = {each.name: each for each in self.prepare(rows, False).probe.columns}
        uses: dict[str, Use] = {}
        for wanted in self.wanted:
            column = found[sources[wanted.name]]
            match = self.matches[wanted.name] = self._matcher(wanted).settled(column)
            if match.levels or column.name not in uses:
                uses[column.name] = "category" if match.levels else "number"
            self._tell(wanted, match)
        return rows.model_copy(update={"columns": uses})

    def _match_table(self, table: str, columns: dict[str, PlanColumn]) -> None:
        bound, options = self.bound, self.bound.options
        time = bound.column("time")
        for name in filter(None, [bound.column("outcome"), time, *bound.term_columns()]):
            self.wanted.append(wanted := _like(columns[name]))
            wanted.event = options.get("event") if name == bound.column("outcome") else None
            if name == time:
                wanted.unit = options.get("time_unit", wanted.unit)
            if name == time and self.model:
                self.wanted[-1] = self._model_time(self.model, name)
                unit = self.model.time_unit
                if unit and options.setdefault("time_unit", unit) != unit:
                    raise Refusal.of(say, "time_unit_differs", key="time_unit", unit=say(unit))
        profile = self.prepare(Preparation(table=table, columns={}), False).profile
        assert profile
        if profile.counts:
            raise Refusal.of(say, "table_of_counts", table=table)
        for card in profile.questions:
            raise NeedsAnswer(card)
        with about("validate.where"):
            where = self.validate.get("where") and self._exact(self.validate["where"], profile)
        rows = self._match(Preparation(table=table, filter=where, columns={}), profile)
        if subject := options.get("table_subject"):
            subject = Names({x.name: x for x in profile.columns}, [], {}).exact(
                subject, "table_subject"
            )
            options["table_subject"] = subject
            rows.columns.setdefault(subject, "id")
            self.matches.setdefault(subject, Match(column=subject))
        made = self.prepare(rows, True)
        self.other = OtherRows(key=made.key, sha256=made.sha256, preparation=rows)
        self._note(say("other_rows", table=table, rows=made.probe.rows))

    def _model_time(self, model: SavedModel, name: str) -> Wanted:
        assert model.baseline
        times = model.baseline.time
        # A published model's few times say nothing of how long its patients were followed.
        span = (0, times[-1]) if len(times) > 20 else None
        return Wanted(name, unit=model.time_unit, range=span, known_as=model.time or "")

    def _match_time(self, model: SavedModel, column: Column) -> None:
        """The results keep the data's unit, so it is the model's times that are converted."""
        assert model.baseline
        stated = self.bound.options.get("time_unit")
        matcher = self._matcher(self._model_time(model, column.name))
        if matcher.match.column or matcher.match.expression:
            raise Refusal.of(say, "time_is_role", key=f"matching.{column.name}")
        described = column.model_copy(update={"unit": stated or column.unit})
        times = matcher.settled(described).times or 1
        if times != 1:
            model.baseline.time = [float(f"{each / times:.12g}") for each in model.baseline.time]
            unit = unit_after(model.time_unit, times) or stated or time_unit_of(column.unit)
            self.model = SavedModel(**model.model_dump() | {"time_unit": unit})
            self.told.append(say("time_converted", times=f"{times:.6g}", column=column.name))

    def _tell(self, wanted: Wanted, match: Match) -> None:
        source = self.stated[wanted.name].expression or str(match.column)
        slots = {"place": self.place, "name": wanted.label or wanted.name, "source": source}
        labels = {each.code: each.label for each in wanted.levels}
        if match.at and match.into:
            how = intervals(source, match.at, [labels[x] for x in match.into], match.closed)
            self.told.append(say("grouped", how=how, **slots))
        elif match.times not in (None, 1):
            self.told.append(say("multiplied", times=f"{match.times:.6g}", **slots))
        elif source != wanted.name:
            self.told.append(say("taken", **slots))
        changes = [
            say("counted_as", old=old, new=labels[new], **slots)
            if new
            else say("left_out", old=old, **slots)
            for old, new in (match.levels or {}).items()
            if old != new
        ]
        if changes:
            self.told.append(say("recoded", place=self.place, changes=listed(changes, MOST_SHOWN)))


def ask_about(profile: Profile, read: set[str]) -> None:
    """Trouble in a column that the analysis does not read blocks nothing."""
    for column in profile.columns:
        if column.questions and column.name in read:
            raise NeedsAnswer(column.questions[0])


def _terms_of(model: SavedModel) -> list[Wanted]:
    return [
        Wanted(
            term.name,
            term.label,
            term.unit,
            [
                Level(code=x, label=(term.labels or {}).get(x, x), count=0)
                for x in term.levels or {}
            ],
            range=term.range,
        )
        for term in model.terms
    ]


def _like(column: Column) -> Wanted:
    wanted = Wanted(column.name, column.label, column.unit)
    if column.kind == "category":
        wanted.levels = column.levels
    elif found := column.summary:
        wanted.quartiles, wanted.range = (found.q1, found.q3), (found.min, found.max)
    return wanted
