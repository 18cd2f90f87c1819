# How well predictions fit outcomes. Resampling calls these hundreds of times, so they take plain
# vectors and record no fact. `y` is 0 or 1, and `time` is NULL for a binary outcome.

#' A named vector: c_statistic and slope of the linear predictor `lp`; then brier, observed_risk,
#' mean_predicted_risk and observed_expected of `risk`. A binary outcome also has the intercept.
#' For a time to an event `risk` has a column for each time of `at`, and its measures, which include
#' the auc, are named as `brier_365`. `sets` marks rows that different models predicted: the C
#' statistic does not rank them together.
performance <- function(y, time, lp, risk, at = NULL, sets = NULL) {
  of_risk <- each_horizon(risk, at, function(risk, at) {
    if (is.null(time)) {
      scores <- c(brier = mean((y - risk)^2), observed_risk = mean(y))
    } else {
      censoring <- censoring_weights(y, time, at)
      # This weighted share is the Kaplan-Meier risk.
      scores <- c(
        auc = time_auc(y, time, tied_ranks(risk), at, censoring)$estimate,
        brier = time_brier(y, time, risk, at, censoring)$estimate,
        observed_risk = mean(censoring$weights * censoring$cases)
      )
    }
    ratio <- scores[["observed_risk"]] / mean(risk)
    c(scores, mean_predicted_risk = mean(risk), observed_expected = ratio)
  })
  line <- calibration_line(y, time, lp, sets, placed = !is.null(risk))
  c(c_statistic = c_statistic(y, time, lp, sets), line$estimate, of_risk)
}

#' The standard errors of performance(), with the predictions taken as fixed.
performance_errors <- function(y, time, lp, risk, at = NULL, sets = NULL) {
  of_risk <- each_horizon(risk, at, function(risk, at) {
    if (is.null(time)) {
      errors <- c(brier = sd((y - risk)^2), observed_risk = sqrt(mean(y) * mean(1 - y))) /
        sqrt(length(y))
    } else {
      curve <- survival::survfit(survival::Surv(time, y) ~ 1)
      errors <- c(
        auc = time_auc(y, time, tied_ranks(risk), at)$se, brier = time_brier(y, time, risk, at)$se,
        observed_risk = summary(curve, times = at, extend = TRUE)$std.err
      )
    }
    c(errors, mean_predicted_risk = NA, observed_expected = errors[["observed_risk"]] / mean(risk))
  })
  area <- if (is.null(time) && is.null(sets)) {
    if (min(sum(y), sum(1 - y)) > 1) delong_area(empirical_roc(y, tied_ranks(lp)))$se else NA
  } else {
    concordance_fit(y, time, lp, sets, errors = TRUE)[2]
  }
  line <- calibration_line(y, time, lp, sets, placed = !is.null(risk))
  c(c_statistic = if (isTRUE(area > 1e-12)) area else NA, line$se, of_risk)
}

#' What `measure(risk, at)` gives at each horizon, in one vector with the time after each name.
each_horizon <- function(risk, at, measure) {
  if (!length(risk)) {
    return(NULL)
  }
  risk <- as.matrix(risk)
  unlist(lapply(seq_len(ncol(risk)), function(index) {
    values <- measure(risk[, index], at[index])
    if (length(values)) setNames(values, horizon_key(names(values), at[index]))
  }))
}

horizon_key <- function(name, at) {
  if (length(at)) paste0(name, "_", time_key(at)) else name
}

# Rounding keeps rows with the same predictors tied.
tied_ranks <- function(lp) {
  rank(signif(lp, 12))
}

c_statistic <- function(y, time, lp, sets = NULL) {
  if (!is.null(time) || !is.null(sets)) {
    return(concordance_fit(y, time, lp, sets)[1])
  }
  (mean(tied_ranks(lp)[y == 1]) - (sum(y) + 1) / 2) / sum(y == 0)
}

#' The C statistic over the pairs within each of `sets`, and its standard error if it is wanted.
concordance_fit <- function(y, time, lp, sets, errors = FALSE) {
  parts <- vapply(split(seq_along(y), sets %||% 1), function(rows) {
    if (length(rows) < 2 || !any(y[rows] == 1)) {
      return(c(0, NA, NA))
    }
    response <- if (is.null(time)) survival::Surv(y[rows]) else survival::Surv(time[rows], y[rows])
    fit <- survival::concordancefit(
      response, tied_ranks(lp[rows]),
      reverse = !is.null(time), std.err = errors
    )
    c(sum(fit$count[1:3]), fit$concordance, fit$var %||% NA)
  }, numeric(3))
  parts <- parts[, parts[1, ] > 0, drop = FALSE]
  c(sum(parts[1, ] * parts[2, ]), sqrt(sum(parts[1, ]^2 * parts[3, ]))) / sum(parts[1, ])
}

#' The `estimate` and `se` of the slope, and of a binary outcome's intercept at a slope of one,
#' which needs predictions that are `placed` on the scale of risk. NA where there is none.
calibration_line <- function(y, time, lp, sets, placed) {
  # A risk of exactly 0 or 1 has no log odds.
  open <- is.finite(lp)
  fits <- if (is.null(time)) {
    cbind(
      slope = logistic_slope(y[open], lp[open]),
      intercept = if (placed) logistic_shift(y[open], lp[open])
    )
  } else {
    cbind(slope = cox_slope(y[open], time[open], lp[open], sets[open]))
  }
  list(estimate = setNames(fits[1, ], colnames(fits)), se = setNames(fits[2, ], colnames(fits)))
}

#' Newton's steps on two coefficients, which take a tenth of the time of glm.fit().
logistic_slope <- function(y, lp) {
  if (!has_variation(y) || min(lp[y == 1]) >= max(lp[y == 0]) ||
        max(lp[y == 1]) <= min(lp[y == 0])) {
    return(c(NA, NA))
  }
  spread <- sd(lp)
  design <- cbind(1, (lp - mean(lp)) / spread)
  line <- c(qlogis(mean(y)), 0)
  for (iteration in 1:50) {
    risk <- 1 / (1 + exp(-drop(design %*% line)))
    information <- crossprod(design, design * (risk * (1 - risk)))
    if (rcond(information) < 1e-14) break
    variance <- solve(information)
    step <- drop(variance %*% crossprod(design, y - risk))
    line <- line + step
    if (max(abs(step)) < 1e-6) {
      return(c(line[2], sqrt(variance[2, 2])) / spread)
    }
  }
  c(NA, NA)
}

#' glm() with an offset can diverge on extreme log odds, so this brackets the same score equation.
logistic_shift <- function(y, lp) {
  if (!has_variation(y)) {
    return(c(NA, NA))
  }
  observed <- mean(y)
  excess <- function(shift) mean(1 / (1 + exp(-lp - shift))) - observed
  shift <- uniroot(excess, c(-0.1, 0.1), extendInt = "upX", tol = 1e-10)$root
  c(if (abs(shift) < 1e-9) 0 else shift, 1 / sqrt(sum(dlogis(lp + shift))))
}

cox_slope <- function(y, time, lp, sets = NULL) {
  fit <- if (has_variation(lp)) quick_cox(cbind(lp), y, time, sets)
  if (is.null(fit)) c(NA, NA) else c(fit$coefficients[[1]], sqrt(fit$var[1, 1]))
}

#' NULL where a coefficient is not finite, of which coxph.fit() warns.
quick_cox <- function(design, y, time, sets = NULL) {
  if (!any(y == 1)) {
    return(NULL)
  }
  fit <- tryCatch(
    survival::coxph.fit(
      design, survival::Surv(time, y), if (!is.null(sets)) as.integer(factor(sets)),
      offset = NULL, init = NULL, control = survival::coxph.control(), weights = NULL,
      method = "efron", rownames = NULL, resid = FALSE
    ),
    warning = function(warning) NULL
  )
  if (!anyNA(fit$coefficients)) fit
}

#' Where to draw the smooth curve: nowhere if the risks take few values.
calibration_grid <- function(risk) {
  if (length(unique(signif(risk, 10))) < 10) {
    return(numeric())
  }
  seq(quantile(risk, 0.01), quantile(risk, 0.99), length.out = 50)
}

#' The observed risk at each predicted risk of `grid`, smoothed: by lowess, or by a Cox model of
#' follow-up to `at` with a spline in the complementary log-log of the risk.
calibration_curve <- function(y, time, risk, at, grid) {
  if (!length(grid) || !has_variation(signif(risk, 10))) {
    return(grid * NA)
  }
  if (is.null(time)) {
    smooth <- lowess(risk, y, iter = 0)
    distinct <- !duplicated(smooth$x)
    return(approx(smooth$x[distinct], smooth$y[distinct], grid, ties = "ordered")$y)
  }
  scaled <- function(risk) log(-log1p(-pmin(pmax(risk, 1e-8), 1 - 1e-8)))
  knots <- quantile(scaled(risk), c(0.1, 0.5, 0.9), names = FALSE)
  design <- cbind(scaled(c(grid, risk)))
  if (all(diff(knots) > 1e-8)) {
    design <- splines::ns(design[, 1], knots = knots[2], Boundary.knots = knots[-2])
  }
  drawn <- seq_along(grid)
  y <- y * (time <= at)
  fit <- quick_cox(design[-drawn, , drop = FALSE], y, pmin(time, at))
  if (is.null(fit)) {
    return(grid * NA)
  }
  lp <- drop(design %*% fit$coefficients) - sum(fit$means * fit$coefficients)
  hazard <- cox_baseline(lp[-drawn], list(y = y, time = time, ties = "efron"), at)
  1 - exp(-hazard * exp(lp[drawn]))
}
