# The sample size at which a confidence interval is as narrow as is wanted.

#' By design, half the interval's width with `n` analysed. `z` is the normal quantile.
sample_size_half_widths <- list(
  one_proportion = function(n, z, study) z * sqrt(study$prevalence * (1 - study$prevalence) / n),
  one_mean = function(n, z, study) qt(pnorm(z), n - 1) * study$sd / sqrt(n),
  diagnostic = function(n, z, study) {
    right <- c(study$sensitivity, study$specificity)
    z * sqrt(max(right * (1 - right) / (n * c(study$prevalence, 1 - study$prevalence))))
  },
  kappa = function(n, z, study) {
    kappa <- study$kappa
    chance <- 2 * study$prevalence * (1 - study$prevalence)
    z * sqrt((1 - kappa) * ((1 - kappa) * (1 - 2 * kappa) + kappa * (2 - kappa) / chance) / n)
  },
  icc = function(n, z, study) {
    icc <- study$icc
    k <- study$measurements
    # Bonett adds participants where two measurements agree closely.
    left <- n - 1 - if (k == 2 && icc >= 0.7) 5 * icc else 0
    z * (1 - icc) * (1 + (k - 1) * icc) * sqrt(2 / (k * (k - 1) * left))
  },
  limits_of_agreement = function(n, z, study) {
    qt(pnorm(z), n - 1) * study$sd * sqrt(1 / n + 1.96^2 / (2 * (n - 1)))
  }
)

sample_size_for_precision <- function(study) {
  design <- study$design
  enrolled <- study[["n"]]
  sized <- is.null(enrolled)
  if (sized && is.null(study$half_width)) refuse("sample_size.no_precision")
  is_bounded <- !design %in% c("one_mean", "limits_of_agreement")
  if (is_bounded && isTRUE(study$half_width >= 0.5)) refuse("sample_size.too_wide")
  z <- qnorm(1 - study$alpha / 2)
  half_width <- function(n) sample_size_half_widths[[design]](n, z, study)
  least <- if (design == "icc") 7 else 3
  if (sized) {
    analysed <- sample_size_smallest(function(n) half_width(n) <= study$half_width, least)
    enrolled <- round_size(analysed / (1 - study$dropout), ceiling)
  } else {
    analysed <- round_size(enrolled * (1 - study$dropout), floor)
    if (analysed < least) refuse("sample_size.too_small")
  }
  sample_size_precision_report(study, analysed, enrolled, half_width(analysed))
  shares <- c(study$prevalence, 1 - study$prevalence)
  if (design == "diagnostic") {
    right <- c(study$sensitivity, study$specificity)
    shares <- shares * pmin(right, 1 - right)
  }
  if (any(analysed * shares < 5)) add_finding("sample_size.rough_interval")
  uses("stats")
  invisible()
}

sample_size_precision_report <- function(study, analysed, enrolled, half_width) {
  sized <- !is.null(study$half_width)
  given <- sample_size_assumptions(study)
  sizes <- sample_size_phrases(study, analysed, enrolled)
  in_points <- sample_size_in_points(study)
  value <- fact("achieved_half_width", half_width, if (in_points) "percent" else "number")
  reached <- if (in_points) say("risks.points", value = unsigned(value)) else value
  words <- c(given, sizes$phrases, reached = reached)
  words$confidence <- given_percentage("confidence", 1 - study$alpha)
  fill <- function(name) do.call(say, c(paste0("sample_size.", name), words))
  words$effect <- fill(paste0("effect_", study$design))
  roles <- if (sized) c("main", "secondary") else c("secondary", "main")
  add_estimates(c("sample_size", "half_width"), c(sizes$total, value), role = roles)
  add_method(paste0("sample_size.method_", study$design))
  add_text(role = "result", sentences(
    fill(if (sized) "result_precise" else "result_precision"),
    if (study$dropout > 0) fill(if (sized) "to_enrol" else "after_dropout")
  ))
  sample_size_table(study, c(unlist(given), unlist(sizes$phrases), reached = reached))
  add_text(fill("assumes_precision"))
}
