"""What an edit changed in a spec, in words."""

import json
from collections.abc import Iterator
from typing import Any

from stepstat.methods.declaration import Declaration, Key, MethodOption, Role
from stepstat.methods.registry import declaration_of
from stepstat.schema.plan import Plan
from stepstat.schema.spec import Spec
from stepstat.schema.text import Phrasebook, Text, listed

say = Phrasebook(__file__, "difference.yaml")

_SHAPING = ("prepare", "code_book", "stack", "counts")


def difference(before: Spec, after: Spec, plan: Plan | None = None) -> list[Text]:
    """The plan of `after` gives the words for its subset and its levels."""
    old, new = declaration_of(before.method), declaration_of(after.method)
    found = [say("method", then=old.name, now=new.name)] if old is not new else []
    found += _of_columns(_roles(before, old), _roles(after, new), {**old.keys, **new.keys})
    if before.filter != after.filter:
        subset = (plan and plan.data and plan.data.subset) or after.filter
        found.append(say("subset", subset=subset) if subset else say("no_subset"))
    for name in dict.fromkeys([*before.reference, *after.reference]):
        level = after.reference.get(name)
        if level is None and name in _named(_roles(after, new)) and old is new:
            found.append(say("usual_reference", column=name))
        elif level not in (None, before.reference.get(name)):
            found.append(say("reference", column=name, level=_level(plan, [name], level)))
    found += _of_options(before, after, old, new, plan)
    if made := [f"{k} = {v}" for k, v in after.derived.items() if before.derived.get(k) != v]:
        found.append(say("derived", formulas=listed(made)))
    kept = _named(_roles(before, old)) & _named(_roles(after, new))
    for phrase, one, other in (("categories", after, before), ("numbers", before, after)):
        names = [each for each in one.categorical if each in kept - {*other.categorical}]
        found += [say(phrase, columns=listed(names))] if names and old is new else []
    if any(getattr(before, key) != getattr(after, key) for key in _SHAPING):
        found.append(say("shaping"))
    if before.arguments.get("steps") != after.arguments.get("steps"):
        found.append(say("steps"))
    return found


def _roles(spec: Spec, method: Declaration) -> dict[str, list[str]]:
    given = spec.arguments
    return {key: _strings(given[key]) for key in method.roles if key in given}


def _strings(value: Any) -> list[str]:
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return list(dict.fromkeys(name for each in parts for name in _strings(each)))
    return [str(value)]


def _named(roles: dict[str, list[str]]) -> set[str]:
    return {name for names in roles.values() for name in names}


def _of_columns(
    then: dict[str, list[str]], now: dict[str, list[str]], keys: dict[str, Role | MethodOption]
) -> Iterator[Text]:
    """A column that only moves because the new method has other roles is no news."""
    for key in dict.fromkeys([*now, *then]):
        what = keys[key].label
        left = {name for role in then.keys() - now.keys() for name in then[role]}
        added = [name for name in now.get(key, []) if name not in {*then.get(key, []), *left}]
        stayed = now.get(key, _named(now))
        removed = [name for name in then.get(key, []) if name not in stayed]
        if added and removed:
            yield say("replaced", what=what, then=listed(removed), now=listed(added))
        elif added or removed:
            yield say("added" if added else "removed", what=what, columns=listed(added or removed))


def _of_options(
    before: Spec, after: Spec, old: Declaration, new: Declaration, plan: Plan | None
) -> Iterator[Text]:
    then, now = before.arguments, after.arguments
    for key, declared in {**old.keys, **new.keys}.items():
        usual = declared.default if isinstance(declared, MethodOption) else None
        was, value = then.get(key, usual), now.get(key, usual)
        is_column_change = key in old.roles or key in new.roles
        if was == value or (is_column_change and {*_strings(was)} != {*_strings(value)}):
            continue
        if value is None or key not in new.keys:
            yield from [say("unset", what=declared.label)] if key in then else []
        else:
            yield say("set", what=declared.label, value=_value(declared, value, after, plan))


def _value(key: Key, value: Any, spec: Spec, plan: Plan | None) -> Text:
    if isinstance(value, bool):
        return say("yes" if value else "no")
    if isinstance(key, MethodOption) and key.type == "model":
        return listed(term["name"] for term in value["terms"])
    if isinstance(value, dict):
        return listed(f"{name} = {json.dumps(each)}" for name, each in value.items())
    values = value if isinstance(value, list) else [value]
    if not isinstance(key, MethodOption):
        return listed(" + ".join(_strings(each)) or "–" for each in values)
    if key.type in ("event", "level", "levels"):
        columns = [name for role in key.of for name in _strings(spec.arguments.get(role, []))]
        return listed(_level(plan, columns, each) for each in values)
    return listed(key.choice_labels.get(str(each), each) for each in values)


def _level(plan: Plan | None, columns: list[str], code: object) -> Text:
    known = (each for each in (plan.columns if plan else []) if each.name in columns)
    level = next((each for column in known for each in column.levels if each.code == code), None)
    return Text.of((level.labels or level.label) if level else code)
