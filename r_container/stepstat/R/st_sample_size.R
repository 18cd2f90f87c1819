# The sample size for a given power or precision, or the power or precision of a given size.

sample_size_inputs <- list(
  two_means = c("difference", "sd"), paired_means = c("difference", "sd"),
  two_proportions = c("proportion_1", "proportion_2"), correlation = "correlation",
  survival = c("hazard_ratio", "event_probability"), several_means = c("means", "sd"),
  repeated_means = c("difference", "sd", "measurements", "within_correlation"),
  crossover = c("difference", "sd_within"), bioequivalence = c("mean_ratio", "cv"),
  paired_proportions = c("first_only", "second_only"),
  two_rates = c("rate_1", "rate_2", "years", "dispersion"), auc = "auc",
  one_proportion = "prevalence", one_mean = "sd",
  diagnostic = c("sensitivity", "specificity", "prevalence"), kappa = c("kappa", "prevalence"),
  icc = c("icc", "measurements"), limits_of_agreement = "sd"
)

#' The declaration says which keys each design takes. `ratio` is the size of group 1 over that of
#' group 2, and `n` the total enrolled.
st_sample_size <- function(design, ...) {
  study <- sample_size_study(design, list(...))
  if (study$goal == "precision") {
    return(sample_size_for_precision(study))
  }
  sample_size_check(study)
  n <- study[["n"]]
  if (is.null(n)) study$power <- study$power %||% 0.8
  kept <- 1 - study$dropout
  if (!is.null(n)) {
    enrolled <- sample_size_split(n, study)
    analysed <- enrolled * kept
    if (!study$clustered) analysed <- round_size(analysed, floor)
    if (min(analysed) < sample_size_least(study) - 1e-9) refuse("sample_size.too_small")
  } else if (study$clustered) {
    step <- study$cluster_size * kept
    enrolled <- study$cluster_size * sample_size_search(study, step)
    analysed <- enrolled * kept
  } else {
    analysed <- sample_size_search(study)
    enrolled <- round_size(analysed / kept, ceiling)
  }
  sample_size_report(study, analysed, enrolled)
  sample_size_figure(study, analysed, enrolled)
  if (!is.null(n)) add_text(say("sample_size.not_post_hoc"))
  if (design == "two_proportions") {
    risks <- c(study$proportion_1, study$proportion_2)
    if (min(analysed * pmin(risks, 1 - risks)) < 5) add_finding("sample_size.small_counts")
  }
  uses("stats")
  invisible()
}

#' The `given` keys, with the usual values of the rest, and the `goal`.
sample_size_study <- function(design, given) {
  study <- modifyList(list(design = design, dropout = 0), given)
  study$clustered <- isTRUE(study$cluster_trial)
  study$goal <- study$hypothesis %||% "difference"
  if (design == "bioequivalence") study$goal <- "equivalence"
  if (design %in% names(sample_size_half_widths)) study$goal <- "precision"
  if (study$goal %in% c("difference", "precision")) {
    study$alpha <- study$alpha %||% 0.05
  } else {
    usual <- if (study$goal == "equivalence") 0.05 else 0.025
    study$one_sided_alpha <- study$one_sided_alpha %||% usual
  }
  grouped <- c("two_means", "two_proportions", "survival", "repeated_means", "two_rates", "auc")
  if (design %in% grouped) study$ratio <- study$ratio %||% 1
  study
}

sample_size_check <- function(study) {
  if (all(c("n", "power") %in% names(study))) refuse("sample_size.size_and_power")
  if (isTRUE(study$power <= (study$alpha %||% study$one_sided_alpha))) {
    refuse("sample_size.power_below_alpha")
  }
  if (isTRUE(study$first_only + study$second_only > 1)) refuse("sample_size.over_all_pairs")
  effect <- sample_size_effect(study)
  if (study$goal == "difference") {
    if (effect == 0) refuse("sample_size.no_effect")
    return()
  }
  margin <- sample_size_margin(study)
  if (margin <= 0) refuse("sample_size.margin_is_ratio")
  if (study$design == "two_proportions" && margin >= 1) refuse("sample_size.margin_is_share")
  if (sample_size_room(study) < 1e-9 * margin) refuse("sample_size.beyond_margin")
}

# 21 / 0.7 is a hair over 30 in floating point.
round_size <- function(size, direction) {
  direction(round(size, 6))
}

#' The fewest who can be analysed in a group.
sample_size_least <- function(study) {
  if (study$clustered) {
    return(2 * study$cluster_size * (1 - study$dropout))
  }
  if (study$design == "correlation") 4 else 2
}

#' The groups' or sequences' sizes, relative to the smallest.
sample_size_shares <- function(study) {
  switch(study$design,
    several_means = rep(1, length(study$means)),
    crossover = ,
    bioequivalence = c(1, 1),
    c(study$ratio, 1) / min(study$ratio, 1)
  )
}

sample_size_split <- function(total, study) {
  shares <- sample_size_shares(study)
  step <- study$cluster_size %||% 1
  multiple <- if (length(shares) > 2) length(shares) else step
  if (total %% multiple != 0) refuse("sample_size.uneven", multiple = multiple)
  if (length(shares) != 2) {
    return(total * shares / length(shares))
  }
  second <- step * floor(round(total / step * shares[2] / sum(shares), 6) + 0.5)
  c(total - second, second)
}

#' The smallest whole number from `least` that is `enough`.
sample_size_smallest <- function(enough, least) {
  low <- least - 1
  high <- least
  while (!enough(high)) {
    if (high >= 1e8) refuse("sample_size.too_large")
    low <- high
    high <- min(2 * high, 1e8)
  }
  while (high - low > 1) {
    middle <- (low + high) %/% 2
    if (enough(middle)) high <- middle else low <- middle
  }
  high
}

#' The smallest group that reaches the power, and the others in proportion to it, in units of `step`
#' people.
sample_size_search <- function(study, step = 1) {
  shares <- sample_size_shares(study)
  enough <- function(size) sample_size_power(size * step * shares, study) >= study$power
  least <- round(sample_size_least(study) / step)
  round_size(sample_size_smallest(enough, least) * shares, ceiling)
}
