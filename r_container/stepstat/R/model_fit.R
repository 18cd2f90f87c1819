# A fitted model: estimates in the user's units, and what can be derived from them.

few_clusters <- 40

#' A model of `predictors` on the complete `rows`. Refuses one that the rows cannot support, and
#' rows in which any of the `named` columns is of no use.
fitted_model <- function(rows, predictors, spec, response = model_response(rows, spec),
                         named = predictors) {
  model <- with_rows(list(), rows, spec, response)
  refuse_infinite(rows, named)
  refuse_constant(rows, named, spec)
  uses(estimator_package(spec))
  # One predictor that varies, and enters as it stands, has nothing to follow from.
  alone <- length(c(predictors, spec$strata, spec$split_at, spec$exposed_from, spec$splines)) == 1
  refit(model, model_coding(rows, predictors, spec), checked = TRUE, may_alias = !alone)
}

#' Of imputed data sets, the first stands for all in what is not pooled.
first_fit <- function(fit) {
  fit$sets[[1]] %||% fit
}

is_sound <- function(model) {
  model$fit$converged && !any(model$fit$separated)
}

#' Separation stops a fit from converging, and leaves its other estimates usable.
has_solution <- function(model) {
  model$fit$converged || any(model$fit$separated)
}

#' The model's outcome on these `rows`, for refit().
with_rows <- function(model, rows, spec = model$spec, response = model_response(rows, spec)) {
  if (nrow(rows) < 3) refuse("common.too_few_rows", count = nrow(rows), least = 3)
  revised(
    model, spec = spec, rows = rows, response = response, base = model_base(rows, response, spec)
  )
}

estimator_package <- function(spec) {
  package <- switch(spec$estimator,
    cox = ,
    fine_gray = ,
    conditional = "survival",
    firth = c("stats", "logistf"),
    negative_binomial = "MASS",
    mixed_ordinal = ,
    ordinal = "ordinal",
    mixed_glm = ,
    mixed_negative_binomial = "lme4",
    multinomial = "nnet",
    mixed = c("lme4", "lmerTest"),
    gee = if (spec$correlation == "independence") "stats" else "geepack",
    "stats"
  )
  c(package, if (!is.null(spec$survey)) "survey")
}

#' The same outcome and rows under another `coding` or `spec`. Imputed data give a pooled fit.
#' `profile = FALSE` spares a Firth fit its profile likelihood.
refit <- function(model, coding = model$coding, spec = model$spec, checked = FALSE,
                  profile = TRUE, may_alias = checked) {
  framed <- function(rows) {
    frame <- model_frame(rows, coding, model$base, spec)
    if (checked) refuse_oversized(nrow(frame$terms), nrow(rows))
    if (may_alias) refuse_aliased(frame, spec)
    frame
  }
  model <- revised(model, coding = coding, spec = spec, trends = NULL, crude = NULL)
  if (!is.null(spec$completed)) {
    return(pooled_model(model, framed))
  }
  model$frame <- framed(model$rows)
  model$fit <- fit_model(model$frame, spec, profile)
  model
}

#' Adds to run_estimator() the terms' `estimates` and the `intercept`'s (see wald_estimates()),
#' their `global_p` by variable, which terms are `separated`, and the likelihood-ratio test.
fit_model <- function(frame, spec, profile = TRUE) {
  fit <- run_estimator(frame, spec, profile)
  if (spec$estimator == "multinomial") {
    return(multinomial_equations(fit, frame, spec))
  }
  fit <- in_reported_units(fit, frame, spec)
  if (!is.null(spec$cluster)) fit <- with_few_clusters(fit, frame, spec)
  fit <- with_likelihood_ratio(with_sparse_levels(fit, frame, spec), spec, sum(!fit$absorbed))
  with_estimates(fit, frame)
}

#' Adds `original`, which takes the formula's coefficients to the reported ones, and marks the
#' terms that are `separated`, or `undetermined` within strata and periods. The fit has dropped
#' those of the latter that are `absorbed`.
in_reported_units <- function(fit, frame, spec) {
  terms <- frame$terms
  known <- !is.na(fit$coef)
  whole <- function(vcov) {
    padded <- diag(0, length(known))
    padded[known, known] <- if (nrow(vcov) == length(known)) vcov[known, known] else vcov
    padded
  }
  fit$coef <- unname(replace(fit$coef, !known, 0))
  fit$vcov <- whole(fit$vcov)
  fit$original <- diag(terms$multiplier, nrow(terms))
  has_intercept <- length(known) > nrow(terms)
  if (has_intercept) fit$original <- rbind(c(1, -terms$shift), cbind(0, fit$original))
  fit$slopes <- seq_len(nrow(terms)) + has_intercept
  partial <- !all(known) && length(c(spec$strata, spec$split_at))
  fit$undetermined <- if (partial) undetermined_terms(frame, spec) else logical(nrow(terms))
  fit$absorbed <- fit$undetermined & !known[fit$slopes]
  ignored <- c(if (has_intercept) FALSE, fit$undetermined)
  lost <- diverging(fit, c(if (has_intercept) 1, terms$span), ignored)
  fit$lost <- lost | !known | ignored
  fit$separated <- fit$lost[fit$slopes] & !fit$undetermined
  if (!is.null(fit$robust)) fit$vcov <- whole(fit$robust)
  fit
}

# At a true maximum one more Newton step moves nothing. Under separation the likelihood has
# flattened, yet each step still moves the linear predictor by about one.
diverging <- function(fit, span, ignored) {
  if (is.null(fit$newton_step)) {
    return(rep(FALSE, length(span)))
  }
  se <- standard_errors(fit$original, fit$vcov)
  step <- abs(drop(fit$original %*% replace(fit$newton_step, is.na(fit$newton_step), 0))) * span
  found <- !ignored & (!is.finite(step) | se == 0 | (step > 0.01 & se * span > 10))
  found | (any(found) & se * span > 100)
}

#' The sandwich is too narrow with few clusters. The jackknife over clusters replaces it, or where
#' a model without one cluster has no solution, it is scaled by G / (G - 1). Both take t(G - 1).
with_few_clusters <- function(fit, frame, spec) {
  cluster <- eval(frame$base$symbols$cluster, frame$data)
  count <- fit$clusters <- length(unique(cluster))
  if (count >= few_clusters) {
    return(fit)
  }
  require_subjects(spec$cluster, count, least = 3)
  design <- design_matrix(frame)
  shifts <- matrix(NA, count, length(fit$coef))
  for (index in seq_len(count)) {
    kept <- cluster != unique(cluster)[index]
    if (length(estimable_columns(design[kept, , drop = FALSE])) < ncol(design)) break
    fewer <- revised(frame, data = frame$data[kept, , drop = FALSE])
    again <- or_refusal(in_reported_units(run_estimator(fewer, spec), frame, spec))
    if (is_refusal(again) || any(again$separated) || !again$converged) break
    shifts[index, ] <- again$coef - fit$coef
  }
  fit$jackknife <- !anyNA(shifts)
  scale <- (count - 1) / count
  revised(
    fit, vcov = if (fit$jackknife) scale * crossprod(shifts) else fit$vcov / scale, df = count - 1
  )
}

with_estimates <- function(fit, frame) {
  terms <- frame$terms
  unit <- diag(nrow(terms))
  # Where a search stopped short, its last values are no estimates.
  if (!has_solution(list(fit = fit))) fit[c("lost", "profile")] <- list(fit$lost | TRUE, NULL)
  fit$estimates <- combined_estimates(fit, unit)
  if (fit$slopes[1] > 1 && !any(terms$kind == "spline")) {
    fit$intercept <- weighted_estimates(fit, rbind(c(1, 0 * fit$slopes)))
  }
  if (!is.null(fit$profile)) {
    fit$estimates[c("low", "high")] <- fit$profile$limits * terms$multiplier
    fit$estimates$p <- fit$profile$p
    # The profile would be of the centred intercept, which is another quantity.
    if (!is.null(fit$intercept)) fit$intercept[c("low", "high", "p")] <- NA
  }
  fit$global_p <- global_tests(fit, terms)
  fit
}

global_tests <- function(fit, terms) {
  vapply(term_positions(terms), function(own) {
    if (length(own) == 1) {
      fit$estimates$p[own]
    } else if (!is.null(fit$profile)) {
      fit$profile$test(own)
    } else {
      joint_p(fit, diag(nrow(terms))[own, ])
    }
  }, 0)
}

with_likelihood_ratio <- function(fit, spec, parameters) {
  chi2 <- 2 * (fit$loglik - fit$null_loglik)
  if (!length(chi2)) {
    return(revised(fit, lr_chi2 = NA, lr_p = NA))
  }
  sound <- isTRUE(chi2 > -1e-6)
  chi2 <- if (sound) max(chi2, 0) else NA
  # In a linear model the F test is the likelihood-ratio test, with its exact distribution.
  p <- if (spec$estimator == "linear") {
    pf(fit$f, parameters, fit$df, lower.tail = FALSE)
  } else {
    pchisq(chi2, parameters, lower.tail = FALSE)
  }
  revised(fit, lr_chi2 = chi2, lr_df = parameters, lr_p = p, converged = fit$converged && sound)
}

#' The likelihood-ratio P of `model` against the `reduced` one. NA without a true likelihood.
likelihood_ratio_p <- function(model, reduced) {
  fits <- list(model$fit, reduced$fit)
  df <- sum(!fits[[1]]$absorbed) - sum(!fits[[2]]$absorbed)
  if (is.null(fits[[1]]$loglik) || df < 1) {
    return(NA_real_)
  }
  if (model$spec$estimator == "linear") {
    return(anova(fits[[2]]$object, fits[[1]]$object)[2, "Pr(>F)"])
  }
  pchisq(2 * (fits[[1]]$loglik - fits[[2]]$loglik), df, lower.tail = FALSE)
}

#' Each row of `weights` combines the terms' coefficients, in the reported units.
combined_estimates <- function(fit, weights) {
  if (!is.null(fit$sets)) {
    return(pool_estimates(lapply(fit$sets, combined_estimates, weights), fit$df))
  }
  weighted_estimates(fit, with_intercept(fit, weights))
}

with_intercept <- function(fit, weights) {
  if (fit$slopes[1] > 1) cbind(0, weights) else weights
}

weighted_estimates <- function(fit, weights) {
  lost <- drop((weights != 0) %*% fit$lost) > 0
  weights <- weights %*% fit$original
  df <- if (is.null(fit$contrast_df)) fit$df else apply(weights, 1, fit$contrast_df)
  estimates <- wald_estimates(drop(weights %*% fit$coef), standard_errors(weights, fit$vcov), df)
  estimates[lost, ] <- NA
  estimates
}

standard_errors <- function(weights, vcov) {
  sqrt(pmax(rowSums((weights %*% vcov) * weights), 0))
}

#' The `coef` and `vcov` of the combinations in `weights`. NULL where one is not finite.
combined_coefficients <- function(fit, weights) {
  weights <- with_intercept(fit, weights)
  if (!any(weights[, fit$lost] != 0)) {
    weights <- weights %*% fit$original
    list(coef = drop(weights %*% fit$coef), vcov = weights %*% fit$vcov %*% t(weights))
  }
}

#' The Wald test that all the combinations in `weights` are zero.
joint_p <- function(fit, weights) {
  weights <- rbind(weights)
  # Korn and Graubard's adjustment, where the design's own degrees of freedom stand in.
  df <- fit$df - if (isTRUE(first_fit(fit)$short_of_df)) nrow(weights) - 1 else 0
  parts <- lapply(fit$sets %||% list(fit), function(each) {
    own <- combined_coefficients(each, weights)
    if (!is.null(own) && df < fit$df) own$vcov <- own$vcov * fit$df / df
    own
  })
  if (df <= 0 || !all(lengths(parts))) {
    NA_real_
  } else if (!is.null(fit$sets)) {
    pooled_joint_p(parts, df)
  } else if (is.null(fit$joint_test)) {
    wald_test_p(parts[[1]]$coef, parts[[1]]$vcov, df)
  } else {
    fit$joint_test(with_intercept(fit, weights) %*% fit$original)
  }
}

#' The chi-squared test that all of `coef` are zero, or the F test where `df` is finite.
wald_test_p <- function(coef, vcov, df = Inf) {
  # On the scale of z, no unit can make the covariance look singular.
  correlation <- value_or_na(cov2cor(vcov))
  if (anyNA(correlation) || rcond(correlation) < 1e-12) {
    return(NA_real_)
  }
  uses("car")
  test <- car::linearHypothesis(
    NULL, diag(length(coef)),
    coef. = coef / sqrt(diag(vcov)), vcov. = correlation, test = "F", error.df = df
  )
  test[2, ncol(test)]
}

#' Estimates on the scale of the linear predictor. `df = Inf` gives the normal distribution.
wald_estimates <- function(coef, se, df = Inf) {
  margin <- qt(0.975, df) * se
  data.frame(
    coef = coef, se = se, low = coef - margin, high = coef + margin,
    p = 2 * pt(-abs(coef / se), df), row.names = NULL
  )
}

#' The facts that `code` records come from the model's call, on the model's rows.
from_model <- function(model, code) {
  on_rows(nrow(model$rows), from_call(record_model(model), code))
}

#' `more` are calls that were run on the fit.
record_model <- function(model, more = NULL) {
  calls <- c(model$fit$calls, more)
  code <- calls[[1]]
  if (length(calls) > 1) code <- as.call(c(quote(`{`), call("<-", quote(fit), code), calls[-1]))
  categories <- Filter(function(coding) coding$kind == "category", model$coding)
  record_call(code, vapply(categories, function(coding) coding$levels[1], ""))
}
