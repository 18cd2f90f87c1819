# Develops a prediction model, and shows how far its selection would repeat in another sample.

#' `...` are the keys of development().
st_prediction_model <- function(data, outcome, event, predictors, time = NULL, resamples = NULL,
                                ...) {
  recipe <- development(data, outcome, event, time, predictors, ...)
  fit <- final_development(recipe)
  development_method(recipe)
  shares <- if (selects(recipe)) prediction_model_stability(recipe, resamples)
  report_development(recipe, fit, shares)
}

#' For each candidate, the share of bootstrap resamples in which the development keeps it.
prediction_model_stability <- function(recipe, resamples) {
  size <- length(recipe$y) * length(recipe$completed)
  resamples <- resamples %||% max(20, min(100, 2e5 %/% size))
  kept <- do.call(rbind, lapply(seq_len(resamples), function(index) {
    model <- develop(recipe, sample(length(recipe$y), replace = TRUE))
    progress(index, resamples)
    if (!is.null(model)) recipe$predictors %in% model_predictors(model)
  }))
  counts <- fact(c("resamples", "resamples_used"), c(resamples, NROW(kept)), "count")
  if (NROW(kept) < 0.9 * resamples) {
    add_finding("prediction_model.failed_resamples", used = counts[2], count = counts[1])
  }
  if (NROW(kept) < resamples / 2) {
    return(NULL)
  }
  add_method("prediction_model.method_stability", count = counts[1])
  colMeans(kept)
}
