# Accelerated failure time models. The measure `tr` is the time ratio.

parametric_distributions <- c("weibull", "exponential", "lognormal", "loglogistic")

st_parametric_survival <- function(data, time, outcome, event, predictors = NULL, time_unit = NULL,
                                   distribution = "weibull", ...) {
  spec <- model_spec(
    outcome, event, time,
    time_unit = time_unit, e_value = FALSE, ..., estimator = "parametric", measure = "tr",
    name = say("parametric_survival.name", distribution = parametric_name(distribution))
  )
  spec$distribution <- distribution
  rows <- regression_rows(data, spec, predictors)
  at_zero <- sum(model_response(rows, spec)$time == 0)
  if (at_zero) refuse("parametric_survival.time_zero", column = noun_of(time), count = at_zero)
  model <- fitted_regression(rows, predictors, spec)
  if (distribution %in% c("weibull", "exponential") && is.null(spec$exposure)) {
    hazards <- with_trends(refit(model, spec = revised(spec, measure = "hr")))
    model$note <- say("parametric_survival.note_hazards")
    model$beside <- function(layout, digits) {
      lines <- cite_model(revised(hazards, digits = digits), "hazard_", "secondary")
      kind <- if (length(hazards$coding) > 1) "adjusted" else "plain"
      headed(fill_layout(layout, lines)$cell, measure_heading("hr", kind))
    }
  }
  add_method("parametric_survival.method", distribution = parametric_name(distribution))
  model <- report_model(model)
  report_checks(model, check_information(model))
  if (is_sound(model)) {
    add_text(sentences(likelihood_sentence(model), parametric_scale(model)), "check")
    parametric_compare(model)
    parametric_figure(model)
  }
  uses("survival")
  invisible()
}

parametric_name <- function(distribution) {
  vapply(paste0("parametric_survival.", distribution), say, "", USE.NAMES = FALSE)
}

#' For run_estimator(). With the measure "hr", the same fit is given as log hazard ratios.
fit_parametric <- function(frame, spec, run) {
  object <- run(survival::survreg(
    the_formula, the_rows,
    dist = .(spec$distribution), maxiter = 100, rel.tolerance = 1e-11
  ))
  coef <- coef(object)
  own <- seq_along(coef)
  slopes <- diag(1, length(coef), nrow(object$var))
  if (spec$measure == "hr") {
    # The delta method, since the scale is estimated too.
    coef <- -coef / object$scale
    slopes <- -slopes / object$scale
    slopes[, -own] <- -replace(coef, is.na(coef), 0)
  }
  list(
    object = object, coef = coef, vcov = slopes %*% object$var %*% t(slopes),
    converged = object$iter < 100 && is.finite(object$loglik[2]) && object$scale > 1e-6,
    newton_step = colSums(residuals(object, "dfbeta"))[own],
    loglik = object$loglik[2], null_loglik = object$loglik[1], all_parameters = nrow(object$var)
  )
}

parametric_scale <- function(model) {
  if (model$spec$distribution == "exponential") {
    return(NULL)
  }
  object <- model$fit$object
  values <- object$scale * exp(wald_limits(0, tail(diag(object$var), 1)))
  shown <- function(name, values) {
    from_model(model, interval(name, values[1], values[2], values[3], "ratio"))$phrase
  }
  c(
    say("parametric_survival.scale", scale = shown("scale", values)),
    if (model$spec$distribution == "weibull") {
      say("parametric_survival.shape", shape = shown("shape", 1 / values[c(1, 3, 2)]))
    }
  )
}

#' The same terms under each distribution.
parametric_compare <- function(model) {
  fits <- lapply(setNames(nm = parametric_distributions), function(distribution) {
    or_refusal(refit(model, spec = revised(model$spec, distribution = distribution)))
  })
  fits <- Filter(function(each) !is_refusal(each) && is_sound(each), fits)
  cells <- lapply(fits, function(each) {
    values <- c(each$fit$loglik, AIC(each$fit$object), BIC(each$fit$object))
    names <- key(c("loglik", "aic", "bic"), each$spec$distribution)
    from_model(each, fact(names, values, digits = 1))
  })
  add_method("parametric_survival.method_compared")
  add_table(
    say("parametric_survival.fits_title", outcome = outcome_phrase(model$spec)),
    c(say("parametric_survival.distribution"), say("parametric_survival.loglik"), "AIC", "BIC"),
    cbind(capitalised(parametric_name(names(fits))), do.call(rbind, cells)),
    notes = say("parametric_survival.fits_note"), name = "distributions"
  )
  aic <- vapply(fits, function(each) AIC(each$fit$object), 0)
  best <- names(which.min(aic))
  gap <- aic[[model$spec$distribution]] - aic[[best]]
  if (gap > 4) {
    label <- say("parametric_survival.use", distribution = parametric_name(best))
    add_finding(
      "parametric_survival.better_distribution",
      distribution = parametric_name(best), gap = from_call(NULL, fact("aic_gap", gap, digits = 1)),
      .remedies = list(remedy(label, list(distribution = best)))
    )
  }
}

#' Each group's mean fitted curve, over its Kaplan-Meier curve.
parametric_figure <- function(model) {
  spec <- model$spec
  object <- model$fit$object
  groups <- curve_groups(model)
  words <- time_words(model$response$time, spec$time, spec$time_unit)
  last <- max(model$response$time)
  points <- function(group, time, survival) {
    time <- time * time_factor(words$unit, words$shown)
    data.frame(group, time, estimate = round(100 * survival, 3))
  }
  curves <- Map(function(at, group) {
    seen <- survival::survfit(model$response$survival[at] ~ 1, timefix = FALSE)
    steps <- thin_times(data.frame(group, time = c(0, seen$time), left = c(1, seen$surv)), last)
    times <- max(seen$time) * seq(0, 1, length.out = 61)[-1]^2
    fitted <- vapply(times, function(time) {
      1 - mean(survival::psurvreg(time, object$linear.predictors[at], object$scale, object$dist))
    }, 0)
    list(points(group, steps$time, steps$left), points(group, c(0, times), c(1, fitted)))
  }, groups$rows, seq_along(groups$rows))
  both <- lapply(1:2, function(kind) do.call(rbind, lapply(curves, `[[`, kind)))
  data <- list(
    observed = both[[1]], fitted = both[[2]], labels = if (length(curves) > 1) groups$labels,
    x_title = say(paste0("common.axis_", words$shown %||% "no_unit")),
    y_title = survival_title(outcome_phrase(spec))
  )
  add_figure(
    "fitted", "fitted_curves", data,
    say("parametric_survival.figure", outcome = outcome_phrase(spec)),
    say("parametric_survival.figure_note", distribution = parametric_name(spec$distribution))
  )
}
