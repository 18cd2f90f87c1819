# The outcome of a regression.

#' `y` is the number or the level, or 1 for an event and 0 otherwise. Refuses an outcome with
#' nothing to model.
model_response <- function(rows, spec) {
  refuse_infinite(rows, c(spec$columns, spec$entry))
  if (spec$estimator %in% c("ordinal", "mixed_ordinal", "multinomial")) {
    return(category_response(rows, spec$outcome, if (spec$estimator == "multinomial") 10 else 20))
  }
  require_numeric(rows, if (spec$family == "linear") spec$outcome else spec$time)
  response <- if (spec$family == "linear") {
    number_response(rows, spec)
  } else {
    event_response(rows, spec)
  }
  if (spec$measure %in% c("irr", "rr")) count_response(response, rows, spec) else response
}

number_response <- function(rows, spec) {
  y <- rows[[spec$outcome]]
  if (!has_variation(y)) refuse("models.constant_outcome", outcome = outcome_phrase(spec))
  list(y = y)
}

event_response <- function(rows, spec) {
  y <- as.numeric(rows[[spec$outcome]] == spec$event)
  if (!any(y == 1)) refuse("models.no_events", outcome = outcome_phrase(spec))
  if (spec$family == "logistic") {
    if (all(y == 1)) refuse("models.all_events", outcome = outcome_phrase(spec))
    return(list(y = y, events = sum(y)))
  }
  times <- tied_times(unlist(rows[c(spec$time, spec$entry)], use.names = FALSE))
  time <- times[seq_along(y)]
  if (is.null(spec$entry)) refuse_negative_times(time, spec)
  if (!has_variation(time)) refuse("models.constant_time", column = noun_of(spec$time))
  list(
    y = y, events = sum(y), time = time, survival = survival::Surv(time, y),
    entry = if (!is.null(spec$entry)) times[-seq_along(y)]
  )
}

risk_periods <- function(response) {
  if (is.null(response$entry)) {
    return(response$survival)
  }
  survival::Surv(response$entry, response$time, response$y)
}

refuse_negative_times <- function(time, spec) {
  count <- sum(time < 0, na.rm = TRUE)
  if (count) refuse("models.negative_time", column = noun_of(spec$time), count = count)
}

count_response <- function(response, rows, spec) {
  invalid <- sum(response$y < 0 | abs(response$y - round(response$y)) > 1e-8)
  if (invalid) refuse("poisson.not_counts", column = noun_of(spec$outcome), count = invalid)
  time <- if (is.null(spec$person_time)) rep(1, nrow(rows)) else rows[[spec$person_time]]
  if (any(time <= 0)) {
    refuse("poisson.no_person_time", column = noun_of(spec$person_time), count = sum(time <= 0))
  }
  y <- round(response$y)
  list(
    y = y, events = sum(y), person_time = time, are_counts = any(y > 1),
    heading = if (any(y > 1)) say("poisson.count_heading")
  )
}

#' "death", or the name of a numeric outcome.
outcome_phrase <- function(spec) {
  if (is.null(spec$event)) noun_of(spec$outcome) else event_name(spec$outcome, spec$event)
}

#' Which levels are not events, where the name of the event does not say so.
event_coding <- function(rows, spec) {
  others <- if (!is.null(spec$event)) setdiff(levels(factor(rows[[spec$outcome]])), spec$event)
  if (length(others) > 1) {
    say(
      paste0("models.coding_", spec$family),
      event = outcome_phrase(spec), others = listing(level_phrase(spec$outcome, others))
    )
  }
}

#' "n = 189, with 59 events". Records `n` and `events` under `prefix`.
size_phrase <- function(n, events, prefix = "") {
  n <- fact(paste0(prefix, "n"), n, "count")
  if (is.null(events)) {
    return(say("models.size", n = n))
  }
  say("models.size_events", n = n, events = fact(paste0(prefix, "events"), events, "count"))
}

#' An outcome of three or more levels.
category_response <- function(rows, outcome, most) {
  y <- factor(rows[[outcome]])
  if (nlevels(y) < 3 || nlevels(y) > most) {
    refuse(
      "models.outcome_levels",
      column = noun_of(outcome), least = 3, most = most, count = nlevels(y)
    )
  }
  list(y = y, counts = c(table(y)))
}

report_distribution <- function(counts, outcome) {
  of <- paste0(outcome, "=", names(counts))
  shown <- say(
    "models.level_count",
    level = level_label(outcome, names(counts)), count = fact(key("n", of), counts, "count"),
    share = fact(key("share", of), counts / sum(counts), "percent")
  )
  add_text(say("models.outcome_counts", outcome = noun_of(outcome), levels = listing(shown)))
}

#' "birth weight (g)", inside a sentence.
noun_with_unit <- function(name) {
  label_with_unit(name, noun_of(name))
}

time_label <- function(time, unit) {
  if (is.null(unit)) {
    return(noun_of(time))
  }
  say("common.with_unit", label = noun_of(time), unit = say(paste0("common.time_", unit)))
}
