# Riley's minimum sample size for developing a logistic or Cox model. The study is described by
# planned figures, or by the data, which are then set against the minimum.

riley_margin <- 0.05
riley_usual_r2 <- 0.15

st_prediction_sample_size <- function(data, outcome = NULL, event = NULL, time = NULL,
                                      predictors = NULL, splines = NULL, parameters = NULL,
                                      prevalence = NULL, event_rate = NULL, mean_follow_up = NULL,
                                      survival_at = NULL, time_unit = NULL, c_statistic = NULL,
                                      r2_cox_snell = NULL, r2_nagelkerke = NULL,
                                      target_shrinkage = 0.9, imputations = NULL) {
  if (is.null(predictors %||% parameters)) refuse("prediction_sample_size.no_parameters")
  study <- if (is.null(outcome)) {
    riley_planned(prevalence, event_rate, mean_follow_up, time_unit)
  } else {
    complete <- c(outcome, time, if (is.null(imputations)) predictors)
    rows <- analysis_rows(data, complete, also = predictors)
    parameters <- parameters %||% riley_parameters(rows[predictors], splines)
    riley_observed(rows, outcome, event, time, time_unit, survival_at)
  }
  study$parameters <- parameters
  study$shrinkage <- target_shrinkage
  if (!is.null(study$rate)) study$at <- max(survival_at %||% signif(study$follow_up, 2))
  expected <- list(c = c_statistic, cox_snell = r2_cox_snell, nagelkerke = r2_nagelkerke)
  expected <- unlist(expected) %||% c(usual = riley_usual_r2)
  study$r2 <- riley_r2(study, expected)
  size <- riley_size(study)
  words <- riley_words(study, expected, size)
  add_method(paste0("prediction_sample_size.method_", study$kind))
  riley_report(study, size, words)
  if (!is.null(study$rate)) riley_precision(study, size, words)
  if (names(expected) == "usual") add_text(riley_say("usual", words))
  if (names(expected) == "c") add_method(paste0("prediction_sample_size.converted_", study$kind))
  uses("pmsampsize")
  invisible()
}

riley_say <- function(name, words) {
  do.call(say, c(paste0("prediction_sample_size.", name), words))
}

#' `share` is the events per person.
riley_planned <- function(prevalence, rate, follow_up, unit) {
  if (!is.null(prevalence)) {
    return(list(kind = "binary", share = prevalence))
  }
  if (is.null(rate)) refuse("prediction_sample_size.no_frequency")
  if (rate * follow_up > 1) refuse("prediction_sample_size.rate_too_high")
  list(
    kind = "survival", share = rate * follow_up, rate = rate, follow_up = follow_up,
    times = list(unit = unit, shown = unit)
  )
}

riley_observed <- function(rows, outcome, event, time, unit, survival_at) {
  family <- if (is.null(time)) "logistic" else "cox"
  spec <- list(family = family, outcome = outcome, event = event, time = time)
  response <- event_response(rows, spec)
  study <- list(kind = "binary", n = nrow(rows), events = response$events, share = mean(response$y))
  if (is.null(time)) {
    return(study)
  }
  if (any(survival_at > max(response$time))) {
    refuse("prediction_sample_size.past_follow_up", last = format_number(max(response$time)))
  }
  modifyList(study, list(
    kind = "survival", rate = response$events / sum(response$time),
    follow_up = mean(response$time), times = time_words(response$time, time, unit, survival_at)
  ))
}

riley_parameters <- function(columns, splines) {
  counts <- vapply(names(columns), function(name) {
    if (is.factor(columns[[name]])) nlevels(columns[[name]]) else splines[[name]] %||% 2
  }, 0)
  max(1, sum(counts - 1))
}

#' The Cox-Snell R-squared that the `expected` performance implies, rounded as pmsampsize has it.
riley_r2 <- function(study, expected) {
  share <- study$share
  log_likelihood <- share * log(share) +
    if (study$kind == "binary") (1 - share) * log(1 - share) else -share
  most <- 1 - exp(2 * log_likelihood)
  value <- unname(expected)
  r2 <- switch(names(expected),
    cox_snell = value,
    c = if (study$kind == "binary") riley_binary_r2(value, share) else riley_cox_r2(value, share),
    round(value * most, 3)
  )
  if (r2 <= 0) refuse("prediction_sample_size.too_weak")
  if (r2 >= min(most, study$shrinkage)) {
    refuse("prediction_sample_size.too_strong", most = format_number(most, "index"))
  }
  r2
}

#' pmsampsize finds it by a simulation with its own fixed seed.
riley_binary_r2 <- function(c_statistic, prevalence) {
  if (min(prevalence, 1 - prevalence) < 1e-4) refuse("prediction_sample_size.too_weak")
  tryCatch(
    pmsampsize::pmsampsize("b", cstatistic = c_statistic, prevalence = prevalence, parameters = 1),
    # Its simulated patients are then separated.
    warning = function(warning) refuse("prediction_sample_size.c_too_high")
  )$rsquared
}

#' Harrell's C to Royston's D, to his R-squared, to O'Quigley's, which is per event.
riley_cox_r2 <- function(c_statistic, share) {
  d <- 5.5 * (c_statistic - 0.5) + 10.26 * (c_statistic - 0.5)^3
  variance <- d^2 * pi / 8
  round(1 - (1 + variance)^-share, 4)
}

riley_size <- function(study, parameters = study$parameters) {
  outcome <- if (study$kind == "binary") {
    list(type = "b", prevalence = study$share)
  } else {
    list(type = "s", rate = study$rate, meanfup = study$follow_up, timepoint = study$at)
  }
  model <- list(csrsquared = study$r2, parameters = parameters, shrinkage = study$shrinkage)
  do.call(pmsampsize::pmsampsize, c(outcome, model))
}

riley_words <- function(study, expected, size) {
  is_planned <- is.null(study$n)
  number <- if (is_planned) unrounded_fact else fact
  words <- list(
    parameters = fact("parameters", study$parameters, "count"),
    target = unrounded_fact("target_shrinkage", study$shrinkage),
    r2 = fact("r2_cox_snell", study$r2, digits = exact_digits(study$r2, 4)),
    expected = unrounded_fact("expected_performance", unname(expected)),
    needed = fact("n_required", size$sample_size, "count"),
    needed_events = fact("events_required", ceiling(round(size$events, 6)), "count"),
    per_parameter = fact("events_per_parameter", size$events / study$parameters, digits = 1)
  )
  if (study$kind == "binary") {
    words$share <- if (is_planned) {
      given_percentage("prevalence", study$share)
    } else {
      fact("prevalence", study$share, "percent")
    }
  } else {
    unit <- study$times$unit
    words$rate <- number("event_rate", study$rate)
    words$per <- riley_say(paste0("per_", unit %||% "unit"), list())
    followed <- number("mean_follow_up", study$follow_up)
    words$follow_up <- with_time_unit(followed, unit, study$follow_up)
    words$at <- stated_time(study$at, study$times)
  }
  words$frequency <- riley_say(paste0("frequency_", study$kind), words)
  measure <- sub("usual", "nagelkerke", names(expected))
  words$performance <- riley_say(paste0("expected_", measure), words)
  words$candidates <- riley_say(if (study$parameters == 1) "parameter" else "parameters", words)
  words
}

riley_report <- function(study, size, words) {
  add_estimates("sample_size", words$needed, events = words$needed_events)
  add_text(role = "result", sentences(
    riley_say("result", words), if (!is.null(study$n)) riley_verdict(study, size, words)
  ))
  criteria <- c("shrinkage", "optimism", if (study$kind == "binary") "risk")
  sizes <- size$results_table[seq_along(criteria), "Samp_size"]
  events <- ceiling(round(sizes * study$share, 6))
  cells <- cbind(
    vapply(paste0("row_", c(criteria, "minimum")), riley_say, "", words),
    c(fact(key("n_required", criteria), sizes, "count"), words$needed),
    c(fact(key("events_required", criteria), events, "count"), words$needed_events)
  )
  if (!is.null(study$n)) {
    cells <- rbind(cells, c(riley_say("row_data", words), riley_counts(study)))
  }
  header <- vapply(c("criterion", "people", "events"), riley_say, "", words)
  add_table(riley_say("title", words), header, cells, riley_say("note", words), name = "criteria")
}

riley_counts <- function(study) {
  c(n_analysed(), fact("events", study$events, "count"))
}

#' Says whether the data suffice, and warns if they do not.
riley_verdict <- function(study, size, words) {
  words[c("n", "events")] <- riley_counts(study)
  # The first two criteria are proportional to the parameters, apart from their rounding.
  many <- 1e6
  supported <- floor(study$n * many / max(riley_size(study, many)$results_table[1:2, "Samp_size"]))
  words$supported <- fact("parameters_supported", supported, "count")
  if (study$n >= size$sample_size) {
    return(riley_say("enough", words))
  }
  shortfall <- if (supported < study$parameters) "below_minimum" else "imprecise_risk"
  do.call(add_finding, c(paste0("prediction_sample_size.", shortfall), words))
  riley_say("not_enough", words)
}

#' For a time to an event, pmsampsize sizes nothing by the precision of the overall risk.
riley_precision <- function(study, size, words) {
  risk_at <- function(rate) 1 - exp(-rate * study$at)
  risk <- risk_at(study$rate)
  error <- 1.96 * sqrt(study$rate / (study$follow_up * size$sample_size))
  limits <- risk_at(pmax(0, study$rate + c(-error, error)))
  words$risk <- interval("overall_risk", risk, limits[1], limits[2], "percent")$phrase
  add_text(riley_say("precision", words))
  # The lower limit is the farther one.
  if (risk - limits[1] > riley_margin) {
    allowed <- study$rate + log(1 - risk + riley_margin) / study$at
    precise <- ceiling(study$rate / study$follow_up * (1.96 / allowed)^2)
    words$precise <- fact(key("n_required", "risk"), precise, "count")
    if (precise > (study$n %||% 0)) {
      do.call(add_finding, c("prediction_sample_size.wide_risk", words))
    }
  }
}
