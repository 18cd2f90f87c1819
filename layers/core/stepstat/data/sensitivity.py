"""Recognises columns that could identify a person, by their name and their values."""

import re
from collections.abc import Sequence

from stepstat.data.headings import PERSON, lists_studies, words_of
from stepstat.data.levels import MOST_NUMERIC_LEVELS
from stepstat.data.people import are_names, could_be_name

_SAMPLE = 100

_WHOSE = f"(?:{PERSON}|mother|father|parent|guardian|spouse|contact|kin|doctor|physician|nurse)s?"
_NAME = re.compile(
    rf"\b(?:{_WHOSE}|first|last|full|given|family|middle|maiden|sur|fore|[fl]) ?(?:s )?names?\b"
    rf"|\bname of (?:the )?{_WHOSE}\b|initials\b|姓名|名字|^姓氏?$|患者名称?$|联系人$|首字母"
)
_MAYBE_NAME = re.compile(f"names?|{PERSON}|名称?")
_NOT_PEOPLE = re.compile(
    r"\b(?:drug|medic(?:ation|ine)|herb|treatment|therapy|arm|group|diagnosis|disease|procedure"
    r"|operation|site|cent(?:er|re)|hospital|clinic|ward|city|town|county|state|province|region"
    r"|country|race|ethnicity|species|organism|brand|device|scale|method)s?\b"
    r"|药|方剂|诊断|疾病|术式|组别|分组|中心|医院|科室|省|市|县|地区|籍贯|民族|证型|穴"
)
_BIRTH = re.compile(
    r"\bd ?o ?b\b|birth ?(?:date|day|dt)\b|date ?(?:of ?)?birth|brthdtc?|\bbdate\b|^born$|^birth$"
    r"|出生(?:日期|年月|时间|日$)|生日$"
)
_NUMBER = "(?:no|nr|num|number|id|code)"
# Each of these may also head an answer, as "phone" heads yes or no, so the values must agree.
_LONG_NUMBER = re.compile(
    rf"\b(?:(?:tele|cell|mobile)?phone|tel|mobile|fax|contact|mrn|ssn|nhs|nric|hkid|passport|zip"
    rf"|post(?:al)?(?= ?code)) ?{_NUMBER}?(?: ?\d)?$|\bsocial security\b|\b(?:id|identity) ?card"
    rf"|\b(?:national|citizen|resident|medical ?record|record(?! ?id)|hospital(?! ?(?:id|code))"
    rf"|chart|admission|inpatient|outpatient|insurance|medicare|accession|licen[cs]e) ?{_NUMBER}\b"
    r"|电话|電話|手机|手機|联系方式|身份证|身份證|身分證|证件号|护照|邮编|邮政编码"
    r"|(?:住院|门诊|門診|病案|病历|病歷|登记|就诊|医保|社保|病理|影像)(?:卡|编)?(?:号|號|id)"
)
_RECORD = re.compile(r"\bmrn\b|medical ?record ?n|(?:住院|门诊|病案|病历)(?:编号|号)")
_CONTACT = re.compile(r"\b(?:address|addr|street|e ?mail|wechat)\b|地址|住址|邮箱|邮件|微信")

_PERSONAL_VALUE = re.compile(
    r"""
    [\w.+-]@[\w-]+\.[A-Za-z]
    | (?<![\d.]) (?:
        (?:\+?86[ -]?)? 1[3-9]\d [ -]? (?:\d{4}|\*{4}) [ -]? (?!0000)\d{4}  # Chinese mobile
      | \(?\d{3}(?:\)[ ]?|[ .-]) \d{3}[ .-]\d{4}                 # American phone, NHS number
      | \(?0\d{1,4}[) -]+ \d{3,4}[ -]?\d{4} | 0\d{4}[ ]?\d{6}    # with a trunk prefix
      | \+\d (?:[ ()-]{0,2}\d){9,14}                             # with a country code
      | \d{3}-\d\d-\d{4}                                         # social security number
      | [1-9]\d{5} (?:(?:19|20)\d\d[01]\d[0-3]\d|\*{8}) \d{3}[\dXx]  # Chinese identity card
    ) (?!\.?\d)
    | \b\d+[A-Za-z]?,?[ ] (?:[A-Za-z.']+[ ]){1,3}
      (?i:street|st|road|rd|avenue|ave|lane|ln|drive|boulevard|blvd|way|court|terrace|place)\b
    | (?:路|街|大道|巷|弄|胡同|村)\d+号 | \d(?:号楼|栋|幢|单元)\d
    """,
    re.VERBOSE,
)


def is_personal(heading: str, distinct: Sequence[str], filled: int) -> bool:
    """Names, ways to reach someone, and national or record numbers."""
    if not (sample := _sample(distinct)):
        return False
    words = words_of(heading)
    varied = len(distinct) > max(MOST_NUMERIC_LEVELS, filled / 20) or len(distinct) == filled > 2
    if _RECORD.search(words) and varied:
        return True
    if _LONG_NUMBER.search(words) and _mostly(sample, r"(?:\d\D{0,2}){5}|^[A-Z]+\d\w? ?\d\w+$"):
        return True
    if _CONTACT.search(words) and varied and _mostly(sample, r"^(?=.*[^\W\d]).{5}"):
        return True
    is_cited = lists_studies(heading, len(distinct), filled)
    return _mostly(sample, _PERSONAL_VALUE) or (not is_cited and holds_names(heading, distinct))


def holds_names(heading: str, distinct: Sequence[str]) -> bool:
    sample, words = _sample(distinct), words_of(heading)
    if not _mostly(sample, r"[^\W\d]"):
        return False
    if _NAME.search(words):
        return True
    if _MAYBE_NAME.fullmatch(words):
        written_as_names = [
            value for value in sample if could_be_name(value) and value[0].isupper()
        ]
        full = sum(" " in value for value in written_as_names)
        return are_names(sample, expected=True) or (
            len(written_as_names) >= 0.8 * len(sample)
            and (len(sample) > MOST_NUMERIC_LEVELS or full >= max(3, 0.8 * len(sample)))
        )
    return not _NOT_PEOPLE.search(words) and are_names(sample)


def is_birth_date(heading: str, distinct: Sequence[str]) -> bool:
    """A year of birth is not one, and neither is a weight or a count under "birth"."""
    dated = r"\d[-/.年]\d+[-/.月]|\d{4}[-/.年]\d|\d{5}|[A-Za-z]{3}.*\d\d"
    return bool(_BIRTH.search(words_of(heading))) and _mostly(_sample(distinct), dated)


def _sample(distinct: Sequence[str]) -> list[str]:
    step = max(1, len(distinct) // _SAMPLE)
    return [value[:200].removesuffix(".0") for value in distinct[::step]]


def _mostly(sample: list[str], pattern: str | re.Pattern[str]) -> bool:
    search = re.compile(pattern).search
    return bool(sample) and 2 * sum(bool(search(value)) for value in sample) >= len(sample)
