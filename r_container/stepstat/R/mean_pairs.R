# Every pair of several means, with intervals and P values that allow for their number.

tukey_pairs <- function(samples, rows) {
  tukey <- called(TukeyHSD(aov(y ~ group)), stacked_names(samples), rows)
  pairs <- sample_pairs(samples, function(first, second) {
    setNames(tukey[[1]][paste0(first, "-", second), ], c("estimate", "low", "high", "p"))
  })
  structure(pairs, call_number = attr(tukey, "call_number"))
}

#' Welch's t for each pair, referred to the studentised range.
games_howell_pairs <- function(samples) {
  count <- length(samples$values)
  sample_pairs(samples, function(first, second) {
    test <- t.test(samples$values[[first]], samples$values[[second]])
    estimate <- test$estimate[[1]] - test$estimate[[2]]
    df <- test$parameter[[1]]
    margin <- qtukey(0.95, count, df) * test$stderr / sqrt(2)
    c(
      estimate = estimate, low = estimate - margin, high = estimate + margin,
      p = ptukey(sqrt(2) * abs(test$statistic[[1]]), count, df, lower.tail = FALSE)
    )
  })
}
