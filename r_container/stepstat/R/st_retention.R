#' How many of each arm were measured at each visit. Returns one row for each subject, with the
#' `variables`, for a table of baseline characteristics.
st_retention <- function(data, outcome, group, visit, subject, variables = NULL, levels = NULL,
                         visits = NULL) {
  codes <- visit_order(data, visit, visits)
  wide <- subjects_by_visit(data, outcome, subject, visit, codes, unique(c(group, variables)))
  rows <- analysis_rows(wide$subjects, subject, group, unlist(levels))
  seen <- !is.na(wide$outcomes[rows[[subject]], , drop = FALSE])
  arms <- levels(rows[[group]])
  sizes <- tabulate(rows[[group]])
  counts <- t(rowsum(seen * 1, rows[[group]]))
  of <- paste0(group, "=", arms[col(counts)], "|", visit, "=", codes[row(counts)])
  shares <- fact(key("measured_share", of), counts / sizes[col(counts)], "percent")
  cells <- matrix(bracketed(fact(key("measured", of), counts, "count"), shares), length(codes))
  n <- fact(key("n", arms), sizes, "count")
  add_text(role = "rows", say(
    "retention.last",
    outcome = noun_of(outcome), where = at_visit(visit, tail(codes, 1)), counts = clauses(say(
      "retention.count", count = cells[length(codes), ], n = n, group = in_group(group, arms)
    ))
  ))
  labels <- say("common.sized", label = group_labels(group, arms), n = n)
  add_table(
    say("retention.table", outcome = noun_of(outcome)), c(heading_of(visit), labels),
    cbind(capitalised(level_phrase(visit, codes)), cells), say("retention.note"),
    name = "retention"
  )
  invisible(wide$subjects)
}
