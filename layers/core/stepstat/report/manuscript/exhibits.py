"""The tables and figures of a manuscript: where each goes, its number and its title."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Literal

from stepstat.report import inclusion
from stepstat.report.document import Caption, Figure, Line, Row, Span, Table, inches_of, text_of
from stepstat.report.manuscript import overviews
from stepstat.report.manuscript.outcomes import outcomes_table
from stepstat.report.manuscript.paper import BASELINES, Paper
from stepstat.report.prose.lexicon import in_sentence
from stepstat.report.source import Source
from stepstat.schema import result as r
from stepstat.schema.drawing import Drawing, Panel
from stepstat.schema.manuscript import Choice, Exhibit, Look
from stepstat.schema.plan import COHORTS

MOST_PANELS = 6
# Where people were sampled by their outcome, the share who have it means nothing.
_OF_RISKS = {"risks", "effects", "e_values", "figure-proportions"}


@dataclass(eq=False)
class Item:
    key: str
    title: Line
    place: r.Place
    notes: list[Line]
    source: Source | None = None
    header: list[Line] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    panel: Panel | None = None
    """Of a figure."""
    looks: list[str] = field(default_factory=list)
    host: "Item | None" = None
    """The figure that this one is a further panel of."""
    caption: Caption | None = None
    is_chief: bool = False
    """It holds its step's result, wherever it is placed."""

    @classmethod
    def of_grid(cls, key: str, grid: overviews.Grid, place: r.Place) -> "Item":
        return cls(key, grid.title, place, grid.notes, None, grid.header, grid.rows)

    @property
    def type(self) -> Literal["table", "figure"]:
        return "figure" if self.panel else "table"


class Exhibits:
    def __init__(self, paper: Paper) -> None:
        self._paper, self._out = paper, paper.writer()
        self._choices = paper.record.manuscript.exhibits
        self.outcomes = outcomes_table(paper)
        self.items = {item.key: item for item in self._in_order()}
        for item in self.items.values():
            self._apply(item, self._choices.get(item.key, Choice()))
        self._tell_titles_apart()
        self._join_panels()
        for item in self.items.values():
            if item.place != "none" and not item.host:
                series = item.type if item.place == "main" else f"supplementary_{item.type}"
                item.caption = self._out.caption(series, self._title(item), item.key)

    def _in_order(self) -> Iterator[Item]:
        """That in which the text cites them."""
        paper, out = self._paper, self._out
        for key, grid in overviews.of_the_data(paper).items():
            yield Item.of_grid(key, grid, "supplement")
        if paper.cohort and inclusion.diagram_of(paper.cohort):
            panel = Panel(run_id=paper.cohort.plan.id, step_id=None, figure=inclusion.FILE_STEM)
            yield Item("flow", out.line("study_flow"), "main", [], panel=panel)
        if paper.baseline:
            yield from self._of_step(paper.baseline, "main")
        for source in paper.sources:
            if self.outcomes and source is self.outcomes.sources[0]:
                yield Item.of_grid("outcomes", self.outcomes.grid, "main")
            if source is not paper.baseline:
                is_minor = source.is_sensitivity or source.step.tool_code in BASELINES
                best: r.Place = "supplement" if is_minor else "main"
                yield from self._of_step(source, "none" if paper.repeats_baseline(source) else best)
        yield Item.of_grid("log", overviews.log(paper), "supplement")

    def _of_step(self, source: Source, best: r.Place) -> Iterator[Item]:
        seen, types = Counter[str](), Counter[str]()
        # Written code and the results of format 1 do not say where their tables go.
        is_silent = source.step.is_written or not source.result.fact_kinds
        has_cases = any(each.event for each in source.result.estimates)
        is_case_control = has_cases and self._paper.record.manuscript.design == "case_control"
        is_summarised = bool(self.outcomes and source in self.outcomes.replaced)
        for block in source.result.blocks:
            if isinstance(block, r.Paragraph):
                continue
            is_figure = isinstance(block, r.Figure)
            name = block.name.removeprefix(f"{source.step.id}-") or "table"
            name = f"figure-{name}" if is_figure else name
            seen[name] += 1
            key = f"{self._paper.key_of(source)}/{name}{f'-{seen[name]}' * (seen[name] > 1)}"
            types[block.type] += 1
            place = block.place
            if place == "main" or (is_silent and types[block.type] == 1):
                place = "supplement" if is_summarised and not is_figure else best
            if name in _OF_RISKS and is_case_control:
                place = "none"
            notes = [source.line(note) for note in block.notes]
            item = Item(key, source.line(block.title), place, notes, source)
            item.is_chief = block.place == "main"
            if isinstance(block, r.Figure):
                run = source.record.plan.id
                item.panel = Panel(run_id=run, step_id=source.step.id, figure=block.name)
                item.looks = block.looks
            else:
                item.header = [source.line(cell) for cell in block.header]
                item.rows = [Row([*map(source.line, x.cells)], x.indent) for x in block.rows]
            yield item

    def _apply(self, item: Item, choice: Choice) -> None:
        item.place = choice.place or item.place
        if item.panel:
            item.panel.look = Look(
                **choice.look.model_dump(include={*item.looks, "width", "height"})
            )
        subset = self._paper.subset(item.source.record) if item.source else []
        # A filter does not reach another table.
        if item.source and (matched := item.source.step.matched) and matched.of_other:
            subset = []
        if title := self._paper.text(choice.title):
            item.title = [Span(title)]
            # A title of the user's must not hide whom the numbers are about.
            if subset:
                item.notes = [self._out.line("subset_note", subset=subset), *item.notes]
        elif subset:
            item.title = self._out.line("in_subset", what=item.title, subset=subset)

    def _tell_titles_apart(self) -> None:
        """A title of ours that an earlier analysis has used adds whose it is."""
        first: dict[tuple[str, str], Source | None] = {}
        titles = Counter(text_of(each.title) for each in self.items.values())
        for item in self.items.values():
            if item.place == "none" or not (source := item.source):
                continue
            earlier = first.setdefault((item.type, text_of(item.title)), source)
            # Neither validation of one model is the obvious one.
            is_twin = self._paper.part_of(source) and titles[text_of(item.title)] > 1
            if (earlier is not source or is_twin) and not self._choices.get(
                item.key, Choice()
            ).title:
                item.title = self._out.line(
                    "aside", text=item.title, aside=self._whose(item, source)
                )

    def _whose(self, item: Item, source: Source) -> str:
        if source.is_sensitivity:
            return self._out.words("as_sensitivity")
        is_only = sum(each.step.tool_code == COHORTS for each in self._paper.sources) == 1
        if part := self._paper.part_of(source):
            part = in_sentence(part)
            if is_only:
                return part
        entry = next(each for each in self._paper.analyses if each.analysis is source.analysis)
        heading = self._paper.heading(entry)
        if part:
            return self._out.words("labelled", label=heading, text=part)
        is_said = heading.casefold() in text_of(item.title).casefold()
        return source.method_name(self._out.language) if is_said else heading

    def _join_panels(self) -> None:
        for item in self.items.values():
            host = self._host_of(item)
            if host and item.place != "none" and len(self._panels(host)) < MOST_PANELS:
                item.host, item.place = host, host.place

    def _host_of(self, item: Item) -> Item | None:
        """A figure that is itself a panel of another holds none."""
        wanted = self._choices.get(item.key, Choice()).panel_of
        host = self.items.get(wanted or "")
        if not (host and host.panel and item.panel) or host.place == "none":
            return None
        return None if self._choices.get(host.key, Choice()).panel_of in self.items else host

    def _panels(self, item: Item) -> list[Item]:
        return [item, *(each for each in self.items.values() if each.host is item)]

    def _title(self, item: Item) -> Line:
        panels = self._panels(item)
        if not panels[1:]:
            return item.title
        return self._out.joined(
            self._out.line("panel", letter=letter, title=each.title)
            for letter, each in zip(ascii_uppercase, panels, strict=False)
        )

    def mention(self, item: Item) -> Line:
        """Word can link only to a caption in the same file."""
        whole = item.host or item
        if not whole.caption:
            return []
        panels = self._panels(whole)
        letter = ascii_uppercase[panels.index(item)] if panels[1:] else ""
        label = Span(whole.caption.label, refers_to=whole.key if item.place == "main" else None)
        return [label, Span(letter)] if letter else [label]

    def of(self, source: Source) -> list[Item]:
        return [each for each in self.items.values() if each.source is source]

    def drawings(self) -> list[Drawing]:
        manuscript = self._paper.record.manuscript
        return [
            Drawing(
                stem=self._stem(item),
                panels=[each.panel for each in self._panels(item) if each.panel],
                language=manuscript.language,
                dpi=manuscript.dpi,
            )
            for item in self.items.values()
            if item.panel and item.caption
        ]

    def _stem(self, item: Item) -> str:
        assert item.caption
        return f"Figure{'S' * (item.place != 'main')}{item.caption.number}"

    def part(self, item: Item, figures: Mapping[str, bytes]) -> Table | Figure:
        assert item.caption
        if not item.panel:
            return Table(item.caption, item.header, item.rows, item.notes)
        name = f"{self._stem(item)}.png"
        size = inches_of(figures[name])
        description = text_of(item.caption.title)
        return Figure(item.caption, f"figures/{name}", *size, description, self._legend(item))

    def _legend(self, item: Item) -> list[Line]:
        """A note that only some panels have says which."""
        panels = self._panels(item)
        notes: dict[str, tuple[Line, list[str]]] = {}
        for letter, each in zip(ascii_uppercase, panels, strict=False):
            for note in each.notes:
                notes.setdefault(text_of(note), (note, []))[1].append(letter)
        legend = self._out.joined(
            note
            if len(letters) == len(panels)
            else self._out.line("panel_note", letters=", ".join(letters), note=note)
            for note, letters in notes.values()
        )
        return [legend] if legend else []

    def listing(self) -> list[Exhibit]:
        return [
            Exhibit(
                key=item.key,
                type=item.type,
                analysis=item.source.analysis.id if item.source and item.source.analysis else None,
                title=text_of(item.title),
                place=item.place,
                label=text_of(self.mention(item)) or None,
                looks=item.looks,
            )
            for item in self.items.values()
        ]
