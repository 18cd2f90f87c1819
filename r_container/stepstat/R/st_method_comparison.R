# The line that relates a new method to a reference method, when both have error.

#' The first column is the new method, y. `error_ratio` is the variance of the reference method's
#' error over the new one's.
st_method_comparison <- function(data, variables = NULL, paired = NULL,
                                 regression = "passing_bablok", error_ratio = 1) {
  columns <- c(variables, paired)
  measured <- compared_methods(data, columns)
  y <- measured$values[, 1]
  x <- measured$values[, 2]
  if (cor(x, y) <= 0 || cor(x, y, method = "spearman") <= 0) refuse("method_comparison.unrelated")
  deming <- regression == "deming"
  fit <- if (deming) method_comparison_deming(x, y, error_ratio) else method_comparison_ranks(x, y)
  line <- c(fit$intercept[1], fit$slope[1])
  residuals <- y - line[1] - line[2] * x
  if (!really_varies(residuals, 1e3 * c(x, y))) refuse("method_comparison.no_error")
  intercept <- interval_where_known("intercept", line[1], fit$intercept[2], fit$intercept[3])
  slope <- interval("slope", line[2], fit$slope[2], fit$slope[3], "index")
  words <- list(
    name = say(paste0("method_comparison.", regression)), y = measured$labels[1],
    x = measured$labels[2]
  )
  tell <- function(entry, ...) do.call(say, c(paste0("method_comparison.", entry), words, ...))
  add_method(
    paste0("method_comparison.method_", regression),
    ratio = if (deming) unrounded_fact("error_ratio", error_ratio)
  )
  add_interval("slope", slope, n = n_analysed(), contrast = tell("on"))
  add_interval("intercept", intercept, n = n_analysed(), contrast = tell("on"))
  verdict <- function(part, none) {
    # Slopes of rounded readings are often 1 but for rounding error.
    slack <- 1e-9 * if (part == "slope") 1 else max(abs(y))
    apart <- fit[[part]][2] > none + slack || fit[[part]][3] < none - slack
    if (!is.na(apart)) tell(paste0(part, if (apart) "_apart" else "_open"))
  }
  add_text(role = "result", sentences(
    tell("result", slope = slope$phrase, intercept = intercept$phrase),
    verdict("slope", 1), verdict("intercept", 0)
  ))
  add_table(
    tell("title"), c(say("accuracy.measure"), say("accuracy.estimate")),
    cbind(
      vapply(paste0("row_", c("intercept", "slope", "spread", "r")), tell, ""),
      c(
        intercept$cell, slope$cell, fact("residual_sd", sqrt(sum(residuals^2) / (length(x) - 2))),
        fact("r", cor(x, y), "index")
      )
    ),
    name = "line", place = "main"
  )
  add_identity_figure(measured$values, columns, line, tell("line"))
  add_text(role = "check", sentences(
    method_comparison_linearity(x, y, line[2], residuals),
    if (deming) check_constant_error(abs(residuals), x + y), say("measurements.independent")
  ))
  add_text(say("method_comparison.note"))
  if (length(x) < 40) add_finding("method_comparison.few_pairs")
  invisible()
}

method_comparison_to_deming <- function() {
  list(remedy(say("method_comparison.use_deming"), list(regression = "deming")))
}

#' Passing and Bablok (1983). deming::pbreg() gives too narrow an interval where values are tied.
method_comparison_ranks <- function(x, y, most = 3000) {
  n <- length(x)
  if (n > most) {
    refuse("method_comparison.too_many", most = most, .remedies = method_comparison_to_deming())
  }
  first <- rep(seq_len(n - 1), (n - 1):1)
  second <- sequence((n - 1):1, 2:n)
  x <- merge_near_ties(x)
  run <- x[second] - x[first]
  rise <- y[second] - y[first]
  # Identical points and slopes of -1 are left out, and those below -1 count as the steepest.
  slopes <- (rise / run)[abs(rise + run) > 1e-12 * max(abs(c(x, y)))]
  slopes <- sort(replace(slopes, slopes < -1, Inf))
  lowest <- round((length(slopes) - qnorm(0.975) * sqrt(n * (n - 1) * (2 * n + 5) / 18)) / 2)
  slope <- if (lowest >= 1) c(median(slopes), slopes[c(lowest, length(slopes) + 1 - lowest)])
  if (is.null(slope) || !all(is.finite(slope)) || slope[1] <= 0) {
    refuse("method_comparison.unbounded", .remedies = method_comparison_to_deming())
  }
  intercept <- vapply(slope, function(b) median(y - b * x), 0)
  intercept[2:3] <- sort(intercept[2:3])
  if (min(x) < 0 && max(x) > 0) {
    intercept[2:3] <- NA
    add_finding("method_comparison.both_signs", .remedies = method_comparison_to_deming())
  }
  if (slope[3] - slope[2] < 1e-9) {
    add_finding("method_comparison.coarse", .remedies = method_comparison_to_deming())
  }
  list(slope = slope, intercept = intercept)
}

#' With Linnet's jackknife. Each row's own terms are taken out of the sums, so it is quick.
method_comparison_deming <- function(x, y, error_ratio) {
  n <- length(x)
  dx <- x - mean(x)
  dy <- y - mean(y)
  sums <- function(a, b) sum(a * b) - c(0, a * b * n / (n - 1))
  gap <- error_ratio * sums(dy, dy) - sums(dx, dx)
  cross <- sums(dx, dy)
  if (any(cross <= 1e-10 * cross[1])) refuse("method_comparison.unrelated")
  slopes <- (gap + sqrt(gap^2 + 4 * error_ratio * cross^2)) / (2 * error_ratio * cross)
  intercepts <- mean(y) - c(0, dy / (n - 1)) - slopes * (mean(x) - c(0, dx / (n - 1)))
  lapply(list(slope = slopes, intercept = intercepts), function(values) {
    values[1] + c(0, -1, 1) * qt(0.975, n - 2) * sd(values[-1]) * (n - 1) / sqrt(n)
  })
}

#' The cusum test is a Kolmogorov-Smirnov test of where, along the line, the points above it and
#' those below it lie.
method_comparison_linearity <- function(x, y, slope, residuals) {
  along <- merge_near_ties(y + x / slope)
  side <- sign(residuals) * (abs(residuals) > 1e-10 * max(abs(y)))
  if (!all(c(-1, 1) %in% side)) {
    return(NULL)
  }
  # It warns of ties, which only make it cautious.
  test <- suppressWarnings(ks.test(along[side > 0], along[side < 0], exact = FALSE))
  p <- p_phrase("cusum_p", test$p.value)
  if (test$p.value < 0.05) add_finding("method_comparison.not_linear", p = p)
  say("method_comparison.cusum", p = p)
}
