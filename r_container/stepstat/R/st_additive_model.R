# A generalised additive model: penalised smooths of an exposure and of chosen covariates.

additive_model_basis <- 10

#' Every estimate compares a value of `exposure` with `reference_value`, by default its median.
st_additive_model <- function(data, outcome, exposure, predictors = NULL, smooth = NULL,
                              event = NULL, reference_value = NULL) {
  spec <- model_spec(outcome, event, exposure = exposure)
  smooth <- unique(c(exposure, unlist(smooth)))
  columns <- all_predictors(c(predictors, smooth), spec)
  rows <- model_rows(data, spec, columns, least = 30)
  require_numeric(rows, smooth)
  # The model of straight lines refuses what no model can fit, and is the one to compare with.
  straight <- fitted_model(rows, columns, spec)
  few <- smooth[lengths(lapply(rows[smooth], unique)) < additive_model_basis]
  if (length(few)) refuse("additive_model.few_values", columns = listing(noun_of(few)))
  if (!is_sound(straight)) refuse("additive_model.no_curve")
  values <- rows[[exposure]]
  reference <- reference_value %||% median(values)
  if (reference < min(values) || reference > max(values)) {
    at_median <- remedy(say("spline.use_median"), list(reference_value = NULL))
    refuse("spline.reference_outside", column = noun_of(exposure), .remedies = list(at_median))
  }
  uses("mgcv")
  spec <- revised(
    spec, estimator = "additive", smooth = smooth,
    name = say(paste0("additive_model.name_", spec$family))
  )
  model <- revised(straight, spec = spec, fit = run_estimator(straight$frame, spec))
  object <- model$fit$object
  extreme <- spec$family == "logistic" && any(abs(object$linear.predictors) > 30)
  if (!model$fit$converged || extreme) refuse("additive_model.no_curve")
  call_behind(record_model(model))
  add_method("additive_model.method", name = spec$name, columns = listing(noun_of(smooth)))
  add_text(event_coding(rows, spec), "method")

  digits <- exact_digits(values, most = summary_digits(values))
  shown <- fact(
    "reference_value", reference,
    digits = max(digits, exact_digits(reference, if (is.null(reference_value)) 1 else 6))
  )
  shown <- with_unit(shown, exposure)
  describe <- model_words(
    model, "additive_model",
    reference = if (is.null(reference_value)) say("spline.median", value = shown) else shown
  )
  notes <- effect_notes(model, describe("note"))
  contrasts <- function(at) additive_model_contrasts(model, at, reference)
  smooths <- additive_model_smooths(model, describe)
  additive_model_percentiles(model, values, reference, contrasts, digits, describe, notes)
  dose_response_figure(
    "smooth", model, values, reference, contrasts, smooths, describe("figure"), notes
  )
  add_text(role = "check", say(
    "additive_model.fit",
    explained = fact("deviance_explained", 1 - object$deviance / object$null.deviance, "percent"),
    aic = fact("aic", AIC(object), digits = 1),
    straight = from_model(straight, fact("straight_aic", AIC(straight$fit$object), digits = 1))
  ))
  if (information_count(straight)$count < 10 * (sum(object$edf) - 1)) {
    add_finding("additive_model.little_information")
  }
  add_text(say("additive_model.reading"))
  invisible()
}

#' For run_estimator().
fit_additive <- function(frame, spec, run) {
  at <- match(spec$smooth, frame$variables)
  frame$right[at] <- lapply(frame$symbols[spec$smooth], function(name) {
    bquote(s(.(as.name(name)), bs = "cr", k = .(additive_model_basis)))
  })
  family <- as.name(if (spec$family == "logistic") "binomial" else "gaussian")
  object <- run(
    mgcv::gam(the_formula, .(family), the_rows, method = "REML"), formula = model_formula(frame)
  )
  list(
    object = object, converged = object$converged,
    df = if (family == "gaussian") object$df.residual else Inf
  )
}

#' The other terms are the same in both rows, and cancel.
additive_model_contrasts <- function(model, at, reference) {
  object <- model$fit$object
  grid <- model$frame$data[rep(1, length(at) + 1), ]
  grid[[model$frame$symbols[[model$spec$exposure]]]] <- c(reference, at)
  basis <- predict(object, grid, type = "lpmatrix")
  steps <- sweep(basis[-1, , drop = FALSE], 2, basis[1, ])
  wald_estimates(drop(steps %*% coef(object)), standard_errors(steps, vcov(object)), model$fit$df)
}

#' The table of the smooths. Returns the exposure's test, for its figure.
additive_model_smooths <- function(model, describe) {
  spec <- model$spec
  names <- intersect(model$frame$variables, spec$smooth)
  tests <- summary(model$fit$object)$s.table
  edf <- fact(key("edf", names), tests[, "edf"], "statistic")
  p <- cite_tests(
    model, "smooth_p", tests[, 4], names, role = ifelse(names == spec$exposure, "main", "secondary")
  )
  add_table(
    describe("smooths"), c(say("common.variable"), describe("edf"), say("common.p")),
    cbind(heading_of(names), edf, p$p_cell), describe("smooths_note"), name = "smooths"
  )
  full <- tests[, "edf"] > additive_model_basis - 2
  if (any(full)) {
    add_finding("additive_model.basis_used_up", columns = listing(noun_of(names[full])))
  }
  say("additive_model.subtitle", edf = edf[1], p = p_phrase(key("smooth_p", names[1]), tests[1, 4]))
}

additive_model_percentiles <- function(model, values, reference, contrasts, digits, describe,
                                       notes) {
  exposure <- model$spec$exposure
  percentiles <- c(5, 10, 25, 50, 75, 90, 95)
  at <- quantile(values, percentiles / 100, names = FALSE)
  percentiles <- percentiles[at != reference]
  at <- at[at != reference]
  if (!length(at)) refuse("additive_model.few_values", columns = noun_of(exposure))
  of <- paste0("p", percentiles)
  measure <- effect_measure(model$spec)
  cited <- cite_model_effect(contrasts(at), measure, of)
  shown <- fact(key("exposure", of), at, digits = max(digits, exact_digits(at, 1)))
  add_table(
    describe("table"), c(say("spline.percentile"), heading_of(exposure), effect_heading(measure)),
    cbind(as.character(percentiles), shown, cited$cell), notes, name = "percentiles"
  )
  shown <- with_unit(shown, exposure)
  stated <- percentiles %in% c(10, 90)
  add_model_estimates(
    model, cited, rep(list(exposure), length(at)), measure,
    exposure = exposure, contrast = describe("contrast", value = shown),
    role = ifelse(stated, "main", "secondary")
  )
  if (any(stated)) {
    each <- say(
      "spline.estimate_at", estimate = cited$phrase, value = shown, percentile = percentiles
    )
    name <- if (length(model$coding) > 1) "estimates_adjusted" else "estimates"
    add_text(
      describe(name, measure = effect_name(measure), values = clauses(each[stated])), "result"
    )
  }
}
