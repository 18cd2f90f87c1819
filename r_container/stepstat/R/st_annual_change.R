# The annual percentage change of a rate, from a line through its logarithms that may bend at
# joinpoints. `apc[sex=male|period=2]` is one group's, in its second period.

annual_change_most_years <- 80

#' The rates are `outcome`, or `cases` over `person_time`. `joinpoints` is the most to look for.
st_annual_change <- function(data, year, outcome = NULL, standard_error = NULL, cases = NULL,
                             person_time = NULL, group = NULL, levels = NULL, joinpoints = 0) {
  columns <- c(year, outcome, standard_error, cases, person_time)
  rows <- analysis_rows(data, columns, group, levels, least = 4, unit = "rows")
  values <- lapply(setNames(nm = columns), amounts_of, rows = rows)
  if (!is.null(cases)) values[[cases]] <- events_of_rows(rows, cases)
  groups <- comparable_groups(rows, group, most = 8)
  named <- group_totals(groups, group, year = values[[year]])
  fits <- Map(function(own, label) {
    series <- annual_change_series(own, year, outcome, standard_error, cases, person_time, label)
    annual_change_fit(series, joinpoints)
  }, unname(split(list2DF(values), groups %||% 1)), named$label)
  subject <- noun_of(outcome %||% cases)
  if (!is.null(cases)) subject <- say("annual_change.rate_of", outcome = subject)
  how <- if (!is.null(cases)) "counts" else if (is.null(standard_error)) "plain" else "errors"
  add_method(c(
    paste0("annual_change.method_", how), if (joinpoints > 0) "annual_change.method_joinpoints"
  ), most = joinpoints)
  lines <- do.call(rbind, lapply(seq_along(fits), function(at) {
    annual_change_lines(fits[[at]], named[at, ], group, outcome %||% cases, subject)
  }))
  add_table(
    say("annual_change.title", outcome = subject),
    c(
      say("common.group"), say("annual_change.period"), say("annual_change.heading"),
      say("common.p")
    ),
    lines, say("annual_change.note"), name = "changes", place = "main"
  )
  annual_change_figure(
    fits, named, heading_of(year), subject,
    if (is.null(cases)) heading_of(outcome) else say("annual_change.axis", outcome = subject)
  )
  for (at in seq_along(fits)) annual_change_checks(fits[[at]], named[at, ], joinpoints)
  if (any(lengths(lapply(fits, `[[`, "joins")))) add_finding("annual_change.joinpoints_from_data")
  invisible()
}

#' One `rate` for each `year`, in order, with the `weight` of its logarithm.
annual_change_series <- function(own, year, outcome, standard_error, cases, person_time, label) {
  if (is.null(cases)) {
    if (anyDuplicated(own[[year]])) {
      refuse("annual_change.repeated_year", column = noun_of(year), group = label)
    }
    series <- data.frame(year = own[[year]], rate = own[[outcome]], weight = 1)
    if (!is.null(standard_error)) series$weight <- (series$rate / own[[standard_error]])^2
  } else {
    sums <- rowsum(cbind(own[[cases]], own[[person_time]], 1), own[[year]])
    if (has_variation(sums[, 3])) add_finding("annual_change.uneven_rows", group = label)
    series <- data.frame(
      year = sort(unique(own[[year]])), rate = 1e5 * sums[, 1] / sums[, 2], weight = sums[, 1]
    )
  }
  if (nrow(series) < 4 || nrow(series) > annual_change_most_years) {
    refuse(
      "annual_change.number_of_years", count = nrow(series), group = label,
      most = annual_change_most_years
    )
  }
  lost <- !is.finite(log(series$rate) + log(series$weight))
  if (any(lost)) {
    refuse(
      "annual_change.zero_rate", years = listing(as_typed(head(series$year[lost], 4))),
      group = label
    )
  }
  series[order(series$year), ]
}

#' Columns whose coefficients are the intercept and the slope of each period.
annual_change_design <- function(years, joins) {
  ends <- c(min(years), joins, max(years))
  spans <- vapply(
    seq_along(ends[-1]), function(at) pmin(pmax(years, ends[at]), ends[at + 1]) - ends[at], years
  )
  cbind(1, spans)
}

#' Of the sets of up to `most` observed years that leave two others between each other and the
#' ends, the one with the least BIC. A joinpoint costs three parameters.
annual_change_joins <- function(series, most) {
  n <- nrow(series)
  sets <- list(integer())
  for (count in seq_len(min(most, (n - 4) %/% 3))) {
    spaced <- combn(n - 4 - 2 * count, count) + 2 * seq_len(count) + 1
    sets <- c(sets, split(spaced, col(spaced)))
  }
  root <- sqrt(series$weight)
  y <- root * log(series$rate)
  bic <- vapply(sets, function(at) {
    left <- sum(.lm.fit(root * annual_change_design(series$year, series$year[at]), y)$residuals^2)
    n * log(max(left, 1e-20 * sum(y^2))) + 3 * length(at) * log(n)
  }, 0)
  series$year[sets[[which.min(bic)]]]
}

#' The slopes are those of the joined line. Its errors would take the joinpoints as known, so they
#' come from separate lines that leave the joinpoints' own years out (Kim and others, 2000).
annual_change_fit <- function(series, most) {
  joins <- annual_change_joins(series, most)
  joined <- lm.wfit(annual_change_design(series$year, joins), log(series$rate), series$weight)
  free <- series[!series$year %in% joins, ]
  periods <- outer(findInterval(free$year, joins), seq(0, length(joins)), "==") * 1
  free$lines <- cbind(periods * (free$year - mean(free$year)), periods)
  separate <- lm(log(free$rate) ~ 0 + free$lines, weights = free$weight)
  if (max(abs(separate$residuals)) < 1e-9) refuse("annual_change.exact_line")
  slopes <- unname(joined$coefficients[-1])
  se <- unname(sqrt(diag(vcov(separate))))[seq_along(slopes)]
  ends <- c(min(series$year), joins, max(series$year))
  share <- diff(ends) / diff(range(ends))
  list(
    series = series, joins = joins, ends = ends, fitted = exp(joined$fitted.values),
    residuals = sqrt(series$weight) * joined$residuals,
    periods = wald_estimates(slopes, se, separate$df.residual),
    whole = wald_estimates(sum(share * slopes), sqrt(sum((share * se)^2)), separate$df.residual)
  )
}

#' Records one group's changes and says them. Returns their rows of the table.
annual_change_lines <- function(fit, named, group, outcome, subject) {
  bends <- length(fit$joins) > 0
  within <- function(part) paste0(facts_of(named), if (!is.na(named$of)) "|", part)
  years <- fact(
    key("year", within(paste0("end=", seq_along(fit$ends)))), fit$ends,
    digits = exact_digits(fit$ends)
  )
  cited <- function(measure, estimates, of, from, to, role) {
    change <- expm1(estimates[c("coef", "low", "high")])
    shown <- interval(measure, change$coef, change$low, change$high, "percent", of, digits = 2)
    p <- fact(key("p", of), estimates$p, "p")
    add_interval(
      measure, shown,
      p = p, outcome = outcome, exposure = if (!is.na(named$code)) group, level = named$code,
      population = say("annual_change.from_to", from = from, to = to), hypothesis = "value",
      role = role
    )
    estimate <- say(
      "models.estimate", estimate = shown$estimate, range = shown$range,
      p = p_phrase(key("p", of), estimates$p)
    )
    period <- say("common.range", low = from, high = to)
    if (measure == "aapc") period <- say("annual_change.average", period = period)
    list(
      phrase = say("annual_change.in_period", estimate = estimate, from = from, to = to),
      cells = cbind(named$label, period, shown$cell, p)
    )
  }
  rows_behind(nrow(fit$series))
  whole <- cited(
    if (bends) "aapc" else "apc", fit$whole, facts_of(named), years[1], tail(years, 1), "main"
  )
  parts <- if (bends) {
    of <- within(paste0("period=", seq_along(years[-1])))
    cited("apc", fit$periods, of, head(years, -1), years[-1], "secondary")
  }
  if (!is.na(named$code)) {
    subject <- say("common.found_in", value = subject, where = in_group(group, named$code))
  }
  add_text(role = "result", say(
    if (bends) "annual_change.result_bent" else "annual_change.result",
    outcome = subject, change = whole$phrase, parts = clauses(parts$phrase)
  ))
  rbind(parts$cells, whole$cells)
}

annual_change_checks <- function(fit, named, joinpoints) {
  series <- fit$series
  rows_behind(nrow(series))
  of <- facts_of(named)
  serial <- acf(fit$residuals, 1, plot = FALSE)$acf[2]
  shown <- fact(key("autocorrelation", of), serial, "index")
  if (serial > 2 / sqrt(nrow(series))) {
    add_finding("annual_change.autocorrelated", group = named$label, r = shown)
  }
  curved <- if (!joinpoints && nrow(series) >= 7) {
    square <- lm(log(series$rate) ~ poly(series$year, 2), weights = series$weight)
    p <- suppressWarnings(coef(summary(square)))[3, 4]
    phrase <- p_phrase(key("curvature_p", of), p)
    if (p < 0.05) {
      search <- remedy(say("annual_change.use_joinpoints"), list(joinpoints = 2))
      add_finding(
        "annual_change.not_steady", group = named$label, p = phrase, .remedies = list(search)
      )
    }
    say("annual_change.curvature", p = phrase)
  }
  add_text(sentences(say("annual_change.serial", group = named$label, r = shown), curved), "check")
}

annual_change_figure <- function(fits, named, x_title, subject, y_title) {
  points <- do.call(rbind, Map(function(fit, of) {
    data.frame(x = fit$series$year, y = fit$series$rate, fitted = fit$fitted, of)
  }, fits, seq_along(fits)))
  data <- list(
    points = points, series = if (length(fits) > 1) named$label, x_title = x_title,
    y_title = y_title
  )
  add_figure(
    "trend", "rate_trends", data, say("annual_change.figure", outcome = subject),
    say("annual_change.figure_note"), place = "main"
  )
}
