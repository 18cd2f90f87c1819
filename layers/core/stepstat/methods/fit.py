"""What a method needs that a table seems to lack. It guides a choice, and refuses nothing."""

from typing import get_args

from stepstat.data.headings import MOST_STUDIES
from stepstat.methods.conventions import name_hints
from stepstat.methods.declaration import Declaration
from stepstat.schema.profile import Profile
from stepstat.schema.saved_model import TimeUnit
from stepstat.schema.text import Phrasebook, Text

say = Phrasebook(__file__, "fit.yaml")

TIME_UNITS = get_args(TimeUnit)


def unmet_need(method: Declaration, profile: Profile) -> Text | None:
    """None where any of its layouts can be filled."""
    if method.rows_are == "studies" and profile.rows > MOST_STUDIES:
        return say("studies")
    in_layouts = {key for layout in method.one_of for key in layout}
    always = [key for key, role in method.roles.items() if role.required and key not in in_layouts]
    needs = [_need(method, [*always, *layout], profile) for layout in method.one_of or [[]]]
    return needs[0] if all(needs) else None


def _need(method: Declaration, keys: list[str], profile: Profile) -> Text | None:
    numbers = [each for each in profile.columns if each.kind == "number" and not each.coded]
    categories = [each for each in profile.columns if each.kind == "category" or each.coded]
    has_time = any(name_hints(each, "follow_up") or each.unit in TIME_UNITS for each in numbers)
    if "time" in keys and "event" in method.options and not has_time:
        return say("follow_up")
    joins_a_table = any(option.type == "table" for option in method.options.values())
    if "subject" in keys and not (profile.subject or joins_a_table):
        return say("repeated")
    roles = [method.roles[key] for key in keys]
    for use, columns in (("number", numbers), ("category", categories)):
        count = sum(role.least for role in roles if role.use == use)
        if count > len(columns):
            return say(use, count=count)
    return None
