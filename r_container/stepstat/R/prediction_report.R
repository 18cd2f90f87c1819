# What a developed model shows: its coefficients, what was selected, and its checks. It shows no
# performance, which on its own rows would flatter it.

selects <- function(recipe) {
  recipe$selection != "none" && !isTRUE(recipe$alpha == 0)
}

#' `shares` are how often resamples kept each candidate. Returns what a flow's later steps take.
report_development <- function(recipe, fit, shares = NULL) {
  kept <- model_predictors(fit$model)
  development_result(recipe, fit, kept)
  if (length(kept)) {
    add_model(fit$model)
    coefficient_table(recipe, fit, kept)
    check_developed(recipe, fit, kept)
  } else {
    add_finding("prediction_model.nothing_kept")
  }
  if (!is.null(shares)) stability_table(recipe, kept, shares)
  if (!is.null(recipe$alpha)) penalty_figures(recipe, fit)
  add_text(say("prediction_model.not_validated"), role = "check")
  invisible(list(model = fit$model, recipe = recipe))
}

development_result <- function(recipe, fit, kept) {
  counts <- fact(
    c("selected", "candidates", "events", "selected_terms"),
    c(length(kept), length(recipe$predictors), sum(recipe$y), sum(fit$coef != 0)), "count"
  )
  add_estimates(
    "selected", counts[1],
    outcome = recipe$about$outcome, event = recipe$about$event, n = n_analysed(),
    events = counts[3], adjustment = kept
  )
  key <- if (!length(kept)) "none" else if (selects(recipe)) "selected" else "all"
  add_text(role = "result", sentences(
    say(
      paste0("prediction_model.result_", key),
      event = outcome_phrase(recipe$spec), n = n_analysed(), events = counts[3],
      selected = counts[1], candidates = counts[2], columns = listing(noun_of(kept))
    ),
    if (!is.null(fit$tuning)) say("prediction_model.lambda", lambda = fact("lambda", fit$lambda)),
    if (!is.null(fit$shrinkage)) {
      say("prediction_model.shrunk", factor = fact("shrinkage", fit$shrinkage, "index"))
    }
  ))
}

#' Four figures, so that a risk can be worked out from the table.
coefficient_fact <- function(name, value) {
  fact(name, value, digits = significant_digits(value, 4))
}

#' A spline's coefficients go by rms's names: age, age', age''.
candidate_labels <- function(recipe) {
  terms <- recipe$terms
  place <- sequence(lengths(term_positions(terms)))
  bends <- paste0(capitalised(noun_of(terms$variable)), strrep("\u2032", place - 1))
  ifelse(terms$kind == "spline", bends, terms$label)
}

coefficient_table <- function(recipe, fit, kept) {
  shown <- recipe$terms$variable %in% kept
  terms <- recipe$terms[shown, ]
  coef <- fit$coef[shown]
  measure <- recipe$spec$measure
  beta <- coefficient_fact(key("beta", terms$of), coef)
  add_estimates(
    "beta", beta,
    exposure = terms$variable, level = terms$level, reference = terms$reference, per = terms$per,
    outcome = recipe$about$outcome, event = recipe$about$event, n = n_analysed(), role = "secondary"
  )
  # After selection, the usual limits would be too narrow.
  has_limits <- recipe$selection == "none" && !is.null(fit$vcov)
  straight <- terms$kind != "spline"
  ratios <- rep("\u2014", length(coef))
  ratios[straight] <- if (has_limits) {
    limits <- exp(developed_limits(recipe, fit)[shown, ][straight, c("coef", "low", "high")])
    interval(measure, limits$coef, limits$low, limits$high, "ratio", terms$of[straight])$cell
  } else {
    fact(key(measure, terms$of[straight]), exp(coef[straight]), "ratio")
  }
  intercept <- fit$model[["intercept"]]
  first <- if (!is.null(intercept)) {
    c(say("prediction_model.intercept"), coefficient_fact("intercept", intercept), "\u2014")
  }
  words <- function(...) say(paste0("prediction_model.", ...))
  add_table(
    say("prediction_model.title", event = outcome_phrase(recipe$spec)),
    c(words("predictor"), words("coefficient"), words(measure, if (has_limits) "_ci")),
    rbind(first, cbind(candidate_labels(recipe)[shown], beta, ratios)),
    notes = sentences(
      words("note_", recipe$family), baseline_note(recipe, fit$model),
      if (!all(straight)) words("note_spline"), if (!has_limits) words("note_no_limits")
    ),
    name = "coefficients", place = "main"
  )
}

#' Wald limits, which after imputation have Rubin's degrees of freedom.
developed_limits <- function(recipe, fit) {
  sets <- length(recipe$completed)
  df <- if (sets > 1) (sets - 1) * (1 + diag(fit$within) / diag(fit$between))^2 else Inf
  wald_estimates(fit$coef, sqrt(diag(fit$vcov)), df)
}

baseline_note <- function(recipe, model) {
  at <- recipe$horizons
  if (recipe$family == "cox" && length(at)) {
    survival <- exp(-baseline_hazard(model, at))
    digits <- significant_digits(pmin(survival, 1 - survival), 4)
    shown <- fact(key("baseline_survival", at), survival, digits = digits)
    values <- listing(bracketed(shown, typed_time(at, recipe$spec)))
    say("prediction_model.baseline", values = values)
  }
}

stability_table <- function(recipe, kept, shares) {
  sorted <- order(-shares)
  names <- recipe$predictors[sorted]
  shown <- fact(key("selected_share", names), shares[sorted], "percent", digits = 0)
  words <- function(keys) vapply(paste0("prediction_model.", keys), say, "", USE.NAMES = FALSE)
  state <- ifelse(names %in% recipe$force, "forced", ifelse(names %in% kept, "kept", "removed"))
  add_table(
    words("stability_title"), words(c("candidate", "in_model", "share")),
    cbind(capitalised(noun_of(names)), words(state), shown),
    notes = words("stability_note"), name = "selection"
  )
  doubtful <- names %in% kept & shares[sorted] < 0.5
  if (any(doubtful)) {
    columns <- listing(bracketed(noun_of(names[doubtful]), shown[doubtful]))
    add_finding("prediction_model.unstable_selection", columns = columns)
  }
}

#' Separation and proportional hazards, in the plain fit of the predictors that were kept.
check_developed <- function(recipe, fit, kept) {
  is_penalised <- !is.null(recipe$alpha)
  is_crowded <- 2 * sum(fit$coef != 0) > sum(recipe$y)
  if (is_penalised && (recipe$family != "cox" || is_crowded)) {
    return()
  }
  plain <- or_refusal(fitted_model(recipe$completed[[1]], kept, recipe$spec))
  if (is_refusal(plain)) {
    return()
  }
  separated <- unique(plain$frame$terms$variable[plain$fit$separated])
  if (length(separated) && !is_penalised) {
    add_finding("prediction_model.separation", columns = listing(noun_of(separated)))
  }
  tests <- if (recipe$family == "cox") hazards_tests(plain)
  if (!is.null(tests)) {
    overall <- p_phrase("ph_global_p", tail(tests$p, 1))
    add_text(say("cox.ph_global", p = overall), role = "check")
    failing <- tests[!is.na(tests$of) & tests$p < 0.05, ]
    if (nrow(failing)) {
      columns <- bracketed(failing$label, p_phrase(key("ph_p", failing$of), failing$p))
      add_finding("prediction_model.non_proportional_hazards", columns = listing(columns))
    }
  }
}
