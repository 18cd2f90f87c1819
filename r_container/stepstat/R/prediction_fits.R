# The fitters behind develop(). Each takes a development_sample(), and gives a coefficient for every
# standardised column, which is 0 for one that was left out.

#' One data set's maximum likelihood fit, or NULL. A logistic model's intercept is kept apart.
likelihood_fit <- function(design, sample) {
  if (is.null(sample$time)) {
    fit <- suppressWarnings(glm.fit(cbind(1, design), sample$y, family = binomial()))
    own <- seq_len(fit$rank)
    vcov <- diag(0, ncol(design) + 1)
    vcov[fit$qr$pivot[own], fit$qr$pivot[own]] <- chol2inv(fit$qr$qr[own, own, drop = FALSE])
    return(if (fit$converged) {
      list(
        intercept = fit$coefficients[[1]], coef = unname(fit$coefficients[-1]),
        vcov = vcov[-1, -1, drop = FALSE], chi = fit$null.deviance - fit$deviance
      )
    })
  }
  if (!ncol(design)) {
    return(list(intercept = 0, coef = numeric(), vcov = diag(0, 0), chi = 0))
  }
  control <- survival::coxph.control(iter.max = 40)
  fit <- suppressWarnings(survival::coxph.fit(
    design, cbind(sample$time, sample$y),
    strata = NULL, offset = NULL, init = NULL, control = control, weights = NULL,
    method = sample$ties, rownames = NULL, resid = FALSE
  ))
  if (fit$iter <= control$iter.max) {
    list(intercept = 0, coef = unname(fit$coefficients), vcov = fit$var, chi = 2 * diff(fit$loglik))
  }
}

#' The fit of `columns`, averaged over the data sets, with the variance `within` and `between` them.
#' `chi` is the likelihood ratio statistic. Columns that these rows cannot estimate are left out.
averaged_fit <- function(sample, columns) {
  fits <- lapply(sample$designs, function(x) likelihood_fit(x[, columns, drop = FALSE], sample))
  if (!all(lengths(fits))) {
    return(NULL)
  }
  coefs <- do.call(rbind, lapply(fits, `[[`, "coef"))
  if (anyNA(coefs)) {
    return(averaged_fit(sample, columns[!is.na(colSums(coefs))]))
  }
  mean_of <- function(name) Reduce(`+`, lapply(fits, `[[`, name)) / length(fits)
  within <- mean_of("vcov")
  is_pooled <- length(fits) > 1 && length(columns)
  list(
    columns = columns, intercept = mean_of("intercept"), coef = mean_of("coef"),
    chi = mean_of("chi"), within = within,
    between = if (is_pooled) (1 + 1 / length(fits)) * cov(coefs) else 0 * within
  )
}

likelihood_model <- function(sample, recipe) {
  size <- nrow(recipe$terms)
  full <- averaged_fit(sample, seq_len(size))
  if (is.null(full)) {
    return(NULL)
  }
  fit <- if (recipe$selection == "backward") backward_fit(full, sample, recipe) else full
  fit$coef <- replace(numeric(size), fit$columns, fit$coef)
  fit$vcov <- diag(0, size)
  fit$vcov[fit$columns, fit$columns] <- fit$within + fit$between
  if (recipe$shrinkage) shrunk_fit(fit, full, sample) else fit
}

#' The factor is that of the model with every candidate, since selection does not give back the
#' degrees of freedom that it has looked at.
shrunk_fit <- function(fit, full, sample) {
  fit$shrinkage <- if (full$chi > length(full$columns)) 1 - length(full$columns) / full$chi else 0
  fit$coef <- fit$shrinkage * fit$coef
  fit$vcov <- NULL
  if (is.null(sample$time)) {
    score <- drop(do.call(rbind, sample$designs) %*% fit$coef)
    excess <- function(shift) mean(plogis(score + shift)) - mean(sample$y)
    fit$intercept <- uniroot(excess, c(-1, 1), extendInt = "upX", tol = 1e-10)$root
  }
  fit
}

#' Removes whole predictors, the weakest first.
backward_fit <- function(fit, sample, recipe) {
  positions <- term_positions(recipe$terms)
  positions <- positions[!names(positions) %in% recipe$force]
  # Below zero, a predictor does not earn its place.
  merit <- function(chi, df) {
    if (is.null(recipe[["p_stay"]])) {
      return(chi - 2 * df)
    }
    log(recipe$p_stay) - pchisq(chi, df, lower.tail = FALSE, log.p = TRUE)
  }
  repeat {
    places <- Filter(length, lapply(positions, function(own) which(fit$columns %in% own)))
    if (!length(places)) break
    wald <- vapply(places, wald_chi, 0, fit = fit)
    without <- function(at) averaged_fit(sample, fit$columns[-places[[at]]])
    smaller <- if (length(sample$designs) > 1) {
      merits <- merit(wald, lengths(places))
      if (min(merits) < 0) without(which.min(merits))
    } else {
      weakest_removed(fit, without, merit, 0.8 * wald, lengths(places)) %||%
        weakest_removed(fit, without, merit, 0.3 * wald, lengths(places))
    }
    if (is.null(smaller)) break
    fit <- smaller
  }
  fit
}

#' The likelihood ratio decides. To spare most refits, a predictor is tried only if it could be the
#' weakest with a statistic as low as its `floor`, a share of Wald's.
weakest_removed <- function(fit, without, merit, floor, df) {
  best <- NULL
  lowest <- 0
  bounds <- merit(floor, df)
  for (at in order(bounds)) {
    if (bounds[at] >= lowest) break
    smaller <- without(at)
    own <- if (is.null(smaller)) Inf else merit(fit$chi - smaller$chi, df[[at]])
    if (own < lowest) {
      best <- smaller
      lowest <- own
    }
  }
  best
}

#' Over imputed data sets this is D1 (Li and others, 1991) times its degrees of freedom.
wald_chi <- function(places, fit) {
  inverse <- tryCatch(solve(fit$within[places, places]), error = function(error) NULL)
  if (is.null(inverse)) {
    return(0)
  }
  inflation <- 1 + sum(inverse * fit$between[places, places]) / length(places)
  drop(fit$coef[places] %*% inverse %*% fit$coef[places]) / inflation
}

#' glmnet's arguments, with imputed data sets stacked.
penalised_arguments <- function(sample, recipe) {
  sets <- length(sample$designs)
  arguments <- list(
    x = do.call(rbind, sample$designs), y = rep(sample$y, sets), family = "binomial",
    alpha = recipe$alpha, penalty.factor = as.numeric(!recipe$terms$variable %in% recipe$force)
  )
  if (is.null(sample$time)) {
    return(arguments)
  }
  # Only the order of the times matters, and glmnet refuses a time of 0.
  y <- survival::Surv(rep(rank(sample$time, ties.method = "min"), sets), arguments$y)
  if (sets > 1) y <- glmnet::stratifySurv(y, rep(seq_len(sets), each = length(sample$y)))
  revised(arguments, y = y, family = "cox", cox.ties = sample$ties)
}

#' Ten folds with like shares of events. Copies of a patient stay together: apart, they would
#' predict one another, and a resample would choose too small a penalty.
tuning_folds <- function(recipe, at) {
  people <- unique(at)
  people <- people[order(recipe$y[people], recipe$fold_order[people])]
  rep_len(1:10, length(people))[match(at, people)]
}

penalised_model <- function(sample, recipe, at) {
  arguments <- penalised_arguments(sample, recipe)
  attempt <- function(fitter, ...) {
    tryCatch(suppressWarnings(do.call(fitter, c(arguments, list(...)))), error = function(e) NULL)
  }
  lambda <- recipe[["lambda"]]
  tuning <- NULL
  if (is.null(lambda)) {
    folds <- rep(tuning_folds(recipe, at), length(sample$designs))
    tuning <- attempt(glmnet::cv.glmnet, foldid = folds)
    lambda <- tuning[[if (recipe$lambda_rule == "minimum") "lambda.min" else "lambda.1se"]]
  }
  # At glmnet's own threshold a coefficient can be several percent off.
  fit <- if (!is.null(lambda)) {
    attempt(glmnet::glmnet, lambda = lambda, control = list(thresh = 1e-12, maxit = 1e6))
  }
  if (is.null(fit) || fit$jerr != 0) {
    return(NULL)
  }
  coef <- as.numeric(fit$beta)
  # At the top of the path, rounding decides whether the first predictor has entered.
  if (recipe$alpha > 0) coef[abs(coef) < 1e-6 & arguments$penalty.factor > 0] <- 0
  list(coef = coef, intercept = unname(fit$a0), lambda = lambda, tuning = tuning)
}

#' The cumulative hazard `at` these times where the `score` is 0. It is survfit()'s estimate, which
#' is too slow for every resample and has no way to take shrunk coefficients.
cox_baseline <- function(score, sample, at) {
  sorted <- order(sample$time)
  time <- sample$time[sorted]
  risk <- exp(score[sorted])
  died <- sample$y[sorted] == 1
  at_risk <- rev(cumsum(rev(risk)))[match(time, time)][died]
  if (sample$ties == "efron") {
    tied <- rle(time[died])$lengths
    group <- rep(seq_along(tied), tied)
    at_risk <- at_risk - (sequence(tied) - 1) * (rowsum(risk[died], group) / tied)[group]
  }
  c(0, cumsum(1 / at_risk))[findInterval(at, time[died]) + 1]
}
