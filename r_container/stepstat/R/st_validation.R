# Validation of a prediction model: by resampling its development, or in patients it has not seen.

#' The model is developed from `predictors` with the keys in `...`, or was `developed` by an earlier
#' step, or is a given `model`. `external` holds the rows of the table that `validate` names.
st_validation <- function(data, outcome, event, time = NULL, predictors = NULL, model = NULL,
                          validate = NULL, external = NULL, survival_at = NULL, thresholds = NULL,
                          time_unit = NULL, recalibrate = NULL, developed = NULL, ...) {
  plan <- list(
    outcome = outcome, event = event, time = time, time_unit = time_unit, validate = validate,
    stated = sort(unique(survival_at)), thresholds = thresholds, recalibrate = recalibrate,
    is_described = !is.null(developed)
  )
  develop_on <- function(rows) {
    if (!is.null(developed)) {
      return(developed)
    }
    recipe <- development(
      rows, outcome, event, time, predictors, ...,
      survival_at = plan$stated, time_unit = time_unit
    )
    development_method(recipe)
    list(model = final_development(recipe)$model, recipe = recipe)
  }
  uses(if (is.null(time)) "pROC" else "survival")
  invisible(if (!is.null(model)) {
    validation_of_given(data, external, model, plan)
  } else if (length(c(validate$column, validate$split, validate$table))) {
    validation_apart(data, external, develop_on, plan, is_own = is.null(developed))
  } else {
    validation_internal(data, develop_on, plan, is_own = is.null(developed))
  })
}

#' `is_own` is FALSE where an earlier step developed the model, and has described and saved it.
validation_internal <- function(data, develop_on, plan, is_own) {
  if (!is.null(plan$recalibrate)) refuse("validation.nothing_to_recalibrate")
  made <- develop_on(data)
  recipe <- made$recipe
  if (is_own) {
    add_model(made$model)
  } else {
    complete <- if (is.null(recipe$imputations)) recipe$predictors
    analysis_rows(data, c(plan$outcome, plan$time, complete))
  }
  rows_behind(length(recipe$y))
  validate <- plan$validate
  left_out <- if (!is.null(validate$by)) {
    list(name = validate$by, values = validation_levels(data, recipe$rows, validate$by))
  }
  if (any(validate$by %in% recipe$predictors)) {
    refuse("validation.by_predictor", column = noun_of(validate$by))
  }
  at <- validation_horizons(recipe$y, recipe$time, made$model, plan)
  scheme <- resampling_scheme(
    recipe, validate$bootstrap, validate$folds, validate$repeats, left_out$values
  )
  report_resampled(
    recipe, made$model, scheme, at, validation_naming(made$model, recipe$time, at, plan),
    plan$thresholds,
    left_out = left_out
  )
  made
}

#' The column `name` of `data`, for the `rows` that are analysed.
validation_levels <- function(data, rows, name) {
  values <- factor(data[match(rownames(rows), rownames(data)), name])
  if (anyNA(values) || !nlevels(values) %in% 2:50) {
    refuse(
      "validation.by_levels",
      column = noun_of(name), count = nlevels(values), missing = sum(is.na(values))
    )
  }
  values
}

validation_apart <- function(data, external, develop_on, plan, is_own) {
  held <- held_out(data, plan$validate, plan$outcome)
  counts <- c(nrow(external) %||% sum(held %in% TRUE), sum(held %in% FALSE))
  if (any(counts == 0)) {
    refuse("validation.empty_part", validation = counts[1], development = counts[2])
  }
  made <- validation_aside(develop_on(data[held %in% FALSE, , drop = FALSE]))
  seen <- rownames(data)[held %in% TRUE] %in% rownames(made$recipe$rows)
  stopifnot("the model was developed on rows that are held out" = !any(seen))
  validation_sample("development", made$recipe$y, plan, analysis$population)
  validation_in(data, external, made$model, plan, made$recipe)
  if (is_own && is.null(plan$recalibrate)) add_model(made$model)
  if (!is.null(plan$validate$split)) {
    bootstrap <- remedy(say("validation.use_bootstrap"), list(validate = NULL, recalibrate = NULL))
    add_finding("validation.random_split", .remedies = list(bootstrap))
  }
  made
}

#' Runs `code` on the development rows. The step's n and exclusions are those of the validation
#' rows, so these facts are named apart.
validation_aside <- function(code) {
  collected$prefix <- "development_"
  force(code)
  collected$prefix <- collected$exclusions <- collected$behind <- NULL
  code
}

#' Says who was in one `part`, in place of analysis_rows()'s sentences, which suit one sample.
validation_sample <- function(part, y, plan, population = NULL) {
  sizes <- fact(paste0(c("n_", "events_"), part), c(length(y), sum(y)), "count")
  roles <- vapply(collected$blocks, function(block) block$role %||% "", "")
  collected$blocks[roles == "rows"] <- NULL
  collected$samples <- sentences(
    collected$samples, describe_population(population, "people"),
    say(
      paste0("validation.sample_", part),
      used = sizes[1], events = sizes[2], event = listing(event_name(plan$outcome, plan$event))
    ),
    unlist(collected$excluded)
  )
  collected$excluded <- NULL
  add_text(collected$samples, role = "rows")
}

validation_of_given <- function(data, external, model, plan) {
  if (length(unlist(plan$validate[c("bootstrap", "folds", "repeats", "split")]))) {
    refuse("validation.not_developed_here")
  }
  if ((model$family == "cox") == is.null(plan$time)) refuse("validation.wrong_family")
  add_method("validation.method_given")
  validation_in(data, external, model, plan)
  add_text(say("validation.new_patients"), role = "check")
  list(model = model)
}

#' Applies `model` unchanged to the validation rows. `recipe` is NULL unless it was developed here.
validation_in <- function(data, external, model, plan, recipe = NULL) {
  rows <- validation_rows(data, external, model, plan, recipe)
  y <- as.numeric(reference_standard(rows, plan$outcome, plan$event, least = 2))
  if (!is.null(recipe)) validation_sample("validation", y, plan)
  time <- if (!is.null(plan$time)) rows[[plan$time]]
  if (!is.null(time)) {
    check_follow_up(data.frame(time, status = y == 1), plan$time, plan$event)
    check_censoring(rows, plan$outcome, plan$event)
  }
  refuse_infinite(rows, model_predictors(model))
  gives_risks <- length(model[[if (is.null(time)) "intercept" else "baseline"]]) > 0
  at <- if (gives_risks) validation_horizons(y, time, model, plan)
  frames <- validation_frames(rows, y, time, model, recipe)
  predicted <- lapply(frames, predictions, fitted = model, at = at)
  # A model's own rows give a slope of exactly one.
  line <- calibration_line(y, time, predicted[[1]]$lp, NULL, gives_risks)$estimate
  if (is.null(recipe) && isTRUE(max(abs(line - c(1, 0)[seq_along(line)])) < 1e-6)) {
    refuse("validation.own_rows")
  }
  words <- validation_naming(model, time, at, plan)
  update <- remedy(say("validation.use_recalibration"), list(recalibrate = "slope"))
  found <- report_predictions(
    y, time, predicted, at, words, paste0("validation.result_external", words$known),
    plan$thresholds,
    remedies = if (is.null(plan$recalibrate)) list(update)
  )
  if (!gives_risks) add_text(say("validation.ranks_only"), role = "check")
  if (!is.null(name <- plan$validate$by)) {
    report_by_level(y, time, predicted, at, words, name, validation_levels(rows, rows, name))
  }
  if (!is.null(plan$recalibrate)) {
    slope <- if (plan$recalibrate == "slope") found[["slope"]] else 1
    validation_recalibrate(model, y, time, predicted, slope, at %||% plan$stated, plan)
  }
}

#' Selects the validation rows, and says how.
validation_rows <- function(data, external, model, plan, recipe) {
  validate <- plan$validate
  available <- nrow(external %||% data)
  population <- analysis$population
  on.exit(analysis$population <- population)
  if (!is.null(external)) {
    # A filter is of the main table.
    analysis$population <- NULL
    add_method("validation.method_table", table = validate$table)
    if (!is.null(validate$where)) add_method("validation.method_among", condition = validate$where)
    data <- external
  } else if (length(c(validate$column, validate$split))) {
    held <- held_out(data, validate, plan$outcome)
    way <- if (is.null(recipe)) "among" else if (is.null(validate$split)) "where" else "split"
    add_method(
      paste0("validation.method_", way),
      condition = validate$where,
      share = if (way == "split") given_percentage("share_held_out", validate$split)
    )
    reason <- say(if (is.null(recipe)) "validation.not_selected" else "validation.for_development")
    if (!all(held, na.rm = TRUE)) exclude("n_not_validated", sum(!held, na.rm = TRUE), reason)
    if (!is.null(recipe)) collected$excluded <- NULL
    if (anyNA(held)) exclude("n_unknown_part", sum(is.na(held)), say("validation.unknown_part"))
    data <- data[held %in% TRUE, , drop = FALSE]
  }
  needed <- model_predictors(model)
  gappy <- if (!is.null(recipe$imputations)) needed
  rows <- analysis_rows(
    data, c(plan$outcome, plan$time, validate$by, setdiff(needed, gappy)),
    least = 10, also = gappy, available = available
  )
  rows_behind(nrow(rows))
  rows
}

#' Where development imputed, so does validation, from its own rows alone.
validation_frames <- function(rows, y, time, model, recipe) {
  needed <- model_predictors(model)
  if (!anyNA(rows[needed])) {
    return(list(rows))
  }
  uses("mice")
  count <- fact("n_imputed", sum(!complete.cases(rows[needed])), "count")
  add_method("validation.method_imputed", count = count)
  completed_rows(revised(
    recipe,
    rows = rows, y = y, time = time, predictors = needed, completed = NULL, latest = new.env()
  ))
}

#' Saves the model with its coefficients times `slope`, and its level fitted to these rows.
validation_recalibrate <- function(model, y, time, predicted, slope, at, plan) {
  if (!isTRUE(slope > 0)) refuse("validation.cannot_recalibrate")
  scores <- lapply(predicted, function(each) slope * each$lp)
  model$terms <- lapply(model$terms, function(term) {
    scaled <- intersect(c("coefficient", "coefficients", "levels"), names(term))
    replace(term, scaled, rapply(term[scaled], function(value) slope * value, how = "replace"))
  })
  level <- slope * (model[["intercept"]] %||% 0)
  shown <- fact("recalibration_slope", slope, "index")
  add_method(paste0("validation.method_recalibrate_", plan$recalibrate))
  if (is.null(time)) {
    shift <- mean(vapply(scores, function(score) logistic_shift(y, score)[1], 0))
    model$intercept <- level + shift
    shift <- fact("recalibration_intercept", shift, "index")
    said <- say("validation.recalibrated_logistic", slope = shown, shift = shift)
  } else {
    if (!length(at)) refuse("development.no_horizon")
    at <- validation_horizons(y, time, model, revised(plan, stated = at))
    times <- sort(unique(c(at, unlist(model$baseline$time))))
    times <- times[times <= max(time)]
    # Far from zero, survival would round to 0 or 1.
    centre <- if (abs(mean(scores[[1]])) > 4) round(mean(scores[[1]])) else 0
    sample <- list(y = y, time = time, ties = "efron")
    hazards <- lapply(scores, function(score) cox_baseline(score - centre, sample, times))
    survival <- exp(-Reduce(`+`, hazards) / length(hazards))
    model$intercept <- if (level != centre) level - centre
    model$baseline <- list(time = times, survival = survival)
    model$time_unit <- follow_up_unit(plan$time, plan$time_unit)
    values <- fact(horizon_key("recalibrated_baseline", at), survival[match(at, times)], digits = 4)
    when <- vapply(at, stated_time, "", time_words(time, plan$time, plan$time_unit, at))
    said <- say(
      "validation.recalibrated_cox",
      slope = shown, centre = fact("recalibration_centre", centre, "count"),
      baseline = clauses(say("validation.baseline_at", value = values, when = when))
    )
  }
  add_text(said, role = "result")
  # A run saves its first model, which in a flow is an earlier step's.
  note <- if (plan$is_described) "apart" else "note"
  add_text(say(paste0("validation.recalibrated_", note)), role = "check")
  add_model(model)
}
