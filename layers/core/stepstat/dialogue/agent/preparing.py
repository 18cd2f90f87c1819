"""The tool `prepare_data`: an edit of the study, tried, shown, and applied once approved."""

import json
from collections.abc import Iterator

from pydantic import Field

from stepstat.data.syntax import FUNCTIONS
from stepstat.dialogue import uploads
from stepstat.dialogue.agent import quoting
from stepstat.dialogue.agent.quoting import Account, choice_in_words, in_words
from stepstat.dialogue.agent.work import Json, Mistake, Work
from stepstat.dialogue.tools.asking import approval, ask_user
from stepstat.schema.base import Strict
from stepstat.schema.code_book import CodeBook, Entry
from stepstat.schema.errors import Conflict, NeedsAnswer, Refusal
from stepstat.schema.formulas import formulas
from stepstat.schema.loop import STUDY_EDIT, OfferedEdit
from stepstat.schema.preparing import Op
from stepstat.schema.profile import Profile
from stepstat.schema.session import Dataset
from stepstat.schema.study import StudyEdit
from stepstat.schema.text import Phrasebook, Text, listed
from stepstat.store import functions

say = Phrasebook(__file__)

MOST_STEPS = 30
MOST_BYTES = 30_000


def _vocabulary() -> str:
    functions = "; ".join(each.usage for each in FUNCTIONS.values())
    known = "; ".join(f"{each.id}({', '.join(each.inputs)})" for each in formulas().values())
    return (
        "Added after the study's steps. Leave out a choice that the user has not made: the program"
        f" asks. An expression is R, with operators and only: {functions}. Formulas: {known}."
    )


class Preparation(Strict):
    """Changes the study for every analysis: exclusions, new columns, joins, reshaping, and the
    code book's labels, units, level names and events. The user sees a preview and approves."""

    steps: list[Op] = Field(default=[], max_length=MOST_STEPS, description=_vocabulary())
    remove_steps: list[int] = Field(default=[], description="Numbers in `preparation`.")
    code_book: CodeBook = Field(
        default={},
        description="By column, or TABLE/COLUMN. Only the fields to change. `levels` names each"
        " code, and `missing` lists the values that mean missing.",
    )
    start_from: str | None = Field(default=None, description="Makes this table the cohort's.")
    undo: bool = Field(default=False, description="Takes back the last change, and nothing else.")
    quotes: dict[str, str] = Field(
        description=quoting.QUOTES.format("step1, step2 and so on, and each other key")
    )
    more_to_do: bool = Field(
        default=False,
        description="True if the message asks for more, such as an analysis. You then go on once"
        " the user has approved.",
    )


def prepare_data(work: Work, asked: Preparation) -> Json:
    offered = work.loop.offered
    # The calls that came with this one are more to do, whatever it says.
    asked = asked.model_copy(update={"more_to_do": asked.more_to_do or bool(work.loop.pending[1:])})
    if offered is None or offered.approved is None:
        _offer(work, asked)
    assert offered
    turn, work.loop.offered = work.turn, None
    work.loop.has_ended = not (offered.approved and asked.more_to_do)
    if not offered.approved:
        turn.say(say("not_changed"))
        return {"approved": False}
    # A turn that was cut off may have applied it already.
    if turn.dataset.choices != offered.choices:
        turn.dataset = uploads.edited(turn.ref, StudyEdit.model_validate(offered.edit))
        if turn.dataset.choices != offered.choices:
            raise Conflict.of(say, "study_changed")
    work.loop.served.append(_given(asked))
    work.loop.problem = None
    turn.note("prepare_data", "applied")
    turn.say(say("changed"))
    return {"approved": True, "note": "The first message now shows the study with this change."}


def _given(asked: Preparation) -> Json:
    return asked.model_dump(mode="json", exclude_unset=True, exclude={"quotes", "more_to_do"})


def _offer(work: Work, asked: Preparation) -> None:
    turn, before = work.turn, work.study.prepare
    quoting.check(work, asked.quotes)
    if not all(0 < number <= len(before) for number in asked.remove_steps):
        raise Mistake("`remove_steps` takes numbers from `preparation`.")
    kept = [op for number, op in enumerate(before, 1) if number not in asked.remove_steps]
    edit = StudyEdit(
        prepare=[*kept, *asked.steps] if asked.steps or asked.remove_steps else None,
        code_book=dict(asked.code_book),
        start_from=asked.start_from,
        undo=asked.undo,
        answers={},
        version=turn.dataset.version,
    )
    if asked.undo and edit != StudyEdit(undo=True, version=edit.version):
        raise Mistake("`undo` goes alone.")
    tried, profile = _tried(work, edit)
    if tried.choices == turn.dataset.choices:
        raise Mistake("That changes nothing.")
    for name in asked.code_book:
        if problems := profile.unapplied.get(name):
            raise Refusal.restating(problems[0])
    stored = edit.model_dump(mode="json", exclude_unset=True)
    if len(json.dumps(stored, ensure_ascii=False).encode()) > MOST_BYTES:
        raise Mistake("That is too much for one change.")
    work.loop.offered = OfferedEdit(edit=stored, choices=tried.choices)
    account = _account(work, asked, profile)
    account.lines += [say("cohort_becomes", before=turn.dataset.rows, rows=tried.rows)]
    turn.note("prepare_data", "proposed")
    turn.shown.append(f"(proposed: {json.dumps(_given(asked), ensure_ascii=False)[:600]})")
    card = approval(STUDY_EDIT, say("approve_edit"))
    raise NeedsAnswer(account.on(work, card, is_whole=not asked.more_to_do))


def _tried(work: Work, edit: StudyEdit) -> tuple[Dataset, Profile]:
    """What its steps ask is put to the user first, and the answers join the edit."""
    turn = work.turn
    while True:
        tried = functions.try_edit(turn.ref, turn.dataset, edit)
        profile = uploads.profile_of(turn.ref, tried)
        card = next((each for each in profile.questions if each.key not in edit.answers), None)
        if card is None or edit.undo:
            return tried, profile
        edit.answers[card.key] = ask_user(turn, card)


def _account(work: Work, asked: Preparation, profile: Profile) -> Account:
    account, quotes = Account(held=[_given(asked)]), asked.quotes
    made = profile.preparation[len(profile.preparation) - len(asked.steps) :]
    for number, step in enumerate(made, 1):
        account.lines.append(say("numbered", number=number, text=step.message))
        account.add(say("step", number=number), quotes.get(f"step{number}") or quotes.get("steps"))
    for number in asked.remove_steps:
        step = work.profile.preparation[number - 1]
        account.add(say("step_removed", step=step.message), quotes.get("remove_steps"))
        account.held.append(step.op.model_dump(exclude_defaults=True))
    if asked.start_from:
        account.add(say("start_from", table=asked.start_from), quotes.get("start_from"))
    if asked.undo:
        account.add(say("undo"), quotes.get("undo"))
    if asked.code_book:
        own = [name for name in asked.code_book if not quotes.get(name)]
        for name in [each for each in asked.code_book if each not in own]:
            account.add(say("part", label=say("code_book"), value=name), quotes[name])
        if own:
            account.add(
                say("part", label=say("code_book"), value=listed(own)), quotes.get("code_book")
            )
        account.lines += [
            say("part", label=name, value=listed(_fields(entry)))
            for name, entry in asked.code_book.items()
        ]
    if any(each.levels or each.event or each.missing for each in asked.code_book.values()):
        account.lines.append(say("check_codes"))
    return account


def _fields(entry: Entry) -> Iterator[Text]:
    for key, value in entry.model_dump(exclude_unset=True).items():
        yield say(f"entry_{key}", value=(choice_in_words if key == "type" else in_words)(value))
