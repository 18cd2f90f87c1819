"""Holds one sentence of a model's against the estimates.

Only a clause that says something of this study's data is a claim, and some estimate must confirm
it. Whatever else a sentence says is the model's own advice, which may hold no statistic.
"""

import re
from collections.abc import Collection, Sequence
from math import prod

from stepstat.llm.failure import ModelFailure
from stepstat.methods.transforms import transform_of
from stepstat.report.claims import numbers, words
from stepstat.report.prose.lexicon import is_a
from stepstat.report.prose.names import DEATH, MARK, Name, Names
from stepstat.report.prose.phrasing import say
from stepstat.report.prose.slots import Value
from stepstat.report.prose.wording import Wording
from stepstat.schema.preparing import Cut

FIRST_VALUE = 0xF000
VALUE = re.compile("[\uf000-\uf0ff]")
"""Stands where a value slot was."""
_DIRECTIONS = ("up", "down", "unsigned")
_CLAIMS = (*_DIRECTIONS, "significant", "associated", "no_difference", "trend", "cause")
_SURVIVAL = {"better_survival": " higher ", "worse_survival": " lower "}
_MEASURES = ("or", "hr", "rr", "rd")
_FEW = re.compile("[0-5一二两三四五六七八九十]|zero|one|two|three|four|five|six", re.IGNORECASE)
_OVER = r"(?:older|greater|more|higher)\sthan|over|above|at\sleast|大于|高于|超过|≥"
_UNDER = r"(?:younger|less|lower)\sthan|under|below|at\smost|小于|低于|不足|≤"


def rejection(reason: str) -> ModelFailure:
    return ModelFailure(say(reason), reason)


class Sentence:
    def __init__(
        self, text: str, cited: Sequence[Value], offered: Sequence[Value], names: Names
    ) -> None:
        self._cited, self._offered, self._names = cited, offered, names
        self._meaning: dict[str, Name] = {}
        for kind, way in _SURVIVAL.items():
            text = words(kind).sub(way, text)
        # The variables that a result was adjusted for are not its subject.
        self._text = words("adjusted").sub(" adjusted ", self._marked(text))
        self._text = words("between").sub(r"\1&", self._without_doublings(self._text))
        self._text = words("each_more").sub(" ", self._text)
        self._about = list(cited)
        self._runs: list[Wording | None] = []

    def check(self, supplied: Collection[str]) -> Wording | None:
        """Gives the run whose subset the sentence must open with, since it does not name it."""
        self._check_numbers(supplied)
        for clause, is_asserted in self._clauses():
            if not is_asserted:
                self._check_possibility(clause)
            elif self._is_claim(clause):
                self._confirm(clause)
            elif self._is_unread(clause):
                raise rejection("wrong_direction")
        unnamed = [run for run in self._runs if run]
        if unnamed and len({run and run.subset for run in self._runs}) > 1:
            raise rejection("wrong_subset")
        return unnamed[0] if unnamed else None

    def _marked(self, text: str) -> str:
        """With "> 60" for "older than 60", which is a condition and no direction."""
        marked, found = self._names.marked(text)
        self._meaning |= found
        for sign, before, after in ((">", _OVER, "以上"), ("<", _UNDER, "以下")):
            marked = re.sub(rf"(?i)(?:{before})\s?(?=\.?\d)", f"{sign} ", marked)
            marked = re.sub(rf"([\d.]+\s?\w?){after}", rf"{sign} \1", marked)
        return marked

    def _without_doublings(self, text: str) -> str:
        """A doubling of what a model took the log2 of is that term's unit, and no result."""
        logged = {name for each in self._offered for name in _in_log2(each)}
        marks = "".join(mark for mark, name in self._meaning.items() if name.column in logged)
        if not logged:
            return text
        doubling = words("doubling")
        pattern = doubling.pattern.replace("@", f"[{marks}]" if marks else "(?!)")
        return re.sub(
            pattern, lambda n: " ".join(["", *MARK.findall(n[0]), ""]), text, flags=doubling.flags
        )

    def _named(self, text: str) -> set[Name]:
        return {self._meaning[mark] for mark in MARK.findall(text)}

    def _check_numbers(self, supplied: Collection[str]) -> None:
        """A number that the user gave, or a small count, may be repeated but not as a statistic."""
        text, quantity = self._text, words("quantity")
        for found in reversed(numbers(text)):
            before, number = text[: found.start()], found[0].lower()
            # "A ratio of 1" is how a measure is explained.
            link = "is|=" if number in ("0", "1", "one", "一", "两") else "is|=|of|是"
            is_value = re.search(
                rf"(?:{quantity.pattern})\s?(?:{link})\s?$", before, quantity.flags
            )
            is_share = "%" in found[0] and (MARK.search(text) or _has(text, *_DIRECTIONS))
            if is_value or is_share or not (number in supplied or _FEW.fullmatch(number)):
                raise rejection("own_number")
            text = f"{before}@{text[found.end() :]}"
        if _has(text, "statistic"):
            raise rejection("own_number")

    def _clauses(self) -> list[tuple[str, bool]]:
        """Each with whether it is asserted. Words that claim nothing join the claim beside them."""
        clauses: list[tuple[str, bool]] = []
        for part in words("stop").split(self._text):
            joined, waiting = list[str](), ""
            for whole in words("pause").split(part):
                is_bare = not (VALUE.search(whole) or _has(whole, *_CLAIMS, "negation"))
                if joined and is_bare and _has(whole, "instruction"):
                    continue
                piece = words("supposed").split(whole)[0]
                sure = words("hedge").split(piece)[0]
                if sure != whole and not _has(sure, *_CLAIMS):
                    clauses.append((waiting + piece, False))
                    piece, waiting = "".join(VALUE.findall(whole)), ""
                waiting += piece + ","
                is_first_value = joined and VALUE.search(piece) and not VALUE.search(joined[-1])
                if _has(piece, *_CLAIMS) or (VALUE.search(piece) and not is_first_value):
                    joined, waiting = [*joined, waiting], ""
                elif is_first_value:
                    joined[-1], waiting = joined[-1] + waiting, ""
            last = joined.pop() if joined else ""
            clauses += [(each, True) for each in [*joined, last + waiting]]
        return clauses

    def _is_claim(self, clause: str) -> bool:
        named = self._named(clause)
        is_doubted = any(each.run.disagreements() for each in self._offered)
        if is_doubted and _has(clause, "agreement") and not _has(clause, "negation"):
            raise rejection("said_agreement")
        # However it is put, this denies an association.
        is_denial = _has(clause, "negation") and not _has(clause, *_CLAIMS, "handled")
        if is_denial and any(self._relates(clause, each) for each in self._offered):
            raise rejection("said_no_difference")
        if VALUE.search(clause) or not _has(clause, *_CLAIMS):
            return bool(VALUE.search(clause))
        if self._runs or len(named) > 1 or any(name.level for name in named):
            return True
        rest = words("age_group").sub(" ", clause)
        if not (named or _has(rest, *_CLAIMS, "quantity", "reported")):
            return False
        # "The larger it is, the more they differ" explains a measure.
        if not named and _has(clause, "rule"):
            return False
        is_reported = _has(clause, "reported")
        if _has(clause, *_CLAIMS[len(_DIRECTIONS) :]):
            estimates = [each.effect.estimate for each in self._offered]
            studied = {name for of in estimates for name in (of.exposure, of.outcome)}
            return is_reported or any(name.column in studied for name in named)
        return is_reported and bool(named or _has(clause, "people", "quantity"))

    def _is_unread(self, clause: str) -> bool:
        """It states something of an arm, or of an exposure and its outcome, in unknown words.

        No list holds every way to claim a result, so it is the other statements that are listed.
        """
        # A title or an option has no full stop, and a question states nothing.
        if not re.search(r"[.!。][\s\"”)]*$", self._text) or _has(clause, "design", "handled"):
            return False
        arms = {name.column for name in self._named(clause) if name.level}
        return any(
            each.effect.estimate.exposure in arms or self._relates(clause, each)
            for each in self._offered
        )

    def _relates(self, clause: str, value: Value) -> bool:
        columns = {name.column for name in self._named(clause)}
        return value.effect.estimate.exposure in columns and bool(self._outcome(clause, value))

    def _confirm(self, clause: str) -> None:
        for kind in ("no_difference", "trend"):
            if _has(clause, kind):
                raise rejection(f"said_{kind}")
        cited = [self._cited[ord(mark) - FIRST_VALUE] for mark in VALUE.findall(clause)]
        columns = {name.column for name in self._named(clause)}
        named = [each for each in self._offered if each.effect.estimate.exposure in columns]
        subjects = cited or named or self._about or self._offered
        scoped = [(each, *found) for each in subjects if (found := self._within(clause, each))]
        if subjects and len(scoped) < max(1, len(cited)):
            raise rejection("wrong_subset")
        # With no subset named, a claim is about everyone, if any analysis was.
        scoped = [each for each in scoped if cited or each[2]] or scoped
        exposures = {each.effect.estimate.exposure for each, _, _ in scoped}
        fitting = [each for each in scoped if self._fits(each[1], each[0], exposures)]
        left = exposures - {each.effect.estimate.exposure for each, _, _ in fitting}
        mentioned = [self._meaning[mark].column for mark in MARK.findall(clause)]
        order = [*dict.fromkeys(each for each in mentioned if each in exposures)]
        if len(order) > 1 and cited and order != [e.effect.estimate.exposure for e in cited]:
            raise rejection("wrong_result")
        if not fitting or len(fitting) < len(cited) or (named and left):
            raise rejection("wrong_result")
        for value, rest, is_named in fitting:
            self._holds(rest, value, any(each.effect.measure for each, _, _ in fitting))
            self._runs.append(None if is_named else value.run)
        self._about = [each for each, _, _ in fitting]

    def _within(self, clause: str, value: Value) -> tuple[str, bool] | None:
        """The clause less its scope, and whether that was the estimate's. None for another."""
        of, subset = value.effect.estimate, value.run.subset
        own = self._marked(subset.name) if subset else ""
        if own and own in clause:
            clause, own = clause.replace(own, " "), ""
        for scope in words("scope").findall(clause):
            if {name.column for name in self._named(scope)} & {of.exposure, of.outcome}:
                continue
            if own and any(self._limits(own)) and self._limits(scope) == self._limits(own):
                own = ""
            elif own or words("everyone").sub("", words("people").sub("", scope)).strip():
                return None
            clause = clause.replace(scope, " ")
        return clause, not own

    def _limits(self, scope: str) -> tuple[list[str], set[Name]]:
        return re.findall(r"[<>]|\d+\.?\d*", scope), {e for e in self._named(scope) if e.level}

    def _fits(self, clause: str, value: Value, exposures: set[str | None]) -> bool:
        """Whether all that the clause names is this estimate's."""
        of, named = value.effect.estimate, self._named(clause)
        others = {name.column for name in named} - exposures - {of.outcome, of.versus}
        others -= _cut_from(value)
        levels = {name.level for name in named if name.column == of.exposure and name.level}
        events = {name.level for name in named if name.column == of.outcome and name.level}
        measures = {each for each in _MEASURES if _has(clause, f"quantity_{each}")}
        needs_outcome = _has(clause, "associated", "cause") or "difference in" in clause
        own = {found[0] for found in numbers(f"{of.per} {of.at}")}
        return (
            not others
            and (of.level is None or levels <= {of.level, of.reference})
            and (of.event is None or events <= {of.event, _opposite(value)})
            and (not measures or (of.measure or "")[-2:] in measures)
            and not _has(clause, "crude" if of.adjustment else "adjusted")
            and (not needs_outcome or self._outcome(clause, value) != 0)
            and all(_FEW.fullmatch(found[0]) or found[0] in own for found in numbers(clause))
        )

    def _holds(self, clause: str, value: Value, has_measure: bool) -> None:
        effect, denials = value.effect, len(words("negation").findall(clause))
        # It relates the outcome to something, in words that cannot be checked.
        if self._outcome(clause, value) and not _has(clause, *_CLAIMS):
            raise rejection("wrong_direction")
        if _has(clause, "cause") and not _is_randomised(value):
            raise rejection("said_cause")
        is_clear = bool(effect.direction) if effect.measure else effect.significant
        is_judged = _has(clause, "significant", "associated", "cause")
        if is_judged and (denials != (not is_clear) or (effect.measure and effect.is_doubtful)):
            raise rejection("wrong_significance")
        is_denied = denials and _has(clause, "significant")
        # A test has no direction, so the estimate beside it answers for that.
        answers = (
            _has(clause, *_DIRECTIONS) and not is_denied and (effect.measure or not has_measure)
        )
        if answers and (denials or self._sign(clause, value) * effect.direction != 1):
            raise rejection("wrong_direction")

    def _check_possibility(self, clause: str) -> None:
        signs = [(self._sign(clause, each), each.effect.direction) for each in self._offered]
        agreed = [said == found for said, found in signs if said]
        if agreed and not any(agreed) and not _has(clause, "negation"):
            raise rejection("wrong_direction")

    def _sign(self, clause: str, value: Value) -> int:
        """Which way the clause says that the estimate goes. 0 if it does not say."""
        of, against = value.effect.estimate, words("against")
        if of.measure == "hr" and self._outcome(clause, value) == 1:
            clause = self._as_hazard(clause, of.outcome)
        signs = [1] * len(words("up").findall(clause)) + [-1] * len(words("down").findall(clause))
        is_vague = {each.lower() for each in words("unsigned").findall(clause)} - {"than"}
        if not signs or is_vague or not (way := self._outcome(clause, value)):
            return 0
        if of.level is None:
            # "Higher weight went with lower odds" has two signs.
            is_named = Name(of.exposure or "") in self._named(clause)
            return way * prod(signs) if is_named and len(signs) <= 2 else 0
        versus = re.compile(rf"(?:{against.pattern})\s*{MARK.pattern}", against.flags)
        first = self._levels(versus.sub(" ", clause), value)
        second = self._levels("".join(versus.findall(clause)), value)
        if len(set(signs)) == 1 and first == {of.level} and second <= {of.reference}:
            return way * signs[0]
        is_turned = first == {of.reference} and second <= {of.level}
        return -way * signs[0] if len(set(signs)) == 1 and is_turned else 0

    def _as_hazard(self, clause: str, outcome: str | None) -> str:
        """An event that comes sooner has a higher hazard."""
        marks = "".join(mark for mark, name in self._meaning.items() if name.column == outcome)
        for kind, way in (("sooner", "higher"), ("later", "lower")):
            timing = words(kind)
            pattern = timing.pattern.replace("@", f"[{marks}]")
            clause = re.sub(pattern, f" {way} ", clause, flags=timing.flags)
        return clause

    def _levels(self, text: str, value: Value) -> set[str | None]:
        """The yes of a yes-or-no column goes by the column's own name."""
        of = value.effect.estimate
        levels = {name.level for name in self._named(text) if name.column == of.exposure}
        yes = (e for e in (of.level, of.reference) if value.run.naming.answer(of.exposure, e or ""))
        return levels - {None} or ({*yes} if levels else set())

    def _outcome(self, clause: str, value: Value) -> int:
        """1 where the clause names it, and -1 for its opposite, such as survival for death."""
        of, naming = value.effect.estimate, value.run.naming
        is_whole = of.event is None or naming.answer(of.outcome, of.event)
        is_whole = is_whole or naming.event(of.outcome, of.event) == naming.noun(of.outcome)
        names = {Name(of.outcome or "", of.event), Name(of.outcome or "" if is_whole else "")}
        is_survival = naming.event(of.outcome, of.event) in DEATH and _has(clause, "survival")
        if is_survival or Name(of.outcome or "", _opposite(value)) in self._named(clause):
            return 0 if names & self._named(clause) else -1
        # After one claim, "a lower hazard" is of the same outcome.
        is_same = self._runs and _has(clause, "quantity")
        return int(bool(names & self._named(self._text if is_same else clause)))


def _has(text: str, *kinds: str) -> bool:
    return any(words(kind).search(text) for kind in kinds)


def _in_log2(value: Value) -> list[str]:
    """The estimate's term and its source, where the one is the log2 of the other."""
    term = value.effect.estimate.exposure or ""
    found = transform_of(value.run.plan.spec.derived.get(term))
    return [term, found.column] if found and found.function == "log2" else []


def _cut_from(value: Value) -> set[str]:
    """ "The quartiles of FLC" names the groups by the column that they were cut from."""
    steps = [*(e.op for e in value.run.record.profile.preparation), *value.run.plan.spec.prepare]
    exposure = value.effect.estimate.exposure
    return {each.column for each in steps if isinstance(each, Cut) and each.name == exposure}


def _opposite(value: Value) -> str:
    """The other level of an outcome that has two, or else none's code."""
    of = value.effect.estimate
    column = value.run.naming.column(of.outcome)
    others = [each.code for each in column.levels if each.code != of.event] if column else []
    return others[0] if of.event and len(others) == 1 else ""


def _is_randomised(value: Value) -> bool:
    """Of a trial's variables, only the arm is."""
    spec, exposure = value.run.plan.spec, value.effect.estimate.exposure
    if spec.method == "FLOW_TRIAL":
        return exposure == spec.arguments.get("group")
    title = value.run.naming.title(exposure)
    is_arm = is_a("arm", title) or words("allocation").fullmatch(exposure or "")
    is_made = _cut_from(value) or is_a("age", title)
    return value.effect.design == "trial" and bool(is_arm) and not is_made
