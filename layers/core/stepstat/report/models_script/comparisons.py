"""Tests of a measurement in one, two or more samples."""

from collections.abc import Callable

from stepstat.report.models_script.coder import Coder, Lines, call, shown
from stepstat.report.r_literal import literal


def started(c: Coder) -> Lines:
    return [*c.sample(), *c.rows(c.columns("outcome")), *c.domain()]


def _by_group(c: Coder) -> str:
    return f"{c.scores(c['outcome'])} ~ {c.symbol('group')}"


def _second_first(c: Coder) -> Lines:
    """A survey's test is a regression, whose reference comes first."""
    return [
        *c.sample(),
        *c.rows([c["outcome"]]),
        *c.relevel(c["group"], c["levels"][1]),
        *c.domain(),
    ]


def one_mean(c: Coder) -> Lines:
    difference = f"{c.symbol('outcome')} - {literal(c['mu'] or 0)}"
    if c["survey"]:
        return [*started(c), *shown(f"svyttest(I({difference}) ~ 0, design)")]
    return [*started(c), *shown(f"t.test(rows${difference})")]


def two_means(c: Coder) -> Lines:
    if c["survey"]:
        return [*_second_first(c), *shown(f"svyttest({_by_group(c)}, design)")]
    equal = "TRUE" if c["equal_variances"] else None
    test = call("t.test", _by_group(c), data="rows", var_equal=equal)
    return [*started(c), f"test <- {test}", *shown("test", "unname(-diff(test$estimate))")]


def several_means(c: Coder) -> Lines:
    if c["survey"]:
        test = f"regTermTest(svyglm({_by_group(c)}, design), ~{c.symbol('group')})"
        return [*started(c), *shown(f"{test}$p")]
    equal = literal(c["equal_variances"] is not False)
    lines = [*started(c), *shown(call("oneway.test", _by_group(c), data="rows", var_equal=equal))]
    if c["equal_variances"] is False:
        return [*lines, c.note("other_pairs")]
    return lines + shown(f"TukeyHSD(aov({_by_group(c)}, data = rows))")


def _ranks(test: Callable[[Coder], Lines]) -> Callable[[Coder], Lines]:
    def write(c: Coder) -> Lines:
        weighted = shown(f"svyranktest({_by_group(c)}, design)")
        return [*started(c), *(weighted if c["survey"] else test(c))]

    return write


def _correct(c: Coder) -> str | None:
    return "FALSE" if c["continuity"] is False else None


def _mann_whitney(c: Coder) -> Lines:
    test = call("wilcox.test", _by_group(c), data="rows", conf_int="TRUE", correct=_correct(c))
    return [c.note("shift"), *shown(test)]


def _kruskal(c: Coder) -> Lines:
    return [*shown(f"kruskal.test({_by_group(c)}, data = rows)"), c.note("other_pairs")]


def wide(c: Coder) -> Lines:
    """`wide` has a row for each subject who was measured every time, and a column for each time."""

    def value(name: str, of: str) -> str:
        if c["event"] is None:
            return c.scores(name, of)
        return f"{of}{c.names[name]} == {literal(c['event'])}"

    if paired := c.columns("paired", "variables"):
        columns = (f"{c.names[name]} = {value(name, 'rows$')}" for name in paired)
        return [*c.rows([*paired, *c.columns("between")]), f"wide <- {call('cbind', *columns)}"]
    cells = f"rows[{c.listed(c.columns('subject', 'group'))}]"
    return [
        *c.rows(c.columns("outcome", "subject", "between")),
        f"wide <- na.omit(tapply({value(c['outcome'], 'rows$')}, {cells}, identity))",
    ]


def paired_means(c: Coder) -> Lines:
    return [*wide(c), *shown("t.test(wide[, 1], wide[, 2], paired = TRUE)")]


def signed_ranks(c: Coder) -> Lines:
    # Rounding keeps equal differences tied.
    differences = "signif(wide[, 1] - wide[, 2], 10)"
    test = call("wilcox.test", differences, conf_int="TRUE", correct=_correct(c))
    return [*wide(c), c.note("shift"), *shown(test)]


def friedman(c: Coder) -> Lines:
    return [*wide(c), *shown("friedman.test(wide)"), c.note("other_pairs")]


def repeated_means(c: Coder) -> Lines:
    lines, fit = wide(c), "lm(wide ~ 1)"
    if c["between"] and not c.found("single_group"):
        each = "" if c["paired"] else f"[match(rownames(wide), rows${c.symbol('subject')})]"
        lines.append(f"between <- factor(rows${c.symbol('between')}{each})")
        fit = 'lm(wide ~ between, contrasts = list(between = "contr.sum"))'
    times = "data.frame(time = factor(seq_len(ncol(wide))))"
    tests = call("car::Anova", fit, idata=times, idesign="~time", type="3")
    return [*lines, *shown(f"summary({tests}, multivariate = FALSE)"), c.note("other_pairs")]


def non_inferiority(c: Coder) -> Lines:
    if c["time"]:
        return []
    higher = c["direction"] == "higher"
    if c["event"] is None:
        bound, side = literal(-c["margin"] if higher else c["margin"]), ("less", "greater")[higher]
        one_sided = call("t.test", _by_group(c), data="rows", mu=bound, alternative=literal(side))
        return [*two_means(c), *shown(f"{one_sided}$p.value")]
    group = f"rows${c.symbol('group')}"
    limits = "PropCIs::diffscoreci(events[[1]], n[[1]], events[[2]], n[[2]], 0.95)"
    if c["ci"] == "wald":
        limits = "prop.test(events, n, correct = FALSE)"
    return [
        *started(c),
        f"events <- c(tapply({c.event('rows$')}, {group}, sum))",
        f"n <- c(table({group}))",
        *shown("unname(-diff(events / n))", f"{limits}$conf.int"),
        c.note("margin_test"),
    ]


WRITERS = {
    "ST_T_TEST_ONE": one_mean,
    "ST_T_TEST_IND": two_means,
    "ST_ANOVA": several_means,
    "ST_MANN_WHITNEY": _ranks(_mann_whitney),
    "ST_KRUSKAL": _ranks(_kruskal),
    "ST_T_TEST_PAIRED": paired_means,
    "ST_WILCOXON": signed_ranks,
    "ST_FRIEDMAN": friedman,
    "ST_RM_ANOVA": repeated_means,
    "ST_NON_INFERIORITY": non_inferiority,
}
