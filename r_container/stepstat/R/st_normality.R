# Tests of normality, with Q-Q plots. A fact is named like `shapiro_p[age]`, or
# `shapiro_p[age|male]` within a group. Each variable uses all the values that it has.

normality_most <- list(shapiro = 5000, sets = 60, panels = 12, points = 500)

st_normality <- function(data, variables, group = NULL, levels = NULL) {
  variables <- setdiff(unlist(variables), group)
  rows <- analysis_rows(data, character(), group, levels, least = 3, also = variables)
  refuse_infinite(rows, variables)
  sets <- normality_sets(rows, variables, group)
  testable <- vapply(sets$values, function(own) length(own) > 2 && really_varies(own), TRUE)
  if (!any(testable)) refuse("normality.nothing_to_test")
  if (!all(testable)) add_finding("normality.untested", labels = listing(sets$name[!testable]))
  sets <- sets[testable, ]
  n <- lengths(sets$values)
  rows_behind(n)
  shapes <- vapply(sets$values, sample_shape, numeric(3))
  shapiro <- normality_test(sets, "shapiro", n <= normality_most$shapiro)
  lilliefors <- normality_test(sets, "lilliefors", n >= 5)
  main <- shapiro
  main[n > normality_most$shapiro, ] <- lilliefors[n > normality_most$shapiro, ]
  sizes <- fact(key("n", sets$code), n, "count")
  add_estimates(
    NULL,
    p = main$cited, n = sizes, outcome = sets$variable, modifier = group,
    modifier_level = sets$level, contrast = say("normality.contrast"), test = main$test,
    statistic = main$statistic, statistic_name = main$symbol
  )
  add_method("normality.method")
  each <- say("normality.tested", name = sets$name, test = main$test, p = main$phrase)
  departs <- main$p < 0.05
  add_text(role = "result", sentences(
    if (any(departs)) say("normality.departs", sets = clauses(each[departs])),
    if (!all(departs)) say("normality.no_evidence", sets = clauses(each[!departs]))
  ))
  add_table(
    say("normality.title"),
    c(
      say("common.variable"), say("common.n"), say("normality.skewness"), say("normality.kurtosis"),
      "Shapiro-Wilk W", say("common.p"), "Kolmogorov-Smirnov D", say("common.p")
    ),
    cbind(
      sets$label, sizes, fact(key("skewness", sets$code), shapes[1, ], "statistic"),
      fact(key("kurtosis", sets$code), shapes[2, ], "statistic"),
      shapiro$statistic, shapiro$cited, lilliefors$statistic, lilliefors$cited
    ),
    notes = say("normality.note"), name = "tests"
  )
  add_text(say("normality.check"), role = "check")
  normality_figures(sets)
  uses("stats", "nortest")
  invisible(list(p = main$p))
}

#' A row for each variable in each group, with its `values`.
normality_sets <- function(rows, variables, group) {
  groups <- comparable_groups(rows, group, most = 20)
  sets <- expand.grid(
    level = if (is.null(group)) NA else levels(rows[[group]]), variable = variables,
    stringsAsFactors = FALSE
  )
  if (nrow(sets) > normality_most$sets) refuse("normality.too_many", most = normality_most$sets)
  sets$code <- sets$variable
  sets$name <- noun_of(sets$variable)
  sets$label <- heading_of(sets$variable)
  if (!is.null(groups)) {
    sets$code <- paste0(sets$variable, "|", sets$level)
    sets$name <- say("normality.in_group", name = sets$name, where = in_group(group, sets$level))
    sets$label <- say("common.in_unit", name = sets$label, unit = group_labels(group, sets$level))
  }
  sets$values <- unname(Map(function(variable, level) {
    sort(as.numeric(rows[[variable]][if (is.na(level)) TRUE else rows[[group]] == level]))
  }, sets$variable, sets$level))
  sets
}

#' A row for each set, with dashes where its size does not `suit` the test.
normality_test <- function(sets, kind, suit) {
  symbol <- c(shapiro = "W", lilliefors = "D")[[kind]]
  do.call(rbind, lapply(seq_len(nrow(sets)), function(at) {
    row <- data.frame(
      test = say(paste0("normality.", kind)), symbol,
      statistic = "\u2014", cited = "\u2014", phrase = "", p = NA
    )
    if (!suit[at]) {
      return(row)
    }
    # Neither test depends on the unit, but shapiro.test() refuses a tiny range.
    z <- list(z = as.vector(scale(sets$values[[at]])))
    as <- c(z = gsub("|", "_", sets$code[at], fixed = TRUE))
    test <- switch(kind,
      shapiro = called(shapiro.test(z), as, z),
      lilliefors = called(nortest::lillie.test(z), as, z)
    )
    names <- key(paste0(kind, "_", c(tolower(symbol), "p")), sets$code[at])
    row$p <- test$p.value
    on_rows(length(z$z), from_call(test, {
      row$statistic <- fact(names[1], test$statistic, "index")
      row$cited <- fact(names[2], row$p, "p")
      row$phrase <- p_phrase(names[2], row$p)
    }))
    row
  }))
}

normality_figures <- function(sets) {
  pages <- split(sets, ceiling(seq_len(nrow(sets)) / normality_most$panels))
  for (page in seq_along(pages)) {
    values <- pages[[page]]$values
    points <- do.call(rbind, lapply(seq_along(values), function(at) {
      count <- length(values[[at]])
      kept <- spaced_positions(count, normality_most$points)
      data.frame(at, x = qnorm(ppoints(count))[kept], y = values[[at]][kept])
    }))
    data <- list(
      points = points, labels = pages[[page]]$label,
      lines = data.frame(
        at = seq_along(values), intercept = vapply(values, mean, 0), slope = vapply(values, sd, 0)
      ),
      x_title = say("figures.quantile_axis"), y_title = say("normality.observed")
    )
    notes <- sentences(
      say("normality.figure_note"),
      if (max(lengths(values)) > normality_most$points) say("normality.thinned")
    )
    add_figure(
      paste0("quantiles", page), "quantiles", data, say("normality.figure"), notes,
      if (length(values) == 1) 4 else 6.5
    )
  }
}
