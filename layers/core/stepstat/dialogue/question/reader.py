"""From a question to a spec: tag the words, cast the columns, fit a method, account for it all."""

from dataclasses import replace
from difflib import get_close_matches

from stepstat.dialogue.question import accounting, casting, choosing, options
from stepstat.dialogue.question.message import Known, Message, Raw, Unread, choose, say
from stepstat.dialogue.question.quantities import read_quantities
from stepstat.dialogue.question.roles import read_models, read_roles
from stepstat.dialogue.question.rows import pick_rows, read_scopes
from stepstat.dialogue.question.tokens import tokenise
from stepstat.dialogue.question.values import read_values
from stepstat.methods.binding import bind, read_spec
from stepstat.methods.declaration import Phrased
from stepstat.methods.search import lacking
from stepstat.schema.card import Answers
from stepstat.schema.errors import NeedsAnswer, Refusal
from stepstat.schema.profile import Profile
from stepstat.schema.spec import Spec
from stepstat.schema.text import Text

NOTHING = Known()


def parsed(text: str, profile: Profile, answers: Answers, msg: Message | None = None) -> Message:
    msg = msg or tokenise(text, profile, answers)
    read_quantities(msg)
    read_values(msg)
    read_scopes(msg)
    msg.heard = [replace(token, flags={*token.flags}) for token in msg.tokens]
    return msg


def read_question(text: str, profile: Profile, answers: Answers, known: Known = NOTHING) -> Spec:
    """Raises Unread where words could not be placed, and NeedsAnswer where the user must choose."""
    try:
        return _read(parsed(text, profile, answers), known)
    except Unread as stop:
        spelt = {column.name for column in profile.columns}
        for word in [each for each in stop.words if each in text and each not in spelt]:
            names = [column.name for column in profile.columns if column.name not in text]
            if close := get_close_matches(word, names, cutoff=0.8 if word.isascii() else 0.6):
                choices = {name: Text.of(name) for name in close} | {"-": say("not_a_column")}
                name = choose(answers, f"column:{word}", say("meant", part=word), choices)
                if name != "-":
                    return read_question(text.replace(word, name), profile, answers, known)
        raise


def _read(msg: Message, known: Known) -> Spec:
    msg.known, named = known, choosing.named_methods(msg)
    method = named[0] if named else None
    spec: Raw = {"method": method.code} if method else {}
    if method and method.works_from_figures and not (method.roles and msg.named()):
        # The figures of a study to come are no values of this table.
        msg = parsed(msg.text, msg.profile.model_copy(update={"columns": []}), msg.answers)
        msg.unread += [] if choosing.named_methods(msg)[:1] == [method] else [msg.text]
        options.read_design(msg, spec)
        return complete(msg, spec, method)
    pick_rows(msg, method)
    read_roles(msg)
    models = read_models(msg)
    try:
        parts = casting.cast(msg, method)
        method, spec, lost = choosing.best_fit(msg, parts, choosing.candidates(msg, parts, named))
    except NeedsAnswer as stop:
        # No answer to a card can make up for words that were not understood.
        words = [*msg.unread, *(each.text for each in msg.all("term")), *getattr(stop, "words", [])]
        spec |= {"filter": " & ".join(each for _, each in msg.filters)} if msg.filters else {}
        raise (Unread(words, spec) if words else stop) from None
    msg.unread += lost
    return complete(msg, spec | {"models": models if "exposure" in spec else []}, method)


def complete(msg: Message, spec: Raw, method: Phrased) -> Spec:
    options.set_options(msg, spec, method)
    conditions = [*filter(None, [spec.get("filter")]), *(each for _, each in msg.filters)]
    spec["filter"] = " & ".join(dict.fromkeys(conditions))
    used = str([*options.columns_by_role(spec, method).values(), spec["filter"]])
    spec["derived"] = spec.get("derived", {}) | {k: v for k, v in msg.derived.items() if k in used}
    spec = {key: value for key, value in spec.items() if value not in ("", [], {})}
    accounting.check(msg, spec, method, used)
    msg.unread += [lacked.name.en] if not msg.unread and (lacked := lacking(msg.text)) else []
    try:
        bind(made := read_spec(spec), msg.profile)
    except Refusal:
        raise Unread(msg.unread or [msg.text], spec) from None
    if msg.unread:
        raise Unread(msg.unread, spec)
    return made
