"""The development of a prediction model, by glm, coxph, step and glmnet."""

from stepstat.report.models_script.coder import Coder, Lines, call, formula, shown
from stepstat.report.r_literal import literal

_ALPHAS = {"lasso": 1, "ridge": 0, "elastic_net": 0.5}


def development(c: Coder) -> Lines:
    """Nothing where rows are imputed or held out, which no plain call repeats."""
    if c["imputations"] or c["validate"]:
        return []
    predictors = c.columns("predictors", "force")
    lines = c.rows(c.columns("outcome", "time", "predictors", "force"))
    for name in filter(c.codes, predictors):
        lines += c.relevel(name, None if c.found("reference_absent") else c.reference(name))
    terms = {name: _term(c, name) for name in predictors}
    forced = [terms[name] for name in c.columns("force")]
    if c["time"]:
        c.libraries.add("survival")
    alpha = c["alpha"] if c["alpha"] is not None else _ALPHAS.get(c["selection"] or "lasso")
    if alpha is None or (c.step.tool_code != "ST_LASSO" and not c["selection"]):
        return lines + _likelihood(c, list(terms.values()), forced)
    return lines + _penalised(c, list(terms.values()), forced, alpha)


def _term(c: Coder, name: str) -> str:
    count = (c["splines"] or {}).get(name, 0)
    knots = [c.fact(f"knot{number + 1}[{name}]") for number in range(count)]
    return f"rms::rcs({c.names[name]}, {literal(knots)})" if knots else c.names[name]


def _response(c: Coder) -> str:
    """A Cox model needs only the order of the times, and glmnet refuses a time of 0."""
    return f"Surv(rank({c.symbol('time')}), {c.event()})" if c["time"] else c.event()


def _likelihood(c: Coder, terms: list[str], forced: list[str]) -> Lines:
    whole = formula(_response(c), terms)
    if c["time"]:
        fit = call("coxph", whole, data="rows", ties=literal(c["ties"] or "efron"))
    else:
        fit = call("glm", whole, family="binomial", data="rows")
    lines = [f"fit <- {fit}"]
    slopes = "coef(fit)" if c["time"] else "coef(fit)[-1]"
    if c["shrinkage"]:
        chi = "2 * diff(fit$loglik)" if c["time"] else "fit$null.deviance - fit$deviance"
        lines.append(f"shrinkage <- max(0, 1 - length({slopes}) / ({chi}))")
    if c["selection"] == "backward" and c["p_stay"]:
        lines += [
            f"free <- setdiff(labels(terms(fit)), labels(terms({formula('', forced)})))",
            "while (length(free)) {",
            '  p <- drop1(fit, free, test = "Chisq")[-1, "Pr(>Chi)"]',
            f"  if (max(p) <= {literal(c['p_stay'])}) break",
            '  fit <- update(fit, paste(". ~ . -", free[which.max(p)]))',
            "  free <- free[-which.max(p)]",
            "}",
        ]
    elif c["selection"] == "backward":
        scope = f"list(lower = {formula('', forced)})" if forced else None
        lines.append(f"fit <- {call('step', 'fit', scope=scope, trace='0')}")
    coefficients = f"shrinkage * {slopes}" if c["shrinkage"] else "coef(fit)"
    return [*lines, *shown(coefficients, "c(predictors = length(labels(terms(fit))))")]


def _penalised(c: Coder, terms: list[str], forced: list[str], alpha: float) -> Lines:
    """At the penalty that the analysis chose, since its folds were random."""
    free = [index + 1 for index, term in enumerate(terms) if term not in forced]
    fit = call(
        "glmnet::glmnet",
        "x[, -1]",
        f"with(rows, {_response(c)})",
        family='"cox"' if c["time"] else '"binomial"',
        alpha=literal(alpha),
        cox_ties=literal(c["ties"] or "efron") if c["time"] else None,
        penalty_factor=f"as.numeric(term %in% {literal(free)})" if forced else None,
        control="list(thresh = 1e-12)",
        **{"lambda": literal(c.fact("lambda"))},
    )
    return [
        f"x <- {call('model.matrix', formula('', terms), 'rows')}",
        'term <- attr(x, "assign")[-1]',
        f"fit <- {fit}",
        *shown(
            "as.matrix(coef(fit))",
            "c(predictors = length(unique(term[abs(fit$beta[, 1]) > 1e-10])))",
        ),
    ]


WRITERS = {"ST_PREDICTION_MODEL": development, "ST_LASSO": development}
