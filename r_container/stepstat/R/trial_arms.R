# What the analyses of a trial's arms share.

#' `rows` with the arms as the levels of `group`, the control first.
control_first <- function(rows, group, levels) {
  codes <- unlist(levels) %||% levels(factor(rows[[group]]))
  if (length(codes) < 2) refuse("arms.one_arm", column = noun_of(group))
  control <- if (length(levels) == 2) codes[2] else intersect(reference_of(rows, group), codes)
  rows[[group]] <- factor(rows[[group]], union(control, codes))
  require_filled_levels(rows, group)
  rows
}

#' A model that is not yet fitted. The factors in `design` come first and keep the order of their
#' levels. Only the `covariates` can be left out to mend it.
trial_model <- function(rows, spec, design, covariates, response = model_response(rows, spec)) {
  model <- with_rows(list(), rows, spec, response)
  refuse_infinite(rows, covariates)
  stop_for <- function(names) {
    edit <- list(predictors = I(setdiff(covariates, names)))
    without <- remedy(say("terms.leave_out", columns = listing(noun_of(names))), edit)
    refuse("arms.redundant", columns = listing(noun_of(names)), .remedies = list(without))
  }
  constant <- Filter(function(name) !has_variation(rows[[name]]), covariates)
  if (length(constant)) stop_for(constant)
  fixed <- lapply(setNames(nm = design), function(name) {
    codes <- levels(rows[[name]])
    level_coding(name, codes, level_label(name, codes))
  })
  model$coding <- c(fixed, model_coding(rows, covariates, spec))
  model$frame <- model_frame(rows, model$coding, model$base, spec)
  terms <- model$frame$terms
  refuse_oversized(nrow(terms), nrow(rows))
  aliased <- terms$variable[-estimable_columns(design_matrix(model$frame))]
  if (any(aliased %in% design)) refuse("arms.confounded", columns = listing(noun_of(design)))
  if (length(aliased)) stop_for(if (all(aliased %in% covariates)) unique(aliased) else covariates)
  model
}

#' The names of the facts of each arm's contrast with the control. NULL for two arms.
contrast_keys <- function(arms) {
  if (length(arms) > 2) paste(arms[-1], "-", arms[1])
}

#' "Drug minus placebo".
contrast_labels <- function(group, arms) {
  phrases <- level_phrase(group, arms)
  capitalised(say("arms.minus", first = phrases[-1], second = phrases[1]))
}

#' Records differences (see wald_estimates()), and returns their interval() with `p`.
cite_arm_diffs <- function(found, digits, of = NULL, name = "mean_diff", p = "p") {
  fact(key(paste0(name, "_se"), of), found$se)
  shown <- interval(name, found$coef, found$low, found$high, of = of, digits = digits)
  c(shown, list(p = fact(key(p, of), found$p, "p")))
}

#' For each subject, numbered by `who`, the one value that their rows have in the column `name`.
constant_values <- function(rows, name, who, subject) {
  values <- rows[[name]]
  known <- !is.na(values)
  first <- values[known][match(seq_len(max(who)), who[known])]
  changing <- length(unique(who[known & values != first[who]]))
  if (changing) {
    refuse("arms.changes", column = noun_of(name), subject = noun_of(subject), count = changing)
  }
  first
}

refuse_repeated_rows <- function(rows, subject, occasion) {
  twice <- duplicated(rows[c(subject, occasion)])
  if (any(twice)) {
    count <- length(unique(rows[[subject]][twice]))
    refuse("arms.twice", subject = noun_of(subject), column = noun_of(occasion), count = count)
  }
}

#' A line for each of the `series`. `points` has `at`, `series`, `y`, `low` and `high`.
add_means_figure <- function(points, labels, series, x_title, y_title, title, note, ...,
                             reference = NULL) {
  data <- list(
    labels = labels, x_title = x_title, y_title = y_title, points = points, series = series,
    reference = reference
  )
  add_figure("means", "means", data, title, note, 5.5, ...)
}
