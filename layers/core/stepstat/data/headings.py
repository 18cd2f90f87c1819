"""The words of a column's name."""

import re
import unicodedata

# These match a name in lower case with only its letters and digits left.
PERSON = (
    "(?:subject|subj|patient|pat|pt|participant|person|individual|respondent|volunteer|case|child"
    "|animal|mouse|rat|受试者|患者|患儿|病人|病例|研究对象|个体)"
)
# This matches the words of a name.
_STUDY = re.compile(
    r"(?:(?:first|1st) ?)?authors?(?: ?(?:names?|(?:and )?year))?|citations?"
    r"|(?:study|trial)(?: ?(?:name|label|year))?|studies|studlab|slab"
    r"|(?:第一)?作者(?:姓名|[ 及和与]?(?:发表)?年份?)?|(?:纳入)?(?:研究|文献)(?:名称|来源)?"
)
MOST_STUDIES = 300


def words_of(name: str) -> str:
    """In lower case, with one space between them: "patientID#" is "patient id no"."""
    plain = unicodedata.normalize("NFKC", name)
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain).replace("#", " no ")
    return " ".join(re.findall(r"[^\W_]+", spaced.casefold()))


def lists_studies(heading: str, distinct: int, filled: int) -> bool:
    """Whether it names a study in each row. The author of patients' notes repeats far more."""
    is_listing = 0.6 * filled <= distinct and filled <= MOST_STUDIES
    return is_listing and bool(_STUDY.fullmatch(words_of(heading)))
