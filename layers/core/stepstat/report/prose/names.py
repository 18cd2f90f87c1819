"""Where a text names a run's columns and levels."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from stepstat.report.claims import normal, words
from stepstat.report.prose.naming import Naming
from stepstat.schema.profile import Column

# Each name is replaced by one character of Unicode's private area, which claims.yaml refers to.
FIRST_MARK, MARKS = 0xE000, 0x1000
MARK = re.compile("[\ue000-\uefff]")
DEATH = ("death", "mortality", "die", "died", "dying", "死亡", "病死")


@dataclass(frozen=True)
class Name:
    column: str
    level: str | None = None


class Names:
    """Where two sources have the same words, the first says what they mean."""

    def __init__(self, *sources: tuple[Sequence[Column], Naming]) -> None:
        self._meaning: dict[str, Name] = {}
        self._marks: dict[Name, str] = {}
        for columns, naming in sources:
            self._meaning = _meanings(columns, naming) | self._meaning

    def marked(self, text: str) -> tuple[str, dict[str, Name]]:
        """The text with a mark for each name, so that no name is read as a word or a number."""
        found: dict[str, Name] = {}

        def mark(match: re.Match[str]) -> str:
            name = self._meaning.get(_key(match[0]))
            if name is None or len(self._marks) == MARKS:
                return match[0]
            char = self._marks.setdefault(name, chr(FIRST_MARK + len(self._marks)))
            found[char] = name
            return char

        # One pattern for all the names of a wide table takes seconds to compile.
        text = MARK.sub("", normal(text))
        present = sorted(filter(_key(text).__contains__, self._meaning), key=len, reverse=True)
        pattern = "|".join(map(_pattern, present)) or "(?!)"
        return re.sub(pattern, mark, text, flags=re.IGNORECASE), found


def _meanings(columns: Sequence[Column], naming: Naming) -> dict[str, Name]:
    meanings: defaultdict[str, set[Name]] = defaultdict(set)
    for column in columns:
        titles = {column.name, column.label or column.name, naming.noun(column.name)}
        titles.add(naming.topic(column.name))
        for title in filter(_can_stand_alone, titles):
            meanings[_key(title)].add(Name(column.name))
        # A number with few values has levels, but only 0 and 1 are compared as such.
        for level in column.levels if column.kind != "number" or column.unique == 2 else []:
            name = Name(column.name, level.code)
            for title in titles:
                meanings[_key(f"{title}={level.label}")].add(name)
            forms = {level.label, *(naming.spellings(column.name, level.code) - {level.code})}
            forms |= {*DEATH} if naming.event(column.name, level.code) in DEATH else set()
            # "Diabetes" is both the column and its yes. A sentence about either names both.
            for form in filter(_can_stand_alone, forms):
                if _key(form) not in map(_key, titles):
                    meanings[_key(form.removeprefix("the "))].add(name)
    return {key: each.pop() for key, each in meanings.items() if len(each) == 1}


def _key(text: str) -> str:
    return re.sub(r"\s*=\s*", "=", normal(text).strip().lower())


def _pattern(key: str) -> str:
    form = re.escape(key).replace("=", r"\s*=\s*")
    before = "(?<![A-Za-z0-9_])" if key[0].isascii() else ""
    after = r"(?![A-Za-z0-9_%]|\.\d)" if key[-1].isascii() else ""
    if key.startswith("with "):
        # This "with" belongs to "compared with", or to the level in "with smoke = 0".
        before, after = f"{before}(?<!compared )(?<!comparison )", rf"{after}(?!\s*=)"
    return before + form + after


@lru_cache
def _can_stand_alone(text: str) -> bool:
    """A level called "2", "no" or "higher" must not hide that word wherever it occurs."""
    text = normal(text).strip()
    kinds = ("number", "negation", "up", "down", "significant", "no_difference", "quantity")
    if not any(char.isalpha() for char in text) or text.lower() in ("a", "是", "有"):
        return False
    return not any(words(kind).fullmatch(text) for kind in kinds)
