# What a validation shows. `words` holds the `event`, what the predictions are `of`, the estimates'
# `about`, and for a time to an event `when`: each horizon as stated_time() gives it.

#' The rows of a table of performance: each one's `name` in performance(), its `measure`, its
#' `label`, and its `horizon`, which is 0 for those of all follow-up or of a binary outcome.
measure_rows <- function(found, at, words, measures) {
  rows <- expand.grid(measure = measures, horizon = 0:length(at), stringsAsFactors = FALSE)
  timed <- rows$horizon > 0
  rows$name <- rows$measure
  rows$label <- validation_words(rows$measure)
  if (length(at)) {
    rows$name[timed] <- horizon_key(rows$measure[timed], at[rows$horizon])
    rows$label[timed] <- say(
      "validation.label_at",
      measure = rows$label[timed], when = words$when[rows$horizon]
    )
  }
  rows[rows$name %in% names(found), ]
}

validation_words <- function(keys) {
  vapply(paste0("validation.", keys), say, "", USE.NAMES = FALSE)
}

measure_kind <- function(measure) {
  switch(measure,
    observed_risk = ,
    mean_predicted_risk = "percent",
    observed_expected = "ratio",
    "index"
  )
}

#' Records a measure as the fact `name`, with its Wald interval where its `se` is known.
measure_interval <- function(measure, name, estimate, se, of = NULL) {
  kind <- measure_kind(measure)
  if (kind == "percent") {
    shown <- fact(key(name, of), estimate, kind)
    return(list(estimate = shown, cell = shown, phrase = shown))
  }
  margin <- c(-1, 1) * qnorm(0.975) * se
  limits <- if (kind == "ratio") estimate * exp(margin / estimate) else estimate + margin
  if (measure %in% c("c_statistic", "auc", "brier")) limits <- pmin(1, pmax(0, limits))
  interval_where_known(name, estimate, limits[1], limits[2], kind, of, digits = 3)
}

#' Records the `rows` of a table as facts and estimates, and returns them as they are shown.
record_measures <- function(rows, found, se, words, suffix = "") {
  Map(function(name, measure, horizon) {
    shown <- measure_interval(measure, paste0(name, suffix), found[[name]], se[[name]])
    if (measure_kind(measure) != "percent" && !is.na(found[[name]])) {
      do.call(add_interval, c(
        list(measure, shown, n = n_analysed(), at = words$when[horizon]), words$about
      ))
    }
    shown
  }, rows$name, rows$measure, rows$horizon)
}

#' One sentence for each horizon. The first, of all follow-up, is the entry `opening`.
measure_sentences <- function(rows, shown, found, words, opening) {
  said <- say(
    "validation.was",
    measure = validation_words(paste0("noun_", rows$measure)),
    value = vapply(shown, `[[`, "", "phrase")
  )
  known <- !is.na(found[rows$name])
  parts <- vapply(split(said[known], rows$horizon[known]), clauses, "")
  horizons <- as.integer(names(parts))
  sentences(
    say(opening, measures = parts[horizons == 0], event = words$event, of = words$of),
    if (any(horizons > 0)) {
      say("validation.result_at", when = words$when[horizons], measures = parts[horizons > 0])
    }
  )
}

measures_method <- function(time, at, ranked_together = TRUE) {
  if (is.null(time)) {
    return(add_method(paste0("validation.method_binary", if (!ranked_together) "_sets")))
  }
  add_method(c("validation.method_survival", if (length(at)) "validation.method_horizons"))
}

measures_note <- function(y, time, found) {
  if (!is.null(time)) {
    return(say("validation.note_survival"))
  }
  if ("brier" %in% names(found)) {
    say("validation.note", brier = fact("brier_null", mean(y) * mean(1 - y), "index"))
  }
}

#' Validates `fitted`, which develop() made from `recipe`, by the `scheme`. `left_out` names the
#' column whose levels the scheme leaves out in turn, and holds its `values`.
report_resampled <- function(recipe, fitted, scheme, at, words, thresholds = NULL,
                             decisions = decision_grid(thresholds), left_out = NULL) {
  if (is.null(fitted)) refuse("validation.no_model")
  force(scheme)
  frames <- completed_rows(recipe, seq_along(recipe$y))
  risk <- mean_risk(lapply(frames, predictions, fitted = fitted, at = at))
  curves <- validation_curves(recipe$y, recipe$time, risk, at, decisions)
  found <- resampled(recipe, scheme, at = at, also = curves$also, fitted = fitted, frames = frames)
  held <- found$held_out
  way <- if (is.null(held)) "bootstrap" else if (is.null(left_out)) "folds" else "by"
  counts <- fact(c("resamples", "resamples_used"), c(found$count, found$used), "count")
  add_method(
    paste0("validation.method_", way),
    count = counts[1], column = if (way == "by") noun_of(left_out$name),
    folds = if (way == "folds") fact("folds", max(scheme$rounds[[1]]), "count")
  )
  if (!is.null(held) && is_imputed(recipe)) add_method("validation.method_blind")
  measures_method(recipe$time, at, ranked_together = is.null(held))
  after <- resampled_table(found, recipe, at, words, way)
  if (is.null(held)) {
    validation_figures(
      recipe$y, recipe$time, risk, at, curves$grids, found[c("apparent", "corrected")], words,
      thresholds, say("validation.apparent_points")
    )
  } else {
    y <- recipe$y[held$rows]
    time <- recipe$time[held$rows]
    if (way == "by") {
      report_by_level(y, time, held$predicted, at, words, left_out$name, left_out$values[held$rows])
    }
    validation_figures(
      y, time, mean_risk(held$predicted), at, curves$grids, list(held_out = found$corrected),
      words, thresholds
    )
  }
  add_text(role = "check", sentences(
    say("validation.fitted", used = counts[2], count = counts[1]), say("validation.internal_only")
  ))
  if (found$used < (if (is.null(held)) 0.9 else 1) * found$count) {
    add_finding("validation.failed_resamples", used = counts[2], count = counts[1])
  }
  if (isTRUE(found$corrected[["slope"]] < 0.9)) {
    add_finding("validation.overfitted", slope = after$slope$estimate)
  }
}

resampled_table <- function(found, recipe, at, words, way) {
  measures <- c("c_statistic", "slope", "intercept", "auc", "brier")
  rows <- measure_rows(found$apparent, at, words, c(measures, if (length(at)) "observed_expected"))
  record <- function(values, suffix, kinds = lapply(rows$measure, measure_kind)) {
    unlist(Map(fact, paste0(rows$name, suffix), values[rows$name], kinds, 3))
  }
  before <- record(found$apparent, "")
  area <- measure_interval(
    "c_statistic", "c_statistic", found$apparent[["c_statistic"]],
    if (way == "bootstrap") found$se[["c_statistic"]] else NA
  )
  optimism <- record(found$apparent - found$corrected, "_optimism", "index")
  after <- record_measures(rows, found$corrected, found$se, words, "_corrected")
  add_text(role = "result", sentences(
    say(
      paste0("validation.result_apparent", words$known),
      event = words$event, of = words$of, apparent = area$phrase
    ),
    measure_sentences(rows, after, found$corrected, words, paste0("validation.result_", way))
  ))
  risks <- lapply(c(predicted = "mean_predicted_risk", observed = "observed_risk"), function(name) {
    if (length(at)) fact(horizon_key(name, at), found$apparent[horizon_key(name, at)], "percent")
  })
  add_table(
    say("validation.title_internal", event = words$event),
    c(say("accuracy.measure"), validation_words(c("apparent", "optimism", paste0("head_", way)))),
    cbind(rows$label, before, optimism, vapply(after, `[[`, "", "cell")),
    notes = c(
      measures_note(recipe$y, recipe$time, found$apparent),
      if (length(at)) do.call(say, c("validation.risks_at", risks, when = list(words$when)))
    ),
    name = "performance", place = "main"
  )
  after
}

#' Judges `predicted`, a list of predictions() that were made without these rows. `opening` is the
#' entry that words the result. `remedies` are those for poor calibration.
report_predictions <- function(y, time, predicted, at, words, opening, thresholds = NULL,
                               decisions = decision_grid(thresholds), remedies = list()) {
  risk <- mean_risk(predicted)
  curves <- validation_curves(y, time, risk, at, decisions)
  found <- mean_performance(y, time, predicted, at, curves$also)
  se <- pooled_errors(y, time, predicted, at)
  rows <- measure_rows(found, at, words, c(
    "c_statistic", "slope", "intercept", "auc", "brier", "mean_predicted_risk", "observed_risk",
    "observed_expected"
  ))
  measures_method(time, at)
  shown <- record_measures(rows, found, se, words)
  add_text(measure_sentences(rows, shown, found, words, opening), role = "result")
  add_table(
    say("validation.title_external", event = words$event, of = words$subject %||% words$of),
    c(say("accuracy.measure"), say("accuracy.estimate")),
    cbind(rows$label, vapply(shown, `[[`, "", "cell")),
    notes = measures_note(y, time, found), name = "performance", place = "main"
  )
  validation_figures(y, time, risk, at, curves$grids, list(smooth = found), words, thresholds)
  ratios <- if (length(at)) horizon_key("observed_expected", at)
  gaps <- c(found["slope"] - 1, found["intercept"], found[ratios] * log(found[ratios]))
  errors <- se[c("slope", "intercept", ratios)]
  if (length(risk) && any(abs(gaps) > qnorm(0.975) * errors, na.rm = TRUE)) {
    add_finding("validation.miscalibrated", .remedies = remedies)
  }
  if (is.na(found[["slope"]])) add_finding("validation.no_slope")
  events <- if (length(at)) sum(y[time <= max(at)]) else sum(y)
  if (events < 100 || (is.null(time) && sum(1 - y) < 100)) {
    add_finding("validation.small_validation")
  }
  invisible(found)
}

#' Performance within each of the `values` of the column `name`, at the last horizon.
report_by_level <- function(y, time, predicted, at, words, name, values) {
  last <- length(at)
  overall <- performance(y, time, predicted[[1]]$lp, predicted[[1]]$risk, at)
  measures <- c("c_statistic", "slope", if (last) "observed_expected" else "intercept")
  rows <- measure_rows(overall, at, words, measures)
  rows <- rows[rows$horizon %in% c(0, last), ]
  groups <- split(seq_along(y), values, drop = TRUE)
  cells <- Map(function(own, level) {
    part <- rows_of_predictions(predicted, own)
    found <- mean_performance(y[own], time[own], part, at)
    se <- pooled_errors(y[own], time[own], part, at)
    if (last && max(time[own]) < at[last]) found[horizon_key("observed_expected", at)] <- NA
    shown <- on_rows(length(own), Map(
      measure_interval, rows$measure, rows$name, found[rows$name], se[rows$name], level
    ))
    counts <- fact(key(c("n", "events"), level), c(length(own), sum(y[own])), "count")
    c(level_label(name, level), counts, vapply(shown, `[[`, "", "cell"))
  }, groups, names(groups))
  add_table(
    say("validation.title_by", column = noun_of(name)),
    c(heading_of(name), validation_words(c("participants", "events")), rows$label),
    do.call(rbind, cells),
    notes = say("validation.note_by"), name = "levels", place = "main"
  )
}
