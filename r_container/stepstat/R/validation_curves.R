# A validation's curves: calibration, net benefit and ROC.

#' The curves that are corrected like any measure: the `grids` of the smooth ones, one for each
#' horizon, and resampled()'s `also`. `decisions` are the thresholds of a decision curve, if any.
validation_curves <- function(y, time, risk, at, decisions) {
  grids <- if (length(risk)) apply(as.matrix(risk), 2, calibration_grid, simplify = FALSE)
  benefits <- lapply(seq_along(grids), \(index) resampled_benefit(y, time, decisions, at[index]))
  list(grids = grids, also = function(y, time, risk) {
    unlist(lapply(seq_along(grids), function(index) {
      risk <- as.matrix(risk)[, index]
      smooth <- calibration_curve(y, time, risk, at[index], grids[[index]])
      benefit <- if (length(decisions)) benefits[[index]](y, time, risk)
      parts <- rep(paste(c("smooth", "benefit"), index), c(length(smooth), length(benefit)))
      setNames(c(smooth, benefit), parts)
    }))
  })
}

mean_risk <- function(predicted) {
  risks <- lapply(predicted, `[[`, "risk")
  if (length(risks[[1]])) as.matrix(Reduce(`+`, risks) / length(risks))
}

#' The calibration plot and the decision curve at each horizon. `series` holds what
#' mean_performance() gave, named by the legend's entries; the last is the one to act on.
validation_figures <- function(y, time, risk, at, grids, series, words, thresholds, note = NULL) {
  for (index in seq_along(grids)) {
    part <- function(found, kind) unname(found[names(found) == paste(kind, index)])
    calibration_figure(
      y, time, risk[, index], at[index], grids[[index]], lapply(series, part, "smooth"),
      words$event, words$when[index], note
    )
    benefit <- lapply(tail(series, 1), part, "benefit")
    if (length(benefit[[1]])) {
      add_decision_curve(
        setNames(benefit, validation_words(paste0("model_", names(benefit)))), y, time,
        words$event, thresholds, at[index], words$when[index],
        suffix = horizon_key("", at[index])
      )
    }
  }
  if (any(startsWith(names(series[[1]]), "benefit"))) {
    validation_roc_figure(y, time, risk, at, series, words)
  }
}

#' A curve for each horizon. After the bootstrap it is the apparent one, so its legend also gives
#' the corrected area.
validation_roc_figure <- function(y, time, risk, at, series, words) {
  lines <- do.call(rbind, lapply(seq_len(ncol(risk)), function(of) {
    weights <- cbind(x = 1 - y, y = y)
    if (!is.null(time)) {
      censoring <- censoring_weights(y, time, at[of])
      weights <- censoring$weights * cbind(x = censoring$controls, y = censoring$cases)
    }
    sums <- rbind(0, unname(rowsum(weights, -tied_ranks(risk[, of]))))
    shares <- apply(sums, 2, function(column) cumsum(column) / sum(column))
    points <- na.omit(data.frame(of, x = shares[, 1], y = shares[, 2]))
    points[!duplicated(round(500 * (points$x + points$y))), ]
  }))
  areas <- lapply(series, function(found) {
    format_number(found[if (is.null(time)) "c_statistic" else horizon_key("auc", at)], "index")
  })
  legend <- say(
    if (length(areas) > 1) "validation.roc_corrected" else "figures.roc_legend",
    marker = words$when %||% say("validation.model_smooth"), area = areas[[1]],
    corrected = areas$corrected
  )
  data <- list(
    lines = in_percent(lines), series = unmarked(legend), most = 100, groups = NULL, cutoffs = NULL,
    x_title = say("figures.roc_x"), y_title = say("figures.roc_y")
  )
  title <- say("figures.roc_title", event = words$event)
  add_figure("roc", "square", data, title, say("validation.roc_note"), 4.5)
}
