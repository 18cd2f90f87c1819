"""Finds the methods, options and roles that a message asks for and a proposal does not have.

The reader's tags and the declarations say what the words mean, so no method is named here.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from stepstat.dialogue.cues import has_cue, language_of
from stepstat.dialogue.question import columns_named, read_question
from stepstat.dialogue.question.message import Message, Token
from stepstat.dialogue.question.reader import parsed
from stepstat.methods import registry
from stepstat.methods.declaration import Phrased
from stepstat.methods.phrasing import Variant
from stepstat.schema.errors import NeedsAnswer, Refusal
from stepstat.schema.plan import WRITTEN
from stepstat.schema.profile import Profile
from stepstat.schema.text import Phrasebook

say = Phrasebook(__file__)

Json = dict[str, Any]

# A word for a part of the design is served by any one of these keys.
_SERVED_BY = {
    "weights": "survey weights approach counts",
    "strata": "strata survey subgroups group filter",
    "cluster": "cluster subject survey strata",
    "interaction": "interaction subgroups between",
    "subgroups": "subgroups interaction filter",
    "person_time": "person_time time",
    "covariates": "predictors models strata adjustment yates continuity design",
    "entry": "entry",
    "random_slope": "random_slope",
    "landmark": "landmark",
}
_MEASURES = "odds hazard rate_ratio risk_ratio ranked"
# Where words that name no column or level pick rows, such as "in the elderly".
_PICKING = (
    "(?:only|exclude|among) (?:to|in|on|for|with|people)* (word) (?=people|EDGE|inside|de people)",
    "(?:in|for) (word) people",
    "(?:in|for|to|among) people with (word)",
    "(?<!our) (word) de? people de? inside",
)
_PICKED_BY = "filter where levels subgroups"


def unserved(text: str, profile: Profile, specs: list[Json], keys: set[str]) -> list[str]:
    """`specs` are all that name a method, and `keys` all that the proposal sets."""
    if any(each["method"] == WRITTEN for each in specs):
        return []
    proposal, missed = _Proposal(specs, keys), []
    with suppress(NeedsAnswer):
        msg = parsed(text, profile, {})
        asked = (each for each in msg.tokens if not msg.side(each, -1).isa("instead not exclude"))
        missed += [each.text for each in asked if each.text and not proposal.serves(each)]
        if specs and keys.isdisjoint(_PICKED_BY.split()):
            missed += _picking(msg)
    return [*missed, *proposal.miscast(text, profile)]


def _picking(msg: Message) -> Iterator[str]:
    for pattern in _PICKING:
        for match, (word,) in msg.find(pattern):
            if len(word.text) > 1:
                yield msg.quote(match)


@dataclass
class _Proposal:
    specs: list[Json]
    keys: set[str]

    @cached_property
    def methods(self) -> list[tuple[Phrased, Json]]:
        offered = {each.code: each for each in registry.offered()}
        return [(offered[e["method"]], e) for e in self.specs if e["method"] in offered]

    def serves(self, token: Token) -> bool:
        if token.isa("method"):
            return self._has_method(token.value)
        if token.isa("variant"):
            return self._has_variant(token.value)
        if not self.specs:
            return True
        if token.isa("role setting") and token.value in _SERVED_BY:
            return not self.keys.isdisjoint(_SERVED_BY[token.value].split())
        if token.isa(_MEASURES) and (token.tag != "ranked" or has_cue(token.text, "by_ranks")):
            return self._gives(token.tag)
        return True

    def _has_method(self, code: str) -> bool:
        named = next(each for each in registry.offered() if each.code == code)
        for method, spec in self.methods:
            is_kin = code in method.asked.covers or method.code in named.asked.siblings
            # A subgroup analysis is a Cox model only with a follow-up time, and then no other.
            is_alike = ("time" in spec) == ("time" in named.roles) or "time" not in method.roles
            is_either = "time" in named.roles and not named.roles["time"].required
            if method is named or (is_kin and (is_alike or is_either)):
                return True
        return False

    def _has_variant(self, variant: Variant) -> bool:
        chosen = [
            spec.get(variant.key, method.options[variant.key].default)
            for method, spec in self.methods
            if variant.key in method.options
        ]
        # A setting by column may be made by a step of preparation instead.
        if any(isinstance(each, dict) and variant.value in each.values() for each in chosen):
            return True
        if variant.key == "quantiles":
            return not self.specs or not self.keys.isdisjoint(("derived", "op", "variables"))
        if not chosen:
            # "1:1" and "higher values" are plain words beside another method.
            return not (variant.implies or variant.value is True)
        if variant.value is None:
            return variant.key in self.keys
        return variant.value in chosen or (not variant.value and None in chosen)

    def _gives(self, measure: str) -> bool:
        def gives(method: Phrased, spec: Json) -> bool:
            is_either = {"hazard", "odds"} <= set(method.asked.gives)
            is_other = is_either and ("time" in spec) != (measure == "hazard")
            return (measure in method.asked.gives and not is_other) or not method.roles

        return any(gives(*each) for each in self.methods)

    def miscast(self, text: str, profile: Profile) -> Iterator[str]:
        """Where the rules read the whole message, a model's roles are held against theirs."""
        models = [spec for _, spec in self.methods if spec.keys() & {"predictors", "time"}]
        with suppress(NeedsAnswer, Refusal):
            read = read_question(text, profile, {})
            roles = registry.declaration_of(read.method).roles
            named = columns_named(text, profile)
            for key in ("outcome", "time", "entry", "person_time") if models else ():
                name = read.arguments.get(key)
                own = [each.get(key) for each in self.specs]
                # An outcome that the message does not name is an earlier analysis's.
                is_rival = key != "outcome" or any(each in named for each in own)
                if (
                    name in named
                    and is_rival
                    and name not in own
                    and not self.keys & {"derived", "op"}
                ):
                    part = say("part", label=roles[key].label, value=str(name))
                    yield part.to(language_of(text, "en"))
