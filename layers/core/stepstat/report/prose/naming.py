"""What a sentence calls a column, an event and a group. R is given these words too."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from stepstat.report.prose import lexicon
from stepstat.report.prose.labels import Labels
from stepstat.report.prose.lexicon import capitalised, in_sentence, is_a
from stepstat.schema.profile import Column
from stepstat.schema.text import Language, Phrasebook

say = Phrasebook(__file__, "naming.yaml")

# "2", "III", "B", "T2a", "Q4".
_CODE = re.compile(r"[-+]?\d+(\.\d+)?|[IVXⅠ-Ⅻ]+[A-Ca-c]?|[A-Za-z]|[A-Z]\d[a-c]?")
_RANGE = re.compile(
    r"([<>≤≥=\[(＜＞]|(under|over|below|above|less than|more than|at least) )? ?\d.*"
)
_ALREADY = re.compile("^已经?(?:发生)?(?=[\u4e00-\u9fff]{2})")
_R_FIELDS = {"name", "kind", "label", "ordered", "reference"}


@dataclass(frozen=True)
class Group:
    name: str
    """ "women", "the placebo group", "patients with diabetes"."""
    tail: str | None = None
    """What follows "12 patients": "in the placebo group". None where `name` follows "12"."""
    short: str | None = None
    """Of a quantile group, once its column has been named: "the second quartile"."""

    @property
    def is_named(self) -> bool:
        """One says "in the placebo group", but "among women"."""
        return self.tail == f"in {self.name}"


class Naming(Labels):
    def __init__(
        self, columns: Iterable[Column], language: Language, participants: str | None = None
    ) -> None:
        super().__init__(columns, language)
        self.people = participants or self._say("participants")

    def state(self, name: str | None, code: str) -> str:
        """A level as something that a person has: "no diabetes", "placebo", "grade III"."""
        noun, level, answer = self.noun(name), self._level(name, code), self.answer(name, code)
        if sex := self.sex(name, code):
            return self._say(f"{sex}_sex")
        if answer is not None and is_a("question", noun):
            return self._say("state_answer", noun=noun, level=self._yes_or_no(answer))
        if answer is not None:
            return noun if answer else self._negated(noun, level)
        if self.is_bare_code(name, code):
            return self._say("state_coded", noun=noun, level=level)
        if self._is_value(level):
            noun = re.sub("(?<=.)( group| category|分组)$", "", noun) if len(level) > 1 else noun
            return self._say("state_value", noun=noun, level=self.with_unit(name, level))
        if self._answers_of(name):
            return self._say("state_any", noun=noun, level=level)
        if is_a("degree", level) or (self.language == "en" and is_a("unspecified", level)):
            return self._say("state_degree", noun=noun, level=level)
        if is_a("generic", level):
            return self._say("state_any", noun=noun, level=level)
        # "Stage II" of "Tumour stage".
        head, _, last = noun.rpartition(" ")
        return f"{head} {level}" if head and level.startswith(f"{last} ") else level

    def event(self, name: str | None, code: str | None) -> str:
        """ "pancreatitis", "death". With no code, the column itself."""
        if code is None:
            return self.noun(name)
        noun, label, answer = self.noun(name), self.label(name, code), self.answer(name, code)
        column = self.column(name)
        is_flag = column is not None and {level.code for level in column.levels} <= {"0", "1"}
        if is_a("vague", noun) and (answer is not None or (is_flag and label in ("0", "1"))):
            noun, answer = self._say("the_event"), label == "1" if answer is None else answer
        if self.language == "en" and answer is False and noun in ("survived", "alive", "survival"):
            return lexicon.as_event("died")
        if self.is_attribute(name, code):
            return self.trait(name, code)
        if answer is None:
            # 已断奶 is the state after the event, and 断奶 the event.
            return lexicon.as_event(_ALREADY.sub("", self.state(name, code)))
        event = lexicon.as_event(noun).removeprefix("发生")
        return event if answer else self._say("absence", noun=event)

    def is_attribute(self, name: str | None, code: str) -> bool:
        """Whether a level says what a person is or did. It cannot be said to occur."""
        is_answer = self.answer(name, code) is not None
        said = self.noun(name) if is_answer else self._level(name, code)
        if self.sex(name, code) or (is_answer and is_a("question", said)):
            return True
        is_said_of = is_a("person", said) or is_a("adjective", said) or lexicon.negated_verb(said)
        return bool(is_said_of) and lexicon.as_event(said) == said

    def trait(self, name: str | None, code: str) -> str:
        """A state that can be the subject of a sentence: "smoking", "squamous cell type"."""
        noun, state, answer = self.noun(name), self.state(name, code), self.answer(name, code)
        if self.sex(name, code):
            return state
        if self.language == "en" and (doing := lexicon.as_doing(state if answer is None else noun)):
            if answer is not False:
                return doing
            is_event = doing == lexicon.as_event(noun)
            return self._say("absence" if is_event else "state_not", noun=doing)
        names_column = any(word[:5] in state for word in noun.split() if len(word) > 3)
        is_bare = state == self._level(name, code) and answer is None
        if is_bare and not (is_a("arm", noun) or names_column or " of " in noun or noun in state):
            return self._say("trait", noun=noun, level=state)
        return state

    def topic(self, name: str | None) -> str:
        """A column as something to adjust for: "smoking" for "Smoker", "sex" for "Female"."""
        yes = next((code for code, answer in self._answers_of(name).items() if answer), None)
        if yes is None or is_a("question", self.noun(name)):
            return self.noun(name)
        return self._say("sex") if self.sex(name, yes) else self.trait(name, yes)

    def heading(self, name: str | None, code: str) -> str:
        """For the head of a table's column, or a legend."""
        noun, level = self.noun(name), self._level(name, code)
        if sex := self.sex(name, code):
            return capitalised(sex) if self.language == "en" else self._say(sex, people="")
        if self.answer(name, code) is None and is_a("arm", noun) and not self._is_value(level):
            return capitalised(level)
        if self.answer(name, code) is not None and is_a("question", noun):
            level = self._yes_or_no(bool(self.answer(name, code)))
        if "“" in self.state(name, code) or (is_a("question", noun) and self._is_value(level)):
            return capitalised(self._say("heading_any", noun=noun, level=level))
        return capitalised(self.state(name, code))

    def short(self, name: str | None, code: str) -> str:
        """For "female vs male"."""
        return (
            in_sentence(self.heading(name, code))
            if self.sex(name, code)
            else self.state(name, code)
        )

    def group(self, name: str | None, code: str, quantiles: int | None = None) -> Group:
        """`quantiles` is the number of groups that a model cut the column into."""
        noun, level = self.noun(name), self._level(name, code)
        if quantile := self._quantile(name, code, quantiles):
            return quantile
        if sex := self.sex(name, code):
            adult = {"female": "women", "male": "men"}[sex]
            return Group(self._say(sex if self._has_children() else adult, people=self.people))
        if (answer := self.answer(name, code)) is not None:
            return self._answering(noun, answer)
        if self.is_bare_code(name, code):
            return self._who("with", state=self.state(name, code))
        if self.language == "zh" and is_a("race", noun) and not is_a("generic", level):
            return Group(level)
        if self.language == "en" and (people := self._as_people(noun, level)):
            return Group(people)
        if self.language == "en" and lexicon.negated_verb(level):
            return self._who("who_did", noun=level)
        if re.fullmatch(r"(group|arm) \w+|.*[组者]", level):
            return self._named(level)
        if re.fullmatch(r".* (group|arm|cohort)", level):
            return self._named(self._say("group_whole", level=level))
        if is_a("age", noun) and _RANGE.fullmatch(level) and re.match("age|年龄", noun):
            return self._who("aged", level=self.with_unit(name, level))
        # "The high group" would not say what is high.
        if is_a("degree", level) and (measured := re.fullmatch("(.+)(?:分组| group)", noun)):
            degree = self._say("state_degree", noun=measured[1], level=level)
            return self._named(self._say("group", level=degree))
        if is_a("arm", noun) and not is_a("generic", level):
            if (
                is_a("scale", noun)
                and _CODE.fullmatch(level)
                and not re.search("group|arm|组", noun)
            ):
                return self._named(self._say("group", level=self.state(name, code)))
            key = "group_lettered" if _CODE.fullmatch(level) else "group"
            return self._named(self._say(key, level=self.with_unit(name, level)))
        state = self.state(name, code)
        is_terse = self.language == "zh" and (len(level) == 1 or _CODE.fullmatch(level))
        if "“" in state or is_terse or (self._is_value(level) and is_a("tally", noun)):
            return self._who("whose", noun=noun, level=level)
        if level in ("dead", "deceased"):
            return self._who("who_did", noun="died")
        if is_a("adjective", state):
            return self._who("who_were", noun=state)
        if state != level or re.match(r"(stage|grade|class|type|no) ", level):
            return self._who("with", state=state)
        return self._named(self._say("group", level=level))

    def for_r(self) -> list[dict[str, Any]]:
        """The columns as `start_analysis()` takes them."""
        return [
            column.model_dump(include=_R_FIELDS, exclude_none=True)
            | {
                "unit": self.unit(name),
                "noun": self.topic(name),
                "levels": [self.words(name, x.code) | {"stated": x.label} for x in column.levels],
                "is_age": is_a("age", self.title(name)),
            }
            for name, column in self._columns.items()
        ]

    def words(self, name: str, code: str) -> dict[str, str]:
        """Each way in which a level is written."""
        answer = self.answer(name, code)
        label = self.label(name, code) if answer is None else self._yes_or_no(answer)
        return {
            "code": code,
            "label": capitalised(label),
            "state": self.state(name, code),
            "event": self.event(name, code),
            "group": self.group(name, code).name,
            "heading": self.heading(name, code),
            "answer": {True: "yes", False: "no", None: ""}[self.answer(name, code)],
            "sex": self.sex(name, code) or "",
        }

    def spellings(self, name: str, code: str) -> set[str]:
        """All that a sentence may have for a level."""
        group = self.group(name, code)
        said = (form(name, code) for form in (self.state, self.event, self.trait, self.heading))
        return {self.label(name, code), *said, group.name, group.tail or group.name}

    def _quantile(self, name: str | None, code: str, count: int | None) -> Group | None:
        column = self.column(name)
        if column is None or not re.fullmatch(r"Q\d+", code):
            return None
        if column.kind == "category" and all(re.fullmatch(r"Q\d+", x.code) for x in column.levels):
            count = len(column.levels) if column.ordered else None
        # "CRP quartile" is "the lowest quartile of CRP".
        noun = re.sub(r" ?(tertile|quartile|quintile)s?( of | group)?", "", self.noun(name))
        place = int(code[1:])
        words = self._say("quantile_places").split("|")
        if f"quantile_{count}" not in say or not noun or not 1 <= place <= (count or 0):
            group = self._say("group_quantile", noun=self.noun(name), level=code)
            short = self._say("group_lettered", level=code)
        else:
            word = words[-1 if place == count else place - 1]
            group = self._say(f"quantile_{count}", place=word, noun=noun)
            short = self._say(f"quantile_short_{count}", place=word)
        return Group(group, self._say("in_group", group=group), short)

    def _has_children(self) -> bool:
        ages = (each for name, each in self._columns.items() if is_a("age", self.title(name)))
        is_young = any(each.summary and each.summary.min < 16 for each in ages)
        return is_young or not re.fullmatch(
            "participants|patients|adults|people|respondents|individuals|subjects", self.people
        )

    def _negated(self, noun: str, level: str) -> str:
        if level.endswith(noun):
            return level
        if verb := lexicon.negated_verb(noun):
            return self._say("state_did_not", noun=verb)
        if is_a("person", noun):
            return self._say("state_not_a" if " " in noun else "state_non", noun=noun)
        return self._say("state_not" if is_a("adjective", noun) else "state_no", noun=noun)

    def _answering(self, noun: str, answer: bool) -> Group:
        if is_a("question", noun):
            return self._who("who_answered", noun=noun, level=self._yes_or_no(answer))
        if self.language == "zh" and not re.search(r"史$|\d", noun):
            state = noun if answer else self._say("state_not", noun=noun)
            return self._named(self._say("group", level=state))
        noun = re.sub(r"\b(smok|drink)ing$", r"\1er", noun) if is_a("habitual", noun) else noun
        if is_a("person", noun):
            people = noun.removesuffix("s") + "s"
            if answer or " " not in people:
                return Group(people if answer else f"non-{people}")
            return self._who("who_were_not", noun=people)
        if verb := lexicon.negated_verb(noun):
            return (
                self._who("who_did", noun=noun) if answer else self._who("who_did_not", noun=verb)
            )
        if is_a("adjective", noun):
            return self._who("who_were" if answer else "who_were_not", noun=noun)
        return self._who("with_yes" if answer else "with_no", noun=lexicon.as_event(noun))

    def _as_people(self, noun: str, level: str) -> str | None:
        """Of a level that can stand for its people: "former smokers", "Black patients"."""
        if is_a("person", level):
            return level if level == "children" else level.removesuffix("s") + "s"
        if is_a("smoking", noun) and is_a("habit", level):
            return f"{level} smokers"
        if is_a("race", noun) and is_a("unspecified", level):
            return self._say("people_of", people=self.people, noun=noun, level=level)
        is_name = not (is_a("generic", level) or self._is_value(level))
        return f"{level} {self.people}" if is_a("race", noun) and is_name else None

    def _is_value(self, level: str) -> bool:
        return bool(_CODE.fullmatch(level) or _RANGE.fullmatch(level)) or bool(
            re.fullmatch(r"[IVXⅠ-Ⅻ]+[A-Ca-c]? ?[级期型]", level)
        )

    def _yes_or_no(self, answer: bool) -> str:
        return {"en": ("no", "yes"), "zh": ("否", "是")}[self.language][answer]

    def _named(self, name: str) -> Group:
        return Group(name, self._say("in_group", group=name))

    def _who(self, key: str, **values: str) -> Group:
        tail = self._say(key, **values)
        return Group(self._say("people_who", people=self.people, tail=tail), tail)

    def _say(self, key: str, **values: str) -> str:
        text = say(key, **values).to(self.language)
        return lexicon.spaced(text) if self.language == "zh" else text
