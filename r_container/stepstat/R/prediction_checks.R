# What stops the development of a prediction model, or limits it: too few events, a horizon past
# the follow-up, and predictors that give the outcome away.

#' The events, or for a yes-or-no outcome the rarer of the two.
limiting_events <- function(y, family) {
  if (family == "cox") sum(y) else min(sum(y), sum(1 - y))
}

limiting_unit <- function(recipe) {
  is_common <- limiting_events(recipe$y, recipe$family) < sum(recipe$y)
  say(if (is_common) "models.unit_non_events" else "models.unit_events")
}

refuse_development <- function(recipe) {
  count <- limiting_events(recipe$y, recipe$family)
  parameters <- nrow(recipe$terms)
  unit <- limiting_unit(recipe)
  if (count < recipe$least) {
    refuse("development.too_few_events", count = count, unit = unit, least = recipe$least)
  }
  if (is.null(recipe$alpha)) {
    if (parameters > count) {
      refuse("development.too_many_candidates", count = count, unit = unit, parameters = parameters)
    }
    refuse_oversized(parameters, length(recipe$y))
  } else if (parameters < 2 || all(recipe$predictors %in% recipe$force)) {
    refuse("development.nothing_to_penalise")
  }
  late <- recipe$horizons[recipe$horizons > max(recipe$time, 0)]
  if (recipe$family == "cox" && length(late)) {
    refuse(
      "development.past_follow_up",
      at = listing(typed_time(late, recipe$spec)),
      last = typed_time(signif(max(recipe$time), 6), recipe$spec)
    )
  }
  refuse_leaks(recipe, count)
}

refuse_leaks <- function(recipe, events) {
  stop_at <- function(key, found) {
    leaks <- recipe$predictors[found]
    if (!length(leaks)) {
      return()
    }
    refuse(
      key,
      columns = listing(noun_of(leaks)), event = outcome_phrase(recipe$spec),
      .remedies = list(without_candidates(recipe$predictors, leaks, recipe$spec, recipe$force))
    )
  }
  if (recipe$family == "cox") {
    copies <- vapply(recipe$rows[recipe$predictors], copies_follow_up, TRUE, recipe$time)
    stop_at("development.leaks_follow_up", copies)
  }
  # Among very few events a real predictor may part them from the rest by chance.
  if (events >= 10) stop_at("development.leaks_outcome", lone_areas(recipe) > 1 - 1e-9)
}

#' A forced predictor would come back through `force`.
without_candidates <- function(predictors, dropped, spec, force = NULL) {
  offer <- without_predictors(predictors, dropped, spec)
  if (!is.null(offer) && any(dropped %in% force)) {
    kept <- setdiff(force, dropped)
    offer$edit["force"] <- list(if (length(kept)) I(kept))
  }
  offer
}

#' The follow-up time in another unit, or the time to another event, which is the same as the
#' follow-up in those who had neither.
copies_follow_up <- function(values, time) {
  known <- !is.na(values)
  if (!is.numeric(values) || length(unique(values[known])) < 10 || !has_variation(time[known])) {
    return(FALSE)
  }
  values <- values[known]
  time <- time[known]
  distinct <- unique(time)
  counts <- function(each) as.numeric(tabulate(match(each, distinct), length(distinct)))
  by_chance <- sum(counts(values) * counts(time)) / length(time)
  # The year of entry fixes the follow-up of the censored too, but runs the other way.
  cor(values, time, method = "spearman") > 0.99 ||
    sum(values == time) - by_chance > max(10, 0.2 * length(time))
}

#' How well one column alone tells the events from the rest: its AUC, in the better direction.
lone_area <- function(values, y) {
  y <- y[!is.na(values)]
  values <- values[!is.na(values)]
  if (min(sum(y), sum(1 - y)) < 5) {
    return(0.5)
  }
  if (!is.numeric(values)) {
    # With a level for every few rows, any column would seem to.
    if (length(unique(values)) > length(y) / 5) {
      return(0.5)
    }
    values <- ave(y, values)
  }
  area <- (mean(rank(values)[y == 1]) - (sum(y) + 1) / 2) / sum(1 - y)
  max(area, 1 - area)
}

lone_areas <- function(recipe) {
  vapply(recipe$rows[recipe$predictors], lone_area, 0, recipe$y)
}

#' A column that is filled in only for those with the event, or only for the others. It is looked
#' for before incomplete rows are left out, since they would take one outcome with them.
check_recorded_after <- function(data, predictors, spec) {
  y <- as.numeric(data[[spec$outcome]] == spec$event)
  areas <- vapply(data[!is.na(y), predictors, drop = FALSE], function(values) {
    lone_area(as.numeric(is.na(values)), y[!is.na(y)])
  }, 0)
  leaks <- predictors[areas >= 0.95]
  if (length(leaks)) {
    refuse(
      "development.leaks_by_gaps",
      columns = listing(noun_of(leaks)), event = outcome_phrase(spec),
      .remedies = list(without_candidates(predictors, leaks, spec))
    )
  }
}

warn_of_development <- function(recipe) {
  areas <- lone_areas(recipe)
  for (name in recipe$predictors[areas >= 0.95]) {
    add_finding(
      "development.may_leak",
      column = noun_of(name), area = fact(key("lone_auc", name), areas[[name]], "index"),
      event = outcome_phrase(recipe$spec),
      .remedies = list(without_candidates(recipe$predictors, name, recipe$spec, recipe$force))
    )
  }
  count <- limiting_events(recipe$y, recipe$family)
  parameters <- nrow(recipe$terms)
  fact("events_per_parameter", count / parameters)
  if (count < 10 * parameters) {
    add_finding(
      "development.few_events",
      count = fact("limiting_count", count, "count"), unit = limiting_unit(recipe),
      parameters = fact("parameters", parameters, "count")
    )
  }
  if (recipe$family == "cox") {
    check_censoring(recipe$rows, recipe$about$outcome, recipe$about$event)
  }
}
