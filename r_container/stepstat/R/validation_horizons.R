# When a model's risks are judged, and the words for it. `plan` holds the `outcome`, `event`,
# `time`, `time_unit` and the `stated` times.

#' The times at which risks are judged: those stated, or else the few of a published model, or else
#' a round one that a quarter of the rows reach. NULL for a binary outcome.
validation_horizons <- function(y, time, model, plan) {
  if (is.null(time)) {
    return(NULL)
  }
  at <- plan$stated
  if (!length(at)) {
    known <- sort(unlist(model$baseline$time))
    reached <- known[known <= max(time) & known >= min(time[y == 1])]
    unit <- follow_up_unit(plan$time, plan$time_unit)
    at <- if (length(known) > 5) round_horizon(time, max(known), unit) else reached
    if (!length(at)) at <- known
  }
  if (any(late <- at > max(time))) {
    refuse(
      "validation.past_follow_up",
      last = as_typed(max(time)), times = listing(as_typed(at[late])),
      .remedies = list(if (length(plan$stated)) times_in_follow_up(at, max(time)))
    )
  }
  if (any(early <- at < min(time[y == 1]))) {
    refuse("validation.before_events", times = listing(as_typed(at[early])))
  }
  at
}

#' The `words` of validation_report.R.
validation_naming <- function(model, time, at, plan) {
  terms <- model_predictors(model)
  of <- if (length(terms) > 8) {
    say("validation.many_predictors", count = fact("n_predictors", length(terms), "count"))
  } else if (length(terms)) {
    listing(noun_of(terms))
  }
  scale <- if (length(at)) time_words(time, plan$time, plan$time_unit, at)
  when <- if (length(at)) vapply(at, stated_time, "", scale)
  if (length(at) && !length(plan$stated)) {
    add_text(say("validation.chosen_horizon", when = listing(when)), role = "check")
  }
  list(
    event = listing(event_name(plan$outcome, plan$event)), when = when,
    of = of %||% say("validation.no_predictors"), subject = say("validation.the_model"),
    known = if (isTRUE(plan$is_described)) "_known",
    about = list(outcome = plan$outcome, event = plan$event, adjustment = terms)
  )
}
