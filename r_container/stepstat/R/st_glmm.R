#' A generalised linear mixed model. `family` is by default binomial where there is an `event`,
#' ordinal for another category, and otherwise Poisson.
st_glmm <- function(data, outcome, predictors = NULL, subject, event = NULL, family = NULL,
                    order = NULL, random_slope = NULL, interaction = NULL, person_time = NULL,
                    quadrature = NULL, per = NULL, ...) {
  graded <- is.factor(data[[outcome]])
  family <- family %||% if (length(event)) "binomial" else if (graded) "ordinal" else "poisson"
  counted <- family %in% c("poisson", "negative_binomial")
  if (!counted && !is.null(person_time)) refuse("glmm.person_time")
  if (family == "binomial" && is.null(event)) refuse("gee.not_binary", column = noun_of(outcome))
  if (family != "binomial" && !is.null(event) && is.null(person_time)) {
    binomial <- remedy(say("glmm.use_binomial"), list(family = "binomial", order = NULL))
    refuse("glmm.binary", column = noun_of(outcome), .remedies = list(binomial))
  }
  spec <- model_spec(
    outcome, event,
    subject = subject, random_slope = random_slope, interaction = interaction,
    person_time = person_time, per = per, e_value = FALSE, ...,
    link = if (counted) "poisson" else if (family == "binomial") family,
    estimator = paste0("mixed_", if (family %in% c("binomial", "poisson")) "glm" else family),
    measure = if (counted) "irr" else "or", name = say(paste0("glmm.name_", family))
  )
  spec$quadrature <- glmm_points(spec, quadrature)
  predictors <- c(predictors, random_slope, interaction)
  rows <- if (family == "ordinal") glmm_grades(data, outcome, order) else data
  sample <- repeated_sample(rows, spec, predictors, available = nrow(data))
  refuse_constant_within(sample$response, spec)
  model <- mixed_model(sample, predictors, spec)
  if (!model$fit$converged) refuse("glmm.no_solution", .remedies = glmm_simpler(spec))
  if (family == "ordinal") report_distribution(model$response$counts, outcome)
  note <- sentences(say("glmm.conditional"), if (family == "ordinal") ordinal_note(model))
  model <- report_model(revised(model, note = note))
  report_random_effects(model)
  glmm_laplace(model)
  report_checks(model, mixed_soundness(model), check_information(model), switch(family,
    poisson = glmm_dispersion(model),
    negative_binomial = say("glmm.theta", theta = fact("theta", model$fit$theta)),
    ordinal = say("glmm.proportional")
  ))
  invisible()
}

glmm_grades <- function(data, outcome, order) {
  count <- length(order %||% unique(na.omit(data[[outcome]])))
  if (count > 20) {
    refuse("glmm.many_values", column = noun_of(outcome), count = count)
  }
  in_order(data, outcome, order)
}

#' Quadrature serves one random intercept, and no more.
glmm_points <- function(spec, quadrature) {
  further <- length(c(spec$random_slope, further_groups(spec)))
  possible <- !further && spec$estimator != "mixed_negative_binomial"
  if (!possible && isTRUE(quadrature > 1)) {
    laplace <- remedy(say("glmm.use_laplace"), list(quadrature = NULL))
    refuse("glmm.no_quadrature", .remedies = list(laplace))
  }
  quadrature %||% if (possible) 25 else 1
}

glmm_simpler <- function(spec) {
  c(
    if (!is.null(spec$random_slope)) without_slope(),
    if (!is.null(spec$crossed_with)) without_group(spec, "crossed_with")
  )
}

#' Laplace's method is at its worst with odds, few rows for each subject and much variation.
glmm_laplace <- function(model) {
  few <- nrow(model$rows) / max(model$response$subject) < 10
  rough <- model$spec$measure == "or" && few && model$fit$covariance[1, 1] > 1
  if (model$spec$quadrature == 1 && rough) add_finding("glmm.laplace_rough")
}

glmm_dispersion <- function(model) {
  object <- model$fit$object
  df <- df.residual(object)
  chi2 <- sum(residuals(object, "pearson")^2)
  shown <- fact("dispersion", chi2 / df, "statistic")
  if (chi2 / df > 1.1 && pchisq(chi2, df, lower.tail = FALSE) < 0.05) {
    edit <- list(family = "negative_binomial", quadrature = NULL)
    wider <- remedy(say("glmm.use_negative_binomial"), edit)
    add_finding("glmm.overdispersion", ratio = shown, .remedies = list(wider))
  }
  say("glmm.dispersion", ratio = shown)
}
