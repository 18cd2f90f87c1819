# A Cox model for each cause. The facts of the second cause start with `cause2_`, and so on.

cause_specific_most <- 6

st_cause_specific <- function(data, time, outcome, event, censored, predictors = NULL,
                              time_unit = NULL, ties = "efron", ...) {
  spec <- model_spec(
    outcome, event, time,
    censored = censored, ties = ties, time_unit = time_unit, ..., name = say("cause_specific.name")
  )
  rows <- regression_rows(data, spec, predictors)
  causes <- setdiff(levels(factor(rows[[outcome]])), censored)
  if (identical(causes, event)) {
    refuse(
      "competing_risks.nothing_competes",
      column = label_of(outcome),
      .remedies = list(plain_regression(revised(spec, name = NULL), censored = NULL))
    )
  }
  if (length(causes) > cause_specific_most) {
    refuse("cause_specific.too_many_causes", column = noun_of(outcome), most = cause_specific_most)
  }
  followed <- competing_outcome(rows, time, outcome, event, censored, time_unit)
  model <- report_model(fitted_regression(rows, predictors, spec))
  add_method("cause_specific.method")
  add_text(followed$coding, "method")
  report_checks(model, check_information(model), report_hazards(model))
  for (at in seq_along(followed$competing)) {
    cause_specific_other(model, followed$competing[at], paste0("cause", at + 1))
  }
  add_text(say("cause_specific.reading"))
  invisible()
}

#' The same terms, for a competing `cause`.
cause_specific_other <- function(main, cause, name) {
  spec <- revised(main$spec, event = cause, e_value = FALSE)
  outcome <- outcome_phrase(spec)
  prefix <- paste0(name, "_")
  model <- or_refusal(with_trends(refit(with_rows(list(), main$rows, spec), main$coding)))
  if (is_refusal(model) || !has_solution(model)) {
    return(add_finding("cause_specific.not_fitted", outcome = outcome))
  }
  model$size_text <- size_phrase(nrow(model$rows), model$response$events, prefix)
  model <- with_digits(list(model))[[1]]
  layout <- model_layout(model$frame$terms, names(model$trends))
  lines <- cite_model(model, prefix, "secondary", size = model_size(model, prefix))
  filled <- fill_layout(layout, lines)
  adjusted <- length(model$coding) > 1
  columns <- cbind(
    label_column(layout),
    estimate_columns(filled, measure_heading("hr", if (adjusted) "adjusted" else "plain"))
  )
  add_table(
    say("cause_specific.table", outcome = outcome), colnames(columns), columns,
    c(
      model_note(model, if (adjusted) say("models.note_mutual"), interaction_note(model)),
      estimate_notes(filled, spec)
    ),
    !is.na(layout$level), name
  )
  if (model$response$events < 10 * nrow(model$frame$terms) || !is_sound(model)) {
    events <- fact(paste0(prefix, "events"), model$response$events, "count")
    add_finding("cause_specific.few_competing_events", outcome = outcome, events = events)
  }
  tests <- hazards_tests(model)
  if (!is.null(tests)) {
    p <- tail(tests$p, 1)
    shown <- from_model(model, p_phrase(paste0(prefix, "ph_global_p"), p))
    add_text(say("cause_specific.hazards", outcome = outcome, p = shown), "check")
    if (p < 0.05) add_finding("cause_specific.competing_hazards", outcome = outcome, p = shown)
  }
}
