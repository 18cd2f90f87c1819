# Two yes-or-no tests of the same people against one reference standard: first minus second.

st_compare_tests <- function(data, outcome, event, tests, positive) {
  rows <- analysis_rows(data, c(outcome, tests))
  cases <- reference_standard(rows, outcome, event, least = 2)
  results <- vapply(rows[tests], function(values) values == positive, cases)
  for (at in 1:2) {
    words <- list(test = noun_of(tests[at]), positive = level_label(tests[at], positive))
    if (!has_variation(results[, at])) do.call(refuse, c("compare_tests.one_result", words))
    if (nlevels(rows[[tests[at]]]) > 2) do.call(add_finding, c("compare_tests.pooled", words))
  }
  if (all(results[, 1] == results[, 2])) refuse("compare_tests.identical")
  right <- results == cases
  # Who is in the denominator of each measure, for each test.
  among <- list(
    sensitivity = cbind(cases, cases), specificity = !cbind(cases, cases),
    ppv = results, npv = !results
  )
  found <- Map(compare_tests_measure, names(among), among, list(right))
  labels <- capitalised(noun_of(tests))
  pair <- say("compare_tests.minus", first = noun_of(tests[1]), second = noun_of(tests[2]))
  for (name in names(found)) {
    own <- found[[name]]
    add_interval(
      name, own$each,
      exposure = tests, outcome = outcome, event = event, role = "secondary"
    )
    add_interval(
      paste0(name, "_diff"), own$difference,
      p = own$p, outcome = outcome, event = event, contrast = pair, n = n_analysed(),
      role = if (own$paired) "main" else "secondary"
    )
  }
  add_method(c("compare_tests.method", "compare_tests.method_predictive"))
  measures <- vapply(paste0("compare_tests.", names(found)), say, "")
  add_text(role = "result", sentences(vapply(1:2, function(at) {
    own <- found[[at]]
    say(
      "compare_tests.result",
      measure = measures[at], event = event_name(outcome, event), first = noun_of(tests[1]),
      second = noun_of(tests[2]), one = own$each$estimate[1], other = own$each$estimate[2],
      difference = own$difference$points, p = own$phrase
    )
  }, "")))
  add_table(
    say("compare_tests.title", event = event_name(outcome, event), pair = pair),
    c(say("accuracy.measure"), labels, say("compare_tests.difference"), say("common.p")),
    cbind(measures, t(vapply(found, `[[`, character(4), "cells"))), say("compare_tests.note"),
    name = "accuracy", place = "main"
  )
  compare_tests_counts(results, cases, labels, event_name(outcome, event))
  points <- 100 * do.call(rbind, lapply(found, `[[`, "points"))
  data <- ranges_data(
    unname(measures), points$share, points$low, points$high, say("figures.percent"),
    row = rep(1:4, each = 2), of = rep(1:2, 4), series = labels
  )
  add_figure("accuracy", "ranges", data, say("compare_tests.figure"), say("figures.wilson"))
  add_text(say("accuracy.design"))
  if (min(sum(cases), sum(!cases)) < 10) add_finding("compare_tests.few_cases")
  if (any(vapply(found[3:4], `[[`, TRUE, "sparse"))) add_finding("compare_tests.sparse")
  uses("stats", "PropCIs")
  invisible()
}

compare_tests_measure <- function(name, among, right) {
  total <- unname(colSums(among))
  count <- unname(colSums(among & right))
  points <- data.frame(share = count / total, risk_limits(count, total))
  named <- function(part) paste0(name, "_", part)
  each <- on_rows(total, percent_interval(named(1:2), points$share, points$low, points$high))
  paired <- name %in% c("sensitivity", "specificity")
  tested <- if (paired) {
    compare_tests_paired(right[among[, 1], , drop = FALSE])
  } else {
    compare_tests_overlapping(among, right, points$share)
  }
  rows_behind(sum(among[, 1] | among[, 2]))
  difference <- cite_contrast(named("rd"), c(-diff(points$share), tested$limits))
  p <- fact(named("p"), tested$p, "p")
  fractions <- paste0(
    fact(named(paste0("numerator_", 1:2)), count, "count"), "/",
    fact(named(paste0("denominator_", 1:2)), total, "count")
  )
  list(
    each = each, difference = difference, p = p, phrase = p_phrase(named("p"), tested$p),
    points = points, paired = paired, sparse = min(count, total - count) < 5,
    cells = c(paste0(fractions, say("common.semicolon"), each$cell), difference$cell, p)
  )
}

compare_tests_paired <- function(right) {
  first <- sum(right[, 1] & !right[, 2])
  second <- sum(right[, 2] & !right[, 1])
  list(
    # PropCIs subtracts its first argument from its second.
    limits = PropCIs::scoreci.mp(second, first, nrow(right), 0.95)$conf.int,
    p = if (first + second > 0) binom.test(first, first + second)$p.value else 1
  )
}

#' Predictive values share only some of their people, so each person's influence on the difference
#' gives its variance. That is zero where both are 0% or 100%, which is not certainty.
compare_tests_overlapping <- function(among, right, shares) {
  influence <- sweep(among * sweep(right, 2, shares), 2, colSums(among), "/")
  se <- sqrt(sum((influence[, 1] - influence[, 2])^2))
  found <- wald_estimates(-diff(shares), if (se > 1e-12) se else NA, Inf)
  list(limits = pmin(1, pmax(-1, c(found$low, found$high))), p = found$p)
}

compare_tests_counts <- function(results, cases, labels, event) {
  pattern <- factor(4 - 2 * results[, 1] - results[, 2], 1:4)
  counts <- table(pattern, factor(cases, c(TRUE, FALSE)))
  names <- outer(c("both", "first", "second", "neither"), c("cases", "controls"), paste, sep = "_")
  signs <- c(say("compare_tests.positive"), say("compare_tests.negative"))
  add_table(
    say("compare_tests.counts_title"), c(labels, capitalised(event), say("compare_tests.no_event")),
    cbind(rep(signs, each = 2), signs, matrix(fact(c(names), counts, "count"), 4)),
    name = "counts"
  )
}
