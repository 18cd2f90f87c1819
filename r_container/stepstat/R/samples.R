# The samples that a comparison of means or ranks starts from, and what all such comparisons show.
# Samples are a list of `values` (one vector each), their `codes`, `labels` for a table and `names`
# for a sentence, and the `outcome` for a heading and its `noun` for a sentence.
# Facts are named like `mean_1` where `numbered`, and otherwise like `mean[code]`.
# `column` and `group` name the data's columns, unless each sample is a column of its own.

independent_samples <- function(data, outcome, group, levels, least = 2, numbered = FALSE,
                                survey = NULL) {
  levels <- unlist(levels) %||% levels(droplevels(data[[group]]))
  rows <- analysis_rows(data, outcome, group, levels, survey = survey)
  require_filled_levels(rows, group, least)
  values <- as.numeric(rows[[outcome]])
  design <- described_design(rows, data, survey)
  finite_samples(list(
    values = unname(split(values, rows[[group]])), codes = levels,
    weighted = weighted_sample(design, values, outcome, rows[[group]], group),
    labels = group_labels(group, levels), names = group_name(group, levels),
    ticks = capitalised(level_label(group, levels)), outcome = heading_of(outcome),
    noun = noun_of(outcome), axis = heading_of(group), numbered = numbered,
    column = outcome, group = group
  ))
}

matched_samples <- function(data, outcome, group, subject, levels, paired, numbered = FALSE,
                            also = NULL) {
  rows <- paired_rows(data, outcome, group, subject, levels, paired, also = also)
  wide <- length(paired) > 0
  finite_samples(list(
    values = unname(lapply(rows$values, as.numeric)), codes = rows$codes,
    labels = capitalised(rows$labels), names = rows$labels,
    ticks = if (wide) capitalised(rows$labels) else level_label(group, rows$codes),
    outcome = if (wide) shared_measure(rows$codes) else heading_of(outcome),
    noun = if (wide) shared_noun(rows$codes) %||% say("samples.value") else noun_of(outcome),
    y_title = if (wide) shared_measure(rows$codes),
    axis = if (!wide) heading_of(group), numbered = numbered, matched = TRUE, also = rows$also,
    column = if (!wide) outcome, group = if (!wide) group
  ))
}

#' What to call the values of several columns.
shared_measure <- function(columns) {
  unit <- common_unit(columns)
  noun <- shared_noun(columns)
  label <- if (is.null(noun)) say("samples.value_axis") else capitalised(noun)
  if (is.null(unit)) label else say("common.with_unit", label = label, unit = unit)
}

#' "pain" of "pain at baseline" and "pain (week 4)". NULL unless all name one thing and an occasion.
shared_noun <- function(columns) {
  nouns <- noun_of(columns)
  stems <- sub("( (at|before|after|during|on day|in week) | ?[(\uff08]).*$", "", nouns)
  if (all(stems == stems[1] & stems != nouns) && nzchar(stems[1])) unname(stems[1])
}

finite_samples <- function(samples) {
  if (!all(is.finite(unlist(samples$values)))) {
    refuse("samples.infinite_values", outcome = samples$outcome)
  }
  sizes <- lengths(samples$values)
  rows_behind(if (isTRUE(samples$matched)) sizes[1] else sum(sizes))
  samples
}

sample_key <- function(name, samples) {
  if (isTRUE(samples$numbered)) {
    return(paste0(name, "_", seq_along(samples$values)))
  }
  key(name, samples$codes)
}

#' For called(): the names of two samples as `first` and `second`, such as `bwt_smoke_0`.
sample_names <- function(samples, at = 1:2) {
  names <- samples$codes[at]
  if (!is.null(samples$group)) names <- paste(samples$column, samples$group, names, sep = "_")
  setNames(names, c("first", "second"))
}

#' For called(): the names of the columns of stacked_samples().
stacked_names <- function(samples) {
  c(y = samples$column %||% "value", group = samples$group %||% "condition")
}

#' For called(): the second sample is what the first is compared with.
sample_reference <- function(samples) {
  if (is.null(samples$group)) character() else setNames(samples$codes[2], samples$group)
}

#' Records the interval() that sets the samples at `first` against those at `second`.
add_sample_contrast <- function(samples, measure, shown, p, first = 1, second = 2, ...) {
  grouped <- !is.null(samples$group)
  add_interval(
    measure, shown, p,
    exposure = samples$group, outcome = if (grouped) samples$column else samples$codes[first],
    level = if (grouped) samples$codes[first], reference = if (grouped) samples$codes[second],
    versus = if (!grouped) samples$codes[second], paired = isTRUE(samples$matched), ...
  )
}

#' Records each sample's mean or median.
add_sample_summaries <- function(samples, measure, ...) {
  codes <- samples$within_codes %||% samples$codes
  add_estimates(
    measure, ...,
    exposure = samples$group, level = if (!is.null(samples$group)) codes,
    outcome = samples$column %||% codes, modifier = samples$between, modifier_level = samples$arm,
    role = "secondary"
  )
}

#' Records a test of all the samples, and the size of its effect, named by its measure.
add_sample_test <- function(samples, test, p, statistic, symbol, size = NULL, role = "main") {
  record <- function(...) {
    add_estimates(
      ...,
      n = n_analysed(), exposure = samples$group, outcome = samples$column,
      paired = isTRUE(samples$matched)
    )
  }
  record(NULL, p = p, test = test, statistic = statistic, statistic_name = symbol, role = role)
  record(names(size), size, role = "secondary")
}

#' Decimals for quantiles, which follow the middle of the data and not its extremes.
quantile_digits <- function(shown, values) {
  spread <- IQR(values)
  most <- if (spread > 0) max(1, spread_digits(spread)) else summary_digits(values)
  exact_digits(shown, most)
}

#' Tabulates and records the samples' `centre`, mean or median, and returns it.
describe_samples <- function(samples, centre) {
  pooled <- unlist(samples$values)
  record <- function(name, values, ...) {
    on_rows(lengths(samples$values), fact(sample_key(name, samples), values, ...))
  }
  quartiles <- vapply(samples$values, quantile, numeric(3), 1:3 / 4, names = FALSE)
  digits <- quantile_digits(quartiles, pooled)
  middle <- record("median", quartiles[2, ], digits = digits)
  q1 <- record("q1", quartiles[1, ], digits = digits)
  q3 <- record("q3", quartiles[3, ], digits = digits)
  cells <- cbind(bracketed(middle, say("common.quartiles", low = q1, high = q3)))
  n <- record("n", lengths(samples$values), "count")
  if (centre == "mean") {
    digits <- summary_digits(pooled)
    middle <- record("mean", vapply(samples$values, mean, 0), digits = digits)
    sd <- record("sd", vapply(samples$values, sd, 0), digits = digits)
    cells <- cbind(say("common.mean_sd", mean = middle, sd = sd), cells)
    add_sample_summaries(samples, "mean", middle, n = n, sd = sd)
  } else {
    add_sample_summaries(samples, "median", middle, n = n, q1 = q1, q3 = q3)
  }
  title <- samples$outcome
  if (!is.null(samples$group)) {
    title <- say("common.by", outcome = title, group = noun_of(samples$group))
  }
  add_table(
    title,
    c(
      samples$axis %||% say("samples.condition"), say("common.n"),
      if (centre == "mean") say("samples.mean_sd"), say("samples.median_iqr")
    ),
    cbind(samples$labels, n, cells),
    name = "summary", place = summary_place(samples)
  )
  invisible(middle)
}

#' A sentence is enough for two samples.
summary_place <- function(samples) {
  if (length(samples$values) > 2) "main" else "supplement"
}

#' "A vs B".
contrast_label <- function(samples, first = 1, second = 2) {
  say("common.versus", first = samples$labels[first], second = samples$labels[second])
}

#' Every pair of samples, the later against the earlier. `compare` takes their two positions and
#' returns the `estimate`, its `low` and `high` limits, and `p`.
sample_pairs <- function(samples, compare) {
  pairs <- combn(length(samples$values), 2)
  sizes <- lengths(samples$values, use.names = FALSE)
  data.frame(
    first = pairs[2, ], second = pairs[1, ],
    rows = if (isTRUE(samples$matched)) sizes[1] else sizes[pairs[1, ]] + sizes[pairs[2, ]],
    label = contrast_label(samples, pairs[2, ], pairs[1, ]),
    code = paste0(samples$codes[pairs[2, ]], "-", samples$codes[pairs[1, ]]),
    do.call(rbind, Map(compare, pairs[2, ], pairs[1, ]))
  )
}

#' Tabulates sample_pairs() with P already adjusted. `measure` and `p` name the facts, after
#' `prefix`, and `test` is the name of the test behind P.
report_sample_pairs <- function(samples, pairs, measure, p, test, title, note, digits = NULL,
                                prefix = "", role = "secondary", adjusted = TRUE) {
  name <- paste0(prefix, measure)
  # An estimate is of two samples, while its interval and test may draw on all of them.
  on_rows(pairs$rows, fact(key(name, pairs$code), pairs$estimate))
  shown <- on_rows(NA, interval(
    name, pairs$estimate, pairs$low, pairs$high,
    of = pairs$code,
    digits = digits %||% mean_difference_digits(unlist(samples$values), pairs$low, pairs$high)
  ))
  p <- on_rows(NA, fact(key(paste0(prefix, p), pairs$code), pairs$p, "p"))
  add_sample_contrast(
    samples, measure, shown, p, pairs$first, pairs$second,
    test = test, population = pairs$population, role = role
  )
  cells <- ifelse(is.na(pairs$low), shown$estimate, shown$cell)
  heading <- difference_heading(samples, measure)
  add_table(
    title,
    c(say("common.comparison"), heading, say(if (adjusted) "samples.adjusted_p" else "common.p")),
    cbind(pairs$label, cells, p),
    notes = note, name = paste0(prefix, "pairs")
  )
  if (anyNA(pairs)) {
    add_finding("samples.pairs_not_estimable", pairs = listing(pairs$label[!complete.cases(pairs)]))
  }
}

#' "Mean difference, kg (95% CI)".
difference_heading <- function(samples, measure) {
  name <- say(paste0("samples.", measure))
  unit <- unit_of(samples$column %||% samples$codes[1])
  estimate_heading(name, unit)
}

estimate_heading <- function(name, unit = NULL) {
  if (!is.null(unit)) name <- say("common.in_unit", name = name, unit = unit)
  bracketed(name, "95% CI")
}

#' A difference has at least the decimals of the means of its `values`.
mean_difference_digits <- function(values, low, high) {
  difference_digits(low, high, summary_digits(values))
}

#' Records a t test from called(), whose facts are `t`, `df`, `p` and the limits, after `prefix`.
#' Returns the `difference` from `mu` as an interval(), its `digits`, and the `cells` of its row.
cite_t_test <- function(test, name, values, prefix = "", mu = 0, digits = NULL) {
  estimate <- Reduce(`-`, test$estimate) - mu
  limits <- test$conf.int - mu
  digits <- digits %||% mean_difference_digits(values, limits[1], limits[2])
  from_call(test, {
    shown <- interval(
      "mean_diff", estimate, limits[1], limits[2],
      limits = paste0(prefix, "ci"), digits = digits
    )
    p <- fact(paste0(prefix, "p"), test$p.value, "p")
    list(difference = shown, digits = digits, p = p, cells = c(
      capitalised(name), shown$cell, fact(paste0(prefix, "t"), test$statistic, "statistic"),
      fact(paste0(prefix, "df"), test$parameter, "df"), p
    ))
  })
}

#' Records what cite_t_test() returned.
add_t_contrast <- function(samples, cited, test, ...) {
  add_sample_contrast(
    samples, "mean_diff", cited$difference, cited$p,
    n = n_analysed(), test = test, statistic = cited$cells[3], statistic_name = "t", ...
  )
}

add_t_table <- function(cells, samples, notes = character(), title = difference_title(samples)) {
  add_table(
    title,
    c(
      say("samples.test"), difference_heading(samples, "mean_diff"), "t", say("samples.df"),
      say("common.p")
    ),
    rbind(cells), notes,
    name = "test", place = "none"
  )
}

difference_title <- function(samples) {
  say(
    "samples.difference_title",
    outcome = samples$noun, first = samples$names[1], second = samples$names[2]
  )
}

#' Ends a comparison: draws it or, in a sensitivity analysis, sets it beside the `primary` test.
#' `effect` is an estimate whose sign gives the direction, where the test has one.
conclude_comparison <- function(p, test, primary, draw, effect = 0, p_name = "p") {
  if (is.null(primary)) {
    draw()
  } else if (isTRUE(is.finite(primary$p))) {
    both <- say(
      "samples.both_tests",
      primary = primary$test, primary_p = p_phrase("primary_p", primary$p),
      test = test, p = p_phrase(p_name, p)
    )
    if ((primary$p < 0.05) != (p < 0.05)) {
      add_finding("samples.tests_disagree", both = both)
    } else if (p < 0.05 && isTRUE(primary$effect * effect < 0)) {
      add_finding("samples.tests_opposed", both = both)
    } else {
      add_text(say("samples.tests_agree", both = both), role = "check")
    }
  }
  invisible(list(p = p, test = test, effect = sign(effect)))
}
