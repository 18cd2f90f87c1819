import re
from pathlib import Path

from stepstat.dialogue import question
from stepstat.methods import registry

FILES = [each for each in Path(question.__file__).parent.iterdir() if each.is_file()]
TEXT = "".join(each.read_text(encoding="utf-8") for each in FILES)


def test_the_reader_names_no_method():
    assert not [code for code in (*registry.methods(), *registry.flows()) if code in TEXT]
    assert not re.search(r"\b(?:ST|FLOW)_", TEXT)


def test_the_reader_is_small():
    code = (each.read_text(encoding="utf-8") for each in FILES if each.suffix == ".py")
    assert sum(each.count("\n") for each in code) < 2550
