# Exploratory factor analysis.

#' `extraction` is "principal_axis" or "maximum_likelihood".
st_factor_analysis <- function(data, variables, reverse = NULL, scored = NULL, factors = NULL,
                               retain = "parallel", extraction = "principal_axis",
                               rotation = "oblimin") {
  items <- item_matrix(data, variables, reverse, scored)
  correlations <- item_correlations(items)
  n <- nrow(items)
  kept <- loadings_count(correlations, n, factors, retain, "factor")
  size <- length(variables)
  # Ledermann's bound: with more, there are more unknowns than correlations.
  most <- floor((2 * size + 1 - sqrt(8 * size + 1)) / 2)
  fewer <- if (kept$count > 1) {
    edit <- list(factors = min(most, kept$count - 1), retain = NULL)
    list(remedy(say("factor_analysis.fewer"), edit))
  }
  if (kept$count > most) refuse("factor_analysis.too_many", most = most, .remedies = fewer)
  fit <- tryCatch(
    factor_analysis_fit(correlations, kept$count, n, extraction),
    # With too many factors, both packages stop on the numbers that they reach.
    error = function(error) if (inherits(error, "packageNotFoundError")) stop(error)
  )
  if (is.null(fit)) refuse("factor_analysis.not_converged", .remedies = fewer)
  loadings <- matrix(fit$loadings, size)
  # factanal() stops a unique variance at 0.005.
  improper <- rowSums(loadings^2) > 0.9949
  if (any(improper)) {
    columns <- listing(noun_of(variables[improper]))
    refuse("factor_analysis.improper", columns = columns, .remedies = fewer)
  }
  add_method(paste0("factor_analysis.", extraction))
  pattern <- from_call(fit, report_loadings(loadings, correlations, n, kept, rotation, "factor"))
  salient <- rowSums(abs(pattern) >= 0.4)
  for (flaw in c("unplaced", "crossing")) {
    which <- if (flaw == "unplaced") salient == 0 else salient > 1
    if (any(which) && (flaw == "unplaced" || rotation != "none")) {
      add_finding(paste0("factor_analysis.", flaw), columns = listing(noun_of(variables[which])))
    }
  }
  if (extraction == "maximum_likelihood" && fit$dof > 0) {
    add_text(role = "check", from_call(fit, say(
      "factor_analysis.fit",
      chi = fact("chi_square", fit$STATISTIC, "statistic"), df = fact("df", fit$dof, "df"),
      p = p_phrase("fit_p", fit$PVAL)
    )))
  }
  invisible()
}

#' NULL where the rounds run out.
factor_analysis_fit <- function(correlations, count, n, extraction, rounds = 5000) {
  if (extraction == "maximum_likelihood") {
    return(called(
      factanal(covmat = correlations, factors = .(count), n.obs = .(n), rotation = "none")
    ))
  }
  # It warns of improper solutions, which the caller refuses.
  fit <- suppressMessages(suppressWarnings(called(psych::fa(
    correlations, .(count),
    fm = "pa", rotate = "none", min.err = 1e-7, max.iter = .(rounds), warnings = FALSE
  ))))
  if (length(fit$communality.iterations) < rounds && !anyNA(fit$loadings)) fit
}
