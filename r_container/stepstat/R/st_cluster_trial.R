#' A trial that randomised whole clusters to two arms: a mixed model whose t tests count clusters,
#' with a comparison of the clusters' own means beside it.
st_cluster_trial <- function(data, outcome, group, cluster_id, predictors = NULL, event = NULL,
                             levels = NULL) {
  cluster <- cluster_id
  binary <- !is.null(event)
  spec <- model_spec(
    outcome, event,
    subject = cluster, estimation = "REML", link = if (binary) "binomial",
    quadrature = if (binary) 25, estimator = if (binary) "mixed_glm" else "mixed",
    name = say(if (binary) "glmm.name_binomial" else "mixed.name")
  )
  covariates <- setdiff(checked_predictors(predictors, spec), group)
  rows <- analysis_rows(data, c(outcome, cluster, covariates), group, unlist(levels), least = 8)
  rows <- control_first(rows[order(rows[[cluster]], method = "radix"), ], group, levels)
  response <- model_response(rows, spec)
  who <- response$subject <- match(rows[[cluster]], unique(rows[[cluster]]))
  arm <- constant_values(rows, group, who, cluster)
  if (min(table(arm)) < 2) refuse("cluster_trial.too_few", column = noun_of(cluster))
  if (length(arm) == nrow(rows)) refuse("cluster_trial.no_clusters", column = noun_of(cluster))
  refuse_constant_within(response, spec)
  model <- trial_model(rows, spec, group, covariates, response)
  df <- cluster_trial_df(model)
  if (df < 1) refuse("cluster_trial.no_df")
  model$fit <- fit_model(model$frame, spec)
  if (!model$fit$converged) refuse("cluster_trial.no_solution")
  uses(estimator_package(spec))
  rows_behind(nrow(rows))
  add_method(paste0("cluster_trial.", c(if (binary) "method_odds" else "method_means", "method")))
  add_text(event_coding(rows, spec), "method")
  arms <- cluster_trial_arms(model, group, arm)
  effects <- rbind(
    from_model(model, cluster_trial_effect(model, group, covariates, df)),
    cluster_trial_summaries(model, group, arm)
  )
  describe <- model_words(model, "cluster_trial")
  add_table(describe("arms_table"), colnames(arms), arms, name = "arms", place = "main")
  add_table(
    describe("table"),
    c(describe("analysis"), describe("effect"), say("samples.df"), say("common.p")),
    effects,
    say(
      "cluster_trial.note",
      first = group_name(group, levels(arm)[2]), second = group_name(group, levels(arm)[1]),
      adjusted = adjustment_note(covariates)
    ),
    name = "effects", place = "main"
  )
  add_text(role = "check", sentences(
    cluster_trial_correlation(model), if (!binary) check_residual_shape(model)
  ))
  if (min(table(arm)) < 5) add_finding("cluster_trial.few_clusters")
  invisible()
}

#' The clusters, less the coefficients of what is constant within each.
cluster_trial_df <- function(model) {
  who <- model$response$subject
  design <- scale(design_matrix(model$frame))
  within <- sum(svd(within_subjects(design, who), 0, 0)$d > 1e-7)
  max(who) - 1 - (ncol(design) - within)
}

#' Each arm's clusters, people and outcome, as the cells of a table.
cluster_trial_arms <- function(model, group, arm) {
  spec <- model$spec
  codes <- rev(levels(arm))
  y <- split(model$response$y, model$rows[[group]])[codes]
  sizes <- split(tabulate(model$response$subject), arm)[codes]
  cite <- function(name, values, summary, ...) {
    on_rows(lengths(y), fact(key(name, codes), vapply(values, summary, 0), ...))
  }
  n <- cite("n", y, length, "count")
  record <- function(...) {
    add_estimates(
      ..., n = n, exposure = group, level = codes, outcome = spec$outcome, event = spec$event,
      role = "secondary"
    )
  }
  if (is.null(spec$event)) {
    digits <- summary_digits(model$response$y)
    shown <- list(mean = cite("mean", y, mean, digits = digits))
    shown$sd <- cite("sd", y, sd, digits = digits)
    record("mean", shown$mean, sd = shown$sd)
    shown <- say("common.mean_sd", mean = shown$mean, sd = shown$sd)
  } else {
    events <- cite("events", y, sum, "count")
    risk <- cite("risk", y, mean, "percent")
    record("risk", risk, events = events)
    shown <- bracketed(events, risk)
  }
  range <- say(
    "common.range",
    low = cite("smallest_cluster", sizes, min, "count"),
    high = cite("largest_cluster", sizes, max, "count")
  )
  headed(
    c(group_labels(group, codes), cite("clusters", sizes, length, "count"), range, n, shown),
    c(
      say("common.group"), say("cluster_trial.clusters"), say("cluster_trial.sizes"),
      say("common.n"), say(if (is.null(spec$event)) "samples.mean_sd" else "common.events")
    )
  )
}

#' Records a contrast of the arms, and returns its row of the table.
cluster_trial_row <- function(.model, group, label, measure, shown, df, ...) {
  codes <- levels(.model$rows[[group]])
  add_interval(
    measure, shown,
    p = shown$p, exposure = group, level = codes[2], reference = codes[1], n = n_analysed(),
    outcome = .model$spec$outcome, event = .model$spec$event, ...
  )
  c(say(paste0("cluster_trial.", label, "_", measure)), shown$cell, df, shown$p)
}

cluster_trial_effect <- function(model, group, covariates, df) {
  found <- wald_estimates(model$fit$estimates$coef[1], model$fit$estimates$se[1], df)
  if (is.null(model$spec$event)) {
    measure <- "mean_diff"
    digits <- mean_difference_digits(model$response$y, found$low, found$high)
    shown <- cite_arm_diffs(found, digits)
  } else {
    measure <- "or"
    shown <- interval("or", exp(found$coef), exp(found$low), exp(found$high), "ratio")
    shown$p <- fact("p", found$p, "p")
  }
  df <- fact("df", df, "df")
  cluster_trial_row(model, group, "model", measure, shown, df, adjustment = covariates)
}

#' Student's t test of the clusters' means or proportions, and their figure.
cluster_trial_summaries <- function(model, group, arm) {
  spec <- model$spec
  binary <- !is.null(spec$event)
  means <- rev(split(tapply(model$response$y, model$response$subject, mean), arm))
  axis <- say(
    if (binary) "cluster_trial.axis_share" else "cluster_trial.axis_mean",
    outcome = if (binary) outcome_phrase(spec) else noun_with_unit(spec$outcome)
  )
  add_sample_figure(means = TRUE, list(
    values = lapply(means, function(own) as.vector(own) * if (binary) 100 else 1), outcome = axis,
    ticks = group_labels(group, names(means)), axis = heading_of(group)
  ))
  if (!any(vapply(means, really_varies, TRUE))) {
    return(NULL)
  }
  test <- t.test(means[[1]], means[[2]], var.equal = TRUE)
  found <- wald_estimates(-diff(test$estimate), test$stderr, test$parameter)
  digits <- if (!binary) mean_difference_digits(model$response$y, found$low, found$high)
  shown <- interval(
    "cluster_level_diff", found$coef, found$low, found$high, if (binary) "percent" else "number",
    digits = digits
  )
  shown$p <- fact("cluster_level_p", found$p, "p")
  cluster_trial_row(
    model, group, "summary", if (binary) "rd" else "mean_diff", shown,
    fact("cluster_level_df", test$parameter, "df"),
    role = "sensitivity", model = say("cluster_trial.summary_name")
  )
}

#' On the outcome's own scale, which is the one that a later trial's sample size needs.
cluster_trial_correlation <- function(model) {
  if (!is.null(model$spec$event)) {
    uses("lmerTest")
    model$spec <- revised(model$spec, estimator = "mixed", measure = "coef")
    model$fit <- run_estimator(model$frame, model$spec)
  }
  variances <- random_variances(model)
  icc <- variances$subject[1] / (variances$subject[1] + variances$residual)
  sizes <- tabulate(model$response$subject)
  from_model(model, say(
    "cluster_trial.correlation",
    icc = fact("icc", icc, "index"),
    effect = fact("design_effect", 1 + (sum(sizes^2) / sum(sizes) - 1) * icc, "statistic")
  ))
}
