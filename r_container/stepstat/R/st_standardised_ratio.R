# Indirect standardisation: observed over expected events.

#' A row's expected events are in `expected`, or are its `person_time` times its `reference_rate`,
#' which is per `rate_per` of `rate_unit`, or of that time where its unit is not known.
st_standardised_ratio <- function(data, outcome = NULL, event = NULL, cases = NULL, expected = NULL,
                                  reference_rate = NULL, person_time = NULL, rate_per = NULL,
                                  group = NULL, levels = NULL, ratio = "sir", rate_unit = NULL) {
  about <- list(outcome = outcome %||% cases, event = event, exposure = group)
  sources <- c(expected, reference_rate, person_time)
  rows <- analysis_rows(
    data, c(about$outcome, sources), group, levels,
    least = 1, unit = if (is.null(cases)) "people" else "rows"
  )
  groups <- comparable_groups(rows, group, most_rate_groups)
  events <- events_of_rows(rows, about$outcome, event)
  due <- Reduce(`*`, lapply(sources, amounts_of, rows = rows)) / (rate_per %||% 1)
  if (is.null(expected)) due <- due * standardised_ratio_factor(person_time, rate_unit)
  totals <- group_totals(groups, group, events, due)
  require_denominators(totals, totals$due, sources[1])
  words <- function(.name, ...) {
    say(
      paste0("standardised_ratio.", .name),
      name = say(paste0("standardised_ratio.", ratio)), short = toupper(ratio),
      outcome = rate_subject(about), ...
    )
  }
  add_method("standardised_ratio.method", name = words(ratio), short = toupper(ratio))
  if (is.null(expected)) add_method("standardised_ratio.method_expected")
  overall <- group_totals(NULL, NULL, events, due)
  lines <- lapply(unique(list(totals, overall)), standardised_ratio_lines, ratio, about)
  add_table(
    words("title"),
    c(say("common.group"), words("observed"), words("expected"), words("heading"), say("common.p")),
    do.call(rbind, lines)[c("label", "observed", "expected", "cell", "p_cell")],
    words("note"), name = "ratios", place = "main"
  )
  all <- lines[[length(lines)]]
  add_text(role = "result", words(
    "overall",
    observed = all$observed, expected = all$expected, ratio = all$phrase
  ))
  if (!is.null(groups)) {
    each <- say("common.found_in", value = lines[[1]]$phrase, where = in_group(group, totals$code))
    add_text(role = "result", sentences(
      if (nrow(totals) <= 6) words("groups", ratios = clauses(each)),
      equal_rates_test(totals$events, totals$due, about, "standardised_ratio.equal")
    ))
    ratios <- exact_rates(totals$events, totals$due)
    add_figure(
      "ratios", "ranges",
      ranges_data(
        totals$label, ratios$rate, ratios$low, ratios$high, words("heading"), reference = 1
      ),
      words("title"), sentences(words("line"), words("note"))
    )
  }
  if (abs(log(max(1, sum(events)) / max(1, sum(due)))) > log(20)) {
    add_finding("standardised_ratio.check_units")
  }
  check_rate_dispersion(events, due, groups)
  invisible()
}

#' What brings the person-time to the rates' unit. Death rates are yearly whatever the follow-up is
#' kept in, while infection rates are daily, so neither is assumed.
standardised_ratio_factor <- function(person_time, rate_unit) {
  unit <- follow_up_unit(person_time)
  column <- noun_of(person_time)
  if (is.null(unit)) {
    if (!is.null(rate_unit)) refuse("standardised_ratio.no_time_unit", column = column)
    return(1)
  }
  named <- function(unit) say(paste0("poisson.person_", unit))
  if (is.null(rate_unit) && unit != "years") {
    remedies <- lapply(setdiff(c("years", unit), "hours"), function(each) {
      remedy(say("standardised_ratio.rates_per", unit = named(each)), list(rate_unit = each))
    })
    refuse(
      "standardised_ratio.no_rate_unit",
      column = column, unit = named(unit), .remedies = remedies
    )
  }
  time_factor(unit, rate_unit %||% "years")
}

standardised_ratio_lines <- function(totals, measure, about) {
  of <- facts_of(totals)
  ratios <- exact_rates(totals$events, totals$due)
  p <- mapply(central_poisson_p, totals$events, totals$due)
  on_rows(totals$rows, {
    shown <- interval(measure, ratios$rate, ratios$low, ratios$high, "ratio", of)
    observed <- fact(key("observed", of), totals$events, "count")
    digits <- max(1, significant_digits(min(totals$due), 3))
    expected <- fact(key("expected", of), totals$due, digits = digits)
    p_cell <- fact(key("p", of), p, "p")
  })
  add_interval(
    measure, shown,
    p = p_cell, events = observed, outcome = about$outcome, event = about$event,
    exposure = if (!is.null(of)) about$exposure, level = totals$code, hypothesis = "value",
    role = if (is.null(of)) "main" else "secondary"
  )
  phrase <- say(
    "models.estimate",
    estimate = shown$estimate, range = shown$range, p = p_phrase(key("p", of), p)
  )
  data.frame(label = totals$label, observed, expected, cell = shown$cell, p_cell, phrase)
}
