# The contrast of a new treatment with the standard, for tests against a margin.
#
# Each returns the `difference` with its 95% limits and as it is `shown`, `limits(level)`, and
# `against(bound)`, the statistic on `df` degrees of freedom. `none` is no difference.

# A wider margin is more often a slip (0.5 for 0.5%) than a design.
margin_widest_share <- 0.25
margin_widest_ratio <- 2

margin_fit <- function(rows, outcome, event, time, group, bound, ci) {
  if (!is.null(time)) {
    margin_hazards(rows, time, outcome, event, group, bound)
  } else if (!is.null(event)) {
    margin_risks(rows, outcome, event, group, bound, ci)
  } else {
    margin_means(rows, outcome, group, bound)
  }
}

#' Cited `values` of the contrast, as `cells` and `in_units` for a sentence.
cite_margins <- function(names, values, fit, outcome, digits) {
  kind <- switch(fit$contrast, rd = "percent", "number")
  cells <- unsigned(on_rows(NA, from_call(NULL, fact(names, values, kind, digits))))
  list(cells = cells, in_units = switch(fit$contrast,
    rd = say("risks.points", value = cells),
    hr = cells,
    with_unit(cells, outcome)
  ))
}

margin_means <- function(rows, outcome, group, bound) {
  if (!is.numeric(rows[[outcome]])) refuse("models.not_numeric", column = label_of(outcome))
  refuse_infinite(rows, outcome)
  require_filled_levels(rows, group, least = 2)
  samples <- split(rows[[outcome]], rows[[group]])
  means <- vapply(samples, mean, 0)
  spreads <- vapply(samples, sd, 0)
  if (!any(vapply(samples, really_varies, TRUE, unlist(samples)))) {
    refuse("non_inferiority.no_spread", column = label_of(outcome))
  }
  test <- called(
    t.test(y ~ arm, mu = .(bound)), c(y = outcome, arm = group),
    list(y = rows[[outcome]], arm = rows[[group]]), setNames(names(samples)[2], group)
  )
  from_call(test, fact(c("t", "df"), c(test$statistic, test$parameter)))
  difference <- c(means[[1]] - means[[2]], test$conf.int)
  digits <- summary_digits(rows[[outcome]])
  n <- lengths(samples)
  skew <- max(abs(vapply(samples, skewness_or_na, 0)), 0, na.rm = TRUE)
  shown <- fact("max_skewness", skew, "statistic")
  add_text(say("non_inferiority.check_skew", skew = shown), role = "check")
  # Cochran's rule for when a mean's distribution is near enough to normal.
  if (skew > 1 && min(n) < 25 * skew^2) add_finding("non_inferiority.skewed", skew = shown)
  means <- on_rows(n, fact(c("mean_1", "mean_2"), means, digits = digits))
  spreads <- on_rows(n, fact(c("sd_1", "sd_2"), spreads, digits = digits))
  n <- fact(c("n_1", "n_2"), n, "count")
  about <- list(column = outcome, group = group, codes = names(samples))
  add_sample_summaries(about, "mean", means, sd = spreads, n = n)
  cells <- say("non_inferiority.mean_cell", mean = means, sd = spreads, n = n)
  list(
    contrast = "mean_diff", none = 0, difference = difference, df = test$parameter, scale = 1,
    limits = function(level) {
      difference[1] + qt(0.5 + c(-1, 1) * level / 2, test$parameter) * test$stderr
    },
    against = function(bound) (difference[1] - bound) / test$stderr,
    shown = from_call(test, interval(
      "mean_diff", difference[1], difference[2], difference[3],
      limits = "ci", digits = difference_digits(difference[2], difference[3], digits)
    )),
    measure = say("non_inferiority.mean_of", outcome = noun_of(outcome)),
    variant = "welch", cells = cells,
    heading = difference_heading(about, "mean_diff"),
    note = say("non_inferiority.note_means"), axis = say("non_inferiority.axis_means")
  )
}

margin_risks <- function(rows, outcome, event, group, bound, ci) {
  counts <- event_counts(event_flags(rows, outcome, event), rows[[group]])
  risks <- cite_risks(counts, list(exposure = group, outcome = outcome, event = event))
  n <- rowSums(counts)
  score <- ci == "score" || any(counts == 0)
  difference <- table_risk_difference(counts, score)
  observed <- sum(risks$risk * (1 - risks$risk) / n)
  against <- function(bound) {
    variance <- if (score) margin_null_variance(counts[, 1], n, bound) else observed
    (difference[1] - bound) / sqrt(variance)
  }
  limits <- function(level) {
    if (score) {
      c(PropCIs::diffscoreci(counts[1, 1], n[[1]], counts[2, 1], n[[2]], level)$conf.int)
    } else {
      difference[1] + qnorm(0.5 + c(-1, 1) * level / 2) * sqrt(observed)
    }
  }
  fact("z", against(bound))
  least <- fact("min_count", min(counts), "count")
  add_text(say("non_inferiority.check_counts", least = least), role = "check")
  if (min(counts) < 5) {
    by_score <- if (!score) remedy(say("remedies.score_interval"), list(ci = "score"))
    add_finding("non_inferiority.few_events", least = least, .remedies = list(by_score))
  }
  ratio <- if (all(counts[, 1] > 0) && any(counts[, 2] > 0)) {
    cite_contrast("rr", table_risk_ratio(counts))
  }
  list(
    contrast = "rd", none = 0, difference = difference, limits = limits, against = against,
    df = Inf, scale = 100, shown = cite_contrast("rd", difference), ratio = ratio,
    measure = say("non_inferiority.proportion_of", event = event_name(outcome, event)),
    variant = if (score) "score" else "wald",
    cells = paste0(risks$count, ", ", risks$cell), axis = say("non_inferiority.axis_risks"),
    note = say("non_inferiority.note_risks"), heading = say("crosstab.rd_ci")
  )
}

#' Miettinen and Nurminen's variance, at the likeliest proportions that differ by `bound`.
margin_null_variance <- function(events, n, bound) {
  likelihood <- function(standard) sum(dbinom(events, n, standard + c(bound, 0), log = TRUE))
  possible <- c(max(0, -bound), min(1, 1 - bound))
  risks <- optimize(likelihood, possible, maximum = TRUE, tol = 1e-10)$maximum + c(bound, 0)
  sum(risks * (1 - risks) / n) * sum(n) / (sum(n) - 1)
}

margin_hazards <- function(rows, time, outcome, event, group, bound) {
  if (is.null(event)) refuse("non_inferiority.no_event", column = noun_of(outcome))
  followed <- data.frame(time = tied_times(rows[[time]]), status = rows[[outcome]] %in% event)
  codes <- levels(rows[[group]])
  followed$group <- factor(rows[[group]], rev(codes))
  words <- km_words(followed, time, outcome, event, group, NULL, NULL)
  check_follow_up(followed, time, words$event)
  call <- bquote(survival::coxph(.(km_formula(followed)), ties = "efron", model = TRUE))
  cox <- km_attempt(km_called(call, km_ranked(followed), words, setNames(codes[2], group)))
  counts <- event_counts(followed$status, rows[[group]])
  if (is.null(cox) || anyNA(coef(cox)) || any(counts[, 1] == 0)) {
    refuse("non_inferiority.no_hazard_ratio")
  }
  uses("survival")
  estimate <- coef(cox)[[1]]
  se <- sqrt(cox$var[[1]])
  limits <- function(level) exp(estimate + qnorm(0.5 + c(-1, 1) * level / 2) * se)
  against <- function(bound) (estimate - log(bound)) / se
  from_call(cox, fact("z", against(bound)))
  events <- fact(c("events_1", "events_2"), counts[, 1], "count")
  n <- fact(c("n_1", "n_2"), rowSums(counts), "count")
  km_estimate(words, "events", list(estimate = events), n = n, level = codes, role = "secondary")
  p <- km_attempt(survival::cox.zph(cox)$table["GLOBAL", "p"]) %||% NA
  if (is.finite(p)) model_method("hazards")
  add_text(hazards_verdict(p, say("adjusted_effects.test_schoenfeld")), "check")
  if (sum(followed$status) < 10) {
    add_finding("kaplan_meier.few_events", events = fact("events", cox$nevent, "count"))
  }
  check_censoring(rows, outcome, event)
  ratio <- c(exp(estimate), limits(0.95))
  list(
    contrast = "hr", none = 1, difference = ratio, limits = limits, against = against, df = Inf,
    scale = 1, shown = from_call(cox, cite_contrast("hr", ratio)), variant = "cox",
    measure = say("non_inferiority.hazard_of", event = words$event), cells = paste0(events, "/", n),
    heading = measure_heading("hr"), note = say("non_inferiority.note_hazards"),
    axis = say("non_inferiority.axis_hazards")
  )
}

#' Records the contrast, its test against the margin, and any risk `ratio` beside them.
margin_estimates <- function(fit, about, levels, p, test, ratio = NULL) {
  record <- function(...) {
    add_table_estimates(about, ..., n = n_analysed(), level = levels[1], reference = levels[2])
  }
  record(fit$contrast, fit$shown)
  record(NULL, NULL, p = p, test = test, hypothesis = "margin", role = "secondary")
  if (!is.null(ratio)) record("rr", ratio, role = "secondary")
}
