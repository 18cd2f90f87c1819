"""The seed of a run's random draws."""

import secrets
from typing import Any

from stepstat.methods import registry
from stepstat.schema.plan import WRITTEN
from stepstat.schema.spec import Spec

# One seed for every analysis, so that running again cannot be a way to shop for a result.
SEED = 20240101
# R's seeds are 32-bit integers.
_LARGEST = 2**31 - 1


def with_seeds(spec: Spec) -> Spec:
    """A method whose draws are its result, as a randomisation list is, gets a seed of its own."""
    steps = spec.arguments.get("steps")
    if spec.method == WRITTEN and isinstance(steps, list):
        return spec.model_copy(update={"steps": [_seeded_step(each) for each in steps]})
    return spec.model_copy(update=_drawn(spec.method, spec.arguments))


def seed_of(spec: Spec) -> int:
    return next((int(spec.arguments[key]) for key in _seed_keys(spec.method)), SEED)


def _seeded_step(step: Any) -> Any:
    """A malformed step is left for the planner to refuse."""
    if not (isinstance(step, dict) and isinstance(own := step.get("spec"), dict)):
        return step
    return step | {"spec": own | _drawn(str(own.get("method")), own)}


def _drawn(code: str, given: dict[str, Any]) -> dict[str, int]:
    lacking = (key for key in _seed_keys(code) if given.get(key) is None)
    return {key: 1 + secrets.randbelow(_LARGEST) for key in lacking}


def _seed_keys(code: str) -> list[str]:
    method = registry.methods().get(code)
    return [key for key, each in method.options.items() if each.is_seed] if method else []
