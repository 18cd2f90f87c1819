"""Who was included: the boxes of the flow diagram, from the plan and the steps' facts."""

from dataclasses import dataclass, field
from itertools import groupby

from stepstat.methods import events
from stepstat.methods.registry import rows_are
from stepstat.report import reading
from stepstat.report.prose.findings import Findings
from stepstat.report.prose.naming import Naming
from stepstat.report.writer import Writer
from stepstat.schema.plan import COHORTS, PlanColumn, PlanData, Step
from stepstat.schema.preparing import Applied, Deduplicate, Exclude
from stepstat.schema.record import RunRecord
from stepstat.schema.result import Exclusion, StepResult

FILE_STEM = "flow-diagram"
MOST_BRANCHES = 3
"""As many as fit across a page."""
_MOST_GROUPS = 10


@dataclass(frozen=True)
class Box:
    """The first of its lines is its heading."""

    lines: list[str]
    excluded: list[str] = field(default_factory=list)
    """The lines of the box beside the arrow that leads to this one."""


@dataclass(frozen=True)
class Diagram:
    trunk: list[Box]
    branches: list[list[Box]]
    """One for each set of rows that a main analysis used."""

    def in_words(self) -> str:
        boxes = [box for chain in (self.trunk, *self.branches) for box in chain]
        return " → ".join(
            ", ".join(lines) for b in boxes for lines in (b.excluded, b.lines) if lines
        )


def diagram_of(record: RunRecord) -> Diagram | None:
    """None where the plan reads no data."""
    if not (data := record.plan.data):
        return None
    out = Writer(record.plan.language, rows_are=rows_are(record.plan))
    if cohorts := of_cohorts(out, record, data, trunk_of(out, record, data)):
        return cohorts
    # Analyses of the same rows share a branch.
    rows = rows_of(record, data)
    shared: dict[str, list[tuple[Step, StepResult]]] = {}
    for step, result in counted_steps(record):
        shared.setdefault(repr(branch_of(out, rows, step, result)), []).append((step, result))
    branches = []
    for same in list(shared.values())[:MOST_BRANCHES]:
        branch = branch_of(out, rows, *same[0])
        groups = next(filter(None, (_groups(out, record, *each) for each in same)), [])
        branch[-1].lines.extend([*groups, *(step.title.to(out.language) for step, _ in same)])
        branches.append(branch)
    return Diagram(trunk_of(out, record, data), branches)


def of_cohorts(out: Writer, record: RunRecord, data: PlanData, trunk: list[Box]) -> Diagram | None:
    """Where a model met other patients than its own. Another table has no part in the `trunk`."""
    for step, result in reading.main(record):
        facts = {name: int(value or 0) for name, value in result.facts.items()}
        is_other = bool(step.matched and step.matched.of_other)
        if step.tool_code == COHORTS or not ("n_development" in facts or is_other):
            continue
        unplaced = facts.get("n_unknown_part", 0)
        own = data.rows if is_other else facts.get("n_not_validated", 0)
        others = facts.get("n_available", 0) - (0 if is_other else own + unplaced)
        validation = _cohort_branch(out, "validation", others, result.n_used or 0, facts)
        if "n_development" not in facts:
            return Diagram(validation, [])
        development = _cohort_branch(out, "development", own, facts["n_development"], facts)
        if is_other:
            # Its last box is the development cohort.
            trunk[-1].lines[0] = development[0].lines[0]
            return Diagram([], [[*trunk, development[1]], validation])
        if unplaced:
            left = counted(out, "flow_remaining", own + others)
            trunk = [*trunk, Box([left], [counted(out, "flow_unplaced", unplaced)])]
        return Diagram(trunk, [development, validation])
    return None


def _cohort_branch(
    out: Writer, part: str, rows: int, used: int, facts: dict[str, int]
) -> list[Box]:
    lost = [Exclusion(reason=out.words("flow_incomplete"), count=rows - used)]
    events = facts.get(f"events_{part}", facts.get("events"))
    lines = [counted(out, "flow_analysed", used)]
    lines += [] if events is None else [out.words("flow_events", count=events)]
    return [Box([counted(out, f"flow_{part}", rows)]), Box(lines, _reasons(out, lost))]


def counted_steps(record: RunRecord) -> list[tuple[Step, StepResult]]:
    """The main analyses that say how many they used or, with none, any that does."""
    steps = [each for each in reading.completed(record) if each[1].n_used is not None]
    return [each for each in reading.main(record) if each in steps] or steps


def first_count(record: RunRecord, data: PlanData) -> int:
    preparation = record.profile.preparation
    return preparation[0].rows_in if preparation else data.rows_read


def rows_of(record: RunRecord, data: PlanData) -> int:
    """What the analyses start from. A table of events has a row for each, but counts people."""
    is_listing = record.plan.spec.method == events.CODE
    return record.profile.preparation[-1].rows_in if is_listing else data.rows


def _cohort(out: Writer, record: RunRecord, data: PlanData) -> list[Box]:
    """From the first table to the cohort. Exclusions that follow one another share a box."""
    preparation = record.profile.preparation
    first = first_count(record, data)
    counts_people = preparation and record.profile.counts
    boxes = [Box([counted(out, "flow_read_people" if counts_people else "flow_read", first)])]
    steps = events.of_people(preparation, record.plan.spec.method)
    shown = (each for each in steps if _excludes(each) or each.rows_in != each.rows_out)
    for excludes, group in groupby(shown, _excludes):
        run = list(group)
        if excludes:
            boxes.append(_after_exclusions(out, run))
            continue
        for each in run:
            what = out.words(f"flow_after_{each.op.op}", table=getattr(each.op, "table", ""))
            boxes.append(Box([out.words("flow_count", what=what, count=each.rows_out)]))
    return boxes


def _excludes(step: Applied) -> bool:
    return isinstance(step.op, Exclude | Deduplicate)


def _after_exclusions(out: Writer, steps: list[Applied]) -> Box:
    excluded = [counted(out, "flow_excluded", steps[0].rows_in - steps[-1].rows_out)]
    kept = [counted(out, "flow_remaining", steps[-1].rows_out)]
    for step in steps:
        reason = getattr(step.op, "reason", None) or out.words("flow_duplicates")
        unknown, lost = (int(step.counts.get(key, 0)) for key in ("unknown", "unknown_excluded"))
        met = step.rows_in - step.rows_out - lost
        excluded.append(out.words("flow_count", what=reason, count=met))
        if lost:
            excluded.append(out.words("flow_unknown", reason=reason, count=lost))
        elif unknown:
            kept.append(out.words("flow_unknown_kept", reason=reason, count=unknown))
    return Box(kept, excluded)


def trunk_of(out: Writer, record: RunRecord, data: PlanData) -> list[Box]:
    spec = record.plan.spec
    boxes = _cohort(out, record, data)
    if spec.stack:
        boxes.append(Box([counted(out, "flow_stacked", data.rows_read * len(spec.stack.columns))]))
    if spec.counts and not (record.profile.preparation and record.profile.counts):
        boxes.append(Box([counted(out, "flow_people", data.rows_before_filter)]))
    elif not (spec.stack or spec.counts) and data.rows_before_filter < data.rows_read:
        # The fields of a record's several rows were gathered into one.
        boxes.append(Box([counted(out, "flow_subjects", data.rows_before_filter)]))
    if subset := Findings(record.plan, record.profile, out.language).subset:
        excluded = [
            counted(out, "flow_excluded", data.rows_before_filter - data.rows),
            out.words("flow_filter", who=subset.name),
        ]
        boxes.append(Box([counted(out, "flow_kept", data.rows)], excluded))
    return boxes


def branch_of(out: Writer, rows: int, step: Step, result: StepResult) -> list[Box]:
    used, facts = result.n_used or 0, result.facts
    if step.is_written:
        # It may count subjects or pairs, so the rest of the rows need not be exclusions.
        return [Box([counted(out, "flow_analysed", used), out.words("flow_by_code")])]
    boxes, exclusions = [], result.exclusions
    available = int(facts.get("n_available") or rows)
    if available != rows:
        # Rows were gathered into subjects. Some exclusions count rows, and the rest subjects.
        first = next(
            place
            for place in range(len(exclusions) + 1)
            if _total(exclusions[place:]) <= available - used
        )
        subjects = counted(out, "flow_subjects", available)
        boxes.append(Box([subjects], _reasons(out, exclusions[:first])))
        exclusions = exclusions[first:]
    if "unmatched_treated" not in facts:
        return [*boxes, Box([counted(out, "flow_analysed", used)], _reasons(out, exclusions))]
    unmatched = int(sum(facts[f"unmatched_{arm}"] or 0 for arm in ("treated", "control")))
    no_match = [Exclusion(reason=out.words("flow_no_match"), count=unmatched)]
    return [
        Box([counted(out, "flow_to_match", used)], _reasons(out, exclusions)),
        Box([counted(out, "flow_analysed", used - unmatched)], _reasons(out, no_match)),
    ]


def _reasons(out: Writer, exclusions: list[Exclusion]) -> list[str]:
    if not (total := _total(exclusions)):
        return []
    reasons = [out.words("flow_reason", count=e.count, reason=e.reason) for e in exclusions]
    heading = counted(out, "flow_excluded", total)
    return [heading, *reasons] if len(reasons) > 1 else [heading, exclusions[0].reason]


def _groups(out: Writer, record: RunRecord, step: Step, result: StepResult) -> list[str]:
    """The size of each group, where the step's facts give them all."""
    column = next((c for c in record.plan.columns if c.name == step.params.get("group")), None)
    if column is None or step.is_written:
        return []
    sizes, naming = group_sizes(column, step, result), Naming(record.plan.columns, out.language)
    return [
        out.words("flow_count", what=naming.heading(column.name, code), count=count)
        for code, count in (sizes.items() if len(sizes) <= _MOST_GROUPS else ())
    ]


def group_sizes(column: PlanColumn, step: Step, result: StepResult) -> dict[str, int]:
    """How many of each level were analysed, by code. Empty unless the step's facts give all."""
    is_group = step.params.get("group") == column.name
    levels = (is_group and step.params.get("levels")) or [level.code for level in column.levels]
    namings = [[f"n[{column.name}={level}]" for level in levels]]
    if by_arm := is_group and "n_treated" in result.facts:
        namings = [["n_treated", "n_control"]]
    elif is_group:
        namings += [[f"n_{at + 1}" for at in range(len(levels))], [f"n[{x}]" for x in levels]]
    for names in namings:
        counts = [int(result.facts.get(name) or 0) for name in names]
        if all(counts) and (by_arm or sum(counts) == result.n_used):
            return dict(zip(map(str, levels), counts, strict=True))
    return {}


def _total(exclusions: list[Exclusion]) -> int:
    return sum(each.count for each in exclusions)


def counted(out: Writer, key: str, count: int) -> str:
    return out.words("flow_count", what=out.words(key), count=count)
