# Regression of a measurement that is censored at fixed limits.

#' A value at or beyond a limit is known only to be so, whatever number stands for it.
st_tobit <- function(data, outcome, predictors, lower_limit = NULL, upper_limit = NULL,
                     distribution = "normal", ...) {
  limits <- c(lower_limit %||% -Inf, upper_limit %||% Inf)
  if (!any(is.finite(limits)) || limits[1] >= limits[2]) refuse("tobit.no_limits")
  logged <- distribution == "lognormal"
  spec <- model_spec(
    outcome, ...,
    estimator = "tobit", measure = if (logged) "fold" else "coef", name = say("tobit.name")
  )
  spec <- revised(
    spec,
    limits = limits, worded_as = if (!logged) "uncensored_coef",
    legend = say(paste0("tobit.legend_", distribution), outcome = noun_with_unit(outcome))
  )
  rows <- regression_rows(data, spec, predictors, least = 10)
  y <- model_response(rows, spec)$y
  if (logged && any(pmin(pmax(y, limits[1]), limits[2]) <= 0)) {
    refuse("tobit.not_positive", column = noun_of(outcome))
  }
  uses("survival")
  model <- revised(fitted_regression(rows, predictors, spec), editable = c(covariate_keys, "per"))
  call_behind(record_model(model))
  report_method(model, method = paste0("tobit.method_", distribution))
  censored <- c(lower = sum(y <= limits[1]), upper = sum(y >= limits[2]))
  for (side in which(is.finite(limits))) {
    name <- names(censored)[side]
    limit <- with_unit(as_typed(limits[side]), outcome)
    add_method(paste0("tobit.method_", name), outcome = noun_of(outcome), limit = limit)
    model$note <- sentences(model$note, say(
      paste0("tobit.censored_", name),
      limit = limit, count = fact(key("n_censored", name), censored[side], "count"),
      share = fact(key("share_censored", name), censored[side] / length(y), "percent")
    ))
  }
  add_text(model$note, "rows")
  report_estimates(with_crude(model))
  report_shapes(model, "")
  if (!sum(censored)) add_finding("tobit.none_censored")
  if (sum(censored) > length(y) / 2) add_finding("tobit.mostly_censored")
  if (anyNA(data[[outcome]])) add_finding("tobit.blank_values", column = noun_of(outcome))
  report_checks(model, tobit_distribution(model, logged), check_information(model))
  invisible()
}

#' For run_estimator().
fit_tobit <- function(frame, spec, run) {
  y <- frame$base$left
  low <- spec$limits[1]
  high <- spec$limits[2]
  values <- eval(y, frame$data)
  # Where the measured values determine every coefficient, the likelihood has a maximum.
  measured <- design_matrix(frame)[values > low & values < high, , drop = FALSE]
  if (nrow(measured) < ncol(measured) + 3 || length(estimable_columns(measured)) < ncol(measured)) {
    refuse("tobit.few_measured")
  }
  left <- if (is.infinite(high)) {
    bquote(survival::Surv(pmax(.(y), .(low)), .(y) > .(low), type = "left"))
  } else if (is.infinite(low)) {
    bquote(survival::Surv(pmin(.(y), .(high)), .(y) < .(high)))
  } else {
    bquote(survival::Surv(
      ifelse(.(y) > .(low), pmin(.(y), .(high)), NA),
      ifelse(.(y) < .(high), pmax(.(y), .(low)), NA),
      type = "interval2"
    ))
  }
  family <- if (spec$measure == "coef") "gaussian" else "lognormal"
  object <- run(
    survival::survreg(the_formula, the_rows, dist = .(family), maxiter = 100),
    formula = model_formula(frame, left)
  )
  spread <- sd(if (family == "gaussian") values else log(pmin(pmax(values, low), high)))
  if (!isTRUE(object$scale > 1e-6 * spread)) refuse("models.perfect_fit")
  own <- seq_along(coef(object))
  if (max(object$iter) >= 100 || anyNA(coef(object))) {
    refuse("models.not_fitted_at_all", family = family_phrase(spec))
  }
  list(object = object, coef = coef(object), vcov = object$var[own, own], loglik = object$loglik[2])
}

#' The estimates lean on the distribution, so the other one is tried where the values allow.
tobit_distribution <- function(model, logged) {
  spec <- model$spec
  aic <- function(model) 2 * (length(model$fit$coef) + 1 - model$fit$loglik)
  other <- if (logged) "normal" else "lognormal"
  rival <- if (all(pmax(model$response$y, spec$limits[1]) > 0)) {
    or_refusal(refit(model, spec = revised(spec, measure = if (logged) "coef" else "fold")))
  }
  compared <- !is.null(rival) && !is_refusal(rival)
  name <- say(paste0("tobit.", other))
  if (compared && aic(rival) < aic(model) - 10) {
    add_finding("tobit.other_distribution", name = name, .remedies = list(
      remedy(say("tobit.use", name = name), list(distribution = other))
    ))
  }
  sentences(
    say(
      if (logged) "tobit.fit_logged" else "tobit.fit",
      sigma = fact("sigma", model$fit$object$scale), aic = fact("aic", aic(model), digits = 1)
    ),
    if (compared) {
      say(
        "tobit.rival", name = name,
        aic = from_model(rival, fact("other_aic", aic(rival), digits = 1))
      )
    }
  )
}
