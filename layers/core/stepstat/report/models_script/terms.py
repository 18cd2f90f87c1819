"""A regression's rows, response and terms."""

from dataclasses import dataclass, field

from stepstat.report.models_script.coder import Coder, Lines, call, formula, unique
from stepstat.report.r_literal import literal

KNOTS = {
    3: [0.1, 0.5, 0.9],
    4: [0.05, 0.35, 0.65, 0.95],
    5: [0.05, 0.275, 0.5, 0.725, 0.95],
    6: [0.05, 0.23, 0.41, 0.59, 0.77, 0.95],
    7: [0.025, 0.1833, 0.3417, 0.5, 0.6583, 0.8167, 0.975],
}
"""Harrell's percentiles."""

_KEYED = ("exposed_from", "split_at", "quantiles", "splines", "per")


def predictors_of(c: Coder) -> list[str]:
    nested = (name for each in c["models"] or () for name in each)
    named = c.columns("exposure", "group", "predictors")
    later = c.columns("random_slope", "interaction", "visit", *_KEYED)
    return unique([*named, *nested, *later])


def model_rows(c: Coder, predictors: list[str], gappy: bool = False) -> Lines:
    """With `gappy`, the predictors may be missing."""
    design = c.columns("time", "outcome", "person_time", "entry", "strata", "cluster", "subject")
    design += c.columns("nested_in", "crossed_with")
    begun = c["exposed_from"] or {}
    lines = c.rows([*design, *([] if gappy else (x for x in predictors if x not in begun))])
    time = f"rows${c.symbol('time')}" if c["time"] else ""
    if c["order"]:
        grade = f"rows${c.symbol('outcome')}"
        lines.append(f"rows <- droplevels(rows[{grade} %in% {literal(c['order'])}, ])")
        lines.append(f"{grade} <- droplevels(factor({grade}, levels = {literal(c['order'])}))")
    if c["entry"]:
        lines.append(f"rows <- droplevels(rows[{time} > rows${c.symbol('entry')}, ])")
    if c["landmark"] is not None:
        at = literal(c["landmark"])
        lines += [c.note("landmark"), f"rows <- droplevels(rows[{time} > {at}, ])"]
        for name, start in begun.items():
            own = f"rows${c.names[start]}"
            lines.append(f"rows${c.names[name]} <- as.numeric(!is.na({own}) & {own} <= {at})")
        lines.append(f"{time} <- {time} - {at}")
    return lines


@dataclass
class Terms:
    """`fixing` takes units, cuts and knots from the observed rows, and `coding` applies them."""

    c: Coder
    predictors: list[str]
    fixing: Lines = field(default_factory=list)
    coding: Lines = field(default_factory=list)
    of: dict[str, list[str]] = field(default_factory=dict)
    trends: dict[str, str] = field(default_factory=dict)
    units: dict[str, str] = field(default_factory=dict)
    computed: Lines = field(default_factory=list)
    """The part of `coding` that reads what `fixing` sets."""
    left: str = ""

    def __post_init__(self) -> None:
        for name in self.predictors:
            self.of[name] = [self._term(name)]
        self.left = self._follow_up() if self.c["time"] else self._outcome()

    def formula(self, terms: list[str]) -> str:
        c, further = self.c, []
        if c["strata"]:
            further.append(f"strata({', '.join(c.names[name] for name in c['strata'])})")
        if c["person_time"]:
            further.append(f"offset(log({c.symbol('person_time')}))")
        if c.step.tool_code == "ST_MIXED":
            slope = c["random_slope"]
            own = "1" if not slope else c.names[slope]
            own = own if not slope or c.codes(slope) else f"scale({own})"
            subject = ":".join(c.names[name] for name in c.columns("nested_in", "subject"))
            further.append(f"({own} | {subject})")
            further += (f"(1 | {c.names[name]})" for name in c.columns("nested_in", "crossed_with"))
        return formula(self.left, [*terms, *further])

    def right(self, names: list[str]) -> list[str]:
        pair = self.c["interaction"] or []
        if not pair or not set(pair) <= set(names):
            return self.plain(names)
        return [self.product, *self.plain([x for x in names if x not in pair])]

    @property
    def product(self) -> str:
        return " * ".join(self.plain(self.c["interaction"] or []))

    def plain(self, names: list[str]) -> list[str]:
        return [term for name in names for term in self.of[name]]

    def held(self, term: str, wish: str) -> str:
        """A survey's formula can name nothing but columns, so the term becomes one."""
        if not self.c["survey"]:
            return term
        column = self.c.names.fresh(wish)
        self.computed.append(f"rows${column} <- unclass(with(rows, {term}))")
        self.coding.append(self.computed[-1])
        return column

    def _term(self, name: str) -> str:
        c, symbol = self.c, self.c.names[name]
        own, column = f"rows${symbol}", self.c.column(name)
        observed = f"{own}, {{}}na.rm = TRUE" if column and column.missing else f"{own}, {{}}"
        if count := (c["splines"] or {}).get(name):
            c.libraries.add("splines")
            knots = c.names.fresh(f"{symbol}_knots")
            where = observed.format(f"{literal(KNOTS[int(count)])}, ").rstrip(", ")
            self.fixing.append(f"{knots} <- quantile({where})")
            inner = f"{knots}[2:{int(count) - 1}]"
            term = f"ns({symbol}, knots = {inner}, Boundary.knots = range({knots}))"
            return self.held(term, f"{symbol}_spline")
        if count := (c["quantiles"] or {}).get(name):
            return self._groups(name, int(count))
        if per := (c["per"] or {}).get(name):
            if isinstance(per, str):
                spread = {"sd": "sd", "iqr": "IQR"}[per]
                unit = c.names.fresh(f"{symbol}_{per}")
                self.fixing.append(f"{unit} <- {spread}({observed.format('').rstrip(', ')})")
            self.units[name] = unit if isinstance(per, str) else literal(per)
            return self.held(f"I({symbol} / {self.units[name]})", f"{symbol}_scaled")
        if codes := c.codes(name):
            if c["trend"] and column and column.ordered:
                self.trends[name] = c.names.fresh(f"{symbol}_rank")
                self.coding.append(f"rows${self.trends[name]} <- as.integer({own})")
            first = c["levels"][0] if name == c["group"] and c["levels"] else codes[0]
            self.coding += c.relevel(name, base if (base := self.base(name)) != first else None)
        return symbol

    def base(self, name: str) -> str:
        c = self.c
        if name == c["group"] and len(c["levels"] or ()) == 2 and c.step.tool_code != "ST_ANCOVA":
            return str(c["levels"][1])
        return c.reference(name) or c.codes(name)[0]

    def _groups(self, name: str, count: int) -> str:
        c, symbol = self.c, self.c.names[name]
        cuts, group = (c.names.fresh(f"{symbol}_{each}") for each in ("cuts", "group"))
        own = f"rows${symbol}"
        inner = f"quantile({own}, 1:{count - 1} / {count}, na.rm = TRUE)"
        self.fixing.append(f"{cuts} <- c(-Inf, {inner}, Inf)")
        self.coding.append(f'rows${group} <- cut({own}, {cuts}, labels = paste0("Q", 1:{count}))')
        self.trends[name] = f"as.integer({group})"
        if c["trend"] == "median":
            medians = c.names.fresh(f"{symbol}_medians")
            self.fixing.append(f"{medians} <- c(tapply({own}, cut({own}, {cuts}), median))")
            self.trends[name] = self.held(f"{medians}[{group}]", f"{symbol}_score")
        return group

    def _outcome(self) -> str:
        c = self.c
        if c["event"] is None:
            outcome = c["outcome"]
            if c.step.tool_code == "ST_MULTINOMIAL":
                self.coding += c.relevel(outcome, self._outcome_base())
            return c.symbol("outcome")
        return f"as.numeric({c.event()})"

    def _outcome_base(self) -> str | None:
        return next((x.event_reference for x in self.c.result.estimates if x.event_reference), None)

    def _follow_up(self) -> str:
        """Cuts each row's follow-up wherever a term changes."""
        c, fresh = self.c, self.c.names.fresh
        c.libraries.add("survival")
        start, stop = c.symbol("entry") if c["entry"] else None, c.symbol("time")
        begun = {} if c["landmark"] is not None else c["exposed_from"] or {}
        if not (begun or c["split_at"] or c["censored"] is not None):
            return call("Surv", start, stop, c.event())
        row, event = fresh("row"), fresh("happened")
        if not c["survey"]:
            self.coding.append(f"rows${row} <- seq_len(nrow(rows))")
        if c["censored"] is not None:
            self._competing(start, stop, row)
            start, stop, event = "fgstart", "fgstop", "fgstatus"
        elif not start:
            start, column = fresh("start"), c.column(c["time"])
            # An interval cannot end where it starts.
            has_zero = column and column.summary and column.summary.min <= 0
            self.coding.append(f"rows${start} <- {-1 if has_zero else 0}")
        if begun:
            turning = (f"{c.names[name]} = tdc({c.names[at]})" for name, at in begun.items())
            own = (f"tstart = {start}", f"tstop = {stop}", f"{event} = event({stop}, {c.event()})")
            merged = call("tmerge", "rows", "rows", f"id = {row}", *own, *turning)
            self.coding += [c.note("exposed_from"), f"rows <- {merged}"]
            start, stop = "tstart", "tstop"
        elif c["censored"] is None:
            self.coding.append(f"rows${event} <- as.numeric({c.event('rows$')})")
        if c["split_at"]:
            self._periods(start, stop, event)
        return f"Surv({start}, {stop}, {event})"

    def _competing(self, start: str | None, stop: str, row: str) -> None:
        c, state = self.c, self.c.names.fresh("state")
        censored = f"rows${c.symbol('outcome')} == {literal(c['censored'])}"
        kinds = f"ifelse({censored}, 0, ifelse({c.event('rows$')}, 1, 2))"
        strata = [f"strata({', '.join(c.names[x] for x in c['strata'])})"] if c["strata"] else []
        left = call("Surv", start, stop, state)
        weighted = call("finegray", formula(left, [row, *strata]), data="rows", etype='"1"', id=row)
        self.coding += [
            c.note("fine_gray"),
            f"rows${state} <- factor({kinds}, levels = 0:2)",
            f"weighted <- {weighted}",
            f'rows <- cbind(rows[weighted${row}, ], weighted[grep("^fg", names(weighted))])',
        ]

    def _periods(self, start: str, stop: str, event: str) -> None:
        c = self.c
        ends = {name: sorted(set(times)) for name, times in c["split_at"].items()}
        cuts = literal(sorted({time for times in ends.values() for time in times}))
        split = call("survSplit", f"Surv({start}, {stop}, {event}) ~ .", data="rows", cut=cuts)
        self.coding += [c.note("split_at"), f"rows <- {split}"]
        for name, times in ends.items():
            period, (term,) = c.names.fresh(f"{c.names[name]}_period"), self.of[name]
            within = f"findInterval(rows${stop}, {literal(times)}, left.open = TRUE) + 1"
            self.coding.append(f"rows${period} <- {within}")
            self.of[name] = [
                f"I({part} * ({period} == {number}))"
                for number in range(1, len(times) + 2)
                for part in self._indicators(name, term)
            ]

    def _indicators(self, name: str, term: str) -> list[str]:
        if count := (self.c["quantiles"] or {}).get(name):
            codes = [f"Q{number}" for number in range(2, int(count) + 1)]
        else:
            codes = [code for code in self.c.codes(name) if code != self.base(name)]
        return [f"({term} == {literal(code)})" for code in codes] or [
            term.removeprefix("I" * term.startswith("I("))
        ]
