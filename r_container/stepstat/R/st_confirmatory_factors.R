# Confirmatory factor analysis: each item loads on one of several correlated factors.

#' With no `subscales` there is one factor. `estimator` is "ml", "mlr" or "wlsmv".
st_confirmatory_factors <- function(data, variables, subscales = list(), reverse = NULL,
                                    scored = NULL, estimator = "ml") {
  sets <- if (length(subscales)) item_sets(subscales) else list(variables)
  placed <- unlist(sets)
  astray <- union(setdiff(variables, placed), placed[duplicated(placed)])
  if (length(astray)) refuse("confirmatory_factors.astray", columns = listing(noun_of(astray)))
  items <- item_matrix(data, variables, reverse, scored)[, placed]
  item_correlations(items)
  factor <- rep(seq_along(sets), lengths(sets))
  fit <- confirmatory_factors_fit(items, factor, estimator)
  solution <- lavaan::standardizedSolution(fit)
  loadings <- solution[solution$op == "=~", ]
  between <- solution[solution$op == "~~" & solution$lhs != solution$rhs, ]
  # A factor's direction is arbitrary: it follows most of its items.
  signs <- ifelse(tapply(loadings$est.std, factor, sum) < 0, -1, 1)
  number <- function(name) as.integer(sub("factor", "", name))
  first <- number(between$lhs)
  second <- number(between$rhs)
  turned <- function(rows, by) wald_estimates(rows$est.std * as.vector(by), rows$se)
  loadings <- turned(loadings, signs[factor])
  add_method(c(paste0("confirmatory_factors.", estimator), "confirmatory_factors.method"))
  uses("lavaan")
  fitted <- confirmatory_factors_indices(fit, estimator)
  shown <- interval("loading", loadings$coef, loadings$low, loadings$high, "index", placed)
  add_interval(
    "loading", shown,
    n = n_analysed(), contrast = noun_of(placed),
    role = if (is.null(fitted)) "main" else "secondary"
  )
  add_text(role = "result", sentences(
    if (!is.null(fitted)) {
      do.call(say, c("confirmatory_factors.result", fitted, count = length(sets)))
    },
    say(
      "confirmatory_factors.result_loadings",
      low = shown$estimate[which.min(loadings$coef)],
      high = shown$estimate[which.max(loadings$coef)]
    )
  ))
  labels <- say(if (length(subscales)) "items.subscale" else "loadings.factor", number = factor)
  add_table(
    say("confirmatory_factors.loadings_title"),
    c(say("items.item"), say("confirmatory_factors.factor"), say("confirmatory_factors.loading")),
    cbind(capitalised(noun_of(placed)), labels, shown$cell),
    name = "loadings", place = "main"
  )
  extracted <- confirmatory_factors_validity(loadings$coef, factor, unique(labels), estimator)
  if (nrow(between)) {
    between <- turned(between, signs[first] * signs[second])
    confirmatory_factors_between(between, first, second, unique(labels), extracted)
  }
  data <- ranges_data(
    capitalised(noun_of(placed)), loadings$coef, loadings$low, loadings$high,
    say("confirmatory_factors.loading"),
    reference = 0
  )
  add_figure("loadings", "ranges", data, say("confirmatory_factors.loadings_title"), width = 5.5)
  add_opposed_items(placed[loadings$coef < 0], reverse)
  call_behind(NULL)
  confirmatory_factors_shape(items, estimator)
  invisible()
}

confirmatory_factors_fit <- function(items, factor, estimator) {
  ordinal <- estimator == "wlsmv"
  many <- colnames(items)[confirmatory_factors_answers(items) > 10]
  if (ordinal && length(many)) {
    refuse("confirmatory_factors.not_ordinal", columns = listing(noun_of(many)))
  }
  # Standardised results do not depend on the unit, but convergence does.
  answers <- as.data.frame(if (ordinal) apply(items, 2, \(x) match(x, sort(x))) else scale(items))
  names(answers) <- paste0("item", seq_along(answers))
  terms <- tapply(names(answers), factor, paste, collapse = " + ")
  model <- paste0("factor", seq_along(terms), " =~ ", terms, collapse = "; ")
  call <- bquote(lavaan::cfa(
    .(model), answers,
    std.lv = TRUE, estimator = .(toupper(estimator)), ordered = .(ordinal)
  ))
  # What it warns of is refused below.
  fit <- tryCatch(
    suppressWarnings(eval(call)),
    error = function(error) if (inherits(error, "packageNotFoundError")) stop(error)
  )
  if (is.null(fit) || !lavaan::lavInspect(fit, "converged")) {
    refuse("confirmatory_factors.not_converged")
  }
  if (!suppressWarnings(lavaan::lavInspect(fit, "post.check"))) {
    refuse("confirmatory_factors.improper")
  }
  errors <- lavaan::parTable(fit)$se
  if (is.null(errors) || anyNA(errors) || max(errors) > 10) {
    refuse("confirmatory_factors.not_converged")
  }
  call_behind(record_call(call))
  fit
}

confirmatory_factors_answers <- function(items) {
  apply(items, 2, function(values) length(unique(values)))
}

#' The indices of fit, as printed. NULL for a model that cannot fail to fit.
confirmatory_factors_indices <- function(fit, estimator) {
  names <- c(
    chi_square = "chisq", df = "df", p = "pvalue", cfi = "cfi", tli = "tli", rmsea = "rmsea",
    rmsea_low = "rmsea.ci.lower", rmsea_high = "rmsea.ci.upper"
  )
  wanted <- c(paste0(names, if (estimator != "ml") ".scaled"), "srmr")
  values <- unclass(suppressWarnings(lavaan::fitMeasures(fit, wanted)))[wanted]
  values <- as.list(setNames(values, c(names(names), "srmr")))
  if (values$df == 0) {
    add_finding("confirmatory_factors.saturated")
    return(NULL)
  }
  if (anyNA(values)) refuse("confirmatory_factors.not_converged")
  shown <- Map(fact, names(values), values, c("statistic", "df", "p", rep("index", 6)))
  add_estimates("cfi", shown$cfi, n = n_analysed())
  heads <- c("chi_square", "df", "p", "cfi", "tli", "rmsea", "srmr")
  limits <- say("common.range", low = shown$rmsea_low, high = shown$rmsea_high)
  add_table(
    say("confirmatory_factors.fit_title"),
    vapply(paste0("confirmatory_factors.head_", heads), say, ""),
    rbind(replace(unlist(shown[heads]), "rmsea", bracketed(shown$rmsea, limits))),
    notes = say("confirmatory_factors.fit_note"), name = "fit", place = "main"
  )
  if (values$cfi < 0.9 || values$rmsea > 0.08 || values$srmr > 0.08) {
    add_finding("confirmatory_factors.poor_fit")
  }
  c(replace(shown, "p", p_phrase("p", values$p)), limits = limits)
}

#' Returns each factor's average variance extracted.
confirmatory_factors_validity <- function(loadings, factor, labels, estimator) {
  common <- tapply(loadings, factor, sum)^2
  reliability <- common / (common + tapply(1 - loadings^2, factor, sum))
  extracted <- tapply(loadings^2, factor, mean)
  at <- seq_along(labels)
  heads <- c("factor", "reliability", "extracted", "root")
  add_table(
    say("confirmatory_factors.validity_title"),
    vapply(paste0("confirmatory_factors.", heads), say, ""),
    cbind(
      labels, fact(key("composite_reliability", at), reliability, "index"),
      fact(key("ave", at), extracted, "index"), fact(key("root_ave", at), sqrt(extracted), "index")
    ),
    notes = if (estimator == "wlsmv") say("confirmatory_factors.latent_note"), name = "validity"
  )
  extracted
}

confirmatory_factors_between <- function(between, first, second, labels, extracted) {
  of <- paste0(first, "|", second)
  shown <- interval(
    "correlation", between$coef, pmax(between$low, -1), pmin(between$high, 1), "index", of
  )
  pairs <- say("common.and", first = labels[first], last = labels[second])
  add_table(
    say("loadings.between_factor"), c(say("loadings.pair"), say("correlation.coefficient_ci")),
    cbind(pairs, shown$cell),
    name = "between"
  )
  close <- between$coef^2 > pmin(extracted[first], extracted[second])
  if (any(close)) {
    pairs <- paste(pairs[close], collapse = say("common.semicolon"))
    add_finding("confirmatory_factors.overlap", pairs = pairs)
  }
}

confirmatory_factors_shape <- function(items, estimator) {
  skew <- max(abs(apply(items, 2, skewness_or_na)))
  fewest <- min(confirmatory_factors_answers(items))
  add_text(role = "check", say(
    "confirmatory_factors.shape",
    skew = fact("largest_skewness", skew, "statistic"),
    fewest = fact("fewest_answers", fewest, "count")
  ))
  instead <- function(name) {
    list(remedy(say(paste0("confirmatory_factors.use_", name)), list(estimator = name)))
  }
  if (estimator != "wlsmv" && fewest < 5) {
    add_finding("confirmatory_factors.few_answers", .remedies = instead("wlsmv"))
  } else if (estimator == "ml" && skew > 1) {
    add_finding("confirmatory_factors.skewed", .remedies = instead("mlr"))
  }
}
