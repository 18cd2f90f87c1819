"""A saved model as one HTML file that gives a patient's risk, with nothing to fetch."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path

from stepstat.report.document import one_line
from stepstat.report.prose.lexicon import capitalised
from stepstat.report.prose.naming import Naming
from stepstat.schema.record import RunRecord
from stepstat.schema.saved_model import ModelTerm, SavedModel
from stepstat.schema.text import Phrasebook

say = Phrasebook(__file__)

_STYLE = Path(__file__).with_name("page.css").read_text("utf-8")
_SCRIPT = Path(__file__).with_name("page.js").read_text("utf-8")
_DIGEST = b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()
_POLICY = (
    f"default-src 'none'; script-src 'sha256-{_DIGEST}'; style-src 'unsafe-inline'; "
    "form-action 'none'"
)
_SAID_BY_SCRIPT = ("not_number", "outside", "incomplete", "extrapolated")


def calculator(record: RunRecord, model: SavedModel) -> bytes:
    return _Page(record, model).render().encode()


class _Page:
    def __init__(self, record: RunRecord, model: SavedModel) -> None:
        self.record, self.model = record, model
        self.language = record.plan.language
        self.naming = Naming(record.plan.columns, self.language)
        self.event = self.naming.event(model.outcome, model.event)

    def words(self, key: str, **values: object) -> str:
        return say(key, **values).to(self.language)

    def said(self, key: str, **values: object) -> str:
        return _text(self.words(key, **values))

    def render(self) -> str:
        title = self.said("title", event=self.event)
        day = self.record.started_at.date().isoformat()
        about = self.said("about", family=say(self.model.family), date=day)
        lines = [
            "<!DOCTYPE html>",
            f'<html lang="{"zh-CN" if self.language == "zh" else "en"}">',
            '<head><meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}</title><style>{_STYLE}</style></head>",
            f"<body><main><h1>{title}</h1>",
            f'<noscript><p class="caution">{self.said("needs_script")}</p></noscript>',
            '<form autocomplete="off"><div>',
            *(self.field(place, term) for place, term in enumerate(self.model.terms)),
            f'<button type="reset">{self.said("clear")}</button></div>',
            f"<section><h2>{self.said('predicted')}</h2>",
            *self.risks(),
            '<p id="status" role="status"></p></section></form>',
            f"<footer><p>{about}</p><p>{self.said('privacy')}</p></footer></main>",
            f'<script type="application/json" id="data">{self.data()}</script>',
            f"<script>{_SCRIPT}</script></body></html>",
        ]
        return "\n".join(lines) + "\n"

    def field(self, place: int, term: ModelTerm) -> str:
        label, unit = capitalised(self.naming.topic(term.name)), self.naming.unit(term.name)
        if unit and not term.levels:
            label = self.words("with_unit", label=label, unit=unit)
        own = f'id="term{place}" aria-describedby="fault{place}"'
        if term.levels:
            labels = (self.naming.words(term.name, code)["label"] for code in term.levels)
            control = f"<select {own}>{_options(self.words('choose'), enumerate(labels))}</select>"
        else:
            # A phone's keypad for decimals has no minus sign.
            keypad = "decimal" if term.range and term.range[0] >= 0 else "text"
            control = f'<input {own} inputmode="{keypad}">'
        if term.range:
            low, high = map(_number, term.range)
            control += f"<small>{self.said('range', low=low, high=high)}</small>"
        return (
            f'<div class="field"><label for="term{place}">{_text(label)}</label>{control}'
            f'<small class="fault" id="fault{place}"></small></div>'
        )

    def risks(self) -> Iterator[str]:
        """A Cox model has a line for each time that the run reports, and one for any other."""
        if not (baseline := self.model.baseline):
            yield _risk(_text(capitalised(self.event)), 0)
            return
        steps = self.record.steps
        stated = {time for each in steps for time in each.step.params.get("survival_at", ())}
        facts = {name for each in steps if each.result for name in each.result.facts}
        labels = {}
        for place, time in enumerate(baseline.time):
            label = self.words("by", time=self.duration(time))
            if time in stated or f"time_{_number(time)}" in facts:
                yield _risk(_text(label), place)
            # A baseline holds a year of days in several lengths, and one is enough.
            elif self.model.time_unit != "days" or time % 365 == 0 or not _years_in(time):
                labels[place] = label
        options = _options(self.words("choose_time"), labels.items())
        yield (
            f'<p class="risk"><select id="time" aria-label="{self.said("time")}">{options}</select>'
            "<output></output></p>"
        )

    def duration(self, time: float) -> str:
        def counted(number: float, unit: str) -> str:
            words = self.words(unit, number=_number(number))
            return words.removesuffix("s") if number == 1 else words

        own = counted(time, self.model.time_unit or "no_unit")
        if self.model.time_unit == "days" and (years := _years_in(time)):
            return self.words("with_unit", label=own, unit=counted(years, "years"))
        return own

    def data(self) -> str:
        """It holds no text of the user's: fields and levels are known by their place."""
        terms = [
            term.model_dump(include={"coefficient", "knots", "coefficients", "range"})
            | {"levels": term.levels and list(term.levels.values())}
            for term in self.model.terms
        ]
        survival = self.model.baseline and self.model.baseline.survival
        model = {"intercept": self.model.intercept or 0, "survival": survival, "terms": terms}
        words = {key: self.words(key) for key in _SAID_BY_SCRIPT}
        return json.dumps({"model": model, "words": words}, ensure_ascii=False)


def _risk(label: str, time: int) -> str:
    return f'<label class="risk"><span>{label}</span><output data-time="{time}"></output></label>'


def _options(prompt: str, labels: Iterable[tuple[int, str]]) -> str:
    values = [("", prompt), *labels]
    return "".join(f'<option value="{value}">{_text(label)}</option>' for value, label in values)


def _years_in(days: float) -> int:
    """0 where they are not whole years."""
    years = int(days // 365)
    return years if days <= 365.25 * years + 0.5 else 0


def _number(value: float) -> str:
    return f"{value:.10g}"


def _text(text: str) -> str:
    return escape(one_line(text))
