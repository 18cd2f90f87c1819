# Table 1: the participants' characteristics, overall and by group.
# A fact is named like `mean[age]` or `count[race=2]` overall, and `mean[age|1]` in group 1.

table_one_most_levels <- 50
# A table may hold hundreds of tests, so each gets less effort than a primary analysis would.
table_one_effort <- list(replicates = 10000, exact_cells = 14)
table_one_marks <- c(fisher = "\u2020", monte_carlo = "\u2021")

#' Another method may leave out the `overall` column, and the sentences that are `summarised`.
st_table_one <- function(data, variables, group = NULL, levels = NULL, p_values = TRUE,
                         survey = NULL, spread = "sd", overall = TRUE, summarised = TRUE) {
  variables <- setdiff(variables, group)
  if (!length(variables)) refuse("table_one.no_variables")
  rows <- analysis_rows(data, NULL, group, levels, also = variables, survey = survey)
  groups <- comparable_groups(rows, group, most = 20)
  design <- described_design(rows, data, survey)
  weighting <- if (!is.null(design)) list(design = design, group = group, spread = spread)
  # The rows of each column of the table.
  strata <- c(list(seq_len(nrow(rows))), if (!is.null(groups)) split(seq_len(nrow(rows)), groups))
  tested <- p_values && !is.null(groups)

  entries <- lapply(variables, function(name) {
    table_one_entry(rows[[name]], name, strata, groups, tested, weighting)
  })
  for (at in seq_along(entries)) {
    own <- entries[[at]]
    add_estimates(
      "smd", own$smd,
      p = own$p, exposure = group, outcome = variables[at], role = "secondary",
      test = if (!is.null(own$test)) say(paste0("table_one.", own$test))
    )
  }
  kinds <- vapply(entries, `[[`, "", "kind")
  tests <- unlist(lapply(entries, `[[`, "test"))
  table_one_method(kinds, tests, groups, p_values, weighting)
  title <- say(if (is.null(design)) "table_one.title" else "table_one.title_weighted")
  header <- table_one_header(strata, group, tested)
  shown <- overall | seq_along(header) != 2
  add_table(
    if (is.null(groups)) title else say("table_one.by", title = title, by = noun_of(group)),
    header[shown], do.call(rbind, lapply(entries, `[[`, "cells"))[, shown, drop = FALSE],
    notes = table_one_notes(entries, tests, groups, weighting),
    indent = unlist(lapply(entries, function(entry) seq_len(nrow(entry$cells)) > 1)),
    name = "characteristics", place = "main"
  )
  if (summarised) {
    add_text(table_one_result(entries, variables, strata, group, !is.null(design)), "result")
  }
  warn_of_undescribed(variables, kinds, "table_one.%s_variable")
  uses("stats")
  invisible()
}

#' `keys` makes a finding's key of each kind of variable that cannot be summarised.
warn_of_undescribed <- function(variables, kinds, keys) {
  rest <- variables[!kinds %in% c("empty", "unlisted")]
  fewer <- if (length(rest)) remedy(say("remedies.without_columns"), list(variables = I(rest)))
  for (kind in intersect(c("empty", "unlisted"), kinds)) {
    columns <- listing(noun_of(variables[kinds == kind]))
    add_finding(sprintf(keys, kind), columns = columns, .remedies = list(fewer))
  }
}

table_one_header <- function(strata, group, tested) {
  codes <- names(strata)[-1]
  sizes <- say(
    "common.sized",
    label = c(say("common.overall"), if (length(codes)) group_labels(group, codes)),
    n = fact(c("n", if (length(codes)) key("n", codes)), lengths(strata), "count")
  )
  c(
    say("table_one.characteristic"), sizes,
    if (length(codes)) say("table_one.smd"), if (tested) say("common.p")
  )
}

#' One variable's `cells`, with its `kind` of summary, its `test`, and what a sentence has `said`
#' of everyone. A survey's `weighting` has its `design`, the `group` and the `spread` to show.
table_one_entry <- function(values, name, strata, groups, tested, weighting) {
  if (is.numeric(values)) values[!is.finite(values)] <- NA
  kind <- table_one_kind(values, is_ordered(name))
  if (kind == "binary") values <- factor(as.integer(values), 0:1)
  yes <- if (kind == "binary") "1" else if (kind == "category") yes_level(name, values)
  if (kind == "category" && is.null(yes)) values <- factor(values)
  known <- lapply(strata, function(rows) values[rows[!is.na(values[rows])]])
  gaps <- lengths(strata) - lengths(known)
  suffixes <- c("", paste0("|", names(strata)[-1], recycle0 = TRUE))
  sample <- weighted_sample(weighting$design, values, name, groups, weighting$group)
  found <- on_rows(lengths(known), switch(kind,
    mean = table_one_means(known, name, suffixes, sample, weighting$spread %||% "sd"),
    median = table_one_medians(known, name, suffixes, sample),
    binary = table_one_counts(known, name, "1", yes, suffixes, any(gaps > 0), sample),
    category = table_one_counts(known, name, levels(values), yes, suffixes, any(gaps > 0), sample),
    list(cells = rbind(c(heading_of(name), rep("\u2014", length(strata)))))
  ))
  cells <- found$cells
  if (any(gaps > 0)) {
    counted <- fact(key("missing", paste0(name, suffixes)), gaps, "count")
    # A category's cells have their denominators.
    if (!is.factor(values)) cells <- rbind(cells, c(say("table_one.missing"), counted))
  }
  compared <- if (!is.null(groups)) {
    on_rows(length(known[[1]]), table_one_compare(values, name, kind, groups, tested, sample))
  }
  beside <- matrix("", nrow(cells), length(compared$cells))
  beside[1, ] <- as.character(compared$cells)
  list(
    cells = cbind(cells, beside), kind = kind, said = found$said, test = compared$test,
    smd = compared$smd, distance = compared$distance %||% NA, p = compared$p
  )
}

#' The code for yes, where the `values` can be only yes or no.
yes_level <- function(name, values) {
  answers <- level_words(name, levels(values), "answer", "")
  if (length(answers) == 2 && setequal(answers, c("yes", "no"))) levels(values)[answers == "yes"]
}

table_one_kind <- function(values, is_graded) {
  values <- values[!is.na(values)]
  if (!length(values)) {
    return("empty")
  }
  if (is_graded || !is.numeric(values)) {
    return(if (length(unique(values)) > table_one_most_levels) "unlisted" else "category")
  }
  if (all(values == 0 | values == 1)) {
    return("binary")
  }
  if (isTRUE(abs(skewness_or_na(values)) > 1)) "median" else "mean"
}

table_one_means <- function(known, name, suffixes, sample, spread) {
  found <- if (is.null(sample)) {
    list(mean = vapply(known, mean, 0), sd = vapply(known, sd, 0))
  } else {
    survey_means(sample)
  }
  digits <- survey_mean_digits(known[[1]], if (spread == "se") found$se)
  cited <- function(what, call = found[["call"]]) {
    from_call(call, fact(key(what, paste0(name, suffixes)), found[[what]], digits = digits))
  }
  shown <- list(mean = cited("mean"), sd = cited("sd", found[["sd_call"]]))
  if (!is.null(sample)) shown$se <- cited("se")
  cells <- bracketed(shown$mean, shown[[spread]])
  if (spread == "sd") cells <- say("common.mean_sd", mean = shown$mean, sd = shown$sd)
  cells[lengths(known) == 0] <- "\u2014"
  list(
    cells = rbind(c(say(paste0("table_one.as_mean_", spread), label = heading_of(name)), cells)),
    said = say(
      paste0("table_one.said_", spread),
      name = noun_of(name), mean = with_unit(shown$mean[1], name), spread = shown[[spread]][1]
    )
  )
}

table_one_medians <- function(known, name, suffixes, sample) {
  of <- paste0(name, suffixes)
  weighted <- if (!is.null(sample)) survey_quartiles(sample)
  quartiles <- if (is.null(sample)) {
    vapply(known, quantile, numeric(3), c(0.25, 0.5, 0.75), names = FALSE, type = 7)
  } else {
    t(weighted[c("q1", "median", "q3")])
  }
  # The quartiles set the decimals, because a long tail inflates the standard deviation.
  digits <- exact_digits(quartiles, most = summary_digits(quartiles[c(1, 3), ]))
  cited <- function(what, at) {
    from_call(weighted$call, fact(key(what, of), quartiles[at, ], digits = digits))
  }
  middle <- cited("median", 2)
  ends <- list(low = cited("q1", 1), high = cited("q3", 3))
  cells <- bracketed(middle, say("common.quartiles", low = ends$low, high = ends$high))
  cells[lengths(known) == 0] <- "\u2014"
  list(
    cells = rbind(c(say("table_one.as_median", label = heading_of(name)), cells)),
    said = say(
      "table_one.said_median",
      name = noun_of(name), median = with_unit(middle[1], name),
      range = say("common.range", low = ends$low[1], high = ends$high[1])
    )
  )
}

#' A row for each of `codes`, or for `yes` alone. With gaps, each cell shows its denominator.
table_one_counts <- function(known, name, codes, yes, suffixes, with_denominator, sample) {
  counts <- unlist(lapply(known, function(values) table(values)[codes]), use.names = FALSE)
  totals <- rep(lengths(known), each = length(codes))
  of <- as.vector(outer(paste0(name, "=", codes), suffixes, paste0))
  cells <- fact(key("count", of), counts, "count")
  if (with_denominator) {
    denominators <- fact(key("n_known", paste0(name, suffixes)), lengths(known), "count")
    cells <- paste0(cells, "/", rep(denominators, each = length(codes)))
  }
  found <- list(share = counts / totals)
  if (!is.null(sample)) found <- survey_level_shares(sample, codes)
  on_rows(totals, from_call(found$call, {
    shares <- fact(key("proportion", of), found$share, "percent")
    if (!is.null(sample)) fact(key("proportion_se", of), found$se, "percent")
  }))
  women <- which(level_words(name, codes, "sex", "") == "female")
  said <- say(
    if (is.null(sample)) "table_one.said_count" else "table_one.said_share",
    count = cells[women], share = shares[women], group = group_name(name, codes[women])
  )
  cells <- bracketed(cells, unsigned(shares))
  cells[totals == 0] <- "\u2014"
  cells <- matrix(cells, length(codes))
  label <- say(
    if (is.null(sample)) "table_one.as_count" else "table_one.as_weighted",
    label = capitalised(level_words(name, yes %||% "", "state", noun_of(name))),
    n = say(if (with_denominator) "table_one.of_known" else "table_one.count")
  )
  cells <- if (is.null(yes)) {
    rbind(c(label, rep("", ncol(cells))), cbind(capitalised(level_label(name, codes)), cells))
  } else {
    rbind(c(label, cells[codes == yes, ]))
  }
  list(cells = cells, said = said)
}

#' The `cells` for the standardised difference and the P value, and the `test` that ran.
table_one_compare <- function(values, name, kind, groups, tested, sample) {
  if (kind %in% c("empty", "unlisted")) {
    return(list(cells = rep("\u2014", 1 + tested)))
  }
  distance <- if (is.null(sample)) {
    standardised_difference(values, groups)
  } else {
    known <- sample$design$variables
    standardised_difference(known$y, known$group, weights(sample$design), survey_moments)
  }
  difference <- fact(key("smd", name), distance, "index")
  if (!tested) {
    return(list(cells = difference, smd = difference, distance = distance))
  }
  result <- if (!is.null(sample)) {
    table_one_survey_test(sample, kind)
  } else if (is.factor(values)) {
    contingency_test(table(values, groups), effort = table_one_effort)
  } else {
    samples <- split(values[!is.na(values)], groups[!is.na(values)], drop = TRUE)
    table_one_number_test(samples, ranked = kind == "median")
  }
  mark <- table_one_marks[intersect(result$test, names(table_one_marks))]
  p <- from_call(attr(result, "call_number"), fact(key("p", name), result$p %||% NA, "p"))
  list(
    cells = c(difference, paste0(p, mark)), test = result$test, smd = difference,
    distance = distance, p = p
  )
}

table_one_survey_test <- function(sample, kind) {
  rows <- sample$design$variables
  if (kind == "median") sample$design$variables$y <- merge_near_ties(rows$y)
  of_means <- if (length(unique(rows$group)) > 2) "wald" else "t"
  survey_test(sample, switch(kind, mean = of_means, median = "ranks", "rao_scott"))
}

#' NULL where the samples are too few or too uniform to test.
table_one_number_test <- function(samples, ranked) {
  values <- unlist(samples, use.names = FALSE)
  if (length(samples) < 2 || all(values == values[1])) {
    return(NULL)
  }
  tests <- if (ranked) c("mann_whitney", "kruskal") else c("welch", "anova")
  test <- tests[1 + (length(samples) > 2)]
  if (!ranked && !table_one_has_spread(samples, test)) {
    return(NULL)
  }
  groups <- factor(rep(seq_along(samples), lengths(samples)))
  # As in the tests' own steps. Centred values keep their digits on a large offset.
  values <- if (ranked) merge_near_ties(values) else values - mean(values)
  samples <- split(values, groups)
  result <- switch(test,
    welch = t.test(samples[[1]], samples[[2]]),
    anova = list(p.value = anova(lm(values ~ groups))[["Pr(>F)"]][1]),
    mann_whitney = wilcox.test(
      samples[[1]], samples[[2]],
      exact = all(lengths(samples) < 50) && !anyDuplicated(values)
    ),
    kruskal = kruskal.test(values, groups)
  )
  if (is.finite(result$p.value)) list(test = test, p = result$p.value)
}

table_one_has_spread <- function(samples, test) {
  varies <- vapply(samples, really_varies, TRUE, unlist(samples))
  any(varies) && (test == "anova" || all(lengths(samples) > 1))
}

table_one_method <- function(kinds, tests, groups, p_values, weighting) {
  weighted <- if (length(weighting)) "_weighted"
  # In the words of each test's own tool, so that a manuscript describes it once.
  methods <- c(
    welch = "t_test_ind.method_welch", anova = "anova.method_classic",
    mann_whitney = "mann_whitney.method", kruskal = "kruskal.method",
    pearson = "crosstab.method_pearson", fisher = "crosstab.method_pearson",
    monte_carlo = "crosstab.method_pearson", t = "survey.method_t", wald = "survey.method_wald",
    ranks = "survey.method_ranks", rao_scott = "survey.method_rao_scott"
  )
  add_method(
    c(
      if (any(kinds %in% c("mean", "median"))) paste0("table_one.method_numbers", weighted),
      if (any(kinds %in% c("binary", "category"))) paste0("table_one.method_categories", weighted),
      if (!is.null(groups)) c("table_one.method_smd", if (!p_values) "table_one.method_no_p"),
      unique(methods[names(methods) %in% tests])
    ),
    spread = say(paste0("table_one.spread_", weighting$spread %||% "sd"))
  )
  if ("monte_carlo" %in% tests) {
    replicates <- fact("replicates", table_one_effort$replicates, "count")
    add_method("crosstab.method_monte_carlo", replicates = replicates)
  }
}

#' Who the participants were: their groups, age and sex, and where the groups differed most.
table_one_result <- function(entries, variables, strata, group, weighted) {
  codes <- names(strata)[-1]
  n <- fact(c("n", if (length(codes)) key("n", codes)), lengths(strata), "count")
  numbers <- vapply(entries, `[[`, "", "kind") %in% c("mean", "median")
  ages <- vapply(variables, function(name) isTRUE(column_info(name)$is_age), TRUE)
  leading <- entries[head(c(which(numbers & ages), which(numbers)), 1)]
  said <- head(unlist(lapply(c(leading, entries[!numbers]), `[[`, "said")), 2)
  distances <- vapply(entries, `[[`, 0, "distance")
  widest <- which.max(distances)
  sentences(
    if (length(codes)) {
      # English would repeat "participants" in each group's name.
      is_named <- analysis$language == "zh" | nzchar(level_words(group, codes, "sex", ""))
      names <- ifelse(is_named, group_name(group, codes), level_phrase(group, codes))
      sized <- say("table_one.group_size", group = names, n = n[-1])
      say("table_one.groups", n = n[1], groups = clauses(sized))
    } else {
      say("table_one.everyone", n = n[1])
    },
    if (length(said)) {
      overall <- if (weighted) "table_one.overall_weighted" else "table_one.overall"
      say(overall, said = paste(said, collapse = say("table_one.also")))
    },
    if (isTRUE(is.finite(distances[widest])) && length(entries) > 1) {
      say("table_one.widest", smd = entries[[widest]]$smd, name = noun_of(variables[widest]))
    }
  )
}

table_one_notes <- function(entries, tests, groups, weighting) {
  cells <- unlist(lapply(entries, function(entry) entry$cells[, -1]))
  shows <- function(text) any(grepl(text, cells, fixed = TRUE))
  named <- function(tests) vapply(paste0("table_one.", tests, recycle0 = TRUE), say, "")
  marked <- intersect(names(table_one_marks), tests)
  plain <- setdiff(tests, marked)
  c(
    if (!is.null(weighting)) say("table_one.note_weighted"),
    if (shows("\003/\001")) say("table_one.note_missing"),
    if (nlevels(groups) > 2) say("table_one.note_largest"),
    if (shows("\u221e")) say("table_one.note_infinite"),
    if (shows("\u2014")) say("table_one.note_dash"),
    if (length(plain)) say("table_one.note_tests", tests = listing(named(plain))),
    say("common.stop", text = paste0(table_one_marks[marked], named(marked)))
  )
}
