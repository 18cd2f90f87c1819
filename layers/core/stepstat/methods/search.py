"""Finds methods by their declarations' own words, in either language."""

import re
import unicodedata
from collections import Counter
from functools import cache
from itertools import pairwise
from math import log
from pathlib import Path
from typing import NamedTuple

from stepstat.methods import registry
from stepstat.methods.declaration import Phrased
from stepstat.methods.phrasing import Phrases
from stepstat.schema.base import Strict, read_yaml
from stepstat.schema.text import Text

STEM = 7
"""Words that share this many letters are one: "correlated" and "correlation"."""
LEAST_SHARE = 0.4
"""Of the best score, for a method to be worth listing."""
_TOKEN = re.compile(r"[a-zα-ω]+|\d+|[\u4e00-\u9fff]")
_FILLER = {"a", "an", "and", "are", "as", "by", "for", "in", "is", "of", "on", "s", "the", "to"}


class Lacking(Strict):
    """A method that people ask for, and that the catalogue does not have."""

    name: Text
    words: Phrases
    nearest: list[str]


class _Entry(NamedTuple):
    method: Phrased
    names: set[str]
    weights: dict[str, float]


def search(text: str, limit: int | None = None) -> list[Phrased]:
    """Best first. A method's whole name counts for more than its words do apart."""
    phrase, terms = _phrase(text), _terms(text)
    known = _rarity()
    # What is still being typed, such as "logi". A Chinese character that ends a pair is whole.
    before, _, last = phrase.strip().rpartition(" ")
    ends_pair = min(before[-1:], last) >= "\u4e00"
    if last and not ends_pair and last not in known and last not in _FILLER:
        terms |= {term for term in known if term.startswith(last)}

    def score(entry: _Entry) -> float:
        words = sum(known[term] * entry.weights[term] for term in terms & entry.weights.keys())
        named = max((name.count(" ") for name in entry.names if name in phrase), default=0)
        is_in_a_name = any(phrase in name for name in entry.names)
        return words + 3 * named + 20 * is_in_a_name + 5 * (phrase in entry.names)

    ranked = sorted(((score(each), each.method) for each in _entries()), key=lambda pair: -pair[0])
    return [method for value, method in ranked if value > LEAST_SHARE * ranked[0][0]][:limit]


def pointed_to(text: str) -> list[Phrased]:
    """Every method that the text names, and then those whose job it describes."""
    phrase = _phrase(text)
    named = [each.method for each in _entries() if any(name in phrase for name in each.names)]
    others = [each.method for each in _entries() if each.method not in named]

    def is_described(method: Phrased) -> bool:
        implying = (words for e in method.asked.variants if e.implies for words in e.words)
        return any(_phrase(words) in phrase for words in (*method.asked.jobs, *implying))

    return [*named, *filter(is_described, others)]


def lacking(text: str) -> Lacking | None:
    """The method that the text asks for, where it is one that we do not have."""
    phrase = _phrase(text)
    hits = [
        (len(words), each) for each in lacked() for words in each.words if _phrase(words) in phrase
    ]
    return max(hits, key=lambda hit: hit[0])[1] if hits else None


@cache
def lacked() -> list[Lacking]:
    return [Lacking(**each) for each in read_yaml(Path(__file__).with_name("search.yaml"))]


@cache
def _entries() -> list[_Entry]:
    entries = []
    for method in registry.offered():
        names = [method.code, method.name.en, method.name.zh, *method.asked.names]
        variants = [words for each in method.asked.variants for words in each.words]
        labels = (key.label for key in method.keys.values())
        fields = {
            0.3: [words for label in labels for words in (label.en, label.zh)],
            1.0: [method.summary.en, method.summary.zh],
            2.0: variants,
            3.0: names,
        }
        weights = {t: weight for weight, texts in fields.items() for e in texts for t in _terms(e)}
        entries.append(_Entry(method, set(map(_phrase, names)), weights))
    return entries


@cache
def _rarity() -> dict[str, float]:
    counts = Counter(term for entry in _entries() for term in entry.weights)
    return {term: log(1 + len(_entries()) / count) for term, count in counts.items()}


def _tokens(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).casefold().replace("iz", "is")
    words = _TOKEN.findall(plain.replace("squared", "square"))
    return [(word.removesuffix("s") if len(word) > 3 else word) for word in words]


def _phrase(text: str) -> str:
    return f" {' '.join(_tokens(text))} "


def _terms(text: str) -> set[str]:
    """Chinese has no spaces, so its terms are pairs of characters."""
    tokens = _tokens(text)
    terms = {token[:STEM] for token in tokens if token < "\u4e00"} - _FILLER
    return terms | {a + b for a, b in pairwise(tokens) if min(a, b) >= "\u4e00"}
