# Proportions compared two at a time. `adjusted_p[2-1]` compares level 2 with level 1.

st_pairwise_proportions <- function(data, outcome, event, group, levels = NULL, control = NULL,
                                    adjustment = "holm") {
  levels <- unlist(levels) %||% levels(factor(data[[group]]))
  if (!all(control %in% levels)) refuse("post_hoc.control_left_out")
  rows <- analysis_rows(data, outcome, group, levels)
  counts <- crosstab_counts(rows, outcome, group, event)
  rows_behind(sum(counts))
  about <- list(exposure = group, outcome = outcome, event = event)
  phrase <- event_name(outcome, event)
  pairs <- if (is.null(control)) combn(levels, 2) else rbind(control, setdiff(levels, control))
  first <- unname(pairs[2, ])
  second <- unname(pairs[1, ])
  of <- paste0(first, "-", second)
  tables <- Map(function(...) counts[match(c(...), levels), ], first, second, USE.NAMES = FALSE)
  # There is no test where everyone in both groups has the same outcome.
  tests <- lapply(tables, function(table) contingency_test(table) %||% list(p = 1, test = "fisher"))
  p <- vapply(tests, `[[`, 0, "p")
  exact <- vapply(tests, `[[`, "", "test") == "fisher"
  method <- say(paste0("samples.", adjustment))
  add_method(
    c(
      paste0("pairwise_proportions.method_", if (is.null(control)) "all" else "control"),
      "samples.method_pairs", "pairwise_proportions.method_intervals"
    ),
    method = method
  )
  risks <- cite_risks(counts, about)
  add_risk_table(risks, phrase, group)

  sizes <- vapply(tables, sum, 0)
  rd <- vapply(tables, table_risk_difference, numeric(3))
  shown <- on_rows(sizes, percent_interval("pair_rd", rd[1, ], rd[2, ], rd[3, ], of))
  adjusted <- fact(key("adjusted_p", of), p.adjust(p, adjustment), "p")
  names <- ifelse(exact, say("pairwise_proportions.fisher"), say("pairwise_proportions.pearson"))
  add_table_estimates(
    about, "rd", shown,
    p = adjusted, level = first, reference = second,
    test = say("samples.adjusted_test", test = names, method = method)
  )
  note <- say(
    "pairwise_proportions.note",
    method = method, count = fact("comparisons", length(p), "count")
  )
  add_table(
    say("samples.pairs_title", outcome = phrase),
    c(
      say("common.comparison"), say("crosstab.rd_ci"), say("risks.test"), say("risks.chi2"),
      say("common.p"), say("samples.adjusted_p")
    ),
    cbind(
      versus_labels(group, first, second), shown$cell, capitalised(names),
      replace(rep("", length(p)), !exact, on_rows(sizes[!exact], fact(
        key("chi2", of[!exact]), vapply(tests[!exact], `[[`, 0, "chi2"), "statistic"
      ))),
      on_rows(sizes, fact(key("pair_p", of), p, "p")), adjusted
    ),
    notes = note, name = "pairs", place = "main"
  )
  overall <- contingency_test(counts, name = paste0(group, "_by_", outcome))
  add_text(role = "result", sentences(note, say(
    "pairwise_proportions.overall",
    test = say(paste0("pairwise_proportions.", overall$test)),
    p = from_call(overall$call, p_phrase("p", overall$p))
  )))
  least <- fact("min_expected", overall$min_expected, "statistic")
  add_text(say("goodness_of_fit.check", least = least), role = "check")
  add_risk_figure(risks, phrase)
  uses("stats")
  invisible(list(p = overall$p))
}
