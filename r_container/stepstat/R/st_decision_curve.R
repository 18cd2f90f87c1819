# Decision curves: of a model that is developed here and corrected by the bootstrap, or of given
# risks as they stand. The facts are add_decision_curve()'s.

#' Takes either `predictors`, with the development keys in `...`, or `risks`, which are columns of
#' probabilities.
st_decision_curve <- function(data, outcome, event, predictors = NULL, risks = NULL, time = NULL,
                              survival_at = NULL, time_unit = NULL, thresholds = NULL,
                              resamples = NULL, ...) {
  thresholds <- unlist(thresholds)
  recipe <- if (is.null(risks)) {
    development(
      data, outcome, event, time, predictors, ...,
      survival_at = if (!is.null(time)) km_times(survival_at), time_unit = time_unit
    )
  }
  rows <- recipe$rows %||% analysis_rows(data, c(time, outcome, risks), least = 10)
  observed <- marker_outcome(rows, outcome, event, time, time_unit, survival_at)
  horizons <- marker_horizons(observed, survival_at)
  rows_behind(nrow(rows))
  if (is.null(risks)) {
    decision_of_model(recipe, observed, horizons, thresholds, resamples)
  } else {
    decision_of_risks(rows[risks], observed, horizons, thresholds)
  }
  add_text(say("decision_curve.reading"))
  invisible()
}

decision_of_risks <- function(risks, observed, horizons, thresholds) {
  if (length(horizons) > 1) refuse("decision_curve.one_time")
  horizon <- horizons[[1]]
  for (name in names(risks)[!vapply(risks, decision_is_probability, TRUE)]) {
    refuse("decision_curve.not_probability", column = label_of(name))
  }
  curves <- lapply(risks, function(risk) {
    net_benefit(observed$y, observed$time, risk, decision_grid(thresholds), horizon$at)
  })
  names(curves) <- noun_of(names(risks))
  of <- if (length(risks) > 1) names(risks) else NA
  cited <- add_horizon_curve(curves, observed, horizon, thresholds, of)
  for (index in seq_along(risks)) {
    about <- list(exposure = names(risks)[index])
    decision_result(cited, index, names(curves)[index], observed, horizon, about)
  }
  add_text(say("decision_curve.given"), role = "check")
}

decision_is_probability <- function(values) {
  is.numeric(values) && all(values >= 0 & values <= 1)
}

decision_of_model <- function(recipe, observed, horizons, thresholds, resamples) {
  grid <- decision_grid(thresholds)
  at <- unlist(lapply(horizons, `[[`, "at"))
  each <- lapply(horizons, \(horizon) resampled_benefit(recipe$y, recipe$time, grid, horizon$at))
  benefits <- function(y, time, risk) {
    c(benefit = unlist(lapply(seq_along(each), \(at) each[[at]](y, time, as.matrix(risk)[, at]))))
  }
  fitted <- final_development(recipe)$model
  scheme <- resampling_scheme(recipe, bootstrap = resamples)
  found <- resampled(recipe, scheme, at = at, also = benefits, fitted = fitted)
  development_method(recipe)
  add_method("decision_curve.method", count = report_resamples_used(found$used, found$count))
  for (index in seq_along(horizons)) {
    own <- paste0("benefit", (index - 1) * length(grid) + seq_along(grid))
    curves <- list(found$corrected[own], found$apparent[own])
    names(curves) <- c(say("decision_curve.corrected"), say("decision_curve.apparent"))
    cited <- add_horizon_curve(curves, observed, horizons[[index]], thresholds, c("corrected", NA))
    about <- list(adjustment = recipe$predictors)
    decision_result(cited, 1, say("decision_curve.model"), observed, horizons[[index]], about)
  }
  first <- recipe$completed[[1]][[recipe$predictors[1]]]
  if (length(recipe$predictors) == 1 && decision_is_probability(first) && !all(first %in% 0:1)) {
    edit <- list(predictors = NULL, resamples = NULL, risks = I(recipe$predictors))
    add_finding(
      "decision_curve.refitted_risk",
      column = noun_of(recipe$predictors),
      .remedies = list(remedy(say("decision_curve.as_given"), edit))
    )
  }
}

#' The sentence on the curve with this `index`.
decision_result <- function(cited, index, name, observed, horizon, about) {
  benefits <- cited$curves[[index]]
  add_estimates(
    "net_benefit", benefits,
    n = n_analysed(), outcome = observed$about$outcome, event = observed$about$event,
    exposure = about$exposure, adjustment = about$adjustment, at = horizon$when,
    contrast = say("decision_curve.threshold", threshold = cited$thresholds)
  )
  parts <- say(
    "decision_curve.at",
    benefit = benefits, threshold = cited$thresholds, all = cited$all
  )[cited$nearest]
  add_text(role = "result", say("decision_curve.result",
    name = name, event = event_by(observed$event, horizon$when), benefits = clauses(parts)
  ))
}
