"""Words for the user, in both languages."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from string import Formatter
from typing import Any, Literal
from unicodedata import category

from stepstat.schema.base import Strict, read_yaml

Language = Literal["en", "zh"]


class Text(Strict):
    en: str
    zh: str

    @classmethod
    def of(cls, value: object) -> "Text":
        """A name or a number reads the same in both languages."""
        return value if isinstance(value, Text) else cls(en=str(value), zh=str(value))

    def to(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en

    def fill(self, **values: object) -> "Text":
        """Fills each `{slot}`. Braces inside the values stay as they are."""
        texts = {slot: Text.of(value) for slot, value in values.items()}
        return Text(
            en=self.en.format_map({slot: text.en for slot, text in texts.items()}),
            zh=self.zh.format_map({slot: text.zh for slot, text in texts.items()}),
        )


def listed(items: Iterable[object], most: int = 30) -> Text:
    texts = [Text.of(item) for item in items]
    shown = texts if len(texts) <= most else [*texts[:most], Text.of(f"… (+{len(texts) - most})")]
    return Text(en=", ".join(text.en for text in shown), zh="、".join(text.zh for text in shown))


def one_line(typed: str) -> str:
    """With no control character, which a terminal or a header would obey."""
    return " ".join("".join(" " if category(c) in ("Cc", "Cf") else c for c in typed).split())


class Phrasebook:
    """The sentences in the `phrases.yaml` beside a module: `say = Phrasebook(__file__)`."""

    def __init__(self, module_file: str, name: str = "phrases.yaml") -> None:
        self._file = Path(module_file).with_name(name)

    @cached_property
    def _phrases(self) -> dict[str, Text]:
        return {key: Text(**text) for key, text in read_yaml(self._file).items()}

    def __contains__(self, key: str) -> bool:
        return key in self._phrases

    def key_for(self, key: str, rows_are: str) -> str:
        """A phrase that speaks of people may have a twin, such as `KEY_of_studies`."""
        twin = f"{key}_of_{rows_are}"
        return twin if rows_are != "people" and twin in self else key

    def __call__(self, key: str, /, **values: object) -> Text:
        return self._phrases[key].fill(**values)

    def pieces(self, key: str, language: Language, /, **values: object) -> Iterator[Any]:
        """The sentence as strings, but for a value that is a list, whose items stay as they are."""
        for words, slot, _, _ in Formatter().parse(self._phrases[key].to(language)):
            yield words
            value = values[slot] if slot else []
            yield from value if isinstance(value, list) else [Text.of(value).to(language)]
