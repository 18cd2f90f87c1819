# The estimators of mixed models. See run_estimator() for what each returns.

fit_mixed <- function(frame, spec, run) {
  refuse_no_residual(frame, spec)
  reml <- spec$estimation == "REML"
  object <- run(formula = mixed_formula(frame), lmerTest::lmer(
    the_formula, the_rows,
    REML = .(reml), control = lme4::lmerControl("bobyqa", check.conv.singular = "ignore")
  ))
  c(lme4_parts(frame, object), list(
    contrast_df = function(weights) lmerTest::contest1D(object, weights)$df,
    joint_test = function(weights) {
      lmerTest::contestMD(object, weights / max(abs(weights)))[["Pr(>F)"]]
    },
    sigma = sigma(object), residuals = unname(residuals(object)), fitted = unname(fitted(object)),
    # The restricted likelihood depends on the predictors' units.
    loglik = as.numeric(logLik(object)) + reml * sum(log(frame$terms$multiplier)),
    all_parameters = attr(logLik(object), "df")
  ))
}

#' `spec$link` is the family, and `spec$quadrature` the number of points: one is Laplace's method.
fit_mixed_glm <- function(frame, spec, run) {
  refuse_mixed_separation(frame, spec, "linear")
  glmer_parts(frame, run(formula = mixed_formula(frame), lme4::glmer(
    the_formula, the_rows, .(glm_family(spec)),
    nAGQ = .(as.numeric(spec$quadrature)),
    control = lme4::glmerControl("bobyqa", calc.derivs = TRUE, check.conv.singular = "ignore")
  )))
}

fit_mixed_negative_binomial <- function(frame, spec, run) {
  refuse_mixed_separation(frame, spec, "linear")
  object <- run(formula = mixed_formula(frame), lme4::glmer.nb(
    the_formula,
    data = the_rows,
    control = lme4::glmerControl("bobyqa", calc.derivs = TRUE, check.conv.singular = "ignore")
  ))
  c(glmer_parts(frame, object), list(theta = lme4::getME(object, "glmer.nb.theta")))
}

glmer_parts <- function(frame, object) {
  c(lme4_parts(frame, object), list(loglik = as.numeric(logLik(object))))
}

lme4_parts <- function(frame, object) {
  singular <- lme4::isSingular(object)
  outcome <- object@optinfo$conv
  c(random_parts(frame, lme4::VarCorr(object)), list(
    object = object, coef = lme4::fixef(object), vcov = as.matrix(vcov(object)),
    # lme4's code -1 is its test of the gradient, which often fails at the true maximum.
    converged = outcome$opt == 0 && (singular || !any(outcome$lme4$code < -1)), singular = singular
  ))
}

fit_mixed_ordinal <- function(frame, spec, run) {
  refuse_mixed_separation(frame, spec, "ordinal")
  object <- run(
    formula = mixed_formula(frame),
    ordinal::clmm(the_formula, data = the_rows, nAGQ = .(as.numeric(spec$quadrature)))
  )
  slopes <- names(object$beta)
  c(random_parts(frame, ordinal::VarCorr(object)), list(
    object = object, coef = object$beta, vcov = vcov(object)[slopes, slopes, drop = FALSE],
    converged = object$optRes$convergence == 0, loglik = object$logLik,
    singular = any(abs(unlist(lapply(object$ST, diag))) < 1e-3)
  ))
}

#' Random effects cannot undo separation, so the model without them is the check of it.
refuse_mixed_separation <- function(frame, spec, estimator) {
  plain <- revised(spec, estimator = estimator)
  separated <- in_reported_units(run_estimator(frame, plain), frame, plain)$separated
  if (any(separated)) {
    refuse("mixed.separation", columns = listing(noun_of(unique(frame$terms$variable[separated]))))
  }
}

mixed_formula <- function(frame) {
  symbols <- frame$base$symbols
  own <- bquote((.(symbols$slope %||% 1) | .(symbols$cluster)))
  others <- lapply(unname(further_groups(symbols)), function(symbol) bquote((1 | .(symbol))))
  model_formula(frame, further = c(frame$base$further, own, others))
}

#' The `covariance` of each subject's effects, and the variances of the `others`, by key.
random_parts <- function(frame, variances) {
  of <- function(symbol) variances[[as.character(symbol)]]
  own <- of(frame$base$symbols$cluster)
  others <- vapply(further_groups(frame$base$symbols), function(symbol) of(symbol)[1], 0)
  list(covariance = matrix(own, nrow(own)), others = others)
}
