# Table 1 of a prediction study: by cohort where the model is validated in other patients.

#' Returns the development rows, for the flow's later steps. `external` is another table's rows.
st_prediction_cohorts <- function(data, outcome, event, predictors, time = NULL, validate = NULL,
                                  external = NULL, time_unit = NULL, survival_at = NULL) {
  held <- held_out(data, validate, outcome)
  parts <- list(development = data[held %in% FALSE, , drop = FALSE])
  if (length(c(validate$column, validate$split, validate$table))) {
    parts$validation <- external %||% data[held %in% TRUE, , drop = FALSE]
    prediction_cohorts_table(parts, c(predictors, outcome))
  } else if (is.null(time)) {
    st_table_one(data, predictors, outcome, p_values = FALSE, summarised = FALSE)
  } else {
    st_table_one(data, c(predictors, outcome), summarised = FALSE)
  }
  words <- if (!is.null(time)) {
    times <- unlist(lapply(parts, `[[`, time))
    time_words(times[is.finite(times)], time, time_unit, survival_at)
  }
  said <- Map(function(rows, part) {
    prediction_cohorts_size(rows, part, length(parts) > 1, outcome, event, time, words)
  }, parts, names(parts))
  add_text(sentences(unlist(said)), "result")
  invisible(parts$development)
}

prediction_cohorts_table <- function(parts, variables) {
  sizes <- vapply(parts, nrow, 0)
  if (any(sizes == 0)) {
    refuse("validation.empty_part", validation = sizes[2], development = sizes[1])
  }
  rows <- do.call(rbind, lapply(unname(parts), `[`, variables))
  cohort <- tail(make.unique(c(names(analysis$columns), "cohort")), 1)
  rows[[cohort]] <- factor(rep(names(parts), sizes), names(parts))
  before <- analysis$columns
  on.exit(analysis$columns <- before)
  analysis$columns[[cohort]] <- list(
    name = cohort, kind = "category", label = say("prediction_cohorts.cohort"),
    levels = lapply(names(parts), function(code) {
      list(code = code, heading = capitalised(say(paste0("prediction_cohorts.", code))))
    })
  )
  st_table_one(rows, variables, cohort, p_values = FALSE, overall = FALSE, summarised = FALSE)
}

#' One cohort's participants and events, and its median follow-up.
prediction_cohorts_size <- function(rows, part, is_one_of_two, outcome, event, time, words) {
  happened <- rows[[outcome]] == event
  counts <- c(nrow(rows), sum(happened, na.rm = TRUE))
  counts <- on_rows(nrow(rows), fact(key(c("size", "events"), part), counts, "count"))
  follow_up <- if (!is.null(time)) {
    reverse <- survival::survfit(survival::Surv(rows[[time]], !happened) ~ 1)
    summary(reverse, rmean = "none")$table[["median"]]
  }
  is_followed <- isTRUE(is.finite(follow_up))
  if (is_followed) {
    uses("survival")
    add_method("kaplan_meier.method_follow_up")
    shown <- on_rows(nrow(rows), cite_times(key("median_follow_up", part), follow_up, words))
    follow_up <- with_time_unit(shown, words$shown)
  }
  say(
    paste0("prediction_cohorts.size", if (is_followed) "_followed"),
    who = say(paste0("prediction_cohorts.", if (is_one_of_two) part else "study")),
    n = counts[1], events = counts[2], event = event_name(outcome, event), follow_up = follow_up
  )
}
