# Two-stage least squares for one exposure, with robust standard errors throughout.

st_instrumental_variable <- function(data, outcome, exposure, instruments, predictors = NULL,
                                     event = NULL, per = NULL, cluster = NULL) {
  spec <- model_spec(outcome, event, exposure = exposure, cluster = cluster)
  columns <- all_predictors(c(instruments, predictors), spec)
  rows <- model_rows(data, spec, columns, least = 20)
  require_two_levels(rows, exposure)
  ids <- if (!is.null(cluster)) match(rows[[cluster]], unique(rows[[cluster]]))
  if (!is.null(cluster)) require_subjects(cluster, max(ids), least = 10)
  model <- least_squares_model(rows, columns, spec, per = per)
  design <- design_matrix(model$frame)
  is_instrument <- model$frame$terms$variable %in% instruments
  sample <- list(
    y = model$response$y, x = design[, 1], z = design[, is_instrument, drop = FALSE],
    w = cbind(1, design[, -c(1, which(is_instrument)), drop = FALSE])
  )
  sample$ids <- ids
  if (abs(anova(lm(x ~ 0 + w, sample), lm(x ~ 0 + z + w, sample))[2, "F"]) < 1e-8) {
    refuse("instrumental_variable.unrelated")
  }
  uses("ivreg", "sandwich")
  fit <- iv_fit(model$frame, instruments)
  reported <- function(fit, at) {
    robust <- iv_covariance(fit, ids)
    size <- model$frame$terms$multiplier[1]
    wald_estimates(size * coef(fit)[[at]], size * sqrt(robust$vcov[at, at]), robust$df)
  }
  covariates <- setdiff(columns, c(exposure, instruments))
  describe <- model_words(
    list(spec = spec), "instrumental_variable",
    term = model$frame$terms$phrase[1], instruments = listing(noun_of(instruments))
  )
  add_method("instrumental_variable.method", instruments = listing(noun_of(instruments)))
  add_method(
    paste0("instrumental_variable.method_", if (is.null(cluster)) "robust" else "clusters"),
    column = noun_of(cluster), count = if (length(ids)) fact("n_clusters", max(ids), "count")
  )
  if (!is.null(event)) add_method("causal.probability")
  add_text(event_coding(rows, spec), "method")
  shown <- from_call(fit, cite_differences("effect", reported(fit, 2), spec))
  plain <- cite_differences("ordinary", reported(lm(y ~ 0 + x + w, sample), 1), spec)
  about <- list(spec = spec, rows = rows)
  add_contrasts(about, "instrumented_effect", shown, describe("contrast"), covariates)
  add_text(role = "result", describe("result", scale = causal_scale(spec), value = shown$phrase))
  add_table(
    describe("table"), c(describe("estimator"), causal_heading(spec), say("common.p")),
    cbind(
      c(describe("row"), describe("row_ordinary")), c(shown$cell, plain$cell),
      c(shown$p_cell, plain$p_cell)
    ),
    causal_note(about, covariates, describe("note")),
    name = "effects", place = "main"
  )
  add_text(iv_checks(sample, fit, describe), "check")
  if (length(ids) && max(ids) < few_clusters) add_finding("instrumental_variable.few_clusters")
  add_text(describe("untestable"))
  invisible()
}

iv_fit <- function(frame, instruments) {
  local_model_options()
  joined <- function(kept) Reduce(function(a, b) call("+", a, b), frame$right[kept])
  sides <- call("|", joined(!frame$variables %in% instruments), joined(-1))
  formula <- call("~", frame$base$left, sides)
  rows <- frame$data
  called(ivreg::ivreg(.(formula), data = rows))
}

iv_covariance <- function(fit, ids) {
  list(
    vcov = suppressWarnings(sandwich::vcovCL(fit, cluster = ids, type = "HC1")),
    df = if (is.null(ids)) fit$df.residual else max(ids) - 1
  )
}

#' The robust F test of the columns `tested` in a regression of `y` on them and the `others`.
iv_test <- function(y, tested, others, ids) {
  fit <- lm(y ~ 0 + tested + others)
  robust <- iv_covariance(fit, ids)
  at <- seq_len(NCOL(tested))
  f <- value_or_na(drop(coef(fit)[at] %*% solve(robust$vcov[at, at], coef(fit)[at])) / length(at))
  if (is.na(f)) refuse("instrumental_variable.untestable_instruments")
  list(f = f, p = pf(f, length(at), robust$df, lower.tail = FALSE))
}

iv_checks <- function(sample, fit, describe) {
  test <- function(y, tested, others = sample$w) iv_test(y, tested, others, sample$ids)
  add_method("instrumental_variable.method_checks")
  strength <- test(sample$x, sample$z)$f
  f <- fact("first_stage_f", strength, "statistic")
  weak_proof <- p_phrase("anderson_rubin_p", test(sample$y, sample$z)$p)
  if (strength < 10) add_finding("instrumental_variable.weak_instruments", f = f, p = weak_proof)
  exogenous <- cbind(sample$z, sample$w)
  hausman <- test(sample$y, lm.fit(exogenous, sample$x)$residuals, cbind(sample$x, sample$w))
  sentences(
    describe("checks", f = f, p = weak_proof, hausman = p_phrase("wu_hausman_p", hausman$p)),
    if (ncol(sample$z) > 1 && is.null(sample$ids)) iv_sargan(fit, exogenous, ncol(sample$z) - 1)
  )
}

iv_sargan <- function(fit, exogenous, df) {
  errors <- residuals(fit)
  statistic <- length(errors) * (1 - sum(lm.fit(exogenous, errors)$residuals^2) / sum(errors^2))
  p <- pchisq(statistic, df, lower.tail = FALSE)
  shown <- p_phrase("sargan_p", p)
  if (p < 0.05) add_finding("instrumental_variable.instruments_disagree", p = shown)
  say("instrumental_variable.sargan", p = shown)
}
