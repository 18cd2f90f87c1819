# Direct standardisation: each group's rates by age, weighted by one standard population.

# In five-year bands from 0-4 to 85 and over. Segi's is as Doll modified it.
standardised_rate_standards <- list(
  who = c(
    8.86, 8.69, 8.60, 8.47, 8.22, 7.93, 7.61, 7.15, 6.59, 6.04, 5.37, 4.55, 3.72, 2.96, 2.21, 1.52,
    0.91, 0.63
  ),
  segi = c(12, 10, 9, 9, 8, 8, 6, 6, 6, 6, 5, 4, 4, 3, 2, 1, 0.5, 0.5),
  europe_2013 = c(5, 5.5, 5.5, 5.5, 6, 6, 6.5, 7, 7, 7, 7, 6.5, 6, 5.5, 5, 4, 2.5, 2.5),
  us_2000 = c(
    69135, 72533, 73032, 72169, 66478, 64529, 71044, 80762, 81851, 72118, 62716, 48454, 38793,
    34264, 31773, 26999, 17842, 15508
  )
)

#' The weights are the column `standard`, a `standard_population` by name, or else the groups'
#' own populations together. Rows of the same group and age are added up.
st_standardised_rate <- function(data, cases, person_time, age_group, group = NULL, levels = NULL,
                                 standard = NULL, standard_population = NULL, rate_per = 1e5) {
  about <- list(outcome = cases, exposure = group, adjustment = age_group)
  rows <- analysis_rows(
    data, c(cases, person_time, age_group, standard), group, levels, unit = "rows"
  )
  groups <- comparable_groups(rows, group, most_rate_groups)
  events <- events_of_rows(rows, cases)
  time <- amounts_of(rows, person_time)
  if (!sum(events)) refuse("models.no_events", outcome = noun_of(cases))
  source <- if (is.null(standard)) standard_population %||% "pooled" else "own"
  if (source == "pooled" && is.null(groups)) refuse("standardised_rate.no_standard")
  strata <- switch(source,
    own = standardised_rate_given(rows, age_group, standard),
    pooled = standardised_rate_strata(rows, age_group, function(ages) tapply(time, ages, sum)),
    standardised_rate_bands(rows, age_group, standardised_rate_standards[[source]])
  )
  if (sum(strata$weights > 0) < 2) {
    refuse("standardised_rate.one_stratum", column = noun_of(age_group))
  }
  totals <- group_totals(groups, group, events, time)
  cells <- function(values) {
    tapply(values, list(strata$of, groups %||% rep(1, nrow(rows))), sum, default = 0)
  }
  counts <- cells(events)
  sizes <- cells(time)
  if (any(sizes == 0)) {
    at <- which(sizes == 0, arr.ind = TRUE)[1, ]
    refuse(
      "standardised_rate.empty_stratum", stratum = strata$labels[at[1]], group = totals$label[at[2]]
    )
  }
  weights <- strata$weights / sum(strata$weights)
  uses("epitools")
  found <- rate_per * vapply(seq_len(nrow(totals)), function(at) {
    epitools::ageadjust.direct(counts[, at], sizes[, at], stdpop = weights)
  }, numeric(4))
  rates <- data.frame(
    rate = found[2, ], low = replace(found[3, ], found[2, ] == 0, 0), high = found[4, ]
  )

  words <- list(
    outcome = noun_of(cases), column = noun_of(age_group),
    standard = say(paste0("standardised_rate.", source), column = noun_of(standard)),
    per = say(
      "standardised_rate.per", per = fact("rate_per", rate_per, "count"),
      column = noun_of(person_time)
    )
  )
  worded <- function(.name, ...) {
    do.call(say, c(paste0("standardised_rate.", .name), words, list(...)))
  }
  do.call(add_method, c("standardised_rate.method", words))
  if (isTRUE(strata$truncated)) add_method("standardised_rate.method_truncated")
  standardised_rate_report(totals, rates, found[1, ], about, words$per, worded)
  if (!is.null(groups)) {
    variances <- rate_per^2 * colSums(weights^2 * counts / sizes^2)
    pairs <- rate_pairs(totals, rows, group, levels)
    standardised_rate_pairs(totals, rates$rate, variances, pairs, words$per, about, worded("note"))
  }
  standardised_rate_by_age(strata, weights, rate_per * counts / sizes, totals, worded)
  if (any(totals$events < 20)) {
    add_finding("standardised_rate.few_cases", groups = listing(totals$label[totals$events < 20]))
  }
  invisible()
}

#' The stratum that each row is `of`, and the strata's `labels` and `weights`.
standardised_rate_strata <- function(rows, age_group, weigh) {
  ages <- factor(rows[[age_group]])
  list(
    of = as.integer(ages), labels = level_label(age_group, levels(ages)),
    weights = unname(c(weigh(ages)))
  )
}

standardised_rate_given <- function(rows, age_group, standard) {
  values <- amounts_of(rows, standard)
  standardised_rate_strata(rows, age_group, function(ages) {
    if (any(tapply(values, ages, has_variation))) {
      refuse(
        "standardised_rate.standard_varies", column = noun_of(standard), ages = noun_of(age_group)
      )
    }
    tapply(values, ages, min)
  })
}

#' The first age of a label such as "40-44", "<5" or "85+", and the first age past it. That is NA
#' where the label leaves it to the next group. NULL where it is no range of ages.
standardised_rate_ages <- function(label) {
  ages <- as.numeric(regmatches(label, gregexpr("[0-9]+(\\.[0-9]+)?", label))[[1]])
  has <- function(pattern) grepl(pattern, label, ignore.case = TRUE)
  # "40-44" and "40-45" both end where 45 begins.
  past <- function(last) if (last %% 5 == 0 || last == 1) last else floor(last) + 1
  if (has("month|week|day|\u6708|\u5929")) {
    NULL
  } else if (length(ages) == 2) {
    c(ages[1], past(ages[2]))
  } else if (length(ages) != 1) {
    NULL
  } else if (has("<|\uff1c|\u2264|under|below|less|younger|\u4ee5\u4e0b") || ages == 0) {
    c(0, if (ages > 0) past(ages) else NA)
  } else if (has("\\+|>|\uff1e|\u2265|over|above|older|plus|\u4ee5\u4e0a")) {
    c(ages + (ages %% 5 == 4 && has("^ *(>|\uff1e|over) *[0-9]")), Inf)
  } else if (has("[0-9] *[-~\u2013\uff5e]")) {
    c(ages, NA)
  }
}

#' Strata with the weights of a `standard` in five-year bands. Infants join ages 1 to 4, and all
#' from 85 are one stratum, as in the standard.
standardised_rate_bands <- function(rows, age_group, standard) {
  ages <- factor(rows[[age_group]])
  labels <- level_label(age_group, levels(ages))
  read <- lapply(labels, standardised_rate_ages)
  unread <- function(bad) {
    if (any(bad)) {
      refuse(
        "standardised_rate.unread_ages", column = noun_of(age_group),
        labels = listing(head(labels[bad], 4))
      )
    }
  }
  unread(!lengths(read))
  from <- vapply(read, `[`, 0, 1)
  unread(duplicated(from) | (from %% 5 != 0 & from != 1) | (from == 1 & !0 %in% from))
  following <- c(sort(from), Inf)[rank(from) + 1]
  to <- vapply(read, `[`, 0, 2)
  to <- ifelse(is.na(to) | (to == 0 & following == 1), following, to)
  unread(is.finite(to) & to %% 5 != 0 & following != 1)
  unread((to != following & is.finite(following)) | to <= from)
  band <- pmin(from %/% 5, 17)
  starts <- sort(unique(band))
  ends <- c(starts[-1], min(max(to) / 5, 18))
  at <- match(band, starts)
  list(
    of = at[ages], truncated = min(from) > 0 || max(to) <= 85,
    labels = vapply(split(labels[order(from)], at[order(from)]), listing, "", USE.NAMES = FALSE),
    weights = mapply(function(start, end) sum(standard[(start + 1):end]), starts, ends)
  )
}

standardised_rate_report <- function(totals, rates, crude, about, per, worded) {
  of <- facts_of(totals)
  shown <- rate_interval("standardised_rate", rates, of)
  events <- fact(key("events", of), totals$events, "count")
  crude <- fact(
    key("crude_rate", of), crude, digits = max(1, significant_digits(rates$high - rates$low, 2))
  )
  add_interval(
    "standardised_rate", shown,
    events = events, per = per, outcome = about$outcome, adjustment = about$adjustment,
    exposure = if (!is.null(of)) about$exposure, level = totals$code,
    role = if (is.null(of)) "main" else "secondary"
  )
  add_table(
    worded("title"),
    c(say("common.group"), say("common.events"), worded("crude"), worded("heading")),
    cbind(totals$label, events, crude, shown$cell), worded("note"), name = "rates", place = "main"
  )
  each <- shown$phrase
  if (!is.null(of)) {
    each <- say("common.found_in", value = each, where = in_group(about$exposure, totals$code))
    data <- ranges_data(totals$label, rates$rate, rates$low, rates$high, worded("heading"))
    add_figure("rates", "ranges", data, worded("title"), worded("note"))
  }
  if (length(each) <= 6) add_text(worded("result", rates = clauses(each)), "result")
}

standardised_rate_pairs <- function(totals, rates, variances, pairs, per, about, note) {
  add_method("standardised_rate.method_pairs")
  one <- pairs$compared
  other <- pairs$reference
  relative <- variances / rates^2
  logged <- wald_estimates(log(rates[one] / rates[other]), sqrt(relative[one] + relative[other]))
  logged[!is.finite(logged$coef), ] <- NA
  gap <- wald_estimates(rates[one] - rates[other], sqrt(variances[one] + variances[other]))
  report_rate_pairs(
    totals, pairs,
    interval("irr", exp(logged$coef), exp(logged$low), exp(logged$high), "ratio", pairs$of),
    rate_interval("rate_diff", list(rate = gap$coef, low = gap$low, high = gap$high), pairs$of),
    logged$p, per, about, note
  )
}

#' What was weighted and by what, so that a reader can see rates that cross. A page has room for
#' six groups.
standardised_rate_by_age <- function(strata, weights, rates, totals, worded) {
  shown <- seq_len(if (nrow(totals) <= 6) nrow(totals) else 0)
  cells <- lapply(shown, function(at) {
    of <- paste0(strata$labels, if (nrow(totals) > 1) paste0("|", totals$of[at]))
    fact(key("stratum_rate", of), rates[, at], digits = max(1, significant_digits(mean(rates), 3)))
  })
  add_table(
    worded("strata_title"), c(worded("stratum"), worded("weight"), totals$label[shown]),
    do.call(
      cbind,
      c(list(strata$labels, fact(key("weight", strata$labels), weights, "percent", 2)), cells)
    ),
    worded("strata_note"), name = "strata"
  )
}
