"""What a model is told of a run, and the slots by which it may refer to the results."""

import json
import re
from dataclasses import dataclass
from typing import Any

from stepstat.data.headings import lists_studies
from stepstat.methods.registry import declaration_of
from stepstat.report import disclosure, reading
from stepstat.report.claims import whole
from stepstat.report.prose import summaries
from stepstat.report.prose.effects import Effect, grouped
from stepstat.report.prose.findings import sourced
from stepstat.report.prose.passages import passage
from stepstat.report.prose.wording import Wording
from stepstat.schema.plan import Plan
from stepstat.schema.record import Prose, RunRecord
from stepstat.schema.result import Cited

# In characters. With the prompt itself, a request stays under 20,000.
BUDGET = 10000
MOST_TEXT = 500


@dataclass(frozen=True)
class Slot:
    text: Prose
    """Whole sentences, which the model can place but not alter."""
    private: bool = False
    """A model may not read it."""


@dataclass(frozen=True, kw_only=True)
class Value(Slot):
    """Its text is for brackets, and says what was compared with what."""

    effect: Effect
    run: Wording


Offer = tuple[dict[str, Any], dict[str, Slot]]
"""What the model reads, and the slots that it names."""


def is_private(record: RunRecord) -> bool:
    """Whether the results could quote an identifier or a cell of free text."""
    spec, used = record.plan.spec, record.plan.columns
    names = {column.name for column in used} | set(spec.stack.columns if spec.stack else [])
    formulas = " ".join([*spec.derived.values(), spec.filter or ""])

    def is_read(name: str) -> bool:
        return bool(re.search(whole(re.escape(name)), formulas, re.IGNORECASE))

    sources = [each for each in record.profile.columns if each.name in names or is_read(each.name)]
    unprinted = [name for name in _linking(record.plan) if not is_read(name)]
    unprinted.append(spec.arguments.get("subject") or "")
    rows = record.profile.rows
    cited = [each.name for each in sources if lists_studies(each.name, each.unique, rows)]
    harmless = unprinted + [name for name in cited if name == spec.arguments.get("study")]
    return any(
        column.sensitive or (column.kind in ("id", "text") and column.name not in harmless)
        for column in [*used, *sources]
    )


def _linking(plan: Plan) -> set[str]:
    """The columns that only tie rows together, as a subject's ID does. No result prints them."""
    given = {role.key for role in plan.roles} & {"strata", "cluster"}
    keys = {key for key in given if declaration_of(plan.spec.method).roles[key].use == "id"}
    others = {name for role in plan.roles if role.key not in keys for name in role.columns}
    return {name for role in plan.roles if role.key in keys for name in role.columns} - others


class Briefing:
    """`data` goes to the model. `slots` holds only what `data` offers."""

    def __init__(
        self, out: Wording, question: str = "", label: str = "", budget: int = BUDGET
    ) -> None:
        self._out, self._prefix = out, f"{label}." if label else ""
        self.slots: dict[str, Slot] = {}
        self._summarised: set[tuple[str, str | None]] = set()
        record = out.record
        asked = {name.column for name in out.names.marked(question)[1].values()}
        effects = [each for each in out.effects if not each.step.is_written]
        effects.sort(key=lambda e: (e.estimate.exposure not in asked, e.estimate.role != "main"))
        # The text of a step that a model coded could hold any cell.
        vetted = [each for each in reading.completed(record) if each[0].tool_code.startswith("ST_")]
        main = {step.id for step, _ in reading.main(record)}
        findings = [
            self._sentence(f"{step.id}.finding{number}", out.for_subset(text))
            for step, result in sorted(vetted, key=lambda each: each[0].id not in main)
            for number, text in enumerate(out.texts(step, result), 1)
        ]
        warnings = [
            self._sentence(f"{step.id}.warning{number}", sourced(finding.text, step.id))
            for step, result in vetted
            for number, finding in enumerate(result.warnings, 1)
            # R's own message may echo a value.
            if finding.code != "r_warning"
        ]
        topics = grouped(effects, lambda of: of.exposure)
        offers = [offer for topic in topics for offer in self._topic(topic)]
        estimates = self._within(offers, budget // 2)
        self.data: dict[str, Any] = {
            "language": out.language,
            "research_question": (record.plan.question or "")[:MOST_TEXT],
            "analysis": record.plan.title.to(out.language)[:MOST_TEXT],
            "post_hoc": record.post_hoc,
            "estimates": estimates,
            "findings": self._within(findings, budget * 3 // 4 - _size(estimates)),
            "warnings": self._within(warnings, budget // 4),
        }
        if out.subset:
            self.data["only_in"] = disclosure.for_model([out.subset.name], record)

    def _sentence(self, name: str, text: Prose) -> Offer:
        name, reads = self._prefix + name, disclosure.for_model(text, self._out.record)
        slot = Slot(text, disclosure.singles_out(text, self._out.record))
        return {"sentence_slot": braced(name), "reads": reads}, {name: slot}

    def _topic(self, topic: list[Effect]) -> list[Offer]:
        """Estimates that must be read together are offered only together."""
        if not any(each.is_qualified for each in topic):
            return [self._estimate(each) for each in topic]
        name = self._name(topic[0], topic[0].estimate.value or topic[0].estimate.p)
        text = self._out.joined(each.text for each in passage(self._out, topic))
        return [self._sentence(f"{name}.meaning", self._out.for_subset(text))]

    def _name(self, effect: Effect, cited: Cited | None) -> str:
        """A fact's name can hold a rare level."""
        assert cited
        if disclosure.singles_out([cited], self._out.record):
            return f"{effect.step.id}.result{list(effect.result.facts).index(cited.fact) + 1}"
        return f"{effect.step.id}.{cited.fact}"

    def _estimate(self, effect: Effect) -> Offer:
        out, of = self._out, effect.estimate
        name = self._name(effect, of.value if effect.measure else of.p)
        meaning = out.for_subset(out.opened(out.landmark(effect.step), out.meaning(effect)))
        entry, slots = self._sentence(f"{name}.meaning", meaning)
        if not effect.is_named:
            return entry, slots
        is_first = of.role == "main" and (effect.step.id, of.exposure) not in self._summarised
        self._summarised.add((effect.step.id, of.exposure))
        found = summaries.of_comparison(out, effect) if is_first else []
        if plain := [out.sentence(x.clause) for x in found if not x.first.estimate.adjustment]:
            text = out.for_subset(out.opened(out.landmark(effect.step), out.joined(plain)))
            entry["groups"], more = self._sentence(f"{name}.groups", text)
            slots |= more
        name, text = self._prefix + name, out.labelled(effect)
        private = disclosure.singles_out(text, out.record)
        slots[name] = Value(text, private, effect=effect, run=out)
        return entry | {"value_slot": braced(name)}, slots

    def _within(self, offers: list[Offer], budget: int) -> list[dict[str, Any]]:
        kept = []
        for entry, slots in offers:
            if (size := _size([entry])) <= budget:
                budget -= size
                kept.append(entry)
                self.slots = slots | self.slots
        return kept


def braced(name: str) -> str:
    return "{{" + name + "}}"


def _size(entries: list[dict[str, Any]]) -> int:
    return len(json.dumps(entries, ensure_ascii=False))
