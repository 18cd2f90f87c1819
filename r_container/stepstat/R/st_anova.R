# One-way analysis of variance. `F` and `p` belong to the chosen variant; the other's facts begin
# with its name. A pair is named like `tukey_p[2-1]`, for level 2 minus level 1.

st_anova <- function(data, outcome, group, levels = NULL, equal_variances = TRUE, primary = NULL,
                     survey = NULL) {
  # The studentised range needs two degrees of freedom, which Welch's pairs of two can lack.
  least <- if (equal_variances) 2 else 3
  samples <- independent_samples(data, outcome, group, levels, least, survey = survey)
  refuse_constant_samples(samples)
  if (!is.null(survey)) {
    return(compare_survey_samples(samples, "wald", primary))
  }
  rows <- stacked_samples(samples$values)
  variants <- anova_variants(samples, equal_variances)
  tests <- lapply(variants == "classic", function(equal) {
    called(oneway.test(y ~ group, var.equal = .(equal)), stacked_names(samples), rows)
  })
  titles <- vapply(paste0("anova.", variants), say, "", USE.NAMES = FALSE)
  prefixes <- c("", paste0(variants[-1], "_", recycle0 = TRUE))
  cells <- do.call(rbind, Map(anova_cells, tests, titles, prefixes))
  residuals <- rows$y - ave(rows$y, rows$group)
  eta_squared <- fact("eta_sq", 1 - var(residuals) / var(rows$y), "index")
  roles <- head(c("main", "sensitivity"), length(tests))
  add_sample_test(samples, titles, cells[, 5], cells[, 2], "F", c(eta_sq = eta_squared), roles)

  after <- if (equal_variances) "tukey" else "games_howell"
  add_method(paste0("anova.method_", c(variants[1], after)))
  describe_samples(samples, "mean")
  add_table(
    say("anova.title", outcome = samples$noun, group = noun_of(group)),
    c(say("samples.test"), "F", say("anova.df1"), say("anova.df2"), say("common.p")), cells,
    notes = say("anova.note", eta = eta_squared), name = "test", place = "none"
  )
  pairs <- if (equal_variances) tukey_pairs(samples, rows) else games_howell_pairs(samples)
  from_call(attr(pairs, "call_number"), report_sample_pairs(
    samples, pairs, "mean_diff", paste0(after, "_p"), say(paste0("anova.", after)),
    say("samples.pairs_title", outcome = samples$noun), say(paste0("anova.note_", after))
  ))
  check_sample_normality(
    list(residuals), say("samples.residuals"), NULL, min(lengths(samples$values)),
    say("anova.use_ranks"), anova_by_ranks()
  )
  check_equal_variances(samples$values, if (equal_variances) say("anova.use_welch"))
  conclude_comparison(tests[[1]]$p.value, titles[1], primary, function() {
    add_sample_figure(samples, means = TRUE)
  })
}

#' The variants that can be computed, the chosen one first.
anova_variants <- function(samples, equal_variances) {
  constant <- !vapply(samples$values, really_varies, TRUE, unlist(samples$values))
  if (!any(constant)) {
    return(if (equal_variances) c("classic", "welch") else c("welch", "classic"))
  }
  report <- if (equal_variances) add_finding else refuse
  report(
    "anova.constant_group",
    groups = listing(samples$names[constant]), .remedies = list(anova_by_ranks())
  )
  "classic"
}

anova_by_ranks <- function() {
  other_method("ST_KRUSKAL", without = "equal_variances")
}

anova_cells <- function(test, title, prefix) {
  from_call(test, c(
    capitalised(title), fact(paste0(prefix, "F"), test$statistic, "statistic"),
    fact(paste0(prefix, c("df1", "df2")), test$parameter, "df"),
    fact(paste0(prefix, "p"), test$p.value, "p")
  ))
}
