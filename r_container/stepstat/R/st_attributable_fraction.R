# Greenland and Drescher's attributable fraction, from a logistic model.

st_attributable_fraction <- function(data, outcome, event, exposure, sampling, predictors = NULL,
                                     ...) {
  spec <- model_spec(outcome, event, exposure = exposure, sample = data, ...)
  columns <- all_predictors(predictors, spec)
  rows <- model_rows(data, spec, columns, least = 20)
  model <- revised(fitted_model(rows, columns, spec), editable = covariate_keys)
  require_effect(model)
  unexposed <- model$coding[[1]]$levels[1]
  exposed <- rows[[exposure]] != unexposed
  fractions <- rbind(
    attributable_estimate(model, sampling, TRUE), attributable_estimate(model, sampling, exposed)
  )
  report_method(model, own = exposure)
  add_method(paste0("attributable_fraction.method_", c(sampling, "interval")))
  describe <- model_words(
    model, "attributable_fraction", unexposed = level_phrase(exposure, unexposed)
  )
  call_behind(record_model(model))
  names <- c("paf", "exposed_fraction")
  # The fraction is one minus the ratio, so the limits change places.
  shown <- interval(
    names, -expm1(fractions$coef), -expm1(fractions$high), -expm1(fractions$low), "percent"
  )
  shown$p_cell <- c("", "")
  labels <- vapply(names, describe, "")
  add_contrasts(model, names, shown, labels, columns[-1], role = c("main", "secondary"))
  add_text(describe("result", value = shown$phrase[1], exposed = shown$phrase[2]), "result")
  terms <- model$frame$terms
  own <- terms$variable == exposure
  odds <- cite_model_effect(model$fit$estimates[own, ], "or", terms$of[own])
  cases <- attributable_weights(model) * model$response$y
  share <- fact("cases_exposed", weighted.mean(exposed, cases), "percent")
  add_table(
    describe("table"), c(say("propensity.quantity"), say("causal.estimate")),
    cbind(
      c(labels, describe("cases_exposed"), describe("odds", term = terms$phrase[own])),
      c(shown$cell, share, odds$cell)
    ),
    model_note(model, adjustment_note(columns[-1]), describe("note")),
    name = "fractions", place = "main"
  )
  if (fractions$coef[1] > 0) add_finding("attributable_fraction.negative_fraction")
  report_effect_checks(model, exposure)
  add_text(describe("untestable"))
  invisible()
}

attributable_weights <- function(model) {
  if (is.null(model$spec$survey)) 1 else model$rows[[model$spec$survey$weights]]
}

#' The log ratio of the cases that would occur without exposure to those that did, `among` some
#' rows. Each row's influence counts the sampling of the exposure and the covariates too.
attributable_estimate <- function(model, sampling, among) {
  y <- model$response$y
  weight <- attributable_weights(model)
  design <- cbind(1, design_matrix(model$frame))
  without <- design
  without[, 1 + which(model$frame$terms$variable == model$spec$exposure)] <- 0
  coef <- model$fit$coef
  risk <- plogis(drop(design %*% coef))
  if (sampling == "cohort") {
    left <- plogis(drop(without %*% coef))
    gradient <- left * (1 - left) * without
  } else {
    left <- y * exp(drop((without - design) %*% coef))
    gradient <- left * (without - design)
  }
  counted <- weight * among
  totals <- c(sum(counted * left), sum(counted * y))
  inverse <- inverse_information(crossprod(design, weight * risk * (1 - risk) * design))
  influence <- counted * (left / totals[1] - y / totals[2]) +
    drop(design %*% inverse %*% colSums(counted * gradient)) * weight * (y - risk) / totals[1]
  spec <- model$spec
  se <- if (!is.null(spec$survey)) {
    drop(survey::SE(survey::svytotal(cbind(influence / weight), model$base$design)))
  } else {
    sums <- if (is.null(spec$cluster)) influence else rowsum(influence, model$rows[[spec$cluster]])
    sqrt(length(sums) * var(c(sums)))
  }
  wald_estimates(log(totals[1] / totals[2]), se, model$fit$df)
}
