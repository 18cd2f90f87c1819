# Multiple imputation of a regression's predictors by chained equations, pooled by Rubin's rules.

#' `rows` have a known outcome. The `auxiliary` columns only inform the imputation. Returns the
#' `spec` with its `completed` data sets, the `plan` and the `columns` used.
impute_predictors <- function(rows, predictors, spec, auxiliary = character(), sets = NULL) {
  response <- model_response(rows, spec)
  refuse_infinite(rows, predictors)
  uses("mice")
  auxiliary <- setdiff(c(auxiliary, spec$strata, spec$survey$weights), predictors)
  columns <- c(predictors, Filter(function(name) informs_imputation(rows[[name]]), auxiliary))
  plan <- imputation_plan(rows[columns], complete.cases(rows[predictors]))
  plan$sets <- sets %||% plan$sets
  completed <- impute_columns(rows[columns], known_outcome(rows, response, spec), plan)
  list(
    spec = revised(spec, completed = lapply(completed, function(set) replace(rows, columns, set))),
    plan = plan, columns = columns
  )
}

#' The model of each completed data set, pooled. `framed` makes a frame of a set's rows.
pooled_model <- function(model, framed) {
  spec <- model$spec
  model$frame <- framed(spec$completed[[1]])
  fits <- lapply(seq_along(spec$completed), function(set) {
    frame <- if (set == 1) model$frame else framed(spec$completed[[set]])
    fit <- fit_model(frame, spec, profile = FALSE)
    if (!fit$converged && !any(fit$separated)) refuse("imputation.unstable")
    if (set == 1) fit else without_data(list(fit = fit))$fit
  })
  terms <- model$frame$terms
  size <- if (spec$family == "cox") model$response$events else nrow(model$rows) - 1
  first <- fits[[1]]
  fit <- list(
    sets = fits, df = if (is.finite(first$df)) first$df else max(size - nrow(terms), 1),
    calls = first$calls, converged = TRUE, separated = Reduce(`|`, lapply(fits, `[[`, "separated"))
  )
  fit$estimates <- combined_estimates(fit, diag(nrow(terms)))
  fit$global_p <- global_tests(fit, terms)
  revised(model, fit = fit)
}

#' What the imputation must know of the outcome. Without its products with a modifier, imputed
#' values would weaken an interaction.
known_outcome <- function(rows, response, spec) {
  known <- data.frame(y = response$y)
  if (!is.null(response[["time"]])) known$hazard <- nelson_aalen(response)
  if (!is.null(spec$person_time)) known$exposure <- log(response$person_time)
  columns <- function(values) {
    scale(model.matrix(~., data.frame(values))[, -1, drop = FALSE], scale = FALSE)
  }
  products <- function(a, b) do.call(cbind, lapply(asplit(a, 2), function(own) c(own) * b))
  whole <- Filter(function(name) !anyNA(rows[[name]]), spec$interaction)
  if (length(whole) == 2) {
    known <- data.frame(known, products(columns(rows[[whole[1]]]), columns(rows[[whole[2]]])))
  } else if (length(whole)) {
    known <- data.frame(known, products(columns(rows[[whole]]), columns(known)))
  } else if (length(spec$interaction)) {
    add_finding("terms.interaction_imputed", columns = listing(noun_of(spec$interaction)))
  }
  Filter(has_variation, known)
}

informs_imputation <- function(values) {
  has_variation(values) && mean(is.na(values)) <= 0.5 && nlevels(values) <= 10 &&
    !any(is.infinite(values))
}

# About one data set for each percent of incomplete rows (White, Royston and Wood, 2011). Large
# data take fewer, and matching in place of multinomial models, to finish within a step's time.
imputation_plan <- function(columns, complete) {
  large <- nrow(columns) > 5000
  list(
    large = large,
    sets = if (large) 5 else min(max(20, ceiling(100 * mean(!complete))), 50),
    # With one incomplete column there is no chain to iterate.
    iterations = if (sum(vapply(columns, anyNA, TRUE)) == 1) 1 else if (large) 5 else 10
  )
}

#' The completed `columns` of each data set.
impute_columns <- function(columns, known, plan, warn = TRUE) {
  safe <- setNames(c(columns, known), paste0("v", seq_len(ncol(columns) + ncol(known))))
  # mice discards a predictor whose variance is small in its own unit. Powers of two undo exactly.
  units <- lapply(safe, function(values) {
    if (is.numeric(values) && has_variation(values)) 2^round(log2(sd(values, na.rm = TRUE)))
  })
  safe <- data.frame(Map(function(values, unit) {
    if (is.numeric(values)) values / (unit %||% 1) else factor(values, ordered = FALSE)
  }, safe, units))
  methods <- if (plan$large) rep("pmm", 4) else c("pmm", "logreg", "polyreg", "polyreg")
  imputed <- tryCatch(
    suppressWarnings(mice::mice(
      safe,
      m = plan$sets, maxit = plan$iterations, defaultMethod = methods, printFlag = FALSE,
      seed = analysis$seed, remove.collinear = FALSE,
      # The default matcher gives all rows with tied predictions the same five donors, which
      # inflates the variance. The slower one draws afresh; large data take a wider pool instead.
      use.matcher = !plan$large, donors = if (plan$large) ceiling(nrow(safe) / 50) else 5
    )),
    error = function(error) refuse("imputation.unstable")
  )
  if (warn && any(imputed$loggedEvents$it > 0)) add_finding("imputation.imputation_simplified")
  own <- seq_along(columns)
  lapply(seq_len(plan$sets), function(set) {
    filled <- mice::complete(imputed, set)[own]
    if (anyNA(filled)) refuse("imputation.unstable")
    columns[] <- Map(function(values, unit) {
      if (is.null(unit)) values else values * unit
    }, filled, units[own])
    columns
  })
}

#' The cumulative hazard over each row's own follow-up (White and Royston, 2009).
nelson_aalen <- function(response) {
  curve <- survival::survfit(risk_periods(response) ~ 1, se.fit = FALSE, timefix = FALSE)
  hazard <- function(time) c(0, curve$cumhaz)[findInterval(time, curve$time) + 1]
  hazard(response$time) - hazard(response$entry %||% -Inf)
}

#' `fits` holds each data set's estimates, and `df` is what complete data would have.
#' `fmi` is the fraction of missing information.
pool_estimates <- function(fits, df) {
  across <- function(name) do.call(cbind, lapply(fits, `[[`, name))
  coef <- across("coef")
  variance <- across("se")^2
  do.call(rbind, lapply(seq_len(nrow(coef)), function(term) {
    if (anyNA(coef[term, ])) {
      return(cbind(wald_estimates(NA_real_, NA_real_), fmi = NA_real_))
    }
    pooled <- mice::pool.scalar(coef[term, ], variance[term, ], n = df + 1, k = 1)
    cbind(wald_estimates(pooled$qbar, sqrt(pooled$t), pooled$df), fmi = pooled$fmi)
  }))
}

#' The pooled Wald test (D1). `parts` holds each data set's combined_coefficients().
pooled_joint_p <- function(parts, df) {
  size <- length(parts[[1]]$coef)
  if (size == 1) {
    estimates <- lapply(parts, function(part) wald_estimates(part$coef, sqrt(drop(part$vcov))))
    return(pool_estimates(estimates, df)$p)
  }
  uses("mitml")
  names <- paste0("x", seq_len(size))
  unit <- sqrt(diag(parts[[1]]$vcov))
  coef <- vapply(parts, function(part) setNames(part$coef / unit, names), unit)
  vcov <- vapply(parts, function(part) part$vcov / tcrossprod(unit), diag(size))
  rownames(coef) <- names
  dimnames(vcov) <- list(names, names, NULL)
  as.numeric(value_or_na(mitml::testConstraints(
    qhat = coef, uhat = vcov, constraints = names, method = "D1", df.com = df
  )$test[1, "P(>F)"]))
}

report_imputation <- function(imputed) {
  spec <- imputed$spec
  plan <- imputed$plan
  add_method(if (plan$large) "imputation.method_large" else "imputation.method")
  add_method(
    if (spec$family == "cox") "imputation.included_cox" else "imputation.included",
    sets = fact("imputations", plan$sets, "count"), columns = listing(noun_of(imputed$columns))
  )
  fact("imputation_iterations", plan$iterations, "count")
  if (length(spec$interaction)) add_method("imputation.products")
  if (!is_independent(spec)) add_method("imputation.unclustered")
  add_method("imputation.pooled")
}
