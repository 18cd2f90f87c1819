#' Proportional-odds regression. `order` holds the outcome's codes, lowest first.
st_ordinal <- function(data, outcome, predictors = NULL, order = NULL, ...) {
  spec <- ordinal_spec(outcome, sample = data, ...)
  graded <- in_order(data, outcome, order)
  rows <- regression_rows(graded, spec, predictors, least = 4, available = nrow(data))
  model <- fitted_regression(rows, predictors, spec)
  report_distribution(model$response$counts, outcome)
  model <- report_model(revised(model, note = ordinal_note(model)))
  add_method("ordinal.method_check")
  report_checks(model, ordinal_proportionality(model), ordinal_information(model))
  add_text(likelihood_sentence(model), "check")
  invisible()
}

#' Likelihood-ratio tests against a separate odds ratio at each cut: for all predictors together,
#' and for each with the others held proportional. They take no account of clusters or weights.
ordinal_proportionality <- function(model) {
  frame <- model$frame
  whole <- model$fit$plain %||% model$fit$object
  standard <- scale(design_matrix(frame))
  test <- function(variables) {
    free <- frame$terms$variable %in% variables
    df <- sum(free) * (nlevels(model$response$y) - 2)
    columns <- list(y = model$response$y, free = standard[, free], common = standard[, !free])
    fit <- if (df <= 100) {
      value_or_na(suppressWarnings(ordinal::clm(
        if (all(free)) y ~ 1 else y ~ common,
        nominal = ~free, data = columns, convergence = "silent"
      )))
    }
    chi2 <- if (is.list(fit) && all(fit$convergence$code >= 0)) 2 * (fit$logLik - whole$logLik)
    sound <- isTRUE(chi2 > -1e-6) && !any(model$fit$separated)
    if (sound) pchisq(chi2, df, lower.tail = FALSE) else NA
  }
  # A product cannot be free of the cut while its factors are not, nor the reverse.
  variables <- setdiff(names(model$coding), frame$pair)
  overall <- test(frame$variables)
  each <- if (length(model$coding) > 1) vapply(variables, test, 0) else setNames(overall, variables)
  tested <- each[!is.na(each)]
  shown <- say(
    "models.term",
    variable = noun_of(names(tested)),
    contrast = p_phrase(key("proportional_odds_p", names(tested)), tested)
  )
  doubted <- tested < 0.05
  if (isTRUE(overall < 0.05) || any(doubted)) {
    add_finding(
      "ordinal.non_proportional_odds",
      columns = listing(if (any(doubted)) shown[doubted] else noun_of(names(model$coding))),
      .remedies = list(if (takes_multinomial(model$spec)) other_method("ST_MULTINOMIAL", "order"))
    )
  }
  if (is.na(overall) && (anyNA(each) || !is.null(frame$pair))) {
    add_finding(
      "ordinal.odds_untested",
      columns = listing(noun_of(c(variables[is.na(each)], frame$pair))),
      .remedies = merge_remedies(model, model$spec$outcome)
    )
  }
  sentences(
    if (!is.na(overall)) say("ordinal.overall", p = p_phrase("proportional_odds_p", overall)),
    if (length(model$coding) > 1 && length(tested)) say("ordinal.each", columns = listing(shown)),
    if (!is_independent(model$spec)) say("ordinal.approximate")
  )
}

takes_multinomial <- function(spec) {
  !length(Filter(Negate(is.null), spec[setdiff(model_keys, c("per", "quantiles", "trend"))]))
}

ordinal_information <- function(model) {
  counts <- model$response$counts
  if (any(counts < 5)) {
    rare <- level_phrase(model$spec$outcome, names(counts)[counts < 5])
    remedies <- merge_remedies(model, model$spec$outcome)
    add_finding("ordinal.rare_levels", levels = listing(rare), .remedies = remedies)
  }
  check_information(model)
}
