# The power of each design. `sizes` holds the number analysed in each group or sequence.

sample_size_power <- function(sizes, study) {
  if (study$goal == "difference" && !study$clustered) {
    power <- sample_size_own_power(sizes, study)
    if (!is.null(power)) {
      return(power)
    }
  }
  error <- sample_size_error(sizes, study)
  se <- error[1]
  df <- error[2]
  critical <- qt(study$one_sided_alpha %||% (study$alpha / 2), df, lower.tail = FALSE)
  rejects <- function(distance) pt(critical, df, distance / se, lower.tail = FALSE)
  effect <- sample_size_effect(study)
  switch(study$goal,
    difference = rejects(effect) + rejects(-effect),
    non_inferiority = rejects(sample_size_room(study)),
    equivalence = {
      distances <- sample_size_margin(study) + c(-effect, effect)
      sample_size_tost(distances / se, critical, df)
    }
  )
}

#' Of the two-sided tests that are more than an effect over its standard error. NULL for the rest.
sample_size_own_power <- function(sizes, study) {
  alpha <- study$alpha
  effect <- abs(sample_size_effect(study))
  uses(switch(study$design,
    two_means = ,
    paired_means = ,
    several_means = ,
    correlation = "pwr",
    survival = "powerSurvEpi",
    auc = "pROC",
    "stats"
  ))
  switch(study$design,
    two_means = pwr::pwr.t2n.test(sizes[1], sizes[2], effect / study$sd, alpha)$power,
    paired_means = pwr::pwr.t.test(sizes, effect / study$sd, alpha, type = "paired")$power,
    several_means = pwr::pwr.anova.test(length(sizes), sizes[1], effect / study$sd, alpha)$power,
    correlation = pwr::pwr.r.test(sizes, study$correlation, alpha)$power,
    survival = powerSurvEpi::powerEpi.default(
      sum(sizes), study$hazard_ratio, sizes[1] / sum(sizes), study$event_probability, 0, alpha
    ),
    auc = pROC::power.roc.test(
      auc = study$auc, ncases = sizes[1], ncontrols = sizes[2], sig.level = alpha
    )$power,
    two_proportions = {
      # power.prop.test()'s formula, which it offers for equal groups only.
      pooled <- weighted.mean(c(study$proportion_1, study$proportion_2), sizes)
      critical <- qnorm(1 - alpha / 2) * sqrt(pooled * (1 - pooled) * sum(1 / sizes))
      pnorm((effect - critical) / sample_size_error(sizes, study)[1])
    },
    paired_proportions = {
      discordant <- study$first_only + study$second_only
      critical <- qnorm(1 - alpha / 2) * sqrt(discordant)
      pnorm((effect * sqrt(sizes) - critical) / sqrt(discordant - effect^2))
    }
  )
}

#' Group 1 minus group 2, with ratios as logarithms. Of several means, their spread.
sample_size_effect <- function(study) {
  switch(study$design,
    two_proportions = study$proportion_1 - study$proportion_2,
    paired_proportions = study$first_only - study$second_only,
    several_means = sqrt(mean((study$means - mean(study$means))^2)),
    correlation = study$correlation,
    survival = log(study$hazard_ratio),
    two_rates = log(study$rate_1 / study$rate_2),
    bioequivalence = log(study$mean_ratio),
    auc = study$auc - 0.5,
    study$difference
  )
}

sample_size_margin <- function(study) {
  switch(study$design,
    bioequivalence = log(1.25),
    survival = ,
    two_rates = log(study$margin),
    study$margin
  )
}

#' How far the expected effect is from the margin, or from the nearer of two.
sample_size_room <- function(study) {
  effect <- sample_size_effect(study)
  gain <- switch(study$better %||% "neither", higher = effect, lower = -effect, -abs(effect))
  sample_size_margin(study) + gain
}

sample_size_design_effect <- function(study) {
  analysed <- study$cluster_size * (1 - study$dropout)
  1 + (max(1, (1 + study$cluster_cv^2) * analysed) - 1) * study$icc
}

#' The effect's standard error, and its degrees of freedom.
sample_size_error <- function(sizes, study) {
  risks <- c(study$proportion_1, study$proportion_2)
  repeats <- study$measurements
  # What one participant adds to the variance of a group or a sequence.
  variance <- switch(study$design,
    two_proportions = risks * (1 - risks),
    survival = 1 / study$event_probability,
    two_rates = 1 / (study$years * c(study$rate_1, study$rate_2)) + study$dispersion,
    repeated_means = study$sd^2 * (1 + (repeats - 1) * study$within_correlation) / repeats,
    crossover = study$sd_within^2 / 2,
    bioequivalence = log1p(study$cv^2) / 2,
    study$sd^2
  )
  if (study$clustered) {
    clusters <- sum(sizes) / (study$cluster_size * (1 - study$dropout))
    return(c(sqrt(sample_size_design_effect(study) * sum(variance / sizes)), clusters - 2))
  }
  is_normal <- study$design %in% c("two_proportions", "survival", "two_rates")
  c(sqrt(sum(variance / sizes)), if (is_normal) Inf else sum(sizes - 1))
}

#' The chance that both one-sided tests reject, where the margins are `distances` standard errors
#' from the truth. They share an estimated standard deviation, so it is averaged over.
sample_size_tost <- function(distances, critical, df) {
  given <- function(scale) {
    pmax(0, pnorm(distances[1] - critical * scale) - pnorm(critical * scale - distances[2]))
  }
  if (is.infinite(df)) {
    return(given(1))
  }
  widest <- pchisq(df * (mean(distances) / critical)^2, df)
  if (widest < 1e-10) {
    return(0)
  }
  integrate(function(at) given(sqrt(qchisq(at, df) / df)), 0, widest, rel.tol = 1e-7)$value
}
