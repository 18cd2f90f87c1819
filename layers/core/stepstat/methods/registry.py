"""Loads the declarations in `catalogue/` and `flows/`, and checks them against each other."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, get_args

from stepstat.methods.declaration import Family, Flow, Method, Phrased
from stepstat.schema.base import read_yaml
from stepstat.schema.errors import Refusal
from stepstat.schema.plan import DATA, WRITTEN, Plan
from stepstat.schema.text import Phrasebook, listed

HERE = Path(__file__).parent
RULES = {"needs", "excludes", "apart_from", "required_unless", "taken_from"}
say = Phrasebook(__file__)


@cache
def methods() -> dict[str, Method]:
    return {each["code"]: Method(**each) for each in _read("catalogue", "ST")}


@cache
def flows() -> dict[str, Flow]:
    found = {each["code"]: Flow(**each) for each in _read("flows", "FLOW")}
    for flow in found.values():
        check_flow(flow)
    return found


@cache
def custom() -> Method:
    return Method(code=WRITTEN, **_declared(HERE / "custom.yaml"))


def offered() -> list[Phrased]:
    """What a spec may name, family by family."""
    tools = [method for method in methods().values() if not method.flow_only]
    return sorted([*tools, *flows().values()], key=lambda each: get_args(Family).index(each.family))


def declaration_of(code: str) -> Method | Flow:
    known: dict[str, Method | Flow] = {**methods(), **flows(), WRITTEN: custom()}
    if code not in known:
        close = get_close_matches(code.upper(), known, n=3, cutoff=0.5)
        raise Refusal.of(say, "no_such_method", method=code, known=listed(close or known))
    return known[code]


def rows_are(plan: Plan) -> str:
    """A stored run can be worded without its method's declaration."""
    declared = methods().get(plan.spec.method) or flows().get(plan.spec.method)
    return declared.rows_are if declared else "people"


def check_flow(flow: Flow) -> None:
    arguments = {*flow.roles, *flow.options}
    arguments |= {f"{key}.{part}" for key, each in flow.options.items() for part in each.parts}
    earlier: set[str] = set()
    for step in flow.steps:
        sources = {name for names in step.takes.values() for name in names}
        conditions = {each for either in (*step.when, *step.unless) for each in either.split("|")}
        unknown = (conditions | sources) - arguments
        unknown |= set(step.inputs.values()) - earlier
        if step.tool and (tool := methods().get(step.tool)):
            unknown |= {*step.takes, *step.sets, *step.inputs} - {
                *tool.roles,
                *tool.options,
                *tool.inputs,
                DATA,
            }
        elif step.tool:
            unknown.add(step.tool)
        if unknown:
            raise ValueError(f"The step {step.name} of {flow.code} names unknown {sorted(unknown)}")
        earlier.add(step.name)


def _read(folder: str, prefix: str) -> Iterator[dict[str, Any]]:
    """The file's name gives the code."""
    for file in sorted((HERE / folder).glob("*.yaml")):
        yield {"code": f"{prefix}_{file.stem.upper()}", **_declared(file)}


def _declared(file: Path) -> dict[str, Any]:
    """A role or option starts from its namesake in common.yaml. `takes` adds some unchanged."""
    declared: dict[str, Any] = read_yaml(file)
    common = _common()
    taken = [key for name in declared.pop("takes", []) for key in common["sets"].get(name, [name])]
    if unknown := set(taken) - {*common["roles"], *common["options"]}:
        raise ValueError(f"{file.name} takes keys that common.yaml lacks: {sorted(unknown)}")
    for part in ("roles", "options"):
        own = declared.get(part, {})
        own |= {key: {} for key in taken if key in common[part] and key not in own}
        declared[part] = {
            name: common[part].get(each.pop("like", name), {}) | each for name, each in own.items()
        }
    # A shared key's rules speak of keys that only some of its methods have.
    present = {*declared["roles"], *declared["options"], "counts"}
    for each in (*declared["roles"].values(), *declared["options"].values()):
        for rule in RULES & each.keys():
            each[rule] = [other for other in each[rule] if other.partition("=")[0] in present]
    return declared


@cache
def _common() -> Any:
    return read_yaml(HERE / "common.yaml")
