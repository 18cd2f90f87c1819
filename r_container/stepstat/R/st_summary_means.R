# t tests and one-way ANOVA from each group's size, mean and standard deviation.

st_summary_means <- function(sizes, means, sds, group_names = NULL, test_value = NULL,
                             equal_variances = NULL) {
  count <- length(sizes)
  if (length(means) != count || length(sds) != count) refuse("summary_means.lengths_differ")
  if (any(sizes %% 1 != 0)) refuse("summary_means.not_whole")
  if ((count == 1) == is.null(test_value)) refuse("summary_means.one_group")
  if (count == 1 && !is.null(equal_variances)) refuse("summary_means.one_variance")
  groups <- data.frame(
    label = typed_names(group_names, count, "typed.group", "group_names"),
    n = sizes, mean = means, sd = sds
  )
  digits <- max(exact_digits(c(means, sds)), significant_digits(min(sds), 2))
  equal <- equal_variances %||% (count > 2)
  summary_means_describe(groups, digits)
  if (count > 2) {
    summary_means_anova(groups, equal)
    summary_means_pairs(groups, equal, digits)
  } else {
    summary_means_t(groups, test_value, equal, digits)
  }
  add_text(role = "check", sentences(
    if (count > 1) summary_means_variances(groups, equal), say("summary_means.unchecked")
  ))
  uses("stats")
  invisible()
}

summary_means_describe <- function(groups, digits) {
  named <- function(name) paste0(name, "_", seq_len(nrow(groups)))
  limits <- wald_estimates(groups$mean, groups$sd / sqrt(groups$n), groups$n - 1)
  shown <- interval(named("mean"), groups$mean, limits$low, limits$high, digits = digits)
  sizes <- fact(named("n"), groups$n, "count")
  add_table(
    say("summary_means.groups_title"),
    c(say("common.group"), say("common.n"), say("summary_means.mean"), say("summary_means.sd")),
    cbind(groups$label, sizes, shown$cell, fact(named("sd"), groups$sd, digits = digits)),
    name = "groups", place = "main"
  )
  data <- ranges_data(groups$label, groups$mean, limits$low, limits$high, say("summary_means.mean"))
  add_figure("means", "ranges", data, say("summary_means.figure"), width = 5)
}

#' The standard error and degrees of freedom of a difference between the groups `at`. With `equal`
#' variances, these are pooled over all the groups.
summary_means_error <- function(groups, at, equal) {
  n <- groups$n[at]
  if (equal) {
    pooled <- weighted.mean(groups$sd^2, groups$n - 1)
    return(c(se = sqrt(pooled * sum(1 / n)), df = sum(groups$n - 1)))
  }
  parts <- groups$sd[at]^2 / n
  c(se = sqrt(sum(parts)), df = sum(parts)^2 / sum(parts^2 / (n - 1)))
}

summary_means_t <- function(groups, test_value, equal, digits) {
  tests <- if (is.null(test_value)) c("welch", "student")[c(1 + equal, 2 - equal)] else "one"
  difference <- groups$mean[1] - (test_value %||% groups$mean[2])
  words <- list(
    first = groups$label[1],
    second = if (is.null(test_value)) groups$label[2] else unrounded_fact("test_value", test_value)
  )
  pair <- say("summary_means.minus", first = words$first, second = words$second)
  cells <- t(vapply(tests, function(test) {
    is_main <- test == tests[1]
    named <- function(name) if (is_main) name else paste0(test, "_", name)
    error <- summary_means_error(groups, seq_len(nrow(groups)), test != "welch")
    found <- wald_estimates(difference, error[["se"]], error[["df"]])
    shown <- interval(named("mean_diff"), difference, found$low, found$high, digits = digits)
    t <- fact(named("t"), difference / error[["se"]], "statistic")
    df <- fact(named("df"), round(error[["df"]], 9), "df")
    p <- fact(named("p"), found$p, "p")
    name <- say(paste0("summary_means.", test))
    if (is_main) {
      add_interval("difference", shown, p = p, test = name, contrast = pair)
      add_method("summary_means.method_t", test = name)
      add_text(role = "result", say(
        "summary_means.result_t",
        pair = pair, difference = shown$phrase, t = t, df = df, p = p_phrase("p", found$p)
      ))
    }
    c(capitalised(name), shown$cell, t, df, p)
  }, character(5)))
  add_table(
    say("summary_means.t_title", pair = pair),
    c(say("risks.test"), say("summary_means.difference"), "t", say("risks.df"), say("common.p")),
    cells,
    name = "tests"
  )
}

summary_means_anova <- function(groups, equal) {
  n <- groups$n
  k <- nrow(groups)
  spread <- function(weights) sum(weights * (groups$mean - weighted.mean(groups$mean, weights))^2)
  within <- sum((n - 1) * groups$sd^2)
  weights <- n / groups$sd^2
  lambda <- sum((1 - weights / sum(weights))^2 / (n - 1)) / (k^2 - 1)
  order <- c(2 - equal, 1 + equal)
  tests <- c("classic", "welch_f")[order]
  f <- c(spread(n) / within * sum(n - 1), spread(weights) / (1 + 2 * (k - 2) * lambda)) / (k - 1)
  f <- f[order]
  df <- c(sum(n - 1), 1 / (3 * lambda))[order]
  p <- pf(f, k - 1, df, lower.tail = FALSE)
  named <- function(name) c(name, paste0(if (equal) "welch_" else "classic_", name))
  names <- vapply(paste0("summary_means.", tests), say, "")
  cells <- cbind(
    capitalised(names), fact(named("f"), f, "statistic"), fact("df1", k - 1, "df"),
    fact(named("df2"), df, "df"), fact(named("p"), p, "p")
  )
  eta <- fact("eta_squared", spread(n) / (spread(n) + within), "index")
  add_estimates("eta_squared", eta, p = cells[1, 5], test = names[1])
  add_method(paste0("summary_means.method_", tests[1]))
  add_text(role = "result", say(
    "summary_means.result_f",
    test = names[1], f = cells[1, 2], df1 = cells[1, 3], df2 = cells[1, 4],
    p = p_phrase("p", p[1]), eta = eta
  ))
  add_table(
    say("summary_means.f_title"),
    c(say("risks.test"), "F", say("summary_means.df1"), say("summary_means.df2"), say("common.p")),
    cells,
    name = "tests"
  )
}

#' Tukey-Kramer comparisons with `equal` variances, and otherwise Games-Howell.
summary_means_pairs <- function(groups, equal, digits) {
  k <- nrow(groups)
  pairs <- combn(k, 2)
  error <- apply(pairs, 2, summary_means_error, groups = groups, equal = equal)
  if (min(error["df", ]) < 2) refuse("summary_means.too_small")
  difference <- groups$mean[pairs[1, ]] - groups$mean[pairs[2, ]]
  scale <- error["se", ] / sqrt(2)
  margin <- qtukey(0.95, k, error["df", ]) * scale
  of <- paste0(pairs[1, ], "-", pairs[2, ])
  shown <- interval(
    "pair_diff", difference, difference - margin, difference + margin,
    of = of, digits = digits
  )
  p <- ptukey(abs(difference) / scale, k, error["df", ], lower.tail = FALSE)
  p <- fact(key("pair_p", of), p, "p")
  labels <- matrix(groups$label[pairs], 2)
  labels <- say("summary_means.minus", first = labels[1, ], second = labels[2, ])
  add_interval("difference", shown, p = p, contrast = labels, role = "secondary")
  add_table(
    say("summary_means.pairs_title"),
    c(say("common.comparison"), say("summary_means.difference"), say("common.p")),
    cbind(labels, shown$cell, p), say("summary_means.pairs_note"),
    name = "pairs", place = "main"
  )
}

#' The two-sided F test of two variances, or Bartlett's test of more.
summary_means_variances <- function(groups, equal) {
  df <- groups$n - 1
  variances <- groups$sd^2
  k <- nrow(groups)
  p <- if (k == 2) {
    below <- pf(variances[1] / variances[2], df[1], df[2])
    2 * min(below, 1 - below)
  } else {
    statistic <- sum(df * log(weighted.mean(variances, df) / variances))
    pchisq(statistic / (1 + (sum(1 / df) - 1 / sum(df)) / (3 * (k - 1))), k - 1, lower.tail = FALSE)
  }
  shown <- p_phrase("variance_p", p)
  if (equal && p < 0.05) {
    welch <- remedy(say("summary_means.use_welch"), list(equal_variances = FALSE))
    add_finding("summary_means.unequal_variances", p = shown, .remedies = list(welch))
  }
  say(if (k == 2) "summary_means.f_test" else "summary_means.bartlett", p = shown)
}
