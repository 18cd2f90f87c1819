"""Settles the event, the levels compared and the reference levels, or asks."""

from stepstat.data.levels import aliases_of, find_level, same_as
from stepstat.data.vocabulary import says_no_answer
from stepstat.methods.bound import Bound
from stepstat.methods.conventions import may_be_reversed, safe_event, stated_event, usual_reference
from stepstat.methods.declaration import MethodOption
from stepstat.schema import card
from stepstat.schema.errors import NeedsAnswer, Refusal, about
from stepstat.schema.plan import Note, PlanColumn
from stepstat.schema.probe import Probe
from stepstat.schema.profile import Column, ColumnProfile, Level
from stepstat.schema.saved_model import has_saved_model
from stepstat.schema.text import Phrasebook, Text, listed

say = Phrasebook(__file__)
ask = Phrasebook(__file__, "levels.yaml")


def settle_levels(
    bound: Bound, columns: dict[str, PlanColumn], probe: Probe, answers: card.Answers
) -> list[Note]:
    """Leaves codes, not labels, in `bound.options` and in each column's `reference`."""
    notes = _settle_references(bound, columns)
    for key, option in bound.declaration.options.items():
        names = next((bound.columns[role] for role in option.of if role in bound.columns), None)
        if names is None or option.type not in ("event", "level", "levels"):
            continue
        if not bound.applies(key):
            continue
        column = _merged([columns[name] for name in names])
        if column.kind != "category":
            if key in bound.options:
                raise Refusal.of(say, "option_needs_category", key=key, column=column.name)
            continue
        if option.type == "levels":
            if key in bound.options and not option.contrast:
                columns[names[0]].ordered = True
            with about(key):
                chosen = _levels(bound, key, option, columns[names[0]])
            bound.options[key] = [level.code for level in chosen]
            message = say("levels_compared", column=column.name, levels=listed(map(shown, chosen)))
        elif level := _level(bound, key, option, column, probe, answers):
            bound.options[key] = level.code
            if _stated(bound, option) not in (None, level.code) and key not in answers:
                differs = ask("event_differs", column=column.name, level=shown(level))
                notes.append(Note(kind="warning", code="event_differs", message=differs))
            if option.type == "event":
                _ask_about_non_events(bound, column, level)
            phrase = "event_is" if key == "event" else "level_is"
            message = say(phrase, what=option.label, column=column.name, level=shown(level))
        else:
            continue
        notes.append(Note(kind="decision", code=key, message=message))
    return notes


def shown(level: Level) -> str:
    return level.label if level.label == level.code else f"{level.label} ({level.code})"


def level_named(column: Column, name: str) -> Level:
    labels = {level.code: level.label for level in column.levels}
    code = find_level(name, labels, aliases_of(column.levels))
    if code is None and labels == {"0": "0", "1": "1"}:
        # A derived condition is stored as 0 and 1.
        code = {"false": "0", "true": "1"}.get(name.casefold())
    if code is not None:
        return next(level for level in column.levels if level.code == code)
    levels = listed(map(shown, column.levels))
    raise Refusal.of(say, "no_such_level", level=name, column=column.name, levels=levels)


def _ask_about_non_events(bound: Bound, column: Column, event: Level) -> None:
    """Every other level counts as a non-event, which a patient who was lost is not."""
    source = bound.known.get(column.name)
    # A method of competing risks expects a third level.
    competes = "censored" in bound.declaration.options and len(column.levels) <= 3
    if not isinstance(source, ColumnProfile) or competes:
        return
    explained = {event.code}
    if censored := bound.options.get("censored"):
        # The other levels are then competing events, however rare, unless they say otherwise.
        explained |= {each.code for each in column.levels if not says_no_answer(each.label)}
        with about("censored"):
            explained.add(level_named(column, censored).code)
    for level in column.levels:
        if level.code in source.doubtful_levels and level.code not in explained:
            slots = {"column": column.name, "level": shown(level), "event": shown(event)}
            options = {"missing": "unknown", "keep": "other", same_as(event.code): "event"}
            raise NeedsAnswer(
                card.Card(
                    key=source.key_about(level.code),
                    question=ask("level_means", count=level.count, **slots),
                    options=[
                        card.Option(id=id, label=ask(f"level_means_{meaning}", **slots))
                        for id, meaning in options.items()
                    ],
                )
            )


def _merged(columns: list[PlanColumn]) -> Column:
    """Paired columns share one set of levels."""
    levels = {level.code: level for column in reversed(columns) for level in column.levels}
    names = ", ".join(column.name for column in columns)
    return (
        columns[0]
        if len(columns) == 1
        else columns[0].model_copy(update={"name": names, "levels": list(levels.values())})
    )


def _settle_references(bound: Bound, columns: dict[str, PlanColumn]) -> list[Note]:
    categories, numbers = [], []
    settled: set[str] = set()
    for role, names in bound.columns.items():
        if not bound.declaration.roles[role].reference:
            continue
        for column in (columns[name] for name in names if name not in settled):
            settled.add(column.name)
            if column.kind == "category" and column.levels:
                given = bound.spec.reference.get(column.name)
                level = usual_reference(bound.known.get(column.name), column.levels)
                with about(f"reference.{column.name}"):
                    level = level_named(column, given) if given else level
                column.reference = level.code
                if role != "group":
                    bound.spec.reference[column.name] = level.code
                    categories.append(say("with_reference", column=column.name, level=shown(level)))
            elif column.kind == "number" and column.name not in bound.options.get("quantiles", {}):
                numbers.append(Text.of(column.name))
    return [
        Note(kind="decision", code=code, message=say(code, columns=listed(each, most=200)))
        for code, each in (("as_categories", categories), ("as_numbers", numbers))
        if each
    ]


def _levels(bound: Bound, key: str, option: MethodOption, column: PlanColumn) -> list[Level]:
    if key in bound.options:
        chosen = [level_named(column, name) for name in bound.options[key]]
        if len({level.code for level in chosen}) < len(chosen):
            raise Refusal.of(say, "level_twice", key=key)
    else:
        chosen = sorted(column.levels, key=lambda level: level.code != column.reference)
        if column.name not in bound.spec.reference and (len(chosen) > 2 or not option.contrast):
            chosen = column.levels
        elif option.contrast and len(chosen) == 2:
            chosen.reverse()
    check_level_count(key, option, column.name, [shown(level) for level in chosen])
    codes = [level.code for level in chosen]
    is_contrast = option.contrast and len(codes) == 2
    if is_contrast or column.reference not in codes:
        implied = codes[-1] if is_contrast else codes[0]
        if column.name in bound.spec.reference and column.reference != implied:
            raise Refusal.of(say, "reference_against_levels", column=column.name)
        column.reference = implied
    return chosen


def check_level_count(key: str, option: MethodOption, column: str, levels: list[str]) -> None:
    values = {"key": key, "column": column, "count": len(levels), "levels": listed(levels)}
    if len(levels) < option.least:
        raise Refusal.of(say, "too_few_levels", least=option.least, **values)
    if option.most and len(levels) > option.most:
        raise Refusal.of(say, "too_many_levels", most=option.most, **values)


def _stated(bound: Bound, option: MethodOption) -> str | None:
    """The code book's event, where paired columns do not differ about it."""
    names = next(bound.columns[role] for role in option.of if role in bound.columns)
    events = {stated_event(bound.known.get(name)) for name in names} - {None}
    return events.pop() if option.type == "event" and len(events) == 1 else None


def _level(
    bound: Bound,
    key: str,
    option: MethodOption,
    column: Column,
    probe: Probe,
    answers: card.Answers,
) -> Level | None:
    # Of three or more levels, an optional event would turn the outcome into two.
    stated = _stated(bound, option) if option.required or len(column.levels) <= 2 else None
    modelled = _modelled(bound, column) if key == "event" else None
    chosen = bound.options.get(key) or next(iter(answers.get(key, [])), None)
    if not chosen and modelled and modelled != (stated or _code(safe_event(column.levels))):
        # Either the codes differ here, or the model predicts another event than the usual one.
        raise _asking(key, option, column)
    if given := chosen or stated:
        # No one had the event, so it is no level of the data: "yes" beside a lone "no".
        absent = Level(code=given, label=given, count=0)
        is_absent = len(column.levels) == 1 and safe_event([*column.levels, absent]) is absent
        if is_absent and "time" not in bound.columns:
            return absent
        with about(key):
            return level_named(column, given)
    if option.type == "event":
        level = safe_event(column.levels)
        survival = "time" in bound.columns
        if level and not may_be_reversed(column, level, survival, probe.followed_longest):
            return level
    if not option.required and (option.type == "level" or len(column.levels) != 2):
        return None
    earlier = answers.get(f"{key}:{column.name}") if column.name in bound.known else None
    if level := next((each for each in column.levels if [each.code] == earlier), None):
        return level
    raise _asking(key, option, column)


def _code(level: Level | None) -> str | None:
    return level.code if level else None


def _modelled(bound: Bound, column: Column) -> str | None:
    """The level of this column that a saved model was developed to predict."""
    model = bound.options["model"] if has_saved_model(bound.options) else {}
    codes = (each.code for each in column.levels if model.get("outcome") == column.name)
    return next((code for code in codes if code == model.get("event")), None)


def _asking(key: str, option: MethodOption, column: Column) -> NeedsAnswer:
    is_event = key == "event"
    return NeedsAnswer(
        card.Card(
            key=key,
            question=say(
                "which_event" if is_event else "which_level", column=column.name, what=option.label
            ),
            context=say("event_matters") if is_event else None,
            options=[
                card.Option(
                    id=level.code,
                    label=Text.of(shown(level)),
                    description=say("row_count", count=level.count),
                )
                for level in column.levels
            ],
        )
    )
