#' Discrimination and calibration: of a logistic model on `predictors`, corrected for optimism by
#' the bootstrap, or of `risk`, a column of probabilities, as it stands.
st_calibration <- function(data, outcome, event, predictors = NULL, risk = NULL, resamples = NULL) {
  words <- list(
    event = listing(event_name(outcome, event)), of = listing(noun_of(c(predictors, risk))),
    about = list(outcome = outcome, event = event, exposure = risk, adjustment = predictors)
  )
  if (is.null(risk)) {
    recipe <- development(data, outcome, event, NULL, predictors, least = 2)
    counts <- c(sum(recipe$y), sum(1 - recipe$y))
    fact(c("n_cases", "n_controls", "limiting_count"), c(counts, min(counts)), "count")
    fact("parameters", nrow(recipe$terms), "count")
    development_method(recipe)
    fitted <- develop(recipe)
    report_resampled(
      recipe, fitted, resampling_scheme(recipe, resamples), NULL, words,
      decisions = NULL
    )
  } else {
    rows <- analysis_rows(data, c(outcome, risk), least = 10)
    calibration_given(reference_standard(rows, outcome, event, least = 2), rows[[risk]], words)
  }
  uses("pROC")
  invisible()
}

calibration_given <- function(cases, risk, words) {
  if (any(risk < 0 | risk > 1)) refuse("calibration.not_probability", column = words$of)
  open <- risk > 0 & risk < 1
  if (!has_variation(risk[open]) || !has_variation(cases[open])) {
    refuse("calibration.constant_risk", column = words$of)
  }
  if (!all(open)) {
    add_finding("calibration.certain_risks", count = fact("n_certain", sum(!open), "count"))
  }
  add_method("calibration.method_external")
  report_predictions(
    as.numeric(cases), NULL, list(list(lp = qlogis(risk), risk = risk)), NULL, words,
    "calibration.result_external",
    decisions = NULL
  )
  add_text(say("validation.new_patients"), role = "check")
}
