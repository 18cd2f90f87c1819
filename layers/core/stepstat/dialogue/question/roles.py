"""What the wording says of each column: its role, and how likely it is to be the outcome."""

from stepstat.dialogue.question.lexicon import GRAMMAR, LOOKS_LIKE, TAGS
from stepstat.dialogue.question.message import Message, Token, columns_in
from stepstat.methods import registry
from stepstat.methods.conventions import name_hints

SKIP, _FILLING, _SINGLE = TAGS["skipped"], TAGS["filling"], TAGS["single_roles"].split()


def read_roles(msg: Message) -> None:
    _collapse(msg)
    for tag in ("categorical", "continuous"):
        for (match,) in msg.find(f"col (?:as|is|by|comma)* {tag}|{tag} col", "filler word open"):
            msg.marks[columns_in(match)[0]].add(tag)
    for name in msg.named() if any(msg.find("our continuous")) else ():
        msg.marks[name] |= {"continuous"} if msg.columns[name].unique > 2 else set()
    _read_interaction(msg)
    for match, (joint,) in msg.find("method (?=noun? of col (on|for) col)", SKIP):
        roles = registry.declaration_of(match[0].value).roles
        # "Matching of X on Y" speaks of an effect, as "regression of Y on X" does not.
        if joint.isa("on") and any(k in roles and roles[k].required for k in ("group", "exposure")):
            match[0].become("effect")
            # A curve of one number on another can be meant either way, unless it is an effect.
            sides = (msg.side(joint, step, SKIP).column for step in (-1, 1))
            is_open = "group" not in roles and not match[0].text.lower().endswith("effect")
            msg.stop_at(match if is_open and all(map(msg.is_measure, sides)) else [])
        elif "test" in roles:  # "Sensitivity of X for Y".
            joint.become("diagnose")
    for _, (cue, _, start, _, end) in msg.find("(role from col to col)"):
        if cue.value == "time":
            msg.marks[start.column], msg.marks[end.column] = {"entry"}, {"time"}
    cues = msg.all("role")
    for pattern in GRAMMAR["cues"]:
        for (match,) in msg.find(pattern, SKIP):
            cue = next(each for each in match if each.isa("role"))
            for name in _listed(msg, match, cue) if cue in cues else ():
                msg.marks[name].add(cue.value)
                cues = [each for each in cues if each is not cue]
    for pattern, meanings in GRAMMAR["frames"].items():
        for _, *groups in msg.find(pattern, SKIP):
            pairs = zip(groups, meanings, strict=True)
            for name, meaning in ((n, meaning) for g, meaning in pairs for n in columns_in(g)):
                msg.lean[name] += meaning if isinstance(meaning, int) else -4 * (meaning != "base")
                msg.marks[name] |= {meaning} if isinstance(meaning, str) else set()
    for _, (cue,), (owner,) in msg.find("(filler) of (col)", ""):
        msg.lean[owner.column] += 5 * (cue.text == "distribution")
    for (match,) in msg.find("survival col|col does? (?:survival|role)", "filler"):
        cue, name = next(each for each in match if not each.isa("col does")), columns_in(match)[0]
        is_event = bool(LOOKS_LIKE["until"].search(cue.text)) and len(msg.codes(name)) == 2
        msg.lean[name] += 4 * is_event
    for name in msg.named():
        column, said = msg.columns[name], msg.said(name, "", "legend")
        is_group = 1 < len(said) < column.unique and msg.is_measure(name)
        is_group |= bool(msg.said(name, "reference base contrast weak"))
        is_given = name_hints(column, "intervention") and column.unique < 13
        is_given |= bool(LOOKS_LIKE["given"].search(name.lower()))
        msg.lean[name] += 2 * name_hints(column, "outcome") + 3 * bool(msg.said(name, "event"))
        msg.lean[name] += -4 if is_group else bool(msg.said(name, "", "implied"))
        msg.lean[name] -= 2 * bool(is_given)
        is_term = msg.marks[name] & {"categorical", "continuous", "predictors"}
        msg.lean[name] -= 3 * bool(is_term and msg.lean[name] < 4)


def _collapse(msg: Message) -> None:
    """Leaves one `col` token for each mention of a column, with its levels and its legend."""
    for token in msg.all("value cond"):
        token.tag = "col"
    for token in msg.all("col"):
        before, between = msg.side(token, -1, _FILLING), msg.run(token, -1, _FILLING)
        tags = {each.tag for each in between}
        is_part = token in msg.values or "open" in tags
        is_part |= before in msg.values and not tags & {"comma", "pause"}
        if before.column == token.column and is_part:
            before.flags -= {"soft", "loose"} - token.flags
            msg.drop([token, *(each for each in between if not each.isa("groups open"))])
    for _, aside in msg.find("col open ((?:word|is|as|of|colon|comma|pause|not|compare)+) close"):
        msg.drop(aside)


def _listed(msg: Message, match: list[Token], cue: Token) -> list[str]:
    """The part of a run of columns that belongs to the cue, since commas also end clauses."""
    is_ahead = cue is match[0]
    kept: list[Token] = []
    for token in match if is_ahead else reversed(match):
        is_closed = any(each.isa("and dot") for each in kept)
        if token.isa("col") and columns_in(kept):
            is_clause = is_ahead and msg.side(token, 1, SKIP).isa(TAGS["verbs"])
            is_taken = msg.marks[token.column] & {*_SINGLE, "covariates"} - {cue.value}
            if is_taken or (is_clause and kept[-1].isa("comma pause")):
                break
        if token.isa("comma pause") and is_closed == is_ahead and not msg.side(token, 1).isa("and"):
            break
        kept.append(token)
    names = columns_in(kept)[: 1 if cue.value in _SINGLE else None]
    if cue.value == "predictors" and match[1].isa("of"):
        return []
    if cue.value in ("time", "random_slope", "weights", "entry"):
        return [name for name in names if msg.is_measure(name) and name != msg.profile.subject]
    return names


def _read_interaction(msg: Message) -> None:
    for token in msg.cues("interaction"):
        token.become("interaction")
    found = [each for pattern in GRAMMAR["interactions"] for each in msg.find(pattern, SKIP)]
    if found and len(names := columns_in(found[0][0])) == 2:
        msg.options["interaction"] = names, msg.quote(found[0][0])
        msg.drop(each for each in found[0][0] if each.isa("by times"))
        msg.lean.subtract(names * 3)
    # An effect that is asked for by another column's levels is a question about subgroups.
    for _, (cue,), tokens in [] if found else msg.find("MODIFIED", "filler word open close our"):
        for name in [name for name in columns_in(tokens) if msg.codes(name)]:
            is_whole = len(msg.values_of(name)) > 1 or not cue.isa("compare in")
            msg.marks[name] |= {"subgroups"} if is_whole else set()


def read_models(msg: Message) -> list[list[str]]:
    """The covariates of "Model 1 …, Model 2 …". Each keeps those before it, if it says so."""
    models: list[list[str]] = []
    for _, (earlier,) in msg.find("model (?:in|is|colon|as)? (model) (?=add|and)"):
        earlier.become("add")
    for _, tokens in msg.find("model ([^model stop]*)") if len(msg.all("model")) > 1 else ():
        names = columns_in(tokens)
        is_added = any(t.isa("add") or t.text in ("再", "plus", "+", "加上") for t in tokens[:4])
        if names or any(each.isa("crude not") for each in tokens):
            models.append(list(dict.fromkeys((models[-1] if is_added and models else []) + names)))
        for name in names:
            msg.marks[name] = msg.marks[name] & {"categorical", "continuous"} | {"models"}
        msg.drop(each for each in tokens if each.isa("not"))
    return models
