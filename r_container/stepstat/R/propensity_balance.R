# Whether matching or weighting on a propensity score made two groups comparable.
# A `sample` has the `rows`, and for each row `treated`, its `score` and its `weight`.

#' The model of the treatment. `...` go to model_spec().
propensity_model <- function(rows, predictors, group, levels, ...) {
  model <- fitted_model(rows, predictors, model_spec(group, levels[1], ...))
  separated <- unique(model$frame$terms$variable[model$fit$separated])
  if (length(separated) || !model$fit$converged) {
    columns <- if (length(separated)) separated else predictors
    model$editable <- c("predictors", "derived", "reference")
    remedies <- c(merge_remedies(model, separated), list(leaving_out(model, separated)))
    refuse("propensity.no_positivity", columns = listing(noun_of(columns)), .remedies = remedies)
  }
  # Rounding keeps rows with the same confounders tied.
  model$fit$fitted <- pmin(signif(model$fit$fitted, 12), 1 - 1e-12)
  model
}

#' The remedy of weighting instead of matching, for the same `estimand`, or the reverse.
other_approach <- function(approach, estimand = NULL) {
  if (approach == "weighting") {
    return(remedy(say("remedies.matching"), list(approach = "matching", estimand = NULL)))
  }
  edit <- list(approach = "weighting", estimand = estimand, caliper = NULL, ratio = NULL)
  remedy(say("remedies.weighting"), edit)
}

#' Shows the balance table and plot, and returns the sentence on the largest difference left.
report_balance <- function(sample, predictors, arms, stage, remedies) {
  weights <- list(before = rep(1, length(sample$weight)), after = sample$weight)
  values <- lapply(sample$rows[predictors], function(each) {
    if (all(each %in% 0:1)) factor(each) else each
  })
  smd <- lapply(weights, function(weight) {
    vapply(values, standardised_difference, 0, sample$treated, weight)
  })
  shown <- Map(function(own, when) {
    fact(key(paste0("smd_", when), predictors), own, "index")
  }, smd, names(smd))
  cells <- do.call(rbind, lapply(seq_along(predictors), function(index) {
    own <- values[[index]]
    columns <- lapply(names(weights), function(when) {
      summaries <- Map(function(side, chosen) {
        balance_cells(own, weights[[when]] * chosen, predictors[index], paste0(side, "_", when))
      }, c("treated", "control"), list(sample$treated, !sample$treated))
      cbind(do.call(cbind, summaries), c(shown[[when]][index], rep("", nlevels(own))))
    })
    labels <- c(heading_of(predictors[index]), level_label(predictors[index], levels(own)))
    cbind(labels, do.call(cbind, columns))
  }))
  stages <- propensity_stages(stage)
  sizes <- function(prefix, used) {
    n <- rev(table(sample$treated[used]))
    n <- fact(paste0(prefix, c("n_treated", "n_control")), n, "count")
    c(say("common.sized", label = arms, n = n), "SMD")
  }
  columns <- c(sizes("crude_", TRUE), sizes("", sample$weight > 0))
  columns <- say("propensity.column", stage = rep(stages, each = 3), what = columns)
  add_table(
    say(paste0("propensity.balance_", stage)), c(say("common.variable"), columns), cells,
    sentences(
      say("propensity.balance_note"),
      if (!all(sample$weight %in% 0:1)) say("propensity.balance_weighted")
    ),
    cells[, 4] == "", "balance", "main"
  )
  balance_figure(smd, predictors, stages, stage)
  unbalanced <- which(smd$after > 0.1)
  if (length(unbalanced)) {
    named <- say("models.term", variable = noun_of(predictors), contrast = shown$after)
    numbers <- Filter(function(name) is.numeric(values[[name]]), predictors[unbalanced])
    add_finding(
      "propensity.imbalance",
      columns = listing(named[unbalanced]),
      .remedies = c(remedies, list(with_squares(predictors, numbers, sample$rows)))
    )
  }
  largest <- which.max(smd$after)
  say(
    paste0("propensity.largest_", stage),
    smd = shown$after[largest], column = noun_of(predictors[largest])
  )
}

propensity_stages <- function(approach) {
  c(say(paste0("propensity.before_", approach)), say(paste0("propensity.after_", approach)))
}

#' The remedy of a score that is curved in the `numbers`.
with_squares <- function(predictors, numbers, rows) {
  square <- function(names) say("propensity.square", column = noun_of(names))
  squares <- square(numbers)
  fresh <- !squares %in% predictors & !numbers %in% square(predictors) &
    vapply(rows[numbers], function(values) length(unique(values)) > 2, TRUE)
  if (any(fresh)) {
    derived <- as.list(setNames(paste0(in_quotes(numbers, "`"), "^2"), squares)[fresh])
    remedy(
      say("propensity.use_squares", columns = listing(noun_of(numbers[fresh]))),
      list(derived = derived, predictors = c(predictors, names(derived)))
    )
  }
}

#' "mean (SD)" for a number; for a category, an empty heading and each level's count and share.
balance_cells <- function(values, weights, name, suffix) {
  named <- function(statistic, of = name) key(paste(statistic, suffix, sep = "_"), of)
  if (is.factor(values)) {
    of <- paste0(name, "=", levels(values))
    counts <- vapply(split(weights, values), sum, 0)
    whole <- all(weights %in% 0:1)
    counts <- fact(named("count", of), counts, if (whole) "count" else "number", if (!whole) 1)
    shares <- fact(named("share", of), weighted_shares(values, weights), "percent")
    return(c("", bracketed(counts, unsigned(shares))))
  }
  moments <- weighted_moments(values[weights > 0], weights[weights > 0])
  shown <- fact(
    named(c("mean", "sd")), c(moments[["mean"]], sqrt(moments[["variance"]])),
    digits = summary_digits(values)
  )
  bracketed(shown[1], shown[2])
}

#' Shows the scores of both groups, and returns the sentence on their common range.
report_overlap <- function(sample, arms, stage, estimand, describe,
                           matching = other_approach("weighting")) {
  ranges <- vapply(split(sample$score, sample$treated), range, c(0, 0))
  outside <- sample$score < max(ranges[1, ]) | sample$score > min(ranges[2, ])
  counts <- fact(
    c("outside_treated", "outside_control"),
    c(sum(outside & sample$treated), sum(outside & !sample$treated)), "count"
  )
  statement <- describe("overlap", outside = counts[1], others = counts[2])
  target <- switch(estimand, ATE = rep(1, length(outside)), ATT = sample$treated, sample$weight)
  if (weighted.mean(outside, target) > 0.1) {
    remedies <- list(if (stage == "weighting") matching)
    add_finding("propensity.poor_overlap", statement = statement, .remedies = remedies)
  }
  overlap_figure(sample, arms, stage)
  statement
}

#' The sentence on the effective sample sizes and the largest weight.
check_propensity_weights <- function(sample, describe, matching = other_approach("weighting")) {
  weights <- rev(split(sample$weight, sample$treated))
  effective <- vapply(weights, function(own) sum(own)^2 / sum(own^2), 0)
  largest <- max(vapply(weights, function(own) max(own) / mean(own), 0))
  sizes <- fact(c("effective_n_treated", "effective_n_control"), effective, digits = 1)
  statement <- describe(
    "weights",
    effective = sizes[1], others = sizes[2],
    largest = fact("largest_relative_weight", largest, digits = 1)
  )
  if (largest > 10 || any(effective < lengths(weights) / 3)) {
    add_finding("propensity.extreme_weights", statement = statement, .remedies = list(matching))
  }
  statement
}
