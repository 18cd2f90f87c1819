# Bowker's test of symmetry and the Stuart-Maxwell test of equal margins, for paired categories.

st_symmetry <- function(data, outcome = NULL, group = NULL, subject = NULL, levels = NULL,
                        paired = NULL, symmetry_test = "bowker") {
  pairs <- paired_rows(data, outcome, group, subject, levels, paired)
  wide <- length(paired) > 0
  codes <- levels(factor(unlist(pairs$values, use.names = FALSE)))
  if (!anyNA(suppressWarnings(as.numeric(codes)))) codes <- codes[order(as.numeric(codes))]
  if (length(codes) > 20) refuse("symmetry.too_many_levels", most = 20)
  labels <- if (wide) symmetry_labels(pairs$values, paired, codes) else level_label(outcome, codes)
  values <- lapply(unname(pairs$values), factor, codes)
  counts <- unclass(table(first = values[[1]], second = values[[2]])) + 0
  rows_behind(sum(counts))
  discordant <- sum(counts) - sum(diag(counts))
  if (!discordant) refuse("symmetry.no_discordant")
  tests <- list(bowker = symmetry_bowker(counts), stuart_maxwell = symmetry_margins(counts))
  tests <- tests[union(symmetry_test, names(tests))]
  titles <- vapply(paste0("symmetry.", names(tests)), say, "", USE.NAMES = FALSE)
  cells <- do.call(rbind, Map(function(test, name) {
    from_call(test$call, c(
      fact(key("chi2", name), test$chi2, "statistic"), fact(key("df", name), test$df, "df"),
      fact(key("p", name), test$p, "p")
    ))
  }, tests, names(tests)))
  add_estimates(
    NULL,
    p = cells[, 3], n = n_analysed(), exposure = if (!wide) group, outcome = if (!wide) outcome,
    contrast = say("common.versus", first = pairs$labels[1], second = pairs$labels[2]),
    test = titles, statistic = cells[, 1], statistic_name = say("risks.chi2"), paired = TRUE,
    role = c("main", "secondary")
  )
  p <- tests[[1]]$p
  from_call(tests[[1]]$call, fact("p", p, "p"))
  changed <- fact("discordant", discordant, "count")
  add_method(c(paste0("symmetry.method_", symmetry_test), "symmetry.method_intervals"))
  add_text(role = "result", sentences(
    say(
      "symmetry.changed",
      first = pairs$labels[1], second = pairs$labels[2], count = changed, n = n_analysed()
    ),
    say(
      paste0("symmetry.", symmetry_test, if (p < 0.05) "_yes" else "_no"),
      chi2 = cells[1, 1], df = cells[1, 2], p = p_phrase(key("p", symmetry_test), p)
    )
  ))
  symmetry_tables(counts, values, capitalised(labels), pairs$labels)
  add_table(
    say("symmetry.tests_title"),
    c(say("risks.test"), say("risks.chi2"), say("risks.df"), say("common.p")), cbind(titles, cells),
    notes = say("symmetry.tests_note"), name = "tests"
  )
  add_text(say("mcnemar.check", count = changed), role = "check")
  if (discordant < max(25, 5 * tests[[1]]$df)) add_finding("symmetry.few_discordant")
  uses("coin", "PropCIs")
  invisible(list(p = p))
}

#' The categories' labels. Two columns that are coded differently would seem to disagree.
symmetry_labels <- function(values, paired, codes) {
  seen <- vapply(values, function(own) codes %in% own, logical(length(codes)))
  seen <- matrix(seen, ncol = 2)
  labels <- lapply(paired, level_label, codes)
  named <- labels[[1]] != codes & labels[[2]] != codes
  if (!any(seen[, 1] & seen[, 2]) || any(named & labels[[1]] != labels[[2]])) {
    refuse("symmetry.codings_differ", columns = listing(label_of(paired)))
  }
  labels <- ifelse(labels[[1]] != codes, labels[[1]], labels[[2]])
  lone <- seen[, 1] != seen[, 2]
  if (any(lone)) add_finding("symmetry.lone_levels", levels = listing(labels[lone]))
  labels
}

#' mcnemar.test() gives no result where two mirrored cells are both empty. They are left out.
symmetry_bowker <- function(counts) {
  both <- counts + t(counts)
  used <- upper.tri(counts) & both > 0
  chi2 <- sum((counts - t(counts))[used]^2 / both[used])
  list(chi2 = chi2, df = sum(used), p = pchisq(chi2, sum(used), lower.tail = FALSE))
}

symmetry_margins <- function(counts) {
  pairs <- as.table(counts)
  test <- called(coin::mh_test(pairs), c(pairs = "paired_counts"))
  list(
    chi2 = as.numeric(coin::statistic(test)), df = test@statistic@df,
    p = as.numeric(coin::pvalue(test)), call = attr(test, "call_number")
  )
}

symmetry_tables <- function(counts, values, labels, sides) {
  codes <- rownames(counts)
  cells <- fact(key("count", paste0(codes[row(counts)], "|", codes[col(counts)])), counts, "count")
  add_table(
    say("symmetry.counts_title", first = sides[1], second = sides[2]),
    c(capitalised(sides[1]), labels), cbind(labels, matrix(cells, length(codes))),
    name = "pairs", place = "main"
  )
  totals <- rbind(rowSums(counts), colSums(counts))
  margin <- function(side) {
    name <- c("first", "second")[side]
    share <- fact(key(paste0("share_", name), codes), totals[side, ] / sum(counts), "percent")
    bracketed(fact(key(paste0("n_", name), codes), totals[side, ], "count"), unsigned(share))
  }
  rd <- vapply(codes, function(code) {
    paired_difference(values[[1]] == code, values[[2]] == code)
  }, numeric(3))
  shown <- percent_interval("share_diff", rd[1, ], rd[2, ], rd[3, ], codes)
  add_interval("share_diff", shown, contrast = labels, paired = TRUE, role = "secondary")
  title <- say("symmetry.margins_title")
  add_table(
    title,
    c(
      say("symmetry.category"), say("symmetry.n_percent", name = capitalised(sides)),
      say("symmetry.difference")
    ),
    cbind(labels, margin(1), margin(2), shown$cell),
    notes = say("symmetry.margins_note"), name = "margins"
  )
  stacked_figure(totals / sum(counts), capitalised(sides), labels, say("symmetry.category"), title)
}
