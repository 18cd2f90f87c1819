# Cox models of an event that can recur. A row is an interval (`entry`, `time`] of one `subject`.

st_recurrent_events <- function(data, subject, entry, time, outcome, event, predictors = NULL,
                                time_unit = NULL, approach = "andersen_gill", ties = "efron", ...) {
  spec <- model_spec(
    outcome, event, time,
    entry = entry, cluster = subject, ties = ties, time_unit = time_unit, e_value = FALSE, ...,
    name = say(paste0("recurrent_events.name_", approach))
  )
  require_numeric(data, c(entry, time))
  refuse_infinite(data, c(entry, time))
  history <- recurrent_history(data, spec)
  rownames(data) <- NULL
  rows <- regression_rows(data, spec, predictors)
  history <- history[as.integer(rownames(rows)), ]
  followed <- data.frame(id = rows[[subject]], model_response(rows, spec)[c("entry", "time", "y")])
  if (any(followed$entry < 0)) refuse("recurrent_events.negative_start", column = noun_of(entry))
  if (!anyDuplicated(followed$id)) {
    refuse("recurrent_events.one_row_each", column = noun_of(subject))
  }
  model <- recurrent_model(rows, history, predictors, spec, approach)
  people <- fact("n_subjects", length(unique(followed$id)), "count")
  events <- fact("events", sum(followed$y), "count")
  model$size_text <- say("recurrent_events.size", events = events, people = people)
  model$response$heading <- say("recurrent_events.count_heading")
  add_text(say("recurrent_events.rows", events = events, people = people), "rows")
  add_method(paste0("recurrent_events.method_", approach))
  model <- report_model(model)
  report_checks(model, check_information(model), report_hazards(model))
  recurrent_describe(followed, curve_groups(model), spec)
  last <- tapply(seq_len(nrow(followed)), followed$id, \(at) at[which.max(followed$time[at])])
  if (all(followed$y[last] == 1, na.rm = TRUE)) add_finding("recurrent_events.ends_at_events")
  invisible()
}

#' For each row, the `number` of the event that it waits for and the time `since` which it has. A
#' row that lacks a predictor still counts here. Refuses intervals that overlap.
recurrent_history <- function(data, spec) {
  times <- data[c(spec$entry, spec$time)]
  known <- which(complete.cases(times, data[[spec$cluster]]))
  known <- known[order(times[known, 2], times[known, 1])]
  number <- since <- rep(NA_real_, nrow(data))
  happened <- data[[spec$outcome]] == spec$event
  overlapping <- 0
  for (own in split(known, data[[spec$cluster]][known], drop = TRUE)) {
    starts <- times[[1]][own]
    stops <- times[[2]][own]
    overlapping <- overlapping + any(starts[-1] < head(stops, -1) - 1e-9 * max(abs(stops)))
    number[own] <- cumsum(c(1, head(happened[own], -1)))
    since[own] <- c(starts[1], stops[which(happened[own])])[number[own]]
  }
  if (overlapping) {
    refuse(
      "recurrent_events.overlap",
      count = overlapping, entry = noun_of(spec$entry), time = noun_of(spec$time)
    )
  }
  data.frame(number, since)
}

recurrent_model <- function(rows, history, predictors, spec, approach) {
  if (approach == "andersen_gill") {
    return(fitted_regression(rows, predictors, spec))
  }
  if (anyNA(history)) refuse("recurrent_events.unknown_order", column = noun_of(spec$outcome))
  if (approach == "pwp_gap") {
    clock <- c(spec$entry, spec$time)
    rows[clock] <- pmax(as.matrix(rows[clock]) - history$since, 0)
  }
  number <- tail(make.unique(c(names(rows), "event_number")), 1)
  rows[[number]] <- history$number
  model <- fitted_regression(rows, predictors, revised(spec, strata = c(spec$strata, number)))
  # The formula keeps these strata. The report names only those that are columns of the data.
  revised(model, spec = spec)
}

#' The counts in each group, and its mean cumulative number of events.
recurrent_describe <- function(followed, groups, spec) {
  words <- time_words(followed$time, spec$time, spec$time_unit)
  each <- lapply(groups$rows, function(at) followed[at, ])
  counted <- function(name, count, kind = "count", ...) {
    from_call(NULL, fact(key(name, groups$codes), vapply(each, count, 0), kind, ...))
  }
  with_events <- function(least) function(own) sum(rowsum(own$y, own$id) >= least)
  outcome <- outcome_phrase(spec)
  unit <- if (!is.null(words$unit)) say(paste0("common.unit_", words$unit))
  at_risk <- say("recurrent_events.time_at_risk")
  add_table(
    say("recurrent_events.counts_title", outcome = outcome),
    c(
      group_heading(groups$column), say("common.n"), say("recurrent_events.any"),
      say("recurrent_events.several"), say("common.events"),
      if (is.null(unit)) at_risk else say("common.in_unit", name = at_risk, unit = unit)
    ),
    cbind(
      groups$labels, counted("people", with_events(0)),
      counted("people_with_event", with_events(1)),
      counted("people_with_several", with_events(2)), counted("all_events", \(own) sum(own$y)),
      counted("time_at_risk", \(own) sum(own$time - own$entry), "number", digits = 1)
    ),
    name = "counts"
  )
  points <- do.call(rbind, Map(function(own, group) {
    fit <- survival::survfit(
      survival::Surv(entry, time, y) ~ 1, own,
      cluster = own$id, robust = TRUE, timefix = FALSE
    )
    spread <- exp(qnorm(0.975) * ifelse(fit$cumhaz > 0, fit$std.chaz / fit$cumhaz, 0))
    mean <- c(0, fit$cumhaz)
    data.frame(
      group, time = c(0, fit$time), estimate = mean,
      low = mean / c(1, spread), high = mean * c(1, spread)
    )
  }, each, seq_along(each)))
  add_method("recurrent_events.method_mean")
  add_curves(
    "mean-events", points, points[0, ], each, groups$labels, groups$codes, words,
    say("recurrent_events.figure", outcome = outcome), say("figures.bands"),
    y_title = say("recurrent_events.axis"), y_most = max(pretty(c(0, points$high)))
  )
}
