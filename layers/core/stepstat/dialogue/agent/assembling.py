"""The manuscript's tools: which analyses it holds, their roles, its style, and its drafts."""

import json
import re
from collections.abc import Iterator
from itertools import count
from typing import Annotated, Any

from pydantic import Field, WithJsonSchema

from stepstat.dialogue.agent import quoting, schemas
from stepstat.dialogue.agent.coverage import parts_of
from stepstat.dialogue.agent.quoting import Account, in_words
from stepstat.dialogue.agent.work import Json, Mistake, Work
from stepstat.dialogue.cues import has_cue
from stepstat.dialogue.tools.asking import approval
from stepstat.llm.assistant import ModelFailure
from stepstat.methods.remedies import patched
from stepstat.report.design import variables_of
from stepstat.run.manuscript import choosing, drafting
from stepstat.run.plans import plan_of
from stepstat.schema.base import Strict
from stepstat.schema.code_book import Label
from stepstat.schema.errors import NeedsAnswer
from stepstat.schema.manuscript import MOST_DRAFTS, Analysis, Manuscript, Presentation, Role, Wish
from stepstat.schema.queue import Proposed
from stepstat.schema.study_spec import APPROVAL
from stepstat.schema.text import Phrasebook, Text, listed

say = Phrasebook(__file__)


def _choices_schema() -> Json:
    schema = schemas.schema_of(Presentation)
    del schema["properties"]["prose"]
    return schema


class Member(Strict):
    analysis: str = Field(description="Its label, such as r1.")
    role: Role | None = None
    title: Label | None = None
    prespecified: str | None = Field(
        default=None,
        description="Only if the user said that it was planned before the data were seen: those"
        " words, copied exactly.",
    )


class Assembly(Strict):
    """Changes the manuscript and builds it, once the user approves. What you leave out stays.
    Use it when the user asks for the paper or its first draft. It has Methods, Results, tables and
    figures, and no Introduction or Discussion."""

    analyses: list[Member] = Field(
        default=[], description="Finished analyses to add or to change, in their order."
    )
    remove: list[str] = Field(default=[], description="The labels of analyses to take out.")
    choices: Annotated[dict[str, Any], WithJsonSchema(_choices_schema())] = {}
    quotes: dict[str, str] = Field(
        description=quoting.QUOTES.format("`analyses`, `remove` and each key of `choices`")
    )


def assemble_manuscript(work: Work, asked: Assembly) -> Json:
    turn, base, account = work.turn, work.stored.paper.manuscript, Account()
    quoting.check(work, asked.quotes)
    if "prose" in asked.choices:
        raise Mistake("Only the user puts prose in. Have it drafted with draft_manuscript.")
    given = asked.choices if base.analyses else {"language": turn.request.language} | asked.choices
    whole = Presentation.model_validate(
        patched(base.model_dump(include=set(Presentation.model_fields)), given)
    )
    for title in _titles([asked.choices, *(each.model_dump() for each in asked.analyses)]):
        check_title(work, title)
    manuscript = Manuscript(**dict(whole), analyses=_analyses(work, asked, base))
    choosing.check(manuscript, (each.id for each in manuscript.analyses))
    if not manuscript.analyses:
        raise Mistake("A manuscript needs an analysis. Add a finished one, or plan some.")
    for key, value in asked.choices.items():
        label = say(f"paper_{key}") if f"paper_{key}" in say else key
        account.add(say("part", label=label, value=in_words(value)), asked.quotes.get(key))
    if asked.analyses:
        account.add(say("paper_analyses"), asked.quotes.get("analyses"))
    for label in asked.remove:
        account.add(say("taken_out", title=work.plan(label).title), asked.quotes.get("remove"))
    for each in asked.analyses:
        if each.prespecified:
            name = work.plan(each.analysis).title
            account.add(say("part", label=name, value=say("prespecified")), each.prespecified)
    for number, analysis in enumerate(manuscript.analyses, 1):
        plan = plan_of(work.ref_of(analysis.run_id))
        parts = [
            in_words(analysis.model_dump()["title"]) if analysis.title else None,
            plan.title,
            variables_of(plan),
            say("role_is", role=say(analysis.role)) if analysis.role else None,
            say("prespecified") if analysis.prespecified else None,
        ]
        told = {each.zh: each for each in parts if each and each.zh}
        account.lines.append(say("numbered", number=number, text=listed(told.values())))
        account.held += parts_of(plan)
    account.lines.append(say("brought_up_to_date"))
    account.lines += [say("statistical_half")] * (not base.analyses)
    account.held += [asked.model_dump(exclude={"quotes"})]
    account.held += [parts_of(work.plan(label)) for label in asked.remove]
    turn.proposed = Proposed(manuscript=manuscript, items=[], based_on=base)
    turn.note("assemble_manuscript", f"analyses: {len(manuscript.analyses)}")
    given = asked.model_dump(exclude={"quotes"}, exclude_defaults=True)
    turn.shown.append(f"(proposed for the manuscript: {json.dumps(given, ensure_ascii=False)})")
    raise NeedsAnswer(account.on(work, approval(APPROVAL, say("approve_manuscript"))))


class Drafting(Strict):
    """Rewords sections of a manuscript that is already assembled. The user then reads each draft
    beside the present text, and approves it there. It ends your turn."""

    sections: list[str] = Field(
        min_length=1, max_length=MOST_DRAFTS, description="`abstract`, or an analysis's `id`."
    )
    wish: str = Field(default="", max_length=500, description="The user's words on the wording.")


def draft_manuscript(work: Work, asked: Drafting) -> Json:
    turn, manuscript = work.turn, work.stored.paper.manuscript
    if not manuscript.analyses:
        raise Mistake("The manuscript has no analysis yet. Assemble it first.")
    if not set(asked.sections) <= set(keys := drafting.keys_of(manuscript)):
        raise Mistake(f"The sections are: {', '.join(keys)}.")
    for section in asked.sections:
        wish = Wish(section=section, wish=asked.wish)
        drafting.ask(turn.ref, wish, f"{turn.session.turn_id}.{section}")
    turn.note("draft_manuscript", ", ".join(asked.sections))
    turn.say(say("drafting"))
    work.loop.has_ended = True
    return {}


def check_title(work: Work, title: str | None) -> None:
    """A title is printed, so it may claim no more than a reply."""
    if not title or quoting.is_said(title, work.users_words):
        return
    if has_cue(title, "prespecified"):
        raise Mistake("A title of yours may not say that an analysis was prespecified.")
    try:
        if not work.talk.checked(title).advice:
            raise Mistake("A title takes no slot.")
    except ModelFailure as failure:
        raise Mistake(f"The title “{title}” was rejected: {failure.message.en}") from None


def says_prespecified(words: str, messages: list[str]) -> bool:
    """A quote could have been cut out of a denial."""
    sources = [each for each in messages if quoting.is_said(words, [each])]
    clauses = (clause for each in sources for clause in re.split(r"[.;,。；，\n]", each))
    is_denied = any(
        has_cue(each, "not_prespecified")
        and (quoting.is_said(words, [each]) or quoting.is_said(each, [words]))
        for each in clauses
    )
    return bool(sources) and has_cue(words, "prespecified") and not is_denied


def _titles(value: Any, is_title: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _titles(each, is_title or key == "title")
    elif isinstance(value, list):
        for each in value:
            yield from _titles(each, is_title)
    elif is_title and isinstance(value, str):
        yield value


def _analyses(work: Work, asked: Assembly, base: Manuscript) -> list[Analysis]:
    gone = {work.run(label).id for label in asked.remove}
    present = {each.run_id: each for each in base.analyses if each.run_id not in gone}
    taken = {each.id for each in base.analyses}
    ids = (f"a{number}" for number in count(1) if f"a{number}" not in taken)
    named: dict[str, Analysis] = {}
    for member in asked.analyses:
        run = work.run(member.analysis)
        if run.id not in present and not run.has_report:
            raise Mistake(f"{member.analysis} has no results.")
        update: dict[str, Text | str | bool | None] = {
            key: getattr(member, key) for key in {"role", "title"} & member.model_fields_set
        }
        if words := member.prespecified:
            if run.post_hoc or not says_prespecified(words, work.users_words):
                raise Mistake(f"The user has not said that {member.analysis} was prespecified.")
            update["prespecified"] = True
        before = present.get(run.id) or Analysis(id=next(ids), run_id=run.id)
        named[run.id] = before.model_copy(update=update)
    # A list that names them all gives their order.
    return list((named if present.keys() <= named.keys() else present | named).values())
