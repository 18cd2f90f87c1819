# A prediction model as plain data, the same in R, in JSON and as a user types a published one.
# docs/prediction.md describes its fields.

#' The columns of Harrell's restricted cubic spline, scaled as rms scales them. The first is the
#' number itself.
restricted_cubic <- function(values, knots) {
  last <- length(knots)
  cube <- function(at) pmax((values - knots[at]) / (knots[last] - knots[1])^(2 / 3), 0)^3
  bends <- lapply(seq_len(last - 2), function(at) {
    share <- (knots[last] - knots[at]) / (knots[last] - knots[last - 1])
    cube(at) - share * cube(last - 1) + (share - 1) * cube(last)
  })
  matrix(c(values, unlist(bends)), length(values), last - 1)
}

#' What one term adds to the linear predictor. A missing value gives NA.
term_contribution <- function(term, values) {
  if (length(term[["levels"]])) {
    return(level_contribution(term, as.factor(values)))
  }
  if (!is.numeric(values)) refuse("models.not_numeric", column = noun_of(term$name))
  if (!length(term[["knots"]])) {
    return(values * term[["coefficient"]])
  }
  drop(restricted_cubic(values, unlist(term$knots)) %*% unlist(term[["coefficients"]]))
}

level_contribution <- function(term, values) {
  known <- unlist(term$levels)
  place <- match(levels(values), names(known))
  counts <- tabulate(values, nlevels(values))
  unseen <- is.na(place) & counts > 0
  if (any(unseen)) {
    refuse(
      "development.unseen_level",
      column = noun_of(term$name), count = sum(counts[unseen]),
      unseen = listing(level_label(term$name, levels(values)[unseen])),
      known = listing(level_label(term$name, names(known)))
    )
  }
  unname(known)[place][as.integer(values)]
}

model_predictors <- function(model) {
  vapply(model$terms, `[[`, "", "name", USE.NAMES = FALSE)
}

#' A Cox model may have an `intercept` too: minus the sum at which its baseline holds.
linear_predictor <- function(model, rows) {
  absent <- setdiff(model_predictors(model), names(rows))
  if (length(absent)) refuse("development.absent_predictor", columns = listing(absent))
  parts <- lapply(model$terms, function(term) term_contribution(term, rows[[term$name]]))
  Reduce(`+`, parts, rep(model[["intercept"]] %||% 0, nrow(rows)))
}

#' A vector, or for several times `at`, a matrix with a column for each.
predicted_risk <- function(model, rows, at = NULL) {
  risk_of(model, linear_predictor(model, rows), at)
}

#' The same, from the linear predictor.
risk_of <- function(model, lp, at = NULL) {
  if (model$family == "logistic") {
    return(plogis(lp))
  }
  if (!length(at)) refuse("development.no_horizon")
  risk <- -expm1(-exp(outer(lp, log(baseline_hazard(model, at)), `+`)))
  if (length(at) == 1) risk[, 1] else risk
}

#' The cumulative hazard at a linear predictor of 0. It is interpolated only between close times,
#' since a published model's few times say nothing of those between them.
baseline_hazard <- function(model, at) {
  times <- unlist(model$baseline$time)
  known <- c(0, sort(times))
  after <- findInterval(at, known, left.open = TRUE)
  gap <- c(0, diff(known), Inf)[after + 1]
  lacking <- !at %in% known & gap > max(times) / 50
  if (any(lacking)) {
    refuse(
      if (length(times) > 20) "development.past_baseline" else "development.no_baseline",
      at = listing(as_typed(at[lacking])), last = as_typed(max(times)),
      times = listing(as_typed(times))
    )
  }
  hazard <- c(0, -log(unlist(model$baseline$survival))[order(times)])
  approx(known, hazard, at, ties = max)$y
}
