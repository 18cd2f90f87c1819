# The two-sample Kolmogorov-Smirnov test.

st_kolmogorov_smirnov <- function(data, outcome, group, levels = NULL) {
  samples <- independent_samples(data, outcome, group, levels, numbered = TRUE)
  samples <- rankable_samples(samples)
  values <- samples$values
  first <- values[[1]]
  second <- values[[2]]
  sizes <- as.numeric(lengths(values))
  exact <- prod(sizes) < 10000
  # Its only warning is of ties in the large-sample test, which a finding states.
  tests <- lapply(c(exact, FALSE), function(exact) {
    suppressWarnings(called(
      ks.test(first, second, exact = .(exact)), sample_names(samples),
      references = sample_reference(samples)
    ))
  })
  test <- tests[[1]]
  name <- say("kolmogorov_smirnov.name")
  d <- from_call(test, fact("D", test$statistic, "index"))
  p <- from_call(test, fact("p", test$p.value, "p"))
  add_estimates(
    NULL,
    p = p, n = n_analysed(), exposure = group, outcome = outcome, test = name,
    contrast = contrast_label(samples), statistic = d, statistic_name = "D"
  )
  add_method(paste0("kolmogorov_smirnov.method_", if (exact) "exact" else "asymptotic"))
  add_method("ranks.method_shift")
  describe_samples(samples, "median")
  add_text(role = "result", say(
    paste0("kolmogorov_smirnov.", if (test$p.value < 0.05) "differ" else "alike"),
    outcome = samples$noun, first = samples$names[1], second = samples$names[2], d = d,
    p = p_phrase("p", test$p.value)
  ))
  shift <- shift_between(first, second)
  digits <- quantile_digits(shift, unlist(values))
  shown <- interval("shift", shift[[1]], shift[[2]], shift[[3]], digits = digits)
  add_sample_contrast(samples, "shift", shown, NULL, n = n_analysed(), role = "secondary")
  if (anyNA(shift)) {
    shown$cell <- shown$estimate
    add_finding("ranks.too_few_for_interval")
  }
  z <- fact("z", test$statistic * sqrt(prod(sizes) / sum(sizes)), "statistic")
  add_table(
    difference_title(samples), c(difference_heading(samples, "shift"), "D", say("common.p")),
    cbind(shown$cell, d, p),
    notes = say(
      "kolmogorov_smirnov.note",
      z = z, p = from_call(tests[[2]], p_phrase("asymptotic_p", tests[[2]]$p.value))
    ),
    name = "test", place = "none"
  )
  distinct <- length(unique(unlist(values)))
  add_text(say("kolmogorov_smirnov.check", count = fact("distinct", distinct, "count")), "check")
  if (!exact && distinct < sum(sizes) / 2) add_finding("kolmogorov_smirnov.ties")
  kolmogorov_smirnov_figure(samples)
  uses("stats")
  invisible(list(p = test$p.value))
}

kolmogorov_smirnov_figure <- function(samples) {
  ends <- range(unlist(samples$values))
  points <- do.call(rbind, lapply(1:2, function(of) {
    own <- sort(samples$values[[of]])
    x <- unique(own[spaced_positions(length(own), 1000)])
    data.frame(of, x = c(ends[1], x, ends[2]), y = 100 * c(0, ecdf(own)(x), 1))
  }))
  data <- list(
    points = points, series = samples$labels, x_title = samples$outcome,
    y_title = say("kolmogorov_smirnov.axis")
  )
  add_figure(
    "cumulative", "distributions", data, say("kolmogorov_smirnov.figure", outcome = samples$noun),
    say("kolmogorov_smirnov.figure_note"), 5
  )
}
