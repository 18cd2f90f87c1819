"""What must hold for every method and flow, tried on the example in its declaration."""

import re
import struct
from itertools import pairwise

import numpy as np
import pytest

from stepstat.data.ingest import ingest
from stepstat.dialogue.question import read_question
from stepstat.methods.binding import read_spec
from stepstat.methods.registry import flows, methods, offered
from stepstat.report import prose
from stepstat.report.inclusion import diagram_of
from stepstat.report.prose import results
from stepstat.report.source import sources_of
from stepstat.schema.errors import NeedsAnswer, Refusal
from stepstat.schema.result import Cited, Paragraph, Table, plain
from tests.catalogue.offline import bundle_of, example_of, plan_for, reproduce, write
from tests.catalogue.tables import content_for, table_for
from tests.sampling import sampled, some_of

METHODS = {code: method for code, method in methods().items() if not method.flow_only}
NEGATED = {"mean_diff", "median_diff", "shift", "rd"}
INVERTED = {"rr", "or", "hr", "irr"}
FAULTS = [
    "one row", "one complete row", "three rows", "an empty group", "no events",
    "a constant predictor", "no variance", "all missing", "perfect separation",
]  # fmt: skip


def texts_of(result):
    for block in result.blocks:
        yield from [block.text] if isinstance(block, Paragraph) else [block.title, *block.notes]
        if isinstance(block, Table):
            yield from block.header
            yield from (cell for row in block.rows for cell in row.cells)
    yield from (finding.text for finding in result.warnings)


def assert_clean(result):
    text = "\n".join(map(plain, texts_of(result)))
    assert not re.search(r"\b(NaN|NA|Inf|NULL|character\(0\))\b", text), text
    assert "r_warning" not in [finding.code for finding in result.warnings], text
    cited = {span.fact for rich in texts_of(result) for span in rich if isinstance(span, Cited)}
    assert cited <= set(result.facts)


def only_result(record):
    (step,) = record.analyses
    assert step.result, step.error
    assert_clean(step.result)
    return step.result


def assert_diagram_adds_up(record):
    rows = table_for(record.plan.spec.method)

    def count(line):
        return int(re.search(r"\(n = (\d+)\)$", line)[1])

    diagram = diagram_of(record)
    assert count(diagram.trunk[0].lines[0]) == len(rows)
    assert diagram.branches
    for branch in diagram.branches:
        for above, box in pairwise(diagram.trunk + branch):
            if not box.lines[0].startswith(("Rows after stacking", "Subjects")):
                lost = count(box.excluded[0]) if box.excluded else 0
                assert count(above.lines[0]) - lost == count(box.lines[0])
        used = count(branch[-1].lines[0])
        sizes = [count(line) for line in branch[-1].lines[1:] if re.search(r"\(n = \d+\)$", line)]
        assert not sizes or sum(sizes) == used
        if sizes and used == len(rows):
            (group,) = {step.params.get("group") for step in record.plan.steps} - {None}
            assert sorted(sizes) == sorted(rows[group].value_counts())


def headline(record):
    """Its words, without its numbers."""
    return [span.text for span in results.headline(sources_of(record)[-1]) if not span.fact]


def as_numbers(facts):
    return {name: np.nan if value is None else value for name, value in facts.items()}


def renamed(value, names):
    if isinstance(value, dict):
        return {names.get(key, key): renamed(each, names) for key, each in value.items()}
    if isinstance(value, list):
        return [renamed(each, names) for each in value]
    return names.get(value, value) if isinstance(value, str) else value


@pytest.fixture
def example(record_of_example):
    return lambda code: only_result(record_of_example(code))


@pytest.mark.parametrize("code", METHODS)
def test_the_example_is_reported_in_full(example, code):
    result = example(code)
    roles = {block.role for block in result.blocks if isinstance(block, Paragraph)}
    assert "method" in roles
    assert ("rows" in roles and result.n_used) or not METHODS[code].roles
    for table in [block for block in result.blocks if isinstance(block, Table)] or [None]:
        typed = [
            span
            for row in table.rows
            for cell in row.cells[1:]
            for span in cell
            if isinstance(span, str)
        ]
        assert not [span for span in typed if re.search(r"\d\.\d", span)], "a number is no fact"


@pytest.mark.parametrize("code", METHODS)
def test_a_p_value_is_known_as_one_so_that_a_journals_style_reaches_it(example, code):
    result = example(code)
    assert {result.fact_kinds[each.p.fact] for each in result.estimates if each.p} <= {"p"}


@pytest.mark.parametrize("code", METHODS)
def test_estimates_speak_of_the_plans_columns_and_levels(example, examples, code):
    result = example(code)
    columns = {column.name: column for column in examples[code].plan.columns}
    for each in result.estimates:
        numbers = [value for _, value in each if isinstance(value, Cited)]
        assert numbers and {number.fact for number in numbers} <= set(result.facts)
        assert {each.exposure, each.outcome, each.modifier, *each.adjustment} <= {None, *columns}
        for name, codes in [
            (each.exposure, {each.level, each.reference}),
            (each.outcome, {each.event, each.event_reference}),
            (each.modifier, {each.modifier_level}),
        ]:
            if name and columns[name].kind == "category":
                assert codes <= {None, *(level.code for level in columns[name].levels)}
    assert set(result.fact_calls.values()) <= set(range(len(result.calls)))
    assert result.estimates


@pytest.mark.parametrize("code", METHODS)
def test_the_conclusion_cites_a_main_estimate(example, examples, code):
    main = [each for each in example(code).estimates if each.role == "main"]
    facts = {number.fact for each in main for number in (each.value, each.p) if number}
    summary = prose.generate(examples[code], None).summary
    cited = {span.fact for span in summary if isinstance(span, Cited)}
    assert cited <= set(example(code).facts)
    assert cited & facts or not facts


@pytest.mark.parametrize("code", [code for code, method in METHODS.items() if method.roles])
def test_the_flow_diagram_adds_up(example, examples, code):
    example(code)
    assert_diagram_adds_up(examples[code])


@pytest.mark.parametrize("code", some_of(METHODS, 6))
def test_row_order_names_language_and_other_columns_change_nothing(run, example, code):
    rows = table_for(code)
    names = {
        name: f"列 {number} `名` ({name[::-1]})" for number, name in enumerate(rows) if name != "id"
    }
    frame = rows if METHODS[code].random else rows.sample(frac=1, random_state=1)
    frame = frame.rename(columns=names).assign(gaps=[1.5] + [np.nan] * (len(frame) - 1))
    spec = {key: renamed(value, names) for key, value in example_of(code).items()}
    facts = only_result(run(frame, spec, "zh")).facts
    for old, new in names.items():
        facts = {name.replace(new, old): value for name, value in facts.items()}
    expected = as_numbers(example(code).facts)
    assert as_numbers(facts) == pytest.approx(expected, rel=1e-4, abs=1e-8, nan_ok=True)


@pytest.mark.parametrize(
    ("code", "question"), [(each.code, text) for each in offered() for text in each.asked.questions]
)
def test_a_declared_question_is_read_as_the_example(code, question):
    profile = ingest(content_for(code), "data.csv")[1]
    assert read_question(question, profile, {}) == read_spec(example_of(code))


def two_level_contrasts():
    for code, method in METHODS.items():
        if "levels" in method.options and method.options["levels"].contrast:
            yield code


@pytest.mark.parametrize("code", some_of(list(two_level_contrasts()), 5))
def test_swapping_the_levels_mirrors_the_estimate_and_its_label(run, example, examples, code):
    spec = example_of(code)
    plan, *_ = plan_for(content_for(code), spec)
    first, second = plan.steps[0].params["levels"]
    swapped = run(table_for(code), spec | {"levels": [second, first]})
    before, after = example(code), only_result(swapped)
    mirrored = {name: -value for name, value in before.facts.items() if name in NEGATED}
    mirrored |= {name: 1 / value for name, value in before.facts.items() if name in INVERTED}
    assert mirrored
    # Matching and the like estimate an effect in the first level, so only its sign must turn.
    if "propensity" in code.lower():
        pivots = {name: int(name in INVERTED) for name in mirrored}
        assert all((after.facts[n] > at) == (mirrored[n] > at) for n, at in pivots.items())
    else:
        assert {name: after.facts[name] for name in mirrored} == pytest.approx(mirrored, rel=1e-3)
    assert headline(swapped) != headline(examples[code])
    if "propensity" not in code.lower():
        assert_diagram_adds_up(swapped)


def degenerate_frames(plan):
    """Each fault is hidden from the planner where it can be, so that R has to meet it."""
    rows = table_for(plan.spec.method)
    params = plan.analyses[0].params
    stacked = list(plan.spec.stack.columns) if plan.spec.stack else []
    used = [column.name for column in plan.data.columns if column.name in rows] + stacked
    outcome = params.get("outcome") if params.get("outcome") in rows else used[-1]
    others = [
        name for name in used if name not in (outcome, params.get("time"), params.get("subject"))
    ]
    cause = params["group"] if params.get("group") in rows else (others or [outcome])[0]
    top = rows[cause].rank(method="dense") > rows[cause].nunique() / 2
    low, *_, high = sorted(rows[outcome].dropna().unique())

    def blank(column, where):
        return rows.assign(**{column: rows[column].mask(where)})

    event = params.get("event", high)
    return {
        "one row": rows.head(1),
        "one complete row": blank(cause, rows.index > 1).assign(
            **{outcome: rows[outcome].mask(rows.index == 1)}
        ),
        "three rows": rows.head(3),
        "an empty group": blank(outcome, top),
        "no events": blank(cause, rows[outcome].astype(str) == str(event)),
        "a constant predictor": blank(outcome, rows[cause] != rows[cause].dropna().iloc[0]),
        "no variance": rows.assign(**{outcome: rows[outcome].mask(rows.index > 0, low)}).pipe(
            lambda same: same.assign(**{cause: same[cause].mask(same.index == 0)})
        ),
        "all missing": blank(cause, rows.index >= 0),
        "perfect separation": rows.assign(**{outcome: np.where(top, high, low)}),
    }


def methods_and_faults():
    for code in [code for code, method in METHODS.items() if method.roles]:
        for fault, marks in sampled(FAULTS, 1, code):
            yield pytest.param(code, fault, marks=marks)


@pytest.mark.parametrize(("code", "fault"), list(methods_and_faults()))
def test_degenerate_data_gives_a_finding_or_a_refusal(run, code, fault):
    spec = example_of(code)
    plan, *_ = plan_for(content_for(code), spec)
    frame = degenerate_frames(plan)[fault]
    try:
        (step,) = run(frame, spec).analyses
    except (Refusal, NeedsAnswer):
        return
    if step.error:
        assert step.error.refusal, step.error
        return
    assert_clean(step.result)
    unestimated = [name for name, value in step.result.facts.items() if value is None]
    if METHODS[code].family not in ("describe", "survival"):
        assert step.result.warnings or not unestimated, unestimated


@pytest.mark.parametrize("code", some_of(flows(), 1))
def test_a_flows_example_gives_a_report_that_reproduces(r, run, tmp_path, code):
    record = run(table_for(code), example_of(code))
    for step in record.steps:
        assert step.result, step.error
        assert_clean(step.result)
    assert_diagram_adds_up(record)
    files = bundle_of(r, record, tmp_path / "work")
    report = files["report.md"].decode()
    assert all(step.step.title.en in report for step in record.steps)
    assert "no step’s code names" not in report, "the plan pinned a column that it does not use"
    assert not re.search(r"no difference|trend towards|P = 0\.000", report, re.IGNORECASE)
    methods = report.split("## Statistical methods\n\n")[1].split("\n")[0].split(". ")
    assert len(methods) == len(set(methods))

    pictures = re.findall(r"!\[Figure \d+\]\((.*)\.png\)", report)
    assert pictures[0] == "figures/flow-diagram"
    for stem in pictures:
        png, svg = files[f"{stem}.png"], files[f"{stem}.svg"]
        (dots_per_metre,) = struct.unpack_from(">I", png, png.index(b"pHYs") + 4)
        assert round(dots_per_metre * 0.0254) == 300
        assert b"<text" in svg and b"<image" not in svg

    status, outcome = reproduce(write(files, tmp_path / "bundle"))
    assert (status, outcome["differences"]) == (0, [])
    assert outcome["facts"] == sum(len(step.result.facts) for step in record.steps)
