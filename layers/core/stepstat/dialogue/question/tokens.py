"""Splits a message into the longest phrases known, and tells columns from ordinary words."""

import re
from dataclasses import replace
from itertools import pairwise

from stepstat.dialogue.question import lexicon
from stepstat.dialogue.question.lexicon import GRAMMAR, LOOKS_LIKE, Names, Phrase, singular, stem
from stepstat.dialogue.question.message import Message, Token, Unread
from stepstat.methods import registry
from stepstat.methods.conventions import hints
from stepstat.schema.card import Answers
from stepstat.schema.profile import Profile

MOST_ATOMS, LONGEST_PHRASE = 1000, 24


def tokenise(text: str, profile: Profile, answers: Answers, *words: str) -> Message:
    atoms, names = lexicon.atoms_in(text), Names(profile.columns)
    if len(atoms) > MOST_ATOMS:
        raise Unread([text])
    msg = Message(text, [], profile, answers, columns={c.name: c for c in profile.columns})
    while atoms:
        token = _longest(text, atoms[: LONGEST_PHRASE + 1], names, words)
        # In 做出生体重 the word 做出 must leave the column's name whole.
        ahead = tuple(lexicon.folded(atom[0]) for atom in atoms[:LONGEST_PHRASE])
        size = len(token.words) * (not token.column and not token.text.isascii())
        spans = ((at, end) for at in range(1, size) for end in range(size + 1, len(ahead) + 1))
        if cut := next((at for at, end in spans if ahead[at:end] in names.exact), 0):
            token = _longest(text, atoms[:cut], names, words)
        atoms = atoms[len(token.words) :]
        last = msg.tokens[-1] if msg.tokens else Token("stop", 0, 0)
        if last.tag == token.tag and token.isa("col num") and text[last.end : token.start] == "-":
            msg.tokens.append(Token("dash", last.end, token.start))
        msg.tokens.append(token)
        if last.tag == token.tag == "word" and not (last.levels or token.levels):
            msg.merge([last, token], "word")
    for key, pattern in GRAMMAR["endpoints"].items():
        # "Relapse-free survival" picks `rfstime` and `rfsstat`.
        said = re.search(f"(?i)(?<![a-z])(?:{key}|{pattern})(?![a-z_])", text)
        if said and sum(name.lower().startswith(key) for name in msg.columns) > 1:
            run = [t for t in msg.tokens if t.end > said.start() and t.start < said.end()]
            None if any(t.column and not t.flags for t in run) else msg.merge(run, "survival", key)
    _settle_families(msg)
    for token in msg.all("col"):
        _settle_column(msg, token)
    _trust_guesses(msg)
    _settle_words(msg)
    return msg


def _longest(text: str, atoms: list[re.Match[str]], names: Names, files: Phrase) -> Token:
    words = tuple(lexicon.folded(atom[0]) for atom in atoms)
    singulars, stems, known = singular(words), stem(words), lexicon.lexicon(*files)
    joints = [text[a.end() - 1 : b.start() + 1] for a, b in pairwise(atoms)]
    is_inside = [re.fullmatch(r"[A-Za-z]_?[0-9]|\w_\w", joint, re.A) for joint in [*joints, ""]]
    for size in [size for size in range(len(words), 0, -1) if not is_inside[size - 1]]:
        start, end = atoms[0].start(), atoms[size - 1].end()
        token = Token("word", start, end, text[start:end], words[:size])
        token.senses = known.get(words[:size]) or known.get(singulars[:size], [])
        token.levels = names.levels.get(stems[:size], {})
        if size == 1 and re.match("[0-9,]", words[0]):
            tag = "pause" if token.text == "，" else "comma" if words[0] == "," else "num"
            token.become(tag, float(words[0].replace(",", "")) if tag == "num" else None)
            break
        token.become(*token.senses[0]) if token.senses else None
        _find_column(token, names, stems[:size])
        if token.isa("word") and "".join(token.words) in lexicon.NUMERALS:
            token.become("spelt", float(lexicon.NUMERALS["".join(token.words)]))
        if not token.isa("word") or token.levels or (size > 1 and all(is_inside[: size - 1])):
            break
    return token


def _find_column(token: Token, names: Names, stems: Phrase) -> None:
    found = names.exact.get(token.words, [])
    if token.text in found:
        found = [token.text]
    elif token.isa("is in on or as to of by and not does times odds"):
        return
    elif not found and token.isa("word groups people death censored filler unit event affects"):
        joined = stem(("".join(token.words),))
        found, token.flags = names.loose.get(stems) or names.loose.get(joined, []), {"loose"}
        is_bag = 1 < len(stems) < 6 and not {token.words[0], token.words[-1]} & {*lexicon.GLUE}
        is_bag &= len(lexicon.bag(token.words)) == sum(w not in lexicon.GLUE for w in token.words)
        if not found and is_bag and token.text.isascii():
            found, token.flags = names.bags.get(lexicon.bag(token.words), []), {"loose", "guess"}
        if not found and (token.isa("word death") or stems == ("status",)) and not token.levels:
            root = (stems[0][:5] + "*",) if len(stems) == 1 and token.words[0][5:] else ()
            found = names.parts.get(stems) or names.parts.get(root, [])
            token.flags = {"loose", "soft", "part", "guess"}
    # Of the columns that share a disease's name, a question means the outcome.
    found = list(dict.fromkeys(found))
    outcomes = [name for name in found if hints(name, "outcome")]
    if len(found) == 1 or len(outcomes) == 1:
        token.become("col", None, (outcomes or found)[0])
        is_plain = token.senses and (token.flags or token.senses[0].tag not in ("death", "filler"))
        token.flags |= {"soft"} if is_plain else set()
    elif token.isa("word") and (found or (lexicon.sex_of(stems) and not token.levels)):
        token.become("family" if found else "people", found)
    token.flags = token.flags if token.column else set()


def _settle_families(msg: Message) -> None:
    """Words that several columns share. The rest of a name picks it, and "前后" takes both."""
    said, taken = " ".join(lexicon.phrase(msg.text)), {t.column for t in msg.tokens if not t.flags}
    bases = [t for t in msg.all("family") if not re.search(r"\d", t.text)]
    picks: dict[Token, list[tuple[Token, str]]] = {base: [] for base in bases}
    for mark in [t for t in msg.tokens if t.isa("num family") or t.has("part")]:
        number = re.findall(r"\d+", mark.text) if not msg.side(mark, -1).isa("op is") else []
        for base in sorted(bases, key=lambda each: abs(each.start - mark.start)) if number else ():
            names = [name for name in base.value if re.findall(r"\d+", name) == number]
            if len(names) == 1 and (mark.column in names or not mark.column):
                picks[base].append((mark, names[0]))
                break
    for token in msg.all("family"):
        names, marks = token.value, picks.get(token, [])
        if token not in msg.tokens or token.column:
            continue
        rests = {n: [w for w in lexicon.phrase(n) if w not in token.words] for n in names}
        found = [n for n in names if f" {' '.join(rests[n])} " in f" {said} " and n not in taken]
        is_free = not set(names) & taken
        token.become("word", names if is_free else None)
        for mark, name in marks:
            msg.drop(t for step in (-1, 1) for t in msg.run(mark, step, "unit")[:1])
            if len(marks) == 1:
                msg.drop([mark, *msg.run(mark, -1, "in")])
            token.become("filler")
            (mark if marks[1:] else token).become("col", None, name)
            mark.flags = set()
        if not marks and is_free and len(names) == 2 and LOOKS_LIKE["both"].search(msg.text):
            token.become("col", None, names[1])
            msg.tokens.insert(msg.tokens.index(token) + 1, replace(token, column=names[0]))
        elif not marks and is_free and len(found) == 1:
            token.become("col", None, found[0])


def _trust_guesses(msg: Message) -> None:
    """A part of a name is sure if the rest is said too or says nothing, or if it is the head."""
    said = lexicon.bag(lexicon.phrase(msg.text)) | {lexicon.alike(t.words)[0] for t in msg.tokens}
    is_timed = msg.all("unit") or msg.cues("time")
    for token in [each for each in msg.all("col") if each.has("guess")]:
        name = (LOOKS_LIKE["duration"].sub("", token.column) if is_timed else token.column).lower()
        is_head = name.endswith(token.text.lower()) and not msg.side(token, -1, "").isa("word not")
        if is_head or lexicon.bag(lexicon.phrase(LOOKS_LIKE["empty"].sub(" ", name))) <= said:
            token.flags.discard("guess")


def _settle_column(msg: Message, token: Token) -> None:
    """A column's name, such as `time`, `group` or `risk`, may here be just the word."""
    sense = token.senses[0] if token.senses else lexicon.Sense("word")
    before, after = msg.side(token, -1), msg.side(token, 1)
    other = msg.side(token, 1, "filler is colon word open groups people rate de")
    is_other = other.isa("col") and other.column != token.column and not other.has("loose")
    is_tail = token.has("part") and before.isa("col") and before.column != token.column
    if before.isa("open") and not token.has("loose") and after.isa("close is comma pause num"):
        token.flags.discard("soft")
        is_word = False
    elif sense.tag == "word":
        # In "tumour size (size_cat)" the first words only describe the column in brackets.
        is_within = set(stem(token.words)) < set(stem(other.words)) and after.isa("open")
        is_word = is_tail or (is_other and not after.isa("de") and (token.has("part") or is_within))
        is_word |= after.has("loose") and msg.side(after, 1, "open").column == after.column
        if token.has("loose") and not token.text.isascii():
            is_word |= is_other and after.isa("word")
            is_word |= before.isa("word") and after.isa("groups")
    elif sense.tag in ("method", "variant"):
        is_word = not msg.all("method") and bool(after.isa("between noun") or msg.all("agree"))
    elif sense.tag in ("role", "event"):
        is_word = is_other or before.isa("as")
        is_word |= before.isa("is") and msg.side(before, -1).isa("col")
    elif sense.tag == "unit":
        is_word = not after.isa("num is") and (before.isa("num spelt") or token.has("loose"))
    elif sense.tag in ("groups", "people"):
        is_word = not after.isa("num is") and (before.isa("col num") or bool(before.levels))
    else:
        is_word = is_other and other is after and (after.text.isascii() or token.has("loose"))
        is_word |= sense.tag in ("rate", "filler") and (after.isa("of") or before.isa("our"))
        is_said = before.isa("is") and not (token.has("part") or msg.side(before, -1).isa("stop"))
        is_word |= token.is_vague and (is_said or after.isa("paired") or is_tail)
    token.become(*sense) if is_word else None


def _settle_words(msg: Message) -> None:
    for token in msg.all("spelt"):
        before, after = msg.side(token, -1, ""), msg.side(token, 1, "")
        is_roman = token.text[0] in "IⅠⅡⅢⅣ" and before.isa("col and versus")
        is_roman &= token.text != "I" or (before.isa("col") and not after.isa("filler not"))
        is_number = after.isa("unit old") or before.isa("op age_op per from") or is_roman
        is_number |= token.text == "decades" or after.text[:1] in tuple("期级")
        token.tag = "num" if is_number else "filler"
    for pattern, skipped, words, *sense in GRAMMAR["retags"]:
        for _, (token,) in msg.find(pattern, skipped):
            token.become(*sense) if re.search(words, token.text) else None
    for _, (cue,), (who,) in msg.find("(role) (?:by|on|in|of) (people)"):
        if cue.value == "cluster" and msg.profile.subject:
            who.become("col", None, msg.profile.subject)
    for _, (sign,) in msg.find("(?:^|stop) (after) num"):
        sign.become("op", sign.value[0])
    for pattern, tag in GRAMMAR["merges"].items():
        for (match,) in msg.find(pattern):
            None if tag == "rest" and any(t.levels for t in match[1:-1]) else msg.merge(match, tag)
    for (match,) in msg.find("not word? variant"):
        if match[-1].value.value is True:
            msg.merge(match, "variant", match[-1].value.model_copy(update={"value": False}))
    msg.drop(token for (match,) in msg.find("TURNED_DOWN") for token in match)
    for _, (last,) in msg.find("col (filler)", "") if not msg.all("exclude") else ():
        last.tag = "exclude" if last.text == "out" else last.tag
    for last in [t for t in msg.tokens[-2:] if msg.text[: t.end].endswith("the baseline")]:
        last.become("reference")
    for each in [each for each in registry.offered() if not each.roles and not msg.all("method")]:
        if any(token.value in each.asked.settings for token in msg.all("setting")):
            msg.tokens.append(Token("method", 0, 0, value=each.code))
    own = {k for t in msg.all("method") for k in registry.declaration_of(t.value).asked.settings}
    for token, sense in ((t, sense) for t in msg.tokens for sense in t.senses if not t.column):
        token.become(*sense) if sense.tag == "setting" and sense.value in own else None
