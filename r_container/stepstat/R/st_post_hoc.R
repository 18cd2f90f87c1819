# Multiple comparisons of means. `pair_p[2-1]` compares level 2 with level 1.

st_post_hoc <- function(data, outcome, group, levels = NULL, procedure = "tukey", control = NULL) {
  pooled <- !procedure %in% c("games_howell", "tamhane")
  samples <- independent_samples(data, outcome, group, levels, least = if (pooled) 2 else 3)
  refuse_constant_samples(samples)
  constant <- !vapply(samples$values, really_varies, TRUE, unlist(samples$values))
  if (any(constant)) {
    report <- if (pooled) add_finding else refuse
    report("anova.constant_group", groups = listing(samples$names[constant]))
  }
  rows <- stacked_samples(samples$values)
  overall <- called(oneway.test(y ~ group, var.equal = .(pooled)), stacked_names(samples), rows)
  pairs <- switch(procedure,
    tukey = tukey_pairs(samples, rows),
    games_howell = games_howell_pairs(samples),
    dunnett = post_hoc_dunnett(samples, rows, control),
    post_hoc_t_pairs(samples, procedure)
  )
  variant <- if (pooled) "classic" else "welch"
  add_method(c(paste0("anova.method_", variant), paste0("post_hoc.method_", procedure)))
  describe_samples(samples, "mean")
  name <- say(paste0("post_hoc.", procedure))
  kind <- if (procedure %in% c("lsd", "snk")) procedure else "adjusted"
  note <- say(paste0("post_hoc.note_", kind), test = name)
  from_call(attr(pairs, "call_number"), report_sample_pairs(
    samples, pairs, "mean_diff", "pair_p", sub("^the ", "", name),
    say("samples.pairs_title", outcome = samples$noun), note,
    role = "main", adjusted = procedure != "lsd"
  ))
  from_call(overall, {
    f <- fact("F", overall$statistic, "statistic")
    df <- fact(c("df1", "df2"), overall$parameter, "df")
    test <- say(paste0("anova.", variant))
    add_sample_test(samples, test, fact("p", overall$p.value, "p"), f, "F", role = "secondary")
    add_text(role = "result", sentences(note, say(
      "post_hoc.overall",
      test = test, f = f, df1 = df[1], df2 = df[2], p = p_phrase("p", overall$p.value)
    )))
  })
  unprotected <- procedure == "lsd" && overall$p.value >= 0.05
  if (kind != "adjusted" && (length(samples$values) > 3 || unprotected) && any(pairs$p < 0.05)) {
    tukey <- remedy(say("post_hoc.use_tukey"), list(procedure = "tukey"))
    add_finding("post_hoc.liberal", test = name, .remedies = list(tukey))
  }
  check_sample_normality(
    list(rows$y - ave(rows$y, rows$group)), say("samples.residuals"), NULL,
    min(lengths(samples$values)), say("anova.use_ranks"),
    other_method("ST_KRUSKAL", without = c("procedure", "control"))
  )
  check_equal_variances(
    samples$values, if (pooled) say("post_hoc.advise_games_howell"),
    remedy(say("post_hoc.use_games_howell"), list(procedure = "games_howell", control = NULL))
  )
  add_sample_figure(samples, means = TRUE)
  uses("stats")
  invisible(list(p = overall$p.value))
}

#' The procedures that refer each pair's t to another distribution. Tamhane's t is Welch's.
post_hoc_t_pairs <- function(samples, procedure) {
  n <- lengths(samples$values)
  means <- vapply(samples$values, mean, 0)
  count <- length(n)
  tests <- choose(count, 2)
  error_df <- sum(n - 1)
  error <- sum((n - 1) * vapply(samples$values, var, 0)) / error_df
  pairs <- sample_pairs(samples, function(first, second) {
    spread <- c(se = sqrt(error * (1 / n[first] + 1 / n[second])), df = error_df)
    if (procedure == "tamhane") {
      welch <- t.test(samples$values[[first]], samples$values[[second]])
      spread[] <- c(welch$stderr, welch$parameter)
    }
    c(estimate = means[first] - means[second], spread)
  })
  t <- abs(pairs$estimate / pairs$se)
  plain <- 2 * pt(-t, pairs$df)
  pairs$p <- switch(procedure,
    lsd = plain,
    bonferroni = p.adjust(plain, "bonferroni"),
    sidak = ,
    tamhane = -expm1(tests * log1p(-plain)),
    scheffe = pf(t^2 / (count - 1), count - 1, error_df, lower.tail = FALSE),
    snk = post_hoc_snk(t, means, pairs)
  )
  margin <- pairs$se * switch(procedure,
    bonferroni = qt(1 - 0.025 / tests, pairs$df),
    sidak = ,
    tamhane = qt((1 + 0.95^(1 / tests)) / 2, pairs$df),
    scheffe = sqrt((count - 1) * qf(0.95, count - 1, error_df)),
    qt(0.975, pairs$df)
  )
  cbind(pairs, low = pairs$estimate - margin, high = pairs$estimate + margin)
}

#' The procedure stops at a range that is not significant, so a pair's P is the largest of the
#' ranges around it. PMCMRplus::snkTest() leaves that rule out.
post_hoc_snk <- function(t, means, pairs) {
  means <- merge_near_ties(means)
  low <- pmin(means[pairs$first], means[pairs$second])
  high <- pmax(means[pairs$first], means[pairs$second])
  span <- mapply(function(from, to) sum(means >= from & means <= to), low, high)
  p <- ptukey(sqrt(2) * t, span, pairs$df, lower.tail = FALSE)
  vapply(seq_along(p), function(at) {
    max(p[at], p[low <= low[at] & high >= high[at] & span > span[at]])
  }, 0)
}

post_hoc_dunnett <- function(samples, rows, control) {
  base <- match(control, samples$codes)
  if (is.na(base)) refuse("post_hoc.control_left_out")
  others <- seq_along(samples$codes)[-base]
  weights <- diag(length(samples$codes))[others, , drop = FALSE]
  weights[, base] <- -1
  fit <- lm(y ~ 0 + group, rows)
  contrasts <- called(multcomp::glht(fit, weights), c(weights = "each_minus_control"))
  # The default integration is off in the third decimal. It warns where this aim is just missed.
  precise <- list(abseps = 2e-5, maxpts = 2e5)
  suppressWarnings({
    p <- summary(contrasts, do.call(multcomp::adjusted, precise))$test$pvalues
    limits <- confint(contrasts, calpha = multcomp::adjusted_calpha(ptol = 1e-4))$confint
  })
  sizes <- lengths(samples$values)
  uses("multcomp")
  pairs <- data.frame(
    first = others, second = base, rows = sizes[others] + sizes[base],
    label = contrast_label(samples, others, base),
    code = paste0(samples$codes[others], "-", control),
    estimate = limits[, 1], low = limits[, 2], high = limits[, 3], p = pmax(0, as.vector(p))
  )
  structure(pairs, call_number = attr(contrasts, "call_number"))
}
