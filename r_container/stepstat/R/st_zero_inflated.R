# Counts with many zeros, in two parts. The facts of the part for zeros start with "zero_".

#' `zero_predictors` are the `predictors` unless given. `person_time` is an offset of the counts.
st_zero_inflated <- function(data, outcome, predictors, zero_predictors = NULL, person_time = NULL,
                             zeros = "inflated", distribution = "negative_binomial", per = NULL) {
  parts <- list(count = unlist(predictors), zero = unlist(zero_predictors %||% predictors))
  name <- say(
    paste0("zero_inflated.name_", zeros), counts = say(paste0("zero_inflated.", distribution))
  )
  spec <- model_spec(
    outcome,
    person_time = person_time, per = per, estimator = "zero_inflated", measure = "irr", name = name
  )
  spec <- revised(spec, parts = parts, zeros = zeros, distribution = distribution)
  named <- all_predictors(parts, spec)
  rows <- model_rows(data, spec, named, least = 20)
  whole <- with_rows(list(), rows, spec)
  y <- whole$response$y
  plain <- other_method("ST_POISSON", c("zeros", "zero_predictors"))
  if (sum(y == 0) < 5 || sum(y > 1) < 5) {
    refuse("zero_inflated.few_zeros_or_counts", column = noun_of(outcome), .remedies = list(plain))
  }
  refuse_infinite(rows, named)
  refuse_constant(rows, named, spec)
  coding <- model_coding(rows, named, spec)
  frame <- model_frame(rows, coding, whole$base, spec)
  refuse_oversized(2 * nrow(frame$terms), nrow(rows))
  refuse_aliased(frame, spec)
  uses("pscl")
  fit <- run_estimator(frame, spec)
  object <- fit$object
  idle <- zeros == "inflated" && sum(predict(object, type = "zero")) < 0.5
  if (idle || !fit$converged || !all(is.finite(fit$vcov)) || any(diag(fit$vcov) <= 0)) {
    refuse(
      if (idle) "zero_inflated.no_excess" else "zero_inflated.not_identified",
      .remedies = list(plain)
    )
  }
  models <- lapply(setNames(nm = names(parts)), zero_inflated_part, whole, coding, fit)
  call_behind(record_model(models$count))
  add_method(
    c(
      paste0("zero_inflated.method_", zeros),
      if (!is.null(person_time)) "zero_inflated.method_offset"
    ),
    name = name
  )
  report_estimates(models$count)
  shown <- tabulate_estimates(models$zero, "zero_", "secondary", "main", "_zero")
  zero_inflated_sentence(models$zero, shown$filled, zeros)
  lost <- unlist(lapply(models, function(model) model$frame$terms$variable[model$fit$separated]))
  if (length(lost)) add_finding("zero_inflated.unbounded", columns = listing(noun_of(unique(lost))))
  add_text(role = "check", sentences(
    zero_inflated_fit(models$count, object, plain), check_collinearity(models$count)
  ))
  invisible()
}

#' For run_estimator().
fit_zero_inflated <- function(frame, spec, run) {
  side <- function(names, further = NULL) {
    Reduce(function(a, b) call("+", a, b), c(frame$right[frame$variables %in% names], further))
  }
  right <- call("|", side(spec$parts$count, frame$base$further), side(spec$parts$zero))
  estimator <- if (spec$zeros == "hurdle") quote(pscl::hurdle) else quote(pscl::zeroinfl)
  counts <- if (spec$distribution == "poisson") "poisson" else "negbin"
  object <- run(
    .(estimator)(the_formula, the_rows, dist = .(counts), reltol = 1e-14),
    formula = call("~", frame$base$left, right)
  )
  list(object = object, coef = coef(object), vcov = vcov(object), converged = object$converged)
}

#' One `part` of the `fit` as a model of its own, for the regressions' tables.
zero_inflated_part <- function(part, whole, coding, fit) {
  spec <- whole$spec
  worded <- function(.name) say(paste0("zero_inflated.", .name, "_", spec$zeros))
  coding <- coding[names(coding) %in% spec$parts[[part]]]
  frame <- model_frame(whole$rows, coding, whole$base, spec)
  own <- startsWith(names(fit$coef), paste0(part, "_"))
  # pscl's hurdle models the odds of a count above zero. Here both kinds model the odds of a zero.
  sign <- if (part == "zero" && spec$zeros == "hurdle") -1 else 1
  fit <- revised(fit, coef = sign * fit$coef[own], vcov = fit$vcov[own, own])
  fit <- in_reported_units(fit, frame, spec)
  # The search stops where the likelihood is flat, and leaves such a term a vast error.
  fit$separated <- standard_errors(fit$original, fit$vcov)[fit$slopes] * frame$terms$span > 20
  fit$lost <- c(any(fit$separated), fit$separated)
  if (part == "count") {
    frame$terms$population <- worded("among")
  } else {
    spec <- revised(spec, measure = "or", worded_as = "zero_or")
  }
  revised(
    whole,
    spec = revised(spec, legend = worded(paste0("legend_", part))), coding = coding, frame = frame,
    fit = with_estimates(fit, frame), response = list(y = whole$response$y),
    outcome_text = say(paste0("zero_inflated.part_", part), outcome = noun_of(spec$outcome))
  )
}

zero_inflated_sentence <- function(model, filled, zeros) {
  terms <- model$frame$terms
  lines <- filled[match(terms$of, filled$key), ]
  if (nrow(terms) <= 4) {
    each <- say("zero_inflated.for_term", estimate = lines$phrase, term = terms$phrase)
    add_text(say(paste0("zero_inflated.result_", zeros), estimates = clauses(each)), "result")
  }
}

#' How the zeros and the spread are fitted, beside a model with one part.
zero_inflated_fit <- function(model, object, plain) {
  spec <- model$spec
  y <- model$response$y
  ordinary <- or_refusal(refit(model, spec = revised(spec, estimator = spec$distribution)))
  dispersion <- sum(residuals(object, "pearson")^2) / object$df.residual
  shown <- fact("pearson_dispersion", dispersion, "statistic")
  theta <- object$theta[1]
  other <- setdiff(c("poisson", "negative_binomial"), spec$distribution)
  use_other <- list(
    remedy(
      say("zero_inflated.use", counts = say(paste0("zero_inflated.", other))),
      list(distribution = other)
    )
  )
  spread <- list(dispersion = dispersion, residual_df = object$df.residual)
  if (is.null(theta) && is_overdispersed(spread)) {
    add_finding("zero_inflated.overdispersion", dispersion = shown, .remedies = use_other)
  }
  if (isTRUE(theta > 1000)) add_finding("zero_inflated.no_extra_variance", .remedies = use_other)
  if (!is_refusal(ordinary) && ordinary$fit$aic < AIC(object)) {
    add_finding("zero_inflated.one_part_enough", .remedies = list(plain))
  }
  if (min(sum(y == 0), sum(y > 0)) < 10 * (max(lengths(object$coefficients)) - 1)) {
    add_finding("zero_inflated.few_for_parts")
  }
  sentences(
    say(
      "zero_inflated.fit",
      zeros = fact("n_zero", sum(y == 0), "count"),
      share = fact("share_zero", mean(y == 0), "percent"),
      dispersion = shown, aic = fact("aic", AIC(object), digits = 1)
    ),
    if (!is_refusal(ordinary)) {
      say(
        "zero_inflated.ordinary",
        aic = from_model(ordinary, fact("ordinary_aic", ordinary$fit$aic, digits = 1))
      )
    },
    if (isTRUE(theta <= 1000)) say("poisson.theta", theta = fact("theta", theta))
  )
}
