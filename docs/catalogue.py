"""Prints catalogue.md from the declarations and the decision table. `make docs` saves it."""

from collections.abc import Iterator
from itertools import groupby

from stepstat.methods.decision import Rule, rules
from stepstat.methods.declaration import Declaration, MethodOption
from stepstat.methods.registry import offered


def lines() -> Iterator[str]:
    yield "# Catalogue\n"
    yield "`make docs` writes this page from the declarations. A key in bold is required, and a"
    yield "default is in brackets. `stepstat methods CODE` gives the assumptions and an example."
    for family, methods in groupby(offered(), lambda each: each.family):
        yield f"\n## {family.capitalize()}\n"
        yield "| Code | What it gives | Columns | Options | Tested against |\n" + "| --- " * 5 + "|"
        for each in methods:
            options = ", ".join(_option(key, option) for key, option in each.options.items())
            gives = f"{each.name.en}. {each.summary.en}"
            cells = [f"`{each.code}`", gives, _roles(each), options, each.tested_against]
            yield f"| {' | '.join(cells)} |"
    yield "\n## The decision table\n"
    yield "| Goal | Outcome | Predictor | Design | Primary | Fallback |\n" + "| --- " * 6 + "|"
    yield from map(_rule, rules())


def _roles(method: Declaration) -> str:
    layouts = " or ".join(" + ".join(f"**{key}**" for key in each) for each in method.one_of)
    others = [
        f"**{key}**" if role.required else key
        for key, role in method.roles.items()
        if not any(key in layout for layout in method.one_of)
    ]
    return "; ".join(filter(None, [layouts, ", ".join(others)]))


def _option(key: str, option: MethodOption) -> str:
    name = f"**{key}**" if option.required and option.type != "event" else key
    default = str(option.default).lower() if option.type == "boolean" else option.default
    return name if option.default is None else f"{name} ({default})"


def _rule(rule: Rule) -> str:
    shape = [
        ", ".join(getattr(rule, name)) if name in rule.model_fields_set else "any"
        for name in ("outcome", "predictor", "design")
    ]
    when = f", primary when {rule.switch_when}" if rule.switch_when else ""
    fallback = f"`{rule.fallback}`{when}" if rule.fallback else ""
    return (
        "| "
        + " | ".join([rule.goal, *shape, f"`{rule.primary}`", fallback]).replace(
            "_groups", " groups"
        )
        + " |"
    )


if __name__ == "__main__":
    print("\n".join(lines()))
