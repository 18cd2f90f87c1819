# The random effects of a mixed model: which the rows can support, and what they came to.

#' Of a spec or of a frame's symbols: the groupings beside the subject that have an intercept.
further_groups <- function(keyed) {
  Filter(length, keyed[intersect(c("nested_in", "crossed_with"), names(keyed))])
}

#' fitted_regression() for a repeated_sample().
mixed_model <- function(sample, predictors, spec) {
  if (!is.null(spec$random_slope)) sample$response$slope <- mixed_slope(sample, spec$random_slope)
  seen <- list(sample$response$subject, seq_len(nrow(sample$rows)))
  for (role in names(further_groups(spec))) {
    values <- sample$rows[[spec[[role]]]]
    groups <- match(values, unique(values))
    if (max(groups) < 3 || any(vapply(seen, identical, TRUE, groups))) {
      refuse(
        if (max(groups) < 3) "mixed.too_few_groups" else "mixed.same_groups",
        column = noun_of(spec[[role]]), count = max(groups), .remedies = without_group(spec, role)
      )
    }
    seen <- c(seen, list(groups))
  }
  model <- fitted_regression(sample$rows, predictors, spec, sample$response)
  revised(model, size_text = sample$size_text)
}

#' Leaving out `nested_in` would join the subjects that share an ID, so that is left to the user.
without_group <- function(spec, role) {
  label <- say("mixed.no_group", column = noun_of(spec[[role]]))
  list(if (role == "crossed_with") remedy(label, list(crossed_with = NULL)))
}

#' The slope's column, standardised, since the optimiser fails on a distant origin.
mixed_slope <- function(sample, name) {
  values <- sample$rows[[name]]
  stop_for <- function(.key) refuse(.key, column = noun_of(name), .remedies = without_slope())
  if (!is.numeric(values)) {
    values <- as.integer(coded_values(category_coding(name, sample$rows), values)) - 1
    if (max(values) > 1) stop_for("mixed.slope_category")
  }
  values <- scale(values)
  varies <- isTRUE(any(abs(within_subjects(values, sample$response$subject)) > 1e-8))
  if (!varies || nrow(values) <= 2 * length(sample$sizes)) stop_for("mixed.slope_unsupported")
  values
}

without_slope <- function() {
  list(remedy(say("mixed.no_slope"), list(random_slope = NULL)))
}

#' The variances of the `subject`'s effects, as a matrix, of the `others`, and of the `residual`.
#' That is the logistic distribution's for odds, and NULL for counts.
random_variances <- function(model) {
  fit <- model$fit
  residual <- switch(model$spec$measure, coef = fit$sigma^2, or = pi^2 / 3)
  # A variance on the boundary is zero, not the optimiser's last step towards it.
  cleared <- function(values) values * (abs(values) > 1e-10 * (residual %||% 100))
  list(subject = cleared(fit$covariance), others = cleared(fit$others), residual = residual)
}

#' The cited intraclass correlations: of a subject's rows, and of different subjects in one group.
random_correlations <- function(variances) {
  if (!is.null(variances$residual)) {
    nested <- variances$others[names(variances$others) == "nested_in"]
    total <- variances$subject[1, 1] + sum(variances$others) + variances$residual
    names <- c("icc", if (length(nested)) "icc_nested_in")
    setNames(fact(names, c(variances$subject[1, 1] + sum(nested), nested) / total, "index"), names)
  }
}

#' `note` ends the table's footnote.
report_random_effects <- function(model, note = NULL) {
  spec <- model$spec
  variances <- random_variances(model)
  covariance <- variances$subject
  sloped <- !is.null(spec$random_slope)
  if (sloped) {
    scaling <- attributes(model$response$slope)
    step <- model$coding[[spec$random_slope]]$size %||% 1
    original <- cbind(1:0, c(-scaling$`scaled:center`, step) / scaling$`scaled:scale`)
    covariance <- original %*% covariance %*% t(original)
  }
  sigma <- model$fit[["sigma"]]
  sds <- c(sqrt(pmax(c(diag(covariance), variances$others), 0)), sigma)
  names <- paste0("sd_", c(
    "intercept", if (sloped) "slope", names(variances$others), if (length(sigma)) "residual"
  ))
  digits <- max(significant_digits(sds, 2), significant_digits(sigma %||% 1, 3))
  shown <- setNames(fact(names, sds, digits = digits), names)
  if (sloped && !model$fit$singular) {
    correlation <- covariance[1, 2] / prod(sds[1:2])
    shown["correlation"] <- fact("intercept_slope_correlation", correlation, "index")
  }
  shown <- c(shown, random_correlations(variances))
  words <- function(name, ...) {
    say(
      paste0("mixed.", name),
      outcome = noun_with_unit(spec$outcome), slope = noun_of(spec$random_slope),
      nested_in = noun_of(spec$nested_in), crossed_with = noun_of(spec$crossed_with), ...
    )
  }
  labels <- vapply(names(shown), words, "")
  scale <- if (spec$measure != "coef") words(paste0("scale_", spec$measure))
  add_text(role = "check", if (length(sigma) && !length(variances$others)) {
    words(
      if (sloped) "result_slope" else "result_intercept",
      icc = shown["icc"], between = shown["sd_intercept"], within = shown["sd_residual"],
      sd = shown["sd_slope"]
    )
  } else {
    sentences(words("result_parts", parts = paste(
      words("part", label = labels, value = shown)[seq_along(sds)],
      collapse = say("common.semicolon")
    )), scale)
  })
  add_table(
    model_words(model, "mixed")("table"), c(say("mixed.component"), say("mixed.estimate")),
    cbind(labels, shown), name = "random_effects",
    notes = sentences(
      if (sloped) words(if ("icc" %in% names(shown)) "slope_note" else "intercept_note"),
      scale, if (spec$measure == "or") words("latent"), note
    )
  )
}

mixed_soundness <- function(model) {
  spec <- model$spec
  if (model$fit$singular) {
    remedies <- if (!is.null(spec$random_slope)) without_slope()
    several <- length(further_groups(spec))
    add_finding(
      if (several) "mixed.singular_groups" else "mixed.singular_fit", .remedies = as.list(remedies)
    )
  }
  count <- max(model$response$subject)
  if (count < 10) add_finding("mixed.few_subjects", count = fact("n_subjects", count, "count"))
  sizes <- vapply(further_groups(spec), function(name) {
    count <- length(unique(model$rows[[name]]))
    shown <- fact(key("n_groups", name), count, "count")
    if (count < 10) add_finding("mixed.few_groups", column = noun_of(name), count = shown)
    say("mixed.groups", column = noun_of(name), count = shown)
  }, "")
  c(sizes, if (model$fit$converged && !model$fit$singular) say("mixed.sound"), say("mixed.assumed"))
}
