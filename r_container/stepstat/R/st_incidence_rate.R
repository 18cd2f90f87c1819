# Events per person-time, with exact intervals.

#' The events are the rows whose `outcome` is the `event`, or the counts in `cases`. Person-time
#' whose `time_unit` is known is converted to `rate_unit`.
st_incidence_rate <- function(data, person_time, outcome = NULL, event = NULL, cases = NULL,
                              group = NULL, levels = NULL, time_unit = NULL, rate_unit = NULL,
                              rate_per = NULL) {
  about <- list(outcome = outcome %||% cases, event = event, exposure = group)
  rows <- analysis_rows(
    data, c(about$outcome, person_time), group, levels,
    least = 1, unit = if (is.null(cases)) "people" else "rows"
  )
  groups <- comparable_groups(rows, group, most_rate_groups)
  events <- events_of_rows(rows, about$outcome, event)
  time <- amounts_of(rows, person_time)
  unit <- follow_up_unit(person_time, time_unit)
  if (!is.null(unit)) {
    time <- time * time_factor(unit, rate_unit %||% "years")
    unit <- say(paste0("poisson.person_", rate_unit %||% "years"))
  } else if (!is.null(rate_unit)) {
    refuse("incidence_rate.unknown_unit", column = noun_of(person_time))
  }
  unit <- unit %||% unit_of(person_time) %||% say(
    "incidence_rate.units", column = noun_of(person_time)
  )
  totals <- group_totals(groups, group, events, time)
  require_denominators(totals, totals$time, person_time)
  overall <- group_totals(NULL, NULL, events, time)
  size <- rate_per %||% 10^max(2, ceiling(-log10(max(1, sum(events)) / sum(time))))
  per <- say("poisson.per", per = fact("rate_per", size, "count"), unit = unit)
  add_method("incidence_rate.method")

  lines <- lapply(unique(list(totals, overall)), incidence_rate_lines, size, per, about)
  everyone <- lines[[length(lines)]]
  subject <- rate_subject(about)
  heading <- say("incidence_rate.heading", per = per)
  add_table(
    say("incidence_rate.title", outcome = subject),
    c(say("common.group"), say("common.events"), capitalised(unit), heading),
    do.call(rbind, lines)[c("label", "events", "time", "cell")],
    say("incidence_rate.note"), name = "rates", place = "main"
  )
  add_text(role = "result", say(
    "incidence_rate.overall",
    outcome = subject, rate = everyone$phrase, per = per, events = everyone$events,
    time = everyone$time, unit = unit
  ))
  if (!is.null(groups)) {
    rates <- size * exact_rates(totals$events, totals$time)
    if (sum(events)) {
      incidence_rate_pairs(totals, rates, rate_pairs(totals, rows, group, levels), per, about)
    }
    if (nrow(totals) > 2) {
      add_text(
        equal_rates_test(totals$events, totals$time, about, "incidence_rate.equal"), "result"
      )
    }
    add_figure(
      "rates", "ranges",
      ranges_data(totals$label, rates$rate, rates$low, rates$high, heading),
      say("incidence_rate.title", outcome = subject), say("incidence_rate.note")
    )
  }
  if (any(totals$events == 0)) {
    add_finding("incidence_rate.no_events", groups = listing(totals$label[totals$events == 0]))
  }
  check_rate_dispersion(events, time, groups)
  invisible()
}

#' Cites the `totals` and their rates.
incidence_rate_lines <- function(totals, size, per, about) {
  of <- facts_of(totals)
  on_rows(totals$rows, {
    shown <- rate_interval("rate", size * exact_rates(totals$events, totals$time), of)
    events <- fact(key("events", of), totals$events, "count")
    time <- fact(key("person_time", of), totals$time, digits = exact_digits(totals$time, 1))
  })
  add_interval(
    "rate", shown,
    events = events, per = per, outcome = about$outcome, event = about$event,
    exposure = if (!is.null(of)) about$exposure, level = totals$code,
    role = if (is.null(about$exposure)) "main" else "secondary"
  )
  data.frame(label = totals$label, events, time, cell = shown$cell, phrase = shown$phrase)
}

#' The limits of a difference are recovered from those of its two `rates` (MOVER).
incidence_rate_pairs <- function(totals, rates, pairs, per, about) {
  add_method("incidence_rate.method_pairs")
  exact <- vapply(pairs$compared, function(at) {
    two <- totals[c(at, pairs$reference), ]
    if (!sum(two$events)) {
      return(rep(NA_real_, 3))
    }
    c(poisson.test(two$events, two$time)$conf.int, central_poisson_p(two$events, two$time))
  }, numeric(3))
  one <- rates[pairs$compared, ]
  other <- rates[pairs$reference, ]
  ratio <- interval("irr", one$rate / other$rate, exact[1, ], exact[2, ], "ratio", pairs$of)
  gap <- one$rate - other$rate
  difference <- rate_interval("rate_diff", list(
    rate = gap, low = gap - sqrt((one$rate - one$low)^2 + (other$high - other$rate)^2),
    high = gap + sqrt((one$high - one$rate)^2 + (other$rate - other$low)^2)
  ), pairs$of)
  report_rate_pairs(
    totals, pairs, ratio, difference, exact[3, ], per, about, say("incidence_rate.crude")
  )
}
