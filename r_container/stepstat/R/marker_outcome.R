# The outcome that a marker or a risk is judged against: yes or no, or an event by stated times.

#' For the analysed `rows`: `y`, the `event` in words, and what estimates are `about`. With a `time`
#' column also that `time` and its time_words() as `words`.
marker_outcome <- function(rows, outcome, event, time, time_unit = NULL, survival_at = NULL) {
  found <- list(
    event = listing(event_name(outcome, event)), about = list(outcome = outcome, event = event)
  )
  if (is.null(time)) {
    return(c(found, list(y = as.integer(reference_standard(rows, outcome, event, least = 2)))))
  }
  y <- as.integer(rows[[outcome]] %in% event)
  check_follow_up(list(time = rows[[time]], status = y == 1), time, found$event)
  check_censoring(rows, outcome, event)
  count <- fact("events", sum(y), "count")
  add_text(say("markers.events", event = found$event, count = count), role = "rows")
  words <- time_words(rows[[time]], time, time_unit, unlist(survival_at))
  c(found, list(y = y, time = rows[[time]], words = words))
}

#' For each stated time: `at`, `when` in words, the `suffix` of its facts, its `censoring` weights,
#' and the cited `counts` of cases and controls. A binary outcome has one, with no time.
marker_horizons <- function(observed, survival_at) {
  if (is.null(observed$time)) {
    return(list(list(suffix = "")))
  }
  times <- km_times(survival_at)
  if (!length(times)) refuse("markers.no_horizon")
  weights <- lapply(times, censoring_weights, y = observed$y, time = observed$time)
  counts <- vapply(weights, function(each) c(sum(each$cases), sum(each$controls)), numeric(2))
  last <- max(observed$time)
  beyond <- times > last | counts[2, ] < 2
  early <- counts[1, ] < 2
  kept <- times[!beyond & !early]
  remedies <- if (length(kept)) list(remedy(say("markers.keep_times"), list(survival_at = I(kept))))
  stop_at <- function(.key, at) {
    refuse(
      .key,
      when = stated_time(at, observed$words), last = stated_time(last, observed$words),
      event = observed$event, .remedies = remedies
    )
  }
  if (any(beyond)) stop_at("markers.beyond_follow_up", times[beyond][1])
  if (any(early)) stop_at("markers.before_events", times[early][1])
  lapply(seq_along(times), function(index) {
    at <- times[index]
    suffix <- paste0("_", time_key(at))
    when <- stated_time(at, observed$words)
    shown <- fact(paste0(c("n_cases", "n_controls"), suffix), counts[, index], "count")
    if (min(counts[, index]) < 10) {
      add_finding("markers.few_at_horizon", when = when, cases = shown[1], controls = shown[2])
    }
    list(at = at, when = when, suffix = suffix, censoring = weights[[index]], counts = shown)
  })
}

#' "death", or "death by 5 years".
event_by <- function(event, when) {
  if (is.null(when)) event else say("net_benefit.by", event = event, when = when)
}

#' interval() of an estimate with a standard error, kept `within` its range, and its `p` against
#' zero. An error of zero, as under perfect separation, is not certainty.
normal_interval <- function(name, estimate, se, of = NULL, within = c(-Inf, Inf)) {
  if (!isTRUE(se > 1e-12)) se <- NA
  limits <- pmin(pmax(estimate + c(-1, 1) * qnorm(0.975) * se, within[1]), within[2])
  shown <- interval_where_known(name, estimate, limits[1], limits[2], "index", of = of)
  c(shown, list(p = 2 * pnorm(-abs(estimate) / se)))
}

#' ROC curves of `scores`, each with its `weights` for cases and controls, under the `series` names.
weighted_roc_figure <- function(name, scores, weights, series, title, note) {
  lines <- do.call(rbind, Map(function(score, each, of) {
    order <- order(score, decreasing = TRUE)
    ends <- !duplicated(score[order], fromLast = TRUE)
    share <- function(who) c(0, cumsum((each$weights * who)[order])[ends] / sum(each$weights * who))
    points <- data.frame(of, x = share(each$controls), y = share(each$cases))
    # Steps finer than this do not show, and would swell the file.
    points[!duplicated(round(500 * (points$x + points$y))), ]
  }, unname(scores), weights, seq_along(series)))
  data <- list(
    lines = in_percent(lines), series = series, most = 100, groups = NULL, cutoffs = NULL,
    x_title = say("figures.roc_x"), y_title = say("figures.roc_y")
  )
  add_figure(gsub("[^a-z0-9]", "-", name), "square", data, title, note, 4.5, "main")
}

add_horizon_curve <- function(curves, observed, horizon, thresholds, of, notes = character()) {
  add_decision_curve(
    curves, observed$y, observed$time, observed$event, thresholds, horizon$at, horizon$when,
    of = of, suffix = horizon$suffix, notes = notes
  )
}

#' Returns the cited `count`.
report_resamples_used <- function(used, count) {
  shown <- fact(c("resamples_used", "resamples"), c(used, count), "count")
  if (used < 0.9 * count) add_finding("markers.failed_resamples", used = shown[1], count = shown[2])
  shown[2]
}
