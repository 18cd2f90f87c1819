# A prediction model for the clinic: its nomogram, its equation and a points score.

#' Shows the model that an earlier step `developed`, or develops one with the keys in `...`.
st_nomogram <- function(data, outcome, event, predictors = NULL, time = NULL, survival_at = NULL,
                        time_unit = NULL, score_points = 10, developed = NULL, ...) {
  if (is.null(developed)) {
    developed <- nomogram_development(development(
      data, outcome, event, time, predictors,
      survival_at = survival_at, time_unit = time_unit, ...
    ))
  }
  model <- developed$model
  rows <- completed_rows(developed$recipe)[[1]]
  collected$n_used <- nrow(rows)
  chart <- nomogram_chart(model, rows, developed$recipe$time, survival_at)
  add_method("nomogram.method")
  nomogram_figure(chart)
  add_equation(chart, model)
  most <- add_points_score(chart, score_points, model, rows)
  add_text(role = "result", say(
    "nomogram.result",
    event = chart$event, most = fact("score_max", most, "count"),
    predictors = listing(noun_of(vapply(chart$terms, `[[`, "", "name")))
  ))
  invisible(developed)
}

nomogram_development <- function(recipe) {
  model <- final_development(recipe)$model
  development_method(recipe)
  add_model(model)
  add_finding("nomogram.not_validated")
  list(model = model, recipe = recipe)
}

#' See nomogram_scales().
nomogram_chart <- function(model, rows, followed, at) {
  terms <- lapply(model$terms, function(term) {
    values <- rows[[term$name]]
    is_number <- is.null(term$levels)
    term$heading <- if (is_number) heading_of(term$name) else capitalised(noun_of(term$name))
    term$whole <- is_number && all(c(values, round(term$range, 9)) %% 1 == 0)
    charted_term(term)
  })
  least <- sum(model$intercept, vapply(terms, `[[`, 0, "least"))
  terms <- Filter(function(term) max(term$gain) > 0, terms)
  if (!length(terms)) refuse("nomogram.no_terms")
  list(
    event = event_name(model$outcome, model$event), terms = terms, least = least,
    risks = nomogram_risks(model, followed, at)
  )
}

#' One for a logistic model, and one for each time of a Cox model.
nomogram_risks <- function(model, followed, at) {
  risk <- function(name, suffix, risk_of, lp_of, time = "") {
    heading <- capitalised(say("nomogram.percent", risk = name))
    list(
      name = name, title = heading, suffix = suffix, time = time, risk_of = risk_of, lp_of = lp_of
    )
  }
  if (model$family == "logistic") {
    return(list(risk(say("nomogram.risk"), "", plogis, qlogis)))
  }
  at <- sort(unique(at %||% round_horizon(followed, max(model$baseline$time), model$time_unit)))
  words <- time_words(followed, model$time, model$time_unit, at)
  lapply(at, function(time) {
    shown <- stated_time(time, words)
    hazard <- log(baseline_hazard(model, time))
    if (hazard == -Inf) refuse("nomogram.no_events_yet", time = shown)
    risk(
      say("nomogram.risk_by", time = shown), paste0("_", time_key(time)),
      function(lp) -expm1(-exp(lp + hazard)), function(risk) log(-log1p(-risk)) - hazard, shown
    )
  })
}

nomogram_figure <- function(chart) {
  if (length(chart$terms) > nomogram_most_terms) {
    return(add_text(say("nomogram.too_long", most = nomogram_most_terms)))
  }
  scales <- nomogram_scales(chart)
  turns <- any(vapply(scales, function(scale) length(scale$lines) > 1, TRUE))
  add_figure(
    "nomogram", "nomogram", list(scales = scales), say("nomogram.title", event = chart$event),
    sentences(say("nomogram.note"), if (turns) say("nomogram.note_turns")),
    place = "main"
  )
}
