# The Cochran-Armitage test for a linear trend in a proportion across ordered groups.

st_trend <- function(data, outcome, event, group, levels = NULL, scores = NULL) {
  levels <- levels %||% levels(data[[group]])
  scores <- trend_scores(data, group, levels, scores)
  rows <- analysis_rows(data, outcome, group, levels, least = 3)
  groups <- comparable_groups(rows, group, most = 50)
  phrase <- event_name(outcome, event)
  shown <- fact(paste0("score_", seq_along(scores)), scores, digits = exact_digits(scores))
  labels <- level_label(group, levels)
  add_method(
    c("trend.method", if (any(labels != scores)) "trend.method_scores"),
    group = noun_of(group), scores = listing(bracketed(shown, labels))
  )
  happened <- event_flags(rows, outcome, event)
  require_both_outcomes(happened, outcome, event)
  counts <- event_counts(happened, groups)
  about <- list(exposure = group, outcome = outcome, event = event)
  rows_behind(sum(counts))
  risks <- cite_risks(counts, about)

  n <- rowSums(counts)
  centred <- scores - weighted.mean(scores, n)
  slope <- sum(centred * counts[, 1]) / sum(n * centred^2)
  events <- counts[, 1]
  # Its only warning is of a perfect fit, where the proportions lie on a line.
  test <- suppressWarnings(called(
    prop.trend.test(events, n, score = .(unname(centred))),
    c(events = paste0(outcome, "_", event), n = "n")
  ))
  chi2 <- from_call(test, fact("chi2", test$statistic, "statistic"))
  p <- from_call(test, fact("p", test$p.value, "p"))
  add_table_estimates(
    about, NULL, NULL,
    p = p, n = n_analysed(), test = say("trend.name"), hypothesis = "trend",
    statistic = chi2, statistic_name = say("risks.chi2")
  )
  fact("z", sign(slope) * sqrt(test$statistic))
  change <- wald_limits(slope, mean(happened) * mean(!happened) / sum(n * centred^2))
  change <- percent_interval("slope", change[1], change[2], change[3])
  add_trend_estimate(about, "rd", change)
  fact("df", 1, "df")
  add_text(role = "result", sentences(
    say("trend.result", group = noun_of(group), slope = change$points),
    trend_odds(counts, centred, about)
  ))
  add_risk_table(risks, phrase, group, setNames(list(shown), say("trend.score")))
  add_risk_figure(risks, phrase)
  trend_checks(counts, test$statistic)
  uses("stats")
  invisible(list(p = test$p.value))
}

#' A level's own number where the levels are rising numbers, and otherwise its place.
trend_scores <- function(data, group, levels, scores) {
  numbers <- suppressWarnings(as.numeric(level_label(group, levels)))
  doubtful <- order_is_doubtful(data, group, levels)
  order <- listing(level_label(group, levels))
  if (is.null(scores)) {
    if (doubtful) refuse("trend.unordered", column = label_of(group), order = order)
    rising <- all(is.finite(numbers)) && !is.unsorted(numbers, strictly = TRUE)
    return(if (rising) numbers else seq_along(levels))
  }
  if (length(scores) != length(levels) || !has_variation(scores)) {
    refuse("trend.bad_scores", count = length(levels), order = order)
  }
  if (doubtful) add_finding("trend.check_order", column = noun_of(group), order = order)
  scores
}

add_trend_estimate <- function(about, measure, shown) {
  add_table_estimates(
    about, measure, shown,
    n = n_analysed(), per = say("trend.per_score"), role = "secondary"
  )
}

trend_odds <- function(counts, scores, about) {
  with_event <- range(scores[counts[, 1] > 0])
  without <- range(scores[counts[, 2] > 0])
  if (with_event[1] >= without[2] || without[1] >= with_event[2]) {
    add_finding("trend.separated")
    return(NULL)
  }
  # Its warning, of fitted proportions near 0 or 1, does not mean separation: that is ruled out.
  fit <- suppressWarnings(called(glm(counts ~ scores, binomial), c(counts = about$outcome)))
  ratio <- exp(wald_limits(coef(fit)[[2]], vcov(fit)[2, 2]))
  shown <- from_call(fit, cite_contrast("or", ratio))
  add_trend_estimate(about, "or", shown)
  say("trend.odds", or = shown$phrase)
}

trend_checks <- function(counts, trend_chi2) {
  overall <- contingency_test(counts, "pearson")
  chi2 <- max(0, overall$chi2 - trend_chi2)
  p <- pchisq(chi2, overall$df - 1, lower.tail = FALSE)
  least <- fact("min_expected", overall$min_expected, "statistic")
  add_text(role = "check", say(
    "trend.check",
    chi2 = fact("departure_chi2", chi2, "statistic"),
    df = fact("departure_df", overall$df - 1, "df"), p = p_phrase("departure_p", p),
    overall = p_phrase("overall_p", overall$p), least = least
  ))
  if (p < 0.05) {
    unordered <- other_method("ST_CHI_SQUARE", without = "scores")
    add_finding("trend.not_linear", p = p_phrase("departure_p", p), .remedies = list(unordered))
  }
  if (overall$min_expected < 5) add_finding("trend.small_expected", least = least)
}
