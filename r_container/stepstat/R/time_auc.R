# How well a score tells who has the event by a time, weighted for censoring. `y` is 0 or 1 at each
# `time`. A measure comes with each row's `influence`, which gives a paired difference its error.

#' What the measures at the time `at` share: the `cases`, the `controls`, and the `weights`, which
#' are one over the Kaplan-Meier chance of not being censored. At a tie the event comes first.
censoring_weights <- function(y, time, at) {
  y <- y == 1
  # Where follow-up was closed at this very time, those who reached it are the controls.
  if (!any(time > at)) time[time == at & !y] <- Inf
  lost <- !y & time <= at
  times <- sort(unique(time[lost]))
  censored <- tabulate(match(time[lost], times), length(times))
  at_risk <- length(time) - findInterval(times, sort(time)) + censored
  # How many of the censoring times each row outlasted.
  passed <- findInterval(time, times, left.open = TRUE)
  list(
    cases = y & time <= at, controls = time > at, lost = lost, passed = passed,
    weights = ifelse(lost, 0, 1 / c(1, cumprod(1 - censored / at_risk))[passed + 1]),
    at_risk = at_risk, hazard = censored / at_risk
  )
}

#' For each of `at`, the sum of the `weights` of the lower `values`, and half that of equal ones.
weight_below <- function(at, values, weights) {
  order <- order(values)
  sums <- c(0, cumsum(weights[order]))
  values <- values[order]
  (sums[findInterval(at, values) + 1] + sums[findInterval(at, values, left.open = TRUE) + 1]) / 2
}

#' Adds to the weighted `terms` of an estimate each row's influence through the weights themselves.
with_censoring_error <- function(estimate, terms, censoring) {
  passed <- censoring$passed
  later <- sum(terms) - weight_below(seq_along(censoring$hazard) - 0.5, passed, terms)
  share <- later / censoring$at_risk
  influence <- terms + ifelse(censoring$lost, share[passed + 1], 0) -
    c(0, cumsum(share * censoring$hazard))[passed + censoring$lost + 1]
  list(estimate = estimate, se = influence_se(influence), influence = influence)
}

influence_se <- function(influence) {
  sd(influence) / sqrt(length(influence))
}

#' The AUC of cumulative cases against dynamic controls (Uno 2007, Blanche 2013). A higher `score`
#' means the event, and ties count half. It is NaN without a case or without a control.
time_auc <- function(y, time, score, at, censoring = censoring_weights(y, time, at)) {
  cases <- censoring$weights * censoring$cases
  controls <- censoring$weights * censoring$controls
  cases <- cases / sum(cases)
  controls <- controls / sum(controls)
  beaten <- weight_below(score, score, controls)
  area <- sum(cases * beaten)
  terms <- cases * (beaten - area) + controls * (1 - weight_below(score, score, cases) - area)
  with_censoring_error(area, length(score) * terms, censoring)
}

#' The Brier score of the `risk` of the event by the time `at` (Graf 1999).
time_brier <- function(y, time, risk, at, censoring = censoring_weights(y, time, at)) {
  terms <- censoring$weights * (censoring$cases - risk)^2
  brier <- with_censoring_error(mean(terms), terms, censoring)
  brier$influence <- brier$influence - brier$estimate
  brier
}
