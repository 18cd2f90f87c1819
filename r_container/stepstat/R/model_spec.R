# The one description of a regression: its response, its estimator, its terms and its design.

#' The keys that users write, as docs/methods.md explains them.
model_keys <- c(
  "interaction", "strata", "cluster", "entry", "exposed_from", "split_at", "landmark", "per",
  "quantiles", "trend", "splines", "exposure", "models", "survey", "e_value"
)

#' What single estimators add. `sample` is all the rows of a survey, `completed` gives the imputed
#' data sets, and `subset` names the rows where they are fewer than the step's. No column of the
#' formula takes a `reserved` name.
model_settings <- c(
  "person_time", "censored", "subject", "visit", "correlation", "link", "random_slope",
  "nested_in", "crossed_with", "quadrature", "estimation", "time_unit", "robust",
  "sample", "completed", "subset", "reserved"
)

#' `family` says how the outcome is read: as a survival time where there is a `time`, as yes or no
#' where there is an `event`, and otherwise as it stands. It is also the usual `estimator` (see
#' run_estimator()). `measure` names the facts of the estimates.
model_spec <- function(outcome, event = NULL, time = NULL, ..., ties = "efron", firth = FALSE,
                       estimator = NULL, measure = NULL, name = NULL) {
  family <- if (!is.null(time)) "cox" else if (!is.null(event)) "logistic" else "linear"
  optional <- c(model_keys, model_settings)
  stopifnot("unknown key of a model" = all(names(list(...)) %in% optional))
  # Every field is present, since `$` would take a missing `per` for `person_time`.
  spec <- setNames(lapply(optional, function(key) list(...)[[key]]), optional)
  spec <- c(spec, list(
    family = family, estimator = estimator %||% if (firth) "firth" else family,
    measure = measure %||% c(cox = "hr", logistic = "or", linear = "coef")[[family]],
    outcome = outcome, event = event, time = time, ties = ties, firth = firth, name = name,
    columns = c(time, outcome, spec$person_time)
  ))
  refuse_unsupported(spec)
  spec
}

#' A list with some fields replaced. A field that becomes NULL keeps its name.
revised <- function(.list, ...) {
  .list[names(list(...))] <- list(...)
  .list
}

refuse_unsupported <- function(spec) {
  timed <- c("entry", "split_at", "landmark", "strata")
  lacking <- switch(spec$estimator,
    cox = NULL,
    fine_gray = c("exposed_from", "survey"),
    conditional = c(setdiff(timed, "strata"), "exposed_from", "cluster", "survey"),
    firth = ,
    mixed = ,
    multinomial = c(timed, "exposed_from", "cluster", "survey"),
    gee = ,
    negative_binomial = c(timed, "exposed_from", "survey"),
    c(timed, "exposed_from")
  )
  given <- Filter(length, spec[lacking])
  if (length(given)) {
    refuse("terms.unsupported_key", keys = listing(names(given)), family = family_phrase(spec))
  }
}

#' Whether rows are independent draws, so that likelihoods and residuals mean what they usually do.
is_independent <- function(spec) {
  is.null(spec$cluster) && is.null(spec$survey)
}

checked_predictors <- function(predictors, spec) {
  predictors <- unique(as.character(unlist(predictors)))
  twice <- intersect(predictors, spec$columns)
  if (length(twice)) refuse("models.outcome_as_predictor", columns = listing(noun_of(twice)))
  predictors
}

#' The predictors of all the spec's models, with those that only a key names.
all_predictors <- function(predictors, spec) {
  keyed <- lapply(spec[c("exposed_from", "split_at", "quantiles", "splines", "per")], names)
  named <- list(spec$exposure, predictors, spec$models, spec$random_slope, spec$interaction, keyed)
  checked_predictors(named, spec)
}

#' The rows that a model of `predictors` analyses. Those in `gappy` may be missing.
model_rows <- function(data, spec, predictors, least = 3, gappy = NULL,
                       available = nrow(data), ...) {
  force(available)
  if (!is.null(spec$landmark)) data <- after_landmark(data, spec)
  if (!is.null(spec$entry)) data <- with_follow_up(data, spec)
  data <- with_exposures(data, spec)
  columns <- c(spec$columns, predictors, spec$entry, spec$strata, spec$cluster, spec$subject)
  columns <- c(columns, spec$nested_in, spec$crossed_with)
  rows <- analysis_rows(
    data, setdiff(columns, gappy),
    least = least, also = c(gappy, unlist(spec$exposed_from, use.names = FALSE)),
    survey = spec$survey, available = available,
    unit = if (length(c(spec$entry, spec$cluster, spec$subject))) "rows" else "people", ...
  )
  rows_behind(nrow(rows))
  rows
}

family_phrase <- function(spec) {
  spec$name %||% say(paste0("models.family_", if (spec$firth) "firth" else spec$family))
}
