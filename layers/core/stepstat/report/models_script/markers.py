"""A marker's added value and its cut-point."""

from stepstat.report.models_script.coder import Coder, Lines, call, formula, shown
from stepstat.report.r_literal import literal


def _fit(c: Coder, terms: list[str]) -> str:
    if not c["time"]:
        return call("glm", formula(c.event(), terms), "binomial", "rows")
    c.libraries.add("survival")
    response = f"Surv({c.symbol('time')}, {c.event()})"
    return call("coxph", formula(response, terms), "rows", ties=c["ties"] and literal(c["ties"]))


def _term(c: Coder, name: str) -> str:
    count = (c["splines"] or {}).get(name, 0)
    knots = [knot for at in range(count) if (knot := c.fact(f"knot{at + 1}[{name}]")) is not None]
    if not knots:
        return c.names[name]
    c.libraries.add("splines")
    inner, outer = literal(knots[1:-1]), literal([knots[0], knots[-1]])
    return call("ns", c.names[name], knots=inner, Boundary_knots=outer)


def added_value(c: Coder) -> Lines:
    lines = c.rows(c.columns("outcome", "time", "predictors", "added"))
    for fit, roles in (("base", ["predictors"]), ("extended", ["predictors", "added"])):
        lines.append(f"{fit} <- {_fit(c, [_term(c, name) for name in c.columns(*roles)])}")
    lines += shown('anova(base, extended, test = "Chisq")')
    if c["time"]:
        lines += shown("concordance(base, extended)")
    elif not c.found("same_ranks"):
        lines.append('roc_of <- \\(fit) pROC::roc(fit$y, fitted(fit), direction = "<")')
        lines += shown("pROC::roc.test(roc_of(extended), roc_of(base))")
    return [*lines, c.note("other_measures")]


def cut_point(c: Coder) -> Lines:
    above = f"I({c.scores(c['exposure'])} > {literal(c.fact('cutoff'))})"
    return [
        *c.rows(c.columns("outcome", "time", "exposure")),
        c.note("cut_point"),
        f"fit <- {_fit(c, [above])}",
        *shown("exp(cbind(coef(fit), confint.default(fit)))"),
    ]


WRITERS = {"ST_ADDED_VALUE": added_value, "ST_CUT_POINT": cut_point}
