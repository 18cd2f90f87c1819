"""Mends a spec in silence where the meaning cannot change, and asks where it could."""

from difflib import SequenceMatcher
from typing import Any

from stepstat.dialogue.cohorts import take_cohort_of, with_answers
from stepstat.dialogue.saved_models import with_model
from stepstat.dialogue.tools.asking import options_of
from stepstat.dialogue.turn import Turn
from stepstat.methods import registry
from stepstat.methods.binding import read_spec, with_names
from stepstat.methods.conventions import folded
from stepstat.methods.custom import check_spec
from stepstat.methods.events import with_steps_first
from stepstat.methods.naming import UnknownColumn
from stepstat.schema.card import Card
from stepstat.schema.errors import NeedsAnswer, Refusal
from stepstat.schema.plan import WRITTEN
from stepstat.schema.spec import Spec
from stepstat.schema.text import Phrasebook

say = Phrasebook(__file__)

MOST_REPAIRS = 2
MOST_CHOICES = 8


def mended(turn: Turn, raw: dict[str, Any], ask: bool = True) -> Spec:
    repairs = 0
    while True:
        try:
            raw = with_model(turn, raw)
            spec = with_steps_first(read_spec(raw))
            take_cohort_of(turn, spec)
            check_spec(spec, turn.profile)
        except UnknownColumn as unknown:
            if not ask:
                raise
            raw = _with_chosen_column(turn, raw, unknown)
        except Refusal as refusal:
            respelt = _respelt(raw, refusal.problem.code)
            if respelt == raw or repairs == MOST_REPAIRS:
                raise
            raw, repairs = respelt, repairs + 1
            if turn.first_time(f"repair {repairs}"):
                turn.note("repair", refusal.problem.code)
        else:
            return with_answers(turn, spec)


def _respelt(raw: dict[str, Any], code: str) -> dict[str, Any]:
    if code == "no_such_method":
        codes = {_key(each.code): each.code for each in (*registry.offered(), registry.custom())}
        return raw | {"method": codes.get(_key(raw["method"]), raw["method"])}
    if code == "malformed_key" and isinstance(raw.get("categorical"), str):
        return raw | {"categorical": [raw["categorical"]]}
    keys = {_key(key): value for key, value in raw.items()}
    return keys if len(keys) == len(raw) else raw


def _key(text: str) -> str:
    return "_".join(text.casefold().replace("-", " ").split())


def _with_chosen_column(turn: Turn, raw: dict[str, Any], unknown: UnknownColumn) -> dict[str, Any]:
    card = _card(turn, unknown.column)
    chosen = turn.request.answers.get(card.key)
    if not chosen or turn.column(chosen[0]) is None:
        raise NeedsAnswer(card)
    return _renamed(raw, unknown.column, chosen[0])


def _renamed(raw: dict[str, Any], wrong: str, right: str) -> dict[str, Any]:
    def swap(value: Any) -> Any:
        if isinstance(value, dict):
            return {swap(key): each for key, each in value.items()}
        if isinstance(value, list):
            return [swap(each) for each in value]
        return right if value == wrong else value

    def in_step(step: Any) -> Any:
        # Later steps are not yet checked.
        spec = step.get("spec") if isinstance(step, dict) else None
        if isinstance(spec, dict) and spec.get("method") in list(registry.methods()):
            return step | {"spec": _renamed(spec, wrong, right)}
        return step

    keys = registry.declaration_of(raw["method"]).keys
    renamed = raw | {key: swap(raw[key]) for key in ("categorical", "reference") if key in raw}
    renamed |= {key: with_names(keys[key], raw[key], swap) for key in keys if key in raw}
    if raw["method"] == WRITTEN and isinstance(raw.get("steps"), list):
        renamed["steps"] = [in_step(step) for step in raw["steps"]]
    return renamed


def _card(turn: Turn, name: str) -> Card:
    pico = turn.board.pico or turn.board.inferred
    likely = {pico.outcome, pico.intervention_var} if pico else set()
    words = name.replace("_", " ").split()
    initials = "".join(word[0] for word in words).casefold() if len(words) > 1 else None

    def nearness(column: str) -> float:
        alike = SequenceMatcher(None, folded(name), folded(column)).ratio()
        abbreviated = initials in column.casefold().replace("_", " ").split()
        return alike + abbreviated + 0.3 * (column in likely)

    names = sorted((each.name for each in turn.profile.columns), key=nearness, reverse=True)
    return Card(
        key=f"column:{name}",
        question=say("which_column", name=name),
        options=options_of(names[:MOST_CHOICES]),
        allow_free_text=True,
    )
