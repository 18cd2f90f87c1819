# What `added` predictors bring to a logistic or Cox model. A fact is apparent unless `_corrected`
# is in its name. With a time, those at a horizon end like `nri_1825` and `nri_corrected_1825`.

#' `thresholds` part the risk categories, and add a decision curve.
st_added_value <- function(data, outcome, event, predictors, added, time = NULL, survival_at = NULL,
                           time_unit = NULL, thresholds = NULL, splines = NULL, ties = "efron",
                           resamples = NULL) {
  new <- development(
    data, outcome, event, time, c(predictors, added),
    splines = splines, ties = ties, time_unit = time_unit,
    survival_at = if (!is.null(time)) km_times(survival_at)
  )
  recipes <- list(old = recipe_of(revised(new, predictors = predictors), new$rows), new = new)
  observed <- marker_outcome(new$rows, outcome, event, time, time_unit, survival_at)
  horizons <- marker_horizons(observed, survival_at)
  study <- list(
    recipes = recipes, observed = observed, horizons = horizons,
    thresholds = sort(unique(unlist(thresholds))),
    words = list(
      added = listing(noun_of(added)), base = listing(noun_of(predictors)), event = observed$event
    )
  )
  predicted <- added_predictions(study, lapply(recipes, \(each) final_development(each)$model))
  added_likelihood(study, predicted, added)
  found <- added_bootstrap(study, predicted, resampling_scheme(new, bootstrap = resamples)$seeds)
  added_method(study, found)
  if (!is.null(time)) added_concordance(study, predicted, found)
  for (index in seq_along(horizons)) added_at_horizon(study, predicted, found, index)
  add_text(say("added_value.one_test"), role = "check")
  uses(if (is.null(time)) "pROC" else "survival")
  invisible()
}

added_say <- function(study, .key, ...) {
  do.call(say, c(paste0("added_value.", .key), modifyList(study$words, list(...))))
}

#' Each model's `lp` on all the rows, and its `risk` with a column for each horizon.
added_predictions <- function(study, models) {
  at <- unlist(lapply(study$horizons, `[[`, "at"))
  lapply(models, function(model) {
    lp <- linear_predictor(model, study$recipes$new$rows)
    list(lp = lp, risk = as.matrix(risk_of(model, lp, at)))
  })
}

added_likelihood <- function(study, predicted, added) {
  y <- study$observed$y
  time <- study$observed$time
  likelihoods <- vapply(predicted, function(each) {
    if (is.null(time)) {
      return(sum(plogis((2 * y - 1) * each$lp, log.p = TRUE)))
    }
    lp <- each$lp - mean(each$lp) # nolint: object_usage_linter.
    survival::coxph(survival::Surv(time, y) ~ offset(lp), ties = study$recipes$new$spec$ties)$loglik
  }, 0)
  chi2 <- max(0, 2 * diff(likelihoods))
  df <- ncol(study$recipes$new$design) - ncol(study$recipes$old$design)
  p <- pchisq(chi2, df, lower.tail = FALSE)
  shown <- list(chi2 = fact("lr_chi2", chi2, "statistic"), df = fact("lr_df", df, "df"))
  add_estimates(
    "lr_chi2", shown$chi2,
    p = fact("lr_p", p, "p"), n = n_analysed(), exposure = if (length(added) == 1) added,
    outcome = study$observed$about$outcome, event = study$observed$about$event,
    adjustment = study$recipes$old$predictors, contrast = added_say(study, "contrast")
  )
  add_text(role = "result", added_say(
    study, if (p < 0.05) "improved" else "not_shown",
    chi2 = shown$chi2, df = shown$df, p = p_phrase("lr_p", p)
  ))
}

#' Who has the event and who has not, as censoring_weights() has it, for either kind of outcome.
added_weights <- function(y, time, at) {
  if (is.null(time)) {
    # Everyone is followed to the end, so each weighs one.
    return(censoring_weights(y, 2 - y, 1))
  }
  censoring_weights(y, time, at)
}

#' The measures on the `rows` of what both models `predicted`, named as their apparent facts.
added_measures <- function(study, predicted, rows) {
  y <- study$observed$y[rows]
  time <- study$observed$time[rows]
  paired <- function(name, measure) {
    values <- vapply(predicted, measure, 0)
    setNames(c(values, diff(values)), paste0(name, c("_old", "_new", "_diff")))
  }
  at_horizons <- Map(function(horizon, index) {
    weights <- added_weights(y, time, horizon$at)
    risks <- lapply(predicted, function(each) each$risk[rows, index])
    mean_in <- function(who, values) weighted.mean(values, weights$weights * weights[[who]])
    net <- function(name, change) {
      parts <- c(mean_in("cases", change), -mean_in("controls", change))
      setNames(c(sum(parts), parts), paste0(name, c("", "_events", "_nonevents")))
    }
    values <- c(
      paired("auc", function(each) time_auc(score = each$lp[rows], censoring = weights)$estimate),
      net("nri", sign(risks$new - risks$old)), net("idi", risks$new - risks$old)[1]
    )
    if (length(study$thresholds)) {
      moved <- added_category(study, risks$new) - added_category(study, risks$old)
      grid <- decision_grid(study$thresholds)
      benefit <- resampled_benefit(study$observed$y, study$observed$time, grid, horizon$at)
      curves <- lapply(risks, benefit, y = y, time = time)
      values <- c(values, net("nri_categorical", sign(moved)), unlist(curves))
    }
    setNames(values, paste0(names(values), horizon$suffix))
  }, study$horizons, seq_along(study$horizons))
  c(
    if (!is.null(time)) paired("c", function(each) c_statistic(y, time, each$lp[rows])),
    unlist(at_horizons)
  )
}

#' A risk that equals a threshold is in the category above it.
added_category <- function(study, risk) {
  findInterval(risk, study$thresholds)
}

#' Both models are fitted again to each resample, so the `se` allows for their estimation.
added_bootstrap <- function(study, predicted, seeds) {
  everyone <- seq_along(study$observed$y)
  draws <- Filter(length, lapply(seq_along(seeds), function(index) {
    progress(index, length(seeds))
    set.seed(seeds[index])
    rows <- sample(everyone, replace = TRUE)
    models <- lapply(study$recipes, develop, rows)
    if (all(lengths(models) > 0)) {
      again <- added_predictions(study, models)
      list(own = added_measures(study, again, rows), all = added_measures(study, again, everyone))
    }
  }))
  if (length(draws) < length(seeds) / 2) refuse("validation.no_model")
  stacked <- function(part) do.call(rbind, lapply(draws, `[[`, part))
  apparent <- added_measures(study, predicted, everyone)
  list(
    apparent = apparent, se = apply(stacked("own"), 2, sd, na.rm = TRUE),
    corrected = apparent - colMeans(stacked("own") - stacked("all"), na.rm = TRUE),
    count = report_resamples_used(length(draws), length(seeds))
  )
}

added_method <- function(study, found) {
  family <- study$recipes$new$family
  for (.key in c(paste0("method_", family), paste0("measures_", family), "method_bootstrap")) {
    do.call(add_method, c(paste0("added_value.", .key), study$words, count = found$count))
  }
  for (each in Filter(function(each) each$kind == "spline", study$recipes$new$coding)) {
    knots <- fact(key(paste0("knot", seq_along(each$knots)), each$name), each$knots)
    add_method("development.method_spline", column = noun_of(each$name), knots = listing(knots))
  }
}

#' Records the measures with the apparent errors `se`, which are named by them, and adds their
#' table. Returns for each its interval(), with its `corrected` value.
added_table <- function(study, found, se, horizon, name, notes) {
  shown <- Map(function(measure, se) {
    own <- paste0(measure, horizon$suffix)
    within <- if (grepl("_(old|new)$", measure)) 0:1 else c(-1, 1) * (1 + grepl("^nri", measure))
    shown <- normal_interval(own, found$apparent[[own]], se, within = within)
    corrected <- paste0(measure, "_corrected")
    shown$corrected <- fact(paste0(corrected, horizon$suffix), found$corrected[[own]], "index")
    add_table_estimates(
      study$observed$about, corrected, list(estimate = shown$corrected),
      n = n_analysed(), at = horizon$when, role = "secondary"
    )
    shown
  }, names(se), se)
  add_table(
    added_say(study, "title", event = event_by(study$words$event, horizon$when)),
    c(say("accuracy.measure"), say("added_value.apparent"), say("added_value.corrected")),
    cbind(
      vapply(paste0("added_value.", names(se)), say, ""), vapply(shown, `[[`, "", "cell"),
      vapply(shown, `[[`, "", "corrected")
    ),
    notes = c(added_say(study, "models"), notes), indent = grepl("events$", names(se)),
    name = gsub("[^a-z0-9]", "-", paste0(name, horizon$suffix)), place = "main"
  )
  shown
}

added_change <- function(study, shown, name, measure, p = NULL) {
  part <- function(which, field) shown[[paste0(name, "_", which)]][[field]]
  say("added_value.change",
    measure = measure, old = part("old", "estimate"), new = part("new", "estimate"),
    difference = paste(c(part("diff", "phrase"), p), collapse = say("common.semicolon")),
    old_corrected = part("old", "corrected"), new_corrected = part("new", "corrected")
  )
}

added_concordance <- function(study, predicted, found) {
  scores <- vapply(predicted, `[[`, numeric(length(study$observed$y)), "lp")
  response <- survival::Surv(study$observed$time, study$observed$y)
  covariance <- survival::concordancefit(response, scores, reverse = TRUE)$var
  variances <- c(diag(covariance), sum(covariance * c(1, -1, -1, 1)))
  se <- setNames(sqrt(pmax(variances, 0)), c("c_old", "c_new", "c_diff"))
  shown <- added_table(study, found, se, list(suffix = ""), "concordance", NULL)
  add_text(added_change(study, shown, "c", say("added_value.harrell")), role = "result")
}

#' The errors of both AUCs and of their difference.
added_area_errors <- function(study, predicted, weights) {
  if (!is.null(study$observed$time)) {
    own <- lapply(predicted, function(each) time_auc(score = each$lp, censoring = weights))
    return(c(own$old$se, own$new$se, influence_se(own$new$influence - own$old$influence)))
  }
  curves <- lapply(predicted, function(each) empirical_roc(weights$cases, each$lp))
  # It warns where an AUC is 1, which normal_interval() leaves without limits.
  test <- suppressWarnings(pROC::roc.test(curves$new, curves$old, method = "delong", paired = TRUE))
  errors <- vapply(curves, function(curve) as.numeric(delong_area(curve)$se), 0)
  c(errors, diff(test$conf.int) / (2 * qnorm(0.975)))
}

added_at_horizon <- function(study, predicted, found, index) {
  horizon <- study$horizons[[index]]
  observed <- study$observed
  binary <- is.null(observed$time)
  weights <- added_weights(observed$y, observed$time, horizon$at)
  nets <- c("nri", if (length(study$thresholds)) "nri_categorical")
  measures <- c(t(outer(nets, c("", "_events", "_nonevents"), paste0)), "idi")
  se <- setNames(
    c(added_area_errors(study, predicted, weights), found$se[paste0(measures, horizon$suffix)]),
    c("auc_old", "auc_new", "auc_diff", measures)
  )
  shown <- added_table(study, found, se, horizon, "added", c(
    say("added_value.note"),
    if (length(study$thresholds)) say("added_value.parted", at = listing(added_limits(study)))
  ))
  p <- p_phrase(if (binary) "delong_p" else paste0("auc_diff_p", horizon$suffix), shown$auc_diff$p)
  if (binary) p <- say("added_value.delong", p = p)
  if (is.na(shown$auc_diff$p)) {
    p <- NULL
    add_finding("added_value.same_ranks", added = study$words$added)
  }
  area <- if (binary) say("added_value.area") else say("added_value.area_at", when = horizon$when)
  add_text(role = "result", sentences(
    added_change(study, shown, "auc", area, p),
    say("added_value.reclassified",
      nri = shown$nri$phrase, nri_corrected = shown$nri$corrected,
      idi = shown$idi$phrase, idi_corrected = shown$idi$corrected
    )
  ))
  added_figures(study, predicted, found, horizon, weights)
  if (binary && length(study$thresholds)) added_reclassification(study, predicted)
}

added_limits <- function(study) {
  keys <- time_key(round(100 * study$thresholds, 8))
  given_percentage(paste0("threshold_", keys), study$thresholds)
}

added_figures <- function(study, predicted, found, horizon, weights) {
  labels <- c(say("added_value.old"), say("added_value.new"))
  areas <- function(part) {
    format_number(found[[part]][paste0(c("auc_old", "auc_new"), horizon$suffix)], "index")
  }
  weighted_roc_figure(
    paste0("roc", horizon$suffix), lapply(predicted, `[[`, "lp"), list(weights),
    say("added_value.legend", model = labels, area = areas("apparent"), after = areas("corrected")),
    added_say(study, "figure", event = event_by(study$words$event, horizon$when)),
    added_say(study, "models")
  )
  if (length(study$thresholds)) {
    places <- seq_along(decision_grid(study$thresholds))
    curves <- lapply(c("old", "new"), \(each) found$corrected[paste0(each, places, horizon$suffix)])
    add_horizon_curve(
      setNames(curves, labels), study$observed, horizon, study$thresholds, c("old", "new"),
      c(added_say(study, "models"), say("added_value.curves_corrected"))
    )
  }
}

added_reclassification <- function(study, predicted) {
  limits <- added_limits(study)
  labels <- c(
    paste("<", limits[1]), say("added_value.band", low = head(limits, -1), high = limits[-1]),
    paste("\u2265", tail(limits, 1))
  )
  places <- seq_along(labels)
  bands <- lapply(predicted, function(each) factor(added_category(study, each$risk) + 1, places))
  cells <- lapply(c(events = 1, nonevents = 0), function(y) {
    counts <- table(bands$old[study$observed$y == y], bands$new[study$observed$y == y])
    name <- if (y == 1) "events" else "nonevents"
    moves <- key(paste0("moved_", name), outer(places, places, paste, sep = ":"))
    who <- say(paste0("added_value.among_", name))
    cbind(who, labels, matrix(fact(moves, counts, "count"), length(places)))
  })
  add_table(
    added_say(study, "moves_title"),
    c(say("common.group"), say("added_value.old"), say("added_value.moved_to", band = labels)),
    do.call(rbind, cells),
    name = "reclassification"
  )
}
