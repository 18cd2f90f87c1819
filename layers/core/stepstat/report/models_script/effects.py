"""The tools that take one exposure's effect from regressions."""

from stepstat.report.models_script.coder import Coder, Lines, call, formula, indented, loop, shown
from stepstat.report.models_script.regression import each_of, fitter_of
from stepstat.report.models_script.terms import KNOTS, Terms, model_rows, predictors_of
from stepstat.report.r_literal import literal

_PERCENTILES = (5, 10, 25, 50, 75, 90, 95)


def _start(c: Coder, predictors: list[str]) -> tuple[Terms, Lines]:
    terms = Terms(c, predictors)
    return terms, [*c.sample(), *model_rows(c, predictors), *terms.fixing, *terms.coding]


def ancova(c: Coder) -> Lines:
    terms, lines = _start(c, predictors_of(c))
    group = c.symbol("group")
    fitter = fitter_of(c)
    fit = fitter.estimates(terms.formula(terms.plain(terms.predictors)))
    at = f"list({group} = {literal(c['levels'])})" if c["levels"] else None
    means = call("emmeans::emmeans", "fit", literal(group), at=at, cov_keep="character()")
    return [
        *lines,
        *fit,
        f"means <- {means}",
        *shown("as.data.frame(means)", "as.data.frame(summary(pairs(means), infer = TRUE))"),
        *shown('drop1(fit, test = "F")'),
        *each_of(
            {f"Crude: {c.names[x]}": terms.formula(own) for x, own in terms.of.items()}, fitter
        ),
    ]


def univariable(c: Coder) -> Lines:
    lines = []
    for name in c["predictors"]:
        if c.fact(f"lr_p[{name}]") is not None:
            terms, start = _start(c, [name])
            lines += [*start, *fitter_of(c).estimates(terms.formula(terms.of[name]))]
            test = "F" if fitter_of(c).engine == "linear" else "Chisq"
            lines += [*shown(f'anova(fit, test = "{test}")'), ""]
    return lines[:-1]


def subgroup(c: Coder) -> Lines:
    predictors, fitter = predictors_of(c), fitter_of(c)
    terms, lines = _start(c, predictors)
    lines += [*c.domain(), *fitter.estimates(terms.formula(terms.plain(predictors)))]
    lines.append("analysed <- rows")
    for name in c["subgroups"]:
        by, kept = c.names[name], terms.plain([each for each in predictors if each != name])
        within = [
            f"rows <- droplevels(analysed[analysed${by} %in% level, ])",
            *terms.fixing,
            *terms.computed,
            *c.domain(),
            *shown(f'paste("{by}:", level)'),
            *fitter.estimates(terms.formula(kept)),
        ]
        # A covariate that is constant in a subgroup stops its fit, where Stepstat leaves it out.
        if len(kept) > 1 or c.found("subgroup_not_estimable"):
            within = ["try({", *indented(within), "})"]
        lines += ["", *loop(f"level in levels(factor(analysed${by}))", within)]
        if c.fact(f"interaction_p[{name}]") is None:
            continue
        factor = by if c.codes(name) else f"factor({by})"
        lines += [
            c.note("interaction"),
            f"rows <- droplevels(analysed[!is.na(analysed${by}), ])",
            *terms.fixing,
            *terms.computed,
            *c.domain(),
            *fitter.fit(terms.formula([f"{kept[0]} * {factor}", *kept[1:]])),
        ]
        if c["survey"] or c["cluster"]:
            lines += [*fitter.covariance(), *fitter.positions(f"{kept[0]} * {factor}")]
            lines += fitter.joint_test("own")
        else:
            test = '"F"' if fitter.engine == "linear" else '"Chisq"'
            lines += fitter.fit(terms.formula([kept[0], factor, *kept[1:]]), "without")
            lines += shown(f"anova(without, fit, test = {test})")
    return lines


def spline(c: Coder) -> Lines:
    exposure, *covariates = predictors_of(c)
    terms, fitter, symbol = Terms(c, covariates), fitter_of(c), c.names[exposure]
    knots = c.names.fresh(f"{symbol}_knots")
    basis = f"Hmisc::rcspline.eval({{}}, {knots}, inclx = TRUE)"
    values = (c.fact(f"exposure[p{each}]") for each in _PERCENTILES)
    limits = "cbind(estimate, estimate - margin, estimate + margin)"
    limits = f"exp({limits})" if fitter.is_ratio else limits
    curve = terms.held(basis.format(symbol), f"{symbol}_spline")
    return [
        *c.sample(),
        *model_rows(c, [exposure, *covariates]),
        f"{knots} <- quantile(rows${symbol}, {literal(KNOTS[int(c['knots'])])})",
        *terms.fixing,
        *terms.coding,
        *c.domain(),
        *fitter.fit(terms.formula([curve, *terms.plain(covariates)])),
        *fitter.covariance(),
        c.note("spline_tests"),
        *fitter.positions(curve),
        *fitter.joint_test("own"),
        *fitter.joint_test("own[-1]"),
        c.note("spline_points"),
        f"at <- {literal([each for each in values if each is not None])}",
        f"reference <- {basis.format(literal(c.fact('reference_value')))}",
        f"steps <- sweep({basis.format('at')}, 2, reference)",
        "estimate <- drop(steps %*% coef(fit)[own])",
        f"variance <- diag(steps %*% {fitter.vcov}[own, own] %*% t(steps))",
        f"margin <- qt(0.975, {fitter.df}) * sqrt(variance)",
        f"p <- 2 * pt(-abs(estimate) / sqrt(variance), {fitter.df})",
        *shown(f"cbind(at, {limits}, p)"),
    ]


def threshold(c: Coder) -> Lines:
    terms = Terms(c, predictors_of(c))
    exposure, *covariates = terms.predictors
    symbol, point = c.names[exposure], c.names.fresh("turning_point")
    pieces = [f"{side}({symbol} - {point}, 0)" for side in ("pmin", "pmax")]
    if unit := terms.units.get(exposure):
        pieces = [f"I({piece} / {unit})" for piece in pieces]
    pieces = list(map(terms.held, pieces, (f"{symbol}_below", f"{symbol}_above")))
    return [
        *c.sample(),
        *model_rows(c, terms.predictors),
        c.note("turning_point"),
        f"{point} <- {literal(c.fact('turning_point'))}",
        *terms.fixing,
        *terms.coding,
        *c.domain(),
        *fitter_of(c).estimates(terms.formula([*pieces, *terms.plain(covariates)])),
    ]


def standardised_risk(c: Coder) -> Lines:
    terms, lines = _start(c, predictors_of(c))
    fitter, event = fitter_of(c), c.names.fresh("happened")
    terms.left = event
    given = {
        "newdata": "rows",
        "variables": literal(c.symbol("group")),
        "vcov": fitter.vcov,
        "wts": literal(c.names[c["survey"]["weights"]]) if c["survey"] else None,
        "df": None if fitter.df == "Inf" else fitter.df,
        "type": '"response"',
    }
    compare = "marginaleffects::avg_comparisons"
    return [
        *lines,
        f"rows${event} <- as.numeric({c.event('rows$')})",
        *c.domain(),
        *fitter.fit(terms.formula(terms.plain(terms.predictors))),
        *fitter.covariance(),
        f"risks <- {call('marginaleffects::avg_predictions', 'fit', **given)}",
        f"difference <- {call(compare, 'fit', **given)}",
        "ratio <- " + call(compare, "fit", comparison='"lnratioavg"', transform="exp", **given),
        *shown(*(f"as.data.frame({each})" for each in ("risks", "difference", "ratio"))),
    ]


def propensity(c: Coder) -> Lines:
    treated, score, weight, unit = map(c.names.fresh, ("treated", "score", "weight", "unit"))
    outcome = c.columns("time", "outcome")
    covariates = [c.names[name] for name in c["predictors"]]
    scoring = formula(treated, covariates)
    tight = call("glm", scoring, family="binomial", data="rows", epsilon="1e-11")
    lines = [
        c.note("crude_effects"),
        *c.rows([*outcome, *c["predictors"]]),
        f"rows${treated} <- as.numeric(rows${c.symbol('group')} == {literal(c['levels'][0])})",
    ]
    is_matched = c["approach"] not in ("weighting", "overlap")
    if is_matched:
        order = c.listed([*c["predictors"], *outcome, c["group"]])
        matched = call(
            "MatchIt::matchit",
            scoring,
            data="rows",
            distance=f"qlogis(signif(rows${score}, 12))",
            m_order='"largest"',
            caliper=literal(c["caliper"]),
            ratio=literal(c["ratio"]),
        )
        return [
            *lines,
            c.note("shuffle"),
            f"set.seed({c.plan.seed})",
            f"rows <- rows[do.call(order, unname(rows[{order}]))[sample.int(nrow(rows))], ]",
            f"rows${score} <- fitted({tight})",
            f"matched <- {matched}",
            *shown("summary(matched)"),
            f"rows${weight} <- matched$weights",
            f"rows${unit} <- matched$subclass",
            f"rows <- rows[rows${weight} > 0, ]",
            *_weighted_effects(c, is_matched),
        ]
    p, t = f"rows${score}", f"rows${treated}"
    weights = f"1, {p} / (1 - {p})"
    if c["approach"] == "overlap":
        weights = f"1 - {p}, {p}"
    elif c["estimand"] != "ATT":
        weights = f"mean({t}) / {p}, (1 - mean({t})) / (1 - {p})"
    return [
        *lines,
        f"{p} <- fitted({tight})",
        f"rows${weight} <- ifelse({t} == 1, {weights})",
        f"rows${unit} <- seq_len(nrow(rows))",
        *_weighted_effects(c, is_matched),
    ]


def _weighted_effects(c: Coder, is_matched: bool) -> Lines:
    treated, weight, unit = map(c.names.fresh, ("treated", "weight", "unit"))
    given = {"data": "rows", "weights": weight}
    if c["time"]:
        c.libraries.add("survival")
        left = f"Surv({c.symbol('time')}, {c.event()})"
        fit = call("coxph", formula(left, [treated]), **given, cluster=unit)
        return [f"fit <- {fit}", *shown("summary(fit)")]
    if c["event"] is None:
        covariance = f"sandwich::vcovCL(fit, rows${unit})"
        return [
            f"fit <- {call('lm', formula(c.symbol('outcome'), [treated]), **given)}",
            f"tests <- lmtest::coeftest(fit, {covariance}, df = length(unique(rows${unit})) - 1)",
            *shown("tests", "confint(tests)"),
        ]
    fit = call("glm", formula(f"as.numeric({c.event()})", [treated]), family="family", **given)
    body = [
        f"fit <- {fit}",
        f'covariance <- sandwich::vcovCL(fit, rows${unit}, "HC0", cadjust = {literal(is_matched)})',
        "tests <- lmtest::coeftest(fit, covariance, df = Inf)",
        "limits <- cbind(estimate = coef(tests), confint(tests))",
        *shown("tests", 'if (family$link == "identity") limits else exp(limits)'),
    ]
    families = "family in list(gaussian(), quasipoisson(), quasibinomial())"
    return [c.note("three_measures"), *loop(families, body)]


WRITERS = {
    "ST_ANCOVA": ancova,
    "ST_UNIVARIABLE": univariable,
    "ST_SUBGROUP": subgroup,
    "ST_SPLINE": spline,
    "ST_THRESHOLD": threshold,
    "ST_STANDARDISED_RISK": standardised_risk,
    "ST_PROPENSITY": propensity,
}
