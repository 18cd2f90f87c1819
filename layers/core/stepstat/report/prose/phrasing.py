"""Phrases whose numbers keep their facts, with each language's spaces, lists and capitals."""

from collections.abc import Iterable, Sequence

from stepstat.report.prose import lexicon
from stepstat.report.prose.naming import Naming
from stepstat.schema.record import Prose
from stepstat.schema.result import plain
from stepstat.schema.text import Phrasebook

say = Phrasebook(__file__)


class Phrasing:
    rows_are = "people"

    def __init__(self, naming: Naming) -> None:
        self.naming, self.language = naming, naming.language

    def phrase(self, key: str, /, **values: object) -> Prose:
        """A value that is Prose keeps its facts."""
        spans: Prose = []
        key = say.key_for(key, self.rows_are)
        for span in filter(None, say.pieces(key, self.language, **values)):
            gap = lexicon.gap(plain(spans[-1:]), plain([span])) if self.language == "zh" else ""
            for each in filter(None, (gap, span)):
                if isinstance(each, str) and spans and isinstance(last := spans[-1], str):
                    spans[-1] = last + each
                else:
                    spans.append(each)
        return spans

    def sentence(self, clause: Prose, numbers: Prose | None = None) -> Prose:
        """With `numbers` in brackets before its full stop."""
        first, *rest = self.phrase("sentence", clause=self.bracketed(clause, numbers or []))
        is_raised = isinstance(first, str) and self.language == "en"
        return [lexicon.capitalised(str(first)) if is_raised else first, *rest]

    def opened(self, opening: Prose, text: Prose) -> Prose:
        """ "Among women, the ..." from a sentence that began "The ..."."""
        if not (opening and text):
            return text
        first, *rest = text
        if isinstance(first, str):
            first = lexicon.in_sentence(first)[:1] + first[1:]
        head, *tail = self.phrase("comma_clause", first=opening, second=[first, *rest])
        return [lexicon.capitalised(head) if isinstance(head, str) else head, *tail]

    def bracketed(self, value: Prose, inside: Prose) -> Prose:
        return self.phrase("bracketed", value=value, inside=inside) if inside else value

    def joined(self, sentences: Iterable[Prose]) -> Prose:
        gap: Prose = [" "] if self.language == "en" else []
        return [span for each in sentences if each for span in gap + each][len(gap) :]

    def listed(self, items: Sequence[Prose], gap: str = "comma", last: str = "and") -> Prose:
        whole, *rest = [each for each in items if each] or [[]]
        for place, item in enumerate(rest, 1):
            whole = self.phrase(last if place == len(rest) else gap, first=whole, second=item)
        return whole

    def clauses(self, items: Sequence[Prose]) -> Prose:
        """Chinese sets no "and" between clauses."""
        return self.listed(items, "comma_clause", "and_clause")

    def parted(self, *items: Prose) -> Prose:
        return self.listed(items, "semicolon", "semicolon")

    def nouns(self, columns: Iterable[str | None]) -> Prose:
        """ "sex, age, and race and ethnicity"."""
        names = [self.naming.topic(name) for name in columns]
        is_compound = any(" and " in each or "和" in each for each in names)
        return self.listed([[each] for each in names], last="and_apart" if is_compound else "and")
