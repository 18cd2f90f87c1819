# Tests of equal variances. `p` belongs to the chosen test, and `p[bartlett]` and so on to each.

st_variance <- function(data, outcome, group, levels = NULL, variance_test = "levene_median") {
  # Two values lie equally far from their centre, which tells Levene's test nothing.
  samples <- independent_samples(data, outcome, group, levels, least = 3)
  constant <- !vapply(samples$values, really_varies, TRUE, unlist(samples$values))
  if (any(constant)) refuse("variance.constant_group", groups = listing(samples$names[constant]))
  tests <- variance_tests(samples)
  if (is.null(tests[[variance_test]])) {
    refuse(if (variance_test == "f") "variance.two_groups_only" else "variance.same_distances")
  }
  tests <- tests[union(variance_test, names(tests))]
  cells <- do.call(rbind, Map(variance_cells, tests, names(tests)))
  chosen <- tests[[1]]
  name <- say(paste0("variance.", variance_test))
  p <- from_call(chosen, p_phrase("p", chosen$p.value))
  add_estimates(
    NULL,
    p = fact("p", chosen$p.value, "p"), n = n_analysed(), exposure = group, outcome = outcome,
    test = name, contrast = say("variance.contrast"), statistic = cells[1, 2],
    statistic_name = if (variance_test == "bartlett") say("risks.chi2") else "F"
  )
  add_method(c(paste0("variance.method_", variance_test), "variance.method_intervals"))
  sds <- variance_spreads(samples)
  where <- in_group(group, samples$codes)
  each <- say("common.found_in", value = with_unit(sds, outcome), where = where)
  add_text(role = "result", sentences(
    say("variance.result", outcome = samples$noun, sds = clauses(each)),
    say(paste0("variance.", if (chosen$p.value < 0.05) "differ" else "alike"), test = name, p = p),
    if (!is.null(tests$f)) variance_ratio(tests$f, samples)
  ))
  add_table(
    say("variance.tests_title", outcome = samples$noun),
    c(say("samples.test"), say("variance.statistic"), say("samples.df"), say("common.p")), cells,
    notes = say("variance.tests_note"), name = "tests"
  )
  variance_check(samples, variance_test)
  add_sample_figure(samples)
  uses("stats")
  invisible(list(p = chosen$p.value))
}

#' Those that can be computed.
variance_tests <- function(samples) {
  rows <- stacked_samples(samples$values)
  names <- stacked_names(samples)
  levene <- function(centre, title) {
    distances <- lapply(samples$values, function(own) abs(own - centre(own)))
    if (any(vapply(distances, really_varies, TRUE, rows$y))) {
      names[["y"]] <- paste0(names[["y"]], "_distance_from_", title)
      called(oneway.test(y ~ group, var.equal = TRUE), names, stacked_samples(distances))
    }
  }
  Filter(length, list(
    levene_median = levene(median, "median"), levene_mean = levene(mean, "mean"),
    bartlett = called(bartlett.test(y ~ group), names, rows),
    f = if (length(samples$values) == 2) {
      called(var.test(y ~ group), names, rows, sample_reference(samples))
    }
  ))
}

variance_cells <- function(test, name) {
  from_call(test, {
    df <- fact(key(paste0("df", seq_along(test$parameter)), name), test$parameter, "df")
    c(
      capitalised(say(paste0("variance.", name))),
      fact(key("statistic", name), test$statistic, "statistic"), paste(df, collapse = ", "),
      fact(key("p", name), test$p.value, "p")
    )
  })
}

#' Tabulates each group's SD with its chi-square interval, and returns the SDs.
variance_spreads <- function(samples) {
  n <- lengths(samples$values)
  sds <- vapply(samples$values, sd, 0)
  limit <- function(tail) sds * sqrt((n - 1) / qchisq(tail, n - 1))
  digits <- spread_digits(min(sds))
  shown <- on_rows(n, interval(
    "sd", sds, limit(0.975), limit(0.025),
    of = samples$codes, digits = digits
  ))
  sizes <- fact(key("n", samples$codes), n, "count")
  add_sample_summaries(samples, "sd", shown$estimate, shown$low, shown$high, n = sizes)
  variances <- on_rows(n, fact(key("variance", samples$codes), sds^2))
  add_table(
    say("common.by", outcome = samples$outcome, group = noun_of(samples$group)),
    c(samples$axis, say("common.n"), say("variance.variance"), say("variance.sd_ci")),
    cbind(samples$labels, sizes, variances, shown$cell),
    name = "summary", place = summary_place(samples)
  )
  shown$estimate
}

variance_ratio <- function(test, samples) {
  shown <- from_call(test, interval(
    "variance_ratio", test$estimate, test$conf.int[1], test$conf.int[2], "ratio"
  ))
  add_sample_contrast(samples, "variance_ratio", shown, NULL, n = n_analysed(), role = "secondary")
  say("variance.ratio", first = samples$names[1], second = samples$names[2], ratio = shown$phrase)
}

# Unlike a test of means, these stay sensitive to the shape however large the sample is.
variance_check <- function(samples, variance_test) {
  standard <- unlist(lapply(samples$values, function(own) (own - mean(own)) / sd(own)))
  shape <- sample_shape(standard)
  add_text(role = "check", say(
    "variance.check",
    skewness = fact("skewness", shape[1], "statistic"),
    kurtosis = fact("kurtosis", shape[2], "statistic")
  ))
  if (abs(shape[1]) > 1 || abs(shape[2]) > 1 || isTRUE(shape[3] < 0.05)) {
    robust <- if (variance_test != "levene_median") {
      remedy(say("variance.use_median"), list(variance_test = "levene_median"))
    }
    add_finding("variance.not_normal", .remedies = list(robust))
  }
}
