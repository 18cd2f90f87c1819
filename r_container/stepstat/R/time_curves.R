# Follow-up: its unit, its checks and the numbers at risk.

#' "hours", "days", "weeks", "months" or "years": the unit given, or else the column's own.
#' NULL where neither is known.
follow_up_unit <- function(time, time_unit = NULL) {
  spellings <- c(
    hours = "h|hrs?|hours?|\u5c0f\u65f6", days = "d|days?|\u5929|\u65e5",
    weeks = "w|wks?|weeks?|\u5468", months = "mos?|months?|\u4e2a?\u6708",
    years = "y|yrs?|years?|\u5e74"
  )
  unit <- tolower(time_unit %||% unit_of(time) %||% "")
  found <- Filter(function(pattern) grepl(paste0("^(", pattern, ")$"), unit), spellings)
  if (length(found)) names(found)
}

#' Refuses `rows`, with their `time` and `status`, if they can give no survival curve.
check_follow_up <- function(rows, time, event) {
  impossible <- sum(rows$time < 0 | !is.finite(rows$time))
  if (impossible) refuse("kaplan_meier.negative_time", column = label_of(time), count = impossible)
  if (all(rows$time == 0)) refuse("kaplan_meier.no_follow_up", column = label_of(time))
  if (!any(rows$status)) refuse("kaplan_meier.no_events", event = event)
}

#' Several levels that all count as censoring may hide an event that competes.
check_censoring <- function(data, outcome, event, remedies = list()) {
  censored <- setdiff(levels(factor(data[[outcome]])), event)
  if (length(censored) > 1) {
    add_finding(
      "kaplan_meier.competing_events",
      levels = listing(event_name(outcome, censored)), .remedies = remedies
    )
  }
}

#' "270 days", or "270" where the unit is not known.
with_time_unit <- function(shown, unit, value = NA) {
  if (is.null(unit)) {
    return(shown)
  }
  unit <- say(paste0("common.time_", unit))
  paste(shown, ifelse(value %in% 1, sub("s$", "", unit), unit))
}

#' The data's `unit` of time and its `digits`, and the unit that the report has `shown`, which is
#' that of the figure's axis. `stated` are the times that the user named.
time_words <- function(times, time, time_unit, stated = NULL) {
  unit <- follow_up_unit(time, time_unit)
  list(
    unit = unit, shown = shown_time_unit(max(times), unit, stated),
    digits = exact_digits(times, most = summary_digits(times))
  )
}

#' Records times in the data's unit, and cites them in the unit shown, where they are facts such as
#' `median_months[1]`. They share the decimals that the times `among` need.
cite_times <- function(names, values, words, among = values, digits = NULL) {
  # A median halfway between two whole times needs a decimal.
  own <- fact(names, values, digits = digits %||% max(words$digits, exact_digits(among, 1)))
  if (identical(words$shown, words$unit)) {
    return(own)
  }
  factor <- time_factor(words$unit, words$shown)
  small <- any(abs(among) * factor < 1 & among != 0, na.rm = TRUE)
  names <- sub("(\\[|$)", paste0("_", words$shown, "\\1"), names)
  from_call(NULL, fact(names, values * factor, digits = digits %||% (1 + small)))
}

#' "months", or NULL.
shown_unit <- function(words) {
  if (!is.null(words$shown)) say(paste0("common.time_", words$shown))
}

#' "Median, months (95% CI)".
time_heading <- function(name, words) {
  estimate_heading(name, if (!is.null(words$shown)) say(paste0("common.unit_", words$shown)))
}

#' A stated time, as a fact with its unit: "12 months" for 365 days.
stated_time <- function(at, words, name = paste0("time_", time_key(at))) {
  shown <- fact(name, at, digits = exact_digits(at, 2))
  if (is.null(words$unit)) {
    return(say("common.at_time", time = shown))
  }
  if (words$shown != words$unit && is_whole_in(at, words$shown)) {
    value <- at * time_factor(words$unit, words$shown)
    shown <- from_call(NULL, fact(paste0(name, "_", words$shown), value, digits = 0))
    return(with_time_unit(shown, words$shown, round(value)))
  }
  with_time_unit(shown, words$unit, at)
}

#' The remedy that keeps the `times` that every group was followed to.
times_in_follow_up <- function(times, last) {
  reached <- times[times <= min(last)]
  remedy(say("remedies.times_in_follow_up"), list(survival_at = if (length(reached)) I(reached)))
}

#' A time as it appears in a fact's name: 365, 0.5, 100000.
time_key <- function(times) {
  trimws(formatC(times, digits = 15, format = "fg"))
}

#' The rows still followed just before each of `times`, recorded as facts such as
#' `at_risk_365[of]`. `followed` is their times, or rows with a `time` and perhaps an `entry` and
#' the number that each `stands_for`.
count_at_risk <- function(followed, times, of = NULL) {
  counts <- number_at_risk(followed, times)
  from_call(NULL, fact(key(paste0("at_risk_", time_key(times)), of), counts, "count"))
}

number_at_risk <- function(followed, times) {
  rows <- followed_rows(followed)
  weights <- rep_len(rows$stands_for %||% 1, length(rows$time))
  # A time that was converted from another unit may be off in its last digit.
  from <- function(ends, weights) {
    order <- order(ends)
    before <- findInterval(times * (1 - 1e-11), ends[order], left.open = TRUE)
    c(rev(cumsum(rev(weights[order]))), 0)[before + 1]
  }
  late <- rows$entry > 0
  from(rows$time, weights) - from(as.numeric(rows$entry[late]), weights[late])
}

followed_rows <- function(followed) {
  if (is.data.frame(followed)) followed else list(time = followed)
}

at_risk_title <- function(followed) {
  weighted <- !is.null(followed_rows(followed)$stands_for)
  say(if (weighted) "figures.weighted_at_risk" else "figures.at_risk")
}

#' Where none is stated: the latest round time, up to `last`, that a quarter were followed to.
round_horizon <- function(time, last, unit) {
  most <- min(last, quantile(time[time > 0], 0.75))
  year <- switch(unit %||% "", days = 365, weeks = 52, months = 12, years = 1)
  times <- year * c(1, 2, 3, 5, 10)
  if (!any(times <= most)) times <- pretty(c(0, most))
  max(times[times <= most])
}
