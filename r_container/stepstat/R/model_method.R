# The sentences that say how a regression was specified, and on whom. Those that hold nothing of
# one run stand alone, so that a manuscript says each once.

model_method <- function(name, ...) {
  add_method(paste0("model_methods.", name), ...)
}

#' The caller describes how the variables in `own` entered. `method` is the key of a sentence that
#' takes the place of the estimator's.
report_method <- function(model, screen = NULL, own = NULL, method = NULL) {
  spec <- model$spec
  if (is.null(method)) report_estimator(spec) else add_method(method)
  if (is.null(spec$censored)) add_text(event_coding(model$rows, spec), "method")
  report_design(model)
  for (coding in model$coding[setdiff(names(model$coding), own)]) report_term(model, coding)
  sample_based <- length(spec$quantiles) || any(vapply(spec$per, is.character, TRUE))
  if (sample_based && !is.null(spec$survey)) model_method("unweighted")
  if (sample_based && !is.null(spec$completed)) model_method("observed")
  if (length(spec$interaction)) model_method("interaction")
  if (length(model$coding) > 1 || !is.null(screen)) report_selection(names(model$coding), screen)
  report_structure(model)
}

report_estimator <- function(spec) {
  plain <- is_independent(spec) && !isTRUE(spec$robust) && is.null(spec$completed)
  name <- switch(spec$estimator,
    cox = paste0("cox_", spec$ties),
    linear = if (plain) "linear" else "linear_wald",
    mixed = paste0("mixed_", spec$estimation),
    gee = paste0("gee_", spec$correlation),
    modified_poisson = paste0("modified_poisson_", spec$measure),
    spec$estimator
  )
  model_method(name, link = if (!is.null(spec$link)) say(paste0("gee.link_", spec$link)))
  if (startsWith(spec$estimator, "mixed")) {
    random <- if (is.null(spec$random_slope)) "intercepts" else "slopes"
    model_method(random, column = noun_of(spec$random_slope))
    for (role in names(further_groups(spec))) model_method(role, column = noun_of(spec[[role]]))
    report_quadrature(spec$quadrature)
  }
  if (spec$estimator != "mixed" && !name %in% c("linear", "firth")) model_method("wald")
  if (isTRUE(spec$robust)) model_method("unequal_variances")
  if (!is.null(spec$person_time)) model_method("offset")
}

report_quadrature <- function(points) {
  if (length(points)) model_method(if (points > 1) "quadrature" else "laplace", points = points)
}

#' Follow-up, strata, clusters and a survey.
report_design <- function(model) {
  spec <- model$spec
  if (!is.null(spec$landmark)) model_method("landmark", time = typed_time(spec$landmark, spec))
  if (!is.null(spec$entry)) model_method("entry")
  if (length(spec$exposed_from)) {
    model_method(
      if (is.null(spec$landmark)) "exposed" else "exposed_fixed",
      columns = listing(noun_of(names(spec$exposed_from)))
    )
  }
  if (length(spec$strata) && spec$family == "cox") {
    model_method(
      if (spec$estimator == "fine_gray") "strata_censoring" else "strata",
      columns = listing(noun_of(spec$strata))
    )
  }
  if (!is.null(spec$cluster)) {
    fit <- first_fit(model$fit)
    count <- fact("n_clusters", fit$clusters, "count")
    if (!is.null(fit$jackknife)) fact("jackknife_fits", fit$clusters * fit$jackknife, "count")
    column <- noun_of(spec$cluster)
    if (is.null(spec$subject)) model_method("clusters", column = column, count = count)
    variant <- if (is.null(fit$jackknife)) "plain" else if (fit$jackknife) "jackknife" else "scaled"
    model_method(paste0("cluster_", variant))
  }
  if (!is.null(spec$survey)) {
    add_survey_method(spec$survey)
    design_df(model)
    model_method("survey_df")
  }
}

design_df <- function(model) {
  fact("design_df", first_fit(model$fit)$df, "df")
}

#' One predictor's groups, spline, trend and periods.
report_term <- function(model, coding) {
  spec <- model$spec
  name <- coding$name
  ends <- period_ends(spec, name)
  if (!is.null(spec$per[[name]])) fact(key("per", name), coding$size)
  if (!is.null(coding$cuts)) {
    fact(key("median", paste0(name, "=", coding$levels)), coding$medians)
    of <- paste0(name, "=", head(coding$levels, -1))
    cuts <- listing(fact(key("cut", of), coding$cuts, digits = coding$digits))
    count <- length(coding$levels)
    model_method(
      if (count %in% 2:5) paste0("quantiles_", count) else "quantiles",
      column = noun_of(name), count = count, cuts = with_unit(cuts, name)
    )
  }
  if (coding$kind == "spline") {
    of <- paste0(name, "=", seq_along(coding$knots))
    digits <- exact_digits(coding$knots, most = summary_digits(model$rows[[name]]))
    knots <- listing(fact(key("knot", of), coding$knots, digits = digits))
    model_method("spline", column = noun_of(name), knots = with_unit(knots, name))
  }
  if (name %in% names(model$trends)) {
    by_median <- identical(spec$trend, "median") && !is.null(coding$cuts)
    model_method(if (by_median) "trend_median" else "trend_rank")
    if (length(ends) || name %in% spec$interaction) model_method("trend_overall")
  }
  if (length(ends)) {
    model_method("split", column = noun_of(name), times = listing(typed_time(ends, spec)))
  }
}

#' Counts the strata that carry no information, and those who became exposed.
report_structure <- function(model) {
  spec <- model$spec
  y <- model$response$y
  if (length(spec$strata)) {
    strata <- strata_of(model$rows, spec)
    events <- tapply(y, strata, sum)
    sizes <- tabulate(strata)
    matched <- spec$estimator == "conditional"
    idle <- events == 0 | sizes == 1 | (matched & events == sizes)
    counts <- fact(
      c("n_strata", "n_uninformative_strata", "n_uninformative_rows"),
      c(length(sizes), sum(idle), sum(sizes[idle])), "count"
    )
    kind <- if (matched) "sets" else "strata"
    add_text(role = "rows", sentences(
      say(paste0("terms.", kind), count = counts[1]),
      if (any(idle)) say(paste0("terms.idle_", kind), count = counts[2], rows = counts[3])
    ))
  }
  for (name in names(spec$exposed_from)) {
    exposed <- model$rows[[name]] == 1
    counts <- c(sum(exposed), sum(y[exposed]))
    counts <- fact(key(c("n_exposed", "events_exposed"), name), counts, "count")
    add_text(
      say("terms.exposed", name = noun_of(name), count = counts[1], events = counts[2]), "rows"
    )
  }
  fit <- first_fit(model$fit)
  report_unsupported_terms(model)
  if (isTRUE(fit$short_of_df)) add_finding("terms.few_design_df", df = design_df(model))
  if (isTRUE(fit$clusters < 10)) {
    add_finding("terms.few_clusters", count = fact("n_clusters", fit$clusters, "count"))
  }
}

threshold_fact <- function(threshold) {
  on_rows(NA, fact("threshold", threshold, digits = max(2, significant_digits(threshold, 1))))
}

report_selection <- function(predictors, screen) {
  if (is.null(screen)) {
    return(model_method("unselected"))
  }
  model_method("screened", threshold = threshold_fact(screen$threshold))
  changed <- list(
    forced = setdiff(predictors, screen$passed), removed = setdiff(screen$passed, predictors)
  )
  for (how in names(Filter(length, changed))) {
    model_method(how, columns = listing(noun_of(changed[[how]])))
  }
}
