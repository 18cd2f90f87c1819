# Weighted log-rank tests, with the hypergeometric variance of SAS and SPSS. survdiff() has only
# one family of these weights, and coin's variance is that of a permutation test.

st_weighted_log_rank <- function(data, time, outcome, event, group, levels = NULL, time_unit = NULL,
                                 weighting = "gehan", rho = NULL, gamma = NULL, strata = NULL) {
  strata <- unlist(strata)
  data <- analysis_rows(data, c(time, outcome, strata), group, levels)
  rows <- data.frame(time = tied_times(data[[time]]), status = data[[outcome]] %in% event)
  rows$group <- comparable_groups(data, group, most = 12)
  words <- km_words(rows, time, outcome, event, group, time_unit, NULL)
  check_follow_up(rows, time, words$event)
  sets <- if (!is.null(rows$group)) {
    lapply(split(rows, strata_of(data, list(strata = strata))), weighted_rank_risk_sets)
  }
  kinds <- unique(c(weighting, "log_rank", "gehan", "tarone_ware", "peto"))
  tests <- lapply(setNames(nm = kinds), weighted_rank_test, sets, rho, gamma)
  if (is.null(tests[[1]])) refuse("weighted_log_rank.not_comparable", column = noun_of(group))
  tests <- Filter(length, tests)
  labels <- vapply(
    paste0("weighted_log_rank.", names(tests)), say, "",
    rho = as_typed(rho %||% 0), gamma = as_typed(gamma %||% 0), USE.NAMES = FALSE
  )
  add_method(
    c("kaplan_meier.method_log", paste0("weighted_log_rank.method_", weighting)),
    test = labels[1]
  )
  if (length(strata)) {
    add_method("weighted_log_rank.method_strata", columns = listing(noun_of(strata)))
  }
  curves <- km_group_curves(rows, words)
  km_report_medians(curves, NULL, words)
  rows_behind(nrow(rows))
  caption <- weighted_rank_report(tests, labels, words, strata)
  rows_behind(NA)
  km_figure(curves, caption, words)
  if (sum(rows$status) < 10) {
    add_finding("kaplan_meier.few_events", events = fact("events", sum(rows$status), "count"))
  }
  check_censoring(data, outcome, event)
  uses("survival")
  invisible()
}

#' Those `at_risk` and the `events`, with a row for each event time and a column for each group.
weighted_rank_risk_sets <- function(rows) {
  times <- sort(unique(rows$time))
  at <- factor(match(rows$time, times), seq_along(times))
  ending <- unclass(table(at, rows$group)) + 0
  events <- unclass(table(at[rows$status], rows$group[rows$status])) + 0
  at_risk <- matrix(apply(ending, 2, function(counts) rev(cumsum(rev(counts)))), length(times))
  lapply(list(at_risk = at_risk, events = events), \(all) all[rowSums(events) > 0, , drop = FALSE])
}

#' `chi2` and `df`, or NULL where no event with any weight sets one group against another.
weighted_rank_test <- function(kind, sets, rho, gamma) {
  score <- variance <- 0
  for (set in sets) {
    n <- rowSums(set$at_risk)
    d <- rowSums(set$events)
    before <- head(c(1, cumprod(1 - d / n)), -1)
    weight <- switch(kind,
      log_rank = 1,
      gehan = n,
      tarone_ware = sqrt(n),
      peto = cumprod(1 - d / (n + 1)),
      fleming_harrington = before^rho * (1 - before)^gamma
    )
    share <- set$at_risk / n
    spread <- weight^2 * d * (n - d) / pmax(n - 1, 1)
    score <- score + colSums(weight * (set$events - d * share))
    variance <- variance + diag(colSums(spread * share)) - crossprod(share, spread * share)
  }
  parts <- eigen(variance, symmetric = TRUE)
  kept <- parts$values > 1e-10 * max(parts$values)
  if (any(kept)) {
    list(chi2 = sum(crossprod(parts$vectors, score)[kept]^2 / parts$values[kept]), df = sum(kept))
  }
}

#' The first of the `tests` is the result, and has the plain facts. Returns the figure's caption.
weighted_rank_report <- function(tests, labels, words, strata) {
  named <- function(name) c(name, key(name, names(tests)[-1]))
  chi2 <- vapply(tests, `[[`, 0, "chi2")
  df <- vapply(tests, `[[`, 0, "df")
  p <- pchisq(chi2, df, lower.tail = FALSE)
  cells <- cbind(
    capitalised(labels), fact(named("chi2"), chi2, "statistic"), fact(named("df"), df, "df"),
    fact(named("p"), p, "p")
  )
  km_estimate(
    words, NULL, NULL,
    p = cells[1, 4], n = n_analysed(), test = labels[1], statistic = cells[1, 2],
    statistic_name = say("risks.chi2"), adjustment = strata
  )
  add_table(
    km_title(words, "weighted_log_rank.title"),
    c(say("weighted_log_rank.test"), say("cox.chi2"), say("cox.df"), say("common.p")), cells,
    notes = say("weighted_log_rank.note"), name = "tests"
  )
  plain <- which(names(tests) == "log_rank")
  if ((p[1] < 0.05) != (p[plain] < 0.05)) {
    add_finding("weighted_log_rank.tests_disagree", p = p_phrase(named("p")[plain], p[plain]))
  }
  unmarked(say("weighted_log_rank.caption", test = labels[1], p = p_phrase("p", p[1])))
}
