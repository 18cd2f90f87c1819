#' How far the missing outcomes must depart from missing at random to change a trial's conclusion.
#' With a `visit` and a `subject` the rows are visits, and the other visits inform the imputation.
st_tipping_point <- function(data, outcome, group, predictors = NULL, visit = NULL, subject = NULL,
                             levels = NULL, visits = NULL, primary_visit = NULL,
                             imputations = 200) {
  spec <- model_spec(outcome)
  covariates <- setdiff(checked_predictors(predictors, spec), group)
  refuse_infinite(data, outcome)
  codes <- if (!is.null(visit)) visit_order(data, visit, visits)
  trial <- tipping_point_trial(data, spec, group, covariates, visit, subject, levels, codes)
  main <- if (!is.null(visit)) main_visit(visit, codes, primary_visit)
  at <- match(main %||% NA, codes, nomatch = 1)
  gaps <- is.na(trial$outcomes[, at])
  if (!any(gaps)) refuse("tipping_point.nothing_missing", outcome = noun_of(outcome))
  uses("mice")
  completed <- tipping_point_imputed(trial, at, imputations)
  analyse <- tipping_point_analysis(trial, completed, gaps)
  about <- list(
    outcome = outcome, group = group, covariates = covariates, arms = levels(trial$arm),
    where = if (!is.null(visit)) at_visit(visit, main), spread = sd(trial$outcomes[!gaps, at]),
    # The treated arm is shifted, unless only the control arm has gaps.
    side = if (any(gaps & as.integer(trial$arm) == 2)) 2 else 1
  )
  add_method(
    c(paste0("tipping_point.method_", if (is.null(visit)) "once" else "visits"),
      "tipping_point.method"),
    count = imputations
  )
  counts <- rev(split(gaps, trial$arm))
  add_text(role = "rows", say(
    "tipping_point.missing",
    outcome = tipping_point_outcome(about), counts = clauses(say(
      "tipping_point.missing_in",
      missing = fact(key("n_imputed", names(counts)), vapply(counts, sum, 0), "count"),
      n = fact(key("n_subjects", names(counts)), lengths(counts), "count"),
      group = in_group(group, names(counts))
    ))
  ))
  tipping_point_report(analyse, about)
  invisible()
}

#' For each subject: their `arm`, their row of the `design`, and their `outcomes` at each visit.
tipping_point_trial <- function(data, spec, group, covariates, visit, subject, levels, codes) {
  outcome <- spec$outcome
  wide <- if (!is.null(visit)) {
    subjects_by_visit(data, outcome, subject, visit, codes, c(group, covariates))
  }
  rows <- analysis_rows(
    wide$subjects %||% data, covariates, group, unlist(levels),
    least = 8, also = if (is.null(visit)) outcome else subject
  )
  rows <- control_first(rows, group, levels)
  rows_behind(nrow(rows))
  outcomes <- cbind(if (is.null(visit)) rows[[outcome]] else wide$outcomes[rows[[subject]], ])
  model <- trial_model(rows, spec, group, covariates, list(y = outcomes[, 1]))
  design <- design_matrix(model$frame)
  for (at in seq_len(ncol(outcomes))) {
    seen <- !is.na(outcomes[, at])
    own <- design[seen, , drop = FALSE]
    enough <- sum(seen) > ncol(design) + ncol(outcomes) + 3
    if (!enough || length(estimable_columns(own)) < ncol(design)) {
      where <- if (!is.null(visit)) at_visit(visit, codes[at])
      shown <- tipping_point_outcome(list(outcome = outcome, where = where))
      refuse("tipping_point.too_few", outcome = shown)
    }
    if (is.null(visit)) {
      if (!really_varies(outcomes[seen, at])) refuse("models.perfect_fit")
      least_squares_parts(lm(outcomes[seen, at] ~ own))
    } else {
      refuse_fixed_visit(outcomes[seen, at], own, visit, codes, codes[at])
    }
  }
  list(arm = rows[[group]], design = design, outcomes = outcomes)
}

#' The outcomes at the visit `at`, with a column for each imputation. Where subjects only drop out,
#' one pass in order of time is exact. Visits that were skipped need chained equations.
tipping_point_imputed <- function(trial, at, count) {
  # The draws must not depend on which arm was named first.
  first <- trial$arm == sort(levels(trial$arm), method = "radix")[1]
  design <- scale(cbind(first, trial$design[, -1]))
  standard <- scale(trial$outcomes)
  seen <- !is.na(standard)
  visits <- seq_len(ncol(seen))
  skipped <- any(seen[, -1] & !seen[, -ncol(seen)])
  draws <- vapply(seq_len(count), function(index) {
    progress(index, count)
    filled <- standard
    for (pass in 0:if (skipped) 10 else 0) {
      for (own in visits[colSums(!seen) > 0]) {
        others <- filled[, if (pass == 0) visits < own else visits != own, drop = FALSE]
        known <- seen[, own]
        filled[!known, own] <- mice::mice.impute.norm(filled[, own], known, cbind(design, others))
      }
    }
    filled[, at]
  }, numeric(nrow(seen)))
  draws * attr(standard, "scaled:scale")[at] + attr(standard, "scaled:center")[at]
}

#' A function from the shifts of the control and the treated arm to the pooled difference.
tipping_point_analysis <- function(trial, completed, gaps) {
  design <- qr(cbind(1, trial$design[, 1], scale(trial$design[, -1, drop = FALSE])))
  unscaled <- chol2inv(qr.R(design))[2, 2]
  n <- nrow(completed)
  function(shifts) {
    y <- completed + gaps * shifts[as.integer(trial$arm)]
    variances <- unscaled * colSums(qr.resid(design, y)^2) / (n - design$rank)
    pooled <- mice::pool.scalar(qr.coef(design, y)[2, ], variances, n, design$rank)
    found <- wald_estimates(pooled$qbar, sqrt(pooled$t), pooled$df)
    cbind(found, error = sqrt(pooled$b / pooled$m))
  }
}

tipping_point_outcome <- function(about) {
  name <- noun_of(about$outcome)
  if (is.null(about$where)) name else say("tipping_point.at", outcome = name, where = about$where)
}

#' The `direction` of shift that would change the conclusion, and the `shift` at which P crosses
#' 0.05. That is NULL where none within ten standard deviations does.
tipping_point_search <- function(shifted, spread) {
  start <- shifted(0)
  away <- if (start$coef * (shifted(spread)$coef - start$coef) < 0) -1 else 1
  direction <- if (start$p < 0.05) -away else away
  # The limit that is nearer to zero, with the sign of the estimate taken off.
  margin <- function(shift) if (start$coef > 0) shifted(shift)$low else -shifted(shift)$high
  steps <- direction * spread * 0:40 / 4
  crossed <- Position(function(shift) (margin(shift) > 0) != (start$p < 0.05), steps)
  shift <- if (!is.na(crossed)) uniroot(margin, range(steps[crossed - 0:1]), tol = 1e-8 * spread)
  list(direction = direction, shift = shift$root)
}

tipping_point_verdict <- function(shift, verdict, about, words) {
  if (is.null(shift)) {
    return(words(paste0("never_", verdict)))
  }
  fact("tipping_point", shift)
  size <- fact("tipping_size", abs(shift), digits = spread_digits(about$spread))
  add_estimates(
    "tipping_point", size,
    exposure = about$group, level = about$arms[about$side], outcome = about$outcome,
    population = about$where, adjustment = about$covariates, n = n_analysed()
  )
  sds <- fact("tipping_sds", abs(shift) / about$spread, "statistic")
  words(verdict, size = with_unit(size, about$outcome), sds = sds)
}

tipping_point_report <- function(analyse, about) {
  shifted <- function(shift, other = 0) analyse(replace(c(other, other), about$side, shift))
  start <- shifted(0)
  tip <- tipping_point_search(shifted, about$spread)
  shifts <- tip$direction * pretty(c(0, max(1.3 * abs(tip$shift %||% 0), about$spread)), 6)
  found <- do.call(rbind, lapply(shifts, shifted))
  digits <- difference_digits(start$low, start$high, spread_digits(about$spread))
  shown <- cite_arm_diffs(start, digits)
  add_interval(
    "mean_diff", shown,
    p = shown$p, exposure = about$group, level = about$arms[2], reference = about$arms[1],
    outcome = about$outcome, population = about$where, adjustment = about$covariates,
    n = n_analysed(), role = "secondary"
  )
  words <- function(name, ...) {
    say(
      paste0("tipping_point.", name),
      outcome = tipping_point_outcome(about), group = in_group(about$group, about$arms[about$side]),
      other = in_group(about$group, about$arms[-about$side]),
      direction = say(if (tip$direction > 0) "tipping_point.higher" else "tipping_point.lower"), ...
    )
  }
  contrast <- contrast_labels(about$group, about$arms)
  add_text(role = "result", sentences(
    words("start", contrast = contrast, difference = say(
      "models.estimate", estimate = shown$estimate, range = shown$range, p = p_phrase("p", start$p)
    )),
    tipping_point_verdict(tip$shift, if (start$p < 0.05) "lost" else "gained", about, words)
  ))
  of <- seq_along(shifts)
  cited <- fact(key("shift", of), shifts, digits = exact_digits(shifts))
  lines <- cite_arm_diffs(found, digits, of, "shifted_diff", "shifted_p")
  note <- sentences(words("note", contrast = contrast), adjustment_note(about$covariates))
  add_table(
    words("table"), c(capitalised(words("shift")), say("arms.difference"), say("common.p")),
    cbind(cited, lines$cell, lines$p), note, name = "shifts"
  )
  others <- c(-shifts[3:2], shifts[1:3])
  pairs <- expand.grid(own = of, other = seq_along(others))
  p <- mapply(function(own, other) shifted(shifts[own], others[other])$p, pairs$own, pairs$other)
  add_table(
    words("grid"),
    c(
      capitalised(words("shift")),
      fact(key("other_shift", seq_along(others)), others, digits = exact_digits(shifts))
    ),
    cbind(cited, matrix(fact(key("grid_p", paste(pairs$own, pairs$other)), p, "p"), length(of))),
    words("grid_note"), name = "grid"
  )
  add_means_figure(
    data.frame(at = of, series = 1, y = found$coef, found[c("low", "high")]), unmarked(cited), NULL,
    words("shift"), contrast, words("table"), sentences(words("figure_note"), note), reference = 0
  )
  error <- fact("monte_carlo_error", start$error, digits = significant_digits(start$error, 2))
  add_text(words("error", error = error), "check")
}
