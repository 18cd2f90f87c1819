# What principal components and exploratory factor analysis share.
# `kind` is "component" or "factor".

#' The eigenvalues, those that chance would give, and the `count` to keep: the one `asked` for, or
#' else by the rule `retain`.
loadings_count <- function(correlations, n, asked, retain, kind) {
  size <- ncol(correlations)
  values <- eigen(correlations, TRUE, only.values = TRUE)$values
  # A Wishart draw stands for a whole sample of unrelated normal variables.
  random <- apply(rWishart(500, n - 1, diag(size)), 3, \(w) eigen(cov2cor(w), TRUE, TRUE)$values)
  chance <- apply(random, 1, quantile, 0.95, names = FALSE)
  count <- asked %||% sum(cumprod(values > if (retain == "kaiser") 1 else chance))
  if (count == 0) {
    one <- remedy(say("loadings.keep_one"), setNames(list(1, NULL), c(paste0(kind, "s"), "retain")))
    refuse("loadings.no_structure", .remedies = list(one))
  }
  list(values = values, chance = chance, count = count, rule = if (is.null(asked)) retain)
}

#' The `pattern`, with its columns by the variance that each accounts for and mostly positive, and
#' the correlations `between` them. Rotations use Kaiser's normalisation, as SPSS does.
loadings_rotated <- function(loadings, rotation) {
  between <- diag(ncol(loadings))
  if (rotation != "none" && any(rowSums(loadings^2) < 1e-12)) refuse("loadings.not_rotated")
  if (rotation == "varimax") loadings <- unclass(varimax(loadings, eps = 1e-14)$loadings)
  if (rotation == "oblimin") {
    uses("GPArotation")
    fit <- suppressWarnings(
      GPArotation::oblimin(loadings, normalize = TRUE, eps = 1e-6, maxit = 10000)
    )
    if (!fit$convergence) refuse("loadings.not_rotated")
    loadings <- unclass(fit$loadings)
    between <- fit$Phi
  }
  variances <- diag(between %*% crossprod(loadings))
  order <- order(-variances)
  signs <- ifelse(colSums(loadings) + 1e-8 * loadings[1, ] < 0, -1, 1)
  list(
    pattern = sweep(loadings, 2, signs, `*`)[, order, drop = FALSE], variances = variances[order],
    between = (between * outer(signs, signs))[order, order, drop = FALSE]
  )
}

#' `loadings` are unrotated, and `kept` is from loadings_count().
report_loadings <- function(loadings, correlations, n, kept, rotation, kind) {
  variables <- colnames(correlations)
  if (kept$count == 1) rotation <- "none"
  turned <- loadings_rotated(loadings, rotation)
  numbers <- seq_len(kept$count)
  heads <- say(paste0("loadings.", kind), number = numbers)
  communalities <- rowSums(loadings^2)
  add_method(c(
    paste0("loadings.kept_", kept$rule %||% "asked"),
    if (rotation != "none") paste0("loadings.", rotation), "loadings.adequacy"
  ))
  explained <- fact("variance_explained", mean(communalities), "percent")
  add_estimates("variance_explained", explained, n = n_analysed())
  adequacy <- loadings_adequacy(correlations, n)
  add_text(role = "result", sentences(
    say(
      paste0("loadings.result_", kind, if (kept$count > 1) "s"),
      count = fact("retained", kept$count, "count"), explained = explained,
      size = fact("variables", length(variables), "count")
    ),
    adequacy
  ))
  cells <- vapply(numbers, function(at) {
    fact(key("loading", paste0(variables, "|", at)), turned$pattern[, at], "index")
  }, character(length(variables)))
  shares <- fact(key("share", numbers), turned$variances / length(variables), "percent")
  add_table(
    say(paste0("loadings.title_", rotation)),
    c(say("common.variable"), heads, say("loadings.communality")),
    rbind(
      cbind(
        capitalised(noun_of(variables)), cells,
        fact(key("communality", variables), communalities, "index")
      ),
      c(say("loadings.share"), shares, explained)
    ),
    notes = say("loadings.sign"), name = "loadings", place = "main"
  )
  if (rotation == "oblimin") {
    at <- t(combn(kept$count, 2))
    shown <- fact(key("correlation", paste0(at[, 1], "|", at[, 2])), turned$between[at], "index")
    add_table(
      say(paste0("loadings.between_", kind)), c(say("loadings.pair"), say("loadings.correlation")),
      cbind(say("common.and", first = heads[at[, 1]], last = heads[at[, 2]]), shown),
      name = "between"
    )
  }
  loadings_scree(kept)
  add_text(say("loadings.assumed"), role = "check")
  invisible(turned$pattern)
}

loadings_adequacy <- function(correlations, n) {
  uses("psych")
  kmo <- called(psych::KMO(correlations))
  test <- called(psych::cortest.bartlett(correlations, .(n)))
  shown <- from_call(kmo, fact("kmo", kmo$MSA, "index"))
  if (!isTRUE(kmo$MSA >= 0.6 && test$p.value < 0.05)) add_finding("loadings.inadequate")
  from_call(test, say(
    "loadings.adequacy_result",
    kmo = shown, chi = fact("bartlett_chi_square", test$chisq, "statistic"),
    df = fact("bartlett_df", test$df, "df"), p = p_phrase("bartlett_p", test$p.value)
  ))
}

loadings_scree <- function(kept) {
  at <- seq_len(min(length(kept$values), max(15, kept$count + 1)))
  shares <- kept$values / length(kept$values)
  heads <- c("number", "eigenvalue", "chance", "share", "cumulative")
  add_table(
    say("loadings.eigenvalues_title"), vapply(paste0("loadings.", heads), say, ""),
    cbind(
      at, fact(key("eigenvalue", at), kept$values[at], "index"),
      fact(key("chance_eigenvalue", at), kept$chance[at], "index"),
      fact(key("initial_share", at), shares[at], "percent"),
      fact(key("cumulative_share", at), cumsum(shares)[at], "percent")
    ),
    notes = say("loadings.chance_note"), name = "eigenvalues"
  )
  y <- c(kept$values[at], kept$chance[at])
  data <- list(
    points = data.frame(at, series = rep(1:2, each = length(at)), y, low = y, high = y),
    series = c(say("loadings.observed"), say("loadings.chance")), labels = as.character(at),
    reference = 1, x_title = say("loadings.number"), y_title = say("loadings.eigenvalue")
  )
  add_figure("scree", "means", data, say("loadings.scree"), say("loadings.chance_note"), 5.5)
}
