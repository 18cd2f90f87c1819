# What the methods for causal questions share: effects that are differences, and their wording.

require_two_levels <- function(rows, columns) {
  for (name in columns[vapply(rows[columns], nlevels, 0) > 2]) {
    refuse("causal.many_levels", column = noun_of(name), count = nlevels(rows[[name]]))
  }
}

#' Refuses a model whose first variable has no finite estimate.
require_effect <- function(model) {
  name <- names(model$coding)[1]
  if (!has_solution(model) || anyNA(model$fit$estimates$p[model$frame$terms$variable == name])) {
    refuse("causal.no_model", column = noun_of(name))
  }
}

#' A model of an event's probability, or of a number, by least squares. `...` go to model_spec().
least_squares_model <- function(rows, predictors, spec, ...) {
  rows[[spec$outcome]] <- model_response(rows, spec)$y
  fitted_model(rows, predictors, model_spec(spec$outcome, ...))
}

causal_scale <- function(spec) {
  say(if (is.null(spec$event)) "causal.scale_mean" else "causal.scale_risk")
}

causal_heading <- function(spec) {
  say(if (is.null(spec$event)) "causal.heading_mean" else "causal.heading_risk")
}

#' Records `estimates` (see wald_estimates()) under `names`, as differences of means or of risks.
#' A P value may be missing. Returns interval() with each `p_cell`, and the P in each `phrase`.
cite_differences <- function(names, estimates, spec, of = NULL) {
  shown <- if (is.null(spec$event)) {
    column_interval(names, estimates, FALSE, NULL, of)
  } else {
    interval(names, estimates$coef, estimates$low, estimates$high, "percent", of)
  }
  shown$cell <- unsigned(shown$cell)
  value <- shown$estimate
  if (!is.null(spec$event)) value <- say("causal.points", value = unsigned(value))
  shown$range <- unsigned(shown$range)
  shown$phrase <- say("common.with_interval", estimate = value, range = shown$range)
  with_p_values(shown, key(paste0(names, "_p"), of), estimates$p, value)
}

with_p_values <- function(shown, names, p, value = shown$estimate) {
  tested <- !is.na(p)
  shown$p_cell <- replace(character(length(p)), tested, fact(names[tested], p[tested], "p"))
  shown$phrase[tested] <- say(
    "causal.tested",
    estimate = value[tested], range = shown$range[tested],
    p = p_phrase(names[tested], p[tested])
  )
  shown
}

#' Estimates that the method words itself. `about` is a model, or has its `spec`.
add_contrasts <- function(about, measures, shown, labels, adjustment = NULL, ...) {
  add_interval(
    measures, shown,
    p = replace(shown$p_cell, !nzchar(shown$p_cell), NA), n = n_analysed(), contrast = labels,
    exposure = about$spec$exposure, outcome = about$spec$outcome, event = about$spec$event,
    adjustment = adjustment, ...
  )
}

causal_note <- function(model, covariates, ...) {
  size <- size_phrase(nrow(model$rows), model$response$events)
  sentences(..., adjustment_note(covariates), say("common.stop", text = size))
}
