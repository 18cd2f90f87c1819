"""What a user may ask of the manuscript. Each request ends in a build."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime

from stepstat.report.manuscript.styles import STYLES
from stepstat.run import queueing
from stepstat.run.manuscript import standing
from stepstat.schema.errors import Conflict, Refusal
from stepstat.schema.manuscript import MOST_ANALYSES, Analysis, Manuscript, Presentation
from stepstat.schema.queue import Queue, Queued
from stepstat.schema.session import SessionRef
from stepstat.schema.text import Phrasebook, listed
from stepstat.store import sessions
from stepstat.store.sessions import Change

say = Phrasebook(__file__)


def check(whole: Presentation, ids: Iterable[str | None]) -> None:
    if whole.style not in STYLES:
        raise Refusal.of(
            say, "no_such_style", key="style", style=whole.style, styles=listed(STYLES)
        )
    given = list(ids)
    for number, each in enumerate(given, 1):
        if each and each in given[: number - 1]:
            raise Refusal.of(say, "id_twice", key=f"analyses.{number}.id", id=each)


def choose(ref: SessionRef, manuscript: Manuscript, key: str | None) -> None:
    check(manuscript, (each.id for each in manuscript.analyses))

    def store(change: Change) -> queueing.Next:
        analyses = [
            _checked(change, number, each) for number, each in enumerate(manuscript.analyses, 1)
        ]
        for number, each in enumerate(analyses, 1):
            if each.run_id in (earlier.run_id for earlier in analyses[: number - 1]):
                raise Refusal.of(say, "run_twice", key=f"analyses.{number}.run_id", number=number)
        if analyses and change.session.dataset is None:
            raise Conflict.of(say, "no_data")
        change.paper.manuscript = Manuscript(
            **dict(manuscript) | {"analyses": analyses, "format": 1}
        )
        drafts, prose = change.paper.drafts, manuscript.prose
        change.paper.drafts = {
            key: each
            for key, each in drafts.items()
            if not each.worded or each.worded != prose.get(key)
        }
        change.session.building = None
        # The queue builds when it ends.
        is_due = analyses and not change.session.runs_for_manuscript
        return queueing.build_task(change) if is_due else None

    once(ref, key, store)


def update(ref: SessionRef, key: str | None) -> None:
    def begin(change: Change) -> queueing.Next:
        queueing.require_rest(change)
        if not change.paper.manuscript.analyses:
            raise Conflict.of(say, "no_analyses")
        return begin_queue(change, [Queued(plan_id=each.run_id) for each in standing.due(change)])

    once(ref, key, begin)


def apply_remedy(ref: SessionRef, concern_id: str, index: int, key: str | None) -> None:
    def begin(change: Change) -> queueing.Next:
        queueing.require_rest(change)
        build, analyses = standing.build_of(change), change.paper.manuscript.analyses
        found = [each for each in build.concerns if each.id == concern_id] if build else []
        if not build or not found or index >= len(found[0].remedies):
            raise Conflict.of(say, "no_such_concern")
        then, now = (
            next((each.run_id for each in listing if each.id == found[0].analysis), None)
            for listing in (build.manuscript.analyses, analyses)
        )
        if then != now:
            raise Conflict.of(say, "no_such_concern")
        remedy = found[0].remedies[index]
        if len(analyses) == MOST_ANALYSES and not (now and remedy.joins_as == "replacement"):
            raise Conflict.of(say, "too_many_analyses", most=MOST_ANALYSES)
        return begin_queue(change, [Queued(plan_id=now, remedy=remedy)])

    once(ref, key, begin)


def begin_queue(change: Change, items: list[Queued]) -> queueing.Next:
    language = change.paper.manuscript.language
    queue = Queue(items=items, since=datetime.now(UTC), language=language, for_manuscript=True)
    return queueing.begin(change, queue)


def once(ref: SessionRef, key: str | None, edit: Callable[[Change], queueing.Next]) -> None:
    def accept(change: Change) -> queueing.Next:
        if change.made_by(key):
            return None
        change.note_request(key)
        return edit(change)

    queueing.start(sessions.change(ref, accept))


def _checked(change: Change, number: int, analysis: Analysis) -> Analysis:
    """A client that has not heard of a replacement does not undo it."""
    present = change.paper.manuscript.analyses
    for each in present:
        run = change.find_run(each.run_id) if each.id == analysis.id else None
        if run and run.replaces == analysis.run_id:
            return analysis.model_copy(update={"run_id": run.id})
    if analysis.run_id not in (each.run_id for each in present):
        place = {"key": f"analyses.{number}.run_id", "number": number}
        if (run := change.find_run(analysis.run_id)) is None:
            raise Refusal.of(say, "unknown_run", **place)
        if run.is_active:
            raise Conflict.of(say, "run_not_ended", **place)
    return analysis
