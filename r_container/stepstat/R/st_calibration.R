# Discrimination and calibration: of a logistic model, corrected for optimism by the bootstrap,
# or of predicted risks as they stand.

calibration_measures <- c("c_statistic", "slope", "intercept", "brier")

#' Takes either `predictors`, to fit and validate a model, or `risk`, a column of probabilities.
st_calibration <- function(data, outcome, event, predictors = NULL, risk = NULL, resamples = NULL) {
  rows <- analysis_rows(data, c(outcome, predictors, risk), least = 10)
  cases <- reference_standard(rows, outcome, event, least = 2)
  words <- list(event = event_name(outcome, event), of = listing(noun_of(c(predictors, risk))))
  if (is.null(risk)) {
    model <- fitted_model(rows, predictors, model_spec(outcome, event))
    model$editable <- c("predictors", "derived", "reference")
    calibration_internal(model, resamples, words)
  } else {
    calibration_external(
      cases, rows[[risk]], words, list(exposure = risk, outcome = outcome, event = event)
    )
  }
  uses("pROC")
  invisible()
}

#' The slope of the outcome on the log odds, and its standard error; NA where it is not finite.
calibration_slope <- function(cases, log_odds) {
  with <- range(log_odds[cases])
  without <- range(log_odds[!cases])
  if (with[1] >= without[2] || with[2] <= without[1]) {
    return(c(NA, NA))
  }
  # The bootstrap calls this hundreds of times, so it spares the formula's overhead.
  control <- list(epsilon = 1e-11, maxit = 50)
  fit <- suppressWarnings(
    glm.fit(cbind(1, log_odds), cases, family = binomial(), control = control)
  )
  if (fit$converged) c(fit$coefficients[[2]], sqrt(chol2inv(qr.R(fit$qr))[2, 2])) else c(NA, NA)
}

#' Calibration in the large, and its standard error. glm() with an offset can diverge on extreme
#' log odds, so this solves the same score equation by bracketing.
calibration_intercept <- function(cases, log_odds) {
  excess <- function(shift) mean(plogis(log_odds + shift)) - mean(cases)
  shift <- uniroot(excess, c(-1, 1), extendInt = "upX", tol = 1e-10)$root
  c(shift, 1 / sqrt(sum(dlogis(log_odds + shift))))
}

#' The calibration_measures, followed by the smooth curve at `grid`. A model's own rows have a
#' slope of one and an intercept of zero.
calibration_performance <- function(cases, log_odds, grid, own) {
  risk <- plogis(log_odds)
  line <- if (own) 1:0 else c(
    calibration_slope(cases, log_odds)[1], calibration_intercept(cases, log_odds)[1]
  )
  area <- as.numeric(calibration_roc(cases, log_odds)$auc)
  c(area, line, mean((cases - risk)^2), calibration_curve(cases, NULL, risk, NULL, grid))
}

# Rounding keeps rows with the same predictors tied.
calibration_roc <- function(cases, score) {
  empirical_roc(cases, round(score, 10))
}

#' One resample's performance in itself less that in the data; NULL where it cannot be fitted.
calibration_optimism <- function(design, cases, grid) {
  drawn <- sample(length(cases), replace = TRUE)
  fit <- suppressWarnings(glm.fit(design[drawn, ], cases[drawn], family = binomial()))
  if (!fit$converged || anyNA(fit$coefficients) || !has_variation(cases[drawn])) {
    return(NULL)
  }
  log_odds <- drop(design %*% fit$coefficients)
  optimism <- calibration_performance(cases[drawn], log_odds[drawn], grid, own = TRUE) -
    calibration_performance(cases, log_odds, grid, own = FALSE)
  if (!anyNA(optimism[seq_along(calibration_measures)])) optimism
}

calibration_internal <- function(model, resamples, words) {
  if (!is_sound(model)) refuse("calibration.no_model")
  cases <- model$response$y == 1
  # In large data optimism is slight and varies little, while each refit is slow.
  resamples <- resamples %||% max(20, min(200, 1e6 %/% length(cases)))
  call_behind(record_model(model))
  design <- cbind(1, scale(design_matrix(model$frame)))
  log_odds <- unname(model$fit$object$linear.predictors)
  grid <- calibration_grid(plogis(log_odds))
  draws <- do.call(rbind, replicate(
    resamples, calibration_optimism(design, cases, grid),
    simplify = FALSE
  ))
  if (NROW(draws) < resamples / 2) refuse("calibration.no_model")
  apparent <- calibration_performance(cases, log_odds, grid, own = TRUE)
  corrected <- apparent - colMeans(draws, na.rm = TRUE)
  own <- seq_along(calibration_measures)
  record <- function(suffix, values) {
    setNames(fact(paste0(calibration_measures, suffix), values[own], "index"), calibration_measures)
  }
  before <- record("", apparent)
  after <- record("_corrected", corrected)
  area <- calibration_area(cases, log_odds)
  add_estimates(
    calibration_measures, after,
    outcome = model$spec$outcome, event = model$spec$event, n = n_analysed(),
    adjustment = names(model$coding)
  )
  counts <- fact(c("resamples", "resamples_used"), c(resamples, nrow(draws)), "count")
  add_method("calibration.method_internal", count = counts[1])
  add_method("calibration.method_measures")
  add_text(role = "result", do.call(say, c(
    "calibration.result_internal", words, after,
    apparent = area$phrase
  )))
  add_table(
    say("calibration.title_internal", event = words$event),
    c(say("accuracy.measure"), calibration_words(c("apparent", "optimism", "corrected"))),
    cbind(
      calibration_words(calibration_measures), before, record("_optimism", apparent - corrected),
      after
    ),
    notes = calibration_note(cases), name = "performance"
  )
  curves <- list(apparent = apparent[-own], corrected = corrected[-own])
  calibration_figure(cases, plogis(log_odds), grid, curves, words)
  add_text(role = "check", sentences(
    check_information(model), say("calibration.fitted", used = counts[2], count = counts[1]),
    say("calibration.internal_only")
  ))
  if (nrow(draws) < 0.9 * resamples) {
    remedies <- merge_remedies(model, names(Filter(has_levels, model$coding)))
    add_finding(
      "calibration.failed_resamples", used = counts[2], count = counts[1], .remedies = remedies
    )
  }
  if (corrected[2] < 0.9) add_finding("calibration.overfitted", slope = after[["slope"]])
}

calibration_external <- function(cases, risk, words, about) {
  if (any(risk < 0 | risk > 1)) refuse("calibration.not_probability", column = words$of)
  open <- risk > 0 & risk < 1
  if (!has_variation(risk[open]) || !has_variation(cases[open])) {
    refuse("calibration.constant_risk", column = words$of)
  }
  if (!all(open)) {
    add_finding("calibration.certain_risks", count = fact("n_certain", sum(!open), "count"))
  }
  line <- list(
    slope = calibration_slope(cases[open], qlogis(risk[open])),
    intercept = calibration_intercept(cases[open], qlogis(risk[open]))
  )
  shown <- c(list(c_statistic = calibration_area(cases, risk)), Map(function(name, fit) {
    margin <- qnorm(0.975) * fit[2]
    interval_where_known(name, fit[1], fit[1] - margin, fit[1] + margin, "index")
  }, names(line), line))
  brier <- fact("brier", mean((cases - risk)^2), "index")
  shown$brier <- list(estimate = brier, cell = brier, phrase = brier)
  for (name in names(shown)) {
    do.call(add_interval, c(list(name, shown[[name]], n = n_analysed()), about))
  }
  rates <- fact(c("observed_risk", "mean_predicted_risk"), c(mean(cases), mean(risk)), "percent")
  ratio <- fact("observed_expected", mean(cases) / mean(risk), "ratio")
  add_method("calibration.method_external")
  add_method("calibration.method_measures")
  add_text(role = "result", do.call(say, c(
    "calibration.result_external", words, lapply(shown, `[[`, "phrase"),
    observed = rates[1], predicted = rates[2]
  )))
  add_table(
    say("calibration.title_external", event = words$event, of = words$of),
    c(say("accuracy.measure"), say("accuracy.estimate")),
    cbind(calibration_words(c(names(shown), "ratio")), c(vapply(shown, `[[`, "", "cell"), ratio)),
    notes = calibration_note(cases), name = "performance"
  )
  grid <- calibration_grid(risk)
  smooth <- calibration_curve(cases, NULL, risk, NULL, grid)
  calibration_figure(cases, risk, grid, list(smooth = smooth), words)
  add_text(say("calibration.new_patients"), role = "check")
  departs <- function(fit, ideal) isTRUE(abs(fit[1] - ideal) > qnorm(0.975) * fit[2])
  if (departs(line$slope, 1) || departs(line$intercept, 0)) add_finding("calibration.miscalibrated")
  if (is.na(line$slope[1])) add_finding("calibration.no_slope")
  if (min(sum(cases), sum(!cases)) < 100) add_finding("calibration.small_validation")
}

calibration_area <- function(cases, score) {
  area <- delong_area(calibration_roc(cases, score))
  interval_where_known("c_statistic", area$area, area$low, area$high, "index")
}

calibration_words <- function(keys) {
  vapply(paste0("calibration.", keys), say, "", USE.NAMES = FALSE)
}

calibration_note <- function(cases) {
  say("calibration.note", brier = fact("brier_null", mean(cases) * mean(!cases), "index"))
}
