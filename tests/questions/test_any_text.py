"""Any text ends in a spec or a card."""

import random
from contextlib import suppress
from pathlib import Path

import pytest
import yaml

from stepstat.dialogue.question import (
    Known,
    accounted,
    columns_named,
    read_follow_up,
    read_question,
)
from stepstat.dialogue.question.lexicon import atoms_in, lexicon
from stepstat.methods.binding import read_spec
from stepstat.schema.errors import NeedsAnswer
from tests.sampling import some_of

QUESTIONS = yaml.safe_load(
    Path(__file__).with_name("varied_questions.yaml").read_text(encoding="utf-8")
)
ODD = [*'()（）[],，、.;:=<>-/*%~`"\\{}\n\0😀²٣', "0", "1", "2", "0.5", "1e999", "9" * 400]
ROUNDS = 4
MOST_CARDS = 6


def read_to_the_end(text, profile, chance, source=None):
    """Answers each card at random, so that what follows a card is read too."""
    names = [column.name for column in profile.columns]
    known, answers = Known(*chance.choices([None, "gone", *names], k=3)), {}
    assert set(columns_named(text, profile)) <= set(names)
    assert {each.column for each in accounted(text, profile) if each.kind == "level"} <= set(names)
    with suppress(NeedsAnswer):
        specs = [spec for _, spec, *_ in QUESTIONS.get(source, []) if spec != "ask"]
        if specs and isinstance((before := chance.choice(specs))["method"], str):
            read_follow_up(text, profile, read_spec(before), {})
    for _ in range(MOST_CARDS):
        try:
            spec = read_question(text, profile, answers, known)
        except NeedsAnswer as asked:
            if not asked.card.options:
                return
            assert asked.card.key not in answers, text
            answers[asked.card.key] = [chance.choice(asked.card.options).id]
        else:
            assert spec.arguments.get("outcome", names[0]) in [*names, *spec.derived], text
            return


def texts(source, profile, chance, rounds):
    own = [column.name for column in profile.columns]
    own += [level.code for column in profile.columns for level in column.levels[:3]]
    pools = [own, ODD, [" ".join(key) for key in lexicon()]]
    for _ in range(rounds):
        yield " ".join(chance.choice(chance.choice(pools)) for _ in range(chance.randrange(12)))
        words = [atom[0] for atom in atoms_in(chance.choice(QUESTIONS[source])[0])]
        for _ in range(chance.randrange(1, 4)):
            place = chance.randrange(len(words))
            words[place : place + chance.randrange(2)] = [chance.choice(chance.choice(pools))]
        yield " ".join(words)


@pytest.mark.parametrize("source", some_of(QUESTIONS, 8))
def test_shuffled_and_damaged_questions(table, source):
    chance, profile = random.Random(source), table(source)[1]
    for text in texts(source, profile, chance, ROUNDS):
        read_to_the_end(text, profile, chance, source)


@pytest.mark.parametrize("times", [60, 1000])
@pytest.mark.parametrize(
    "piece", ["1 ", "1, ", "1-", "1 year ", "(", "age, ", "age > 1 ", "x ", "的"]
)
def test_long_repeats(table, piece, times):
    text = f"survival by sex {piece * times}"
    read_to_the_end(text, table("lung")[1], random.Random(0))
