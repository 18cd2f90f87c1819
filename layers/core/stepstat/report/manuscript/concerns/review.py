"""A manuscript's steps as a reviewer reads them, and the remedies that can be offered."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from stepstat.methods import registry
from stepstat.methods.planner import only_levels
from stepstat.methods.remedies import Raw, edited_step, is_accepted, is_edited_whole
from stepstat.report import reading
from stepstat.report.prose.naming import Naming
from stepstat.schema.manuscript import Concern, ConcernRemedy
from stepstat.schema.plan import Plan, Step
from stepstat.schema.record import AnalysisRecord, ManuscriptRecord
from stepstat.schema.result import StepResult
from stepstat.schema.text import Phrasebook, Text, listed

say = Phrasebook(__file__)

_RESPONSE = ("outcome", "time", "paired", "variables")
_CODING = ("derived", "categorical", "reference", "code_book")
_COMPARED = ("exposure", "group", "predictors")


@dataclass(frozen=True, eq=False)
class Done:
    """A completed step."""

    entry: AnalysisRecord
    step: Step
    result: StepResult

    @property
    def plan(self) -> Plan:
        return self.entry.run.plan

    @property
    def role(self) -> str | None:
        return self.entry.analysis.role

    @property
    def tool(self) -> str:
        return self.step.tool_code

    @property
    def is_inference(self) -> bool:
        """It estimates or tests something, as a description or a sample size does not."""
        if self.step.is_written:
            return bool(self.result.estimates)
        return self.plan.data is not None and registry.methods()[self.tool].family != "describe"

    @property
    def is_main(self) -> bool:
        return any(step is self.step for step, _ in reading.main(self.entry.run))

    @property
    def compared(self) -> list[str]:
        """The columns that it sets against its outcome, the exposure first."""
        return columns_in(self.step.params, _COMPARED)

    @property
    def title(self) -> Text:
        title = title_of(self.entry)
        if len(self.plan.analyses) == 1:
            return title
        return say("step_of", analysis=title, step=self.step.title)

    @property
    def only_levels(self) -> str | None:
        """Its filter, as a tool without `levels` would have to write it."""
        params, own = self.step.params, self.plan.spec.filter
        return (
            only_levels(own, params["group"], params["levels"])
            if {"group", "levels"} <= set(params)
            else own
        )

    def asks_as(self, other: "Done") -> bool:
        """Whether both are about the same outcome and exposure, in the same people."""
        mine, theirs = self.step.params, other.step.params
        events = {each["event"] for each in (mine, theirs) if "event" in each}
        return (
            columns_in(mine, _RESPONSE) == columns_in(theirs, _RESPONSE)
            and len(events) < 2
            and not {self.plan.spec.filter, self.only_levels}.isdisjoint(
                {other.plan.spec.filter, other.only_levels}
            )
            and (not self.compared or bool(set(self.compared) & set(other.compared)))
        )

    def named(self, columns: Iterable[str]) -> Text:
        known = [*self.entry.run.profile.columns, *self.plan.columns]
        en, zh = Naming(known, "en"), Naming(known, "zh")
        return listed(Text(en=en.noun(name), zh=zh.noun(name)) for name in columns)


class Review:
    def __init__(self, record: ManuscriptRecord) -> None:
        self.record = record
        self.design = record.manuscript.design

    @cached_property
    def steps(self) -> list[Done]:
        """Not those of a stale analysis, which neither raise a concern nor answer one."""
        return [
            Done(entry, step, result)
            for entry in self.record.analyses
            if not entry.stale
            for step, result in reading.completed(entry.run)
        ]

    def beside(self, done: Done) -> list[Done]:
        """The other steps that ask its question."""
        return [other for other in self.steps if other is not done and done.asks_as(other)]

    def has_done(self, done: Done, edit: Raw) -> bool:
        """Whether another step is this one with the edit."""
        tool = edit.get("method", done.tool)
        wanted = {key: value for key, value in edit.items() if key not in ("method", *_CODING)}
        # A column that the edit makes may take the place of the outcome or the exposure.
        made = (edit.get("derived") or {}).items()
        others = [x for x in self.steps if made <= x.plan.spec.derived.items()] if made else None
        return any(
            other.tool == tool
            and all(_has(other.step.params.get(key), value) for key, value in wanted.items())
            for other in (self.beside(done) if others is None else others)
        )


def _has(given: Any, wanted: Any) -> bool:
    """A split at another time, or a spline with other knots, answers as well."""
    if isinstance(wanted, dict):
        return all((value is None) != (key in (given or {})) for key, value in wanted.items())
    if isinstance(wanted, list):
        return sorted(map(str, given or [])) == sorted(map(str, wanted))
    return bool(given == wanted)


def columns_in(params: Mapping[str, Any], keys: Iterable[str]) -> list[str]:
    values = (params[key] for key in keys if params.get(key))
    names = (name for each in values for name in ([each] if isinstance(each, str) else each))
    return list(dict.fromkeys(names))


def title_of(entry: AnalysisRecord) -> Text:
    own = entry.analysis.title
    return Text.of(own) if own else entry.run.plan.title


def concern(
    code: str,
    about: AnalysisRecord | Done | None,
    text: Text,
    remedies: Iterable[ConcernRemedy] = (),
) -> Concern:
    entry = about.entry if isinstance(about, Done) else about
    analysis = entry.analysis.id if entry else None
    parts = [analysis, about.step.id if isinstance(about, Done) else None, code]
    return Concern(
        id="-".join(filter(None, parts)),
        code=code,
        analysis=analysis,
        text=text,
        remedies=list(remedies),
    )


def remedy(
    entry: AnalysisRecord, step: Step, label: Text, edit: Raw, replaces: bool = False
) -> list[ConcernRemedy]:
    """The step with the edit, where its method takes that. One step cannot replace several."""
    plan = entry.run.plan
    if step.is_written or not is_accepted(plan, step, edit, entry.run.profile):
        return []
    spec, _ = edited_step(plan, step, edit)
    replaces = is_edited_whole(plan) or (replaces and len(plan.analyses) == 1)
    joins_as = "replacement" if replaces else "sensitivity"
    return [ConcernRemedy.model_validate({"label": label, "spec": spec, "joins_as": joins_as})]


def as_method(step: Step, code: str, **keys: Any) -> Raw:
    """The edit that hands a step's keys to another tool, but for those that it does not take."""
    taken = registry.methods()[code].keys
    return {"method": code, **{key: None for key in step.params if key not in taken}, **keys}
