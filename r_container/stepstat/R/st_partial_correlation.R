# The correlation of two numbers with other variables held constant.

#' `coefficient` is "pearson", or "spearman" to rank every number first.
st_partial_correlation <- function(data, variables, predictors, coefficient = "pearson") {
  rows <- analysis_rows(data, c(variables, predictors), least = 5)
  refuse_infinite(rows, names(rows))
  n <- nrow(rows)
  rows_behind(n)
  varies <- vapply(rows, function(values) correlation_varies(as.numeric(values)), TRUE)
  if (!all(varies)) refuse("correlation.constant", columns = listing(noun_of(names(rows)[!varies])))
  numbers <- !vapply(rows, is.factor, TRUE)
  if (coefficient == "spearman") rows[numbers] <- lapply(rows[numbers], rank)
  rows[numbers] <- lapply(rows[numbers], function(values) as.vector(scale(values)))
  refuse_oversized(sum(pmax(1, vapply(rows[predictors], nlevels, 0L) - 1)) + 2, n)
  pair <- as.matrix(rows[variables])
  covariates <- model.matrix(~., setNames(rows[predictors], paste0("z", seq_along(predictors))))
  fit <- called(lm.fit(covariates, pair))
  explained <- apply(fit$residuals, 2, sd) < 1e-7
  if (any(explained)) {
    refuse("partial_correlation.explained", columns = listing(noun_of(variables[explained])))
  }
  words <- list(
    pair = listing(noun_of(variables)), covariates = listing(noun_of(predictors)),
    name = say(paste0("partial_correlation.", coefficient))
  )
  add_method(paste0("partial_correlation.method_", coefficient))
  uses("stats")
  crude <- partial_correlation_facts("crude_", pair, 0, coefficient)
  own <- from_call(fit, partial_correlation_facts("", fit$residuals, fit$rank - 1, coefficient))
  add_interval(
    "partial_r", own, own$p, n_analysed(),
    contrast = words$pair, adjustment = predictors
  )
  add_text(role = "result", say(
    "partial_correlation.result",
    name = words$name, pair = words$pair, covariates = words$covariates,
    r = own$estimate, range = own$range, p = own$said, crude = crude$phrase
  ))
  add_table(
    say("partial_correlation.title", pair = words$pair),
    c(
      say("partial_correlation.adjustment"), say("correlation.coefficient_ci"),
      say("partial_correlation.df"), say("common.p")
    ),
    rbind(
      c(say("partial_correlation.none"), crude$cell, crude$df, crude$p),
      c(capitalised(words$covariates), own$cell, own$df, own$p)
    ),
    name = "correlation", place = "main"
  )
  if (fit$rank < ncol(covariates)) add_finding("partial_correlation.redundant")
  partial_correlation_checks(fit$residuals, coefficient)
  partial_correlation_figure(fit$residuals, variables, words, coefficient)
  invisible()
}

#' Of two `columns`, from which `held` parameters were taken out.
partial_correlation_facts <- function(prefix, columns, held, coefficient) {
  r <- cor(columns)[1, 2]
  df <- nrow(columns) - 2 - held
  variance <- (if (coefficient == "pearson") 1 else 1 + r^2 / 2) / (df - 1)
  limits <- tanh(wald_limits(atanh(r), variance))
  p <- 2 * pt(-abs(r) * sqrt(df / (1 - r^2)), df)
  c(interval(paste0(prefix, "r"), r, limits[2], limits[3], "index"), list(
    df = fact(paste0(prefix, "df"), df, "df"), p = fact(paste0(prefix, "p"), p, "p"),
    said = p_phrase(paste0(prefix, "p"), p)
  ))
}

partial_correlation_checks <- function(residuals, coefficient) {
  if (abs(cor(residuals)[1, 2]) > 1 - 1e-10) add_finding("correlation.perfect")
  if (coefficient == "spearman") {
    return()
  }
  skews <- apply(residuals, 2, skewness_or_na)
  shown <- fact(key("skewness", colnames(residuals)), skews, "statistic")
  add_text(role = "check", say("partial_correlation.shape", skews = listing(
    say("correlation.skew_of", skew = shown, column = noun_of(colnames(residuals)))
  )))
  if (any(abs(skews) > 1)) {
    ranks <- remedy(say("partial_correlation.use_ranks"), list(coefficient = "spearman"))
    add_finding("partial_correlation.skewed", .remedies = list(ranks))
  }
}

partial_correlation_figure <- function(residuals, variables, words, coefficient) {
  points <- data.frame(x = residuals[, 1], y = residuals[, 2])
  crowded <- nrow(points) > 3000
  axes <- say(paste0("partial_correlation.axis_", coefficient), column = noun_of(variables))
  data <- list(
    points = if (!crowded) points[order(points$x, points$y), ],
    bins = if (crowded) scatter_bins(points), count_title = say("figures.count"),
    x_title = axes[1], y_title = axes[2]
  )
  title <- say("partial_correlation.figure", pair = words$pair, covariates = words$covariates)
  notes <- c(say("partial_correlation.figure_note"), if (crowded) say("figures.binned"))
  add_figure("scatter", "scatter", data, title, notes, 5.5)
}
