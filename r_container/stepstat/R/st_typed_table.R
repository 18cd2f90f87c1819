# The tests of a table of counts that was typed: rows are groups, and columns outcomes.

st_typed_table <- function(cells, row_names = NULL, column_names = NULL, table_test = "pearson") {
  if (length(unique(lengths(cells))) > 1) refuse("typed_table.ragged")
  counts <- do.call(rbind, cells)
  if (any(dim(counts) < 2)) refuse("typed_table.too_small")
  if (any(counts %% 1 != 0)) refuse("typed_table.not_counts")
  fourfold <- all(dim(counts) == 2)
  if (!fourfold && table_test %in% c("yates", "mcnemar")) refuse("typed_table.needs_fourfold")
  rows <- typed_names(row_names, nrow(counts), "typed.row", "row_names")
  columns <- typed_names(column_names, ncol(counts), "typed.column", "column_names")
  if (table_test == "mcnemar") {
    typed_table_paired(counts, rows, columns)
  } else {
    typed_table_groups(counts, rows, columns, table_test)
  }
  has_totals <- function(x) nrow(x) > 2 && all(2 * x[nrow(x), ] == colSums(x))
  if (has_totals(counts) || has_totals(t(counts))) add_finding("typed_table.totals")
  uses("stats")
  invisible()
}

#' `of` is the denominator of each row's percentages.
typed_table_counts <- function(counts, rows, columns, of, note) {
  at <- paste0(row(counts), ",", col(counts))
  shares <- matrix(counts / of, nrow(counts))
  cells <- bracketed(
    fact(key("count", at), counts, "count"),
    unsigned(fact(key("proportion", at), shares, "percent"))
  )
  totals <- fact(paste0("n_", seq_along(rows)), rowSums(counts), "count")
  add_table(
    say("typed_table.title"), c(say("typed_table.row"), columns, say("typed_table.total")),
    cbind(rows, matrix(cells, nrow(counts)), totals), note,
    name = "counts", place = "main"
  )
  shares
}

typed_table_groups <- function(counts, rows, columns, wanted) {
  if (any(c(rowSums(counts), colSums(counts)) == 0)) refuse("typed_table.empty")
  shares <- typed_table_counts(counts, rows, columns, rowSums(counts), say("typed_table.of_row"))
  tests <- crosstab_tests(counts, wanted, "counts")
  add_method(paste0("crosstab.method_", wanted))
  if (tests$simulated) {
    replicates <- fact("replicates", fisher_effort$replicates, "count")
    add_method("crosstab.method_monte_carlo", replicates = replicates)
  }
  tested <- say(
    if (tests$exact) "typed_table.exact" else "typed_table.approximate",
    test = tests$name, chi2 = tests$chi2, p = p_phrase(as_rich(tests$cited)[[1]]$fact, tests$p)
  )
  if (length(counts) == 4) {
    typed_table_effects(counts, rows, columns, tests, tested)
  } else {
    v <- sqrt(tests$pearson$chi2 / sum(counts) / (min(dim(counts)) - 1))
    v <- fact("cramers_v", v, "index")
    add_estimates("cramers_v", v, p = tests$cited, test = tests$name)
    add_text(say("typed_table.result_larger", tested = tested, v = v), "result")
  }
  add_table(
    say("typed_table.tests_title"),
    c(say("risks.test"), say("risks.chi2"), say("risks.df"), say("common.p")), tests$cells,
    notes = say("crosstab.tests_note", test = tests$name), name = "tests", place = "none"
  )
  stacked_figure(shares, rows, columns, NULL, say("typed_table.figure"))
  # The remedy that other tables offer names a method that needs data.
  crosstab_checks(tests, "fisher")
  if (tests$sparse && wanted != "fisher") {
    least <- fact("min_expected", tests$pearson$min_expected, "statistic")
    exact <- remedy(say("remedies.ST_FISHER"), list(table_test = "fisher"))
    add_finding("crosstab.small_expected", least = least, .remedies = list(exact))
  }
}

typed_table_effects <- function(counts, rows, columns, tests, tested) {
  values <- list(
    rd = table_risk_difference(counts), rr = table_risk_ratio(counts), or = table_odds_ratio(counts)
  )
  shown <- Map(cite_contrast, names(values), values)
  pair <- say("common.versus", first = rows[1], second = rows[2])
  for (name in names(shown)) {
    add_interval(paste0("table_", name), shown[[name]], p = tests$cited, contrast = pair)
  }
  add_method(if (all(counts > 0)) "crosstab.method_wald" else "crosstab.method_zero")
  risks <- fact(c("risk_1", "risk_2"), counts[, 1] / rowSums(counts), "percent")
  add_text(role = "result", say(
    "typed_table.result",
    event = columns[1], first = rows[1], second = rows[2], risk_1 = risks[1], risk_2 = risks[2],
    tested = tested, rd = shown$rd$points, rr = shown$rr$phrase, or = shown$or$phrase
  ))
  needed <- number_needed(values$rd)
  labels <- vapply(paste0("risks.", names(shown)), say, "")
  add_table(
    say("typed_table.effects_title", event = columns[1], pair = pair),
    c(say("risks.measure"), say("risks.estimate_ci")),
    rbind(cbind(labels, vapply(shown, `[[`, "", "cell")), needed),
    if (length(needed)) say("crosstab.nnt_note"),
    name = "effects"
  )
  add_text(say("risks.design_note"))
  if (any(counts == 0)) add_finding("crosstab.zero_cell")
}

typed_table_paired <- function(counts, rows, columns) {
  apart <- c(counts[1, 2], counts[2, 1])
  n <- sum(counts)
  if (sum(apart) == 0) refuse("typed_table.all_agree")
  typed_table_counts(counts, rows, columns, n, say("typed_table.of_pairs"))
  # PropCIs subtracts its first argument from its second.
  limits <- PropCIs::scoreci.mp(apart[2], apart[1], n, 0.95)$conf.int
  rd <- cite_contrast("rd", c((apart[1] - apart[2]) / n, limits))
  tests <- list(mcnemar.test(counts), mcnemar.test(counts, correct = FALSE))
  p <- c(vapply(tests, `[[`, 0, "p.value"), binom.test(apart[1], sum(apart))$p.value)
  names <- c("p", "uncorrected_p", "exact_p")
  shown <- fact(names, p, "p")
  chi2 <- fact(c("chi2", "uncorrected_chi2"), vapply(tests, `[[`, 0, "statistic"), "statistic")
  labels <- vapply(paste0("typed_table.mcnemar_", names), say, "")
  relied <- if (sum(apart) < 25) 3 else 1
  add_interval("table_rd", rd, p = shown[relied], test = labels[relied])
  add_method("typed_table.method_mcnemar")
  risks <- fact(c("prop_first", "prop_second"), (counts[1, 1] + apart) / n, "percent")
  add_text(role = "result", say(
    "typed_table.result_paired",
    n = fact("n_pairs", n, "count"), risk_1 = risks[1], risk_2 = risks[2], rd = rd$points,
    test = labels[relied], p = p_phrase(names[relied], p[relied])
  ))
  add_table(
    say("typed_table.tests_title"), c(say("risks.test"), say("risks.chi2"), say("common.p")),
    cbind(labels, c(chi2, ""), shown), say("crosstab.tests_note", test = labels[relied]),
    name = "tests", place = "none"
  )
  add_text(say("typed_table.discordant", count = fact("discordant", sum(apart), "count")), "check")
  uses("PropCIs")
}
