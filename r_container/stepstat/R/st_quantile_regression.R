# Linear models of percentiles of an outcome. With several, facts start with "q25_" and so on.

quantile_regression_resamples <- 500

st_quantile_regression <- function(data, outcome, predictors, percentiles = 50,
                                   errors = "sandwich", ...) {
  percentiles <- sort(unique(unlist(percentiles)))
  if (length(percentiles) > 5) refuse("quantile_regression.many_percentiles")
  spec <- model_spec(
    outcome, ...,
    estimator = "quantile", name = say("quantile_regression.name")
  )
  rows <- regression_rows(data, spec, predictors, least = 10)
  # Where several solutions fit equally well, the order of the rows would choose among them.
  rows <- rows[do.call(order, unname(rows)), , drop = FALSE]
  uses("quantreg")
  models <- lapply(percentiles, function(percentile) {
    place <- say("quantile_regression.percentile", nth = quantile_regression_nth(percentile))
    is_median <- length(percentiles) == 1 && percentile == 50
    model <- fitted_regression(rows, predictors, revised(
      spec,
      tau = percentile / 100, errors = errors,
      worded_as = if (is_median) "median_coef" else "quantile_coef",
      legend = say(
        paste0("quantile_regression.legend", if (is_median) "_median"),
        outcome = noun_with_unit(outcome),
        place = if (length(percentiles) == 1) place else say("quantile_regression.each")
      )
    ))
    if (!is_median) model$frame$terms$population <- say("quantile_regression.at", place = place)
    revised(model, editable = c(covariate_keys, "per"), place = place)
  })
  call_behind(record_model(models[[1]]))
  report_method(models[[1]], method = "quantile_regression.method")
  add_method(paste0("quantile_regression.method_", errors), count = quantile_regression_resamples)
  prefixes <- if (length(models) > 1) paste0("q", percentiles, "_") else ""
  if (length(models) > 1) {
    quantile_regression_table(with_digits(models), prefixes)
  } else {
    report_estimates(with_crude(models[[1]]))
  }
  middle <- which.min(abs(percentiles - 50))
  report_shapes(models[[middle]], prefixes[middle])
  quantile_regression_checks(models)
  report_checks(models[[middle]], check_information(models[[middle]]))
  invisible()
}

quantile_regression_nth <- function(percentile) {
  last <- if (percentile %% 10 %in% 1:3 && !percentile %in% 11:13) percentile %% 10 else ""
  say(paste0("quantile_regression.nth", last), n = as_typed(percentile))
}

#' For run_estimator(). The simplex is exact, and the interior-point method is quick in large data.
fit_quantile <- function(frame, spec, run) {
  method <- if (nrow(frame$data) > 5000) "fn" else "br"
  unique <- TRUE
  object <- withCallingHandlers(
    run(quantreg::rq(the_formula, .(spec$tau), the_rows, method = .(method))),
    warning = function(each) unique <<- unique && !grepl("nonunique", conditionMessage(each))
  )
  y <- eval(frame$base$left, frame$data)
  on_line <- abs(object$residuals) < 1e-7 * sd(y)
  if (all(on_line)) refuse("models.perfect_fit")
  # nolint start: object_usage_linter. run() names its last result `fit`.
  vcov <- tryCatch(
    if (spec$errors == "bootstrap") {
      run(summary(fit, se = "boot", R = .(quantile_regression_resamples), covariance = TRUE))$cov
    } else {
      run(summary(fit, se = "nid", covariance = TRUE))$cov
    },
    error = function(error) NA
  )
  # nolint end
  # Where ties leave no spread around the percentile, the errors come out as rounding error.
  least <- 1e-5 * mean(abs(y - median(y))) / (frame$terms$span * frame$terms$multiplier)
  if (!all(is.finite(vcov)) || any(diag(vcov)[-1] < least^2)) {
    refuse("quantile_regression.no_errors", column = noun_of(spec$outcome))
  }
  list(
    object = object, coef = coef(object), vcov = vcov, df = length(y) - length(coef(object)),
    unique = unique, tied = (sum(on_line) - length(coef(object))) / length(y)
  )
}

#' One column of estimates for each percentile.
quantile_regression_table <- function(models, prefixes) {
  first <- models[[1]]
  terms <- first$frame$terms
  # The columns name the percentiles.
  terms$population <- NA
  layout <- model_layout(terms)
  lines <- Map(function(model, prefix) {
    cite_model(revised(model, about = list(population = model$frame$terms$population[1])), prefix)
  }, models, prefixes)
  filled <- lapply(lines, fill_layout, layout = layout)
  places <- vapply(models, `[[`, "", "place")
  heading <- measure_heading("coef")
  headings <- say("sensitivity.heading", model = places, measure = heading)
  columns <- do.call(cbind, c(list(label_column(layout)), Map(estimate_columns, filled, headings)))
  notes <- c(
    model_note(first, if (length(first$coding) > 1) say("models.note_mutual")),
    say("quantile_regression.not_compared"), estimate_notes(do.call(rbind, filled), first$spec)
  )
  describe <- model_words(first, "quantile_regression")
  add_table(
    describe("table"), colnames(columns), columns, notes, !is.na(layout$level), "estimates", "main"
  )
  straight <- terms[terms$kind != "spline", ]
  if (nrow(straight)) {
    model_forest(stacked_models(lines, straight, places), "coef", heading, describe("table"), notes)
  }
}

quantile_regression_checks <- function(models) {
  where <- function(test) listing(vapply(Filter(test, models), `[[`, "", "place"))
  found <- c(
    sparse_tail = where(function(model) {
      min(model$spec$tau, 1 - model$spec$tau) * nrow(model$rows) < 5 * length(model$fit$coef)
    }),
    tied_outcome = where(function(model) model$fit$tied > 0.05),
    not_unique = where(function(model) !model$fit$unique)
  )
  resample <- if (models[[1]]$spec$errors != "bootstrap") {
    remedy(say("quantile_regression.use_bootstrap"), list(errors = "bootstrap"))
  }
  for (name in names(found)[nzchar(found)]) {
    add_finding(
      paste0("quantile_regression.", name),
      places = found[[name]], .remedies = list(if (name != "not_unique") resample)
    )
  }
}
