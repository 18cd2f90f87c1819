# The Jonckheere-Terpstra test for a trend across ordered groups.

st_jonckheere <- function(data, outcome, group, levels = NULL) {
  levels <- unlist(levels) %||% levels(data[[group]])
  order <- listing(level_label(group, levels))
  if (order_is_doubtful(data, group, levels)) {
    refuse("jonckheere.unordered", column = label_of(group), order = order)
  }
  data <- with_rank_scores(data, outcome)
  samples <- rankable_samples(independent_samples(data, outcome, group, levels, 1))
  rows <- stacked_samples(samples$values)
  rows <- data.frame(y = rank(rows$y), group = as.numeric(rows$group))
  # This counts the pairs by sorting. PMCMRplus visits each pair, which is too slow.
  pairs <- called(survival::concordance(group ~ y), stacked_names(samples), rows)
  j <- pairs$count[["concordant"]] + pairs$count[["tied.x"]] / 2
  sizes <- as.numeric(lengths(samples$values))
  z <- (j - (sum(sizes)^2 - sum(sizes^2)) / 4) / sqrt(jonckheere_variance(sizes, rows$y))
  exact <- nrow(rows) < 50 && !anyDuplicated(rows$y)
  p <- if (exact) jonckheere_exact_p(j, sizes) else 2 * pnorm(-abs(z))
  name <- say("jonckheere.name")
  cells <- c(
    from_call(pairs, fact("J", j, digits = exact_digits(j))), fact("z", z, "statistic"),
    fact("p", p, "p")
  )
  add_estimates(
    NULL,
    p = cells[3], n = n_analysed(), exposure = group, outcome = outcome, test = name,
    hypothesis = "trend", statistic = cells[1], statistic_name = "J"
  )
  add_method(paste0("jonckheere.method_", if (exact) "exact" else "normal"), order = order)
  describe_samples(samples, "median")
  jonckheere_effect(pairs, samples, order)
  add_table(
    name, c(say("samples.test"), "J", "z", say("common.p")), rbind(c(name, cells)),
    notes = say("jonckheere.note", p = p_phrase("asymptotic_p", 2 * pnorm(-abs(z)))),
    name = "test", place = "none"
  )
  steps <- mean_rank_z(samples$values)
  steps <- steps[lower.tri(steps)] / qnorm(1 - 0.025 / choose(length(sizes), 2))
  if (any(steps > 1) && any(steps < -1)) {
    add_finding("jonckheere.not_monotonic", .remedies = list(other_method("ST_KRUSKAL")))
  }
  if (min(sizes) < 5) add_finding("jonckheere.small_groups")
  add_text(say("jonckheere.check"), role = "check")
  add_sample_figure(samples)
  uses("stats", "survival")
  invisible(list(p = p))
}

#' With the correction for ties.
jonckheere_variance <- function(sizes, values) {
  counts <- list(all = sum(sizes), groups = sizes, ties = as.numeric(rle(sort(values))$lengths))
  term <- function(weight) vapply(counts, function(n) sum(n * (n - 1) * weight(n)), 0)
  crossed <- function(sums) sums[["groups"]] * sums[["ties"]] / sums[["all"]]
  sum(term(function(n) 2 * n + 5) * c(1, -1, -1)) / 72 +
    crossed(term(function(n) n - 2)) / 36 + crossed(term(function(n) 1)) / 8
}

#' J is a sum of independent Mann-Whitney counts: each group against all those before it.
jonckheere_exact_p <- function(j, sizes) {
  chances <- 1
  for (at in seq_along(sizes)[-1]) {
    before <- sum(sizes[seq_len(at - 1)])
    joint <- outer(chances, dwilcox(0:(before * sizes[at]), before, sizes[at]))
    chances <- as.vector(tapply(joint, row(joint) + col(joint), sum))
  }
  values <- seq_along(chances) - 1
  min(1, 2 * min(sum(chances[values <= j]), sum(chances[values >= j])))
}

jonckheere_effect <- function(pairs, samples, order) {
  share <- as.numeric(pairs$concordance)
  from_call(pairs, if (share %in% 0:1 || pairs$var < 1e-14) {
    shown <- list(estimate = fact("concordance", share, "index"))
    shown$phrase <- shown$estimate
  } else {
    limits <- plogis(wald_limits(qlogis(share), as.numeric(pairs$var) / (share * (1 - share))^2))
    shown <- interval("concordance", share, limits[2], limits[3], "index")
  })
  add_interval(
    "concordance", shown,
    n = n_analysed(), exposure = samples$group, outcome = samples$column, role = "secondary"
  )
  add_text(say("jonckheere.effect", order = order, share = shown$phrase), role = "result")
}
