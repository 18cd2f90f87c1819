# Developing a prediction model. A recipe holds the rows and every choice, so that a resample can
# repeat the whole of the imputation, selection, tuning and shrinkage.

#' Selects and checks the rows. `survival_at` are times that the baseline must hold exactly. The
#' columns in `also` come along, and must be complete. `least` is the fewest events to accept.
development <- function(data, outcome, event, time = NULL, predictors, selection = "none",
                        force = NULL, splines = NULL, shrinkage = FALSE, imputations = NULL,
                        lambda = NULL, ties = "efron", lambda_rule = "minimum", p_stay = NULL,
                        alpha = NULL, survival_at = NULL, time_unit = NULL, also = NULL,
                        least = 10, available = nrow(data)) {
  spec <- model_spec(
    outcome, event, time,
    splines = splines, time_unit = time_unit, ties = ties %||% "efron"
  )
  predictors <- all_predictors(c(predictors, force), spec)
  check_recorded_after(data, predictors, spec)
  gappy <- if (!is.null(imputations)) predictors
  rows <- analysis_rows(
    data, c(spec$columns, also, setdiff(predictors, gappy)),
    least = 10, also = gappy, available = available
  )
  rows_behind(nrow(rows))
  selection <- selection %||% "none"
  recipe <- list(
    family = spec$family, about = list(outcome = outcome, event = event), spec = spec,
    predictors = predictors, selection = selection, force = force, shrinkage = isTRUE(shrinkage),
    imputations = imputations, lambda = lambda, lambda_rule = lambda_rule %||% "minimum",
    p_stay = p_stay, horizons = survival_at, least = least,
    alpha = alpha %||% switch(selection, lasso = 1, ridge = 0, elastic_net = 0.5)
  )
  recipe <- recipe_of(recipe, rows)
  warn_of_development(recipe)
  recipe
}

#' The recipe for some of its rows alone, with their own levels and knots. For a model that is
#' then judged on the others, where a level that it has not seen must be refused.
recipe_on <- function(recipe, at) {
  recipe_of(recipe, droplevels(recipe$rows[at, , drop = FALSE]))
}

recipe_of <- function(recipe, rows) {
  spec <- recipe$spec
  response <- model_response(rows, spec)
  refuse_infinite(rows, recipe$predictors)
  refuse_constant(rows, recipe$predictors, spec)
  recipe <- revised(
    recipe,
    rows = rows, y = response$y, time = response[["time"]],
    coding = model_coding(rows, recipe$predictors, spec), latest = new.env(),
    fold_order = with_analysis_seed(sample(nrow(rows))), design = NULL, completed = NULL
  )
  recipe$terms <- coding_terms(recipe$coding)
  refuse_development(recipe)
  recipe$completed <- completed_rows(recipe)
  if (is.null(recipe$alpha)) {
    first <- recipe$completed[[1]]
    refuse_aliased(model_frame(first, recipe$coding, model_base(first, response, spec), spec), spec)
  }
  design <- scale(candidate_columns(recipe$coding, recipe$completed[[1]]))
  spread <- attr(design, "scaled:scale")
  recipe$centre <- attr(design, "scaled:center")
  recipe$spread <- replace(spread, !spread > 0, 1)
  recipe$design <- standard_design(recipe, recipe$completed[[1]])
  recipe$blank <- lapply(unname(recipe$coding), blank_term, rows)
  if (spec$family == "cox") recipe$grid <- baseline_times(recipe)
  recipe
}

#' The same draws in every tool, so that each develops the same model. The caller's are untouched.
with_analysis_seed <- function(code) {
  home <- globalenv()
  before <- home$.Random.seed
  on.exit(home$.Random.seed <- before) # nolint: object_name_linter.
  set.seed(analysis$seed)
  code
}

is_imputed <- function(recipe) {
  anyNA(recipe$rows[recipe$predictors])
}

#' The rows `at`, once for each imputed data set. They are imputed from those rows alone.
completed_rows <- function(recipe, at = seq_len(nrow(recipe$rows))) {
  is_whole <- identical(as.integer(at), seq_len(nrow(recipe$rows)))
  if (is_whole && !is.null(recipe$completed)) {
    return(recipe$completed)
  }
  rows <- list2DF(lapply(recipe$rows, `[`, at))
  columns <- rows[recipe$predictors]
  if (!anyNA(columns)) {
    return(list(rows))
  }
  # A resample is asked for twice in a row: to develop the model, and to judge it.
  latest <- recipe$latest
  if (!identical(latest$at, at)) {
    response <- list(y = recipe$y[at], time = recipe$time[at])
    if (recipe$family == "cox") response$survival <- survival::Surv(response$time, response$y)
    latest$sets <- imputed_rows(recipe, rows, known_outcome(rows, response, recipe$spec), is_whole)
    latest$at <- at
  }
  latest$sets
}

imputed_rows <- function(recipe, rows, known, warn) {
  columns <- rows[recipe$predictors]
  plan <- imputation_plan(columns, complete.cases(columns))
  plan <- revised(plan, sets = recipe$imputations, iterations = min(plan$iterations, 5))
  sets <- with_analysis_seed(impute_columns(columns, known, plan, warn))
  lapply(sets, function(set) replace(rows, names(set), set))
}

#' All the rows, for predicting those that a fold leaves out. Imputed with the outcome, they would
#' take on the chance associations that the model learns from the other rows.
blind_rows <- function(recipe) {
  if (!is_imputed(recipe)) {
    return(list(recipe$rows))
  }
  # mice needs a second column, even for a lone predictor.
  imputed_rows(recipe, recipe$rows, data.frame(noise = recipe$fold_order), warn = FALSE)
}

#' One column for each of the recipe's `terms`, on its own scale.
candidate_columns <- function(coding, rows) {
  do.call(cbind, lapply(unname(coding), function(each) {
    values <- rows[[each$name]]
    switch(each$kind,
      category = 1 * outer(as.character(values), each$levels[-1], `==`),
      spline = restricted_cubic(values, each$knots),
      number = values
    )
  }))
}

standard_design <- function(recipe, rows) {
  t((t(candidate_columns(recipe$coding, rows)) - recipe$centre) / recipe$spread)
}

#' The rows `at` as the fitters take them, with a standardised design for each completed data set.
development_sample <- function(recipe, at) {
  designs <- if (is_imputed(recipe)) {
    lapply(completed_rows(recipe, at), standard_design, recipe = recipe)
  } else {
    list(recipe$design[at, , drop = FALSE])
  }
  list(designs = designs, y = recipe$y[at], time = recipe$time[at], ties = recipe$spec$ties)
}

#' A saved model from the rows `at`, or NULL where none can be fitted. It has no terms where none
#' was selected. A level that those rows lack gets no effect of its own.
develop <- function(recipe, at = seq_len(nrow(recipe$rows))) {
  development_fit(recipe, at)$model
}

#' The `model` with how it came about: each term's `coef`, a plain fit's `vcov`, the `shrinkage`,
#' or a penalty's `lambda` and `tuning`.
development_fit <- function(recipe, at = seq_len(nrow(recipe$rows))) {
  sample <- or_refusal(development_sample(recipe, at))
  if (is_refusal(sample) || limiting_events(sample$y, recipe$family) < 1) {
    return(NULL)
  }
  fit <- if (is.null(recipe$alpha)) {
    likelihood_model(sample, recipe)
  } else {
    penalised_model(sample, recipe, at)
  }
  if (is.null(fit)) {
    return(NULL)
  }
  scores <- lapply(sample$designs, function(design) drop(design %*% fit$coef))
  fit$coef <- fit$coef / recipe$spread
  if (!is.null(fit$vcov)) fit$vcov <- fit$vcov / tcrossprod(recipe$spread)
  centre <- sum(fit$coef * recipe$centre)
  level <- if (recipe$family == "cox") {
    saved_baseline(sample, scores, centre, recipe)
  } else {
    list(intercept = fit$intercept - centre)
  }
  positions <- term_positions(recipe$terms)
  kept <- vapply(positions, function(own) any(fit$coef[own] != 0), TRUE)
  coefs <- lapply(positions[kept], function(own) fit$coef[own])
  terms <- Map(filled_term, recipe$blank[kept], coefs)
  fit$model <- c(list(family = recipe$family), level, recipe$about, list(terms = terms))
  fit
}

#' development_fit() on all the rows, or a refusal.
final_development <- function(recipe) {
  development_fit(recipe) %||% refuse("development.no_model")
}

#' The range is rounded outwards, so that it is no patient's value.
blank_term <- function(coding, rows) {
  if (coding$kind == "category") {
    return(list(name = coding$name, levels = coding$levels))
  }
  ends <- range(rows[[coding$name]], na.rm = TRUE)
  Filter(length, list(
    name = coding$name, unit = unit_of(coding$name), knots = coding$knots,
    range = range(pretty(ends, 20))
  ))
}

filled_term <- function(term, coef) {
  coef <- unname(coef)
  if (!is.null(term$levels)) {
    term$levels <- as.list(setNames(c(0, coef), term$levels))
  } else {
    term[[if (is.null(term$knots)) "coefficient" else "coefficients"]] <- coef
  }
  term
}

#' Round times, whole months and years, and the stated horizons: never the patients' own times.
baseline_times <- function(recipe) {
  last <- max(recipe$time)
  unit <- follow_up_unit(recipe$spec$time, recipe$spec$time_unit) %||% "days"
  calendar <- switch(unit,
    days = c(30, 90, 180, outer(1:30, c(365, 365.25)), round(1:30 * 365.25)),
    weeks = 26 * 1:60,
    months = 6 * 1:60
  )
  times <- c(signif(pretty(c(0, last), 150), 10), calendar)
  sort(unique(c(times[times > 0 & times <= last], recipe$horizons)))
}

#' `scores` are centred, and `centre` is what that took from the linear predictor. Far from 0, as
#' with a calendar year, survival at 0 would round to 0 or 1, so there the centre is kept.
saved_baseline <- function(sample, scores, centre, recipe) {
  hazards <- lapply(scores, cox_baseline, sample = sample, at = recipe$grid)
  kept <- if (abs(centre) > 4) round(centre) else 0
  hazard <- Reduce(`+`, hazards) / length(hazards) * exp(kept - centre)
  Filter(length, list(
    intercept = if (kept != 0) -kept, baseline = list(time = recipe$grid, survival = exp(-hazard)),
    time = recipe$spec$time, time_unit = follow_up_unit(recipe$spec$time, recipe$spec$time_unit)
  ))
}

#' Adds the sentences of the Methods.
development_method <- function(recipe) {
  uses(if (recipe$family == "cox") "survival", if (!is.null(recipe$alpha)) "glmnet")
  add_method(
    paste0("development.method_", recipe$family),
    event = outcome_phrase(recipe$spec), columns = listing(noun_of(recipe$predictors)),
    ties = capitalised(recipe$spec$ties)
  )
  for (each in Filter(function(each) each$kind == "spline", recipe$coding)) {
    names <- key(paste0("knot", seq_along(each$knots)), each$name)
    knots <- fact(names, each$knots, digits = exact_digits(each$knots))
    add_method("development.method_spline", column = noun_of(each$name), knots = listing(knots))
  }
  if (is_imputed(recipe)) imputed_development_method(recipe)
  selection_method(recipe)
  if (recipe$shrinkage && is.null(recipe$alpha)) add_method("development.method_shrinkage")
}

imputed_development_method <- function(recipe) {
  uses("mice")
  columns <- recipe$rows[recipe$predictors]
  is_large <- imputation_plan(columns, complete.cases(columns))$large
  add_method(if (is_large) "imputation.method_large" else "imputation.method")
  add_method(
    if (recipe$family == "cox") "imputation.included_cox" else "imputation.included",
    sets = fact("imputations", recipe$imputations, "count"),
    columns = listing(noun_of(recipe$predictors))
  )
  add_method(
    if (is.null(recipe$alpha)) "development.method_pooled" else "development.method_stacked",
    count = fact("n_imputed", sum(!complete.cases(columns)), "count")
  )
}

selection_method <- function(recipe) {
  if (recipe$selection == "none") {
    return(add_method("development.method_prespecified"))
  }
  typed <- function(name) fact(name, recipe[[name]], digits = exact_digits(recipe[[name]], 10))
  if (recipe$selection == "backward") {
    test <- say(if (is_imputed(recipe)) "development.pooled_wald" else "development.likelihood")
    if (is.null(recipe[["p_stay"]])) {
      add_method("development.method_aic", test = test)
    } else {
      add_method("development.method_p", test = test, p = typed("p_stay"))
    }
  } else {
    add_method(paste0("development.method_", penalty_name(recipe)), alpha = typed("alpha"))
    if (is.null(recipe[["lambda"]])) {
      add_method(paste0("development.method_", recipe$lambda_rule))
    } else {
      add_method("development.method_fixed", lambda = typed("lambda"))
    }
  }
  if (length(recipe$force)) {
    add_method(
      if (is.null(recipe$alpha)) "development.method_forced" else "development.method_unpenalised",
      columns = listing(noun_of(recipe$force))
    )
  }
}

penalty_name <- function(recipe) {
  if (recipe$alpha == 1) "lasso" else if (recipe$alpha == 0) "ridge" else "elastic_net"
}
