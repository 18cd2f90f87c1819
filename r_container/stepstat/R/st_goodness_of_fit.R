# Pearson's test of a category's shares against stated ones.

goodness_of_fit_draws <- 1e5

st_goodness_of_fit <- function(data, outcome, categories = NULL, expected = NULL) {
  rows <- analysis_rows(data, outcome)
  counts <- goodness_of_fit_counts(rows[[outcome]], outcome, unlist(categories))
  codes <- names(counts)
  labels <- level_label(outcome, codes)
  shares <- goodness_of_fit_shares(unlist(expected), labels)
  n <- sum(counts)
  rows_behind(n)
  # Its only warning is about small expected counts, which decide the test below.
  pearson <- suppressWarnings(called(
    chisq.test(counts, p = shares), c(counts = paste0(outcome, "_counts"), shares = "expected")
  ))
  test <- goodness_of_fit_p(counts, shares, pearson)
  name <- say(paste0("goodness_of_fit.", test$kind))
  chi2 <- from_call(pearson, fact("chi2", pearson$statistic, "statistic"))
  df <- from_call(pearson, fact("df", pearson$parameter, "df"))
  p <- from_call(test$call, fact("p", test$p, "p"))
  add_estimates(
    NULL,
    p = p, n = n_analysed(), outcome = outcome, contrast = say("goodness_of_fit.contrast"),
    hypothesis = "value", test = name, statistic = chi2, statistic_name = say("risks.chi2")
  )
  add_method(c(paste0("goodness_of_fit.method_", test$kind), "risks.method_wilson"))

  limits <- risk_limits(counts, rep(n, length(counts)))
  shown <- percent_interval("proportion", counts / n, limits$low, limits$high, codes)
  observed <- fact(key("count", codes), counts, "count")
  stated <- fact(key("expected_proportion", codes), shares, "percent")
  each <- say("goodness_of_fit.share", share = shown$estimate, label = labels, stated = stated)
  add_text(role = "result", sentences(
    say(
      paste0("goodness_of_fit.", if (test$p < 0.05) "differ" else "alike"),
      outcome = noun_of(outcome), test = name, p = p_phrase("p", test$p)
    ),
    if (length(codes) <= 6) say("goodness_of_fit.shares", shares = clauses(each))
  ))
  residuals <- from_call(pearson, fact(key("residual", codes), pearson$stdres, "statistic"))
  title <- say("goodness_of_fit.title", outcome = noun_of(outcome))
  headings <- c("observed", "observed_share", "expected", "expected_share", "residual")
  add_table(
    title, c(heading_of(outcome), vapply(paste0("goodness_of_fit.", headings), say, "")),
    cbind(
      capitalised(labels), observed, shown$cell,
      fact(key("expected", codes), n * shares, digits = 1), unsigned(stated), residuals
    ),
    notes = say(
      "goodness_of_fit.note",
      chi2 = chi2, df = df, p = from_call(pearson, p_phrase("pearson_p", pearson$p.value)),
      w = fact("cohen_w", sqrt(pearson$statistic / n), "index")
    ),
    name = "counts", place = "main"
  )
  least <- fact("min_expected", min(n * shares), "statistic")
  add_text(say("goodness_of_fit.check", least = least), role = "check")
  none <- rep(NA, length(codes))
  figure <- ranges_data(
    capitalised(labels), 100 * c(shares, unname(counts) / n), c(none, 100 * limits$low),
    c(none, 100 * limits$high), say("goodness_of_fit.axis"),
    row = seq_along(codes), of = rep(1:2, each = length(codes)),
    series = c(say("goodness_of_fit.expected_series"), say("goodness_of_fit.observed_series"))
  )
  add_figure("proportions", "ranges", figure, title, say("figures.wilson"))
  uses("stats")
  invisible(list(p = test$p))
}

#' Counts named by code. `categories` are codes or labels, and may include some that no one has.
goodness_of_fit_counts <- function(values, outcome, categories) {
  codes <- levels(values)
  if (length(categories)) {
    find <- function(among) match(tolower(categories), tolower(among))
    at <- match(categories, codes)
    at <- ifelse(is.na(at), find(level_label(outcome, codes)), at)
    unlisted <- setdiff(codes, codes[at])
    if (length(unlisted)) {
      refuse("goodness_of_fit.unlisted", levels = listing(level_label(outcome, unlisted)))
    }
    codes <- ifelse(is.na(at), categories, codes[at])
    if (anyDuplicated(codes)) refuse("goodness_of_fit.listed_twice")
    if (anyNA(at)) add_finding("goodness_of_fit.absent", levels = listing(categories[is.na(at)]))
  }
  if (!length(codes) %in% 2:50) refuse("goodness_of_fit.level_count", count = length(codes))
  c(table(factor(values, codes))) + 0
}

goodness_of_fit_shares <- function(expected, labels) {
  expected <- expected %||% rep(1, length(labels))
  if (length(expected) != length(labels) || any(expected <= 0)) {
    refuse("goodness_of_fit.bad_expected", count = length(labels), order = listing(labels))
  }
  # Fractions that miss 1 by more than their rounding are a slip, and not a ratio.
  if (all(expected < 1) && abs(sum(expected) - 1) > 0.005 * length(expected)) {
    refuse("goodness_of_fit.bad_total")
  }
  expected / sum(expected)
}

goodness_of_fit_p <- function(counts, shares, pearson) {
  expected <- sum(counts) * shares
  if (min(expected) >= 5 - 1e-9) {
    return(list(kind = "pearson", p = pearson$p.value, call = pearson))
  }
  if (length(counts) == 2) {
    test <- called(binom.test(.(counts[[1]]), .(sum(counts)), .(shares[1])))
    return(list(kind = "binomial", p = as.numeric(test$p.value), call = test))
  }
  # chisq.test() would draw every participant in every simulated table.
  drawn <- rmultinom(goodness_of_fit_draws, sum(counts), shares)
  extreme <- colSums((drawn - expected)^2 / expected) >= pearson$statistic * (1 - 1e-12)
  list(kind = "simulated", p = (1 + sum(extreme)) / (1 + goodness_of_fit_draws))
}
