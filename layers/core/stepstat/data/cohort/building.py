"""Applies the steps of `prepare` in order, and the code book as it goes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any, NamedTuple

import pandas as pd

from stepstat.data.cohort.calculating import derive, exclude
from stepstat.data.cohort.categories import cut, recode
from stepstat.data.cohort.code_book import Book
from stepstat.data.cohort.describing import described, frame_of
from stepstat.data.cohort.follow_up import follow_up
from stepstat.data.cohort.formula import formula
from stepstat.data.cohort.grid import Grid
from stepstat.data.cohort.groups import index_of
from stepstat.data.cohort.joining import join, summarise
from stepstat.data.cohort.lengthening import append, stack
from stepstat.data.cohort.scale import scale
from stepstat.data.cohort.shortening import deduplicate, spread
from stepstat.data.cohort.step import Context, Step
from stepstat.data.cohort.words import refusal, say
from stepstat.schema.card import Answers, Card
from stepstat.schema.code_book import CodeBook
from stepstat.schema.errors import Problem, Refusal
from stepstat.schema.preparing import MOST_OPS, Applied, Op
from stepstat.schema.profile import Change, Profile
from stepstat.schema.text import Text, listed

_STEPS: dict[str, Callable[[Any, Step], Op]] = {
    each.__name__: each
    for each in (
        *(exclude, derive, cut, recode, follow_up, formula, scale),
        *(join, summarise, append, stack, spread, deduplicate),
    )
}
_CHOOSE_ROWS = ("exclude", "append", "stack", "spread", "deduplicate")


class Source(NamedTuple):
    frame: pd.DataFrame
    profile: Profile


def build_cohort(
    tables: Mapping[str, Source], prepare: Sequence[Op], code_book: CodeBook, answers: Answers
) -> Source:
    """The cohort starts as the first of `tables`, which load when they are first asked for."""
    if len(prepare) > MOST_OPS:
        raise refusal("too_many_steps", key="prepare", most=MOST_OPS)
    book, first = Book(tables, code_book, answers), next(iter(tables))
    frame, profile = book.table(first)
    if prepare:
        table = cache(partial(_table, list(tables), book))
        context = Context(Grid.read(first, frame, profile), table, book, answers)
        frame, profile = _prepared(prepare, context)
    source, profile = tables[first], book.finish(profile)
    return source if frame is source.frame and profile == source.profile else Source(frame, profile)


def _prepared(prepare: Sequence[Op], context: Context) -> Source:
    cohort, applied = context.cohort, []
    questions, answered = list(cohort.profile.questions), list(cohort.profile.answered)
    for number, op in enumerate(prepare, 1):
        step = Step(context)
        try:
            applied.append(done := _apply(op, step))
        except Refusal as refused:
            problem = refused.problem
            problem.key = ".".join(filter(None, ["prepare", str(number), problem.key]))
            if problem.code == "column_unknown":
                _blame_order(problem, prepare, number, context)
            title = say(f"title_{op.op}")
            problem.message = say("in_step", number=number, title=title, why=problem.message)
            if step.questions:
                first = step.questions[0].question
                problem.message = say("open_question", message=problem.message, question=first)
            raise
        if op.op in _CHOOSE_ROWS or (op.op == "join" and done.counts["multiple"]):
            questions += step.questions
            answered += step.answered
            step.questions, step.answered = [], []
        for name in step.makes:
            held = cohort.columns[name]
            cohort.columns[name] = held.told(
                questions=_once(step.questions + held.about.questions),
                answered=_once(step.answered + held.about.answered),
            )
    update = {
        "preparation": applied,
        "questions": _once(questions),
        "answered": _once(answered),
        "cleaning": [*cohort.profile.cleaning, *_cleaning_of_others(applied, context)],
    }
    return Source(frame_of(cohort), described(cohort).model_copy(update=update))


def _blame_order(problem: Problem, prepare: Sequence[Op], number: int, context: Context) -> None:
    if problem.key and problem.key.endswith(".table_by"):
        return
    for later, op in enumerate(prepare[number:], number + 1):
        if problem.column in _promised(op, context):
            problem.code = "column_made_later"
            problem.message = say(problem.code, column=problem.column, number=later)
            return


def _promised(op: Op, context: Context) -> list[str | None]:
    """The columns that a step will make, as far as they are known before it runs."""
    match op.op:
        case "follow_up":
            return [op.time or f"{op.name}_time", op.status or f"{op.name}_status"]
        case "stack":
            return [op.values_to, op.times_to, *op.more]
        case "append":
            return [op.source]
        case "join":
            names = list(op.columns or ())
            with suppress(Refusal):
                names = names or list(context.table(op.table).columns)
            return [
                op.rename.get(name, name) for name in names if name not in (op.table_by or op.by)
            ]
    return [getattr(op, "name", None)]


def _apply(op: Op, step: Step) -> Applied:
    rows_in, rows = step.size(), len(step)
    chosen = _STEPS[op.op](op, step)
    if len(step) < rows:
        _forget_repeats(step.cohort)
    return Applied(
        op=chosen,
        expression=step.expression,
        message=Text(
            en=" ".join(note.en for note in step.notes), zh="".join(note.zh for note in step.notes)
        ),
        rows_in=rows_in,
        rows_out=step.size(),
        counts=step.counts,
        reads=list(step.reads),
        table_reads=list(step.table_reads),
        makes=step.makes,
        declared=step.declared,
        drops=step.drops,
        levels=step.levels,
        ranking=step.ranking,
        filled=step.filled,
        record=step.record,
        listed=step.listed,
    )


def _forget_repeats(cohort: Grid) -> None:
    """Once a subject or a record has one row, every column is an ordinary one."""
    records = {held.about.once_per for held in cohort.columns.values()}
    for name in filter(None, records | {cohort.subject}):
        index = index_of(cohort.columns[name])
        if index.max() + 1 < (index >= 0).sum():
            continue
        cohort.subject = None if cohort.subject == name else cohort.subject
        for held in [each for each in cohort.columns.values() if each.about.once_per == name]:
            cohort.put(held.told(once_per=None))


def other_table(
    tables: Mapping[str, Source], code_book: CodeBook, answers: Answers, name: str
) -> Source:
    """With the code book's words, and its questions keyed as the study knows them."""
    book = Book(tables, code_book, answers)
    profile = _table(list(tables), book, name).profile
    return Source(book.table(name)[0], profile)


def _table(names: list[str], book: Book, name: str) -> Grid:
    """The key of another table's question says which table it is about."""
    if name not in names:
        raise refusal("table_unknown", table=name, tables=listed(names))
    frame, profile = book.table(name)
    if name == names[0]:
        return Grid.read(name, frame, profile)

    def own(cards: list[Card]) -> list[Card]:
        return [
            card.model_copy(
                update={
                    "key": f"{name}/{card.key}",
                    "question": say("of_table", table=name, message=card.question),
                }
            )
            for card in cards
        ]

    columns = [
        each.model_copy(update={"questions": own(each.questions), "answered": own(each.answered)})
        for each in profile.columns
    ]
    update = {"columns": columns, "questions": own(profile.questions)}
    return Grid.read(name, frame, profile.model_copy(update=update))


def _cleaning_of_others(applied: list[Applied], context: Context) -> list[Change]:
    """A report must also tell how the other tables' columns were read."""
    read: dict[str, set[str | None]] = {}
    for each in applied:
        if (table := getattr(each.op, "table", None)) and table != context.cohort.name:
            read.setdefault(table, {None}).update(each.table_reads)
    return [
        line.model_copy(
            update={
                "column": line.column and f"{table}/{line.column}",
                "message": say("of_table", table=table, message=line.message),
            }
        )
        for table, columns in read.items()
        for line in context.table(table).profile.cleaning
        if line.column in columns
    ]


def _once(cards: Iterable[Card]) -> list[Card]:
    return list({card.key: card for card in cards}.values())
