"""Collects a document's parts in one language, and numbers its tables and figures."""

from collections import Counter
from collections.abc import Iterable, Mapping

from stepstat.report.document import (
    Bullets,
    Caption,
    Caution,
    Heading,
    Line,
    Paragraph,
    Part,
    Row,
    Span,
    Table,
    from_step,
    sliced,
    text_of,
)
from stepstat.schema import result
from stepstat.schema.text import Language, Phrasebook, Text

say = Phrasebook(__file__)


class Writer:
    def __init__(
        self,
        language: Language,
        book: Phrasebook = say,
        wording: Mapping[str, Text] | None = None,
        rows_are: str = "people",
    ) -> None:
        """`book` adds to the report's phrases. `wording` replaces some that have no slot."""
        self.language, self.rows_are = language, rows_are
        self._book, self._wording = book, wording or {}
        self.parts: list[Part] = []
        self._numbers: Counter[str] = Counter()

    def words(self, key: str, /, **values: object) -> str:
        key = self._book_of(key).key_for(key, self.rows_are)
        own = self._wording.get(key)
        return (own or self._book_of(key)(key, **values)).to(self.language)

    def _book_of(self, key: str) -> Phrasebook:
        return self._book if key in self._book else say

    def line(self, key: str, /, **values: object) -> Line:
        """A phrase. A value that is a Line keeps its spans."""
        key = self._book_of(key).key_for(key, self.rows_are)
        pieces = self._book_of(key).pieces(key, self.language, **values)
        line = (Span(each) if isinstance(each, str) else each for each in pieces)
        return [span for span in line if span.text]

    def joined(self, sentences: Iterable[Line]) -> Line:
        gap = [Span(" ")] if self.language == "en" else []
        return [span for each in sentences if each for span in gap + each][len(gap) :]

    def listed(self, items: list[Line]) -> Line:
        """A, B and C."""
        *most, last = items
        comma = self.line("comma")
        first = [span for item in most for span in comma + item][len(comma) :]
        return self.line("and", first=first, last=last) if most else last

    def with_aside(self, sentence: Line, aside: Line) -> Line:
        """With `aside` in brackets before its full stop."""
        text = text_of(sentence)
        stop = len(text.rstrip(".。"))
        body = self.line("aside", text=sliced(sentence, 0, stop), aside=aside)
        return body + sliced(sentence, stop, len(text))

    def heading(self, key: str, level: int = 1) -> None:
        self.parts.append(Heading(self.words(key), level))

    def paragraph(self, *sentences: Line, leads_in: bool = False) -> None:
        if text := self.joined(sentences):
            self.parts.append(Paragraph(text, leads_in))

    def caution(self, text: Line, label: str = "caution") -> None:
        self.parts.append(Caution(self.words(label), text))

    def bullets(self, items: list[Line]) -> None:
        if items:
            self.parts.append(Bullets(items))

    def step_table(self, series: str, table: result.Table, step: str) -> None:
        caption = self.caption(series, from_step(table.title, step))
        header = [from_step(cell, step) for cell in table.header]
        rows = [
            Row([from_step(cell, step) for cell in row.cells], row.indent) for row in table.rows
        ]
        notes = [from_step(note, step) for note in table.notes]
        self.parts.append(Table(caption, header, rows, notes))

    def caption(self, series: str, title: Line, key: str | None = None) -> Caption:
        self._numbers[series] += 1
        gap = self.words("caption_gap")
        return Caption(self.words(series), self._numbers[series], title, gap, key)


def code(text: str) -> Line:
    return [Span(text, code=True)]
