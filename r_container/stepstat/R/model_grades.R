# An outcome in ordered grades.

ordinal_spec <- function(outcome, ...) {
  model_spec(outcome, ..., estimator = "ordinal", measure = "or", name = say("ordinal.name"))
}

ordinal_note <- function(model) {
  outcome <- model$spec$outcome
  labels <- level_label(outcome, levels(model$response$y))
  say("ordinal.direction", outcome = noun_of(outcome), order = paste(labels, collapse = " < "))
}

#' The rows of `data` in the outcome's grades, with those as its levels.
in_order <- function(data, outcome, order) {
  keep_levels(data, outcome, ordinal_levels(data, outcome, order))
}

#' The codes, lowest first. The planner marks the column as ordered where the user gave `order`,
#' and otherwise fills in one that may be only alphabetical.
ordinal_levels <- function(data, outcome, order) {
  codes <- order %||% levels(as.factor(data[[outcome]]))
  if (is_ordered(outcome)) {
    return(codes)
  }
  numbers <- suppressWarnings(as.numeric(codes))
  if (anyNA(numbers)) {
    labels <- listing(level_label(outcome, codes))
    refuse("ordinal.unordered", column = noun_of(outcome), levels = labels)
  }
  codes[order(numbers)]
}
