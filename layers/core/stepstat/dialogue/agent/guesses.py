"""The choices in a model's spec that can turn a result over.

An event stands only if the code book or the user's words state it, or the user confirms it. A
reference or an order of arms may also rest on a quote, and the card then spells it out.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from stepstat.data.coded import looks_like_codes
from stepstat.data.expression import columns_in
from stepstat.data.levels import aliases_of, find_level
from stepstat.data.naming import names_of, with_exact_names
from stepstat.data.tokens import tokenize
from stepstat.dialogue.agent.work import Mistake
from stepstat.dialogue.cues import has_cue
from stepstat.dialogue.pico import is_category
from stepstat.dialogue.tools.asking import ask_user
from stepstat.dialogue.turn import Turn
from stepstat.methods import registry
from stepstat.methods.binding import names_in
from stepstat.methods.conventions import folded, usual_event, usual_reference
from stepstat.methods.declaration import MethodOption
from stepstat.methods.levels import shown
from stepstat.schema.card import Card, Option
from stepstat.schema.code_book import level_text
from stepstat.schema.errors import Refusal
from stepstat.schema.plan import WRITTEN
from stepstat.schema.profile import Column, Level
from stepstat.schema.text import Phrasebook, Text, listed

say = Phrasebook(__file__)

Raw = dict[str, Any]

# The plain ways to say that level A is the {role}. Any other wording gets a card.
_IS = (
    r"(?<![\w-])(?:the )?(?:{role})(?: level| group)? ?(?:is|=|:) ?{a}(?! ?(?:or|and|/|[-,] ?\d))",
    r"(?<!not )(?<!or )(?<!and ){a} (?:is|as|=|means) (?:the |an? )?"
    r"(?:{role})(?![\w-])(?! ?(?:free|did|was))",
    r"(?<![无非])(?:{role})(?:水平|组)? ?[为是=] ?{a}(?! ?[或和、])",
    r"(?<![或和、非]){a}组? ?(?:作为|为|是|表示) ?(?:{role})(?!未)",
)  # fmt: skip
_ROLES = {
    "event": "event|事件",
    "positive": "positive|阳性",
    "censored": "censored|censoring|删失",
    "reference": "reference|baseline|参照|对照|参考",
}
_AGAINST = r"{a} ?(?:vs\.?|versus|against|compared (?:with|to)|对比) ?{b}"


@dataclass(frozen=True)
class Guesses:
    turn: Turn
    words: str
    """The user's."""
    quotes: dict[str, str]
    by_column: bool
    """Several specs share the turn's cards, so each card's key names its column."""

    def settled(self, spec: Raw, given: set[str]) -> Raw:
        """`spec` has been checked. `given` are the model's keys: the rest were approved before."""
        spec = dict(spec)
        if given & {"filter", "derived"}:
            self._confirm_formulas(spec, given)
        for key, option in registry.declaration_of(spec["method"]).options.items():
            # An event that was approved for one outcome is a guess for the next.
            if given & {key, *option.of} and spec.get(key) is not None:
                spec[key] = self._option(spec, key, option)
            elif option.type == "event":
                spec[key] = self._stated(spec, key, option) or spec.get(key)
        if coded := _coded(self.turn, spec, given):
            spec["categorical"] = list(dict.fromkeys([*spec.get("categorical", []), *coded]))
        if "reference" in given and "reference" in spec:
            chosen = spec["reference"].items()
            spec["reference"] = {name: self._reference(name, level) for name, level in chosen}
        if spec["method"] == WRITTEN and "steps" in given:
            inner = replace(self, by_column=True)
            spec["steps"] = [
                each | {"spec": inner.settled(own, set(own))} if (own := each.get("spec")) else each
                for each in spec.get("steps", [])
            ]
        return {key: value for key, value in spec.items() if value is not None}

    def _option(self, spec: Raw, key: str, option: MethodOption) -> Any:
        turn, value, name = self.turn, spec[key], _column_of(spec, option)
        column = None if name in spec.get("derived", {}) else turn.column(name)
        card_key = f"{key}:{name}" if self.by_column else key
        if option.type in ("event", "level"):
            return self._event(column, key, option, str(level_text(value)), card_key)
        if option.type == "levels":
            return self._levels(column, key, option, [str(level_text(each)) for each in value])
        if key == "direction" and value != option.default:
            return self._direction(spec, option, value)
        if key == "scores" and value != sorted(value):
            _confirm(turn, f"confirm:{key}:{name}", option.label, listed(value))
        return value

    def _direction(self, spec: Raw, option: MethodOption, guess: str) -> str:
        """It stands where the quoted words are the declaration's for it, and for no other."""
        quote = folded(self.quotes.get("direction", ""))
        variants = registry.declaration_of(spec["method"]).asked.variants
        own = (each for each in variants if each.key == "direction")
        said = [e for e in own if any(folded(words) in quote for words in e.words)]
        # "Lower values are better" has the words for a marker that is lower in the ill.
        is_turned = has_cue(quote, "favourable") and not any(
            has_cue(words, "favourable") for each in said for words in each.words
        )
        if {each.value for each in said} == {guess} and not is_turned:
            return guess
        names = _names(spec.get("predictors") or spec.get("test") or spec.get("outcome"))
        card = Card(
            key=f"direction:{','.join(names)}"[:200] if self.by_column else "direction",
            question=say("guess_choice", what=option.label, column=listed(names)),
            context=say("guess_matters"),
            options=[Option(id=each, label=say(f"value_{each}")) for each in option.choices],
        )
        return ask_user(self.turn, card)[0]

    def _stated(self, spec: Raw, key: str, option: MethodOption) -> str | None:
        """The event that the user stated and the model passed over."""
        column = self.turn.column(_column_of(spec, option))
        stated = [e for e in column.levels if _states(self.words, key, e)] if column else []
        return stated[0].code if len(stated) == 1 else None

    def _event(
        self, column: Column | None, key: str, option: MethodOption, given: str, card_key: str
    ) -> str | None:
        if not column or not column.levels:
            # A derived condition, whose 1 is its truth.
            if given.casefold() not in ("1", "true"):
                _confirm(self.turn, f"confirm:{card_key}", option.label, given)
            return given
        level = level_of(column, given)
        stated = [each for each in column.levels if _states(self.words, key, each)]
        if level and level in stated:
            return level.code
        if option.type == "event" and level and level == usual_event(column) and not stated:
            # The planner takes it, or asks where the column's name raises a doubt.
            return None if option.required or len(column.levels) == 2 else level.code
        question = say("guess_level", what=option.label, column=column.name)
        return _choose(self.turn, card_key, question, column.levels)

    def _levels(
        self, column: Column | None, key: str, option: MethodOption, given: list[str]
    ) -> list[str]:
        levels = [level for each in given if column and (level := level_of(column, each))]
        if column and len(levels) == len(given) == 2 and option.contrast:
            reference = self._reference_among(column, levels, levels[1], key)
            return [each.code for each in sorted(levels, key=lambda each: each == reference)]
        return given

    def _reference(self, name: str, given: Any) -> str:
        column, text = self.turn.column(name), str(level_text(given))
        if not column or not (level := level_of(column, text)):
            return text
        return self._reference_among(column, column.levels, level, "reference").code

    def _reference_among(
        self, column: Column, levels: list[Level], guess: Level, key: str
    ) -> Level:
        stated = [
            level
            for level in levels
            if _states(self.words, "reference", level)
            or any(_found(_AGAINST, self.words, other, level) for other in levels if other != level)
        ]
        if stated and guess not in stated:
            raise Mistake(
                f"The user's words make another level of {column.name} the reference. In `levels`"
                " the reference goes last."
            )
        usual = usual_reference(column, [each for each in column.levels if each in levels])
        is_quoted = bool(self.quotes.get(key)) and _is_worded(guess)
        if stated or guess == usual or is_quoted:
            return guess
        question = say("guess_reference", column=column.name)
        code = _choose(self.turn, f"reference:{column.name}", question, levels)
        return next(each for each in levels if each.code == code)

    def _confirm_formulas(self, spec: Raw, given: set[str]) -> None:
        """`status == 1` as an outcome is an event in disguise, and `sex == 1` a guess at a code."""
        turn = self.turn
        formulas = {"filter": spec.get("filter")} if "filter" in given else {}
        formulas |= spec.get("derived", {}) if "derived" in given else {}
        inner = [each.get("spec") or {} for each in spec.get("steps") or []]
        outcomes = {name for each in (spec, *inner) for name in _names(each.get("outcome"))}
        for name, formula in formulas.items():
            exact = with_exact_names(formula or "0", names_of(turn.profile.columns))
            coded = [e for e in map(turn.column, columns_in(exact)) if e and is_category(e)]
            if not formula or not coded or folded(formula) in folded(self.words):
                continue
            named = [
                (each, level)
                for token in tokenize(exact)
                for each in coded
                if (level := level_of(each, token.text))
            ]
            is_plain = all(
                _is_worded(level)
                or _found("{a}", self.words, level)
                or (usual_event(each) and _is_named(each, self.words))
                for each, level in named
            )
            if name in outcomes or not is_plain:
                what = say("guess_rows") if name == "filter" else Text.of(name)
                _confirm(turn, f"formula:{name}:{folded(formula)}"[:200], what, formula)


def _is_named(column: Column, words: str) -> bool:
    """`smoke == 1` plainly means "smokers", but `sex == 1` need not mean "women"."""
    return any(folded(title) in folded(words) for title in column.titles)


def _is_worded(level: Level) -> bool:
    """A card can then say in words what a bare code would hide."""
    return bool(re.search(r"[^\W\d]", level.label))


def _coded(turn: Turn, spec: Raw, given: set[str]) -> list[str]:
    """Codes are a category in any question, whether or not the model thought to say so."""
    declaration = registry.declaration_of(spec["method"])
    as_numbers = {
        name
        for key, option in declaration.options.items()
        if option.by_term == "number" and key in spec
        for name in names_in(option, spec[key])
    }
    return [
        name
        for key, role in declaration.roles.items()
        if role.use == "any" and not role.within and key in given and spec.get(key)
        for name in names_in(role, spec[key])
        if name not in as_numbers and name not in spec.get("derived", {})
        if (column := turn.column(name)) and looks_like_codes(column)
        # A 0/1 term gives the same model either way.
        if not (role.term and [level.code for level in column.levels] == ["0", "1"])
    ]


def _column_of(spec: Raw, option: MethodOption) -> str:
    return next((each for role in option.of for each in _names(spec.get(role))), "")


def _confirm(turn: Turn, key: str, what: Text, value: Text | str) -> None:
    options = [Option(id=each, label=say(f"guess_{each}")) for each in ("yes", "no")]
    card = Card(key=key, question=say("guess_confirm", what=what, value=value), options=options)
    if ask_user(turn, card) != ["yes"]:
        raise Refusal.of(say, "guess_refused", what=what)


def _choose(turn: Turn, key: str, question: Text, levels: Iterable[Level]) -> str:
    options = [Option(id=each.code, label=Text.of(shown(each))) for each in levels]
    card = Card(key=key, question=question, context=say("guess_matters"), options=options)
    return ask_user(turn, card)[0]


def _states(text: str, key: str, level: Level) -> bool:
    role = _ROLES.get(key)
    return bool(role) and any(
        _found(each.replace("{role}", role or ""), text, level) for each in _IS
    )


def _found(pattern: str, text: str, a: Level, b: Level | None = None) -> bool:
    for slot, level in (("{a}", a), ("{b}", b or a)):
        either = "|".join(map(re.escape, {*level.names, level.code}))
        whole = rf"(?<![A-Za-z0-9.-])[\"'“]?(?:{either})[\"'”]?(?![A-Za-z0-9]|\.\d)"
        pattern = pattern.replace(slot, whole)
    return bool(re.search(pattern, " ".join(text.split()), re.IGNORECASE))


def level_of(column: Column, name: str) -> Level | None:
    labels = {level.code: level.label for level in column.levels}
    code = find_level(name, labels, aliases_of(column.levels))
    return next((level for level in column.levels if level.code == code), None)


def _names(value: Any) -> list[str]:
    return [value] if isinstance(value, str) else list(value or [])
