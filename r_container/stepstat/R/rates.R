# Events over person-time: what the tools for rates share. `about` holds the `outcome`, `event` and
# `exposure` of their estimates. `rate[arm=drug]` is one group's, and `rate` is everyone's.

most_rate_groups <- 40

#' The events of each row: a count in `outcome`, or where there is an `event`, 1 for those with it.
events_of_rows <- function(rows, outcome, event = NULL) {
  if (!is.null(event)) {
    return(as.numeric(rows[[outcome]] %in% event))
  }
  counts <- amounts_of(rows, outcome)
  broken <- sum(abs(counts - round(counts)) > 1e-8)
  if (broken) refuse("rates.fractional_events", column = noun_of(outcome), count = broken)
  round(counts)
}

#' A column that cannot be negative.
amounts_of <- function(rows, column) {
  require_numeric(rows, column)
  refuse_infinite(rows, column)
  negative <- sum(rows[[column]] < 0)
  if (negative) refuse("rates.negative_amount", column = noun_of(column), count = negative)
  as.numeric(rows[[column]])
}

#' One row for each of `groups`, or one for everyone: its `code`, its `label`, what its facts are
#' `of`, its number of `rows`, and the total of each of `...`.
group_totals <- function(groups, group, ...) {
  values <- cbind(rows = 1, ...)
  if (is.null(groups)) {
    return(data.frame(code = NA, label = say("common.overall"), of = NA, t(colSums(values))))
  }
  codes <- levels(groups)
  data.frame(
    code = codes, label = group_labels(group, codes), of = paste0(group, "=", codes),
    rowsum(values, groups), row.names = NULL
  )
}

facts_of <- function(totals) {
  if (!anyNA(totals$of)) totals$of
}

#' A denominator of zero gives no rate.
require_denominators <- function(totals, values, column) {
  if (any(values == 0)) {
    refuse(
      "rates.no_denominator",
      column = noun_of(column), groups = listing(totals$label[values == 0])
    )
  }
}

#' Garwood's limits for each count of `events` over its `time`.
exact_rates <- function(events, time) {
  limits <- mapply(function(count, over) poisson.test(count, over)$conf.int, events, time)
  data.frame(rate = events / time, low = limits[1, ], high = limits[2, ])
}

#' Twice the smaller tail, which agrees with the exact interval. poisson.test()'s own may not.
central_poisson_p <- function(events, time) {
  tail_p <- function(side) poisson.test(events, time, alternative = side)$p.value
  min(1, 2 * tail_p("less"), 2 * tail_p("greater"))
}

#' The sentence on whether the groups' `events` are in proportion to their `time`.
equal_rates_test <- function(events, time, about, .key) {
  if (!sum(events)) {
    return(NULL)
  }
  test <- suppressWarnings(chisq.test(events, p = time / sum(time)))
  if (any(test$expected < 5)) add_finding("rates.few_expected")
  add_method("rates.method_equal")
  chi2 <- fact("chi2", test$statistic, "statistic")
  do.call(add_estimates, c(about, list(
    measure = NULL, p = fact("global_p", test$p.value, "p"), role = "secondary"
  )))
  say(
    .key, chi2 = chi2, df = fact("df", test$parameter, "df"), p = p_phrase("global_p", test$p.value)
  )
}

#' The positions of the `compared` groups and of their `reference`, and what their facts are `of`.
#' Of two `levels`, the first is compared with the second.
rate_pairs <- function(totals, rows, group, levels) {
  reference <- match(reference_of(rows, group), totals$code, nomatch = 1)
  if (length(levels) == 2) reference <- 2
  compared <- seq_len(nrow(totals))[-reference]
  list(compared = compared, reference = reference, of = if (nrow(totals) > 2) totals$of[compared])
}

#' The table of each pair's ratio and difference, as interval() cited them.
report_rate_pairs <- function(totals, pairs, ratio, difference, p, per, about, notes) {
  own <- c(
    about, list(level = totals$code[pairs$compared], reference = totals$code[pairs$reference])
  )
  p <- fact(key("p", pairs$of), p, "p")
  do.call(add_interval, c(list("irr", ratio, p = p), own))
  do.call(add_interval, c(list("rate_diff", difference, per = per, role = "secondary"), own))
  add_table(
    say("rates.pairs_title", outcome = rate_subject(about)),
    c(
      say("common.comparison"), say("rates.ratio"), say("common.p"),
      say("rates.difference", per = per)
    ),
    cbind(
      say(
        "common.versus", first = totals$label[pairs$compared],
        second = totals$label[pairs$reference]
      ),
      ratio$cell, p, difference$cell
    ),
    c(notes, if (!is.null(pairs$of)) say("rates.not_adjusted")), name = "comparisons",
    place = "main"
  )
}

rate_subject <- function(about) {
  if (is.null(about$event)) noun_of(about$outcome) else event_name(about$outcome, about$event)
}

#' interval() for rates, which share the decimals that the narrowest needs.
rate_interval <- function(name, rates, of) {
  widths <- rates$high - rates$low
  digits <- max(1, significant_digits(widths[widths > 0], 2), na.rm = TRUE)
  interval(name, rates$rate, rates$low, rates$high, of = of, digits = digits)
}

#' Counts of one group that vary more than Poisson counts make every interval too narrow. The
#' rows' `time` may be an expected count.
check_rate_dispersion <- function(events, time, groups, remedies = list()) {
  groups <- groups %||% rep(1, length(events))
  expected <- time * ave(events, groups, FUN = sum) / ave(time, groups, FUN = sum)
  known <- expected > 0
  df <- sum(known) - length(unique(groups[known]))
  if (max(events) < 2 || df < 1) {
    return(invisible())
  }
  chi2 <- sum(((events - expected)^2 / expected)[known])
  shown <- fact("pearson_dispersion", chi2 / df, "statistic")
  add_text(say("rates.dispersion", dispersion = shown), "check")
  if (chi2 / df > 1.2 && pchisq(chi2, df, lower.tail = FALSE) < 0.05) {
    add_finding("rates.overdispersed_rates", dispersion = shown, .remedies = remedies)
  }
}
