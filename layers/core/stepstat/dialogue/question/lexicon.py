"""The phrases that the reader knows: its own words, the declarations', and the data's names."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from stepstat.methods import registry
from stepstat.methods.declaration import MethodOption, Role
from stepstat.schema.base import read_yaml
from stepstat.schema.profile import ColumnProfile

HERE = Path(__file__).parent
GRAMMAR = read_yaml(HERE / "grammar.yaml")
TAGS: dict[str, str] = GRAMMAR["tags"]
LOOKS_LIKE = {name: re.compile(pattern) for name, pattern in GRAMMAR["spellings"].items()}
Phrase = tuple[str, ...]
GLUE = ("of", "at", "on", "in", "the", "to", "during", "的")
# A hyphen, dot or underscore inside a name is no atom, so that "wt.loss" is also "wt loss".
_ATOM = re.compile(
    r"[A-Za-zÀ-ɏ]+(?:['’][a-z]{1,2}\b)?|[0-9]{1,3}(?:,000)+|[0-9]{1,15}(?:\.[0-9]{1,15})?|[<>!=]="
    r"|(?<!\w)[.-]|(?<![A-Za-z0-9])\.|\.(?![A-Za-z0-9])|[^\s_.\-\"“”'‘’`「」]"
)
_WORDED, _ONES = re.compile(r"[^\d.-]|\d-\d"), ["", *"一二三四五六七八九"]
NUMERALS = {f"{_ONES[n // 10 * (n > 19)]}{'十' * (n > 9)}{_ONES[n % 10]}": n for n in range(1, 100)}
NUMERALS |= {word: number for number, words in GRAMMAR["numerals"].items() for word in words}


class Sense(NamedTuple):
    tag: str
    value: Any = None


def plain(text: str) -> str:
    """Without full-width forms, and with each character in its place."""
    forms = (unicodedata.normalize("NFKC", each) for each in text)
    return "".join(form if len(form) == 1 else each for form, each in zip(forms, text, strict=True))


def atoms_in(text: str) -> list[re.Match[str]]:
    return list(_ATOM.finditer(plain(text)))


def folded(atom: str) -> str:
    word = re.sub("'s$", "", atom.lower().replace("’", "'"))
    return "oddsratio" if atom in ("OR", "ORs") else word


def phrase(text: str) -> Phrase:
    return tuple(folded(atom[0]) for atom in atoms_in(text))


def singular(words: Phrase) -> Phrase:
    return tuple(re.sub(r"(?<=[a-z][a-rtv-z])s$", "", each) for each in words)


def stem(words: Phrase) -> Phrase:
    return tuple(re.sub("(?<=[a-z]{4})(ated|(at)?ion|ing|e[dr]?)$", "", w) for w in singular(words))


@cache
def lexicon(*first: str) -> dict[Phrase, list[Sense]]:
    """A phrase's first sense holds, unless a method that is named takes a later one."""
    found = defaultdict[Phrase, list[Sense]](list)
    entries = (each for file in (*first, "words.yaml") for each in read_yaml(HERE / file).items())
    listed = (e for k, v in entries for e in (v.items() if isinstance(v, dict) else [(k, v)]))
    own = ((Sense(*key.split("=", 1)), words.split(", ")) for key, words in listed)
    for sense, texts in (*own, *_declared()):
        for text in texts:
            root = text[:-1] if text[1:].endswith("*") else text
            endings = ("ed", "ing") if root != text else ()
            for form in (root, *(root.removesuffix("e") + ending for ending in endings)):
                words = phrase(form)
                senses = found[singular(words) if len(words) > 1 else words]
                senses += [sense] * (sense not in senses)
    return dict(found)


def _declared() -> Iterator[tuple[Sense, list[str]]]:
    for each in registry.offered():
        yield Sense("method", each.code), [*each.asked.names, each.name.en, each.name.zh]
    for each in registry.offered():
        yield from ((Sense("variant", variant), variant.words) for variant in each.asked.variants)
        parts = [part for role in each.roles.values() for part in role.parts.items()]
        for name, key in (*each.keys.items(), *parts):
            yield Sense("role" if isinstance(key, Role) else "setting", name), key.words
            for variant in key.said if isinstance(key, MethodOption) else ():
                yield Sense("variant", variant), variant.words
        yield Sense("role", "covariates"), [w for r in each.roles.values() for w in r.adjusting]
    for each in registry.offered():
        yield from ((Sense("setting", key), words) for key, words in each.asked.settings.items())


@cache
def synonyms(kind: str) -> dict[Phrase, list[Phrase]]:
    lines = read_yaml(HERE / "synonyms.yaml")[kind].split("; ")
    groups = ([stem(phrase(each)) for each in line.split(", ")] for line in lines)
    return {each: group for group in groups for each in group}


@cache
def wording(edit: str) -> str:
    return "|".join(read_yaml(HERE / "edit_patterns.yaml")[edit])


def alike(words: Phrase, kind: str = "columns") -> list[Phrase]:
    return synonyms(kind).get(stem(words), [stem(words)])


def sex_of(words: Phrase) -> str | None:
    return next((s for s in ("female", "male") if stem(words) in alike((s,), "levels")), None)


def bag(words: Phrase) -> frozenset[Phrase]:
    return frozenset(alike((word,))[0] for word in words if word not in GLUE)


@lru_cache(maxsize=4096)
def _spellings(title: str) -> list[Phrase]:
    """As written, then without its unit, and with the words of a camel-case name apart."""
    short = re.sub(r"\s*[(\[].*", "", plain(title)) or title
    forms = (title, short, re.sub(r"(?<=[a-z])(?=[A-Z])", " ", short))
    return [each for each in dict.fromkeys(map(phrase, forms)) if each]


class Names:
    """What a data set's columns and levels may be called."""

    def __init__(self, columns: list[ColumnProfile]) -> None:
        self.exact = defaultdict[Phrase, list[str]](list)
        self.loose = defaultdict[Phrase, list[str]](list)  # By a synonym, or another form.
        self.parts = defaultdict[Phrase, list[str]](list)
        self.bags = defaultdict[frozenset[Phrase], list[str]](list)  # By words in any order.
        self.levels = defaultdict[Phrase, dict[str, str]](dict)
        for column in columns:
            titles = [*column.titles, *filter(None, [column.heading])]
            for words in dict.fromkeys(each for title in titles for each in _spellings(title)):
                self.exact[words].append(column.name)
                self.bags[bag(words)].append(column.name)
                for each in {*alike(words), stem(("".join(words),))}:
                    self.loose[each].append(column.name)
                for part in {*_parts(words), *((word[:5] + "*",) for word in words if word[6:])}:
                    self.parts[part].append(column.name)
            for level in column.levels:
                named = [each for each in (level.code, *level.names) if _WORDED.search(each)]
                named += [re.sub(r"^\d+\s*[_.=:-]\s*(?=\D)|(?<=..)组$", "", n) for n in named]
                for each in (w for n in named for s in _spellings(n) for w in alike(s, "levels")):
                    self.levels[each].setdefault(column.name, level.code)
        # Where no column is named for death, "died" speaks of the one that has it as a level.
        dead = {name for words in alike(("death",)) for name in self.levels.get(words, {})}
        dead &= {column.name for column in columns if len(column.levels) == 2}
        for words in alike(("death",)):
            self.loose[words] = self.loose[words] or sorted(dead)
        # With no labels, "women" still speaks of the column of sex.
        for words in (*alike(("female",), "levels"), *alike(("male",), "levels"), *alike(("sex",))):
            own = [c.name for c in columns if sex_of(phrase(c.name))] or self.parts[("sex",)]
            self.loose[words] = own if words not in (("f",), ("m",)) else []


def _parts(words: Phrase) -> Iterator[Phrase]:
    for start, end in combinations(range(min(len(words), 16) + 1), 2):
        part, text = words[start:end], "".join(words[start:end])
        if end - start < 6 and text[1 + text.isascii() :] and re.match(r"\D.*\w$", text):
            yield from (each for each in alike(part) if each not in (("f",), ("m",)))
