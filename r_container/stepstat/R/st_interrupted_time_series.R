# Segmented regression of one series, with a change in level and in slope at a known period.

st_interrupted_time_series <- function(data, outcome, period, first_period, person_time = NULL,
                                       distribution = NULL, season = NULL, lag = NULL) {
  counted <- identical(distribution, "poisson") || !is.null(person_time)
  spec <- model_spec(outcome, person_time = person_time, measure = if (counted) "irr")
  rows <- analysis_rows(data, c(spec$columns, period), least = 10, unit = "rows")
  rows_behind(nrow(rows))
  if (anyDuplicated(rows[[period]])) {
    refuse("interrupted_time_series.repeated_periods", column = noun_of(period))
  }
  rows <- rows[order(period_times(rows, period, first_period)), ]
  response <- model_response(rows, spec)
  series <- its_series(period_times(rows, period, first_period), season, period, lag)
  model <- its_fit(series, response, counted, lag)
  add_method("interrupted_time_series.method")
  add_method(paste0("interrupted_time_series.method_", model$variant))
  if (!is.null(lag)) {
    add_method("interrupted_time_series.method_lag", lag = fact("lag", lag, "count"))
  }
  if (!is.null(person_time)) model_method("offset")
  if (!is.null(season)) {
    add_method(
      "interrupted_time_series.method_season",
      season = fact("season", season, "count"),
      count = fact("seasonal_terms", ncol(series) - 3, "count")
    )
  }
  sizes <- c(sum(series$after == 0), sum(series$after))
  cited <- fact(c("n_before", "n_after"), sizes, "count")
  describe <- model_words(
    list(spec = revised(spec, exposure = period)), "interrupted_time_series",
    start = level_label(period, first_period), before = cited[1], after = cited[2]
  )
  from_call(model$object, its_report(model, series, spec, counted, describe))
  its_figure(model, series, response, rows, period, spec, describe)
  add_text(its_autocorrelation(model, series, lag, describe), "check")
  if (min(sizes) < 12) add_finding("interrupted_time_series.short_series")
  add_text(describe("untestable"))
  invisible()
}

#' The model's terms. `time` counts periods, from zero at the first one after the intervention.
its_series <- function(times, season, period, lag) {
  time <- times / min(diff(times))
  # A code such as 202012 leaps to 202101, which would pass for a long gap.
  if (any(abs(time - round(time)) > 0.1) || length(time) < 0.8 * (diff(range(time)) + 1)) {
    refuse("interrupted_time_series.uneven_periods", column = noun_of(period))
  }
  time <- round(time)
  if (min(sum(time < 0), sum(time >= 0)) < 4) refuse("interrupted_time_series.few_periods")
  if (isTRUE(lag > 0) && (any(diff(time) > 1) || lag > length(time) / 3)) {
    refuse(
      "interrupted_time_series.no_lag", .remedies = list(its_edit("no_newey_west", lag = NULL))
    )
  }
  series <- data.frame(time, after = as.numeric(time >= 0), time_after = pmax(time, 0))
  if (!is.null(season)) {
    if (length(time) < max(2 * season, 16)) {
      refuse(
        "interrupted_time_series.few_cycles", .remedies = list(its_edit("no_season", season = NULL))
      )
    }
    angle <- 2 * pi * time / season
    waves <- data.frame(
      cos1 = cos(angle), sin1 = sin(angle), cos2 = cos(2 * angle), sin2 = sin(2 * angle)
    )
    series <- cbind(series, waves[seq_len(min(4, season - 1))])
  }
  series
}

its_edit <- function(.label, ...) {
  remedy(say(paste0("interrupted_time_series.", .label)), list(...))
}

its_fit <- function(series, response, counted, lag) {
  terms <- c(names(series), if (counted) "offset(log(population))")
  formula <- str2lang(paste("y ~", paste(terms, collapse = " + ")))
  rows <- cbind(series, y = response$y, population = response$person_time %||% 1)
  if (counted && any(tapply(rows$y > 0, rows$after, sum) < 3)) {
    refuse("interrupted_time_series.no_fit")
  }
  attempt <- function(code) {
    fit <- value_or_na(code)
    if (!is.list(fit)) refuse("interrupted_time_series.no_fit")
    fit
  }
  fit <- attempt(if (counted) {
    called(glm(.(formula), quasipoisson, rows, epsilon = 1e-11))
  } else {
    called(lm(.(formula), rows))
  })
  total <- if (counted) 1 else sum((rows$y - mean(rows$y))^2)
  if (anyNA(coef(fit)) || deviance(fit) < 1e-10 * total) refuse("models.perfect_fit")
  model <- list(df = fit$df.residual, variant = if (counted) "poisson" else "least_squares")
  if (!counted && is.null(lag)) {
    uses("nlme")
    fit <- attempt(called(nlme::gls(.(formula), rows, nlme::corAR1(form = ~time))))
    model$variant <- "autoregressive"
    model$rho <- unname(coef(fit$modelStruct$corStruct, unconstrained = FALSE))
  }
  if (!is.null(lag)) uses("sandwich")
  c(model, list(
    object = fit, coef = unname(coef(fit)), link = if (counted) exp else identity,
    vcov = if (is.null(lag)) {
      vcov(fit)
    } else {
      sandwich::NeweyWest(fit, lag = lag, prewhite = FALSE, adjust = TRUE)
    },
    residuals = c(residuals(fit, type = if (is.null(model$rho)) "pearson" else "normalized"))
  ))
}

its_report <- function(model, series, spec, counted, describe) {
  weights <- rbind(
    level_change = c(0, 1, 0), slope_change = c(0, 0, 1), slope_before = c(1, 0, 0),
    slope_after = c(1, 0, 1), last_difference = c(0, 1, max(series$time))
  )
  names <- rownames(weights)
  weights <- unname(weights %*% diag(length(model$coef))[2:4, ])
  estimates <- wald_estimates(
    drop(weights %*% model$coef), standard_errors(weights, model$vcov), model$df
  )
  shown <- with_p_values(
    column_interval(names, estimates, counted, NULL), paste0(names, "_p"), estimates$p
  )
  labels <- vapply(names, describe, "")
  add_contrasts(list(spec = spec), names, shown, labels, role = c("main", "main", "secondary"))
  kind <- if (counted) "ratio" else "difference"
  add_text(role = "result", describe(
    paste0("result_", kind),
    outcome_unit = noun_with_unit(spec$outcome), level = shown$phrase[1], slope = shown$phrase[2]
  ))
  add_table(
    describe("table"), c(say("causal.effect"), describe(paste0("heading_", kind)), say("common.p")),
    cbind(labels, shown$cell, shown$p_cell), describe("note"),
    name = "changes", place = "main"
  )
}

its_figure <- function(model, series, response, rows, period, spec, describe) {
  size <- if (is.null(spec$person_time)) 1 else response$person_time
  per <- if (is.null(spec$person_time)) 1 else 10^max(0, ceiling(-log10(mean(response$y / size))))
  line <- function(terms, piece) {
    y <- per * model$link(drop(cbind(1, as.matrix(terms)) %*% model$coef))
    data.frame(at = terms$time, y, of = 1, piece)
  }
  expected <- replace(series[series$after == 1, ], c("after", "time_after"), 0)
  data <- list(
    points = data.frame(at = series$time, y = per * response$y / size, of = 1),
    lines = rbind(line(series, series$after + 1), line(expected, 0)), edge = -0.5,
    ticks = period_ticks(rows, period, series$time), x_title = heading_of(period),
    y_title = if (is.null(spec$person_time)) {
      heading_of(spec$outcome)
    } else {
      describe("axis_rate", per = format_number(per, "count"), size = noun_of(spec$person_time))
    }
  )
  add_figure("series", "series", data, describe("table"), describe("figure_note"), place = "main")
}

#' Ljung and Box's test, far enough back to meet a yearly pattern in a long monthly series.
its_autocorrelation <- function(model, series, lag, describe) {
  lags <- min(12, nrow(series) %/% 3)
  spaced <- model$residuals[match(seq(min(series$time), max(series$time)), series$time)]
  p <- Box.test(spaced, lags, "Ljung-Box", length(model$rho))$p.value
  shown <- p_phrase("ljung_box_p", p)
  if (isTRUE(p < 0.05)) {
    robust <- if (is.null(lag) && !anyNA(spaced)) {
      its_edit("use_newey_west", lag = floor(4 * (nrow(series) / 100)^(2 / 9)))
    }
    add_finding("interrupted_time_series.autocorrelation", p = shown, .remedies = list(robust))
  }
  sentences(
    if (length(model$rho)) describe("rho", rho = fact("rho", model$rho, "index")),
    describe("ljung_box", lags = fact("ljung_box_lags", lags, "count"), p = shown)
  )
}
