# Risks from a saved model for new rows: a summary, and a file with one line for each row.

st_predict <- function(data = NULL, model, subject = NULL, survival_at = NULL, table = NULL,
                       table_subject = NULL, external = NULL) {
  everyone <- external %||% data
  terms <- model_predictors(model)
  if (!length(terms)) refuse("predict.no_terms")
  at <- predict_times(model, survival_at)
  rows <- analysis_rows(everyone, terms, least = 1)
  add_text(say(paste0("predict.method_", model$family)), "method")
  predict_outside(model, rows)

  risks <- as.matrix(predicted_risk(model, everyone, at))
  colnames(risks) <- if (is.null(at)) "risk" else paste0("risk_", as_typed(at))
  predict_save(cbind(everyone[union(subject %||% table_subject, terms)], risks))

  risks <- na.omit(risks)
  shown <- function(name, of, ...) {
    names <- if (is.null(at)) name else key(name, as_typed(at))
    fact(names, unname(apply(risks, 2, of, ...)), "percent")
  }
  mean <- shown("mean", mean)
  median <- shown("median", median)
  q1 <- shown("q1", quantile, 0.25)
  q3 <- shown("q3", quantile, 0.75)
  what <- say("predict.risk")
  if (!is.null(at)) {
    unit <- say(paste0("predict.", model[["time_unit"]] %||% "units"))
    what <- say("predict.risk_by", at = as_typed(at), unit = unit)
  }
  add_estimates("predicted_risk", mean, contrast = what)
  add_text(
    say("predict.result", what = what, mean = mean, median = median, q1 = q1, q3 = q3), "result"
  )
  add_table(
    say("predict.title"),
    vapply(paste0("predict.", c("what", "mean", "median", "q1", "q3")), say, "", USE.NAMES = FALSE),
    cbind(capitalised(what), mean, median, q1, q3),
    notes = say("predict.file"), name = "risks", place = "main"
  )
}

#' A published model's few times are its horizons.
predict_times <- function(model, at) {
  if (model$family == "logistic") {
    if (!is.null(at)) refuse("predict.no_times")
    return(NULL)
  }
  if (is.null(at) && length(model$baseline$time) > 20) refuse("development.no_horizon")
  unique(at %||% model$baseline$time)
}

predict_outside <- function(model, rows) {
  for (term in Filter(function(term) length(term[["range"]]) == 2, model$terms)) {
    count <- sum(rows[[term$name]] < term$range[1] | rows[[term$name]] > term$range[2])
    if (count) {
      add_finding(
        "predict.outside",
        count = fact(key("n_outside", term$name), count, "count"), column = noun_of(term$name),
        low = as_typed(term$range[1]), high = as_typed(term$range[2])
      )
    }
  }
}

#' Excel needs the mark to read UTF-8, and would run text that starts as a formula does.
predict_save <- function(rows) {
  as_text <- function(text) sub("^([=+@\t\r]|-(?![0-9.]+$))", "'\\1", text, perl = TRUE)
  rows[] <- lapply(rows, function(values) if (is.numeric(values)) values else as_text(values))
  names(rows) <- as_text(names(rows))
  saved <- file(file.path(analysis$out, "predictions.csv"), "w", encoding = "UTF-8")
  on.exit(close(saved))
  cat("\ufeff", file = saved)
  utils::write.csv(rows, saved, row.names = FALSE, na = "")
}
