# Augmented inverse probability weighting, with an outcome model in each group.

st_doubly_robust <- function(data, outcome, group, levels, predictors, event = NULL,
                             splines = NULL, e_value = TRUE) {
  spec <- model_spec(outcome, event, exposure = group)
  predictors <- checked_predictors(predictors, spec)
  rows <- model_rows(data, spec, predictors, least = 20, group = group, levels = levels)
  require_filled_levels(rows, group, least = 10)
  response <- model_response(rows, spec)
  scoring <- propensity_model(rows, predictors, group, levels, splines = splines)
  sample <- list(rows = rows, treated = scoring$response$y == 1, score = scoring$fit$fitted)
  chance <- ifelse(sample$treated, sample$score, 1 - sample$score)
  sample$weight <- ifelse(sample$treated, mean(sample$treated), mean(!sample$treated)) / chance
  design <- cbind(1, scale(design_matrix(scoring$frame)))
  arms <- Map(
    doubly_robust_mean, list(sample$treated, !sample$treated), list(sample$score, 1 - sample$score),
    group_name(group, levels),
    MoreArgs = list(design = design, y = response$y, binary = !is.null(event))
  )
  add_method("doubly_robust.method", family = family_phrase(spec))
  add_method(c("doubly_robust.method_variance", "propensity.method_balance"))
  for (coding in scoring$coding) report_term(scoring, coding)
  add_text(event_coding(rows, spec), "method")
  named <- list(outcome = outcome, event = event, group = group, levels = levels)
  describe <- model_words(
    list(spec = spec), "doubly_robust",
    contrast = versus_label(group, levels)
  )
  model <- list(spec = spec, rows = rows, response = response)
  doubly_robust_report(arms, model, named, predictors, describe, e_value)
  labels <- group_labels(group, levels)
  words <- model_words(list(spec = spec), "propensity")
  matching <- remedy(say("remedies.matching"), list(method = "ST_PROPENSITY", splines = NULL))
  add_text(role = "check", sentences(
    report_balance(sample, predictors, labels, "weighting", list()),
    report_overlap(sample, labels, "weighting", "ATE", words, matching),
    check_propensity_weights(sample, words, matching)
  ))
  fewest <- min(vapply(arms, `[[`, 0, "information"))
  if (fewest < 10 * (ncol(design) - 1)) {
    add_finding(
      "doubly_robust.small_group_model",
      count = fact("limiting_count", fewest, "count"),
      parameters = fact("parameters", ncol(design) - 1, "count")
    )
  }
  add_text(say("propensity.unmeasured"))
  invisible()
}

#' The `mean` if everyone were in the group that has the rows `own`, each with this `chance`, and
#' each row's `influence` on it. That counts the estimation of both models, or the standard error
#' would be right only where both are.
doubly_robust_mean <- function(own, chance, name, design, y, binary) {
  family <- if (binary) binomial() else gaussian()
  fit <- suppressWarnings(glm.fit(
    design[own, ], y[own],
    family = family, control = list(epsilon = 1e-11, maxit = 50)
  ))
  is_perfect <- fit$deviance < 1e-6 * fit$null.deviance
  if (!has_variation(y[own]) || fit$rank < ncol(design) || is_perfect) {
    refuse("doubly_robust.no_group_model", group = name)
  }
  linear <- drop(design %*% fit$coefficients)
  expected <- family$linkinv(linear)
  slope <- family$mu.eta(linear)
  residual <- own * (y - expected)
  value <- expected + residual / chance
  through <- function(weight, gradient, residual) {
    inverse <- inverse_information(crossprod(design, weight * design))
    drop(design %*% inverse %*% crossprod(design, gradient)) * residual
  }
  influence <- value - mean(value) +
    through(own * slope, (1 - own / chance) * slope, residual) +
    through(chance * (1 - chance), -residual * (1 - chance) / chance, own - chance)
  if (binary && (mean(value) <= 0 || mean(value) >= 1)) refuse("doubly_robust.impossible_risk")
  list(
    mean = mean(value), influence = influence / length(y),
    information = if (binary) min(sum(y[own]), sum(1 - y[own])) else sum(own)
  )
}

doubly_robust_report <- function(arms, model, named, predictors, describe, e_value) {
  means <- vapply(arms, `[[`, 0, "mean")
  influence <- cbind(arms[[1]]$influence, arms[[2]]$influence)
  estimate <- function(value, slopes) wald_estimates(value, sqrt(colSums((influence %*% slopes)^2)))
  binary <- !is.null(named$event)
  each <- estimate(means, diag(2))
  effects <- list(estimate(means[1] - means[2], c(1, -1)))
  if (binary) {
    effects[[2]] <- estimate(log(means[1] / means[2]), c(1, -1) / means)
    each <- interval("risk", means, pmax(each$low, 0), pmin(each$high, 1), "percent", named$levels)
  } else {
    each <- interval("mean", means, each$low, each$high, of = named$levels)
  }
  measures <- if (binary) c("rd", "rr") else "mean_diff"
  cited <- do.call(rbind, Map(function(effect, measure) {
    cite_model_effect(effect, measure, p_name = paste0(measure, "_p"))
  }, effects, measures))
  record <- function(...) {
    add_estimates(
      ...,
      exposure = named$group, outcome = named$outcome, event = named$event, adjustment = predictors
    )
  }
  record(
    if (binary) "risk" else "mean", each$estimate, each$low, each$high,
    level = named$levels, role = "secondary"
  )
  counts <- count_cells(
    data.frame(variable = named$group, level = named$levels, counted = TRUE),
    model$rows, model$response
  )
  labels <- describe(if (binary) "risk" else "mean", group = group_name(named$group, named$levels))
  add_table(
    describe("table"),
    c(
      say("propensity.quantity"), count_heading(model$response), say("causal.estimate"),
      say("common.p")
    ),
    rbind(
      cbind(labels, counts, unsigned(each$cell), ""),
      cbind(vapply(measures, describe, ""), "", unsigned(cited$cell), cited$p_cell)
    ),
    causal_note(model, predictors, describe("note")),
    name = "effects", place = "main"
  )
  e <- if (binary && e_value) report_e_values("rr", cited[2, ], model$response$y, named)
  record(
    measures, cited$cited, cited$cited_low, cited$cited_high, cited$p_cell,
    n = n_analysed(), level = named$levels[1], reference = named$levels[2],
    e_value = c(NA, e$value), e_value_limit = c(NA, e$limit)
  )
}
