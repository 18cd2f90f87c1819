# The report of Pearson's or Spearman's correlation, for two variables or for a matrix.

correlation_symbols <- c(pearson = "r", spearman = "rho", kendall = "tau")

#' `method` is "pearson" or "spearman". `primary` is what the other of the two returned.
report_correlation <- function(data, variables, method, primary) {
  data[variables] <- lapply(variables, function(name) correlation_values(data, name, method))
  refuse_infinite(data, variables)
  add_method(paste0("correlation.method_", c(method, if (length(variables) > 2) "matrix")))
  uses("stats")
  if (length(variables) > 2) {
    return(invisible(correlation_matrix(data, variables, method, primary)))
  }
  rows <- analysis_rows(data, variables, least = 4)
  rows_behind(nrow(rows))
  constant <- variables[!vapply(rows, correlation_varies, TRUE)]
  if (length(constant)) refuse("correlation.constant", columns = listing(label_of(constant)))
  fit <- correlation_fit(rows, method)
  measure <- correlation_symbols[[method]]
  from_call(fit$call, fact(c(measure, "t", "df", "p"), c(fit$r, fit$t, fit$n - 2, fit$p)))
  shown <- interval(measure, fit$r, fit$low, fit$high, "index", limits = "ci")
  if (method == "pearson") fact("r_squared", fit$r^2)
  name <- say(paste0("correlation.", method))
  pair <- listing(noun_of(variables))
  n <- fact("n", fit$n, "count")
  exact_p <- if (method == "spearman") spearman_exact_p(rows[[1]], rows[[2]])
  if (!is.null(exact_p)) add_finding("correlation.exact", p = p_phrase("p", fit$p))
  stated <- if (is.null(exact_p)) "p" else "exact_p"
  fit$p <- exact_p %||% fit$p
  p <- fact(stated, fit$p, "p")
  add_interval(measure, shown, p, n, exposure = variables[1], outcome = variables[2])
  add_table(
    say("correlation.title", name = name, pair = pair), correlation_header(),
    cbind(capitalised(pair), n, shown$cell, p),
    name = "correlation", place = "none"
  )
  correlation_checks(rows[[1]], rows[[2]], fit, method, variables)
  test <- say(paste0("correlation.test_", method))
  conclude_comparison(fit$p, test, primary, function() {
    correlation_scatter(rows, method, pair)
  }, fit$r, stated)
}

#' R's exact distribution reaches to nine untied rows. NULL for other data.
spearman_exact_p <- function(x, y) {
  if (length(x) < 10 && !anyDuplicated(x) && !anyDuplicated(y)) {
    min(1, cor.test(x, y, method = "spearman")$p.value)
  }
}

#' A rank correlation also takes a category, if its order is declared or its codes are numbers.
correlation_values <- function(data, name, method) {
  values <- data[[name]]
  if (is.numeric(values)) {
    return(values)
  }
  if (method == "pearson") refuse("models.not_numeric", column = label_of(name))
  if (is_ordered(name)) {
    return(as.integer(values))
  }
  codes <- suppressWarnings(as.numeric(levels(values)))
  if (!length(codes) || anyNA(codes)) refuse("correlation.unordered", column = label_of(name))
  if (!identical(level_label(name, levels(values)), levels(values))) {
    add_finding("correlation.ranked_by_code", column = noun_of(name))
  }
  codes[as.integer(values)]
}

correlation_varies <- function(values) {
  length(values) > 1 && really_varies(values)
}

#' Of the two columns of `rows`.
correlation_fit <- function(rows, method) {
  if (method == "kendall") {
    return(kendall_fit(rows))
  }
  n <- nrow(rows)
  columns <- setNames(names(rows), c("x", "y"))
  x <- rows[[1]]
  y <- rows[[2]]
  test <- if (method == "pearson") {
    called(cor.test(x, y), columns)
  } else {
    called(cor.test(rank(x), rank(y)), columns)
  }
  r <- unname(test$estimate)
  # Bonett and Wright's variance for ranks.
  variance <- (if (method == "pearson") 1 else 1 + r^2 / 2) / (n - 3)
  limits <- tanh(wald_limits(atanh(r), variance))
  data.frame(
    n = n, r = r, low = limits[2], high = limits[3], t = unname(test$statistic), p = test$p.value,
    call = attr(test, "call_number")
  )
}

correlation_header <- function() {
  c(say("correlation.pair"), say("common.n"), say("correlation.coefficient_ci"), say("common.p"))
}

correlation_checks <- function(x, y, fit, method, variables) {
  if (abs(fit$r) > 1 - 1e-10) add_finding("correlation.perfect")
  if (method == "pearson") {
    skews <- c(skewness_or_na(x), skewness_or_na(y))
    shown <- fact(key("skewness", variables), skews, "statistic")
    rho <- cor(x, y, method = "spearman")
    ranked <- fact("spearman_rho", rho, "index")
    add_text(role = "check", say(
      "correlation.check_shape",
      skews = listing(say("correlation.skew_of", skew = shown, column = noun_of(variables))),
      rho = ranked
    ))
    if (any(abs(skews) > 1) || abs(rho - fit$r) > 0.2) {
      add_finding("correlation.skewed", rho = ranked, .remedies = list(other_method("ST_SPEARMAN")))
    }
  } else {
    if (fit$n < 10 && is.null(spearman_exact_p(x, y))) add_finding("correlation.few_rows")
    x <- rank(x)
    y <- rank(y)
  }
  correlation_curvature(x, y, method, variables)
}

#' A squared term must matter as well as reach significance, which any bend does in large data.
correlation_curvature <- function(x, y, method, variables) {
  standard <- as.data.frame(scale(cbind(x, y)))
  if (length(x) < 10 || length(unique(x)) < 3 || abs(cor(x, y)) > 1 - 1e-6) {
    return()
  }
  # Its only warning is of a perfect fit, as to a parabola.
  terms <- suppressWarnings(anova(lm(y ~ x + I(x^2), standard)))
  if (nrow(terms) < 3) {
    return()
  }
  p <- terms[2, "Pr(>F)"]
  shown <- p_phrase("curvature_p", p)
  add_text(say(paste0("correlation.check_curve_", method), p = shown), role = "check")
  if (p < 0.01 && terms[2, "Sum Sq"] / sum(terms[["Sum Sq"]]) > 0.05) {
    spline <- other_method(
      "ST_SPLINE",
      without = "variables", exposure = variables[1], outcome = variables[2]
    )
    numeric <- !"category" %in% unlist(lapply(variables, function(name) column_info(name)$kind))
    add_finding("correlation.curved", p = shown, .remedies = list(if (numeric) spline))
  }
}

#' Tau-b, in the shape of correlation_fit(). Its statistic is z, and NA where P is `exact`.
kendall_fit <- function(rows) {
  n <- nrow(rows)
  x <- merge_near_ties(rows[[1]])
  y <- merge_near_ties(rows[[2]])
  exact <- n < 50 && !anyDuplicated(x) && !anyDuplicated(y)
  test <- called(
    cor.test(x, y, method = "kendall", exact = .(exact)), setNames(names(rows), c("x", "y"))
  )
  tau <- unname(test$estimate)
  limits <- rep(tau, 3)
  if (abs(tau) < 1 - 1e-10) {
    # Fieller's variance is too small with many ties, and the large-sample one with few rows.
    variance <- max(0.437 / (n - 4), kendall_variance(x, y, tau) / (1 - tau^2)^2)
    limits <- tanh(wald_limits(atanh(tau), variance))
  }
  data.frame(
    n = n, r = tau, low = limits[2], high = limits[3],
    t = if (exact) NA else unname(test$statistic), p = min(1, test$p.value),
    call = attr(test, "call_number")
  )
}

#' The large-sample variance, from each row's influence.
kendall_variance <- function(x, y, tau) {
  agreeing <- vapply(seq_along(x), function(i) sum(sign(x - x[i]) * sign(y - y[i])), 0)
  untied <- function(values) {
    first <- match(values, values)
    as.numeric(length(values) - tabulate(first)[first])
  }
  a <- untied(x)
  b <- untied(y)
  sum((2 * agreeing / sqrt(sum(a) * sum(b)) - tau * (a / sum(a) + b / sum(b)))^2)
}
