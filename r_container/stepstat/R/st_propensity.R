# Propensity-score matching or weighting. The first of `levels` is treated, the second control.

st_propensity <- function(data, outcome, group, levels, predictors, event = NULL, time = NULL,
                          approach = "matching", estimand = NULL, caliper = 0.2, ratio = 1,
                          time_unit = NULL, survival_at = NULL, e_value = TRUE) {
  matching <- approach == "matching"
  estimand <- estimand %||% c(matching = "ATT", weighting = "ATE", overlap = "ATO")[[approach]]
  if (!matching) approach <- "weighting"
  if (matching && estimand != "ATT") {
    refuse("propensity.matching_is_att", .remedies = list(other_approach(approach, estimand)))
  }
  spec <- model_spec(outcome, event, time)
  predictors <- checked_predictors(predictors, spec)
  rows <- analysis_rows(data, c(spec$columns, group, predictors), group, levels, least = 10)
  require_filled_levels(rows, group, least = 5)
  rows <- propensity_order(rows, c(predictors, spec$columns, group))
  response <- model_response(rows, spec)
  scoring <- propensity_model(rows, predictors, group, levels)
  sample <- list(rows = rows, treated = scoring$response$y == 1, score = scoring$fit$fitted)
  sample <- c(sample, if (matching) {
    propensity_matches(sample, caliper, ratio)
  } else {
    list(weight = propensity_weights(sample, estimand))
  })

  arms <- group_name(group, levels)
  describe <- model_words(
    list(spec = spec), "propensity",
    first = arms[1], second = arms[2], columns = listing(noun_of(predictors))
  )
  variant <- if (matching) "matching" else estimand
  add_method("propensity.method_score")
  if (matching) {
    add_method(
      "propensity.method_matching",
      ratio = fact("ratio", ratio, "count"),
      caliper = fact("caliper", caliper, digits = exact_digits(caliper))
    )
  }
  for (name in c(if (!matching) estimand else if (ratio > 1) "sets", "balance", spec$family)) {
    add_method(paste0("propensity.method_", name))
  }
  add_method(paste0("propensity.variance_", approach))
  add_text(event_coding(rows, spec), "method")
  if (matching) propensity_unmatched(sample, describe)
  named <- list(
    time = time, outcome = outcome, event = event, group = group, levels = levels,
    predictors = predictors
  )
  labels <- group_labels(group, levels)
  balance <- report_balance(sample, predictors, labels, approach, list(
    other_approach(approach, estimand), if (matching) propensity_caliper("narrower", caliper / 2)
  ))
  propensity_report(sample, response, spec, variant, describe, named, e_value)
  add_text(balance, "result")
  if (spec$family == "cox") {
    frame <- propensity_frame(sample, response)
    report_propensity_curves(frame, named, variant, time_unit, survival_at)
  }
  add_text(role = "check", sentences(
    report_overlap(sample, labels, approach, estimand, describe),
    if (!matching) check_propensity_weights(sample, describe),
    if (spec$family == "cox") propensity_hazards(sample, response, is.null(survival_at))
  ))
  add_text(say("propensity.unmeasured"))
  invisible()
}

propensity_caliper <- function(change, caliper) {
  remedy(say(paste0("remedies.", change, "_caliper")), list(caliper = caliper))
}

# Sorting removes the file's order. Shuffling then keeps the outcome from deciding tied matches.
propensity_order <- function(rows, columns) {
  sorted <- do.call(order, unname(as.list(rows[columns])))
  rows[sorted[sample.int(nrow(rows))], , drop = FALSE]
}

#' Each row's `weight`, which is zero where it is unmatched, and its matched `set`.
propensity_matches <- function(sample, caliper, ratio) {
  if (sd(qlogis(sample$score)) < 1e-8) refuse("propensity.constant_score")
  too_few <- function(...) {
    remedies <- list(propensity_caliper("wider", 2 * caliper), other_approach("matching", "ATT"))
    refuse("propensity.few_matches", .remedies = remedies)
  }
  # Its warnings are about rows left unmatched, which are counted and reported.
  matched <- tryCatch(
    suppressWarnings(MatchIt::matchit(
      treated ~ 1, data.frame(treated = as.integer(sample$treated)),
      method = "nearest", distance = qlogis(sample$score), m.order = "largest", replace = FALSE,
      caliper = caliper, std.caliper = TRUE, ratio = ratio
    )),
    error = too_few
  )
  if (nlevels(matched$subclass) < 5) too_few()
  uses("MatchIt")
  list(weight = unname(matched$weights), set = as.integer(matched$subclass))
}

propensity_weights <- function(sample, estimand) {
  score <- sample$score
  if (estimand == "ATT") {
    return(ifelse(sample$treated, 1, score / (1 - score)))
  }
  if (estimand == "ATO") {
    return(ifelse(sample$treated, 1 - score, score))
  }
  share <- mean(sample$treated)
  ifelse(sample$treated, share / score, (1 - share) / (1 - score))
}

propensity_unmatched <- function(sample, describe) {
  left <- sample$weight == 0
  counts <- fact(
    c("unmatched_treated", "unmatched_control"),
    c(sum(left & sample$treated), sum(left & !sample$treated)), "count"
  )
  kept <- fact(c("n_treated", "n_control"), rev(table(sample$treated[!left])), "count")
  add_text(role = "rows", describe(
    "matched",
    kept = kept[1], controls = kept[2], lost_treated = counts[1], lost_control = counts[2]
  ))
  share <- mean(left[sample$treated])
  if (share > 0.1) {
    add_finding(
      "propensity.many_unmatched",
      share = fact("unmatched_share", share, "percent"),
      .remedies = list(other_approach("matching", "ATT"))
    )
  }
}

#' The rows that carry weight, each with its matched `set` or else a set of its own.
propensity_frame <- function(sample, response) {
  frame <- data.frame(y = response$y, treated = as.numeric(sample$treated), weight = sample$weight)
  frame$time <- response$time
  frame$set <- sample[["set"]] %||% seq_len(nrow(frame))
  frame[frame$weight > 0, ]
}

#' Each measure's estimate (see wald_estimates()), by name. The facts from here on come from its
#' call, in which the frame's columns are written `as` these names.
propensity_effects <- function(frame, family, as = character()) {
  none <- wald_estimates(NA_real_, NA_real_)
  if (family == "cox") {
    fit <- propensity_cox(quote(survival::Surv(time, y) ~ treated), frame, as)
    call_behind(attr(fit, "call_number"))
    return(list(hr = if (is.null(fit)) none else wald_estimates(coef(fit), sqrt(fit$var[1]))))
  }
  uses("sandwich")
  call <- quote(lm(y ~ 0 + treated + I(1 - treated), weights = weight))
  fit <- propensity_called(call, frame, as)
  call_behind(attr(fit, "call_number"))
  means <- propensity_means(frame)
  linear <- family == "linear"
  # Its only warning is of a perfect fit, whose zero variance gives no estimate below.
  vcov <- suppressWarnings(sandwich::vcovCL(
    fit,
    cluster = frame$set, type = if (linear) "HC1" else "HC0",
    cadjust = linear || anyDuplicated(frame$set) > 0
  ))
  # With one mean for each group, the delta method gives the sandwich variance of any link.
  contrast <- function(values, slopes, df = Inf) {
    slopes <- slopes * c(1, -1)
    se <- sqrt(max(0, slopes %*% vcov %*% slopes))
    usable <- all(is.finite(c(values, se))) && se > 1e-9 * sd(frame$y) && has_variation(frame$y)
    if (usable) wald_estimates(values[1] - values[2], se, df) else none
  }
  if (linear) {
    return(list(mean_diff = contrast(means, 1, length(unique(frame$set)) - 1)))
  }
  rd <- contrast(means, 1)
  rd[c("low", "high")] <- list(max(rd$low, -1), min(rd$high, 1))
  list(
    rd = rd, rr = contrast(log(means), 1 / means),
    or = contrast(qlogis(means), 1 / (means * (1 - means)))
  )
}

#' The weighted mean outcome of the treated, and then of the controls.
propensity_means <- function(frame) {
  vapply(1:0, function(arm) weighted.mean(frame$y, frame$weight * (frame$treated == arm)), 0)
}

propensity_called <- function(call, frame, as) {
  names <- setNames(nm = names(frame))
  do.call(called, list(call, replace(names, names(as), as), frame))
}

#' NULL where there is no finite estimate.
propensity_cox <- function(formula, frame, as = character()) {
  call <- bquote(survival::coxph(.(formula), weights = weight, cluster = set, timefix = FALSE))
  fit <- value_or_na(propensity_called(call, frame, as))
  uses("survival")
  if (is.list(fit) && !anyNA(coef(fit)) && isTRUE(all(diag(as.matrix(fit$var)) > 1e-12))) fit
}

# Schoenfeld's test would count the weights as people, so a robust interaction takes its place.
propensity_hazards <- function(sample, response, lacks_times) {
  frame <- propensity_frame(sample, response)
  middle <- median(frame$time[frame$y == 1])
  fit <- if (isTRUE(any(frame$y == 1 & frame$time > middle))) {
    early <- cbind(frame, start = -1, late = 0)
    early$y[frame$time > middle] <- 0
    early$time <- pmin(frame$time, middle)
    late <- cbind(frame, start = middle, late = frame$treated)[frame$time > middle, ]
    propensity_cox(quote(survival::Surv(start, time, y) ~ treated + late), rbind(early, late))
  }
  p <- if (is.null(fit)) NA else wald_estimates(coef(fit)[2], sqrt(fit$var[2, 2]))$p
  add_method("propensity.method_hazards")
  time <- signif(middle, 2)
  at <- if (lacks_times) {
    remedy(say("propensity.use_time", time = as_typed(time)), list(survival_at = I(time)))
  }
  hazards_verdict(p, say("propensity.test_periods"), remedies = list(at))
}

#' The outcome in each group: `n`, with the `events`, their `risk` or the `mean`.
propensity_outcomes <- function(frame, family, prefix) {
  cite <- function(name, ...) fact(paste0(prefix, name, c("_treated", "_control")), ...)
  means <- propensity_means(frame)
  Filter(length, list(
    n = cite("n", rev(table(frame$treated)), "count"),
    events = if (family != "linear") cite("events", rev(rowsum(frame$y, frame$treated)), "count"),
    risk = if (family == "logistic") cite("risk", means, "percent"),
    mean = if (family == "linear") cite("mean", means, digits = summary_digits(frame$y))
  ))
}

propensity_report <- function(sample, response, spec, variant, describe, named, e_values) {
  frames <- list(
    propensity_frame(list(treated = sample$treated, weight = 1), response),
    propensity_frame(sample, response)
  )
  approach <- if (variant == "matching") "matching" else "weighting"
  stages <- Map(function(frame, prefix) {
    crude <- nzchar(prefix)
    effects <- propensity_effects(frame, spec$family, c(
      y = paste(c(named$outcome, if (length(named$event)) "is", named$event), collapse = "_"),
      treated = paste0(named$group, "_is_", named$levels[1]), time = named$time,
      weight = if (crude) "unit_weight" else "weight",
      set = if (crude || approach == "weighting") "row" else "matched_set"
    ))
    p_names <- if (length(effects) == 1) "p" else paste0(names(effects), "_p")
    cited <- on_rows(nrow(frame), do.call(rbind, Map(function(effect, measure, p_name) {
      cite_model_effect(effect, measure, prefix = prefix, p_name = p_name)
    }, effects, names(effects), p_names)))
    sizes <- rev(c(table(frame$treated)))
    outcomes <- on_rows(sizes, propensity_outcomes(frame, spec$family, prefix))
    call_behind(NULL)
    counts <- paste0(outcomes$events, if (length(outcomes$events)) "/", outcomes$n)
    summaries <- c("", counts, if (spec$family != "cox") c("", outcomes$risk, outcomes$mean))
    cells <- unsigned(rbind(cbind(summaries, ""), cbind(cited$cell, cited$p_cell)))
    list(cited = cited, cells = cells, measures = names(effects), outcomes = outcomes)
  }, frames, c("crude_", ""))
  after <- stages[[2]]
  summaries <- c(count_heading(response), switch(spec$family,
    linear = say("propensity.mean", outcome = noun_with_unit(named$outcome)),
    logistic = say("propensity.risk")
  ))
  arms <- group_labels(named$group, named$levels)
  labels <- c(unlist(lapply(summaries, c, arms)), vapply(after$measures, effect_heading, ""))
  add_table(
    describe(paste0("table_", approach)),
    c(say("propensity.quantity"), rbind(propensity_stages(approach), say("common.p"))),
    cbind(labels, stages[[1]]$cells, after$cells),
    vapply(c("note", paste0("note_", c(variant, spec$family))), describe, ""),
    c(rep(c(FALSE, TRUE, TRUE), length(summaries)), logical(length(after$measures))),
    "estimates", "main"
  )
  ratio <- which(after$measures %in% c("rr", "hr"))
  if (e_values && length(ratio)) {
    e <- on_rows(nrow(frames[[2]]), {
      report_e_values(after$measures[ratio], after$cited[ratio, ], frames[[2]]$y, named)
    })
    after$e <- lapply(e, function(cited) replace(rep(NA, length(after$measures)), ratio, cited))
  }
  propensity_estimates(after, named, variant, all(frames[[2]]$weight == 1))
  propensity_estimates(stages[[1]], named, NULL)
  propensity_findings(frames[[2]], after$cited, spec$family)
}

#' Without a `variant` they are crude. Only `unweighted` outcomes agree with their counts.
propensity_estimates <- function(stage, named, variant, unweighted = TRUE) {
  cited <- stage$cited
  record <- function(...) {
    add_estimates(
      ...,
      exposure = named$group, outcome = named$outcome, event = named$event,
      population = if (length(variant)) say(paste0("propensity.in_", variant))
    )
  }
  known <- !is.na(cited$p)
  record(
    stage$measures[known], cited$cited[known], cited$cited_low[known], cited$cited_high[known],
    cited$p_cell[known],
    level = named$levels[1], reference = named$levels[2],
    e_value = stage$e$value[known], e_value_limit = stage$e$limit[known],
    adjustment = if (length(variant)) named$predictors,
    role = if (length(variant)) "main" else "crude"
  )
  outcomes <- stage$outcomes
  measure <- tail(names(outcomes), 1)
  if (length(variant) && (unweighted || measure != "events")) {
    record(
      measure, outcomes[[measure]],
      n = if (unweighted) outcomes$n, events = if (unweighted) outcomes$events,
      adjustment = if (!unweighted) named$predictors, level = named$levels, role = "secondary"
    )
  }
}

propensity_findings <- function(frame, cited, family) {
  if (anyNA(cited$p)) {
    return(add_finding("propensity.effect_not_estimable"))
  }
  counts <- rowsum(cbind(frame$y, if (family == "logistic") 1 - frame$y), frame$treated)
  if (family != "linear" && min(counts) < 10) add_finding("propensity.few_events")
}
