# McNemar's test of two paired proportions.

mcnemar_least_discordant <- 25

st_mcnemar <- function(data, event, outcome = NULL, group = NULL, subject = NULL, levels = NULL,
                       paired = NULL) {
  pairs <- paired_rows(data, outcome, group, subject, levels, paired)
  if (length(paired)) require_one_event_coding(data, paired, event)
  phrase <- paired_event_name(event, outcome, paired)
  add_method("mcnemar.method")
  pairs$labels <- capitalised(pairs$labels)
  happened <- lapply(pairs$values, function(values) factor(values == event, c(TRUE, FALSE)))
  counts <- unclass(table(happened[[1]], happened[[2]])) + 0
  n <- sum(counts)
  rows_behind(n)
  first_only <- counts[1, 2]
  second_only <- counts[2, 1]

  events <- c(sum(counts[1, ]), sum(counts[, 1]))
  risks <- data.frame(label = pairs$labels, risk = events / n, risk_limits(events, n))
  shown <- percent_interval(c("prop_first", "prop_second"), risks$risk, risks$low, risks$high)
  totals <- fact(c("events_first", "events_second"), events, "count")
  rd <- cite_contrast("rd", paired_difference(happened[[1]] == "TRUE", happened[[2]] == "TRUE"))
  tests <- mcnemar_tests(counts)
  wide <- length(paired) > 0
  compared <- list(
    codes = pairs$codes, column = if (!wide) outcome, group = if (!wide) group, matched = TRUE
  )
  contrast <- function(...) add_sample_contrast(compared, ..., n = n_analysed(), event = event)
  contrast(
    "rd", rd, tests$cited,
    test = tests$name, statistic = tests$chi2, statistic_name = tests$symbol
  )
  add_sample_summaries(
    compared, "risk", shown$estimate, shown$low, shown$high,
    n = n_analysed(), events = totals, event = event
  )
  mcnemar_pairs_table(counts, pairs$labels, phrase)
  add_table(
    say("mcnemar.estimates_title", event = phrase),
    c(say("risks.measure"), say("risks.events_of_n"), say("risks.estimate_ci")),
    rbind(
      cbind(
        say("common.in_unit", name = pairs$labels, unit = "%"), paste0(totals, "/", n_analysed()),
        shown$cell
      ),
      c(say("mcnemar.difference"), "", rd$cell),
      mcnemar_odds_row(first_only, second_only, contrast)
    ),
    notes = say("mcnemar.estimates_note"), name = "estimates"
  )
  add_table(
    say("mcnemar.tests_title"), c(say("risks.test"), say("risks.chi2"), say("common.p")),
    tests$cells,
    name = "tests", place = "none"
  )
  add_risk_figure(risks, phrase, sentences(say("risks.wilson"), say("mcnemar.overlap")))
  uses("stats", "PropCIs")
  invisible(list(p = tests$p, test = say("mcnemar.name")))
}

#' The `cells` of each variant, and the `p`, `cited` P, `name` and `chi2` to rely on.
mcnemar_tests <- function(counts) {
  discordant <- counts[1, 2] + counts[2, 1]
  shown <- fact("discordant", discordant, "count")
  add_text(say("mcnemar.check", count = shown), role = "check")
  binomial <- if (discordant) called(binom.test(.(counts[1, 2]), .(discordant)))
  exact_p <- as.numeric(binomial$p.value %||% 1)
  cells <- rbind(c(say("mcnemar.exact"), "", from_call(binomial, fact("exact_p", exact_p, "p"))))
  alone <- list(p = exact_p, cited = cells[3], name = say("mcnemar.exact_name"))
  if (!discordant) {
    add_finding("mcnemar.no_discordant")
    return(c(alone, list(cells = cells)))
  }
  cited <- function(test, suffix) {
    from_call(test, c(
      fact(paste0("chi2", suffix), test$statistic, "statistic"),
      fact(paste0("p", suffix), test$p.value, "p")
    ))
  }
  corrected <- called(mcnemar.test(counts, correct = TRUE))
  plain <- called(mcnemar.test(counts, correct = FALSE))
  cells <- rbind(
    c(say("mcnemar.corrected"), cited(corrected, "")),
    c(say("mcnemar.plain"), cited(plain, "_no_continuity")), cells
  )
  fact("df", 1, "df")
  if (discordant < mcnemar_least_discordant) {
    add_finding("mcnemar.few_discordant", count = shown)
    return(c(alone, list(cells = cells)))
  }
  list(
    cells = cells, p = corrected$p.value, cited = cells[1, 3], name = say("mcnemar.name"),
    chi2 = cells[1, 2], symbol = say("risks.chi2")
  )
}

mcnemar_pairs_table <- function(counts, labels, event) {
  cells <- fact(c("both", "second_only", "first_only", "neither"), counts, "count")
  sides <- function(label) {
    c(say("mcnemar.with", label = label), say("mcnemar.without", label = label))
  }
  add_table(
    say("mcnemar.pairs_title", event = event), c(say("mcnemar.pairs"), sides(labels[2])),
    cbind(sides(labels[1]), matrix(cells, 2)),
    name = "pairs"
  )
}

mcnemar_odds_row <- function(first_only, second_only, contrast) {
  if (first_only == 0 || second_only == 0) {
    return(NULL)
  }
  shares <- binom.test(first_only, first_only + second_only)$conf.int
  ratio <- cite_contrast("or", c(first_only / second_only, shares / (1 - shares)))
  contrast("or", ratio, NULL, role = "secondary")
  c(say("mcnemar.odds_ratio"), "", ratio$cell)
}
