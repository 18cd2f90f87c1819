#' A crossover trial, by analysis of variance with fixed effects for subject, period and treatment.
#' With `bioequivalence`, of the outcome's logarithm.
st_crossover <- function(data, outcome, group, period, subject, levels = NULL,
                         bioequivalence = FALSE) {
  rows <- crossover_rows(data, outcome, group, period, subject, levels)
  observed <- rows[[outcome]]
  if (bioequivalence && any(observed <= 0)) {
    refuse("crossover.not_positive", column = noun_of(outcome), count = sum(observed <= 0))
  }
  trial <- data.frame(
    y = if (bioequivalence) log(observed) else observed, id = factor(rows[[subject]]),
    when = factor(rows[[period]]), arm = rows[[group]]
  )
  arms <- levels(trial$arm)
  local_model_options()
  names <- c(y = paste0(if (bioequivalence) "log_", outcome), id = subject, when = period)
  fit <- called(lm(y ~ id + when + arm), c(names, arm = group), trial, setNames(arms[1], group))
  own <- tail(seq_along(coef(fit)), length(arms) - 1)
  if (anyNA(coef(fit)[own])) refuse("crossover.one_sequence", column = noun_of(period))
  if (fit$df.residual < 2 || deviance(fit) <= 1e-14 * sum(trial$y^2)) refuse("crossover.no_error")
  call_behind(attr(fit, "call_number"))
  add_method(c("crossover.method", if (bioequivalence) "crossover.method_ratio"))
  found <- wald_estimates(coef(fit)[own], sqrt(diag(vcov(fit))[own]), fit$df.residual)
  about <- list(outcome = outcome, group = group, period = period, arms = arms)
  if (bioequivalence) {
    crossover_ratios(found, fit, about)
  } else {
    crossover_differences(found, trial, about)
  }
  crossover_anova(fit, about)
  from_call(NULL, crossover_cells(observed, trial, about))
  # In two periods a subject's residuals mirror each other, so they are checked once.
  residuals <- unname(residuals(fit))[duplicated(trial$id)]
  shaped <- list(fit = list(residuals = residuals), spec = model_spec(outcome), rows = rows)
  add_text(role = "check", sentences(
    from_call(NULL, crossover_carry_over(trial)),
    if (length(residuals) > 2 && really_varies(residuals, trial$y)) check_residual_shape(shaped)
  ))
  invisible()
}

#' The rows of the subjects who were measured in two periods or more.
crossover_rows <- function(data, outcome, group, period, subject, levels) {
  available <- nrow(data)
  columns <- c(outcome, group, period, subject)
  data <- keep_levels(data, group, unlist(levels))
  complete <- complete.cases(data[columns])
  ids <- data[[subject]][complete]
  alone <- complete & !data[[subject]] %in% ids[duplicated(ids)]
  if (any(alone)) exclude("n_one_period", sum(alone), say("crossover.one_period"))
  rows <- analysis_rows(data[!alone, ], columns, least = 6, available = available, unit = "rows")
  refuse_infinite(rows, outcome)
  refuse_repeated_rows(rows, subject, period)
  count <- length(unique(rows[[subject]]))
  if (count > 1000) refuse("crossover.too_many", count = count, most = 1000)
  rows_behind(nrow(rows))
  add_text(role = "rows", say("crossover.subjects", count = fact("n_subjects", count, "count")))
  rows <- control_first(rows, group, levels)
  rows[do.call(order, c(unname(rows[c(subject, period)]), method = "radix")), ]
}

crossover_record <- function(measure, shown, about) {
  add_interval(
    measure, shown,
    p = shown$p, exposure = about$group, level = about$arms[-1], reference = about$arms[1],
    outcome = about$outcome, adjustment = about$period, n = n_analysed()
  )
}

crossover_differences <- function(found, trial, about) {
  digits <- mean_difference_digits(trial$y, found$low, found$high)
  shown <- cite_arm_diffs(found, digits, contrast_keys(about$arms))
  crossover_record("mean_diff", shown, about)
  add_table(
    say("crossover.table", outcome = noun_with_unit(about$outcome)),
    c(say("common.comparison"), say("arms.difference"), say("common.p")),
    cbind(contrast_labels(about$group, about$arms), shown$cell, shown$p),
    sentences(say("crossover.note"), if (nrow(found) > 1) say("arms.unadjusted_pairs")),
    name = "treatment", place = "main"
  )
}

crossover_ratios <- function(found, fit, about) {
  of <- contrast_keys(about$arms)
  ratio <- exp(found$coef)
  shown <- interval("ratio", ratio, exp(found$low), exp(found$high), "ratio", of, digits = 4)
  shown$p <- fact(key("p", of), found$p, "p")
  crossover_record("geometric_ratio", shown, about)
  limits <- exp(found$coef + outer(found$se, qt(c(0.05, 0.95), fit$df.residual)))
  narrow <- interval("ratio", ratio, limits[, 1], limits[, 2], "ratio", of, "ratio_ci90", 4)
  # Regulators round each limit to two decimals of a percentage.
  within <- round_half_up(limits[, 1], 4) >= 0.8 & round_half_up(limits[, 2], 4) <= 1.25
  phrases <- level_phrase(about$group, about$arms)
  add_text(role = "result", say(
    "crossover.ratio_result",
    outcome = noun_of(about$outcome), first = phrases[-1], second = phrases[1],
    ratio = shown$estimate, range = narrow$range,
    verdict = ifelse(within, say("crossover.within"), say("crossover.outside"))
  ))
  cv <- fact("within_subject_cv", sqrt(expm1(sigma(fit)^2)), "percent")
  add_table(
    say("crossover.ratio_table", outcome = noun_of(about$outcome)),
    c(say("common.comparison"), say("crossover.ratio"), "90% CI", "95% CI"),
    cbind(
      capitalised(say("common.versus", first = phrases[-1], second = phrases[1])), shown$estimate,
      narrow$range, shown$range
    ),
    sentences(say("crossover.note"), say("crossover.cv", cv = cv)),
    name = "treatment", place = "main"
  )
}

crossover_anova <- function(fit, about) {
  tests <- drop1(fit, test = "F")[-1, ]
  of <- c("subject", "period", "treatment")
  squares <- c(tests$`Sum of Sq`, deviance(fit))
  df <- c(tests$Df, fit$df.residual)
  cite <- function(name, values) {
    fact(key(name, c(of, "error")), values, digits = significant_digits(sigma(fit)^2, 3))
  }
  add_table(
    say("crossover.anova", outcome = noun_of(about$outcome)),
    c(vapply(paste0("crossover.", c("source", "ss", "df", "ms")), say, ""), "F", say("common.p")),
    cbind(
      vapply(paste0("crossover.source_", c(of, "error")), say, ""), cite("ss", squares),
      fact(key("df", c(of, "error")), df, "df"), cite("ms", squares / df),
      c(fact(key("F", of), tests$`F value`, "statistic"), ""),
      c(fact(key("anova_p", of), tests$`Pr(>F)`, "p"), "")
    ),
    say("crossover.anova_note"), name = "anova"
  )
}

#' The observed means of each treatment in each period.
crossover_cells <- function(observed, trial, about) {
  cells <- unique(trial[order(trial$when, trial$arm), c("arm", "when")])
  values <- Map(
    function(arm, when) observed[trial$arm == arm & trial$when == when], cells$arm, cells$when
  )
  n <- lengths(values)
  y <- vapply(values, mean, 0)
  spread <- vapply(values, sd, 0)
  of <- paste0(about$group, "=", cells$arm, "|", about$period, "=", cells$when)
  cite <- function(name, values, kept = TRUE) {
    on_rows(n[kept], fact(key(name, of[kept]), values[kept], digits = summary_digits(observed)))
  }
  shown <- cite("mean", y)
  shown[n > 1] <- say("common.mean_sd", mean = shown[n > 1], sd = cite("sd", spread, n > 1))
  title <- say("crossover.cells", outcome = noun_with_unit(about$outcome))
  add_table(
    title,
    c(heading_of(c(about$period, about$group)), say("common.n"), say("samples.mean_sd")),
    cbind(
      level_label(about$period, cells$when), group_labels(about$group, cells$arm),
      fact(key("n", of), n, "count"), shown
    ),
    name = "cells"
  )
  margin <- qt(0.975, pmax(n - 1, 1)) * spread / sqrt(n)
  points <- data.frame(
    at = as.integer(cells$when), series = as.integer(cells$arm), y = y, low = y - margin,
    high = y + margin
  )
  add_means_figure(
    points, level_label(about$period, levels(trial$when)), group_labels(about$group, about$arms),
    heading_of(about$period), heading_of(about$outcome), title, say("figures.means_note")
  )
}

#' In the AB/BA design, unequal carry-over shows as a difference between the sequences' totals.
crossover_carry_over <- function(trial) {
  simple <- nlevels(trial$when) == 2 && all(table(trial$id, trial$arm) == 1)
  first <- !duplicated(trial$id)
  totals <- split(rowsum(trial$y, trial$id, reorder = FALSE), trial$arm[first])
  if (!simple || !any(vapply(totals, really_varies, TRUE))) {
    return(say("crossover.carry_over_untested"))
  }
  add_method("crossover.method_carry_over")
  p <- t.test(totals[[1]], totals[[2]], var.equal = TRUE)$p.value
  shown <- p_phrase("carry_over_p", p)
  if (p < 0.05) add_finding("crossover.carry_over", p = shown)
  say("crossover.carry_over_tested", p = shown)
}
