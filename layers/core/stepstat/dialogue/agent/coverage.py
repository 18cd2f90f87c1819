"""Finds what a message holds and a proposal does not: columns, conditions, numbers, methods."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from stepstat.data.expression import parse
from stepstat.data.naming import names_of, with_exact_names
from stepstat.data.syntax import Call, Constant, Name, Node
from stepstat.dialogue.agent.guesses import level_of
from stepstat.dialogue.agent.screening import EXPRESSIONS, names_column
from stepstat.dialogue.agent.wording import unserved
from stepstat.dialogue.cues import has_cue, language_of
from stepstat.dialogue.question import Mention, accounted, columns_named
from stepstat.dialogue.question.tokens import MOST_ATOMS
from stepstat.methods import search
from stepstat.report.claims import normal
from stepstat.schema.code_book import level_text
from stepstat.schema.errors import Refusal
from stepstat.schema.plan import WRITTEN, Plan
from stepstat.schema.profile import Profile

_NUMBER = re.compile(r"(?<![A-Za-z_\d.])\d+(?:\.\d+)?")
_QUANTITY = re.compile(
    r"(?<![A-Za-z_\d.])((?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?)"
    r"(?:[ -]?(%|(?:hour|day|week|month|year)s?|个?[天日周月年]|小时))?"
)
# Numbers that name or count things, and ask for nothing.
_NAMING = re.compile(
    r"(?:table|model|figure|fig\.|analysis|step|type|表|模型|图|第) ?\d+(?:(?:, ?| and |、|-)\d\b)*"
    r"|95 ?%|(?<!\S)\(?\d\d?\)|^\s*\d\d?[.、](?!\d)|\d ?[x×] ?\d|[A-Za-z]-\d+"
    r"|\d+ ?(?:groups|arms|models|analyses|tables|files|个?(?:组|模型|分析|文件))"
    r"|\b1 ?(?:sd|iqr|standard deviation|unit)|1 ?个?(?:标准差|单位)",
    re.IGNORECASE | re.MULTILINE,
)
_SIDES = {"<": "below", "<=": "below", ">": "above", ">=": "above", "==": "is", "%in%": "is"}
_OPPOSITE = {"below": "above", "above": "below", "is": "not", "not": "is"}
# A spec takes a time in the unit of the follow-up, and a percentage as a share.
_DAYS = (1, 7, 30, 30.4375, 365, 365.25)
_TIME_SCALES = {one / other for one in _DAYS for other in _DAYS} | {24, 1 / 24}


class Comparison(NamedTuple):
    column: str
    side: str
    value: str
    """A level's code, or a number."""
    takes_edge: bool | None = None
    """Whether a row at the limit itself meets it."""
    is_optional: bool = False
    """A row can meet the whole condition without it, as in `a | b`."""


def left_out(text: str, profile: Profile, proposal: list[Any]) -> list[str]:
    # The reader gives up on a long message, which would then pass unchecked.
    pieces = re.findall(rf"(?s).{{1,{MOST_ATOMS - 1}}}(?:$|[。；\n]|[.;] )|.{{{MOST_ATOMS}}}", text)
    missed = (each for piece in pieces for each in _left_out(piece, profile, proposal))
    return list(dict.fromkeys(missed))


def _left_out(text: str, profile: Profile, proposal: list[Any]) -> list[str]:
    held = _Held.of(proposal, profile)
    held.has_choice = has_cue(text, "either")
    # "Leave out the smokers" names the rows that go, and a filter those that stay.
    may_turn = has_cue(text, "leaving_out")
    mentions = [each for each in accounted(text, profile) if each.kind != "number"]
    missed = [each.text for each in mentions if not held.has(each, may_turn)]
    keys = {key for each in _dicts(proposal) for key, value in each.items() if value}
    asked = unserved(text, profile, [e for e in _dicts(proposal) if "method" in e], keys)
    # "Sensitivity" may be the analysis's role.
    missed += [each for each in asked if each.lower() not in held.settings]
    lacking = search.lacking(text)
    if lacking and WRITTEN not in held.settings:
        missed.append(lacking.name.to(language_of(text, "en")))
    rest = normal(text)
    for each in mentions:
        rest = re.sub(rf"(?<![\d.]){re.escape(normal(each.text))}(?!\.?\d)", " ", rest)
    for found in _QUANTITY.finditer(_NAMING.sub(" ", rest)):
        number = float(found[1].replace(",", ""))
        if number != profile.rows and not held.has_number(number, found[2] or ""):
            missed.append(found[0])
    return missed


def rows_left_out(text: str, profile: Profile, proposal: list[Any]) -> list[str]:
    """Only the conditions, for a reply that gives results: it need not use every column."""
    held = _Held.of(proposal, profile)
    mentions, may_turn = accounted(text, profile), has_cue(text, "leaving_out")
    kinds = ("condition", "level") if has_cue(text, "whom") else ("condition",)
    asked = (each for each in mentions if each.kind in kinds)
    return [each.text for each in asked if not held.has(each, may_turn)]


def parts_of(plan: Plan) -> list[Any]:
    """What a plan holds. A step that only checks the main one is not the method asked for."""
    spec = plan.spec.model_dump(exclude_defaults=True)
    steps = [step for step in plan.analyses if not step.sensitivity]
    own = [spec | {"method": step.tool_code} for step in steps]
    return [spec, *own, [role.columns for role in plan.roles]]


@dataclass
class _Held:
    profile: Profile
    text: str
    """Every name and value."""
    settings: set[str]
    """The values outside its expressions."""
    kept: list[Comparison]
    """What the rows that stay must meet."""
    others: list[Comparison]
    has_choice: bool = False
    """The message has an "or"."""

    @classmethod
    def of(cls, proposal: list[Any], profile: Profile) -> "_Held":
        held, texts = cls(profile, "", set(), [], []), []
        for key, value in _leaves(proposal):
            texts.append(value)
            if key in ("filter", "exclude"):
                held.kept += _comparisons(value, profile, key == "exclude")
            elif key in (*EXPRESSIONS, "derived"):
                held.others += _comparisons(value, profile)
            else:
                held.settings.add(value)
        held.text = "\n".join(texts)
        for step in reversed(profile.preparation):
            if step.op.op == "exclude":
                held.kept += _comparisons(step.op.where, profile, True)
            elif any(names_column(held.text, name) for name in step.makes):
                own = [value for _, value in _leaves(step.op.model_dump(exclude_defaults=True))]
                held.text += "\n" + "\n".join(own)
                held.settings.update(own)
                held.others += _comparisons(getattr(step.op, "expression", "0"), profile)
        return held

    def has(self, mention: Mention, may_turn: bool) -> bool:
        # For "the log of bili", the reader names a column that it would make.
        is_real = any(each.name == mention.column for each in self.profile.columns)
        names = [mention.column or ""] if is_real else columns_named(mention.text, self.profile)
        if not all(map(self._has_column, names)):
            return False
        if mention.kind == "condition":
            wanted = _comparisons(str(mention.value), self.profile)
            if has_cue(mention.text, "open_edge"):
                wanted = [each._replace(takes_edge=None) for each in wanted]
            return all(self._meets(each, may_turn) for each in wanted)
        if mention.kind == "level" and any(e.column == mention.column for e in self.kept):
            return self._meets(Comparison(mention.column or "", "is", str(mention.value)), may_turn)
        return True

    def _has_column(self, name: str) -> bool:
        titles = next((each.titles for each in self.profile.columns if each.name == name), [name])
        is_kept = any(each.column == name for each in self.kept)
        return is_kept or any(names_column(self.text, title) for title in titles)

    def _meets(self, wanted: Comparison, may_turn: bool) -> bool:
        kept = [each for each in self.kept if each.column == wanted.column]
        if not (may_turn or self.has_choice) and kept and all(e.is_optional for e in kept):
            return False
        if any(_is_same(each, wanted, may_turn) for each in kept):
            return True
        column = next((each for each in self.profile.columns if each.name == wanted.column), None)
        if column and wanted.side in ("is", "not") and kept:
            # It may name the other levels instead.
            named = {side: {e.value for e in kept if e.side == side} for side in ("is", "not")}
            stay = (named["is"] or {each.code for each in column.levels}) - named["not"]
            return may_turn or (wanted.value in stay) == (wanted.side == "is")
        is_used = any((e.column, e.value) == (wanted.column, wanted.value) for e in self.others)
        level = column and level_of(column, wanted.value)
        return is_used or bool(self.settings & {wanted.value, *(level.names if level else [])})

    def has_number(self, number: float, unit: str) -> bool:
        scales = {1.0, 0.01} if unit == "%" else {1.0}
        scales |= _TIME_SCALES if has_cue(unit, "time_unit") else set()
        # "Week 8" may be the column `seizures_wk8`.
        named = (e.name for e in self.profile.columns if names_column(self.text, e.name))
        return any(f"{number:g}" in re.findall(r"\d+", name) for name in named) or any(
            math.isclose(number * scale, float(each), rel_tol=0.002 if scale > 1 else 1e-9)
            for scale in scales
            for each in _NUMBER.findall(self.text)
        )


def _is_same(kept: Comparison, wanted: Comparison, may_turn: bool) -> bool:
    is_turned = kept.side != wanted.side
    edges = (kept.takes_edge, wanted.takes_edge)
    is_at_edge = None in edges or (edges[0] != edges[1]) == is_turned
    return kept.value == wanted.value and (may_turn or not is_turned) and is_at_edge


def _dicts(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _dicts(each)


def _leaves(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    """Each name and value, with the key that it stands under."""
    if isinstance(value, dict):
        for name, each in value.items():
            yield "", name
            is_exclusion = name == "where" and value.get("op") == "exclude"
            yield from _leaves(
                each, "exclude" if is_exclusion else key if key == "derived" else name
            )
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _leaves(each, key)
    elif value is not None:
        yield key, str(level_text(value))


def _comparisons(source: str, profile: Profile, is_denied: bool = False) -> list[Comparison]:
    columns = {each.name: each for each in profile.columns}

    def within(node: Node, is_denied: bool) -> Iterator[Comparison]:
        if not isinstance(node, Call):
            return
        if node.function not in (*_SIDES, "!="):
            is_choice = node.function == ("&" if is_denied else "|")
            is_denied = is_denied != (node.function == "!")
            found = [e for each in node.arguments for e in within(each, is_denied)]
            is_choice &= len({each.column for each in found}) > 1
            yield from (e._replace(is_optional=e.is_optional or is_choice) for e in found)
            return
        (left, *rest), side = node.arguments, _SIDES.get(node.function, "not")
        if rest and isinstance(rest[0], Name):
            left, rest, side = rest[0], [left], side if side in ("is", "not") else _OPPOSITE[side]
        constants = [constant for each in rest for constant in _constants(each)]
        for constant in constants if isinstance(left, Name) else ():
            assert isinstance(left, Name)
            level = left.name in columns and level_of(columns[left.name], constant)
            value = level.code if level else constant
            edge = None if side in ("is", "not") else ("=" in node.function) != is_denied
            yield Comparison(left.name, _OPPOSITE[side] if is_denied else side, value, edge)

    # It may be about another table, or a column that is gone.
    with suppress(Refusal):
        return list(within(parse(with_exact_names(source, names_of(profile.columns))), is_denied))
    return []


def _constants(node: Node) -> Iterator[str]:
    if isinstance(node, Constant):
        yield str(level_text(node.value))
    elif isinstance(node, Call):
        for each in node.arguments:
            yield from _constants(each)
